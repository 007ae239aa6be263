"""Records, titles and milestones: found in played order, kept by the refresh, put into words."""
