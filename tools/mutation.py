"""The fuzzer's edits. Most keep the input readable, so that the stages after reading see it."""

import itertools
import re
from array import array
from collections import defaultdict
from functools import cache
from random import Random

_TOKEN = re.compile(
    rb'[%@!#]?"[^"\n]*"|(?<=[\d?\]])x(?=[\w\[?!])|0x\w+|-?\d+(?:\.\d*(?:[eE][-+]?\d+)?)?'
    rb"|[%@!#^$]?[\w.$]+|->|\S"
)
_GROUP = re.compile(rb"[\w.!#]*(?:<[^<>\n]*>|\([^()\n]*\)|\[[^\[\]\n]*\]|\{[^{}\n]*\})")
_TYPE = re.compile(rb"[su]?i\d+|b?f\d+\w*|index|half|float|double|ptr|void|!llvm\.ptr")
_EDGES = [0, 1, 2, 3, 4, 7, 8, 16, 64, 255, 1 << 16, (1 << 31) - 1, 1 << 31, (1 << 32) - 1]
_NUMBERS = [b"%d" % n for n in [*_EDGES, -1, -2, 1 << 32, (1 << 63) - 1, 1 << 63, 1 << 64]]
_ODD = b'i0 i1 i7 i128 f16 "" "\\00" 1.5 -0.0 [] {} () ? true unit none undef null'.split()


@cache
def _kind(token: bytes) -> bytes:
    if _TYPE.fullmatch(token):
        return b"type"
    if token.lstrip(b"-")[:1].isdigit():
        return b"number"
    if b"." in token and token[:1] not in b'"%@':
        return token.partition(b".")[0]
    return b"word" if token[:1].isalpha() else token[:1]


class Vocabulary:
    """What the seeds have after each token: single tokens, and whole groups in brackets."""

    def __init__(self, texts: list[bytes]) -> None:
        following: dict[bytes, set[bytes]] = defaultdict(set)
        kinds: dict[bytes, set[bytes]] = defaultdict(set)
        groups: dict[bytes, set[bytes]] = defaultdict(set)
        for text in texts:
            tokens = _TOKEN.findall(text)
            for before, token in itertools.pairwise(tokens):
                following[before].add(token)
            for group in _GROUP.findall(text):
                groups[group[-1:]].add(group)
        for token in following:
            kinds[_kind(token)].add(token)
        self.following, self.kinds, self.groups = (
            {key: sorted(each) for key, each in table.items()}
            for table in (following, kinds, groups)
        )


def _other_token(random: Random, tokens: list[bytes], at: int, known: Vocabulary) -> bytes:
    token, how = tokens[at], random.randrange(10)
    kind = _kind(token)
    if kind == b"number" and how < 8:
        return random.choice(_NUMBERS)
    if how < 4 or (kind in b"%^@!#" and how < 8):
        return random.choice([each for each in tokens if _kind(each) == kind])
    if how < 8:
        after = known.following.get(tokens[at - 1]) if kind == b"word" else None
        return random.choice(after or known.kinds.get(kind) or _ODD)
    return random.choice([b"", random.choice(_ODD), random.choice(tokens)])


def _edit_lines(random: Random, text: bytes) -> bytes:
    lines = text.split(b"\n")
    line = lines.pop(at := random.randrange(len(lines)))
    for _ in range(random.randrange(3)):
        lines.insert(max(0, at + random.randrange(-3, 4)), line)
    return b"\n".join(lines)


def _edit_group(random: Random, text: bytes, known: Vocabulary) -> bytes:
    found = random.choice(list(_GROUP.finditer(text)) or [None])
    if not found:
        return text
    group, how = found[0], random.randrange(4)
    if how < 2:
        other = random.choice(known.groups.get(group[-1:], _ODD) if how else [b"", *_ODD])
        return text.replace(group, other, random.choice((1, -1)))
    head = re.split(rb"(?<=[<(\[{])", group, maxsplit=1)[0]
    items = group[len(head) : -1].split(b",")
    item = items.pop(random.randrange(len(items)))
    items += [item] * random.choice((0, 0, 1, 2))
    return text[: found.start()] + head + b",".join(items) + text[found.end() - 1 :]


def mutated_text(random: Random, text: bytes, known: Vocabulary) -> bytes:
    how, found = random.randrange(10), list(_TOKEN.finditer(text))
    if how == 0 or not found:
        return _edit_lines(random, text)
    if how < 3:
        return _edit_group(random, text, known)
    tokens = [each[0] for each in found]
    # The longest of three is seldom punctuation.
    at = max(random.choices(range(len(found)), k=3), key=lambda n: tokens[n][-1:].isalnum())
    other = _other_token(random, tokens, at, known)
    # Changed everywhere, a type still agrees between a value's definition and its uses.
    everywhere = how < 8 and _kind(tokens[at]) in (b"type", b"number")
    changed = [each for each in found if each[0] == tokens[at]] if everywhere else [found[at]]
    for each in reversed(changed):
        text = text[: each.start()] + other + text[each.end() :]
    return text


def mutated_bytes(random: Random, data: bytes) -> bytes:
    at, how = random.randrange(4, len(data)), random.randrange(20)
    if how == 0:
        return data[:at] + random.randbytes(random.randrange(3)) + data[at + 1 :] + b"\0"
    # An odd byte is a whole small number, and bytes keep their places: sizes stay right.
    near = data[at] + random.choice((-8, -4, -2, 2, 4, 8))
    byte = random.choice((near, near, random.randrange(24) * 2 + 1, random.randrange(256))) % 256
    return data[:at] + bytes([byte]) + data[at + 1 :]


def mutated_words(random: Random, data: bytes) -> bytes:
    words = array("I", data)
    starts = [5]
    while starts[-1] < len(words):
        starts.append(starts[-1] + max(1, words[starts[-1]] >> 16))
    instructions = [words[start:end] for start, end in itertools.pairwise(starts)]
    if not instructions:
        return data
    at, how = random.randrange(len(instructions)), random.randrange(12)
    chosen = instructions[at]
    index = random.randrange(len(chosen))
    if how == 0:
        del instructions[at]
    elif how == 1:
        instructions.insert(random.randrange(len(instructions)), instructions.pop(at))
    elif how == 2:
        chosen[index : index + 1] = chosen[index : index + 1] * random.choice(
            (0, 2) if index else (2,)
        )
        chosen[0] = len(chosen) << 16 | chosen[0] & 0xFFFF
    elif how == 3 or index == 0:
        other = random.choice(
            (random.randrange(400), chosen[0] + 1, random.choice(instructions)[0])
        )
        chosen[0] = len(chosen) << 16 | other & 0xFFFF
    else:
        chosen[index] = random.choice(_EDGES if how < 6 else range(min(words[3], 300) + 1))
    return b"".join(each.tobytes() for each in [words[:5], *instructions])
