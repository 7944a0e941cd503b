Feature: Warnings
  These break no design rule, but a designer seldom means them.

  Rule: A start in sight
    The level can still be won, but a player who waits to look round is caught at once.

    @design.warnings
    Scenario: The chain reaches the start
      Given the board:
        """
        +  a    b    c
        1  S -- . -- s<
           |
        2  E
        """
      Then the sentry has the leader in sight at the start
      And the level can be won

    @design.warnings
    Scenario: The chain ends one node before the start
      Given the board:
        """
        +  a    b    c
        1  S -- . -- s<1
           |
        2  E
        """
      Then nobody starts in sight

    @design.warnings
    Scenario: A hidden leader is not in sight, but the member beside him is
      Given the board:
        """
        +  a     b    c
        1  H@ -- & -- c<
           |
        2  E
        """
      Then the chaser has the member in sight at the start

  Rule: An enemy that changes nothing
    An enemy earns its place by making some way longer: to the finish, to the bonus, or round a lesson.

    @design.warnings
    Scenario: Of two sentries, one watches a node that nobody needs
      Given the board:
        """
        +  a    b    c    d    e
        1  S -- . -- . -- E
                |    |    |
        2       .    s^   .
                |         |
        3       . -- . -- . -- .
                               |
        4                      s^1
        """
      Then sentry-2 makes no difference

    @design.warnings
    Scenario: A sentry that is a detour for the bonus has its place
      Given the board:
        """
        +  a    b     c    d
        1  . -- s< -- S -- E
        """
      And the bonus goal is all_takedowns
      Then every enemy makes a difference

    @design.warnings
    Scenario: A sentry off the way is idle if the bonus does not need him
      Given the board:
        """
        +  a    b     c    d
        1  . -- s< -- S -- E
        """
      And the bonus goal is no_takedown
      Then the sentry makes no difference

    @design.warnings
    Scenario: A sentry that costs no turn has its place if it is the lesson
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the bonus goal is all_takedowns
      And the level teaches takedown
      Then every enemy makes a difference

  Rule: A bonus that every win earns
    A star that cannot be missed is no reward.

    @design.warnings
    Scenario: The relic lies on the only way
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
        """
      And the bonus goal is relic
      Then every win earns the bonus
      And the bonus can be earned

    @design.warnings
    Scenario: A longer way misses the relic
      Given the board:
        """
        +  a    b    c
        1  S -- R -- E
           |         |
        2  . -- . -- .
        """
      And the bonus goal is relic
      Then the bonus can be missed

  Rule: A door without a key
    A player will search for the key, and most often it was just forgotten or misspelt.

    @design.warnings
    Scenario: One of two doors has no key
      Given the board:
        """
        +  a          b              c
        1  S -------- k[red] -[red]- E
           [blue]     [blue]
        2  . -------- .
        """
      Then the door blue has no key

    @design.warnings
    Scenario: The only door has its key
      Given the board:
        """
        +  a    b              c
        1  S -- k[red] -[red]- E
        """
      Then every door has a key

  Rule: A state with no legal command
    The game neither goes on nor ends, and only an undo gets the player out.

    @design.warnings
    Scenario: A one-way edge leads into a pit, and waiting is forbidden
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
                v
        2       .
        """
      And waiting is forbidden
      Then the caravan can be stuck after 2 turns

    @design.warnings
    Scenario: Where the caravan may wait, it always has a command
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
                v
        2       .
        """
      Then the caravan can never be stuck

    @design.warnings
    Scenario: A move into certain capture is still a command
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
                v
        2       . -- s<0
        """
      And waiting is forbidden
      Then the caravan can never be stuck

  Rule: Waiting is forbidden, but there are members
    A member who steps to and fro passes the time, so the ban does not set the pace that was meant.

    @design.warnings
    Scenario: A member undoes the ban on waiting
      Given the board:
        """
        +  a    b    c
        1  & -- @ -- E
        """
      And waiting is forbidden
      Then the member can get round the ban on waiting

    @design.warnings
    Scenario: A leader alone is bound by the ban
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And waiting is forbidden
      Then nobody gets round a ban on waiting

    @design.warnings
    Scenario: Members may wait where waiting is allowed
      Given the board:
        """
        +  a    b    c
        1  & -- @ -- E
        """
      Then nobody gets round a ban on waiting
