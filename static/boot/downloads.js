// Downloads the parts of the game that follow the first one. Python unpacks them.

/**
 * @typedef {object} Part
 * @property {string} path
 * @property {number} size Its length in bytes.
 * @property {string[]} options An address that names one of these cannot start without the part.
 */

/** @typedef {{path: string, bytes: Uint8Array}} Download */

/**
 * war/site/loading.py lists the parts on this script's tag. The checkout's page has none.
 * @type {Part[]}
 */
export const PARTS = JSON.parse(document.currentScript?.dataset.parts ?? "[]");

// A game that another language's page hands over is brought back before the first press, and it may
// need any part.
const isGameHandedOver = location.hash.startsWith("#game=");

/** @type {Map<Part, Promise<Download>>} */
const started = new Map();

/**
 * Downloads the parts that `options` need, or every part.
 * @param {Options} options
 * @param {boolean} wantsAll
 * @returns {Promise<Download[] | false>} The result is false if any download failed.
 */
export async function downloadParts(options, wantsAll) {
  let parts = PARTS;
  if (!wantsAll && !isGameHandedOver) {
    parts = PARTS.filter((part) => part.options.some((name) => options.has(name)));
  }
  const downloads = parts.map(downloadOnce);
  // Every download must have ended before a failure is reported, so that a retry starts afresh.
  await Promise.allSettled(downloads);
  return Promise.all(downloads).catch(() => false);
}

/**
 * Shares one download among all who ask for a part. A failed one is forgotten, to allow a retry.
 * @param {Part} part
 */
function downloadOnce(part) {
  let download = started.get(part);
  if (!download) {
    download = fetchPart(part, "default");
    started.set(part, download);
    download.catch(() => started.delete(part));
  }
  return download;
}

/**
 * @param {Part} part
 * @param {RequestCache} cache
 * @returns {Promise<Download>}
 */
async function fetchPart(part, cache) {
  const response = await fetch(part.path, { cache });
  if (!response.ok) {
    throw new Error(`${part.path}: ${response.status}`);
  }
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.length === part.size) {
    return { path: part.path, bytes };
  }
  if (cache === "reload") {
    throw new Error(`${part.path} is cut short`);
  }
  // Perhaps only the copy in the browser's cache is cut short, so the host is asked directly.
  return fetchPart(part, "reload");
}
