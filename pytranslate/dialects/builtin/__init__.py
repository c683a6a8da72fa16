"""The builtin dialect's ops."""
