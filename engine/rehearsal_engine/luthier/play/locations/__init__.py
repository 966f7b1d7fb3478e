"""What a worker does at each location, and the market."""
