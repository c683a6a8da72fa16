"""How MLIR spells types and attributes, for messages and for the MLIR writer.

An entity is laid out once, as pieces: text, and the entities nested in it. The writer reads the
pieces to choose aliases, and a `Speller` joins them into text.
"""

from pytranslate.ir.entities import Entity
from pytranslate.spelling.speller import Speller

_MOST_PARTS = 100
_MOST_CHARACTERS = 400


def spell(entity: Entity) -> str:
    """For a message: what is very long or deep is cut short."""
    text = Speller(most_parts=_MOST_PARTS).text(entity)
    return text if len(text) <= _MOST_CHARACTERS else text[:_MOST_CHARACTERS] + "..."
