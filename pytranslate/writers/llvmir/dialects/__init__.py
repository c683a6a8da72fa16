"""How the ops and attributes of other dialects are written, one module a dialect."""
