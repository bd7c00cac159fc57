"""Everything that the game says. To translate it, change this file and the text in index.html.

Names in braces are filled in with `str.format`. A pair in `(you, other)` order holds the sentence
for the one person at the table and the sentence for any other seat.
"""


def either(items: "list[str] | tuple[str, ...]", word: str = "or") -> str:
    """`a, b or c`."""
    if len(items) == 1:
        return items[0]
    return ", ".join(items[:-1]) + f" {word} {items[-1]}"


def all_of(items: list[str]) -> str:
    return either(items, "and")


# Options: a label and a line of help

OPTIONS = {
    "players": ("Players", "Number of seats."),
    "jokers": ("Jokers", "Two jokers join the deck, above the aces."),
    "double": ("Double War", "In a war each seat turns up two cards; the higher total wins."),
    "speed": ("Speed War", "Cards flip by themselves, and the first slap takes a war."),
    "math": ("Maths", "Ace (1) to 10 only: compare one card, or add or multiply two."),
    "down": ("Cards face down", "How many cards each seat lays face down in a war."),
    "short": ("Short pile", "Too few cards for a war: keep the last to turn up, or lose the war."),
    "pickup": (
        "Pick-up order",
        "How the pot goes under. A fixed order can loop for ever, and seat order favours the "
        "later seat (two wins in three).",
    ),
    "rounds": ("Round limit", "After this round the seat with the most cards wins."),
    "minutes": ("Time limit in minutes", "When time is up the seat with the most cards wins."),
    "deal": ("Deal code", "Any text. One code is always the same game."),
    "cards": ("Starting cards", "A starting position, top card first: 'AS KH / 2C TD'."),
    "humans": ("People", "Two people can share this device."),
    "cpu": ("Computer's slap", "How quickly the computer slaps in Speed War."),
    "learn": ("Learn mode", "The player names the winner of each reveal."),
    "pace": ("Pace", "How fast the cards move."),
    "sound": ("Sound", "Short effects for flips, wars and the ending."),
    "theme": ("Theme", "Light, dark, or as the device is set."),
    "keys": ("Letter shortcuts", "Single-letter keys, as listed in How to Play."),
    "embed": ("Embed", "The table fills the frame, with no article."),
    "lock": ("Lock", "No game chooser and no sharing."),
}

# Options that are refused

BAD_OPTION = "Option “{name}”: {cause}. It accepts {accepts}."
UNKNOWN_VALUE = "“{value}” is not one of its values"
TOO_LONG = "the value is over {most:,} characters"
NOT_TEXT = "the value has characters that are not text"
GIVEN_TWICE = "it is given twice, with different values"
WHOLE_RANGE = "none, or a whole number from {least} to {most}"
DECIMAL_RANGE = "none, or a number from {least} to {most}"
SHORT_TEXT = "any text of up to {most} characters"
POSITION = "2 to 4 piles of distinct cards, top card first, such as AS KH / 2C TD"
WRONG_PILES = "the number of piles is {count}"
EMPTY_PILE = "a seat has no card"
NOT_A_CARD = "“{value}” is not a card"
CARD_TWICE = "{card} appears twice"
NEEDS_JOKERS = "{card} is a joker, which needs “jokers” on"
NOT_IN_MATHS_DECK = "{card} is not in the “math” deck, which runs from ace to 10"
REFUSED_PAIR = "Options “{first}” and “{second}” cannot be used together. Set one of them to off."
NO_SUCH_OPTION = "There is no option “{name}”."
