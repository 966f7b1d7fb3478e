"""What every game shares: moves, chance, the agenda, content and saves."""
