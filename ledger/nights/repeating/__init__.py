"""Nights that come round every week, fortnight or month."""
