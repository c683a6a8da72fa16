"""Invalid IR is refused at the place that `^` marks."""

import subprocess

import pytest
from support.judges import judge
from support.product import errors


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
    "^declare spir_kernel i32 @f()": "must return 'void'",
    '^target datalayout = "p:7"': "the data layout is invalid",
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
        command = [judge("llvm-as"), "--disable-output"]
        text = marked.replace("^", "").encode()
        return subprocess.run(command, input=text, capture_output=True).returncode == 0

    assert list(filter(is_valid, INVALID)) == []
    assert all(map(is_valid, BEYOND_THE_DIALECT))
