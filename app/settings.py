"""What an administrator can set, and the check of each value."""

import os
import re
from dataclasses import dataclass
from importlib.metadata import version
from typing import Self

from babel import Locale, UnknownLocaleError

VERSION = version("especificidad")

ORIGIN = re.compile(
    r"\*|'self'|'none'|https?:|(https?://)?(\*\.)?[\w-]+(\.[\w-]+)*(:(\d+|\*))?/?", re.ASCII
)
PATH_SEGMENT = re.compile(r"[\w~-][\w.~-]*", re.ASCII)


@dataclass(frozen=True, slots=True)
class Settings:
    """The settings that apply under any WSGI server."""

    locale: Locale
    frame_ancestors: str
    organization: str

    @classmethod
    def read(cls, locale: str, frame_ancestors: str, organization: str) -> Self:
        return cls(
            _read_locale(locale),
            _read_frame_ancestors(frame_ancestors),
            _read_organization(organization),
        )

    @classmethod
    def from_environment(cls) -> Self:
        return cls.read(*map(from_environment, ("locale", "frame-ancestors", "organization")))


def from_environment(name: str) -> str:
    """A flag's environment twin, or else its default."""
    defaults = {"host": "127.0.0.1", "port": "8000", "locale": "es_ES"}
    twin = "ESPECIFICIDAD_" + name.upper().replace("-", "_")
    return os.environ.get(twin, "").strip() or defaults.get(name, "")


def read_port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise ValueError(f"the port must be a number from 0 to 65535, not {text!r}")
    return int(text)


def read_prefix(text: str) -> str:
    segments = [segment for segment in text.split("/") if segment]
    if not all(map(PATH_SEGMENT.fullmatch, segments)):
        raise ValueError(f"the prefix must be a plain path such as /especificidad, not {text!r}")
    return "".join(f"/{segment}" for segment in segments)


def _read_locale(text: str) -> Locale:
    message = f"the locale must be a Spanish one such as es_ES or es_MX, not {text!r}"
    try:
        locale = Locale.parse(text.replace("-", "_"))
    except UnknownLocaleError, ValueError:
        raise ValueError(message) from None
    if locale.language != "es":
        raise ValueError(message)
    return locale


def _read_frame_ancestors(text: str) -> str:
    # A shell eats the quotes that these two keywords need.
    origins = [f"'{word}'" if word in ("self", "none") else word for word in text.split()]
    for origin in origins:
        if not ORIGIN.fullmatch(origin):
            raise ValueError(
                "frame ancestors must be origins such as http://intranet.example, "
                f"separated by spaces, not {origin!r}"
            )
    return " ".join(origins)


def _read_organization(text: str) -> str:
    name = " ".join(text.split())
    if not name.isprintable():
        raise ValueError(f"the organization must be printable UTF-8 text, not {text!a}")
    return name
