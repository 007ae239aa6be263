import gzip

from django.conf import settings

GZIP = {"Accept-Encoding": "gzip, deflate"}


def test_a_small_script_comes_whole_and_is_not_sent_again(client):
    script = (settings.PACKAGE / "static" / "api.js").read_bytes()
    reply = client.get("/static/api.js", headers=GZIP)
    assert gzip.decompress(reply.content) == script
    assert int(reply["Content-Length"]) == len(reply.content)
    again = client.get("/static/api.js", headers=GZIP | {"If-None-Match": reply["ETag"]})
    assert (again.status_code, again.getvalue()) == (304, b"")
    assert client.get("/static/api.js").getvalue() == script


def test_a_script_has_no_policy_of_its_own_but_the_page_for_a_missing_one_has(client, db):
    assert "Content-Security-Policy" not in client.get("/static/api.js", headers=GZIP)
    missing = client.get("/static/nothing.js", headers=GZIP)
    assert "default-src 'self'" in missing["Content-Security-Policy"]
