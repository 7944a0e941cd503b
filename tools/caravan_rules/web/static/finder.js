// The search box and its list of results. search.js does the ranking.
"use strict";

const box = document.getElementById("search");
const results = document.getElementById("results");
let search; // made on first use, since indexing takes a moment

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function resultLink({ kind, title, address, id, excerpt }) {
  return make(
    "a",
    { href: address },
    make("span", { className: "mark" }, kind),
    make("b", {}, title),
    ...(id && id !== title ? [make("code", {}, id)] : []),
    make("small", {}, excerpt),
  );
}

function showResults() {
  search ??= new Search(SEARCH_INDEX);
  results.hidden = !box.value.trim();
  const found = search.find(box.value);
  const rows = found.map((entry) => resultLink({ ...entry, excerpt: search.excerpt(entry, box.value) }));
  if (!found.length) rows.push(make("p", {}, `Nothing matches “${box.value}”.`));
  results.replaceChildren(...rows.map((row) => make("li", {}, row)));
  results.scrollTop = 0;
  document.getElementById("result-count").textContent = results.hidden ? "" : `Results: ${found.length}`;
}

box.oninput = box.onfocus = box.onclick = showResults;
document.addEventListener("click", ({ target }) => target === box || (results.hidden = true));
document.addEventListener("focusin", ({ target }) => target.closest("#finder") || (results.hidden = true));

document.addEventListener("keydown", (event) => {
  const stops = [box, ...results.querySelectorAll("a")];
  const at = stops.indexOf(document.activeElement);
  if (event.ctrlKey || event.metaKey || event.isComposing) return;
  if (event.key === "/" && (at !== 0 || (results.hidden && box.value))) {
    box.focus();
    box.select();
    showResults();
  } else if (at < 0) return;
  else if (event.key === "Escape") {
    box.focus();
    results.hidden = true;
  } else if (event.key === "ArrowDown" && results.hidden) showResults();
  else if (event.key === "ArrowDown") stops[at + 1]?.focus();
  else if (event.key === "ArrowUp") stops[at - 1]?.focus();
  else if (event.key === "Enter" && at === 0) stops[1]?.click();
  else return;
  event.preventDefault();
});
