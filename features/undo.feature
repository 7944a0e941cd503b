Feature: Undo
  A wrong move costs one undo. Undo is the only way to bring a downed enemy back, and it takes back
  a capture too.

  # Given by the game's manual

  Rule: Undo takes back a takedown or a wrong approach
    Undo puts a downed enemy back on the board, and takes back a wrong approach to one.

    @undo.turn @undo.exact
    Scenario: A takedown is taken back
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      When the leader moves to b1
      And the player undoes a turn
      Then everything is as it was at turn 0
      And the tray is empty
      When the leader moves to b1
      Then the tray holds the sentry

    @undo.turn @undo.exact
    Scenario: Undoing the move after a takedown leaves the enemy in the tray
      Given the board:
        """
        +  a    b     c    d
        1  S -- s> -- . -- E
        """
      When the leader moves along b1 and c1
      And the player undoes a turn
      Then the leader is on b1
      And the tray holds the sentry

    @undo.turn @undo.exact
    Scenario: A capture on entry is taken back
      Given the board:
        """
        +  a    b    c
        1  E -- S -- s<
        """
      When the leader moves to c1
      And the player undoes a turn
      Then everything is as it was at turn 0
      When the leader moves to a1
      Then the level is won

  # Decided by this project

  Rule: Undo takes back one turn exactly
    After an undo everything is as it was, and play goes on as if the turn had never been.

    @undo.exact
    Scenario: A move is taken back, with the counter
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      When the leader moves along b1 and c1
      And the player undoes a turn
      Then everything is as it was at turn 1
      And the leader is on b1
      And it is turn 1

    @undo.exact @id:a-toll-is-paid-back
    Scenario: Undo pays a toll back
      Given the board:
        """
        +  a    b     c
        1  S -- $2 -- E
        """
      And the caravan starts with 3 coins
      When the leader moves to b1
      And the player undoes a turn
      Then the caravan has 3 coins

    @undo.exact
    Scenario: A throw is taken back, with its stone and its sound
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      And the player undoes a turn
      Then everything is as it was at turn 0
      And the caravan has 1 stone
      When the caravan waits
      Then the sentry is in routine

  Rule: Undo reaches back to the start
    An undo is no turn itself, so it only ever goes backwards.

    @undo.depth
    Scenario: Each undo takes back one more turn, down to the start
      Given the board:
        """
        +  a    b    c    d    e
        1  S -- . -- . -- . -- E
        """
      When the leader moves along b1, c1 and d1
      And the player undoes a turn
      Then everything is as it was at turn 2
      When the player undoes a turn
      Then everything is as it was at turn 1
      When the player undoes a turn
      Then everything is as it was at turn 0
      When the player undoes a turn
      Then the command is refused as nothing_to_undo

    @undo.depth
    Scenario: A win is undone, stars and all
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the par is 1
      When the leader moves to b1
      And the player undoes a turn
      Then everything is as it was at turn 0
      And there are no stars
      When the leader moves to b1
      Then the level is won
