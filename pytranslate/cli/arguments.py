"""Respells LLVM-style arguments as click reads them."""

from collections.abc import Iterator

import click

from pytranslate.cli.flags import FLAGS, SHORT_FLAGS
from pytranslate.errors import suggestion

DEFAULT_SPLIT_MARKER = "// -----"

# Options whose value is optional, and so can follow only an "=".
_IMPLIED_VALUES = {
    "--split-input-file": DEFAULT_SPLIT_MARKER,
    "--verify-diagnostics": "all",
    "--spirv-allow-unknown-intrinsics": "",
    "--spirv-replace-fmuladd-with-ocl-mad": "true",
}
_TRUTH = {"true": True, "1": True, "false": False, "0": False}
# They tune the workings of mlir-translate or llvm-spirv, and mean nothing here.
_IGNORED = (
    "--mlir-disable-threading",
    "--mlir-print-op-on-diagnostic",
    "--mlir-print-stacktrace-on-diagnostic",
    "--spirv-allow-extra-diexpressions",
    "--spirv-lower-const-expr",
    "--spirv-mem2reg",
    "--spirv-use-llvm-backend-target",
)
_OTHER_TRANSLATIONS = (
    "--export-smtlib",
    "--import-wasm",
    "--irdl-to-cpp",
    "--mlir-to-cpp",
    "--test-import-llvmir",
    "--test-to-llvmir",
)


def respelled(arguments: list[str]) -> list[str]:
    remaining = iter(arguments)
    return [word for argument in remaining for word in _respell(argument, remaining)]


def _respell(argument: str, remaining: Iterator[str]) -> list[str]:
    if argument == "--":
        return [argument, *remaining]
    if argument == "-" or not argument.startswith("-"):
        return [argument]
    name, equals, value = argument.removeprefix("-").removeprefix("-").partition("=")
    if name[:1] == "j" and name[1:].isdigit():
        name, equals, value = "j", "=", name[1:]
    flag = f"-{name}" if len(name) == 1 else f"--{name}"
    if flag in _IGNORED:
        return []
    if flag in _OTHER_TRANSLATIONS:
        raise click.UsageError(f"{flag} is a translation of mlir-translate that pytranslate lacks")
    flag = SHORT_FLAGS.get(flag, flag)
    if flag not in FLAGS:
        raise click.UsageError(f"there is no option {argument}{suggestion(flag, FLAGS)}")
    if FLAGS[flag].get("is_flag"):
        if equals and value.lower() not in _TRUTH:
            raise click.UsageError(f"{flag} takes true or false, not '{value}'")
        return [flag] if _TRUTH.get(value.lower(), True) else []
    if equals or flag in _IMPLIED_VALUES:
        return [flag, value if equals else _IMPLIED_VALUES[flag]]
    following = next(remaining, None)
    return [flag] if following is None else [flag, following]
