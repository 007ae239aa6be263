"""The review of a play, from its replay alone. Plain Python; start reading at `making`."""
