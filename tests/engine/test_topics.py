"""What must hold of every maths topic. A new topic is tested here as soon as it is listed."""

import importlib
import sys
from annotationlib import Format
from fractions import Fraction
from inspect import get_annotations
from itertools import permutations
from types import SimpleNamespace

import pytest

from tests.engine.micropython import on_cpython, on_micropython
from tests.strategies import is_accepted
from war import Lay, Options
from war.diagrams import Array, Bar, Blocks, Counters, Diagram, NumberLine
from war.options.declared import MATHS_ONLY
from war.options.games import GAMES
from war.play.modes.explanation import explanation_of
from war.scoring.registry import TOPICS
from war.scoring.topic import Topic
from war.site.sources import PACKAGE

each_topic = pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)

VARIATIONS = [
    {},
    {"numbers": "1-12"},
    {"numbers": "1-12", "negatives": True},
    {"numbers": "1-12", "table": "2,5,10,12"},
]
# These are the ways in which a pupil can read a number off each kind of diagram.
READINGS = {
    Counters: lambda counters: {"left over": counters.full + counters.added},
    NumberLine: lambda line: {"end": line.end, "hops": len(line.hops)},
    Array: lambda array: {
        "dots": array.rows * array.columns,
        "rows": array.rows,
        "columns": array.columns,
    },
    Blocks: lambda blocks: {"cubes": 10 * blocks.tens + blocks.ones},
    Bar: lambda bar: {"share": Fraction(bar.filled, bar.parts)},
}


def scorings(topic):
    """The topic under each of the VARIATIONS that it accepts."""
    accepted = [given for given in VARIATIONS if is_accepted(math=topic.name, **given)]
    return [Options(math=topic.name, **given).scoring for given in accepted]


def hands(scoring):
    """All that a seat can turn up: any card alone, and any two if it turns up two."""
    singles = [[card] for card in scoring.deck]
    if scoring.opening == 1:
        return singles
    return singles + [list(pair) for pair in permutations(scoring.deck, 2)]


def shown_result(scoring, up):
    return Fraction(scoring.result(up).replace("−", "-").replace(",", ""))


@pytest.fixture
def pictures(monkeypatch):
    """The module that draws diagrams, without the browser that it would import."""
    monkeypatch.setitem(sys.modules, "war.web.browser.dom", SimpleNamespace(escape=str))
    yield importlib.import_module("war.web.felt.pictures")
    del sys.modules["war.web.felt.pictures"]


def test_every_topic_file_is_listed_under_its_own_name():
    files = {path.stem for path in (PACKAGE / "scoring/topics").glob("*.py")} - {"__init__"}
    listed = [topic.__module__.rpartition(".")[2] for topic in TOPICS]
    assert sorted(listed) == sorted(files), "Import each topic in war/scoring/registry.py."
    assert [topic.name for topic in TOPICS] == listed, "A topic's name is that of its file."


def test_no_two_topics_have_the_same_order():
    assert len({topic.order for topic in TOPICS}) == len(TOPICS)


@each_topic
def test_a_topic_sets_every_field(topic):
    fields = get_annotations(Topic, format=Format.STRING)
    assert [name for name in fields if not hasattr(topic, name)] == []
    assert set(topic.extra_options) <= set(MATHS_ONLY)
    assert topic.opening in (1, 2)


@each_topic
def test_a_topic_has_a_tile_and_a_lesson(topic):
    groups = [game.group for game in GAMES if game.rules.get("math") == topic.name]
    assert groups.count("maths") == 1
    assert topic.lesson_title in [lesson.title for lesson in topic.lessons]


@each_topic
def test_a_bigger_result_has_a_bigger_score(topic):
    for scoring in scorings(topic):
        pairs = sorted({(scoring.score(up), shown_result(scoring, up)) for up in hands(scoring)})
        scores, results = zip(*pairs, strict=True)
        assert list(scores) == sorted(set(scores))
        assert list(results) == sorted(set(results))


@each_topic
def test_every_picture_shows_its_score(topic):
    """One and the same way of reading a topic's pictures must give the result of every hand."""
    for scoring in scorings(topic):
        first = scoring.diagram(scoring.terms(hands(scoring)[0]))
        read = READINGS[type(first)]
        right_so_far = set(read(first))
        for up in hands(scoring):
            diagram = scoring.diagram(scoring.terms(up))
            assert type(diagram) is type(first), "The rows of a picture must be of one kind."
            result = shown_result(scoring, up)
            right_so_far &= {way for way, amount in read(diagram).items() if amount == result}
            assert right_so_far, f"{vars(diagram)} does not show {scoring.written(up)}"


def test_every_kind_of_diagram_can_be_drawn(pictures):
    assert set(pictures.DRAWING_FUNCTIONS) == set(Diagram.__subclasses__())


@each_topic
def test_every_picture_is_drawn(topic, pictures):
    for scoring in scorings(topic):
        ups = sorted(hands(scoring), key=scoring.score)
        lays = [Lay(0, [], ups[0]), Lay(1, [], ups[-1])]
        explanation = explanation_of(scoring, lays, ["fox", "robot"], hides_results=False)
        assert pictures.picture(explanation).count("<svg") == 2


def test_a_picture_is_equal_only_to_one_that_looks_the_same():
    """The page draws a picture again only if it differs from the last."""
    assert Counters(full=3, added=2) == Counters(full=3, added=2) != Counters(full=3, taken=2)


def test_micropython_lists_the_same_topics_and_tiles_in_the_same_order():
    script = """
from war.options.games import GAMES
from war.scoring.registry import TOPICS

print([topic.name for topic in TOPICS])
for game in GAMES:
    print(game.key, sorted(game.rules.items()))
"""
    assert on_cpython(script) == on_micropython(script)
