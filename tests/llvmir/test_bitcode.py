"""A fault that only LLVM finds is an error, even one that would abort a process."""

import pytest

from pytranslate.errors import InputError
from pytranslate.ir.building import build
from pytranslate.ir.operations import Module
from pytranslate.source import Source
from pytranslate.writers.llvmir.bitcode import write_bitcode


def test_an_invalid_module_with_debug_info():
    text = b"""define i32 @f() {
      %early = add i32 %late, 1
      %late = add i32 1, 1
      ret i32 %early
    }
    !llvm.module.flags = !{!0}
    !0 = !{i32 2, !"Debug Info Version", i32 3}"""
    with pytest.raises(InputError) as refusal:
        write_bitcode(Module(build("builtin.module"), Source("", b"")), [text])
    assert "does not dominate" in refusal.value.message
