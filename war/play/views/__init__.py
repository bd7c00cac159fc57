"""The plain data that the page draws. It is all that `war.web` knows of the game."""
