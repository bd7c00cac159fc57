"""Starting positions that several tests use."""

from war.engine.cards import RANKS

PLAIN = "AS 2S 4S / KH 3H 5H"
WAR = "5S 2S 3S 4S KS 6S / 5H 2H AH 4H QH 7H"  # seat 0 takes ten cards, an ace among them
SPLITS = "5S / 5H"  # a split pot in each of 100,000 rounds
SEVEN_WARS = " / ".join(
    " ".join(rank + suit for suit in suits for rank in RANKS) for suits in ("SD", "HC")
).replace("KD AD", "AD KD")
