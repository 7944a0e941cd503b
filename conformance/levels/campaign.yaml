format: 1
title: Caravan
acts:
  - title: The spice road
    levels:
      # The bazaar
      - 1-1.yaml
      - 1-2.yaml
      - 1-3.yaml
      - 1-4.yaml
      # The oasis
      - 1-5.yaml
      - 1-6.yaml
      - 1-7.yaml
      - 1-8.yaml
      # The mountain pass
      - 1-9.yaml
      - 1-10.yaml
      - 1-11.yaml
      - 1-12.yaml
    hidden:
      - 1-13.yaml
  - title: The ruined city
    levels:
      - 2-1.yaml
      - 2-2.yaml
      - 2-3.yaml
      - 2-4.yaml
      - 2-5.yaml
    hidden:
      - 2-6.yaml
