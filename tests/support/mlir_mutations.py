"""Small random edits of MLIR text, of the kinds that a faulty front end or pass would make."""

import re

_WORDS = [
    "i1 i8 i32 i64 f16 f32 f64 !llvm.ptr !llvm.ptr<1> vector<4xi32> vector<4xf32> vector<2xi64>"
    " !llvm.void !llvm.token index",
    "llvm.trunc llvm.zext llvm.sext llvm.bitcast llvm.fpext llvm.fptrunc llvm.sitofp llvm.fptoui"
    " llvm.ptrtoint llvm.inttoptr llvm.addrspacecast",
    "llvm.add llvm.mul llvm.and llvm.fadd llvm.fmul llvm.shl",
    "llvm.mlir.zero llvm.mlir.undef llvm.mlir.poison",
    "external private internal linkonce_odr weak common appending extern_weak available_externally",
    "monotonic acquire release acq_rel seq_cst unordered",
    "llvm.noundef llvm.nonnull llvm.signext llvm.zeroext llvm.readonly llvm.writeonly llvm.returned"
    " llvm.nest llvm.inreg llvm.nocapture llvm.readnone",
    "llvm.sret llvm.byval llvm.byref llvm.inalloca",
    "no_inline always_inline optimize_none no_unwind dso_local",
    "tail musttail notail",
    "unnamed_addr local_unnamed_addr hidden constant thread_local",
]
_FAMILIES = [words.split() for words in _WORDS]
_NUMBERS = ["0", "1", "2", "3", "7", "64", "-1"]


def _replace(random, text, pattern, choices=None):
    """Replaces one match: by one of the choices, or else by a match nearby."""
    matches = list(re.finditer(pattern, text))
    if not matches:
        return text
    index = random.randrange(len(matches))
    nearby = [match[0] for match in matches[max(0, index - 6) : index + 7]]
    start, end = matches[index].span()
    return text[:start] + random.choice(choices or nearby) + text[end:]


def _any_of(words):
    return rf"(?<![\w.!<%@#])(?:{'|'.join(map(re.escape, words))})(?![\w.<])"


def _edit_lines(random, text):
    lines = text.split("\n")
    at = random.choice([at for at, line in enumerate(lines[:-1]) if line.startswith("  ")] or [0])
    moved = lines[at : at + 2]
    lines[at : at + 2] = random.choice([moved[1:], moved[::-1], moved[:1] + moved])
    return "\n".join(lines)


def mutated(random, text):
    kind = random.randrange(10)
    if kind < 4:
        family = random.choice([words for words in _FAMILIES if re.search(_any_of(words), text)])
        return _replace(random, text, _any_of(family), family)
    if kind == 4:
        # Everywhere, so that the uses of a value still agree with its definition.
        old, new = random.sample(_FAMILIES[0], 2)
        return re.sub(_any_of([old]), new, text)
    if kind == 5:
        return _replace(random, text, r"(?<=[ (\[])\d+\b(?![.x\]])", _NUMBERS)
    if kind < 9:
        return _replace(
            random, text, random.choice([r"%\w+", r"\^\w+", r"@[\w.]+", r"#\w+\b(?!\.)"])
        )
    return _edit_lines(random, text)
