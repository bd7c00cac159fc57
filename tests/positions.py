"""Starting positions that several tests use."""

from war.engine.cards import RANKS

PLAIN = "AS 2S 4S / KH 3H 5H"
WAR = "5S 2S 3S 4S KS 6S / 5H 2H AH 4H QH 7H"  # seat 0 takes ten cards, an ace among them
SPLITS = "5S / 5H"  # a split pot in each of 100,000 rounds

_ALL_TIES = " / ".join(" ".join(r + s for s in suits for r in RANKS) for suits in ("SD", "HC"))
SIX_WARS = _ALL_TIES.replace("KD AD", "AD KD")  # leaves 51 and 1
SEVEN_WARS = _ALL_TIES.replace("3C", "AC").removesuffix("AC") + "3C"  # seat 0 takes every card
