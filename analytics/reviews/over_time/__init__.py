"""What the reviews of many plays add up to."""
