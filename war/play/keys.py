"""A key press on any keyboard layout, and the commands of the keys that every game has."""

from war.play.commands import Command

# Both of these flip. In Speed War the first is Player 1's slap, and the second is Player 2's.
MAIN_KEYS = (" ", "Enter")
_SHORTCUTS = {
    "a": Command("auto"),
    "p": Command("pause"),
    "m": Command("sound"),
    "h": Command("help"),
}


class Key:
    """`name` is what the layout types, and `code` is where the key lies, as in KeyA or Digit1."""

    def __init__(self, name: str, code: str, is_held: bool, shortcuts_are_on: bool) -> None:
        self.name = name
        self.is_held = is_held
        self.typed = name.lower()

        # This is the letter or digit that an English keyboard has in the same place.
        self.in_english = ""
        if code.startswith(("Key", "Digit")):
            self.in_english = code[-1].lower()

        # AZERTY's digits need Shift, so a key in a digit's place counts as that digit.
        self.digit = ""
        if _is_digit(self.typed):
            self.digit = self.typed
        elif _is_digit(self.in_english):
            self.digit = self.in_english

        is_character = len(name) == 1 or name == "Dead"
        self.is_shortcut = shortcuts_are_on and is_character

    def letter(self) -> str:
        """Return the Latin letter that this key stands for. Other alphabets go by position."""
        is_other_alphabet = self.typed > "~"
        return self.in_english if is_other_alphabet else self.typed


def usual_command(key: Key) -> Command | None:
    """Return the command of a key for which the game's mode has no use of its own."""
    if key.is_held:
        return None
    if key.name in MAIN_KEYS:
        return Command("flip")
    if key.is_shortcut and not key.digit:
        return _SHORTCUTS.get(key.letter())
    return None


def _is_digit(text: str) -> bool:
    return len(text) == 1 and "0" <= text <= "9"
