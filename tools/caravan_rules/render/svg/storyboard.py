"""A whole game on one sheet: the way that it takes, then the board after each turn."""

from collections.abc import Sequence

from caravan_engine.commands import Action, Wait
from caravan_engine.game import new_game, replay
from caravan_engine.level import Level
from caravan_engine.observation import observe
from caravan_rules.formats.commands import typed, typed_line
from caravan_rules.formats.documents.text import counted

from .board import document, field, framed
from .markup import moved, part
from .scene import Scene

_COLUMNS = 3
_GAP = 12
_ZOOM = 1.5  # so that the small boards are shown at about half their size


def solution_svg(level: Level, actions: Sequence[Action], title: str | None = None) -> str:
    """The actions must be legal, one after another, from the start."""
    first = state = observe(level, new_game(level).state)
    steps: list[tuple[str, Action]] = []
    frames = []
    for action, outcome in zip(actions, replay(level, actions), strict=True):
        figure = level.caravan[0].id if isinstance(action, Wait) else action.figure
        steps.append((state["figures"][figure], action))
        state = observe(level, outcome.history.state)
        caption = f"{len(steps)}. {typed(level, action)}"
        frames.append(framed(level, state, caption, field(Scene(level, state), steps[-1:]))[1])

    title = f"{title or f'Level {level.id}'}, in {counted(len(actions), 'turn')}"
    size, overview = framed(level, first, title, field(Scene(level, first), steps, numbered=True))
    scale = (size.real - _GAP * (_COLUMNS - 1)) / _COLUMNS / size.real
    cell = size * scale + _GAP * (1 + 1j)
    shapes = [part("overview", overview)]
    bottom = size.imag
    for index, frame in enumerate(frames):
        row, column = divmod(index, _COLUMNS)
        corner = complex(column * cell.real, size.imag + _GAP + row * cell.imag)
        shapes.append(part("turn", moved(corner, frame, scale=scale), id=str(index + 1)))
        bottom = corner.imag + size.imag * scale
    whole = complex(size.real + 1, bottom + 1) * _ZOOM
    return document(whole, title, typed_line(level, actions), moved(0, *shapes, scale=_ZOOM))
