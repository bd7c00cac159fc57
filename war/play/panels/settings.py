"""Preferences, a person's face, and what the device has kept."""

from war.messages import N_, _
from war.options.checked import Preferences
from war.play.page.portraits import FIELDS, PEOPLE
from war.play.page.visit import Visit
from war.play.panels.history import History
from war.play.views.blocks import Block, Buttons, Dialog, Field, Fields, Radios, Refusal, field_for
from war.play.views.table import Button, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Action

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
    """One lasts the whole visit, so that clearing can be undone after it was closed."""

    def __init__(self, visit: Visit, redraw: Action) -> None:
        self._visit = visit
        self._redraw = redraw
        self._history = History(visit)
        self.open()

    def open(self) -> Settings:
        self._language = self._visit.device.language  # the one that the list shows
        self._is_browsing = False  # whether keys have stepped to it without choosing it
        self._failures = 0
        return self

    def do(self, name: str, value: str) -> None:
        field, _space, text = value.partition(" ")
        if name == "browse":
            self._language = text
            self._is_browsing = text != self._visit.device.language
        elif name == "change-language":
            self._change_language(self._language)
        elif name != "set":
            self._history.do(name)
        elif field in FIELDS:
            self._visit.choose_face(field, text)
        elif field == "lang":
            self._change_language(text)
        else:
            self._visit.prefer(field, text)

    def view(self) -> Panel:
        visit = self._visit
        values = {name: visit.preferences.text(name) for name in Preferences.NAMES}
        values.update(zip(FIELDS, visit.portraits))
        values.update(pace=visit.sitting.stepper.pace, lang=self._language)
        blocks: list[Block] = [self._faces(person) for person in range(visit.rules.humans)]
        blocks += [Radios(field=self._field(n)) for n in Preferences.NAMES if n != "lang"]
        if len(visit.device.languages()) > 1:
            blocks += self._languages()
        blocks += self._history.blocks()
        return Panel(key="settings", title=_("Settings"), blocks=blocks, values=values)

    def _languages(self) -> list[Block]:
        choices = self._visit.device.languages()
        field = Field(name="lang", label=_("Language"), choices=choices, needs_confirming=True)
        blocks: list[Block] = [Fields(fields=[field])]
        if self._is_browsing:
            field.command = "dialog change-language"
            change = Button(label=_("Change Language"), command=field.command)
            blocks.append(Buttons(buttons=[change]))
        elif self._failures:
            refusal = _("That language could not be downloaded. Check your connection.")
            blocks.append(Refusal(text=refusal, attempt=self._failures))
        return blocks

    def _change_language(self, code: str) -> None:
        """Nothing is changed or remembered until that language's page is known to be there."""
        device = self._visit.device

        def on_fetched(arrived: bool) -> None:
            if code != self._language:  # The player has chosen another one meanwhile.
                return
            if arrived:
                self._visit.change_language(code)
            else:
                self._language, self._is_browsing = device.language, False
                self._failures += 1
                self._redraw()

        self._language = code
        if code != device.language:
            device.fetch_language(code, on_fetched)

    def _faces(self, person: int) -> Radios:
        visit = self._visit
        taken = visit.portraits[:person]
        label = visit.sitting.narrator.names[person] if visit.rules.humans == 2 else _("Your face")
        choices = [(face, _(name)) for face, name in zip(PEOPLE, _FACE_NAMES) if face not in taken]
        return Radios(
            field=Field(name=FIELDS[person], label=label, choices=choices), as_pictures=True
        )

    def _field(self, name: str) -> Field:
        field = field_for(name)
        if name == "pace" and self._visit.rules.speed:
            field.choices = [choice for choice in field.choices if choice[0] != "turbo"]
        if name == "voice" and not self._visit.device.has_voice():
            field.help = _("This device has no voice of its own for this language.")
        return field
