Feature: Preview
  A player may see what a command would do before giving it. After a preview, the Then steps speak
  of what the preview shows; the game itself has not moved on.

  # Given by the game's manual

  Rule: A preview is the turn itself
    A preview comes from the calculation that resolves the turn, enemies and endings included.

    @undo.preview
    Scenario: A takedown is previewed
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      When the player previews the leader moving to b1
      Then the tray holds the sentry
      When the leader moves to b1
      Then everything is as the preview showed

    @undo.preview @takedown.cause
    Scenario: A capture on entry is previewed
      Given the board:
        """
        +  a    b    c
        1  E -- S -- s<
        """
      When the player previews the leader moving to c1
      Then the leader is captured by the sentry, with cause front
      When the leader moves to a1
      Then the level is won

  Rule: A preview leaves the game as it is
    A previewed move is shown, and not made.

    @undo.preview @enemies.sentry_facing
    Scenario: A previewed takedown leaves the enemy standing
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      When the player previews the leader moving to b1
      And the caravan waits
      Then the tray is empty
      And the sentry stands on b1 facing c1

    @undo.preview @turn.order
    Scenario: Two previews in a row start from the same position
      Given the board:
        """
        +  a    b    c    d
        1  . -- S -- . -- E
        """
      When the player previews the leader moving to a1
      And the player previews the leader moving to c1
      Then the leader is on c1
      And it is turn 1

  # Decided by this project

  Rule: Every command can be previewed
    A throw, a wait and an illegal command are previewed as a move is.

    @undo.preview_any
    Scenario: A throw is previewed
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the player previews the leader throwing a stone at c1
      Then the sentry is distracted by c1 with timer 2
      And the caravan has 0 stones
      When the leader throws a stone at c1
      Then everything is as the preview showed

    @undo.preview_any
    Scenario: A wait is previewed
      Given the board:
        """
        +  a     b    c    d
        1  p> -- .    S -- E
        """
      When the player previews a wait
      Then the patrol stands on b1 facing a1
      When the caravan waits
      Then everything is as the preview showed

    @undo.preview_any @turn.reasons
    Scenario: An illegal command is previewed as its refusal
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      And waiting is forbidden
      When the leader moves to b1
      And the player previews the leader moving to d1
      Then the command is refused as not_adjacent
      When the player previews the leader throwing a stone at c1
      Then the command is refused as no_stone
      When the player previews a wait
      Then the command is refused as wait_forbidden
      When the leader moves to c1
      Then it is turn 2
