Feature: The board
  Edge cases, for those who port or change the rules. The key examples are in ../board.feature.

  Rule: A move follows one edge
    A figure goes to a neighbour, and nowhere else.

    @board.edge @turn.reasons
    Scenario: A member moves from its own node, not from the leader's
      Given the board:
        """
        +  a    b    c    d    e
        1  @ -- . -- . -- & -- E
        """
      When the member moves to b1
      Then the command is refused as not_adjacent
      When the member moves to c1
      Then the member is on c1

  Rule: Only the graph counts
    Distance is a number of edges, however near or far two nodes are drawn.

    @board.graph @distraction.step @sight.capture
    Scenario: A board may have more nodes than a published level does
      Given the board:
        """
        +  a    b    c    d     e    f    g     h    i
        1  . -- . -- . -- . --- . -- . -- . --- . -- .
           |
        2  . -- . -- . -- . --- . -- . -- . --- . -- .
           |
        3  . -- . -- . -- . --- . -- . -- . --- . -- .
           |
        4  . -- . -- . -- . --- . -- . -- . --- . -- .
           |
        5  . -- . -- . -- . --- . -- . -- . --- . -- .
           |
        6  . -- . -- . -- . --- . -- . -- . --- . -- .
           |
        7  . -- . -- . -- . --- . -- . -- . --- . -- .
           |
        8  . -- . -- . -- s< -- . -- . -- SH -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at f8
      Then the sentry stands on e8 facing f8
      When the leader moves to f8
      Then the leader is captured by the sentry, with cause sight

    @board.graph @distraction.hearing
    Scenario: A sound carries by edges, not by the drawing
      Given the board:
        """
        +  a     b     c    d    e    f
        1  SH -- . ------------------ sv
                                      |
        2        s> -- . -- . -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at b1
      Then sentry-1 is distracted by b1 with timer 2
      And sentry-2 is in routine

    @board.graph @alert.chase
    Scenario: A chaser takes the fewest edges, though they lead away on the page
      Given the board:
        """
        +  a     b    c    d
        1  c> -- H -- S -- E
           |          |
        2  .          |
           |          |
        3  . -------- .
        """
      When the caravan waits
      Then the chaser stands on a2 facing a3

    @board.graph
    Scenario: A level needs no drawing at all
      Given the level:
        """
        nodes: [{id: gate, tags: start}, well, stall, {id: road, tags: exit}]
        edges: [gate - well - stall - road - well]
        enemies: [{id: guard, kind: sentry, node: well, facing: stall}]
        """
      When the leader moves along well and road
      Then the level is won
      And the tray holds the guard

    @board.graph
    Scenario: Two nodes drawn on one spot are still two nodes
      Given the level:
        """
        nodes:
          - {id: gate, tags: start, at: [0, 0]}
          - {id: bridge, at: [0.5, -1]}
          - {id: tunnel, at: [0.5, -1]}
          - {id: road, tags: exit, at: [1, 0]}
        edges: [gate - bridge - road - tunnel]
        enemies: [{id: guard, kind: sentry, node: tunnel, facing: road}]
        """
      When the leader moves to bridge
      Then the game goes on
      And the tray is empty

  Rule: An id is only a name
    Ids are compared exactly, and nodes, doors, figures and enemies each have their own.

    @board.graph @sight.chain
    Scenario: Ids that programming languages reserve are ids like any other
      Given the level:
        """
        nodes: [{id: constructor, tags: start}, __proto__, toString, {id: length, tags: exit}]
        edges: ["constructor - __proto__ - toString -[__proto__]- length"]
        items: [key __proto__ at __proto__]
        caravan: [{id: __proto__, start: constructor}]
        enemies: [{id: __proto__, kind: sentry, node: toString, facing: length}]
        """
      Then __proto__ watches no node
      When __proto__ moves to __proto__
      Then __proto__ watches length
      When __proto__ moves along toString and length
      Then the level is won
      And the tray holds __proto__

    @board.graph @turn.reasons @turn.contact
    Scenario: Ids that read as nothing, or as false, are ids like any other
      Given the level:
        """
        nodes: [{id: "null", tags: start}, "0", "false", {id: "undefined", tags: exit}]
        edges: ["null - 0 - false - undefined", "null -[0]- undefined"]
        caravan: [{id: "0", start: "null"}]
        enemies: [{id: "0", kind: patrol, route: ["false", "0"], sight: 0}]
        """
      When 0 moves to undefined
      Then the command is refused as door_closed
      When the player previews a wait
      Then 0 stands on 0 facing false
      When 0 moves to 0
      Then 0 is captured by 0, with cause contact

    @board.graph @sight.chain
    Scenario: Ids may be in any script, and hold spaces and punctuation
      Given the level:
        """
        nodes: [{id: çarşı, tags: start}, 井戸, "spice stall, east", {id: 🐪, tags: exit}]
        edges:
          - çarşı - 井戸 - 🐪
          - {from: 井戸, to: "spice stall, east"}
        caravan: [{id: Şirin, start: çarşı}]
        enemies: [{id: 'the "owl"', kind: sentry, node: 井戸, facing: "spice stall, east"}]
        """
      Then "the \"owl\"" watches "spice stall, east"
      When Şirin moves along 井戸 and 🐪
      Then the level is won

    @board.graph @turn.reasons
    Scenario: Ids that differ only in case, or in a leading zero, are different
      Given the level:
        """
        nodes: [{id: a, tags: start}, {id: A, tags: exit}, "1", "01"]
        edges: [a - 1 - 01 - A]
        """
      When the leader moves to A
      Then the command is refused as not_adjacent
      When the leader moves to 01
      Then the command is refused as not_adjacent
      When the leader moves along 1, 01 and A
      Then the level is won

    @board.graph @turn.reasons
    Scenario: A name in another case is unknown
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      When the leader moves to B1
      Then the command is refused as unknown_node
      When Leader moves to b1
      Then the command is refused as unknown_figure

    @board.graph @turn.reasons
    Scenario: Ids that run together into the same text name different edges
      Given the level:
        """
        nodes: [{id: "1", tags: start}, "12", "11", {id: "2", tags: exit}]
        edges: ["1 - 12 - 11", "11 -[red]- 2"]
        """
      When the leader moves along 12, 11 and 2
      Then the command is refused as door_closed

    @board.graph @turn.reasons
    Scenario: An accent written apart from its letter makes another id
      Given the level:
        """
        nodes: [{id: gate, tags: start}, {id: café, tags: exit}]
        edges: [gate - café]
        """
      When the leader moves to "cafe\u0301"
      Then the command is refused as unknown_node
      When the leader moves to café
      Then the level is won

    @board.graph
    Scenario: A node, a door, a figure and an enemy may share one id
      Given the level:
        """
        nodes: [{id: gate, tags: start}, rose, {id: road, tags: exit}]
        edges: ["gate - rose -[rose]- road"]
        items: [key rose at rose]
        caravan: [{id: rose, start: gate}]
        enemies: [{id: rose, kind: sentry, node: rose, facing: road}]
        """
      Then rose is on gate
      And rose stands on rose facing road
      When rose moves along rose and road
      Then the level is won
      And the tray holds rose
