Feature: The board
  A board is nodes, where one can stand, and edges, which join them. How it is drawn decides
  nothing. A node is named for its column and its row, such as b1. `S` is the start, `E` the exit,
  `.` a plain node, and a line between two nodes is an edge.

  # Given by the game's manual

  Rule: A move follows one edge
    A figure goes to a neighbour, and nowhere else.

    @board.edge
    Scenario: An ordinary edge is walked from either end
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the leader moves to b1
      Then the leader is on b1
      When the leader moves to a1
      Then the leader is on a1

    @board.edge @turn.reasons
    Scenario: A node two edges away is no neighbour
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      When the leader moves to c1
      Then the command is refused as not_adjacent

  Rule: Only the graph counts
    Distance is a number of edges, however near or far two nodes are drawn.

    @board.graph @turn.order
    Scenario: A long edge is one move
      Given the board:
        """
        +  a    b    c    d    e
        1  S ------------ . -- E
        """
      When the leader moves to d1
      Then the leader is on d1
      And it is turn 1

    @board.graph @board.edge @turn.reasons
    Scenario: Nodes drawn side by side need an edge
      Given the board:
        """
        +  a    b
        1  S    .
           |    |
        2  . -- E
        """
      When the leader moves to b1
      Then the command is refused as not_adjacent

    @board.graph @distraction.throw
    Scenario: A stone flies by edges, not by the drawing
      Given the board:
        """
        +  a    b    c    d
        1  S ------------ .
                          |
        2  . -- . -- E -- .
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at a2
      Then the command is refused as out_of_range
      When the leader throws a stone at d2
      Then the caravan has 0 stones

  # Decided by this project

  Rule: Staying put is not a move
    A move to the node on which a figure stands is refused. To pass a turn, the caravan waits.

    @board.own_node @turn.reasons
    Scenario: A figure cannot move to its own node
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the leader moves to a1
      Then the command is refused as not_adjacent

    @board.own_node @turn.wait
    Scenario: A figure stays on its node by waiting
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the caravan waits
      Then the leader is on a1
      And it is turn 1
