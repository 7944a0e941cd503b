Feature: Downed enemies
  An enemy that is taken down sits in the tray, and the rest carry on.

  Rule: A downed enemy leaves the board
    From that moment it does not act, see or touch.

    @takedown.tray
    Scenario: A downed sentry sees nothing
      Given the board:
        """
        +  a    b     c    d    e
        1  S -- s> -- . -- . -- E
        """
      When the leader moves along b1 and c1
      Then the game goes on
      And the tray holds the sentry

    @takedown.tray
    Scenario: It is gone before the sight check of the same turn
      Given the board:
        """
        +  a    b     c    d
        1  @ -- s> -- & -- E
        """
      When the leader moves to b1
      Then the game goes on

    @takedown.tray
    Scenario: A downed patrol walks no more
      Given the board:
        """
        +  a    b      c    d
        1  S -- p>0 -- . -- E
        """
      When the leader moves to b1
      And the caravan waits 2 turns
      Then the game goes on
      And the tray holds the patrol

    @takedown.tray
    Scenario: Its node is free, from the front too
      Given the board:
        """
        +  a    b     c    d
        1  S -- s> -- . -- E
        """
      When the leader moves along b1, c1 and b1
      Then the game goes on
      And the tray holds the sentry

    @takedown.tray
    Scenario: The limit of four takedowns binds a level's design, not the game
      Given the board:
        """
        +  a    b     c     d     e     f     g
        1  S -- s> -- s> -- s> -- s> -- s> -- E
        """
      When the leader moves along b1, c1, d1, e1 and f1
      Then the tray holds sentry-1, sentry-2, sentry-3, sentry-4 and sentry-5
      And the game goes on

    @takedown.tray
    Scenario: A downed enemy hears no stone
      Given the board:
        """
        +  a    b     c    d
        1  S -- c> -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader moves to b1
      And the leader throws a stone at c1
      And the caravan waits
      Then the game goes on
      And the tray holds the chaser

  Rule: There is no chain reaction
    The others take no notice of a takedown.

    @takedown.no_chain_reaction
    Scenario Outline: A <kind> beside the takedown stays as it was
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       . --- .
        """
      And the guard is a <kind> on b2 facing c2
      When the leader moves to b1
      Then the tray holds the sentry
      And the guard is in routine
      And the guard stands on b2 facing c2

      Examples:
        | kind   |
        | sentry |
        | chaser |

    @takedown.no_chain_reaction
    Scenario: A patrol and a rotating sentry keep to their routines
      Given the board:
        """
        +  a    b     c      d
        1  S -- s> -- E
                |
        2       p> -- r>v -- .
                      |
        3             .
        """
      When the leader moves to b1
      Then the patrol stands on c2 facing b2
      And the rotating sentry stands on c2 facing c3

    @takedown.no_chain_reaction
    Scenario: A chaser that watches the emptied node stays waiting
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       .
                |
        3       c^1
        """
      When the leader moves along b1 and a1
      Then the chaser is in routine

    @takedown.no_chain_reaction
    Scenario: A distracted enemy stays distracted
      Given the board:
        """
        +  a    b     c    d     e
        1  S -- s> -- . -- s> -- E
        """
      And the caravan starts with 1 stone
      And sentry-2 has sight 1
      When the leader throws a stone at c1
      And the leader moves to b1
      Then the tray holds sentry-1
      And sentry-2 is distracted by c1 with timer 1

    @sight.capture @takedown.no_chain_reaction
    Scenario: The leader can still be seen on the node that it has taken
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
                |
        2       s^
        """
      When the leader moves to b1
      Then the leader is captured by sentry-2, with cause sight
      And the tray holds sentry-1

  Rule: The tray remembers nothing else
    It lists enemies in the level's order, so two ways to one position give one state.

    @takedown.no_state
    Scenario: The order of the takedowns is not kept
      Given the board:
        """
        +  a    b     c     d
        1  E -- s< -- s< -- S
        """
      When the leader moves to c1
      Then the tray holds sentry-2
      When the leader moves to b1
      Then the tray holds sentry-1 and sentry-2

    @takedown.no_state
    Scenario: The level's order is not that of the alphabet
      Given the board:
        """
        +  a    b    c    d    e
        1  S -- . -- . -- . -- E
        """
      And mira is a sentry on c1 facing d1
      And zed is a sentry on b1 facing c1
      And abel is a sentry on d1 facing e1
      When the leader moves along b1, c1 and d1
      Then the tray holds mira, zed and abel

    @takedown.no_state
    Scenario: Nor is it that of the numbers
      Given the board:
        """
        +  a    b    c    d    e
        1  S -- . -- . -- . -- E
        """
      And 2 is a sentry on b1 facing c1
      And 10 is a sentry on c1 facing d1
      And 1 is a sentry on d1 facing e1
      When the leader moves along b1, c1 and d1
      Then the tray holds 2, 10 and 1

    @takedown.no_state
    Scenario: A distracted enemy leaves its sound and its timer behind
      Given the board:
        """
        +  a    b     c    d
        1  S -- s> -- . -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the leader moves to b1
      And the caravan waits 2 turns
      Then the tray holds the sentry
      And the game goes on

    @takedown.tray
    Scenario: The enemies that remain keep their own ids and cycles
      Given the board:
        """
        +  a     b     c      d
        1  S --- s> -- .
        2  p> -- .     r>v -- E
                       |
        3              .
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the patrol stands on b2 facing a2
      And the rotating sentry stands on c2 facing c3
