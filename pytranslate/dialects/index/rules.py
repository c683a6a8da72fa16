"""The index dialect's checks that its table cannot state."""

from pytranslate.dialects.arith.rules import check_index_cast
from pytranslate.verifier.rules import signature_rule

signature_rule("index.casts", "index.castu")(check_index_cast)
