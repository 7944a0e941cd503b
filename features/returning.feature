Feature: Returning
  When a sound or a chase is over, an enemy turns for home, walks back to its post and takes up its
  routine. A distraction and a chase last three turns unless a step says otherwise. On the boards
  `c>` is a chaser, `s>` a sentry, `H` a hiding spot and `SH` a start that is one.

  # Given by the game's manual

  Rule: A chaser waits, chases and returns
    A chaser waits on its post, and returns to that post however far a chase takes it.

    @enemies.chaser @enemies.returning @enemies.chaser_facing
    Scenario: After a chase, a chaser walks back and waits again
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H
        """
      And a chase lasts 1 turn
      When the caravan waits
      And the leader moves to c2
      Then the chaser is returning
      And the chaser stands on b1 facing a1
      When the caravan waits
      Then the chaser is in routine
      And the chaser stands on a1 facing b1
      When the caravan waits
      Then the chaser stands on a1 facing b1

    @enemies.chaser @enemies.chaser_facing
    Scenario: A chaser that sees nobody waits without turning
      Given the board:
        """
        +  a    b     c
        1  S -- c> -- E
        """
      When the caravan waits 2 turns
      Then the chaser is in routine
      And the chaser stands on b1 facing c1

  # Decided by this project

  Rule: A waiting chaser does not turn
    In routine a chaser faces as the level says, whoever passes by.

    @enemies.chaser_facing
    Scenario: A waiting chaser does not turn to a figure that steps up behind it
      Given the board:
        """
        +  a    b    c     d
        1  S -- . -- c> -- E
        """
      When the leader moves to b1
      And the caravan waits
      Then the chaser stands on c1 facing d1

    @enemies.chaser_facing @distraction.hearing
    Scenario: A waiting chaser does turn to a stone that lands behind it
      Given the board:
        """
        +  a     b    c     d
        1  SH -- . -- c> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the chaser stands on c1 facing b1

  Rule: Heading home is a turn on the spot
    An enemy that heads home forgets what drew it away and looks towards its post, but takes no step
    yet.

    @enemies.head_home
    Scenario: A sentry turns for home when its distraction is over
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      And the caravan waits 2 turns
      Then the sentry stands on b1 facing c1
      When the caravan waits
      Then the sentry is returning
      And the sentry stands on b1 facing a1

    @enemies.head_home
    Scenario Outline: A <kind> that never left its post is in routine at once
      Given the board:
        """
        +  a    b    c    d     e
        1  . -- . -- . -- SH -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      Then the guard stands on b1 facing c1
      When the caravan waits
      Then the guard is in routine
      And the guard stands on b1 facing a1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

  Rule: A returning enemy walks one edge a turn
    A returning enemy takes the shortest way that it can walk, and is in routine as soon as it
    arrives.

    @enemies.returning
    Scenario: A returning sentry steps onto its post and is in routine again
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      And the caravan waits 3 turns
      Then the sentry is returning
      When the caravan waits
      Then the sentry is in routine
      And the sentry stands on a1 facing b1

    @enemies.returning @id:below-a-one-way-edge-it-stays-returning-for-good
    Scenario: Below a one-way edge an enemy stays returning for good
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -> . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits 3 turns
      Then the sentry is returning
      And the sentry stands on b1 facing c1

  Rule: With no way to face, the facing stays
    An enemy always faces a neighbour, so where a rule names none it looks on as before.

    @enemies.keep_facing
    Scenario: An enemy that cannot get home goes on facing where the sound was
      Given the board:
        """
        +  a     b    c     d
        1  s> -> .
                 |
        2        . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at b2
      And the caravan waits
      Then the sentry is returning
      And the sentry stands on b1 facing b2
      When the caravan waits
      Then the sentry stands on b1 facing b2

    @enemies.keep_facing
    Scenario: A stone at its feet leaves an enemy facing as it was
      Given the board:
        """
        +  a     b     c
        1        .
                 |
        2  SH -- sv -- E
                 |
        3        .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b2
      Then the sentry stands on b2 facing b3
      When the caravan waits
      Then the sentry stands on b2 facing b3
