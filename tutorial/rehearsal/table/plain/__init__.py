"""Conducting in plain lines."""
