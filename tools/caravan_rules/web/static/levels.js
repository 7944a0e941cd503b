// The list of a campaign's levels. The server draws it, and decides which hidden ones are open.

import { keepWins, progress, winsIn } from "./storage.js";

const $ = (id) => document.getElementById(id);
const campaign = $("campaign").dataset.progress;

async function show() {
  const answer = await progress(winsIn(campaign)).catch(() => null);
  $("offline").hidden = Boolean(answer);
  if (answer?.levels) $("cards").innerHTML = answer.levels;
}

$("forget").onclick = () => {
  keepWins(campaign, new Map());
  $("start-over").open = false;
  show();
};
window.onpageshow = (event) => event.persisted && show(); // after Back
window.onstorage = show; // after a win in another tab
show();
