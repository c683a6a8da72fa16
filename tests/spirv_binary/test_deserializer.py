"""Binaries that no compiler at hand emits, and damaged ones."""

import random
import re
import warnings
from pathlib import Path

import pytest
from support.judges import ROOT
from support.product import errors, translated
from support.spirv_tools import assembled, compiled, optimized, validate

from pytranslate import TranslationError
from pytranslate.dialects.spirv.encoding import instruction_of, op_for, slots_of
from pytranslate.ir.definitions import find_dialect, find_op
from pytranslate.spirv.grammar import OPCODES
from pytranslate.spirv.words import module_words, packed
from tools.bench.workloads.spirv import module_text

SHADERS = Path(__file__).parent / "shaders"


def words_of(binary: bytes) -> list[int]:
    words = module_words(binary)
    return words.between(0, words.count)


def binary_of(header="", globals="", body="OpReturn"):
    return assembled(f"""
        OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main"
        {header}
        %void = OpTypeVoid
        %bool = OpTypeBool
        %int = OpTypeInt 32 0
        %true = OpConstantTrue %bool
        %two = OpConstant %int 2
        %signature = OpTypeFunction %void
        {globals}
        %main = OpFunction %void None %signature
        %entry = OpLabel
        {body}
        OpFunctionEnd""")


def there_and_back(binary):
    validate(binary)
    text = translated(binary, "deserialize-spirv")
    validate(translated(text, "serialize-spirv"))
    return text


def test_the_text_ends_in_one_newline():
    text = translated(binary_of(), "deserialize-spirv")
    assert text.endswith("}\n")
    assert translated(text, "test-spirv-roundtrip").endswith("}\n")


def test_ids_may_be_sparse():
    dense = binary_of(body="%sum = OpIAdd %int %two %two\nOpReturn")
    words = words_of(dense)
    start = position_of(words, "OpIAdd")
    words[3], words[start + 2] = 100_001, 100_000
    assert translated(packed(words), "deserialize-spirv") == translated(dense, "deserialize-spirv")


def test_a_loop_of_one_block():
    body = """OpBranch %loop
        %loop = OpLabel
        %i = OpPhi %int %two %entry %j %loop
        %j = OpIAdd %int %i %two
        OpLoopMerge %end %loop None
        OpBranchConditional %true %loop %end
        %end = OpLabel
        %k = OpIMul %int %j %j
        OpReturn"""
    assert "spirv.mlir.loop -> i32" in there_and_back(binary_of(body=body))


def test_a_merge_block_that_heads_the_next_loop():
    body = """OpSelectionMerge %loop None
        OpBranchConditional %true %then %loop
        %then = OpLabel
        OpBranch %loop
        %loop = OpLabel
        %i = OpPhi %int %two %entry %two %then %i %next
        OpLoopMerge %end %next None
        OpBranchConditional %true %next %end
        %next = OpLabel
        OpBranch %loop
        %end = OpLabel
        OpReturn"""
    text = there_and_back(binary_of(body=body))
    assert text.index("spirv.mlir.selection -> i32") < text.index("spirv.mlir.loop")


def test_a_pointer_that_outlives_an_early_exit_is_made_again():
    globals = """%array = OpTypeArray %int %two
        %whole = OpTypePointer Private %array
        %part = OpTypePointer Private %int
        %data = OpVariable %whole Private"""
    body = """OpBranch %loop
        %loop = OpLabel
        OpLoopMerge %end %next None
        OpBranch %test
        %test = OpLabel
        OpSelectionMerge %join None
        OpBranchConditional %true %leave %stay
        %leave = OpLabel
        %index = OpISub %int %two %two
        %p = OpAccessChain %part %data %index
        OpBranch %end
        %stay = OpLabel
        OpBranch %join
        %join = OpLabel
        OpBranch %next
        %next = OpLabel
        OpBranch %loop
        %end = OpLabel
        OpStore %p %two
        OpReturn"""
    text = there_and_back(binary_of(globals=globals, body=body))
    assert "spirv.mlir.selection -> i1, i32 {" in text


def test_entry_points_keep_their_names():
    text = there_and_back(binary_of(header='OpEntryPoint Vertex %main "other"'))
    assembly = translated(text, "serialize-spirv", emit_spirv_asm=True)
    assert re.findall(r'OpEntryPoint (\w+) %\d+ "(\w+)"', assembly) == [
        ("GLCompute", "main"),
        ("Vertex", "other"),
    ]


def test_a_workgroup_size_constant_overrides_the_mode():
    header = "OpExecutionMode %main LocalSize 1 1 1\nOpDecorate %size BuiltIn WorkgroupSize"
    globals = "%three = OpTypeVector %int 3\n%size = OpConstantComposite %three %two %two %two"
    assert '"LocalSize", 2, 2, 2' in there_and_back(binary_of(header, globals))


def test_decoration_groups_and_repeated_names():
    header = """OpName %a "same"
        OpName %b "same"
        OpDecorate %group RelaxedPrecision
        %group = OpDecorationGroup
        OpGroupDecorate %group %a %b"""
    globals = """%pointer = OpTypePointer Private %int
        %a = OpVariable %pointer Private
        %b = OpVariable %pointer Private"""
    text = there_and_back(binary_of(header, globals))
    assert re.findall(r"@(\w+) \{relaxed_precision\}", text) == ["same", "same_1"]


def test_a_chain_of_specialization_ops_stays_linear():
    steps = [f"%s{n + 1} = OpSpecConstantOp %int IAdd %s{n} %s{n}" for n in range(60)]
    globals = "\n".join(["%s0 = OpSpecConstant %int 1", *steps])
    text = there_and_back(binary_of(globals=globals, body="%x = OpIAdd %int %s60 %two\nOpReturn"))
    assert text.count("IAdd") < 100


def test_each_op_maps_to_an_instruction_that_maps_back():
    mapped = 0
    for name in find_dialect("spirv").names("op"):
        definition = find_op(name)
        entry = instruction_of(definition)
        back = entry and op_for(entry, definition.row.get("extended", [""])[0])
        if back is not None:
            assert back is definition
            assert set(definition.operands) <= {slot.field for slot in slots_of(definition)}
            mapped += 1
    assert mapped > 500


def test_the_manual_lists_every_added_op():
    manual = set(re.findall(r"[\w.]*\w", (ROOT / "docs" / "spirv.md").read_text()))
    table = (ROOT / "pytranslate/dialects/spirv/generated_additions.toml").read_text()
    added = set(re.findall(r'\[op."spirv.(.*)"\]', table))
    assert {name for name in added if not name.startswith("CL.")} - manual == set()


def position_of(words, opname):
    at = 5
    while words[at] & 0xFFFF != OPCODES[opname]:
        at += words[at] >> 16
    return at


@pytest.mark.parametrize(
    ("opname", "index", "word", "offset", "message"),
    [
        ("OpFAdd", 0, 5 << 16 | 9999, 0, "no SPIR-V instruction has the opcode 9999"),
        ("OpFAdd", 0, OPCODES["OpFAdd"], 0, "OpFAdd is too short, at 0 words"),
        ("OpFAdd", 0, 0xFFFF0000 | OPCODES["OpFAdd"], 0, "runs past the end of the file"),
        ("OpFAdd", 3, 99999, 0, "nothing defines the id %99999"),
        ("OpFAdd", 2, 1, 0, "the id %1 is defined twice"),
        ("OpBranch", 1, 1, 0, "%1 is not a block of this function"),
        ("OpTypePointer", 2, 77, 2, "StorageClass has nothing numbered 77"),
        ("OpTypeInt", 2, 7, 0, "no type for this OpTypeInt"),
        ("OpName", 0, 2 << 16 | OPCODES["OpName"], 0, "ends before its LiteralString operand"),
        ("OpName", 2, 0x41, 3, "OpName has 1 word too many"),
        ("OpName", 3, 0x41414141, 2, "a string runs past the end of its instruction"),
    ],
)
def test_damage_is_located(opname, index, word, offset, message):
    words = words_of(translated(module_text(1), "serialize-spirv"))
    at = position_of(words, opname)
    words[at + index] = word
    (error,) = errors(packed(words), "deserialize-spirv")
    assert error.message.startswith(f"at word {at + offset}: ")
    assert message in error.message


def test_every_truncation_is_refused():
    binary = binary_of()
    # Cut just before its entry point, the file is an empty module.
    empty = 4 * position_of(words_of(binary), "OpEntryPoint")
    for length in set(range(len(binary))) - {empty}:
        assert errors(binary[:length], "deserialize-spirv")


def mutate(words, generator):
    starts, at = [], 5
    while at < len(words):
        starts.append(at)
        at += words[at] >> 16
    at = generator.choice(starts)
    count = words[at] >> 16
    index = at + generator.randrange(count)
    match generator.randrange(6):
        case 0 | 1:
            words[index] = generator.randrange(words[3])
        case 2:
            words[index] ^= 1 << generator.randrange(32)
        case 3:
            words[at] = count << 16 | words[generator.choice(starts)] & 0xFFFF
        case 4:
            del words[at : at + count]
        case 5:
            place = generator.choice(starts)
            words[place:place] = words[at : at + count]


@pytest.mark.parametrize("name", ["exits.comp", "layouts.comp", "specialized.comp", "helpers.frag"])
def test_a_mutated_binary_is_read_or_refused_at_a_word(name):
    binary = optimized(compiled((SHADERS / name).read_text(), name[-4:]))
    generator, refused = random.Random(name), 0
    for _ in range(150):
        words = words_of(binary)
        mutate(words, generator)
        try:
            with warnings.catch_warnings(action="ignore"):
                translated(packed(words), "deserialize-spirv")
        except TranslationError as error:
            assert error.diagnostics[0].message.startswith("at word ")
            refused += 1
    assert refused > 50
