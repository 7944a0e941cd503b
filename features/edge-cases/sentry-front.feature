Feature: Sentry front
  Edge cases, for those who port or change the rules. The key examples are in
  ../sentry-front.feature.

  Rule: Any side but the front is a takedown
    There is no takedown command: an ordinary move does it, and leaves the leader on the node.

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

    @takedown.front @takedown.cause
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

    @takedown.front @takedown.cause
    Scenario: A blocker before a sentry is still its front
      Given the board:
        """
        +  a    b    c     d
        1  S -- # -- s< -- E
        """
      When the leader moves along b1 and c1
      Then the leader is captured by the sentry, with cause front

    @takedown.front @takedown.cause @enemies.head_home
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
    A figure that is captured on entry has paid the toll, but collects nothing and does not win.

    @takedown.failed @takedown.cause @id:the-toll-is-paid-and-the-items-stay
    Scenario: After a capture on entry the toll is paid and the items stay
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

    @takedown.failed @turn.ending @takedown.cause @id:every-enemy-stays-as-it-was
    Scenario: After a capture on entry every enemy stays as it was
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
