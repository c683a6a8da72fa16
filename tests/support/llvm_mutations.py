"""Small random edits of LLVM IR text."""

import re

_TOKEN = re.compile(r'[%@!#$]?"[^"\n]*"|[%@!#$]?[\w.\-]+:?|\S')
_FAMILIES = [
    words.split()
    for words in (
        "i1 i8 i32 i64 half float double ptr void token label metadata {} <4_x_i32> [0_x_i8] %pair",
        "add sub mul udiv shl and xor fadd fdiv",
        "trunc zext sext fptrunc fpext fptoui sitofp ptrtoint inttoptr bitcast addrspacecast",
        "nuw nsw exact disjoint nneg inbounds fast volatile atomic weak tail musttail",
        "private internal external linkonce_odr weak common appending extern_weak hidden",
        "unordered monotonic acquire release acq_rel seq_cst",
        "null undef poison zeroinitializer none true 0 1 -1 3 4 8 4294967296 1.0",
        "noundef noalias readonly signext zeroext returned nest inreg immarg noinline optnone cold",
    )
]


def _kind(token):
    return token[0] if token[0] in '%@!#$"' else token[-1] == ":"


def mutated(random, text):
    tokens = list(_TOKEN.finditer(text))
    index = random.randrange(len(tokens))
    token, how = tokens[index], random.randrange(10)
    if how < 4:
        family = random.choice(_FAMILIES)
        token = random.choice([token for token in tokens if token[0] in family] or tokens)
        replacement = random.choice(family).replace("_x_", " x ")
    elif how < 7:
        nearby = [other[0] for other in tokens[max(0, index - 60) : index + 60]]
        replacement = random.choice([other for other in nearby if _kind(other) == _kind(token[0])])
    elif how == 7:
        replacement = random.choice(["", f"{token[0]} {token[0]}", token[0][:-1], "\n" + token[0]])
    else:
        lines = text.split("\n")
        line = lines.pop(at := random.randrange(len(lines)))
        for _ in range(random.randrange(3)):
            lines.insert(max(0, at + random.randrange(-4, 5)), line)
        return "\n".join(lines)
    return text[: token.start()] + replacement + text[token.end() :]
