Feature: Sentry front
  The leader takes an enemy down by walking onto it. The side that it comes from decides.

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

    @takedown.side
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
    Scenario: Passing beside a sentry takes nobody down
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
                |
        2       s> - .
        """
      When the leader moves to b1
      Then the tray is empty
      And the game goes on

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

    @takedown.side @board.graph
    Scenario: A neighbour drawn in the same direction as the front is still a side
      Given the level:
        """
        map: |
          +  a    b    c
          1  S    E -- s<
        edges: [a1 - c1]
        """
      When the leader moves to c1
      Then the tray holds the sentry

  Rule: The front is capture
    The front is the neighbour that the enemy faces, whether or not it can see anyone there.

    @takedown.front
    Scenario Outline: Walking into the face of a <kind>
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the guard is a <kind> on b1 facing a1
      When the leader moves to b1
      Then the leader is captured by the guard, with cause front
      And the tray is empty

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @takedown.front @sight.range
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

    @takedown.front
    Scenario: A blocker before a sentry is still its front
      Given the board:
        """
        +  a    b    c     d
        1  S -- # -- s< -- E
        """
      When the leader moves along b1 and c1
      Then the leader is captured by the sentry, with cause front

    @takedown.front
    Scenario: A returning sentry has a front again, on the side that it walks to
      Given the board:
        """
        +  a    b    c    d      e
        1  E -- . -- . -- s>0 -- .
                     |
        2            S
        """
      And the caravan starts with 1 stone
      And the throw range is 3
      And the noise radius is 3
      And a distraction lasts 2 turns
      When the leader throws a stone at a1
      And the caravan waits
      And the leader moves to c1
      Then the sentry is returning
      And the sentry stands on b1 facing c1
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front

  Rule: A failed entry leaves the figure on the enemy's node
    The toll is paid on the way in, but the capture comes before the items and before the win.

    @takedown.failed
    Scenario: The toll is paid and the items stay
      Given the board:
        """
        +  a    b          c
        1  S -- $2o*Rs< -- E
        """
      And the caravan starts with 3 coins
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front
      And the leader is on b1
      And the caravan has 1 coin
      And the caravan has collected nothing

    @takedown.failed
    Scenario: A capture on the exit is no win
      Given the board:
        """
        +  a    b
        1  S -- Es<
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front
      And there are no stars

    @takedown.failed @turn.ending
    Scenario: Every enemy stays as it was
      Given the board:
        """
        +  a    b      c
        1  S -- r<v -- E
                |      |
        2       . ---- p<
        """
      When the leader moves to b1
      Then the leader is captured by the rotating sentry, with cause front
      And the rotating sentry stands on b1 facing a1
      And the patrol stands on c2 facing b2
      And it is turn 1

  Rule: A sentry stands still
    Left alone, it neither moves nor turns.

    @enemies.sentry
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

  Rule: There are four kinds of enemy
    Each always faces one neighbour, so each has a front.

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
