"""The face of each seat. Each name is a picture in static/pictures.toml."""

from war.options.checked import Rules

PEOPLE = ("fox", "panda", "frog", "lion", "rabbit", "penguin", "unicorn", "tiger")
_COMPUTERS = ("robot", "owl", "octopus")
FIELDS = ("face", "second_face")  # where the first and the second person's choices are remembered


def chosen_faces(stored: dict[str, object]) -> list[str]:
    """The two people's, which are never the same."""
    first = stored.get(FIELDS[0]) if stored.get(FIELDS[0]) in PEOPLE else PEOPLE[0]
    left = [face for face in PEOPLE if face != first]
    return [str(first), str(stored.get(FIELDS[1]) if stored.get(FIELDS[1]) in left else left[0])]


def portraits_for(rules: Rules, chosen: list[str]) -> list[str]:
    return (chosen[: rules.humans] + list(_COMPUTERS))[: rules.players]
