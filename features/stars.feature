Feature: Stars
  A win earns up to three stars: for finishing, for par and for the bonus goal.

  Rule: Every win earns the first star
    There are none before the win, and none for a capture.

    @stars.finish @stars.par
    Scenario: A level with no par and no bonus gives one star
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When the leader moves to b1
      Then the stars are finish

    @stars.finish
    Scenario: A slow win with the goal missed still earns it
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

    @stars.finish
    Scenario: There are no stars after a capture
      Given the board:
        """
        +  a    b     c
        1  S -- s< -- E
        """
      And the par is 5
      And the bonus goal is no_takedown
      When the leader moves to b1
      Then there are no stars

    @stars.three
    Scenario: The three stars come in their order
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      And the par is 2
      And the bonus goal is relic
      When the leader moves along b1 and c1
      Then the stars are finish, par and bonus

    @stars.three
    Scenario: Meeting every goal is still one bonus star
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      And the bonus goal is no_takedown
      When the leader moves along b1 and c1
      Then the stars are finish and bonus

  Rule: Par is a number of turns
    The winning turn counts, and so does every turn that was not undone.

    @stars.par
    Scenario Outline: A win in two turns against a par of <par>
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the par is <par>
      When the leader moves along b1 and c1
      Then the stars are <stars>

      Examples:
        | par | stars          |
        | 3   | finish and par |
        | 2   | finish and par |
        | 1   | finish         |
        | 0   | finish         |

    @stars.par
    Scenario: A wait counts
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the par is 1
      When the caravan waits
      And the leader moves to b1
      Then the stars are finish

    @stars.par
    Scenario: A throw counts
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

    @stars.par
    Scenario: A member's move counts
      Given the board:
        """
        +  a     b
        1  @& -- E
        """
      And the par is 1
      When the member moves to b1
      And the leader moves to b1
      Then the stars are finish

    @stars.par
    Scenario: A refusal, a preview and an undone turn do not count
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
    It is judged in the winning state, apart from par.

    @stars.bonus
    Scenario: The bonus does not need par
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      And the par is 1
      And the bonus goal is relic
      When the leader moves along b1 and c1
      Then the stars are finish and bonus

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
    Scenario: A goal that the level does not name earns nothing
      Given the board:
        """
        +  a    b    c     d
        1  S -- R -- s> -- E
        """
      And the bonus goal is no_takedown
      When the leader moves along b1, c1 and d1
      Then the stars are finish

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
    The tray must be empty.

    @stars.no_takedown
    Scenario: Slipping past earns the bonus
      Given the board:
        """
        +  a    b    c     d
        1  E -- S -- s> -- .
        """
      And the bonus goal is no_takedown
      When the leader moves to a1
      Then the stars are finish and bonus

    @stars.no_takedown
    Scenario: One takedown of two loses it
      Given the board:
        """
        +  a    b     c    d     e
        1  S -- s> -- E -- s> -- .
        """
      And the bonus goal is no_takedown
      When the leader moves along b1 and c1
      Then the stars are finish

    @stars.no_takedown
    Scenario: A takedown that was undone does not count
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

    @stars.no_takedown
    Scenario: A stone and a chase do not spoil it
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
    No enemy may be left on the board.

    @stars.all_takedowns
    Scenario: Taking down both earns the bonus
      Given the board:
        """
        +  a    b     c     d
        1  S -- s> -- c> -- E
        """
      And the bonus goal is all_takedowns
      When the leader moves along b1, c1 and d1
      Then the stars are finish and bonus

    @stars.all_takedowns
    Scenario Outline: One <kind> left standing loses it
      Given the board:
        """
        +  a    b     c    d    e
        1  S -- s> -- E -- . -- .
        """
      And the guard is a <kind> on d1 facing e1
      And the bonus goal is all_takedowns
      When the leader moves along b1 and c1
      Then the stars are finish

      Examples:
        | kind   |
        | sentry |
        | chaser |

    @stars.all_takedowns
    Scenario: Enemies that could never be taken down still count
      Given the board:
        """
        +  a    b     c    d       e
        1  S -- s> -- E    s>s> -- .
        """
      And the bonus goal is all_takedowns
      When the leader moves along b1 and c1
      Then the stars are finish

  Rule: The relic
    It must have been collected, by anyone.

    @stars.relic
    Scenario: The leader brings the relic
      Given the board:
        """
        +  a    b    c    d
        1  S -- o -- R -- E
        """
      And the bonus goal is relic
      When the leader moves along b1, c1 and d1
      Then the stars are finish and bonus

    @stars.relic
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

    @stars.relic
    Scenario: Other items are no relic
      Given the board:
        """
        +  a    b    c                d
        1  R -- S -- o*k[red] -[red]- E
        """
      And the bonus goal is relic
      When the leader moves along c1 and d1
      Then the stars are finish

    @stars.relic
    Scenario: The relic is enough, whatever else is left lying
      Given the board:
        """
        +  a    b    c    d
        1  o -- S -- R -- E
        """
      And the bonus goal is relic
      When the leader moves along c1 and d1
      Then the stars are finish and bonus

    @stars.relic
    Scenario: A level without a relic cannot meet the goal
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the bonus goal is relic
      When the leader moves to b1
      Then the stars are finish
