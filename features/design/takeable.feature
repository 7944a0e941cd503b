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
      Then few enough enemies can be taken down

    @design.takedown_limit
    Scenario: Five takeable enemies are too many
      Given the board:
        """
        +  a    b     c     d     e     f     g
        1  S -- . --- . --- . --- . --- . --- E
                |     |     |     |     |
        2       s> -- s> -- s> -- s> -- s> -- .
        """
      Then too many enemies can be taken down
      And only sentry-1, sentry-2, sentry-3, sentry-4 and sentry-5 can be taken down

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
      Then few enough enemies can be taken down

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
      Then few enough enemies can be taken down
      And only sentry-1, sentry-2, sentry-3 and sentry-4 can be taken down

    @design.takeable
    Scenario: A stone makes an enemy with only a front takeable
      Given the board:
        """
        +  a    b     c     d     e     f     g
        1  S -- . --- . --- . --- . --- E
                |     |     |     |
        2       s> -- s> -- s> -- s> -- * --- s<0
        """
      Then too many enemies can be taken down
      And only sentry-1, sentry-2, sentry-3, sentry-4 and sentry-5 can be taken down

    @design.takeable
    Scenario: A takedown by the winning move counts
      Given the board:
        """
        +  a    b      c
        1  S -- Es> -- .
        """
      And the limit on takeable enemies is 0
      Then only the sentry can be taken down
      And too many enemies can be taken down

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
      Then only sentry-1 can be taken down
      And too many enemies can be taken down
