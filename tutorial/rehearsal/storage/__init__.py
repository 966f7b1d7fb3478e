"""What the app keeps on disk: settings and other small files, autosaves and the list of saves."""
