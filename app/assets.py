"""Sending few bytes: compression, and static files whose addresses hold their hash."""

import hashlib
from pathlib import Path

from flask import Flask, Response, abort
from flask_compress import Compress

# Named here because the Windows registry may call them text/plain, which nosniff would block.
TYPES = {"style.css": "text/css", "page.js": "text/javascript"}
KEEP_FOR_A_YEAR = {"Cache-Control": "public, max-age=31536000, immutable"}


def init_app(app: Flask) -> None:
    # Served from memory: Flask-Compress leaves a streamed file open.
    files = {name: Path(app.root_path, "static", name).read_bytes() for name in TYPES}
    addresses = {
        name: f"/static/{name}?v={hashlib.sha256(content).hexdigest()[:10]}"
        for name, content in files.items()
    }
    app.jinja_env.filters["static"] = addresses.__getitem__

    @app.get("/static/<name>")
    def static(name: str) -> Response:
        if name not in files:
            abort(404)
        return Response(files[name], mimetype=TYPES[name], headers=KEEP_FOR_A_YEAR)


def compress(app: Flask) -> None:
    # No response has an ETag or a modification date to check a request against.
    app.config["COMPRESS_EVALUATE_CONDITIONAL_REQUEST"] = False
    Compress(app)
