"""Chooses the picture that stands for each seat. Each name is one in static/pictures.toml."""

from war.options.checked import Rules

PEOPLE = ("fox", "panda", "frog", "lion", "rabbit", "penguin", "unicorn", "tiger")
COMPUTERS = ("robot", "owl", "octopus")
# The first and the second person's choices are stored under these names in the preferences.
FACE_FIELDS = ("face", "second_face")


def portraits_for(rules: Rules, stored_preferences: dict[str, object]) -> list[str]:
    """Return a picture for each seat. Two people never get the same one."""
    portraits: list[str] = []
    for field in FACE_FIELDS[: rules.humans]:
        free = [face for face in PEOPLE if face not in portraits]
        chosen = stored_preferences.get(field)
        portraits.append(str(chosen) if chosen in free else free[0])
    return portraits + list(COMPUTERS[: rules.players - rules.humans])
