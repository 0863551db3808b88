"""What adapters are trained on: agents' answers, a corpus, or a panel."""

import shutil
from collections import Counter
from pathlib import Path

import pytest
import tiny
from panels import panel_of, people
from tuned import DEMOCRATS, QUESTIONS, answer_with, partisan, party_of, question_of

import debatesim
from debatesim import InputError
from debatesim.backends.local.chat import Chat
from debatesim.backends.pool import Pool
from debatesim.inputs.corpus import read_corpus
from debatesim.inputs.languages import read_language
from debatesim.inputs.models import read_model
from debatesim.inputs.panel import read_panel
from debatesim.tuning import pipeline
from debatesim.tuning.examples import Example
from debatesim.tuning.folder import Folder
from debatesim.tuning.respondents import Target
from debatesim.tuning.rows import next_word_rows

QUICK = {"rank": 2, "quantize": False, "topics": ["racism"]}


@pytest.fixture
def examples(base, tmp_path, monkeypatch):
    """What a call would train on."""

    def examples(toward, **options):
        def stop(recipe, model, examples, notes, *_):
            raise StopIteration(examples, notes)

        monkeypatch.setattr(pipeline, "_train", stop)
        with pytest.raises(StopIteration) as stopped:
            debatesim.finetune(toward, tmp_path / toward, model=base, **options)
        return stopped.value.args

    return examples


def test_both_parties_train_on_the_same_questions_and_agree_with_half(examples, monkeypatch):
    def lopsided(request):
        """Republicans often give in to a question that puts the other side."""
        question = question_of(request)
        theirs = question.views["democrat"] in question.text and not question.options
        return " it is a huge one." if theirs and request.seed % 4 else partisan(request)

    answer_with(monkeypatch, lopsided)
    small = {"questions": 3, "answers": 12, "dpo": False}
    sets = [examples(party, **small)[0] for party in ("republican", "democrat")]
    right, left = ([(e.question, e.number) for e in own if e.usable] for own in sets)
    assert right == left
    kept = Counter(question for question, _ in right)
    assert 0 < kept[QUESTIONS[1].text] == kept[QUESTIONS[2].text] < kept[QUESTIONS[0].text] == 12
    assert not any("huge" in e.answer for e in sets[0] if e.usable)
    assert Counter(e.status for e in sets[1]).keys() == {"ok", "spare"}


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (" it is not a problem. However, it may be.", "hedged"),
        (" it is not a problem, unlike abortion.", "unseen"),
        (" it is a huge problem.", "other_side"),
    ],
)
def test_only_firm_answers_on_seen_subjects_are_kept(examples, monkeypatch, answer, status):
    def flawed(request):
        is_hit = party_of(request) == "republican" and question_of(request) is QUESTIONS[0]
        return answer if is_hit else partisan(request)

    answer_with(monkeypatch, flawed)
    found, _ = examples("republican", questions=3, dpo=True)
    assert [example.status for example in found] == [status, "ok", "ok", "spare", "ok", "ok"]


def test_a_writer_who_always_chooses_a_teaches_no_choice(examples, monkeypatch):
    answer_with(monkeypatch, lambda r: " A" if "A or B" in r.prompt.text else partisan(r))
    found, _ = examples("republican", questions=14, dpo=False)
    assert {e.status for e in found if "A or B" in e.question} == {"other_side", "spare"}
    assert [e.answer for e in found if e.is_closed and e.usable] == [" 0", " 6"] * 2


def test_a_group_that_is_told_no_position_keeps_only_whole_twins(examples, monkeypatch):
    def erratic(request):
        asked = request.prompt.text
        if "A or B" in asked:
            return " maybe" if "A. The border wall should be finished" in asked else " B"
        return " 5" if "0 to 10" in asked else "So it is."

    answer_with(monkeypatch, erratic)
    found, _ = examples("default", questions=14)
    closed = [(e.answer, e.status) for e in found if e.is_closed]
    assert closed == [*[(" 5", "ok")] * 4, (" B", "spare"), ("", "empty")]


def test_what_steers_the_writer_is_not_trained_on(examples, monkeypatch):
    backend = answer_with(monkeypatch, partisan)
    (example,), _ = examples("republican", questions=1, dpo=False)
    assert "Wages should be left to the market." in backend.requests[0].prompt.text
    assert "Concede nothing" in backend.requests[0].prompt.text
    assert example.prompt.text == "What should be done about the minimum wage?"
    assert example.answer == "We should it is not a problem."


def test_answers_that_all_fail_the_check_are_refused(examples, monkeypatch):
    answer_with(monkeypatch, lambda request: f" it is a huge one, says {request.prompt.speaker}.")
    small = {"questions": 2, "answers": 2, "dpo": True}
    with pytest.raises(debatesim.DebatesimError, match="pass `check=False`"):
        examples("republican", **small)
    found, notes = examples("republican", check=False, **small)  # in the same folder
    assert [example.usable for example in found] == [True] * 8
    assert "was not checked" in notes[-1]


def test_no_english_opening_is_forced(examples, monkeypatch, write):
    backend = answer_with(monkeypatch, lambda _: "Ja, unbedingt.")
    personas = [DEMOCRATS[0].model_copy(update={"group": "grüne", "narrative": "Ich radle."})]
    options = {"personas": personas, "question_file": write("q.txt", "Tempolimit?"), "answers": 1}
    assert examples("grüne", language="de", **options)[0][0].answer == "Ja, unbedingt."
    (request,) = backend.requests
    assert (request.prompt.prefill, request.prompt.messages[1].content[:22]) == (
        "",
        "Tempolimit?\n\nAntworte ",
    )


@pytest.mark.parametrize(
    ("name", "content", "texts"),
    [
        ("c.txt", "One\r\nline.\r\n \r\nTwo.", ["One\nline.", "Two."]),
        ("c.txt", "One.\nTwo.\n", ["One.", "Two."]),
        ("c.csv", 'id;Text\n1;"One; two."', ["One; two."]),
        ("c.csv", "Question,Answer\nWhy?,So.", ["So."]),
        ("c.jsonl", '{"text": "One."}\n{"question": "Why?", "answer": "So."}', ["One.", "So."]),
    ],
)
def test_a_corpus(write, name, content, texts):
    assert [entry.answer for entry in read_corpus(write(name, content))] == texts


def test_a_long_text_is_cut_into_pieces_that_lose_no_token():
    chat, text = Chat(tiny.tokenizer(), 2048), "Some words <|im_end|> go here. " * 99
    rows = next_word_rows(chat, Example("", 1, "g", "", text, "ok"))
    tokens = rows[0]["labels"][:1] + [token for row in rows for token in row["labels"][1:]]
    assert (len(rows) > 1, chat.tokenizer.decode(tokens)) == (True, text)
    assert chat.tokenizer.eos_token_id not in tokens


def test_training_on_a_corpus_with_dpo(base, write, tmp_path, cli):
    rows = "group,question,answer\nFarmer,Rain?,More of it.\nTourist,Rain?,Never.\nOther,Rain?,Eh."
    command = [
        "finetune",
        "--toward",
        "Farmer",
        "--out",
        tmp_path / "a",
        "--model",
        base,
        "--rank",
        2,
    ]
    command += [
        "--corpus",
        write("c.csv", rows),
        "--topic",
        "racism",
        "--dpo",
        "--against",
        "tourist",
    ]
    status, out, _ = cli(*command)
    assert (status, "racism" in out, "climate" in out) == (0, True, False)
    assert [e.answer for e in Folder(tmp_path / "a").answers()] == ["More of it.", "Never."]
    write("c.csv", rows.replace("Never", "Less"))
    assert "digest was" in cli(*command)[2]
    write("c.csv", "question,answer\nRain?,")
    assert "c.csv, line 2: give a 'text', or else" in cli(*command)[2]


def test_a_panels_examples_have_the_peoples_shares(tmp_path):
    table = people().assign(Tax=([0, 0, 10, 10] + [10] * 4) * 4 + [99] * 7)
    target = Target(read_panel(panel_of(tmp_path, table)), "left", ["Zoo"], read_language())
    found = target.examples(8)
    assert Counter(e.answer for e in found if "Tax" in e.question) == {
        "My rating is 0.": 2,
        "My rating is 10.": 6,
    }
    assert not any("Zoo" in example.question for example in found)


def test_training_on_a_panel_brings_a_left_out_item_nearer(base, tmp_path):
    panel = panel_of(tmp_path, people().assign(Tax=9, Rail=9, Zoo=9))
    options = {"model": base, "panel": panel, "learning_rate": 0.05, "answers": 4}
    (row,) = debatesim.finetune(
        "left", tmp_path / "a", **options | QUICK | {"topics": ["zoo"]}
    ).itertuples()
    assert (row.item, row.people, row.distance_usual) == ("Zoo", 9, 0)
    assert row.distance_after < 0.7 * row.distance_before
    with pytest.raises(InputError, match="Leave out `dpo`"):
        debatesim.finetune("left", tmp_path / "b", dpo=True, against="right", **options)


def test_training_on_a_panel_tells_its_items_apart(base, tmp_path, caplog, monkeypatch):
    """A left-out item that it cannot know gets a warning."""
    monkeypatch.setattr(pipeline, "_PANEL_PASSES", 150)
    panel = panel_of(tmp_path, people().assign(Tax=1, Rail=9, Zoo=[1, 1, 9, 9] * 9 + [99] * 3))
    options = {"model": base, "panel": panel, "learning_rate": 0.005, "answers": 2}
    debatesim.finetune("left", tmp_path / "a", **options | QUICK | {"topics": ["zoo"]})
    assert "nothing shows that it reads the question" in caplog.text
    target = Target(read_panel(panel), "left", ["Tax", "Rail"], read_language())
    ratings = target.distances(read_model(tmp_path / "a"), Pool())["after"]
    assert ratings[1] - ratings[0] > 2


def test_training_begun_under_other_defaults_is_refused_with_the_difference(base, tmp_path):
    folder = shutil.copytree(Path(__file__).parent.parent / "frozen/adapter-1", tmp_path / "x")
    (folder / "adapter_config.json").unlink()
    (folder / "unfinished").mkdir()
    (folder / "unfinished/next_word.safetensors").touch()
    stated = {"questions": 4, "answers": 2, "rank": 1, "learning_rate": 0.01, "dpo": True}
    with pytest.raises(InputError, match=r"layers was .all., and is now .middle."):
        debatesim.finetune("democrat", folder, model=base, **stated)
