"""What the pages say aloud. A sentence claims skill or an advantage only on `counts.evidence`."""
