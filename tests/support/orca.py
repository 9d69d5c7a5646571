"""Orca on a desktop of its own: real keys go in, and what it says is read from its log."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest

from tests.support.other_browsers import PATIENCE_SECONDS, program

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{")
# Reading the page aloud at its load, Orca would carry the focus along.
SETTINGS = {"sayAllOnLoad": False, "enableKeyEcho": False, "enableBraille": False}
FIREFOX = {
    "termsofuse.bypassNotification": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.newtab.preload": False,
    "network.dns.disabled": True,  # it has no business beyond the loopback address
    "browser.startup.homepage_override.mstone": "ignore",
    "javascript.options.wasm_optimizingjit": False,
}
HOME_FILES = {
    ".local/share/orca/user-settings.conf": json.dumps(
        {
            "general": SETTINGS,
            "profiles": {"default": {"profile": ["Default", "default"], **SETTINGS}},
            "pronunciations": {},
            "keybindings": {},
        }
    ),
    # The log is wanted line by line. It is written with no voice too, so none is started.
    ".local/share/orca/orca-customizations.py": (
        "import orca.debug, orca.speech\n"
        "orca.debug.debugFile.reconfigure(line_buffering=True)\n"
        "orca.speech.init = lambda: None\n"
    ),
    "firefox/user.js": "".join(
        f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX.items()
    ),
    "orca.log": "",
}


class Listener:
    def __init__(self, home, stack):
        self._home, self._stack = home, stack
        self._heard = 0  # how many utterances have been waited for
        self._env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "GNOME_ACCESSIBILITY": "1",
        }

    def start(self, *command):
        process = self._stack.enter_context(
            subprocess.Popen(
                command, env=self._env, stdout=subprocess.PIPE, text=True, start_new_session=True
            )
        )
        self._stack.callback(_end_with_its_children, process)
        return process

    def start_desktop(self):
        screen = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24")
        self._env["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        bus = self.start("dbus-daemon", "--session", "--print-address")
        self._env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.start("openbox")  # without a window manager no window is active
        self.start("orca", "--debug-file", self._home / "orca.log")
        self.hear("Screen reader on")

    def said(self):
        return SPEECH.findall((self._home / "orca.log").read_text("utf-8", "replace"))

    def hear(self, words):
        """All that is said from the last words waited for, up to these."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            news = self.said()[self._heard :]
            for count, utterance in enumerate(news, 1):
                if words in utterance:
                    self._heard += count
                    return " ".join(news[:count])
            assert time.monotonic() < deadline, f"Orca has not said {words!r}, only {news}"
            time.sleep(0.05)

    def press(self, key):
        subprocess.run(["xdotool", "key", key], env=self._env, check=True)
        return self


def _end_with_its_children(process):
    # Xvfb has a socket to clear away. Orca hears no gentle signal while it waits for the bus.
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM if process.args[0] == "Xvfb" else signal.SIGKILL)


@contextmanager
def orca_in_firefox(url, home):
    for name in ("orca", "Xvfb", "dbus-daemon", "openbox", "xdotool", "pgrep"):
        program(name)
    firefox = program("firefox-esr", "firefox")
    if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"]).returncode == 0:
        pytest.skip("Orca is in use, and a user can run only one")
    for name, text in HOME_FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, "utf-8")
    with ExitStack() as stack:
        listener = Listener(home, stack)
        listener.start_desktop()
        listener.start(firefox, "--no-remote", "--profile", home / "firefox", url)
        yield listener
