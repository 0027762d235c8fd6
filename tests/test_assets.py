import gzip
import hashlib

import pytest

from tests.reference import RESULTS

# All that browsers offer over plain http.
OFFER = {"Accept-Encoding": "gzip, deflate"}


def download(client, address):
    response = client.http.get(address, headers=OFFER)
    assert response.content_encoding == "gzip"
    return response


def static_addresses(page):
    return [page.one("link[rel=stylesheet]").attrs["href"], page.one("script").attrs["src"]]


def test_static_files_last_a_year_under_an_address_made_from_their_content(client):
    for address in static_addresses(client.get("/")):
        response = download(client, address)
        assert response.cache_control.max_age == 365 * 24 * 3600
        assert address.endswith(hashlib.sha256(gzip.decompress(response.data)).hexdigest()[:10])


def test_a_first_visit_weighs_16_kb_at_most(client):
    addresses = ["/", *static_addresses(client.get("/"))]
    assert sum(len(download(client, address).data) for address in addresses) <= 16_000


@pytest.mark.parametrize("address", RESULTS)
def test_a_result_weighs_14_kb_at_most(client, address):
    assert len(download(client, address).data) <= 14_000
