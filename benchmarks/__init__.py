"""Speed, as ratios between things measured side by side in one run."""
