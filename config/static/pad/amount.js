// The number that is keyed in for a choice that takes one.

/** `typed` is null while the box shows what was offered, which the first key replaces. */
export function press(typed, key) {
  const text = typed ?? "";
  if (key === "erase") return text.slice(0, -1);
  if (key === "sign") return text.startsWith("-") ? text.slice(1) : `-${text}`;
  return text + key;
}

/** Null unless it is a whole number in range. */
export function readAmount(text, least, most) {
  const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
  return value >= least && value <= most ? value : null;
}
