"""Runs the Orca screen reader and Chromium on a private desktop, and presses real keys there."""

import os
import re
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.page.hosting.visitors import wait_for
from tools.browsers import find

# Orca runs this file when it starts. Its log has a line for everything that it says.
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.settings.sayAllOnLoad = False
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "w", buffering=1)
"""
# The voice is a real one, but there is no loudspeaker for it.
SILENT_SPEECH = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
"""
# This message bus starts accessibility and nothing else. The usual one would mount a portal.
BUS = """<busconfig>
  <type>session</type><listen>unix:tmpdir=/tmp</listen><servicedir>services</servicedir>
  <policy context="default">
    <allow own="*"/><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/>
  </policy>
</busconfig>"""
ACCESSIBILITY = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")
# This is the call that a screen reader makes when it clicks on its user's behalf.
CLICK = """
import sys, pyatspi
def is_wanted(node):
    return node.name == sys.argv[1] and "button" in node.getRoleName()
for program in pyatspi.Registry.getDesktop(0):
    if button := pyatspi.findDescendant(program, is_wanted):
        sys.exit(not button.queryAction().doAction(0))
sys.exit("There is no such button.")
"""


class Orca:
    """Acts as a screen reader's user does, and checks what Orca says."""

    def __init__(self, page, environment, log):
        self.page = page
        self._environment = environment
        self._log = log
        self._said_before = 0  # the length of what had been said when the last key was struck

    def said(self):
        """Gives all that Orca has said so far."""
        log = _read_log(self._log)
        return " | ".join(re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|$)", log, re.M))

    def hears(self, *phrases):
        """Waits until each phrase has been said since the last key, in any order."""
        wait_for(
            lambda: all(phrase in self._said_lately() for phrase in phrases),
            lambda: f"{phrases} are not all in {self._said_lately()!r}",
        )
        return self

    def strike(self, *keys):
        self._said_before = len(self.said())
        self._run("xdotool", "key", "--delay", "150", *keys)
        return self

    def tab_to(self, name):
        """Presses Tab until the button of that name has the focus, and waits to hear of it."""
        button = self.page.get_by_role("button", name=name)
        for _press in range(12):
            before = self.page.evaluate_handle("document.activeElement")
            self.strike("Tab")
            self.page.wait_for_function("(was) => document.activeElement !== was", arg=before)
            if button.evaluate("(button) => button === document.activeElement"):
                return self.hears(f"{name} push button")
        raise AssertionError(f"Tab does not reach {name}")

    def click(self, name):
        """Clicks a button through the accessibility interface, with no pointer."""
        self._run("/usr/bin/python3", "-c", CLICK, name)
        return self

    def focus_window(self):
        """Gives the browser the focus, since there is no window manager to do it."""
        search = ["xdotool", "search", "--onlyvisible", "--name", "about:blank", "windowfocus"]
        # A search fails until the window is there, and also if another closes meanwhile.
        wait_for(lambda: subprocess.run(search, env=self._environment).returncode == 0)
        return self.hears("frame")

    def _said_lately(self):
        return self.said()[self._said_before :]

    def _run(self, *command):
        subprocess.run(command, env=self._environment, check=True, timeout=60)


@contextmanager
def orca_reading(browser_type, scratch):
    """Starts the desktop, Orca and Chromium with their files in `scratch`, and gives an Orca."""
    log = scratch / "orca.log"
    _write_settings(scratch, log)
    environment = _environment_with_home(scratch)
    with ExitStack() as running:

        def start(*command):
            process = subprocess.Popen(
                command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
            )
            running.callback(_stop, process)
            return process.stdout

        display = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24").readline()
        environment["DISPLAY"] = f":{display.strip()}"
        bus = start(
            "dbus-daemon", f"--config-file={scratch}/bus.conf", "--nofork", "--print-address"
        )
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.readline().strip()
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_for((scratch / "speech-dispatcher/speechd.sock").exists)
        start("orca")
        wait_for(lambda: "Screen reader on" in _read_log(log))
        window = browser_type.launch(
            executable_path=find("chromium"),
            headless=False,
            args=["--force-renderer-accessibility", "--disable-background-networking"],
            env=environment,
        )
        running.callback(window.close)
        yield Orca(window.new_page(no_viewport=True), environment, log).focus_window()


def _write_settings(scratch, log):
    files = {
        "data/orca/orca-customizations.py": CUSTOMIZATIONS.format(log=str(log)),
        "config/speech-dispatcher/speechd.conf": SILENT_SPEECH,
        "bus.conf": BUS,
        f"services/{ACCESSIBILITY.name}": ACCESSIBILITY.read_text(),
        ".libao": "default_driver=null\n",
    }
    for name, text in files.items():
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / name).write_text(text)


def _environment_with_home(scratch):
    """Keeps the programs away from the real user's settings."""
    return os.environ | {
        "HOME": str(scratch),
        "XDG_DATA_HOME": str(scratch / "data"),
        "XDG_CONFIG_HOME": str(scratch / "config"),
        "XDG_RUNTIME_DIR": str(scratch),
        "GSETTINGS_BACKEND": "memory",
        "LANG": "C.UTF-8",
        "ACCESSIBILITY_ENABLED": "1",
    }


def _read_log(log):
    if not log.exists():
        return ""
    return log.read_text(errors="replace")


def _stop(process):
    """Stops a program and all that it has started, which share its process group."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    process.stdout.close()
