"""Calls that become instructions, a family a module. `lookup.py` loads a family when it is used."""
