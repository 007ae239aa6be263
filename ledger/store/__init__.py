"""The event store: appending, reading back, guarding and checking."""
