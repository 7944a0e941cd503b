"""Awkward levels for the drawing's tests, and a way to find the parts of a picture."""

from random import Random
from xml.etree import ElementTree

from caravan_rules.formats.levels.level_file import level_from_data

ODD = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(2)>',
    "it's &amp; ]]>",
    "قافلة",
    "隊商の宿",
    "караван, #1 100%",
    "bell\x07\x1b[31m",
    "W" * 300,
]

POSITIONS = {
    "grid": lambda i, random: [i % 6, i // 6],
    "missing": lambda i, random: None,
    "partial": lambda i, random: None if i % 3 == 1 else [i % 6, i // 6],
    "coincident": lambda i, random: [4, 4],
    "in pairs": lambda i, random: [i % 6 // 2, i // 6],
    "fractional": lambda i, random: [
        (i % 6 + random.random() * 0.6) / 100,
        (i // 6 + random.random() * 0.6) / 100,
    ],
    "scattered": lambda i, random: [random.random(), random.random()],
    "huge": lambda i, random: [(i % 6 - 2.5) * 7e307, i // 6 * 1e-300],
    "outlier": lambda i, random: [1e12, -1e12] if i == 5 else [i % 6, i // 6],
}


def crowded(positions="grid", size=30, names=(), columns=6):
    """A lattice with something on nearly every node. `names` are used for ids of every kind."""
    random = Random(size)

    def name(prefix, i):
        return f"{names[i % len(names)]}{prefix}{i}" if names else f"{prefix}{i}"

    ids = [name("n", i) for i in range(size)]
    tags = {0: ["start"], 3: ["hide"], 8: ["toll"], 16: ["blocker"], 19: ["toll", "hide"]}
    nodes = [
        {"id": ids[i], "tags": tags.get(i, []), "at": POSITIONS[positions](i, random)}
        for i in range(size)
    ]
    nodes[-1]["tags"] = ["exit"]
    pairs = [(i, i + 1) for i in range(size - 1) if (i + 1) % columns]
    pairs += [(i, i + columns) for i in range(size - columns) if i % 5 != 2]
    doors = {n: name("door", n) for n in (2, 11, 20, 27, 33)}
    return level_from_data(
        {
            "id": name("level", 0),
            "nodes": nodes,
            "edges": [
                {"from": ids[a], "to": ids[b], "door": doors.get(n), "one_way": n % 9 == 2}
                for n, (a, b) in enumerate(pairs)
            ],
            "lines": [ids[i : i + columns] for i in range(0, size - columns + 1, columns)],
            "items": [{"kind": "key", "node": ids[n % 7 + 4], "door": d} for n, d in doors.items()]
            + [{"kind": "coin", "node": ids[i]} for i in (1, 1, 13, 25)]
            + [{"kind": "stone", "node": ids[13]}, {"kind": "relic", "node": ids[27]}],
            "caravan": [
                {"id": name("figure", i), "start": ids[0], "exit": ids[-1]} for i in range(2)
            ],
            "enemies": [
                {"id": name("s", 0), "kind": "sentry", "node": ids[10], "facing": ids[9]},
                {"id": name("s", 1), "kind": "sentry", "node": ids[21], "facing": ids[22]},
                {"id": name("c", 2), "kind": "chaser", "node": ids[21], "facing": ids[20]},
                {"id": name("r", 3), "kind": "rotating", "node": ids[7], "headings": ids[6:9:2]},
                {"id": name("p", 4), "kind": "patrol", "route": [ids[i] for i in (26, 27, 28, 27)]},
                {"id": name("c", 5), "kind": "chaser", "node": ids[2], "facing": ids[1]},
            ],
            "inventory": {"coins": 3, "stones": 2},
        }
    )


def parts(svg, name):
    """The parts of that name in a picture, or in one of its parts."""
    root = ElementTree.fromstring(svg) if isinstance(svg, str) else svg
    return root.findall(f".//*[@data-part='{name}']")


def ids(svg, name):
    return [part.get("data-id") for part in parts(svg, name)]


def words(part):
    return [text.text for text in part.findall(".//{*}text")]
