"""Adapters and models as other programs save them, in runs and merged. PEFT is the reference."""

import json
import shutil

import huggingface_hub
import peft
import pytest
import tiny
import torch
import transformers
from safetensors.torch import load_file, save_file
from scripted import BASICS

import debatesim
from debatesim import DebatesimError, InputError
from debatesim.backends.interventions import direction
from debatesim.backends.interventions.adapter import Adapter
from debatesim.backends.pool import Pool
from debatesim.inputs.languages import read_language
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Message, Prompt, Score
from debatesim.tuning import neutralizing
from debatesim.tuning.probe import Probe

OPTIONS = (" a huge problem", " not a problem")
REQUEST = Score(Prompt((Message("user", "Well?"),), "It is"), OPTIONS)
LOAD = transformers.AutoModelForCausalLM.from_pretrained
OTHER_TEMPLATE = tiny.CHATML.replace("{{ m.role }}", "[{{ m.role }}]")
TEXT = tiny.SHAPE | {"vocab_size": 512, "head_dim": 8}


def scores(model, pool=None):
    return (pool or Pool()).backend(read_model(model)).score([REQUEST])[0]


def as_in_peft(tuned, folder, tolerance=1e-3):
    reader = Pool().reader(read_model(folder))
    text = reader.render(REQUEST.prompt)
    expected = [tiny.plain_score(tuned, reader.tokenizer, text, option) for option in OPTIONS]
    return pytest.approx(expected, abs=tolerance)


def trained(network, folder, **options):
    """Saves an adapter with random weights, and returns the network with it."""
    torch.manual_seed(1)
    settings = {"r": 2, "lora_alpha": 6, "target_modules": ["q_proj", "v_proj"]} | options
    tuned = peft.get_peft_model(network, peft.LoraConfig(task_type="CAUSAL_LM", **settings))
    for weight in tuned.parameters():
        if weight.requires_grad:
            weight.data += 0.1 * torch.randn_like(weight)
    tuned.save_pretrained(folder)
    return tuned.eval()


def config_in(folder, name="config.json"):
    return json.loads((folder / name).read_text())


def restate(folder, name="adapter_config.json", **keys):
    (folder / name).write_text(json.dumps(config_in(folder, name) | keys))


def with_vision(folder, family):
    """A model whose vision tower is as deep as its language model."""
    torch.manual_seed(0)
    tower = {"hidden_size": 8, "intermediate_size": 8}
    if family == "gemma":
        tower |= {
            "num_hidden_layers": 2,
            "num_attention_heads": 1,
            "image_size": 8,
            "patch_size": 4,
        }
        config = transformers.Gemma3Config(
            text_config=TEXT, vision_config=tower, mm_tokens_per_image=4
        )
    else:
        tower |= {"depth": 2, "num_heads": 1, "out_hidden_size": 32}
        text = TEXT | {"layer_types": ["linear_attention", "full_attention"]}
        text |= {"linear_num_key_heads": 1, "linear_num_value_heads": 1}
        config = transformers.Qwen3_5Config(text_config=text, vision_config=tower)
    transformers.AutoModelForImageTextToText.from_config(config).save_pretrained(folder)
    tiny.tokenizer().save_pretrained(folder)
    return transformers.AutoModelForImageTextToText.from_pretrained(folder)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("shape", "options"),
    [
        ({}, {"use_dora": True}),
        ({}, {"use_rslora": True, "rank_pattern": {"v_proj": 5}}),
        ({"attention_bias": True}, {"lora_bias": True}),
        ({"attention_bias": True}, {"bias": "all"}),
        ({"tie_word_embeddings": True}, {"target_modules": ["q_proj", "lm_head"]}),
        ({"tie_word_embeddings": True}, {"target_modules": ["q_proj", "embed_tokens"]}),
        ({"tie_word_embeddings": True}, {"modules_to_save": ["lm_head"]}),
        ({"tie_word_embeddings": True}, {"trainable_token_indices": [0, 1]}),
    ],
    ids=str,
)
def test_an_adapter_runs_and_merges_as_in_peft(shape, options, tmp_path):
    base, folder = tiny.save(tmp_path / "base", **shape), tmp_path / "adapter"
    expected = as_in_peft(trained(LOAD(base), folder, **options), folder)
    assert scores(folder) == expected != scores(base)
    assert scores(debatesim.merge(folder, tmp_path / "merged")) == expected


def test_dora_runs_in_int8_and_is_not_scaled(tmp_path):
    base, folder = tiny.save(tmp_path / "base", initializer_range=0.05), tmp_path / "adapter"
    expected = as_in_peft(trained(LOAD(base), folder, use_dora=True), folder, 0.1)
    assert scores({"name": folder, "dtype": "int8"}) == expected
    with pytest.raises(InputError, match="cannot be scaled or mixed"):
        read_model({"name": folder, "strength": 0.5})


@pytest.mark.filterwarnings("ignore::peft.utils.PeftWarning")
def test_a_bias_that_the_base_has_no_place_for_runs_but_is_not_merged(tiny_folder, tmp_path):
    tuned = trained(LOAD(tiny_folder), folder := tmp_path / "biased", lora_bias=True)
    assert scores(folder) == as_in_peft(tuned, folder)
    with pytest.raises(InputError, match=r"biased adds a bias .* run but not merged"):
        debatesim.merge(folder, tmp_path / "merged")
    assert not (tmp_path / "merged").exists()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", [{"modules_to_save": ["embed_tokens", "lm_head"]}, {}])
def test_added_tokens_come_with_their_embeddings(tiny_folder, tmp_path, options):
    words = tiny.tokenizer(tiny.CHATML.replace("{{ m.role }}", "<|who|>{{ m.role }}"))
    words.add_tokens(["<|who|>"], special_tokens=True)
    network, folder = LOAD(tiny_folder), tmp_path / "adapter"
    network.resize_token_embeddings(513, mean_resizing=False)
    tuned = trained(network, folder, **options)
    words.save_pretrained(folder)
    assert 512 in Pool().reader(read_model(folder)).encode(REQUEST.prompt)
    assert scores(folder) == as_in_peft(tuned, folder)
    assert scores(debatesim.merge(folder, tmp_path / "merged")) == as_in_peft(tuned, folder)
    trained(LOAD(tiny_folder), folder)
    with pytest.raises(InputError, match=r"adds the token <\|who\|>, and the adapter has no"):
        Pool().reader(read_model(folder))


@pytest.mark.parametrize(
    ("family", "targets"),
    [("gemma", ["q_proj"]), ("qwen", "all-linear"), ("qwen", r".*language_model.*\.up_proj")],
)
def test_layers_are_found_under_other_wrappers(family, targets, tmp_path):
    network, folder = with_vision(tmp_path / "base", family), tmp_path / "adapter"
    expected = as_in_peft(trained(network, folder, target_modules=targets), folder)
    if family == "gemma":  # as transformers named them before 4.52
        file = folder / "adapter_model.safetensors"
        older = {
            name.replace(".model.language_model.", ".language_model.model."): weight.clone()
            for name, weight in load_file(file).items()
        }
        save_file(older, file)
    assert scores(folder) == expected != scores(tmp_path / "base")
    assert scores(debatesim.merge(folder, tmp_path / "merged")) == expected


def test_a_model_with_vision_is_steered_in_its_language_model_and_keeps_its_template(tmp_path):
    network = with_vision(tmp_path, "gemma")
    assert direction.layers_of(network) is network.model.language_model.layers
    (tmp_path / "chat_template.jinja").unlink()
    (tmp_path / "chat_template.json").write_text(json.dumps({"chat_template": OTHER_TEMPLATE}))
    assert "<|im_start|>[user]" in Pool().reader(read_model(tmp_path)).render(REQUEST.prompt)


@pytest.fixture
def templated(tiny_folder, tmp_path):
    """An adapter with its own template and end token."""
    trained(LOAD(tiny_folder), folder := tmp_path / "templated")
    words = tiny.tokenizer(OTHER_TEMPLATE)
    words.eos_token = "<|im_start|>"
    words.save_pretrained(folder)
    return folder


@pytest.mark.parametrize("has_vocabulary", [True, False])
def test_an_adapters_own_template_is_used(templated, tiny_folder, tmp_path, has_vocabulary):
    if not has_vocabulary:
        (templated / "tokenizer.json").unlink()
    pool, merged = Pool(), debatesim.merge(templated, tmp_path / "merged")
    named = [templated, tiny_folder, {"name": templated, "strength": 0}, merged]
    backends = [pool.backend(read_model(name)) for name in named]
    used = ["[user]" in backend.reader.render(REQUEST.prompt) for backend in backends]
    assert used == [True, False, False, True]
    assert [backend.reader.tokenizer.eos_token_id for backend in backends] == [0, 1, 1, 0]
    assert backends[0].base.model is backends[1].base.model
    assert scores(tiny_folder, pool) == pytest.approx(scores(tiny_folder), abs=1e-5)
    assert config_in(merged, "generation_config.json")["eos_token_id"] == [0, 1]


def test_only_adapters_that_read_alike_are_mixed(templated, tiny_folder, tmp_path):
    trained(LOAD(tiny_folder), plain := tmp_path / "plain")
    mix = read_model({"mix": {templated: 0.5, plain: 0.5}})
    with pytest.raises(InputError, match="different chat templates"):
        Pool().reader(mix)
    tiny.tokenizer().save_pretrained(templated)  # a copy of the base's, as trainers save it
    assert scores({"mix": {templated: 0.5, plain: 0.5}}) == pytest.approx(scores(plain), abs=1e-4)


def test_an_adapters_template_is_pinned_and_packed(templated, brief, tmp_path):
    study = BASICS | brief | {"turns": 0, "repetitions": 1, "model": templated}
    run = debatesim.run(study, tmp_path / "run", figure=False)
    debatesim.pack(run.folder, tmp_path / "pack.zip")
    (templated / "chat_template.jinja").write_text(tiny.CHATML)
    with pytest.raises(InputError, match="adapter_revision"):
        debatesim.run(study, run.folder, figure=False)
    shutil.rmtree(templated)
    again = debatesim.run(tmp_path / "pack.zip", tmp_path / "again", figure=False)
    assert list(again.surveys["score"]) == pytest.approx(list(run.surveys["score"]), nan_ok=True)


OLD, NEW = "1" * 40, "2" * 40


@pytest.fixture
def made_on_old(tmp_path, monkeypatch):
    """An adapter whose base has been updated since, in a cache that is never refreshed."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    home = tmp_path / "hub/models--some--model"
    for seed, commit in enumerate((OLD, NEW)):
        tiny.save(home / "snapshots" / commit, seed=seed)
        (home / "snapshots" / commit / "LICENSE").write_text(commit)
    (home / "refs").mkdir()
    (home / "refs/main").write_text(NEW)
    trained(LOAD(home / "snapshots" / OLD), folder := tmp_path / "adapter")
    restate(folder, base_model_name_or_path="some/model", revision=OLD)
    return folder


def test_an_adapter_takes_its_base_at_the_recorded_revision(made_on_old, brief, tmp_path, caplog):
    assert (debatesim.merge(made_on_old, tmp_path / "merged") / "LICENSE").read_text() == OLD
    conditions = {"base": {}, "tuned": {"model": made_on_old}}
    study = BASICS | brief | {"turns": 0, "model": "some/model", "conditions": conditions}
    run = debatesim.run(study | {"repetitions": 1}, tmp_path / "run", figure=False)
    assert [pin["revision"] for pin in config_in(run.folder, "run.json")["pins"].values()] == [
        OLD
    ] * 2
    assert "was made on revision" not in caplog.text
    assert Pool().pin(read_model({"name": made_on_old, "revision": NEW})).revision == NEW
    assert f"was made on revision {OLD} of some/model, and is used on {NEW}" in caplog.text


def test_revisions_that_cannot_be_kept_are_refused(made_on_old, tmp_path):
    restate(other := shutil.copytree(made_on_old, tmp_path / "other"), revision=NEW)
    with pytest.raises(InputError, match="different revisions"):
        Pool().pin(read_model({"mix": {made_on_old: 1, other: 1}}))
    restate(other, revision="3" * 40)
    with pytest.raises(InputError, match="state another 'revision'"):
        Pool().pin(read_model(other))


def summed(mix, folder):
    model = read_model({"mix": mix})
    folder.mkdir()
    neutralizing._save(model, Probe(model, read_language()), folder)
    return folder


def test_a_sum_keeps_the_revision_of_its_parts(made_on_old, tmp_path):
    direction.write(push := tmp_path / "push", "some/model", {0: [0.1] * 32}, OLD)
    for part in (made_on_old, push):
        folder = summed({part: 0.5}, tmp_path / f"half-{part.name}")
        assert Pool().pin(read_model(folder)).revision == OLD


@pytest.mark.filterwarnings("ignore::peft.utils.PeftWarning")
def test_a_sum_takes_any_ranks_and_layers(templated, tiny_folder, tmp_path):
    trained(LOAD(tiny_folder), templated, rank_pattern={"v_proj": 5}, alpha_pattern={"q_proj": 1})
    other = shutil.copytree(templated, tmp_path / "other")
    trained(LOAD(tiny_folder), other, target_modules=r".*1\.mlp\.up_proj", lora_bias=True)
    for n, mix in enumerate([{templated: -0.5}, {templated: 0.5, other: 0.25}]):
        folder = summed(mix, tmp_path / str(n))
        tuned = peft.PeftModel.from_pretrained(LOAD(tiny_folder), folder)
        assert scores({"mix": mix}) == as_in_peft(tuned, folder)


def test_a_folder_that_answers_otherwise_is_not_kept(templated, tmp_path, monkeypatch):
    monkeypatch.setattr(Adapter, "merged", lambda self, _: self._peft.unload())
    with pytest.raises(DebatesimError, match="did not answer as its source"):
        debatesim.merge(templated, tmp_path / "merged")
    assert not (tmp_path / "merged").exists()
    save = Adapter.save_sum
    monkeypatch.setattr(
        Adapter, "save_sum", lambda self, parts, *rest: save(self, [parts[0].times(2)], *rest)
    )
    with pytest.raises(DebatesimError, match="did not answer as its source"):
        summed({templated: 0.5}, tmp_path / "sum")


@pytest.mark.parametrize("older", [True, False], ids=["transformers 4", "transformers 5"])
def test_a_merged_folder_has_its_bases_files_and_keys(older, tmp_path):
    rope = {"rope_type": "linear", "factor": 2.0}
    tiny.save(base := tmp_path / "base", rope_parameters=rope | {"rope_theta": 5e6})
    if older:
        keys = config_in(base) | {"rope_theta": 5e6, "rope_scaling": rope, "torch_dtype": "float32"}
        del keys["rope_parameters"], keys["dtype"]
        (base / "config.json").write_text(json.dumps(keys))
    wanted = ["LICENSE", "preprocessor_config.json", "tokenizer.model"]
    for name in [*wanted, "pytorch_model.bin", "consolidated.safetensors", "README.md", ".env"]:
        (base / name).write_text("{}")
    trained(LOAD(base), tmp_path / "adapter")
    merged = debatesim.merge(tmp_path / "adapter", tmp_path / "merged", model={"dtype": "bfloat16"})
    copied = [file.name for file in merged.iterdir() if file.read_bytes() == b"{}"]
    assert sorted(copied) == wanted
    stated = config_in(merged)
    assert (stated["rope_theta"], stated["rope_scaling"]) == (5e6, rope)
    assert stated["torch_dtype"] == stated["dtype"] == "bfloat16"


def test_a_folder_with_a_model_and_an_adapter_is_refused(templated, tiny_folder, tmp_path):
    both = shutil.copytree(templated, tmp_path / "both")
    shutil.copytree(tiny_folder, both, dirs_exist_ok=True)
    for model in (both, {"name": both, "adapter": templated}):
        with pytest.raises(InputError, match="holds both a model and an adapter"):
            read_model(model)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"peft_type": "IA3"}, r"call merge_and_unload\(\)"),
        ({"peft_type": "PROMPT_TUNING", "num_virtual_tokens": 4}, "acts on the prompt's tokens"),
        ({"alora_invocation_tokens": [5]}, "acts on the prompt's tokens"),
        ({"base_model_name_or_path": None}, "does not say what its base model is"),
    ],
)
def test_an_adapter_that_cannot_run_is_refused_before_a_model_loads(templated, keys, message):
    restate(templated, **keys)
    with pytest.raises(InputError, match=message):
        read_model(templated)


def test_a_pickled_adapter_is_refused(templated):
    (templated / "adapter_model.safetensors").rename(templated / "adapter_model.bin")
    with pytest.raises(InputError, match="is a pickle"):
        read_model(templated)
