"""A tour of every screen of the game, in any language."""

from urllib.parse import urlencode

from tests.page.table import Table
from tests.positions import SEVEN_WARS, WAR

DOUBLE_WAR = "5S 2S 3S 4S 9S 6S 7S 8S TS AS / 5H AH 3H 4H 9H 6H 7H 8H JH KH"
FOUR_AT_WAR = "9S 2S 3S 4S AS 8S / 9H 2H 3H 4H KH 8H / 9D 2D 3D 4D QD / 9C 2C 3C AC JC 5C"
TWO_OF_FOUR_AT_WAR = FOUR_AT_WAR.replace("9D", "7D").replace("9C", "7C")
ONE_QUESTION = {"learn": "on", "questions": 1}


def screens(page, address, words):
    """Brings up each screen in turn and yields its name. `words` translates the buttons' names."""
    tour = _Tour(page, address, words)
    yield from _dialogs(tour)
    yield from _games(tour)
    yield from _lessons(tour)
    tour.open(state="error", humans=9)
    yield "a refused link"


class _Tour(Table):
    """Sends its clicks straight to a control, which works even where a dialog covers it."""

    def __init__(self, page, address, words):
        super().__init__(page)
        self._address = address
        self._words = words

    def open(self, state="ready", **query):
        self.page.goto(f"{self._address}?{urlencode(query)}")
        return self.reach(state).until("[...document.fonts].some((f) => f.status === 'loaded')")

    def deal(self, **query):
        """Opens a game that is the same each time and has no pauses."""
        return self.open(pace="turbo", deal="x", **query)

    def press(self, name):
        translated = self._words.get(name, name)
        self.button(translated).first.dispatch_event("click")
        return self

    def click(self, selector):
        self.find(selector).dispatch_event("click")
        return self

    def name_winner(self, seat):
        return self.click(f'[data-seat="{seat}"] .spot')


def _dialogs(tour):
    tour.deal()
    yield "arrival"
    tour.deal(cards=DOUBLE_WAR).flip()
    yield "a double war"
    for name in ("Story of the Game", "Settings", "How to Play"):
        tour.press(name).reach("paused")
        yield name
    tour.click("#choose").reach("paused")
    yield "the chooser"
    tour.press("Lessons")
    yield "lessons"
    tour.press("Back").press("More Games")
    yield "more games"
    tour.click('[data-value="timed"]')
    yield "how many minutes"
    tour.click("#choose")
    if not tour.find('[data-value="speed"]').count():  # A language's own game has its place.
        tour.press("More Games")
    tour.click('[data-value="speed"]')
    yield "how quick a computer"
    tour.click("#choose").press("House Rules")
    yield "house rules"
    tour.click("#choose").press("Make a Lesson")
    yield "make a lesson"
    tour.press("Close").press("New Game").find("#continue").wait_for()
    yield "continue"
    tour.flip()
    yield "continue, after a flip"
    tour.click("#choose").reach("paused")
    yield "unfinished games"
    tour.open(speed="on", players=4).press("Flip Card").click("#pause").reach("paused")
    tour.find("#continue").wait_for()
    yield "continue, in a pause"


def _games(tour):
    tour.deal(cards=SEVEN_WARS).flip("over").press("Share")
    yield "seven wars"
    tour.deal(cards=FOUR_AT_WAR, minutes=5, pickup="seat").flip()
    yield "four at war"
    tour.deal(players=3, math="add", down=1).flip()
    yield "three adding"
    tour.deal(humans=2).click('[data-seat="1"]')
    yield "one of two has turned"
    tour.deal(humans=2, cards="2S 3S / KH 4H").flip()
    yield "Player 2 has taken two cards"
    tour.press("Settings").find('[name="name"]').fill("Wolfgang Amadeus")
    yield "two people's settings"
    tour.press("Close").press("Skip to End").reach("over")
    yield "a score, and a way back"
    tour.deal(humans=2, speed="on", cards=WAR).flip("slap")
    yield "two may slap"
    tour.click("#pause").reach("paused")
    yield "paused"
    tour.deal(humans=2, speed="on", cards=TWO_OF_FOUR_AT_WAR).flip("slap")
    yield "four at a slap"
    tour.deal(humans=2, cards=DOUBLE_WAR, double="on").click('[data-seat="1"]')
    tour.click('[data-seat="0"]').click('[data-seat="0"]')
    yield "one of two has turned in a war"


def _lessons(tour):
    typed_answers = {"ask": "answer", "negatives": "on", **ONE_QUESTION}
    tour.deal(math="add", humans=2, cards="3S 4H / 2H 9H", **typed_answers).flip("answer")
    yield "a sum"
    tour.press("8").press("Check")
    yield "a wrong sum"
    tour.deal(math="multiply", cards="TD TH / 2H 9H", **typed_answers).flip("answer")
    yield "a long sum"
    tour.deal(players=4, math="fraction", **ONE_QUESTION).flip("ask").click("#tie")
    yield "four fractions, explained"
    tour.deal(cards="7S 2S / AH 3H", **ONE_QUESTION).flip("ask").name_winner(0)
    yield "ranks, explained"
    tour.name_winner(1).reach("over")
    yield "a lesson's result"
    tour.deal(cards="7S 2S / AH 3H", humans=2, **ONE_QUESTION).flip("ask")
    tour.name_winner(1).reach("over")
    yield "two pupils' result"
