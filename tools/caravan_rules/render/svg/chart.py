"""A line chart: one panel for each measure, over the same row of names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from . import palette
from .board import document
from .markup import circle, element, fitted, length_of, moved, part, rectangle, stroke, text, xy
from .panels import from_left

_MARGIN = 20
_COLUMN = 62
_LEAST_WIDTH = 560
_HEAD = 56
_PANEL = 138
_PLOT_TOP, _PLOT_BOTTOM = 48, 118  # within a panel
_LONGEST_NAME = 150


@dataclass(frozen=True)
class Point:
    height: float | None  # from 0; None leaves a gap in the line
    label: str


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[Point]


def chart_svg(title: str, names: Sequence[str], series: Sequence[Series], caption: str) -> str:
    width = max(_LEAST_WIDTH, 2 * _MARGIN + _COLUMN * len(names))
    column = (width - 2 * _MARGIN) / len(names)
    xs = [_MARGIN + column * (index + 0.5) for index in range(len(names))]
    shapes = [from_left(fitted(title, 20, width - 2 * _MARGIN), _MARGIN + 30j, 20, palette.INK)]
    for row, one in enumerate(series):
        panel = part("series", *_panel(one, names, xs, width), id=one.name)
        shapes.append(moved((_HEAD + row * _PANEL) * 1j, panel))

    bottom: float = _HEAD + len(series) * _PANEL
    shown = [fitted(name, 14, _LONGEST_NAME) for name in names]
    longest = max(length_of(name, 14) for name in shown)
    is_upright = longest > column - 6
    for x, name, short in zip(xs, names, shown, strict=True):
        label = text(short, 0, 14, palette.INK)
        if is_upright:
            turned = from_left(short, -length_of(short, 14), 14, palette.INK)
            label = element("g", turned, transform="rotate(-90)")
        shapes.append(part("name", moved(complex(x, bottom + 4), label), tip=name))
    bottom += (longest if is_upright else 12) + 30
    shapes.append(from_left(caption, complex(_MARGIN, bottom), 13, palette.FADED_INK))

    size = complex(width, round(bottom) + _MARGIN + 4)
    paper = rectangle(size / 2, size - 1 - 1j, rx=12, fill=palette.PAPER, stroke=palette.ROAD_EDGE)
    return document(size, title, _in_words(names, series), paper, *shapes)


def _panel(series: Series, names: Sequence[str], xs: list[float], width: float) -> Iterator[str]:
    top = max(1, *(point.height or 0 for point in series.points))
    spots = [
        complex(x, _PLOT_BOTTOM - (_PLOT_BOTTOM - _PLOT_TOP) * (point.height or 0) / top)
        for x, point in zip(xs, series.points, strict=True)
    ]
    yield from_left(series.name, _MARGIN + 10j, 14, palette.CARAVAN)
    grid = "".join(f"M{xy(x + _PLOT_TOP * 1j)}V{_PLOT_BOTTOM}" for x in xs)
    yield stroke(f"{grid}M{_MARGIN} {_PLOT_BOTTOM}H{width - _MARGIN}", palette.DUNES[1], 1)
    joins = "".join(
        f"M{xy(a)}L{xy(b)}"
        for (a, before), (b, after) in pairwise(zip(spots, series.points, strict=True))
        if before.height is not None and after.height is not None
    )
    yield stroke(joins, palette.CARAVAN, 2)
    halo = {"stroke": palette.PAPER, "stroke_width": "4", "paint_order": "stroke"}
    for name, spot, point in zip(names, spots, series.points, strict=True):
        dot = "" if point.height is None else circle(spot, 4, fill=palette.CARAVAN)
        label = text(fitted(point.label, 12, _COLUMN - 4), spot - 14j, 12, palette.INK, **halo)
        yield part("point", dot, label, id=name, tip=f"{name}: {point.label}")


def _in_words(names: Sequence[str], series: Sequence[Series]) -> str:
    def sentence(one: Series) -> str:
        pairs = zip(names, one.points, strict=True)
        return f"{one.name}: {'; '.join(f'{name}, {point.label}' for name, point in pairs)}."

    return " ".join(map(sentence, series))
