"""The sessions and pages that every front end drives. No terminal and no network here."""
