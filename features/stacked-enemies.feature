Feature: Stacked enemies
  Two enemies on one node cover each other.

  Rule: Entering a stack is capture
    They cannot be taken down one by one, from any side.

    @takedown.stacked
    Scenario: Two sentries are not taken down from behind
      Given the board:
        """
        +  a    b       c
        1  S -- s>s> -- E
        """
      When the leader moves to b1
      Then the leader is captured by sentry-1 and sentry-2, with cause stacked
      And the tray is empty

    @takedown.stacked
    Scenario: Three enemies of different kinds are a stack too
      Given the board:
        """
        +  a    b         c
        1  S -- s>p>c> -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, the patrol and the chaser, with cause stacked

    @takedown.stacked
    Scenario: A rotating sentry and a patrol are a stack
      Given the board:
        """
        +  a    b       c
        1  S -- r>p> -- E
        """
      When the leader moves to b1
      Then the leader is captured by the rotating sentry and the patrol, with cause stacked

    @takedown.stacked
    Scenario: A patrol that steps onto a sentry's node makes a stack
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       p^
        """
      When the caravan waits
      And the leader moves to b1
      Then the leader is captured by the sentry and the patrol, with cause stacked

    @takedown.stacked
    Scenario: When the patrol has walked on, the sentry is alone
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

    @takedown.stacked
    Scenario: A patrol that is about to leave still counts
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

    @takedown.stacked @takedown.stone
    Scenario: Two distracted enemies are still a stack
      Given the board:
        """
        +  a    b       c
        1  S -- s>s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then sentry-1 is distracted by c1 with timer 2
      And sentry-2 is distracted by c1 with timer 2
      When the leader moves to b1
      Then the leader is captured by sentry-1 and sentry-2, with cause stacked

    @takedown.stacked
    Scenario: One distracted enemy and one sober one are a stack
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

    @takedown.stacked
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

    @takedown.stacked @takedown.tray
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
    Of member, stacked, alert and front, it is the first that applies.

    @takedown.precedence @turn.capture_report
    Scenario: A member on a stack is reported as a member
      Given the board:
        """
        +  a     b       c
        1  @& -- s>s> -- E
        """
      When the member moves to b1
      Then the member is captured by sentry-1 and sentry-2, with cause member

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

    @takedown.precedence
    Scenario: A stack entered from the front is reported as a stack
      Given the board:
        """
        +  a    b       c
        1  S -- s<s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by sentry-1 and sentry-2, with cause stacked

    @takedown.precedence
    Scenario: A chaser on alert entered from the front is reported as on alert
      Given the board:
        """
        +  a    b    c     d
        1  S -- H -- c< -- E
        """
      When the caravan waits
      And the leader moves along b1 and c1
      Then the leader is captured by the chaser, with cause alert
