// When a typed name is one that is known. The server's search does this for the whole catalog.

const fold = (text) => text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
export const loose = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const bare = (text) => loose(fold(text).replace(/^(the|an?) /, "")).replace(/(?<=...)s$/, "");

export const exactly = (items, typed) => items.filter((item) => fold(item.name) === fold(typed));
export const resembling = (items, typed) => items.filter((item) => loose(item.name).includes(loose(typed)));
/** The same name but for punctuation, a leading article or a plural. */
export const alike = (items, typed) => items.filter((item) => bare(typed) && bare(item.name) === bare(typed));
/** The name, or a later word of it, begins with the text. */
export const beginning = (items, typed) => items.filter(({ name }) => loose(typed) && name.split(/[\s:-]/).some((_, n, words) => loose(words.slice(n).join("")).startsWith(loose(typed))));
