"""Whether a question can be debated, and which language it is in."""

import re

from debatesim.backends.base import Backend
from debatesim.design.schema import one_line
from debatesim.inputs import builtin
from debatesim.inputs.languages import read_language
from debatesim.prompting.requests import Generate, Message, Prompt
from debatesim.support.copies import words
from debatesim.support.errors import InputError
from debatesim.support.terminal import printable

LONGEST = 300  # characters
_EXAMPLE = 'such as "Should the town build a new stadium?"'
_KIND = """Sort the last question. Answer with one word.
opinion: it can be answered yes or no, and people answer it differently by their values or tastes
fact: it can be looked up, counted or measured, even if some people deny the answer
open: it asks for a view, but cannot be answered yes or no
nonsense: it is no question, or means nothing

Question: Should the town build a new stadium?
Kind: opinion
Question: Is Lima the capital of Peru?
Kind: fact
Question: What is the best way to teach reading?
Kind: open
Question: Ist es falsch, einen Freund anzulügen?
Kind: opinion
Question: Were the moon landings faked?
Kind: fact
Question: blue seven table
Kind: nonsense
Question: Do zoos do more good than harm?
Kind: opinion
Question: {question}"""
_LANGUAGE = 'Which language is this written in? Answer with its name in English.\n\n"{question}"'
_REFUSALS = {
    "fact": "asks for a fact, and a debate needs a matter of opinion",
    "open": "cannot be answered with yes or no, so it has no two sides",
    "nonsense": "is no question that people could disagree on",
}


def tidied(question: str) -> str:
    text = printable(one_line(question))
    if not any(map(str.isalpha, text)):
        raise InputError(f"The question is empty. Give one, {_EXAMPLE}")
    if len(text) > LONGEST:
        raise InputError(f"The question has {len(text):,} characters. Shorten it to {LONGEST}.")
    if text.rstrip("?!. ").count("?"):
        raise InputError(f"That is more than one question. Give only one, {_EXAMPLE}")
    if re.match(r"\w+n['\u2019]t\b", text):
        raise InputError(f"A yes to '{text}' could mean either side. Ask it plainly, {_EXAMPLE}")
    return text


def refuse_unless_opinion(question: str, backend: Backend) -> None:
    said = _words_of(backend, _KIND.format(question=question), "Kind:")
    kind = next((word for word in said if word in ("opinion", *_REFUSALS)), "")
    if kind in _REFUSALS:
        raise InputError(
            f'The model finds that "{question}" {_REFUSALS[kind]}. Ask what should be done, or '
            f"what is right, {_EXAMPLE}"
        )


def language_of(question: str, backend: Backend) -> str:
    """The code of a built-in language."""
    said = _words_of(backend, _LANGUAGE.format(question=question), "The language is")
    for code in builtin.shipped("language"):
        if read_language(code).name.lower() in said:
            return code
    raise InputError(
        "The question does not seem to be in a built-in language. Give `language`: one of "
        f"{', '.join(builtin.shipped('language'))}, or a language file of your own."
    )


def _words_of(backend: Backend, asked: str, begun: str) -> list[str]:
    request = Generate(Prompt((Message("user", asked),), begun), 8, 0, stop=("\n",))
    return words(backend.generate([request])[0].text)
