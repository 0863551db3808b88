"""Each server gets its own key, and no other."""

import pytest
from loopback import STUDY, Server

import debatesim
from debatesim import InputError
from debatesim.backends.server.keys import key_for
from debatesim.design.models import Model


def key_at(address):
    """No request is sent."""
    return key_for(Model(name="m", server=address))[0]


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    for name in ("DEBATESIM_API_KEY", "DEBATESIM_API_SERVER", "AZURE_OPENAI_ENDPOINT"):
        monkeypatch.delenv(name, raising=False)


def test_two_servers_get_one_key_each(monkeypatch, tmp_path):
    with Server(key="keyA") as first, Server(key="keyB") as second:
        monkeypatch.setenv("DEBATESIM_API_KEY", "keyA,keyB")
        monkeypatch.setenv("DEBATESIM_API_SERVER", f"{first.url},{second.url}")
        agents = [
            {"group": "republican", "model": first.model()},
            {"group": "democrat", "model": second.model()},
        ]
        study = STUDY | {"model": first.model(), "agents": agents}
        run = debatesim.run(study, tmp_path, figure=False)
    assert run.finished
    assert "keyB" not in str(first.headers)
    assert "keyA" not in str(second.headers)
    assert not any(b"keyA" in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize(
    ("keys", "expected"),
    [("a, b", ["a", "b"]), ("a b", ["a", "b"]), ("a;b", ["a", "b"]), ("a,", ["a", ""])],
)
def test_keys_follow_the_order_of_the_addresses(monkeypatch, keys, expected):
    monkeypatch.setenv("DEBATESIM_API_KEY", keys)
    monkeypatch.setenv("DEBATESIM_API_SERVER", "one.example, two.example")
    assert [key_at("https://one.example"), key_at("https://two.example")] == expected


def test_a_gateway_has_a_key_for_each_path(monkeypatch):
    monkeypatch.setenv("DEBATESIM_API_KEY", "a,b")
    monkeypatch.setenv("DEBATESIM_API_SERVER", "gate.example/one,gate.example/two/v1")
    paths = ["one/v1", "two/v1", "oneself/v1"]
    assert [key_at(f"https://gate.example/{path}") for path in paths] == ["a", "b", ""]


def test_a_single_key_stays_under_the_path_that_was_named(monkeypatch):
    monkeypatch.setenv("DEBATESIM_API_KEY", "a")
    monkeypatch.setenv("DEBATESIM_API_SERVER", "gate.example/mine")
    paths = ["mine/v1", "theirs/v1", "mine/../theirs/v1"]
    assert [key_at(f"https://gate.example/{path}") for path in paths] == ["a", "", ""]


@pytest.mark.parametrize("servers", ["", "one.example", "a.example,b.example,c.example"])
def test_keys_without_an_address_each_are_refused_and_not_shown(monkeypatch, servers):
    monkeypatch.setenv("DEBATESIM_API_KEY", "keyA,keyB")
    monkeypatch.setenv("DEBATESIM_API_SERVER", servers)
    with pytest.raises(InputError, match="one address for each key") as refusal:
        key_at("http://127.0.0.1:8080")
    assert "keyA" not in str(refusal.value)


@pytest.mark.parametrize(
    ("address", "key"),
    [
        ("https://openrouter.ai/api/v1", "OPENROUTER"),
        ("https://api.anthropic.com/v1", "ANTHROPIC"),
        ("https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI"),
        ("https://mine.example/openai/deployments/m", "AZURE_OPENAI"),
        ("https://theirs.example/openai/deployments/m", ""),
        ("http://openrouter.ai/api/v1", ""),
        ("https://openrouter.ai.example/api/v1", ""),
        ("http://127.0.0.1:8080/v1", ""),
    ],
)
def test_a_providers_variable_goes_to_that_provider_alone(monkeypatch, address, key):
    for provider in ("OPENAI", "OPENROUTER", "ANTHROPIC", "GEMINI", "AZURE_OPENAI"):
        monkeypatch.setenv(f"{provider}_API_KEY", provider)
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", "https://mine.example/")
    assert key_at(address) == key
