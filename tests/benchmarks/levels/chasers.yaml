title: Five chasers among seven enemies, and no stone
map: |
  +  a      b      c      d      e      f
  1  S ---- . ---- . ---- H ---- . ---- cv
     |      |      |      |      |      |
  2  . ---- # ---- c> --- . ---- . ---- .
     |      |      |      |      |      |
  3  H ---- . ---- rv<1 - H ---- cv --- o
     |      |      |      |      |      |
  4  o ---- c^ --- . ---- p>1 -- . ---- H
     |      |      |      |      |      |
  5  R ---- . ---- H ---- c< --- . ---- E
