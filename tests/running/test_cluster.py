"""Workers on a real local Ray cluster."""

import os
import shutil
import signal
import socket
from types import SimpleNamespace

import pytest
from scripted import assert_same

import debatesim
from debatesim import DebatesimError, InputError
from debatesim.running.cluster import driver, host


@pytest.fixture(scope="module")
def cluster():
    with driver._connected(None):
        yield


@pytest.mark.slow
def test_two_workers_give_the_tables_of_one_process_though_one_is_killed(
    cluster, experiment, brief, tmp_path, monkeypatch, caplog
):
    study = experiment | brief | {"repetitions": 6}
    alone = debatesim.run(study, tmp_path / "alone")
    submit, batches = host.RayHost.submit, []

    def kill_and_submit(self, model, requests):
        batches.append(requests)
        if len(batches) == 5:
            pid = self._crew.ray.get(self.actor.__ray_call__.remote(lambda _: os.getpid()))
            os.kill(pid, signal.SIGKILL)
        return submit(self, model, requests)

    monkeypatch.setattr(host.RayHost, "submit", kill_and_submit)
    assert_same(debatesim.run(study, tmp_path / "killed", workers=2), alone)
    assert "A worker died" in caplog.text


@pytest.mark.slow
def test_workers_run_phases_and_votes(cluster, experiment, brief, tmp_path):
    agents = [{"group": group, "label": "juror"} for group in ("republican", "democrat")]
    vote = {"question": "Well?", "options": ["Yes", "No"], "voters": "juror"}
    talk = {"name": "talk", "speakers": "juror", "cycles": 2, "chair": "chair"}
    study = {key: value for key, value in (experiment | brief).items() if key != "turns"}
    study["agents"] = [*agents, {"group": "default", "label": "chair", "surveyed": False}]
    study["phases"] = [talk, {"name": "vote", "vote": vote}]
    alone = debatesim.run(study, tmp_path / "alone", figure=False)
    spread = debatesim.run(study, tmp_path / "spread", workers=2, figure=False)
    assert_same(spread, alone)
    assert spread.ballots["share"].tolist() == pytest.approx(alone.ballots["share"], nan_ok=True)


@pytest.mark.slow
def test_workers_get_local_models_without_a_shared_disk(
    cluster, experiment, tiny_folder, tmp_path, monkeypatch
):
    disk = tmp_path / "disk"
    shutil.copytree(tiny_folder, disk / "base")
    sizes = {"questions": 2, "answers": 2, "rank": 2, "learning_rate": 0.1, "quantize": False}
    debatesim.register_backend(
        "fixed", lambda name, text=" so.": SimpleNamespace(generate=lambda rs: [text] * len(rs))
    )
    debatesim.finetune(
        "default", disk / "adapter", model=disk / "base", writer={"backend": "fixed"}, **sizes
    )
    debatesim.register_order("last", lambda groups, history, random: len(groups))
    study = experiment | {"model": str(disk / "adapter"), "order": "last"}
    alone = debatesim.run(study, tmp_path / "alone")
    # Workers look for the folders where there are none, as on another machine.
    setup, files_of = driver.Setup, host.files_of

    def elsewhere(**settings):
        disk.rename(tmp_path / "hidden")
        return setup(**settings)

    monkeypatch.setattr(driver, "Setup", elsewhere)
    monkeypatch.setattr(host, "files_of", lambda at: files_of(tmp_path / "hidden" / at.name))
    assert_same(debatesim.run(study, tmp_path / "sent", workers=1), alone)
    assert not disk.exists()


@pytest.mark.parametrize(
    ("nodes", "workers", "expected"),
    [
        ([(8, 0)], 2, (2, {"num_cpus": 4, "num_gpus": 0}, 0.5)),
        ([(2, 0)], 3, (3, {"num_cpus": 0.6666, "num_gpus": 0}, 1 / 3)),
        ([(4, 0), (16, 2), (16, 2)], None, (4, {"num_cpus": 8, "num_gpus": 1}, 1)),
        ([(16, 1)], 2, (2, {"num_cpus": 8, "num_gpus": 0.5}, 0.5)),
    ],
)
def test_each_worker_gets_its_share(nodes, workers, expected):
    assert driver.shares(nodes, workers) == expected


def test_what_workers_cannot_do_is_refused(experiment, tmp_path):
    with pytest.raises(InputError, match="from 1 to"):
        debatesim.run(experiment, tmp_path, workers=0)
    with pytest.raises(InputError, match="needs this terminal"):
        debatesim.run(experiment | {"agents": ["democrat", {"human": True}]}, tmp_path, workers=2)


def test_a_wrong_address_fails_at_once(experiment, tmp_path, monkeypatch):
    monkeypatch.setattr("ray.is_initialized", lambda: False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(DebatesimError, match="No Ray cluster answers"):
            debatesim.run(experiment, tmp_path, cluster=f"127.0.0.1:{deaf.getsockname()[1]}")
    for address in ("127.0.0.1", "127.0.0.1:ray", "6379"):
        with pytest.raises(InputError, match="HOST:PORT"):
            debatesim.run(experiment, tmp_path, cluster=address)
