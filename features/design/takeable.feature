Feature: Takeable enemies
  Each enemy that can be taken down adds to the solver's work, so their number has a limit.

  Rule: At most four enemies can be taken down
    Four is the manual's number. A designer who has measured may set another.

    @design.takedown_limit
    Scenario: Four takeable enemies are allowed
      Given the board:
        """
        +  a    b     c     d     e     f
        1  S -- . --- . --- . --- . --- E
                |     |     |     |
        2       s> -- s> -- s> -- s> -- .
        """
      When the level is checked
      Then takedown_limit is not reported

    @design.takedown_limit
    Scenario: Five are too many, and all are named
      Given the board:
        """
        +  a    b     c     d     e     f     g
        1  S -- . --- . --- . --- . --- . --- E
                |     |     |     |     |
        2       s> -- s> -- s> -- s> -- s> -- .
        """
      When the level is checked
      Then takedown_limit is an error that says "sentry-1, sentry-2, sentry-3, sentry-4 and sentry-5"

    @design.takedown_limit
    Scenario: The limit can be raised
      Given the board:
        """
        +  a    b     c     d     e     f     g
        1  S -- . --- . --- . --- . --- . --- E
                |     |     |     |     |
        2       s> -- s> -- s> -- s> -- s> -- .
        """
      And the limit on takeable enemies is 5
      When the level is checked
      Then takedown_limit is not reported

  Rule: An enemy counts if it can ever be in the tray
    The limit is about the states that can be reached, not about the list of enemies.

    @design.takeable
    Scenario: A fifth enemy with only a front does not count
      Given the board:
        """
        +  a    b     c     d     e     f     g
        1  S -- . --- . --- . --- . --- E
                |     |     |     |
        2       s> -- s> -- s> -- s> -- . --- s<0
        """
      When the level is checked
      Then takedown_limit is not reported

    @design.takeable
    Scenario: A stone makes that fifth enemy takeable
      Given the board:
        """
        +  a    b     c     d     e     f     g
        1  S -- . --- . --- . --- . --- E
                |     |     |     |
        2       s> -- s> -- s> -- s> -- * --- s<0
        """
      When the level is checked
      Then takedown_limit is an error that says "5 enemies can be taken down"

    @design.takeable
    Scenario: A takedown by the winning move counts
      Given the board:
        """
        +  a    b      c
        1  S -- Es> -- .
        """
      And the limit on takeable enemies is 0
      When the level is checked
      Then takedown_limit is an error that says "1 enemy can be taken down"

    @design.takeable
    Scenario: A takedown that ends in capture counts
      The first sentry is down before the second sees the leader on his node.

      Given the board:
        """
        +  a    b     c
        1  S -- s> -- s<1
           |
        2  E
        """
      And the limit on takeable enemies is 0
      When the level is checked
      Then takedown_limit is an error that says "the limit is 0: sentry-1"
