"""Playing a game: commands come in, and plain views go out. Start reading at controller.py."""
