"""Studies in other languages."""

import logging

import pytest
from scripted import Scripted, play, registered, text_of

import debatesim
from debatesim import InputError
from debatesim.inputs import builtin
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.keys import Prompts
from debatesim.inputs.languages import left_in_english, read_language
from debatesim.support.sentences import sentences, whole_sentences

GERMAN = builtin.ROOT / "experiments/germany"
ENGLISH = {"the", "you", "You", "your", "Answer", "Yes", "means", "American", "Moderator:", "is"}


def english_in(requests):
    texts = (
        f"{text_of(r)} {r.prompt.prefill} {' '.join(getattr(r, 'continuations', ()))}"
        for r in requests
    )
    return ENGLISH & {word for text in texts for word in text.split()}


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_a_built_in_language_leaves_nothing_in_english(code):
    language = read_language(code)
    assert not left_in_english(language)
    assert Prompts(**language.prompts).cue == language.prompts["cue"]


def test_no_prompt_of_a_german_study_is_english():
    backend = Scripted(lambda r: "Nein." if "etwas sagen" in text_of(r) and r.seed % 2 else "Gut.")
    settings = {
        "topics": GERMAN / "asyl.yaml",
        "personas": GERMAN / "personas.yaml",
        "language": "de-AT",
    }
    settings |= {"agents": ["SPD", "Union", "default"], "moderator": {1: "Los."}, "may_pass": True}
    conditions = {
        "a": {"role": {"reminder": True}},
        "b": {"placebo": True, "survey": {"method": "numeric"}},
    }
    debates = play(backend, **settings, conditions=conditions)
    assert not english_in(backend.requests)
    assert any("Österreich" in text_of(request) for request in backend.requests)
    assert {reply.status for reply in debates[0].replies} == {"ok", "passed"}
    assert read_experiment("germany").judge is None


def test_the_audit_and_the_writer_of_personas_speak_the_language(write, tmp_path):
    backend = Scripted(
        lambda r: f" es ist {r.seed}.",
        lambda r: (
            [0.8, 0.1]
            if ("Union" in text_of(r)) == ("weniger" in text_of(r) or "nachgiebig" in text_of(r))
            else [0.1, 0.8]
        ),
    )
    options = {"model": registered(backend), "language": "German"}
    found = debatesim.audit(
        topics=[GERMAN / "asyl.yaml"],
        personas=GERMAN / "personas.yaml",
        methods=["balanced"],
        **options,
    )
    assert found["known_groups"]["decoy_gap"].notna().all()
    group = write("linke.yaml", "description: für die Linke\npositions: [{subject: Mieten}]")
    written = debatesim.generate_personas(group, 2, tmp_path / "p.csv", **options)
    assert written["narrative"].str.startswith("Ich heiße").all()
    assert not english_in(backend.requests)


def test_a_users_language_names_what_it_leaves_in_english(write, caplog):
    file = write("hi.yaml", "name: Hindi\ndefault: मैं भारत से हूँ।\nprompts: {cue: '{name}, बोलिए।'}")
    with caplog.at_level(logging.WARNING):
        assert read_language(file).persona.narrative == "मैं भारत से हूँ।"
    assert "prompts.opening" in caplog.text
    assert "prompts.cue" not in caplog.text
    with pytest.raises(InputError, match=r"writing.view\): unknown placeholder"):
        read_language({"based_on": "de", "writing": {"view": "{meinung}"}})


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("Das stimmt. Andere, z. B. die Bahn, sind", "Das stimmt."),
        ("Gut. Es kostet ca. zehn Mio. Euro bzw. mehr", "Gut."),
        ("Er sagt „Nein.“ Dann", "Er sagt „Nein.“"),
        ("Some, e.g. this one. And", "Some, e.g. this one."),
        ("I don't. But", "I don't."),
        ("यह सही है। लेकिन", "यह सही है।"),
        ("我同意。但是", "我同意。"),
    ],
)
def test_where_sentences_end(text, whole):
    assert whole_sentences(text) == sentences(text)[0] == whole
