"""The numbers that the format fixes."""

from typing import Final

RELEASE: Final = 22
OLDEST_RELEASE: Final = 19

# Format versions, by what each added.
DIALECT_VERSIONS: Final = 1
REGION_SECTIONS: Final = 2
USE_LIST_ORDERS: Final = 3
OPTIONAL_ARGUMENT_LOCATIONS: Final = 4
NATIVE_PROPERTIES: Final = 5
SPARSE_SEGMENT_SIZES: Final = 6
NEWEST_VERSION: Final = 6

# Sections. The top bit of an id says that an alignment follows the length.
STRINGS: Final = 0
DIALECTS: Final = 1
ENTITIES: Final = 2
ENTITY_SIZES: Final = 3
OPS: Final = 4
RESOURCES: Final = 5
RESOURCE_SIZES: Final = 6
DIALECT_VERSION: Final = 7
OP_PROPERTIES: Final = 8
IS_ALIGNED: Final = 0x80
PADDING: Final = 0xCB

# Which parts an op has.
HAS_ATTRIBUTES: Final = 1
HAS_RESULTS: Final = 2
HAS_OPERANDS: Final = 4
HAS_SUCCESSORS: Final = 8
HAS_REGIONS: Final = 16
HAS_USE_LIST_ORDERS: Final = 32
HAS_PROPERTIES: Final = 64

# The kinds of resources.
BLOB_RESOURCE: Final = 0
FLAG_RESOURCE: Final = 1
STRING_RESOURCE: Final = 2

DYNAMIC_SIZE: Final = -(1 << 63)
SIGNEDNESS: Final = ["i", "si", "ui"]

# The builtin attributes and types, in the order of their codes.
ATTRIBUTE_KINDS: Final = """
    array dictionary string typed_string flat_symbol symbol type unit integer float call_site
    file_point fused fused_with_metadata named unknown dense_resource dense_array dense
    dense_strings sparse distinct file_range
""".split()  # noqa: SIM905
TYPE_KINDS: Final = """
    integer index function bf16 f16 f32 f64 f80 f128 complex memref memref_in_space none tensor
    encoded_tensor tuple unranked_memref unranked_memref_in_space unranked_tensor vector
    scalable_vector
""".split()  # noqa: SIM905
