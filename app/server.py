"""Waitress, set up to face a clinic's network with no proxy in front."""

import logging
import select
import socket
from typing import Any, cast, override

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import WSGITask
from werkzeug.test import create_environ

from app.security import MAX_BODY_BYTES, REFUSED_STATUS


class RefusalTask(WSGITask):
    """Has the app word what waitress refuses, so that it is in Spanish and has our headers."""

    @override
    def get_environment(self) -> dict[str, Any]:
        # The request may be too broken to have a path or a query, and its body stays unread.
        self.set_close_on_finish()
        return create_environ() | {
            "REMOTE_ADDR": self.channel.addr[0],
            "SCRIPT_NAME": self.channel.server.adj.url_prefix,
            "QUERY_STRING": getattr(self.request, "query", ""),
            REFUSED_STATUS: self.request.error.code,  # type: ignore[attr-defined]
        }


class Channel(HTTPChannel):
    error_task_class = RefusalTask  # type: ignore[assignment]


def create(app: Flask, listener: socket.socket, prefix: str = "") -> BaseWSGIServer:
    # A short queue is normal here, and waitress would warn of it on every request.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = cast(
        BaseWSGIServer,
        create_server(
            app,
            sockets=[listener],
            url_prefix=prefix,
            ident="especificidad",
            # No request waits on anything, so more threads would only fight over the GIL.
            threads=1,
            # Waitress refuses a body of exactly this size too.
            max_request_body_size=MAX_BODY_BYTES + 1,
            # Idle connections count. Windows has no poll(), and its select() holds 512 sockets.
            connection_limit=1000 if hasattr(select, "poll") else 500,
            asyncore_use_poll=True,
            channel_timeout=30,
        ),
    )
    server.channel_class = Channel
    return server
