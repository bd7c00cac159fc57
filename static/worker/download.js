// Downloads a file, and checks that all of it has arrived.

import { HASHES, pathOf, withoutQuery } from "./site.js";

/** @typedef {{url: string, response: Response, blob: Blob}} Download */

const JPEG_START = "\xff\xd8";
const JPEG_SCAN = "\xff\xda";
const JPEG_END = "\xff\xd9";
const JPEG_THUMBNAIL_LIMIT = 65536;

/**
 * Downloads a file, and rejects if it is missing or incomplete.
 * @param {string} url
 */
export async function download(url) {
  try {
    return await downloadAndCheck(url, "no-cache");
  } catch {
    // A host may confirm a cached copy that was cut short, so the second try bypasses the cache.
    return downloadAndCheck(url, "reload");
  }
}

/**
 * Fetches `url`, and uses the browser's cached copy only if the host confirms it.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export function fetchFromHost(url, options) {
  return fetch(url, { cache: "no-cache", mode: "same-origin", ...options });
}

/**
 * Returns the SHA-256 of `blob` in hexadecimal.
 * @param {Blob} blob
 */
export async function hashOf(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  const bytes = [...new Uint8Array(digest)];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Says whether a file has arrived to its end. It does not go by the hash, because some hosts
 * rewrite pages, scripts and pictures.
 * @param {string} url
 * @param {Blob} blob
 */
export async function looksComplete(url, blob) {
  const path = withoutQuery(url).toLowerCase();
  if (/\.(png|jpe?g|webp|gif)$/.test(path)) {
    return isCompletePicture(await blob.arrayBuffer());
  }
  const text = await blob.text();
  if (path.endsWith(".html")) {
    return text.includes(`end-${SITE?.version}`);
  }
  const endMark = SITE?.marks[pathOf(url)];
  if (endMark) {
    return text.includes(endMark);
  }
  if (path.endsWith(".svg")) {
    return /<\/svg>|<svg[^>]*\/>/.test(text);
  }
  if (path.endsWith(".webmanifest")) {
    return text.trimEnd().endsWith("}");
  }
  // Some hosts answer for a missing file with a page.
  if (blob.type.includes("html")) {
    return false;
  }
  // No host rewrites the game's binary files, so those count as complete only by their hash.
  const isGameBinary = HASHES.has(url) && !/\.(txt|avif)$/.test(path);
  return !isGameBinary;
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @returns {Promise<Download>}
 */
async function downloadAndCheck(url, cache) {
  const response = await fetchFromHost(url, { cache });
  const blob = await response.blob();
  if (response.ok) {
    const isAsBuilt = (await hashOf(blob)) === HASHES.get(url);
    if (isAsBuilt || (await looksComplete(url, blob))) {
      return { url, response, blob };
    }
  }
  throw new Error(`${url} is not whole`);
}

/**
 * Says whether a picture ends as its format requires. The format is read from the content, whatever
 * the file's name. Decoding would be a better test, but WebKit cannot do that in this worker.
 * @param {ArrayBuffer} buffer
 */
function isCompletePicture(buffer) {
  const bytes = new TextDecoder("latin1").decode(buffer);
  if (bytes.startsWith("PNG", 1)) {
    return bytes.includes("IEND");
  }
  if (bytes.startsWith("RIFF")) {
    // The header of a WebP file gives the length of all that follows its first 8 bytes.
    const statedLength = new DataView(buffer).getUint32(4, true) + 8;
    return statedLength <= bytes.length;
  }
  if (bytes.startsWith("GIF")) {
    return bytes.includes("\0;", bytes.length - 64);
  }
  if (bytes.startsWith(JPEG_START)) {
    // The first 64 kB may hold a thumbnail, which has a scan and an ending of its own. So an
    // ending counts if it follows the last scan, or lies beyond where a thumbnail can be.
    const lastScan = bytes.lastIndexOf(JPEG_SCAN);
    return bytes.lastIndexOf(JPEG_END) > Math.min(lastScan, JPEG_THUMBNAIL_LIMIT);
  }
  const isAvif = bytes.startsWith("ftyp", 4);
  return isAvif;
}
