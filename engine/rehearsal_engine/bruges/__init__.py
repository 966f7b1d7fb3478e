"""Bruges, by Stefan Feld, with the Automa by Francesco Fuco and Robert Konigsberg."""
