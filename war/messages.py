"""A small gettext, because MicroPython has none. A message is looked up by its English text.

Every message is a whole sentence or label, and is looked up when it is shown. Its placeholders are
names in braces, and numbers fill them in the language's own form.
"""

TYPE_CHECKING = False  # MicroPython has no `typing`
if TYPE_CHECKING:
    from typing import Any


class Language:
    """A catalogue of messages, with English numbers and lists. The page overrides those forms."""

    def __init__(self, messages: dict[str, Any] | None = None, plurals: str = "") -> None:
        self.messages = messages or {}
        # Digit n says which plural form a count of n takes, for counts up to 199. In English,
        # 1 takes form 0 and every other count takes form 1.
        self.plurals = plurals or "10" + "1" * 198

    def number(self, value: float) -> str:
        return f"{value:,}".replace("-", "−")

    def isolate_direction(self, text: str) -> str:
        """Return `text` as it must be written when it fills a placeholder in a sentence."""
        return text

    def listing(self, items: list[str], joined_by_or: bool) -> str:
        conjunction = " or " if joined_by_or else " and "
        return ", ".join(items[:-1]) + conjunction + items[-1]


_language = Language()


def use_language(language: Language) -> None:
    """Use `language` for every message from now on."""
    global _language
    _language = language


def _(message: str, **values: object) -> str:
    """Translate a message, and fill its placeholders with `values`."""
    return _fill(_language.messages.get(message, message), values)


def pgettext(context: str, message: str) -> str:
    """Translate a word that English uses in two senses. `context` says which is meant."""
    text: str = _language.messages.get(f"{context}\x04{message}", message)
    return text


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """Translate a message in the plural form that `count` takes, and fill in its placeholders."""
    values["count"] = count
    forms = _language.messages.get(one)
    if not forms:
        # A message that is not translated stays in English, and so takes the English plural.
        return _fill(one if count == 1 else many, values)
    # From 200 on, the forms repeat those of 100 to 199.
    listed_count = count if count < 200 else 100 + count % 100
    form = int(_language.plurals[listed_count])
    return _fill(forms[min(form, len(forms) - 1)], values)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for translation without translating it. Pass it to `_` when it is shown."""
    return message


def number(value: float) -> str:
    """Write a number in the language's own form."""
    if value == int(value):
        value = int(value)
    # Plain digits are the same in every language, and spare the page from loading `Intl`.
    if isinstance(value, int) and 0 <= value < 1000:
        return str(value)
    return _language.number(value)


def listing(items: list[str], joined_by_or: bool = False) -> str:
    """Join items as `a, b and c`, or with `joined_by_or` `a, b or c`."""
    return items[0] if len(items) == 1 else _language.listing(items, joined_by_or)


def isolate_direction(text: str) -> str:
    """Keep a sum the right way round beside words that run from the right."""
    return _language.isolate_direction(text)


def _fill(text: str, values: dict[str, object]) -> str:
    for name, value in values.items():
        if isinstance(value, (int, float)):
            values[name] = number(value)
        else:
            values[name] = _language.isolate_direction(str(value))
    return text.format(**values) if values else text
