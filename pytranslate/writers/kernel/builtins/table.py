"""A family's builtins by name."""

from collections.abc import Callable, Iterable

from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler


class Table:
    """A function with one of these names but another number of arguments is the user's own."""

    def __init__(self) -> None:
        self._rows: dict[str, tuple[Handler, int, int]] = {}

    def add(self, names: str | Iterable[str], handler: Handler, least: int, most: int = 0) -> None:
        for name in names.split() if isinstance(names, str) else names:
            self._rows[name] = (handler, least, max(least, most))

    def row(
        self, names: str | Iterable[str], least: int, most: int = 0
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.add(names, handler, least, most)
            return handler

        return register

    def plain(self, name: str, instruction: str, count: int, scope: int | None = None) -> None:
        """A builtin whose arguments are the operands of an instruction, after any scope."""

        def write(call: Call) -> int:
            first = [] if scope is None else [call.code.word(scope)]
            return call.make(instruction, *first, *call.ids())

        self.add(name, write, count)

    def find(self, callee: Callee, name: str = "") -> Handler | None:
        row = self._rows.get(name or callee.name)
        return row[0] if row is not None and row[1] <= len(callee.types) <= row[2] else None
