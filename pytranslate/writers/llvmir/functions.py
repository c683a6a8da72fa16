"""The headers of functions."""

from typing import Final, final

from librt.strings import StringWriter

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.attribute_places import allocation_size_problem, function_problem
from pytranslate.dialects.llvm.export_rules.parameters import check
from pytranslate.dialects.llvm.intrinsics import IntrinsicError, resolve_intrinsic
from pytranslate.dialects.llvm.keywords import ARM_STATES, FUNCTION_BOOLEANS, FUNCTION_STRINGS
from pytranslate.dialects.llvm.rules.calls import subprogram_in
from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.dialects.llvm.unusual import is_special
from pytranslate.escapes import quoted
from pytranslate.ir.attributes import SymbolRefAttr
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.options import CURRENT_RELEASE
from pytranslate.writers.llvmir.attribute_sets import AttributeSet
from pytranslate.writers.llvmir.bodies import local_name
from pytranslate.writers.llvmir.carrying import attach_carried
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.instructions.calls import behaviour_of
from pytranslate.writers.llvmir.linkage import linkage_words, placement
from pytranslate.writers.llvmir.parameters import convention, parameter_text
from pytranslate.writers.llvmir.planning import amend
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import identifier

_STRINGS: Final = {word.replace("-", "_") for word in FUNCTION_STRINGS}
_BOOLEANS: Final = {word.replace("-", "_") for word in FUNCTION_BOOLEANS}
# What differs between functions that have the same LLVM attributes.
_PARTICULAR: Final = {
    "function_type",
    "arg_attrs",
    "res_attrs",
    "comdat",
    "linkage",
    carried.METADATA,
}


def _function_attributes(signature: Signature, is_defined: bool) -> AttributeSet:
    found = behaviour_of(signature)
    for name, value in signature.attributes.items():
        key = name.replace("_", "-")
        if name == "target_features" and isinstance(value, DialectAttr):
            found.add_string(key, ",".join([feature.value for feature in value.parameters[0]]))
        elif name == "frame_pointer":
            found.add_string(key, signature.case(name))
        elif name == "uwtable_kind" and signature.integer(name):
            found.add("uwtable", "(sync)" if signature.case(name) == "sync" else "")
        elif name in ARM_STATES:
            found.add_string(ARM_STATES[name])
        elif not is_defined:
            continue  # The rest say nothing about a declaration, and MLIR leaves them out.
        elif name in _STRINGS:
            found.add_string(key, signature.string(name))
        elif name in _BOOLEANS:
            found.add_string(key, "true" if signature.integer(name) else "false")
        elif name == "vscale_range" and isinstance(value, DialectAttr):
            found.add(name, f"({value.get('minRange').value},{value.get('maxRange').value})")
    found.pass_through(signature.array("passthrough"))
    return found


@final
class Headers:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sets: dict[tuple[object, ...], AttributeSet] = {}
        self._comments: dict[AttributeSet, str] = {}
        self._groups: dict[AttributeSet, str] = {}
        # The first header of each model of signature, and the text around its name.
        self._defined: dict[Signature, Header] = {}
        self._declared: dict[Signature, Header] = {}
        self._around: dict[Header, tuple[str, str]] = {}

    def declare(self, op: Operation) -> None:
        context, signature, name = self._context, op.signature, op.symbol or ""
        models = self._defined if op.regions[0].blocks else self._declared
        like = None if name.startswith("llvm.") else models.get(signature.model)
        type = signature.type("function_type") if like is None else like.type
        header = context.functions[name] = Header(name, op, type)
        header.like = like
        if like is None:
            self._describe(header, op)
        self._attach(header, op)
        if like is None:
            if not amend(context, op, header) and not name.startswith("llvm."):
                models[signature.model] = header
            if context.release < CURRENT_RELEASE:
                context.spelt(header.attributes.known_text())  # To refuse while the op is known.

    def _describe(self, header: Header, op: Operation) -> None:
        context, signature, type = self._context, op.signature, header.type
        assert isinstance(type, LLVMFunctionType)
        context.types.text(type)
        header.convention = convention(signature)
        attributes = header.attributes = self._attributes(op)
        check(op, allocation_size_problem(attributes.allocation_size, type.parameters))
        is_intrinsic = header.name.startswith("llvm.")
        has_special_type = is_special(type.result) or any(is_special(t) for t in type.parameters)
        if attributes.is_unusual or (has_special_type and not is_intrinsic):
            context.doubt(op)
        types, described = header.attribute_types, signature.array("arg_attrs")
        results = signature.array("res_attrs")
        header.result_attributes = parameter_text(context, op, results, 0, types)
        for index in range(len(type.parameters)):
            header.parameter_attributes.append(parameter_text(context, op, described, index, types))
        if is_intrinsic:
            _add_intrinsic_attributes(header, type, context.release)

    def _attributes(self, op: Operation) -> AttributeSet:
        is_defined = bool(op.regions[0].blocks)
        parts: list[object] = [is_defined]
        for name, value in op.signature.attributes.items():
            if name not in _PARTICULAR:
                parts.append(name)
                parts.append(value)
        key = tuple(parts)
        found = self._sets.get(key)
        if found is None:
            found = self._sets[key] = _function_attributes(op.signature, is_defined)
            check(op, function_problem(found.words()))
            if "builtin" in found.words():
                raise RefusalError("cannot be 'builtin', which is an attribute of a call")
        return found

    def _attach(self, header: Header, op: Operation) -> None:
        context, signature = self._context, op.signature
        metadata = context.metadata
        if (subprogram := subprogram_in(op.location)) is not None:
            header.subprogram = context.debug.node(subprogram)
            metadata.attach(header.attachments, "dbg", header.subprogram)
        items: dict[str, list[object]] = {}
        if "function_entry_count" in signature.attributes:
            count = signature.integer("function_entry_count")
            items["prof"] = ['!"function_entry_count"', f"i64 {count}"]
        if isinstance(hint := signature.attributes.get("vec_type_hint"), DialectAttr):
            hinted = context.types.text(hint.get("hint").value)
            items["vec_type_hint"] = [f"{hinted} undef", f"i32 {int(hint.get('is_signed'))}"]
        for name in ("work_group_size_hint", "reqd_work_group_size"):
            if name in signature.attributes:
                items[name] = [f"i32 {size}" for size in signature.numbers(name)]
        if "intel_reqd_sub_group_size" in signature.attributes:
            items["intel_reqd_sub_group_size"] = [
                f"i32 {signature.integer('intel_reqd_sub_group_size')}"
            ]
        for kind, listed in items.items():
            metadata.attach(header.attachments, kind, metadata.tuple_of(listed))
        attach_carried(context, op, header.attachments)

    def write(self, header: Header, is_defined: bool, out: StringWriter) -> None:
        """Up to the body, or to the end of a declaration's line."""
        context, attributes = self._context, (header.like or header).attributes
        group = self._groups.get(attributes)
        if group is None:
            group = self._groups[attributes] = context.group(attributes.group_text())
        attachments = context.metadata.attachments_text(header.attachments, " ")
        self._write_opening(header, is_defined, attachments, out)
        out.write(group)
        if header.op is not None:
            out.write(self._ending(header.op, is_defined))
        out.write(attachments + " {\n" if is_defined else "\n")

    def declaration(self, header: Header) -> str:
        """Of a function that the writer has added: all but the reference to its attributes."""
        out = StringWriter()
        self._write_opening(header, False, "", out)
        return out.getvalue()

    def _write_opening(
        self, header: Header, is_defined: bool, attachments: str, out: StringWriter
    ) -> None:
        context, model, name = self._context, header.like or header, header.name
        around = self._around.get(model)
        if around is None:
            around = self._around[model] = self._around_name(model, is_defined)
        out.write(self._comment(model.attributes))
        out.write("define " if is_defined else f"declare{attachments} ")
        out.write(around[0])
        out.write(identifier("@", name) if header.op is None else context.addresses[name].text)
        out.write(around[1])

    def _comment(self, attributes: AttributeSet) -> str:
        """With the empty line above it."""
        found = self._comments.get(attributes)
        if found is None:
            known = self._context.spelt(attributes.known_text())
            found = f"\n; Function Attrs: {known}\n" if known else "\n"
            self._comments[attributes] = found
        return found

    def _around_name(self, header: Header, is_defined: bool) -> tuple[str, str]:
        context, op, type = self._context, header.op, header.type
        assert isinstance(type, LLVMFunctionType)
        context.types.mention(type)
        for named in header.attribute_types:
            context.types.mention(named)
        before = "" if op is None else linkage_words(op.signature)
        before += header.convention + context.spelt(header.result_attributes)
        parameters: list[str] = []
        for index, parameter in enumerate(type.parameters):
            attributes = context.spelt(header.parameter_attributes[index])
            text = f"{context.types.text(parameter)} {attributes}"
            parameters.append(text + local_name(index) if is_defined else text[:-1])
        after = f"({', '.join(parameters + ['...'] * type.is_variadic)})"
        if op is not None and op.signature.integer("unnamed_addr"):
            after += " " + op.signature.case("unnamed_addr")
        usual = context.layout.spaces["P"]
        if (space := usual if op is None else context.layout.function_space(op.signature)) or usual:
            after += f" addrspace({space})"
        return f"{before}{context.types.text(type.result)} ", after

    def _ending(self, op: Operation, is_defined: bool) -> str:
        ending = placement(op, " ")
        if collector := op.signature.string("garbageCollector"):
            ending += f" gc {quoted(collector)}"
        personality = op.attr("personality")
        if is_defined and isinstance(personality, SymbolRefAttr):
            address = self._context.addresses.get(personality.path[0])
            if address is None:
                raise RefusalError(f"has the personality {personality}, which is not defined")
            ending += f" personality {self._context.constants.typed(address)}"
        return ending


def _add_intrinsic_attributes(header: Header, type: LLVMFunctionType, release: int) -> None:
    """LLVM gives an intrinsic its own attributes however it is declared."""
    try:
        intrinsic = resolve_intrinsic(header.name, type.result, type.parameters)
    except IntrinsicError:
        return  # Only a call of it is an error.
    if release < CURRENT_RELEASE:
        from pytranslate.writers.llvmir.older.intrinsics import check_declared

        check_declared(intrinsic, release)
    header.attributes = header.attributes.copy()
    header.attributes.add_spelt(intrinsic.function_attributes)
    header.result_attributes = _joined(header.result_attributes, intrinsic.result_attributes)
    pairs = zip(header.parameter_attributes, intrinsic.parameter_attributes, strict=False)
    header.parameter_attributes = [_joined(own, given) for own, given in pairs]


def _joined(own: str, given: str) -> str:
    attributes = AttributeSet()
    attributes.add_spelt(own.rstrip())
    attributes.add_spelt(given)
    return (attributes.text() + " ").lstrip()
