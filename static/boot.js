// What has to happen before Python has started, or that Python cannot do.
(() => {
  const root = document.documentElement;
  const opened = location.href;
  const table = () => document.getElementById("war");
  const loading = () => table()?.dataset.state === "loading";

  // MicroPython cannot catch what JavaScript throws, so calls that a browser may refuse go through
  // here. The result is null for a refusal, true for nothing, and a promise resolves to a boolean.
  const attempt = (window.warAttempt = (path, ...args) => {
    try {
      const names = path.split(".");
      const method = names.pop();
      const result = names.reduce((owner, name) => owner[name], window)[method](...args);
      if (result instanceof Promise) return result.then(() => true, () => false);
      return result === undefined ? true : result;
    } catch {
      return null;
    }
  });

  // A text that is too long would exhaust MicroPython's heap, so only its version is handed over.
  window.warRead = (storage, key, longest) => {
    const text = window[storage].getItem(key) ?? "";
    return text.length > longest ? JSON.stringify({ version: Number(attempt("JSON.parse", text)?.version) }) : text;
  };
  window.warCanFetch = (url) => fetch(url).then(({ ok }) => ok, () => false);

  // The address is read only here, for this script and for Python. Mail and chat programs write
  // `&` as HTML does, add a query of their own with a second `?`, and put in unseen characters.
  const mendedAddress = () => {
    const url = new URL(location.href.replace(/&(amp(;|%3B)|#0*38;|#x26;)+/gi, "&"));
    url.search = url.search.replace(/(?!^)\?(?=[\w-]+=)/g, "&");
    return url;
  };
  const withoutUnseen = (text) => text.replace(/[\p{Cc}\p{Cf}\ufe0e\ufe0f]/gu, "").trim();
  window.warQuery = () => [...mendedAddress().searchParams].map(([name, value]) => [withoutUnseen(name), value]);

  // A first guess at the values, so that the first paint is right. Python checks them later.
  const firstWord = (text) => /[\w-]*/.exec(withoutUnseen(text).toLowerCase())[0];
  const query = new Map(warQuery().map(([name, value]) => [name.toLowerCase(), firstWord(value)]));
  const preferences = attempt("JSON.parse", attempt("localStorage.getItem", "war.preferences"));
  const isEmbedded = ["on", "true", "yes", "1"].includes(query.get("embed"));
  root.toggleAttribute("data-embed", isEmbedded);
  root.dataset.theme = query.get("theme") ?? preferences?.theme ?? "auto";

  // Each language is a page. Only the one at the root sends on a visitor who has named none.
  const pageFor = (code) => [...document.querySelectorAll("link[data-language]")].find((link) => link.hreflang === `${code}`.split(/[-_]/)[0]);
  const isDoor = !isEmbedded && !document.querySelector("base");
  const asked = query.get("lang") ?? (isDoor && (pageFor(preferences?.lang)?.hreflang ?? "auto"));
  const wanted = (asked === "auto" ? navigator.languages : [asked]).map(pageFor).find(Boolean);
  if (wanted && wanted.hreflang !== root.lang) {
    stop();
    const { search, hash } = mendedAddress();
    return location.replace(new URL(wanted.dataset.language + search + hash, document.baseURI));
  }

  // A language's page has a <base>, under which a link to a heading would lead to the root page.
  addEventListener("click", ({ target }) => {
    const link = target.closest?.('a[href^="#"]');
    if (!link) return;
    const written = link.getAttribute("href");
    link.href = new URL(written, location.href);
    setTimeout(() => link.setAttribute("href", written));
  });

  // The game's later downloads, each with the options that cannot start without it. `all` asks for
  // every one. The result is a list of {path, bytes}, or false if one failed.
  const parts = JSON.parse(document.currentScript.dataset.parts ?? "[]");
  const fetched = {};
  const fetchPart = async (part, cache = "default") => {
    const response = await fetch(part.path, { cache });
    if (!response.ok) throw new Error(`${part.path}: ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (bytes.length === part.size) return { path: part.path, bytes };
    if (cache === "reload") throw new Error(`${part.path} is cut short`);
    return fetchPart(part, "reload"); // The copy that is cut short may be only the cache's.
  };
  const fetchOnce = (part) => (fetched[part.path] ??= fetchPart(part).catch(() => void delete fetched[part.path]));
  // A game that another language's page hands over is brought back before the first press.
  const isHandedOver = location.hash.startsWith("#game=");
  window.warDownload = async (all) => {
    const wanted = parts.filter(({ options }) => all || isHandedOver || options.some((name) => query.has(name)));
    const packs = await Promise.all(wanted.map(fetchOnce));
    return packs.every(Boolean) && packs;
  };
  warDownload(false);

  const trouble = (cause) => {
    if (root.dataset.trouble === "none" || root.dataset.trouble === "slow") {
      root.dataset.trouble = cause;
      if (cause !== "slow") table()?.setAttribute("data-state", "error");
    }
  };
  root.dataset.trouble = "none";
  // Safari 16.2 and Chrome 111 brought the one, and Firefox 115 the other.
  if (!(window.CSS?.supports("color", "color-mix(in srgb,red,red)") && [].toSorted)) trouble("old");
  if (location.protocol === "file:") trouble("file");
  if (!window.WebAssembly) trouble("wasm");

  // Python clears the trouble when it starts, so a false alarm does no lasting harm.
  const untilPython = new AbortController();
  const listen = (type, listener) =>
    addEventListener(type, listener, { capture: true, signal: untilPython.signal });
  window.warEarlyMessages = [];
  listen("message", (event) => warEarlyMessages.push(event));
  const slow = setTimeout(trouble, 30000, "slow");

  // Asks for the game's files again, to learn whether the host or the connection is at fault.
  const isOurs = (text) => RegExp("/(runtime|game)-[0-9a-f]{10}/|static/vendor/").test(text);
  const ourFiles = () => {
    const named = [...document.querySelectorAll("link, script")].map((tag) => tag.href || tag.src);
    return [...named, ...parts.map(({ path }) => `./${path}`)].filter(isOurs);
  };
  // This passes the cache and replaces what it holds, which may be a file that was cut short.
  const fetchAfresh = async (url) => {
    const response = await fetch(url, { cache: "reload" });
    await response.blob();
    return response;
  };
  const isServedBadly = (url) =>
    fetchAfresh(url).then(
      ({ ok, headers }) => !ok || !(/js$/.test(url) ? /script/ : /^(?!text.html)/).test(headers.get("Content-Type")),
      () => fetch(url, { mode: "no-cors" }).then(() => true, () => false),
    );
  let failures = 0;
  const failed = async (reason) => {
    if (failures++ || root.dataset.trouble === "file") return;
    const faults = await Promise.all(ourFiles().map(isServedBadly));
    if (!untilPython.signal.aborted) trouble(faults.includes(true) || /CompileError|EvalError|Refused/.test(reason) ? "host" : "download");
  };
  // The owner's scripts may fail as they please.
  listen("error", ({ target }) => isOurs(target.src ?? target.href) && !target.matches("img") && failed());
  // A script that is cut short arrives without complaint, and then cannot be parsed.
  listen("error", ({ error, filename }) => error instanceof SyntaxError && isOurs(filename) && failed());
  listen("unhandledrejection", ({ reason }) => (isOurs(reason?.stack) || isOurs(reason)) && failed(reason));
  // Pyodide raises nothing when the server refuses its WebAssembly.
  const downloads = new PerformanceObserver((list) => {
    if (list.getEntries().some(({ name, responseStatus }) => isOurs(name) && name.endsWith(".wasm") && responseStatus >= 400))
      failed("Refused");
  });
  downloads.observe({ type: "resource", buffered: true });
  // The page has been read, and PyScript has not yet looked at it.
  listen("readystatechange", () => {
    if (!["none", "slow"].includes(root.dataset.trouble)) table().dataset.state = "error";
    if (root.dataset.trouble === "old") document.getElementById("python")?.remove();
  });

  // The build lowers the game's own light-dark(), but an owner's theme is theirs to change.
  if (!CSS.supports("color", "light-dark(red,red)"))
    listen("DOMContentLoaded", async () => {
      const link = document.querySelector('link[href*="theme.css"]');
      const css = await (await fetch(link.href)).text();
      const textContent = css.replace(/light-dark\(/gi, "color-mix(in srgb,var(--if-light,100%) var(--if-dark,0%) ");
      link.after(Object.assign(document.createElement("style"), { textContent }));
    });

  // An app that is installed from a link starts at that link: see answerManifest in sw.js.
  const manifest = document.querySelector("link[rel=manifest]");
  const linkManifest = (ending) => {
    if (root.dataset.version && location.search)
      manifest.href = new URL(`link.webmanifest${location.search}${ending}`, manifest.href);
  };
  linkManifest("");

  const keepPress = (event) => {
    if (!loading()) return;
    event.preventDefault();
    table().toggleAttribute("data-pressed", true);
  };
  listen("click", (event) => {
    if (event.target.closest("#primary, [data-person]")) keepPress(event);
    if (event.target.closest("#retry")) {
      event.preventDefault();
      const files = failures ? ourFiles() : [];
      Promise.allSettled(files.map(fetchAfresh)).then(() => location.reload());
    }
  });
  listen("keydown", (event) => {
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    const inView = scrollY < innerHeight / 2;
    if (plain && inView && event.target === document.body && [" ", "Enter"].includes(event.key))
      keepPress(event);
  });

  // Python calls this once it can play, or with false if a download that it needs has failed.
  window.warStarted = (started) => {
    clearTimeout(slow);
    if (!started) return void failed();
    root.dataset.trouble = "none";
    untilPython.abort();
    downloads.disconnect();
    // Only a built site has a version. Waiting keeps its downloads out of the first flip's way.
    if (root.dataset.version) setTimeout(attempt, 300, "navigator.serviceWorker.register", "sw.js");
    attempt("navigator.serviceWorker.addEventListener", "controllerchange", () => {
      linkManifest("#");
      // Until something else takes its place, WebKit reuses this page without asking the worker.
      attempt("fetch", opened);
    });
  };
  for (const type of ["mpy:done", "py:done"])
    listen(type, () => table().hasAttribute("data-started") || warStarted(false));
})();
