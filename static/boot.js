// What has to happen before Python has started, or that Python cannot do.
(() => {
  const root = document.documentElement;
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

  // PyScript opens IndexedDB for features that the game never uses, and fails where a frame is
  // refused it. So it is shown an empty database, and leaves nothing on the site owner's origin.
  const answer = (result) => {
    const target = { result };
    queueMicrotask(() => target.onsuccess({ target }));
    return target;
  };
  const objectStore = () => ({ getAllKeys: () => answer([]) });
  const open = () => answer({ transaction: () => ({ objectStore }), close() {} });
  Object.defineProperty(window, "indexedDB", { value: { open } });

  // A first guess, so that the first paint is right. Python reads the options properly later.
  const peek = (pattern, text) => pattern.exec(text)?.[1].toLowerCase();
  root.toggleAttribute("data-embed", !!peek(/[?&]embed=(on|true|yes|1)\b/i, location.search));
  root.dataset.theme =
    peek(/[?&]theme=(\w+)/i, location.search) ??
    peek(/"theme": ?"(\w+)"/, attempt("localStorage.getItem", "war.preferences")) ??
    "auto";

  const trouble = (cause) => {
    if (root.dataset.trouble === "none" || root.dataset.trouble === "slow") {
      root.dataset.trouble = cause;
      if (cause !== "slow") table()?.setAttribute("data-state", "error");
    }
  };
  root.dataset.trouble = "none";
  if (location.protocol === "file:") trouble("file");
  if (!window.WebAssembly) trouble("wasm");

  // Python clears the trouble when it starts, so a false alarm does no lasting harm.
  const untilPython = new AbortController();
  const listen = (type, listener) =>
    addEventListener(type, listener, { capture: true, signal: untilPython.signal });
  const slow = setTimeout(trouble, 30000, "slow");
  listen("error", ({ target }) => target.matches?.("script, link[rel$=preload]") && trouble("download"));
  listen("unhandledrejection", () => trouble("download"));
  // Pyodide raises nothing when the server refuses its WebAssembly.
  const downloads = new PerformanceObserver((list) => {
    if (list.getEntries().some((each) => each.name.endsWith(".wasm") && each.responseStatus >= 400))
      trouble("download");
  });
  downloads.observe({ type: "resource", buffered: true });
  listen("DOMContentLoaded", () => {
    if (root.dataset.trouble !== "none") table().dataset.state = "error";
  });

  const keepPress = (event) => {
    if (!loading()) return;
    event.preventDefault();
    table().toggleAttribute("data-pressed", true);
  };
  listen("click", (event) => {
    if (event.target.closest("#primary, [data-person]")) keepPress(event);
    if (event.target.closest("#retry")) {
      event.preventDefault();
      location.reload();
    }
  });
  listen("keydown", (event) => {
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    const inView = scrollY < innerHeight / 2;
    if (plain && inView && event.target === document.body && [" ", "Enter"].includes(event.key))
      keepPress(event);
  });

  for (const type of ["mpy:done", "py:done"])
    listen(type, () => {
      clearTimeout(slow);
      if (!table().hasAttribute("data-started")) return trouble("download");
      untilPython.abort();
      downloads.disconnect();
      // Only a built site has a version. Waiting keeps its downloads out of the first flip's way.
      if (root.dataset.version) setTimeout(attempt, 300, "navigator.serviceWorker.register", "sw.js");
    });
})();
