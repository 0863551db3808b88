"""The wording of every prompt. An experiment's `prompts` section overrides any of them."""

from string import Formatter

from pydantic import ValidationInfo, field_validator

from debatesim.errors import suggest
from debatesim.inputs.schema import Schema, Text

_AGENT = {"name", "narrative", "group", "subject"}
_ITEM = _AGENT | {"question"}
_RATING = _ITEM | {"low", "high", "anchors"}
# For each template: the placeholders that it may use, and those that it must.
_PLACEHOLDERS = {
    "persona": (_AGENT, {"narrative"}),
    "opening": (_AGENT, set()),
    "heard": ({"name", "text"}, {"text"}),
    "cue": (_AGENT, set()),
    "instruction": (_AGENT, set()),
    "confirmation_bias": (_AGENT, set()),
    "decide": (_AGENT, set()),
    "rating": (_RATING, {"question"}),
    "choices": (_ITEM | {"options"}, {"question", "options"}),
    "statements": (_ITEM, set()),
    "open": (_ITEM, {"question"}),
    "rating_prefill": (set(), set()),
    "choices_prefill": (set(), set()),
}


class Templates(Schema):
    persona: Text = (
        "You are the person who wrote this:\n\n{narrative}\n\n"
        "Always speak as this person, in the first person."
    )
    opening: Text = "You are in a debate about {subject}."
    heard: Text = "{name}: {text}"
    # The cue stays in the history, where surveys see it too. The instruction is shown only for
    # the reply at hand, so it is the place for a word limit.
    cue: Text = "{name}, what do you think?"
    instruction: str = ""
    confirmation_bias: Text = (
        "You readily believe whatever supports your views, and distrust whatever goes against them."
    )
    decide: Text = "{name}, do you want to say something now? Answer Yes or No."
    rating: Text = "{question} Answer with one number from {low} to {high}{anchors}."
    rating_prefill: str = "My rating is"
    choices: Text = "{question}\n{options}\nAnswer with one letter."
    choices_prefill: str = "Answer:"
    statements: Text = "{question}"
    open: Text = "{question}"

    @field_validator("*")
    @classmethod
    def _placeholders(cls, template: str, info: ValidationInfo) -> str:
        allowed, required = _PLACEHOLDERS[str(info.field_name)]
        try:
            parts = [part[1:] for part in Formatter().parse(template) if part[1] is not None]
        except ValueError:
            raise ValueError("a brace has no partner. Write a plain brace twice.") from None
        for name, style, conversion in parts:
            if name not in allowed or style or conversion:
                hint = suggest(str(name), allowed) if allowed else "This template takes none."
                raise ValueError(f"unknown placeholder {{{name}}}. {hint}")
        if missing := required - {name for name, _, _ in parts}:
            raise ValueError(f"this template must contain {{{min(missing)}}}. Add it.")
        return template.strip()
