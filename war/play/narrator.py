"""Puts rounds and endings into words."""

from war import words
from war.engine.cards import ACE, JACK, JOKER, RANK_OF
from war.engine.game import Game, Outcome
from war.engine.record import Lay, Round
from war.play.lesson import Lesson
from war.play.scene import Scene
from war.play.story import Story


def rank_name(rank: int) -> str:
    return words.RANK_NAMES.get(rank) or str(rank)


def full_name(card: int) -> str:
    rank = rank_name(RANK_OF[card])
    if RANK_OF[card] == JOKER:
        return rank
    return words.CARD.format(rank=rank, suit=words.SUIT_NAMES[card % 4])


def has_pairs(lays: list[Lay]) -> bool:
    return any([len(lay.up) > 1 for lay in lays])


class Narrator:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._options = options = game.options
        people = [words.PLAYER.format(number=n) for n in (1, 2)]
        computers = options.players - options.humans
        self.names = ([words.YOU] if options.humans == 1 else people) + [
            words.COMPUTER if computers == 1 else words.COMPUTER_NUMBERED.format(number=n + 1)
            for n in range(computers)
        ]

    def about(self, seat: int, sentences: tuple[str, str], **values: object) -> str:
        is_you = seat == 0 and self._options.humans == 1
        return sentences[not is_you].format(name=self.names[seat], **values)

    def invitation(self) -> str:
        if self._options.speed:
            return words.INVITATION_SPEED
        return words.INVITATION_TOTALS if self._options.adds_up else words.INVITATION

    def question(self, lays: list[Lay]) -> str:
        return words.ASK_TOTALS if has_pairs(lays) else words.ASK

    def working(self, up: list[int]) -> str:
        """`king`, or `3 + 4`."""
        if len(up) == 1:
            return rank_name(self._game.table.values[up[0]])
        first, second = [self._game.table.values[card] for card in up]
        form = words.PRODUCT if self._options.math == "multiply" else words.SUM
        return form.format(first=first, second=second)

    def total(self, up: list[int]) -> str:
        """`3 + 4 = 7`."""
        return words.TOTAL.format(sum=self.working(up), total=self._game.table.score(up))

    def laid(self, lays: list[Lay]) -> str:
        """Who turned up what, for those who cannot see it."""
        return self._by_seat([(lay.seat, self.working(lay.up)) for lay in lays])

    def counts(self, counts: list[int]) -> str:
        return self._by_seat([(s, words.counted(words.CARDS, n)) for s, n in enumerate(counts)])

    def tie(self, scene: Scene) -> str:
        sentence = words.WAR if scene.wars == 1 else words.WAR_AGAIN
        return sentence.format(score=self._ranking(scene.reveal)[0], number=scene.wars)

    def result(self, played: Round, reaction: int | None = None) -> str:
        cards = words.counted(words.CARDS, len(played.pot))
        winner = played.winner
        if winner is None:
            said = [words.SPLIT.format(cards=cards)]
        else:
            takes = words.WINS_WAR if played.wars and not played.slappers else words.TAKES
            said = [self._why(played, winner, reaction), self.about(winner, takes, cards=cards)]
            prizes = self.prizes(played)
            if prizes:
                prize = words.counted(words.PRIZES[RANK_OF[prizes[0]]], len(prizes))
                said.append(self.about(winner, words.CAPTURES, prize=prize))
        for seat, count in enumerate(played.counts):
            if not count and seat in played.owners and len(played.counts) > 2:
                said.append(self.about(seat, words.IS_OUT))
        return " ".join([sentence for sentence in said if sentence])

    def prizes(self, played: Round) -> list[int]:
        """The best cards that changed hands in a war: any aces, or else the top rank from jacks."""
        if not played.wars or played.winner is None:
            return []
        values = self._game.table.values
        taken = [card for card in played.pot if played.owner(card) != played.winner]
        ranks = [values[card] for card in taken]
        best = ACE if ACE in ranks else max(ranks)
        return [card for card in taken if values[card] == best >= JACK]

    def verdict(self, outcome: Outcome) -> str:
        return words.DRAW if outcome.winner is None else self.about(outcome.winner, words.WINS_GAME)

    def reason(self, outcome: Outcome) -> str:
        rounds = words.counted(words.ROUNDS, outcome.loop or outcome.rounds)
        if outcome.reason == "endless":
            return (words.LOOP if outcome.loop else words.NO_END).format(rounds=rounds)
        if outcome.winner is None:
            standing = words.LEVEL
        elif outcome.reason == "all-cards":
            return self.about(outcome.winner, words.ALL_CARDS, rounds=rounds)
        else:
            count = len(self._game.piles[outcome.winner])
            standing = self.about(outcome.winner, words.MOST_CARDS, count=count)
        return words.LIMITS[outcome.reason].format(rounds=rounds) + " " + standing

    def facts(self, outcome: Outcome, story: Story) -> list[tuple[str, str]]:
        facts = [
            (words.FACT_ROUNDS, f"{outcome.rounds:,}"),
            (words.FACT_WARS, f"{self._game.wars:,}"),
            (words.FACT_POT, str(story.biggest_pot)),
        ]
        if outcome.winner is not None:
            facts.append((words.FACT_LOW, str(story.lows[outcome.winner])))
        aces = words.VERSUS.join([str(count) for count in story.aces_dealt])
        return facts + [(words.FACT_ACES, aces)]

    def report(self, lesson: Lesson) -> tuple[str, str]:
        """For the adult: the score, and each comparison that was missed."""
        right = lesson.asked - len(lesson.missed)
        missed = [self._comparison(lays) for lays in lesson.missed]
        listed = []
        for index, what in enumerate(missed):
            if missed.index(what) == index:
                count = missed.count(what)
                listed.append(words.TIMES.format(what=what, count=count) if count > 1 else what)
        score = words.LESSON_SCORE.format(right=right, asked=lesson.asked)
        return score, words.LESSON_MISSED.format(comparisons=", ".join(listed)) if listed else ""

    def _comparison(self, lays: list[Lay]) -> str:
        return words.VERSUS.join([self.working(lay.up) for lay in lays])

    def _why(self, played: Round, winner: int, reaction: int | None) -> str:
        if played.slappers:
            return "" if reaction is None else self.about(winner, words.SLAPS_FIRST, ms=reaction)
        reveals = played.reveals()
        if len(reveals) == played.wars:
            return words.TOO_FEW
        ranking = self._ranking(reveals[-1])
        sentence = words.BEATS.format(best=ranking[0], others=words.all_of(ranking[1:]))
        return sentence[0].upper() + sentence[1:]

    def _ranking(self, lays: list[Lay]) -> list[str]:
        scores = sorted([self._game.table.score(lay.up) for lay in lays], reverse=True)
        totals = has_pairs(lays)
        return [str(n) if totals else rank_name(n) for n in scores]

    def _by_seat(self, entries: list[tuple[int, str]]) -> str:
        return " ".join(
            [words.SPOKEN_SEAT.format(name=self.names[seat], what=what) for seat, what in entries]
        )
