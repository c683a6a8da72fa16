"""What stands at the top level of a file, and the checks that need the whole of it."""

from itertools import pairwise
from typing import Any

from mypy_extensions import i64

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.unusual import is_unusual_attribute
from pytranslate.dialects.llvm.verbatim import ADDRESS, BLOCK_ADDRESS, Constant, Node
from pytranslate.errors import InputError
from pytranslate.ir.entities import Type
from pytranslate.readers.llvmir.parsing.attributes import (
    check_alignment,
    check_attributes,
    check_function_attributes,
)
from pytranslate.readers.llvmir.parsing.bodies import read_or_omit_body
from pytranslate.readers.llvmir.parsing.metadata import define_node, reference_to, settled
from pytranslate.readers.llvmir.parsing.names import is_number
from pytranslate.readers.llvmir.parsing.nesting import check_nesting
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import (
    Attributes,
    ComdatForm,
    Header,
    Name,
    NodeForm,
    Operand,
    Parameter,
    Symbol,
    Token,
)
from pytranslate.readers.llvmir.parsing.types import function_type_of, layout_space, spelled
from pytranslate.readers.llvmir.parsing.unusual import is_unusual_convention
from pytranslate.readers.llvmir.parsing.values import constant_of, on_typed
from pytranslate.syntax.automata import END

Clauses = list[tuple[str, Any]]


def enter_entity(reader: Reader) -> None:
    """Reads all the entities that follow, to spare the parser a round for each."""
    while True:
        reader.glance()
        offset = reader.start
        form = reader.read(reader.entity)
        if isinstance(form, NodeForm):
            define_node(reader.names, form, offset)
        elif isinstance(form, Header):
            _define_function(reader, form, offset)
        elif isinstance(form, ComdatForm):
            _define_comdat(reader, reader.names[0].text, form, offset)
        elif reader.position <= offset:
            return


def on_setting(reader: Reader, key: str, value: str) -> None:
    reader.settings[key] = (value, reader.rule_start)


def on_module_assembly(reader: Reader, text: str) -> None:
    reader.assembly.append(text)


def on_comdat_definition(reader: Reader, name: Token, selection: str) -> ComdatForm:
    reader.claim(name)
    return ComdatForm(selection)


def _define_comdat(reader: Reader, name: str, form: ComdatForm, offset: i64) -> None:
    if name in reader.comdats:
        raise InputError(offset, f"the comdat '{name}' is defined twice")
    reader.comdats[name] = form.selection


def define(reader: Reader, name: Name, symbol: Symbol) -> None:
    first = reader.symbols.setdefault(symbol.name, symbol)
    if first is not symbol:
        notes = [(first.offset, "it is first defined here")]
        raise InputError(symbol.offset, f"'{symbol.name}' is defined twice", notes)
    name.symbol = symbol


def on_header(
    reader: Reader,
    linkage: str,
    qualifiers: Attributes,
    convention: str,
    result_attributes: Attributes,
    result: Parameter,
    name: Token,
    parameters: list[Parameter | None],
    attributes: Attributes,
) -> Header:
    type = function_type_of(reader, result.type, parameters)
    check_attributes(reader, result_attributes, "result", result.type)
    check_function_attributes(reader, attributes)
    for word in ("thread_local", "externally_initialized", "addrspace", "unnamed_addr"):
        if word in qualifiers:
            raise reader.error(f"'{word}' cannot come before the name of a function")
    if is_unusual_convention(convention) or linkage == "appending":
        reader.doubt(reader.rule_start)
    result.attributes = result_attributes
    clauses = {**qualifiers, **attributes, "linkage": linkage or "external", "cc": convention}
    clauses.setdefault("addrspace", layout_space(reader, "P"))
    if "personality" in clauses:
        clauses["personality"] = constant_of(reader, clauses["personality"])
    named = [parameter for parameter in parameters if parameter is not None]
    for parameter in named:
        if parameter.name is not None:
            reader.claim(parameter.name)
    return Header(reader.claim(name), type, result, named, clauses)


def on_declaration(reader: Reader, attachments: Clauses, header: Header) -> Header:
    header.attachments = [(name[1:], reference_to(reader, node)) for name, node in attachments]
    return header


def on_definition(reader: Reader, header: Header, attachments: Clauses) -> Header:
    header.has_body = True
    return on_declaration(reader, attachments, header)


def _define_function(reader: Reader, header: Header, offset: i64) -> None:
    names = reader.names
    name = header.name.read(names)
    function = Symbol(name.text, "function", header.type, header.clauses, offset)
    function.header, function.has_body = header, header.has_body
    for key, reference in header.attachments:
        node = reference.read(names).metadata if isinstance(reference, Token) else reference
        assert isinstance(node, Node)
        function.attachments.append((key, node))
    define(reader, name, function)
    if header.has_body:
        read_or_omit_body(reader, function, header)
    elif "personality" in header.clauses or any(p.name is not None for p in header.parameters):
        reader.doubt(offset)


def on_declared_variable(
    reader: Reader,
    linkage: str,
    qualifiers: Attributes,
    kind: str,
    type: Type,
    clauses: Clauses,
    attributes: Attributes,
) -> list[Any]:
    return [linkage, qualifiers, kind, type, None, [*clauses, *attributes.items()]]


def on_defined_variable(
    reader: Reader,
    linkage: str,
    qualifiers: Attributes,
    kind: str,
    type: Type,
    value: object,
    clauses: Clauses,
    attributes: Attributes,
) -> list[Any]:
    initializer = on_typed(reader, type, value)
    return [linkage, qualifiers, kind, type, initializer, [*clauses, *attributes.items()]]


def on_global_value(reader: Reader, name: Token, parts: list[Any]) -> None:
    linkage, qualifiers, kind, type, initializer, entries = parts
    clauses = {**qualifiers, **dict(entries), "linkage": linkage or "external"}
    if "align" in clauses:
        check_alignment(reader, clauses["align"])
    if kind in ("alias", "ifunc"):
        if not isinstance(initializer.type, llvm.PointerType):
            raise InputError(initializer.offset, f"the target of an {kind} must be a pointer")
        clauses["addrspace"] = initializer.type.address_space
    symbol = Symbol(name.text, kind, type, clauses, name.offset)
    if isinstance(initializer, Operand):
        symbol.initializer = constant_of(reader, initializer)
    for key, value in entries:
        if is_unusual_attribute(key, value) or (kind in ("alias", "ifunc") and key != "partition"):
            reader.doubt(name.offset)
        if key[0] == "!" and isinstance(node := settled(reader, value), Node):
            symbol.attachments.append((key[1:], node))
    define(reader, name.name, symbol)


def read_file(reader: Reader) -> None:
    reader.parse(reader.grammar.start("file"))
    if reader.peek() != END:
        raise reader.not_a("a definition, a declaration or metadata", reader.entity)
    for name, offset in reader.awaited.items():
        raise reader.error_at(name, offset, "is not defined")
    for node in reader.table.node_names:
        if not node.is_defined and isinstance(node.metadata, Node):
            raise InputError(node.metadata.offset, f"'{node.text}' is not defined")
    check_nesting(reader)
    _name_the_nameless(reader)
    _resolve_addresses(reader)
    if (share := reader.source.share) is not None:
        # Unnamed structs are numbered in this order, which a body may bear on.
        share.findings += [reader.type_offsets[name] for name in reader.types]


def _name_the_nameless(reader: Reader) -> None:
    symbols = [symbol for symbol in reader.symbols.values() if is_number(symbol.name)]
    for before, symbol in pairwise(symbols):
        if (len(symbol.name), symbol.name) < (len(before.name), before.name):
            message = f"'{symbol.name}' must have a higher number than '{before.name}' before it"
            raise InputError(symbol.offset, message)
    symbols.sort(key=lambda symbol: symbol.kind == "function")
    number = 0
    for symbol in symbols:
        while f"@mlir.llvm.nameless_global_{number}" in reader.symbols:
            number += 1
        symbol.symbol = f"mlir.llvm.nameless_global_{number}"
        number += 1
    structs = [type for name, type in reader.types.items() if is_number(name)]
    for index, type in enumerate(structs):
        if index and isinstance(type, llvm.StructType) and type.identifier == "":
            type.identifier = f".{index}"


def _tag_blocks(reader: Reader, function: Symbol, addresses: list[Constant]) -> None:
    """A block's tag is its number in LLVM, which counts them as the text first mentions them."""
    blocks = {block.label.text: block for block in function.blocks}
    mentions = [(reader.addresses[address], address.text) for address in addresses]
    for label, block in blocks.items():
        mentions.append((block.block.offset, label))
        for line in block.phis + block.lines[-1:]:
            mentions += [(line.offset, token.read(line.names).text) for token in line.form.labels]
    mentions.sort(key=lambda mention: mention[0])
    tags = {label: tag for tag, label in enumerate(dict.fromkeys([m[1] for m in mentions]))}
    for address in addresses:
        if address.text not in blocks:
            message = f"'{function.name}' has no block '{address.text}'"
            raise InputError(reader.addresses[address], message)
        if blocks[address.text].number == 0:
            raise InputError(reader.addresses[address], "the first block has no address")
        reader.addressed_blocks[address] = blocks[address.text]
        blocks[address.text].tag = tags[address.text]


def _resolve_addresses(reader: Reader) -> None:
    """Checks each constant that names a global, and gives it the name of that global's op."""
    of_blocks: dict[Symbol, list[Constant]] = {}
    for constant, offset in reversed(reader.addresses.items()):
        name = (constant.parts[0] if constant.parts else constant).text
        symbol = reader.symbols.get(name)
        if symbol is None:
            raise InputError(offset, f"'{name}' is not defined")
        if symbol.pointer is not constant.type:
            actual, used = spelled(symbol.pointer), spelled(constant.type)
            raise InputError(offset, f"'{name}' is of type '{actual}', not '{used}'")
        if name.startswith("@llvm.") and symbol.kind == "function":
            reader.doubt(offset)
        if constant.kind == ADDRESS:
            constant.text = symbol.symbol
        elif constant.kind == BLOCK_ADDRESS:
            of_blocks.setdefault(symbol, []).append(constant)
        elif symbol.kind not in ("function", "alias", "ifunc"):
            raise InputError(offset, f"'{name}' must be a function")
    for function, addresses in of_blocks.items():
        _tag_blocks(reader, function, addresses)
