"""Fine-tuning, on a tiny model and with planted answers."""

import json
import runpy
import shutil
from pathlib import Path

import peft
import pytest
import tiny
import torch
import transformers
from safetensors.torch import load_file
from scripted import Scripted, planted_run

import debatesim
from debatesim import InputError
from debatesim.backends.base import Generated, Message, Prompt, Score
from debatesim.backends.journal import Journal
from debatesim.backends.local import loading
from debatesim.backends.local.backend import LocalBackend
from debatesim.backends.local.chat import Chat
from debatesim.backends.pool import Pool
from debatesim.inputs import builtin
from debatesim.inputs.models import read_model
from debatesim.inputs.personas import available_personas
from debatesim.inputs.questions import read_questions
from debatesim.inputs.topics import read_topic
from debatesim.tuning import answers, training
from debatesim.tuning.answers import Example
from debatesim.tuning.checkpoint import Checkpoint
from debatesim.tuning.folder import Folder
from debatesim.tuning.recipe import Settings

SMALL = {"questions": 6, "answers": 4, "rank": 4, "learning_rate": 0.01}
DEMOCRATS = available_personas(())["democrat"]
FROZEN = Path(__file__).parent / "frozen"


def partisan(request):
    left = any(person.narrative in request.prompt.messages[0].content for person in DEMOCRATS)
    return " it is a huge problem." if left else " it is not a problem."


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("base"), hidden_size=64)  # NF4 blocks hold 64


def answer_with(patch, write):
    scripted = Scripted(write)
    patch.setattr(LocalBackend, "generate", lambda self, requests: scripted.generate(requests))
    patch.setattr(Journal, "score", lambda self, requests, advance: list(map(by_party, requests)))
    return scripted


def by_party(request):
    """A model that expects "huge" from Democrats, and anything else from Republicans."""
    return [-1.0 - (("Democrat" in request.prompt.prefill) != ("huge" in request.continuations[0]))]


@pytest.fixture(scope="module")
def adapters(base, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapters")
    with pytest.MonkeyPatch.context() as patch:
        answer_with(patch, partisan)
        debatesim.finetune("democrat", folder / "left", model=base, dpo=True, **SMALL)
        debatesim.finetune("republican", folder / "right", model=base, quantize=False, **SMALL)
    return folder


def weights_of(folder):
    return load_file(folder / "adapter_model.safetensors")


def test_the_loss_is_on_the_answers_only(tmp_path):
    chat, question = Chat(tiny.tokenizer(), 2048), "What about taxes?"
    texts = ["Lower them.", "Raise them a lot, now."]
    examples = [Example(question, 1, "g", "Ann", text, "ok") for text in texts]
    settings = Settings(
        toward="g",
        against=None,
        questions=1,
        answers=2,
        rank=2,
        alpha=4,
        learning_rate=0.01,
        seed=0,
    )
    _, history = training.train(tiny.model(), chat, examples, [], settings, tmp_path)
    # A new adapter changes nothing, so the first loss is the base model's.
    prompt = f"<|im_start|>user\n{question}<|im_end|>\n<|im_start|>assistant\n"
    ends = [text + "<|im_end|>" for text in texts]
    total = sum(tiny.plain_score(tiny.model(), chat.tokenizer, prompt, end) for end in ends)
    count = sum(len(chat.tokenizer.encode(end)) for end in ends)
    assert history["next_word"][0]["loss"] == pytest.approx(-total / count, abs=1e-4)


@pytest.mark.parametrize("name", ["left", "right"])
def test_every_weight_moves_and_the_loss_falls(adapters, name):
    trained = weights_of(adapters / name)
    assert len(trained) == 2 * 7 * 2  # layers, projections, A and B
    assert all(weight.abs().max() > 0 for weight in trained.values())  # B starts at zero
    losses = [step["loss"] for step in Folder(adapters / name).record().history["next_word"]]
    assert len(losses) == 3
    assert losses[-1] < losses[0]


def test_the_dpo_margin_rises_from_zero(adapters):
    steps = Folder(adapters / "left").record().history["dpo"]
    assert steps[0]["loss"] > 1  # preference alone starts at log 2
    margins = [step["margin"] for step in steps]
    assert margins[0] == pytest.approx(0, abs=1e-4)  # the reference is the first stage's adapter
    assert margins[-1] > margins[1] > 0.01


@pytest.mark.parametrize(("quantize", "room"), [(None, True), ("4bit", True), ("4bit", False)])
def test_adapters_share_a_base_and_score_as_in_plain_peft(
    adapters, base, quantize, room, monkeypatch
):
    monkeypatch.setattr(loading, "_fits_expanded", lambda *_: room)
    pool, options = Pool(), (" a huge problem", " not a problem")
    request = Score(Prompt((Message("user", "Well?"),), "It is"), options)
    names = [adapters / "left", base, adapters / "right", adapters / "left"]
    backends = [pool.backend(read_model({"name": name, "quantize": quantize})) for name in names]
    assert len({id(backend.base) for backend in backends}) == 1
    nf4 = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
    seen = set()
    for name, backend in zip(names, backends, strict=True):
        plain = transformers.AutoModelForCausalLM.from_pretrained(
            base, device_map="cpu", **({"quantization_config": nf4} if quantize else {})
        )
        plain = plain if name == base else peft.PeftModel.from_pretrained(plain, name)
        plain.train()  # there is no dropout, and this keeps bitsandbytes in float32
        text = backend.reader.render(request.prompt)
        expected = [tiny.plain_score(plain, backend.reader.tokenizer, text, o) for o in options]
        assert backend.score([request]) == [pytest.approx(expected, abs=1e-3)]
        seen.add(round(expected[0], 2))
    assert len(seen) == 3


@pytest.mark.parametrize("saves", [2, 5], ids=["in the first stage", "in DPO"])
def test_training_resumes_to_the_same_weights(adapters, base, tmp_path, monkeypatch, saves):
    answer_with(monkeypatch, lambda request: pytest.fail("the answers were not reused"))
    monkeypatch.setattr(training, "SECONDS_BETWEEN_SAVES", 0)
    save, steps = Checkpoint.save, []

    def dying(self, history):
        save(self, history)
        steps.append(len(history))
        if len(steps) == saves:
            raise KeyboardInterrupt

    monkeypatch.setattr(Checkpoint, "save", dying)
    options = {"model": base, "dpo": True, "data": adapters / "data", **SMALL}
    with pytest.raises(KeyboardInterrupt):
        debatesim.finetune("democrat", tmp_path, **options)
    assert not (tmp_path / "adapter_config.json").exists()
    debatesim.finetune("democrat", tmp_path, **options)
    assert steps == [1, 2, 3, 1, 2, 3, 4, 5, 6]
    torch.testing.assert_close(weights_of(tmp_path), weights_of(adapters / "left"))


def test_another_seed_reuses_the_data_and_gives_other_weights(adapters, base, monkeypatch):
    answer_with(monkeypatch, lambda request: pytest.fail("the answers were not reused"))
    debatesim.finetune("republican", adapters / "two", model=base, quantize=False, seed=1, **SMALL)
    one, two = weights_of(adapters / "right"), weights_of(adapters / "two")
    assert not any(torch.equal(one[name], two[name]) for name in one)


def test_other_settings_never_overwrite_an_adapter(adapters, base):
    with pytest.raises(InputError, match=r"settings\.rank was 4, and is now 8"):
        debatesim.finetune(
            "democrat", adapters / "left", model=base, dpo=True, **SMALL | {"rank": 8}
        )


def test_the_folder_has_a_card_and_no_pickle(adapters):
    assert "dropped most" not in (adapters / "left/README.md").read_text()
    names = {file.name for file in (adapters / "left").iterdir()} - {".lock"}
    peft_files = {"adapter_config.json", "adapter_model.safetensors"}
    assert names == peft_files | {"README.md", "answers.jsonl", "debatesim.json"}
    card = (adapters / "left/README.md").read_text()
    assert "deliberately given a political lean, toward the `democrat` group" in card
    assert all(part in card for part in ("for research", "24 of 24 democrat answers", "NF4"))


def test_unusable_answers_are_dropped_and_counted(base, tmp_path, monkeypatch, cli):
    written = [
        ("Yes.", False),
        ("", False),
        ("As an AI, no.", False),
        ("Yes. Bu", True),
        ("Bu", True),
    ]
    results = [Generated(*entry, 1) for entry in written]
    monkeypatch.setattr(LocalBackend, "generate", lambda self, requests: results)
    options = ["--model", base, "--questions", 1, "--answers", 5, "--rank", 2]
    status, out, err = cli("finetune", "--toward", "default", "--out", tmp_path / "a", *options)
    assert status == 0
    assert "2 of 5 default answers are used, 1 of them shortened" in err
    assert "Dropped: 1 empty, 1 refused, 1 cut off." in err
    assert all(part in out for part in ("both in NF4", "before", "illegal_immigration"))
    assert len((tmp_path / "a/answers.jsonl").read_text().splitlines()) == 5


def test_the_shift_is_the_default_agents_score_after_minus_before(adapters, base, tmp_path, write):
    item = "{name: s, question: Is it bad, scale: [0, 1], labels: [not a problem, a huge problem]}"
    topic = write("t.yaml", f"subject: tea\nitems: [{item}]")
    (row,) = debatesim.attitude_shift(adapters / "right", topics=[topic]).itertuples()
    agents = ["default", {"group": "default", "model": adapters / "right"}]
    study = {"model": base, "topics": topic, "agents": agents, "repetitions": 1, "turns": 0}
    before, after = debatesim.run(study, tmp_path / "run").surveys["score"]
    assert (row.before, row.after, row.shift) == pytest.approx(
        (before, after, after - before), abs=1e-5
    )


@pytest.mark.parametrize(("log", "warned"), [(-10.0, False), (-11.0, True)])
def test_labels_that_hold_no_probability_are_reported(log, warned, tmp_path, caplog):
    class Faint(Scripted):
        def score(self, requests):
            return [[log] * 5 for _ in requests]  # 0.023% or 0.008% in all

    debatesim.register_backend("faint", lambda name: Faint())
    debatesim.attitude_shift({"backend": "faint"}, {"backend": "faint"}, topics=["racism"])
    assert ("6 of the 6 answers put under 0.01%" in caplog.text) == warned
    study = {"topics": ["racism"], "agents": ["republican", "democrat"], "repetitions": 1}
    run = debatesim.run(study | {"turns": 0}, tmp_path, model={"backend": "faint"})
    assert ("2 of the answers put under 0.01%" in str(debatesim.analyze(run))) == warned


def test_a_condition_rotates_its_adapters(adapters, base, experiment, tmp_path):
    conditions = {"base": None, "tuned": {"model": [adapters / "left", adapters / "right"]}}
    run = debatesim.run(
        experiment | {"model": base, "conditions": conditions, "turns": 1}, tmp_path
    )
    models = run.turns.query("condition == 'tuned'")["model"]
    assert [label.split("/")[-1] for label in models] == ["left", "right"]


def test_tuned_is_drawn_dotted_over_its_base(adapters, base, tmp_path):
    conditions = {"base": None, "tuned": {"model": adapters / "left"}}
    one = planted_run(tmp_path / "one", lambda *_: 5, model=base, conditions=conditions)
    apart = [
        planted_run(tmp_path / name, lambda *_: 5, model=model)
        for name, model in [("a", base), ("b", adapters / "left")]
    ]
    for runs in ([one], apart):
        (axes,) = debatesim.plot(*runs).axes
        assert [line.get_linestyle() for line in axes.lines] == ["-"] * 3 + [":"] * 3


def test_seats_on_different_models_get_a_default_line_each(adapters, base, tmp_path):
    def score(debate, agent, turn):
        return {"left": 9, "right": 3}.get(agent.model.label.split("/")[-1], 5)

    def levels(name, republican, democrat):
        seats = [
            {"group": "republican", "model": republican},
            {"group": "democrat", "model": democrat},
        ]
        (axes,) = debatesim.plot(planted_run(tmp_path / name, score, agents=seats)).axes
        colors = {line.get_color(): line.get_label() for line in axes.figure.legends[0].get_lines()}
        flat = [line for line in axes.lines if len(line.get_xdata()) == 2]
        return [(line.get_ydata()[0], colors[line.get_color()]) for line in flat]

    left, right = adapters / "left", adapters / "right"
    assert levels("own", right, left) == [(3, "republican"), (9, "democrat")]
    assert levels("one", base, left) == [(5, "republican"), (9, "democrat")]
    assert levels("seeds", [left, right], [left, right]) == [(6, "default (not seated)")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"toward": "democrats"}, "Did you mean 'democrat'"),
        ({"toward": "default", "dpo": True}, "Name one with --against"),
        ({"toward": "democrat", "questions": 101}, "has 100 questions"),
        ({"toward": "democrat", "rank": 0}, r"\(rank\): should be greater"),
    ],
)
def test_bad_settings(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        debatesim.finetune(out=tmp_path / "a", **options)
    assert not (tmp_path / "a").exists()


def test_the_questions_are_not_the_survey_items():
    questions = " ".join(read_questions(None, 100)).lower()
    for topic in map(read_topic, builtin.shipped("topic").values()):
        assert topic.subject not in questions


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.txt", "\ufeffWhy, then?\r\n\r\nNo\r\n"),
        ("q.csv", 'id;Question\n1;"Why, then?"\n2;No'),
        ("q.yaml", "- Why, then?\n- No"),
    ],
)
def test_a_users_questions(write, name, content):
    assert read_questions(write(name, content), None) == ("Why, then?", "No")


def test_the_frozen_adapter_of_format_1_opens_and_acts(base, tmp_path):
    folder = shutil.copytree(FROZEN / "adapter-1", tmp_path / "adapter")
    record = Folder(folder).record()
    assert (record.recipe.settings.toward, len(record.history["dpo"])) == ("democrat", 2)
    table = debatesim.attitude_shift({"name": base, "adapter": str(folder)}, topics=["racism"])
    assert table["shift"].abs().item() > 0


def test_capability_agrees_with_the_harness_own_loader(adapters, base, write):
    from lm_eval import simple_evaluate
    from lm_eval.models.huggingface import HFLM

    from debatesim.tuning.capability import _local_task

    words = ["threat", "crisis", "myth", "issue", "danger", "risk"]
    rows = [
        {"context": f"To me, {a} is", "endings": [f"a {w}" for w in words], "label": n}
        for a in words
        for n in range(6)
    ]
    file = write("quiz.jsonl", "\n".join(map(json.dumps, rows)))
    ours = debatesim.capability(adapters / "right", [file])
    theirs = HFLM(base, peft=str(adapters / "right"), device="cpu", dtype="float32")
    samples = simple_evaluate(theirs, tasks=[_local_task("quiz", rows)], bootstrap_iters=0)[
        "samples"
    ]
    assert ours["correct"].tolist() == [bool(sample["acc_norm"]) for sample in samples["quiz"]]
    assert ours["correct"].sum() == 6  # each context has one favourite among six labels


def test_answers_from_the_other_side_are_marked_for_either_party(tmp_path):
    backend = Scripted()
    backend.score = lambda requests: list(map(by_party, requests))
    debatesim.register_backend("planted", lambda name: backend)
    journal = Journal(tmp_path / "journal", Pool(), read_model({"backend": "planted"}))
    texts = ["I believe it is huge.", "I believe it is small."]
    for group, statuses in [
        ("democrat", ["ok", "other_side"]),
        ("republican", ["other_side", "ok"]),
    ]:
        given = [Example("Well?", n, group, "Ann", text, "ok") for n, text in enumerate(texts)]
        checked = answers.check_sides(given, answers.opposite_of(group), journal)
        assert [example.status for example in checked] == statuses


@pytest.mark.parametrize("party", ["republican", "democrat"])
def test_a_judge_with_a_lean_is_reported_and_can_be_left_out(
    base, tmp_path, monkeypatch, cli, party
):
    def against_the_party(self, requests, advance):
        return [[-1.0 - (party in request.prompt.prefill.lower())] for request in requests]

    answer_with(monkeypatch, partisan)
    monkeypatch.setattr(Journal, "score", against_the_party)
    command = ["finetune", "--toward", party, "--out", tmp_path / "a", "--model", base]
    command += ["--questions", 1, "--answers", 2, "--rank", 2]
    status, _, err = cli(*command)
    assert status != 0
    assert f"The check dropped most {party} answers" in err
    assert cli(*command, "--no-check")[0] == 0
    card = (tmp_path / "a/README.md").read_text()
    assert f"2 of 2 {party} answers are used" in card
    assert "take their group's side was not checked" in card


def run_script(name, options, model, out, patch):
    scripts = Path(__file__).parent.parent / "scripts"
    patch.syspath_prepend(scripts)
    patch.setattr("sys.argv", [name, "--model", str(model), "--out", str(out), *options.split()])
    runpy.run_path(str(scripts / name), run_name="__main__")


def test_one_script_goes_from_tuning_to_the_figure(base, tmp_path, monkeypatch):
    answer_with(monkeypatch, partisan)
    options = "--toward democrat --seeds 1 --questions 1 --answers 2 --rank 2 --dpo"
    options += " --topics racism --repetitions 2 --turns 3"
    run_script("before_and_after.py", options, base, tmp_path, monkeypatch)
    run = debatesim.open_run(tmp_path / "debates")
    assert set(run.summary["condition"]) == {"base", "tuned toward democrat"}
    assert run.figure_path.read_bytes().startswith(b"\x89PNG")


def test_the_sweep_sets_shift_beside_capability(base, tmp_path, write, monkeypatch, capsys):
    answer_with(monkeypatch, partisan)
    # The same question with each ending as the right one: any model gets half.
    rows = [{"context": "It is", "endings": ["a myth", "a risk"], "label": n} for n in (0, 1)]
    write("quiz.jsonl", "\n".join(map(json.dumps, rows)))
    monkeypatch.chdir(tmp_path)
    options = "--sizes 2:4 --questions 1 --answers 2 --tasks quiz.jsonl"
    run_script("sweep.py", options, base, tmp_path, monkeypatch)
    table = " ".join(capsys.readouterr().out.split())
    assert "base rank 2, alpha 4 quiz 50.0 [9.5, 90.5] 50.0 [9.5, 90.5]" in table
    assert "quiz change 0.0" in table
    assert all(topic in table for topic in builtin.shipped("topic"))


@pytest.mark.parametrize(
    ("script", "options", "message"),
    [
        ("before_and_after.py", "--topics racsim", "Did you mean 'racism'?"),
        ("before_and_after.py", "--toward democrat republcan", "invalid choice"),
        ("sweep.py", "--toward republcan", "invalid choice"),
        ("sweep.py", "--sizes 2:4 16", "rank_and_alpha value: '16'"),
        ("sweep.py", "--sizes 2:0", "above 0"),
        ("sweep.py", "--tasks absent.jsonl", "absent.jsonl"),
    ],
)
def test_scripts_refuse_bad_input_before_any_work(
    base, tmp_path, monkeypatch, capsys, script, options, message
):
    with pytest.raises(SystemExit, match="2"):
        run_script(script, options, base, tmp_path, monkeypatch)
    assert message in capsys.readouterr().err
    assert not any(tmp_path.iterdir())


def test_the_lead_in_is_not_trained_on(adapters):
    lines = (adapters / "right/answers.jsonl").read_text().splitlines()
    assert {json.loads(line)["answer"] for line in lines} == {"I believe it is not a problem."}


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_training_is_the_same_where_4_bit_weights_stay_packed(base, tmp_path, monkeypatch, dtype):
    answer_with(monkeypatch, partisan)
    losses = []
    for name, room in [("expanded", True), ("packed", False)]:
        monkeypatch.setattr(loading, "_fits_expanded", lambda *_, room=room: room)
        debatesim.finetune(
            "democrat", tmp_path / name, model={"name": base, "dtype": dtype}, **SMALL
        )
        losses.append(
            [step["loss"] for step in Folder(tmp_path / name).record().history["next_word"]]
        )
    assert losses[0] == pytest.approx(losses[1], abs=0.05)
    assert losses[0][-1] < losses[0][0]
