Feature: Doors and keys
  A door shuts an edge until its key is collected.

  Rule: A door is shut until its key is collected
    It stops both directions, and once open it stays open.

    @board.door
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

    @board.door
    Scenario: The key opens it for good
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

    @board.door
    Scenario: A key that still lies on the board opens nothing
      Given the board:
        """
        +  a         b         c
        1  k[red] -- S -[red]- E
        """
      When the leader moves to c1
      Then the command is refused as door_closed

    @board.door
    Scenario: A shut door keeps the leader from a takedown
      Given the board:
        """
        +  a         b     c
        1  S -[red]- s> -- E
        """
      When the leader moves to b1
      Then the command is refused as door_closed

    @board.door
    Scenario: A shut door keeps a chaser out
      Given the board:
        """
        +  a    b    c          d    e
        1  & -- H -- c< -[red]- @ -- E
        """
      When the caravan waits
      Then the game goes on
      And the chaser stands on c1 facing b1

    @board.door
    Scenario: An open door lets a chaser through
      Given the board:
        """
        +  a    b    c          d    e    f         g
        1  & -- H -- c< -[red]- . -- @ -- k[red] -- E
        """
      When the leader moves to f1
      Then the chaser stands on d1 facing e1

    @board.door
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

    @board.door
    Scenario: No other item opens a door
      Given the board:
        """
        +  a    b           c
        1  S -- o*R -[red]- E
        """
      When the leader moves along b1 and c1
      Then the command is refused as door_closed

  Rule: One key opens every door of its id
    A key is never used up, and fits no other door.

    @board.door_shared
    Scenario: One key opens two doors
      Given the board:
        """
        +  a    b              c         d
        1  S -- k[red] -[red]- . -[red]- E
        """
      When the leader moves along b1, c1 and d1
      Then the level is won

    @board.door_shared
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

    @board.door_shared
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

    @board.door_shared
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
    Both may still go round it by open edges.

    @board.door_sound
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

    @board.door_sound
    Scenario: The way round may be too long for the sound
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

    @board.door_sound
    Scenario: An open door stops neither
      Given the board:
        """
        +  a    b               c         d     e
        1  S -- k[red]H -[red]- . -[red]- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader moves to b1
      And the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
