"""The `especificidad` command: flags, then the server."""

import argparse
import signal
import socket
import sys
from typing import NoReturn, override

from app import create_app, server, settings

FLAGS = {
    "host": "address to listen on (default: 127.0.0.1)",
    "port": "port to listen on; 0 picks a free one (default: 8000)",
    "prefix": "path under which a reverse proxy publishes the site",
    "locale": "Spanish locale that sets the decimal and grouping signs (default: es_ES)",
    "frame-ancestors": "origins that may embed the pages, separated by spaces (default: any)",
    "organization": "name shown in the header and on printed records",
}


class Parser(argparse.ArgumentParser):
    @override
    def error(self, message: str) -> NoReturn:
        """One line, without the usage text, so that it reads well in a service's log."""
        self.exit(2, f"{self.prog}: {message}\n")


def main() -> None:
    parser = Parser(
        prog="especificidad",
        description="Serve the specificity calculator.",
        epilog="Each flag has an environment twin, such as ESPECIFICIDAD_FRAME_ANCESTORS.",
    )
    for name, description in FLAGS.items():
        parser.add_argument(f"--{name}", default=settings.from_environment(name), help=description)
    parser.add_argument("--version", action="version", version=settings.VERSION)
    flags = parser.parse_args()

    try:
        port = settings.read_port(flags.port)
        prefix = settings.read_prefix(flags.prefix)
        site = settings.Settings.read(flags.locale, flags.frame_ancestors, flags.organization)
    except ValueError as error:
        parser.error(str(error))

    app = create_app(site)
    is_ipv6 = ":" in flags.host
    try:
        listener = socket.create_server(
            (flags.host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET
        )
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded.
        parser.error(f"cannot listen on {flags.host} port {port}: {error}")

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    running = server.create(app, listener, prefix)
    host = f"[{flags.host}]" if is_ipv6 else flags.host
    print(f"Serving on http://{host}:{listener.getsockname()[1]}{prefix}/", flush=True)
    running.run()
