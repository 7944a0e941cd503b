"""The geometry of a drawn map: its rulers, its cells, and the connectors between them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from caravan_rules.formats.documents import limits
from caravan_rules.formats.documents.parser import WIDE_SPACES
from caravan_rules.formats.documents.text import quoted, width

Complain = Callable[[int, str, str], None]
"""Takes the index of a line of the map, what is wrong there, and a hint."""

_LOOKALIKES = str.maketrans(
    dict.fromkeys(WIDE_SPACES, " ")
    | dict.fromkeys("‐‑‒–—―−─", "-")
    | {"│": "|", "¦": "|", "→": ">", "←": "<", "↑": "^", "↓": "v"}
)
_DOUBLED = _LOOKALIKES | str.maketrans({"–": "--", "—": "--"})  # as autocorrection shortens them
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
    is_sound: bool = True  # else something was out of line, and its place is a guess


def read_grid(text: str, complain: Complain) -> Grid | None:
    """None if there is no telling where the columns are."""
    typed = text.split("\n")
    lines = [(index, _plain(line)) for index, line in enumerate(typed) if line.strip()]
    tabbed = [index for index, line in lines if "\t" in line]
    for index in tabbed:
        complain(index, "a tab in the map", "use spaces: editors disagree on a tab's width")
    columns = None if tabbed else _read_ruler(*(lines or [(0, "")])[0], complain)
    if columns is None:
        return None
    scanner = _Scanner(columns, complain)
    for index, line in lines[1:]:
        if label := _ROW_LABEL.match(line):
            doubled = _plain(typed[index], _DOUBLED)
            is_doubled = not scanner.fits(line, label) and scanner.fits(doubled, label)
            scanner.row(index, doubled if is_doubled else line, label)
        else:
            scanner.links(index, line)
        for size, most, what in (
            (len(scanner.grid.cells), limits.NODES, "nodes"),
            (scanner.glyphs, limits.GLYPHS, "glyphs"),
        ):
            if size > most:
                complain(index, f"the map's {what} are over the limit of {most:,}", "")
                return None
    scanner.drop_dangling(set(scanner.pending))
    for index, what in scanner.loose_ends if scanner.grid.is_sound else ():
        complain(index, f"{what} has no node at one end", "draw a . there, or remove it")
    return scanner.grid


def _plain(line: str, table: Mapping[int, str] = _LOOKALIKES) -> str:
    """Undo what word processors do to dashes and spaces, but not within a door's name."""
    parts = re.split(f"({_DOOR})", line)
    return "".join(p if i % 2 else p.translate(table) for i, p in enumerate(parts)).rstrip()


def _offsets(line: str, tokens: list[re.Match[str]]) -> list[int]:
    """How far across the screen each token starts."""
    starts = [0, *(token.start() for token in tokens)]
    return list(accumulate(width(line[a:b]) for a, b in pairwise(starts)))


def _read_ruler(index: int, line: str, complain: Complain) -> dict[int, str] | None:
    words = list(re.finditer(r"\S+", line.replace("+", " ", 1)))
    columns = dict(zip(_offsets(line, words), (word[0] for word in words), strict=True))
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
        self.glyphs = 0
        self.loose_ends: list[tuple[int, str]] = []
        self.above: dict[int, Cell] = {}
        self.pending: dict[int, list[tuple[int, str]]] = {}

    def misplaced(self, index: int, message: str, hint: str) -> None:
        self.grid.is_sound = False
        self.complain(index, message, hint)

    def links(self, index: int, line: str) -> None:
        tokens = list(_LINK_TOKEN.finditer(line))
        if stray := next((t[0] for t in tokens if not _DOWN.fullmatch(t[0])), None):
            hint = "between rows go only | ^ v and [door]; a row starts with its number"
            self.misplaced(index, f"{quoted(stray)} is no connector between rows", hint)
            return
        for token, x in zip(tokens, self._columns(index, line, tokens), strict=True):
            if x is not None:
                self.pending.setdefault(x, []).append((index, token[0]))

    def fits(self, line: str, label: re.Match[str]) -> bool:
        tokens = _ROW_TOKEN.finditer(line, label.end())
        return self._aligned(line, [t for t in tokens if not _ACROSS.fullmatch(t[0])]) is not None

    def row(self, index: int, line: str, label: re.Match[str]) -> None:
        if label[1] in self.rows:
            self.misplaced(index, f"row {label[1]} is repeated", "give each row its own number")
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
        self.drop_dangling((self.above.keys() | self.pending.keys()).difference(columns.values()))

    def drop_dangling(self, columns: set[int]) -> None:
        for x in sorted(columns):
            self.above.pop(x, None)
            if pieces := self.pending.pop(x, None):
                self.loose_ends.append((pieces[0][0], f"the connector in column {self.labels[x]}"))

    def _place(self, cell: Cell) -> None:
        x = cell.at[0]
        if x in self.above and (pieces := self.pending.pop(x, None)):
            text = "".join(piece for _, piece in pieces)
            self.grid.connectors.append(Connector(self.above[x], cell, text, pieces[0][0]))
        self.drop_dangling({x})
        self.above[x] = cell
        self.grid.cells.append(cell)
        self.glyphs += len(cell.text)

    def _join_across(self, index: int, left: Cell | None, text: str, right: Cell | None) -> None:
        if text and left and right:
            self.grid.connectors.append(Connector(left, right, text, index))
        elif text:
            self.loose_ends.append((index, f"the connector {quoted(text)}"))

    def _aligned(self, line: str, tokens: list[re.Match[str]]) -> list[int | None] | None:
        """Each token's column. Wide characters may have been lined up by eye or by count."""
        for offsets in (_offsets(line, tokens), [token.start() for token in tokens]):
            if all(offset in self.column_at for offset in offsets):
                return [self.column_at[offset] for offset in offsets]
        return None

    def _columns(self, index: int, line: str, tokens: list[re.Match[str]]) -> list[int | None]:
        if (columns := self._aligned(line, tokens)) is not None:
            return columns
        by_eye = _offsets(line, tokens)
        # What follows on the line is most likely pushed along by the same slip.
        token, offset = next(
            p for p in zip(tokens, by_eye, strict=True) if p[1] not in self.column_at
        )
        near = min(self.column_at, key=lambda column: abs(column - offset))
        move = f"{abs(near - offset)} to the {'right' if near > offset else 'left'}"
        hint = f"move it {move}, to start under the ruler's {self.labels[self.column_at[near]]}"
        self.misplaced(index, f"{quoted(token[0])} is out of line", hint)
        return [self.column_at.get(offset) for offset in by_eye]
