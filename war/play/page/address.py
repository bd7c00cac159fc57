"""Reads the options in the page's address, and rewrites it to match the game on the table."""

from war.options.checked import Frame, Preferences, Rules
from war.options.declared import BY_NAME, from_query
from war.options.errors import OptionError
from war.options.kinds import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.options.declared import Query
    from war.play.device import Device

# Mail and chat programs often take the punctuation after a link for a part of it.
_CLOSING_MARKS = ".,;:!?/)]>*'\"…’”»"
_MOST_CLOSING_MARKS = 5


class Request:
    """The rules, the preferences and the frame that an address asks for.

    If the address is refused, the rules are Classic War's. Its language, theme and lock are still
    heeded, so that the refusal is shown in the right way.
    """

    def __init__(self, query: Query, remembered: Preferences) -> None:
        self.refusal: OptionError | None = None
        query = without_closing_marks(query)
        try:
            self._read(from_query(query), remembered)
        except OptionError as error:
            self.refusal = error
            self._read(_usable_besides_rules(query), remembered)

    def _read(self, given: dict[str, str], remembered: Preferences) -> None:
        self.rules = Rules.among(given)
        self.preferences = Preferences.among(given, remembered)
        self.frame = Frame.among(given)


def rewrite(device: Device, names: Sequence[str], pairs: Query) -> None:
    """Put `pairs` in place of the options `names`, and leave every other parameter as it is."""
    before = device.query()
    after = [(name, text) for name, text in before if tidy(name) not in names] + pairs
    if after != before:
        device.set_query(after)


def drop_what_is_refused(device: Device) -> None:
    """Rewrite a refused address so that it starts Classic War."""
    usable = _usable_besides_rules(without_closing_marks(device.query()))
    rewrite(device, list(BY_NAME), list(usable.items()))


def query_to_share(device: Device, rules: Rules, is_locked: bool) -> Query:
    query = rules.query()
    if is_locked:
        query.append(("lock", "on"))
    # A lesson keeps the teacher's language. Any other game opens in its reader's own.
    if rules.learn and device.languages():
        query.append(("lang", device.language))
    return query


def without_closing_marks(query: Query) -> Query:
    """Drop the punctuation that a link has taken along from the sentence around it."""
    return [(name, _trimmed(tidy(name), text)) for name, text in query]


def _trimmed(name: str, text: str) -> str:
    """Drop as few closing marks as make a value readable, so that a deal code loses none."""
    if name not in BY_NAME or not text or text[-1] not in _CLOSING_MARKS:
        return text
    shorter = text
    while not BY_NAME[name].can_read(shorter):
        may_drop_more = len(shorter) > 1 and len(text) - len(shorter) < _MOST_CLOSING_MARKS
        if not may_drop_more or shorter[-1] not in _CLOSING_MARKS:
            return text
        shorter = shorter[:-1]
    return shorter


def _usable_besides_rules(query: Query) -> dict[str, str]:
    """Return the preferences and the frame's options that can be read from a refused address."""
    usable: dict[str, str] = {}
    is_locked = False
    for typed_name, text in query:
        name = tidy(typed_name)
        if name not in Preferences.NAMES + Frame.NAMES:
            continue
        option = BY_NAME[name]
        if option.can_read(text):
            usable[name] = text
        # A lock that is mistyped, or is given as both on and off, still holds.
        if name == "lock" and (not option.can_read(text) or option.read(text)):
            is_locked = True
    if is_locked:
        usable["lock"] = "on"
    return usable
