"""Small BoardGameGeek files of our own, and a way to import them."""

from xml.sax.saxutils import quoteattr

from games.bgg import jobs
from games.bgg.saving import Batch


def thing(id, name, also=(), links=(), type="boardgame", **values):
    """`links` are (kind, name) or, for expansions, (kind, id, inbound)."""
    parts = [f'<name type="primary" value={quoteattr(name)}/>']
    parts += [f'<name type="alternate" value={quoteattr(other)}/>' for other in also]
    parts += [f'<{tag} value="{value}"/>' for tag, value in values.items()]
    for kind, value, *inbound in links:
        extra = ' inbound="true"' if any(inbound) else ""
        parts.append(f'<link type="boardgame{kind}" id="{value}" value="{value}"{extra}/>')
    return f'<item type="{type}" id="{id}">{"".join(parts)}</item>'


def things(*items):
    return f"<items>{''.join(items)}</items>".encode()


def ranks(*rows):
    """Each row is (id, name, rank)."""
    lines = [f'{id},"{name}",2020,{rank}' for id, name, rank in rows]
    return "\n".join(["id,name,yearpublished,rank", *lines]).encode()


def load(data):
    """How many games were added, changed, and already there."""
    contents = jobs.check_file(data)
    job = jobs.file_job("file", contents)
    list(jobs.save_all(Batch(contents), job))
    return job.added, job.changed, job.unchanged
