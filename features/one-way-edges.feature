Feature: One-way edges
  A ladder or a chute limits walking, and nothing else.

  Rule: A one-way edge is walked one way
    That goes for figures and enemies alike.

    @board.one_way
    Scenario: The leader goes down and cannot come back
      Given the board:
        """
        +  a    b    c
        1  S -> . -- E
        """
      When the leader moves to b1
      Then the leader is on b1
      When the leader moves to a1
      Then the command is refused as one_way

    @board.one_way
    Scenario: An edge may point against the order of the nodes
      Given the board:
        """
        +  a    b    c
        1  E -- . <- S
        """
      When the leader moves to b1
      Then the leader is on b1
      When the leader moves to c1
      Then the command is refused as one_way

    @board.one_way
    Scenario: A member is bound by it too
      Given the board:
        """
        +  a     b    c
        1  @& <- . -- E
        """
      When the member moves to b1
      Then the command is refused as one_way

    @board.one_way
    Scenario: There is no takedown against the arrow
      Given the board:
        """
        +  a    b     c
        1  S <- s> -- E
        """
      When the leader moves to b1
      Then the command is refused as one_way

    @board.one_way @takedown.side
    Scenario: There is a takedown with the arrow
      Given the board:
        """
        +  a    b     c
        1  S -> s> -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry

    @board.one_way
    Scenario: An open door does not lift the arrow
      Given the board:
        """
        +  a    b               c
        1  S -- k[red] <-[red]- E
        """
      When the leader moves along b1 and c1
      Then the command is refused as one_way

    @board.one_way
    Scenario: A patrol walks a loop of one-way edges
      Given the board:
        """
        +  a        b    c
        1  p>v<^ -> .    S
           ^        v    |
        2  . <----- .    E
        """
      When the caravan waits 4 turns
      Then the patrol stands on a1 facing b1

    @board.one_way
    Scenario: A chaser does not climb against the arrow
      Given the board:
        """
        +  a     b    c
        1  c> <- S -- E
        """
      When the caravan waits
      Then the game goes on
      And the chaser stands on a1 facing b1

    @board.one_way
    Scenario: A distracted enemy does not climb against the arrow
      Given the board:
        """
        +  a     b    c    d     e
        1  s> <- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on a1 facing b1

    @board.one_way
    Scenario: A returning enemy does not climb against the arrow
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -> . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits 2 turns
      Then the sentry stands on b1 facing c1

  Rule: Sound crosses it both ways
    The arrow means nothing to a bell stone.

    @board.one_way_sound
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

    @board.one_way_sound
    Scenario: A stone is heard from above a one-way edge and from below
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- s< -> . -> s> -- E
                      |
        2             SH
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then sentry-1 is distracted by c1 with timer 2
      And sentry-2 is distracted by c1 with timer 2

    @board.one_way_sound
    Scenario: A sound goes with one arrow and against the next
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -> . <- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
      And the sentry stands on b1 facing c1

    @board.one_way_sound
    Scenario: An enemy turns to a sound against the arrow
      Given the board:
        """
        +  a     b    c     d
        1  SH -- . -> s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the sentry stands on c1 facing b1

  Rule: Sight crosses it both ways
    An enemy looks up a ladder as well as down it.

    @board.one_way_sight
    Scenario: A sentry sees with the arrows
      Given the board:
        """
        +  a     b    c    d
        1  s> -> . -> S -- E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @board.one_way_sight
    Scenario: A sentry sees against the arrows
      Given the board:
        """
        +  a     b    c    d
        1  s> <- . <- S -- E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @board.one_way_sight @takedown.front
    Scenario: A sentry that faces up a one-way edge has its front there
      Given the board:
        """
        +  a     b     c
        1  S# -> s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front

    @board.one_way_sight
    Scenario: A rotating sentry turns to look against the arrow
      Given the board:
        """
        +  a    b      c
        1  S -- rv> <- E
                |
        2       .
        """
      When the caravan waits
      Then the rotating sentry stands on b1 facing c1
      And the rotating sentry watches c1
