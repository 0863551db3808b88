"""An answer is scored, trained on and read back in the tokens that its chat template gives it."""

import re
from dataclasses import asdict
from functools import cache, partial
from importlib.resources import files
from itertools import product

import pytest
import tiny
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

from debatesim.backends.local.chat import Chat
from debatesim.prompting.requests import Message, Prompt, Score
from debatesim.support.errors import InputError

TEMPLATES = {
    file.name.removesuffix(".jinja"): file.read_text()
    for file in (files("trl") / "chat_templates").iterdir()
    if file.name.endswith(".jinja")
}
PERSONA = Message("system", "I farm.")
ONE = (Message("user", "Well?"),)
TALK = (*ONE, Message("assistant", "Hm."), Message("user", "And now?"))
EMPTY_THOUGHT = r"<think>\s*</think>\s*|<\|channel>thought\n<channel\|>"


@cache
def pieces():
    """As Mistral's and Llama 2's: a word's first token holds the space before it."""
    core = Tokenizer(models.BPE())
    marks = pre_tokenizers.Metaspace(prepend_scheme="first")
    core.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Split("\n", "isolated"), marks])
    core.decoder = decoders.Metaspace(prepend_scheme="first")
    trainer = trainers.BpeTrainer(
        special_tokens=["<s>", "</s>"],
        initial_alphabet=sorted({*"".join(TEMPLATES.values())}),
        show_progress=False,
    )
    core.train_from_iterator(["Yes No A B\nYes\nNo\nAnswer: is so"], trainer)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, bos_token="<s>", eos_token="</s>"
    )


def chat_of(name, words=None):
    words = words or pieces()
    words.chat_template = TEMPLATES[name]
    return Chat(words, 10_000)


def check(chat, request):
    """Whether the prompt holds an empty thought that the template's own text lacks."""
    words, prompt = chat.tokenizer, request.prompt
    write = partial(
        words.apply_chat_template,
        tokenize=False,
        enable_thinking=False,
        chat_template=chat._template,  # with a fixed date
    )
    prefix, branches = chat.branches(request)
    for option, branch in zip(request.continuations, branches, strict=True):
        answer = prompt.prefill + option
        turns = [*map(asdict, prompt.messages), {"role": "assistant", "content": answer}]
        before = write(turns).rpartition(answer)[0]
        thought = chat.render(prompt).removesuffix(prompt.prefill)[len(before) :]
        if thought:
            assert re.fullmatch(EMPTY_THOUGHT, thought)
            assert (
                thought.split()[0] in write(turns[:-1], add_generation_prompt=True)[len(before) :]
            )
        assert [*prefix, *branch] == words.encode(
            before + thought + answer, add_special_tokens=False
        )
        assert words.decode(branch).strip() == option.strip()
    return bool(thought)


def test_every_template_that_trl_ships_keeps_the_persona_and_is_scored_on_its_own_tokens():
    requests = [
        Score(Prompt(ONE), ("Yes", "No")),
        Score(Prompt(TALK), ("A", "B")),
        Score(Prompt(ONE, "Answer:"), (" A", " B")),
    ]
    both, refused, thinking = (pieces(), tiny.tokenizer()), {}, set()
    for name in TEMPLATES:
        try:
            chat_of(name).prove()
        except InputError as error:
            refused[name] = str(error)
            continue
        for chat in (chat_of(name, words) for words in both):
            for talk, prefill in product((ONE, TALK), ("", "It is")):
                assert "I farm." in chat.render(Prompt((PERSONA, *talk), prefill)), name
            thinking |= {name for request in requests if check(chat, request)}
    print(len(TEMPLATES), "templates. Refused:", *refused, "With an empty thought:", *thinking)
    # These take a list of pictures and texts where the others take a text.
    assert all(re.match("idefics|llava|smolvlm", name) for name in refused)
    assert all(re.search("leaves out part|refuses a prompt", why) for why in refused.values())
    assert len(TEMPLATES) > 40


def test_mistral_is_scored_and_trained_on_the_word_with_its_space():
    chat = chat_of("mistral")
    prefix, branches = chat.branches(Score(Prompt(ONE), ("Yes", "No")))
    assert [*map(pieces().convert_ids_to_tokens, branches)] == [["\u2581Yes"], ["\u2581No"]]
    assert chat.render(Prompt(ONE)).endswith("[/INST]")
    assert chat.exchange(Prompt(ONE), "Yes") == (prefix, (*branches[0], pieces().eos_token_id))


@pytest.mark.parametrize(
    ("name", "ending"),
    [("gptoss", "assistant<|channel|>final<|message|>"), ("zephyr", "<|assistant|>\n")],
)
def test_training_follows_the_template_too(name, ending, monkeypatch):
    plain = "{% for m in messages %}<|{{ m.role }}|>\n{{ m.content }}</s>{% endfor %}"
    monkeypatch.setitem(TEMPLATES, "zephyr", plain)
    prompt, answer = chat_of(name).exchange(Prompt(ONE), "Yes")
    assert pieces().decode(prompt + answer[:-1]).endswith(f"{ending}Yes")


def test_text_that_goes_on_from_a_prefill_keeps_its_first_space():
    assert chat_of("mistral").decode(pieces().convert_tokens_to_ids(["\u2581so"])) == " so"
