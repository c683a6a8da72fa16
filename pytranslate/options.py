"""Every option of every translation. The command's flags and help are made from these fields."""

from dataclasses import dataclass, field, fields
from typing import Any


def _option(default: object, help: str, *used_by: str, metavar: str = "") -> Any:
    """With no `used_by`, every translation accepts the option, as mlir-translate's do."""
    return field(default=default, metadata={"help": help, "used_by": used_by, "metavar": metavar})


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


@dataclass(kw_only=True, eq=False, repr=False)
class Options:
    """Each field is the flag of the same name."""

    allow_unregistered_dialect: bool = _option(False, "Accept ops of unknown dialects.")
    no_implicit_module: bool = _option(False, "Do not wrap the input in a module.")

    target_triple: str | None = _option(
        None, "The target of a module that names none.", "mlir-to-llvmir", metavar="TRIPLE"
    )
    data_layout: str | None = _option(
        None, "The data layout of a module that has none.", "mlir-to-llvmir", metavar="LAYOUT"
    )

    def check(self, translation: str) -> None:
        """Raises ValueError for an option that is set, but that the translation would ignore."""
        for option in fields(self):
            used_by = option.metadata["used_by"]
            if (
                used_by
                and translation not in used_by
                and getattr(self, option.name) != option.default
            ):
                raise ValueError(f"{flag_of(option.name)} does not apply to --{translation}")
