"""What people do with plays. Pages, the API and importers all come through here."""
