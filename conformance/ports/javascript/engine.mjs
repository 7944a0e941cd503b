// The rules of Caravan, version 1. Names such as `turn.order` are the ids of rules in spec/.
//
// Everything here is pure: no function changes its arguments. There are four kinds of value.
//
//   level  the filled form of spec/level.md, plus the two look-up tables that `load` adds
//   state  {turn, status, figures, enemies, items, coins, stones, capture}
//            figures  [{id, exit, node}], in the level's order, so the leader is first
//            enemies  [{id, kind, sight, cycle, node, facing, mode, phase, timer, sound}],
//                     the active ones only, in the level's order
//            items    the indexes of the collected items, ascending
//   board  {level, openDoors}: the graph, with the doors as they are in one state
//   game   {level, state, previous}, where `previous` is the game one turn ago, or null
//
// An id may be any string, so ids are the keys of Maps and Sets, never of plain objects, until
// `observe` writes them out.

export const RULES_VERSION = 1;

// ---- Playing: spec/protocol.md, spec/undo.md ----------------------------------------------------

/** Starts a game on a well-formed level in the filled form. */
export function load(filledLevel) {
  const level = withTables(filledLevel);
  return { level, state: startState(level), previous: null };
}

/**
 * Plays a move, a throw, a wait or an undo, and returns `{refused, game}`.
 * To preview a command, play it and keep the old game (undo.preview).
 */
export function play(game, command) {
  if (command.op === "undo") return undo(game);
  const { level, state } = game;
  const refused = refusal(level, state, command);
  if (refused !== null) return { refused, game }; // turn.refusal
  return { refused, game: { level, state: resolveTurn(level, state, command), previous: game } };
}

// undo.turn, undo.depth
function undo(game) {
  if (game.previous === null) return { refused: "nothing_to_undo", game };
  return { refused: null, game: game.previous };
}

// ---- Board: spec/board.md -----------------------------------------------------------------------

// Each node's neighbours are kept in the order of `nodes`, which is what distance.tie needs.
function withTables(level) {
  const nodeById = new Map(level.nodes.map((node) => [node.id, node]));
  const rank = new Map(level.nodes.map((node, index) => [node.id, index]));
  const edgesAt = new Map(level.nodes.map((node) => [node.id, new Map()]));
  for (const edge of level.edges) {
    edgesAt.get(edge.from).set(edge.to, edge);
    edgesAt.get(edge.to).set(edge.from, edge);
  }
  for (const [node, edges] of edgesAt) {
    edgesAt.set(node, new Map([...edges].sort(([a], [b]) => rank.get(a) - rank.get(b))));
  }
  return { ...level, nodeById, edgesAt };
}

function neighbours(level, node) {
  return [...level.edgesAt.get(node).keys()];
}

function edgeBetween(level, from, to) {
  return level.edgesAt.get(from).get(to) ?? null;
}

function hasTag(level, node, tag) {
  return level.nodeById.get(node).tags.includes(tag);
}

// board.toll_price: the price is 0 on a node that is no toll.
function price(level, node) {
  return level.nodeById.get(node).toll;
}

// board.door_shared
function boardOf(level, state) {
  const keys = collectedItems(level, state).filter((item) => item.kind === "key");
  return { level, openDoors: new Set(keys.map((key) => key.door)) };
}

// board.door
function isOpen(board, from, to) {
  const { door } = edgeBetween(board.level, from, to);
  return door === null || board.openDoors.has(door);
}

// board.one_way
function isAgainstOneWay(level, from, to) {
  const edge = edgeBetween(level, from, to);
  return edge.one_way && edge.from !== from;
}

// ---- Distance: spec/distance.md -----------------------------------------------------------------
// A distance is given by its `passes` function: may one pass from this node to that neighbour?

// distance.sound, board.door_sound, board.one_way_sound
function soundPasses(board, from, to) {
  return isOpen(board, from, to);
}

// distance.enemy, board.hide
function enemyPasses(board, from, to) {
  const { level } = board;
  return isOpen(board, from, to) && !isAgainstOneWay(level, from, to) && !hasTag(level, to, "hide");
}

/** Maps each node from which the goal (a list of nodes) can be reached to its distance. */
function distancesTo(board, passes, goal) {
  const distances = new Map(goal.map((node) => [node, 0]));
  const queue = [...distances.keys()];
  for (let head = 0; head < queue.length; head++) {
    const to = queue[head];
    for (const from of neighbours(board.level, to)) {
      if (distances.has(from) || !passes(board, from, to)) continue;
      distances.set(from, distances.get(to) + 1);
      queue.push(from);
    }
  }
  return distances;
}

function soundDistance(board, from, to) {
  return distancesTo(board, soundPasses, [to]).get(from) ?? Infinity;
}

// distance.way, distance.tie. Null if there is no way.
function theWay(board, passes, from, goal) {
  const distances = distancesTo(board, passes, goal);
  if (!distances.has(from)) return null;
  const closer = distances.get(from) - 1;
  const isWay = (to) => passes(board, from, to) && distances.get(to) === closer;
  return neighbours(board.level, from).find(isWay) ?? null;
}

// ---- Turn: spec/turn.md -------------------------------------------------------------------------

function startState(level) {
  return {
    turn: 0,
    status: "playing",
    figures: level.caravan.map(({ id, start, exit }) => ({ id, exit, node: start })),
    enemies: level.enemies.map(startEnemy),
    items: [],
    coins: level.inventory.coins,
    stones: level.inventory.stones,
    capture: null,
  };
}

// turn.refusal_order. Null if the command is legal.
function refusal(level, state, command) {
  if (isOver(state)) return "game_over";
  if (command.op === "wait") return level.rules.wait ? null : "wait_forbidden"; // turn.wait
  const figure = figureById(state, command.figure);
  const target = command.op === "move" ? command.to : command.at;
  if (figure === null) return "unknown_figure";
  if (!level.nodeById.has(target)) return "unknown_node";
  if (command.op === "move") return moveRefusal(level, state, figure.node, target);
  return throwRefusal(level, state, figure.node, target);
}

function moveRefusal(level, state, from, to) {
  if (edgeBetween(level, from, to) === null) return "not_adjacent"; // board.edge
  if (!isOpen(boardOf(level, state), from, to)) return "door_closed"; // board.door
  if (isAgainstOneWay(level, from, to)) return "one_way"; // board.one_way
  if (price(level, to) > state.coins) return "toll_unpaid"; // board.toll
  return null;
}

// distraction.throw
function throwRefusal(level, state, from, at) {
  if (state.stones === 0) return "no_stone";
  const distance = soundDistance(boardOf(level, state), from, at);
  return distance >= 1 && distance <= level.rules.throw_range ? null : "out_of_range";
}

// turn.order, steps 2 to 5
function resolveTurn(level, before, command) {
  let state = action(level, { ...before, turn: before.turn + 1 }, command);
  for (const step of [sightCheck, enemyPhase, contact]) {
    if (isOver(state)) break; // turn.ending
    state = step(level, state);
  }
  return state;
}

function isOver(state) {
  return state.status !== "playing";
}

function action(level, state, command) {
  if (command.op === "move") return move(level, state, command.figure, command.to);
  if (command.op === "throw") return throwStone(level, state, command.at);
  return state; // turn.wait
}

// turn.move
function move(level, before, figureId, to) {
  const from = figureById(before, figureId).node;
  let state = payToll(level, before, to);
  state = enter(state, figureId, to);
  state = resolveTakedown(state, figureById(state, figureId), from);
  if (isOver(state)) return state; // takedown.failed
  state = collect(level, state, to);
  return allHaveArrived(level, state) ? { ...state, status: "won" } : state;
}

// turn.enemy_phase
function enemyPhase(level, state) {
  const board = boardOf(level, state);
  return { ...state, enemies: state.enemies.map((enemy) => act(board, state.figures, enemy)) };
}

function act(board, figures, enemy) {
  if (enemy.mode === "routine") return actInRoutine(board, enemy);
  if (enemy.mode === "returning") return actReturning(board, enemy);
  if (enemy.mode === "distracted") return actDistracted(board, enemy);
  return actOnAlert(board, figures, enemy);
}

// turn.contact
function contact(_level, state) {
  return captureWhere(state, "contact", state.enemies, (enemy, { node }) => enemy.node === node);
}

/** Captures every figure that one of these enemies `catches`, if there is any. */
function captureWhere(state, cause, enemies, catches) {
  const caught = state.figures.filter((figure) => enemies.some((enemy) => catches(enemy, figure)));
  const by = enemies.filter((enemy) => caught.some((figure) => catches(enemy, figure)));
  return caught.length === 0 ? state : capture(state, cause, caught, by);
}

// turn.capture_report
function capture(state, cause, figures, by) {
  return { ...state, status: "captured", capture: { cause, figures: ids(figures), by: ids(by) } };
}

function ids(list) {
  return list.map((entry) => entry.id);
}

// ---- Caravan: spec/caravan.md -------------------------------------------------------------------

function figureById(state, id) {
  return state.figures.find((figure) => figure.id === id) ?? null;
}

// caravan.figures
function isLeader(state, figure) {
  return figure.id === state.figures[0].id;
}

// board.toll, board.toll_price
function payToll(level, state, node) {
  return { ...state, coins: state.coins - price(level, node) };
}

// caravan.one_moves
function enter(state, id, node) {
  const figures = state.figures.map((figure) => (figure.id === id ? { ...figure, node } : figure));
  return { ...state, figures };
}

// caravan.items, caravan.collecting, caravan.sharing
function collect(level, state, node) {
  const liesHere = (index) => level.items[index].node === node && !state.items.includes(index);
  const found = [...level.items.keys()].filter(liesHere);
  const count = (kind) => found.filter((index) => level.items[index].kind === kind).length;
  return {
    ...state,
    items: [...state.items, ...found].sort((a, b) => a - b),
    coins: state.coins + count("coin"),
    stones: state.stones + count("stone"),
  };
}

function collectedItems(level, state) {
  return state.items.map((index) => level.items[index]);
}

// caravan.win, caravan.exit
function allHaveArrived(level, state) {
  return state.figures.every(({ node, exit }) =>
    exit === null ? hasTag(level, node, "exit") : node === exit,
  );
}

// ---- Takedown: spec/takedown.md -----------------------------------------------------------------

/** The figure has just entered its node, coming `from` a neighbour. */
function resolveTakedown(state, figure, from) {
  const met = state.enemies.filter((enemy) => enemy.node === figure.node);
  if (met.length === 0) return state;
  const cause = causeOnEntry(state, figure, from, met);
  if (cause !== null) return capture(state, cause, [figure], met);
  return { ...state, enemies: state.enemies.filter((enemy) => enemy !== met[0]) }; // takedown.tray
}

// takedown.precedence. Null if the entry is a takedown.
function causeOnEntry(state, figure, from, met) {
  const [enemy] = met;
  if (!isLeader(state, figure)) return "member"; // takedown.member
  if (met.length > 1) return "stacked"; // takedown.stacked
  if (enemy.mode === "alert") return "alert"; // takedown.alert
  if (enemy.mode === "distracted") return null; // takedown.distracted
  if (enemy.facing === from) return "front"; // takedown.front, takedown.facing
  return null; // takedown.side
}

// takedown.no_state
function tray(level, state) {
  const active = new Set(ids(state.enemies));
  return ids(level.enemies).filter((id) => !active.has(id));
}

// ---- Sight: spec/sight.md -----------------------------------------------------------------------

// sight.chain: the faced node, then the rest of the line that holds the edge to it, if one does.
function straightAhead(level, node, facing) {
  for (const line of level.lines) {
    const here = line.indexOf(node);
    if (here === -1) continue;
    if (line[here + 1] === facing) return line.slice(here + 1);
    if (line[here - 1] === facing) return line.slice(0, here).reverse();
  }
  return [facing];
}

// sight.chain, sight.through, board.one_way_sight
function chainOf(board, enemy) {
  const chain = [];
  for (const node of straightAhead(board.level, enemy.node, enemy.facing)) {
    if (chain.length === enemy.sight) break; // sight.range
    if (!isOpen(board, chain.at(-1) ?? enemy.node, node)) break; // sight.door
    if (hasTag(board.level, node, "blocker")) break; // sight.blocker, sight.on_blocker
    chain.push(node);
  }
  return chain;
}

// sight.hidden
function isHidden(level, figure) {
  return hasTag(level, figure.node, "hide");
}

// turn.sight_check, sight.capture, alert.trigger
function sightCheck(level, before) {
  const board = boardOf(level, before);
  const sees = (enemy, figure) =>
    !isHidden(level, figure) && chainOf(board, enemy).includes(figure.node);
  const captors = before.enemies.filter((enemy) => enemy.kind !== "chaser");
  const state = captureWhere(before, "sight", captors, sees);
  if (isOver(state)) return state;
  // Nobody was captured, so an enemy that sees someone is a chaser.
  const enemies = state.enemies.map((enemy) =>
    state.figures.some((figure) => sees(enemy, figure)) ? goOnAlert(level, enemy) : enemy,
  );
  return { ...state, enemies };
}

// ---- Enemies: spec/enemies.md -------------------------------------------------------------------

// enemies.kinds. Every routine is a cycle of {node, facing}: the post and routine facing by phase.
function cycleOf({ kind, node, facing, headings, route }) {
  switch (kind) {
    case "rotating": // enemies.rotating
      return headings.map((heading) => ({ node, facing: heading }));
    case "patrol": // enemies.patrol
      return route.map((post, i) => ({ node: post, facing: route[(i + 1) % route.length] }));
    default: // enemies.sentry, enemies.chaser
      return [{ node, facing }];
  }
}

function startEnemy(entry) {
  const { id, kind, sight } = entry;
  return inRoutine({ id, kind, sight, cycle: cycleOf(entry) }, 0);
}

function inRoutine(enemy, phase) {
  const { node, facing } = enemy.cycle[phase];
  return { ...enemy, node, facing, mode: "routine", phase, timer: 0, sound: null };
}

function postOf(enemy) {
  return enemy.cycle[enemy.phase].node;
}

// enemies.phase
function nextPhase(enemy) {
  return (enemy.phase + 1) % enemy.cycle.length;
}

function actInRoutine(board, enemy) {
  const waitsAtDoor = enemy.kind === "patrol" && !isOpen(board, enemy.node, enemy.facing);
  return waitsAtDoor ? enemy : inRoutine(enemy, nextPhase(enemy)); // enemies.patrol_door
}

// enemies.keep_facing
function faceTheWay(board, passes, enemy, goal) {
  return { ...enemy, facing: theWay(board, passes, enemy.node, goal) ?? enemy.facing };
}

// enemies.head_home
function headHome(board, enemy) {
  if (enemy.node === postOf(enemy)) return inRoutine(enemy, enemy.phase);
  const returning = { ...enemy, mode: "returning", timer: 0, sound: null };
  return faceTheWay(board, enemyPasses, returning, [postOf(enemy)]);
}

// enemies.returning
function actReturning(board, enemy) {
  const way = theWay(board, enemyPasses, enemy.node, [postOf(enemy)]);
  return headHome(board, { ...enemy, node: way ?? enemy.node });
}

// ---- Distraction: spec/distraction.md -----------------------------------------------------------

// distraction.throw, distraction.pull, takedown.stone
function throwStone(level, state, sound) {
  const board = boardOf(level, state);
  const enemies = state.enemies.map((enemy) =>
    hears(board, enemy, sound) ? distract(board, enemy, sound) : enemy,
  );
  return { ...state, stones: state.stones - 1, enemies };
}

// distraction.hearing
function hears(board, enemy, sound) {
  if (enemy.mode === "alert") return false; // alert.deaf
  return soundDistance(board, enemy.node, sound) <= board.level.rules.noise_radius;
}

// distraction.hearing, distraction.replace
function distract(board, enemy, sound) {
  const timer = board.level.rules.distraction_turns;
  return faceTheWay(board, soundPasses, { ...enemy, mode: "distracted", timer, sound }, [sound]);
}

// distraction.timer
function actDistracted(board, enemy) {
  if (enemy.timer === 0) return headHome(board, enemy);
  return followSound(board, { ...enemy, timer: enemy.timer - 1 });
}

// distraction.step
function followSound(board, enemy) {
  const goal = [enemy.sound];
  const way = theWay(board, soundPasses, enemy.node, goal);
  const steps = way !== null && way !== enemy.sound && enemyPasses(board, enemy.node, way);
  return faceTheWay(board, soundPasses, steps ? { ...enemy, node: way } : enemy, goal);
}

// ---- Alert: spec/alert.md -----------------------------------------------------------------------

// alert.trigger, alert.timer
function goOnAlert(level, chaser) {
  return { ...chaser, mode: "alert", timer: level.rules.chase_turns, sound: null };
}

// alert.timer
function actOnAlert(board, figures, chaser) {
  if (chaser.timer === 0) return headHome(board, chaser);
  return giveChase(board, figures, { ...chaser, timer: chaser.timer - 1 });
}

// alert.chase, alert.facing
function giveChase(board, figures, chaser) {
  const goal = figures.filter((figure) => !isHidden(board.level, figure)).map(({ node }) => node);
  const way = theWay(board, enemyPasses, chaser.node, goal);
  if (way === null) return chaser; // alert.no_way
  if (goal.includes(way)) return { ...chaser, node: way, facing: chaser.node };
  return faceTheWay(board, enemyPasses, { ...chaser, node: way }, goal);
}

// ---- Stars: spec/stars.md -----------------------------------------------------------------------

// stars.three
function stars(level, state) {
  if (state.status !== "won") return [];
  const earned = ["finish"]; // stars.finish
  if (level.par !== null && state.turn <= level.par) earned.push("par"); // stars.par
  if (meetsBonusGoal(level, state)) earned.push("bonus"); // stars.bonus
  return earned;
}

function meetsBonusGoal(level, state) {
  switch (level.bonus) {
    case "no_takedown": // stars.no_takedown
      return tray(level, state).length === 0;
    case "all_takedowns": // stars.all_takedowns
      return state.enemies.length === 0;
    case "relic": // stars.relic
      return collectedItems(level, state).some((item) => item.kind === "relic");
    default:
      return false;
  }
}

// ---- Observation: spec/observation.md -----------------------------------------------------------

/** The state of a game, ready for JSON. It shares nothing with the game, so it may be changed. */
export function observe({ level, state }) {
  const board = boardOf(level, state);
  return {
    turn: state.turn,
    status: state.status,
    figures: byId(state.figures, (figure) => figure.node),
    enemies: byId(state.enemies, (enemy) => observeEnemy(board, enemy)),
    tray: tray(level, state),
    items: [...state.items],
    coins: state.coins,
    stones: state.stones,
    capture: structuredClone(state.capture),
    stars: stars(level, state),
  };
}

function observeEnemy(board, enemy) {
  const { node, facing, mode, phase, timer, sound } = enemy;
  const chain = chainOf(board, enemy);
  return { node, facing, next_facing: nextFacing(enemy), chain, mode, phase, timer, sound };
}

function nextFacing(enemy) {
  const rotates = enemy.kind === "rotating" && enemy.mode === "routine";
  return rotates ? enemy.cycle[nextPhase(enemy)].facing : null;
}

// Object.fromEntries makes `__proto__` a key like any other, which an assignment would not.
function byId(list, valueOf) {
  return Object.fromEntries(list.map((entry) => [entry.id, valueOf(entry)]));
}
