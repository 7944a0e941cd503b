// The lines of words under the board.

export function make(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

/** Fills a line with a turn's sentences, each followed by a link to its rule. */
export function tell(line, { notes, status, refused }, opening) {
  const hasEnded = !refused && status !== "playing";
  line.dataset.tone = hasEnded ? status : "";
  line.replaceChildren(opening);
  notes.forEach((note, index) => {
    const className = hasEnded && index === notes.length - 1 ? "ending" : "";
    const link = make("a", note.rule, { href: `rules#${note.rule}`, target: "rules" });
    line.append(make("span", note.text, { className }), " ", link, " ");
  });
}

export function advise(text) {
  Object.assign(document.getElementById("advice"), { hidden: !text, textContent: text });
}
