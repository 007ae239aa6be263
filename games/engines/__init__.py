"""Rule engines: plain Python that replays moves. Start reading at `contract`."""
