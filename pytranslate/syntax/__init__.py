"""Runs the lexers and LALR tables that `tablegen` builds from the Lark grammars.

Importing Lark takes longer than a small translation, and its parse loop is too slow for a large
one, so Lark runs only when the package is built.
"""
