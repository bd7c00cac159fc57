"""A device whose time the test turns, and a player who sees only what the page was told to draw."""

from urllib.parse import urlencode

from war.play.commands import Command
from war.play.controller import Controller
from war.play.views.blocks import Buttons, Fields, Folders, Pairs, Radios, Subjects, Tiles

_MOST_ALARMS = 20_000  # waiting for more than these is waiting for ever


class Timer:
    def __init__(self, device):
        self.device = device
        self.alarm = None

    def now(self):
        return self.device.time

    def set(self, delay, action):
        self.alarm = (self.device.time + delay, action)

    def clear(self):
        self.alarm = None


class Storage(dict):
    full = False
    is_unreadable = False

    def get(self, key):
        return None if self.is_unreadable else super().get(key, "")

    def set(self, key, text):
        if not self.full:
            self[key] = text
        return not self.full


class Device:
    def __init__(self, query=(), storage=None, *, language="en", note="", is_online=True):
        self.address = [(name, str(value)) for name, value in query]
        self.storage = Storage() if storage is None else storage
        self.tab_storage = Storage()
        self.came_by = "link"
        self.language = language
        self.note = note
        self.is_online = is_online  # otherwise the test ends each download
        self.time = 1234.0
        self.date = "2026-03-02"
        self.speaks = True
        self.timers = []
        self.messages = []
        self.asked_to = []
        self.codes = "fresh"
        self._dealt = 0

    def languages(self):
        return [("en", "English"), ("fr", "Français")]

    def known_languages(self):
        return ["en", "fr"]

    def arrival(self):
        return self.came_by

    def fetch_language(self, code, on_done):
        on_done(self.is_online)

    def go_to_language(self, code, note):
        self.next_page = Device(self.address, self.storage, language=code, note=note)

    def take_handover(self):
        return self.note

    def has_voice(self):
        return self.speaks

    def today(self):
        return self.date

    def date_text(self, date):
        return f"on {date}"

    def print(self, on_done):
        self.end_printing = on_done
        self.asked_to.append("print")

    def toggle_full_screen(self):
        self.asked_to.append("full-screen")

    def copy(self, text, on_done):
        self.clipboard, self.end_copying = text, on_done

    share = copy

    def new_timer(self):
        self.timers.append(Timer(self))
        return self.timers[-1]

    def fresh_code(self):
        self._dealt += 1
        return f"{self._dealt}{self.codes}"

    def query(self):
        return list(self.address)

    def set_query(self, query):
        self.address = list(query)

    def link(self, query):
        return "war/?" + urlencode(query)

    def set_own_link(self, query):
        self.own_link = self.link(query)

    def tell_host(self, message):
        self.messages.append(message)

    def download_in_background(self, on_done):
        self.end_download = on_done
        if self.is_online:
            on_done(True)


class Player:
    """`view` is the last one drawn, so a change that is not shown fails a test."""

    def __init__(self, storage=None, *, device=None, **query):
        self.device = device or Device(query.items(), storage)
        self.storage = self.device.storage
        self.cues, self.sounds, self.heard = [], [], []
        self._spoken = None
        self.controller = Controller(self.device, self._draw)
        self.controller.start()

    def __getattr__(self, name):
        return getattr(self.view.table, name)

    def do(self, *commands):
        for command in commands:
            self.controller.do(parsed(command) if isinstance(command, str) else command)
        return self

    def key(self, key, code="", is_held=False):
        return written(self.controller.command_for_key(key, code, is_held))

    @property
    def is_ticking(self):
        return any(timer.alarm for timer in self.device.timers)

    def ring(self):
        timer = min(self._running(), key=lambda each: each.alarm[0])
        (due, action), timer.alarm = timer.alarm, None
        self.device.time = max(due, self.device.time)
        action()
        return self

    def wait(self, ms):
        end = self.device.time + ms
        while any(timer.alarm[0] <= end for timer in self._running()):
            self.ring()
        self.device.time = end
        return self

    def until(self, *states):
        return self._ring_until(lambda: self.state in states)

    def until_cue(self, cue):
        seen = len(self.cues)
        return self._ring_until(lambda: cue in self.cues[seen:])

    def flip(self, times=1):
        """Each time, as far as the table goes by itself."""
        for _ in range(times):
            self.do("flip")._ring_until(lambda: self.state != "playing")
        return self

    def finish(self):
        return self.do("skip" if "skip" in self.buttons else "auto").until("over")

    def enter(self, number):
        if number < 0:
            self.do("type-minus")
        return self.do(*[f"type-digit {digit}" for digit in str(abs(number))], "check")

    def each(self, field):
        return [getattr(seat, field) for seat in self.seats]

    def commands(self, field):
        """Each seat's command of this kind, in the short form that `do` takes."""
        return [written(command) for command in self.each(field)]

    @property
    def counts(self):
        return self.each("count")

    @property
    def shown(self):
        """Each seat's face-up cards."""
        return [codes(up) for up in self.each("up")]

    @property
    def announced(self):
        """The banner, or else the news, as its kind and its text."""
        shown = self.banner or self.news
        return shown and (shown.kind, shown.text)

    @property
    def pot(self):
        return self.news.text if self.news and self.news.kind == "pot" else ""

    def landed(self):
        """Wait until the pot of the round on the table has reached the winner."""
        return self._ring_until(lambda: self.step == "rest")

    @property
    def panel(self):
        return self.view.dialog or self.view.ending

    def blocks(self, kind):
        return [block for block in self.panel.blocks if isinstance(block, kind)]

    def block(self, kind):
        return self.blocks(kind)[0]

    def texts(self, kind):
        return [block.text for block in self.blocks(kind)]

    def pairs(self, style):
        return [pair for each in self.blocks(Pairs) if each.style == style for pair in each.pairs]

    @property
    def fields(self):
        found = [field for block in self.blocks(Fields) for field in block.fields]
        return {field.name: field for field in found + [r.field for r in self.blocks(Radios)]}

    @property
    def panel_buttons(self):
        buttons = [button for each in self.blocks(Buttons) for button in each.buttons]
        if self.panel.back:
            buttons.append(self.panel.back)
        return {button.label: button for button in buttons}

    @property
    def tiles(self):
        """All that can be picked on this page of the chooser, by its title."""
        found = [tile for block in self.blocks(Tiles) for tile in block.tiles]
        for block in self.blocks(Subjects):
            for subject in block.subjects:
                found += [subject.lesson, subject.game, *subject.other_lessons]
        found += [folder for block in self.blocks(Folders) for folder in block.folders]
        return {tile.title: tile for tile in found if tile}

    def pick(self, *titles):
        for title in titles:
            self.do(self.tiles[title].command)
        return self

    @property
    def refusals(self):
        """Each refusal's text, by the field at which it is shown."""
        return {refusal.names[0]: refusal.text for refusal in self.panel.refusals}

    def press(self, label):
        table = {button.label: button for button in self.buttons.values()}
        button = (self.panel_buttons if self.panel else table)[label]
        assert button.is_enabled
        return self.do(button.command)

    def fill(self, **values):
        return self.do(*[Command("set-field", str(value), name) for name, value in values.items()])

    @property
    def record(self):
        """Finished, won, most rounds and biggest war, as Settings shows them."""
        figures = self.do("settings").pairs("facts")
        self.do("close")
        return [int(figure) for _label, figure in figures]

    def told(self, kind):
        return [message for message in self.device.messages if message["type"] == kind]

    def reopen(self, **query):
        """Another tab, or a later visit, on this device."""
        device = Device(query.items(), self.storage)
        device.codes = self.device.codes + "x"
        return Player(device=device)

    def reload(self, frame_address=None):
        """The same tab, loaded again. A frame goes back to the address that its host gave it."""
        self.do("hidden")
        device = Device(self.device.address, self.storage, is_online=self.device.is_online)
        device.tab_storage, device.came_by = self.device.tab_storage, "return"
        if frame_address:
            device.address, device.came_by = list(frame_address.items()), "unknown"
        device.codes = self.device.codes + "r"
        return Player(device=device)

    def _running(self):
        return [timer for timer in self.device.timers if timer.alarm]

    def _ring_until(self, is_there):
        for _ in range(_MOST_ALARMS):
            if is_there():
                return self
            self.ring()
        raise AssertionError(f"still {self.state}")

    def _draw(self, cue):
        self.view = self.controller.view(cue)
        if cue:
            self.cues.append(cue)
        if self.view.effect:
            self.sounds.append(self.view.effect)
        if self.view.table.spoken != self._spoken:
            self._spoken = self.view.table.spoken
            self.heard.append(self._spoken[0])


def parsed(text):
    """Tests write a command in short, as its name and its value: `slap 1`."""
    name, _space, value = text.partition(" ")
    return Command(name, value)


def written(command):
    return f"{command.name} {command.value}".strip() if command else ""


def codes(faces, face_down=()):
    return " ".join("?" if face in face_down else face.code for face in faces)
