"""The data of Bruges: its state, cards, tasks and events. No rule is carried out here."""
