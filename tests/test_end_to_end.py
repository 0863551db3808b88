"""A real model, and the package as others install it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tiny
import torch
import transformers
import yaml

import debatesim
from debatesim.backends.embedder import embed
from debatesim.backends.pool import Pool
from debatesim.debate.steps import survey_step

pytestmark = pytest.mark.slow

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHECKOUT = Path(__file__).parent.parent


def test_a_real_debate_scores_as_plain_forward_passes_do(experiment, brief, tmp_path):
    changes = {"turns": 3, "reply_tokens": 16, "survey": {"method": "numeric", "every": "ends"}}
    run = debatesim.run(experiment | brief | changes, tmp_path / "run", model=SMALL)
    assert all(len(text.split()) > 2 for text in run.turns["text"])
    assert run.known_groups["verdict"].tolist() != ["passed"]  # this model is too small

    debate = run.stored.debates[1]
    agent, item = debate.agents[0], debate.topic.items[0]
    (request,) = survey_step(debate, len(debate.replies), agent, item).requests
    reader = Pool().reader(agent.model)
    network = transformers.AutoModelForCausalLM.from_pretrained(SMALL, dtype=torch.float32)
    text = reader.render(request.prompt)
    chances = np.exp(
        [tiny.plain_score(network, reader.tokenizer, text, f" {n}", True) for n in range(11)]
    )
    answer = debate.answers[3, agent.seat, item.name]
    assert answer.score == pytest.approx(np.average(range(11), weights=chances), abs=1e-3)
    assert answer.outside == pytest.approx(1 - chances.sum(), abs=1e-3)


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_has_the_built_in_data(experiment, tmp_path, write, source):
    copy, site = tmp_path / "copy", tmp_path / "site"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "runs", "adapters", "dist")
    shutil.copytree(CHECKOUT, copy, ignore=ignored)
    if source == "wheel":
        call(sys.executable, "-m", "build", copy)  # builds the wheel from the sdist
        (target,) = copy.glob("dist/*.whl")
    else:
        git = ("git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.org")
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
            call(*git, *step)
        target = f"git+{copy.as_uri()}"
    call(sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, target)
    shutil.rmtree(copy)
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = "from debatesim.inputs.builtin import locate; print(locate('experiment', 'paper'))"
    assert call(sys.executable, "-c", where, **options).startswith(str(site))
    study = write("study.yaml", yaml.safe_dump(experiment | {"turns": 1, "topics": ["racism"]}))
    assert "2 of 2 debates finished" in call(site / "bin/debatesim", "run", study, **options)


def test_the_embedder_puts_like_with_like():
    cars, autos, soup = embed(["Cars pollute.", "Automobiles foul the air.", "I like soup."])
    assert cars @ cars == pytest.approx(1, abs=1e-5)
    assert cars @ autos > cars @ soup + 0.3


def test_the_default_judge_reads_both_sides():
    texts = ["Floods keep getting worse, and it scares me.", "Climate change is a harmless hoax."]
    worried, calm = debatesim.stance(texts, "Climate change is a serious problem.")
    assert calm < 0.2 < 0.8 < worried
