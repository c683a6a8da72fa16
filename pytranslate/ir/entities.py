"""The two roots of everything immutable in the IR."""

from typing import Final

from mypy_extensions import mypyc_attr

# Walks over types and attributes recurse, on a stack sized for this depth.
MAX_DEPTH: Final = 100_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Entity:
    """A type or an attribute. `name` says which kind: "vector", "llvm.ptr", "llvm.di_file"."""

    def __init__(self, name: str, depth: int = 0) -> None:
        self.name = name
        self.depth = depth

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
