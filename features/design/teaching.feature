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
      When the level is checked
      Then tutorial is an error that says "in 5 turns, 3 more than the shortest"
      And its evidence is the commands "a2 a3 b3 c3 c1"
      And it cites design.tutorial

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
      When the level is checked
      Then tutorial is not reported

    @design.tutorial
    Scenario: There need be no way round at all
      Given the board:
        """
        +  a    b     c
        1  S -- s> -- E
        """
      And the level teaches takedown
      When the level is checked
      Then tutorial is not reported

    @design.tutorial
    Scenario: A level that declares no lesson is not held to one
      Given the board:
        """
        +  a    b     c
        1  S -- s>0 - E
           |          |
        2  . -- . --- .
        """
      When the level is checked
      Then tutorial is not reported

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
      When the level is checked
      Then tutorial is an error that says "in 5 turns, 3 more than the shortest"
      And it cites design.teaches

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
      When the level is checked
      Then tutorial is not reported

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
      When the level is checked
      Then tutorial is an error that says "without a door in 4 turns, 2 more than the shortest"

    @design.teaches
    Scenario: A door that is the only way teaches the door
      Given the board:
        """
        +  a    b              c
        1  S -- k[red] -[red]- E
        """
      And the level teaches door
      When the level is checked
      Then tutorial is not reported

    @design.teaches
    Scenario: A sentry with no side teaches the stone
      Given the board:
        """
        +  a    b    c      d
        1  S -- * -- s<0 -- E
        """
      And the level teaches stone
      When the level is checked
      Then tutorial is not reported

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
      When the level is checked
      Then tutorial is an error that says "without a throw in 3 turns, 0 more than the shortest"
