"""Six Beats Ace: the deck's lowest rank beats an ace that would otherwise lead."""

from war.engine.cards import ACE
from war.messages import _
from war.scoring.ranks import Ranks


class Upset(Ranks):
    upsettable_score = ACE

    def upsetting_cards(self, cards: list[int]) -> list[int]:
        """Return the cards of the lowest rank, if the highest card is an ace."""
        ranks = [self.numbers[card] for card in cards]
        if max(ranks) != self.upsettable_score:
            return []
        return [card for card, rank in zip(cards, ranks) if rank == self.least]

    def why_it_wins(self, best: list[int], others: list[list[int]]) -> str:
        if self.is_upset(best, others):
            return _("{best} beats ace, because it is the lowest card!", best=self.least)
        return super().why_it_wins(best, others)

    def invitation(self) -> str:
        return _("Flip a card. The lowest beats an ace.")

    def question(self, ups: list[list[int]]) -> str:
        return _("Which card wins? Tap it, or tap Tie.")
