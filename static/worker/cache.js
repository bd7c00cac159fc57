// The cache in which this version of the game is stored.

import { SCOPE } from "./site.js";

// The origin may hold other games, and other copies of this one, so the name includes the address.
const NAME_PREFIX = `war ${SCOPE} `;
export const CACHE_NAME = NAME_PREFIX + SITE?.version;

export async function openCache() {
  // In a private window, WebKit empties a cache as soon as nothing refers to it.
  self.heldCache = await caches.open(CACHE_NAME);
  return self.heldCache;
}

/** Returns the names of the caches of every version of this copy of the game. */
export async function ownCacheNames() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(NAME_PREFIX));
}

/**
 * Returns the response that is stored under `url`, or undefined.
 * @param {string} url
 */
export function cached(url) {
  return caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true });
}

/**
 * Returns the response that is stored under `url`, or else sends `request` to the host.
 * @param {string} url
 * @param {Request} request
 */
export async function cachedOrFetched(url, request) {
  return (await cached(url)) ?? fetch(request);
}

/** @param {(url: string) => boolean} isUnwanted */
export async function deleteFromCache(isUnwanted) {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (isUnwanted(request.url)) {
      await cache.delete(request);
    }
  }
}

/**
 * Makes a response to store or to serve, from the headers of `response` and a new body.
 * Unlike a clone, it forgets any redirect, which a stored page must not have.
 * @param {Response} response
 * @param {Blob | string} body
 */
export function copyResponse(response, body) {
  const headers = new Headers(response.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  // Without this, WebKit reuses a page without asking the worker, after that page's files have gone.
  headers.set("Cache-Control", "no-cache");
  return new Response(body, { headers });
}
