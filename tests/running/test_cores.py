"""Workers keep to the cores that their process may use."""

import os

import pytest

from debatesim.running.cluster import driver, worker

pytestmark = pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="needs Linux")


@pytest.fixture(autouse=True)
def one_core_of_64(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0})


def test_a_local_cluster_is_told_the_usable_cores(monkeypatch):
    started = {}
    monkeypatch.setattr("ray.is_initialized", lambda: False)
    monkeypatch.setattr("ray.init", lambda *_, **options: started.update(options))
    monkeypatch.setattr("ray.shutdown", lambda: None)
    with driver._connected(None):
        assert started.get("num_cpus") == 1


def test_a_worker_takes_no_more_threads_than_it_has_cores(monkeypatch):
    threads = []
    monkeypatch.setattr("torch.set_num_threads", threads.append)
    setup = worker.Setup({}, threads=32, cache_gb=None, share=0.5, providers={})
    worker.Worker(setup).close()
    assert threads == [1]
