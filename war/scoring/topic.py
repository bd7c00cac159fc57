"""The base class of the maths topics, such as adding and fractions.

To add a topic, write a subclass in war/scoring/topics/<name>.py and import it in
war/scoring/registry.py. The `math` option, the chooser, the help and the lessons follow from it.
The tests then ask for its rows in docs/rules.md and docs/teachers.md, and for its translations.
"""

from war.engine.cards import ACE, RANK_OF, is_red
from war.messages import _
from war.scoring.ranks import Ranks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.diagrams import Diagram
    from war.scoring.ranks import ScoringOptions


class ReadyLesson:
    """A ready-made lesson, which the chooser offers under its topic."""

    def __init__(
        self,
        *,
        key: str,
        art: str,
        age: int,
        title: str,
        blurb: str,
        rules: dict[str, object] | None = None,
        named_for: tuple[str, ...] = (),
    ) -> None:
        self.key = key  # Devices remember the last game by its key, so a key never changes.
        self.art = art  # a picture in static/pictures.toml
        self.age = age  # the youngest age that it suits
        self.title = title
        self.blurb = blurb
        self.rules = rules or {}  # options other than `math`, `learn` and `questions`
        self.named_for = named_for  # those of its rules that its title says


class Topic(Ranks):
    """Scoring by the numbers on the cards, where an ace is 1, a jack 11 and a queen 12.

    A topic sets every field that has no value here, and defines `value` and `diagram`.
    """

    name: str  # its value of the `math` option, and the name of its file
    order: int  # Topics are listed from the lowest order to the highest.
    label: str  # what forms call it

    # These describe the game that is just played, with no questions.
    title: str
    blurb: str
    art: str  # a picture in static/pictures.toml

    rule: str  # how a round is won, for the help
    invitation_text: str  # what the table says before the first flip
    question_text: str  # how a lesson asks who wins

    # The ready-made lesson of this title stands for the topic in the chooser. A lesson on the
    # topic that is not a ready-made one has this title too.
    lesson_title: str
    lessons: tuple[ReadyLesson, ...]

    extra_options: tuple[str, ...] = ("numbers",)
    default_numbers = (1, 10)
    has_court_cards = False

    def __init__(self, options: ScoringOptions) -> None:
        self.least, self.most = options.numbers or self.default_numbers
        numbers = [1 if rank == ACE else rank for rank in RANK_OF]
        cards = range(len(numbers))
        self.deck = [card for card in cards if self.least <= numbers[card] <= self.most]
        self.has_negatives = options.negatives
        if self.has_negatives:
            numbers = [-numbers[card] if is_red(card) else numbers[card] for card in cards]
        self.numbers = numbers
        self.up_in_war = self.opening
        self.single_scores = [self.value(self.terms([card])) for card in cards]

    def value(self, terms: list[int]) -> int:
        """Return the score of a seat's `terms`. A seat's last card may be a single term."""
        raise NotImplementedError

    def diagram(self, terms: list[int]) -> Diagram:
        """Describe the picture that shows how `terms` come to their score."""
        raise NotImplementedError

    def remarks(self) -> list[str]:
        """Return any sentences that the help adds after `rule`."""
        return []

    def score_pair(self, first: int, second: int) -> int:
        return self.value(self.terms([first, second]))

    def invitation(self) -> str:
        return _(self.invitation_text)

    def question(self, ups: list[list[int]]) -> str:
        return _(self.question_text)
