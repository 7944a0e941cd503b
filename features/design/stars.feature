Feature: Every star can be earned
  A player who is shown three stars must be able to get each, though not all in one game.

  Rule: A level can be won
    Where a level cannot be won, the nodes that nobody ever reaches show where the way is barred.

    @design.unsolvable
    Scenario: A sentry that faces the only way bars the exit
      Given the board:
        """
        +  a    b    c    d      e
        1  S -- . -- . -- s<1 -- E
        """
      Then the level cannot be won
      And no figure can ever reach c1, d1 and e1

    @design.unsolvable
    Scenario: A way to the sentry's side opens the exit
      Given the board:
        """
        +  a    b    c    d      e
        1  S -- . -- . -- s<1 -- E
                |         |
        2       . -- . -- .
        """
      Then the level can be won
      And the shortest win takes 6 turns

    @design.unsolvable
    Scenario: Either figure can pay its way to the exit, but not both
      Given the board:
        """
        +  a     b    c
        1  @& -- $ -- E
        """
      And the caravan starts with 1 coin
      Then the level cannot be won
      And every node can be reached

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
      Then par can be met
      And the shortest win takes 3 turns

    @design.par
    Scenario: A par of one turn less than the shortest solution cannot be met
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      And the par is 2
      Then par cannot be met
      And the shortest win takes 3 turns

    @design.par
    Scenario: A level needs a par
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      Then the level lacks a par

  Rule: The bonus can be earned
    The bonus may take a game of its own, and longer than par.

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
      Then the bonus can be earned
      And the shortest win takes 2 turns
      And the shortest win with the bonus takes 4 turns

    @design.bonus
    Scenario: Nobody can be spared where the only way is through
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the bonus goal is no_takedown
      Then the bonus cannot be earned

    @design.bonus
    Scenario: An enemy that is out of reach spoils all_takedowns
      Given the board:
        """
        +  a      b    c
        1  s>0 -- S -- E
        """
      And the bonus goal is all_takedowns
      Then the bonus cannot be earned
      And no enemy can be taken down

    @design.bonus
    Scenario: A relic that can be collected but not carried out earns nothing
      Given the board:
        """
        +  a    b    c
        1  R <- S -- E
        """
      And the bonus goal is relic
      Then the bonus cannot be earned

    @design.bonus
    Scenario: The relic bonus needs a relic
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the bonus goal is relic
      Then the bonus cannot be earned

    @design.bonus
    Scenario: A level needs a bonus goal
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      Then the level lacks a bonus goal
