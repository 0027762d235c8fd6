"""The real programs that tests and the benchmark run, all on loopback."""

import os
import re
import shutil
import subprocess
import sysconfig
from contextlib import contextmanager
from pathlib import Path

import pytest

COMMAND = shutil.which("especificidad", path=sysconfig.get_path("scripts"))
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    # Browsers trust localhost, which would hide what fails on plain http in a cross-site frame.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def require(name):
    """A program's path, from the variable of the same name or from PATH."""
    if path := shutil.which(os.environ.get(name.upper(), name)):
        return path
    reason = f"{name} is not on PATH, and {name.upper()} does not point to it"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def serving(*flags, command=(COMMAND, "--port", "0"), **options):
    """The server's process, with the address that it printed, less its last slash, in `url`."""
    with running(*command, *flags, stdout=subprocess.PIPE, text=True, **options) as process:
        process.url = process.stdout.readline().split()[-1].removesuffix("/")
        process.port = int(re.search(r":(\d+)", process.url)[1])
        yield process


def documented(page, language):
    """The one code block in this language on a page of the docs."""
    text = (Path(__file__).parents[1] / "docs" / page).read_text(encoding="utf-8")
    (block,) = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    return block
