"""The math dialect's checks that its table cannot state."""

from pytranslate.dialects.arith.rules import check_shapes
from pytranslate.verifier.rules import signature_rule

signature_rule("math.fpowi")(check_shapes)
