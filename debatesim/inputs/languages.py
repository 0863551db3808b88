"""A language: a built-in one such as `de` or `de-AT`, or a file or mapping of the user's."""

import logging
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from debatesim.design.language import Language
from debatesim.inputs import builtin
from debatesim.inputs.files import Document, described, read_yaml
from debatesim.inputs.keys import Prompts
from debatesim.inputs.validation import validate
from debatesim.prompting.templates import Template
from debatesim.support.errors import InputError, suggest

log = logging.getLogger(__name__)

LanguageLike = str | Path | Mapping[str, Any]
_SECTIONS = ("writing", "stories", "keying", "drafting")


def read_language(given: LanguageLike | None = None, home: Path = Path()) -> Language:
    if given is None or (isinstance(given, str | Path) and not Path(given).suffix):
        return _built_in(str(given or "en"))
    document = described("language", given, home)
    if not isinstance(document.data, dict):
        raise document.error((), "expected 'key: value' entries here.")
    own = dict(document.data)
    base = _built_in(str(own.pop("based_on", "en")))
    usual = base.model_dump()
    document.data = usual | own
    if isinstance(own.get("writing"), dict) and "openings" in own["writing"]:
        # The base's other openings would be in another language.
        usual["writing"] |= {"strong_openings": (), "mild_openings": ()}
    for key in ("prompts", *_SECTIONS):
        if isinstance(own.get(key), dict):
            document.data[key] = usual[key] | own[key]
    language = validate(Language, document)
    validate(Prompts, document, ("prompts",))
    _check_placeholders(document, language, base)
    if base.is_english and not language.is_english and (left := left_in_english(language)):
        log.warning("%s leaves these in English: %s.", document.name, ", ".join(left))
    return language


def left_in_english(language: Language) -> list[str]:
    english = _built_in("en")
    same = [
        key
        for key in ("default", "placebo", *_SECTIONS)
        if getattr(language, key) == getattr(english, key)
    ]
    worded = (
        name
        for name, text in Prompts().model_dump().items()
        if any(map(str.isalpha, "".join(part[0] for part in Formatter().parse(text))))
    )
    return same + [f"prompts.{name}" for name in worded if name not in language.prompts]


def _check_placeholders(document: Document, language: Language, base: Language) -> None:
    for section in _SECTIONS:
        for key, texts in getattr(language, section):
            like = "openings" if key.endswith("_openings") else key
            usual = getattr(getattr(base, section), like)
            allowed = [part[1] for part in Formatter().parse("".join(usual)) if part[1]]
            try:
                Template(key, "", may=tuple(allowed)).checked("".join(texts))
            except ValueError as error:
                raise document.error((section, key), error) from error


@cache
def _built_in(name: str) -> Language:
    code, _, country = name.strip().lower().replace("_", "-").partition("-")
    files = builtin.shipped("language")
    if code not in files:
        languages = (_built_in(known) for known in files)
        if named := [language for language in languages if language.name.lower() == code]:
            return named[0]
        raise InputError(
            f"'{name}' is not a built-in language. {suggest(code, files)} Or name a .yaml file."
        )
    language = validate(Language, read_yaml(files[code]))
    if country and country not in language.countries:
        raise InputError(
            f"{language.name} has no default agent for '{country}'. "
            f"{suggest(country, language.countries)} Or write: {{based_on: {code}, default: TEXT}}"
        )
    return language.model_copy(
        update={"default": language.countries.get(country, language.default)}
    )
