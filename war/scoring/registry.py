"""The list of maths topics. A topic is listed by importing it here.

The page finds its modules by following import lines, so this file cannot search the folder.
"""

# ruff: noqa: F401
from war.scoring.topic import Topic
from war.scoring.topics.add import Add
from war.scoring.topics.compare import Compare
from war.scoring.topics.fraction import Fraction
from war.scoring.topics.multiply import Multiply
from war.scoring.topics.place import Place
from war.scoring.topics.subtract import Subtract


def _imported_topics() -> list[type[Topic]]:
    """Return the topics that this file imports, in the order in which players see them."""
    topics = []
    for value in globals().values():
        if isinstance(value, type) and issubclass(value, Topic) and value is not Topic:
            topics.append(value)
    return sorted(topics, key=lambda topic: topic.order)


TOPICS = _imported_topics()
TOPIC_NAMED = {topic.name: topic for topic in TOPICS}
