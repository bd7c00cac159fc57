"""The page's address: what it asks for, and keeping it true."""

from war.engine.values import OptionError
from war.options.checked import Frame, Preferences, Rules
from war.options.declared import BY_NAME, from_query
from war.options.kinds import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.options.declared import Query
    from war.play.terms import Device

# A link in a message takes along the marks that close the sentence around it.
_CLOSING_MARKS = ".,;:!?/)]>*'\"…’”»"
_MOST_CLOSING_MARKS = 5


class Request:
    """What an address asks for. A refused one is Classic War, in whatever can be made out."""

    def __init__(self, query: Query, remembered: Preferences) -> None:
        self.refusal: OptionError | None = None
        query = _without_closing_marks(query)
        try:
            self._read(from_query(query), remembered)
        except OptionError as error:
            self.refusal = error
            self._read(_surroundings(query), remembered)

    def _read(self, given: dict[str, str], remembered: Preferences) -> None:
        self.rules = Rules.among(given)
        self.preferences = Preferences.among(given, remembered)
        self.frame = Frame.among(given)


def rewrite(device: Device, names: Sequence[str], pairs: Query) -> None:
    """Put `pairs` in place of the options `names`, and leave every other parameter be."""
    before = device.query()
    after = [pair for pair in before if tidy(pair[0]) not in names] + pairs
    if after != before:
        device.set_query(after)


def drop_what_is_refused(device: Device) -> None:
    usable = _surroundings(_without_closing_marks(device.query()))
    rewrite(device, list(BY_NAME), list(usable.items()))


def query_to_share(device: Device, rules: Rules, is_locked: bool) -> Query:
    """A lesson keeps the teacher's language. Any other game opens in its reader's own."""
    query = rules.query()
    if is_locked:
        query.append(("lock", "on"))
    if rules.learn and device.languages():
        query.append(("lang", device.language))
    return query


def _without_closing_marks(query: Query) -> Query:
    return [(name, _trimmed(tidy(name), text)) for name, text in query]


def _trimmed(name: str, text: str) -> str:
    """Closing marks are dropped only until the value can be read, so a deal code loses none."""
    marks = 0
    while marks < min(_MOST_CLOSING_MARKS, len(text) - 1) and text[-1 - marks] in _CLOSING_MARKS:
        marks += 1
    if marks and name in BY_NAME:
        for dropped in range(marks + 1):
            shorter = text[: len(text) - dropped]
            if BY_NAME[name].can_read(shorter):
                return shorter
    return text


def _surroundings(query: Query) -> dict[str, str]:
    usable: dict[str, str] = {}
    for name, text in [(tidy(name), text) for name, text in query]:
        if name in Preferences.NAMES + Frame.NAMES and BY_NAME[name].can_read(text):
            usable[name] = text
    # A lock that is mistyped, or given both ways, still holds.
    locks = [text for name, text in query if tidy(name) == "lock"]
    if any([not BY_NAME["lock"].can_read(text) or BY_NAME["lock"].read(text) for text in locks]):
        usable["lock"] = "on"
    return usable
