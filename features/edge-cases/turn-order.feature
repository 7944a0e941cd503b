Feature: Turn order and capture
  Edge cases, for those who port or change the rules. The key examples are in ../turn-order.feature.

  Rule: The five steps
    Each step of a turn works on what the one before it left.

    @turn.order
    Scenario: A game starts at turn 0, with the level's stock
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the caravan starts with 2 coins
      And the caravan starts with 1 stone
      Then it is turn 0
      And the game goes on
      And the caravan has 2 coins
      And the caravan has 1 stone
      And the tray is empty
      And the caravan has collected nothing

    @turn.order
    Scenario: A move, a throw and a wait are one turn each
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader moves to b1
      Then it is turn 1
      When the leader throws a stone at a1
      Then it is turn 2
      When the caravan waits
      Then it is turn 3

    @turn.order
    Scenario: The figure moves before the enemies do, so it can step out of a patrol's way
      Given the board:
        """
        +  a      b    c    d
        1  p>0 -- S -- . -- E
        """
      When the leader moves to c1
      Then the game goes on
      And the patrol stands on b1 facing a1

    @turn.order @takedown.cause
    Scenario: A figure and a patrol never swap places
      Given the board:
        """
        +  a    b      c
        1  S -- p<0 -- E
        """
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause front

    @turn.order
    Scenario: The enemies act in the turn of a takedown
      Given the board:
        """
        +  a     b     c
        1  S --- s> -- E
        2  p> -- .
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the patrol stands on b2 facing a2

    @turn.order
    Scenario: The enemies act in the turn of a throw
      Given the board:
        """
        +  a     b    c    d
        1  p> -- .    S -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the patrol stands on b1 facing a1

  Rule: Sight is checked once, before the enemies act
    A player is judged by the chains on show, and always gets a turn to leave one that arrives.

    @turn.sight_check
    Scenario: There is no sight check at the start
      Given the board:
        """
        +  a     b    c
        1  s> -- S -- E
                 |
        2        .
        """
      Then the game goes on
      When the leader moves to b2
      Then the game goes on

    @turn.sight_check
    Scenario: There is a sight check after a throw
      Given the board:
        """
        +  a     b    c    d
        1  s> -- S -- . -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 0
      When the leader throws a stone at c1
      Then the leader is captured by the sentry, with cause sight

    @turn.sight_check
    Scenario: A chaser does not go on alert at the start
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
        """
      Then the chaser is in routine

    @turn.sight_check
    Scenario: A chain that is about to turn away still captures
      Given the board:
        """
        +  a      b    c
        1  r>v -- . -- E
           |      |
        2  .      S
        """
      When the leader moves to b1
      Then the leader is captured by the rotating sentry, with cause sight

    @turn.sight_check
    Scenario: A patrol that walks into view of a figure does no harm yet
      Given the board:
        """
        +  a      b    c    d    e
        1  p>> -- . -- . -- S -- E
        """
      When the caravan waits
      Then the game goes on
      And the patrol watches c1 and d1

    @turn.sight_check
    Scenario: A chaser that comes home to find a figure in view is not yet on alert
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H
        """
      And a chase lasts 0 turns
      When the caravan waits
      Then the chaser is in routine
      And the chaser watches b1 and c1

    @turn.sight_check
    Scenario: A chaser that turns back to a figure sees it only in the next turn
      Given the board:
        """
        +  a    b     c    d    e
        1  . -- c> -- . -- S -- E
        """
      And the caravan starts with 1 stone
      And the throw range is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at a1
      And the caravan waits
      Then the chaser is in routine
      And the chaser watches c1 and d1
      When the caravan waits
      Then the chaser is on alert with timer 2

  Rule: Enemies act independently
    Each enemy acts once, by the mode that it has when the enemy phase begins.

    @turn.enemy_phase
    Scenario: Two patrols step onto one node
      Given the board:
        """
        +  a     b    c    d    e
        1  p> -- . -- p<   S -- E
        """
      When the caravan waits
      Then patrol-1 stands on b1 facing a1
      And patrol-2 stands on b1 facing c1

    @turn.enemy_phase
    Scenario: Two patrols step onto one figure
      Given the board:
        """
        +  a      b    c
        1  p>0 -- S -- p<0
                  |
        2         E
        """
      When the caravan waits
      Then patrol-1 stands on b1 facing a1
      And patrol-2 stands on b1 facing c1
      And the leader is captured by patrol-1 and patrol-2, with cause contact

    @turn.enemy_phase
    Scenario: Two distracted enemies crowd onto one node
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
                 |
        2        s^
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then sentry-1 stands on b1 facing c1
      And sentry-2 stands on b1 facing c1

    @turn.enemy_phase
    Scenario: Two chasers run side by side
      Given the board:
        """
        +  a       b    c    d
        1  c>c> -- . -- S -- E
        """
      When the caravan waits
      Then chaser-1 stands on b1 facing c1
      And chaser-2 stands on b1 facing c1

    @turn.enemy_phase
    Scenario: An enemy that is back in routine does not act again in that phase
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- p< -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits
      Then the patrol stands on b1 facing a1
      And the patrol is at phase 0

    @turn.enemy_phase @turn.contact @id:the-others-still-act-after-one-has-reached-a-figure
    Scenario: The other enemies still act after one has reached a figure
      Given the board:
        """
        +  a      b    c
        1  p>0 -- S -- E
        2  p> --- .
        """
      When the caravan waits
      Then the leader is captured by patrol-1, with cause contact
      And patrol-2 stands on b2 facing a2

  Rule: Contact captures
    An enemy that steps onto a figure captures it, whichever way it faces.

    @turn.contact
    Scenario: The leader steps onto the node that a patrol is about to reach
      Given the board:
        """
        +  a      b    c    d
        1  p>0 -- . -- S -- E
        """
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause contact

    @turn.contact
    Scenario: A patrol walks onto a member
      Given the board:
        """
        +  a      b    c    d
        1  p>0 -- & -- @ -- E
        """
      When the caravan waits
      Then the member is captured by the patrol, with cause contact

    @turn.contact
    Scenario: A blocker is no shelter from contact
      Given the board:
        """
        +  a     b     c
        1  p> -- S# -- E
        """
      When the caravan waits
      Then the leader is captured by the patrol, with cause contact

    @turn.contact
    Scenario: A distracted enemy walks onto the leader
      Given the board:
        """
        +  a      b    c    d
        1  s>0 -- S -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the leader is captured by the sentry, with cause contact
      And the tray is empty

    @turn.contact
    Scenario: A chaser on alert walks onto a figure that it has not seen
      Given the board:
        """
        +  a    b    c     d    e
        1  @ -- H -- c< -- & -- E
        """
      When the caravan waits
      Then the member is captured by the chaser, with cause contact

    @turn.contact
    Scenario: A rotating sentry that follows a sound touches like any enemy
      Given the board:
        """
        +  a      b    c    d
        1  r>0 -- S -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the leader is captured by the rotating sentry, with cause contact

    @turn.contact
    Scenario: An enemy that comes home onto the leader touches it
      Given the board:
        """
        +  a      b    c    d
        1  s>0 -- . -- . -- .
           |      |
        2  SH --- E
        """
      And the caravan starts with 1 stone
      And the throw range is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the leader moves to a1
      Then the sentry is returning
      When the caravan waits
      Then the leader is captured by the sentry, with cause contact
      And the sentry is in routine

    @turn.contact
    Scenario: A chaser on alert does not touch from the next node
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing c1
      And the game goes on

    @turn.contact
    Scenario: An enemy that is still on its way home walks onto the leader
      Given the board:
        """
        +  a      b     c    d
        1  s>0 -- . --- . -- .
                  |
        2         SH -- E
        """
      And the caravan starts with 1 stone
      And the throw range is 3
      And the noise radius is 3
      And a distraction lasts 2 turns
      When the leader throws a stone at d1
      And the caravan waits
      And the leader moves to b1
      Then the sentry stands on c1 facing b1
      When the caravan waits
      Then the leader is captured by the sentry, with cause contact
      And the sentry is returning

    @turn.contact @id:a-distracted-enemy-touches-with-its-last-step-too
    Scenario: A distracted enemy touches with its last step
      Given the board:
        """
        +  a      b    c    d
        1  s>0 -- S -- . -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      Then the leader is captured by the sentry, with cause contact
      And the sentry is distracted by c1 with timer 0

    @turn.contact @id:a-chaser-on-alert-touches-with-its-last-step-too
    Scenario: A chaser on alert touches with its last step
      Given the board:
        """
        +  a     b    c
        1  c> -- S -- E
        """
      And a chase lasts 1 turn
      When the caravan waits
      Then the leader is captured by the chaser, with cause contact
      And the chaser is on alert with timer 0

    @turn.contact
    Scenario: A patrol touches the leader on the node that it has just taken
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       p^0
        """
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause contact
      And the tray holds the sentry

  Rule: Nothing happens after a capture or a win
    The turn of a capture or a win counts, but the rest of it does not happen.

    @turn.ending
    Scenario: An exit that a patrol is about to reach still wins
      Given the board:
        """
        +  a    b    c
        1  S -- E -- p<0
        """
      When the leader moves to b1
      Then the level is won
      And the patrol stands on c1 facing b1

    @turn.ending
    Scenario: A winning move alerts no chaser
      Given the board:
        """
        +  a    b    c
        1  S -- E -- c<1
        """
      When the leader moves to b1
      Then the level is won
      And the chaser is in routine

    @turn.ending
    Scenario: A win stops the timers
      Given the board:
        """
        +  a    b    c    d     e
        1  E -- S -- . -- s> -- .
        """
      And the caravan starts with 1 stone
      And the sentry has sight 0
      When the leader throws a stone at c1
      And the leader moves to a1
      Then the level is won
      And the sentry is distracted by c1 with timer 2

    @turn.ending @takedown.cause
    Scenario: There is no sight check after a capture on entry
      Given the board:
        """
        +  a    b     c
        1  S -- s< -- E
                |
        2       s^
        """
      When the leader moves to b1
      Then the leader is captured by sentry-1, with cause front

    @turn.ending @takedown.cause
    Scenario: No chaser goes on alert after a capture on entry
      Given the board:
        """
        +  a    b     c
        1  S -- s< -- E
                |
        2       c^
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front
      And the chaser is in routine

    @turn.ending
    Scenario: After a win, a move, a throw and a wait are all refused
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the caravan starts with 1 stone
      When the leader moves along b1 and a1
      Then the command is refused as game_over
      When the leader throws a stone at a1
      Then the command is refused as game_over
      When the caravan waits
      Then the command is refused as game_over

    @turn.ending @id:after-a-capture-they-are-refused-too
    Scenario: After a capture, a move, a throw and a wait are all refused
      Given the board:
        """
        +  a     b    c    d    e
        1  s> -- @ -- & -- . -- E
        """
      And the caravan starts with 1 stone
      And the sentry has sight 1
      When the caravan waits
      And the leader moves to c1
      Then the command is refused as game_over
      When the member moves to d1
      Then the command is refused as game_over
      When the leader throws a stone at c1
      Then the command is refused as game_over
      When the caravan waits
      Then the command is refused as game_over

  Rule: A capture names everyone involved
    A capture lists each figure caught and each captor once, in the level's order.

    @turn.capture_report
    Scenario: One sentry sees two figures, the later one nearer
      Given the board:
        """
        +  a     b    c    d
        1  s> -- & -- @ -- E
        """
      When the caravan waits
      Then the leader and the member are captured by the sentry, with cause sight

    @turn.capture_report
    Scenario: Two figures on one node are both seen
      Given the board:
        """
        +  a     b     c
        1  s> -- @& -- E
        """
      When the caravan waits
      Then the leader and the member are captured by the sentry, with cause sight

    @turn.capture_report
    Scenario: Two sentries each see their own figure
      Given the board:
        """
        +  a      b    c    d    e
        1  s>1 -- & -- E -- @ -- s<1
        """
      When the caravan waits
      Then the leader and the member are captured by sentry-1 and sentry-2, with cause sight

    @turn.capture_report @id:a-hidden-figure-on-the-same-chain-is-left-out
    Scenario: A capture leaves out a hidden figure on the same chain
      Given the board:
        """
        +  a     b     c    d
        1  s> -- &H -- @ -- E
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @turn.capture_report @id:a-figure-that-only-a-chaser-sees-is-left-out-and-so-is-the-chaser
    Scenario: A capture leaves out a figure that only a chaser sees, and the chaser
      Given the board:
        """
        +  a      b    c    d    e
        1  c>1 -- @ -- E -- & -- s<1
        """
      When the caravan waits
      Then the member is captured by the sentry, with cause sight

    @turn.capture_report
    Scenario: A capture on entry names only the figure that moved
      Given the board:
        """
        +  a     b     c
        1  @& -- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front

    @turn.capture_report
    Scenario: Two patrols touch two figures
      Given the board:
        """
        +  a      b    c    d    e
        1  p>0 -- & -- E -- @ -- p<0
        """
      When the caravan waits
      Then the leader and the member are captured by patrol-1 and patrol-2, with cause contact

    @turn.capture_report
    Scenario: Two patrols touch two figures on one node, and a third figure is left out
      Given the board:
        """
        +  a      b     c
        1  p>0 -- @& -- p<0
                  |
        2         & --- E
        """
      When the caravan waits
      Then the leader and member-1 are captured by patrol-1 and patrol-2, with cause contact

    @turn.capture_report
    Scenario: Contact leaves out an enemy that only sees the figure afterwards
      Given the board:
        """
        +  a      b    c      d
        1  p>0 -- S -- r>< -- E
        """
      When the caravan waits
      Then the leader is captured by the patrol, with cause contact

    @turn.capture_report
    Scenario Outline: A capture by <cause> lists everyone in the level's order, not by name
      Given the level:
        """
        map: |
          +  a    b    c
          1  . -- S -- E
        caravan: [{id: mira, start: b1}, {id: zara, start: b1}, {id: ali, start: b1}]
        enemies:
          - {id: "2", kind: patrol, route: [c1, b1], sight: <sight>}
          - {id: "10", kind: patrol, route: [a1, b1], sight: <sight>}
          - {id: "1", kind: patrol, route: [c1, b1], sight: <sight>}
        """
      When the caravan waits
      Then mira, zara and ali are captured by 2, 10 and 1, with cause <cause>

      Examples:
        | cause   | sight |
        | sight   | 1     |
        | contact | 0     |

    @turn.capture_report
    Scenario: A stack is listed in the level's order, not by name, kind or arrival
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
                |
        2       .
        """
      And mira is a patrol on b2 facing b1
      And zed is a chaser on b1 facing c1
      And abel is a sentry on b1 facing c1
      When the caravan waits
      And the leader moves to b1
      Then the leader is captured by mira, zed and abel, with cause stacked

    @turn.capture_report @id:figures-with-numbers-for-ids-are-listed-in-the-levels-order-too
    Scenario: A capture lists figures with numbers for ids in the level's order
      Given the level:
        """
        map: |
          +  a     b    c
          1  s> -- S -- E
        caravan: [{id: "2", start: b1}, {id: "10", start: b1}, {id: "1", start: b1}]
        """
      When the caravan waits
      Then 2, 10 and 1 are captured by the sentry, with cause sight

  Rule: Waiting
    A wait passes the turn, unless the level forbids it.

    @turn.wait
    Scenario: The sight check follows a wait
      Given the board:
        """
        +  a     b    c
        1  s> -- S -- E
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @turn.wait
    Scenario: Contact follows a wait
      Given the board:
        """
        +  a      b    c
        1  p>0 -- S -- E
        """
      When the caravan waits
      Then the leader is captured by the patrol, with cause contact

    @turn.wait
    Scenario: Where waiting is forbidden, moves and throws go on as usual
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And waiting is forbidden
      And the caravan starts with 1 stone
      When the leader moves to b1
      And the leader throws a stone at c1
      Then it is turn 2

    @turn.wait
    Scenario: A figure with nowhere to go still may not wait
      Given the board:
        """
        +  a    b    c
        1  S -> . <- E
        """
      And waiting is forbidden
      When the leader moves to b1
      Then the game goes on
      When the caravan waits
      Then the command is refused as wait_forbidden
