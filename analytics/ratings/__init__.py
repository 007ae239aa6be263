"""Who is likely to win, learnt from the plays in played order."""
