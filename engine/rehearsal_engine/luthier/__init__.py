"""Luthier: six rounds of instrument making, for one to four seats."""
