"""The property of `!llvm.loop` for each parameter of a loop annotation."""

from typing import Final

# How a property holds its parameter.
PRESENT: Final = "present if true"
# As `mlir-translate` does, it is read like PRESENT and written like BOOLEAN.
PRESENT_OR_BOOLEAN: Final = "present, or i1"
BOOLEAN: Final = "i1"
NEGATED: Final = "i1, negated"
NUMBER: Final = "i32"
BOOLEAN_NUMBER: Final = "i32, as a boolean"
SWITCH: Final = ".disable or .enable"
FOLLOWUP: Final = "a loop node"

ANNOTATION: Final = "llvm.loop_annotation"
PARALLEL_ACCESSES: Final = "loop.parallel_accesses"


def _followups(group: str, kinds: str) -> list[tuple[str, str, str]]:
    return [
        ("followup" + kind.title().replace("_", ""), f"loop.{group}.followup_{kind}", FOLLOWUP)
        for kind in kinds.split()
    ]


# For each attribute, in LLVM's order: the parameter, its property after "llvm.", and its style.
PROPERTIES: Final = {
    ANNOTATION: [
        ("disableNonforced", "loop.disable_nonforced", PRESENT),
        ("mustProgress", "loop.mustprogress", PRESENT),
        ("isVectorized", "loop.isvectorized", BOOLEAN_NUMBER),
    ],
    "llvm.loop_vectorize": [
        ("disable", "loop.vectorize.enable", NEGATED),
        ("predicateEnable", "loop.vectorize.predicate.enable", BOOLEAN),
        ("scalableEnable", "loop.vectorize.scalable.enable", BOOLEAN),
        ("width", "loop.vectorize.width", NUMBER),
        *_followups("vectorize", "vectorized epilogue all"),
    ],
    "llvm.loop_interleave": [("count", "loop.interleave.count", NUMBER)],
    "llvm.loop_unroll": [
        ("disable", "loop.unroll", SWITCH),
        ("count", "loop.unroll.count", NUMBER),
        ("runtimeDisable", "loop.unroll.runtime.disable", PRESENT_OR_BOOLEAN),
        ("full", "loop.unroll.full", PRESENT),
        *_followups("unroll", "unrolled remainder all"),
    ],
    "llvm.loop_unroll_and_jam": [
        ("disable", "loop.unroll_and_jam", SWITCH),
        ("count", "loop.unroll_and_jam.count", NUMBER),
        *_followups("unroll_and_jam", "outer inner remainder_outer remainder_inner all"),
    ],
    "llvm.loop_licm": [
        ("disable", "licm.disable", PRESENT),
        ("versioningDisable", "loop.licm_versioning.disable", PRESENT),
    ],
    "llvm.loop_distribute": [
        ("disable", "loop.distribute.enable", NEGATED),
        *_followups("distribute", "coincident sequential fallback all"),
    ],
    "llvm.loop_pipeline": [
        ("disable", "loop.pipeline.disable", BOOLEAN),
        ("initiationinterval", "loop.pipeline.initiationinterval", NUMBER),
    ],
    "llvm.loop_peeled": [("count", "loop.peeled.count", NUMBER)],
    "llvm.loop_unswitch": [("partialDisable", "loop.unswitch.partial.disable", PRESENT)],
}
