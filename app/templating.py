"""What templates can call."""

import math
from datetime import date

from flask import Flask
from markupsafe import Markup, escape

from app import charts
from app.formatting import Formatter, plain
from app.metrics.estimate import Number
from app.metrics.prediction import crowd_size
from app.parsing import MAX_COUNT
from app.settings import VERSION


def init_app(app: Flask, formatter: Formatter, organization: str) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters |= {
        "count": formatter.count,
        "counted": formatter.counted,
        "decimal": formatter.decimal,
        "percent": formatter.percent,
        "typed_percent": formatter.typed_percent,
        "whole_percent": formatter.whole_percent,
        "number": formatter.number,
        "ratio": formatter.ratio,
        "figure": figure,
        "crowd_size": crowd_size,
    }
    environment.globals |= {
        "charts": charts,
        "today": lambda: formatter.date(date.today()),
        "INFINITY": math.inf,
        "MAX_COUNT": MAX_COUNT,
        "organization": organization,
        "version": VERSION,
    }


def figure(text: str, name: str, value: Number | None) -> Markup:
    """Wrap a figure's text in the element that gives programs its name and unrounded value."""
    return Markup(f'<data data-figure="{name}" value="{plain(value)}">{escape(text)}</data>')
