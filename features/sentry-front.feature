Feature: Sentry front
  The leader takes an enemy down by walking onto it, and the side that it comes from decides. An
  enemy's front is the neighbour that it faces. On the boards `S` is the leader's start, `E` the
  exit, `s>` a sentry that faces right, and `s<0` one that faces left and sees nothing.

  # Given by the game's manual

  Rule: Any side but the front is a takedown
    There is no takedown command: an ordinary move does it, and leaves the leader on the node.

    @takedown.side
    Scenario: A sentry is taken down from behind
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the leader is on b1
      And the game goes on

    @takedown.side @turn.order
    Scenario Outline: A <kind> is taken down from the side
      Given the board:
        """
        +  a    b
        1  S -- .
                |
        2       E
        """
      And the guard is a <kind> on b1 facing b2
      When the leader moves to b1
      Then the tray holds the guard
      And the game goes on
      And it is turn 1

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @takedown.side
    Scenario: Stepping up behind a sentry is not yet a takedown
      Given the board:
        """
        +  a    b    c     d
        1  S -- . -- s> -- E
        """
      When the leader moves to b1
      Then the tray is empty
      When the leader moves to c1
      Then the tray holds the sentry

  Rule: The front is capture
    The front is the neighbour that the enemy faces, whether or not it can see anyone there.

    @takedown.front @takedown.cause
    Scenario: A leader that comes at a sentry from the front is captured
      Given the board:
        """
        +  a    b     c
        1  S -- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front
      And the tray is empty

    @takedown.front @sight.range @takedown.cause
    Scenario: A blind sentry still has a front
      Given the board:
        """
        +  a    b    c      d
        1  S -- . -- s<0 -- E
        """
      When the leader moves to b1
      Then the game goes on
      When the leader moves to c1
      Then the leader is captured by the sentry, with cause front

  Rule: There are four kinds of enemy
    Every enemy always faces one neighbour, so every enemy has a front.

    @enemies.kinds
    Scenario: Each of the four kinds starts on its post, facing one neighbour
      Given the board:
        """
        +  a     b      c     d
        1  s> -- r>v -- pv -- cv
                 |      |     |
        2  S     E      .     .
        """
      Then the sentry stands on a1 facing b1
      And the rotating sentry stands on b1 facing c1
      And the patrol stands on c1 facing c2
      And the chaser stands on d1 facing d2
      And the rotating sentry will face b2 next
      And the sentry shows no next heading
      And the patrol shows no next heading
      And the chaser shows no next heading

  Rule: A sentry stands still
    Left alone, a sentry stays on its node.

    @enemies.sentry @enemies.sentry_facing @enemies.phase
    Scenario: A sentry keeps its place and its facing
      Given the board:
        """
        +  a    b    c     d
        1  S -- . -- s> -- E
        """
      When the leader moves to b1
      And the caravan waits 2 turns
      Then the sentry stands on c1 facing d1
      And the sentry is in routine
      And the sentry is at phase 0

    @enemies.sentry @distraction.step
    Scenario: A sentry does leave its node for a stone
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on b1 facing c1

  # Decided by this project

  Rule: A sentry does not turn
    In routine a sentry faces as the level says, whoever passes by.

    @enemies.sentry_facing
    Scenario: A sentry does not turn to a figure that passes beside it
      Given the board:
        """
        +  a    b     c
        1  S -- . --- E
                |
        2       s> -- .
        """
      When the leader moves to b1
      Then the sentry stands on b2 facing c2

  Rule: A failed entry leaves the figure on the enemy's node
    A figure that is captured on entry has paid the toll, but collects nothing and does not win.

    @takedown.failed @takedown.cause
    Scenario: A leader that is captured on entry leaves the coin there
      Given the board:
        """
        +  a    b      c
        1  S -- s<o -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front
      And the leader is on b1
      And the caravan has 0 coins

    @takedown.failed @takedown.cause
    Scenario: A capture on the exit is no win
      Given the board:
        """
        +  a    b
        1  S -- Es<
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front
      And there are no stars
