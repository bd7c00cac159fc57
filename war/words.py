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

# Seats and cards

YOU = "You"
PLAYER = "Player {number}"
COMPUTER = "Computer"
COMPUTER_NUMBERED = "Computer {number}"
RANK_NAMES = {11: "jack", 12: "queen", 13: "king", 14: "ace", 15: "joker"}
RANK_INDEXES = {11: "J", 12: "Q", 13: "K", 14: "A", 15: "★"}
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
CARD = "{rank} of {suit}"
SUM = "{first} + {second}"
PRODUCT = "{first} × {second}"
TOTAL = "{sum} = {total}"
CARDS = ("{count} card", "{count} cards")
ROUNDS = ("{count:,} round", "{count:,} rounds")
PRIZES = {  # the best of the cards captured in a war: one, several
    11: ("a jack", "{count} jacks"),
    12: ("a queen", "{count} queens"),
    13: ("a king", "{count} kings"),
    14: ("an ace", "{count} aces"),
    15: ("a joker", "both jokers"),
}


def counted(forms: tuple[str, str], count: int) -> str:
    return forms[count != 1].format(count=count)


# What just happened

INVITATION = "Flip a card. The higher card wins."
INVITATION_TOTALS = "Flip two cards each. The higher total wins."
INVITATION_SPEED = "Flip to start. In a war, wait for SLAP, then be first."
BEATS = "{best} beats {others}."
TAKES = ("You take {cards}.", "{name} takes {cards}.")
WAR = "A tie on {score}. War!"
WAR_AGAIN = "Another tie, on {score}. War number {number}!"
WINS_WAR = ("You win the war and {cards}.", "{name} wins the war and {cards}.")
CAPTURES = ("You took {prize}!", "{name} took {prize}!")
TOO_FEW = "Too few cards to go on."
SPLIT = "Nobody can go on, so the pot of {cards} is dealt back."
IS_OUT = ("You are out: watch the rest, or start a new game.", "{name} is out.")
WAIT_FOR_IT = "Wait for it…"
SLAP_NOW = "Slap now!"
TOO_EARLY = ("Too early! You can’t slap this pot.", "Too early! {name} can’t slap this pot.")
BAR_LIFTED = "Everyone was early. Slap now!"
SLAPS_FIRST = ("You slapped first, in {ms} ms.", "{name} slapped first, in {ms} ms.")
ASK = "Which card is higher? Tap it, or tap Tie."
ASK_TOTALS = "Which total is higher? Tap it, or tap Tie."
ASK_AGAIN = "Look: the longer line is higher. Try again."
RIGHT = "Yes!"
SKIPPING = "Skipping… round {round:,} of {most:,} at most."
SPOKEN_ROUND = "Round {round}."
SPOKEN_SEAT = "{name}: {what}."

# The ending

WINS_GAME = ("You win!", "{name} wins!")
DRAW = "It’s a draw"
ALL_CARDS = ("You took all the cards in {rounds}.", "{name} took all the cards in {rounds}.")
LIMITS = {
    "round-limit": "The round limit was reached after {rounds}.",
    "time-limit": "The time limit was reached after {rounds}.",
}
MOST_CARDS = ("You hold the most cards: {count}.", "{name} holds the most cards: {count}.")
LEVEL = "The biggest piles are level."
LOOP = "This game is endless: it goes round in a loop of {rounds}."
NO_END = "This game is endless: it was still going after {rounds}."
FACT_ROUNDS = "Rounds"
FACT_WARS = "Wars"
FACT_POT = "Biggest pot"
FACT_LOW = "Winner’s low"
FACT_ACES = "Aces dealt"
WAS_ASIDE = "Set aside: {cards}."
LESSON_SCORE = "{right} of {asked} right first time."
LESSON_MISSED = "Missed: {comparisons}."
VERSUS = " v "
TIMES = "{what} ({count} times)"

# On the table

LABELS = {  # by the `data-say` attribute of the element in index.html
    "flip": "Flip Card",
    "auto": "Auto Play",
    "new": "New Game",
    "skip": "Skip to End",
    "pause": "Pause",
    "tie": "Tie",
    "choose": "Choose a game:",
    "story": "Story of the Game",
    "settings": "Settings",
    "help": "How to Play",
    "close": "Close",
}
STOP_AUTO = "Stop Auto Play"
STOP_SKIP = "Stop Skipping"
RESUME = "Resume"
SLAP = "Slap"
ROUND = "Round {round:,}"
ROUND_OF = "Round {round:,} of {limit:,}"
ASIDE = "{count} set aside"
TIME_LEFT = "Time left"
AT_STAKE = "{count} at stake"
HOLDS_ACE = "holds the {card}"
BANNER_WAR = "War!"
BANNER_WAR_AGAIN = "War ×{number}"
BANNER_SLAP = "Slap!"
BANNER_ACE = "Ace captured!"
BANNER_PAUSED = "Paused"
NOTE_OUT = "Out"
NOTE_EARLY = "Too early"
NOTE_REACTION = "{ms} ms"
PLAY_AGAIN = "Play Again"
SHARE = "Share"
SHARE_TITLE = "A game of War"
LINK_TO_GAME = "This link replays this very game."
LINK_TO_DEAL = "This link gives the same deal."
COPIED = "Link copied."
BAD_ADDRESS = "This link can’t start a game"
PLAY_CLASSIC = "Play Classic War"

# The game chooser: a name and a line for each

GAMES = {
    "classic": ("Classic War", "The higher card wins. Take all 52."),
    "quick": ("Quick War", "30 rounds, then the most cards wins."),
    "timed": ("Timed War", "The most cards when time is up wins."),
    "three": ("Three Players", "17 cards each. Only tied seats go to war."),
    "four": ("Four Players", "13 cards each. The last one in wins."),
    "joker": ("Joker War", "Two jokers beat even the aces."),
    "double": ("Double War", "Wars turn up two cards. The total wins."),
    "speed": ("Speed War", "Cards flip by themselves. Slap to win a war."),
    "number": ("Number War", "Just 1 to 10, for the youngest."),
    "add": ("Addition War", "Two cards each. The higher sum wins."),
    "multiply": ("Multiplication War", "Two cards each. The higher product wins."),
    "learn": ("Learn the Cards", "Tap the higher card, from 2 up to ace."),
    "learn-number": ("Learn Numbers", "Tap the higher number, 1 to 10."),
    "learn-add": ("Learn Adding", "Tap the higher sum."),
    "learn-multiply": ("Learn Times Tables", "Tap the higher product."),
}
CHOOSE = "Choose a Game"
LEARN_HEADING = "Learn: 20 rounds, and the child names the winner"
TWO_PEOPLE = "Two people on this device"
SHORT_LABELS = {"minutes": "Minutes", "cpu": "Computer"}
HOUSE_RULES = "House Rules"
START = "Deal with These Rules"
VALUE_NAMES = {
    "off": "Off",
    "on": "On",
    "compare": "Compare",
    "add": "Add",
    "multiply": "Multiply",
    "reserve": "Keeps its last card",
    "lose": "Loses the war",
    "shuffle": "Shuffled",
    "winner": "Winner’s cards first",
    "seat": "Seat order",
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "slow": "Slow",
    "normal": "Normal",
    "fast": "Fast",
    "turbo": "Turbo",
    "auto": "Auto",
    "light": "Light",
    "dark": "Dark",
}
NO_LIMIT = "None"

# The rules in force: a tag for the table and a sentence for the help, by option or option=value

RULES_HEADING = "The rules at this table: {name}"
RULES = {
    "players": (
        "{value} players",
        "{value} seats play. Only the seats that tie for highest go to war, and a seat with no "
        "cards is out.",
    ),
    "jokers": ("jokers", "Two jokers rank above the aces and tie with each other."),
    "double": ("double wars", "In a war each seat turns up two cards, and the higher total wins."),
    "speed": (
        "slap wars",
        "Cards flip by themselves. In a war, wait until the last card lands and SLAP shows: the "
        "first to slap takes the pot, whatever the ranks. Slap too early and you lose your chance.",
    ),
    "math=compare": ("1 to 10", "The deck is ace to 10, and the ace is worth 1."),
    "math=add": (
        "sums",
        "The deck is ace (worth 1) to 10. Every reveal is two cards, and the higher sum wins.",
    ),
    "math=multiply": (
        "products",
        "The deck is ace (worth 1) to 10. Every reveal is two cards, and the higher product wins.",
    ),
    "down": ("{value} face down", ""),
    "short": (
        "short pile loses",
        "A seat that cannot lay a whole war loses it, with all its cards. If no seat can, the one "
        "with the most cards takes the pot.",
    ),
    "pickup=winner": (
        "winner’s cards first",
        "The pot goes under unshuffled, the winner’s cards first. A game that repeats is a draw.",
    ),
    "pickup=seat": (
        "seat order",
        "The pot goes under in seat order, which favours the later seat (two wins in three). A "
        "game that repeats is a draw.",
    ),
    "rounds": ("", "After round {value} the most cards wins; level is a draw."),
    "minutes": (
        "{value} min",
        "After {value} min the most cards wins; level is a draw. The clock starts at the first "
        "flip, and stands still while the game is paused or has waited 10 seconds.",
    ),
    "humans": ("two people", "Player 1 and Player 2 share this device."),
    "cpu": ("{value} computer", "The computer’s slap is set to {value}."),
    "learn": (
        "learn",
        "At each reveal, tap the winning card, or Tie. A wrong answer costs nothing.",
    ),
}
RULE_FLIP = "Everyone flips, and the highest takes the cards."
RULE_RANKS = "Aces are high, and suits don’t matter."
RULE_WAR = "A tie is a war: each tied seat lays {down} face down, then flips again for the lot."
RULE_SHORT = "A seat that is short of cards keeps its last to turn up; with none left it loses."
RULE_SHUFFLE = "Won cards are shuffled and go under the winner’s pile."
RULE_GOAL = "Take every card to win."

# Help, settings and the story

KEYS_HEADING = "Keys"
KEYS = (
    ("Space or Enter", "Flip a card; in Speed War, slap"),
    ("A", "Start or stop Auto Play"),
    ("A and L", "Slap for Player 1 and Player 2 in Speed War"),
    ("P", "Pause or resume Speed War or a timed game"),
    ("1 to 4, T", "In Learn mode, answer with a seat (1 is yours) or a tie"),
    ("M", "Sound on or off"),
    ("H", "How to play"),
)
RECORD_HEADING = "Your record on this device"
RECORD_FIELDS = {
    "finished": "Games finished",
    "won": "Games won",
    "longest": "Most rounds",
    "biggest_war": "Biggest war",
}
RECORD_NOTE = "Replayed or set-up deals, timed games and two-person games don’t count."
CLEAR_RECORD = "Clear Record"
CHART = "Cards held over {rounds}. {counts}"
CHART_WARS = "wars"
RECENT_HEADING = "Recent rounds"
NO_ROUNDS = "Nothing yet. Flip a card to begin."
