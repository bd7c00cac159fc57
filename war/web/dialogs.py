"""The one dialog, which in turn holds the chooser, the story, the settings and the help."""

from war import words
from war.engine.values import OptionError
from war.play import catalogue
from war.play.memory import PREFERENCES
from war.play.visit import Visit
from war.web import browser, forms, summary
from war.web.dom import Node, each, listen, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Dialogs:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._dialog = Node("#dialog").element
        self._body = Node("#dialog-body").element
        listen(self._dialog, "close", self._on_close)
        listen(self._dialog, "change", self._on_change)

    def open(self, kind: str) -> None:
        visit, options = self._visit, self._visit.options
        if kind == "choose":
            title, markup = words.CHOOSE, forms.chooser(options)
        elif kind == "story":
            title, markup = words.LABELS[kind], summary.story(visit.sitting)
        elif kind == "settings":
            markup = forms.settings(options, visit.sitting.pace, visit.memory.record())
            title = words.LABELS[kind]
        else:
            title, markup = words.LABELS[kind], forms.rules_in_force(options, "h3") + forms.keys()
            if options.embed:
                markup += Node("#manual").element.innerHTML
        Node("#dialog-title").text(title)
        self._body.innerHTML = markup
        visit.hold("dialog", True)
        if not self._dialog.open:
            self._dialog.showModal()
        self._body.scrollTop = 0

    def close(self) -> None:
        self._dialog.close()
        self._on_close(None)  # the event comes a frame later

    def choose(self, button: "Any") -> bool:
        """Deal the named game of `button`, or the house rules. False if the rules are refused."""
        rules = dict(catalogue.rules_of(button.getAttribute("data-game")))
        for field in each(button.parentElement, "[name]"):
            if field.value.strip():
                rules[field.name] = field.value
        rules["humans"] = "2" if Node("#two-people").element.checked else "1"
        try:
            self._visit.choose(rules)
        except OptionError as error:
            refusal = Node(".refusal")
            (button.closest(".games") or button).before(refusal.element)
            refusal.text(str(error))
            refusal.element.scrollIntoView(to_js({"block": "center"}))
            return False
        self.close()
        return True

    def clear_record(self) -> None:
        memory = self._visit.memory
        memory.clear_record()
        Node("#record").html(forms.record_facts(memory.record()))

    def _on_close(self, _: object) -> None:
        if not self._dialog.open:
            self._body.innerHTML = ""
            self._visit.hold("dialog", False)

    def _on_change(self, event: "Any") -> None:
        name = event.target.name
        if name in PREFERENCES:
            prefer(self._visit, name, event.target.value)


def prefer(visit: Visit, name: str, value: object) -> None:
    visit.prefer(name, value)
    browser.rewrite_address([name], [])  # or the address would undo it at the next load
