"""The actions of `grammar/dialects/vector.lark`."""

from pytranslate.dialects.memref.layout import minor_identity
from pytranslate.ir.attributes import FALSE, DenseArrayAttr, array_attr, opaque_attr
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I1, ShapedType, TensorType, VectorType, shaped_like, vector_type
from pytranslate.readers.mlir.dialects import memref
from pytranslate.readers.mlir.reader import Reader

on_dynamic_index_list = memref.on_dynamic_index_list

# More results than any real op has.
_MOST_ELEMENTS = 1 << 20


def _vector(reader: Reader, field: str) -> VectorType:
    type = reader.draft.parts[f"type({field})"]
    if not isinstance(type, VectorType):
        raise reader.draft.error(f"needs a vector, not '{type}'")
    return type


def on_element_types(reader: Reader) -> list[Type]:
    source = _vector(reader, "source")
    if source.count > _MOST_ELEMENTS:
        raise reader.draft.error(f"can give at most {_MOST_ELEMENTS} elements")
    return [source.element] * source.count


def on_shuffled_type(reader: Reader) -> Type:
    first, mask = _vector(reader, "v1"), reader.draft.attributes["mask"]
    assert isinstance(mask, DenseArrayAttr)
    if not mask.values:
        raise reader.draft.error("needs a mask that is not empty")
    return vector_type((len(mask.values), *first.shape[1:]), first.element)


def on_transfer_attributes(reader: Reader, _: None) -> None:
    """The dictionary has set its attributes."""


def on_transfer_types(reader: Reader) -> tuple[Type | None, Type | None]:
    """Also fills in the attributes that the syntax leaves out."""
    draft = reader.draft
    is_read = "padding" in draft.parts
    vector, base = (
        _vector(reader, "vector" if is_read else "valueToStore"),
        draft.parts["type(base)"],
    )
    if not isinstance(base, ShapedType):
        raise draft.error(f"needs a memref or a tensor, not '{base}'")
    rank = len(vector.shape) - len(getattr(base.element, "shape", ()))
    if "permutation_map" not in draft.attributes:
        if not 0 <= rank <= len(base.shape):
            raise draft.error(f"needs a permutation_map from '{base}' to '{vector}'")
        text = minor_identity(len(base.shape), rank)
        draft.attributes["permutation_map"] = opaque_attr("affine_map", text)
    draft.attributes.setdefault("in_bounds", array_attr((FALSE,) * rank))
    other = base.element if is_read else base if isinstance(base, TensorType) else None
    return other, shaped_like(vector, I1) if "mask" in draft.parts else None
