Feature: Relics and hidden levels
  Each act has two relics, and together they open its hidden levels.

  Rule: A relic is its level's bonus goal
    The third star is how a player sees that the relic was carried out.

    @design.relics
    Scenario: A level with a relic and the relic bonus
      Given the board:
        """
        +  a    b    c
        1  R -- S -- E
        """
      And the bonus goal is relic
      When the level is checked
      Then relics is not reported
      And the star bonus takes 3 turns

    @design.relics
    Scenario: A level with a relic and another bonus
      Given the board:
        """
        +  a    b    c
        1  R -- S -- E
        """
      And the bonus goal is no_takedown
      When the level is checked
      Then relics is an error that says "a relic lies on a1"

  Rule: Exactly two levels of an act hold a relic
    With fewer its hidden levels could not open, and with more a relic would open nothing.

    @design.relics
    Scenario: One relic is too few
      Given an act of the levels "gate, well, tomb", with relics in "tomb"
      When the campaign is checked
      Then relics is an error that says "has 1 relic level (tomb), and needs exactly 2"

    @design.relics
    Scenario: Two relics are right
      Given an act of the levels "gate, well, tomb", with relics in "well, tomb"
      When the campaign is checked
      Then relics is not reported

    @design.relics
    Scenario: Three relics are too many
      Given an act of the levels "gate, well, tomb", with relics in "gate, well, tomb"
      When the campaign is checked
      Then relics is an error that says "has 3 relic levels (gate, well and tomb)"

    @design.relics
    Scenario: Each act is counted on its own
      Given an act of the levels "gate, well", with relics in "gate, well"
      And an act of the levels "ridge, peak", with relics in "peak"
      When the campaign is checked
      Then relics is an error that says "'Act 2' has 1 relic level (peak)"

    @design.relics
    Scenario: A hidden level holds no relic
      Given an act of the levels "gate, well", with relics in "gate, well, cave"
      And that act hides "cave"
      When the campaign is checked
      Then relics is an error that says "has a relic in a hidden level (cave)"

  Rule: Both relics open the hidden levels
    A relic counts once it has been carried to a win, whatever else is won or not.

    @design.hidden_levels
    Scenario: The second relic opens every hidden level of the act
      Given an act of the levels "gate, well, tomb", with relics in "well, tomb"
      And that act hides "cave, spring"
      When the player wins well with the stars "finish, bonus"
      Then no hidden level is open
      When the player wins tomb with the stars "finish, bonus"
      Then the open hidden levels are "cave, spring"

    @design.hidden_levels
    Scenario: A win without the relic does not count, and neither does another bonus
      Given an act of the levels "gate, well, tomb", with relics in "well, tomb"
      And that act hides "cave"
      When the player wins gate with the stars "finish, par, bonus"
      And the player wins well with the stars "finish, bonus"
      And the player wins tomb with the stars "finish, par"
      Then no hidden level is open

    @design.hidden_levels
    Scenario: A later win without the relic closes nothing
      Given an act of the levels "well, tomb", with relics in "well, tomb"
      And that act hides "cave"
      When the player wins well with the stars "finish, bonus"
      And the player wins tomb with the stars "finish, bonus"
      And the player wins well with the stars "finish, par"
      Then the open hidden levels are "cave"

    @design.hidden_levels
    Scenario: Relics open only their own act
      Given an act of the levels "well, tomb", with relics in "well, tomb"
      And that act hides "cave"
      And an act of the levels "ridge, peak", with relics in "ridge, peak"
      And that act hides "shrine"
      When the player wins well with the stars "finish, bonus"
      And the player wins ridge with the stars "finish, bonus"
      Then no hidden level is open
      When the player wins peak with the stars "finish, bonus"
      Then the open hidden levels are "shrine"
