Feature: Refusals
  A command that the rules do not allow is refused with one reason, and costs nothing. A command
  that is merely a bad idea is accepted. On the boards `$` is a toll, `<-` a one-way edge and
  `-[red]-` a door.

  # Decided by this project

  Rule: A refusal changes nothing
    When a command is refused no turn passes, no enemy acts and nothing is spent.

    @turn.refusal @turn.reasons
    Scenario: A refused move passes no turn, and moves no enemy
      Given the board:
        """
        +  a     b    c    d    e
        1  p> -- .    S -- . -- E
        """
      When the leader moves to e1
      Then the command is refused as not_adjacent
      And it is turn 0
      And the patrol stands on a1 facing b1
      When the leader moves to d1
      Then it is turn 1
      And the patrol stands on b1 facing a1

    @turn.refusal @turn.reasons
    Scenario: A refused throw keeps its stone, and nobody hears it
      Given the board:
        """
        +  a    b    c    d     e
        1  S -- . -- . -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at d1
      Then the command is refused as out_of_range
      And the caravan has 1 stone
      When the caravan waits
      Then the caravan has 1 stone
      And the sentry is in routine

    @turn.refusal
    Scenario: A move into certain capture is accepted
      Given the board:
        """
        +  a    b    c      d
        1  S -- . -- s<1 -- E
        """
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause sight

  Rule: A refusal names its reason
    Each way in which a command can be illegal has a name, and the refusal gives it.

    @turn.reasons @id:a-node-that-the-level-does-not-have
    Scenario: A node that the level does not have is unknown
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
        """
      And the caravan starts with 1 stone
      When the leader moves to z9
      Then the command is refused as unknown_node
      When the leader throws a stone at z9
      Then the command is refused as unknown_node
      When the leader moves to B1
      Then the command is refused as unknown_node

    @turn.reasons
    Scenario: A shut door, a one-way edge and an unpaid toll each have their own reason
      Given the board:
        """
        +  a         b    c
        1  . -[red]- S <- E
                     |
        2            $
        """
      When the leader moves to a1
      Then the command is refused as door_closed
      When the leader moves to c1
      Then the command is refused as one_way
      When the leader moves to b2
      Then the command is refused as toll_unpaid

  Rule: The first reason is the one given
    Every port must give the same reason for a refusal, so the reasons have an order.

    @turn.refusal_order
    Scenario: A shut door comes before a one-way edge
      Given the board:
        """
        +  a          b    c
        1  S <-[red]- . -- E
        """
      When the leader moves to b1
      Then the command is refused as door_closed

    @turn.refusal_order
    Scenario: A one-way edge comes before a toll
      Given the board:
        """
        +  a    b    c
        1  S <- $ -- E
        """
      When the leader moves to b1
      Then the command is refused as one_way

    @turn.refusal_order
    Scenario: A missing stone comes before the range
      Given the board:
        """
        +  a    b    c    d
        1  S -- . -- . -- E
        """
      When the leader throws a stone at d1
      Then the command is refused as no_stone
      When the leader throws a stone at a1
      Then the command is refused as no_stone
