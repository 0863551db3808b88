"""Sentence embeddings, for measuring how alike texts are."""

from collections.abc import Sequence

import numpy as np

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"


def embed(texts: Sequence[str]) -> np.ndarray:
    """One unit vector a text: the mean of its token vectors, as this model was trained."""
    from debatesim.backends.local import loading

    tokens = loading.pipeline("feature-extraction", EMBEDDER)(list(texts), truncation=True)
    vectors = np.array([np.mean(vectors[0], axis=0) for vectors in tokens])
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
