// Chooses the light or the dark theme before the first paint.

import { listenWhileLoading, root } from "./loading.js";

// This takes the place of "light-dark(". One of the two variables is always blank, so the first
// colour's share is 100% in the light theme and 0% in the dark. war/site/styles.py defines them.
const LIGHT_DARK_AS_MIX = "color-mix(in srgb,var(--if-light,100%) var(--if-dark,0%) ";

/**
 * @param {Options} options
 * @param {Preferences | null} preferences
 */
export function applyTheme(options, preferences) {
  root.dataset.theme = options.get("theme") ?? preferences?.theme ?? "auto";
}

/**
 * Makes theme.css work in a browser that lacks light-dark(). The build rewrites the game's own
 * stylesheets for such browsers, but the site's owner may change theme.css without a build.
 */
export function polyfillLightDark() {
  if (!CSS.supports("color", "light-dark(red,red)")) {
    listenWhileLoading("DOMContentLoaded", addRewrittenTheme);
  }
}

async function addRewrittenTheme() {
  /** @type {HTMLLinkElement | null} */
  const link = document.querySelector('link[href*="theme.css"]');
  if (!link) {
    return;
  }
  const response = await fetch(link.href);
  const css = await response.text();
  const style = document.createElement("style");
  style.textContent = css.replace(/light-dark\(/gi, LIGHT_DARK_AS_MIX);
  link.after(style);
}
