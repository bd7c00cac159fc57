// Shows the notice that says why the game cannot start. The notices are in index.html, and
// static/styles/trouble.css shows the one that `data-trouble` on <html> names.

import { findTable, listenWhileLoading, root } from "./loading.js";

/** @typedef {"old" | "file" | "wasm" | "slow" | "host" | "download"} Cause */

const SLOW_AFTER_MS = 30_000;

/** @type {number | undefined} */
let slowTimer;

/**
 * Shows the notice for `cause`, unless an error is already on show. The notice is cleared if Python
 * starts after all, so a false alarm does no lasting harm.
 * @param {Cause} cause
 */
export function showTrouble(cause) {
  if (!isShowingError()) {
    root.dataset.trouble = cause;
    markTableIfError();
  }
}

export function clearTrouble() {
  root.dataset.trouble = "none";
}

/** Shows a notice at once if this browser cannot run the game, or has opened it from a file. */
export function checkBrowser() {
  clearTrouble();
  if (!isRecentBrowser()) {
    showTrouble("old");
  }
  if (location.protocol === "file:") {
    showTrouble("file");
  }
  if (!window.WebAssembly) {
    showTrouble("wasm");
  }
  // This event first comes when the page has been parsed, and before PyScript has looked at it.
  listenWhileLoading("readystatechange", () => {
    markTableIfError();
    if (root.dataset.trouble === "old") {
      document.getElementById("python")?.remove();
    }
  });
}

export function scheduleSlowNotice() {
  slowTimer = setTimeout(() => showTrouble("slow"), SLOW_AFTER_MS);
}

export function cancelSlowNotice() {
  clearTimeout(slowTimer);
}

/** Safari 16.2 and Chrome 111 introduced color-mix(), and Firefox 115 introduced toSorted(). */
function isRecentBrowser() {
  const hasColorMix = window.CSS?.supports("color", "color-mix(in srgb,red,red)");
  return hasColorMix && "toSorted" in Array.prototype;
}

/** A slow start is not an error, because the game may yet start. */
function isShowingError() {
  return root.dataset.trouble !== "none" && root.dataset.trouble !== "slow";
}

function markTableIfError() {
  if (isShowingError()) {
    findTable()?.setAttribute("data-state", "error");
  }
}
