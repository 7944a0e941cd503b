// The game is the address: `?level=` names a campaign's level, and the fragment holds the typed
// commands, parted by commas. The history entry holds the chosen figure and the level's key, which
// tells the server what those commands were played on.

export const levelInAddress = () => new URLSearchParams(location.search).get("level");

export function wordsInAddress() {
  return location.hash.slice(1).split(",").filter(Boolean).map((word) => {
    try {
      return decodeURIComponent(word);
    } catch {
      return word;
    }
  });
}

export function addressOf(words, level = null) {
  const spelt = words.map((word) => encodeURIComponent(word).replace(/%3A|%40/g, decodeURIComponent));
  const query = level === null ? "" : `?${new URLSearchParams({ level })}`;
  return `./${query}${words.length ? `#${spelt.join(",")}` : ""}`;
}
