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
      When the level is checked
      Then start_in_sight is a warning that says "sentry has leader in sight"
      And unsolvable is not reported

    @design.warnings
    Scenario: The chain ends one node before the start
      Given the board:
        """
        +  a    b    c
        1  S -- . -- s<1
           |
        2  E
        """
      When the level is checked
      Then start_in_sight is not reported

    @design.warnings
    Scenario: A hidden leader is not in sight, but the member beside him is
      Given the board:
        """
        +  a     b    c
        1  H@ -- & -- c<
           |
        2  E
        """
      When the level is checked
      Then start_in_sight is a warning that says "chaser has member in sight"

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
      When the level is checked
      Then idle_enemy is a warning that says "removing sentry-2 changes no shortest way"

    @design.warnings
    Scenario: A sentry that is a detour for the bonus has its place
      Given the board:
        """
        +  a    b     c    d
        1  . -- s< -- S -- E
        """
      And the bonus goal is all_takedowns
      When the level is checked
      Then idle_enemy is not reported

    @design.warnings
    Scenario: Under another bonus the same sentry is idle
      Given the board:
        """
        +  a    b     c    d
        1  . -- s< -- S -- E
        """
      And the bonus goal is no_takedown
      When the level is checked
      Then idle_enemy is a warning that says "removing sentry changes no shortest way"

    @design.warnings
    Scenario: A sentry that costs no turn has its place if it is the lesson
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the bonus goal is all_takedowns
      And the level teaches takedown
      When the level is checked
      Then idle_enemy is not reported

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
      When the level is checked
      Then free_bonus is a warning that says "every win earns the bonus relic"
      And bonus is not reported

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
      When the level is checked
      Then free_bonus is not reported

  Rule: A door without a key
    A player will search for the key, and most often it was just forgotten or misspelt.

    @design.warnings
    Scenario: One of two doors has no key, and is reported once
      Given the board:
        """
        +  a          b              c
        1  S -------- k[red] -[red]- E
           [blue]     [blue]
        2  . -------- .
        """
      When the level is checked
      Then door_without_key is a warning that says "the door blue has no key"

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
      When the level is checked
      Then stuck is a warning that says "after 2 turns"
      And its evidence is the commands "b1 b2"

    @design.warnings
    Scenario: Where the caravan may wait, it always has a command
      Given the board:
        """
        +  a    b    c
        1  S -- . -- E
                v
        2       .
        """
      When the level is checked
      Then stuck is not reported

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
      When the level is checked
      Then stuck is not reported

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
      When the level is checked
      Then wait_with_members is a warning that says "moving member to and fro"

    @design.warnings
    Scenario: A leader alone is bound by the ban
      Given the board:
        """
        +  a    b
        1  S -- E
        """
      And waiting is forbidden
      When the level is checked
      Then wait_with_members is not reported

    @design.warnings
    Scenario: Members may wait where waiting is allowed
      Given the board:
        """
        +  a    b    c
        1  & -- @ -- E
        """
      When the level is checked
      Then wait_with_members is not reported
