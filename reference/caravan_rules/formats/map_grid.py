"""The geometry of a drawn map: its rulers, its cells, and the connectors between them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from .document import WIDE_SPACES
from .text import quoted, width

Complain = Callable[[int, str, str], None]
"""Takes the index of a line of the map, what is wrong there, and a hint."""

_LOOKALIKES = str.maketrans(
    dict.fromkeys(WIDE_SPACES, " ")
    | dict.fromkeys("‐‑‒–—―−─", "-")
    | {"│": "|", "¦": "|", "→": ">", "←": "<", "↑": "^", "↓": "v"}
)
_DOOR = r"\[[^\[\]]*\]"
_ACROSS = re.compile(rf"(?:[-<>]|{_DOOR})+")
_DOWN = re.compile(rf"(?:[|^vV]|{_DOOR})+")
_ROW_TOKEN = re.compile(rf"{_ACROSS.pattern}|(?:{_DOOR}|[^\s-])+")
_LINK_TOKEN = re.compile(rf"(?:{_DOOR}|\S)+")
_ROW_LABEL = re.compile(r"\s*([0-9]+)(?=\s|$)")


@dataclass(frozen=True)
class Cell:
    id: str
    at: tuple[int, int]
    text: str
    line: int


@dataclass(frozen=True)
class Connector:
    first: Cell  # the left or the upper one
    second: Cell
    text: str
    line: int


@dataclass
class Grid:
    cells: list[Cell] = field(default_factory=list)  # in reading order
    connectors: list[Connector] = field(default_factory=list)


def read_grid(text: str, complain: Complain) -> Grid | None:
    """None if there is no telling where the columns are."""
    lines = [(index, _plain(line)) for index, line in enumerate(text.split("\n")) if line.strip()]
    tabbed = [index for index, line in lines if "\t" in line]
    for index in tabbed:
        complain(index, "a tab in the map", "use spaces: editors disagree on a tab's width")
    columns = None if tabbed else _read_ruler(*(lines or [(0, "")])[0], complain)
    if columns is None:
        return None
    scanner = _Scanner(columns, complain)
    for index, line in lines[1:]:
        if label := _ROW_LABEL.match(line):
            scanner.row(index, line, label)
        else:
            scanner.links(index, line)
    scanner.drop_dangling(set(scanner.pending))
    return scanner.grid


def _plain(line: str) -> str:
    """Undo what word processors do to dashes and spaces, but not within a door's name."""
    parts = re.split(f"({_DOOR})", line)
    return "".join(p if i % 2 else p.translate(_LOOKALIKES) for i, p in enumerate(parts)).rstrip()


def _read_ruler(index: int, line: str, complain: Complain) -> dict[int, str] | None:
    words = re.finditer(r"\S+", line.replace("+", " ", 1))
    columns = {width(line[: word.start()]): word[0] for word in words}
    labels = list(columns.values())
    if not labels or not all(label.isalpha() for label in labels):
        complain(index, "a map starts with a ruler of column letters", "such as `+  a    b    c`")
        return None
    if len(set(labels)) < len(labels):
        complain(index, "the ruler repeats a column letter", "give each column its own")
        return None
    return columns


class _Scanner:
    """Goes down the map, remembering for each column the last cell and the connector below it."""

    def __init__(self, columns: dict[int, str], complain: Complain) -> None:
        self.labels = list(columns.values())
        self.column_at = {offset: x for x, offset in enumerate(columns)}
        self.complain = complain
        self.grid = Grid()
        self.rows: set[str] = set()
        self.above: dict[int, Cell] = {}
        self.pending: dict[int, list[tuple[int, str]]] = {}

    def links(self, index: int, line: str) -> None:
        tokens = list(_LINK_TOKEN.finditer(line))
        if stray := next((t[0] for t in tokens if not _DOWN.fullmatch(t[0])), None):
            hint = "between rows go only | ^ v and [door]; a row starts with its number"
            self.complain(index, f"{quoted(stray)} is no connector between rows", hint)
            return
        for token, x in zip(tokens, self._columns(index, line, tokens), strict=True):
            if x is not None:
                self.pending.setdefault(x, []).append((index, token[0]))

    def row(self, index: int, line: str, label: re.Match[str]) -> None:
        if label[1] in self.rows:
            self.complain(index, f"row {label[1]} is repeated", "give each row its own number")
            return
        self.rows.add(label[1])
        tokens = list(_ROW_TOKEN.finditer(line, label.end()))
        placed = [token for token in tokens if not _ACROSS.fullmatch(token[0])]
        columns = dict(zip(placed, self._columns(index, line, placed), strict=True))
        left: Cell | None = None
        across = ""
        for token in tokens:
            if token not in columns:
                across += token[0]
                continue
            x, cell = columns[token], None
            if x is not None and _DOWN.fullmatch(token[0]):
                self.pending.setdefault(x, []).append((index, token[0]))
            elif x is not None:
                cell = Cell(self.labels[x] + label[1], (x, len(self.rows) - 1), token[0], index)
                self._place(cell)
                if token[0].endswith("<") and line.startswith("-", token.end()):
                    hint = "put a space before the < for a one-way edge, or after it for a facing"
                    self.complain(index, f"the < after {cell.id} can be read two ways", hint)
            self._join_across(index, left, across, cell)
            left, across = cell, ""
        self._join_across(index, left, across, None)
        self.drop_dangling((self.above.keys() | self.pending.keys()) - set(columns.values()))

    def drop_dangling(self, columns: set[int | None] | set[int]) -> None:
        for x in sorted(x for x in columns if x is not None):
            self.above.pop(x, None)
            if pieces := self.pending.pop(x, None):
                message = f"the connector in column {self.labels[x]} has no node at one end"
                self.complain(pieces[0][0], message, "draw a . there, or remove the connector")

    def _place(self, cell: Cell) -> None:
        x = cell.at[0]
        if x in self.above and (pieces := self.pending.pop(x, None)):
            text = "".join(piece for _, piece in pieces)
            self.grid.connectors.append(Connector(self.above[x], cell, text, pieces[0][0]))
        self.drop_dangling({x})
        self.above[x] = cell
        self.grid.cells.append(cell)

    def _join_across(self, index: int, left: Cell | None, text: str, right: Cell | None) -> None:
        if text and left and right:
            self.grid.connectors.append(Connector(left, right, text, index))
        elif text:
            message = f"the connector {quoted(text)} has no node at one end"
            self.complain(index, message, "draw a . there, or remove the connector")

    def _columns(self, index: int, line: str, tokens: list[re.Match[str]]) -> list[int | None]:
        """Each token's column. Wide characters may have been lined up by eye or by count."""
        starts = [token.start() for token in tokens]
        by_eye = list(accumulate(width(line[a:b]) for a, b in pairwise([0, *starts])))
        for offsets in (by_eye, starts):
            if all(offset in self.column_at for offset in offsets):
                return [self.column_at[offset] for offset in offsets]
        columns: list[int | None] = []
        for token, offset in zip(tokens, by_eye, strict=True):
            near = min(self.column_at, key=lambda column: abs(column - offset))
            x = self.column_at[near]
            if near != offset:
                move = f"{abs(near - offset)} to the {'right' if near > offset else 'left'}"
                hint = f"move it {move}, under the ruler's {self.labels[x]}"
                self.complain(index, f"{quoted(token[0])} is out of line", hint)
            columns.append(None if x in columns else x)  # guess, to spare follow-on faults
        return columns
