"""The choices that a translation makes when it reads LLVM IR."""

from typing import final


@final
class Settings:
    """With `verbatim`, metadata is kept as `dialects.llvm.verbatim` describes rather than
    converted, and intrinsics stay plain calls. Without `use_cache`, the grammar parses every
    line; the result is the same. Without `with_locations`, which only saves time, instructions
    have the location of the module. The rest are the flags of `--import-llvm`."""

    def __init__(
        self,
        *,
        verbatim: bool = False,
        use_cache: bool = True,
        with_locations: bool = True,
        prefer_unregistered_intrinsics: bool = False,
        import_structs_as_literals: bool = False,
        drop_di_composite_type_elements: bool = False,
        emit_expensive_warnings: bool = False,
    ) -> None:
        self.verbatim = verbatim
        self.use_cache = use_cache
        self.with_locations = with_locations
        self.prefer_unregistered_intrinsics = prefer_unregistered_intrinsics
        self.import_structs_as_literals = import_structs_as_literals
        self.drop_di_composite_type_elements = drop_di_composite_type_elements
        self.emit_expensive_warnings = emit_expensive_warnings
