// The page's side of offline play and of installing the game as an app. static/worker has the
// service worker's side.

import { root } from "./loading.js";
import { attempt } from "./safe-calls.js";

// This wait keeps the worker's downloads out of the way of the first flip.
const REGISTER_AFTER_MS = 300;

// Only a built site has a version, and only a built site works offline.
const isBuiltSite = Boolean(root.dataset.version);
// Python changes the address later, so it is noted now.
const openedAddress = location.href;

export function registerServiceWorker() {
  if (isBuiltSite) {
    setTimeout(() => attempt("navigator.serviceWorker.register", "sw.js"), REGISTER_AFTER_MS);
  }
  attempt("navigator.serviceWorker.addEventListener", "controllerchange", () => {
    // A changed address makes the browser ask for the manifest again, now that the worker answers.
    pointManifestAtThisLink("#");
    // WebKit reuses this page without asking the worker, until another response takes its place.
    attempt("fetch", openedAddress);
  });
}

/**
 * Adds the page's query to the manifest's address, so that an app that is installed from a link
 * starts at that link. static/worker/manifest.js answers that address.
 * @param {string} fragment
 */
export function pointManifestAtThisLink(fragment = "") {
  /** @type {HTMLLinkElement | null} */
  const manifest = document.querySelector("link[rel=manifest]");
  if (manifest && isBuiltSite && location.search) {
    manifest.href = new URL(`link.webmanifest${location.search}${fragment}`, manifest.href).href;
  }
}
