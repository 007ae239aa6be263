"""The files in deploy/, and HTTPS behind a proxy."""

import os
import re
import shutil
import socket
import ssl
import subprocess

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from config.https import behind, proxy_networks
from tests import needs
from tests.config.production_extra import needs_the_extra
from tests.installation import PATIENCE, ROOT, Installation, eventually

DEPLOY = ROOT / "deploy"
EXAMPLE = dict(re.findall(r"^(\w+)=(.*)", (DEPLOY / "example.env").read_text(), re.MULTILINE))
FOR_HTTPS = {name: EXAMPLE[name] for name in ("TABLETALLY_HTTPS_URL", "TABLETALLY_HTTPS_ONLY")}


@pytest.mark.parametrize(
    ("peer", "claimed", "believed"),
    [
        ("10.0.0.2", "192.0.2.1", ("192.0.2.1", "https")),
        ("::ffff:10.0.0.2", "2001:db8::1", ("2001:db8::1", "https")),
        ("10.0.0.2", "203.0.113.9, 192.0.2.1, 10.0.0.3", ("192.0.2.1", "https")),
        ("10.0.0.2", "192.0.2.1, unknown", ("10.0.0.2", "https")),
        ("10.0.0.2", "", ("10.0.0.2", "https")),
        ("10.0.1.2", "192.0.2.1", ("10.0.1.2", "http")),
        ("127.0.0.1", "10.0.0.2", ("127.0.0.1", "http")),
    ],
)
def test_the_visitor_is_the_last_stranger_before_our_proxies(peer, claimed, believed):
    def site(environ, start_response):
        return environ["REMOTE_ADDR"], environ["wsgi.url_scheme"]

    sent = {"HTTP_X_FORWARDED_FOR": claimed, "HTTP_X_FORWARDED_PROTO": "https"}
    environ = {"REMOTE_ADDR": peer, "wsgi.url_scheme": "http", **sent}
    assert behind(proxy_networks("10.0.0.0/24, ::1"), site)(environ, None) == believed


def test_a_proxy_is_named_by_its_address():
    with pytest.raises(ImproperlyConfigured, match="'caddy'"):
        proxy_networks("caddy")


@pytest.mark.slow
def test_djangos_deployment_checks_pass_with_the_example_settings(tmp_path):
    needs_the_extra()
    settings = EXAMPLE | {"TABLETALLY_HOME": str(tmp_path / "home")}
    check = ("check", "--deploy", "--fail-level", "WARNING")
    done = Installation(tmp_path / "home", **settings).run(*check)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == "System check identified no issues (1 silenced).\n"


@pytest.fixture
def ports():
    """Held, so that nothing else takes them; Caddy binds with SO_REUSEPORT too."""
    with socket.socket() as https, socket.socket() as http:
        for held in (https, http):
            held.bind(("127.0.0.1", 0))
            held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        yield https.getsockname()[1], http.getsockname()[1]


def start_caddy(installation, site, http_port):
    """With our file, but on loopback, and with an authority of its own that nothing else trusts."""
    folder = installation.home.parent
    local = f"admin off\nskip_install_trust\nlocal_certs\nhttp_port {http_port}\n"
    local += "default_bind 127.0.0.1\nauto_https disable_redirects\n"
    (folder / "Caddyfile").write_text(
        (DEPLOY / "Caddyfile").read_text().replace("admin off", local)
    )
    own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    environment = installation.environment | own | {"UPSTREAM": site.url.removeprefix("http://")}
    with (log := folder / "caddy.log").open("wb") as output:
        command = [shutil.which("caddy"), "run", "--config", folder / "Caddyfile"]
        installation.processes.append(
            caddy := subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        )

    def is_ready():
        assert caddy.poll() is None, log.read_text()
        return "certificate obtained successfully" in log.read_text()

    eventually(is_ready, "Caddy")
    authority = folder / "caddy/pki/authorities/local/root.crt"
    return ssl.create_default_context(cafile=authority), log


@pytest.mark.slow
@pytest.mark.parametrize("processes", [1, 2], ids=["waitress", "granian"])
def test_behind_caddy(tmp_path, ports, processes):
    needs_the_extra()
    if not shutil.which("caddy") or os.name == "nt":
        needs.missing("needs Caddy: put it on PATH")
    origin = f"https://localhost:{ports[0]}"
    settings = {"TABLETALLY_HTTPS_URL": origin, "TABLETALLY_RATE_LIMITS": "links=3/hour"}
    with Installation(tmp_path / "home", **FOR_HTTPS | settings) as installation:
        site = installation.serve("--processes", processes)
        trust, log = start_caddy(installation, site, ports[1])

        def phone(address):
            transport = httpx.HTTPTransport(verify=trust, local_address=address)
            return httpx.Client(base_url=origin, transport=transport, timeout=PATIENCE)

        def answers(client):
            try:
                return client.get("/healthz").is_success
            except httpx.ConnectError:  # the certificate is not loaded yet
                return False

        assert site.fetch("/healthz") == (200, b"ok\n")
        plain = httpx.get(f"{site.url}/games/", trust_env=False, timeout=PATIENCE)
        assert (plain.status_code, plain.headers["Location"]) == (301, f"{origin}/games/")

        with phone("127.0.0.2") as first, phone("127.0.0.3") as second:
            eventually(lambda: answers(first), "the certificate")
            page = first.get(link := site.link("administrator"))
            assert page.headers["Strict-Transport-Security"].startswith("max-age=31536000")
            form = {"username": "olive", "password": "a long enough one"}
            form["csrfmiddlewaretoken"] = first.cookies["csrftoken"]
            made = first.post(link, data=form, headers={"Origin": origin})
            assert made.status_code == 302
            assert {cookie.secure for cookie in first.cookies.jar} == {True}
            assert first.get("/api/v1/me/").json()["username"] == "olive"
            large = first.post("/api/v1/groups/", content=iter([bytes(3_000_000)]))
            assert (large.status_code, large.json()["code"]) == (413, "too-large")

            def pretending(number):
                names = ("X-Forwarded-For", "X_Forwarded_For", "X-Forwarded_For")
                return first.get("/s/x/", headers=dict.fromkeys(names, f"192.0.2.{number}"))

            assert 429 in [pretending(number).status_code for number in range(3 * processes + 1)]
            assert second.get("/s/x/").status_code == 404

            site.process.terminate()
            site.process.wait(PATIENCE)
            secrets = {"Referer": f"{origin}/s/hush/", "Authorization": "Bearer hush"}
            assert first.get("/join/hush/", headers=secrets).status_code == 502
        eventually(lambda: '"status":502' in log.read_text(), "Caddy's log")
        assert "hush" not in log.read_text()
