"""Preparing a network's embeddings for an adapter that changes them."""

from typing import Any


def resize(network: Any, rows: int) -> None:
    before = network.get_input_embeddings().weight.shape[0]
    if rows == before:
        return
    network.resize_token_embeddings(rows, mean_resizing=False)
    # New rows are random, and the adapter may store only one of the two matrices.
    for layer in (network.get_input_embeddings(), network.get_output_embeddings()):
        layer.weight.data[before:] = layer.weight.data[:before].mean(0)


def untie_if_adapted(network: Any) -> None:
    """Where input and output share a matrix, a change merged into one would change both."""
    import torch

    reading, writing = network.get_input_embeddings(), network.get_output_embeddings()
    if not [*reading.children(), *writing.children()]:  # PEFT wraps what it adapts
        return
    shared = {weight.data_ptr() for weight in reading.parameters()}
    for layer in writing.modules():
        weight = dict(layer.named_parameters(recurse=False)).get("weight")
        if weight is not None and weight.data_ptr() in shared:
            layer.weight = torch.nn.Parameter(weight.detach().clone(), requires_grad=False)
    for config in (network.config, network.config.get_text_config()):
        config.tie_word_embeddings = False
