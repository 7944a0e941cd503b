// The game is the address's fragment: typed commands, parted by commas.

export function wordsInAddress() {
  return location.hash.slice(1).split(",").filter(Boolean).map((word) => {
    try {
      return decodeURIComponent(word);
    } catch {
      return word;
    }
  });
}

export function addressOf(words) {
  const spelt = words.map((word) => encodeURIComponent(word).replace(/%3A|%40/g, decodeURIComponent));
  return location.pathname + (words.length ? `#${spelt.join(",")}` : "");
}
