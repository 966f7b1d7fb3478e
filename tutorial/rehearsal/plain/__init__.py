"""The front end in plain lines, for screen readers and scripts."""
