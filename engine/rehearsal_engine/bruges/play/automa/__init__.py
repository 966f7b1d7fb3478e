"""The Automa: an opponent that walks through scenario trees."""
