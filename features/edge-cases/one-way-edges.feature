Feature: One-way edges
  Edge cases, for those who port or change the rules. The key examples are in
  ../one-way-edges.feature.

  Rule: A one-way edge is walked one way
    Figures and enemies alike walk a one-way edge only with its arrow.

    @board.one_way @turn.reasons @id:an-edge-may-point-against-the-order-of-the-nodes
    Scenario: A one-way edge may point against the order of the nodes
      Given the board:
        """
        +  a    b    c
        1  E -- . <- S
        """
      When the leader moves to b1
      Then the leader is on b1
      When the leader moves to c1
      Then the command is refused as one_way

    @board.one_way @turn.reasons @id:a-member-is-bound-by-it-too
    Scenario: A member cannot walk against the arrow
      Given the board:
        """
        +  a     b    c
        1  @& <- . -- E
        """
      When the member moves to b1
      Then the command is refused as one_way

    @board.one_way @turn.reasons
    Scenario: An open door does not lift the arrow
      Given the board:
        """
        +  a    b               c
        1  S -- k[red] <-[red]- E
        """
      When the leader moves along b1 and c1
      Then the command is refused as one_way

    @board.one_way @enemies.patrol_cycle
    Scenario: A patrol walks a loop of one-way edges
      Given the board:
        """
        +  a        b    c
        1  p>v<^ -> .    S
           ^        v    |
        2  . <----- .    E
        """
      When the caravan waits 4 turns
      Then the patrol stands on a1 facing b1

    @board.one_way @enemies.returning
    Scenario: A returning enemy does not climb against the arrow
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -> . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the caravan waits 2 turns
      Then the sentry stands on b1 facing c1

  Rule: Sound crosses a one-way edge both ways
    The arrow of a one-way edge means nothing to a bell stone.

    @board.one_way_sound @distraction.hearing
    Scenario: A stone is heard from above a one-way edge and from below
      Given the board:
        """
        +  a    b     c    d     e
        1  . -- s< -> . -> s> -- E
                      |
        2             SH
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then sentry-1 is distracted by c1 with timer 2
      And sentry-2 is distracted by c1 with timer 2

    @board.one_way_sound @distraction.hearing
    Scenario: A sound goes with one arrow and against the next
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -> . <- . -- SH -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2
      And the sentry stands on b1 facing c1

  Rule: Sight crosses a one-way edge both ways
    An enemy looks up a ladder as well as down it.

    @board.one_way_sight @sight.capture @sight.chain
    Scenario: A sentry sees with the arrows
      Given the board:
        """
        +  a     b    c    d
        1  s> -> . -> S -- E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight

    @board.one_way_sight @takedown.front @takedown.cause
    Scenario: A sentry that faces up a one-way edge has its front there
      Given the board:
        """
        +  a     b     c
        1  S# -> s< -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause front

    @board.one_way_sight @sight.chain
    Scenario: A rotating sentry turns to look against the arrow
      Given the board:
        """
        +  a    b      c
        1  S -- rv> <- E
                |
        2       .
        """
      When the caravan waits
      Then the rotating sentry stands on b1 facing c1
      And the rotating sentry watches c1
