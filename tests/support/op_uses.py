"""Makes up uses of an op from its row, each a small function in the generic form.

Many guesses are invalid. That is useful too: we and the reference must refuse the same ones.
"""

import re
from functools import cache

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.intrinsic_types import Overloads
from pytranslate.dialects.llvm.intrinsics import implied_result, patterns_of, signatures_of
from pytranslate.ir.constraints import holds
from pytranslate.ir.definitions import ONE, OPTIONAL, find_op
from pytranslate.ir.parametric import enum_of, stored_as
from pytranslate.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    I64,
    FloatType,
    IntegerType,
    element_of,
    integer_type,
    shaped_like,
    vector_type,
)

NUMBERS = [I1, I8, I16, I32, I64, F16, BF16, F32, F64]
POINTERS = [llvm.pointer_type(space) for space in (0, 1, 3, 4, 5, 6, 7, 8)]
FIXED = [vector_type((count,), type) for count in (2, 4, 8, 16, 32) for type in NUMBERS]
SCALABLE = [vector_type((count,), type, (True,)) for count in (2, 4, 8, 16) for type in NUMBERS]
STRUCTS = [llvm.struct_type(members) for members in ((I32, I1), (F32, I1), (I32, I32))]
TYPES = [*NUMBERS, integer_type(128), *POINTERS, *FIXED, *SCALABLE, *STRUCTS]
SAMPLES = {
    "any:int": [type for type in TYPES if isinstance(element_of(type), IntegerType)],
    "any:float": [type for type in TYPES if isinstance(element_of(type), FloatType)],
    "any:vector": [*FIXED, *SCALABLE, *[vector_type((4,), llvm.PTR)] * 3, vector_type((210,), I8)],
    "any:pointer": POINTERS + [llvm.PTR] * 8,
}
SAMPLES["any"] = SAMPLES["any:int"] + SAMPLES["any:float"] + SAMPLES["any:pointer"]
SOME_NUMBERS = [0, 0, 0, 0, 0, 0, 1, 2, 64]
SMALL_FLOATS = ["f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2", "f8E8M0FNU"]
# For the ops that serve a family of intrinsics with registers that vary, their names.
FAMILIES = {
    "nvvm.ldmatrix": r"ldmatrix",
    "nvvm.stmatrix": r"stmatrix",
    "nvvm.mma.sync": r"mma\.(m|and|xor)",
    "nvvm.mma.sp.sync": r"mma\.sp(?!.*block)",
    "nvvm.mma.block_scale": r"mma\.block.*x\.",
    "nvvm.mma.sp.block_scale": r"mma\.sp.*block.*x\.",
    "nvvm.wmma.load": r"wmma.*load.*stride",
    "nvvm.wmma.store": r"wmma.*store.*stride",
    "nvvm.wmma.mma": r"wmma.*\.mma",
}


@cache
def _samples(pattern, field, lanes):
    """Most intrinsics want all their types to be scalars, or vectors of one length."""
    pool = [type for type in SAMPLES[pattern] if field is None or holds(field.constraint, type)]
    return [type for type in pool if shaped_like(type, I1) is lanes] or pool or SAMPLES[pattern]


def instance(name, random, fields=()):
    """The result's and the parameters' types of some instance of an intrinsic.

    `fields` has, where it is known, the op's field for the result and for each parameter.
    """
    result, *parameters = [pattern for pattern in patterns_of(name) if pattern != "..."]
    patterns = result.split("+") + parameters
    count = len(patterns) - len(parameters)
    fields = [*(fields[:1] if count == 1 else [None] * count), *fields[1:], *[None] * len(patterns)]
    lanes = random.choice([I1, I1, FIXED[9], FIXED[9], SCALABLE[9], None])
    overloads = Overloads()
    for at, pattern in enumerate(patterns):
        if pattern in SAMPLES:
            same = f"same:{len(overloads.types)}"
            field = fields[patterns.index(same) if same in patterns else at]
            overloads.types.append(random.choice(_samples(pattern, field, lanes)))
    chosen = iter(overloads.types)
    types = [
        next(chosen)
        if pattern in SAMPLES
        else shaped_like(overloads.types[0], llvm.PTR)
        if pattern.startswith("pointers")
        else overloads.type_of(pattern)
        for pattern in patterns
    ]
    if None in types:
        return instance(name, random)
    return types[0] if count == 1 else llvm.struct_type(tuple(types[:count])), types[count:]


@cache
def _allowed(field):
    allowed = [type for type in TYPES if holds(field.constraint, type)]
    return allowed + [type for type in allowed if type not in SCALABLE] * 4


def _attribute(field, random):
    main = field.constraint.main
    if enum := enum_of(main):
        return stored_as(main, random.choice(list(enum.cases)))
    if main.head == "integer":
        type = main.words[0] if main.arguments else "i64"
        numbers = [0, 1] if type == "i1" else [0, 0, 0, 0, 1, 1, 2, 4, 8, 16, 40]
        return f"{random.choice(numbers)} : {type}"
    choices = {
        "unit": ["unit"],
        "bool": ["true", "false"],
        "real": ["0.25 : f64"],
        "type": SMALL_FLOATS,
        "llvm.constant_range": ["#llvm.constant_range<i32, 1, 32>"],
        "llvm.alias_scope": ['#llvm.alias_scope<id = "s", domain = <id = "d">>'],
    }.get(main.words[0] if main.head == "attr" else main.head)
    return choices and random.choice(choices)


def _any_types(fields, random):
    counts = {ONE: [1], OPTIONAL: [0, 1]}
    return [
        [random.choice(_allowed(field))] * random.choice(counts.get(field.count, [0, 1, 2, 3, 5]))
        for field in fields
    ]


def _share_out(fields, types):
    """Gives the last field of varying length whatever the others leave."""
    spare = len(types) - sum(field.count == ONE for field in fields)
    groups, rest = [], list(types)
    for field in fields:
        size = 1 if field.count == ONE else max(spare, 0)
        spare -= 0 if field.count == ONE else size
        groups.append(rest[:size])
        del rest[:size]
    return groups


def _of_intrinsic(definition, random):
    taken = sorted(definition.row.get("immediates", {}).values())
    fields = [*(definition.results or [None]), *definition.operands]
    for at in taken:
        fields.insert(at + 1, None)
    result, types = instance(definition.row["intrinsic"], random, fields)
    types = [type for at, type in enumerate(types) if at not in taken and type is not llvm.METADATA]
    return _share_out(definition.operands, types), [result] * len(definition.results)


@cache
def _family(op):
    return [name for name in signatures_of("nvvm") if re.match(FAMILIES[op], name[10:])]


def _attributes_in(name, definition, random):
    """Reads an op's attributes off the name of an intrinsic."""
    sizes = dict(re.findall(r"([mnk])(\d+)", re.search(r"\.m\d\w+", name)[0]))
    spelt = re.sub(r"(\d)x\b", r"x\1", name).replace(".popc", "_popc").replace("trans", "col")
    spelt += "." + "row." * ("matrix" in name) + "wrapped." * bool(re.search(r"\.[su][48]", name))
    attributes = {"orderedMetadata": "unit"} if "ordered" in name else {}
    for field in definition.attributes:
        enum = enum_of(field.constraint)
        cases = [case for case in (enum.values if enum else ()) if f".{case}." in spelt]
        if field.name.startswith("multiplicand"):
            cases = [case for case in cases if case not in ("f16", "f32")] or ["f16"]
        if field.name == "eltypeB":
            cases += ["f32", "s32"]
        if cases:
            attributes[field.name] = stored_as(field.constraint, random.choice(cases))
        elif field.name == "shape":
            listed = ", ".join(f"{key} = {size}" for key, size in sizes.items())
            attributes["shape"] = f"#{field.constraint.words[0]}<{listed}>"
        elif field.name in sizes or field.name == "num":
            attributes[field.name] = f"{sizes.get(field.name) or name.split('.x')[1][0]} : i32"
    return attributes


def _of_family(definition, random):
    name = random.choice(_family(definition.name))
    attributes = _attributes_in(name, definition, random)
    types = [POINTERS[2] if type in POINTERS else type for type in instance(name, random)[1]]
    results = [implied_result(name, ())] * len(definition.results)
    if "operandA" not in definition.fields:
        return _share_out(definition.operands, types), results, attributes
    end = len(types) - len(definition.operands) + 3
    c = end - len(results[0].elements)
    b = c - c // (3 if ".m16" in name and ".sp." not in name else 2)
    operands = [types[:b], types[b:c], types[c:end], *([type] for type in types[end:])]
    return operands, results, attributes


def guess(name, random):
    """The text of a function @f that uses the op."""
    definition = find_op(name)
    wanted = [f for f in definition.attributes if f in definition.required or random.random() < 0.5]
    attributes = {field.name: _attribute(field, random) for field in wanted}
    if name in FAMILIES:
        operands, results, attributes = _of_family(definition, random)
    elif "intrinsic" in definition.row:
        operands, results = _of_intrinsic(definition, random)
    else:
        operands = _any_types(definition.operands, random)
        results = [type for group in _any_types(definition.results, random) for type in group]
    if "AttrSizedOperandSegments" in definition.trait_names:
        sizes = ", ".join(str(len(group)) for group in operands)
        attributes["operandSegmentSizes"] = f"array<i32: {sizes}>"
    if "alignment" in attributes:
        attributes["alignment"] = f"{random.choice([1, 4, 16])} : i32"
    if "op_bundle_sizes" in definition.fields:
        attributes["op_bundle_sizes"] = "array<i32>"
    types = [type for group in operands for type in group]
    return _function(name, types, results, attributes, random)


def guess_call(intrinsic, random):
    """The text of a function @f that calls an intrinsic with types that fit its signature."""
    result, types = instance(intrinsic, random)
    attributes = {
        "intrin": f'"{intrinsic}"',
        "op_bundle_sizes": "array<i32>",
        "operandSegmentSizes": f"array<i32: {len(types)}, 0>",
    }
    results = [result] * (result is not llvm.VOID)
    return _function("llvm.call_intrinsic", types, results, attributes, random)


def _function(name, types, results, attributes, random):
    """Intrinsics may want constants or stack slots as their operands."""
    lines, uses, is_constant = [], [], random.random() < 0.5
    for index, type in enumerate(types):
        if isinstance(type, IntegerType) and is_constant:
            number = (
                128 if "proxy" in name else random.choice([0, 1] if type is I1 else SOME_NUMBERS)
            )
            lines.append(f"%c{index} = llvm.mlir.constant({number} : {type}) : {type}")
        elif type is llvm.PTR and is_constant:
            lines.append(f"%c{index} = llvm.alloca %n x i8 : (i32) -> !llvm.ptr")
        elif type is llvm.TOKEN:
            lines.append(f"%c{index} = llvm.mlir.none : !llvm.token")
        uses.append(f"%{'c' if lines and lines[-1].startswith(f'%c{index} ') else 'a'}{index}")
    entries = ", ".join(f"{key} = {value}" for key, value in attributes.items() if value)
    type = f"({', '.join(map(str, types))}) -> ({', '.join(map(str, results))})"
    properties = f"<{{{entries}}}>" if entries else ""
    lines.append(f'{"%r = " * len(results)}"{name}"({", ".join(uses)}) {properties} : {type}')
    returned = [type for type in results if type is not llvm.TOKEN]
    lines.append("llvm.return" + "".join(f" %r : {type}" for type in returned))
    inputs = [f"%a{index}: {type}" for index, type in enumerate(types) if f"%a{index}" in uses]
    header = f"llvm.func @f({', '.join(['%n: i32', *inputs, '...'])})"
    header += "".join(f" -> {type}" for type in returned)
    return f"{header} {{\n  " + "\n  ".join(lines) + "\n}\n"
