"""gettext, as small as the page needs: MicroPython has none. English is the message's own name.

Every message is a whole sentence or label, looked up when it is said. Names in braces are filled
in, numbers in the local form.
"""

TYPE_CHECKING = False  # MicroPython has no `typing`
if TYPE_CHECKING:
    from typing import Any


class Language:
    """English, under any messages that are given. The page overrides the local forms."""

    def __init__(self, messages: dict[str, Any] | None = None, plurals: str = "") -> None:
        self.messages = messages or {}
        # The form for each count up to 199. From there on they repeat by the hundred.
        self.plurals = plurals or "10" + "1" * 198

    def number(self, value: float) -> str:
        return f"{value:,}".replace("-", "−")

    def set_apart(self, text: str) -> str:
        """A filled-in text, as it must stand within a sentence."""
        return text

    def listing(self, items: list[str], any_one: bool) -> str:
        return ", ".join(items[:-1]) + (" or " if any_one else " and ") + items[-1]


_language = Language()


def speak(language: Language) -> None:
    global _language
    _language = language


def _(message: str, **values: object) -> str:
    return _fill(_language.messages.get(message, message), values)


def pgettext(context: str, message: str) -> str:
    """For a word that English uses in two senses."""
    text: str = _language.messages.get(f"{context}\x04{message}", message)
    return text


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    forms = _language.messages.get(one, (one, many))
    form = int(_language.plurals[count if count < 200 else 100 + count % 100])
    values["count"] = count
    return _fill(forms[min(form, len(forms) - 1)], values)


def N_(message: str) -> str:  # noqa: N802
    """Marks a message in a table, to be passed to `_` when it is said."""
    return message


def number(value: float) -> str:
    if value == int(value):
        value = int(value)
    # Plain digits are the same in every language, and spare the page from loading `Intl`.
    return str(value) if isinstance(value, int) and 0 <= value < 1000 else _language.number(value)


def listing(items: list[str], any_one: bool = False) -> str:
    """`a, b and c`, or with `any_one` `a, b or c`."""
    return items[0] if len(items) == 1 else _language.listing(items, any_one)


def set_apart(text: str) -> str:
    """Keeps a sum the right way round beside words that run from the right."""
    return _language.set_apart(text)


def _fill(text: str, values: dict[str, object]) -> str:
    for name, value in values.items():
        if isinstance(value, (int, float)):
            values[name] = number(value)
        else:
            values[name] = _language.set_apart(str(value))
    return text.format(**values) if values else text
