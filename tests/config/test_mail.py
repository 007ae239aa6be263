"""A forgotten password, through a real mail server."""

import asyncio
import re
import threading
from email import message_from_bytes, policy

import httpx
import pytest

from tests import needs
from tests.installation import PATIENCE, Installation, eventually

WITH_AN_ADDRESS = "Account.objects.create_user('olive', 'olive@example.org', 'the forgotten one')"


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(envelope)
        return "250 OK"


@pytest.fixture
def inbox():
    """Not aiosmtpd's Controller, which cannot let the system pick a free port."""
    try:
        from aiosmtpd.smtp import SMTP
    except ImportError:
        needs.missing("needs aiosmtpd: install the `test` extra")
    inbox, loop = Inbox(), asyncio.new_event_loop()
    listening = loop.create_server(lambda: SMTP(inbox, hostname="mail.test"), "127.0.0.1", 0)
    server = loop.run_until_complete(listening)
    inbox.port = server.sockets[0].getsockname()[1]
    (thread := threading.Thread(target=loop.run_forever)).start()
    yield inbox
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    server.close()
    loop.close()


def submit(visitor, address, **fields):
    page = visitor.get(address)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    return visitor.post(page.url, data={"csrfmiddlewaretoken": token, **fields})


@pytest.mark.slow
def test_a_mailed_link_sets_a_new_password(tmp_path, inbox):
    mail = {"EMAIL_URL": f"smtp://127.0.0.1:{inbox.port}", "EMAIL_FROM": "Café <games@example.org>"}
    with Installation(tmp_path / "home", **mail) as installation:
        assert installation.run("shell", "--command", WITH_AN_ADDRESS).returncode == 0
        url = installation.serve().url
        direct = {"base_url": url, "follow_redirects": True, "trust_env": False}
        with httpx.Client(timeout=PATIENCE, **direct) as visitor:
            asked = submit(visitor, "/accounts/forgotten/", email="olive@example.org")
            assert "a link is on its way" in asked.text
            [envelope] = eventually(lambda: inbox, "the message")
            assert envelope.mail_from == "games@example.org"
            assert envelope.rcpt_tos == ["olive@example.org"]
            message = message_from_bytes(envelope.content, policy=policy.default)
            assert message["From"] == mail["EMAIL_FROM"]
            [link] = re.findall(rf"{re.escape(url)}/\S+", message.get_content())
            submit(visitor, link, password="a brand new one")

            visitor.cookies.clear()
            assert visitor.get(link).status_code == 404
            submit(visitor, "/accounts/login/", username="olive", password="a brand new one")
            assert visitor.get("/api/v1/groups/").status_code == 200
