"""Invalid IR is refused at the place that `^` marks."""

import pytest
from support.judges import is_valid_llvm_ir
from support.product import errors, translated

from pytranslate.ir.entities import MAX_DEPTH


def body(text, header="void @f(i32 %a, ptr %p, i1 %c)"):
    return f"define {header} {{\n{text}\n}}"


def throwing(text):
    header = "i32 @f(i1 %c) personality ptr @g"
    return "declare i32 @g()\n" + body(text, header)


INVOKE = "%v = invoke i32 @g() to label %ok unwind label %pad\nok: ret i32 0\n"
INVALID = {
    "^defin void @f()": "expected a definition",
    body("^stor i32 1, ptr %p"): "did you mean 'store'?",
    body("%x = add i32 %a, ^%b\nret void"): "'%b' is not defined",
    body("%x = add i64 ^%a, 1\nret void"): "'%a' is of type 'i32', not 'i64'",
    body("%x = add i32 ^%y, 1\n%y = add i32 1, 1\nret void"): "does not dominate",
    body("^%a = add i32 1, 1\nret void"): "'%a' is defined twice",
    body("%2 = add i32 1, 1\n^%1 = add i32 1, 1\nret void"): "must have a higher number",
    body("%x = add i32 1, 1\n^next: ret void"): "must end in a terminator",
    body("br label ^%nowhere"): "is not a block of this function",
    body("start: ^br label %start"): "nothing can branch to the first block",
    body("br i1 %c, label %b, label %b\nb: ^phi i32 [1, %0]\nret void"): "each of the 2 edges",
    body("br i1 %c, label %b, label %b\nb: ^phi i8 [1, %0], [2, %0]\nret void"): "different values",
    body("ret void\nb: store i32 ^%z, ptr %p\nret void"): "'%z' is not defined",
    body("%x = ^add exact i32 1, 1\nret void"): "does not take the flag 'exact'",
    body("^%x = fadd i32 1, 1\nret void"): "llvm.fadd",
    body("^ret i32 1"): "llvm.return",
    body("^store i32 1, ptr %p, align 3\nret void"): "a power of two",
    body("switch i8 0, label %b [i8 1, label %b i8 ^1, label %b]\nb: ret void"): "different",
    body("getelementptr {i8}, ptr %p, i32 0, i32 ^1\nret void"): "a constant 'i32' below 1",
    body("^call i32 @llvm.ctlz.i32(i32 1, i1 %c)\nret void"): "must be a constant number",
    body("^call void @llvm.lifetime.end.p0(ptr %p)\nret void"): "the result of an 'alloca'",
    body("^call void @llvm.va_start.p0(ptr %p)\nret void"): "only a variadic function",
    body("^%q = call ptr @llvm.ptrmask.p0.i8(ptr %p, i8 1)\nret void"): "LLVM 22 refuses this",
    body('^call i32 asm "", "r"(i32 %a)\nret void'): "need 1 argument and 0 results",
    body("%q = ^addrspacecast ptr %p to ptr\nret void"): "must change the address space",
    body("ret void, !note ^!7"): "'!7' is not defined",
    throwing(INVOKE + "pad: landingpad i8 cleanup\n^ret i32 %v"): "may have unwound",
    throwing("^br label %pad\npad: landingpad i8 cleanup\nret i32 0"): "only by unwinding",
    throwing("^landingpad i8 cleanup\nret i32 0"): "cannot be in the first block",
    '^declare void @f() "target-features"="sse"': "to start with '+' or '-'",
    throwing(INVOKE + "pad: ^landingpad i8 cleanup cleanup\nret i32 0"): "the first clause",
    body("#dbg_value(!DIArgList(i8 ^%a), !{}, !{}, !{})\nret void"): "is of type 'i32', not 'i8'",
    "!0 = ^!DISubprogram(type: int)": "the field 'type' holds metadata",
    "@g = global i8 ^1.0": "cannot be of type 'i8'",
    "@g = global float ^0.1": "cannot be of type 'float'",
    "@g = global [2 x i8] ^[i8 1]": "has 2 elements, not 1",
    "@g = global ptr addrspace(1) ^@g": "is of type 'ptr', not 'ptr addrspace(1)'",
    "^@g = common global i8 1": "starts as zero",
    "^@g = global i8 1, comdat": "the comdat '$g' is not defined",
    "^@a = alias i8, ptr @b\n@b = alias i8, ptr @a": "a cycle of aliases",
    "@g = external global ^%missing": "'%missing' is not defined",
    "^%t = type { [1 x %t] }": "contains itself",
    "declare void @f(^i32 nonnull)": "applies only to a pointer",
    "^declare void @f() optnone": "needs 'noinline'",
    "^declare spir_kernel i32 @f()": "cannot return a value",
    "^declare spir_kernel void @f(ptr sret(i8))": "cannot have a 'sret' parameter",
    throwing(INVOKE + "pad: %x = ^landingpad void cleanup\nunreachable"): "cannot be 'void'",
    '^target datalayout = "p:7"': "the data layout is invalid",
    body("%x = ^trunc i32 %a to i64\nret void"): "must give a narrower type",
    body("%x = ^bitcast i32 %a to i64\nret void"): "of one size",
    body("%x = ^bitcast ptr %p to <2 x ptr>\nret void"): "keep the number of elements",
    body("%x = ^sitofp i32 %a to <2 x float>\nret void"): "keep the number of elements",
    body("%x = ^select <2 x i1> undef, i8 1, i8 1\nret void"): "cannot choose between 'i8'",
    body("%x = ^va_arg ptr %p, void\nret void"): "cannot be of type 'void'",
    body("^resume i8 1"): "needs a function with a personality",
    body("^call void (ptr, ...) %p(ptr %p, ...)\nret void"): "only a 'musttail' call",
    body("ret void\nb: ^%x = fadd i32 1, 1\nret void"): "llvm.fadd",
    body("ret void\nb: ^ret i32 1"): "returns 'void'",
    "@g = global i64 ^trunc (i32 0 to i64)": "must give a narrower type",
    "@g = global float ^add (float 1.0, float 0.0)": "takes integers",
    "@g = global [2 x i8*] ^1": "cannot be of type '[2 x ptr]'",
    "@1 = global i8 0\n^@0 = global i8 0": "must have a higher number",
    "%a = type { %b }\n^%b = type { %c }\n%c = type { [1 x %b] }": "'%b' contains itself",
    "%t = type ^ptr*": "write 'ptr'",
    "declare void @f(float ^nofpclass(big))": "no class of floating-point numbers",
    "declare void @f(ptr ^initializes((4, 8), (0, 2)))": "must rise",
    "^declare void @f(ptr writable) memory(read)": "'writable' needs",
    "^!0 = !DILocation(line: -1, scope: !0)": "a line is a number of 32 bits",
    "!0 = ^!DILocation(scope: null)": "cannot be null",
    "^!0 = !DIAssignID()": "must be 'distinct'",
    '!0 = ^!DIFile(filenam: "a")': "did you mean 'filename'?",
}
# These make the reference abort, since LLVM then verifies as it reads.
DEBUG_VERSION = '\n!llvm.module.flags = !{!99}\n!99 = !{i32 2, !"Debug Info Version", i32 3}\n'
BEYOND_THE_DIALECT = {
    body('^callbr void asm "", ""() to label %b []\nb: ret void'): "no op for the instruction",
    "^declare void @f(ptr swiftself)": "no place for 'swiftself'",
    "^define void @f() prefix i8 1 { ret void }": "no place for 'prefix'",
    "^declare preserve_nonecc void @f()": "no calling convention 'preserve_nonecc'",
}


@pytest.mark.parametrize(("marked", "message"), [*INVALID.items(), *BEYOND_THE_DIALECT.items()])
def test_refusal(marked, message):
    before = marked[: marked.index("^")].split("\n")
    first = errors(marked.replace("^", "") + DEBUG_VERSION, "import-llvm")[0]
    assert message in first.message
    assert (first.line, first.column) == (len(before), len(before[-1]) + 1)


def test_llvm_agrees_on_what_is_invalid():
    def is_valid(marked):
        return is_valid_llvm_ir(marked.replace("^", ""))

    assert list(filter(is_valid, INVALID)) == []
    assert all(map(is_valid, BEYOND_THE_DIALECT))


def test_named_types_nest_only_up_to_the_limit():
    """Each struct here is defined before its member, so its depth is known only at the end."""
    levels = 500
    count = MAX_DEPTH // levels + 1
    lines = [f"%t{n} = type {'{' * levels}%t{n + 1}{'}' * levels}\n" for n in range(count)]
    (error,) = errors("".join(lines) + f"%t{count} = type {{}}", "import-llvm")
    assert error.message == f"the type '%t0' is nested more than {MAX_DEPTH} levels deep"


def test_a_deep_zero_is_printed_once():
    chain = "".join(f"%t{n} = type {{%t{n + 1}}}\n" for n in range(300))
    text = chain + "%t300 = type {i8}\n@g = global %t0 zeroinitializer"
    assert translated(text, "import-llvm").count("llvm.mlir.zero") == 1
