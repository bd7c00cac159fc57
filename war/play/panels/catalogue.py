"""Lays the named games out on the chooser's pages: a few first, then Lessons and More Games."""

from war.messages import N_, _
from war.options.games import BY_KEY, GAMES, NamedGame, named_game
from war.play.commands import Command
from war.play.storage.memory import PREFERENCES
from war.play.views.blocks import Block, Folder, Folders, Subheading, Subject, Subjects, Tile, Tiles
from war.scoring.registry import TOPIC_NAMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit

# With its two folders, the first page has six tiles.
_FEATURED_COUNT = 4
_USUALLY_FEATURED = ("classic", "quick", "speed", "learn-five")
# These give up their places, in this order, to a language's own game and to the last one picked.
_MAKE_ROOM = ("speed", "quick")
_HEADINGS = (("play", N_("More ways to play")), ("world", N_("Round the world")))


class Catalogue:
    def __init__(self, visit: Visit) -> None:
        self._current = named_game(visit.rules)
        self._featured = _featured_keys(visit)

    def featured(self) -> list[Block]:
        tiles = [self._tile(BY_KEY[key]) for key in self._featured]
        lessons = Folder(
            title=_("Lessons"),
            pictures=("ladybird", "abacus", "pizza"),
            command=Command("show-page", "lessons"),
        )
        more_games = Folder(
            title=_("More Games"),
            pictures=("hourglass", "joker", "castle"),
            command=Command("show-page", "more"),
        )
        return [Tiles(tiles=tiles, style="featured"), Folders(folders=[lessons, more_games])]

    def lessons(self) -> list[Block]:
        """Return each topic once, in the order of the ages at which the topics begin."""
        lessons = [game for game in GAMES if game.group == "learn"]
        topics = []
        for lesson in lessons:
            if _topic_of(lesson) not in topics:
                topics.append(_topic_of(lesson))
        subjects = []
        for topic in topics:
            subjects.append(self._subject([each for each in lessons if _topic_of(each) == topic]))
        return [Subjects(subjects=subjects, game_label=_("Just Play"))]

    def more_games(self) -> list[Block]:
        others = [game for game in GAMES if game.key not in self._featured]
        blocks: list[Block] = []
        for group, heading in _HEADINGS:
            blocks.append(Subheading(text=_(heading)))
            blocks.append(Tiles(tiles=[self._tile(game) for game in others if game.group == group]))
        return blocks

    def _subject(self, lessons: list[NamedGame]) -> Subject:
        topic = TOPIC_NAMED.get(_topic_of(lessons[0]))
        main = lessons[0]
        for lesson in lessons:
            if topic and lesson.title == topic.lesson_title:
                main = lesson
        others = [self._tile(lesson) for lesson in lessons if lesson is not main]
        for tile in others:
            tile.rule = ""  # The main lesson's tile says it for them all.
        game = self._tile(BY_KEY[topic.name]) if topic else None
        return Subject(lesson=self._tile(main), other_lessons=others, game=game)

    def _tile(self, game: NamedGame) -> Tile:
        return Tile(
            title=_(game.title),
            rule=_(game.blurb),
            age=_("Age {age}+", age=game.age) if game.age else "",
            art=game.art,
            command=Command("pick-game", game.key),
            is_current=game is self._current,
        )


def _topic_of(lesson: NamedGame) -> str:
    return str(lesson.given_rules["math"])


def _featured_keys(visit: Visit) -> list[str]:
    """Return the first page's games: this language's own, the last one picked, and the usual."""
    # A game that is local to fr is local to fr-CA too.
    tag = visit.device.language
    base_language = tag.split("-")[0]
    keys = [game.key for game in GAMES if tag in game.languages or base_language in game.languages]
    last = visit.memory.read(PREFERENCES).get("last_game")
    # One of the usual games stays in its own place, where a hand has learnt to find it.
    if isinstance(last, str) and last in BY_KEY and last not in keys + list(_USUALLY_FEATURED):
        keys.append(last)
    keys += list(_USUALLY_FEATURED)
    for key in _MAKE_ROOM:
        if len(keys) > _FEATURED_COUNT and key != last:
            keys.remove(key)
    return keys[:_FEATURED_COUNT]
