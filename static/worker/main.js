// The entry point of sw.js, the service worker, which lets a built site play offline.
// war/site/scripts.py bundles this folder.
//
// Where SITE is null, as under `war serve`, the worker removes itself and whatever an earlier build
// left at the same address.

import { cachedOrFetched } from "./cache.js";
import { answerManifest } from "./manifest.js";
import { answerPage } from "./pages.js";
import { fileOf, HASHES, isFingerprinted, PAGES } from "./site.js";
import { answerTheme, isThemeKey, THEME } from "./theme.js";
import { replaceOlderVersions, storeGame, uninstallAndReloadPages } from "./versions.js";

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (SITE && event.request.method === "GET") {
    const response = answer(event);
    if (response) {
      event.respondWith(response);
    }
  }
});

async function install() {
  if (SITE) {
    await storeGame();
  }
  await skipWaiting();
}

async function activate() {
  if (SITE) {
    await replaceOlderVersions();
    await clients.claim();
  } else {
    await clients.claim();
    await uninstallAndReloadPages();
  }
}

/**
 * Answers a request for one of the game's files, and returns null for anyone else's.
 * @param {FetchEvent} event
 * @returns {Promise<Response> | null}
 */
function answer(event) {
  const { request } = event;
  const file = fileOf(request.url);
  if (PAGES.includes(file)) {
    return request.mode === "navigate" ? answerPage(event, file) : cachedOrFetched(file, request);
  }
  if (file === THEME) {
    return answerTheme(event);
  }
  if (HASHES.has(file) && file.endsWith("/link.webmanifest")) {
    return answerManifest(request);
  }
  if (isThemeKey(request.url)) {
    return cachedOrFetched(request.url, request);
  }
  if (HASHES.has(file) || isFingerprinted(file)) {
    return cachedOrFetched(file, request);
  }
  return null;
}
