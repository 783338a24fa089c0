"""TOML files read into typed records, forgiving how they are typed and naming what is wrong."""

import math
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, overload

import msgspec
from msgspec import inspect

from game.content.names import pick, quoted, slug, suggestion
from game.engine.errors import BadInput
from game.engine.files import read_text
from game.rules.factions import HEX_COLOUR

T = TypeVar("T")
FORMAT = 1
MAX_DOCUMENT_BYTES = 256 * 1024
_LONGEST_TEXT = 2000
_LONGEST_LIST = 200
_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SHAPES: dict[type, tuple[type[inspect.Type], ...]] = {
    dict: (inspect.StructType, inspect.DictType),
    list: (inspect.ListType, inspect.VarTupleType, inspect.TupleType),
    type(None): (inspect.NoneType,),
}
_type_info = cache(inspect.type_info)
_FORMS = {HEX_COLOUR: 'a colour in hexadecimal, such as "#e07a1f"'}


def read_document(path: Path) -> str:
    """The text of a file that a person may have typed, the same whichever system it was typed on."""
    text = read_text(path)
    if len(text.encode()) > MAX_DOCUMENT_BYTES:
        raise BadInput(path, "it is larger than the limit of 256 KB", "Shorten it, or split it in two.")
    return re.sub(r"\r\n?", "\n", text).replace("\u00a0", " ")


def read_toml(path: Path) -> dict[str, Any]:
    """The file's contents, without the `format` key, which is checked here."""
    text = read_document(path)
    # tomllib takes time by the square of the dots in a key.
    if deep := _DOTTED_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise BadInput(path, "a key is too deeply nested", "Simplify it.", f"line {line}")
    try:
        data = deepcopy(_parsed(text))
    except (ValueError, RecursionError) as error:
        raise _syntax_error(path, text, error) from None
    for key in [key for key in data if slug(key) == "format"]:
        if (version := convert(path, data.pop(key), int, "format")) > FORMAT:
            problem = f"it is in format {version}, and this version reads up to {FORMAT}"
            raise BadInput(path, problem, "To read it, update Gunbai.", "format")
    return data


@lru_cache(maxsize=4)
def _parsed(text: str) -> dict[str, Any]:
    """A file is read several times over, to learn its kind and its ruleset."""
    return tomllib.loads(text)


def _syntax_error(path: Path, text: str, error: Exception) -> BadInput:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", str(error), re.DOTALL)
    if not found:
        return BadInput(path, "a value is too long or too deeply nested", "Simplify it.")
    lines = text.split("\n")
    number = int(found[2] or len(lines))
    line = lines[number - 1]
    remedy = 'Write each line as key = value, with words in "quotes" and true or false in small letters.'
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        remedy = 'Use straight quotes ("), not curly ones.'
    elif "\\" in line:
        remedy = "Write / in paths, not \\."
    elif re.search("[\u200b\u3000\ufeff]", line):
        remedy = "Retype the line: it holds an invisible character."
    elif re.search("overwrite|twice|[Dd]uplicate", found[1]):
        remedy = "Give each key and table only once."
    return BadInput(path, f"this is not valid TOML ({quoted(found[1])[1:-1]})", remedy, f"line {number}")


@overload
def convert(path: Path, data: object, kind: type[T], place: str = "") -> T: ...
@overload
def convert(path: Path, data: object, kind: object, place: str = "") -> Any: ...
def convert(path: Path, data: object, kind: Any, place: str = "") -> Any:
    """`data`, found at `place` in the file, as a `kind`. The keys of a plain dict come back as slugs."""
    tidy = _Tidier(path).value(data, _type_info(kind), place)
    try:
        return msgspec.convert(tidy, kind)
    except msgspec.ValidationError as error:
        raise BadInput(path, str(error), "Correct that value.", place) from None


def inside(place: str, key: str) -> str:
    key = quoted(key)[1:-1]
    return f"{place}.{key}" if place else key


def entry(place: str, index: int) -> str:
    """Counted from one, as a person counts the tables in a file."""
    return f"{place}[{index + 1}]"


class _Tidier:
    """Walks data beside its type. msgspec's own errors cannot name a dict's key or suggest a spelling."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def value(self, data: object, kind: inspect.Type, place: str) -> object:
        match kind:
            case inspect.Metadata():
                return self.value(data, kind.type, place)
            case inspect.UnionType():
                return self.value(data, self._member(data, kind, place), place)
            case inspect.StructType():
                return self._struct(self._table(data, place), kind, place)
            case inspect.DictType():
                rows = self._table(data, place).items()
                self._list(list(rows), None, kind.max_length, place)
                return {key: self.value(row, kind.value_type, inside(place, key)) for key, row in rows}
            case inspect.ListType() | inspect.VarTupleType():
                items = self._list(data, kind.min_length, kind.max_length or _LONGEST_LIST, place)
                return [self.value(item, kind.item_type, entry(place, i)) for i, item in enumerate(items)]
            case inspect.TupleType():
                items = self._list(data, len(kind.item_types), len(kind.item_types), place)
                return [self.value(item, kind.item_types[i], entry(place, i)) for i, item in enumerate(items)]
        return self._single(data, kind, place)

    def _single(self, data: object, kind: inspect.Type, place: str) -> object:
        match kind:
            case inspect.LiteralType():
                return self._word(data, kind.values, place)
            case inspect.EnumType():
                return self._word(data, (member.value for member in kind.cls), place)
            case inspect.IntType() | inspect.FloatType():
                return self._number(data, kind, place)
            case inspect.StrType():
                return self._text(data, kind, place)
            case inspect.BoolType():
                if (truth := _TRUTH.get(slug(_spelt(data)))) is None:
                    raise self._wrong(data, "true or false", place)
                return truth
        return data

    def _wrong(self, data: object, wanted: str, place: str) -> BadInput:
        shown = _spelt(data) if isinstance(data, dict | list) else quoted(_spelt(data))
        return BadInput(self.path, f"{shown} will not do here", f"Write {wanted}.", place)

    def _member(self, data: object, union: inspect.UnionType, place: str) -> inspect.Type:
        kinds = [kind.type if isinstance(kind, inspect.Metadata) else kind for kind in union.types]
        tagged = {str(k.tag): k for k in kinds if isinstance(k, inspect.StructType) and k.tag_field}
        if tagged and data is not None:
            field = str(next(iter(tagged.values())).tag_field)
            if (tag := self._table(data, place).get(slug(field))) is None:
                remedy = f"Add it, as one of: {', '.join(tagged)}."
                raise BadInput(self.path, f"the key '{field}' is missing", remedy, place)
            return pick(_spelt(tag), tagged, "choice", self.path, inside(place, field))
        for kind in kinds:
            if isinstance(kind, inspect.LiteralType) and slug(_spelt(data)) in kind.values:
                return kind
        return next((kind for kind in kinds if isinstance(kind, _SHAPES.get(type(data), ()))), kinds[0])

    def _table(self, data: object, place: str) -> dict[str, object]:
        if not isinstance(data, dict):
            raise self._wrong(data, "a table, such as { key = value }", place)
        table: dict[str, object] = {}
        for key, value in data.items():
            if slug(key) in table:
                raise BadInput(self.path, f"the key {quoted(key)} is given twice", "Keep one.", place)
            table[slug(key)] = value
        return table

    def _struct(self, table: Mapping[str, object], kind: inspect.StructType, place: str) -> object:
        fields = {slug(field.encode_name): field for field in kind.fields}
        tidy: dict[str, object] = {kind.tag_field: kind.tag} if kind.tag_field else {}
        for key, value in table.items():
            if field := fields.get(key):
                tidy[field.encode_name] = self.value(value, field.type, inside(place, field.encode_name))
            elif kind.forbid_unknown_fields and key != slug(kind.tag_field or "-"):
                remedy = suggestion(key, (field.encode_name for field in kind.fields))
                raise BadInput(self.path, f"there is no key {quoted(key)}", remedy, place or "top level")
        for field in kind.fields:
            if field.required and field.encode_name not in tidy:
                problem = f"the key '{field.encode_name}' is missing"
                raise BadInput(self.path, problem, "Add it.", place or "top level")
        return tidy

    def _list(self, data: object, least: int | None, most: int | None, place: str) -> list[object]:
        if not isinstance(data, list | tuple):
            table = isinstance(data, dict)
            wanted = "a list of tables, each under a [[double-bracket]] heading" if table else "a [list]"
            raise self._wrong(data, wanted, place)
        if len(data) < (least or 0) or (most is not None and len(data) > most):
            remedy = f"Give {_between(least, most)}."
            raise BadInput(self.path, f"this list has {len(data):,} entries", remedy, place)
        return list(data)

    def _word(self, data: object, choices: Iterable[object], place: str) -> object:
        return pick(_spelt(data), {_spelt(choice): choice for choice in choices}, "choice", self.path, place)

    def _number(self, data: object, kind: inspect.IntType | inspect.FloatType, place: str) -> float:
        whole = isinstance(kind, inspect.IntType)
        try:
            number = float(_spelt(data))
        except ValueError:
            number = math.nan
        low = (kind.ge is not None and number < kind.ge) or (kind.gt is not None and number <= kind.gt)
        high = kind.le is not None and number > kind.le
        if not math.isfinite(number) or low or high or (whole and not number.is_integer()):
            limits = _between(kind.ge, kind.le)
            limits = limits if kind.gt is None else f"above {kind.gt:g} and {limits}".removesuffix(" and ")
            raise self._wrong(data, f"a {'whole ' * whole}number, {limits}".removesuffix(", "), place)
        return int(number) if whole else number

    def _text(self, data: object, kind: inspect.StrType, place: str) -> str:
        if not isinstance(data, str):
            raise self._wrong(data, 'text in "quotes"', place)
        longest = kind.max_length or _LONGEST_TEXT
        # No letter comes apart into more than four, so what is cut here is too long in any case.
        text = unicodedata.normalize("NFC", data.strip()[: 4 * longest + 1])
        if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", text):
            raise self._wrong(data, "text without control characters", place)
        if not (kind.min_length or 0) <= len(text) <= longest:
            raise self._wrong(data, f"{_between(kind.min_length, longest)} characters", place)
        if kind.pattern and not re.search(kind.pattern, text):
            raise self._wrong(data, _FORMS.get(kind.pattern, f"text of the form {kind.pattern}"), place)
        return text


def _spelt(data: object) -> str:
    if isinstance(data, dict | list):
        return "a table" if isinstance(data, dict) else "a list"
    if isinstance(data, int) and data.bit_length() > 64:
        return "so large a number"
    return str(data).lower() if isinstance(data, bool) else str(data)


def _between(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f"at most {most:,g}"
    if most is None:
        return f"at least {least:,g}"
    return f"exactly {most:,g}" if least == most else f"from {least:,g} to {most:,g}"
