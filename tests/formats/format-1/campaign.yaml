format: 1
title: Stored
max_takeable: 6
acts:
  - title: First
    levels: [drawn.yaml]
    hidden: [filled.json]
