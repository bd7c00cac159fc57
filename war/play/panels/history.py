"""The part of Settings that shows the record and the recent lessons, and can clear them."""

import war.text.rules as wording
from war.messages import _, number
from war.options.checked import Rules
from war.options.errors import OptionError
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.storage.lessons import clear_lessons, keep_lessons, kept_lessons
from war.play.views.blocks import Block, Buttons, Pairs, Paragraph, Subheading
from war.play.views.button import Button
from war.text.narrator import score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.storage.lessons import Result


class History:
    """What is cleared is held here until the page is closed, so that clearing can be undone."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._cleared_records: list[dict[str, int]] = []
        self._cleared_lessons: list[Result] = []

    def do(self, command: Command) -> None:
        memory = self._visit.memory
        if command.name == "clear-record":
            self._cleared_records.append(memory.record())
            memory.clear_record()
        elif command.name == "restore-record":
            while self._cleared_records:
                memory.add_to_record(**self._cleared_records.pop())
        elif command.name == "clear-lessons":
            self._cleared_lessons = kept_lessons(memory) + self._cleared_lessons
            clear_lessons(memory)
        elif command.name == "restore-lessons":
            keep_lessons(memory, kept_lessons(memory) + self._cleared_lessons)
            self._cleared_lessons = []

    def record_blocks(self) -> list[Block]:
        record = self._visit.memory.record()
        figures = [
            (_("Games finished"), number(record["finished"])),
            (_("Games won"), number(record["won"])),
            (_("Most rounds"), number(record["longest"])),
            (_("Biggest war"), number(record["biggest_war"])),
        ]
        note = _("Replayed or set-up deals, timed games and two-person games don’t count.")
        can_clear = any(record.values())
        buttons = [
            Button(label=_("Clear Record"), command=Command("clear-record"), is_enabled=can_clear)
        ]
        if self._cleared_records:
            buttons.append(Button(label=_("Undo"), command=Command("restore-record")))
        return [
            Subheading(text=_("Your record on this device")),
            Pairs(style="facts", pairs=figures),
            Paragraph(text=note, style="small"),
            Buttons(buttons=buttons),
        ]

    def lesson_blocks(self) -> list[Block]:
        rows = []
        for result in kept_lessons(self._visit.memory):
            try:
                rows.append(self._lesson_row(result))
            except OptionError:
                continue  # The result is damaged, or has a rule from a later release.
        if not rows and not self._cleared_lessons:
            return []
        can_clear = bool(rows)
        buttons = [
            Button(label=_("Clear Lessons"), command=Command("clear-lessons"), is_enabled=can_clear)
        ]
        if self._cleared_lessons:
            buttons.append(Button(label=_("Undo"), command=Command("restore-lessons")))
        return [
            Subheading(text=_("Recent lessons")),
            Pairs(style="recent", pairs=rows),
            Buttons(buttons=buttons),
        ]

    def _lesson_row(self, result: Result) -> tuple[str, str]:
        rules = Rules(None, **result["rules"])
        about = [self._visit.device.date_text(result["date"]), wording.title(rules)]
        about += wording.tags(rules)
        if "pupil" in result:
            about.append(_("Player {number}", number=result["pupil"]))
        return score_text(result["right"], result["asked"]), " · ".join(about)
