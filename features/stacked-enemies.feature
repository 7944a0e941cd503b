Feature: Stacked enemies
  Two or more enemies on one node are a stack. They cover each other, so entering their node is
  capture. On the boards `s>s>` is two sentries on one node, both facing right.

  # Given by the game's manual

  Rule: Entering a stack is capture
    Enemies that share a node cannot be taken down one by one, from any side.

    @takedown.stacked @takedown.cause @id:two-sentries-are-not-taken-down-from-behind
    Scenario: Two sentries on one node are not taken down from behind
      Given the board:
        """
        +  a    b       c
        1  S -- s>s> -- E
        """
      When the leader moves to b1
      Then the leader is captured by sentry-1 and sentry-2, with cause stacked
      And the tray is empty

    @takedown.stacked @takedown.side
    Scenario: Two sentries on separate nodes are taken down one by one
      Given the board:
        """
        +  a    b     c     d
        1  S -- s> -- s> -- E
        """
      When the leader moves along b1 and c1
      Then the tray holds sentry-1 and sentry-2

    @takedown.stacked @enemies.patrol_cycle @takedown.cause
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

    @takedown.stacked @takedown.stone @takedown.cause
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

  # Decided by this project

  Rule: A capture on entry has a cause
    The cause says why there was no takedown: member, stacked, alert or front.

    @takedown.cause
    Scenario: A stack and a sentry's front capture with different causes
      Given the board:
        """
        +  a     b    c       d
        1  s> -- S -- s>s> -- E
        """
      When the leader moves to c1
      Then the leader is captured by sentry-2 and sentry-3, with cause stacked
      When the player undoes a turn
      And the leader moves to a1
      Then the leader is captured by sentry-1, with cause front

  Rule: One cause is reported
    The cause of a capture on entry is the first that applies of member, stacked, alert and front.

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
