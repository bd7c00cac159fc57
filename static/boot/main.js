// The entry point of boot.js, which does what must happen before Python starts, or what Python
// cannot do. It runs as a blocking script in the page's <head>, so the <body> does not exist yet.
// war/site/scripts.py bundles this folder.

import { guessOptions, isEmbedded, readQuery } from "./address.js";
import { downloadParts } from "./downloads.js";
import { keepEarlyMessages, keepEarlyPresses } from "./early-input.js";
import { reportFailure, watchForFailures } from "./failures.js";
import { keepHeadingLinksOnThisPage, redirectToLanguage } from "./language.js";
import { findTable, finishLoading, listenWhileLoading, root } from "./loading.js";
import { pointManifestAtThisLink, registerServiceWorker } from "./offline.js";
import { attempt, canFetch, readStorage } from "./safe-calls.js";
import { applyTheme, polyfillLightDark } from "./theme.js";
import { cancelSlowNotice, checkBrowser, clearTrouble, scheduleSlowNotice } from "./trouble.js";

function main() {
  window.warAttempt = attempt;
  window.warRead = readStorage;
  window.warCanFetch = canFetch;
  window.warQuery = readQuery;

  const options = guessOptions();
  const preferences = readPreferences();
  root.toggleAttribute("data-embed", isEmbedded(options));
  applyTheme(options, preferences);
  const isLeaving = redirectToLanguage(options, preferences);
  if (!isLeaving) {
    prepareForPython(options);
  }
}

/**
 * Returns the preferences that Python has stored, or null if there are none that can be read.
 * @returns {Preferences | null}
 */
function readPreferences() {
  const text = attempt("localStorage.getItem", "war.preferences");
  return /** @type {Preferences | null} */ (attempt("JSON.parse", text));
}

/**
 * Starts the downloads that the address needs, and looks after the page until Python takes over.
 * @param {Options} options
 */
function prepareForPython(options) {
  window.warDownload = (wantsAll) => downloadParts(options, wantsAll);
  window.warStarted = endWaitForPython;
  window.warEarlyMessages = keepEarlyMessages();

  downloadParts(options, false);
  keepHeadingLinksOnThisPage();
  checkBrowser();
  scheduleSlowNotice();
  watchForFailures();
  polyfillLightDark();
  pointManifestAtThisLink();
  keepEarlyPresses();
  listenWhileLoading("mpy:done", onPythonScriptEnded);
  listenWhileLoading("py:done", onPythonScriptEnded);
}

/**
 * Lets the game begin, or reports that it cannot. Python calls this as `warStarted`.
 * @param {boolean} canPlay This is false if a download that the game needs has failed.
 */
function endWaitForPython(canPlay) {
  cancelSlowNotice();
  if (!canPlay) {
    reportFailure();
    return;
  }
  clearTrouble();
  finishLoading();
  registerServiceWorker();
}

/** Reports a failure if PyScript has run the page's script and the game has not marked the table. */
function onPythonScriptEnded() {
  if (!findTable()?.hasAttribute("data-started")) {
    endWaitForPython(false);
  }
}

main();
