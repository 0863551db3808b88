import behind
import loopback
import pytest


@pytest.fixture(scope="session")
def real_server(tmp_path_factory):
    import llama

    folder = tmp_path_factory.mktemp("behind")
    llama.convert(folder / "smol.gguf", llama.quick)
    settings = "--ctx-size 32768 --parallel 1 --threads 1 --cache-ram 0"
    with llama.serving(behind.PROGRAM, folder, settings) as model:
        yield model["server"]


@pytest.fixture(autouse=True)
def behind_loopback(request, monkeypatch):
    if behind.PROGRAM:
        monkeypatch.setattr(loopback.Server, "upstream", request.getfixturevalue("real_server"))
