"""Web pages that need no other file and can run nothing, for printing."""

import base64
import io
from html import escape

import pygame

_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"


class Markup(str):
    """Anything else that goes into a tag is text, and is escaped."""

    __slots__ = ()


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """`name` may have a class after a dot. An underscore in an attribute stands for a hyphen."""
    name, _, style = name.partition(".")
    inside = "".join(each if isinstance(each, Markup) else escape(str(each)) for each in children)
    opening = f'{name} class="{style}"' if style else name
    opening += "".join(f' {key.replace("_", "-")}="{escape(str(each))}"' for key, each in attributes.items())
    return Markup(f"<{opening}>{inside}</{name}>" + "\n" * (name not in ("b", "i", "span", "td", "th")))


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def embedded(image: pygame.Surface) -> Markup:
    png = io.BytesIO()
    pygame.image.save(image, png, "png")
    return Markup(f'<img alt="" src="{data_address("image/png", png.getvalue())}">')


def web_page(title: str, style: str, body: Markup) -> str:
    metas = f'<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    head = tag("head", Markup(metas), tag("title", title), tag("style", Markup(style)))
    return f'<!DOCTYPE html>\n<html lang="en">\n{head}{body}</html>\n'
