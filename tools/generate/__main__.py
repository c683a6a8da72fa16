"""Usage: python -m tools.generate [MODULE...], naming modules of `dialects`. The default is all."""

import sys
from importlib import import_module
from pkgutil import iter_modules

from tools.generate import dialects

for name in sys.argv[1:] or [module.name for module in iter_modules(dialects.__path__)]:
    import_module(f"{dialects.__name__}.{name}").generate()
