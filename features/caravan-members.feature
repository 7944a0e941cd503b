Feature: Caravan members
  A caravan may have members beside its leader. Only the leader takes enemies down, and all of them
  must get through. On the boards `@` is the leader, `&` a member, and `@&` the two on one node.

  # Given by the game's manual

  Rule: A leader and its members
    A caravan is a leader and any number of members, and each sets out from a start.

    @caravan.figures
    Scenario: Each figure sets out from its own start
      Given the board:
        """
        +  a    b    c    d
        1  & -- @ -- & -- E
        """
      Then the leader is on b1
      And member-1 is on a1
      And member-2 is on c1

    @caravan.figures
    Scenario: A start that no figure is given stays empty
      Given the level:
        """
        map: |
          +  a    b    c
          1  S -- S -- E
        caravan: [{id: leader, start: b1}]
        """
      Then the leader is on b1
      When the leader moves to c1
      Then the level is won

  Rule: Only the leader takes down
    A member that walks onto an enemy is captured, wherever it comes from.

    @takedown.member @takedown.cause
    Scenario: A member that comes up behind a sentry is captured
      Given the board:
        """
        +  a     b     c
        1  @& -- s> -- E
        """
      When the member moves to b1
      Then the member is captured by the sentry, with cause member
      And the tray is empty

    @takedown.member @caravan.sharing
    Scenario: The leader clears the way, and the member follows
      Given the board:
        """
        +  a     b     c
        1  @& -- s> -- E
        """
      When the leader moves to b1
      And the member moves to b1
      Then the game goes on
      And the tray holds the sentry

  Rule: A figure may have its own exit
    A figure that has an exit of its own is served by no other.

    @caravan.exit @caravan.win @id:each-on-its-own-exit-is-a-win
    Scenario: Two figures, each on its own exit, have won
      Given the board:
        """
        +  a    b    c    d
        1  E -- @ -- & -- E
        """
      And the leader has its own exit on a1
      And the member has its own exit on d1
      When the leader moves to a1
      And the member moves to d1
      Then the level is won

    @caravan.exit @caravan.win @id:each-on-the-others-exit-is-no-win
    Scenario: Two figures on each other's exits have not won
      Given the board:
        """
        +  a    b    c    d
        1  E -- @ -- & -- E
        """
      And the leader has its own exit on d1
      And the member has its own exit on a1
      When the leader moves to a1
      And the member moves to d1
      Then the game goes on

  # Decided by this project

  Rule: The first figure leads
    The leader is the figure that the level lists first, whatever it is called.

    @caravan.leader @takedown.cause
    Scenario: The first figure leads, though another is called leader
      Given the level:
        """
        map: |
          +  a    b     c
          1  S -- s> -- E
        caravan: [{id: zara, start: a1}, {id: leader, start: a1}]
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause member
      When the player undoes a turn
      And zara moves to b1
      Then the tray holds the sentry

  Rule: One figure moves at a time
    A move names one figure. The others stay where they are, and the turn passes for all.

    @caravan.one_moves
    Scenario: A member does not follow the leader
      Given the board:
        """
        +  a    b    c    d
        1  & -- @ -- . -- E
        """
      When the leader moves to c1
      Then the leader is on c1
      And the member is on a1

    @caravan.one_moves
    Scenario: A member's move is a turn, and the leader stays
      Given the board:
        """
        +  a     b    c    d
        1  @ --- & -- . -- E
        2  p> -- .
        """
      When the member moves to c1
      Then the leader is on a1
      And the member is on c1
      And it is turn 1
      And the patrol stands on b2 facing a2

  Rule: Figures share nodes and belongings
    The caravan has one stock, and there is room for everyone on every node.

    @caravan.sharing
    Scenario: A figure steps onto another's node
      Given the board:
        """
        +  a    b    c    d
        1  @ -- & -- . -- E
        """
      When the leader moves to b1
      Then the leader is on b1
      And the member is on b1
      When the leader moves to c1
      And the member moves to c1
      Then the member is on c1

    @caravan.sharing
    Scenario: The leader pays with a coin that a member found
      Given the board:
        """
        +  a    b    c    d    e
        1  o -- &    @ -- $ -- E
        """
      When the member moves to a1
      And the leader moves to d1
      Then the leader is on d1
      And the caravan has 0 coins

  Rule: The level is won when all have arrived
    Only a move wins, and until then a figure on an exit is still in play.

    @caravan.win
    Scenario: The leader alone on the exit is not enough
      Given the board:
        """
        +  a     b
        1  @& -- E
        """
      When the leader moves to b1
      Then the game goes on
      When the member moves to b1
      Then the level is won

    @caravan.win
    Scenario: A figure that arrives early can still be seen
      Given the board:
        """
        +  a     b    c
        1  @& -- E -- s<1
        """
      When the member moves to b1
      Then the member is captured by the sentry, with cause sight
