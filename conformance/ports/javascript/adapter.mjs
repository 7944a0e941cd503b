// The protocol of spec/protocol.md: one JSON request a line in, one JSON reply a line out.

import { connect } from "node:net";
import { RULES_VERSION, load, observe, play } from "./engine.mjs";

const GREETING = { protocol: 1, name: "caravan-javascript", version: `${RULES_VERSION}.0.0` };
const ACTIONS = ["move", "throw", "wait"];
const COMMANDS = [...ACTIONS, "undo"];

let game = null;

function answer(request) {
  if (request.op === "hello") return GREETING;
  if (request.op === "preview") return reply(attempt(request.command, ACTIONS)); // undo.preview
  const outcome =
    request.op === "load"
      ? { refused: null, game: load(request.level) }
      : attempt(request, COMMANDS);
  const result = reply(outcome);
  game = outcome.game;
  return result;
}

/** Plays a command whose op is one of `ops`, and leaves it to the caller to keep the outcome. */
function attempt(command, ops) {
  if (!ops.includes(command.op)) throw new Error(`unexpected op: ${command.op}`);
  if (game === null) throw new Error("no level is loaded");
  return play(game, command);
}

function reply(outcome) {
  return { refused: outcome.refused, state: observe(outcome.game) };
}

function answerLine(line) {
  try {
    return answer(JSON.parse(line));
  } catch (error) {
    return { error: error.message };
  }
}

// Only LF ends a line: an id may hold U+2028 or U+2029. A CR before the LF is white space to JSON.
async function* lines(stream) {
  let rest = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const parts = (rest + chunk).split("\n");
    rest = parts.pop();
    yield* parts;
  }
  yield rest;
}

// With `caravan conform --listen`, the same lines go over a connection to the runner.
const port = process.env.CARAVAN_PORT;
const socket = port ? connect({ host: "127.0.0.1", port: Number(port), noDelay: true }) : null;
const output = socket ?? process.stdout;

for await (const line of lines(socket ?? process.stdin)) {
  if (line.trim() !== "") output.write(`${JSON.stringify(answerLine(line))}\n`);
}
