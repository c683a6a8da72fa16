"""Runs in pocl's own Python, which has pyopencl. `opencl.py` sends it a pickled job."""

import pickle
import sys

import numpy as np
import pyopencl as cl

_ACCESS = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR


def _on_device(context, kind, *details):
    if kind == "buffer":
        return cl.Buffer(context, _ACCESS, hostbuf=details[0])
    if kind == "image":
        data, size, channel_type = details
        format = cl.ImageFormat(cl.channel_order.RGBA, getattr(cl.channel_type, channel_type))
        return cl.create_image(context, _ACCESS, format, shape=size, hostbuf=bytearray(data))
    return cl.LocalMemory(details[0]) if kind == "local" else np.void(details[0])


def _fetched(queue, held, kind, *details):
    if kind not in ("buffer", "image"):
        return None
    data = bytearray(details[0])
    place = {"origin": (0,) * len(details[1]), "region": details[1]} if kind == "image" else {}
    cl.enqueue_copy(queue, data, held, **place)
    return bytes(data)


def main():
    path = sys.argv[1]
    with open(path, "rb") as file:
        program, options, launches = pickle.load(file)
    platform = next(p for p in cl.get_platforms() if "Portable" in p.name)
    context = cl.Context(platform.get_devices()[:1])
    queue = cl.CommandQueue(context)
    built = cl.Program(context, program).build(options)
    results = []
    for kernel, arguments, size, group in launches:
        held = [_on_device(context, *argument) for argument in arguments]
        cl.Kernel(built, kernel)(queue, size, group, *held)
        queue.finish()
        results.append([_fetched(queue, h, *a) for h, a in zip(held, arguments, strict=True)])
    with open(path, "wb") as file:
        pickle.dump(results, file)


if __name__ == "__main__":
    main()
