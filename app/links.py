"""Addresses within the site. None has a host, so no header can steer them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote

from flask import request


@dataclass(frozen=True, slots=True)
class Links:
    root: str
    embedded: bool

    @classmethod
    def for_page(cls) -> Self:
        posted = request.method == "POST" and "1" in request.form.getlist("integrado")
        return cls(quote(request.script_root), posted or "1" in request.args.getlist("integrado"))

    @classmethod
    def for_error(cls) -> Self:
        """Leaves the request unparsed, since that may be what failed."""
        return cls(quote(request.script_root), b"integrado=1" in request.query_string.split(b"&"))

    def query(self, fields: Mapping[str, str], *, full_page: bool = False) -> str:
        """What follows the path: the fields that have a value, and the embedded view's flag."""
        pairs = [f"{name}={quote(value)}" for name, value in fields.items() if value]
        if self.embedded and not full_page:
            pairs.append("integrado=1")
        return "?" + "&".join(pairs) if pairs else ""
