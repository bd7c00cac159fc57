"""The markup of the chooser, the settings and the help, made from the options' declaration."""

from html import escape

from war import words
from war.engine.options import BY_NAME, Options
from war.play import catalogue
from war.play.memory import PREFERENCES, RECORD_FIELDS
from war.web import summary

_BESIDE = {"timed": "minutes", "speed": "cpu"}  # a named game's own setting
_SCALE = ("off", "slow", "normal", "easy", "medium")


def chooser(options: Options) -> str:
    current = None if catalogue.has_house_rules(options) else catalogue.named_game(options)

    def game(key: str, rules: dict[str, str]) -> str:
        name, line = words.GAMES[key]
        beside = ""
        if key in _BESIDE:
            option = _BESIDE[key]
            value = options.text(option) if options.is_set(option) else rules.get(option, "")
            beside = f"<label>{words.SHORT_LABELS[option]}{_input(option, value)}</label>"
        state = ' aria-current="true"' if key == current else ""
        return (
            f'<div class="game"><button data-do="pick" data-game="{key}"{state}>'
            f"<b>{name}</b> <small>{line}</small></button>{beside}</div>"
        )

    def games(learn: bool) -> str:
        listed = [game(key, rules) for key, rules in catalogue.GAMES if ("learn" in rules) == learn]
        return f'<div class="games">{"".join(listed)}</div>'

    two = " checked" if options.humans == 2 else ""
    fields = "".join([_field(name, options) for name in catalogue.RULES if name != "humans"])
    return (
        f'<label class="check"><input type="checkbox" id="two-people"{two}>'
        f"{words.TWO_PEOPLE}</label>"
        f"{games(False)}<h3>{words.LEARN_HEADING}</h3>{games(True)}"
        f'<details id="house"{"" if current else " open"}><summary>{words.HOUSE_RULES}</summary>'
        f'<div class="fields">{fields}</div>'
        f'<button class="primary" data-do="house">{words.START}</button></details>'
        '<p class="refusal" role="alert"></p>'
    )


def settings(options: Options, pace: str, record: dict[str, int]) -> str:
    def choices(name: str) -> str:
        option = BY_NAME[name]
        current = pace if name == "pace" else options.text(name)
        radios = [
            f'<label class="check"><input type="radio" name="{name}" value="{value}"'
            f"{' checked' * (value == current)}>{words.VALUE_NAMES[value]}</label>"
            for value in _in_order(name)
            if not (value == "turbo" and options.speed)
        ]
        return (
            f"<fieldset><legend>{option.label}</legend>"
            f'<div class="choices">{"".join(radios)}</div></fieldset>'
        )

    return (
        "".join([choices(name) for name in PREFERENCES])
        + f'<h3>{words.RECORD_HEADING}</h3><div id="record" aria-live="polite">'
        + f"{record_facts(record)}</div><p><small>{words.RECORD_NOTE}</small></p>"
        + f'<button data-do="clear">{words.CLEAR_RECORD}</button>'
    )


def record_facts(record: dict[str, int]) -> str:
    return summary.facts([(words.RECORD_FIELDS[n], f"{record[n]:,}") for n in RECORD_FIELDS])


def rules_in_force(options: Options, heading: str) -> str:
    title = words.RULES_HEADING.format(name=catalogue.title(options))
    items = "".join([f"<li>{sentence}</li>" for sentence in catalogue.sentences(options)])
    return f"<{heading}>{title}</{heading}><ul>{items}</ul>"


def keys() -> str:
    rows = "".join([f"<dt>{key}</dt><dd>{does}</dd>" for key, does in words.KEYS])
    return f'<h3>{words.KEYS_HEADING}</h3><dl class="keys">{rows}</dl>'


def _field(name: str, options: Options) -> str:
    option = BY_NAME[name]
    value = options.text(name) if options.is_set(name) else ""
    return (
        f'<label class="field">{option.label}{_input(name, value)}'
        f"<small>{option.help}</small></label>"
    )


def _input(name: str, value: str) -> str:
    option = BY_NAME[name]
    if not option.choices:
        return (
            f'<input type="text" inputmode="decimal" name="{name}" value="{escape(value)}" '
            f'placeholder="{words.NO_LIMIT}" autocomplete="off">'
        )
    entries = [
        f'<option value="{choice}"{" selected" * (choice == (value or option.choices[0]))}>'
        f"{words.VALUE_NAMES.get(choice, choice)}</option>"
        for choice in _in_order(name)
    ]
    return f'<select name="{name}">{"".join(entries)}</select>'


def _in_order(name: str) -> list[str]:
    """An option's values from least to most. Its declaration puts the default first."""
    choices = BY_NAME[name].choices
    named = [value for value in _SCALE if value in choices]
    rest = [value for value in choices if value not in named]
    return named + (sorted(rest) if choices[0].isdigit() else rest)
