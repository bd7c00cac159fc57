// The addresses of the site's files.

/** The address of the site's folder, which ends with a slash. */
export const SCOPE = registration.scope;

/** The address of each language's page. The first is the site's root page. */
export const PAGES = (SITE?.pages ?? ["index.html"]).map(addressOf);

/** The SHA-256 of each of this version's files, by its address. Pages and the theme have none. */
export const HASHES = new Map(
  Object.entries(SITE?.hashes ?? {}).map(([path, hash]) => [addressOf(path), hash]),
);

/**
 * Turns a path within the site into a whole address.
 * @param {string} path
 */
export function addressOf(path) {
  return new URL(path, SCOPE).href;
}

/**
 * Turns a whole address into a path within the site.
 * @param {string} url
 */
export function pathOf(url) {
  return url.slice(SCOPE.length);
}

/**
 * Removes the query and the fragment from an address.
 * @param {string} url
 */
export function withoutQuery(url) {
  return url.split(/[?#]/)[0];
}

/**
 * Returns the address of the file that a host would serve for `url`.
 * @param {string} url
 */
export function fileOf(url) {
  return withoutQuery(url).replace(/\/$/, "/index.html");
}

/**
 * Says whether a file, of any version of the game, is in a folder that is named after its content.
 * @param {string} url
 */
export function isFingerprinted(url) {
  return url.startsWith(SCOPE) && /^(game|runtime)-[0-9a-f]{10}\//.test(pathOf(url));
}
