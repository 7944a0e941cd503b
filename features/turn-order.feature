Feature: Turn order and capture
  A turn has five steps: the command is found legal, the caravan acts, the enemies look, the enemies
  act, and an enemy on a figure's node captures it. On the boards `s>` is a sentry, `rv>` a rotating
  sentry and `p>` a patrol. A number after the arrows is the enemy's sight, so `p>0` is blind.

  # Decided by this project

  Rule: The five steps
    Each step of a turn works on what the one before it left.

    @turn.order
    Scenario: The figure moves before the sight check, so it can step out of a chain
      Given the board:
        """
        +  a     b    c    d    e
        1  s> -- . -- S -- . -- E
        """
      When the leader moves to d1
      Then the game goes on

    @turn.order
    Scenario: Sight comes before contact
      Given the board:
        """
        +  a     b    c
        1  p> -- S -- E
        """
      When the caravan waits
      Then the leader is captured by the patrol, with cause sight
      And the patrol stands on a1 facing b1

    @turn.order @turn.contact
    Scenario: Contact comes after the enemies have moved
      Given the board:
        """
        +  a      b    c    d
        1  p>0 -- . -- S -- E
        """
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause contact
      And it is turn 1

  Rule: Waiting
    A wait passes the turn, unless the level forbids it.

    @turn.wait
    Scenario: The enemies act while the caravan stands still
      Given the board:
        """
        +  a     b    c    d
        1  p> -- .    S -- E
        """
      When the caravan waits
      Then it is turn 1
      And the leader is on c1
      And the patrol stands on b1 facing a1

    @turn.wait
    Scenario: A level may forbid waiting
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And waiting is forbidden
      When the caravan waits
      Then the command is refused as wait_forbidden

  Rule: Sight is checked once, before the enemies act
    A player is judged by the chains on show, and always gets a turn to leave one that arrives.

    @turn.sight_check
    Scenario: A chain that turns onto a figure does no harm yet
      Given the board:
        """
        +  a      b    c
        1  rv> -- S -- E
           |      |
        2  .      .
        """
      When the caravan waits
      Then the game goes on
      And the rotating sentry watches b1 and c1
      When the leader moves to b2
      Then the game goes on

    @turn.sight_check @id:a-figure-that-stays-in-it-is-seen-at-the-next-check
    Scenario: A figure that stays on a chain is seen at the next check
      Given the board:
        """
        +  a      b    c
        1  rv> -- S -- E
           |      |
        2  .      .
        """
      When the caravan waits
      Then the game goes on
      When the caravan waits
      Then the leader is captured by the rotating sentry, with cause sight

  Rule: Enemies act independently
    Each enemy acts once, by the mode that it has when the enemy phase begins.

    @turn.enemy_phase
    Scenario: Two patrols pass each other
      Given the board:
        """
        +  a     b    c    d
        1  p> -- p<   S -- E
        """
      When the caravan waits
      Then patrol-1 stands on b1 facing a1
      And patrol-2 stands on a1 facing b1

    @turn.enemy_phase
    Scenario: A patrol walks onto a sentry's node
      Given the board:
        """
        +  a     b     c    d    e
        1  p> -- s> -- .    S -- E
        """
      When the caravan waits
      Then the patrol stands on b1 facing a1
      And the sentry stands on b1 facing c1

  Rule: Contact captures
    An enemy that steps onto a figure captures it, whichever way it faces.

    @turn.contact
    Scenario: A blind patrol walks onto the leader
      Given the board:
        """
        +  a       b    c
        1  p>>0 -- S -- E
        """
      When the caravan waits
      Then the leader is captured by the patrol, with cause contact
      And the tray is empty
      And the patrol stands on b1 facing c1

    @turn.contact
    Scenario: An enemy on the next node does not touch
      Given the board:
        """
        +  a      b    c    d
        1  p>0 -- . -- S -- E
        """
      When the caravan waits
      Then the game goes on

  Rule: Nothing happens after a capture or a win
    The turn of a capture or a win counts, but the rest of it does not happen.

    @turn.ending
    Scenario: An exit in a sentry's sight still wins
      Given the board:
        """
        +  a    b    c
        1  S -- E -- s<1
        """
      When the leader moves to b1
      Then the level is won
      And it is turn 1

    @turn.ending
    Scenario: No enemy acts after a capture by sight
      Given the board:
        """
        +  a     b    c
        1  s> -- S -- E
        2  p> -- .
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight
      And the patrol stands on a2 facing b2
      And it is turn 1

  Rule: A capture names everyone involved
    A capture lists each figure caught and each captor once, in the level's order.

    @turn.capture_report
    Scenario: Two sentries see one figure
      Given the board:
        """
        +  a     b    c
        1  s> -- S -- s<
                 |
        2        E
        """
      When the caravan waits
      Then the leader is captured by sentry-1 and sentry-2, with cause sight

    @turn.capture_report @id:a-figure-out-of-sight-and-an-enemy-that-sees-nobody-are-left-out
    Scenario: A capture leaves out a figure out of sight and an enemy that sees nobody
      Given the board:
        """
        +  a      b    c    d     e
        1  s>1 -- & -- @ -- s> -- E
        """
      When the caravan waits
      Then the member is captured by sentry-1, with cause sight
