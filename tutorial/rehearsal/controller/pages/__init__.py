"""Every page, written once for all front ends."""
