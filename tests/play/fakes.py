"""A visit with a timer that the test turns and storage that the test can see."""

from itertools import count

from war.play.memory import Memory
from war.play.timeline import Timeline
from war.play.visit import Visit


class Timer:
    def __init__(self):
        self.time = 0.0
        self.alarm = None

    def now(self):
        return self.time

    def set(self, delay, action):
        self.alarm = (self.time + delay, action)

    def clear(self):
        self.alarm = None

    def ring(self):
        (self.time, action), self.alarm = self.alarm, None
        action()

    def wait(self, ms):
        end = self.time + ms
        while self.alarm and self.alarm[0] <= end:
            self.ring()
        self.time = end


class Storage(dict):
    full = False

    def set(self, key, text):
        if not self.full:
            self[key] = text
        return not self.full


class Player:
    def __init__(self, storage=None, **query):
        self.timer = Timer()
        self.storage = Storage() if storage is None else storage
        self.cues = []
        self.spoken = []
        codes = (f"fresh-{number}" for number in count())
        self.visit = Visit(Timeline(self.timer), Memory(self.storage), codes.__next__, self._show)
        self.refusal = self.visit.start([(name, str(value)) for name, value in query.items()])

    def __getattr__(self, name):
        return getattr(self.visit.sitting, name)

    def until(self, state):
        while self.state != state:
            self.timer.ring()
        return self

    def round(self, until="ready"):
        self.flip()
        return self.until(until)

    @property
    def counts(self):
        return [place.count for place in self.scene.places]

    def _show(self, cue):
        self.cues.append(cue)
        if self.spoken[-1:] != [self.commentary.spoken]:
            self.spoken.append(self.commentary.spoken)
