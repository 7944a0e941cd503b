Feature: One-way edges
  A one-way edge is a ladder or a chute. It limits walking, and nothing else: sound and sight cross
  it both ways. On the boards `->` and `<-` are one-way edges, walked in the direction of the arrow.

  # Given by the game's manual

  Rule: A one-way edge is walked one way
    Figures and enemies alike walk a one-way edge only with its arrow.

    @board.one_way @turn.reasons @id:the-leader-goes-down-and-cannot-come-back
    Scenario: The leader goes down a one-way edge and cannot come back
      Given the board:
        """
        +  a    b    c
        1  S -> . -- E
        """
      When the leader moves to b1
      Then the leader is on b1
      When the leader moves to a1
      Then the command is refused as one_way

    @board.one_way @takedown.side @id:there-is-a-takedown-with-the-arrow
    Scenario: There is a takedown down a one-way edge
      Given the board:
        """
        +  a    b     c
        1  S -> s> -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry

    @board.one_way @turn.reasons @id:there-is-no-takedown-against-the-arrow
    Scenario: There is no takedown against a one-way edge
      Given the board:
        """
        +  a    b     c
        1  S <- s> -- E
        """
      When the leader moves to b1
      Then the command is refused as one_way

  Rule: Sound crosses a one-way edge both ways
    The arrow of a one-way edge means nothing to a bell stone.

    @board.one_way_sound @distraction.hearing
    Scenario: An enemy turns to a sound against the arrow
      Given the board:
        """
        +  a     b    c     d
        1  SH -- . -> s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the sentry stands on c1 facing b1

    @board.one_way @distraction.step @id:a-distracted-enemy-does-not-climb-against-the-arrow
    Scenario: An enemy hears a stone up a one-way edge, but does not climb it
      Given the board:
        """
        +  a     b    c    d     e
        1  s> <- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on a1 facing b1

  Rule: Sight crosses a one-way edge both ways
    An enemy looks up a ladder as well as down it.

    @board.one_way_sight @sight.capture @sight.chain
    Scenario: A sentry sees against the arrows
      Given the board:
        """
        +  a     b    c    d
        1  s> <- . <- S -- E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @board.one_way @alert.no_way @id:a-chaser-does-not-climb-against-the-arrow
    Scenario: A chaser sees up a one-way edge, but does not climb it
      Given the board:
        """
        +  a     b    c
        1  c> <- S -- E
        """
      When the caravan waits
      Then the game goes on
      And the chaser stands on a1 facing b1

  # Decided by this project

  Rule: Stones are thrown across a one-way edge both ways
    The arrow of a one-way edge does not limit a throw.

    @board.one_way_throw
    Scenario: A stone is thrown with the arrow and against it
      Given the board:
        """
        +  a    b    c
        1  . -> S -> E
        """
      And the caravan starts with 2 stones
      When the leader throws a stone at c1
      Then the caravan has 1 stone
      When the leader throws a stone at a1
      Then the caravan has 0 stones
