"""What every answer owes a browser: a strict policy on a page, and no guessing of a file's type."""

from html.parser import HTMLParser

EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"
STRICT = {
    "default-src": {"'self'"},
    "style-src": {"'self'", EMPTY_STYLE},
    "img-src": {"'self'", "data:"},
    "base-uri": {"'none'"},
    "object-src": {"'none'"},
    "frame-ancestors": {"'none'"},
    "form-action": {"'self'"},
}
SWAGGER = STRICT | {"style-src": {"'self'", "'unsafe-inline'"}}


class Markup(HTMLParser):
    """A page's start tags, each as its name and attributes."""

    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


def is_html(reply):
    return reply.get("Content-Type", "").startswith("text/html")


def policy_faults(reply):
    if reply.get("X-Content-Type-Options") != "nosniff":
        yield "no nosniff"
    if not is_html(reply):
        return
    is_swagger = reply.request["PATH_INFO"] == "/api/v1/docs/"
    directives = (each.split() for each in reply.get("Content-Security-Policy", "").split(";"))
    policy = {words[0]: set(words[1:]) for words in directives if words}
    if policy != (SWAGGER if is_swagger else STRICT):
        yield f"the policy is {policy}"
    for tag, attributes in () if is_swagger else Markup(reply.text).tags:
        is_script = tag == "script" and attributes.get("type") != "application/json"
        inline = [name for name in attributes if name == "style" or name.startswith("on")]
        if inline or tag == "style" or (is_script and "src" not in attributes):
            yield f"the policy would block <{tag} {attributes}>"
