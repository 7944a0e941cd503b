Feature: Stacked enemies
  Edge cases, for those who port or change the rules. The key examples are in
  ../stacked-enemies.feature.

  Rule: Entering a stack is capture
    Enemies that share a node cannot be taken down one by one, from any side.

    @takedown.stacked @takedown.cause @id:three-enemies-of-different-kinds-are-a-stack-too
    Scenario: Three enemies of different kinds are a stack
      Given the board:
        """
        +  a    b         c
        1  S -- s>p>c> -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, the patrol and the chaser, with cause stacked

    @takedown.stacked @takedown.cause
    Scenario: A rotating sentry and a patrol are a stack
      Given the board:
        """
        +  a    b       c
        1  S -- r>p> -- E
        """
      When the leader moves to b1
      Then the leader is captured by the rotating sentry and the patrol, with cause stacked

    @takedown.stacked @enemies.patrol_cycle @id:when-the-patrol-has-walked-on-the-sentry-is-alone
    Scenario: Once a patrol has left a sentry's node, the sentry can be taken down
      Given the board:
        """
        +  a    b         c
        1  S -- s>pvv0 -- E
                |
        2       .
                |
        3       .
        """
      When the caravan waits
      And the leader moves to b1
      Then the tray holds the sentry
      And the game goes on

    @takedown.stacked @takedown.cause @id:a-patrol-that-is-about-to-leave-still-counts
    Scenario: A patrol that is about to leave a stack still counts
      Given the board:
        """
        +  a    b         c
        1  S -- s>pvv0 -- E
                |
        2       .
                |
        3       .
        """
      When the leader moves to b1
      Then the leader is captured by the sentry and the patrol, with cause stacked

    @takedown.stacked @takedown.cause @distraction.hearing @id:one-distracted-enemy-and-one-sober-one-are-a-stack
    Scenario: One distracted enemy and one in routine are a stack
      Given the board:
        """
        +  a     b     c    d
        1  p> -- s> -- . -- .
                 |
        2        SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 1
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
      And the patrol is in routine
      When the leader moves to b1
      Then the leader is captured by the patrol and the sentry, with cause stacked

    @takedown.stacked @takedown.cause @enemies.head_home
    Scenario: Two returning enemies are a stack
      Given the board:
        """
        +  a       b    c     d    e
        1  s>s> -- . -- SH -- . -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      And the caravan waits
      Then sentry-1 is returning
      When the leader moves to b1
      Then the leader is captured by sentry-1 and sentry-2, with cause stacked

    @takedown.stacked @takedown.tray @enemies.patrol_cycle
    Scenario: A downed enemy does not make a stack
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       .
                |
        3       p^^0
        """
      When the leader moves along b1 and a1
      Then the patrol stands on b1 facing b2
      When the leader moves to b1
      Then the tray holds the sentry and the patrol
      And the game goes on

  Rule: One cause is reported
    The cause of a capture on entry is the first that applies of member, stacked, alert and front.

    @takedown.precedence
    Scenario: A member on a chaser on alert is reported as a member
      Given the board:
        """
        +  a    b    c     d
        1  @ -- H -- c< -- E
                     |
        2            &H
        """
      When the caravan waits
      Then the chaser is on alert with timer 2
      When the member moves to c1
      Then the member is captured by the chaser, with cause member

    @takedown.precedence
    Scenario: A member at the front is reported as a member
      Given the board:
        """
        +  a     b     c
        1  @& -- s< -- E
        """
      When the member moves to b1
      Then the member is captured by the sentry, with cause member

    @takedown.precedence
    Scenario: A stack that holds a chaser on alert is reported as a stack
      Given the board:
        """
        +  a    b    c       d
        1  S -- H -- c<s> -- E
        """
      When the caravan waits
      Then the chaser is on alert with timer 2
      When the leader moves along b1 and c1
      Then the leader is captured by the chaser and the sentry, with cause stacked
