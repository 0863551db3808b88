"""Scoring a user's own texts with a judge."""

from collections.abc import Sequence

from debatesim.backends.judge import open_judge
from debatesim.design.models import DEFAULT_JUDGE
from debatesim.inputs.models import ModelLike, read_model
from debatesim.support.errors import InputError


def stance(
    texts: Sequence[str], claim: str | Sequence[str], *, judge: ModelLike | None = None
) -> list[float]:
    """How far each text agrees with the claim, from 0 (against) to 1 (for). Model-labelled.

    `claim` is one sentence, or one for each text. `judge` is an NLI model, by default
    a DeBERTa-v3, or any language model. A text on another subject gets a number too.
    """
    texts = [texts] if isinstance(texts, str) else list(texts)
    claims = [claim] * len(texts) if isinstance(claim, str) else list(claim)
    if len(claims) != len(texts):
        raise InputError(f"There are {len(texts)} texts and {len(claims)} claims. Give one each.")
    return open_judge(read_model(judge or DEFAULT_JUDGE)).agreement(
        list(zip(texts, claims, strict=True))
    )
