// The globals of the service worker.

/**
 * What the build says about the site. war/site/files.py defines it at the top of sw.js.
 * It is null where the site is not to work offline, as under `war serve`.
 */
declare const SITE: {
  version: string;
  /** The path of each language's page. The first is the site's root page. */
  pages: string[];
  /** The SHA-256 of every other file to store, by its path. */
  hashes: Record<string, string>;
  /** The text with which each script and stylesheet ends, by its path. */
  marks: Record<string, string>;
} | null;

interface WorkerGlobalScope {
  heldCache?: Cache;
}

// TypeScript's "webworker" library declares only the globals that every kind of worker has.
declare const clients: Clients;
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
declare function addEventListener<Type extends keyof ServiceWorkerGlobalScopeEventMap>(
  type: Type,
  listener: (event: ServiceWorkerGlobalScopeEventMap[Type]) => void,
): void;
