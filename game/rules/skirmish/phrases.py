"""Phrases."""

from typing import NamedTuple, get_args

from game.rules.skirmish.vocabulary import Sort


class Noun(NamedTuple):
    many: str


SORTS = {sort: Noun(sort) for sort in get_args(Sort)}
