# ruff: noqa: F821
import os
import sys

import lit.formats

config.name = "pytranslate"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".ll"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.test_source_root, os.pardir, "build", "lit")
# The pytranslate and filecheck of the environment that lit runs in.
config.environment["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
config.environment["PYTHONPATH"] = os.environ.get("PYTHONPATH", "")
config.substitutions.append(("FileCheck", "filecheck"))
