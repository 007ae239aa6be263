"""What curators do to the catalog."""
