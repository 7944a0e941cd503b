Feature: Tolls and items
  Edge cases, for those who port or change the rules. The key examples are in
  ../tolls-and-items.feature.

  Rule: A toll costs coins
    Entering a toll costs coins. With too few, the move is refused.

    @board.toll @board.toll_price @turn.reasons @id:one-coin-short-is-too-few
    Scenario: One coin short of a toll is too few
      Given the board:
        """
        +  a    b     c
        1  S -- $3 -- E
        """
      And the caravan starts with 2 coins
      When the leader moves to b1
      Then the command is refused as toll_unpaid
      And the caravan has 2 coins

    @board.toll @turn.reasons
    Scenario: A toll on the exit must be paid to win
      Given the board:
        """
        +  a    b    c
        1  o -- S -- E$
        """
      When the leader moves to c1
      Then the command is refused as toll_unpaid
      When the leader moves along a1, b1 and c1
      Then the level is won
      And the caravan has 0 coins

    @board.toll @turn.reasons
    Scenario: A toll must be paid to take down the enemy on it
      Given the board:
        """
        +  a    b    c      d
        1  o -- S -- $s> -- E
        """
      When the leader moves to c1
      Then the command is refused as toll_unpaid
      When the leader moves along a1, b1 and c1
      Then the tray holds the sentry
      And the caravan has 0 coins

    @board.toll @turn.reasons
    Scenario: Stones pay no toll
      Given the board:
        """
        +  a    b    c
        1  S -- $ -- E
        """
      And the caravan starts with 2 stones
      When the leader moves to b1
      Then the command is refused as toll_unpaid

  Rule: Every entry pays the node's price
    A toll is never paid off, and only entering costs anything.

    @board.toll_price
    Scenario: Each toll has its own price
      Given the board:
        """
        +  a    b     c     d
        1  S -- $2 -- $3 -- E
        """
      And the caravan starts with 9 coins
      When the leader moves to b1
      Then the caravan has 7 coins
      When the leader moves to c1
      Then the caravan has 4 coins

    @board.toll_price @id:a-price-may-run-into-thousands
    Scenario: A toll's price may run into thousands
      Given the board:
        """
        +  a    b        c
        1  S -- $1000 -- E
        """
      And the caravan starts with 9999 coins
      When the leader moves to b1
      Then the caravan has 8999 coins

    @board.toll_price @id:a-member-pays-too-though-the-leader-stands-there
    Scenario: A member pays a toll, though the leader already stands there
      Given the board:
        """
        +  a     b    c
        1  @& -- $ -- E
        """
      And the caravan starts with 3 coins
      When the leader moves to b1
      Then the caravan has 2 coins
      When the member moves to b1
      Then the caravan has 1 coin
      When the member moves to a1
      And the leader moves to a1
      And the member moves to b1
      Then the caravan has 0 coins

    @board.toll_price @turn.reasons @id:a-member-without-the-price-is-refused
    Scenario: A member without the toll's price is refused
      Given the board:
        """
        +  a     b    c
        1  @& -- $ -- E
        """
      When the member moves to b1
      Then the command is refused as toll_unpaid

    @board.toll_price
    Scenario: Starting on a toll is free, but returning to it is not
      Given the board:
        """
        +  a      b    c
        1  S$2 -- . -- E
        """
      And the caravan starts with 3 coins
      Then the caravan has 3 coins
      When the leader moves to b1
      Then the caravan has 3 coins
      When the leader moves to a1
      Then the caravan has 1 coin

    @board.toll_price
    Scenario: A patrol crosses a toll without paying
      Given the board:
        """
        +  a     b    c    d
        1  p> -- $2   S -- E
        """
      And the caravan starts with 1 coin
      When the caravan waits
      Then the patrol stands on b1 facing a1
      And the caravan has 1 coin

    @board.toll_price
    Scenario: A distracted enemy crosses a toll without paying
      Given the board:
        """
        +  a     b     c    d     e
        1  s> -- $2 -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on b1 facing c1
      And the caravan has 0 coins

  Rule: Items are collected on arrival
    Each item is collected once, and stays collected when it is spent.

    @caravan.items
    Scenario: A key and the relic add to neither stock
      Given the board:
        """
        +  a    b              c    d
        1  S -- k[red] -[red]- R -- E
        """
      When the leader moves along b1 and c1
      Then the caravan has collected the key red at b1 and the relic at c1
      And the caravan has 0 coins
      And the caravan has 0 stones

    @caravan.items @caravan.collecting @id:a-second-figure-finds-nothing-left
    Scenario: A second figure finds nothing where the first has collected
      Given the board:
        """
        +  a     b    c
        1  @& -- o -- E
        """
      When the leader moves to b1
      And the member moves to b1
      Then the caravan has 1 coin

    @caravan.items @caravan.collecting
    Scenario: Spent items stay collected, and do not come back
      Given the board:
        """
        +  a    b     c    d
        1  S -- o* -- $ -- E
        """
      When the leader moves along b1 and c1
      And the leader throws a stone at d1
      Then the caravan has collected the coin at b1 and the stone at b1
      When the leader moves to b1
      Then the caravan has 0 coins
      And the caravan has 0 stones

    @caravan.items
    Scenario: Items are listed in the level's order, not in that of finding
      Given the board:
        """
        +  a    b    c    d    e
        1  E -- o -- * -- R -- S
        """
      When the leader moves to d1
      Then the caravan has collected the relic at d1
      When the leader moves along c1 and b1
      Then the caravan has collected the coin at b1, the stone at c1 and the relic at d1

    @caravan.items
    Scenario: The eleventh item is listed after the third
      Given the level:
        """
        map: |
          +  a    b     c    d          e    f
          1  E -- oo -- * -- ooooooo -- R -- S
        edges: [e1 - c1]
        """
      When the leader moves along e1 and c1
      Then the caravan has collected the stone at c1 and the relic at e1

    @caravan.items @caravan.collecting
    Scenario: A level may hold more items than fit in a machine word
      Given the board:
        """
        +  a    b                                                                    c    d
        1  S -- ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo -- * -- E
           |                                                                         |
        2  . ----------------------------------------------------------------------- .
        """
      When the leader moves along a2, c2 and c1
      Then the caravan has collected the stone at c1
      And the caravan has 0 coins
      When the leader moves to b1
      Then the caravan has 65 coins

    @caravan.items
    Scenario: The level's order of items need not be that of its nodes
      Given the level:
        """
        map: |
          +  a    b    c    d
          1  S -- . -- . -- E
        items: [stone at c1, relic at d1, coin at b1]
        """
      When the leader moves along b1 and c1
      Then the caravan has collected the stone at c1 and the coin at b1

  Rule: Only a figure that arrives collects
    A figure that arrives takes everything on the node. Enemies take nothing.

    @caravan.collecting
    Scenario: All of a node's items are taken at once
      Given the board:
        """
        +  a    b                  c
        1  S -- oo**k[red] -[red]- E
        """
      When the leader moves to b1
      Then the caravan has 2 coins
      And the caravan has 2 stones
      And the caravan has collected the coin at b1, the coin at b1, the stone at b1, the stone at b1 and the key red at b1

    @caravan.collecting @caravan.sharing
    Scenario: A member collects every kind of item
      Given the board:
        """
        +  a     b                 c
        1  @& -- o*Rk[red] -[red]- E
        """
      When the member moves to b1
      Then the caravan has collected the coin at b1, the stone at b1, the relic at b1 and the key red at b1

    @caravan.collecting @id:neither-a-wait-nor-a-throw-collects-it
    Scenario: Neither a wait nor a throw collects an item under a figure
      Given the board:
        """
        +  a     b    c
        1  So -- . -- E
        """
      And the caravan starts with 1 stone
      When the caravan waits
      Then the caravan has collected nothing
      When the leader throws a stone at b1
      Then the caravan has collected nothing

    @caravan.collecting @id:another-figure-collects-it-only-by-arriving-there
    Scenario: An item under one figure is collected when another arrives there
      Given the board:
        """
        +  a     b    c    d
        1  @o -- & -- . -- E
        """
      When the member moves to c1
      Then the caravan has collected nothing
      When the member moves along b1 and a1
      Then the caravan has collected the coin at a1

    @caravan.collecting
    Scenario: A patrol leaves items where they lie
      Given the board:
        """
        +  a    b    c
        1  S -- o -- p<0
           |
        2  E
        """
      When the caravan waits 2 turns
      Then the caravan has collected nothing
      When the caravan waits
      And the leader moves to b1
      Then the tray holds the patrol
      And the caravan has collected the coin at b1

    @caravan.collecting @turn.reasons
    Scenario: A key under a figure at the start opens nothing
      Given the board:
        """
        +  a               b
        1  Sk[red] -[red]- E
        """
      When the leader moves to b1
      Then the command is refused as door_closed

  Rule: A move has five parts
    A move pays, enters, takes down, collects and tests for the win, in that order.

    @turn.move
    Scenario: The items under a downed enemy are collected in the same move
      Given the board:
        """
        +  a    b      c
        1  S -- os> -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the caravan has 1 coin

    @turn.move
    Scenario: Items on the exit are collected before the win
      Given the board:
        """
        +  a    b
        1  S -- Eo*
        """
      When the leader moves to b1
      Then the level is won
      And the caravan has 1 coin
      And the caravan has 1 stone

    @turn.move
    Scenario: A key lets a sentry see through its door in the same turn
      Given the board:
        """
        +  a    b              c     d
        1  S -- k[red] -[red]- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause sight

    @turn.move
    Scenario: A key lets a patrol walk through its door in the same turn
      Given the board:
        """
        +  a    b              c      d
        1  S -- k[red] -[red]- p<0 -- E
        """
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause contact

    @turn.move
    Scenario: Items are collected before the sight check
      Given the board:
        """
        +  a    b    c      d
        1  S -- o -- s<1 -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause sight
      And the caravan has 1 coin
