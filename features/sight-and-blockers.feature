Feature: Sight and blockers
  An enemy watches a chain of nodes, straight ahead along one of the level's lines, and a figure
  that is seen there is captured. On the boards `s>` is a sentry that faces right and sees two
  nodes, `s>3` one that sees three, `#` a blocker, `H` a hiding spot and `-[red]-` a door.

  # Given by the game's manual

  Rule: A blocker cuts a chain
    No sight passes over a blocker, such as a stall or a wall.

    @sight.blocker
    Scenario: A figure behind a blocker is not seen
      Given the board:
        """
        +  a      b    c    d    e
        1  s>3 -- . -- # -- S -- E
        """
      When the caravan waits
      Then the game goes on

    @sight.blocker @sight.capture
    Scenario: A blocker behind the figure is no help
      Given the board:
        """
        +  a      b    c    d
        1  s>3 -- S -- # -- E
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

  Rule: A shut door cuts a chain
    A chain ends before a shut door. An open door cuts nothing.

    @sight.door @sight.chain
    Scenario: The chain ends before a shut door further on
      Given the board:
        """
        +  a      b         c    d    e
        1  s>3 -- . -[red]- S -- . -- E
        """
      Then the sentry watches b1
      When the caravan waits
      Then the game goes on

    @sight.door @sight.chain
    Scenario: A sentry sees through a door once it is open
      Given the board:
        """
        +  a          b         c
        1  s> -[red]- . ------- .
        2  S -------- k[red] -- E
        """
      Then the sentry watches no node
      When the leader moves to b2
      Then the sentry watches b1 and c1

  # Decided by this project

  Rule: Being seen is capture
    A sentry, a rotating sentry and a patrol capture what they see, in any mode.

    @sight.capture
    Scenario Outline: A <kind> captures a figure that steps into its chain
      Given the board:
        """
        +  a    b    c    d    e
        1  . -- . -- . -- S -- E
        """
      And the guard is a <kind> on a1 facing b1
      When the leader moves to c1
      Then the leader is captured by the guard, with cause sight

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |

    @sight.chain
    Scenario: A figure behind an enemy, on the same line, is not seen
      Given the board:
        """
        +  a    b    c     d
        1  E -- S -- s> -- .
        """
      When the caravan waits
      Then the game goes on
      And the sentry watches d1

  Rule: The chain follows one line
    A chain starts at the node that the enemy faces, and runs away from the enemy up to the line's
    end.

    @sight.chain
    Scenario: The chain runs ahead, and not behind or aside
      Given the board:
        """
        +  a    b     c    d
        1  . -- s> -- . -- .
                |     |
        2       S --- E
        """
      Then the sentry watches c1 and d1
      When the caravan waits
      Then the game goes on

    @sight.chain
    Scenario: The chain ends with its line, and does not turn the corner
      Given the board:
        """
        +  a      b    c
        1  s>4 -- . -- .
                       |
        2              S
                       |
        3              E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the game goes on

  Rule: Sight is the length of the chain
    Each enemy has its own sight, which is the most nodes that its chain can hold.

    @sight.range
    Scenario: The last node of the chain is seen, and the next is not
      Given the board:
        """
        +  a      b    c    d    e    f    g
        1  s>3 -- . -- . -- . -- . -- S -- E
        """
      When the leader moves to e1
      Then the game goes on
      When the leader moves to d1
      Then the leader is captured by the sentry, with cause sight

  Rule: A figure on a blocker is on no chain
    A chain ends just before a blocker, but an enemy that stands on one sees out as usual.

    @sight.on_blocker
    Scenario: A figure on a blocker is not seen
      Given the board:
        """
        +  a     b    c    d    e
        1  s> -- . -- # -- S -- E
        """
      Then the sentry watches b1
      When the leader moves to c1
      Then the game goes on

    @sight.on_blocker
    Scenario: An enemy on a blocker sees out
      Given the board:
        """
        +  a      b    c    d
        1  #s> -- . -- S -- E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

  Rule: A blocker stops nothing but sight
    Figures, enemies and sounds pass a blocker like any node.

    @board.blocker
    Scenario: A figure walks onto a blocker and off it
      Given the board:
        """
        +  a    b    c
        1  S -- # -- E
        """
      When the leader moves to b1
      Then the leader is on b1
      When the leader moves to c1
      Then the level is won

    @board.blocker
    Scenario: A patrol walks over a blocker
      Given the board:
        """
        +  a      b    c    d    e
        1  p>> -- # -- .    S -- E
        """
      When the caravan waits
      Then the patrol stands on b1 facing c1
      When the caravan waits
      Then the patrol stands on c1 facing b1

  Rule: Nothing else cuts a chain
    Only a blocker or a shut door cuts a chain short: a hiding spot, a toll or a crowd does not.

    @sight.through
    Scenario: A figure behind a hiding spot is seen
      Given the board:
        """
        +  a     b    c    d
        1  s> -- H -- S -- E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @sight.through
    Scenario: A figure behind another enemy is seen
      Given the board:
        """
        +  a     b     c    d
        1  s> -- s< -- S -- E
        """
      Then sentry-1 watches b1 and c1
      When the caravan waits
      Then the leader is captured by sentry-1, with cause sight
