"""A bare Flask route that returns the HTML in a file, through the same server and compression."""

import socket
import sys
from pathlib import Path

from flask import Flask

from app import assets, server

if __name__ == "__main__":
    path, html = sys.argv[1], Path(sys.argv[2]).read_bytes()
    app = Flask(__name__)
    app.add_url_rule(path, "page", lambda: html, methods=["GET", "POST"])
    assets.compress(app)
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    server.create(app, listener).run()
