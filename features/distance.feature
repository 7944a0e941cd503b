Feature: Distance and ties
  A distance is a number of edges. A sound passes every open edge, while an enemy counts only the
  edges that it can walk. Where two ways are equally short, the order of the level's nodes decides.
  On the boards `s>` is a sentry, `c>` a chaser, `H` a hiding spot and `SH` a start that is one.

  # Decided by this project

  Rule: Sound passes every open edge
    Hiding spots, tolls, blockers, figures and enemies are nothing to a sound.

    @distance.sound
    Scenario: A sound is heard through a hiding spot
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- H -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2

    @distance.sound @board.door_sound
    Scenario: A sound is not heard through a shut door further on
      Given the board:
        """
        +  a     b         c    d     e
        1  s> -- . -[red]- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry is in routine

  Rule: An enemy measures only what it can walk
    An enemy measures from itself to the goal: over open edges, with the arrows and round hiding
    spots.

    @distance.enemy
    Scenario: A chaser goes round a hiding spot
      Given the board:
        """
        +  a     b    c    d
        1  c> -- H -- S -- E
           |          |
        2  . --- . -- .
        """
      When the caravan waits
      Then the chaser stands on a2 facing b2

    @distance.enemy
    Scenario: A chaser goes round a one-way edge that points at it
      Given the board:
        """
        +  a     b    c    d
        1  c> <- . -- S -- E
           |          |
        2  . --- . -- .
        """
      When the caravan waits
      Then the chaser stands on a2 facing b2

    @distance.enemy
    Scenario: A chaser follows one-way edges that lead to the figure
      Given the board:
        """
        +  a     b    c    d
        1  c> -> . -> S -- E
           |          |
        2  . --- . -- .
        """
      When the caravan waits
      Then the chaser stands on b1 facing c1

  Rule: The way is a neighbour that can be entered and is one edge closer
    The way to a goal is a neighbour that is one edge closer to it, and that can be entered.

    @distance.way
    Scenario: A closer neighbour behind a shut door is not the way to a sound
      Given the board:
        """
        +  a    b          c    d     e
        1  . -- s< -[red]- .
                |          |
        2       . -------- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c2
      Then the sentry stands on b2 facing c2

    @distance.way
    Scenario: With the goal out of reach, an enemy does not get as near as it can
      Given the board:
        """
        +  a      b    c    d    e
        1  c>3 -- . -- H -- S -- E
        """
      When the caravan waits
      Then the chaser stands on a1 facing b1

  Rule: Ties go to the node listed first
    Only the order of the level's nodes breaks a tie, so that every port breaks it alike.

    @distance.tie
    Scenario Outline: A distracted sentry steps to <first>, listed first
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- s< -- .
                |     |
        2       . --- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the node order starts with <first>
      When the leader throws a stone at c2
      Then the sentry stands on <first> facing c2

      Examples:
        | first |
        | c1    |
        | b2    |

    @distance.tie
    Scenario Outline: Between two figures a chaser steps to <first>, listed first
      Given the board:
        """
        +  a    b    c     d    e    f
        1  @ -- . -- c> -- . -- & -- E
        """
      And the node order starts with <first>
      When the caravan waits
      Then the chaser stands on <first> facing <then>

      Examples:
        | first | then |
        | b1    | a1   |
        | d1    | e1   |
