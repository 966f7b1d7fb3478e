"""The game in words: choices, previews, warnings, prompts, narration and a seat's view."""
