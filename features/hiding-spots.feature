Feature: Hiding spots
  A figure on a hiding spot cannot be seen, and no enemy steps onto one. On the boards `H` is a
  hiding spot and `SH` a start that is one. `s<` is a sentry that faces left, `c>` a chaser that
  faces right, `@` the leader and `&` a member.

  # Given by the game's manual

  Rule: A hidden figure is not seen
    A hiding spot hides each figure on its own, and only while it stands there.

    @sight.hidden
    Scenario: A figure stays hidden for as long as it likes
      Given the board:
        """
        +  a     b     c
        1  SH -- s< -- E
        """
      When the caravan waits 3 turns
      Then the game goes on

    @sight.hidden @sight.capture @id:a-figure-that-steps-out-is-seen
    Scenario: A figure that steps out of hiding is seen
      Given the board:
        """
        +  a     b    c     d
        1  SH -- . -- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause sight

    @sight.hidden @sight.capture
    Scenario: A hidden leader does not hide a member
      Given the board:
        """
        +  a    b     c     d
        1  & -- @H -- s< -- E
        """
      When the caravan waits
      Then the member is captured by the sentry, with cause sight

  Rule: Enemies keep off hiding spots
    No enemy steps onto a hiding spot, so nobody is touched or taken down on one.

    @board.hide @alert.no_way
    Scenario: A chaser does not cross an empty hiding spot
      Given the board:
        """
        +  a     b    c    d
        1  c> -- H -- S -- E
        """
      When the caravan waits 2 turns
      Then the chaser stands on a1 facing b1

    @board.hide @alert.chase
    Scenario: A chaser crosses a node that is no hiding spot
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
        """
      When the caravan waits
      Then the chaser stands on b1 facing c1

    @board.hide @alert.no_way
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

  Rule: A hiding spot changes nothing about a takedown
    From a hiding spot, as from any node, the side that the leader comes from decides a takedown.

    @takedown.from_hiding @id:from-a-hiding-spot-behind-a-sentry-it-is-a-takedown
    Scenario: A sentry is taken down from a hiding spot behind it
      Given the board:
        """
        +  a     b     c
        1  SH -- s> -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the game goes on

    @takedown.from_hiding @takedown.cause @id:from-a-hiding-spot-that-the-sentry-faces-it-is-capture
    Scenario: Stepping onto a sentry from the hiding spot that it faces is capture
      Given the board:
        """
        +  a     b     c
        1  SH -- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front
