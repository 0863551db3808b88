"""DEBATESIM_API_KEY goes only where its owner, and not an experiment file, says."""

import pytest
from loopback import STUDY, Server

import debatesim
from debatesim import InputError
from debatesim.backends.server.keys import key_for
from debatesim.design.models import Model


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("DEBATESIM_API_KEY", "secret")


@pytest.mark.parametrize(
    ("named", "address", "gets_it"),
    [
        ("", "http://127.0.0.1:8080/v1", True),
        ("", "http://localhost:8080/v1", True),
        ("", "http://[::1]:8080/v1", True),
        ("", "https://models.example/v1", False),
        ("", "http://localhost.example/v1", False),
        ("", "http://127.0.0.1.example/v1", False),
        ("https://models.example/api", "https://Models.example/api/v1", True),
        ("https://models.example/api/v1", "https://models.example/v1", False),
        ("other.example, models.example", "https://models.example/v1", True),
        ("models.example", "http://models.example/v1", False),
        ("models.example", "https://models.example:8443/v1", False),
        ("models.example", "https://models.example.other.example/v1", False),
        ("models.example", "http://127.0.0.1:8080/v1", False),
    ],
)
def test_which_server_would_get_the_key(monkeypatch, named, address, gets_it):
    monkeypatch.setenv("DEBATESIM_API_SERVER", named)
    assert key_for(Model(name="m", server=address))[0] == ("secret" if gets_it else "")


def test_a_server_that_only_the_file_names_gets_no_key(monkeypatch, tmp_path):
    with Server(key="secret") as own, Server(key="secret") as other:
        monkeypatch.setenv("DEBATESIM_API_SERVER", own.url)
        fix = f"No key was sent.*DEBATESIM_API_SERVER={other.url.removesuffix('/v1')} "
        with pytest.raises(InputError, match=fix):
            debatesim.run(STUDY | {"model": other.model(api_version="1")}, tmp_path)
        assert debatesim.run(STUDY | {"model": own.model()}, tmp_path, figure=False).finished
    assert other.headers
    assert "secret" not in str(other.headers)
