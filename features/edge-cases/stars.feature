Feature: Stars
  Edge cases, for those who port or change the rules. The key examples are in ../stars.feature.

  Rule: Every win earns the first star
    There are no stars before the win, and none for a capture.

    @stars.finish @id:a-slow-win-with-the-goal-missed-still-earns-it
    Scenario: A slow win with the goal missed still earns the first star
      Given the board:
        """
        +  a    b    c
        1  R -- S -- E
        """
      And the par is 1
      And the bonus goal is relic
      When the caravan waits
      And the leader moves to c1
      Then the stars are finish

    @stars.finish
    Scenario: There are no stars while the game goes on
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      And the par is 5
      And the bonus goal is relic
      Then there are no stars
      When the leader moves to b1
      Then there are no stars

  Rule: Par is a number of turns
    The winning turn counts towards par, and so does every turn that was not undone.

    @stars.par @id:a-wait-counts
    Scenario: A wait counts towards par
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the par is 1
      When the caravan waits
      And the leader moves to b1
      Then the stars are finish

    @stars.par @id:a-throw-counts
    Scenario: A throw counts towards par
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the par is 1
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      And the leader moves to b1
      Then the stars are finish

    @stars.par @id:a-members-move-counts
    Scenario: A member's move counts towards par
      Given the board:
        """
        +  a     b
        1  @& -- E
        """
      And the par is 1
      When the member moves to b1
      And the leader moves to b1
      Then the stars are finish

    @stars.par @turn.reasons @id:a-refusal-a-preview-and-an-undone-turn-do-not-count
    Scenario: A refusal, a preview and an undone turn do not count towards par
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the par is 1
      When the caravan waits
      And the player undoes a turn
      And the leader moves to a1
      Then the command is refused as not_adjacent
      When the player previews a wait
      And the leader moves to b1
      Then the stars are finish and par

  Rule: The bonus is for the goal that the level names
    The bonus goal is judged in the winning state, apart from par.

    @stars.bonus @stars.par
    Scenario: Par does not need the bonus
      Given the board:
        """
        +  a    b    c
        1  R -- S -- E
        """
      And the par is 1
      And the bonus goal is relic
      When the leader moves to c1
      Then the stars are finish and par

    @stars.bonus
    Scenario: With no goal named there is no bonus
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      When the leader moves along b1 and c1
      Then the stars are finish

    @stars.bonus
    Scenario Outline: A level without enemies meets <goal>
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the bonus goal is <goal>
      When the leader moves to b1
      Then the stars are finish and bonus

      Examples:
        | goal          |
        | no_takedown   |
        | all_takedowns |

    @stars.bonus
    Scenario Outline: A takedown on the exit counts when the goal is <goal>
      Given the board:
        """
        +  a    b      c
        1  S -- Es> -- .
        """
      And the bonus goal is <goal>
      When the leader moves to b1
      Then the stars are <stars>

      Examples:
        | goal          | stars            |
        | all_takedowns | finish and bonus |
        | no_takedown   | finish           |

    @stars.bonus @turn.move
    Scenario: A relic on the exit counts
      Given the board:
        """
        +  a    b
        1  S -- ER
        """
      And the bonus goal is relic
      When the leader moves to b1
      Then the stars are finish and bonus

  Rule: Nobody taken down
    The goal no_takedown is met if the tray is empty.

    @stars.no_takedown @stars.names @id:a-takedown-that-was-undone-does-not-count
    Scenario: A takedown that was undone does not lose the bonus
      Given the board:
        """
        +  a    b    c     d
        1  E -- S -- s> -- .
        """
      And the bonus goal is no_takedown
      When the leader moves to c1
      And the player undoes a turn
      And the leader moves to a1
      Then the stars are finish and bonus

    @stars.no_takedown @stars.names @alert.trigger @id:a-stone-and-a-chase-do-not-spoil-it
    Scenario: A stone and a chase do not lose the bonus for no takedown
      Given the board:
        """
        +  a     b    c    d    e    f     g
        1  c> -- . -- S -- E -- . -- s> -- .
        """
      And the bonus goal is no_takedown
      And the caravan starts with 1 stone
      And the sentry has sight 0
      When the leader throws a stone at e1
      Then the chaser is on alert with timer 2
      When the leader moves to d1
      Then the stars are finish and bonus

  Rule: Everybody taken down
    The goal all_takedowns is met if no enemy is left on the board.

    @stars.all_takedowns @stars.names @id:enemies-that-could-never-be-taken-down-still-count
    Scenario: Enemies that could never be taken down still count for all takedowns
      Given the board:
        """
        +  a    b     c    d       e
        1  S -- s> -- E    s>s> -- .
        """
      And the bonus goal is all_takedowns
      When the leader moves along b1 and c1
      Then the stars are finish

  Rule: The relic
    The goal relic is met if the relic has been collected.

    @stars.relic @stars.names
    Scenario: The leader brings the relic
      Given the board:
        """
        +  a    b    c    d
        1  S -- o -- R -- E
        """
      And the bonus goal is relic
      When the leader moves along b1, c1 and d1
      Then the stars are finish and bonus

    @stars.relic @caravan.collecting @stars.names
    Scenario: A member brings the relic
      Given the board:
        """
        +  a    b     c
        1  R -- @& -- E
        """
      And the bonus goal is relic
      When the member moves along a1, b1 and c1
      And the leader moves to c1
      Then the stars are finish and bonus

    @stars.relic @stars.names @id:other-items-are-no-relic
    Scenario: Coins, stones and keys are no relic
      Given the board:
        """
        +  a    b    c                d
        1  R -- S -- o*k[red] -[red]- E
        """
      And the bonus goal is relic
      When the leader moves along c1 and d1
      Then the stars are finish

    @stars.relic @stars.names
    Scenario: The relic is enough, whatever else is left lying
      Given the board:
        """
        +  a    b    c    d
        1  o -- S -- R -- E
        """
      And the bonus goal is relic
      When the leader moves along c1 and d1
      Then the stars are finish and bonus

    @stars.relic @stars.names @id:a-level-without-a-relic-cannot-meet-the-goal
    Scenario: A level without a relic cannot meet the relic goal
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the bonus goal is relic
      When the leader moves to b1
      Then the stars are finish
