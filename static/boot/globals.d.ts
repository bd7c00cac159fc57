// The types that the modules of boot.js share, and what they offer to Python on `window`.

/** The options in the address, by name. Names and values are in lower case, and are unchecked. */
type Options = Map<string, string>;

/** The stored preferences that matter before Python starts. */
interface Preferences {
  theme?: string;
  lang?: string;
}

interface Window {
  warAttempt: typeof import("./safe-calls.js").attempt;
  warRead: typeof import("./safe-calls.js").readStorage;
  warCanFetch: typeof import("./safe-calls.js").canFetch;
  warQuery: typeof import("./address.js").readQuery;
  warDownload(wantsAll: boolean): Promise<import("./downloads.js").Download[] | false>;
  warStarted(canPlay: boolean): void;
  warEarlyMessages: MessageEvent[];
}

/** These events are fired within the document, and a capturing listener on `window` hears them. */
interface WindowEventMap {
  readystatechange: Event;
  "mpy:done": Event;
  "py:done": Event;
}
