"""Global variables, aliases and ifuncs."""

from typing import Final, final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.types import PTR, array_type, struct_type
from pytranslate.ir.attributes import IntegerAttr, SymbolRefAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import I32
from pytranslate.writers.llvmir.attribute_constants import constant_of
from pytranslate.writers.llvmir.attribute_sets import AttributeSet
from pytranslate.writers.llvmir.bodies import Body
from pytranslate.writers.llvmir.carrying import attach_carried
from pytranslate.writers.llvmir.constants import Aggregate, Constant, Null, integer, undef
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.debug.fields import DebugNode
from pytranslate.writers.llvmir.linkage import linkage_words, partition_clause, placement
from pytranslate.writers.llvmir.metadata import Attachments
from pytranslate.writers.llvmir.planning import Plans
from pytranslate.writers.llvmir.refusal import RefusalError

_FIRST_WITH_CODE_MODELS: Final = 18


@final
class Variable:
    """One line of the module. `text` runs up to the attachments."""

    def __init__(self, text: str, type: Type) -> None:
        self.text = text
        self.type = type
        self.attachments: Attachments = []
        self.attributes = ""

    def line(self, context: Context) -> str:
        context.types.mention(self.type)
        attachments = context.metadata.attachments_text(self.attachments, ", ")
        return f"{self.text}{attachments}{context.group(self.attributes)}\n"


def _initializer(context: Context, plans: Plans, op: Operation) -> Constant:
    """The constant that a region returns."""
    region = op.regions[0]
    instruction = Body(context, plans, region, None).first_instruction()
    constant = instruction.operands[0].note if instruction.operands else None
    if instruction is not region.blocks[0].ops[-1] or not isinstance(constant, Constant):
        raise instruction.error(f"does not give a constant, so it cannot initialize @{op.symbol}")
    return constant


def _opening(context: Context, op: Operation, linkage: str = "") -> str:
    signature = op.signature
    unnamed = signature.case("unnamed_addr")
    name = context.addresses[op.symbol or ""].text
    words = linkage_words(signature)
    if op.name == "llvm.mlir.alias":
        words = words.replace("dso_local ", "")  # Only a hint, which MLIR does not pass on.
    return f"{name} = {linkage}{words}{unnamed + ' ' if unnamed else ''}"


def variable(context: Context, plans: Plans, op: Operation) -> Variable:
    signature = op.signature
    type, linkage = signature.type("global_type"), signature.case("linkage")
    type_text = context.types.text(type)
    value: Constant | None = None if linkage == "external" else undef(type)
    if op.regions[0].blocks:
        value = _initializer(context, plans, op)
    elif "value" in signature.attributes:
        value = constant_of(context, signature.attributes["value"], type)
    if carried.CODE_MODEL in signature.attributes and context.release < _FIRST_WITH_CODE_MODELS:
        raise RefusalError(f"has a code model of its own, which LLVM {context.release} lacks")
    if linkage == "extern_weak":
        value = None
    text = _opening(context, op, "external " if value is None and linkage == "external" else "")
    if address_space := signature.integer("addr_space"):
        text += f"addrspace({address_space}) "
    text += "externally_initialized " * ("externally_initialized" in signature.attributes)
    text += ("constant " if "constant" in signature.attributes else "global ") + type_text
    text += "" if value is None else " " + context.constants.text(value)
    found = Variable(text + placement(op, ", "), type)
    for expression in signature.array("dbg_exprs"):
        assert isinstance(expression, DialectAttr)
        context.metadata.attach(found.attachments, "dbg", context.debug.node(expression))
    associated = signature.attributes.get(carried.ASSOCIATED)
    if associated is not None:
        if not isinstance(associated, SymbolRefAttr) or associated.path == (op.symbol,):
            raise op.error(f"needs '{carried.ASSOCIATED}' to name another global")
        target = context.constants.typed(context.address_of(associated.path[0]))
        context.metadata.attach(
            found.attachments, "associated", context.metadata.tuple_of([target])
        )
    attach_carried(context, op, found.attachments)
    attributes = AttributeSet()
    attributes.pass_through(signature.array("target_specific_attrs"))
    found.attributes = attributes.group_text()
    return found


def alias(context: Context, plans: Plans, op: Operation) -> Variable:
    type = op.signature.type("alias_type")
    aliasee = _initializer(context, plans, op)
    # LLVM leaves out the type of an expression.
    is_expression = " " in context.constants.text(aliasee) and not aliasee.text.startswith("@")
    target = aliasee.text if is_expression else context.constants.typed(aliasee)
    text = f"{_opening(context, op)}alias {context.types.text(type)}, {target}"
    return Variable(text + partition_clause(op.signature, ", "), type)


def indirect_function(context: Context, op: Operation) -> Variable:
    type, resolver = op.signature.type("i_func_type"), op.attr("resolver")
    assert isinstance(resolver, SymbolRefAttr)
    name = context.addresses[op.symbol or ""].text
    target = context.constants.typed(context.address_of(resolver.path[0]))
    text = f"{name} = {linkage_words(op.signature)}ifunc {context.types.text(type)}, {target}"
    return Variable(text + partition_clause(op.signature, ", "), type)


def structor_list(context: Context, kind: str, ops: list[Operation]) -> Variable:
    """`kind` is "ctors" or "dtors"."""
    entries: list[list[Constant]] = []
    for op in ops:
        columns = [op.signature.array(name) for name in (kind, "priorities", "data")]
        for function, priority, data in zip(*columns, strict=True):
            assert isinstance(function, SymbolRefAttr) and isinstance(priority, IntegerAttr)
            key = context.address_of(data.path[0]) if isinstance(data, SymbolRefAttr) else Null(PTR)
            entries.append(
                [integer(I32, priority.value), context.address_of(function.path[0]), key]
            )
    entry = struct_type((I32, entries[0][1].type if entries else PTR, PTR))
    listed = Aggregate(array_type(len(entries), entry), [Aggregate(entry, e) for e in entries])
    return Variable(
        f"@llvm.global_{kind} = appending global {context.constants.typed(listed)}", entry
    )


def list_in_compile_units(context: Context, ops: list[Operation]) -> None:
    units: dict[DebugNode, list[object]] = {}
    for op in ops:
        for expression in op.signature.array("dbg_exprs"):
            assert isinstance(expression, DialectAttr)
            unit = _compile_unit(expression.get("var").get("scope"))
            if unit is not None:
                listed = units.setdefault(context.debug.node(unit), [])
                listed.append(context.debug.node(expression))
    for node, listed in units.items():
        node.globals = context.metadata.tuple_of(listed)


def _compile_unit(scope: DialectAttr | None) -> DialectAttr | None:
    if scope is not None and scope.name == "llvm.di_module":
        scope = scope.get("scope")
    else:
        if scope is not None and scope.name == "llvm.di_common_block":
            scope = scope.get("scope")
        if scope is not None and scope.name == "llvm.di_subprogram":
            scope = scope.get("compileUnit")
    return scope if scope is not None and scope.name == "llvm.di_compile_unit" else None
