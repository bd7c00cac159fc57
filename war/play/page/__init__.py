"""One load of the page: its address, its preferences, and game after game."""
