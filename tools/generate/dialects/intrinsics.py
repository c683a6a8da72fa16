"""LLVM's intrinsics: types and attributes. `dialects/llvm/intrinsics.py` explains the rows."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from pytranslate.loading import PACKAGE
from tools.generate.records import Record, Records

_NAMED_TYPES = {
    "Any": "any",
    "iAny": "any:int",
    "fAny": "any:float",
    "vAny": "any:vector",
    "pAny": "any:pointer",
    "isVoid": "...",
    "MetadataVT": "metadata",
    "OtherVT": "empty",
    "x86mmx": "fixed:1:i64",
    "externref": "ptr:10",
    "funcref": "ptr:20",
}
_DERIVED_TYPES = {
    "LLVMMatchType": "same",
    "LLVMExtendedType": "wider",
    "LLVMTruncatedType": "narrower",
    "LLVMVectorElementType": "element",
    "LLVMVectorOfAnyPointersToElt": "pointers",
    "LLVMVectorOfBitcastsToInt": "bits",
    "LLVMSubdivide2VectorType": "halves",
    "LLVMSubdivide4VectorType": "quarters",
}
# Both lists are in the order in which LLVM prints attributes.
_FUNCTION_FLAGS = (
    "Cold Convergent NoCallback NoCreateUndefOrPoison NoDuplicate NoFree NoMerge NoReturn NoSync"
    " NoUnwind Speculatable StrictFP WillReturn"
)
_PARAMETER_ATTRIBUTES = {
    "ImmArg": "immarg",
    "NoAlias": "noalias",
    "NoUndef": "noundef",
    "NonNull": "nonnull",
    "ReadNone": "readnone",
    "ReadOnly": "readonly",
    "Returned": "returned",
    "WriteOnly": "writeonly",
    "Align": "align {0[Align]}",
    "NoCapture": "captures(none)",
    "Dereferenceable": "dereferenceable({0[Bytes]})",
    "Range": "range(@ {0[Lower]}, {0[Upper]})",
}
_READ, _WRITE = 1, 2
_ACCESSES = ("none", "read", "write", "readwrite")
_PLACES = {
    "ArgMem": "argmem",
    "InaccessibleMem": "inaccessiblemem",
    "ErrnoMem": "errnomem",
    "TargetMem0": "target_mem0",
    "TargetMem1": "target_mem1",
}
# The accesses that a property rules out, except in the places that it lists.
_LIMITS = {
    "IntrNoMem": (_READ | _WRITE, ()),
    "IntrReadMem": (_WRITE, ()),
    "IntrWriteMem": (_READ, ()),
    "IntrArgMemOnly": (_READ | _WRITE, ("ArgMem",)),
    "IntrInaccessibleMemOnly": (_READ | _WRITE, ("InaccessibleMem",)),
    "IntrInaccessibleMemOrArgMemOnly": (_READ | _WRITE, ("ArgMem", "InaccessibleMem")),
}


@cache
def _records() -> dict[str, Record]:
    found = Records(["llvm/IR/Intrinsics.td"]).of_class("Intrinsic")
    return {record.name.removeprefix("int_"): record for record in found}


def intrinsic_name(identifier: str) -> str:
    """The name in IR of what C++ calls `Intrinsic::<identifier>`."""
    return _records()[identifier]["LLVMName"] or f"llvm.{identifier.replace('_', '.')}"


def _value_type(record: Record) -> str:
    if record["isVector"] and not record["isOverloaded"]:
        kind = "scalable" if record["isScalable"] else "fixed"
        return f"{kind}:{record['nElem']}:{record['ElementType'].name}"
    return _NAMED_TYPES.get(record.name, record.name)


def _pattern(type: Record, plain: dict[tuple[int, ...], str]) -> str:
    kind, encoding = type.classes[-1], type["Sig"]
    if kind == "LLVMQualPointerType":
        return f"ptr:{sum(encoding[1:])}"
    if kind == "LLVMScalarOrSameVectorWidth":
        return f"lanes:{type['Number']}:{plain[tuple(encoding[2:])]}"
    if kind == "LLVMOneNthElementsVectorType":
        return f"part:{type['Number']}:{encoding[2]}"
    if kind in _DERIVED_TYPES:
        return f"{_DERIVED_TYPES[kind]}:{type['Number']}"
    return _value_type(type["VT"])


def _memory(properties: list[Record]) -> list[str]:
    access = dict.fromkeys([*_PLACES, "Other"], _READ | _WRITE)
    for record in properties:
        barred, spared = _LIMITS.get(record.name, (0, ()))
        if record.is_a("IntrRead", "IntrWrite"):
            barred = _READ if record.is_a("IntrRead") else _WRITE
            spared = tuple(place.name for place in record["MemLoc"])
        access = {at: how if at in spared else how & ~barred for at, how in access.items()}
    has_effects = any(record.name == "IntrHasSideEffects" for record in properties)
    if set(access.values()) == {_READ | _WRITE} or (has_effects and not any(access.values())):
        return []
    rest = access.pop("Other")
    parts = [f"{_PLACES[at]}: {_ACCESSES[how]}" for at, how in access.items() if how != rest]
    return [f"memory({', '.join([_ACCESSES[rest], *parts] if rest or not parts else parts)})"]


def _function_attributes(record: Record) -> str:
    flags = {found.name.removeprefix("Intr") for found in record["IntrProperties"]}
    if not record["DisableDefaultAttributes"]:
        flags |= {"NoCallback", "NoSync", "NoFree"}
        flags |= set() if "NoReturn" in flags else {"WillReturn"}
    if "Throws" not in flags:
        flags.add("NoUnwind")
    words = [flag.lower() for flag in _FUNCTION_FLAGS.split() if flag in flags]
    return " ".join(words + _memory(record["IntrProperties"]))


def _slot(record: Record, position: int, types: str) -> str:
    """Position 0 is the result."""
    own = {p.classes[-1]: p for p in record["IntrProperties"] if p["ArgNo"] == position}
    words = [text.format(own[kind]) for kind, text in _PARAMETER_ATTRIBUTES.items() if kind in own]
    # LLVM prints the end of a range as a signed number.
    return " ".join([types, *words]).replace(f", {1 << 31})", f", {-1 << 31})")


def intrinsic_names() -> list[str]:
    return [intrinsic_name(identifier) for identifier in _records()]


def generate() -> None:
    types = [t for record in _records().values() for t in record["RetTypes"] + record["ParamTypes"]]
    simple = [type for type in types if not type.is_a("LLVMScalarOrSameVectorWidth")]
    plain = {tuple(type["Sig"]): _pattern(type, {}) for type in simple}
    attributes: dict[str, int] = {}
    targets: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for identifier, record in sorted(_records().items()):
        if not all(type["Sig"] for type in record["RetTypes"] + record["ParamTypes"]):
            continue  # IR cannot spell one of its types.
        results = "+".join(_pattern(type, plain) for type in record["RetTypes"]) or "void"
        patterns = [results, *(_pattern(type, plain) for type in record["ParamTypes"])]
        slots = [_slot(record, position, text) for position, text in enumerate(patterns)]
        number = attributes.setdefault(_function_attributes(record), len(attributes))
        target = record["TargetPrefix"]
        name = intrinsic_name(identifier).removeprefix("llvm.")
        name = name.removeprefix(f"{target}.")
        targets[target or "generic"][";".join([str(number), *slots])].append(name)
    lines = ["# Generated by `make generate` from LLVM 22's definitions.", "\n[attributes]"]
    lines += [f"{number} = '{text}'" for text, number in attributes.items()]
    for target, rows in sorted(targets.items()):
        lines.append(f"\n[target.{target}]")
        lines += [f"'{signature}' = '{' '.join(names)}'" for signature, names in rows.items()]
    Path(PACKAGE, "dialects", "intrinsics", "generated.toml").write_text("\n".join(lines) + "\n")
