Feature: Doors and keys
  A door shuts an edge until its key is collected, and from then on it is open for good. On the
  boards `-[red]-` is an edge with the door red, and `k[red]` a node on which its key lies. What a
  door does to sight is in sight-and-blockers.feature.

  # Given by the game's manual

  Rule: A door is shut until its key is collected
    A shut door stops walking in both directions. Once open, it stays open.

    @board.door @id:the-key-opens-it-for-good
    Scenario: A key opens its door for good
      Given the board:
        """
        +  a    b              c    d
        1  S -- k[red] -[red]- . -- E
        """
      When the leader moves along b1 and c1
      Then the leader is on c1
      When the leader moves along b1 and c1
      Then the leader is on c1
      And the caravan has collected the key red at b1

    @board.door @turn.reasons
    Scenario: A key that still lies on the board opens nothing
      Given the board:
        """
        +  a         b         c
        1  k[red] -- S -[red]- E
        """
      When the leader moves to c1
      Then the command is refused as door_closed

    @board.door @turn.reasons
    Scenario: A shut door is refused from either side
      Given the board:
        """
        +  a         b    c
        1  @ -[red]- & -- E
        """
      When the leader moves to b1
      Then the command is refused as door_closed
      When the member moves to a1
      Then the command is refused as door_closed

    @board.door @turn.reasons
    Scenario: A shut door keeps the leader from a takedown
      Given the board:
        """
        +  a         b     c
        1  S -[red]- s> -- E
        """
      When the leader moves to b1
      Then the command is refused as door_closed

  # Decided by this project

  Rule: One key opens every door of its id
    A key is never used up, and fits no door of another id.

    @board.door_shared
    Scenario: One key opens two doors
      Given the board:
        """
        +  a    b              c         d
        1  S -- k[red] -[red]- . -[red]- E
        """
      When the leader moves along b1, c1 and d1
      Then the level is won

    @board.door_shared @turn.reasons
    Scenario: A key does not open a door of another id
      Given the board:
        """
        +  a    b               c
        1  S -- k[red] -[blue]- E
                [red]
        2       k[blue]
        """
      When the leader moves along b1 and c1
      Then the command is refused as door_closed
      When the leader moves along b2, b1 and c1
      Then the level is won

  Rule: A shut door stops sound and throws
    A stone is neither thrown nor heard through a shut door, but may go round it by open edges.

    @board.door_sound @turn.reasons
    Scenario: No stone is thrown through a shut door
      Given the board:
        """
        +  a         b    c
        1  S -[red]- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the command is refused as out_of_range
      When the leader throws a stone at c1
      Then the command is refused as out_of_range

    @board.door_sound
    Scenario: No stone is heard through a shut door
      Given the board:
        """
        +  a     b         c     d
        1  SH -- . -[red]- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then the sentry is in routine

    @board.door_sound
    Scenario: A sound goes round a shut door, and the enemy follows it round
      Given the board:
        """
        +  a     b         c     d
        1  SH -- . -[red]- s> -- E
                 |         |
        2        . ------- .
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      When the leader throws a stone at b1
      Then the sentry is distracted by b1 with timer 2
      And the sentry stands on c2 facing b2
