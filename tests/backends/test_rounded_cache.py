"""Damage to the cache of rounded weights never reaches a score."""

import pytest
import torch

from debatesim.backends.local import kernels, rounded_cache


def flip_a_bit(folder):
    content = bytearray((folder / "0.npy").read_bytes())
    content[len(content) // 2] ^= 64
    (folder / "0.npy").write_bytes(content)


def take_another_layer(folder):
    (folder / "0.npy").write_bytes((folder / "1.npy").read_bytes())


@pytest.mark.parametrize("damage", [flip_a_bit, take_another_layer])
@pytest.mark.parametrize("kernel", dict.fromkeys([kernels.fastest(), kernels.Plain]))
def test_damage_at_the_same_length_is_rounded_again(tmp_path, kernel, damage):
    folder, rounded = tmp_path / "model", []

    def product(number):
        def make():
            rounded.append(number)
            return torch.full((256, 256), number + 1, dtype=torch.int8), torch.ones(256)

        with rounded_cache.supplier(folder, kernel) as supply:
            return supply(str(number), make)(kernel.codes(torch.ones(4, 256))).unique().tolist()

    assert [product(0), product(1)] == [[256], [512]]
    damage(folder)
    assert [product(0), product(0), product(1)] == [[256], [256], [512]]
    assert rounded == [0, 1, 0]
