format: 1
title: Caravan
acts:
  - title: The spice road
    levels:
      - 1-1.yaml
