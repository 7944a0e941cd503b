"""What a drawn map means: its glyphs and connectors as entries of the plain form."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from caravan_rules.formats.documents.text import quoted

from .map_grid import Cell, Complain, Connector, read_grid
from .short_forms import back_and_forth, edge_between

TAG_GLYPHS = {"start": "S", "exit": "E", "hide": "H", "blocker": "#"}
ITEM_GLYPHS = {"coin": "o", "stone": "*", "relic": "R"}
ENEMY_GLYPHS = {"sentry": "s", "rotating": "r", "patrol": "p", "chaser": "c"}
LEADER, MEMBER = "@", "&"

_MEANING = {g: name for d in (TAG_GLYPHS, ITEM_GLYPHS, ENEMY_GLYPHS) for name, g in d.items()}
_GLYPH = re.compile(
    r"(?P<enemy>[srpc])(?P<arrows>[<>^v]*)(?P<sight>[0-9]*)"
    r"|\$(?P<price>[0-9]*)|k\[(?P<key>[^\[\]]*)\]|[.SEH#o*R@&]|(?P<unknown>.)"
)
_LEGEND = "a node takes . S E H # $2 @ & o * R k[door] and s, r, p or c with arrows"

Entry = tuple[int, object]
"""Plain data, and the index of the map's line on which it is drawn."""


@dataclass
class Drawing:
    has_all_edges: bool
    sections: dict[str, list[Entry]] = field(default_factory=lambda: defaultdict(list))
    toward: dict[tuple[str, str], str] = field(default_factory=dict)  # by node and arrow


def read_map(text: str, complain: Complain) -> dict[str, list[Entry]] | None:
    """Entries for `nodes`, `edges`, `lines`, `items`, `enemies` and `caravan`.

    None if the board's shape is in doubt, so that nothing is blamed on a wrong guess at it.
    """
    grid = read_grid(text, complain)
    if grid is None:
        return None
    drawing = Drawing(grid.is_sound)
    for connector in grid.connectors:
        _read_connector(drawing, connector, complain)
    for cell in grid.cells:
        _read_cell(drawing, cell, complain)
    if not grid.is_sound:
        return None
    for forward, back in ("><", "v^"):
        for cell in grid.cells:
            if (cell.id, back) not in drawing.toward:
                run = [cell.id]
                while following := drawing.toward.get((run[-1], forward)):
                    run.append(following)
                if len(run) > 2:
                    drawing.sections["lines"].append((cell.line, run))
    drawing.sections["caravan"] = _read_caravan(grid.cells, complain)
    return drawing.sections


def _read_connector(drawing: Drawing, connector: Connector, complain: Complain) -> None:
    first, second = connector.first, connector.second
    forward, back = "><" if first.at[1] == second.at[1] else "v^"
    drawing.toward[first.id, forward] = second.id
    drawing.toward[second.id, back] = first.id
    if connector.text.count("[") > 1:
        complain(connector.line, f"two doors between {first.id} and {second.id}", "keep one")
    edge = edge_between(first.id, connector.text, second.id)
    drawing.sections["edges"].append((connector.line, edge))


def _read_cell(drawing: Drawing, cell: Cell, complain: Complain) -> None:
    tags: list[str] = []
    node: dict[str, object] = {"id": cell.id, "tags": tags, "at": list(cell.at)}
    drawing.sections["nodes"].append((cell.line, node))
    for glyph in _GLYPH.finditer(cell.text):
        meaning = _MEANING.get(glyph[0])
        if glyph["unknown"]:
            complain(cell.line, f"{cell.id} is drawn as {quoted(cell.text)}, in which "
                     f"{quoted(glyph[0])} means nothing", _LEGEND)  # fmt: skip
            return
        if glyph["enemy"]:
            if enemy := _read_enemy(drawing, cell, glyph, complain):
                drawing.sections["enemies"].append((cell.line, enemy))
        elif glyph["price"] is not None:
            if "toll" in tags:
                complain(cell.line, f"{cell.id} has two prices", "write one, such as $2")
            tags.append("toll")
            node["toll"] = glyph["price"] or 1
        elif glyph["key"] is not None:
            key = {"kind": "key", "node": cell.id, "door": glyph["key"].strip()}
            drawing.sections["items"].append((cell.line, key))
        elif meaning in ITEM_GLYPHS:
            drawing.sections["items"].append((cell.line, {"kind": meaning, "node": cell.id}))
        elif meaning:
            tags.append(meaning)
        elif glyph[0] in (LEADER, MEMBER):
            tags.append("start")


def _read_enemy(
    drawing: Drawing, cell: Cell, glyph: re.Match[str], complain: Complain
) -> dict[str, object] | None:
    kind, arrows = _MEANING[glyph["enemy"]], glyph["arrows"]
    who = f"the {kind} at {cell.id}".replace("rotating", "rotating sentry")
    if not arrows or (len(arrows) > 1 and kind in ("sentry", "chaser")):
        need = {"rotating": "an arrow a heading: r^>", "patrol": "an arrow a step: p>>"}
        hint = "give it " + need.get(kind, f"one arrow: {glyph['enemy']}<")
        complain(cell.line, f"{who} has {'several arrows' if arrows else 'no arrow'}", hint)
        return None
    nodes = [cell.id]
    for arrow in arrows:
        origin = nodes[-1] if kind == "patrol" else cell.id
        if (origin, arrow) not in drawing.toward:
            message = f"{who} has an arrow {arrow} where no edge leaves {origin}"
            if drawing.has_all_edges:
                complain(cell.line, message, "draw the edge, or turn the arrow")
            return None
        nodes.append(drawing.toward[origin, arrow])
    enemy: dict[str, object] = {"kind": kind, "sight": glyph["sight"] or None}
    if kind == "patrol":
        return enemy | {"route": nodes[:-1] if nodes[-1] == cell.id else back_and_forth(nodes)}
    if kind == "rotating":
        return enemy | {"node": cell.id, "headings": nodes[1:]}
    return enemy | {"node": cell.id, "facing": nodes[1]}


def _read_caravan(cells: list[Cell], complain: Complain) -> list[Entry]:
    def marked(mark: str) -> list[Cell]:
        return [cell for cell in cells for glyph in _GLYPH.finditer(cell.text) if glyph[0] == mark]

    leaders, members = marked(LEADER), marked(MEMBER)
    if not leaders and not members:
        return []
    leaders = leaders or marked(TAG_GLYPHS["start"])
    if len(leaders) != 1:
        line = (leaders or members)[-1].line
        complain(line, "the map must show where the one leader starts", "mark that node with @")
    return [(cell.line, {"start": cell.id}) for cell in leaders[:1] + members]
