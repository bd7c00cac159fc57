// Stores and serves theme.css. The site's owner may change it without a build, and a visitor gets a
// new theme with all of its pictures or not at all.

import { cached, copyResponse, deleteFromCache, openCache } from "./cache.js";
import { download, hashOf } from "./download.js";
import { addressOf, withoutQuery } from "./site.js";

/** @import { Download } from "./download.js" */

// The theme and its files are stored under their addresses with this query added.
const KEY_QUERY = "?war-theme=";
export const THEME = addressOf("theme.css");
export const THEME_KEY = THEME + KEY_QUERY;
// This header of the stored theme lists the keys of its files, with spaces between them.
const FILES_HEADER = "War-Files";
const WAIT_FOR_HOST_MS = 600;

// These are the ways in which a stylesheet names a file. Comments are matched so as to skip them.
const COMMENT = /\/\*.*?\*\//;
const QUOTED_URL = /url\(\s*(?<urlQuote>["'])(?<quotedUrl>[^\n\r]*?)\k<urlQuote>\s*\)/;
const BARE_URL = /url\(\s*(?<bareUrl>(?:\\[^\n\r]|[^\s)])*)\s*\)/;
const FILE_NAME =
  /(?<nameQuote>["'])(?<quotedName>[^"'\n]+\.(?:png|jpe?g|webp|gif|avif|svg|css))\k<nameQuote>/;
const REFERENCE = new RegExp(
  [COMMENT, QUOTED_URL, BARE_URL, FILE_NAME].map((pattern) => pattern.source).join("|"),
  "gis",
);

/**
 * Says whether `url` is the key of a stored theme, or of one of its files.
 * @param {string} url
 */
export function isThemeKey(url) {
  return url.includes(KEY_QUERY);
}

/**
 * Answers with the stored theme, after giving the host a moment to supply a newer one.
 * @param {FetchEvent} event
 */
export async function answerTheme(event) {
  const update = updateTheme();
  event.waitUntil(update);
  const timeout = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_HOST_MS));
  await Promise.race([update, timeout]);
  const storedTheme = await cached(THEME_KEY);
  return storedTheme ?? fetch(event.request).catch(emptyTheme);
}

/** Stores the host's theme if all of it can be downloaded, and never rejects. */
export async function updateTheme() {
  try {
    await storeTheme();
  } catch {
    // The earlier theme stays in use, and the next visit tries again.
  }
}

/** Returns an empty stylesheet, which leaves the page with its default colours. */
function emptyTheme() {
  return new Response("", { headers: { "Content-Type": "text/css" } });
}

async function storeTheme() {
  /** @type {Map<string, Response>} */
  const files = new Map();
  const theme = await download(THEME);
  const css = await pinFiles(theme, files, [THEME]);
  const response = copyResponse(theme.response, css);
  response.headers.set(FILES_HEADER, [...files.keys()].join(" "));

  // An open page may be showing the previous theme, so that theme's files are kept too.
  const previous = await cached(THEME_KEY);
  const previousKeys = previous?.headers.get(FILES_HEADER)?.split(" ") ?? [];
  const keysInUse = [THEME_KEY, ...files.keys(), ...previousKeys];

  const cache = await openCache();
  for (const [key, file] of files) {
    await cache.put(key, file);
  }
  await cache.put(THEME_KEY, response);
  await deleteFromCache((url) => isThemeKey(url) && !keysInUse.includes(url));
}

/**
 * Downloads the files that a stylesheet uses, and returns the stylesheet with each address replaced
 * by a key that holds the file's hash. That way the files of two themes can never mix.
 * @param {Download} sheet
 * @param {Map<string, Response>} files This receives each file, under its key.
 * @param {string[]} importChain This sheet and those that import it, which must not be followed.
 * @returns {Promise<Blob>}
 */
async function pinFiles(sheet, files, importChain) {
  /** @param {RegExpExecArray} reference */
  async function replacementFor(reference) {
    const url = urlIn(reference, sheet.url);
    if (!url || url.origin !== location.origin || importChain.includes(url.href)) {
      return reference[0];
    }
    const file = await download(url.href);
    let content = file.blob;
    if (url.pathname.endsWith(".css")) {
      content = await pinFiles(file, files, [...importChain, file.url]);
    }
    const hash = await hashOf(content);
    const key = withoutQuery(url.href) + KEY_QUERY + hash.slice(0, 10);
    files.set(key, copyResponse(file.response, content));
    return `url("${key}${url.hash}")`;
  }

  // `replace` cannot wait for a download, so the replacements are all worked out first.
  const css = await sheet.blob.text();
  const replacements = await Promise.all([...css.matchAll(REFERENCE)].map(replacementFor));
  return new Blob([css.replace(REFERENCE, (text) => replacements.shift() ?? text)]);
}

/**
 * Returns the address that a match of REFERENCE names, or null if it names no file.
 * @param {RegExpExecArray} reference
 * @param {string} sheetUrl
 */
function urlIn({ groups }, sheetUrl) {
  const escaped = groups?.quotedUrl ?? groups?.bareUrl ?? groups?.quotedName ?? "";
  const name = escaped.replace(/\\(\W)/g, "$1");
  if (name === "" || name.startsWith("#")) {
    return null;
  }
  return new URL(name, sheetUrl);
}
