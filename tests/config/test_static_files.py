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
