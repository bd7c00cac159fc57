"""Plays rounds under any rules: laying cards, fighting wars and awarding the pot.

This is the simulator's inner loop, and mypyc compiles it. It keeps rules in plain attributes and
avoids calls for the sake of speed. A change to what it draws from the stream changes shared games.
"""

from war.engine.cards import NAMES
from war.engine.round import Tie
from war.engine.stream import Stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.engine.loops import LoopWatch
    from war.engine.values import Rules


class Contest:
    """The piles in play, and the facts of the latest round."""

    def __init__(self, piles: list[list[int]], rules: Rules, stream: Stream) -> None:
        self.pot: list[int] = []
        self.owner_of = [0] * len(NAMES)  # for each card of the pot, the seat that laid it
        self.ties: list[Tie] = []
        self.slappers: list[int] | None = None  # in Speed War, the seats that race for the pot
        self.takers: list[int] = []
        self.is_waiting_for_slap = False
        self.rounds = 0
        self.wars = 0
        self.watch: LoopWatch | None = None
        self.loop = 0  # how many rounds repeat, once `watch` has found a loop
        self._piles = piles  # Each has its top card first.
        self._stream = stream
        self._scoring = rules.scoring
        self._single_scores = rules.scoring.single_scores
        self._upsettable_score = rules.scoring.upsettable_score
        self._opens_with_two = rules.scoring.opening == 2
        self._up_in_war = rules.scoring.up_in_war
        self._down_in_war = rules.down
        self._is_speed_war = rules.speed
        self._pickup = rules.pickup
        self._short_pile_loses = rules.short == "lose" and not rules.speed

    def play_to(self, last_round: int, seats: list[int], wait_for_slap: bool) -> None:
        """Play up to `last_round`, but stop at a seat that is out, a loop or an awaited slap."""
        piles = self._piles
        while True:
            self.rounds += 1
            takers = self._lay_pot(seats)
            if self.slappers:
                if wait_for_slap:
                    self.takers = []
                    self.is_waiting_for_slap = True
                    return
                # Nobody says who slapped first, so a random seat does.
                takers = self._stream.shuffled(self.slappers)[:1]
            self.award(takers)
            if self.rounds >= last_round or self.loop:
                return
            for seat in seats:
                if not piles[seat]:
                    return

    def _lay_pot(self, seats: list[int]) -> list[int]:
        """Lay a new pot and return the seats that take it, or none if a slap will decide."""
        piles = self._piles
        single_scores = self._single_scores
        owner_of = self.owner_of
        pot: list[int] = []
        self.pot = pot
        if self.ties:
            self.ties = []
            self.slappers = None
        turns_up_two = self._opens_with_two
        tied: list[int] | None  # the seats that share the best score, if there are several
        # Each pass is one reveal: first the opening one, and then one for each war.
        while True:
            best = -1
            leader = -1  # No seat leads yet. Scores may be negative, so `best` cannot say that.
            for seat in seats:
                card = piles[seat].pop(0)
                pot.append(card)
                owner_of[card] = seat
                if turns_up_two and piles[seat]:
                    score = self._scoring.score_pair(card, self._lay(seat, 1)[0])
                else:
                    score = single_scores[card]
                if score > best or leader < 0:
                    best = score
                    leader = seat
                    tied = None
                elif score == best:
                    if tied is None:
                        tied = [leader]
                    tied.append(seat)
            if self.slappers:
                return []
            if self._upsettable_score and best == self._upsettable_score:
                upsetting = self._scoring.upsetting_cards(pot[-len(seats) :])
                if len(upsetting) == 1:
                    return [owner_of[upsetting[0]]]
                if upsetting:
                    tied = [owner_of[card] for card in upsetting]
            if tied is None:
                return [leader]
            seats, is_decided = self._go_to_war(tied)
            if is_decided:
                return seats
            turns_up_two = self._up_in_war == 2

    def award(self, takers: list[int]) -> None:
        """Put the pot under the winner's pile, or deal it back to several seats."""
        self.takers = takers
        self.is_waiting_for_slap = False
        if len(takers) > 1:
            for index, card in enumerate(self._stream.shuffled(self.pot)):
                self._piles[takers[index % len(takers)]].append(card)
        elif self._pickup == "shuffle":
            self._stream.shuffle_under(self._piles[takers[0]], self.pot)
        else:
            self._stack_under(takers[0])
        if self.watch:
            by_chance = len(takers) > 1 or bool(self.slappers)
            self.loop = self.watch.loop_after_round(by_chance)

    def _stack_under(self, winner: int) -> None:
        """Put the pot under the winner's pile unshuffled, one seat's cards after another's."""
        by_seat: list[list[int]] = [[] for _ in self._piles]
        for card in self.pot:
            by_seat[self.owner_of[card]].append(card)
        pile = self._piles[winner]
        if self._pickup == "winner":
            pile += by_seat.pop(winner)
        for cards in by_seat:
            pile += cards

    def _go_to_war(self, tied: list[int]) -> tuple[list[int], bool]:
        """Lay a war's face-down cards.

        Return the seats that are still in it, and whether they take the pot without a reveal
        because fewer than two seats have the cards to fight.
        """
        self.wars += 1
        tie = Tie(tied, len(self.pot))
        # This makes a new list, because the records of earlier rounds still hold the old one.
        self.ties = self.ties + [tie]
        piles = self._piles
        needed = self._down_in_war + self._up_in_war if self._short_pile_loses else 1
        still_in = [seat for seat in tied if len(piles[seat]) >= needed]
        is_decided = len(still_in) < 2
        if not still_in:
            # No seat can fight, so the pot goes to those with the most cards.
            most = max([len(piles[seat]) for seat in tied])
            still_in = [seat for seat in tied if len(piles[seat]) == most]
        is_split = is_decided and len(still_in) > 1
        for seat in tied:
            if is_split or seat not in still_in:
                tie.given_up += self._lay(seat, len(piles[seat]))
        if not is_decided:
            for seat in still_in:
                # A short pile keeps back the cards that it has to turn up.
                spare = max(0, len(piles[seat]) - self._up_in_war)
                tie.down += self._lay(seat, min(self._down_in_war, spare))
            if self._is_speed_war:
                self.slappers = still_in
        return still_in, is_decided

    def _lay(self, seat: int, count: int) -> list[int]:
        """Move the top `count` cards of a seat's pile into the pot, and return them."""
        pile = self._piles[seat]
        cards = pile[:count]
        del pile[:count]
        self.pot += cards
        for card in cards:
            self.owner_of[card] = seat
        return cards
