"""The OpenMP dialect's checks that its table cannot state. Importing a module registers them."""

from pytranslate.dialects.omp.rules import constructs, loops, offload, sharing, synchronization

__all__ = ["constructs", "loops", "offload", "sharing", "synchronization"]
