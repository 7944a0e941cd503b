Feature: Downed enemies
  An enemy that is taken down leaves the board and sits in the tray, and the others carry on as if
  nothing had happened. On the boards `s>` is a sentry that faces right, and `c>` a chaser.

  # Given by the game's manual

  Rule: A downed enemy leaves the board
    From the moment an enemy is taken down, it does not act, see or touch.

    @takedown.tray
    Scenario: A downed sentry sees nothing
      Given the board:
        """
        +  a    b     c    d    e
        1  S -- s> -- . -- . -- E
        """
      When the leader moves along b1 and c1
      Then the game goes on
      And the tray holds the sentry

    @takedown.tray @sight.capture
    Scenario: A sentry that is not taken down still sees the leader
      Given the board:
        """
        +  a    b     c    d    e
        1  S -- s> -- . -- . -- E
           |          |
        2  . -------- .
        """
      When the leader moves along a2, c2 and c1
      Then the leader is captured by the sentry, with cause sight

    @takedown.tray @id:its-node-is-free-from-the-front-too
    Scenario: A downed enemy's node is free, from the front too
      Given the board:
        """
        +  a    b     c    d
        1  S -- s> -- . -- E
        """
      When the leader moves along b1, c1 and b1
      Then the game goes on
      And the tray holds the sentry

  Rule: There is no chain reaction
    No enemy goes on alert because another is taken down.

    @takedown.no_chain_reaction
    Scenario: A chaser beside a takedown does not go on alert
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       c> -- .
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the chaser is in routine

    @takedown.no_chain_reaction @alert.trigger
    Scenario: A chaser that sees the leader after a takedown does go on alert
      Given the board:
        """
        +  a    b     c    d
        1  S -- s> -- . -- c<
           |
        2  E
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the chaser is on alert with timer 2

  # Decided by this project

  Rule: A takedown goes unnoticed
    No enemy turns, stops or leaves its routine because another is taken down.

    @takedown.unnoticed @takedown.no_chain_reaction
    Scenario Outline: A <kind> beside the takedown stays as it was
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       . --- .
        """
      And the guard is a <kind> on b2 facing c2
      When the leader moves to b1
      Then the tray holds the sentry
      And the guard is in routine
      And the guard stands on b2 facing c2

      Examples:
        | kind   |
        | sentry |
        | chaser |

    @sight.capture @takedown.no_chain_reaction
    Scenario: The leader can still be seen on the node that it has taken
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       s^
        """
      When the leader moves to b1
      Then the leader is captured by sentry-2, with cause sight
      And the tray holds sentry-1

  Rule: The tray remembers nothing else
    The tray lists enemies in the level's order, so two ways to one position give one state.

    @takedown.no_state
    Scenario: The order of the takedowns is not kept
      Given the board:
        """
        +  a    b     c     d
        1  E -- s< -- s< -- S
        """
      When the leader moves to c1
      Then the tray holds sentry-2
      When the leader moves to b1
      Then the tray holds sentry-1 and sentry-2

    @takedown.no_state @id:the-levels-order-is-not-that-of-the-alphabet
    Scenario: The tray is in the level's order, not that of the alphabet
      Given the board:
        """
        +  a    b    c    d    e
        1  S -- . -- . -- . -- E
        """
      And mira is a sentry on c1 facing d1
      And zed is a sentry on b1 facing c1
      And abel is a sentry on d1 facing e1
      When the leader moves along b1, c1 and d1
      Then the tray holds mira, zed and abel
