Feature: Chaser alert
  A chaser does not capture by sight. It goes on alert and gives chase for three turns, and while it
  is on alert it cannot be taken down. On the boards `c>` is a chaser that faces right and sees two
  nodes, `c>3` one that sees three, `H` a hiding spot, `@` the leader and `&` a member.

  # Given by the game's manual

  Rule: A chaser on alert cannot be taken down
    A chaser can be taken down before a chase and after it, but not during it.

    @takedown.alert @alert.trigger @takedown.cause
    Scenario: A chaser on alert captures a leader that comes up behind it
      Given the board:
        """
        +  a     b     c    d    e
        1  @H -- c> -- H -- & -- E
        """
      When the caravan waits
      Then the chaser is on alert with timer 2
      When the leader moves to b1
      Then the leader is captured by the chaser, with cause alert

    @takedown.side
    Scenario: A chaser that is not yet on alert is taken down from behind
      Given the board:
        """
        +  a     b     c    d    e
        1  @H -- c> -- H -- & -- E
        """
      When the leader moves to b1
      Then the tray holds the chaser

  # Decided by this project

  Rule: A chaser that sees goes on alert
    A chaser that sees a figure goes on alert, and gives chase in the same turn.

    @alert.trigger
    Scenario: A chaser that sees the leader sets off at once
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- . -- S -- E
        """
      When the leader moves to c1
      Then the game goes on
      And the chaser is on alert with timer 2
      And the chaser stands on b1 facing c1

    @alert.trigger @id:a-figure-just-beyond-its-sight-leaves-it-waiting
    Scenario: A figure just beyond a chaser's sight leaves it waiting
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- . -- S -- E
        """
      When the caravan waits
      Then the chaser is in routine
      And the chaser stands on a1 facing b1

  Rule: The chase runs out
    A sighting keeps a chaser going for a set number of steps, and it heads home in the turn after
    the last.

    @alert.timer @id:the-timer-runs-down-once-the-figure-is-out-of-sight
    Scenario: A chaser's timer runs down once the figure is out of sight
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- S
                      |
        2             . -- .
                           |
        3                  . -- E
        """
      When the caravan waits
      Then the chaser is on alert with timer 2
      When the leader moves to c2
      Then the chaser is on alert with timer 1
      When the leader moves to d2
      Then the chaser is on alert with timer 0
      And the chaser stands on c2 facing d2
      When the leader moves to d3
      Then the chaser is returning
      And the chaser stands on c2 facing c1

    @alert.timer @alert.trigger @id:each-new-sighting-fills-the-timer-again
    Scenario: Each new sighting fills a chaser's timer again
      Given the board:
        """
        +  a     b    c    d    e    f
        1  c> -- . -- S -- . -- . -- E
        """
      When the caravan waits
      Then the chaser is on alert with timer 2
      When the leader moves to d1
      Then the chaser is on alert with timer 2
      When the leader moves to e1
      Then the chaser is on alert with timer 2

  Rule: A chaser goes for the nearest figure that is not hidden
    A chaser on alert knows where every figure in the open is now, whoever it saw.

    @alert.chase @id:it-leaves-the-leader-that-it-saw-for-a-nearer-member
    Scenario: A chaser leaves the leader that it saw for a nearer member
      Given the board:
        """
        +  a    b    c      d    e    f    g
        1  & -- . -- c>3 -- . -- . -- @ -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing a1

    @alert.chase @id:it-passes-over-a-nearer-figure-that-is-hidden
    Scenario: A chaser passes over a nearer figure that is hidden
      Given the board:
        """
        +  a     b      c    d    e    f
        1  &H -- c>3 -- . -- . -- @ -- E
        """
      When the caravan waits
      Then the chaser stands on c1 facing d1

  Rule: A chaser looks where it will go
    After a step a chaser faces its next one. On a figure's node it looks back.

    @alert.facing @id:after-its-step-it-looks-round-the-corner
    Scenario: After its step a chaser looks round the corner
      Given the board:
        """
        +  a     b    c    d
        1  c> -- H -- S -- E
           |          |
        2  . --- . -- .
        """
      When the caravan waits
      Then the chaser stands on a2 facing b2
      When the caravan waits
      Then the chaser stands on b2 facing c2
      When the caravan waits
      Then the chaser stands on c2 facing c1

    @alert.facing @id:on-a-figure-it-faces-the-node-that-it-came-from
    Scenario: On a figure's node a chaser faces the node that it came from
      Given the board:
        """
        +  a     b    c
        1        .
                 |
        2  c> -- S -- E
        """
      When the caravan waits
      Then the chaser stands on b2 facing a2
      And the chaser watches a2

  Rule: With no way, a chaser stands
    A chaser that can reach nobody stands still while its chase runs out.

    @alert.no_way @id:with-everyone-hidden-it-neither-steps-nor-turns
    Scenario: With everyone hidden a chaser neither steps nor turns
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H
        """
      When the caravan waits
      And the leader moves to c2
      Then the chaser stands on b1 facing c1
      And the chaser is on alert with timer 1
      When the caravan waits
      Then the chaser stands on b1 facing c1
      And the chaser is on alert with timer 0

    @alert.no_way @turn.contact
    Scenario: A figure that leaves its hiding spot too soon gives the chaser a way again
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H
        """
      When the caravan waits
      And the leader moves along c2 and c1
      Then the leader is captured by the chaser, with cause contact

  Rule: A chaser on alert ignores stones
    Only a chaser that is not on alert can be lured away.

    @alert.deaf
    Scenario: A chaser on alert ignores a stone that lands before it
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H
        """
      And the caravan starts with 1 stone
      When the caravan waits
      And the leader moves to c2
      And the leader throws a stone at c1
      Then the chaser is on alert with timer 0

    @alert.deaf @distraction.hearing
    Scenario: A chaser that is not on alert follows a stone
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- . -- E
                      |
        2             SH
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the chaser is distracted by c1 with timer 2
