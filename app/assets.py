"""Compression, and static files that browsers may keep for a year."""

import hashlib
import mimetypes
from datetime import timedelta
from pathlib import Path

from flask import Flask
from flask_compress import Compress


def init_app(app: Flask) -> None:
    # The Windows registry may call these text/plain, which nosniff would then block.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = timedelta(days=365)
    app.jinja_env.globals["static"] = {
        file.name: f"/static/{file.name}?v={hashlib.sha256(file.read_bytes()).hexdigest()[:10]}"
        for file in Path(app.root_path, "static").iterdir()
    }

    # Browsers offer only gzip and deflate over plain http, and files leave gzip out by default.
    app.config["COMPRESS_ALGORITHM"] = app.config["COMPRESS_ALGORITHM_STREAMING"] = ["gzip"]
    Compress(app)
