"""Many turns, or high numbers, on a level small enough to be published."""

from caravan_rules.formats.documents.limits import NUMBER

from .building import UNDO, WAIT, AimedGame, joined, move, rotating, sentry, throw

ENDS = {"start": ["a"], "exit": ["e"]}


def numbers(number):
    """Every number of the level is this one, and the stock goes one higher."""
    settings = ("throw_range", "noise_radius", "distraction_turns", "chase_turns")
    level = joined(
        [["out", "in", "toll", "a", "b", "c"], ["in", "heap"], ["heap", "d", "e", "f"], ["x", "y"]],
        {"start": ["in"], "exit": ["out"]},
        tolls={"out": number, "toll": 2},
        items=[{"kind": kind, "node": "heap"} for kind in ("coin", "stone")],
        inventory={"coins": number, "stones": number},
        rules=dict.fromkeys(settings, number),
        par=number,
        enemies=[
            sentry("hound", "f", "e", number, "chaser"),
            sentry("guard", "b", "c", number),
            sentry("out of reach", "x", "y", 0),
        ],
    )
    requests = [move("out"), UNDO, move("toll"), move("in"), move("out"), UNDO, UNDO]
    requests += [
        throw("y"),
        throw("c"),
        WAIT,
        UNDO,
        UNDO,
        move("heap"),
        throw("c"),
        move("in"),
        move("out"),
    ]
    why = "Look for a byte or a bit field that holds a stock, a price, a range, a timer or par."
    return AimedGame(f"numbers-of-{number}", why, level, requests)


def games():
    yield from map(numbers, (256, NUMBER))

    level = joined([["e", "a", "b"]], ENDS, par=1_030)
    requests = [*[move("b"), WAIT, move("a")] * 343, move("e"), *[UNDO] * 1_031]
    why = "Undo reaches back to the start, however long the game, and par can be over 1,000."
    yield AimedGame("1030-turns-undone", why, level, requests)

    tower = rotating("tower", "c", ["d", "b", "b"], 1)
    level = joined([["e", "a", "b", "c", "d"]], ENDS, par=9, enemies=[tower])
    why = "The turn counter outgrows a byte, and a cycle and par must not notice."
    yield AimedGame("260-turns-against-par", why, level, [*[WAIT] * 259, move("e")])
