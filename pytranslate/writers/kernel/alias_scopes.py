"""`!alias.scope` and `!noalias` on loads and stores, for SPV_INTEL_memory_access_aliasing."""

from pytranslate.ir.signatures import Signature
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.metadata import attached, items
from pytranslate.writers.kernel.unit import Unit

_BITS = {"alias.scope": "AliasScopeINTELMask", "noalias": "NoAliasINTELMask"}


def _declared(unit: Unit, kind: str, key: object, operands: list[int]) -> int:
    if (kind, key) not in unit.alias_ids:
        builder, opcode = unit.builder, unit.features.opcode(f"Alias{kind}DeclINTEL")
        id = unit.alias_ids[kind, key] = builder.new_id()
        # They belong between the debug instructions and the annotations.
        builder.emit(builder.processes, opcode, [id, *operands])
    return unit.alias_ids[kind, key]


def with_alias_scopes(unit: Unit, signature: Signature, access: list[int]) -> list[int]:
    """`access` are the memory operands so far."""
    words = access.copy()
    for name, bit in _BITS.items():
        scopes = [
            _declared(unit, "Scope", scope, [_declared(unit, "Domain", items(scope)[1], [])])
            for scope in attached(signature, name)
            if len(items(scope)) > 1
        ]
        if scopes:
            words[0] |= enumerant("MemoryAccess", bit)
            words.append(_declared(unit, "ScopeList", tuple(scopes), scopes))
    return words
