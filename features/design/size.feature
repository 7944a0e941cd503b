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
      When the level is checked
      Then node_count is an error that says "has 17 nodes"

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
      When the level is checked
      Then node_count is not reported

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
      When the level is checked
      Then node_count is not reported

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
      When the level is checked
      Then node_count is an error that says "has 31 nodes"

  Rule: At most thirty percent of the edges are one-way
    A one-way edge takes a choice away for good, so it stays the exception.

    @design.one_way_share
    Scenario: Three in ten are exactly thirty percent
      Given the board:
        """
        +  a    b    c    d    e
        1  S -> . -> . -> . -- .
           |                   |
        2  . -- . -- . -- . -- E
        """
      When the level is checked
      Then one_way_share is not reported

    @design.one_way_share
    Scenario: Four in thirteen are just over
      Given the board:
        """
        +  a    b    c    d    e
        1  S -> . -> . -> . -> .
           |    |    |    |    |
        2  . -- . -- . -- . -- E
        """
      When the level is checked
      Then one_way_share is an error that says "4 of 13 edges are one-way, and 30% allows 3"

    @design.one_way_share
    Scenario: A one-way door is a one-way edge
      Given the board:
        """
        +  a    b               c    d
        1  S -- k[red] -[red]-> . -- E
        """
      When the level is checked
      Then one_way_share is an error that says "1 of 3 edges is one-way"
