Feature: Distraction
  Edge cases, for those who port or change the rules. The key examples are in
  ../distraction.feature.

  Rule: A stone pulls enemies towards its sound
    Every kind of enemy turns to the sound of a stone and walks towards it.

    @distraction.pull @distraction.step
    Scenario Outline: A <kind> turns to the sound and steps towards it
      Given the board:
        """
        +  a    b    c    d    e     f
        1  . -- . -- . -- . -- SH -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the guard is distracted by d1 with timer 2
      And the guard stands on c1 facing d1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @distraction.pull @distraction.step @id:it-is-the-sound-that-pulls-not-the-thrower
    Scenario: An enemy is pulled to the sound, not to the thrower
      Given the board:
        """
        +  a    b    c     d     e
        1  . -- . -- sv -- SH -- E
                     |
        2            .
        """
      And the caravan starts with 1 stone
      And the throw range is 3
      When the leader throws a stone at a1
      Then the sentry stands on b1 facing a1

    @distraction.pull @distraction.throw @distraction.step
    Scenario: A member's stone pulls as the leader's does
      Given the board:
        """
        +  a     b    c    d     e    f    g
        1  s> -- . -- . -- &H -- . -- @ -- E
        """
      And the caravan starts with 1 stone
      When the member throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
      And the sentry stands on b1 facing c1
      And the caravan has 0 stones

  Rule: Any figure throws, at any node within range
    A throw's range is counted by sound from the figure that throws.

    @distraction.throw
    Scenario Outline: With range <range>, <near> is in reach and <far> is not
      Given the board:
        """
        +  a    b    c    d    e
        1  S -- . -- . -- . -- E
        """
      And the caravan starts with 1 stone
      And the throw range is <range>
      And the noise radius is 0
      When the leader throws a stone at <far>
      Then the command is refused as out_of_range
      When the leader throws a stone at <near>
      Then the caravan has 0 stones

      Examples:
        | range | near | far |
        | 1     | b1   | c1  |
        | 2     | c1   | d1  |
        | 3     | d1   | e1  |

    @distraction.throw @id:with-range-0-nothing-is-in-reach
    Scenario: With a throw range of 0 nothing is in reach
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the caravan starts with 1 stone
      And the throw range is 0
      When the leader throws a stone at b1
      Then the command is refused as out_of_range
      When the leader throws a stone at a1
      Then the command is refused as out_of_range

    @distraction.throw
    Scenario: A figure cannot throw at its own node
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at a1
      Then the command is refused as out_of_range

    @distraction.throw @id:a-node-that-no-edge-leads-to-is-out-of-range
    Scenario: A node that no edge leads to is out of a throw's range
      Given the board:
        """
        +  a    b    c
        1  S -- E    .
        """
      And the caravan starts with 1 stone
      And the throw range is 9
      When the leader throws a stone at c1
      Then the command is refused as out_of_range

    @distraction.throw
    Scenario: Each throw uses one stone, heard or not
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the caravan starts with 2 stones
      When the leader throws a stone at b1
      Then the caravan has 1 stone
      And the leader is on a1
      And it is turn 1
      When the leader throws a stone at b1
      Then the caravan has 0 stones
      When the leader throws a stone at b1
      Then the command is refused as no_stone

    @distraction.throw
    Scenario: A thrown stone cannot be picked up again
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      And the leader moves to b1
      Then the caravan has 0 stones
      And the caravan has collected nothing

    @distraction.throw
    Scenario: A member throws from its own node
      Given the board:
        """
        +  a    b    c    d    e    f
        1  @ -- . -- . -- & -- . -- E
        """
      And the caravan starts with 1 stone
      When the member throws a stone at a1
      Then the command is refused as out_of_range
      When the member throws a stone at f1
      Then the caravan has 0 stones

    @distraction.throw @id:the-leader-cannot-borrow-a-members-reach
    Scenario: The leader cannot throw with a member's reach
      Given the board:
        """
        +  a    b    c    d    e    f
        1  @ -- . -- . -- & -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at e1
      Then the command is refused as out_of_range

    @distraction.throw
    Scenario: A stone may land on a hiding spot, a blocker, a toll, an exit or a figure
      Given the board:
        """
        +  a    b    c     d
        1       H
                |
        2  # -- @ -- $2 -- E
                |
        3       &
        """
      And the caravan starts with 5 stones
      When the leader throws a stone at b1
      And the leader throws a stone at a2
      And the leader throws a stone at c2
      And the leader throws a stone at d2
      And the leader throws a stone at b3
      Then the caravan has 0 stones
      And the game goes on

    @distraction.throw
    Scenario: A stone may land on an enemy
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the caravan has 0 stones

    @distraction.throw
    Scenario: A stone is thrown round a corner
      Given the board:
        """
        +  a    b
        1  S -- .
                |
        2  E -- .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b2
      Then the caravan has 0 stones

    @distraction.throw @caravan.collecting
    Scenario: A throw collects nothing and pays nothing where it lands
      Given the board:
        """
        +  a    b      c
        1  S -- $o* -- E
        """
      And the caravan starts with 1 stone
      And the caravan starts with 1 coin
      When the leader throws a stone at b1
      Then the caravan has collected nothing
      And the caravan has 1 coin
      And the caravan has 0 stones

  Rule: Every enemy within the noise radius hears
    The noise radius is counted by sound from the stone, not from the thrower.

    @distraction.hearing
    Scenario Outline: With radius <radius>, a sentry on <near> hears and one on <far> does not
      Given the board:
        """
        +  a     b    c    d    e    f    g
        1  SH -- . -- . -- . -- . -- . -- E
        """
      And near is a sentry on <near> facing <far>
      And far is a sentry on <far> facing <beyond>
      And the caravan starts with 1 stone
      And the throw range is 1
      And the noise radius is <radius>
      When the leader throws a stone at b1
      Then near is distracted by b1 with timer 2
      And far is in routine

      Examples:
        | radius | near | far | beyond |
        | 0      | b1   | c1  | d1     |
        | 1      | c1   | d1  | e1     |
        | 2      | d1   | e1  | f1     |
        | 3      | e1   | f1  | g1     |

    @distraction.hearing
    Scenario: An enemy beside the thrower but far from the stone hears nothing
      Given the board:
        """
        +  a    b     c     d    e    f
        1  . -- s< -- SH -- . -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at e1
      Then the sentry is in routine

    @distraction.hearing
    Scenario: Everyone in earshot hears, not only the nearest
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- s> -- E
                      |
        2             SH
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then sentry-1 is distracted by c1 with timer 2
      And sentry-2 is distracted by c1 with timer 2

    @distraction.hearing
    Scenario: An enemy on the stone's own node hears it
      Given the board:
        """
        +  a     b     c
        1  SH -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the sentry is distracted by b1 with timer 2
      And the sentry stands on b1 facing c1

    @distraction.hearing
    Scenario Outline: A returning <kind> hears
      Given the board:
        """
        +  a    b    c    d     e
        1  . -- . -- . -- SH -- E
        """
      And the guard is a <kind> on a1 facing b1
      And the caravan starts with 2 stones
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits
      Then the guard is returning
      When the leader throws a stone at c1
      Then the guard is distracted by c1 with timer 0
      And the guard stands on b1 facing c1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @distraction.hearing
    Scenario: A patrol that steps into earshot after the stone has landed hears nothing
      Given the board:
        """
        +  a      b    c    d    e     f
        1  p>> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the patrol is in routine
      When the caravan waits
      Then the patrol is in routine
      And the patrol stands on c1 facing b1

    @distraction.hearing
    Scenario: A patrol hears where it stands, though it was about to step out of earshot
      Given the board:
        """
        +  a    b     c    d    e     f
        1  . -- p< -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the patrol is distracted by d1 with timer 2

    @distraction.hearing
    Scenario: A patrol hears where it is now, not where its route begins
      Given the board:
        """
        +  a      b    c    d    e     f
        1  p>> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the caravan waits
      And the leader throws a stone at d1
      Then the patrol is distracted by d1 with timer 2

    @distraction.hearing @id:it-turns-to-the-sound-by-sound-distance-even-where-it-could-not-walk
    Scenario: An enemy turns to a sound by sound distance, even where it could not walk
      Given the board:
        """
        +  a     b    c    d
        1  sv <- S -- . -- E
           |          |
        2  . --- . -- .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the leader is captured by the sentry, with cause sight
      And the sentry stands on a1 facing b1

    @distraction.hearing @id:it-turns-to-a-sound-beyond-a-hiding-spot-though-it-could-walk-round
    Scenario: An enemy turns to a sound beyond a hiding spot, though it could walk round
      Given the board:
        """
        +  a     b    c    d
        1  sv -- H -- S -- .
           |               |
        2  . --- . -- . -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the leader throws a stone at d1
      Then the leader is captured by the sentry, with cause sight
      And the sentry stands on a1 facing b1

  Rule: A new sound replaces the old
    An enemy follows only the last stone that it heard.

    @distraction.replace
    Scenario Outline: A second stone turns a <kind> round and fills its timer
      Given the board:
        """
        +  a    b    c     d    e
        1  . -- . -- . --- . -- .
                     |
        2            SH -- E
        """
      And the guard is a <kind> on c1 facing d1
      And the caravan starts with 2 stones
      And the throw range is 3
      And the noise radius is 3
      When the leader throws a stone at e1
      Then the guard stands on d1 facing e1
      When the leader throws a stone at a1
      Then the guard is distracted by a1 with timer 2
      And the guard stands on c1 facing b1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @distraction.replace @id:a-second-stone-on-the-same-node-fills-the-timer-too
    Scenario: A second stone on the same node fills an enemy's timer again
      Given the board:
        """
        +  a     b    c     d
        1  s> -- . -- SH -- E
        """
      And the caravan starts with 2 stones
      When the leader throws a stone at b1
      And the caravan waits
      Then the sentry is distracted by b1 with timer 1
      When the leader throws a stone at b1
      Then the sentry is distracted by b1 with timer 2

    @distraction.replace @id:a-second-stone-at-timer-0-keeps-it-distracted
    Scenario: A second stone at timer 0 keeps an enemy distracted
      Given the board:
        """
        +  a     b    c     d
        1  s> -- . -- SH -- E
        """
      And the caravan starts with 2 stones
      And a distraction lasts 1 turn
      When the leader throws a stone at b1
      And the leader throws a stone at b1
      Then the sentry is distracted by b1 with timer 0

    @distraction.replace
    Scenario: A farther stone replaces a nearer one
      Given the board:
        """
        +  a    b     c    d    e     f
        1  . -- s> -- . -- . -- SH -- E
        """
      And the caravan starts with 2 stones
      And the throw range is 4
      When the leader throws a stone at a1
      And the leader throws a stone at d1
      Then the sentry is distracted by d1 with timer 2
      And the sentry stands on c1 facing d1

    @distraction.replace
    Scenario: Two enemies follow two sounds, each with its own timer
      Given the board:
        """
        +  a     b    c     d    e
        1  s> -- . -- SH -- . -- s<
                      |
        2             E
        """
      And the caravan starts with 2 stones
      When the leader throws a stone at b1
      And the leader throws a stone at d1
      Then sentry-1 is distracted by b1 with timer 1
      And sentry-2 is distracted by d1 with timer 2

    @distraction.replace @id:after-two-sounds-it-returns-to-its-post-not-to-where-the-second-found-it
    Scenario: After two sounds an enemy returns to its post, not to where the second found it
      Given the board:
        """
        +  a     b    c    d    e     f
        1  s> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 2 stones
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the leader throws a stone at d1
      Then the sentry stands on c1 facing d1
      When the caravan waits 2 turns
      Then the sentry is returning
      And the sentry stands on b1 facing a1

  Rule: The distraction runs out
    A distraction's timer drops in the throw's own turn, and the enemy heads home in the turn after
    it reaches 0.

    @distraction.timer
    Scenario Outline: A distraction of <turns> leaves <left> after the throw
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- s< -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts <turns> turns
      And a chase lasts 2 turns
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer <left>

      Examples:
        | turns | left |
        | 1     | 0    |
        | 5     | 4    |
        | 300   | 299  |

    @distraction.timer
    Scenario: A distraction of no turns is over in the turn of the throw
      Given the board:
        """
        +  a    b     c    d    e     f
        1  . -- s< -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 0 turns
      When the leader throws a stone at d1
      Then the sentry is in routine
      And the sentry stands on b1 facing a1

    @distraction.timer
    Scenario: A distraction of no turns still costs a patrol its step
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- p< -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 0 turns
      When the leader throws a stone at c1
      Then the patrol is in routine
      And the patrol stands on b1 facing a1

    @distraction.timer
    Scenario: A distraction of no turns holds a rotating sentry on its heading
      Given the board:
        """
        +  a    b      c    d     e
        1  . -- r<v -- . -- SH -- E
                |
        2       .
        """
      And the caravan starts with 1 stone
      And a distraction lasts 0 turns
      When the leader throws a stone at c1
      Then the rotating sentry is in routine
      And the rotating sentry stands on b1 facing a1
      And the rotating sentry is at phase 0

    @distraction.timer @id:at-timer-0-it-takes-no-last-step-towards-the-sound
    Scenario: At timer 0 an enemy takes no last step towards the sound
      Given the board:
        """
        +  a     b    c    d    e     f
        1  s> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      Then the sentry stands on b1 facing c1
      When the caravan waits
      Then the sentry is returning
      And the sentry stands on b1 facing a1

    @distraction.timer @id:the-timer-drops-while-the-enemy-is-held-up
    Scenario: A distraction's timer drops while the enemy is held up
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- H -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
      When the caravan waits
      Then the sentry is distracted by c1 with timer 1

    @distraction.timer
    Scenario: The timer drops for an enemy on the sound's node
      Given the board:
        """
        +  a     b     c
        1  SH -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      And the caravan waits
      Then the sentry is distracted by b1 with timer 1

    @distraction.timer
    Scenario: A distracted chaser runs on the distraction's timer, not on that of a chase
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- c< -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 2 turns
      And a chase lasts 5 turns
      When the leader throws a stone at c1
      Then the chaser is distracted by c1 with timer 1

  Rule: An enemy follows the sound as far as it can
    A distracted enemy takes the way that the sound came, and stops beside the sound or at a step
    that it may not take.

    @distraction.step @id:beside-the-sound-it-only-turns
    Scenario: An enemy beside the sound only turns
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- s< -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on b1 facing c1

    @distraction.step @id:on-the-sounds-own-node-it-neither-steps-nor-turns
    Scenario: An enemy on the sound's own node neither steps nor turns
      Given the board:
        """
        +  a     b     c    d
        1  SH -- s> -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the sentry stands on b1 facing c1
      When the caravan waits
      Then the sentry stands on b1 facing c1

    @distraction.step @id:after-its-step-it-faces-the-sound-though-the-road-goes-straight-on
    Scenario: After its step an enemy faces the sound, though the road goes straight on
      Given the board:
        """
        +  a     b    c     d
        1  s> -- . -- .
                 |
        2        . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b2
      Then the sentry stands on b1 facing b2

    @distraction.step @id:it-walks-across-its-own-post-without-stopping
    Scenario: A distracted enemy walks across its own post without stopping
      Given the board:
        """
        +  a    b    c     d    e
        1  . -- . -- s> -- . -- .
                     |
        2            SH -- E
        """
      And the caravan starts with 2 stones
      And the throw range is 3
      And the noise radius is 3
      When the leader throws a stone at e1
      And the leader throws a stone at a1
      Then the sentry stands on c1 facing b1
      And the sentry is distracted by a1 with timer 2
      When the caravan waits
      Then the sentry stands on b1 facing a1

    @distraction.step @id:after-its-step-it-looks-round-the-corner
    Scenario: After its step a distracted enemy looks round the corner
      Given the board:
        """
        +  a     b    c     d
        1  s> -- .
                 |
        2        . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b2
      Then the sentry stands on b1 facing b2

    @distraction.step @id:it-does-not-go-round-a-one-way-edge
    Scenario: A distracted enemy does not go round a one-way edge
      Given the board:
        """
        +  a     b    c    d     e
        1  sv <- . -- . -- SH -- E
           |          |
        2  . --- . -- .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on a1 facing b1

    @distraction.step @board.one_way @id:a-distracted-<kind>-is-held-up-at-a-one-way-edge-too
    Scenario Outline: A distracted <kind> is held up at a one-way edge
      Given the board:
        """
        +  a    b    c    d    e     f
        1  . -- . <- . -- . -- SH -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the guard stands on b1 facing c1

      Examples:
        | kind   |
        | patrol |
        | chaser |

    @distraction.step
    Scenario: A distracted chaser follows the sound, and does not walk round as on alert
      Given the board:
        """
        +  a     b    c    d     e
        1  cv -- H -- . -- SH -- E
           |          |
        2  . --- . -- .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the chaser stands on a1 facing b1

    @distraction.step @id:held-up-on-the-first-of-two-equal-ways-it-does-not-try-the-second
    Scenario: Held up on the first of two equal ways, a distracted enemy does not try the second
      Given the board:
        """
        +  a     b    c     d
        1  sv -- H
           |     |
        2  . --- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b2
      Then the sentry stands on a1 facing b1

    @distraction.step @id:it-walks-up-to-the-obstacle-and-faces-it
    Scenario: A distracted enemy walks up to an obstacle, and faces it
      Given the board:
        """
        +  a     b    c    d    e
        1  s> -- . <- . -- . -- SH
                 |         |    |
        2        . -- . -- .    E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the leader throws a stone at d1
      Then the sentry stands on b1 facing c1
      When the caravan waits
      Then the sentry stands on b1 facing c1

    @distraction.step @id:it-follows-a-sound-down-a-one-way-edge
    Scenario: An enemy follows a sound down a one-way edge
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -> . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on b1 facing c1

    @distraction.step @id:it-follows-a-sound-that-lies-on-a-hiding-spot
    Scenario: An enemy follows a sound that lies on a hiding spot
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- H -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on b1 facing c1

    @distraction.step @id:it-walks-on-when-a-door-opens-a-shorter-way-to-the-sound
    Scenario: A distracted enemy takes a shorter way to the sound when a door opens one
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
      When the leader throws a stone at a2
      Then the sentry stands on b1 facing c1
      When the leader moves to b3
      Then the sentry stands on a1 facing a2

    @distraction.step @board.door_sound @id:one-that-cannot-step-still-turns-when-a-door-opens-a-shorter-way
    Scenario: A distracted enemy that cannot step still turns, when a door opens a shorter way
      Given the board:
        """
        +  a           b    c    d         e
        1  sv0 -[red]- . -- S -- k[red] -- E
           |           |
        2  H --------- .
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the leader throws a stone at b1
      Then the sentry stands on a1 facing a2
      When the leader moves to d1
      Then the sentry stands on a1 facing b1

  Rule: A distracted enemy still sees
    An enemy turns to a sound before the sight check, so a throw can save a figure or give it away.

    @distraction.sees @alert.trigger
    Scenario: A throw turns a chaser away before it can go on alert
      Given the board:
        """
        +  a    b     c    d
        1  . -- c> -- S -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at a1
      Then the chaser is distracted by a1 with timer 2
      And the chaser stands on b1 facing a1

    @distraction.sees
    Scenario Outline: A throw turns a <kind> towards the thrower
      Given the board:
        """
        +  a    b    c    d    e
        1  . -- . -- . -- S -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the leader is captured by the guard, with cause sight
      And the guard is distracted by c1 with timer 3
      And the guard stands on b1 facing c1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |

    @distraction.sees @id:its-chain-runs-on-past-the-sound
    Scenario: A distracted enemy's chain runs on past the sound
      Given the board:
        """
        +  a    b      c    d     e    f
        1  . -- s<3 -- . -- SH -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry watches c1, d1 and e1
      When the leader moves to e1
      Then the leader is captured by the sentry, with cause sight

    @distraction.sees @id:even-a-distraction-of-no-turns-turns-it-for-the-sight-check
    Scenario: Even a distraction of no turns turns an enemy for the sight check
      Given the board:
        """
        +  a    b     c    d
        1  . -- s> -- S -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 0 turns
      When the leader throws a stone at a1
      Then the game goes on
      And the sentry stands on b1 facing c1

  Rule: A distracted enemy has no front
    A stone lifts the rule about the front, for as long as the distraction lasts.

    @takedown.distracted @distraction.hearing
    Scenario Outline: A distracted <kind> is taken down from the front
      Given the board:
        """
        +  a    b    c     d    e
        1  . -- . -- SH -- . -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the guard stands on b1 facing c1
      When the leader moves to b1
      Then the tray holds the guard
      And the game goes on

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @takedown.distracted @distraction.hearing @id:it-is-taken-down-from-where-its-front-used-to-be
    Scenario: A distracted enemy is taken down from where its front used to be
      Given the board:
        """
        +  a    b     c     d
        1  . -- s> -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at a1
      And the leader moves to b1
      Then the tray holds the sentry

    @takedown.distracted @takedown.side @distraction.hearing @id:it-is-taken-down-from-the-side
    Scenario: A distracted enemy is taken down from the side
      Given the board:
        """
        +  a    b     c
        1  . -- s> -- E
                |
        2       S
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at a1
      And the leader moves to b1
      Then the tray holds the sentry

    @takedown.distracted @distraction.timer @id:the-third-command-after-the-throw-still-meets-a-distracted-enemy
    Scenario: The third command after a throw still meets a distracted enemy
      Given the board:
        """
        +  a     b     c    d
        1  s> -- SH -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      And the caravan waits 2 turns
      Then the sentry is distracted by c1 with timer 0
      When the leader moves to a1
      Then the tray holds the sentry

    @takedown.distracted @distraction.timer @takedown.cause @id:the-fourth-meets-a-sober-one
    Scenario: The fourth command after a throw meets an enemy that has its front again
      Given the board:
        """
        +  a     b     c    d
        1  s> -- SH -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      And the caravan waits 3 turns
      And the leader moves to a1
      Then the leader is captured by the sentry, with cause front

  Rule: A stone takes nobody down
    A stone lifts the rule about the front, and no other.

    @takedown.stone @distraction.hearing
    Scenario: A stone that lands on an enemy leaves it standing
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the tray is empty
      And the sentry stands on b1 facing c1

    @takedown.stone @takedown.distracted @distraction.hearing @id:the-move-after-the-stone-does-the-takedown
    Scenario: A stone lands on an enemy, and the next move takes it down
      Given the board:
        """
        +  a     b     c
        1  S# -- s< -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the tray is empty
      When the leader moves to b1
      Then the tray holds the sentry
