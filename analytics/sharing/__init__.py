"""Pages made to be sent on: as a picture, or by a link that needs no account."""
