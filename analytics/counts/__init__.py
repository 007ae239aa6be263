"""The figures, summed from projections. Nothing here replays a play."""
