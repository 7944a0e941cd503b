Feature: Chaser alert
  Edge cases, for those who port or change the rules. The key examples are in
  ../chaser-alert.feature.

  Rule: A chaser that sees goes on alert
    A chaser that sees a figure goes on alert, and gives chase in the same turn.

    @alert.trigger @id:a-figure-beside-it-but-off-its-chain-leaves-it-waiting
    Scenario: A figure beside a chaser, but off its chain, leaves it waiting
      Given the board:
        """
        +  a     b    c
        1  c> -- . -- E
           |
        2  S
        """
      When the caravan waits
      Then the chaser is in routine
      And the chaser stands on a1 facing b1

    @alert.trigger @id:a-member-alerts-it-as-the-leader-does
    Scenario: A member alerts a chaser as the leader does
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- & -- @ -- E
        """
      When the caravan waits
      Then the game goes on
      And the chaser is on alert with timer 2

    @alert.trigger
    Scenario: Only the chaser that sees goes on alert
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
           |
        2  c> -- .
        """
      When the caravan waits
      Then chaser-1 is on alert with timer 2
      And chaser-2 is in routine

    @alert.trigger
    Scenario: Every chaser that sees goes on alert
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- S -- . -- c<
                      |
        2             E
        """
      When the caravan waits
      Then chaser-1 is on alert with timer 2
      And chaser-2 is on alert with timer 2

    @alert.trigger
    Scenario: A distracted chaser that sees forgets the sound
      Given the board:
        """
        +  a    b     c    d    e
        1  . -- c< -- . -- S -- E
        """
      And the caravan starts with 1 stone
      And a chase lasts 5 turns
      When the leader throws a stone at c1
      Then the chaser is on alert with timer 4
      And the chaser stands on c1 facing d1

    @alert.trigger
    Scenario: A returning chaser that sees goes on alert again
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
      Then the chaser is returning
      When the member moves to a1
      Then the chaser is on alert with timer 0
      And the chaser stands on b1 facing a1

    @alert.trigger
    Scenario: A chaser that has forgotten a sound does not go back to it
      Given the board:
        """
        +  a    b     c    d    e
        1  . -- c< -- . -- S -- E
                           |
        2                  H
        """
      And the caravan starts with 1 stone
      And a chase lasts 1 turn
      When the leader throws a stone at c1
      And the leader moves to d2
      Then the chaser is returning
      And the chaser stands on c1 facing b1

    @alert.trigger @turn.contact
    Scenario: A figure right before a chaser is caught by contact, not by sight
      Given the board:
        """
        +  a     b    c
        1  c> -- S -- E
        """
      When the caravan waits
      Then the leader is captured by the chaser, with cause contact
      And the chaser is on alert with timer 2

  Rule: The chase runs out
    A sighting keeps a chaser going for a set number of steps, and it heads home in the turn after
    the last.

    @alert.timer
    Scenario Outline: A chase of <turns> leaves <left> after the first step
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
        """
      And a chase lasts <turns> turns
      And a distraction lasts 2 turns
      When the caravan waits
      Then the chaser is on alert with timer <left>
      And the chaser stands on b1 facing c1

      Examples:
        | turns | left |
        | 1     | 0    |
        | 5     | 4    |
        | 300   | 299  |

    @alert.timer
    Scenario: A chase of no turns is over in the turn of the sighting
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
        """
      And a chase lasts 0 turns
      When the caravan waits
      Then the game goes on
      And the chaser is in routine
      And the chaser stands on a1 facing b1

    @alert.timer
    Scenario: With a chase of no turns, a sighting still ends a distraction
      Given the board:
        """
        +  a    b      c    d    e    f    g
        1  . -- c<3 -- . -- . -- . -- S -- E
        """
      And the caravan starts with 1 stone
      And a chase lasts 0 turns
      When the leader throws a stone at d1
      Then the chaser is distracted by d1 with timer 2
      When the caravan waits
      Then the chaser is returning
      And the chaser stands on c1 facing b1

    @alert.timer @alert.trigger
    Scenario: A sighting at timer 0 keeps the chase alive
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- S -- . -- E
        """
      And a chase lasts 1 turn
      When the caravan waits
      Then the chaser is on alert with timer 0
      When the leader moves to d1
      Then the chaser is on alert with timer 0
      And the chaser stands on c1 facing d1

    @alert.timer @id:at-timer-0-it-takes-no-last-step-even-onto-a-figure-beside-it
    Scenario: At timer 0 a chaser takes no last step, even onto a figure beside it
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        . -- .
        """
      And a chase lasts 2 turns
      And the node order starts with c1
      When the caravan waits
      And the leader moves to c2
      Then the chaser stands on c1 facing c2
      And the chaser is on alert with timer 0
      When the leader moves to b2
      Then the chaser is returning
      And the chaser stands on c1 facing b1

  Rule: A chaser goes for the nearest figure that is not hidden
    A chaser on alert knows where every figure in the open is now, whoever it saw.

    @alert.chase @id:it-takes-one-step-a-turn
    Scenario: A chaser takes one step a turn
      Given the board:
        """
        +  a      b    c    d    e    f
        1  c>4 -- . -- . -- . -- S -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing c1
      When the caravan waits
      Then the chaser stands on c1 facing d1

    @alert.chase @id:it-steps-onto-a-figure-that-is-next-to-it
    Scenario: A chaser steps onto a figure that is next to it
      Given the board:
        """
        +  a     b    c
        1  c> -- S -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing a1
      And the leader is captured by the chaser, with cause contact

    @alert.chase @id:the-nearest-figure-is-the-nearest-by-its-own-steps-not-by-sound
    Scenario: A chaser finds the nearest figure by its own steps, not by sound
      Given the board:
        """
        +  a    b    c     d    e    f
        1  & -- H -- c< -- . -- . -- @
           |         |               |
        2  . -- . -- .               E
        """
      When the caravan waits
      Then the chaser stands on d1 facing e1

    @alert.chase @id:of-three-figures-it-goes-for-the-nearest-though-that-is-listed-in-the-middle
    Scenario: Of three figures a chaser goes for the nearest, though that is listed in the middle
      Given the level:
        """
        map: |
          +  a    b    c    d      e    f    g
          1  S -- . -- . -- c<3 -- . -- . -- S
                            |                |
          2                 . ---- S         E
        caravan: [{id: leader, start: a1}, {id: cook, start: e2}, {id: scout, start: g1}]
        """
      When the caravan waits
      Then the chaser stands on d2 facing e2

    @alert.chase @id:it-runs-across-its-own-post-without-stopping
    Scenario: A chaser runs across its own post without stopping
      Given the board:
        """
        +  a    b    c    d     e    f    g
        1  & -- . -- . -- c> -- . -- @ -- HE
        """
      When the caravan waits
      And the leader moves to g1
      Then the chaser stands on d1 facing c1
      And the chaser is on alert with timer 1
      When the caravan waits
      Then the chaser stands on c1 facing b1
      And the chaser is on alert with timer 0

    @alert.chase
    Scenario: Two chasers each go for the figure nearest to them
      Given the board:
        """
        +  a    b    c     d     e    f    g
        1  @ -- . -- c< -- c> -- . -- & -- E
        """
      When the caravan waits
      Then chaser-1 stands on b1 facing a1
      And chaser-2 stands on e1 facing f1

    @alert.chase @id:it-goes-for-where-the-figure-is-not-for-where-it-was-seen
    Scenario: A chaser goes for where the figure is, not for where it was seen
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        . -- .
        """
      And the node order starts with b2
      When the caravan waits
      Then the chaser stands on b1 facing c1
      When the leader moves to c2
      Then the chaser stands on b2 facing c2

    @alert.chase @id:it-leaves-the-member-that-it-saw-for-a-nearer-leader
    Scenario: A chaser leaves the member that it saw for a nearer leader
      Given the board:
        """
        +  a    b    c      d    e    f    g
        1  @ -- . -- c>3 -- . -- . -- & -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing a1

    @alert.chase @id:it-passes-over-a-nearer-figure-that-it-cannot-reach
    Scenario: A chaser passes over a nearer figure that it cannot reach
      Given the board:
        """
        +  a    b      c    d    e    f
        1  & -> c>3 -- . -- . -- @ -- E
        """
      When the caravan waits
      Then the chaser stands on c1 facing d1

    @alert.chase @id:when-one-figure-hides-it-turns-on-another
    Scenario: When one figure hides, a chaser turns on another
      Given the board:
        """
        +  a    b    c    d     e    f    g
        1  & -- . -- . -- c> -- . -- @ -- HE
        """
      When the caravan waits
      Then the chaser stands on e1 facing f1
      When the leader moves to g1
      Then the chaser stands on d1 facing c1

    @alert.chase @id:it-goes-for-a-figure-that-waits-on-its-exit
    Scenario: A chaser goes for a figure that waits on its exit
      Given the board:
        """
        +  a     b    c      d    e    f    g
        1  &E -- . -- c>3 -- . -- . -- @ -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing a1

  Rule: A chaser looks where it will go
    After a step a chaser faces its next one. On a figure's node it looks back.

    @alert.facing @id:it-faces-the-way-that-it-can-walk-not-the-way-that-sound-would-go
    Scenario: A chaser faces the way that it can walk, not the way that sound would go
      Given the board:
        """
        +  a      b    c    d
        1  c>3 -- . <- . -- S
                  |         |
        2         . -- . -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing b2

    @alert.facing @id:it-turns-to-the-figure-though-the-road-goes-straight-on
    Scenario: A chaser turns to the figure, though the road goes straight on
      Given the board:
        """
        +  a     b    c    d
        1  c> -- H -- S -- E
           |          |
        2  . --- . -- .
           |
        3  .
        """
      When the caravan waits
      Then the chaser stands on a2 facing b2

    @alert.facing @id:it-does-not-face-a-nearer-figure-that-is-hidden
    Scenario: A chaser does not face a nearer figure that is hidden
      Given the board:
        """
        +  a      b    c    d    e
        1  c>3 -- . -- . -- @ -- E
                  |
        2         &H
        """
      When the caravan waits
      Then the chaser stands on b1 facing c1

    @alert.facing @id:it-looks-back-even-against-a-one-way-edge
    Scenario: A chaser that reaches a figure looks back, even against a one-way edge
      Given the board:
        """
        +  a     b    c
        1  c> -> S -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing a1

    @alert.facing @alert.chase @id:on-one-figure-it-looks-back-not-at-the-next
    Scenario: A chaser that reaches one figure looks back, not at the next
      Given the board:
        """
        +  a     b    c    d
        1  c> -- @ -- & -- E
        """
      When the caravan waits
      Then the leader is captured by the chaser, with cause contact
      And the chaser stands on b1 facing a1

  Rule: With no way, a chaser stands
    A chaser that can reach nobody stands still while its chase runs out.

    @alert.no_way @id:it-sees-a-figure-that-it-cannot-reach-and-stays-on-alert
    Scenario: A chaser that sees a figure out of its reach stays on alert
      Given the board:
        """
        +  a     b    c    d
        1  c> <- . -- S -- E
        """
      When the caravan waits
      Then the chaser stands on a1 facing b1
      And the chaser is on alert with timer 2

    @alert.no_way @id:it-does-not-turn-to-a-figure-that-it-cannot-reach
    Scenario: A chaser does not turn to a figure that it cannot reach
      Given the board:
        """
        +  a     b    c    d
        1  . --- H -- @ -- E
           |          |
        2  c> -- H -- .
        """
      When the caravan waits
      And the leader moves to c2
      Then the chaser is on alert with timer 2
      When the leader moves to c1
      Then the chaser stands on a2 facing b2
      And the chaser is on alert with timer 1

    @alert.no_way @id:it-does-not-turn-to-a-figure-that-hides-beside-it
    Scenario: A chaser does not turn to a figure that hides beside it
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        H -- H
        """
      When the caravan waits
      And the leader moves along c2 and b2
      Then the chaser stands on b1 facing c1

    @alert.no_way @board.door @id:it-sets-off-in-the-turn-in-which-a-door-opens-a-way
    Scenario: A chaser sets off in the turn in which a door opens a way
      Given the board:
        """
        +  a      b    c       d
        1  c> --- H -- S ----- E
           [red]       |
        2  . ---- . -- k[red]
        """
      When the caravan waits
      Then the chaser stands on a1 facing b1
      When the leader moves to c2
      Then the chaser stands on a2 facing b2
      And the chaser is on alert with timer 1

    @alert.no_way @id:its-timer-drops-while-the-figure-is-out-of-reach
    Scenario: A chaser's timer drops while the figure is out of reach
      Given the board:
        """
        +  a     b    c    d    e
        1  c> <- . -- S -- . -- E
        """
      When the caravan waits
      And the leader moves to d1
      Then the chaser is on alert with timer 1
      When the caravan waits
      Then the chaser is on alert with timer 0
      When the caravan waits
      Then the chaser is in routine

    @alert.no_way @id:it-takes-up-the-chase-when-a-figure-comes-out-of-hiding-in-time
    Scenario: A chaser takes up the chase when a figure comes out of hiding in time
      Given the level:
        """
        map: |
          +  a     b    c    d
          1  c> -- . -- S -- E
                        |
          2             H -- .
        edges: [d2 - d1]
        """
      When the caravan waits
      And the leader moves to c2
      Then the chaser stands on b1 facing c1
      When the leader moves to d2
      Then the chaser stands on c1 facing d1
      And the chaser is on alert with timer 0

  Rule: A chaser on alert ignores stones
    Only a chaser that is not on alert can be lured away.

    @alert.deaf @id:a-stone-does-not-turn-it-from-the-chase
    Scenario: A stone does not turn a chaser from the chase
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H -- .
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the caravan waits
      And the leader moves to c2
      And the leader throws a stone at d2
      Then the chaser is on alert with timer 0
      And the chaser stands on b1 facing c1
      And the caravan has 0 stones

    @alert.deaf @id:it-is-deaf-at-timer-0-too
    Scenario: A chaser on alert ignores a stone even at timer 0
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H -- .
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a chase lasts 2 turns
      When the caravan waits
      And the leader moves to c2
      Then the chaser is on alert with timer 0
      When the leader throws a stone at d2
      Then the chaser is returning
      And the chaser stands on b1 facing a1

    @alert.deaf @id:once-it-is-returning-it-hears-again
    Scenario: A chaser hears stones again once it is returning
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H -- .
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a chase lasts 1 turn
      When the caravan waits
      And the leader moves to c2
      Then the chaser is returning
      When the leader throws a stone at d2
      Then the chaser is distracted by d2 with timer 2

    @alert.deaf @takedown.stone @takedown.cause @id:not-even-a-stone-at-its-feet-distracts-it
    Scenario: Not even a stone at its feet distracts a chaser on alert
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        H -- H
        """
      And the caravan starts with 1 stone
      And a chase lasts 5 turns
      When the caravan waits
      And the leader moves along c2 and b2
      And the leader throws a stone at b1
      Then the chaser is on alert with timer 1
      When the leader moves to b1
      Then the leader is captured by the chaser, with cause alert

    @alert.deaf @id:others-hear-the-stone-that-it-ignores
    Scenario: A sentry hears the stone that a chaser on alert ignores
      Given the board:
        """
        +  a     b    c    d    e     f
        1  c> -- . -- S -- E
                      |
        2             H -- . -- s> -- .
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the caravan waits
      And the leader moves to c2
      And the leader throws a stone at d2
      Then the chaser is on alert with timer 0
      And the sentry is distracted by d2 with timer 2

  Rule: A chaser on alert cannot be taken down
    A chaser can be taken down before a chase and after it, but not during it.

    @takedown.alert @alert.no_way @takedown.cause @id:coming-at-it-from-the-side-is-capture
    Scenario: Coming at a chaser on alert from the side is capture
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        H -- H
        """
      And a chase lasts 5 turns
      When the caravan waits
      And the leader moves along c2 and b2
      Then the chaser stands on b1 facing c1
      When the leader moves to b1
      Then the leader is captured by the chaser, with cause alert
      And the tray is empty

    @takedown.alert @alert.timer @takedown.cause @id:at-timer-0-it-is-still-untouchable
    Scenario: A chaser on alert is still untouchable at timer 0
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        H -- H
        """
      When the caravan waits
      And the leader moves along c2 and b2
      Then the chaser is on alert with timer 0
      When the leader moves to b1
      Then the leader is captured by the chaser, with cause alert

    @takedown.side @alert.timer @id:one-turn-later-it-is-returning-and-can-be-taken-down
    Scenario: A chaser whose chase has just run out can be taken down
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        H -- H
        """
      And a chase lasts 2 turns
      When the caravan waits
      And the leader moves along c2 and b2
      Then the chaser is returning
      When the leader moves to b1
      Then the tray holds the chaser
      And the game goes on

    @takedown.alert @alert.timer @takedown.cause @id:coming-at-it-from-straight-behind-is-capture
    Scenario: Coming at a chaser on alert from straight behind is capture
      Given the board:
        """
        +  a    b     c    d    e
        1  H -- c> -- H -- S -- E
           |               |
        2  H ------------- H
        """
      And a chase lasts 5 turns
      When the caravan waits
      And the leader moves along d2, a2 and a1
      Then the chaser is on alert with timer 1
      When the leader moves to b1
      Then the leader is captured by the chaser, with cause alert

    @takedown.alert @alert.trigger @takedown.cause @id:so-is-walking-into-its-face
    Scenario: Walking into the face of a chaser on alert is capture
      Given the board:
        """
        +  a    b    c     d
        1  S -- H -- c< -- E
        """
      When the caravan waits
      And the leader moves along b1 and c1
      Then the leader is captured by the chaser, with cause alert
      And the tray is empty

    @takedown.front @takedown.facing @takedown.cause
    Scenario: A returning chaser has a front like any enemy
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- c< -> . -- SH -- .
                           |
        2                  E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at e1
      And the caravan waits
      Then the chaser is returning
      And the chaser stands on c1 facing d1
      When the leader moves to c1
      Then the leader is captured by the chaser, with cause front

    @takedown.alert @takedown.stone @takedown.cause @id:a-stone-does-not-make-it-touchable
    Scenario: A stone does not make a chaser on alert touchable
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        H -- H
        """
      And the caravan starts with 1 stone
      And a chase lasts 5 turns
      When the caravan waits
      And the leader moves along c2 and b2
      And the leader throws a stone at a1
      And the leader moves to b1
      Then the leader is captured by the chaser, with cause alert
