"""Turns scenes, frames and pages into lines of a given width. No widgets here."""
