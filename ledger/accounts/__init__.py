"""An account's life: getting back into it, taking its data away, and ending it."""
