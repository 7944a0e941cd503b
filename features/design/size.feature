Feature: The size of a level
  A published level is small enough to take in at once, and mostly walkable both ways.

  Rule: Eighteen to thirty nodes
    Fewer leave no room for a choice, and more no longer fit in one look.

    @design.node_count
    Scenario: Seventeen nodes are too few
      Given the board:
        """
        +  a    b    c    d    e    f
        1  S -- . -- . -- . -- . -- .
           |                        |
        2  . -- . -- . -- . -- . -- .
           |
        3  . -- . -- . -- . -- E
        """
      Then the level is too small, with 17 nodes

    @design.node_count
    Scenario: Eighteen nodes are enough
      Given the board:
        """
        +  a    b    c    d    e    f
        1  S -- . -- . -- . -- . -- .
           |                        |
        2  . -- . -- . -- . -- . -- .
           |
        3  . -- . -- . -- . -- . -- E
        """
      Then the level is of a good size

    @design.node_count
    Scenario: Thirty nodes are allowed
      Given the board:
        """
        +  a    b    c    d    e    f
        1  S -- . -- . -- . -- . -- .
           |                        |
        2  . -- . -- . -- . -- . -- .
           |                        |
        3  . -- . -- . -- . -- . -- .
           |                        |
        4  . -- . -- . -- . -- . -- .
           |                        |
        5  . -- . -- . -- . -- . -- E
        """
      Then the level is of a good size

    @design.node_count
    Scenario: Thirty-one nodes are too many, even if one is out of reach
      Given the board:
        """
        +  a    b    c    d    e    f    g
        1  S -- . -- . -- . -- . -- .    .
           |                        |
        2  . -- . -- . -- . -- . -- .
           |                        |
        3  . -- . -- . -- . -- . -- .
           |                        |
        4  . -- . -- . -- . -- . -- .
           |                        |
        5  . -- . -- . -- . -- . -- E
        """
      Then the level is too large, with 31 nodes

  Rule: At most thirty percent of the edges are one-way
    A one-way edge takes a choice away for good, so it stays the exception.

    @design.one_way_share
    Scenario: Three one-way edges in ten are exactly thirty percent
      Given the board:
        """
        +  a    b    c    d    e
        1  S -> . -> . -> . -- .
           |                   |
        2  . -- . -- . -- . -- E
        """
      Then few enough edges are one-way

    @design.one_way_share
    Scenario: Four one-way edges in thirteen are just too many
      Given the board:
        """
        +  a    b    c    d    e
        1  S -> . -> . -> . -> .
           |    |    |    |    |
        2  . -- . -- . -- . -- E
        """
      Then too many edges are one-way, 4 of 13

    @design.one_way_share
    Scenario: A one-way door is a one-way edge
      Given the board:
        """
        +  a    b               c    d
        1  S -- k[red] -[red]-> . -- E
        """
      Then too many edges are one-way, 1 of 3
