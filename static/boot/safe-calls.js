// Calls that Python makes through JavaScript, because MicroPython could not survive their failure.

/**
 * Calls a function that the browser may refuse, since MicroPython cannot catch what it throws.
 * @param {string} path The function's path from `window`, such as "localStorage.setItem".
 * @param {...unknown} args
 * @returns {unknown} The function's result, or null if it threw, or true if it returned nothing.
 *   A promise is replaced by one that resolves to whether the first one succeeded.
 */
export function attempt(path, ...args) {
  try {
    const result = callByPath(path, args);
    if (result instanceof Promise) {
      return result.then(
        () => true,
        () => false,
      );
    }
    return result === undefined ? true : result;
  } catch {
    return null;
  }
}

/**
 * @param {string} path
 * @param {unknown[]} args
 * @returns {unknown}
 */
function callByPath(path, args) {
  const names = path.split(".");
  const method = names[names.length - 1];
  /** @type {any} */
  let owner = window;
  for (const name of names.slice(0, -1)) {
    owner = owner[name];
  }
  return owner[method](...args);
}

/**
 * Returns a stored JSON text, or "" if there is none. A text that is too long would exhaust
 * MicroPython's heap, so it is cut down to its `version` field.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {number} maxLength
 */
export function readStorage(storage, key, maxLength) {
  const text = window[storage].getItem(key) ?? "";
  if (text.length <= maxLength) {
    return text;
  }
  const data = /** @type {{version?: unknown} | null} */ (attempt("JSON.parse", text));
  return JSON.stringify({ version: Number(data?.version) });
}

/**
 * Resolves to whether `url` can be fetched now, and never rejects.
 * @param {string} url
 */
export async function canFetch(url) {
  try {
    const response = await fetch(url);
    return response.ok;
  } catch {
    return false;
  }
}
