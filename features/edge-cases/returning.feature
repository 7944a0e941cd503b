Feature: Returning
  Edge cases, for those who port or change the rules. The key examples are in ../returning.feature.

  Rule: Heading home is a turn on the spot
    An enemy that heads home forgets what drew it away and looks towards its post, but takes no step
    yet.

    @enemies.head_home
    Scenario Outline: A <kind> away from its post turns towards it
      Given the board:
        """
        +  a    b    c    d    e     f
        1  . -- . -- . -- . -- SH -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      Then the guard stands on c1 facing d1
      When the caravan waits
      Then the guard is returning
      And the guard stands on c1 facing b1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @enemies.head_home
    Scenario: Another node of its route is not a patrol's post
      Given the board:
        """
        +  a      b    c    d     e
        1  p>> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      Then the patrol stands on b1 facing c1
      When the caravan waits
      Then the patrol is returning
      And the patrol stands on b1 facing a1

    @enemies.head_home
    Scenario: A patrol's post is where it left its route, not where the route begins
      Given the board:
        """
        +  a     b      c    d
        1  . --- p>> -- . -- .
           |
        2  SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the caravan waits
      And the leader throws a stone at a1
      Then the patrol stands on b1 facing a1
      When the caravan waits
      Then the patrol is returning
      And the patrol stands on b1 facing c1

    @enemies.head_home @id:a-rotating-sentry-takes-up-the-heading-that-it-had-not-the-next
    Scenario: After a distraction a rotating sentry takes up the heading that it had, not the next
      Given the board:
        """
        +  a    b      c    d     e
        1  . -- r<v -- . -- SH -- E
                |
        2       .
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits
      Then the rotating sentry stands on b1 facing a1
      And the rotating sentry is at phase 0

    @enemies.head_home
    Scenario: A chaser whose chase ends on its post faces as it did at first
      Given the board:
        """
        +  a     b    c    d
        1  c> -- H -- S -- E
           |          |
        2  .          H
        """
      And a chase lasts 1 turn
      When the caravan waits
      Then the chaser is on alert with timer 0
      When the leader moves to c2
      Then the chaser is in routine
      And the chaser stands on a1 facing b1

    @enemies.head_home @distance.enemy @id:it-faces-the-way-that-it-can-walk-not-the-way-that-it-came
    Scenario: An enemy that heads home faces the way that it can walk, not the way that it came
      Given the board:
        """
        +  a     b    c    d
        1  sv -> . -- . -- SH
           |     |         |
        2  . --- .         E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      Then the sentry stands on b1 facing c1
      When the caravan waits
      Then the sentry stands on b1 facing b2

  Rule: A returning enemy walks one edge a turn
    A returning enemy takes the shortest way that it can walk, and is in routine as soon as it
    arrives.

    @enemies.returning
    Scenario Outline: A <kind> is in routine in the turn in which it arrives
      Given the board:
        """
        +  a    b    c    d    e     f
        1  . -- . -- . -- . -- SH -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      And the caravan waits 2 turns
      Then the guard is in routine
      And the guard stands on b1 facing a1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |

    @enemies.returning @id:it-walks-a-long-way-home-looking-ahead-at-each-step
    Scenario: An enemy walks a long way home, looking ahead at each step
      Given the board:
        """
        +  a     b    c    d    e     f
        1  s> -- . -- .
                      |
        2             . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 4
      When the leader throws a stone at d2
      And the caravan waits 3 turns
      Then the sentry stands on c2 facing c1
      When the caravan waits
      Then the sentry stands on c1 facing b1
      And the sentry is returning
      When the caravan waits
      Then the sentry stands on b1 facing a1
      When the caravan waits
      Then the sentry stands on a1 facing b1
      And the sentry is in routine

    @enemies.returning @id:a-patrol-walks-on-along-its-route-only-in-the-turn-after-it-arrives
    Scenario: A patrol walks on along its route only in the turn after it gets home
      Given the board:
        """
        +  a    b     c    d    e     f
        1  . -- p< -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      And the caravan waits 2 turns
      Then the patrol stands on b1 facing a1
      When the caravan waits
      Then the patrol stands on a1 facing b1

    @enemies.returning @id:a-stone-out-of-earshot-does-not-hold-it-up
    Scenario: A stone out of earshot does not hold up a returning enemy
      Given the board:
        """
        +  a     b    c    d     e    f
        1  s> -- . -- . -- SH -- . -- E
        """
      And the caravan starts with 2 stones
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits
      And the leader throws a stone at f1
      Then the sentry is in routine

    @enemies.returning
    Scenario: A patrol passes over its own route to reach its post
      Given the board:
        """
        +  a      b    c    d    e     f
        1  p>> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 2 turns
      When the leader throws a stone at d1
      And the caravan waits 3 turns
      Then the patrol stands on b1 facing a1
      And the patrol is returning
      When the caravan waits
      Then the patrol is in routine
      And the patrol stands on a1 facing b1

    @enemies.returning @distance.enemy @board.one_way @id:it-goes-round-a-one-way-edge
    Scenario: A returning enemy goes round a one-way edge
      Given the board:
        """
        +  a     b    c    d
        1  sv -> . -- . -- SH
           |     |         |
        2  . --- .         E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits 2 turns
      Then the sentry stands on b2 facing a2
      When the caravan waits 2 turns
      Then the sentry is in routine

    @enemies.returning @distance.enemy @board.hide @id:it-goes-round-a-hiding-spot
    Scenario: A returning enemy goes round a hiding spot
      Given the board:
        """
        +  a     b    c    d    e     f
        1  sv -- H -- .
           |          |
        2  . --- . -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 4
      And the node order starts with a2
      When the leader throws a stone at d2
      And the caravan waits 3 turns
      Then the sentry is returning
      And the sentry stands on c2 facing b2
      When the caravan waits
      Then the sentry stands on b2 facing a2

    @enemies.returning @board.door @id:it-sets-off-as-soon-as-a-door-opens-a-way-home
    Scenario: A returning enemy sets off as soon as a door opens a way home
      Given the board:
        """
        +  a     b      c    d     e
        1  sv -> . ---- . -- SH -- k[red]H
           |     [red]             |
        2  . --- .                 E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits 2 turns
      Then the sentry stands on b1 facing c1
      When the leader moves to e1
      Then the sentry stands on b2 facing a2

    @enemies.returning @id:it-takes-a-short-cut-that-opens-behind-its-back
    Scenario: A returning enemy takes a short cut that opens behind its back
      Given the board:
        """
        +  a      b          c
        1  s> --- . -------- .
           [red]             |
        2  . ---- . -------- .
           |
        3  SH --- k[red]H -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 5
      And a distraction lasts 4 turns
      When the leader throws a stone at a2
      And the caravan waits 4 turns
      Then the sentry stands on b2 facing c2
      When the leader moves to b3
      Then the sentry stands on a2 facing a1

    @enemies.returning
    Scenario: A chaser walks all the way home after a long chase
      Given the board:
        """
        +  a      b    c    d    e    f
        1  c>4 -- . -- . -- . -- S -- E
                                 |
        2                        H
        """
      And a chase lasts 2 turns
      When the caravan waits 2 turns
      And the leader moves to e2
      And the caravan waits
      Then the chaser is returning
      And the chaser stands on c1 facing b1
      When the caravan waits
      Then the chaser stands on b1 facing a1
      When the caravan waits
      Then the chaser is in routine
      And the chaser stands on a1 facing b1

    @enemies.returning @id:it-takes-its-post-though-another-enemy-stands-there
    Scenario: A returning enemy takes its post though another enemy stands there
      Given the board:
        """
        +  a    b       c    d    e     f
        1  . -- s<s> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      And the caravan waits 2 turns
      Then sentry-1 stands on b1 facing a1
      And sentry-2 stands on b1 facing c1
      And sentry-1 is in routine
      And sentry-2 is in routine

    @enemies.returning @enemies.head_home @id:lured-again-on-its-way-home-it-still-returns-to-its-first-post
    Scenario: Lured again on its way home, an enemy still returns to its first post
      Given the board:
        """
        +  a     b    c    d    e     f
        1  s> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 2 stones
      And the noise radius is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      And the caravan waits
      Then the sentry is returning
      When the leader throws a stone at d1
      And the caravan waits 2 turns
      Then the sentry is returning
      And the sentry stands on b1 facing a1
      When the caravan waits
      Then the sentry is in routine

  Rule: A chaser waits, chases and returns
    A chaser waits on its post, and returns to that post however far a chase takes it.

    @enemies.chaser @alert.trigger
    Scenario: A chaser that is back on its post can chase again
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
      And the caravan waits
      And the leader moves to c1
      Then the chaser is on alert with timer 0
      And the chaser stands on b1 facing c1

    @enemies.chaser @enemies.head_home @id:alerted-again-on-its-way-home-it-still-returns-to-its-first-post
    Scenario: Alerted again on its way home, a chaser still returns to its first post
      Given the board:
        """
        +  a    b      c    d    e
        1  . -- c>3 -- . -- . -- @
           |                     |
        2  &H                    HE
        """
      And a chase lasts 1 turn
      When the caravan waits
      And the leader moves to e2
      And the member moves to a1
      Then the chaser stands on b1 facing a1
      When the member moves to a2
      Then the chaser is in routine
      And the chaser stands on b1 facing c1

  Rule: A returning enemy has a front again
    A returning enemy's front is the side that it faces now, and any other side is a takedown.

    @takedown.side @enemies.head_home
    Scenario Outline: A returning <kind> is taken down from behind
      Given the board:
        """
        +  a    b    c     d    e
        1  . -- . -- SH -- . -- E
        """
      And the guard is a <kind> on a1 facing b1
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      And the caravan waits
      Then the guard is returning
      And the guard stands on b1 facing a1
      When the leader moves to b1
      Then the tray holds the guard

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |

    @takedown.front @takedown.facing @takedown.cause
    Scenario Outline: A returning <kind> has its front where it faces now
      Given the board:
        """
        +  a     b    c    d
        1  . --- . -- . -- .
           |     |
        2  SH -- E
        """
      And the guard is a <kind> on a1 facing b1
      And the caravan starts with 1 stone
      And the throw range is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the leader moves to a1
      Then the guard is returning
      And the guard stands on b1 facing a1
      When the leader moves to b1
      Then the leader is captured by the guard, with cause front

      Examples:
        | kind            |
        | rotating sentry |
        | patrol          |

  Rule: With no way to face, the facing stays
    An enemy always faces a neighbour, so where a rule names none it looks on as before.

    @enemies.keep_facing
    Scenario: An enemy away from its post keeps its present facing, not its routine one
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
                 |
        2        .
        """
      And the caravan starts with 2 stones
      When the leader throws a stone at c1
      Then the sentry stands on b1 facing c1
      When the leader throws a stone at b1
      Then the sentry stands on b1 facing c1

    @enemies.keep_facing
    Scenario: A chaser that cannot get home goes on facing where it last looked
      Given the board:
        """
        +  a     b    c    d
        1  c> -> . -- S -- E
                      |
        2             H
        """
      And a chase lasts 1 turn
      When the caravan waits
      And the leader moves to c2
      Then the chaser is returning
      And the chaser stands on b1 facing c1
