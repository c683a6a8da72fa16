"""The actions of `grammar/dialects`, one module or package a dialect."""
