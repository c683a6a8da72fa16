"""Debug info: its nodes, its locations and its records."""
