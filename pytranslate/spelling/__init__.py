"""How MLIR spells types and attributes, for messages and for the MLIR writer."""

from pytranslate.ir.entities import Entity
from pytranslate.ir.types import IntegerType


def spell(entity: Entity) -> str:
    return f"{entity.prefix}{entity.width}" if isinstance(entity, IntegerType) else entity.name
