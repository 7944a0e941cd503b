// The manual's steppers, menu and search. A classic script, since file:// allows no modules.
"use strict";

function animate(stepper) {
  const figures = [...stepper.querySelectorAll("figure")];
  const lines = [...stepper.querySelectorAll(".gherkin li")];
  const [back, next] = stepper.querySelectorAll(".steps button");
  let now = 0;

  function show(wanted) {
    now = Math.max(0, Math.min(wanted, figures.length - 1));
    figures.forEach((figure, index) => (figure.hidden = index !== now));
    for (const line of lines) {
      const isNow = Number(line.dataset.first) <= now && now <= Number(line.dataset.last);
      line.ariaCurrent = isNow ? "step" : null;
    }
    back.ariaDisabled = String(now === 0); // not `disabled`, which would drop the focus
    next.ariaDisabled = String(now === figures.length - 1);
    stepper.querySelector("output").textContent = now ? `${now} of ${figures.length - 1}` : "Start";
    stepper.querySelector(".caption").textContent = figures[now].dataset.caption;
  }

  back.onclick = () => show(now - 1);
  next.onclick = () => show(now + 1);
  for (const line of lines) line.onclick = () => show(Number(line.dataset.last));
  stepper.onkeydown = ({ key }) => show(now + (key === "ArrowRight") - (key === "ArrowLeft"));
  // The later boards are fetched once the first is, so that stepping does not flicker.
  stepper.querySelector("img").onload = () => {
    for (const image of stepper.querySelectorAll("img")) image.loading = "eager";
  };
  show(0);
}

for (const steps of document.querySelectorAll(".steps")) animate(steps.closest(".stepper"));

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches("details")) target.open = true;
}
window.onhashchange = openTarget;
openTarget();

document.getElementById("menu-button").onclick = ({ currentTarget }) => {
  currentTarget.ariaExpanded = String(document.getElementById("menu").classList.toggle("open"));
};

// Search

const MOST_RESULTS = 30;
const box = document.getElementById("search");
const results = document.getElementById("results");

/** The entries that hold every word: rules and titles first. */
function find(words) {
  const scored = SEARCH_INDEX.map(([kind, title, address, text]) => {
    const [head, body] = [title.toLowerCase(), text.toLowerCase()];
    const points = words.map((word) => {
      if (body.startsWith(`${word}:`)) return 9; // a rule's id
      return head.includes(word) ? 3 : Number(body.includes(word));
    });
    const score = points.includes(0) ? 0 : points.reduce((a, b) => a + b, kind === "rule" ? 1.5 : 0);
    const sought = words.find((word) => !head.includes(word));
    const from = sought ? body.lastIndexOf(" ", body.indexOf(sought) - 30) + 1 : 0;
    return { kind, title, address, score, excerpt: (from ? "…" : "") + text.slice(from, from + 140) };
  });
  return scored.filter(({ score }) => score).sort((a, b) => b.score - a.score);
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function search() {
  const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  results.hidden = !words.length;
  if (!words.length) return;
  const found = find(words);
  const rows = found.slice(0, MOST_RESULTS).map(({ kind, title, address, excerpt }) => {
    const mark = make("span", { className: "mark" }, kind);
    return make("a", { href: address }, mark, make("b", {}, title), make("small", {}, excerpt));
  });
  if (!found.length) rows.push(make("p", {}, `Nothing matches “${box.value}”.`));
  if (found.length > MOST_RESULTS) {
    rows.push(make("p", {}, `${found.length - MOST_RESULTS} more: add a word to narrow them down.`));
  }
  results.replaceChildren(...rows.map((row) => make("li", {}, row)));
}

box.oninput = box.onfocus = search;
document.onclick = ({ target }) => target === box || (results.hidden = true);
document.onkeydown = (event) => {
  const stops = [box, ...results.querySelectorAll("a")];
  const at = stops.indexOf(document.activeElement);
  if (event.key === "/" && at !== 0) box.focus();
  else if (at < 0 || results.hidden) return;
  else if (event.key === "ArrowDown") stops[at + 1]?.focus();
  else if (event.key === "ArrowUp") stops[at - 1]?.focus();
  else if (event.key === "Enter" && at === 0) stops[1]?.click();
  else if (event.key === "Escape") results.hidden = true;
  else return;
  event.preventDefault();
};
