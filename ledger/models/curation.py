"""What groups send to the curators."""
