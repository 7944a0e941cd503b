Feature: Caravan members
  Edge cases, for those who port or change the rules. The key examples are in
  ../caravan-members.feature.

  Rule: A leader and its members
    The leader is the figure that the level lists first, whatever it is called.

    @caravan.leader
    Scenario: The first figure leads, though its id is the higher number
      Given the level:
        """
        map: |
          +  a    b     c
          1  S -- s> -- E
        caravan: [{id: "2", start: a1}, {id: "1", start: a1}]
        """
      When 2 moves to b1
      Then the tray holds the sentry

    @caravan.leader @takedown.member @takedown.cause
    Scenario: Of three figures, only the first is the leader
      Given the board:
        """
        +  a      b     c
        1  @&& -- s> -- E
        """
      When member-1 moves to b1
      Then member-1 is captured by the sentry, with cause member
      When the player undoes a turn
      And member-2 moves to b1
      Then member-2 is captured by the sentry, with cause member
      When the player undoes a turn
      And the leader moves to b1
      Then the tray holds the sentry

  Rule: One figure moves at a time
    A move names one figure. The others stay where they are, and the turn passes for all.

    @caravan.one_moves
    Scenario: One figure may move turn after turn, and leave the others behind
      Given the board:
        """
        +  a     b    c    d
        1  @& -- . -- . -- E
        """
      When the member moves along b1 and c1
      Then the member is on c1
      And the leader is on a1

    @caravan.one_moves
    Scenario: A member's move runs down a distraction, and brings an enemy home
      Given the board:
        """
        +  a     b    c    d     e    f    g
        1  s> -- . -- . -- @H -- & -- . -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at c1
      And the member moves to f1
      Then the sentry is returning
      When the member moves to e1
      Then the sentry is in routine

    @caravan.one_moves
    Scenario: A member's steps pass the time where waiting is forbidden
      Given the board:
        """
        +  a    b      c
        1  @ -- r<> -- E
           |
        2  & -- .
        """
      And the rotating sentry has sight 0
      And waiting is forbidden
      When the member moves to b2
      Then the rotating sentry stands on b1 facing c1
      When the leader moves to b1
      Then the tray holds the rotating sentry

  Rule: Figures share nodes and belongings
    The caravan has one stock, and there is room for everyone on every node.

    @caravan.sharing
    Scenario: A member throws a stone that the leader found
      Given the board:
        """
        +  a    b    c    d
        1  * -- @    & -- E
        """
      When the leader moves to a1
      And the member throws a stone at d1
      Then the caravan has 0 stones

    @caravan.sharing @board.door
    Scenario: A member passes a door whose key the leader found
      Given the board:
        """
        +  a         b    c         d
        1  k[red] -- @    & -[red]- E
        """
      When the leader moves to a1
      And the member moves to d1
      Then the member is on d1

    @caravan.sharing
    Scenario: The leader passes a door whose key a member found
      Given the board:
        """
        +  a         b    c         d
        1  k[red] -- &    @ -[red]- E
        """
      When the member moves to a1
      And the leader moves to d1
      Then the leader is on d1

  Rule: Only the leader takes down
    A member that walks onto an enemy is captured, wherever it comes from.

    @takedown.member @takedown.cause
    Scenario Outline: A member is captured behind a <kind>
      Given the board:
        """
        +  a     b    c
        1  @& -- . -- E
        """
      And the guard is a <kind> on b1 facing c1
      When the member moves to b1
      Then the member is captured by the guard, with cause member
      And the tray is empty

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |
        | chaser          |

    @takedown.member @takedown.stone @takedown.cause
    Scenario: A member is captured on a distracted enemy
      Given the board:
        """
        +  a     b     c
        1  @& -- s> -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      And the member moves to b1
      Then the member is captured by the sentry, with cause member

    @takedown.member @takedown.cause @id:the-second-member-is-no-better-off-than-the-first
    Scenario: A second member is captured on an enemy's node, like any member
      Given the board:
        """
        +  a      b     c
        1  @&& -- s> -- E
        """
      When member-2 moves to b1
      Then member-2 is captured by the sentry, with cause member

    @takedown.member @takedown.cause @enemies.head_home
    Scenario: A member is captured on a returning enemy
      Given the board:
        """
        +  a     b    c      d    e
        1  s> -- . -- @&H -- . -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      And the caravan waits
      Then the sentry is returning
      When the member moves to b1
      Then the member is captured by the sentry, with cause member

    @takedown.failed @takedown.cause
    Scenario: An enemy that captures from behind does not turn round
      Given the board:
        """
        +  a     b     c
        1  @& -- s> -- E
        """
      When the member moves to b1
      Then the member is captured by the sentry, with cause member
      And the member is on b1
      And the sentry stands on b1 facing c1

    @takedown.front @id:it-is-the-leaders-side-that-counts-not-where-a-member-stands
    Scenario: The side that the leader comes from counts, not where a member stands
      Given the board:
        """
        +  a    b      c    d
        1  @ -- s>0 -- & -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry
      And the game goes on

  Rule: A figure may have its own exit
    A figure that has an exit of its own is served by no other.

    @caravan.exit
    Scenario: The leader wins only on its own exit
      Given the board:
        """
        +  a    b    c
        1  E -- S -- E
        """
      And the leader has its own exit on c1
      When the leader moves to a1
      Then the game goes on
      When the leader moves along b1 and c1
      Then the level is won

    @caravan.exit @caravan.win
    Scenario: A member on the leader's exit has not arrived at its own
      Given the board:
        """
        +  a    b     c
        1  E -- @& -- E
        """
      And the member has its own exit on a1
      When the leader moves to c1
      And the member moves to c1
      Then the game goes on

    @caravan.exit @caravan.win
    Scenario: A figure with no exit of its own may use another's
      Given the board:
        """
        +  a    b     c
        1  E -- @& -- E
        """
      And the leader has its own exit on a1
      When the leader moves to a1
      And the member moves to a1
      Then the level is won

    @caravan.exit @caravan.win
    Scenario: A figure that starts on another exit must still walk to its own
      Given the board:
        """
        +  a     b
        1  @E -- &E
        """
      And the leader has its own exit on b1
      And the member has its own exit on a1
      Then the game goes on
      When the leader moves to b1
      Then the game goes on
      When the member moves to a1
      Then the level is won

    @caravan.exit @caravan.win
    Scenario: Two figures may have the same exit as their own
      Given the board:
        """
        +  a    b     c
        1  E -- @& -- E
        """
      And the leader has its own exit on c1
      And the member has its own exit on c1
      When the leader moves to c1
      And the member moves to c1
      Then the level is won

  Rule: The level is won when all have arrived
    Only a move wins, and until then a figure on an exit is still in play.

    @caravan.win
    Scenario: A lone leader wins on any exit
      Given the board:
        """
        +  a    b    c
        1  E -- S -- E
        """
      When the leader moves to c1
      Then the level is won
      When the player undoes a turn
      And the leader moves to a1
      Then the level is won

    @caravan.win
    Scenario: A member alone on the exit is not enough
      Given the board:
        """
        +  a     b
        1  @& -- E
        """
      When the member moves to b1
      Then the game goes on
      When the leader moves to b1
      Then the level is won

    @caravan.win
    Scenario: Figures may finish on different exits
      Given the board:
        """
        +  a    b     c
        1  E -- @& -- E
        """
      When the leader moves to a1
      And the member moves to c1
      Then the level is won

    @caravan.win @id:two-of-three-on-the-exit-are-not-enough
    Scenario: Two of three figures on the exit are not enough
      Given the board:
        """
        +  a      b
        1  @&& -- E
        """
      When the leader moves to b1
      And member-1 moves to b1
      Then the game goes on
      When member-2 moves to b1
      Then the level is won

    @caravan.win
    Scenario: The first and the last of three figures on the exit are not enough
      Given the board:
        """
        +  a      b
        1  @&& -- E
        """
      When the leader moves to b1
      And member-2 moves to b1
      Then the game goes on
      And there are no stars
      When member-1 moves to b1
      Then the level is won

    @caravan.win
    Scenario: The last and the first of four figures arrive before the two in the middle
      Given the board:
        """
        +  a       b
        1  @&&& -- E
        """
      When member-3 moves to b1
      And the leader moves to b1
      Then the game goes on
      When member-1 moves to b1
      Then the game goes on
      When member-2 moves to b1
      Then the level is won

    @caravan.win @caravan.exit
    Scenario: The second of three figures on the wrong exit holds up the win
      Given the board:
        """
        +  a    b      c
        1  E -- @&& -- E
        """
      And member-1 has its own exit on a1
      When member-1 moves to c1
      And the leader moves to c1
      And member-2 moves to c1
      Then the game goes on
      When member-1 moves along b1 and a1
      Then the level is won

    @caravan.win
    Scenario: An exit that is also a hiding spot or a blocker serves like any other
      Given the board:
        """
        +  a     b     c
        1  EH -- @& -- E#
        """
      When the leader moves to a1
      And the member moves to c1
      Then the level is won

    @caravan.win
    Scenario: A figure that walks off its exit has no longer arrived
      Given the board:
        """
        +  a     b
        1  @& -- E
        """
      When the leader moves along b1 and a1
      And the member moves to b1
      Then the game goes on

    @caravan.win
    Scenario: A figure that arrives early can still be touched
      Given the board:
        """
        +  a     b    c
        1  @& -- E -- p<0
        """
      When the leader moves to b1
      Then the leader is captured by the patrol, with cause contact

    @caravan.win
    Scenario: Starting on the exit wins nothing, and nor does a wait or a throw
      Given the board:
        """
        +  a     b
        1  SE -- .
        """
      And the caravan starts with 1 stone
      Then the game goes on
      When the caravan waits
      Then the game goes on
      When the leader throws a stone at b1
      Then the game goes on
      When the leader moves along b1 and a1
      Then the level is won

    @caravan.win
    Scenario: A member that starts on the exit has arrived already
      Given the board:
        """
        +  a    b
        1  @ -- &E
        """
      When the leader moves to b1
      Then the level is won

    @caravan.win @turn.move
    Scenario: A takedown on the exit wins
      Given the board:
        """
        +  a    b      c
        1  S -- Es> -- .
        """
      When the leader moves to b1
      Then the level is won
      And the tray holds the sentry

    @caravan.win
    Scenario: An unmet bonus goal does not bar the exit
      Given the board:
        """
        +  a    b    c    d     e
        1  R -- S -- E -- s> -- .
        """
      And the bonus goal is relic
      When the leader moves to c1
      Then the level is won
