"""The panel that closes a game, and sharing from it."""

import js
from pyscript.ffi import create_proxy

from war import words
from war.play.narrator import full_name
from war.play.sitting import Sitting
from war.web import art, motion, summary
from war.web.browser import Timer
from war.web.dom import Node, attempt, document, each, focus, to_js

_FLAG = (
    '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 2h2v20H4zM7 3h14l-4 5 4 5H7z"/></svg>'
)
_LEVEL = '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 6h18v4H3zM3 14h18v4H3z"/></svg>'
_CONFETTI = 18


class Ending:
    def __init__(self) -> None:
        self._panel = Node("#ending")
        self._timer = Timer()
        self._on_copied = create_proxy(self._copied)

    def hide(self) -> None:
        self._timer.clear()
        self._panel.show(False)
        self._panel.html("")
        for piece in each(document, ".confetti"):
            piece.remove()

    def rehearse(self) -> None:
        """Lay out a stand-in unseen, so that the real ending finds its fonts ready."""
        panel = self._panel.element
        if panel.hidden:
            facts = summary.facts([(words.FACT_ROUNDS, "0")])
            self._panel.html(f"<h2>{words.DRAW}</h2><p>{words.LEVEL}</p>{facts}")
            self._panel.show(True)
            panel.getBoundingClientRect()
            self.hide()

    def show(self, sitting: Sitting) -> None:
        outcome, narrator, options = sitting.game.outcome, sitting.narrator, sitting.options
        assert outcome
        won = options.is_person(outcome.winner)
        icon = art.CROWN if won else _LEVEL if outcome.winner is None else _FLAG
        reason = narrator.reason(outcome)
        if sitting.game.aside:
            aside = words.all_of([full_name(card) for card in sitting.game.aside])
            reason += " " + words.WAS_ASIDE.format(cards=aside)
        lesson = ""
        if sitting.lesson:
            score, missed = narrator.report(sitting.lesson)
            lesson = f"<p><b>{score}</b> {missed}</p>"
        share = "" if options.lock else f'<button data-do="share">{words.SHARE}</button>'
        self._panel.set("data-won", won)
        self._panel.html(
            f'<h2 id="verdict">{icon}{narrator.verdict(outcome)}</h2><p>{reason}</p>{lesson}'
            f"{summary.facts(narrator.facts(outcome, sitting.story))}{summary.chart(sitting)}"
            '<div class="actions">'
            f'<button class="primary" data-do="new">{words.PLAY_AGAIN}</button>'
            f'{share}</div><label id="shared" hidden><span aria-live="polite"></span>'
            "<input readonly></label>"
        )
        self._panel.show(True)
        # Both make the browser lay the panel out, which is better done in a frame of its own.
        self._timer.set(40, lambda: self._arrive(won))

    def _arrive(self, won: bool) -> None:
        if document.hasFocus() and document.activeElement.closest("#war"):
            focus(self._panel.element)
        if won and motion.is_wanted():
            self._celebrate()

    def share(self, sitting: Sitting, link: str) -> None:
        """The link is always shown too, since a frame may be refused both sheet and clipboard."""
        options = sitting.options
        self._about = words.LINK_TO_DEAL if options.speed or options.minutes else words.LINK_TO_GAME
        Node("#shared").show(True)
        Node("#shared span").text(self._about)
        field = Node("#shared input").element
        field.value = link
        field.focus()
        field.select()
        on_phone = js.matchMedia("(pointer: coarse)").matches
        sheet = to_js({"title": words.SHARE_TITLE, "url": link})
        if on_phone and attempt("navigator.canShare", sheet):
            attempt("navigator.share", sheet)
        else:
            copying = attempt("navigator.clipboard.writeText", link)
            if copying:
                copying.then(self._on_copied)

    def _copied(self, copied: bool) -> None:
        note = Node("#shared span")
        if copied and note.element:
            note.text(f"{words.COPIED} {self._about}")

    def _celebrate(self) -> None:
        colours = ("var(--accent)", "var(--card-red)", "var(--accent)", "var(--link)")
        pieces = [
            art.suit_icon(
                n % 4, f'class="confetti" aria-hidden="true" style="color:{colours[n % 4]}"'
            )
            for n in range(_CONFETTI)
        ]
        self._panel.element.insertAdjacentHTML("afterend", "".join(pieces))
        for n, piece in enumerate(each(document, ".confetti")):
            motion.scatter(piece, (n * 2 - _CONFETTI + 1) * 14, 90 + n * 53 % 150)
