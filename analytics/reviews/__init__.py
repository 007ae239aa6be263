"""The review of a play: made by the worker, stored, shown, and summed over many plays."""
