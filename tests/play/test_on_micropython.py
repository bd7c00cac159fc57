"""The page's interpreter shows the same views as the one that runs these tests."""

import inspect

from tests.engine.micropython import on_cpython, on_micropython
from tests.play.fakes import Device, Timer
from tests.play.test_continue import VERSION_1
from tests.positions import WAR

DIALOGS = ["choose", "house-rules", "make-lesson", "story", "settings", "help", "close"]
VISITS = [
    ({}, ["flip", "flip", "new", "continue", "auto", "skip", "share", *DIALOGS]),
    ({"humans": 2}, ["settings", "set-field Zoë name", "close", "flip", "skip", "undo-skip"]),
    ({"cards": WAR, "speed": "on", "humans": 2}, ["flip", "slap 1", "new", "continue", "pause"]),
    ({"deck": 36, "upset": "on", "humans": 2}, ["turn 1", "turn 0", "choose", "pick-game six"]),
    (
        {"learn": "on", "math": "fraction", "questions": 1, "cards": "2S 4S / 3H 4H"},
        ["flip", "answer 0", "answer-tie", "story", "close", "answer 1", "copy", *DIALOGS],
    ),
    (
        {"learn": "on", "math": "add", "ask": "answer", "questions": 3, "minutes": 5}
        | {"deal": "monday", "lock": "on"},
        ["continue", "type-digit 4", "check", "settings", "set-field fr lang"],
    ),
    ({"players": "3).", "lock": "on"}, ["flip", "new", "flip", "new", "continue"]),
    ({}, ["choose", "toggle-two-people", "show-page lessons", "show-page more", "pick-game timed"]),
    ({}, ["house-rules", "set-field x rounds", "deal", "set-field 30 rounds", "deal", *DIALOGS]),
    ({"players": 9}, ["classic"]),
]
SCRIPT = """
from war.play.commands import Command
from war.play.controller import Controller

class Storage:
    def __init__(self):
        self.texts = {"war.unfinished": STORED}
    def get(self, key):
        return self.texts.get(key, "")
    def set(self, key, text):
        self.texts[key] = text
        return True

def urlencode(query):
    return "&".join(["=".join(pair) for pair in query])

def written(view):
    if isinstance(view, (list, tuple)):
        return "[" + ", ".join([written(item) for item in view]) + "]"
    if isinstance(view, dict):
        return written([(name, view[name]) for name in sorted(view) if name != "faces"])
    if view is None or isinstance(view, (str, bool, int, float)):
        return str(round(view) if isinstance(view, float) else view)
    return written(view.__dict__)

for query, commands in VISITS:
    device = Device(query)
    controller = Controller(device, lambda cue: None)
    controller.start()
    for command in commands:
        controller.do(Command(*command.split()))
        timer, end = device.timers[0], device.time + 3000
        while timer.alarm and timer.alarm[0] < end:
            device.time, action = timer.alarm
            action()
        print(command, written(controller.view()))
"""


def test_every_kind_of_visit_looks_the_same():
    visits = [(list(query.items()), commands) for query, commands in VISITS]
    given = f"VISITS = {visits!r}\nSTORED = {VERSION_1!r}\n"
    script = given + inspect.getsource(Timer) + inspect.getsource(Device) + SCRIPT
    assert on_micropython(script) == on_cpython(script)
