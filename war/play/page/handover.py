"""What a page passes on to the page of another language, when the player changes to it."""

from war.play.storage.saved_game import SavedGame, from_text, to_text


class Handover:
    def __init__(self) -> None:
        self.game: SavedGame | None = None
        self.before_skip: SavedGame | None = None  # the game as it was at Skip to End
        self.is_muted = False  # by the host
        self.is_paused = False  # by the host

    def text(self) -> str:
        """Return a line for each of the two games, and then one for each switch that is on."""
        lines = [to_text(game) if game else "" for game in (self.game, self.before_skip)]
        if self.is_muted:
            lines.append("muted")
        if self.is_paused:
            lines.append("paused")
        return "\n".join(lines)


def read_handover(text: str) -> Handover:
    """Read what `Handover.text` wrote. A page that was opened in any other way gets no text."""
    lines = text.split("\n")
    handover = Handover()
    handover.game = from_text(lines[0])
    if len(lines) > 1:
        handover.before_skip = from_text(lines[1])
    handover.is_muted = "muted" in lines
    handover.is_paused = "paused" in lines
    return handover
