"""The manual's examples run, and its links lead somewhere."""

import re
import runpy
import shlex
import shutil
from functools import partial
from itertools import filterfalse
from pathlib import Path

import pytest
import tiny
import yaml
from drafts import drafter, drafting
from loopback import OPENAI, Server
from scripted import BASICS, Scripted, registered, text_of
from sites import rate, served

import debatesim
from debatesim.backends.local.backend import LocalBackend
from debatesim.design.models import DEFAULT_MODEL
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.files import read_yaml
from debatesim.inputs.groups import read_group
from debatesim.inputs.panel import read_panel
from debatesim.inputs.personas import read_personas
from debatesim.inputs.topics import read_topic
from debatesim.inputs.validation import validate
from debatesim.inputs.waves import Waves
from debatesim.prompting.requests import Generated
from debatesim.tuning import neutralizing, states, steering
from debatesim.tuning.probe import Probe

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
OTHERS = [ROOT / "CHANGELOG.md", *sorted(ROOT.glob("[bs]*/**/*.md"))]
READERS = {
    "wealth_tax.yaml": read_topic,
    "people.yaml": read_personas,
    "farmer.yaml": read_group,
    "panel.yaml": read_panel,
    "humans.yaml": lambda path: validate(Waves, read_yaml(path)),
}
# Added to a command to make it small. The last of two equal options counts.
SMALLER = {
    "audit": "--count 2 --wordings 1 --topic racism",
    "explain": "--seat 1",
    "finetune": "--questions 2 --answers 2 --rank 2 --learning-rate 0.01 --no-check --topic racism",
    "neutralize": "--count 1 --held-out gun_violence --topic racism",
    "personas": "--count 2 --no-check",
    "serve": "--port 0",
}
# These need the reader's own edit or data, so a test of their own runs them.
NEED_THE_READER = ("preregister zoning/", "run zoning/study.yaml --out zoning/main", "fit-belief")
SMALL_TUNING = {"questions": 2, "rank": 2, "check": False, "topics": ["racism"]}
SHORT = {"repetitions": 2, "cycles": 1, "reply_tokens": 4, "survey": {"every": "ends"}}


def short(run):
    return lambda study, *out, **options: run(study | SHORT, *out, **options)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def named(example, otherwise):
    return re.match(r"(?:# (\S+))?", example)[1] or otherwise


def commands(page):
    """The words of each command of debatesim, without the program's name."""
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    split = [shlex.split(line, comments=True) for line in lines]
    return [words for program, *words in split if program == "debatesim"]


def needs_the_reader(words):
    return " ".join(words).startswith(NEED_THE_READER)


def write_tables(page, write):
    write("consent.md", "Do you agree?")
    for example in blocks(page, "csv"):
        write(named(example, ""), example.split("\n", 1)[1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_example_files(page, write, tmp_path):
    shutil.copytree(ROOT / "tests/frozen/adapter-2", tmp_path / "adapters/republican")
    for code in filter(lambda code: named(code, None), blocks(page, "python")):
        exec(code, {})
    write_tables(page, write)
    for example in blocks(page, "yaml"):
        name = named(example, "study.yaml")
        assert READERS.get(name, read_experiment)(write(name, example))


def experiments_that_no_command_runs():
    for page in PAGES:
        run = [words[1] for words in commands(page) if "--dry-run" not in words]
        for number, example in enumerate(blocks(page, "yaml")):
            name = named(example, "")
            if name not in READERS and name not in run:
                yield pytest.param(example, id=f"{page.name}-{number}")


@pytest.mark.parametrize("example", list(experiments_that_no_command_runs()))
def test_an_example_experiment_runs(example, write, tmp_path, monkeypatch):
    """Once, with at most eight agents a group, and with a scripted model for each real one."""
    monkeypatch.chdir(tmp_path)
    write("consent.md", "Do you agree?")
    example = re.sub(r"model: \S+/[\w.-]+", "model: {backend: planted}", example)
    study = yaml.safe_load(example.replace("count: 100", "count: 8"))
    if "participants" in study:
        with served(study, "run") as site:
            people = [site.join(id, group) for group, id in enumerate("ab")]
            assert [rate(person, 5).screen for person in people] == ["talk", "talk"]
        return
    study["repetitions"] = {"until": "decided", "most": 2} if "decided" in example else 1
    with Server(**OPENAI) as server:
        model = registered(Scripted())
        if "server:" in example:
            model = study["model"] | {"server": server.url}
            study["turns"] = 1
        run = debatesim.run(study, "run", model=model, figure=False)
    assert run.finished
    assert run.surveys["score"].notna().all()


def test_the_tutorials_last_step(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = ROOT / "docs/tutorial.md"
    study = debatesim.new("Should cities abolish zoning?", "zoning", model=registered(drafter()))
    debatesim.run(study, "zoning/run", figure=False)
    (added,) = re.findall(r"`(hypotheses: .*?)`", page.read_text())
    study.write_text(study.read_text().replace("repetitions: 4", "repetitions: 6") + added)
    assert [cli(*words)[0] for words in commands(page) if needs_the_reader(words)] == [0, 0]
    (digest,) = re.findall(r"digest is `(\w+)`", Path("zoning/preregistration.md").read_text())
    assert digest in debatesim.open_run("zoning/main").methods()


def test_the_rule_is_fitted_to_the_manuals_readers(cli, write, tmp_path, monkeypatch):
    def chances(request):
        """Both messages are sound arguments for the high end, and agents start in the middle."""
        text = text_of(request)
        if "garbled" in text:
            return [1e-6, 0.9]
        if "emissions." not in text.splitlines()[0]:
            return [0.4, 0.4]
        low_first = any(f"A. {pair.low}" in text for pair in pairs)
        return [1e-6, 0.9] if low_first else [0.9, 1e-6]

    monkeypatch.chdir(tmp_path)
    page, pairs = ROOT / "docs/beliefs.md", read_topic("climate_change").items[0].pairs
    study = yaml.safe_load(blocks(page, "yaml")[0])
    model = registered(Scripted(chances=chances))
    debatesim.run(study, "runs/messages", model=model, figure=False)
    _, header, rows = blocks(page, "csv")[0].split("\n", 2)
    write("readers.csv", f"{header}\n{rows * 20}")
    (words,) = filter(needs_the_reader, commands(page))
    status, out, errors = cli(*words)
    assert status == 0, errors
    # Readers end 1.5 points of 10 above their controls.
    assert float(re.search(r"openness: ([\d.]+)", out)[1]) == pytest.approx(0.15, abs=0.02)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_stands_where_it_would_not_be_run(page):
    for language, code in re.findall(r"```(\w*)\n(.*?)```", page.read_text(), re.DOTALL):
        assert language == "sh" or not re.search("^debatesim ", code, re.MULTILINE)


@pytest.mark.parametrize("page", PAGES + OTHERS, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.slow
def test_every_command_in_the_manual_runs(cli, write, tmp_path, monkeypatch):
    """In one folder, where a tiny model has the default's name and writes whole sentences."""

    def sentences(self, requests):
        texts = (drafting(r) or f" {r.prompt.speaker} is {r.seed}." for r in requests)
        return [Generated(text, False, 4) for text in texts]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(LocalBackend, "generate", sentences)
    # A random model has no views to steer.
    monkeypatch.setattr(steering, "_LEAST_MOVE", -10)
    monkeypatch.setattr(states, "_PERSONAS", 1)
    monkeypatch.setattr(steering, "_STEPS", 0)
    monkeypatch.setattr(neutralizing, "_STEPS", (0.5,))
    monkeypatch.setattr("debatesim.drafting.new._ATTEMPTS", 1)
    monkeypatch.setattr("debatesim.serving.serve._until_interrupted", lambda: None)
    monkeypatch.setattr(Probe, "harm", lambda *_: 0)
    tiny.save(tmp_path / DEFAULT_MODEL, hidden_size=64)
    demo = yaml.safe_load((ROOT / "experiments/demo.yaml").read_text())
    demo |= {"survey": {"every": "ends"}}  # the tiny model has no numbers to answer with
    write("demo", yaml.safe_dump(demo | {"repetitions": 2, "turns": 2, "reply_tokens": 4}))
    german = {"topics": "racism", "agents": ["default"] * 2, "language": "de", "turns": 0}
    write("germany", yaml.safe_dump(german | {"repetitions": 1}))
    assert cli("run", "demo")[0] == 0
    shutil.copytree("runs/demo", "RUN")
    shutil.copytree(ROOT / "experiments", "experiments")
    ran = set()
    with Server(**OPENAI) as server:
        for page in PAGES:
            write_tables(page, write)
            for example in blocks(page, "python") + blocks(page, "yaml"):
                fewer = "repetitions: 1\n" if "topics:" in example else ""
                write(named(example, "unnamed"), re.sub(r"repetitions: \d+", "", example) + fewer)
            for words in filterfalse(needs_the_reader, commands(page)):
                smaller = "" if "--run" in words else SMALLER.get(words[0], "")
                if "--topic" in words:
                    smaller = smaller.removesuffix("--topic racism")
                words = [server.url if word.endswith(":8080/v1") else word for word in words]
                status, _, errors = cli(*words, *smaller.split())
                assert status == 0, f"{page.name}: {words}\n{errors}"
                ran.add(words[0])
            with monkeypatch.context() as patch:
                patch.setattr(debatesim, "finetune", partial(debatesim.finetune, **SMALL_TUNING))
                patch.setattr(debatesim, "run", short(debatesim.run))
                exec("".join(c for c in blocks(page, "python") if not named(c, None)), {})
    assert len(ran) == 17  # every command but `fit-belief`
    assert Path("zoning.png").is_file()
    assert Path("before_and_after.png").is_file()
    (panel,) = debatesim.plot("runs/before", "runs/after").axes
    assert {"Democrat", "Democrat, fine-tuned"} <= {line.get_label() for line in panel.lines}


def test_the_manuals_method_on_the_manuals_backend(tmp_path):
    for code in blocks(ROOT / "docs/extending.md", "python"):
        exec(code, {})
    study = BASICS | {"survey": {"method": "agree"}, "order": "answer_back", "turns": 2}
    run = debatesim.run(study, tmp_path, model={"backend": "agreeable"})
    assert list(run.surveys["score"]) == pytest.approx([10 * 0.6 / 0.65] * 9)
    assert set(run.turns["text"]) == {"I agree."}


def test_the_manuals_schedule(tmp_path):
    exec(blocks(ROOT / "docs/extending.md", "python")[-1], {})
    agents = ["republican", "democrat", {"group": "default", "label": "chair"}]
    study = BASICS | {"agents": agents, "order": "referee", "turns": 4, "control": "none"}
    model = registered(Scripted(lambda request: f"Nonsense, {request.seed}!"))
    run = debatesim.run(study, tmp_path, model=model, figure=False)
    assert list(run.turns["seat"]) == [1, 3, 2, 3]
    assert list(run.turns["phase"]) == ["debate", "warning"] * 2


def test_the_python_reference_is_what_the_docstrings_say():
    written = runpy.run_path(str(ROOT / "scripts/write_reference.py"))["page"]()
    assert written == (ROOT / "docs/python.md").read_text("utf-8"), "run scripts/write_reference.py"
