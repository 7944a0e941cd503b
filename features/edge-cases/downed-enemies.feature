Feature: Downed enemies
  Edge cases, for those who port or change the rules. The key examples are in
  ../downed-enemies.feature.

  Rule: A downed enemy leaves the board
    From the moment an enemy is taken down, it does not act, see or touch.

    @takedown.tray @turn.order @id:it-is-gone-before-the-sight-check-of-the-same-turn
    Scenario: A downed enemy is gone before the sight check of the same turn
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
    The other enemies take no notice of a takedown.

    @takedown.unnoticed @id:a-patrol-and-a-rotating-sentry-keep-to-their-routines
    Scenario: A patrol and a rotating sentry keep to their routines after a takedown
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

    @takedown.no_chain_reaction @id:a-chaser-that-watches-the-emptied-node-stays-waiting
    Scenario: A chaser that watches a downed enemy's node stays waiting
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

    @takedown.unnoticed @id:a-distracted-enemy-stays-distracted
    Scenario: A distracted enemy stays distracted when another is taken down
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

  Rule: The tray remembers nothing else
    The tray lists enemies in the level's order, so two ways to one position give one state.

    @takedown.no_state @id:nor-is-it-that-of-the-numbers
    Scenario: The tray is in the level's order, not that of the numbers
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

    @takedown.no_state @id:a-distracted-enemy-leaves-its-sound-and-its-timer-behind
    Scenario: A downed enemy leaves its sound and its timer behind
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

    @takedown.tray @takedown.unnoticed @id:the-enemies-that-remain-keep-their-own-ids-and-cycles
    Scenario: The enemies left after a takedown keep their own ids and cycles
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
