"""The role study's pages against its stored runs, and its contrast against a known answer."""

import importlib
from pathlib import Path

import pytest
import torch

ROOT = Path(__file__).parent.parent.parent


@pytest.fixture(autouse=True)
def study(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "studies/roles")


def test_the_pages_are_what_the_stored_runs_give():
    roles = importlib.import_module("roles")
    aids, talk = roles.tables()
    page = (ROOT / "docs/results.md").read_text("utf-8")
    assert aids in page
    assert talk in page
    assert roles.rounding() in " ".join((ROOT / "docs/performance.md").read_text("utf-8").split())


def test_contrast_favours_what_the_persona_adds_among_likely_tokens():
    own, free = torch.tensor([0.495, 0.495, 0.01]), torch.tensor([0.8, 0.2, 1e-9])
    found = importlib.import_module("contrast").contrasted(own.log(), free.log(), 1).softmax(-1)
    assert found.tolist() == pytest.approx([0.2, 0.8, 0])
