// The playable page. It knows no rule: the server plays the words in the address, and says what
// to show. Only the server's own drawings are set as HTML; everything else is set as text.

import { addressOf, wordsInAddress } from "./address.js";
import { advise, make, tell } from "./story.js";
import { ARROWS, keepInSight, layTargets, towards } from "./targets.js";

const $ = (id) => document.getElementById(id);
const SETTING = "caravan.move-preview";
const POLL_MS = 600;

let view = null; // the server's last answer
let version = null; // of the level file that it was for
let buttons = []; // one for each of view.nodes
let figure = null; // the one that the player chose
let aim = "move"; // or "throw"
let pointed = null; // the command being previewed
let hinted = null; // the command that the hint named
let byTouch = false;

// Talking to the server

async function ask(path, more = {}) {
  const body = JSON.stringify({ words: wordsInAddress(), figure, ...more });
  const answer = await (await fetch(path, { method: "POST", body })).json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function complain(error) {
  if (error instanceof TypeError) $("offline").hidden = false;
  else advise(error.message);
}

let queue = Promise.resolve();
let waiting = 0;

/** Jobs run in order, so that quick clicks and keys each meet the position they were meant for. */
function enqueue(job) {
  waiting += 1;
  $("game").ariaBusy = "true";
  queue = queue.then(job).catch(complain).finally(() => {
    $("game").ariaBusy = String(--waiting > 0);
  });
}

async function load(command = null) {
  const answer = await ask("game", { command });
  version = answer.version;
  $("faults").hidden = !answer.faults;
  $("game").classList.toggle("faulty", Boolean(answer.faults));
  $("table").inert = Boolean(answer.faults);
  if (answer.faults) {
    $("faults").querySelector("ul").replaceChildren(...answer.faults.map((f) => make("li", f)));
    return;
  }
  if (command !== null && !answer.refused) {
    history.replaceState(null, "", addressOf(answer.words));
    answer.dropped = null;
    aim = "move";
  }
  view = answer;
  hinted = null;
  advise(null);
  show();
}

async function watchFile() {
  try {
    const now = (await (await fetch("version")).json()).version;
    $("offline").hidden = true;
    if (now !== version && !waiting) enqueue(() => load());
  } catch {
    $("offline").hidden = false;
  }
  setTimeout(watchFile, POLL_MS);
}

// Showing

function show() {
  const turn = view.words.length;
  const state = { playing: "Turn", won: "Won in turn", captured: "Captured in turn" }[view.status];
  document.title = `${view.title} · Caravan`;
  document.body.dataset.status = view.status;
  $("game").classList.add("shown");
  $("title").textContent = view.title;
  $("turn").textContent = `${state} ${turn}`;
  $("board").innerHTML = view.board;
  $("ledger").innerHTML = view.ledger;
  $("dropped").hidden = !view.dropped;
  $("dropped").firstChild.textContent = view.dropped;
  $("undo").disabled = !turn;
  $("restart").disabled = !wordsInAddress().length;
  $("wait").disabled = !view.wait;
  $("hint").disabled = view.status !== "playing";
  $("throw").disabled = !view.nodes.some((node) => node.throw.legal);
  if ($("throw").disabled) aim = "move";
  const greeting = "Lead the caravan to the gateway. Choose a ringed node to move there.";
  tell($("happened"), view, view.notes.length ? "" : greeting);
  showFigures();
  buttons = layTargets(view);
  showChoices();
  keepInSight(buttons[view.nodes.indexOf(home())]);
  point(null);
}

function showFigures() {
  const hadFocus = $("figures").contains(document.activeElement);
  $("figures").hidden = view.figures.length < 2;
  $("figures").replaceChildren(...view.figures.map(({ id }, index) => {
    const button = make("button", "", { ariaPressed: String(id === view.figure) });
    button.append($(index ? "member-icon" : "leader-icon").content.cloneNode(true), make("bdi", id));
    button.onclick = () => enqueue(() => choose(id));
    return button;
  }));
  if (hadFocus) $("figures").querySelector("[aria-pressed=true]").focus();
}

function showChoices() {
  $("throw").ariaPressed = String(aim === "throw");
  $("wait").classList.toggle("hinted", hinted === "wait");
  view.nodes.forEach((node, index) => {
    const { legal, word } = node[aim];
    const button = buttons[index];
    button.ariaLabel = `${aim === "move" ? "Move to" : "Throw a stone at"} ${node.id}`;
    button.tabIndex = legal ? 0 : -1;
    button.classList.toggle("legal", legal);
    button.classList.toggle("hinted", word === hinted);
    button.classList.toggle("figure", figuresOn(node).length > 0);
    button.classList.toggle("chosen", view.figures.length > 1 && node === home());
  });
}

// Previews

async function point(word, footnote = "") {
  const mine = (pointed = word !== null && $("previews").checked ? { word } : null);
  $("overlay").replaceChildren();
  $("foretold").hidden = true;
  if (!mine) return;
  const answer = await ask("preview", { command: word }).catch(() => null);
  if (pointed !== mine || !answer || answer.faults) return;
  $("overlay").innerHTML = answer.overlay;
  tell($("foretold"), answer, make("strong", "Preview: "));
  $("foretold").append(make("strong", footnote));
  $("foretold").hidden = false;
}

function pointAt(node) {
  const isWorthIt = node && view.status === "playing" && (node[aim].legal || node.near);
  point(isWorthIt ? node[aim].word : null);
}

// Playing

const figuresOn = (node) => view.figures.filter((one) => one.node === node.id).map(({ id }) => id);
const home = () => view.nodes.find((node) => figuresOn(node).includes(view.figure));
const nodeOf = (element) => view?.nodes[buttons.indexOf(element)];
const after = (ids) => ids[(ids.indexOf(view.figure) + 1) % ids.length];

function choose(id) {
  figure = id;
  return load();
}

function pick(node, isTap) {
  const { legal, word } = node[aim];
  if (!legal && aim === "move" && figuresOn(node).length) return choose(after(figuresOn(node)));
  if (legal && isTap && $("previews").checked && pointed?.word !== word) {
    return point(word, "Tap again to play it.");
  }
  return load(word);
}

function steer(direction, onlyPoints) {
  if (!onlyPoints && aim === "move") {
    const node = towards(home(), direction, view.nodes.filter(({ near }) => near));
    return node && load(node.move.word);
  }
  const choices = view.nodes.filter((node) => node[aim].legal);
  const origin = (aim === "throw" && nodeOf(document.activeElement)) || home();
  const node = towards(origin, direction, choices);
  buttons[view.nodes.indexOf(node)]?.focus();
  return node && pointAt(node);
}

function setAim(next) {
  aim = next;
  advise(aim === "throw" ? "Choose a ringed node for the stone to land on." : null);
  showChoices();
  point(null);
}

const ACTIONS = {
  throw: () => setAim(aim === "throw" ? "move" : "throw"),
  wait: () => load("wait"),
  undo: () => load("undo"),
  restart() {
    history.pushState(null, "", addressOf([])); // so that Back brings the game back
    aim = "move";
    return choose(null);
  },
  async hint() {
    advise("Looking for a win…");
    const answer = await ask("hint");
    if (answer.figure && answer.figure !== view.figure) await choose(answer.figure);
    hinted = answer.word;
    setAim(answer.throw ? "throw" : "move");
    advise(answer.text);
  },
  async copy() {
    const { text } = await ask("scenario");
    if (!text) return;
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    $("copied").textContent = isCopied ? "Copied." : "Select it and copy it.";
    $("draft").querySelector("textarea").value = text;
    $("draft").showModal();
  },
};
const KEYS = { t: "throw", w: "wait", u: "undo", z: "undo", r: "restart", h: "hint" };

for (const [id, action] of Object.entries(ACTIONS)) $(id).onclick = () => enqueue(action);
$("close").onclick = () => $("draft").close();
$("wait").onpointerenter = (event) => event.pointerType !== "touch" && view.wait && point("wait");
$("wait").onpointerleave = () => point(null);

$("targets").onpointerdown = (event) => (byTouch = event.pointerType === "touch");
$("targets").onpointerover = (event) => event.pointerType !== "touch" && pointAt(nodeOf(event.target));
$("targets").onpointerout = (event) => event.pointerType !== "touch" && point(null);
$("targets").addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible")) pointAt(nodeOf(target));
});
$("targets").onclick = ({ target, detail }) => {
  const isTap = byTouch && detail > 0;
  enqueue(() => nodeOf(target) && pick(nodeOf(target), isTap));
};

document.onkeydown = (event) => {
  if (!view || $("draft").open || $("table").inert) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (ARROWS.has(event.key)) enqueue(() => steer(ARROWS.get(event.key), event.shiftKey));
  else if (KEYS[key]) enqueue(() => $(KEYS[key]).disabled || ACTIONS[KEYS[key]]());
  else if (key === "f") enqueue(() => choose(after(view.figures.map(({ id }) => id))));
  else if (key === "p") $("previews").click();
  else if (key === "escape") enqueue(() => setAim("move"));
  else return;
  event.preventDefault();
};

$("previews").onchange = () => {
  point(null);
  localStorage.setItem(SETTING, $("previews").checked ? "on" : "off");
};
window.onhashchange = () => enqueue(() => load());
enqueue(() => load());
watchFile();
// Last, since a browser that forbids storage throws here.
$("previews").checked = localStorage.getItem(SETTING) !== "off";
