"""What a pass keeps for each signature, and looks up for every op."""

from typing import Generic, TypeVar, final

from pytranslate.ir.signatures import Signature

_Value = TypeVar("_Value")


@final
class BySignature(Generic[_Value]):
    """Like a dict, but a signature remembers its place, so that most lookups hash nothing."""

    def __init__(self) -> None:
        self.values: list[_Value] = []
        self._keys: list[Signature] = []
        self._slots: dict[Signature, int] = {}

    def get(self, signature: Signature) -> _Value | None:
        if signature.slot >= len(self._keys) or self._keys[signature.slot] is not signature:
            slot = self._slots.get(signature)
            if slot is None:
                return None
            signature.slot = slot
        return self.values[signature.slot]

    def add(self, signature: Signature, value: _Value) -> _Value:
        signature.slot = self._slots[signature] = len(self._keys)
        self._keys.append(signature)
        self.values.append(value)
        return value
