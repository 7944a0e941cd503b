Feature: Patrol
  A patrol walks a closed route, one edge a turn. It always faces its next node, and that node is
  its front. On the boards the arrows are its steps: `p<` walks one step to the left and back again,
  `p>>` two to the right and back, and `p>v<^` a loop.

  # Given by the game's manual

  Rule: A patrol's front is the next node of its route
    Coming from the node that a patrol is heading for is capture. From behind or from the side it is
    a takedown.

    @takedown.facing @takedown.front @takedown.cause
    Scenario: Coming at a patrol from the node that it is heading for is capture
      Given the board:
        """
        +  a    b     c
        1  S -- p< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause front

    @takedown.facing @takedown.side
    Scenario: Coming at a patrol that is heading away is a takedown
      Given the board:
        """
        +  a    b     c
        1  S -- p> -- E
        """
      When the leader moves to b1
      Then the tray holds the patrol

    @takedown.facing @takedown.side
    Scenario: Coming at a patrol from beside its route is a takedown
      Given the board:
        """
        +  a    b     c
        1  . -- p< -- E
                |
        2       S
        """
      When the leader moves to b1
      Then the tray holds the patrol

  Rule: A patrol walks its route
    A patrol steps to the node that it faces, and then faces the one after that.

    @enemies.patrol @enemies.patrol_cycle
    Scenario: A patrol steps to the node that it faces
      Given the board:
        """
        +  a      b    c    d    e
        1  p>> -- . -- .    S -- E
        """
      Then the patrol stands on a1 facing b1
      When the caravan waits
      Then the patrol stands on b1 facing c1

    @enemies.patrol @enemies.patrol_cycle @id:it-faces-along-its-route-at-a-turning-not-straight-on
    Scenario: At a turning a patrol faces along its route, not straight on
      Given the board:
        """
        +  a      b    c    d
        1  p>v -- . -- .    S
                  |         |
        2         .         E
        """
      When the caravan waits
      Then the patrol stands on b1 facing b2

  # Decided by this project

  Rule: A patrol's route is a cycle
    A patrol takes one step in every turn, and the last node of its route leads to the first.

    @enemies.patrol_cycle @enemies.phase @enemies.patrol @id:a-loop-leads-from-its-last-node-to-its-first
    Scenario: A patrol's loop leads from its last node to its first
      Given the board:
        """
        +  a        b    c
        1  p>v<^ -- .    S
           |        |    |
        2  . ------ .    E
        """
      Then the patrol stands on a1 facing b1
      When the caravan waits
      Then the patrol stands on b1 facing b2
      When the caravan waits
      Then the patrol stands on b2 facing a2
      When the caravan waits
      Then the patrol stands on a2 facing a1
      And the patrol is at phase 3
      When the caravan waits
      Then the patrol stands on a1 facing b1
      And the patrol is at phase 0

    @enemies.patrol_cycle @enemies.patrol @id:it-turns-back-at-the-end-of-its-route-though-the-road-goes-on
    Scenario: A patrol turns back at the end of its route, though the road goes on
      Given the board:
        """
        +  a      b    c    d    e    f
        1  p>> -- . -- . -- .    S -- E
        """
      When the caravan waits 2 turns
      Then the patrol stands on c1 facing b1

  Rule: The phase says where on its route a patrol is
    A route may pass a node more than once, so only the phase tells what comes next. The phase
    advances in routine alone.

    @enemies.phase @enemies.patrol @enemies.patrol_cycle @id:there-and-back-it-passes-the-middle-node-both-ways
    Scenario: There and back, a patrol passes the middle node both ways
      Given the board:
        """
        +  a      b    c    d    e
        1  p>> -- . -- .    S -- E
        """
      When the caravan waits
      Then the patrol stands on b1 facing c1
      And the patrol is at phase 1
      When the caravan waits 2 turns
      Then the patrol stands on b1 facing a1
      And the patrol is at phase 3
      When the caravan waits
      Then the patrol stands on a1 facing b1
      And the patrol is at phase 0

    @enemies.phase
    Scenario: A patrol's step towards a sound does not advance its phase
      Given the board:
        """
        +  a      b    c    d     e
        1  p>> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the patrol stands on b1 facing c1
      And the patrol is at phase 0

  Rule: A patrol waits at a shut door
    Nobody walks through a shut door, and a patrol knows no other way than its route.

    @enemies.patrol_door @id:it-stands-before-the-door-with-its-phase-unchanged
    Scenario: A patrol stands before a shut door with its phase unchanged
      Given the board:
        """
        +  a      b         c    d    e
        1  p>> -- . -[red]- .    S -- E
        """
      When the caravan waits 3 turns
      Then the patrol stands on b1 facing c1
      And the patrol is at phase 1
      And the patrol is in routine

    @enemies.patrol_door @id:it-walks-on-in-the-very-turn-in-which-the-key-is-collected
    Scenario: A patrol at a door walks on in the very turn in which the key is collected
      Given the board:
        """
        +  a          b         c
        1  p> -[red]- .
        2  S -------- k[red] -- E
        """
      When the caravan waits
      Then the patrol stands on a1 facing b1
      When the leader moves to b2
      Then the patrol stands on b1 facing a1
      And the patrol is at phase 1
