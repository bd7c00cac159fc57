"""Decides which rules matter to a game, given the others, so that forms can hide the rest."""

from war.options.declared import BY_NAME, MATHS_ONLY, REFUSED_PAIRS
from war.options.errors import OptionError
from war.options.kinds import tidy
from war.scoring.registry import TOPIC_NAMED
from war.scoring.topic import Topic


def applies(name: str, values: dict[str, str]) -> bool:
    """Say whether a form that holds these typed `values` should show the rule's field.

    A rule that would be ignored is hidden. One that would be refused is hidden only while it is
    unset, so that it can always be put right. A refused pair hides only its second option.
    """
    if name == "cpu":
        return _is_set("speed", values)
    if name == "short":
        return not _is_set("speed", values)
    if name == "questions":
        return _is_set("learn", values)
    if name == "ask":
        return _is_set("learn", values) and _has_sums(values)
    return _is_set(name, values) or not _would_be_refused(name, values)


def _is_set(name: str, values: dict[str, str]) -> bool:
    """Say whether anything but the default is typed for an option, even if it cannot be read."""
    option = BY_NAME[name]
    try:
        return bool(option.read(values.get(name)) != option.default)
    except OptionError:
        return True


def _has_sums(values: dict[str, str]) -> bool:
    topic = _topic(values)
    if topic:
        return bool(topic.sign)
    return _is_set("double", values)


def _would_be_refused(name: str, values: dict[str, str]) -> bool:
    if name in MATHS_ONLY:
        topic = _topic(values)
        if topic is None or name not in topic.extra_options:
            return True
    rivals = [first for first, second in REFUSED_PAIRS if second == name]
    return any([_is_set(rival, values) for rival in rivals])


def _topic(values: dict[str, str]) -> type[Topic] | None:
    return TOPIC_NAMED.get(tidy(values.get("math", "")))
