// Asking the server about the game in the address, one job at a time.

import { levelInAddress, wordsInAddress } from "./address.js";
import { advise } from "./story.js";

const $ = (id) => document.getElementById(id);
const POLL_MS = 600;

/** How many pixels wide the board can be. The server makes the names larger on a small one. */
export const room = () => $("table").clientWidth;

export async function ask(path, more = {}) {
  const game = { words: wordsInAddress(), level: levelInAddress(), room: room(), ...history.state };
  const body = JSON.stringify({ ...game, ...more });
  const answer = await (await fetch(path, { method: "POST", body })).json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

export function complain(error) {
  if (error instanceof TypeError) $("offline").hidden = false;
  else advise(error.message);
}

let queue = Promise.resolve();
let waiting = 0;

/** Jobs run in order, so that quick clicks and keys each meet the position they were meant for. */
export function enqueue(job) {
  waiting += 1;
  $("game").ariaBusy = "true";
  queue = queue.then(job).catch(complain).finally(() => {
    $("game").ariaBusy = String(--waiting > 0);
  });
}

/** Now and then, while no job waits, calls back with the version of the files being served. */
export async function watchFiles(callback) {
  try {
    const { version } = await (await fetch("version")).json();
    $("offline").hidden = true;
    if (!waiting) callback(version);
  } catch {
    $("offline").hidden = false;
  }
  setTimeout(watchFiles, POLL_MS, callback);
}
