"""A natural-language-inference model that reads whether a text agrees with a claim."""

from collections.abc import Sequence

from debatesim.errors import InputError

DEFAULT_JUDGE = "facebook/bart-large-mnli"
_BATCH = 16


class Judge:
    def __init__(self, name: str = DEFAULT_JUDGE) -> None:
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
