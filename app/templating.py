"""What templates can call."""

import math
from collections.abc import Callable, MutableMapping
from datetime import date
from functools import lru_cache
from typing import Any, override

from flask import Flask
from flask.templating import Environment
from markupsafe import Markup, escape

from app import charts
from app.formatting import Formatter, plain
from app.metrics.estimate import Number
from app.metrics.prediction import crowd_size
from app.parsing import MAX_COUNT
from app.settings import VERSION


class FlatEnvironment(Environment):
    @override
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dictionary: Jinja walks its usual ChainMap on every import and include."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask, formatter: Formatter, organization: str) -> None:
    app.jinja_environment = FlatEnvironment
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters |= {
        "count": formatter.count,
        "counted": formatter.counted,
        "decimal": formatter.decimal,
        "percent": formatter.percent,
        "typed_percent": formatter.typed_percent,
        "whole_percent": formatter.whole_percent,
        "as_level": formatter.level,
        "number": formatter.number,
        "ratio": formatter.ratio,
        "figure": figure,
        "crowd_size": crowd_size,
    }
    in_words = lru_cache(1)(formatter.date)
    environment.globals |= {
        "charts": charts,
        "fixed": lru_cache(256)(_call),
        "today": lambda: in_words(date.today()),
        "INFINITY": math.inf,
        "MAX_COUNT": MAX_COUNT,
        "organization": organization,
        "version": VERSION,
    }


def figure(text: str, name: str, value: Number | None) -> Markup:
    """Wrap a figure's text in the element that gives programs its name and unrounded value."""
    return Markup(f'<data data-figure="{name}" value="{plain(value)}">{escape(text)}</data>')


def _call(macro: Callable[..., Markup], *arguments: object) -> Markup:
    """Behind `fixed`, which renders a macro once. Never give it anything that a user typed."""
    return macro(*arguments)
