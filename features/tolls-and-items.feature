Feature: Tolls and items
  The caravan picks up what it walks onto, and pays coins to enter a toll. On the boards `o` is a
  coin, `*` a bell stone, `$` a toll of one coin and `$2` a toll of two. A node may hold several:
  `$o` is a toll with a coin on it.

  # Given by the game's manual

  Rule: A toll costs coins
    Entering a toll costs coins. With too few, the move is refused.

    @board.toll
    Scenario: The last coin pays the toll
      Given the board:
        """
        +  a    b    c
        1  S -- $ -- E
        """
      And the caravan starts with 1 coin
      When the leader moves to b1
      Then the leader is on b1
      And the caravan has 0 coins

    @board.toll @turn.reasons
    Scenario: Without a coin the toll is refused
      Given the board:
        """
        +  a    b    c
        1  S -- $ -- E
        """
      When the leader moves to b1
      Then the command is refused as toll_unpaid

  Rule: Items are collected on arrival
    An item is collected by arriving on its node, with no command of its own, and only once.

    @caravan.items @caravan.collecting
    Scenario: A coin adds one coin
      Given the board:
        """
        +  a    b    c
        1  S -- o -- E
        """
      And the caravan starts with 2 coins
      When the leader moves to b1
      Then the caravan has 3 coins
      And the caravan has 0 stones
      And the caravan has collected the coin at b1

    @caravan.items @caravan.collecting
    Scenario: A stone adds one stone
      Given the board:
        """
        +  a    b    c
        1  S -- * -- E
        """
      And the caravan starts with 2 stones
      When the leader moves to b1
      Then the caravan has 3 stones
      And the caravan has 0 coins
      And the caravan has collected the stone at b1

    @caravan.items
    Scenario: Passing beside a coin collects nothing
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
                |
        2       o
        """
      When the leader moves to b1
      Then the caravan has collected nothing

    @caravan.items @caravan.collecting
    Scenario: An item is collected once
      Given the board:
        """
        +  a    b     c
        1  S -- o* -- E
        """
      When the leader moves along b1, a1 and b1
      Then the caravan has 1 coin
      And the caravan has 1 stone

  # Decided by this project

  Rule: Every entry pays the node's price
    A toll is never paid off, and only entering costs anything.

    @board.toll_price @turn.reasons @id:coming-back-costs-the-price-again
    Scenario: Coming back to a toll costs the price again
      Given the board:
        """
        +  a    b     c
        1  S -- $2 -- E
        """
      And the caravan starts with 5 coins
      When the leader moves along b1, a1 and b1
      Then the caravan has 1 coin
      When the leader moves along a1 and b1
      Then the command is refused as toll_unpaid

    @board.toll_price
    Scenario: Standing on a toll and leaving it are free
      Given the board:
        """
        +  a    b    c    d
        1  S -- $ -- . -- E
        """
      And the caravan starts with 3 coins
      When the leader moves to b1
      And the caravan waits
      Then the caravan has 2 coins
      When the leader moves to c1
      Then the caravan has 2 coins

  Rule: Only a figure that arrives collects
    A figure that arrives takes everything on the node. Enemies take nothing.

    @caravan.collecting
    Scenario: A member takes a coin and a stone in one move
      Given the board:
        """
        +  a     b     c
        1  @& -- o* -- E
        """
      When the member moves to b1
      Then the caravan has 1 coin
      And the caravan has 1 stone

    @caravan.collecting
    Scenario: An item under a figure at the start waits for its return
      Given the board:
        """
        +  a     b    c
        1  So -- . -- E
        """
      Then the caravan has collected nothing
      When the leader moves to b1
      Then the caravan has collected nothing
      When the leader moves to a1
      Then the caravan has 1 coin

  Rule: A move has five parts
    A move pays, enters, takes down, collects and tests for the win, in that order.

    @turn.move @turn.reasons
    Scenario: A coin on a toll cannot pay for entering it
      Given the board:
        """
        +  a    b     c
        1  S -- $o -- E
        """
      When the leader moves to b1
      Then the command is refused as toll_unpaid

    @turn.move
    Scenario: The toll is paid and then its coin is collected
      Given the board:
        """
        +  a    b     c
        1  S -- $o -- E
        """
      And the caravan starts with 1 coin
      When the leader moves to b1
      Then the caravan has 1 coin
      And the caravan has collected the coin at b1
