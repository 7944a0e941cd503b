Feature: Stars
  A win earns up to three stars: for finishing, for par and for the level's bonus goal. The goal is
  to take nobody down, to take everybody down, or to bring the relic, which is `R` on the boards.

  # Given by the game's manual

  Rule: A level offers three stars
    The third star is for the level's bonus goal, and there is no fourth.

    @stars.three @stars.names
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

    @stars.three @stars.names
    Scenario: Meeting every goal is still one bonus star
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      And the bonus goal is no_takedown
      When the leader moves along b1 and c1
      Then the stars are finish and bonus

  Rule: Nobody taken down
    The goal no_takedown is met if the tray is empty.

    @stars.no_takedown @stars.names @id:slipping-past-earns-the-bonus
    Scenario: Slipping past an enemy earns the bonus for no takedown
      Given the board:
        """
        +  a    b    c     d
        1  E -- S -- s> -- .
        """
      And the bonus goal is no_takedown
      When the leader moves to a1
      Then the stars are finish and bonus

    @stars.no_takedown @stars.names @id:one-takedown-of-two-loses-it
    Scenario: A single takedown loses the bonus for no takedown
      Given the board:
        """
        +  a    b     c    d     e
        1  S -- s> -- E -- s> -- .
        """
      And the bonus goal is no_takedown
      When the leader moves along b1 and c1
      Then the stars are finish

  Rule: Everybody taken down
    The goal all_takedowns is met if no enemy is left on the board.

    @stars.all_takedowns @stars.names @id:taking-down-both-earns-the-bonus
    Scenario: Taking down every enemy earns the bonus for all takedowns
      Given the board:
        """
        +  a    b     c     d
        1  S -- s> -- c> -- E
        """
      And the bonus goal is all_takedowns
      When the leader moves along b1, c1 and d1
      Then the stars are finish and bonus

    @stars.all_takedowns @stars.names @id:one-<kind>-left-standing-loses-it
    Scenario Outline: One <kind> left standing loses the bonus for all takedowns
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

  Rule: The relic
    The goal relic is met if the relic has been collected.

    @stars.relic @stars.names
    Scenario: Collecting the relic earns the bonus
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      And the bonus goal is relic
      When the leader moves along b1 and c1
      Then the stars are finish and bonus

    @stars.relic @stars.names
    Scenario: Leaving the relic behind loses the bonus
      Given the board:
        """
        +  a    b    c
        1  R -- S -- E
        """
      And the bonus goal is relic
      When the leader moves to c1
      Then the stars are finish

  # Decided by this project

  Rule: The stars' names and order
    The stars are called finish, par and bonus, and are listed in that order.

    @stars.names
    Scenario: A perfect win earns finish, par and bonus
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the par is 1
      And the bonus goal is no_takedown
      When the leader moves to b1
      Then the stars are finish, par and bonus

  Rule: Every win earns the first star
    There are no stars before the win, and none for a capture.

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

  Rule: Par is a number of turns
    The winning turn counts towards par, and so does every turn that was not undone.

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

  Rule: The bonus is for the goal that the level names
    The bonus goal is judged in the winning state, apart from par.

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
