"""LLVM IR's words for the flags, emission kinds and expression operators of debug info."""

from typing import Final

# Each enum's prefix, and its flags by their bit. "-" marks a bit that has none, or is in a pair.
FLAGS: Final = {
    "llvm.DIFlags": (
        "DIFlag",
        """- - FwdDecl AppleBlock ReservedBit4 Virtual Artificial Explicit Prototyped
        ObjcClassComplete ObjectPointer Vector StaticMember LValueReference RValueReference
        ExportSymbols - - IntroducedVirtual BitField NoReturn - TypePassByValue TypePassByReference
        EnumClass Thunk NonTrivial BigEndian LittleEndian AllCallsDescribed""",
    ),
    "llvm.DISubprogramFlags": (
        "DISPFlag",
        """Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive
        MainSubprogram Deleted - ObjCDirect""",
    ),
}
# Pairs of bits that hold one value, by the lower bit. These are printed first.
FLAG_PAIRS: Final[dict[str, dict[int, str]]] = {
    "llvm.DIFlags": {
        0: "Private Protected Public",
        16: "SingleInheritance MultipleInheritance VirtualInheritance",
    },
    "llvm.DISubprogramFlags": {},
}
EMISSION_KINDS: Final = ("NoDebug", "FullDebug", "LineTablesOnly", "DebugDirectivesOnly")

# The operations that LLVM allows, by how many arguments they take.
_OPERATIONS: Final = (
    "plus minus mul div mod or and xor shl shr shra not neg abs eq ne gt ge lt le deref xderef lit0"
    " dup over rot swap push_object_address stack_value LLVM_implicit_pointer",
    "constu consts plus_uconst deref_size regx LLVM_arg LLVM_tag_offset LLVM_entry_value",
    "bregx LLVM_convert LLVM_fragment LLVM_extract_bits_sext LLVM_extract_bits_zext",
)
ARITIES: Final = {
    f"DW_OP_{name}": count
    for count, names in enumerate(_OPERATIONS)
    for name in names.split() + [f"{'b' * count}reg{number}" for number in range(32) if count < 2]
}


def flag_values(enum: str) -> dict[str, int]:
    """The bits for each word that LLVM reads."""
    prefix, names = FLAGS[enum]
    values = {name: 1 << bit for bit, name in enumerate(names.split()) if name != "-"}
    for shift, choices in FLAG_PAIRS[enum].items():
        values.update({name: value << shift for value, name in enumerate(choices.split(), 1)})
    values["Zero"] = 0
    if "FwdDecl" in values:
        values["IndirectVirtualBase"] = values["FwdDecl"] | values["Virtual"]
    return {prefix + name: value for name, value in values.items()}


def flag_names(enum: str, bits: int) -> str:
    prefix, names = FLAGS[enum]
    found: list[str] = []
    for shift, choices in FLAG_PAIRS[enum].items():
        if bits >> shift & 3:
            found.append(prefix + choices.split()[(bits >> shift & 3) - 1])
            bits &= ~(3 << shift)
    for bit, name in enumerate(names.split()):
        if bits >> bit & 1 and name != "-":
            found.append(prefix + name)
            bits ^= 1 << bit
    return " | ".join(found + [str(bits)] * (bits != 0 or not found))
