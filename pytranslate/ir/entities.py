"""The two roots of everything immutable in the IR."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

# Walks over types and attributes recurse, on a stack sized for this depth.
MAX_DEPTH: Final = 100_000
# Lists and locations are walked as trees, which sharing can make exponentially large.
MAX_SPREAD: Final = 1 << 21
# Turning a number into decimal digits, or back, takes quadratic time.
MAX_DIGITS: Final = 100_000
MAX_DECIMAL_BITS: Final = 3 * MAX_DIGITS


@mypyc_attr(allow_interpreted_subclasses=True)
class Entity:
    """A type or an attribute. `name` says which kind: "vector", "llvm.ptr", "llvm.di_file"."""

    def __init__(self, name: str, depth: int = 0) -> None:
        self.name = name
        self.depth = depth
        # For a list or location: the parts of those nested in it, each as often as it is reached.
        self.spread: i64 = 0

    def __repr__(self) -> str:
        from pytranslate.spelling import spell

        return spell(self)


@mypyc_attr(allow_interpreted_subclasses=True)
class Type(Entity):
    pass


@mypyc_attr(allow_interpreted_subclasses=True)
class Attribute(Entity):
    pass


class Noted(Attribute):
    """An attribute that has scratch space, for passes that would otherwise look up very many.

    `note` is a pass's own only while `noted_by` is a token of that pass.
    """

    def __init__(self, name: str, depth: int = 0) -> None:
        super().__init__(name, depth)
        self.note: object = None
        self.noted_by: object = None


def excess_of(entity: Entity) -> str:
    """How the entity is past the limits, or nothing."""
    if entity.depth > MAX_DEPTH:
        return f"is nested more than {MAX_DEPTH} levels deep"
    if entity.spread > MAX_SPREAD:
        return f"stands for more than {MAX_SPREAD} nested parts"
    return ""


def depth_above(parts: tuple[object, ...]) -> int:
    """The depth of an entity made of these parts."""
    deepest = 0
    for part in parts:
        # Most parts are plain values, which are the quickest to tell.
        if part is None or isinstance(part, int):
            continue
        if isinstance(part, Entity):
            deepest = max(deepest, part.depth + 1)
        elif isinstance(part, tuple):
            deepest = max(deepest, depth_above(part))
    return deepest
