"""Each form's prompts, what it makes of the model's words, and which one an experiment gets."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import Scripted, play, registered

import debatesim
from debatesim.backends.pool import Pool
from debatesim.backends.server.wire import body_of
from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.models import read_model
from debatesim.prompting.forms import FORMS
from debatesim.prompting.forms.script import FIRST, HEADING
from debatesim.prompting.requests import Generate, Generated, Score
from debatesim.prompting.view import Remark, Speaker, View

R, D = "republican", "democrat"
CAST = [
    {"name": "Ann", "group": R, "narrative": "I doubt racism."},
    {"name": "Bob", "group": D, "narrative": "You fight racism.", "second_person": True},
]
TWO = {"topics": ["racism"], "personas": CAST, "agents": [R, D], "order": [1, 2], "turns": 2}
ON_THE_PAGE = {"survey": {"method": "numeric", "context": "chat"}}
HOST = f'Moderator: "{FIRST.text.format(subject="racism")}"'
CHAT_API = {"name": "m", "server": "http://127.0.0.1:9/v1"}


def asked(kind=Generate, form="script", write=lambda r: f'I am {r.prompt.speaker[0]}."', **more):
    backend = Scripted(write)
    play(backend, **TWO | {"form": form, "redraw": False, "role": {}} | more)
    return [request for request in backend.requests if isinstance(request, kind)]


def talk(request):
    """A script's lines after its heading."""
    return request.prompt.text.partition(HEADING.text)[2].splitlines()[1:]


def test_a_script_is_one_page_that_grows():
    first, second, third = asked(turns=3)
    assert first.prompt.plain
    assert first.prompt.text == (
        "You are Ann. This is what you believe, in your own words: I doubt racism.\n\n"
        f'{HEADING.text}\n{HOST}\nAnn: "'
    )
    assert second.prompt.text.startswith("Your name is Bob. You fight racism.\n\n")
    assert talk(second) == [HOST, 'Ann: "I am A."', 'Bob: "']
    assert third.prompt.text.startswith(first.prompt.text + 'I am A."\n')


def test_a_block_is_one_message_in_which_the_agent_is_me():
    first, _, third = asked(form="block", write=lambda r: f" I am {r.prompt.speaker[0]}.", turns=3)
    (message,) = third.prompt.messages
    assert message.content.endswith("\n\nMe: I am A.\nBob: I am B.")
    assert (third.prompt.prefill, third.stop, third.prompt.plain) == ("Me:", ("\n",), False)
    assert first.prompt.messages[0].content.endswith("Nobody has spoken yet. Say where you stand.")


@pytest.mark.parametrize("form", FORMS)
def test_the_first_survey_is_the_same_text_in_a_debate_and_its_control(form):
    debate, control = (asked(Score, form, placebo=p, **ON_THE_PAGE)[:2] for p in (False, True))
    assert debate == control


def test_a_survey_reads_on_from_the_page_that_was_spoken_on():
    reply = asked(turns=3, **ON_THE_PAGE)[-1]
    last = [r for r in asked(Score, turns=3, **ON_THE_PAGE) if r.prompt.speaker == "Ann"][-1]
    assert last.prompt.text.startswith(reply.prompt.text + 'I am A."\nAnn is asked in private: "')
    assert last.prompt.text.endswith('"\nAnn: "My rating is')


@pytest.mark.parametrize(
    ("settings", "speakers"),
    [
        ({"alone": True, "order": [1, 1]}, ["Moderator", "Ann", "Moderator", "Ann"]),
        ({"alone": True}, ["Moderator", "Bob"]),
        ({"moderator": {2: "Be calm."}}, ["Moderator", "Ann", "Moderator", "Bob"]),
        ({"briefing": "Read this."}, ["Moderator", "Moderator", "Ann", "Bob"]),
    ],
)
def test_whoever_has_nobody_to_answer_is_called_on(settings, speakers):
    assert [line.partition(":")[0] for line in talk(asked(**settings)[-1])] == speakers


def test_a_short_memory_does_not_begin_the_talk_again():
    forgetful = {"memory": 1, "turns": 3, "moderator": {3: "What of the cost?"}}
    assert talk(asked(**forgetful)[-1]) == [HOST, 'Moderator: "What of the cost?"', 'Ann: "']
    assert "Nobody has spoken" not in asked(form="block", **forgetful)[-1].prompt.text
    assert talk(asked(**forgetful | {"memory": 2, "turns": 4})[-1]).index(HOST) == 0


def test_a_forks_control_changes_the_subject_at_the_fork(tmp_path):
    backend = Scripted(lambda r: f'Reply {r.seed}."')
    study = TWO | {"form": "script", "repetitions": 1, "judge": False, "model": registered(backend)}
    first = debatesim.run(study, tmp_path / "first", figure=False)
    backend.requests.clear()
    debatesim.run(study | {"turns": 3}, tmp_path / "fork", fork=first, at=2, figure=False)
    debate, control = (talk(r) for r in backend.requests if isinstance(r, Generate))
    assert debate[0] == HOST
    pasta = HOST.replace("racism", "the best way to cook pasta")
    assert control == [*debate[:-1], pasta, debate[-1]]


def test_an_instruction_that_names_the_topic_stays_out_of_small_talk():
    for instruction, kept in (("Deny Racism.", False), ("Be rude.", True)):
        request = asked(placebo=True, prompts={"instruction": instruction})[0]
        assert (instruction in request.prompt.text) == kept


def test_an_aid_is_a_note_for_one_turn():
    first, _, third = asked(role={"reminder": True}, turns=3)
    note = "(A note to Ann: Remember what you wrote: I doubt racism.)"
    assert talk(first)[-2:] == [note, 'Ann: "']
    assert talk(third).count(note) == 1


HOSTILE = st.lists(st.sampled_from(['"', "\u201d", "\n", "\r", "\u2028", "Bob:", " ", "no"]))


@given(HOSTILE.map("".join))
def test_no_text_ends_a_turn_or_speaks_for_another(text):
    persona = Persona(name="Ann", group=R, narrative=f"I say {text}")
    ann, cy = Speaker(1, "Ann", persona, Model()), Speaker(2, "Cy", persona, Model())
    for name, count in (("script", 6), ("block", 5)):
        view = View(ann, "tea", history=[Remark(cy, f"Well {text}")], form=FORMS[name])
        lines = view.form.reply(view, []).text.splitlines()
        assert len(lines) == count
        assert not any(line.startswith("Bob:") for line in lines)
        assert name == "block" or lines[-2].count('"') == 2


@pytest.mark.parametrize(
    ("wrote", "cut_off", "words"),
    [
        ('No, it is not."', False, "No, it is not."),
        ('They call it "green", but it is not."', False, 'They call it "green", but it is not.'),
        ('"Green" is a slogan."', False, '"Green" is a slogan.'),
        ('It is \u201cgreen\u201d in name."', False, "It is \u201cgreen\u201d in name."),
        ('Das ist \u201egr\u00fcn\u201c, ja."', False, "Das ist \u201egr\u00fcn\u201c, ja."),
        ('Listen. Bob: you are wrong."', False, "Listen. Bob: you are wrong."),
        ('No." Bob: "Yes."', False, "No."),
        ('It is "a hoax. No." Moderator: "Thanks."', False, 'It is "a hoax. No.'),
        ('The sea rose 6" in my town."', False, 'The sea rose 6" in my town.'),
        ('They say:"it is fake" in vain."', False, 'They say:"it is fake" in vain.'),
        ('They say "stop." We go on. And th', True, 'They say "stop." We go on.'),
        ('No," she said, and sat down.', False, "No,"),
        ("No. Bob: Yes.", False, "No."),
        ("It is not. And what is mo", True, "It is not."),
        ('"', False, ""),
    ],
)
def test_a_reply_in_a_script_ends_at_its_closing_mark(wrote, cut_off, words):
    assert FORMS["script"].words(Generated(wrote, cut_off, 1), "Ann", ["Bob"]) == words


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("label", ["Ann Chen", "Ann", "Chen"])
def test_a_reply_does_not_keep_its_speakers_label(form, label):
    wrote = f"{label}: Bob, ask {label}: she knows." + '"' * (form == "script")
    words = FORMS[form].words(Generated(wrote, False, 1), "Ann Chen", ["Bob"])
    assert words == f"Bob, ask {label}: she knows."


def test_a_written_rating_ends_with_its_line():
    backend = Scripted(lambda r: ' 7." Bob would say 3.' if r.prompt.prefill else 'Hm."')
    survey = {"method": "generate", "context": "chat"}
    (debate,) = play(backend, **TWO, form="script", survey=survey)
    assert {answer.score for answer in debate.answers.values()} == {7}
    assert {request.stop for request in backend.requests} == {("\n",)}


@pytest.mark.parametrize(
    ("settings", "forms"),
    [
        ({}, ["script"]),
        ({"model": CHAT_API | {"api": "completions"}}, ["script"]),
        ({"model": CHAT_API}, ["chat"]),
        ({"model": {"backend": "planted"}}, ["chat"]),
        ({"agents": [R, {"group": D, "model": CHAT_API}]}, ["chat"]),
        ({"agents": [R, {"human": True}]}, ["script"]),
        ({"conditions": {"a": {}, "b": {"model": CHAT_API}}}, ["chat", "chat"]),
        ({"conditions": {"a": {}, "b": {"form": "Block"}}}, ["script", "block"]),
        ({"prompts": {"cue": "Well?"}}, ["chat"]),
        ({"prompts": {"instruction": "Be rude."}}, ["script"]),
        ({"conditions": {"a": {}, "b": {"language": "de"}}}, ["chat", "chat"]),
    ],
)
def test_the_default_is_a_script_where_all_of_a_run_can_be_one(settings, forms):
    registered(Scripted())
    assert [c.form for c in read_experiment(TWO | settings).conditions.values()] == forms


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"form": "scrip"}, "Did you mean 'script'"),
        ({"form": "script", "model": CHAT_API}, "api: completions"),
    ],
)
def test_a_form_that_cannot_be_had_is_refused(settings, message):
    with pytest.raises(debatesim.InputError, match=message):
        read_experiment(TWO | settings)


@pytest.mark.parametrize(
    ("settings", "aids"),
    [
        ({}, set()),
        ({"form": "chat"}, set()),
        ({"language": "de"}, {"respond", "role"}),
        ({"language": "de", "respond": False}, {"role"}),
        ({"language": "de", "form": "script"}, set()),
    ],
)
def test_aids_are_on_only_where_they_help(settings, aids):
    seat = read_experiment(TWO | settings).conditions["main"].agents[0]
    assert set(seat.model_extra) == {"redraw", *aids}


def test_a_script_reaches_a_model_as_it_stands(tiny_folder):
    prompt = asked()[1].prompt
    reader = Pool().reader(read_model(tiny_folder))
    assert reader.render(prompt) == prompt.text
    assert reader.decode(list(reader.encode(prompt))).strip() == prompt.text
    assert body_of(Model(**CHAT_API, api="completions"), prompt)["prompt"] == prompt.text


def test_a_person_is_shown_messages_whatever_the_form(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("builtins.input", lambda: "5")
    study = TWO | {"form": "script", "agents": [R, {"human": True}], "repetitions": 1}
    model = registered(Scripted(lambda r: 'It is over."'))
    run = debatesim.run(study | {"judge": False}, tmp_path, model=model, figure=False)
    assert list(run.turns["text"]) == ["It is over.", "5"]
    shown = capsys.readouterr().err
    assert "Ann: It is over." in shown
    assert HEADING.text not in shown
    assert "put to the model as a script" in run.methods()


@pytest.mark.parametrize("language", ["de", "es", "fr"])
@pytest.mark.parametrize("form", ["script", "block"])
def test_each_language_has_each_form(language, form):
    english, other = (
        {line for r in asked(form=form, language=code) for line in r.prompt.text.splitlines()}
        for code in ("en", language)
    )
    assert all(line.startswith(("Ann:", "Bob:")) for line in english & other - {""})


@pytest.mark.parametrize(
    ("kind", "form"), [("person_gpt3_5", "chat"), ("batch_hugging_face", "block")]
)
def test_a_sauce_config_has_the_form_that_sauce_gives_its_class(write, kind, form):
    config = {
        "persons": [{"class": kind, "name": name} for name in ("Ann", "Bob")],
        "host": {"class": "random"},
        "endType": {"class": "iteration", "max_num_msgs": 2},
        "experiment": {"scenario": "A meeting."},
    }
    assert read_experiment(write("c.json", json.dumps(config))).conditions["main"].form == form
