"""Sentence embeddings, for measuring how alike texts are."""

from collections.abc import Sequence

import numpy as np

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
_BATCH = 64


def embed(texts: Sequence[str]) -> np.ndarray:
    """One unit vector a text: the mean of its token vectors, as this model was trained."""
    import torch
    import transformers

    from debatesim.backends.local import loading

    with loading.explained(EMBEDDER):
        tokenizer = transformers.AutoTokenizer.from_pretrained(EMBEDDER)
        model = transformers.AutoModel.from_pretrained(EMBEDDER, use_safetensors=True)
    vectors = []
    for first in range(0, len(texts), _BATCH):
        batch = list(texts[first : first + _BATCH])
        inputs = tokenizer(batch, padding=True, truncation=True, return_tensors="pt")
        with torch.inference_mode():
            tokens = model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
        vectors.append(torch.nn.functional.normalize(tokens.sum(1), dim=-1))
    return torch.cat(vectors).numpy()
