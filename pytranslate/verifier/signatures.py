"""Checks an op's signature against its row of the table."""

from pytranslate.errors import counted, suggestion
from pytranslate.ir.attributes import DenseArrayAttr
from pytranslate.ir.constraints import DERIVATIONS, describe, holds
from pytranslate.ir.definitions import (
    DIALECT_NAMES,
    GROUPS,
    OPTIONAL,
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    Field,
    Term,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import I32, element_of
from pytranslate.verifier.rules import attribute_rule, load_rules, signature_rule


def check_signature(op: Operation) -> None:
    signature = op.signature
    definition = signature.definition
    if definition.is_registered:
        _check_attributes(op)
        _check_values(op, definition.operands, signature.operand_types, "operand", SEGMENT_SIZES)
        _check_values(
            op, definition.results, signature.result_types, "result", RESULT_SEGMENT_SIZES
        )
        for trait in definition.traits:
            _check_trait(op, trait)
        load_rules(definition.dialect)
        for rule in signature_rule.get(definition.name, ()):
            rule(op)
    for name in signature.dotted_names:
        if (dialect := name.partition(".")[0]) in DIALECT_NAMES:
            load_rules(dialect)
            for rule in attribute_rule.get(name, []) + attribute_rule.get(dialect, []):
                rule(op)


def _check_attributes(op: Operation) -> None:
    definition = op.signature.definition
    for field in definition.required:
        if field.name not in op.signature.attributes and op.attr(field.name) is None:
            others = [name for name in op.signature.attributes if name not in definition.fields]
            near = [name for name in others if suggestion(name, [field.name])]
            hint = f"; did you mean that by '{near[0]}'?" if near else ""
            raise op.error(f"needs the attribute '{field.name}'{hint}")
    for name, value in op.signature.attributes.items():
        declared = definition.fields.get(name)
        if declared is not None and declared.is_attribute and not holds(declared.constraint, value):
            raise op.error(wrong_attribute(declared, value))


def wrong_attribute(field: Field, value: Attribute) -> str:
    return f"needs '{field.name}' to be {describe(field.constraint)}, not {value}"


def wrong_type(field: Field, type: Type) -> str:
    wanted = describe(field.constraint)
    return f"needs its {field.role[:-1]} '{field.name}' to be {wanted}, not '{type}'"


def _check_values(
    op: Operation, fields: list[Field], types: tuple[Type, ...], noun: str, sizes_name: str
) -> None:
    _check_count(op, fields, len(types), noun, sizes_name)
    for field in fields:
        start, end = op.signature.span(field)
        if end != start + 1 and (field.is_single or (field.count == OPTIONAL and end > start)):
            raise op.error(f"has {counted(end - start, 'value')} as its {noun} '{field.name}'")
        if not field.is_single and field.count == GROUPS:
            sizes = op.signature.group_sizes(field.name)
            if sum(sizes) != end - start or any(size < 0 for size in sizes):
                raise op.error(f"has group sizes that do not add up to its '{field.name}'")
        for index in range(start, end):
            if not holds(field.constraint, types[index]):
                raise op.error(wrong_type(field, types[index]))


def _check_count(
    op: Operation, fields: list[Field], total: int, noun: str, sizes_name: str
) -> None:
    definition = op.signature.definition
    if definition.has_operand_sizes if noun == "operand" else definition.has_result_sizes:
        sizes = op.signature.attributes.get(sizes_name)
        if not isinstance(sizes, DenseArrayAttr) or sizes.element is not I32:
            raise op.error(f"needs the attribute '{sizes_name}', an array<i32>")
        if len(sizes.values) != len(fields) or sum(sizes.values) != total or min(sizes.values) < 0:
            wanted = f"{counted(len(fields), 'size')} that add up to {total}"
            raise op.error(f"needs '{sizes_name}' to be {wanted}")
        return
    varying = 0
    for field in fields:
        varying += int(not field.is_single)
    spare = total - len(fields) + varying
    if spare < 0 or (spare % varying if varying else spare):
        wanted = ("at least " if varying else "") + counted(len(fields) - varying, noun)
        raise op.error(f"takes {wanted}, not {total}")


def _types_of(op: Operation, name: str) -> tuple[Type, ...]:
    if not op.definition.fields[name].is_attribute:
        return op.signature.types(name)
    type = getattr(op.attr(name), "type", None)
    return (type,) if isinstance(type, Type) else ()


def _check_same(op: Operation, types: tuple[Type, ...], what: str) -> None:
    for type in types:
        if type is not types[0]:
            raise op.error(f"needs {what} to be the same, but has '{types[0]}' and '{type}'")


def _check_trait(op: Operation, trait: Term) -> None:
    head = trait.head
    operands, results = op.signature.operand_types, op.signature.result_types
    if head == "SameOperandsAndResultType":
        _check_same(op, operands + results, "the types of its operands and result")
    elif head == "SameTypeOperands":
        _check_same(op, operands, "the types of its operands")
    elif head in ("SameOperandsElementType", "SameOperandsAndResultElementType"):
        types = operands if head == "SameOperandsElementType" else operands + results
        _check_same(op, tuple([element_of(type) for type in types]), "its element types")
    elif head == "same_type":
        types = tuple([type for name in trait.words for type in _types_of(op, name)])
        _check_same(op, types, "the types of " + " and ".join([f"'{w}'" for w in trait.words]))
    elif head == "derived":
        target, how, source = trait.words
        for given, basis in zip(_types_of(op, target), _types_of(op, source), strict=False):
            derived = DERIVATIONS[how](basis)
            if given is not derived:
                reason = f"because '{source}' is '{basis}'"
                raise op.error(f"needs '{target}' to be '{derived}', not '{given}', {reason}")
