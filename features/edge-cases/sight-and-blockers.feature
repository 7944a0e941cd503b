Feature: Sight and blockers
  Edge cases, for those who port or change the rules. The key examples are in
  ../sight-and-blockers.feature.

  Rule: The chain follows one line
    A chain starts at the node that the enemy faces, and runs away from the enemy up to the line's
    end.

    @sight.chain
    Scenario: A line is read in either direction, nearest node first
      Given the board:
        """
        +  a    b    c     d    e
        1  . -- . -- s< -- S -- E
        """
      Then the sentry watches b1 and a1

    @sight.chain
    Scenario: With no line, the faced node is all of the chain
      Given the level:
        """
        map: |
          +  a     b    c    d
          1  s> -- . -- S -- E
        lines: []
        """
      Then the sentry watches b1
      When the caravan waits
      Then the game goes on

    @sight.chain
    Scenario: The chain does not pass to a line that starts where its own ends
      Given the level:
        """
        map: |
          +  a      b    c    d    e
          1  s>4 -- . -- . -- S -- E
        lines: [[a1, b1, c1], [c1, d1, e1]]
        """
      Then the sentry watches b1 and c1

    @sight.chain
    Scenario: An enemy in the middle of a line sees only the part ahead
      Given the board:
        """
        +  a    b    c      d    e    f    g
        1  . -- . -- s>9 -- . -- .    S -- E
        """
      Then the sentry watches d1 and e1

    @sight.chain
    Scenario: A line may bend on the page
      Given the level:
        """
        map: |
          +  a      b    c
          1  s>3 -- . -- E
                    |
          2  S ---- .
        lines: [[a1, b1, b2, a2]]
        """
      Then the sentry watches b1, b2 and a2

    @sight.chain
    Scenario: Where two lines cross, the chain keeps to its own
      Given the board:
        """
        +  a     b    c    d
        1        sv
                 |
        2  s> -- . -- .
                 |
        3        . -- S -- E
        """
      Then sentry-1 watches b2 and b3
      And sentry-2 watches b2 and c2

    @sight.chain
    Scenario: Facing a line from outside it shows only the faced node
      Given the board:
        """
        +  a    b    c
        1       sv
                |
        2  S -- . -- E
        """
      Then the sentry watches b2

    @sight.chain
    Scenario: Two nodes of a line must follow each other on it to carry sight
      Given the level:
        """
        map: |
          +  a     b    c    d    e
          1  s> -- . -- . -- S -- E
        edges: [a1 - c1]
        """
      And the guard is a sentry on a1 facing c1
      Then the guard watches c1

    @sight.chain
    Scenario: A line that bends into a ring does not wrap round
      Given the level:
        """
        map: |
          +  a    b    c
          1  . -- .    S
             |    |    |
          2  . -- s<4  E
        lines: [[a1, b1, b2, a2]]
        """
      And the guard is a sentry on a2 facing a1
      Then the sentry watches a2
      And the guard watches a1

    @sight.chain
    Scenario: A line of two nodes has no effect
      Given the level:
        """
        map: |
          +  a     b    c    d
          1  s> -- . -- S -- E
        lines: [[a1, b1], [b1, c1]]
        """
      Then the sentry watches b1

    @sight.chain
    Scenario: A line that shares only a node with the enemy's edge gives it nothing
      Given the level:
        """
        map: |
          +  a    b     c    d
          1  S -- s> -- . -- .
                  |
          2       .
                  |
          3       E
        lines: [[b1, b2, b3], [a1]]
        """
      Then the sentry watches c1

    @sight.chain
    Scenario: The chain moves with a patrol and turns with a rotating sentry
      Given the board:
        """
        +  a      b    c    d
        1  p>> -- . -- . -- .
        2  r>v -- . -- .
           |
        3  .      S -- E
        """
      When the caravan waits
      Then the patrol watches c1 and d1
      And the rotating sentry watches a3

    @sight.chain
    Scenario: The chain is still there when the game is over
      Given the board:
        """
        +  a    b    c     d    e
        1  E -- S -- s> -- . -- .
        """
      When the leader moves to a1
      Then the level is won
      And the sentry watches d1 and e1

  Rule: Sight is the length of the chain
    Each enemy has its own sight, which is the most nodes that its chain can hold.

    @sight.range
    Scenario Outline: With sight <sight> the chain is <chain>
      Given the board:
        """
        +  a     b    c    d    e    f    g
        1  s> -- . -- . -- . -- . -- S -- E
        """
      And the sentry has sight <sight>
      Then the sentry watches <chain>

      Examples:
        | sight | chain             |
        | 1     | b1                |
        | 2     | b1 and c1         |
        | 4     | b1, c1, d1 and e1 |

    @sight.range
    Scenario: Each kind has a sight of its own
      Given the board:
        """
        +  a      b    c    d    e    f
        1  s>1 -- . -- . -- .
        2  r>3 -- . -- . -- .
        3  p>1 -- . -- . -- .
        4  c>3 -- . -- . -- .    S -- E
        """
      Then the sentry watches b1
      And the rotating sentry watches b2, c2 and d2
      And the patrol watches b3
      And the chaser watches b4, c4 and d4

    @sight.range
    Scenario: A blind sentry sees nothing, even right before it
      Given the board:
        """
        +  a      b    c
        1  s>0 -- S -- E
        """
      When the caravan waits
      Then the game goes on
      And the sentry watches no node

    @sight.range
    Scenario: A blind chaser never goes on alert
      Given the board:
        """
        +  a      b    c
        1  c>0 -- S -- E
        """
      When the caravan waits
      Then the chaser is in routine

    @sight.range
    Scenario: A blind sentry still hears
      Given the board:
        """
        +  a      b    c    d    e
        1  s>0 -- . -- . -- S -- E
        """
      And the caravan starts with 1 stone
      When the leader throws a stone at c1
      Then the sentry is distracted by c1 with timer 2

    @sight.range @turn.contact
    Scenario: A blind patrol still touches
      Given the board:
        """
        +  a      b    c
        1  p>0 -- S -- E
        """
      When the caravan waits
      Then the leader is captured by the patrol, with cause contact

    @sight.range
    Scenario: Alert does not lengthen a chaser's chain
      Given the board:
        """
        +  a     b    c    d    e    f
        1  c> -- . -- S -- . -- . -- E
        """
      When the caravan waits
      Then the chaser is on alert with timer 2
      And the chaser watches c1 and d1

    @sight.range
    Scenario: An enemy keeps its own sight while it is distracted and while it returns
      Given the board:
        """
        +  a    b      c    d    e     f
        1  . -- s>1 -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at d1
      Then the sentry watches d1
      When the caravan waits
      Then the sentry is returning
      And the sentry watches b1

  Rule: A shut door cuts a chain
    A chain ends before a shut door. An open door cuts nothing.

    @sight.door @sight.chain
    Scenario: An enemy that faces a shut door sees nothing
      Given the board:
        """
        +  a          b    c    d
        1  s> -[red]- S -- . -- E
        """
      Then the sentry watches no node
      When the caravan waits
      Then the game goes on

    @sight.door @sight.chain
    Scenario: The chain grows when the door opens, as far as the next shut door
      Given the board:
        """
        +  a      b         c          d
        1  s>4 -- . -[red]- . -[blue]- .
        2  S ---- k[red] -- E
        """
      When the leader moves to b2
      Then the sentry watches b1 and c1

    @sight.door @sight.chain
    Scenario: A key on the exit opens the door for the last look at the board
      Given the board:
        """
        +  a          b        c
        1  s> -[red]- . ------ .
        2  S -------- Ek[red]
        """
      When the leader moves to b2
      Then the level is won
      And the sentry watches b1 and c1

    @sight.door @sight.chain
    Scenario: A shut door beside the line cuts nothing
      Given the board:
        """
        +  a     b      c
        1  s> -- . ---- .
                 [red]
        2        S ---- E
        """
      Then the sentry watches b1 and c1

  Rule: A blocker cuts a chain
    Neither a blocker nor anything behind it is watched.

    @sight.blocker @id:a-chaser-does-not-see-over-a-blocker-either
    Scenario: A chaser does not see over a blocker
      Given the board:
        """
        +  a     b    c    d
        1  c> -- # -- S -- E
        """
      When the caravan waits
      Then the chaser is in routine

    @sight.blocker
    Scenario: A blocker that is also a hiding spot cuts the chain
      Given the board:
        """
        +  a     b     c    d
        1  s> -- H# -- S -- E
        """
      When the caravan waits
      Then the game goes on

    @sight.on_blocker
    Scenario: An enemy that faces a blocker has an empty chain
      Given the board:
        """
        +  a     b    c    d
        1  s> -- #    S -- E
        """
      Then the sentry watches no node
      And the sentry stands on a1 facing b1

    @sight.on_blocker
    Scenario: A chaser on alert goes for a figure on a blocker
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- S -- # -- E
        """
      When the caravan waits
      And the leader moves to d1
      Then the chaser stands on c1 facing d1
      When the caravan waits
      Then the leader is captured by the chaser, with cause contact

  Rule: A blocker stops nothing but sight
    Figures, enemies and sounds pass a blocker like any node.

    @board.blocker
    Scenario: A sound passes a blocker, and the enemy follows it there and back
      Given the board:
        """
        +  a     b    c    d    e     f
        1  s> -- # -- . -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 2 turns
      When the leader throws a stone at d1
      Then the sentry stands on b1 facing c1
      When the caravan waits 3 turns
      Then the sentry stands on b1 facing a1

    @board.blocker
    Scenario: An enemy on a blocker is taken down as anywhere
      Given the board:
        """
        +  a    b      c
        1  S -- #s> -- E
        """
      When the leader moves to b1
      Then the tray holds the sentry

  Rule: Nothing else cuts a chain
    Only a blocker or a shut door cuts a chain short: a hiding spot, a toll or a crowd does not.

    @sight.through
    Scenario: A hiding spot counts towards the chain's length
      Given the board:
        """
        +  a     b    c    d    e
        1  s> -- H -- . -- S -- E
        """
      Then the sentry watches b1 and c1
      When the caravan waits
      Then the game goes on

    @sight.through
    Scenario: The chain runs through a toll, items, an exit and a start
      Given the board:
        """
        +  a      b    c      d    e    f
        1  s>5 -- $ -- o*R -- E -- S -- .
        """
      Then the sentry watches b1, c1, d1, e1 and f1

    @sight.through
    Scenario: A chaser sees past another enemy
      Given the board:
        """
        +  a     b     c    d
        1  c> -- s< -- S -- E
        """
      When the caravan waits
      Then the chaser is on alert with timer 2

    @sight.through
    Scenario: A figure behind another figure is seen
      Given the board:
        """
        +  a     b    c    d
        1  s> -- @ -- & -- E
        """
      When the caravan waits
      Then the leader and the member are captured by the sentry, with cause sight

    @sight.through
    Scenario: A figure behind a hidden figure is seen
      Given the board:
        """
        +  a     b     c    d
        1  s> -- @H -- & -- E
        """
      When the caravan waits
      Then the member is captured by the sentry, with cause sight

  Rule: Being seen is capture
    A sentry, a rotating sentry and a patrol capture what they see, in any mode.

    @sight.capture
    Scenario: A member is captured by sight as the leader is
      Given the board:
        """
        +  a     b    c    d     e
        1  s> -- . -- . -- @& -- E
        """
      When the member moves to c1
      Then the member is captured by the sentry, with cause sight

    @sight.capture
    Scenario: A figure that stands still is seen while another moves
      Given the board:
        """
        +  a     b    c    d    e    f
        1  s> -- . -- & -- @ -- . -- E
        """
      When the leader moves to e1
      Then the member is captured by the sentry, with cause sight

    @sight.capture
    Scenario Outline: A returning <kind> captures what it sees
      Given the board:
        """
        +  a    b    c    d     e
        1  . -- . -- . -- .
           |              |
        2  &H             @H -- E
        """
      And the guard is a <kind> on a1 facing b1
      And the caravan starts with 1 stone
      And the noise radius is 3
      And a distraction lasts 2 turns
      When the leader throws a stone at d1
      And the caravan waits 2 turns
      Then the guard is returning
      When the member moves to a1
      Then the member is captured by the guard, with cause sight

      Examples:
        | kind            |
        | sentry          |
        | rotating sentry |
        | patrol          |

    @sight.capture @distraction.sees @id:a-distracted-sentry-captures-at-timer-0-too
    Scenario: A distracted sentry still captures at timer 0
      Given the board:
        """
        +  a     b    c     d
        1  s> -- . -- SH -- E
        """
      And the caravan starts with 1 stone
      And a distraction lasts 1 turn
      When the leader throws a stone at b1
      Then the sentry is distracted by b1 with timer 0
      When the leader moves to b1
      Then the leader is captured by the sentry, with cause sight

    @sight.capture @id:a-chaser-that-sees-the-same-capture-does-not-go-on-alert
    Scenario: A chaser that sees a figure as it is captured does not go on alert
      Given the board:
        """
        +  a     b    c    d    e
        1  c> -- . -- S -- . -- s<
                      |
        2             E
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight
      And the chaser is in routine

    @sight.capture @id:nor-does-one-that-is-listed-after-the-captor-and-sees-someone-else
    Scenario: A chaser that sees one figure as another is captured does not go on alert
      Given the board:
        """
        +  a     b    c    d    e    f
        1  s> -- @ -- E -- & -- . -- c<
        """
      When the caravan waits
      Then the leader is captured by the sentry, with cause sight
      And the chaser is in routine

    @sight.capture
    Scenario: A capture by sight does not fill the timer of a chaser on alert
      Given the board:
        """
        +  a     b    c    d    e    f      g
        1  c> -- H -- @ -- & -- . -- s<1 -- E
        """
      When the caravan waits
      Then the chaser is on alert with timer 2
      When the member moves to e1
      Then the member is captured by the sentry, with cause sight
      And the chaser is on alert with timer 2
