Feature: Distraction
  A thrown bell stone rings where it lands. Enemies that hear it are drawn to the sound, and can be
  taken down from any side. Unless a level says otherwise a stone flies two edges, is heard two
  edges away, and distracts for three turns. On the boards `s>` is a sentry that faces right, and
  `SH` a start on a hiding spot, from which the leader throws unseen. `@` is the leader and `&` a
  member.

  # Given by the game's manual

  Rule: A stone pulls enemies towards its sound
    An enemy that hears a stone turns to the sound and is drawn towards it.

    @distraction.pull @distraction.step
    Scenario: A sentry leaves its post for the sound of a stone
      Given the board:
        """
        +  a    b     c    d    e     f
        1  . -- s< -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the sentry stands on c1 facing d1

    @distraction.pull @distraction.hearing
    Scenario: A sentry that is too far from the stone keeps its post
      Given the board:
        """
        +  a    b     c    d    e     f
        1  . -- s< -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at f1
      Then the sentry stands on b1 facing a1

  Rule: A distracted enemy has no front
    A stone lifts the rule about the front, for as long as the distraction lasts.

    @takedown.distracted @distraction.hearing
    Scenario: A sentry that faces the sound of a stone is taken down from the front
      Given the board:
        """
        +  a     b     c    d
        1  s> -- SH -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on a1 facing b1
      When the leader moves to a1
      Then the tray holds the sentry

    @takedown.distracted @takedown.cause @distraction.hearing
    Scenario: An enemy that did not hear the stone keeps its front
      Given the board:
        """
        +  a     b     c    d    e     f
        1  s> -- SH -- . -- . -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then sentry-2 is distracted by d1 with timer 2
      When the leader moves to a1
      Then the leader is captured by sentry-1, with cause front

  Rule: A stone takes nobody down
    A stone lifts the rule about the front, and no other.

    @takedown.stone @distraction.hearing
    Scenario: A stone that lands on a sentry leaves the takedown to the leader
      Given the board:
        """
        +  a     b     c
        1  SH -- s< -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the tray is empty
      When the leader moves to b1
      Then the tray holds the sentry

    @takedown.stone @takedown.member @takedown.cause
    Scenario: A stone does not let a member take a sentry down
      Given the board:
        """
        +  a      b     c
        1  @&H -- s< -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      And the member moves to b1
      Then the member is captured by the sentry, with cause member

  # Decided by this project

  Rule: Any figure throws, at any node within range
    A throw's range is counted by sound from the figure that throws.

    @distraction.throw
    Scenario: A stone flies two edges, and not three
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the command is refused as out_of_range
      When the leader throws a stone at c1
      Then the caravan has 0 stones

  Rule: Every enemy within the noise radius hears
    The noise radius is counted by sound from the stone, not from the thrower.

    @distraction.hearing
    Scenario: A stone is heard two edges away, and not three
      Given the board:
        """
        +  a     b    c    d     e     f
        1  SH -- . -- . -- s> -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then sentry-1 is distracted by b1 with timer 2
      And sentry-2 is in routine

  Rule: An enemy follows the sound as far as it can
    A distracted enemy takes the way that the sound came, and stops beside the sound or at a step
    that it may not take.

    @distraction.step @id:it-walks-one-edge-a-turn-and-stops-beside-the-sound
    Scenario: A distracted enemy walks one edge a turn, and stops beside the sound
      Given the board:
        """
        +  a     b    c    d    e     f
        1  s> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the leader throws a stone at d1
      Then the sentry stands on b1 facing c1
      When the caravan waits
      Then the sentry stands on c1 facing d1
      When the caravan waits
      Then the sentry stands on c1 facing d1

    @distraction.step @id:it-does-not-go-round-a-hiding-spot
    Scenario: A distracted enemy does not go round a hiding spot
      Given the board:
        """
        +  a     b    c    d     e
        1  sv -- H -- . -- SH -- E
           |          |
        2  . --- . -- .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on a1 facing b1
      When the caravan waits
      Then the sentry stands on a1 facing b1

  Rule: The distraction runs out
    A distraction's timer drops in the throw's own turn, and the enemy heads home in the turn after
    it reaches 0.

    @distraction.timer @id:the-timer-reads-2-1-and-0-before-the-enemy-sobers
    Scenario: A distraction's timer reads 2, 1 and 0, and then the enemy is in routine
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- s< -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
      When the caravan waits
      Then the sentry is distracted by c1 with timer 1
      When the caravan waits
      Then the sentry is distracted by c1 with timer 0
      When the caravan waits
      Then the sentry is in routine

  Rule: A new sound replaces the old
    An enemy follows only the last stone that it heard.

    @distraction.replace
    Scenario: An enemy that hears a second stone forgets the first
      Given the board:
        """
        +  a    b     c
        1  . -- s> -- .
                |
        2       SH -- E
        """
      And the caravan starts with 2 stones
      When the leader throws a stone at c1
      And the leader throws a stone at a1
      Then the sentry is distracted by a1 with timer 2
      And the sentry stands on b1 facing a1

    @distraction.replace @id:a-second-stone-that-it-does-not-hear-changes-nothing-for-it
    Scenario: A second stone changes nothing for an enemy that does not hear it
      Given the board:
        """
        +  a     b    c     d    e
        1  s> -- . -- SH -- . -- E
        """
      And the caravan starts with 2 stones
      When the leader throws a stone at b1
      And the leader throws a stone at e1
      Then the sentry is distracted by b1 with timer 1

  Rule: A distracted enemy still sees
    An enemy turns to a sound before the sight check, so a throw can save a figure or give it away.

    @distraction.sees
    Scenario: A throw turns a sentry away just in time
      Given the board:
        """
        +  a    b     c    d
        1  . -- s> -- S -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at a1
      Then the game goes on
      And the sentry stands on b1 facing a1

    @distraction.sees
    Scenario: A stone that lands between a sentry and the thrower gives the thrower away
      Given the board:
        """
        +  a    b     c    d    e
        1  . -- s< -- . -- S -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the leader is captured by the sentry, with cause sight
