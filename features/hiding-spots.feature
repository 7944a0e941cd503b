Feature: Hiding spots
  A figure on a hiding spot cannot be seen or touched.

  Rule: A hidden figure is not seen
    This holds for each figure on its own, and only while it stands there.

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
    Scenario: A figure stays hidden for as long as it likes
      Given the board:
        """
        +  a     b     c
        1  SH -- s< -- E
        """
      When the caravan waits 3 turns
      Then the game goes on

    @sight.hidden
    Scenario: A figure that steps out is seen
      Given the board:
        """
        +  a     b    c     d
        1  SH -- . -- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause sight

    @sight.hidden
    Scenario: A member hides as the leader does
      Given the board:
        """
        +  a    b    c    d      e
        1  @ -- & -- H -- s<1 -- E
        """
      When the member moves to c1
      Then the game goes on

    @sight.hidden
    Scenario: A hidden leader does not hide a member
      Given the board:
        """
        +  a    b     c     d
        1  & -- @H -- s< -- E
        """
      When the caravan waits
      Then the member is captured by the sentry, with cause sight

    @sight.hidden
    Scenario: A chaser on alert does not see a hidden figure either
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- S -- H -- E
        """
      When the caravan waits
      And the leader moves to d1
      Then the chaser watches c1 and d1
      And the chaser is on alert with timer 1

    @sight.hidden
    Scenario: A hidden member does not hide the leader
      Given the board:
        """
        +  a    b     c     d
        1  @ -- &H -- s< -- E
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @sight.hidden
    Scenario: Two figures hide on one spot
      Given the board:
        """
        +  a      b     c
        1  @&H -- s< -- E
        """
      When the caravan waits
      Then the game goes on

    @sight.hidden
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
    So nobody is touched, or taken down, on one.

    @board.hide
    Scenario: A chaser does not follow a figure into hiding
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                 |    |
        2        H -- H
        """
      When the caravan waits
      And the leader moves along c2 and b2
      Then the game goes on
      And the chaser stands on b1 facing c1

    @board.hide
    Scenario: A chaser does not cross an empty hiding spot
      Given the board:
        """
        +  a     b    c    d
        1  c> -- H -- S -- E
        """
      When the caravan waits 2 turns
      Then the chaser stands on a1 facing b1

    @board.hide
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

    @board.hide
    Scenario: A hiding spot that is also a blocker keeps enemies off too
      Given the board:
        """
        +  a     b     c    d     e
        1  s> -- H# -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry stands on a1 facing b1

  Rule: A hiding spot changes nothing about a takedown
    The side that the figure comes from decides, as anywhere.

    @takedown.from_hiding
    Scenario: From a hiding spot behind a sentry, it is a takedown
      Given the board:
        """
        +  a     b     c
        1  SH -- s> -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the game goes on

    @takedown.from_hiding
    Scenario: From a hiding spot that the sentry faces, it is capture
      Given the board:
        """
        +  a     b     c
        1  SH -- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front

    @takedown.from_hiding @takedown.member
    Scenario: A member from a hiding spot is captured all the same
      Given the board:
        """
        +  a      b     c
        1  @&H -- s> -- E
        """
      When the member moves to b1
      Then the member is captured by the sentry, with cause member
