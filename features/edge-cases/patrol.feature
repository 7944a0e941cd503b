Feature: Patrol
  Edge cases, for those who port or change the rules. The key examples are in ../patrol.feature.

  Rule: A patrol walks its route
    A patrol steps to the node that it faces, and then faces the one after that.

    @enemies.patrol_cycle @enemies.patrol @id:on-a-route-of-two-nodes-it-turns-round-at-every-step
    Scenario: On a route of two nodes a patrol turns round at every step
      Given the board:
        """
        +  a     b    c    d
        1  p> -- .    S -- E
        """
      When the caravan waits
      Then the patrol stands on b1 facing a1
      When the caravan waits
      Then the patrol stands on a1 facing b1

    @enemies.patrol @enemies.patrol_cycle @id:it-takes-no-short-cut
    Scenario: A patrol takes no short cut
      Given the board:
        """
        +  a       b    c
        1  p>v< -- .    S
           |       |    |
        2  . ----- .    E
        """
      When the caravan waits 3 turns
      Then the patrol stands on a2 facing b2
      When the caravan waits
      Then the patrol stands on b2 facing b1

    @enemies.patrol_cycle @id:it-moves-in-every-kind-of-turn
    Scenario: A patrol moves in every kind of turn
      Given the board:
        """
        +  a       b    c    d
        1  p>>> -- . -- . -- .
        2  @ ----- . -- . -- E
           |
        3  &
        """
      And the caravan starts with 1 stone
      And the noise radius is 0
      When the leader moves to b2
      Then the patrol stands on b1 facing c1
      When the member moves to a2
      Then the patrol stands on c1 facing d1
      When the leader throws a stone at c2
      Then the patrol stands on d1 facing c1

  Rule: The phase says where on its route a patrol is
    A route may pass a node more than once, so only the phase tells what comes next. The phase
    advances in routine alone.

    @enemies.phase
    Scenario: A route may take the same edge the same way twice, and go on differently
      Given the level:
        """
        map: |
          +  a    b    c    d
          1  . -- . -- .    S
                  |         |
          2       .         E
        enemies: [{id: patrol, kind: patrol, route: [a1, b1, c1, b1, a1, b1, b2, b1]}]
        """
      When the caravan waits
      Then the patrol stands on b1 facing c1
      When the caravan waits 4 turns
      Then the patrol stands on b1 facing b2
      When the caravan waits
      Then the patrol stands on b2 facing b1
      And the patrol is at phase 6

    @enemies.phase
    Scenario: A sentry and a chaser stay at phase 0
      Given the board:
        """
        +  a     b     c    d    e
        1  s> -- c> -- .    S -- E
        """
      When the caravan waits
      Then the sentry is at phase 0
      And the chaser is at phase 0

    @enemies.phase
    Scenario: A patrol keeps its phase while it is distracted and while it returns
      Given the board:
        """
        +  a      b    c     d
        1  p>> -- . -- .
                  |
        2         .
                  |
        3         . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the caravan waits
      And the leader throws a stone at b3
      Then the patrol stands on b2 facing b3
      And the patrol is at phase 1
      When the caravan waits
      Then the patrol is at phase 1
      When the caravan waits
      Then the patrol stands on b1 facing c1
      And the patrol is at phase 1

    @enemies.phase
    Scenario: A patrol that is lured away on its way back resumes on its way back
      Given the board:
        """
        +  a      b    c     d
        1  p>> -- . -- .
                  |
        2         .
                  |
        3         . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the caravan waits 3 turns
      And the leader throws a stone at b3
      And the caravan waits 2 turns
      Then the patrol stands on b1 facing a1
      And the patrol is at phase 3

    @enemies.phase @enemies.head_home
    Scenario: A patrol that turned to a sound beside it goes on the way that it was going
      Given the board:
        """
        +  a      b    c     d
        1  p>> -- . -- .
                  |
        2         . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the caravan waits 3 turns
      And the leader throws a stone at b2
      Then the patrol stands on b1 facing b2
      When the caravan waits
      Then the patrol is in routine
      And the patrol stands on b1 facing a1
      And the patrol is at phase 3

  Rule: A patrol waits at a shut door
    Nobody walks through a shut door, and a patrol knows no other way than its route.

    @enemies.patrol_door @id:it-does-not-go-round-the-door
    Scenario: A patrol does not go round a shut door
      Given the board:
        """
        +  a          b    c
        1  p> -[red]- .    S
           |          |    |
        2  . -------- .    E
        """
      When the caravan waits
      Then the patrol stands on a1 facing b1
      And the patrol is at phase 0

    @enemies.patrol_door @id:it-waits-at-a-door-on-the-last-edge-of-its-loop
    Scenario: A patrol waits at a door on the last edge of its loop
      Given the board:
        """
        +  a        b    c
        1  p>v<^ -- .    S
           [red]    |    |
        2  . ------ .    E
        """
      When the caravan waits 4 turns
      Then the patrol stands on a2 facing a1
      And the patrol is at phase 3

    @enemies.patrol_door @id:once-the-door-is-open-it-walks-through-both-ways
    Scenario: Once a door is open a patrol walks through it both ways
      Given the board:
        """
        +  a          b         c
        1  p> -[red]- .
        2  S -------- k[red] -- E
        """
      When the leader moves to b2
      And the caravan waits
      Then the patrol stands on a1 facing b1
      When the caravan waits
      Then the patrol stands on b1 facing a1

    @enemies.patrol_door @id:a-waiting-patrol-hears-a-stone-and-comes-back-to-wait-again
    Scenario: A patrol at a shut door hears a stone, and comes back to wait again
      Given the board:
        """
        +  a         b     c    d    e     f
        1  . -[red]- p< -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      Then the patrol stands on c1 facing d1
      When the caravan waits 3 turns
      Then the patrol is in routine
      And the patrol stands on b1 facing a1
      And the patrol is at phase 0

    @enemies.patrol_door @id:a-waiting-patrol-does-not-reach-a-figure-behind-the-door
    Scenario: A patrol does not reach a figure behind a shut door
      Given the board:
        """
        +  a          b    c
        1  p> -[red]- S -- E
        """
      When the caravan waits
      Then the game goes on
      And the patrol stands on a1 facing b1
