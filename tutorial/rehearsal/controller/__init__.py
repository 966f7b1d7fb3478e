"""The sessions that every front end drives. No Textual here."""
