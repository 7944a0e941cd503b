Feature: Every star can be earned
  A player who is shown three stars must be able to get each, though not all in one game.

  Rule: A level can be won
    Where it cannot, the nodes that nobody ever reaches show where the way is barred.

    @design.unsolvable
    Scenario: A sentry that faces the only way bars it
      Given the board:
        """
        +  a    b    c    d      e
        1  S -- . -- . -- s<1 -- E
        """
      When the level is checked
      Then unsolvable is an error that says "no figure ever reaches c1, d1 and e1"

    @design.unsolvable
    Scenario: A side to come from opens it
      Given the board:
        """
        +  a    b    c    d      e
        1  S -- . -- . -- s<1 -- E
                |         |
        2       . -- . -- .
        """
      When the level is checked
      Then unsolvable is not reported
      And the star finish takes 6 turns

    @design.unsolvable
    Scenario: Either figure can pay its way to the exit, but not both
      Given the board:
        """
        +  a     b    c
        1  @& -- $ -- E
        """
      And the caravan starts with 1 coin
      When the level is checked
      Then unsolvable is an error that says "every node is reached"

  Rule: Par can be met
    A par below the shortest solution is a star that nobody can earn.

    @design.par
    Scenario: Par may equal the shortest solution
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      And the par is 3
      When the level is checked
      Then par is not reported
      And the star par takes 3 turns

    @design.par
    Scenario: One turn less is too few
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      And the par is 2
      When the level is checked
      Then par is an error that says "par is 2, but the shortest solution takes 3 turns"
      And its evidence is the commands "b1 c1 d1"

    @design.par
    Scenario: A level needs a par
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When the level is checked
      Then par is an error that says "has no `par`"

  Rule: The bonus can be earned
    It may take a game of its own, and longer than par.

    @design.bonus
    Scenario: The bonus need not meet par
      Given the board:
        """
        +  a    b     c
        1  S -- s>0 - E
           |          |
        2  . -- . --- .
        """
      And the par is 2
      And the bonus goal is no_takedown
      When the level is checked
      Then bonus is not reported
      And the star par takes 2 turns
      And the star bonus takes 4 turns

    @design.bonus
    Scenario: Nobody can be spared where the only way is through
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the bonus goal is no_takedown
      When the level is checked
      Then bonus is an error that says "no solution earns the bonus no_takedown"

    @design.bonus
    Scenario: An enemy that is out of reach spoils all_takedowns
      Given the board:
        """
        +  a      b    c
        1  s>0 -- S -- E
        """
      And the bonus goal is all_takedowns
      When the level is checked
      Then bonus is an error that says "sentry can never be taken down"

    @design.bonus
    Scenario: A relic that can be collected but not carried out earns nothing
      Given the board:
        """
        +  a    b    c
        1  R <- S -- E
        """
      And the bonus goal is relic
      When the level is checked
      Then bonus is an error that says "no solution earns the bonus relic"

    @design.bonus
    Scenario: The relic bonus needs a relic
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the bonus goal is relic
      When the level is checked
      Then bonus is an error that says "the level holds none"

    @design.bonus
    Scenario: A level needs a bonus goal
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When the level is checked
      Then bonus is an error that says "has no `bonus`"
