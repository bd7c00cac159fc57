// Parses the options in the page's address, for boot.js and for Python.

// war/cli/arguments.py repairs a link with the same two patterns.
const HTML_AMPERSAND = /&(amp(;|%3B)|#0*38;|#x26;)+/gi;
const SECOND_QUESTION_MARK = /(?!^)\?(?=[\w-]+=)/g;
// These are control characters, format characters and the variation selectors of emoji.
const INVISIBLE_CHARACTER = /[\p{Cc}\p{Cf}]|\ufe0e|\ufe0f/gu;

/**
 * Returns the page's address without the damage that mail and chat programs do to links.
 * They write `&` as HTML does, and add a query of their own after a second `?`.
 */
export function repairedAddress() {
  const url = new URL(location.href.replace(HTML_AMPERSAND, "&"));
  url.search = url.search.replace(SECOND_QUESTION_MARK, "&");
  return url;
}

/**
 * Returns the query's names and values, in order.
 * @returns {[string, string][]}
 */
export function readQuery() {
  const pairs = [...repairedAddress().searchParams];
  return pairs.map(([name, value]) => [removeInvisibleCharacters(name), value]);
}

/**
 * Reads the options well enough for the first paint to be right. Python checks them later.
 * @returns {Options}
 */
export function guessOptions() {
  return new Map(readQuery().map(([name, value]) => [name.toLowerCase(), firstWord(value)]));
}

/** @param {Options} options */
export function isEmbedded(options) {
  return ["on", "true", "yes", "1"].includes(options.get("embed") ?? "");
}

/** @param {string} text */
function firstWord(text) {
  const lowerCase = removeInvisibleCharacters(text).toLowerCase();
  return lowerCase.split(/[^\w-]/)[0];
}

/**
 * Trims `text`, and removes the invisible characters that mail and chat programs put into links.
 * @param {string} text
 */
function removeInvisibleCharacters(text) {
  return text.replace(INVISIBLE_CHARACTER, "").trim();
}
