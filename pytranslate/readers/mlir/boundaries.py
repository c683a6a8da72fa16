"""Whether a text is worth dividing into shares, and where."""

from pytranslate.sampling import SAMPLE_SIZE, Samples

# An op names fewer values than this on average.
_MOST_NAMES_AN_OP = 8
# Shares tell each other of these by their aliases.
_NEED_ALIASES = (b"#llvm.di_", b"#llvm.loop_annotation", b"#llvm.alias_scope")


def boundaries(data: bytes, most: int, dialects: tuple[str, ...]) -> list[int]:
    """None if the text has an op of the `dialects`, or few of the LLVM dialect."""
    samples = Samples(data)
    first = samples.offset_of(1)
    header = max(0, data.rfind(b"module attributes", max(0, first - 4 * samples.step), first))
    seen = samples.text + data[header : header + 8 * SAMPLE_SIZE]
    if any(f"{lead}{name}.".encode() in seen for name in dialects for lead in ' "'):
        return []
    if not data.startswith(b"#") and any(name in seen for name in _NEED_ALIASES):
        return []
    is_lowered = samples.text.count(b"llvm.") * _MOST_NAMES_AN_OP >= samples.text.count(b"%")
    return samples.boundaries(most) if is_lowered else []
