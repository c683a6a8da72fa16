"""Looks symbols up."""

from typing import final

from pytranslate.ir.operations import Operation


@final
class SymbolTables:
    """Indexes each symbol table when it is first asked about, so it does not see later changes."""

    def __init__(self) -> None:
        self._tables: dict[Operation, dict[str, Operation]] = {}

    def table(self, owner: Operation) -> dict[str, Operation]:
        """The symbols directly in `owner`. Of two with one name, the first is kept."""
        table = self._tables.get(owner)
        if table is None:
            table = self._tables[owner] = {}
            for region in owner.regions:
                for block in region.blocks:
                    for op in block.ops:
                        if op.symbol is not None and op.signature.definition.defines_symbol:
                            table.setdefault(op.symbol, op)
        return table

    def find(self, user: Operation, name: str) -> Operation | None:
        """The symbol of that name in the closest table around `user`."""
        owner = user.parent_op
        while owner is not None and not owner.signature.definition.is_symbol_table:
            owner = owner.parent_op
        return None if owner is None else self.table(owner).get(name)

    def find_path(self, user: Operation, path: tuple[str, ...]) -> Operation | None:
        found = self.find(user, path[0])
        for name in path[1:]:
            found = None if found is None else self.table(found).get(name)
        return found
