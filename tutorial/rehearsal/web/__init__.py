"""The web server for phones and a TV. Nothing here is imported unless phones are asked for."""
