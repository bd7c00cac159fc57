"""The Settings dialog: the record or the score, names and faces, and the preferences."""

from war.messages import N_, _
from war.options.checked import Preferences
from war.play.commands import Command
from war.play.page.portraits import FACE_FIELDS, PEOPLE
from war.play.page.visit import Visit
from war.play.panels.dialog import Dialog, field_for
from war.play.panels.history import History
from war.play.panels.people import NAME_FIELDS, People
from war.play.views.blocks import Block, Buttons, Field, Fields, Panel, Radios, Refusal
from war.play.views.button import Button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Action

# These are in the order of PEOPLE.
_FACE_NAMES = (
    N_("Fox"),
    N_("Panda"),
    N_("Frog"),
    N_("Lion"),
    N_("Rabbit"),
    N_("Penguin"),
    N_("Unicorn"),
    N_("Tiger"),
)


class Settings(Dialog):
    """The same dialog is reopened all through a visit, so that clearing can be undone later."""

    def __init__(self, visit: Visit, redraw: Action) -> None:
        self._visit = visit
        self._redraw = redraw
        self._history = History(visit)
        self._people = People(visit)
        self.open()

    def open(self) -> Settings:
        self._language = self._visit.device.language  # the language that the list shows
        self._is_browsing = False  # whether arrow keys have moved to it without choosing it
        self._failed_downloads = 0
        self._people.open()
        return self

    def do(self, command: Command) -> None:
        if command.field in NAME_FIELDS or command.name in ("clear-score", "restore-score"):
            self._people.do(command)
        elif command.name == "set-field":
            self._set(command.field, command.value)
        elif command.name == "browse-field":
            self._language = command.value
            self._is_browsing = command.value != self._visit.device.language
        elif command.name == "change-language":
            self._change_language(self._language)
        else:
            self._history.do(command)

    def view(self) -> Panel:
        visit = self._visit
        values = {name: visit.preferences.text(name) for name in Preferences.NAMES}
        values.update(zip(FACE_FIELDS, visit.portraits))
        values["pace"] = visit.sitting.stepper.pace  # Speed War may overrule the preference.
        values["lang"] = self._language
        values.update(self._people.typed)

        # The results of this kind of game come first, where no screen is too small to show them.
        if visit.pair:
            blocks = self._people.score() + self._people.names()
        else:
            blocks = self._history.record_blocks()
        blocks += [self._faces(person) for person in range(visit.rules.humans)]
        blocks += [Radios(field=self._field(name)) for name in Preferences.NAMES if name != "lang"]
        if len(visit.device.languages()) > 1:
            blocks += self._languages()
        if visit.pair:
            blocks += self._history.record_blocks()
        blocks += self._history.lesson_blocks()
        return Panel(key="settings", title=_("Settings"), blocks=blocks, values=values)

    def _set(self, field: str, text: str) -> None:
        if field in FACE_FIELDS:
            self._visit.choose_face(field, text)
        elif field == "lang":
            self._change_language(text)
        else:
            self._visit.prefer(field, text)

    def _languages(self) -> list[Block]:
        choices = self._visit.device.languages()
        field = Field(name="lang", label=_("Language"), choices=choices, needs_confirming=True)
        blocks: list[Block] = [Fields(fields=[field])]
        if self._is_browsing:
            field.command = Command("change-language")
            change = Button(label=_("Change Language"), command=field.command)
            blocks.append(Buttons(buttons=[change]))
        elif self._failed_downloads:
            refusal = _("That language could not be downloaded. Check your connection.")
            blocks.append(Refusal(text=refusal, attempt=self._failed_downloads))
        return blocks

    def _change_language(self, code: str) -> None:
        """Change the language, but only once its page is known to be within reach."""
        device = self._visit.device

        def on_fetched(arrived: bool) -> None:
            if code != self._language:  # The player has chosen another one meanwhile.
                return
            if arrived:
                self._visit.change_language(code)
            else:
                self._language = device.language
                self._is_browsing = False
                self._failed_downloads += 1
                self._redraw()

        self._language = code
        if code == device.language:
            self._is_browsing = False
        else:
            device.fetch_language(code, on_fetched)

    def _faces(self, person: int) -> Radios:
        visit = self._visit
        taken = visit.portraits[:person]
        label = visit.sitting.narrator.names[person] if visit.rules.humans == 2 else _("Your face")
        choices = [(face, _(name)) for face, name in zip(PEOPLE, _FACE_NAMES) if face not in taken]
        return Radios(
            field=Field(name=FACE_FIELDS[person], label=label, choices=choices), as_pictures=True
        )

    def _field(self, name: str) -> Field:
        field = field_for(name)
        if name == "pace" and self._visit.rules.speed:
            field.choices = [(value, text) for value, text in field.choices if value != "turbo"]
        if name == "voice" and not self._visit.device.has_voice():
            field.help = _("This device has no voice of its own for this language.")
        return field
