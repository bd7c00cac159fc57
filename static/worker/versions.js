// Stores this version of the game, and removes older ones.

import { CACHE_NAME, cached, copyResponse, openCache, ownCacheNames } from "./cache.js";
import { download } from "./download.js";
import { fileOf, HASHES, isFingerprinted, PAGES, pathOf } from "./site.js";
import { isThemeKey, THEME_KEY, updateTheme } from "./theme.js";

/**
 * Stores the game in the languages that are in use. Nothing is stored until every file has arrived.
 * @param {string} [openingPage] The address of a page that is being opened now.
 */
export async function storeGame(openingPage) {
  const openClients = await clients.matchAll({ includeUncontrolled: true });
  const openPages = openClients.map((client) => fileOf(client.url));
  // The root page is always stored, because it leads to all the others.
  const pagesInUse = [PAGES[0], openingPage, ...openPages];
  const pages = PAGES.filter((page) => pagesInUse.includes(page));
  const unusedPages = PAGES.filter((page) => !pagesInUse.includes(page));
  const unusedFolders = unusedPages.map((page) => new URL("./", page).href);
  const otherFiles = [...HASHES.keys()].filter(
    (url) => !unusedFolders.some((folder) => url.startsWith(folder)),
  );

  const downloads = await Promise.all([...pages, ...otherFiles].map(download));
  const cache = await openCache();
  // The pages are stored last, so that a stored page always means a stored game.
  for (const { url, response, blob } of downloads.reverse()) {
    await cache.put(url, copyResponse(response, blob));
  }
  await updateTheme();
}

/** Deletes the caches of other versions, after taking from them what is still needed. */
export async function replaceOlderVersions() {
  for (const name of await ownCacheNames()) {
    if (name !== CACHE_NAME) {
      try {
        await copyFilesStillNeeded(name).finally(() => caches.delete(name));
      } catch {
        // This version is complete without the older one's files, so it takes over regardless.
      }
    }
  }
}

/** Unregisters this worker, and deletes every stored version of the game. */
export async function uninstall() {
  await registration.unregister();
  for (const name of await ownCacheNames()) {
    await caches.delete(name);
  }
}

/** Uninstalls, and reloads the game's open pages, which an earlier worker may have served. */
export async function uninstallAndReloadPages() {
  await uninstall();
  for (const client of await clients.matchAll({ type: "window" })) {
    if (PAGES.includes(fileOf(client.url))) {
      client.navigate(client.url);
    }
  }
}

/**
 * Copies two things from an older version's cache: its own files, which a game that is still open
 * may ask for, and its theme, if the new theme could not be stored yet.
 * @param {string} olderName
 */
async function copyFilesStillNeeded(olderName) {
  const olderCache = await caches.open(olderName);
  const cache = await openCache();
  const hasNewTheme = Boolean(await cached(THEME_KEY));
  const olderHtml = await htmlOfPages(olderCache);

  /** @param {string} url */
  function isStillNeeded(url) {
    if (isThemeKey(url)) {
      return !hasNewTheme;
    }
    return isFingerprinted(url) && olderHtml.includes(pathOf(url)) && !HASHES.has(url);
  }

  for (const request of await olderCache.keys()) {
    if (isStillNeeded(request.url)) {
      const response = await olderCache.match(request);
      if (response) {
        await cache.put(request, response);
      }
    }
  }
}

/**
 * Returns the text of all the pages in `cache`, joined together.
 * @param {Cache} cache
 */
async function htmlOfPages(cache) {
  let html = "";
  for (const page of PAGES) {
    const response = await cache.match(page);
    if (response) {
      html += await response.text();
    }
  }
  return html;
}
