"""Queries as mail and chat programs pass them on. The page and the command line both read them."""

# Each of these means deal=monday&players=3.
MANGLED = (
    "deal=monday&amp;players=3",
    "deal=monday&amp;amp;players=3",
    "deal=monday&amp%3Bplayers=3",
    "deal=monday&#038;players=3",
    *(f"deal=monday&players=3{mark}" for mark in ".,)/"),
    "deal=monday&players=3?utm_source=x",
    "players=3&deal=monday?utm_source=x&utm_medium=y",
    "deal=monday&\u200bplayers=3\u200b",
    "\ufeffdeal=monday&\u2060Players%C2%A0=3",
)
