"""Values that a release had and nothing uses now. `table.toml` says where each was."""

import re
from collections import namedtuple

DASHES = str.maketrans("−–—", "---")
FOR_MEMBERS = re.compile(rb"<!--members-->.*?<!--/members-->", re.DOTALL)
CHUNK = 500
LATELY = 500
MOST_SEASONS = 4
QUESTIONS = {(2, 1): "identity", (1, 2): "build"}
Scorer = namedtuple("Scorer", ["who", "score"])
TOP_GAMES = 10
TOP_PLAYERS = 8
VISIBLE = """
    SELECT p.id, p.version, p.head, p.engine, m.role FROM ledger_play p
    JOIN ledger_group g ON g.id = p.group_id
    LEFT JOIN ledger_membership m ON m.group_id = g.id AND m.account_id = %s
    WHERE g.uuid = %s AND p.uuid = %s AND (m.id IS NOT NULL OR EXISTS (
        SELECT 1 FROM ledger_guest JOIN ledger_nightpass n ON n.id = night_pass_id
        WHERE ledger_guest.id IN ({}) AND n.night_id = p.night_id AND n.expires_at > %s))
"""
