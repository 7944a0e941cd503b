Feature: What a level teaches
  A lesson that can be skipped at little cost will be skipped.

  Rule: Dodging the takedown costs at least four turns
    A player who weighs the two ways must see at once that the takedown is the better.

    @design.tutorial
    Scenario: A way round that is three turns longer spoils the lesson
      The takedown wins in two turns, and the way round takes five.

      Given the board:
        """
        +  a    b     c
        1  S -- s>0 - E
           |          |
        2  .          |
           |          |
        3  . -- . --- .
        """
      And the level teaches takedown
      Then the takedown lesson is too easy to dodge, at 3 extra turns

    @design.tutorial
    Scenario: A way round that is four turns longer is allowed
      Given the board:
        """
        +  a    b     c
        1  S -- s>0 - E
           |          |
        2  .          .
           |          |
        3  . -- . --- .
        """
      And the level teaches takedown
      Then no lesson is too easy to dodge

    @design.tutorial
    Scenario: There need be no way round at all
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the level teaches takedown
      Then no lesson is too easy to dodge

    @design.tutorial
    Scenario: A level that declares no lesson is not held to one
      Given the board:
        """
        +  a    b     c
        1  S -- s>0 - E
           |          |
        2  . -- . --- .
        """
      Then no lesson is too easy to dodge

  Rule: The same margin holds for every mechanic
    Whatever a level says that it teaches, its short way must lead through that.

    @design.teaches
    Scenario Outline: A way round the <mechanic> that is three turns longer spoils the lesson
      Given the board:
        """
        +  a    b         c
        1  S -- <way> E
           |              |
        2  .              |
           |              |
        3  . -- . ------- .
        """
      And the caravan starts with 1 coin
      And the level teaches <mechanic>
      Then the <mechanic> lesson is too easy to dodge, at 3 extra turns

      Examples:
        | mechanic | way       |
        | hide     | H ------- |
        | toll     | $ ------- |
        | one_way  | . ------> |

    @design.teaches
    Scenario Outline: A way round the <mechanic> that is four turns longer is allowed
      Given the board:
        """
        +  a    b         c
        1  S -- <way> E
           |              |
        2  .              .
           |              |
        3  . -- . ------- .
        """
      And the caravan starts with 1 coin
      And the level teaches <mechanic>
      Then no lesson is too easy to dodge

      Examples:
        | mechanic | way       |
        | hide     | H ------- |
        | toll     | $ ------- |
        | one_way  | . ------> |

    @design.teaches
    Scenario: Collecting the key is not using the door
      Given the board:
        """
        +  a    b              c
        1  S -- k[red] -[red]- E
                |              |
        2       . ------------ .
        """
      And the level teaches door
      Then the door lesson is too easy to dodge, at 2 extra turns

    @design.teaches
    Scenario: A door that is the only way teaches the door
      Given the board:
        """
        +  a    b              c
        1  S -- k[red] -[red]- E
        """
      And the level teaches door
      Then no lesson is too easy to dodge

    @design.teaches
    Scenario: A sentry with no side teaches the stone
      Given the board:
        """
        +  a    b    c      d
        1  S -- * -- s<0 -- E
        """
      And the level teaches stone
      Then no lesson is too easy to dodge

    @design.teaches
    Scenario: Each lesson is judged on its own
      The takedown cannot be dodged here, but the stone need never be thrown.

      Given the board:
        """
        +  a    b    c     d
        1  S -- * -- s> -- E
        """
      And the level teaches takedown
      And the level teaches stone
      Then the stone lesson is too easy to dodge, at 0 extra turns
