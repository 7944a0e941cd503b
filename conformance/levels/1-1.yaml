# The watchman at the gate looks straight down the street. Leave the street and walk onto him from
# the side. His friend in the yard can be left alone, but the third star asks for him too.
title: "Bazaar: The gate"
map: |
  +  a    b    c    d     e    f     g
  1  . -- . -- . -- .     . -- . --- .
     |              |     |          |
  2  S -- . -- . -- s< -- . -- . --- E
          |         |     |    |     |
  3       . -- . -- .     . -- s^ -- .
par: 10
bonus: all_takedowns
teaches: [takedown]
solution: a1 b1 c1 d1 d2 e2 e3 f3 g3 g2
