"""Read BG Stats exports and play files. Nothing here touches the database."""
