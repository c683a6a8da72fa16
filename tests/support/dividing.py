"""Runs `dividing_driver.py`."""

import json
import sys
from pathlib import Path

from support.judges import run

DRIVER = Path(__file__).with_name("dividing_driver.py")


def whole_and_divided(cases, translation="mlir-to-llvmir", *options):
    command = [sys.executable, "-P", DRIVER, translation, *options]
    return json.loads(run(*command, input=json.dumps(cases)))
