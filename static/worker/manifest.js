// Makes the manifest for an app that is installed from a link with options.

import { cachedOrFetched } from "./cache.js";
import { withoutQuery } from "./site.js";

/**
 * Answers with a manifest whose `start_url` has the request's query. Chromium installs no app whose
 * manifest leaves out `start_url`, which would otherwise mean the page's own address.
 * @param {Request} request
 */
export async function answerManifest(request) {
  const response = await cachedOrFetched(withoutQuery(request.url), request);
  const manifest = await response.json();
  manifest.start_url = `./${new URL(request.url).search}`;
  return new Response(JSON.stringify(manifest));
}
