// What the browser keeps: the switches, and each campaign's stars. If it forbids storage, or holds
// something that we did not write, the page plays on without.

const STARS = ["finish", "par", "bonus"];

export function recall(name) {
  try {
    return localStorage.getItem(`caravan.${name}`);
  } catch {
    return null;
  }
}

export function keep(name, text) {
  try {
    localStorage.setItem(`caravan.${name}`, text);
  } catch {
    // It lasts as long as the page.
  }
}

/** By level id, every star that some game has earned. */
export function winsIn(campaign) {
  try {
    const wins = Object.entries(JSON.parse(recall(`progress.${campaign}`)));
    return new Map(wins.map(([id, stars]) => [id, STARS.filter((star) => stars.includes(star))]));
  } catch {
    return new Map();
  }
}

export function keepWins(campaign, wins) {
  keep(`progress.${campaign}`, JSON.stringify(Object.fromEntries(wins)));
}

/** What the server makes of these wins: the list of levels, and what follows `level`. */
export async function progress(wins, level = null) {
  const body = JSON.stringify({ wins: Object.fromEntries(wins), level });
  return (await fetch("progress", { method: "POST", body })).json();
}
