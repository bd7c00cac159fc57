// Serves a page from the cache, and checks it against the host at each visit.

import { cached, copyResponse, deleteFromCache, openCache } from "./cache.js";
import { fetchFromHost, looksComplete } from "./download.js";
import { addressOf, HASHES, isFingerprinted, PAGES, withoutQuery } from "./site.js";
import { storeGame, uninstall } from "./versions.js";

// An empty response is stored under this key while the host seems to have removed the game.
const MISSED_KEY = addressOf("?war-missed");
const REMOVED_STATUSES = [401, 403, 404, 410, 451];

/**
 * Answers a visit to one of the game's pages.
 * @param {FetchEvent} event
 * @param {string} page The page's address, as it is in PAGES.
 */
export async function answerPage(event, page) {
  const askHost = () => fetchFromHost(event.request.url, { redirect: "manual" });
  const [storedPage, wasMissed] = await Promise.all([cached(page), cached(MISSED_KEY)]);
  if (!storedPage) {
    // Either this language is new to the visitor, or another game's worker has emptied every cache
    // of the origin.
    const response = await askHost().catch(() => redirectToStoredLanguage(event.request.url));
    event.waitUntil(storeGame(page).catch(tryAgainNextVisit));
    return response;
  }

  const check = checkAgainstHost(page, storedPage.clone()).catch(tryAgainNextVisit);
  event.waitUntil(check);
  if (wasMissed) {
    // A second miss uninstalls the game, and the visitor should then see what the host has instead.
    await check;
    if (!(await cached(page))) {
      return askHost();
    }
  }
  // If the theme kept its address, Firefox would reuse the first visit's without asking the worker.
  const html = await storedPage.text();
  return copyResponse(storedPage, html.replace(/href="?theme\.css/, "$&?stored"));
}

/** Ignores the failure of work in the background, as when the visitor is offline. */
function tryAgainNextVisit() {}

/**
 * Updates the stored page, and uninstalls the game if the host has removed it. One miss may be an
 * upload in progress, so it takes two in a row.
 * @param {string} page
 * @param {Response} storedPage
 */
async function checkAgainstHost(page, storedPage) {
  const mayStillBeHosted = await refreshPage(page, storedPage);
  const cache = await openCache();
  if (mayStillBeHosted) {
    await cache.delete(MISSED_KEY);
  } else if (await cached(MISSED_KEY)) {
    await uninstall();
    return;
  } else {
    await cache.put(MISSED_KEY, new Response());
  }
  // An older version's files are kept for as long as another tab may be playing that version.
  const openClients = await clients.matchAll();
  if (openClients.length < 2) {
    await deleteFromCache((url) => isFingerprinted(url) && !HASHES.has(url));
  }
}

/**
 * Fetches a page, and stores it if it is complete, so that its owner's edits reach the visitor.
 * @param {string} page
 * @param {Response} storedPage
 * @returns {Promise<boolean>} This is false if the host has something else in the game's place.
 */
async function refreshPage(page, storedPage) {
  // A redirect to another origin makes the first fetch fail, and the second one reveals it.
  const response = await fetchFromHost(page).catch(() =>
    fetchFromHost(page, { redirect: "manual" }),
  );
  if (response.type === "opaqueredirect" || REMOVED_STATUSES.includes(response.status)) {
    return false;
  }
  if (!response.ok) {
    // Any other error may be a passing fault of the server.
    return true;
  }
  if (response.redirected && !page.startsWith(withoutQuery(response.url))) {
    return false;
  }
  const blob = await response.blob();
  if (await looksComplete(page, blob)) {
    const cache = await openCache();
    await cache.put(page, copyResponse(response, blob));
    return true;
  }
  // The page may still be the game: a new version, which its own worker will fetch, or the first
  // part of an upload. An upload may stop within a character, so its very end is not compared.
  const html = await blob.text();
  const hasVersion = /data-version="?[0-9a-f]{10}\b/.test(html);
  const storedHtml = await storedPage.text();
  return hasVersion || storedHtml.startsWith(html.slice(0, -10));
}

/**
 * Sends an offline visitor from a language that was never stored to one that was.
 * @param {string} requestedUrl
 */
async function redirectToStoredLanguage(requestedUrl) {
  // The root page comes last, because any other was stored for being the visitor's own language.
  for (const page of PAGES.toReversed()) {
    const language = await languageOfStoredPage(page);
    if (language) {
      const url = new URL(`./${new URL(requestedUrl).search}`, page);
      setLanguageOption(url, language);
      return Response.redirect(url);
    }
  }
  return Response.error();
}

/**
 * Returns the `lang` of a stored page, or undefined if the page is not stored.
 * @param {string} page
 */
async function languageOfStoredPage(page) {
  const response = await cached(page);
  const html = await response?.text();
  return html?.match(/<html[^>]* lang="?([\w-]+)/)?.[1];
}

/**
 * Sets the `lang` option of `url`, in place of any other spelling of that option.
 * @param {URL} url
 * @param {string} language
 */
function setLanguageOption(url, language) {
  for (const name of [...url.searchParams.keys()]) {
    if (name.trim().toLowerCase() === "lang") {
      url.searchParams.delete(name);
    }
  }
  url.searchParams.set("lang", language);
}
