// Notices when one of the game's files fails to load, works out whether the host or the connection
// is at fault, and runs the Try Again link.

import { PARTS } from "./downloads.js";
import { isLoaded, listenWhileLoading, root, whenLoaded } from "./loading.js";
import { showTrouble } from "./trouble.js";

// These are the folders of a built site, and the folder of the checkout.
const GAME_FOLDER = /\/(runtime|game)-[0-9a-f]{10}\/|static\/vendor\//;
// These errors mean that the host damaged the WebAssembly, refused it, or forbids running it.
// "Refused" comes from a content security policy, or from `watchForRefusedWebAssembly` below.
const HOST_ERROR = /CompileError|EvalError|Refused/;

let hasFailed = false;

/** Watches the game's own files. The failures of the site owner's scripts are ignored. */
export function watchForFailures() {
  listenWhileLoading("error", (event) => {
    const didNotArrive = namesGameFile(addressOf(event.target));
    // A script that is cut short arrives without complaint, and then cannot be parsed.
    const isCutShort = event.error instanceof SyntaxError && namesGameFile(event.filename);
    if (didNotArrive || isCutShort) {
      reportFailure();
    }
  });
  listenWhileLoading("unhandledrejection", ({ reason }) => {
    if (namesGameFile(reason?.stack) || namesGameFile(reason)) {
      reportFailure(reason);
    }
  });
  watchForRefusedWebAssembly();
  listenWhileLoading("click", (event) => {
    if (event.target instanceof Element && event.target.closest("#retry")) {
      event.preventDefault();
      tryAgain();
    }
  });
}

/**
 * Shows the notice for the first failure. It asks for the game's files again, to learn whether the
 * host or the connection is at fault.
 * @param {unknown} [error]
 */
export async function reportFailure(error) {
  const isFirstFailure = !hasFailed;
  hasFailed = true;
  if (!isFirstFailure || root.dataset.trouble === "file") {
    return;
  }
  const servedBadly = await Promise.all(gameFiles().map(isServedBadly));
  if (!isLoaded()) {
    const isHostAtFault = servedBadly.includes(true) || HOST_ERROR.test(String(error));
    showTrouble(isHostAtFault ? "host" : "download");
  }
}

/** Pyodide raises no error when the host refuses its WebAssembly, so this watches the downloads. */
function watchForRefusedWebAssembly() {
  const observer = new PerformanceObserver((list) => {
    const downloads = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
    for (const { name, responseStatus } of downloads) {
      if (namesGameFile(name) && name.endsWith(".wasm") && responseStatus >= 400) {
        reportFailure("Refused");
      }
    }
  });
  observer.observe({ type: "resource", buffered: true });
  whenLoaded(() => observer.disconnect());
}

/** Reloads the page. After a failure, it first replaces the browser's copies of the game's files. */
async function tryAgain() {
  if (hasFailed) {
    await Promise.allSettled(gameFiles().map(fetchPastCache));
  }
  location.reload();
}

/**
 * Resolves to true if the host can be reached, and yet does not serve `url` as the game needs it.
 * @param {string} url
 */
async function isServedBadly(url) {
  try {
    const response = await fetchPastCache(url);
    const type = response.headers.get("Content-Type") ?? "";
    if (!response.ok) {
      return true;
    }
    if (url.endsWith("js")) {
      return !type.includes("script");
    }
    return type.startsWith("text/html");
  } catch {
    // If only a request without CORS gets through, the host has left out its CORS header.
    return fetch(url, { mode: "no-cors" }).then(
      () => true,
      () => false,
    );
  }
}

/**
 * Fetches all of `url` from the host. That replaces the cache's copy, which may be cut short.
 * @param {string} url
 */
async function fetchPastCache(url) {
  const response = await fetch(url, { cache: "reload" });
  await response.blob();
  return response;
}

/** Returns the addresses of the game's scripts, interpreter and parts. */
function gameFiles() {
  const inPage = [...document.querySelectorAll("link, script")].map(addressOf);
  const parts = PARTS.map((part) => `./${part.path}`);
  return [...inPage, ...parts].filter(namesGameFile);
}

/**
 * Returns the address that a <link> or a <script> loads, and "" for anything else.
 * @param {EventTarget | null} element
 */
function addressOf(element) {
  if (element instanceof HTMLLinkElement) {
    return element.href;
  }
  if (element instanceof HTMLScriptElement) {
    return element.src;
  }
  return "";
}

/** @param {unknown} text An address, an error or a stack trace. */
function namesGameFile(text) {
  return GAME_FOLDER.test(String(text));
}
