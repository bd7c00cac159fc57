// Each language has a page of its own. This sends the visitor to the right one.

import { isEmbedded, repairedAddress } from "./address.js";
import { root } from "./loading.js";

/**
 * Leaves for another language's page, if this one is not in the visitor's language.
 * @param {Options} options
 * @param {Preferences | null} preferences
 * @returns {boolean} Whether the browser is leaving this page.
 */
export function redirectToLanguage(options, preferences) {
  const link = wantedLanguages(options, preferences).map(findLanguageLink).find(Boolean);
  if (!link || link.hreflang === root.lang) {
    return false;
  }
  window.stop();
  const { search, hash } = repairedAddress();
  location.replace(new URL(link.dataset.language + search + hash, document.baseURI));
  return true;
}

/**
 * Returns the codes of the languages that the visitor would like, with the best one first.
 * @param {Options} options
 * @param {Preferences | null} preferences
 * @returns {readonly string[]}
 */
function wantedLanguages(options, preferences) {
  const named = options.get("lang");
  if (named === "auto") {
    return navigator.languages;
  }
  if (named !== undefined) {
    return [named];
  }
  // Only the site's root page chooses for a visitor who has named no language. Every other
  // language's page has a <base>.
  if (isEmbedded(options) || document.querySelector("base")) {
    return [];
  }
  return [String(preferences?.lang), ...navigator.languages];
}

/**
 * Returns the <link> to the page for a code such as "fr" or "pt-BR", if the site has one.
 * A region that has no page of its own gets another page in the same language.
 * @param {string} code
 */
function findLanguageLink(code) {
  /** @type {NodeListOf<HTMLLinkElement>} */
  const found = document.querySelectorAll("link[data-language]");
  const links = [...found];
  const wanted = normalise(code);
  const [language] = wanted.split("-");
  return (
    links.find((link) => normalise(link.hreflang) === wanted) ??
    links.find((link) => normalise(link.hreflang) === language) ??
    links.find((link) => normalise(link.hreflang).startsWith(`${language}-`))
  );
}

/** @param {string} code */
function normalise(code) {
  return code.toLowerCase().replaceAll("_", "-");
}

/**
 * Makes links such as "#rules" stay on this page. Under the <base> of a language's page they would
 * lead to the root page, so each one is given this page's address for the length of a click.
 */
export function keepHeadingLinksOnThisPage() {
  window.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) {
      return;
    }
    const link = target.closest('a[href^="#"]');
    const fragment = link?.getAttribute("href");
    if (link && fragment) {
      link.setAttribute("href", new URL(fragment, location.href).href);
      setTimeout(() => link.setAttribute("href", fragment));
    }
  });
}
