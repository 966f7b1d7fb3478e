"""The full screens: play, the conductor's, and one for any page."""
