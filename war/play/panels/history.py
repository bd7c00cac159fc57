"""What the device has kept of finished games and lessons. Clearing either can be undone."""

import war.text.rules as wording
from war.engine.values import OptionError
from war.messages import N_, _, number
from war.options.checked import Rules
from war.play.page.visit import Visit
from war.play.storage.lessons import clear_lessons, keep_lessons, kept_lessons
from war.play.storage.memory import RECORD_FIELDS
from war.play.views.blocks import Block, Buttons, Pairs, Paragraph, Subheading
from war.play.views.table import Button
from war.text.narrator import score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.storage.lessons import Result

_RECORD_LABELS = (N_("Games finished"), N_("Games won"), N_("Most rounds"), N_("Biggest war"))


class History:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._cleared_records: list[dict[str, int]] = []
        self._cleared_lessons: list[Result] = []

    def do(self, name: str) -> None:
        memory = self._visit.memory
        if name == "clear-record":
            self._cleared_records.append(memory.record())
            memory.clear_record()
        elif name == "restore-record":
            while self._cleared_records:
                memory.add_to_record(**self._cleared_records.pop())
        elif name == "clear-lessons":
            self._cleared_lessons = kept_lessons(memory) + self._cleared_lessons
            clear_lessons(memory)
        elif name == "restore-lessons":
            keep_lessons(memory, kept_lessons(memory) + self._cleared_lessons)
            self._cleared_lessons = []

    def blocks(self) -> list[Block]:
        record = self._visit.memory.record()
        figures = [(_(text), number(record[n])) for n, text in zip(RECORD_FIELDS, _RECORD_LABELS)]
        note = _("Replayed or set-up deals, timed games and two-person games don’t count.")
        blocks: list[Block] = [
            Subheading(text=_("Your record on this device")),
            Pairs(style="facts", pairs=figures),
            Paragraph(text=note, style="small"),
            _buttons("record", _("Clear Record"), any(record.values()), self._cleared_records),
        ]
        lessons = [row for kept in kept_lessons(self._visit.memory) for row in self._row(kept)]
        if lessons or self._cleared_lessons:
            blocks += [
                Subheading(text=_("Recent lessons")),
                Pairs(style="recent", pairs=lessons),
                _buttons("lessons", _("Clear Lessons"), bool(lessons), self._cleared_lessons),
            ]
        return blocks

    def _row(self, kept: Result) -> list[tuple[str, str]]:
        try:
            rules = Rules(None, **kept["rules"])
        except OptionError:  # It is damaged, or has a rule from a later release.
            return []
        about = [self._visit.device.date_text(kept["date"]), wording.title(rules)]
        about += wording.tags(rules)
        if "pupil" in kept:
            about.append(_("Player {number}", number=kept["pupil"]))
        return [(score_text(kept["right"], kept["asked"]), " · ".join(about))]


def _buttons(what: str, label: str, can_clear: bool, cleared: object) -> Buttons:
    buttons = [Button(label=label, command=f"dialog clear-{what}", is_enabled=can_clear)]
    if cleared:
        buttons.append(Button(label=_("Undo"), command=f"dialog restore-{what}"))
    return Buttons(buttons=buttons)
