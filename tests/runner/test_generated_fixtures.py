"""The seeded long games and position counts in conformance/fixtures/."""

from random import Random

from caravan_engine.events import CAPTURE_RULES
from caravan_rules.adapter.recording import outcomes, record
from caravan_rules.formats.documents.readable_json import readable_json
from caravan_rules.formats.fixtures import fixture_text
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.resources import FIXTURES
from caravan_rules.runner.search.generate import random_level
from caravan_rules.runner.search.probes import random_game
from caravan_rules.runner.search.states import counts_by_depth

GAMES, LENGTH = 10, 150
# Small levels that can be won, and on which enemies leave their routine.
COUNTED_SEEDS = (93, 99, 104, 196, 292, 312, 335, 339, 394)


def hold_folder(recorded, holds_only, folder, texts):
    for name, text in texts.items():
        recorded(folder / name, text)
    holds_only(folder, (folder / name for name in texts))


def test_long_games(recorded, holds_only):
    """Of 150 seeded games, those that add most to the rules met so far, then the most varied."""
    candidates = []
    for seed in range(150):
        rng = Random(f"game/{seed}")
        level = random_level(rng, f"game-{seed}")
        requests = random_game(rng, level, LENGTH)
        played = outcomes(level, requests)
        met = {e.rule for o in played for e in o.events} | {o.refused for o in played}
        candidates.append((level, requests, met))
    texts, covered = {}, set()
    for _ in range(GAMES):
        best = max(candidates, key=lambda game: (len(game[2] - covered), len(game[2])))
        candidates.remove(best)
        level, requests, met = best
        covered |= met
        fixture = record(
            level,
            requests,
            id=f"generated/{level.id}",
            origin="generated",
            name="A long random game",
        )
        texts[f"{level.id}.json"] = fixture_text(fixture)
    assert set(CAPTURE_RULES.values()) <= covered
    hold_folder(recorded, holds_only, FIXTURES / "generated", texts)


def test_counts(recorded, holds_only):
    texts = {}
    for seed in COUNTED_SEEDS:
        level = random_level(Random(f"counts/{seed}"), f"level-{seed}")
        data = {"format": 1, "rules_version": 1, "id": f"counts/{level.id}", "origin": "generated"}
        data |= {"level": filled(level), "counts": counts_by_depth(level)}
        texts[f"{level.id}.json"] = readable_json(data) + "\n"
    hold_folder(recorded, holds_only, FIXTURES / "counts", texts)


def test_all_fixtures_together_stay_under_five_megabytes():
    assert sum(path.stat().st_size for path in FIXTURES.rglob("*.json")) < 5_000_000
