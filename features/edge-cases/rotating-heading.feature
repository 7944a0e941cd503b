Feature: Rotating heading
  Edge cases, for those who port or change the rules. The key examples are in
  ../rotating-heading.feature.

  Rule: A rotating sentry turns at the end of every turn
    A rotating sentry's headings are a cycle, taken in the order in which the level lists them.

    @enemies.rotating @enemies.rotating_cycle @id:the-next-heading-is-on-show-the-first-after-the-last
    Scenario: A rotating sentry's next heading is on show, the first after the last
      Given the board:
        """
        +  a    b       c
        1       .
                |
        2  S -- rv>^ -- E
                |
        3       .
        """
      Then the rotating sentry will face c2 next
      When the caravan waits
      Then the rotating sentry will face b1 next
      When the caravan waits
      Then the rotating sentry will face b3 next

    @enemies.rotating_cycle @enemies.rotating
    Scenario: A heading may come round twice in one cycle
      Given the board:
        """
        +  a    b        c
        1       .
                |
        2  S -- r>^>v -- E
                |
        3       .
        """
      When the caravan waits 2 turns
      Then the rotating sentry stands on b2 facing c2
      And the rotating sentry will face b3 next
      When the caravan waits
      Then the rotating sentry stands on b2 facing b3

    @enemies.rotating @enemies.patrol_door @id:it-turns-to-a-shut-door-and-away-from-it-again
    Scenario: A rotating sentry turns to a shut door, and away from it again
      Given the board:
        """
        +  a    b           c
        1  S -- rv> -[red]- E
                |
        2       .
        """
      When the caravan waits
      Then the rotating sentry stands on b1 facing c1
      When the caravan waits
      Then the rotating sentry stands on b1 facing b2

    @enemies.rotating @enemies.rotating_cycle @id:it-turns-to-a-hiding-spot-or-a-blocker-like-any-neighbour
    Scenario: A rotating sentry turns to a hiding spot or a blocker like any neighbour
      Given the board:
        """
        +  a    b       c
        1       #
                |
        2  S -- r>v^ -- E
                |
        3       H
        """
      When the caravan waits
      Then the rotating sentry stands on b2 facing b3
      When the caravan waits
      Then the rotating sentry stands on b2 facing b1

    @enemies.rotating_cycle @enemies.rotating
    Scenario: Each rotating sentry keeps its own cycle
      Given the board:
        """
        +  a    b      c       d
        1  S -- r>v -- r>v< -- E
                |      |
        2       .      .
        """
      When the caravan waits 2 turns
      Then rotating-1 is at phase 0
      And rotating-2 is at phase 2

    @enemies.rotating @turn.ending
    Scenario: The next heading stays on show when the game is over
      Given the board:
        """
        +  a    b    c      d
        1  E -- S -- r>v -- .
                     |
        2            .
        """
      When the leader moves to a1
      Then the level is won
      And the rotating sentry will face c2 next

    @enemies.rotating @enemies.head_home
    Scenario: A rotating sentry shows no next heading until it is back in routine
      Given the board:
        """
        +  a    b      c    d    e     f
        1  . -- r<> -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      Then the rotating sentry shows no next heading
      When the caravan waits
      Then the rotating sentry is returning
      And the rotating sentry shows no next heading
      When the caravan waits
      Then the rotating sentry will face c1 next

    @enemies.phase
    Scenario: A distracted rotating sentry keeps its phase, and resumes there
      Given the board:
        """
        +  a    b       c    d     e
        1       .
                |
        2  . -- r<^v -- . -- SH -- E
                |
        3       .
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the caravan waits
      And the leader throws a stone at c2
      Then the rotating sentry is at phase 1
      When the caravan waits
      Then the rotating sentry is in routine
      And the rotating sentry stands on b2 facing b1
      When the caravan waits
      Then the rotating sentry stands on b2 facing b3

    @enemies.phase
    Scenario: A rotating sentry keeps its phase all the way out and all the way back
      Given the board:
        """
        +  a    b       c    d    e    f     g
        1       .
                |
        2  . -- r<^v -- . -- . -- . -- SH -- E
                |
        3       .
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 2 turns
      When the caravan waits
      And the leader throws a stone at e2
      And the caravan waits 3 turns
      Then the rotating sentry is returning
      And the rotating sentry is at phase 1
      When the caravan waits
      Then the rotating sentry stands on b2 facing b1
      And the rotating sentry is at phase 1

  Rule: The heading on show is the one that counts
    A player plans against the board as it stands, not as it will stand at the end of the turn.

    @takedown.facing @id:once-it-has-turned-the-old-heading-is-safe
    Scenario: Once a rotating sentry has turned, its old heading is safe
      Given the board:
        """
        +  a     b      c
        1  S# -- r<> -- E
        """
      When the caravan waits
      And the leader moves to b1
      Then the tray holds the rotating sentry

    @takedown.facing @enemies.patrol_cycle @takedown.cause
    Scenario: A patrol's front is the node that it is about to step to
      Given the board:
        """
        +  a    b    c
        1  S -- . -- p<<0
           |
        2  E
        """
      When the caravan waits
      Then the patrol stands on b1 facing a1
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause front

    @takedown.facing @enemies.patrol_cycle
    Scenario: A patrol at a corner is taken down from straight ahead of its last step
      Given the board:
        """
        +  a       b    c
        1  p>v1 -- . -- S
                   |    |
        2          .    E
        """
      When the caravan waits
      Then the patrol stands on b1 facing b2
      When the leader moves to b1
      Then the tray holds the patrol

    @takedown.facing
    Scenario: A patrol is taken down from behind
      Given the board:
        """
        +  a    b      c    d
        1  S -- p>> -- . -- E
        """
      Then the patrol stands on b1 facing c1
      When the leader moves to b1
      Then the tray holds the patrol

    @takedown.facing @enemies.patrol_cycle
    Scenario: A patrol that has turned at the end of its route faces back
      Given the board:
        """
        +  a    b      c    d    e
        1  . -- p>0 -- . -- S -- E
        """
      When the caravan waits
      Then the patrol stands on c1 facing b1
      When the leader moves to c1
      Then the tray holds the patrol
