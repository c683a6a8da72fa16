"""LLVM's attributes of functions, calls and parameters, in the order that LLVM prints them."""

from collections.abc import Container
from typing import Final, cast, final

from pytranslate.dialects.llvm.keywords import ACCESSES, ALLOCATION_KINDS, MEMORY_KINDS, NO_COUNT
from pytranslate.dialects.llvm.unusual import is_unusual_attribute
from pytranslate.escapes import quoted
from pytranslate.ir.attributes import ArrayAttr, StringAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.refusal import RefusalError

_FLAGS: Final = """
    allocalign allocptr alwaysinline builtin cold convergent coro_only_destroy_when_complete
    coro_elide_safe dead_on_return dead_on_unwind disable_sanitizer_instrumentation
    fn_ret_thunk_extern hot hybrid_patchable immarg inreg inlinehint jumptable minsize mustprogress
    naked nest noalias nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource
    noduplicate noext nofree noimplicitfloat noinline nomerge noprofile norecurse noredzone noreturn
    nosanitize_bounds nosanitize_coverage nosync noundef nounwind nonlazybind nonnull
    null_pointer_is_valid optforfuzzing optdebug optsize optnone presplitcoroutine readnone readonly
    returned returns_twice signext safestack sanitize_address sanitize_alloc_token
    sanitize_hwaddress sanitize_memtag sanitize_memory sanitize_numerical_stability
    sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack
    skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp swiftasync
    swifterror swiftself willreturn writable writeonly zeroext
""".split()  # noqa: SIM905
_WITH_VALUES: Final = """
    byref byval elementtype inalloca preallocated sret
    align allockind allocsize captures dereferenceable dereferenceable_or_null memory nofpclass
    alignstack uwtable vscale_range range initializes
""".split()  # noqa: SIM905
_RANKS: Final = {name: rank for rank, name in enumerate(_FLAGS + _WITH_VALUES)}


@final
class AttributeSet:
    def __init__(self) -> None:
        self._known: dict[str, str] = {}
        self._strings: dict[str, str] = {}
        # Of what was passed through: whether LLVM has to judge it, and what `allocsize` names.
        self.is_unusual = False
        self.allocation_size: tuple[int, ...] = ()

    def copy(self) -> "AttributeSet":
        copy = AttributeSet()
        copy._known, copy._strings = self._known.copy(), self._strings.copy()
        return copy

    def add(self, name: str, suffix: str = "") -> None:
        """One of LLVM's own attributes. The suffix is its value as spelt, such as "(8)"."""
        self._known[name] = name + suffix

    def add_string(self, key: str, value: str = "") -> None:
        self._strings[key] = quoted(key) + ("=" + quoted(value) if value else "")

    def has_string(self, key: str) -> bool:
        return key in self._strings

    def add_spelt(self, text: str) -> None:
        """Attributes as LLVM prints them, none of them a string. Those already here stay."""
        start = depth = 0
        for at, character in enumerate(text + " " if text else ""):
            depth += (character == "(") - (character == ")")
            if character == " " and depth == 0 and text[start:at] != "align":
                spelt = text[start:at]
                self._known.setdefault(spelt.replace(" ", "(").partition("(")[0], spelt)
                start = at + 1

    def pass_through(self, entries: tuple[Attribute, ...], words: Container[str] = _RANKS) -> None:
        """Each entry is a name, or a name and a value. Those among `words` are LLVM's own."""
        for entry in entries:
            is_pair = isinstance(entry, ArrayAttr) and len(entry.elements) == 2
            parts = cast(ArrayAttr, entry).elements if is_pair else (entry,)
            texts = [part.value for part in parts if isinstance(part, StringAttr)]
            if len(texts) != len(parts):
                raise RefusalError(f"passes {entry} through, which is no string or pair of strings")
            key, value = texts[0], "".join(texts[1:])
            if key in words:
                self._add_by_name(key, value)
            else:
                self._weigh('"' + key, value)
                self.add_string(key, value)

    def _weigh(self, word: str, value: object) -> None:
        self.is_unusual = self.is_unusual or is_unusual_attribute(word, value)

    def words(self) -> list[str]:
        return list(self._known)

    def _add_by_name(self, key: str, value: str) -> None:
        if _RANKS[key] >= len(_FLAGS):
            self._add_numbered(key, value)
        elif value:
            raise RefusalError(
                f"gives the attribute '{key}' the value '{value}', but it takes none"
            )
        else:
            self._weigh(key, None)
            self.add(key)

    def _add_numbered(self, key: str, value: str) -> None:
        if not (value.isascii() and value.isdigit()) or int(value) >> 64:
            raise RefusalError(f"needs a number as the value of the attribute '{key}'")
        number = int(value)
        high, low = divmod(number, 1 << 32)
        if key == "alignstack" and number and not high:
            self.add(key, f"({number})")
        elif key == "allocsize":
            self.allocation_size = (high,) if low == NO_COUNT else (high, low)
            self._weigh(key, self.allocation_size)
            self.add(key, f"({','.join(map(str, self.allocation_size))})")
        elif key == "vscale_range":
            self._weigh(key, (high, low or high))
            self.add(key, f"({high},{low})")
        elif key == "uwtable" and number in (1, 2):
            self.add(key, "(sync)" if number == 1 else "")
        elif key == "allockind":
            kinds = [kind for bit, kind in enumerate(ALLOCATION_KINDS) if number >> bit & 1]
            self._weigh(key, ",".join(kinds))
            self.add(key, f'("{",".join(kinds)}")')
        elif key == "memory":
            accesses = [number >> 2 * place & 3 for place in (3, 0, 1, 2, 4, 5)]
            self._add_memory(accesses[0], accesses[1:])
        else:
            raise RefusalError(f"cannot pass the attribute '{key}' = {value} through to LLVM")

    def add_memory_effects(self, effects: DialectAttr) -> None:
        self._add_memory(effects.parameters[0], list(effects.parameters[1:]))

    def _add_memory(self, other: int, accesses: list[int]) -> None:
        parts = [ACCESSES[other]] if other or not any(accesses) else []
        for kind, access in zip(MEMORY_KINDS, accesses, strict=True):
            if access != other:
                parts.append(f"{kind}: {ACCESSES[access]}")
        self.add("memory", f"({', '.join(parts)})")

    def known_text(self) -> str:
        return " ".join([self._known[name] for name in sorted(self._known, key=_RANKS.__getitem__)])

    def text(self) -> str:
        known = [self.known_text()] if self._known else []
        return " ".join(known + [self._strings[key] for key in sorted(self._strings)])

    def group_text(self) -> str:
        """As it stands in `attributes #0 = { ... }`."""
        stack = self._known.get("alignstack")
        return (
            self.text()
            if stack is None
            else self.text().replace(stack, f"alignstack={stack[11:-1]}", 1)
        )
