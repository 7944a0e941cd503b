Feature: Hiding spots
  Edge cases, for those who port or change the rules. The key examples are in
  ../hiding-spots.feature.

  Rule: A hidden figure is not seen
    A hiding spot hides each figure on its own, and only while it stands there.

    @sight.hidden
    Scenario Outline: A <kind> does not see a figure that hides on its chain
      Given the board:
        """
        +  a    b    c
        1  S -- H -- E
                |
        2       .
                |
        3       .
        """
      And the guard is a <kind> on b3 facing b2
      When the leader moves to b1
      Then the game goes on
      And the guard is in routine

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @sight.hidden
    Scenario: A member hides as the leader does
      Given the board:
        """
        +  a    b    c    d      e
        1  @ -- & -- H -- s<1 -- E
        """
      When the member moves to c1
      Then the game goes on

    @sight.hidden @alert.timer @sight.chain @id:a-chaser-on-alert-does-not-see-a-hidden-figure-either
    Scenario: A chaser on alert does not see a hidden figure
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- S -- H -- E
        """
      When the caravan waits
      And the leader moves to d1
      Then the chaser watches c1 and d1
      And the chaser is on alert with timer 1

    @sight.hidden @sight.capture
    Scenario: A hidden member does not hide the leader
      Given the board:
        """
        +  a    b     c     d
        1  @ -- &H -- s< -- E
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @sight.hidden @caravan.sharing
    Scenario: Two figures hide on one spot
      Given the board:
        """
        +  a      b     c
        1  @&H -- s< -- E
        """
      When the caravan waits
      Then the game goes on

    @sight.hidden @distraction.hearing
    Scenario: Throwing does not give a hidden figure away
      Given the board:
        """
        +  a    b     c     d
        1  . -- SH -- s< -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at a1
      Then the game goes on
      And the sentry stands on c1 facing b1

    @sight.hidden
    Scenario: A hiding spot that is also a toll and an exit still hides
      Given the board:
        """
        +  a    b    c      d
        1  & -- @ -- H$E -- s<1
        """
      And the caravan starts with 1 coin
      When the leader moves to c1
      Then the game goes on

  Rule: Enemies keep off hiding spots
    No enemy steps onto a hiding spot, so nobody is touched or taken down on one.

    @board.hide @distraction.step
    Scenario Outline: A distracted <kind> stops before a hiding spot
      Given the board:
        """
        +  a    b    c    d    e     f
        1  . -- . -- H -- . -- SH -- E
        """
      And the guard is a <kind> on b1 facing a1
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the guard stands on b1 facing c1

      Examples:
        | kind   |
        | sentry |
        | patrol |

    @board.hide @distraction.step @id:a-hiding-spot-that-is-also-a-blocker-keeps-enemies-off-too
    Scenario: A hiding spot that is also a blocker keeps enemies off
      Given the board:
        """
        +  a     b     c    d     e
        1  s> -- H# -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on a1 facing b1

  Rule: A hiding spot changes nothing about a takedown
    From a hiding spot, as from any node, the side that the leader comes from decides a takedown.

    @takedown.from_hiding @takedown.member @takedown.cause @id:a-member-from-a-hiding-spot-is-captured-all-the-same
    Scenario: A member that steps from a hiding spot onto an enemy is captured
      Given the board:
        """
        +  a      b     c
        1  @&H -- s> -- E
        """
      When the member moves to b1
      Then the member is captured by the sentry, with cause member
