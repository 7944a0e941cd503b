Feature: Relics and hidden levels
  Each act has two relics, and together they open its hidden levels.

  Rule: A relic is its level's bonus goal
    The third star is how a player sees that the relic was carried out.

    @design.relics
    Scenario: A relic that is the bonus goal earns the third star
      Given the board:
        """
        +  a    b    c
        1  R -- S -- E
        """
      And the bonus goal is relic
      Then no relic goes unrewarded
      And the shortest win with the bonus takes 3 turns

    @design.relics
    Scenario: A relic under another bonus goal earns nothing
      Given the board:
        """
        +  a    b    c
        1  R -- S -- E
        """
      And the bonus goal is no_takedown
      Then the relic at a1 earns no star

  Rule: Exactly two levels of an act hold a relic
    With fewer its hidden levels could not open, and with more a relic would open nothing.

    @design.relics
    Scenario: One relic in an act is too few
      Given an act of the levels gate, well and tomb
      And a relic lies in tomb
      Then act 1 has too few relics

    @design.relics
    Scenario: Two relics in an act are right
      Given an act of the levels gate, well and tomb
      And relics lie in well and tomb
      Then every act has its two relics

    @design.relics
    Scenario: Three relics in an act are too many
      Given an act of the levels gate, well and tomb
      And relics lie in gate, well and tomb
      Then act 1 has too many relics

    @design.relics
    Scenario: Each act is counted on its own
      Given an act of the levels gate and well
      And relics lie in gate and well
      And an act of the levels ridge and peak
      And a relic lies in peak
      Then act 2 has too few relics

    @design.relics
    Scenario: A relic in a hidden level opens nothing
      Given an act of the levels gate and well
      And that act hides cave
      And relics lie in gate, well and cave
      Then act 1 wastes a relic on a hidden level

  Rule: Both relics open the hidden levels
    A relic counts once it has been carried to a win, whatever else is won or not.

    @design.hidden_levels
    Scenario: The second relic opens every hidden level of the act
      Given an act of the levels gate, well and tomb
      And that act hides cave and spring
      And relics lie in well and tomb
      When the player wins well with the stars finish and bonus
      Then no hidden level is open
      When the player wins tomb with the stars finish and bonus
      Then the open hidden levels are cave and spring

    @design.hidden_levels
    Scenario: A win without the relic does not count, and neither does another bonus
      Given an act of the levels gate, well and tomb
      And that act hides cave
      And relics lie in well and tomb
      When the player wins gate with the stars finish, par and bonus
      And the player wins well with the stars finish and bonus
      And the player wins tomb with the stars finish and par
      Then no hidden level is open

    @design.hidden_levels
    Scenario: A later win without the relic closes nothing
      Given an act of the levels well and tomb
      And that act hides cave
      And relics lie in well and tomb
      When the player wins well with the stars finish and bonus
      And the player wins tomb with the stars finish and bonus
      And the player wins well with the stars finish and par
      Then the open hidden level is cave

    @design.hidden_levels
    Scenario: Relics open only their own act
      Given an act of the levels well and tomb
      And that act hides cave
      And relics lie in well and tomb
      And an act of the levels ridge and peak
      And that act hides shrine
      And relics lie in ridge and peak
      When the player wins well with the stars finish and bonus
      And the player wins ridge with the stars finish and bonus
      Then no hidden level is open
      When the player wins peak with the stars finish and bonus
      Then the open hidden levels are shrine
