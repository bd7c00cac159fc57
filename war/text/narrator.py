"""Puts rounds into words. Most sentences have one form for "you", and one for any other seat."""

from war.engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_OF
from war.engine.round import Lay, Round
from war.messages import _, ngettext
from war.options.checked import Rules


def cards_counted(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count)


def score_text(right: int, asked: int) -> str:
    return _("{right} of {asked}", right=right, asked=asked)


def sentences(*parts: str) -> str:
    """Join sentences, leaving out the empty ones."""
    return " ".join([part for part in parts if part])


def usual_names(rules: Rules) -> list[str]:
    if rules.humans == 1:
        names = [_("You")]
    else:
        names = [_("Player {number}", number=number) for number in (1, 2)]
    computers = rules.players - rules.humans
    if computers == 1:
        names.append(_("Computer"))
    else:
        for number in range(1, computers + 1):
            names.append(_("Computer {number}", number=number))
    return names


class Narrator:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._scoring = rules.scoring
        self.names = usual_names(rules)

    def is_you(self, seat: int | None) -> bool:
        return seat == 0 and self._rules.humans == 1

    def invitation(self) -> str:
        if self._rules.speed:
            return _("Flip to start. In a war, wait for SLAP, then be first.")
        return self._scoring.invitation()

    def laid(self, lays: list[Lay]) -> str:
        """Say who turned up what, for those who cannot see it."""
        return sentences(*[self._has(lay.seat, self._scoring.written(lay.up)) for lay in lays])

    def counts(self, counts: list[int]) -> str:
        """Say how many cards each seat has."""
        parts = [self._has(seat, cards_counted(count)) for seat, count in enumerate(counts)]
        return sentences(*parts)

    def tie(self, played: Round, war: int) -> str:
        """Announce one of a round's wars. The first is `war` 1."""
        seats = played.ties[war - 1].seats
        ups = [lay.up for lay in played.reveals()[war - 1] if lay.seat in seats]
        score = self._scoring.tied_on(ups)
        if war == 1:
            return _("A tie on {score}. War!", score=score)
        return _("Another tie, on {score}. War number {number}!", score=score, number=war)

    def result(self, played: Round) -> str:
        """Say who took the pot and why, and who is out because of it."""
        winner = played.winner
        if winner is None:
            dealt_back = ngettext(
                "Nobody can go on, so the pot of {count} card is dealt back.",
                "Nobody can go on, so the pot of {count} cards is dealt back.",
                len(played.pot),
            )
            parts = [dealt_back]
        else:
            parts = self._why_it_won(played, winner)
            parts.append(self._takes_pot(played, winner))
            parts.append(self._took_prizes(played, winner))
        # With two seats, a seat that is out ends the game, and the ending says so.
        if len(played.counts) > 2:
            seats_left = len([count for count in played.counts if count > 0])
            for seat, count in enumerate(played.counts):
                if count == 0 and seat in played.owners:
                    parts.append(self._is_out(seat, others_play_on=seats_left > 1))
        return sentences(*parts)

    def prizes(self, played: Round) -> list[int]:
        """Return the best cards that changed hands in a war.

        Those are any aces, or else the cards of the highest rank if that is a jack or better.
        """
        if not played.wars or played.winner is None or not self._scoring.has_court_cards:
            return []
        taken = [card for card in played.pot if played.owner(card) != played.winner]
        ranks = [RANK_OF[card] for card in taken]
        best = ACE if ACE in ranks else max(ranks)
        if best < JACK:
            return []
        return [card for card in taken if RANK_OF[card] == best]

    def _has(self, seat: int, what: str) -> str:
        return _("{name}: {what}.", name=self.names[seat], what=what)

    def _why_it_won(self, played: Round, winner: int) -> list[str]:
        """Name the seats that ran short in a war, and then the cards that decided the round."""
        reveals = played.reveals()
        parts = []
        for war, tie in enumerate(played.ties, 1):
            was_fought = war < len(reveals)
            going_on = [lay.seat for lay in reveals[war]] if was_fought else [winner]
            for seat in tie.seats:
                if seat not in going_on:
                    parts.append(self._ran_short(seat))
        ended_in_reveal = len(reveals) > played.wars
        if ended_in_reveal and not played.slappers:
            ups = {lay.seat: lay.up for lay in reveals[-1]}
            best = ups.pop(winner)
            parts.append(self._scoring.why_it_wins(best, list(ups.values())))
        return parts

    def _ran_short(self, seat: int) -> str:
        if self.is_you(seat):
            return _("You have too few cards for a war.")
        return _("{name} has too few cards for a war.", name=self.names[seat])

    def _takes_pot(self, played: Round, seat: int) -> str:
        pot = len(played.pot)
        name = self.names[seat]
        if not played.wars or played.slappers:
            if self.is_you(seat):
                return ngettext("You take {count} card.", "You take {count} cards.", pot)
            return ngettext(
                "{name} takes {count} card.", "{name} takes {count} cards.", pot, name=name
            )
        if self.is_you(seat):
            return ngettext(
                "You win the war and {count} card.", "You win the war and {count} cards.", pot
            )
        return ngettext(
            "{name} wins the war and {count} card.",
            "{name} wins the war and {count} cards.",
            pot,
            name=name,
        )

    def _took_prizes(self, played: Round, seat: int) -> str:
        prizes = self.prizes(played)
        if not prizes:
            return ""
        count = len(prizes)
        name = self.names[seat]
        if self.is_you(seat):
            by_rank = {
                JACK: ngettext("You took a jack!", "You took {count} jacks!", count),
                QUEEN: ngettext("You took a queen!", "You took {count} queens!", count),
                KING: ngettext("You took a king!", "You took {count} kings!", count),
                ACE: ngettext("You took an ace!", "You took {count} aces!", count),
                JOKER: ngettext("You took a joker!", "You took {count} jokers!", count),
            }
        else:
            by_rank = {
                JACK: ngettext(
                    "{name} took a jack!", "{name} took {count} jacks!", count, name=name
                ),
                QUEEN: ngettext(
                    "{name} took a queen!", "{name} took {count} queens!", count, name=name
                ),
                KING: ngettext(
                    "{name} took a king!", "{name} took {count} kings!", count, name=name
                ),
                ACE: ngettext("{name} took an ace!", "{name} took {count} aces!", count, name=name),
                JOKER: ngettext(
                    "{name} took a joker!", "{name} took {count} jokers!", count, name=name
                ),
            }
        return by_rank[RANK_OF[prizes[0]]]

    def _is_out(self, seat: int, others_play_on: bool) -> str:
        if not self.is_you(seat):
            return _("{name} is out.", name=self.names[seat])
        if others_play_on:
            return _("You are out: watch the rest, or start a new game.")
        return _("You are out.")
