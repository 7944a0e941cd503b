format: 1
title: Every short form
map: |
  +  a         b       c      d
  1  @ ------> H# ---- s>3 -- E$2o
     |         [red]   ^      v[red]
  2  k[red]*   $ <---- r^> -- p<0
     |                 |
  3  &R ------[red]--- c^0
nodes: [cellar]
edges: ["a3 -[red]-> cellar - c3"]
items: [coin at cellar]
enemies: [{id: warden, kind: patrol, back_and_forth: [cellar, c3, c2], sight: 0}]
order: [cellar]
inventory: {coins: 3}
rules: {noise_radius: 1}
par: 9
bonus: relic
teaches: takedown
solution: a2 throw@a3 member:a2
