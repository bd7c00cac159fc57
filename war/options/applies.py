"""Which rules have a bearing on a game, given the others."""

from war.engine.values import OptionError
from war.options.declared import BY_NAME, MATHS_ONLY, REFUSED_PAIRS
from war.options.kinds import tidy
from war.scoring.registry import TOPIC_NAMED
from war.scoring.topic import Topic


def applies(name: str, values: dict[str, str]) -> bool:
    """Whether a form that holds these typed `values` should show the rule's field.

    A rule that would be ignored is hidden. One that would be refused is hidden only while it is
    unset, so that it can always be put right. Of a refused pair, the first is always shown.
    """

    def is_set(other: str) -> bool:
        option = BY_NAME[other]
        try:
            return bool(option.read(values.get(other)) != option.default)
        except OptionError:
            return True

    if name == "cpu":
        return is_set("speed")
    if name == "short":
        return not is_set("speed")
    if name == "questions":
        return is_set("learn")
    if name == "ask":
        topic = _topic(values)
        return is_set("learn") and (bool(topic.sign) if topic else is_set("double"))
    if is_set(name):
        return True
    if name in MATHS_ONLY:
        topic = _topic(values)
        if not (topic and name in topic.extra_options):
            return False
    return not any([is_set(first) for first, second in REFUSED_PAIRS if second == name])


def _topic(values: dict[str, str]) -> type[Topic] | None:
    return TOPIC_NAMED.get(tidy(values.get("math", "")))
