Feature: The stored solution
  A level file may keep the solution that its designer meant.

  Rule: A stored solution still wins
    After a change to a level or to a rule, this shows which levels no longer play as they did.

    @design.stored_solution
    Scenario: A stored solution need not be the shortest
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the stored solution is "wait b1 a1 b1 c1"
      Then the stored solution wins

    @design.stored_solution
    Scenario: A stored solution walks into sight
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
                |    |    |
        2       .    s^   .
                |         |
        3       . -- . -- .
        """
      And the stored solution is "b1 c1 d1"
      Then the stored solution ends in capture at command 2
      And the level can be won

    @design.stored_solution
    Scenario: A stored command is refused
      Given the board:
        """
        +  a    b    c
        1  S -- $ -- E
        """
      And the stored solution is "b1 c1"
      Then the stored solution is refused as toll_unpaid at command 1

    @design.stored_solution
    Scenario: A stored solution stops short
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the stored solution is "b1"
      Then the stored solution stops short of a win

    @design.stored_solution
    Scenario: A stored solution goes on after the win
      Given the board:
        """
        +  a    b    c
        1  S -- E -- E
        """
      And the stored solution is "b1 c1"
      Then the stored solution is refused as game_over at command 2

    @design.stored_solution
    Scenario: A stored command names a node that is gone
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the stored solution is "b1 b2 c2 c1"
      Then the stored solution makes no sense at command 2
