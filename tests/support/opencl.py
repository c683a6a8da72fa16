"""Runs OpenCL kernels on pocl, from SPIR-V (up to version 1.4) or from OpenCL C."""

import os
import pickle
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from support.judges import REFERENCES, ROOT, missing, run

_CHANNEL_TYPES = {"float32": "FLOAT", "int32": "SIGNED_INT32", "uint8": "UNSIGNED_INT8"}


class Local(NamedTuple):
    """An argument that is this many bytes of local memory."""

    size: int


class Image(NamedTuple):
    """An argument that is an RGBA image. The last axis of the array holds the four channels."""

    texels: np.ndarray


class Launch(NamedTuple):
    """An argument is a NumPy array (a buffer), a NumPy scalar, a `Local` or an `Image`."""

    kernel: str
    arguments: list
    size: tuple = (1,)
    group: tuple | None = None


class Outcome(NamedTuple):
    """For each launch, its buffers and images afterwards; and what printf printed."""

    arrays: list
    printed: str


def _described(argument):
    if isinstance(argument, Local):
        return "local", argument.size
    if isinstance(argument, Image):
        texels = argument.texels
        return "image", texels.tobytes(), texels.shape[-2::-1], _CHANNEL_TYPES[texels.dtype.name]
    return "buffer" if isinstance(argument, np.ndarray) else "scalar", argument.tobytes()


def _arrays(launch, results):
    models = [getattr(argument, "texels", argument) for argument in launch.arguments]
    pairs = [pair for pair in zip(models, results, strict=True) if pair[1] is not None]
    return [np.frombuffer(data, model.dtype).reshape(model.shape) for model, data in pairs]


def run_kernels(program, launches, options=""):
    """`program` is a SPIR-V binary as bytes, or source text with its compiler's `options`."""
    python = REFERENCES / "pocl" / "bin" / "python"
    if not python.exists():
        missing("pocl")
    environment = os.environ | {
        "PATH": os.pathsep.join([str(python.parent), os.environ["PATH"]]),
        "POCL_CACHE_DIR": str(ROOT / "build" / "pocl"),
        "PYOPENCL_NO_CACHE": "1",
        "PYTHONPATH": "",
    }
    jobs = [(job.kernel, list(map(_described, job.arguments)), *job[2:]) for job in launches]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "job")
        path.write_bytes(pickle.dumps((program, options, jobs)))
        printed = run(python, Path(__file__).with_name("opencl_driver.py"), path, env=environment)
        results = pickle.loads(path.read_bytes())
    return Outcome(list(map(_arrays, launches, results)), printed)


def run_kernel(program, *launch):
    """The buffers and images after one launch."""
    return run_kernels(program, [Launch(*launch)]).arrays[0]
