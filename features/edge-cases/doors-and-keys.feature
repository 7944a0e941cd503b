Feature: Doors and keys
  Edge cases, for those who port or change the rules. The key examples are in
  ../doors-and-keys.feature.

  Rule: A door is shut until its key is collected
    A shut door stops walking in both directions. Once open, it stays open.

    @board.door @enemies.patrol_cycle
    Scenario: An opened door stays open to a patrol, lap after lap
      Given the board:
        """
        +  a           b         c    d    e
        1  p>> -[red]- . ------- .
        2  S --------- k[red] -- . -- . -- E
        """
      When the leader moves along b2, c2, d2, c2, b2, c2, d2, c2 and b2
      Then the patrol stands on b1 facing c1

    @board.door @caravan.collecting
    Scenario: A member who finds a key walks through its door
      Given the board:
        """
        +  a      b              c    d
        1  S@& -- k[red] -[red]- . -- E
        """
      When the member moves along b1 and c1
      Then the member is on c1

    @board.door @alert.no_way
    Scenario: A shut door keeps a chaser out
      Given the board:
        """
        +  a    b    c          d    e
        1  & -- H -- c< -[red]- @ -- E
        """
      When the caravan waits
      Then the game goes on
      And the chaser stands on c1 facing b1

    @board.door @alert.chase
    Scenario: An open door lets a chaser through
      Given the board:
        """
        +  a    b    c          d    e    f         g
        1  & -- H -- c< -[red]- . -- @ -- k[red] -- E
        """
      When the leader moves to f1
      Then the chaser stands on d1 facing e1

    @board.door @distraction.step @enemies.returning
    Scenario: An open door lets a distracted enemy through, there and back
      Given the board:
        """
        +  a          b    c    d          e    f
        1  s> -[red]- . -- . -- Hk[red] -- S -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader moves to d1
      And the leader throws a stone at c1
      Then the sentry stands on b1 facing c1
      When the caravan waits 2 turns
      Then the sentry stands on a1 facing b1
      And the sentry is in routine

    @board.door @turn.reasons @id:no-other-item-opens-a-door
    Scenario: No item but a key opens a door
      Given the board:
        """
        +  a    b           c
        1  S -- o*R -[red]- E
        """
      When the leader moves along b1 and c1
      Then the command is refused as door_closed

  Rule: One key opens every door of its id
    A key is never used up, and fits no door of another id.

    @board.door_shared @turn.reasons
    Scenario: A door with no key in the level stays shut
      Given the board:
        """
        +  a         b
        1  S -[red]- E
        """
      When the leader moves to b1
      Then the command is refused as door_closed

    @board.door_shared
    Scenario: Either of two keys opens the door, and the other does not shut it
      Given the board:
        """
        +  a         b    c              d    e
        1  k[red] -- S -- k[red] -[red]- . -- E
        """
      When the leader moves along c1 and d1
      Then the leader is on d1
      When the leader moves along c1, b1, a1, b1, c1 and d1
      Then the leader is on d1

    @board.door_shared
    Scenario: A second key does not shut the first key's door
      Given the board:
        """
        +  a    b         c               d          e
        1  S -- k[red] -- k[blue] -[red]- . -[blue]- E
        """
      When the leader moves along b1, c1, d1 and e1
      Then the level is won

    @board.door_shared @turn.reasons
    Scenario: Door ids that differ in case are different doors
      Given the board:
        """
        +  a    b              c
        1  S -- k[red] -[Red]- E
                [red]
        2       .
        """
      When the leader moves along b1 and c1
      Then the command is refused as door_closed

  Rule: A shut door stops sound and throws
    A stone is neither thrown nor heard through a shut door, but may go round it by open edges.

    @board.door_sound @turn.reasons
    Scenario: A throw goes round a shut door if the range allows
      Given the board:
        """
        +  a         b    c
        1  S -[red]- . -- E
           |         |
        2  . ------- .
        """
      And the caravan starts with 1 stone
      And the throw range is 3
      When the leader throws a stone at c1
      Then the command is refused as out_of_range
      When the leader throws a stone at b1
      Then the caravan has 0 stones

    @board.door_sound @id:the-way-round-may-be-too-long-for-the-sound
    Scenario: The way round a shut door may be too long for a sound
      Given the board:
        """
        +  a     b         c     d
        1  SH -- . -[red]- s> -- E
                 |         |
        2        . ------- .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the sentry is in routine

    @board.door_sound @id:an-open-door-stops-neither
    Scenario: An open door stops neither a throw nor a sound
      Given the board:
        """
        +  a    b               c         d     e
        1  S -- k[red]H -[red]- . -[red]- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader moves to b1
      And the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
