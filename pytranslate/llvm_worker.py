"""The program behind `llvm_process`. Usage: python llvm_worker.py LIBRARY GIVES [FLAG...]

It calls the library of llvmlite directly, since importing that package's binding takes a quarter
of the time that a large module does. `pyproject.toml` pins the release that has these functions.
"""

import os
import sys
from ctypes import CDLL, byref, c_bool, c_char, c_char_p, c_size_t, c_void_p, string_at

# How the text starts when LLVM has read text, and when that had no file name of its own.
_BUFFER_NAMES = (b"; ModuleID = '<string>'\n", b'source_filename = "<string>"\n')


class _RefusalError(Exception):
    pass


def _parsed(llvm: CDLL, data: bytes, is_bitcode: bool) -> c_void_p:
    llvm.LLVMPY_GetGlobalContext.restype = c_void_p
    llvm.LLVMPY_ParseBitcode.restype = llvm.LLVMPY_ParseAssembly.restype = c_void_p
    context, complaint = c_void_p(llvm.LLVMPY_GetGlobalContext()), c_char_p()
    if is_bitcode:
        module = llvm.LLVMPY_ParseBitcode(context, data, c_size_t(len(data)), byref(complaint))
    else:
        module = llvm.LLVMPY_ParseAssembly(context, _as_ascii(data), byref(complaint))
    if not module:
        raise _RefusalError(complaint.value or b"")
    return c_void_p(module)


def _as_ascii(data: bytes) -> bytes:
    """Any other byte stands in a string or a comment, where an escape means the same."""
    if data.isascii() and b"\0" not in data:
        return data
    import re

    return re.sub(rb"[\x80-\xff\x00]", lambda byte: b"\\%02X" % byte[0][0], data)


def _verify(llvm: CDLL, module: c_void_p) -> None:
    llvm.LLVMPY_VerifyModule.restype, complaint = c_bool, c_char_p()
    if llvm.LLVMPY_VerifyModule(module, byref(complaint)):
        raise _RefusalError(complaint.value or b"")


def _text(llvm: CDLL, module: c_void_p) -> memoryview:
    """Without the buffer's name, and without making a copy."""
    start = c_void_p()
    llvm.LLVMPY_PrintModuleToString(module, byref(start))
    llvm.strlen.restype = c_size_t
    text = memoryview((c_char * llvm.strlen(start)).from_address(start.value or 0)).cast("B")
    for line in _BUFFER_NAMES:
        if text[: len(line)] != line:
            break
        text = text[len(line) :]
    return text


def _bitcode(llvm: CDLL, module: c_void_p) -> bytes:
    start, size = c_void_p(), c_size_t()
    llvm.LLVMPY_WriteBitcodeToString(module, byref(start), byref(size))
    return string_at(start, size.value)


def _main(library: str, gives: str, *flags: str) -> None:
    # Whatever LLVM says before the text ends would fill a pipe that nobody reads yet.
    complaints = os.fdopen(os.dup(2), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    # The caller waits until this is read.
    data, status = sys.stdin.buffer.read(), 0
    llvm = CDLL(library)
    if "lenient" not in flags:
        # Otherwise LLVM verifies a module with debug info while reading it, and aborts on a fault.
        llvm.LLVMPY_SetCommandLine(b"", b"-disable-auto-upgrade-debug-info")
    try:
        with open(sys.stdout.fileno(), "wb") as output:
            module = _parsed(llvm, data, "bitcode" in flags)
            if gives == "text":
                output.write(_text(llvm, module))
            if gives != "bitcode":
                output.close()  # The caller goes on while LLVM verifies.
            _verify(llvm, module)
            if gives == "bitcode":
                output.write(_bitcode(llvm, module))
    except _RefusalError as refusal:
        complaints.write(refusal.args[0])
        complaints.flush()
        status = 1
    # Freeing the module would take a tenth of the time.
    os._exit(status)


if __name__ == "__main__":
    _main(*sys.argv[1:])
