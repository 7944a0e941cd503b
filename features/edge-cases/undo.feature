Feature: Undo
  Edge cases, for those who port or change the rules. The key examples are in ../undo.feature.

  Rule: Undo takes back one turn exactly
    After an undo everything is as it was, and play goes on as if the turn had never been.

    @undo.exact
    Scenario: A wait is taken back, with the enemies' steps and turns
      Given the board:
        """
        +  a      b    c    d
        1  p>> -- . -- .
        2  r>v -- .    S -- E
           |
        3  .
        """
      When the caravan waits
      And the player undoes a turn
      Then everything is as it was at turn 0
      When the caravan waits
      Then everything is as it was at turn 1

    @undo.exact @undo.turn @id:a-downed-enemy-comes-back-in-the-mode-and-phase-that-it-had
    Scenario: Undo brings a downed enemy back in the mode and phase that it had
      Given the board:
        """
        +  a    b      c    d
        1  S -- rv> -- . -- E
                |
        2       .
        """
      And the caravan starts with 1 stone
      When the caravan waits
      And the leader throws a stone at c1
      And the leader moves to b1
      And the player undoes a turn
      Then everything is as it was at turn 2
      And the rotating sentry is distracted by c1 with timer 2
      And the rotating sentry is at phase 1

    @undo.exact @undo.turn @id:an-enemy-comes-back-to-its-place-in-the-levels-order
    Scenario: Undo brings an enemy back to its place in the level's order
      Given the board:
        """
        +  a    b     c    d
        1  S -- s> -- . -- s<1
           |          |
        2  . -- . --- . -- E
        """
      When the leader moves to b1
      And the player undoes a turn
      And the leader moves along a2, b2, c2 and c1
      Then the leader is captured by sentry-1 and sentry-2, with cause sight

    @undo.exact @id:items-go-back-and-can-be-collected-again
    Scenario: Undo puts items back, and they can be collected again
      Given the board:
        """
        +  a    b      c
        1  S -- o*R -- E
        """
      When the leader moves to b1
      And the player undoes a turn
      Then everything is as it was at turn 0
      And the caravan has collected nothing
      When the leader moves to b1
      Then the caravan has 1 coin
      And the caravan has 1 stone

    @undo.exact @turn.reasons @id:a-door-shuts-again-when-its-key-goes-back
    Scenario: A door shuts again when undo puts its key back
      Given the board:
        """
        +  a         b         c
        1  k[red] -- S -[red]- E
        """
      When the leader moves to a1
      And the player undoes a turn
      And the leader moves to c1
      Then the command is refused as door_closed

    @undo.exact @turn.reasons @id:a-door-that-shuts-again-stops-sound-and-sight-again
    Scenario: A door that undo shuts stops sound and sight again
      Given the board:
        """
        +  a         b          c    d      e
        1  k[red] -- SH -[red]- . -- s<3 -- E
        """
      And the caravan starts with 2 stones
      And the throw range is 3
      When the leader moves to a1
      Then the leader is captured by the sentry, with cause sight
      When the player undoes a turn
      Then the sentry watches c1
      When the leader throws a stone at c1
      Then the command is refused as out_of_range

    @undo.exact @id:an-enemys-way-round-a-door-that-shut-again-is-worked-out-afresh
    Scenario: An enemy's way round a door that undo shut is worked out afresh
      Given the board:
        """
        +  a      b          c
        1  s> --- . -------- .
           [red]             |
        2  . ---- . -------- .
           |
        3  SH --- k[red]H -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 5
      When the leader moves to b3
      And the leader throws a stone at a2
      Then the sentry stands on a1 facing a2
      When the player undoes 2 turns
      And the leader throws a stone at a2
      Then the sentry stands on b1 facing c1

    @undo.exact
    Scenario: A chase and a walk home are taken back step by step
      Given the board:
        """
        +  a     b    c    d
        1  c> -- . -- S -- E
                      |
        2             H
        """
      And a chase lasts 1 turn
      When the caravan waits
      And the leader moves to c2
      And the caravan waits
      Then the chaser is in routine
      When the player undoes a turn
      Then the chaser is returning
      When the player undoes a turn
      Then the chaser is on alert with timer 0
      And everything is as it was at turn 1

    @undo.exact @id:a-chasers-way-through-a-door-is-gone-when-the-key-goes-back
    Scenario: A chaser's way through a door is gone when undo puts the key back
      Given the board:
        """
        +  a      b    c       d
        1  c> --- H -- S ----- E
           [red]       |
        2  . ---- . -- k[red]
        """
      When the caravan waits
      And the leader moves to c2
      Then the chaser stands on a2 facing b2
      When the player undoes a turn
      And the caravan waits
      Then the chaser stands on a1 facing b1

    @undo.exact
    Scenario: The first sound comes back when the second is undone
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- s> -- . -- SH -- E
        """
      And the caravan starts with 2 stones
      And the throw range is 3
      When the leader throws a stone at c1
      And the leader throws a stone at a1
      And the player undoes a turn
      Then the sentry is distracted by c1 with timer 2
      When the caravan waits
      Then the sentry is distracted by c1 with timer 1

    @undo.exact
    Scenario: An alert is taken back
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- . -- S -- E
        """
      When the leader moves to c1
      And the player undoes a turn
      Then everything is as it was at turn 0
      When the caravan waits
      Then the chaser is in routine

    @undo.exact
    Scenario: A distraction's timer and step are taken back
      Given the board:
        """
        +  a     b    c    d    e     f
        1  s> -- . -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the leader throws a stone at d1
      And the caravan waits
      And the player undoes a turn
      Then the sentry is distracted by d1 with timer 2
      And the sentry stands on b1 facing c1
      When the caravan waits 3 turns
      Then the sentry is returning
      When the player undoes a turn
      Then the sentry is distracted by d1 with timer 0

    @undo.exact
    Scenario: A chase's timer is taken back, whether it fell or was filled
      Given the board:
        """
        +  a     b    c    d    e
        1  c> <- . -- S -- . -- E
        """
      When the caravan waits
      And the leader moves to d1
      Then the chaser is on alert with timer 1
      When the leader moves to c1
      Then the chaser is on alert with timer 2
      When the player undoes a turn
      Then the chaser is on alert with timer 1
      When the player undoes a turn
      Then the chaser is on alert with timer 2

    @undo.exact @id:a-rotating-sentry-turns-back
    Scenario: Undo turns a rotating sentry back
      Given the board:
        """
        +  a     b       c
        1  SH -- r>v< -- E
                 |
        2        .
        """
      When the caravan waits 2 turns
      And the player undoes a turn
      Then the rotating sentry stands on b1 facing b2
      And the rotating sentry will face a1 next
      And the rotating sentry is at phase 1

    @undo.exact
    Scenario: A member's move is one turn to undo
      Given the board:
        """
        +  a     b    c
        1  @& -- . -- E
        """
      When the leader moves to b1
      And the member moves to b1
      And the player undoes a turn
      Then everything is as it was at turn 1
      And the member is on a1
      And the leader is on b1

    @undo.exact
    Scenario: A capture by sight is taken back
      Given the board:
        """
        +  a    b    c      d
        1  S -- . -- s<1 -- E
        """
      When the leader moves to b1
      And the player undoes a turn
      Then everything is as it was at turn 0
      And the game goes on

    @undo.exact
    Scenario: A capture by contact is taken back
      Given the board:
        """
        +  a      b    c
        1  p>0 -- S -- E
        """
      When the caravan waits
      And the player undoes a turn
      Then everything is as it was at turn 0
      And the game goes on

    @undo.exact
    Scenario: Undo brings no sight check of its own
      Given the board:
        """
        +  a      b    c
        1  rv> -- S -- E
           |      |
        2  .      .
        """
      When the caravan waits
      And the leader moves to b2
      And the player undoes a turn
      Then everything is as it was at turn 1
      And the game goes on

  Rule: Undo reaches back to the start
    An undo is no turn itself, so it only ever goes backwards.

    @undo.depth
    Scenario: At the start there is nothing to undo
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the player undoes a turn
      Then the command is refused as nothing_to_undo

    @undo.depth
    Scenario: After an undo and a new move, undo follows the new line of play
      Given the board:
        """
        +  a    b    c    d
        1  . -- S -- . -- E
        """
      When the leader moves to a1
      And the player undoes a turn
      And the leader moves to c1
      And the player undoes a turn
      Then everything is as it was at turn 0
      When the player undoes a turn
      Then the command is refused as nothing_to_undo

    @undo.depth @turn.reasons
    Scenario: A refusal at the start leaves nothing to undo
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the leader moves to c1
      Then the command is refused as not_adjacent
      When the player undoes a turn
      Then the command is refused as nothing_to_undo

    @undo.depth @turn.reasons @id:a-refusal-after-the-end-does-not-get-in-the-way
    Scenario: A refusal after the end of the game does not get in the way of undo
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When the leader moves to b1
      And the caravan waits
      Then the command is refused as game_over
      When the player undoes a turn
      Then everything is as it was at turn 0

    @undo.depth
    Scenario: Undo is allowed where waiting is not
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And waiting is forbidden
      When the leader moves to b1
      And the player undoes a turn
      Then everything is as it was at turn 0

    @undo.depth
    Scenario: A turn that changed nothing but the counter is a turn to undo
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the caravan waits 2 turns
      And the player undoes a turn
      Then it is turn 1

    @undo.depth
    Scenario: A long game is undone to its start
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When the caravan waits 70 turns
      And the player undoes 70 turns
      Then everything is as it was at turn 0
