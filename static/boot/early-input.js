// Keeps the presses and messages that come before Python has started, so that none is lost.

import { findTable, listenWhileLoading } from "./loading.js";

/** Returns a list that gathers every message that is posted to the page while it loads. */
export function keepEarlyMessages() {
  /** @type {MessageEvent[]} */
  const messages = [];
  listenWhileLoading("message", (event) => messages.push(event));
  return messages;
}

/** Marks the table with `data-pressed` if the player tries to flip a card while it loads. */
export function keepEarlyPresses() {
  listenWhileLoading("click", (event) => {
    if (event.target instanceof Element && event.target.closest("#primary, [data-person]")) {
      keepPress(event);
    }
  });
  listenWhileLoading("keydown", (event) => {
    const isFlipKey = event.key === " " || event.key === "Enter";
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isNothingFocused = event.target === document.body;
    const isTableInView = window.scrollY < window.innerHeight / 2;
    if (isFlipKey && !hasModifier && isNothingFocused && isTableInView) {
      keepPress(event);
    }
  });
}

/** @param {Event} event */
function keepPress(event) {
  const table = findTable();
  if (table?.dataset.state === "loading") {
    event.preventDefault();
    table.toggleAttribute("data-pressed", true);
  }
}
