"""How Luthier looks."""
