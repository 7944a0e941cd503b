Feature: Refusals
  Edge cases, for those who port or change the rules. The key examples are in ../refusals.feature.

  Rule: A refusal changes nothing
    When a command is refused no turn passes, no enemy acts and nothing is spent.

    @turn.refusal @turn.reasons
    Scenario: A refused move pays no toll
      Given the board:
        """
        +  a    b    c
        1  S <- $ -- E
        """
      And the caravan starts with 1 coin
      When the leader moves to b1
      Then the command is refused as one_way
      When the caravan waits
      Then the caravan has 1 coin

    @turn.refusal @turn.reasons
    Scenario: A refusal brings no sight check
      Given the board:
        """
        +  a     b    c
        1  s> -- S -- E
        """
      And waiting is forbidden
      When the caravan waits
      Then the command is refused as wait_forbidden
      And the game goes on
      When the leader moves to c1
      Then the level is won

    @turn.refusal @turn.reasons
    Scenario: A refusal leaves nothing to undo
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      When the leader moves along b1 and d1
      Then the command is refused as not_adjacent
      When the player undoes a turn
      Then everything is as it was at turn 0

    @turn.refusal @takedown.cause @id:so-is-a-move-onto-an-enemys-front
    Scenario: A move onto an enemy's front is accepted
      Given the board:
        """
        +  a    b     c
        1  S -- s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front

  Rule: The first reason is the one given
    Every port must give the same reason for a refusal, so the reasons have an order.

    @turn.reasons @id:a-figure-that-the-level-does-not-have
    Scenario: A figure that the level does not have is unknown
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the caravan starts with 1 stone
      When cook moves to b1
      Then the command is refused as unknown_figure
      When cook throws a stone at b1
      Then the command is refused as unknown_figure
      When the sentry moves to c1
      Then the command is refused as unknown_figure

    @turn.reasons @board.graph
    Scenario: A name that a programming language knows is still unknown
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When constructor moves to b1
      Then the command is refused as unknown_figure
      When the leader moves to __proto__
      Then the command is refused as unknown_node
      When the leader moves to toString
      Then the command is refused as unknown_node

    @turn.reasons
    Scenario: An empty name is unknown, and does not mean the leader
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When "" moves to b1
      Then the command is refused as unknown_figure
      When the leader moves to ""
      Then the command is refused as unknown_node

    @turn.refusal_order
    Scenario: An unknown figure comes before what is wrong with its move
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When cook moves to c1
      Then the command is refused as unknown_figure
      When cook moves to a1
      Then the command is refused as unknown_figure

    @turn.refusal_order
    Scenario: A missing stone comes before a shut door, which is no reason for a throw
      Given the board:
        """
        +  a         b    c
        1  S -[red]- . -- E
        """
      When the leader throws a stone at b1
      Then the command is refused as no_stone

    @turn.refusal_order
    Scenario: The end of the game comes before an unknown figure or node
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When the leader moves to b1
      And cook moves to a1
      Then the command is refused as game_over
      When the leader moves to z9
      Then the command is refused as game_over
      When cook throws a stone at a1
      Then the command is refused as game_over
      When the leader throws a stone at z9
      Then the command is refused as game_over

    @turn.refusal_order
    Scenario: The end of the game comes before what is wrong with a move
      Given the board:
        """
        +  a    b    c      d
        1  . -- S -> E ---- $
                     [red]
        2            .
        """
      When the leader moves along c1 and a1
      Then the command is refused as game_over
      When the leader moves to c2
      Then the command is refused as game_over
      When the leader moves to b1
      Then the command is refused as game_over
      When the leader moves to d1
      Then the command is refused as game_over

    @turn.refusal_order
    Scenario: The end of the game comes before a missing stone and a forbidden wait
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And waiting is forbidden
      When the leader moves to b1
      And the leader throws a stone at a1
      Then the command is refused as game_over
      When the caravan waits
      Then the command is refused as game_over

    @turn.refusal_order
    Scenario: The end of the game comes before a throw out of range
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the caravan starts with 1 stone
      When the leader moves to b1
      And the leader throws a stone at b1
      Then the command is refused as game_over

    @turn.refusal_order
    Scenario: An unknown figure comes before an unknown node
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And the caravan starts with 1 stone
      When cook moves to z9
      Then the command is refused as unknown_figure
      When cook throws a stone at z9
      Then the command is refused as unknown_figure

    @turn.refusal_order
    Scenario: An unknown figure or node comes before a missing stone
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      When cook throws a stone at b1
      Then the command is refused as unknown_figure
      When the leader throws a stone at z9
      Then the command is refused as unknown_node

    @turn.refusal_order
    Scenario: A missing edge comes before a toll
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- $ -- E
        """
      When the leader moves to c1
      Then the command is refused as not_adjacent

    @turn.refusal_order
    Scenario: A shut door comes before a toll
      Given the board:
        """
        +  a         b    c
        1  S -[red]- $ -- E
        """
      When the leader moves to b1
      Then the command is refused as door_closed
