"""Loads the page's translations, and has the browser format numbers and lists in its language."""

import json

from war.messages import Language, use_language
from war.web.browser.dom import find, to_js, untyped_window

_PAGE = find("html")
_IS_RIGHT_TO_LEFT = _PAGE.dir == "rtl"


class PageLanguage(Language):
    """A language whose numbers and lists are formatted by the browser's `Intl`."""

    def number(self, value: float) -> str:
        # The cards and small numbers have the digits 0 to 9 in any language, so these must too.
        text: str = untyped_window.Intl.NumberFormat.new(_PAGE.lang + "-u-nu-latn").format(value)
        return text.replace("-", "−")

    def isolate_direction(self, text: str) -> str:
        """Isolate the direction of `text`, or 9 − 4 would read 4 − 9 in a right-to-left line."""
        return f"\u2068{text}\u2069" if _IS_RIGHT_TO_LEFT else text

    def listing(self, items: list[str], joined_by_or: bool) -> str:
        options = to_js({"type": "disjunction" if joined_by_or else "conjunction"})
        isolated = to_js([self.isolate_direction(item) for item in items])
        text: str = untyped_window.Intl.ListFormat.new(_PAGE.lang, options).format(isolated)
        return text


def use_catalogue() -> None:
    """Translate with the catalogue that the build put in the page, if it has one."""
    holder = find("#catalogue")
    if holder:
        catalogue = json.loads(holder.textContent or "")
        language_class = Language if _PAGE.lang == "en" else PageLanguage
        use_language(language_class(catalogue["messages"], catalogue.get("plurals", "")))
