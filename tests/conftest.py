import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.client")

from tests.client import Client  # noqa: E402
from tests.programs import serving  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return Client()


@pytest.fixture(scope="session")
def server():
    with serving("--organization", "Laboratorio de análisis clínicos") as process:
        yield process
