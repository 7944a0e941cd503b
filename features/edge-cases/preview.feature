Feature: Preview
  Edge cases, for those who port or change the rules. The key examples are in ../preview.feature.

  Rule: A preview is the turn itself
    A preview comes from the calculation that resolves the turn, enemies and endings included.

    @undo.preview @turn.order
    Scenario: A move's preview includes the enemy phase and the counter
      Given the board:
        """
        +  a     b    c    d    e
        1  p> -- .    S -- . -- E
        """
      When the player previews the leader moving to d1
      Then the leader is on d1
      And the patrol stands on b1 facing a1
      And it is turn 1
      When the leader moves to d1
      Then everything is as the preview showed

    @undo.preview @sight.capture @turn.contact
    Scenario: A capture by sight and one by contact are previewed
      Given the board:
        """
        +  a      b    c    d    e
        1  s>1 -- . -- S -- . -- p<0
                       |
        2              E
        """
      When the player previews the leader moving to b1
      Then the leader is captured by the sentry, with cause sight
      When the player previews the leader moving to d1
      Then the leader is captured by the patrol, with cause contact

    @undo.preview @stars.par
    Scenario: A win is previewed with its stars
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the par is 1
      When the player previews the leader moving to b1
      Then the level is won
      And the stars are finish and par
      When the caravan waits
      Then the game goes on

    @undo.preview @caravan.one_moves
    Scenario: A member's move is previewed
      Given the board:
        """
        +  a     b    c
        1  @& -- . -- E
        """
      When the player previews the member moving to b1
      Then the member is on b1
      And the leader is on a1

    @undo.preview_any @turn.reasons @id:after-the-end-every-preview-is-refused
    Scenario: After the end of the game, every preview is refused
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When the leader moves to b1
      And the player previews the leader moving to a1
      Then the command is refused as game_over
      When the player undoes a turn
      Then everything is as it was at turn 0

  Rule: A preview leaves the game as it is
    Nothing of a preview stays behind, not even something to undo.

    @undo.preview @board.toll_price
    Scenario: Previewed items and tolls leave the stock alone
      Given the board:
        """
        +  a    b       c
        1  S -- $2o* -- E
        """
      And the caravan starts with 3 coins
      When the player previews the leader moving to b1
      Then the caravan has 2 coins
      When the caravan waits
      Then the caravan has 3 coins
      And the caravan has 0 stones
      And the caravan has collected nothing

    @undo.preview @turn.reasons
    Scenario: A previewed key opens no door
      Given the board:
        """
        +  a         b         c
        1  k[red] -- S -[red]- E
        """
      When the player previews the leader moving to a1
      And the leader moves to c1
      Then the command is refused as door_closed

    @undo.preview @board.door_sound @sight.chain
    Scenario: A previewed key lets no sound or sight through
      Given the board:
        """
        +  a          b          c     d
        1  k[red]H -- SH -[red]- s< -- E
        """
      And the caravan starts with 1 stone
      When the player previews the leader moving to a1
      Then the sentry watches b1 and a1
      When the leader throws a stone at a1
      Then the sentry is in routine
      And the sentry watches no node

    @undo.preview @alert.no_way
    Scenario: A previewed key gives a chaser no way
      Given the board:
        """
        +  a      b    c       d
        1  c> --- H -- S ----- E
           [red]       |
        2  . ---- . -- k[red]
        """
      When the caravan waits
      And the player previews the leader moving to c2
      Then the chaser stands on a2 facing b2
      When the caravan waits
      Then the chaser stands on a1 facing b1

    @undo.preview_any
    Scenario: A previewed turn moves no patrol and runs down no timer
      Given the board:
        """
        +  a      b    c     d
        1  s> --- . -- SH -- E
        2  p>> -- . -- .
        """
      And the caravan starts with 1 stone
      And the noise radius is 1
      When the leader throws a stone at b1
      And the player previews a wait
      And the player previews a wait
      And the caravan waits
      Then the sentry is distracted by b1 with timer 1
      And the patrol stands on c2 facing b2

    @undo.preview @undo.exact
    Scenario: A preview after an undo starts from the restored position
      Given the board:
        """
        +  a    b    c    d
        1  . -- S -- . -- E
        """
      When the leader moves to a1
      And the player undoes a turn
      And the player previews the leader moving to c1
      Then the leader is on c1
      And it is turn 1

    @undo.preview_any
    Scenario: A previewed throw is not heard
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the player previews the leader throwing a stone at c1
      And the caravan waits
      Then the sentry is in routine
      And the caravan has 1 stone

    @undo.preview @alert.trigger
    Scenario: A previewed sighting alerts nobody
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- . -- S -- E
        """
      When the player previews the leader moving to c1
      Then the chaser is on alert with timer 2
      When the caravan waits
      Then the chaser is in routine

    @undo.preview @alert.timer @enemies.phase
    Scenario: A preview runs down no chase and turns no rotating sentry
      Given the board:
        """
        +  a      b    c    d    e
        1  c> <-- . -- S -- . -- E
        2  r>v -- .
           |
        3  .
        """
      When the caravan waits
      And the player previews the leader moving to d1
      Then the chaser is on alert with timer 1
      When the player previews the leader moving to d1
      Then the chaser is on alert with timer 1
      And the rotating sentry is at phase 0
      When the leader moves to d1
      Then everything is as the preview showed

    @undo.preview
    Scenario: A previewed member's move leaves the member where it is
      Given the board:
        """
        +  a    b    c    d
        1  @ -- & -- . -- E
        """
      When the player previews the member moving to c1
      And the caravan waits
      Then the member is on b1

    @undo.preview @undo.depth
    Scenario: A preview leaves nothing to undo
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the player previews the leader moving to b1
      And the player undoes a turn
      Then the command is refused as nothing_to_undo

    @undo.preview @undo.exact
    Scenario: An undo after a preview takes back the last real turn
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      When the leader moves to b1
      And the player previews the leader moving to c1
      And the player undoes a turn
      Then everything is as it was at turn 0
