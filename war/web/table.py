"""The table on the page. It draws the sitting as it stands, then animates what the cue says."""

from functools import partial

from war import words
from war.engine.cards import ACE, JOKER, RANK_OF
from war.play import catalogue
from war.play.sitting import Sitting
from war.web import motion
from war.web.browser import NextFrame
from war.web.choreography import can_lead, follow, lead
from war.web.deck import Deck
from war.web.dom import Node, each
from war.web.rank_line import rank_line
from war.web.seat import SeatView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class TableView:
    def __init__(self) -> None:
        self._deck = Deck()
        self.root = Node("#war")
        self._seats_node = Node("#seats")
        self._blank_seat = self._seats_node.element.lastElementChild.cloneNode(True)
        self._seats = [SeatView(seat, self._deck) for seat in range(2)]
        self._seats_node.changed("shape", (2, False, False, False))  # as index.html has them
        self._round = Node("#round")
        self._clock = Node("#clock")
        self._pot = Node("#pot")
        self._banner = Node("#banner")
        self._caption = Node("#caption")
        self._status = Node("#status")
        self._hint = Node("#hint")
        self._next_frame = NextFrame()
        self._moment = ""  # the latest cue that moved anything

    def deal(self, sitting: Sitting) -> None:
        options, seats = sitting.options, self._seats_node
        if self._moment:
            motion.stop_all(seats.element)
        # Seats of another shape are laid afresh, where the old ones would jump about.
        shape = (options.players, options.adds_up, options.double, options.learn)
        if seats.changed("shape", shape):
            blanks = [self._blank_seat.cloneNode(True) for _ in range(options.players)]
            for seat, blank in enumerate(blanks):
                blank.setAttribute("data-seat", seat)
            seats.element.replaceChildren(*blanks)
            self._seats = [SeatView(seat, self._deck) for seat in range(options.players)]
        seats.set("data-seats", options.players)
        seats.set("data-adds-up", options.adds_up)
        seats.set("data-pairs", options.adds_up or options.double)
        seats.set("data-learn", options.learn)
        seats.set("data-speed", options.speed)
        self.root.set("data-deal", sitting.game.deal)

        name = catalogue.title(options)
        for title in each(self.root.element, ".title"):
            title.textContent = name
        Node("#choose").show(not options.lock)
        Node("#locked").show(options.lock)
        Node("#tags").text(" · ".join(catalogue.tags(options)))
        aside = Node("#aside")
        aside.show(sitting.game.aside)
        aside.text(words.ASIDE.format(count=len(sitting.game.aside)))
        self._clock.show(sitting.clock)
        self._clock.set("aria-label", words.TIME_LEFT)

    def draw(self, sitting: Sitting, cue: str) -> None:
        if cue == "deal" and not self._moment:
            self._moment, cue = cue, ""  # the first piles are there before Python is
        elif cue and cue != "early":
            self._moment = cue
        self.root.set("data-round", sitting.game.rounds)
        self._next_frame.clear()
        moves = bool(cue) and sitting.pace != "turbo" and motion.is_wanted()
        since = motion.now() if moves else 0

        def draw_all() -> None:
            self._draw_state(sitting)
            self._draw_felt(sitting)
            if moves:
                follow(sitting, cue, self._seats, since, self._banner, self._hint)

        # Card backs can move without any layout, so they answer a press in the very next frame.
        # The rest comes a frame later, long before a flying card has turned into view.
        if moves and can_lead(sitting, cue, self._seats):
            if cue == "reveal":
                self._draw_state(sitting)
            self._next_frame.after_paint(draw_all)
        else:
            draw_all()
        if moves:
            lead(sitting, cue, self._seats, since)

    def _draw_state(self, sitting: Sitting) -> None:
        root, state = self.root, sitting.state
        root.set("data-state", state)
        root.set("data-auto", "true" if sitting.auto else "false")
        outcome = sitting.game.outcome if state == "over" else None
        if outcome:
            root.set("data-winner", "draw" if outcome.winner is None else outcome.winner)
        else:
            root.set("data-winner", None)

    def _draw_felt(self, sitting: Sitting) -> None:
        scene, options, rounds = sitting.scene, sitting.options, sitting.game.rounds
        at_war = scene.wars > 0 and not scene.settled
        self.root.set("data-at-war", at_war)
        prizes = sitting.narrator.prizes(scene.round) if scene.round and scene.settled else []
        for seat in self._seats:
            seat.draw(sitting, prizes)

        counter = words.ROUND_OF if options.rounds else words.ROUND
        shown = counter.format(round=rounds, limit=options.rounds)
        self._round.text(shown if rounds or options.rounds else "")
        if sitting.clock:
            minutes, seconds = divmod(sitting.clock.seconds, 60)
            self._clock.text(f"{minutes}:{seconds:02d}")
        self._pot.show(at_war and sitting.state != "ask")
        if at_war:
            self._pot.text(words.AT_STAKE.format(count=scene.pot))
        self._draw_banner(sitting, prizes)
        self._draw_hint(sitting)
        self._caption.text(sitting.commentary.caption)
        self._status.text(sitting.commentary.spoken)

    def prepare(self) -> "list[Callable[[], object]]":
        """Forget where things were, and return the chores that get the table ready again."""
        for seat in self._seats:
            seat.forget_places()
        # Highest first, since the courts have pictures to fetch while there is a network.
        chores: list[Callable[[], object]] = [
            partial(self._deck.prepare, rank) for rank in range(JOKER, 1, -1)
        ]
        return chores + [
            partial(s.rehearse, staked) for staked in (False, True) for s in self._seats
        ]

    def _draw_banner(self, sitting: Sitting, prizes: list[int]) -> None:
        wars, state = sitting.scene.wars, sitting.state
        if state == "paused":
            kind, text = "paused", words.BANNER_PAUSED
        elif state == "slap":
            kind, text = "slap", words.BANNER_SLAP
        elif self._moment == "tie":
            again = words.BANNER_WAR_AGAIN.format(number=wars)
            kind, text = "war", words.BANNER_WAR if wars == 1 else again
        elif prizes and RANK_OF[prizes[0]] == ACE and state != "over":
            kind, text = "ace", words.BANNER_ACE
        else:
            kind = text = ""
        self._banner.show(kind)
        self._banner.set("data-kind", kind)
        self._banner.text(text)

    def _draw_hint(self, sitting: Sitting) -> None:
        lesson = sitting.lesson
        explaining = lesson is not None and lesson.explaining
        self.root.set("data-explaining", explaining)
        self._hint.show(explaining)
        if self._hint.changed("explaining", explaining):
            self._hint.html(rank_line(sitting) if explaining else "")
