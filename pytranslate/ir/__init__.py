"""The one IR that every reader builds and every writer walks. It knows no dialect.

- Types, attributes and signatures are immutable and interned: compare them with `is`, and make
  them only through the lower-case functions beside their classes.
- Strings hold one character a byte (see `source`).
- A value has no use list. A pass that replaces values does so in one walk, with `replace_uses`.
"""
