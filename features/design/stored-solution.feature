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
      When the level is checked
      Then solution is not reported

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
      When the level is checked
      Then solution is an error that says "at command 2 of 3, c1: sentry caught leader"
      And it cites sight.capture
      And unsolvable is not reported

    @design.stored_solution
    Scenario: A stored command is refused
      Given the board:
        """
        +  a    b    c
        1  S -- $ -- E
        """
      And the stored solution is "b1 c1"
      When the level is checked
      Then solution is an error that says "at command 1 of 2, b1: refused as toll_unpaid"
      And it cites board.toll

    @design.stored_solution
    Scenario: A stored solution stops short
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the stored solution is "b1"
      When the level is checked
      Then solution is an error that says "after 1 turn there is no win"

    @design.stored_solution
    Scenario: A stored solution goes on after the win
      Given the board:
        """
        +  a    b    c
        1  S -- E -- E
        """
      And the stored solution is "b1 c1"
      When the level is checked
      Then solution is an error that says "at command 2 of 2, c1: the level is already won"

    @design.stored_solution
    Scenario: A stored command names a node that is gone
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the stored solution is "b1 b2 c2 c1"
      When the level is checked
      Then solution is an error that says "at command 2 of 4, b2: it is no command on this level"
