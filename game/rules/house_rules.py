"""House rules: a ruleset declares them as a Struct, and menus and the command line read that."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Literal, NamedTuple, Self, get_args, get_origin

import msgspec

AS_DRAFTED = "as-drafted"
Value = bool | int | str
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class HouseRule(NamedTuple):
    id: str
    name: str
    text: str
    values: tuple[Value, ...]
    default: Value
    as_drafted: Value


def about(title: str, description: str, offered: Sequence[Value] = ()) -> msgspec.Meta:
    """A rule that takes any number in a range gives the few values that a menu `offered` for it."""
    return msgspec.Meta(title=title, description=description, examples=list(offered) or None)


def spelt(value: Value) -> str:
    return str(value).lower()


class HouseRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is `Annotated[bool, Literal or bounded int, about(...)]`."""

    DRAFTED: ClassVar[Mapping[str, Value]] = {}

    @classmethod
    def catalogue(cls) -> tuple[HouseRule, ...]:
        rules = []
        for field in msgspec.structs.fields(cls):
            kind, *_, meta = get_args(field.type)
            values = get_args(kind) if get_origin(kind) is Literal else tuple(meta.examples or (False, True))
            drafted = cls.DRAFTED.get(field.name, field.default)
            rules.append(HouseRule(field.name, meta.title, meta.description, values, field.default, drafted))
        return tuple(rules)

    @classmethod
    def as_drafted(cls) -> Self:
        return cls(**cls.DRAFTED)

    def changed(self, name: str, value: Value) -> Self:
        """With one rule set as a person would type it; `preset` sets them all. Raises ValueError."""
        name, word = name.strip().lower().replace("-", "_"), spelt(value).strip()
        if name == "preset":
            presets = {"default": type(self)(), AS_DRAFTED: self.as_drafted()}
            if (preset := presets.get(word.replace("_", "-").replace(" ", "-"))) is None:
                raise ValueError(f"preset must be {' or '.join(presets)}, not '{value}'")
            return preset
        rules = {rule.id: rule for rule in self.catalogue()}
        if name not in rules:
            near = difflib.get_close_matches(name, [*rules, "preset"], 1)
            hint = f"did you mean {near[0]}?" if near else f"they are {', '.join(rules)}"
            raise ValueError(f"there is no house rule '{name}' ({hint})")
        choices: dict[str, Any] = {spelt(choice): choice for choice in rules[name].values}
        word = spelt(_TRUTH.get(word, word))
        if word.isascii() and word.isdigit() and len(word) < 10 and word not in choices:
            with suppress(msgspec.ValidationError):
                return msgspec.convert(msgspec.structs.asdict(self) | {name: int(word)}, type(self))
        if word not in choices:
            raise ValueError(f"{name} must be {self._wanted(name, choices)}, not '{value}'")
        return msgspec.structs.replace(self, **{name: choices[word]})

    @classmethod
    def _wanted(cls, name: str, choices: Iterable[str]) -> str:
        kind = msgspec.inspect.type_info(next(f.type for f in msgspec.structs.fields(cls) if f.name == name))
        kind = getattr(kind, "type", kind)
        for number in getattr(kind, "types", [kind]):
            if isinstance(number, msgspec.inspect.IntType):
                words = [choice for choice in choices if not choice.isdigit()]
                return " or ".join([*words, f"a whole number from {number.ge} to {number.le}"])
        return " or ".join(choices)
