"""What has gone wrong so far in reading one file."""

from typing import final

from mypy_extensions import mypyc_attr

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.operations import Region


# A native subclass of an interpreted exception has a layout that crashes the cycle collector.
@mypyc_attr(native_class=False)
class ConsequenceError(InputError):
    """Follows from a fault that has been reported, so it is not shown."""


@final
class Faults:
    def __init__(self) -> None:
        self.errors: list[InputError] = []
        # The regions that lack a statement or a definition.
        self.damaged: set[Region] = set()
        self.lost_aliases: set[str] = set()
        self.has_lost_symbols = False
        # The name and offset of each op in the text that was skipped.
        self.skipped_ops: list[tuple[str, int]] = []
        self.unsupported_dialects: set[str] = set()
        self.warned: set[str] = set()

    def excuse(self, alias: str) -> None:
        """Call before blaming the use of an alias, in case its definition was at fault."""
        if alias in self.lost_aliases:
            raise ConsequenceError(NO_OFFSET, f"{alias} could not be read")
