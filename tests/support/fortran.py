"""Takes Fortran through flang to the LLVM dialect, and builds and runs what comes of that."""

import os
import subprocess

from support.judges import judge, library_folder, run
from support.product import translated

DEBUG = ("-debug-info-kind=standalone", "-mmlir", "--mlir-print-debuginfo")


def llvm_dialect(source, folder, *flags):
    """flang prints it on the way to its own translation, which may then fail for a device."""
    folder.mkdir(exist_ok=True)
    command = [judge("flang"), "-fc1", "-fopenmp", "-fopenmp-version=52", "-save-temps=cwd"]
    command += ["-emit-llvm", *flags, source, "-o", "reference.ll"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    printed = folder / f"{source.stem}-llvmir.mlir"
    assert printed.exists(), done.stderr
    return printed.read_text()


def llvm_ir(mlir):
    return translated(mlir, allow_unregistered_dialect=True)


def linked(text, program, *flags):
    module = program.with_suffix(".ll")
    module.write_text(text)
    libraries = [f"-L{library_folder()}", f"-Wl,-rpath,{library_folder()}", "-latomic"]
    run(judge("flang"), "-fopenmp", module, *flags, *libraries, "-o", program)
    return program


def output(*command, threads, **variables):
    settings = {
        "OMP_NUM_THREADS": str(threads),
        "OMP_WAIT_POLICY": "passive",
        "KMP_TEAMS_THREAD_LIMIT": "16",
    }
    return run(*command, env=os.environ | settings | variables)
