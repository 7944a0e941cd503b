format: 1
failures:
  - generated/game-1  # not built yet
