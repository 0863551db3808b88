"""Models that read whether a text agrees with a claim."""

import math
from collections.abc import Sequence

from debatesim.backends.base import Backend, Message, Prompt, Score
from debatesim.backends.pool import Pool
from debatesim.errors import InputError
from debatesim.inputs.models import ModelLike, read_model

DEFAULT_JUDGE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
_BATCH = 16


class Judge:
    """A natural-language-inference classifier."""

    def __init__(self, name: str) -> None:
        import torch
        import transformers

        from debatesim.backends.local import linear, loading

        with loading.explained(name):
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, trust_remote_code=False
            )
            self._model = transformers.AutoModelForSequenceClassification.from_pretrained(
                name, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
            )
        self._model.to(loading.device()).eval()
        linear.prepack(self._model)
        labels = {label.lower(): index for label, index in self._model.config.label2id.items()}
        if not {"contradiction", "entailment"} <= labels.keys():
            raise InputError(f"{name} has no 'entailment' and 'contradiction' labels to judge by.")
        self._columns = [labels["contradiction"], labels["entailment"]]

    def agreement(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each (text, claim): entailment's share of entailment plus contradiction."""
        import torch

        shares = [0.0] * len(pairs)
        order = sorted(range(len(pairs)), key=lambda i: len(pairs[i][0]))
        for first in range(0, len(order), _BATCH):
            batch = order[first : first + _BATCH]
            inputs = self._tokenizer(
                [pairs[i][0] for i in batch],
                [pairs[i][1] for i in batch],
                padding=True,
                truncation="only_first",
                split_special_tokens=True,
                return_tensors="pt",
            ).to(self._model.device)
            with torch.inference_mode():
                chances = self._model(**inputs).logits[:, self._columns].softmax(-1)
            for index, share in zip(batch, chances[:, 1].tolist(), strict=True):
                shares[index] = share
        return shares


class AskedJudge:
    """A language model as the judge: how likely it is to answer Yes rather than No."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def agreement(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        questions = (
            f"Claim: {claim}\n\nText: {text}\n\nDoes the text support the claim? Answer Yes or No."
            for text, claim in pairs
        )
        prompts = (Prompt((Message("user", question),), "Answer:") for question in questions)
        logs = self._backend.score([Score(prompt, (" Yes", " No"), True) for prompt in prompts])
        return [(1 + math.tanh((yes - no) / 2)) / 2 for yes, no in logs]


def open_judge(given: ModelLike | None) -> Judge | AskedJudge:
    """An NLI classifier if the model is one, and otherwise a language model to ask."""
    import transformers

    from debatesim.backends.local import loading

    model = read_model(given or DEFAULT_JUDGE)
    if not model.is_local:
        pool = Pool()
        pool.require(model, "choices", "A judge")
        return AskedJudge(pool.backend(model))
    name = str(model.folder or model.name)
    with loading.explained(name):
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
    if any("SequenceClassification" in kind for kind in config.architectures or ()):
        return Judge(name)
    return AskedJudge(Pool().backend(model))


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
    return open_judge(judge).agreement(list(zip(texts, claims, strict=True)))
