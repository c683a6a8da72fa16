"""Looks at the types and attributes that a custom form gives, while their place is known."""

from typing import Final

from pytranslate.errors import suggestion
from pytranslate.ir.constraints import describe, holds
from pytranslate.ir.definitions import Field
from pytranslate.ir.entities import Attribute, Type
from pytranslate.readers.mlir.reader import Reader
from pytranslate.upgrades.recognising import is_former_attribute
from pytranslate.verifier.signatures import wrong_attribute, wrong_type

# The kind of attribute behind a constraint that also says what is in it.
_STORAGE: Final = {"enum": "integer", "integer": "integer", "array": "array", "type": "type"}
_NEAR_MISS: Final = 0.85


def warn_once(reader: Reader, message: str, offset: int) -> None:
    """Once, because the grammar does not see the later lines of one shape."""
    if message not in reader.faults.warned:
        reader.faults.warned.add(message)
        reader.source.warnings.append((offset, message))


def _is_on_later_line(reader: Reader) -> bool:
    """If not, the verifier's error at the op's name is close enough."""
    return reader.has_line_break(reader.draft.offset, reader.rule_start)


def is_kept(reader: Reader, name: str, value: Attribute) -> bool:
    """For an entry of an attribute dictionary. MLIR's hand-written parsers drop a declared
    attribute of the wrong kind, and its generated ones refuse it."""
    definition = reader.draft.definition
    field = definition.fields.get(name)
    if field is None or not field.is_attribute:
        _warn_if_misspelt(reader, name)
    elif "drops_misfits" in definition.row:
        main = field.constraint.main
        storage = _STORAGE.get(main.head)
        if not (holds(main, value) if storage is None else value.name == storage):
            wanted = describe(field.constraint)
            message = f"'{definition.name}' ignores '{name}', which must be {wanted}"
            warn_once(reader, message, reader.rule_start)
            return False
    elif not holds(field.constraint, value) and _is_on_later_line(reader):
        raise reader.error(f"'{definition.name}' {wrong_attribute(field, value)}")
    return True


def _warn_if_misspelt(reader: Reader, name: str) -> None:
    definition = reader.draft.definition
    key = f"{definition.name} {name}"
    if "." in name or key in reader.faults.warned or is_former_attribute(definition.name, name):
        return
    reader.faults.warned.add(key)
    near = [f.name for f in definition.attributes if f.name[:2].lower() == name[:2].lower()]
    if near and (hint := suggestion(name, near, _NEAR_MISS)):
        warn_once(reader, f"'{name}' means nothing to '{definition.name}'{hint}", reader.rule_start)


def check_type(reader: Reader, field: Field, type: Type) -> None:
    """MLIR's generated parsers insist on a vector where only a vector will do."""
    main = field.constraint.main
    is_vector = main.head == "vector" or (main.head == "is" and main.words == ["vector"])
    if is_vector and type.name != "vector" and _is_on_later_line(reader):
        raise reader.error(f"'{reader.draft.definition.name}' {wrong_type(field, type)}")
