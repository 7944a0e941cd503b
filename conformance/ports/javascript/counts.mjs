// Checks the engine against counts files (spec/fixtures.md), with no runner and no adapter:
//
//   node counts.mjs ../../fixtures/counts/*.json

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { load, observe, play } from "./engine.mjs";

function countsOf(level) {
  const aimed = level.caravan.flatMap(({ id: figure }) =>
    level.nodes.flatMap(({ id }) => [
      { op: "move", figure, to: id },
      { op: "throw", figure, at: id },
    ]),
  );
  const commands = [...aimed, { op: "wait" }];
  const seen = new Set();
  const isNew = (game) => {
    const key = JSON.stringify({ ...observe(game), turn: 0, stars: [] });
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const successors = (game) =>
    commands.map((command) => play(game, command)).filter(({ refused }) => refused === null);

  const counts = [];
  let layer = [load(level)].filter(isNew);
  while (layer.length > 0) {
    const [states, wins, captures] = ["playing", "won", "captured"].map(
      (status) => layer.filter((game) => game.state.status === status).length,
    );
    counts.push({ depth: counts.length, states, wins, captures });
    layer = layer.flatMap(successors).map(({ game }) => game).filter(isNew);
  }
  return counts;
}

for (const file of process.argv.slice(2)) {
  const { id, level, counts } = JSON.parse(readFileSync(file, "utf8"));
  const agrees = isDeepStrictEqual(countsOf(level), counts);
  console.log(`${agrees ? "ok" : "FAILED"} ${id}`);
  if (!agrees) process.exitCode = 1;
}
