// The page's main elements, and event listeners that last only until Python has started.

export const root = document.documentElement;

const loading = new AbortController();

/** Returns the game's element, or null if the browser has not parsed that far yet. */
export function findTable() {
  return document.getElementById("war");
}

/**
 * Listens to an event anywhere in the page, until `finishLoading` is called.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener
 */
export function listenWhileLoading(type, listener) {
  window.addEventListener(type, listener, { capture: true, signal: loading.signal });
}

/**
 * Calls `callback` when `finishLoading` is called.
 * @param {() => void} callback
 */
export function whenLoaded(callback) {
  loading.signal.addEventListener("abort", callback);
}

export function isLoaded() {
  return loading.signal.aborted;
}

export function finishLoading() {
  loading.abort();
}
