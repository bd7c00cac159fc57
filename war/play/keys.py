"""Which command a key stands for, on any keyboard layout."""

from war.play.table.sitting import Sitting

SLAP_KEYS = ("a", "l")  # for Player 1 and Player 2
_PRESS_KEYS = (" ", "Enter")  # likewise
_ENTRY_KEYS = {"Enter": "enter", "Backspace": "erase", "Delete": "erase", "-": "-", "−": "-"}
_LETTERS = {"a": "auto", "p": "pause", "m": "sound", "h": "help", "t": "answer tie"}


def press_command(sitting: Sitting, person: int) -> str:
    """What a person's own button, key or part of the table does."""
    return f"slap {person % sitting.rules.humans}" if sitting.flipped_by("speed") else "flip"


def seat_command(sitting: Sitting, seat: int) -> str:
    if not sitting.rules.is_person(seat):
        return ""
    return f"turn {seat}" if sitting.takes_turns else press_command(sitting, seat)


def key_command(sitting: Sitting, key: str, code: str, shortcuts: bool) -> str:
    """`key` is what the layout types, and `code` is where the key lies: KeyA, Digit1."""
    typed = key.lower()
    place = code[-1].lower() if code[:3] in ("Key", "Dig") else ""
    # AZERTY's digits need Shift, so a key in a digit's place counts as that digit.
    digits = [each for each in (typed, place) if len(each) == 1 and "0" <= each <= "9"]
    if sitting.state == "answer":
        # On AZERTY, 6 without Shift is a minus sign.
        is_sign = key == "-" and sitting.rules.negatives
        entered = digits[0] if digits and not is_sign else _ENTRY_KEYS.get(key)
        if entered:
            return f"type {entered}"
    if key in _PRESS_KEYS:
        return press_command(sitting, _PRESS_KEYS.index(key))
    if not shortcuts or not (len(key) == 1 or key == "Dead"):
        return ""
    if sitting.flipped_by("speed"):
        for letter in (typed, place):
            if letter in SLAP_KEYS:
                return press_command(sitting, SLAP_KEYS.index(letter))
    if digits:
        return f"digit {digits[0]}" if sitting.lesson else ""
    is_other_alphabet = typed > "~"
    return _LETTERS.get(place if is_other_alphabet else typed, "")
