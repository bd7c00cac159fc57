"""The random stream: SHA-256 in counter mode, because `random` differs between interpreters.

Block n is the digest of the UTF-8 text `<seed>:<n>`, read from its last byte to its first.
Every shared link depends on this file: any change to what it draws changes every game.
"""

from hashlib import sha256

_CODE_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's base 32
CODE_LENGTH = 13  # 65 bits

# A byte that is below entry n spreads evenly over n places. A higher byte would favour the first
# places, so it is thrown away. A pot has at most 54 cards.
_FAIR_BYTE_LIMIT = [256 - 256 % max(places, 1) for places in range(55)]


def deal_code(entropy: bytes) -> str:
    """Turn CODE_LENGTH random bytes into a code that is easy to read aloud."""
    return "".join([_CODE_LETTERS[byte % 32] for byte in entropy])


class Stream:
    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._blocks = 0  # how many blocks have been made
        self._unread: list[int] = []  # the bytes that are left of the latest block

    def shuffle_under(self, pile: list[int], cards: list[int]) -> None:
        """Put `cards` under `pile` in a random order: each at a random place among the earlier."""
        first_place = len(pile)
        unread = self._unread
        places = 0
        for card in cards:
            places += 1
            if places == 1:
                # The first card has only one place to go, so it uses no byte.
                pile.append(card)
                continue
            while True:
                if not unread:
                    unread.extend(sha256(f"{self._seed}:{self._blocks}".encode()).digest())
                    self._blocks += 1
                byte = unread.pop()
                if byte < _FAIR_BYTE_LIMIT[places]:
                    break
            pile.insert(first_place + byte % places, card)

    def shuffled(self, cards: list[int]) -> list[int]:
        pile: list[int] = []
        self.shuffle_under(pile, cards)
        return pile
