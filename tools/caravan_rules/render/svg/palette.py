"""The colours of the board. None tells anything that a shape or a word does not tell too."""

from caravan_engine.level import Level

INK = "#3b2a20"
FADED_INK = "#74522f"
PAPER = "#fffaf0"
SAND = "#f4dfb2"
DUNES = ("#f0d6a2", "#ebcd94")
FAR_AWAY = "#ddb978"
FRAME = "#4a2f25"
GOLD = "#eab040"
ROAD = "#fdf3da"
ROAD_EDGE = "#b98a4a"
STONE = "#fffaee"
STONE_SIDE = "#b5864a"
THREAT = "#d8452f"
THREAT_LIGHT = "#f7b9a0"
THREAT_DARK = "#9c2a1c"
ENEMY = "#5a2a4d"
CARAVAN = "#14708a"
LEAF_LIGHT = "#cfe3a6"
UNUSED = "#4d545c"
DEAD_END = "#6a35b5"

_DOORS = {
    "blue": "#2f66b8",
    "green": "#2f7d46",
    "purple": "#7b4aa8",
    "orange": "#b85c12",
    "teal": "#12797c",
    "pink": "#b83f7d",
    "brown": "#7d5230",
    "red": "#b92f3a",
    "gold": "#96700a",
    "yellow": "#8a7a00",
    "silver": "#69737d",
    "iron": "#4d545c",
    "black": "#2b2b30",
}


def door_colours(level: Level) -> dict[str, str]:
    """A door that is named for a colour has it, and the others take what is left in turn."""
    doors = list(dict.fromkeys(edge.door for edge in level.edges if edge.door))
    named = {door.lower() for door in doors}
    spare = [colour for name, colour in _DOORS.items() if name not in named] or [INK]
    return {door: _DOORS.get(door.lower(), spare[i % len(spare)]) for i, door in enumerate(doors)}
