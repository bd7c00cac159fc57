// Offline play. war/site/files.py puts SITE above this line. With none, as under `war serve`, this
// worker removes itself and whatever an earlier build left at the same address.
const scope = registration.scope;
const address = (path) => new URL(path, scope).href;
const pathOf = (url) => url.split(/[?#]/)[0];
const fileOf = (url) => pathOf(url).replace(/\/$/, "/index.html");
// The origin may hold other games, and other copies of this one.
const PREFIX = `war ${scope} `;
const CACHE = PREFIX + SITE?.version;
const PAGES = (SITE?.pages ?? ["index.html"]).map(address);
const BUILT = new Map(Object.entries(SITE?.hashes ?? {}).map(([path, hash]) => [address(path), hash]));
const THEME = address("theme.css");
const THEMED = "?war-theme="; // marks the stored theme and its pictures
const MISSED = address("?war-missed"); // stored while the host seems to have dropped the game

const ignore = () => {};
// In a private window, WebKit empties a cache as soon as nothing refers to it.
const openCache = async () => (self.heldCache = await caches.open(CACHE));
const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isFingerprinted = (url) => url.startsWith(scope) && /^(game|runtime)-[0-9a-f]{10}\//.test(url.slice(scope.length));
const fetchAfresh = (url, options) => fetch(url, { cache: "no-cache", mode: "same-origin", ...options });

// A copy forgets any redirect, which a stored page must not have. Without no-cache, WebKit reuses
// the page without asking this worker, after that page's files have gone.
function copyOf(response, body, extra = {}) {
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  for (const [name, value] of Object.entries({ "Cache-Control": "no-cache", ...extra })) headers.set(name, value);
  return new Response(body, { headers });
}

async function hashOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// By its format's own ending, whatever its name. WebKit cannot decode a picture in this worker.
function isWholePicture(buffer) {
  const bytes = new TextDecoder("latin1").decode(buffer);
  if (bytes.startsWith("PNG", 1)) return bytes.includes("IEND");
  if (bytes.startsWith("RIFF")) return new DataView(buffer).getUint32(4, true) + 8 <= bytes.length;
  if (bytes.startsWith("GIF")) return bytes.includes("\0;", bytes.length - 64);
  // A JPEG's first 64 kB may hold a thumbnail, which has a scan and an ending of its own.
  if (bytes.startsWith("\xff\xd8")) return bytes.lastIndexOf("\xff\xd9") > Math.min(bytes.lastIndexOf("\xff\xda"), 65536);
  return bytes.startsWith("ftyp", 4); // AVIF
}

// Whether a file that its host may have rewritten has arrived to the end.
async function looksWhole(url, blob) {
  const kind = pathOf(url).split(".").pop().toLowerCase();
  if (/^(png|jpe?g|webp|gif)$/.test(kind)) return isWholePicture(await blob.arrayBuffer());
  const text = await blob.text();
  if (kind === "html") return text.includes(`end-${SITE.version}`);
  const mark = SITE.marks[url.slice(scope.length)];
  if (mark) return text.includes(mark);
  if (kind === "svg") return /<\/svg>|<svg[^>]*\/>/.test(text);
  if (kind === "webmanifest") return text.trimEnd().endsWith("}");
  // Some hosts answer for a missing file with a page. None rewrites the game's binary files.
  return !blob.type.includes("html") && (!BUILT.has(url) || /^(txt|avif)$/.test(kind));
}

// A host may confirm a cached copy that was cut short, so a second try passes the cache altogether.
const download = (url) => downloadWhole(url, "no-cache").catch(() => downloadWhole(url, "reload"));

async function downloadWhole(url, cache) {
  const response = await fetchAfresh(url, { cache });
  const blob = await response.blob();
  const hash = await hashOf(blob);
  if (!response.ok || !(hash === BUILT.get(url) || (await looksWhole(url, blob)))) throw new Error(`${url} is not whole`);
  return { url, response, blob, hash };
}

// ---- The game: nothing is stored until every file of this version has arrived.

// Of the languages, only those in use. The first page is the door to them all.
async function storeGame(opening) {
  const open = (await clients.matchAll({ includeUncontrolled: true })).map(({ url }) => fileOf(url));
  const pages = PAGES.filter((page) => [PAGES[0], opening, ...open].includes(page));
  const unused = PAGES.filter((page) => !pages.includes(page)).map((page) => new URL("./", page).href);
  const others = [...BUILT.keys()].filter((url) => !unused.some((folder) => url.startsWith(folder)));
  const files = await Promise.all([...pages, ...others].map(download));
  const cache = await openCache();
  // Pages go last: a stored page means a stored game.
  for (const { url, response, blob } of files.reverse()) await cache.put(url, copyOf(response, blob));
  await storeTheme().catch(ignore);
}

// An open game may still ask for its own version's files, and a new theme may not be whole yet.
async function inherit(name) {
  const [earlier, cache] = await Promise.all([caches.open(name), openCache()]);
  const hasTheme = await stored(THEME + THEMED);
  const pages = await Promise.all(PAGES.map(async (page) => (await earlier.match(page))?.text()));
  const isInUse = (url) => isFingerprinted(url) && pages.join().includes(url.slice(scope.length));
  for (const request of await earlier.keys())
    if (request.url.includes(THEMED) ? !hasTheme : isInUse(request.url) && !BUILT.has(request.url))
      await cache.put(request, await earlier.match(request));
}

async function forget(isUnwanted) {
  const cache = await openCache();
  for (const request of await cache.keys()) if (isUnwanted(request.url)) await cache.delete(request);
}

async function retire() {
  await registration.unregister();
  for (const name of await ownCaches()) await caches.delete(name);
}

async function takeOver() {
  if (SITE) {
    for (const name of await ownCaches())
      if (name !== CACHE) await inherit(name).finally(() => caches.delete(name)).catch(ignore);
    return clients.claim();
  }
  await clients.claim();
  await retire();
  for (const client of await clients.matchAll())
    if (PAGES.includes(fileOf(client.url))) client.navigate(client.url);
}

// ---- The page: shown from the store, and checked against the host at each visit.

// Stores the owner's edits. True if the host now has something else in the game's place.
async function isGone(page, kept) {
  const response = await fetchAfresh(page).catch(() => fetchAfresh(page, { redirect: "manual" }));
  if (!response.ok) return response.type === "opaqueredirect" || [401, 403, 404, 410, 451].includes(response.status);
  if (response.redirected && !page.startsWith(pathOf(response.url))) return true;
  const blob = await response.blob();
  if (await looksWhole(page, blob)) return void (await (await openCache()).put(page, copyOf(response, blob)));
  // A half-uploaded page, or a new version, which its own worker will fetch.
  const text = await blob.text();
  return !/data-version="?[0-9a-f]{10}\b/.test(text) && !(await kept.text()).startsWith(text.slice(0, -10));
}

// One miss may be an upload in progress, so it takes two in a row to give the game up.
async function checkPage(page, kept) {
  const gone = await isGone(page, kept);
  if (gone && (await stored(MISSED))) return retire();
  if (gone) await (await openCache()).put(MISSED, new Response());
  const isAlone = (await clients.matchAll()).length < 2;
  await forget((url) => (url === MISSED ? !gone : isAlone && isFingerprinted(url) && !BUILT.has(url)));
}

// Offline, a language that was never stored gives way to one that was.
async function toStoredLanguage(asked) {
  for (const page of [...PAGES].reverse()) {
    const language = /<html[^>]* lang="?([\w-]+)/.exec((await (await stored(page))?.text()) ?? "")?.[1];
    if (!language) continue;
    const url = new URL(`./${new URL(asked).search}`, page);
    for (const name of [...url.searchParams.keys()]) if (name.trim().toLowerCase() === "lang") url.searchParams.delete(name);
    url.searchParams.set("lang", language);
    return Response.redirect(url);
  }
  return Response.error();
}

async function answerPage(event, page) {
  const fromHost = () => fetchAfresh(event.request.url, { redirect: "manual" });
  const [kept, missed] = await Promise.all([stored(page), stored(MISSED)]);
  if (!kept) {
    // Another game's worker may have emptied every cache of the origin.
    const response = await fromHost().catch(() => toStoredLanguage(event.request.url));
    event.waitUntil(storeGame(page).catch(ignore));
    return response;
  }
  const checked = checkPage(page, kept.clone()).catch(ignore);
  event.waitUntil(checked);
  if (missed) await checked;
  if (missed && !(await stored(page))) return fromHost();
  // At its old address, Firefox reuses the first visit's theme without asking this worker.
  return copyOf(kept, (await kept.text()).replace(/href="?theme\.css/, "$&?stored"));
}

// ---- The theme: it changes without a build, and comes with all of its pictures or not at all.

// A comment, or an address: in url(), in quotes within url(), or a file's name in quotes.
const ADDRESSES = /\/\*[^]*?\*\/|url\(\s*(?:(["'])(.*?)\1|((?:\\.|[^\s)])*))\s*\)|(["'])([^"'\n]+\.(?:png|jpe?g|webp|gif|avif|svg|css))\4/gi;

// Each file is stored under its hash and the sheet is pointed there, so no two themes can mix.
async function withFiles({ url, blob }, files, within) {
  const css = await blob.text();
  const pinned = await Promise.all(
    [...css.matchAll(ADDRESSES)].map(async ([text, , quoted, bare, , string]) => {
      const name = (quoted ?? bare ?? string)?.replace(/\\(\W)/g, "$1");
      const used = name && name[0] !== "#" && new URL(name, url);
      if (used?.origin !== location.origin || within.includes(used.href)) return text;
      const file = await download(used.href);
      if (used.pathname.endsWith(".css")) file.blob = await withFiles(file, files, [...within, file.url]);
      const key = pathOf(used.href) + THEMED + (await hashOf(file.blob)).slice(0, 10);
      files.set(key, copyOf(file.response, file.blob));
      return `url("${key}${used.hash}")`;
    }),
  );
  return new Blob([css.replace(ADDRESSES, () => pinned.shift())]);
}

async function storeTheme() {
  const files = new Map();
  const theme = await download(THEME);
  const css = await withFiles(theme, files, [THEME]);
  // The page may be showing the theme before this one.
  const inUse = [THEME + THEMED, ...files.keys(), (await stored(THEME + THEMED))?.headers.get("War-Files")].join(" ").split(" ");
  files.set(THEME + THEMED, copyOf(theme.response, css, { "War-Files": [...files.keys()].join(" ") }));
  const cache = await openCache();
  for (const [url, response] of files) await cache.put(url, response);
  await forget((url) => url.includes(THEMED) && !inUse.includes(url));
}

// The host gets a moment to answer first. With no theme at all, the page has the default one.
async function answerTheme(event) {
  const fresh = storeTheme().catch(ignore);
  event.waitUntil(fresh);
  await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, 600))]);
  const none = () => new Response("", { headers: { "Content-Type": "text/css" } });
  return (await stored(THEME + THEMED)) ?? fetch(event.request).catch(none);
}

// Chromium installs no app whose manifest leaves the start to the page's address.
async function answerManifest(request) {
  const manifest = await ((await stored(pathOf(request.url))) ?? (await fetch(request))).json();
  return new Response(JSON.stringify({ ...manifest, start_url: `./${new URL(request.url).search}` }));
}

function answer(event) {
  const { request } = event;
  const file = fileOf(request.url);
  const storedFirst = async (url) => (await stored(url)) ?? fetch(request);
  if (PAGES.includes(file)) return request.mode === "navigate" ? answerPage(event, file) : storedFirst(file);
  if (file === THEME) return answerTheme(event);
  if (BUILT.has(file) && file.endsWith("/link.webmanifest")) return answerManifest(request);
  if (request.url.includes(THEMED)) return storedFirst(request.url);
  if (BUILT.has(file) || isFingerprinted(file)) return storedFirst(file);
}

addEventListener("install", (event) => event.waitUntil(Promise.resolve(SITE && storeGame()).then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const response = SITE && event.request.method === "GET" && answer(event);
  if (response) event.respondWith(response);
});
