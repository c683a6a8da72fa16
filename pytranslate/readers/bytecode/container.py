"""The header of a file, and the sections that list its strings, dialects and resources."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.bytecode import MAGIC, codes
from pytranslate.errors import InputError
from pytranslate.ir.elements import Blob, ExternalResources
from pytranslate.readers.bytecode.cursor import Cursor

_SECTION_NAMES: Final = {
    codes.STRINGS: "the string section",
    codes.DIALECTS: "the dialect section",
    codes.ENTITIES: "the attribute section",
    codes.ENTITY_SIZES: "the attribute index",
    codes.OPS: "the op section",
    codes.RESOURCES: "the resource section",
    codes.RESOURCE_SIZES: "the resource index",
    codes.OP_PROPERTIES: "the property section",
}


@final
class OpName:
    """`was_registered` says whether the writer knew the op, and so its properties."""

    def __init__(self, name: str, was_registered: bool, offset: i64) -> None:
        self.name = name
        self.dialect = name.partition(".")[0]
        self.was_registered = was_registered
        # A refused op is read without its attributes, only to be counted.
        self.is_refused = False
        self.offset = offset


@final
class Container:
    """`release` is that of the MLIR which wrote the file, as far as its producer string tells."""

    def __init__(self, data: bytes) -> None:
        self._file = Cursor(data, len(MAGIC), len(data), "the file")
        self.version = self._file.number()
        if self.version > codes.NEWEST_VERSION:
            message = f"the bytecode has version {self.version}, and {codes.NEWEST_VERSION} is"
            raise InputError(len(MAGIC), f"{message} the newest known; write it as text instead")
        self.release = _release_in(self._file.terminated())
        self._sections: dict[int, Cursor] = {}
        self.strings: list[str] = []
        self.dialects: list[str] = []
        self.op_names: list[OpName] = []
        self.properties: list[Cursor] = []
        self.resource_keys: list[str] = []
        self.resources: dict[str, Blob] = {}
        self.external_resources: ExternalResources = {}
        self._find_sections()
        self._read_strings(self.section(codes.STRINGS))
        self._read_dialects(self.section(codes.DIALECTS))
        if self.version >= codes.NATIVE_PROPERTIES:
            self._read_properties(self.section(codes.OP_PROPERTIES))
        if codes.RESOURCES in self._sections or codes.RESOURCE_SIZES in self._sections:
            self._read_resources(self.section(codes.RESOURCE_SIZES), self.section(codes.RESOURCES))

    def section(self, id: int) -> Cursor:
        if id not in self._sections:
            problem = f"the bytecode is cut short or damaged: {_SECTION_NAMES[id]} is missing"
            raise InputError(self._file.end, problem)
        return self._sections[id]

    def string(self, cursor: Cursor) -> str:
        return self._string_at(cursor, cursor.number())

    def _string_at(self, cursor: Cursor, index: i64) -> str:
        return self.strings[cursor.checked(index, len(self.strings), "string")]

    def dialect(self, cursor: Cursor) -> str:
        return self.dialects[cursor.checked(cursor.number(), len(self.dialects), "dialect")]

    def _find_sections(self) -> None:
        file = self._file
        while file.at < file.end:
            id, contents = file.section("")
            if id not in _SECTION_NAMES or id in self._sections:
                raise contents.error(f"the section {id} is unknown or repeated")
            contents.what = _SECTION_NAMES[id]
            self._sections[id] = contents

    def _read_strings(self, cursor: Cursor) -> None:
        sizes = [cursor.number() for _ in range(cursor.count())]
        for size in reversed(sizes):
            if size == 0:
                raise cursor.error("a string has no end")
            self.strings.append(cursor.string(size))
        cursor.finish()

    def _read_dialects(self, cursor: Cursor) -> None:
        for _ in range(cursor.count()):
            word = cursor.number()
            is_flagged = self.version >= codes.DIALECT_VERSIONS
            self.dialects.append(self._string_at(cursor, word >> 1 if is_flagged else word))
            if is_flagged and word & 1 and cursor.section("")[0] != codes.DIALECT_VERSION:
                raise cursor.error("a dialect's version is missing")
        if self.version >= codes.OPTIONAL_ARGUMENT_LOCATIONS:
            cursor.count()
        is_flagged = self.version >= codes.NATIVE_PROPERTIES
        while cursor.at < cursor.end:
            dialect = self.dialect(cursor)
            for _ in range(cursor.count()):
                offset, word = cursor.at, cursor.number()
                name = self._string_at(cursor, word >> 1 if is_flagged else word)
                self.op_names.append(
                    OpName(f"{dialect}.{name}" if name else dialect, word & 1 == 1, offset)
                )

    def _read_properties(self, cursor: Cursor) -> None:
        for _ in range(cursor.count() if cursor.at < cursor.end else 0):
            self.properties.append(cursor.part(cursor.number(), "an op's list of properties"))
        cursor.finish()

    def _read_resources(self, index: Cursor, contents: Cursor) -> None:
        for _ in range(index.count()):
            group = self.external_resources.setdefault(self.string(index), [])
            for _ in range(index.count()):
                key, kind, resource = self._resource(index, contents)
                group.append((key, self._external_value(kind, resource)))
                resource.finish()
        while index.at < index.end:
            owner = self.dialect(index)
            for _ in range(index.count()):
                key, kind, resource = self._resource(index, contents)
                # One whose data was elided takes no bytes.
                has_data = resource.at < resource.end
                if owner != "builtin" or (has_data and kind != codes.BLOB_RESOURCE):
                    message = f"the resource '{key}' of '{owner}' is unsupported"
                    raise InputError(resource.at, message)
                self.resource_keys.append(key)
                if has_data:
                    self.resources[key] = _blob(resource)

    def _resource(self, index: Cursor, contents: Cursor) -> tuple[str, i64, Cursor]:
        """Its key, kind and data."""
        key = self.string(index)
        resource = contents.part(index.number(), f"the resource '{key}'")
        return key, index.byte(), resource

    def _external_value(self, kind: i64, resource: Cursor) -> Blob | bool | str:
        if kind == codes.FLAG_RESOURCE:
            return resource.byte() != 0
        if kind == codes.STRING_RESOURCE:
            return self.string(resource)
        if kind != codes.BLOB_RESOURCE:
            raise resource.error(f"{resource.what} is of an unknown kind")
        return _blob(resource)


def _release_in(producer: str) -> int:
    major, dot, _ = producer.removeprefix("MLIR").partition(".")
    is_named = producer.startswith("MLIR") and dot and len(major) <= 3 and major.isdecimal()
    return int(major) if is_named else codes.RELEASE


def _blob(cursor: Cursor) -> Blob:
    alignment, size = cursor.number(), cursor.number()
    # MLIR gives an empty blob no alignment.
    cursor.align(alignment if size else max(alignment, 1))
    data = cursor.take(size)
    cursor.finish()
    return Blob(alignment, data)
