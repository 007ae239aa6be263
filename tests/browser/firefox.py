"""An ordinary Firefox, driven through its own Marionette port, which needs no driver.

Playwright drives only its own build of Firefox dependably, and Debian has no geckodriver.
"""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

from tests import needs
from tests.installation import PATIENCE, eventually

ENTER = "\ue007"


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self._read()  # its greeting
        self.ask("NewSession")
        self.ask("SetTimeouts", implicit=PATIENCE * 1000)

    def _read(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        assert length, "Firefox has gone"
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        *_, error, result = self._read()
        assert not error, error
        return result and result.get("value")

    def run(self, expression):
        return self.ask("ExecuteScript", script=f"return {expression}", args=[])

    def find(self, xpath):
        """Waits for it, and then for its page's scripts."""
        [element] = self.ask("FindElement", using="xpath", value=xpath).values()
        eventually(lambda: self.run("document.readyState") == "complete", "the page")
        return element

    def type_into(self, label, text):
        box = f"//input[@aria-label='{label}' or parent::label/span='{label}']"
        self.ask("ElementSendKeys", id=(element := self.find(box)), text=text)
        if text.endswith(ENTER):  # a picker empties its box when the server has answered
            eventually(lambda: not self.ask("GetElementProperty", id=element, name="value"), label)

    def click(self, name):
        self.ask("ElementClick", id=self.find(f"//button[normalize-space()='{name}']"))


@contextmanager
def started(profile, host):
    """It finds `host` on this machine, and looks up no other name."""
    preferences = {
        "marionette.port": 0,
        "network.dns.disabled": True,
        "network.dns.localDomains": host,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
    }
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    command = [needs.firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile]
    process = subprocess.Popen(command, env=os.environ | {"HOME": str(profile)})

    def port():
        assert process.poll() is None, "Firefox did not start"
        return (file := profile / "MarionetteActivePort").exists() and file.read_text()

    try:
        address = "127.0.0.1", int(eventually(port, "Firefox to start"))
        with socket.create_connection(address, 2 * PATIENCE) as link, link.makefile("rwb") as both:
            yield Firefox(both)
    finally:
        process.kill()
        process.wait()
