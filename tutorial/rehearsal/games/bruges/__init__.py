"""How Bruges looks."""
