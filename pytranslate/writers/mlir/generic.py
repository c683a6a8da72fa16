"""The layout of an op in the generic form."""

from pytranslate.escapes import quoted
from pytranslate.ir.attributes import FALSE, array_attr
from pytranslate.ir.definitions import OPTIONAL
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import PROPERTIES, Operation
from pytranslate.spelling.pieces import Pieces, add_function_type, add_list
from pytranslate.writers.mlir.pieces import Body, add_attributes


def sorted_attributes(op: Operation) -> dict[str, Attribute]:
    attributes = op.all_attributes()
    return {name: attributes[name] for name in sorted(attributes)}


def generic_layout(op: Operation) -> Pieces:
    signature = op.signature
    properties: dict[str, Attribute] = {}
    others: dict[str, Attribute] = {}
    for name, value in sorted_attributes(op).items():
        (properties if signature.definition.is_property(name) else others)[name] = value
    for name in signature.definition.row.get("native", ()):
        field = signature.definition.fields[name]
        if field.constraint.head == "unit":
            properties.setdefault(name, FALSE)
        elif field.count == OPTIONAL:
            properties[name] = array_attr((properties[name],) if name in properties else ())
        properties = dict(sorted(properties.items()))
    out: Pieces = [quoted(signature.name)]
    add_list(out, op.operands, "(", ")")
    if op.successors:
        add_list(out, op.successors, "[", "]")
    if PROPERTIES in others:
        out += [" <", others.pop(PROPERTIES), ">"]
    elif properties:
        add_attributes(out, properties, " <")
        out.append(">")
    if op.regions:
        add_list(out, [Body(region, True, True, True) for region in op.regions], " (", ")")
    add_attributes(out, others)
    out.append(" : ")
    add_function_type(out, signature.operand_types, signature.result_types)
    return out


def generic_visits(op: Operation) -> Pieces:
    """The parts of a generic op in the order in which MLIR looks for aliases."""
    out: Pieces = [Body(region) for region in op.regions]
    out += op.signature.operand_types
    out += op.signature.result_types
    out += [value for name, value in op.signature.attributes.items() if name != PROPERTIES]
    return out
