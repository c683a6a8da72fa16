"""Checks a module, so that lowerings and writers can trust it."""
