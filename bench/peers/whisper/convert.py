"""Rewrites OpenAI's Whisper base, from a folder's `source`, in whisper.cpp's format and in faster-whisper's.

The converters that those projects ship need PyTorch, a download of gigabytes. This one needs only NumPy.
"""

import json
import re
import shutil
import struct
import sys
from pathlib import Path

import numpy as np
from ctranslate2.specs import WhisperSpec
from faster_whisper.feature_extractor import FeatureExtractor
from safetensors.numpy import load_file

target = Path(sys.argv[1])
source = target / "source"
config, vocabulary, added = (
    json.loads((source / f"{name}.json").read_text("utf8")) for name in ["config", "vocab", "added_tokens"]
)
weights = {name.removeprefix("model."): values for name, values in load_file(source / "model.safetensors").items()}
ids = vocabulary | added
tokens = sorted(ids, key=ids.get)

GGML_NAMES = {
    "layers": "blocks",
    "self_attn_layer_norm": "attn_ln",
    "encoder_attn_layer_norm": "cross_attn_ln",
    "final_layer_norm": "mlp_ln",
    "self_attn": "attn",
    "encoder_attn": "cross_attn",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
    "embed_tokens": "token_embedding",
    "embed_positions.weight": "positional_embedding",
    "encoder.layer_norm": "encoder.ln_post",
    "decoder.layer_norm": "decoder.ln",
}


def bytes_of(token):
    """The vocabulary writes each unprintable byte as a character from U+0100 on."""
    unprintable = [*range(33), *range(127, 161), 173]
    return bytes(code if code < 256 else unprintable[code - 256] for code in map(ord, token))


def write_ggml(file):
    def integers(*values):
        file.write(struct.pack(f"<{len(values)}i", *values))

    integers(int.from_bytes(b"ggml", "big"), config["vocab_size"])
    for side, length in [("encoder", "max_source_positions"), ("decoder", "max_target_positions")]:
        integers(config[length], config["d_model"], config[f"{side}_attention_heads"], config[f"{side}_layers"])
    filters = FeatureExtractor().mel_filters
    integers(config["num_mel_bins"], 1, *filters.shape)  # 1 stands for half precision.
    file.write(filters.astype("<f4").tobytes())

    words = tokens[: ids["<|endoftext|>"]]
    integers(len(words))
    for word in map(bytes_of, words):
        integers(len(word))
        file.write(word)

    for name, values in weights.items():
        for old, new in GGML_NAMES.items():
            name = re.sub(rf"\b{re.escape(old)}\b", new, name)
        is_half = values.ndim > 1 and "positional" not in name
        if re.search(r"conv\d\.bias", name):
            values = values[:, None]
        integers(values.ndim, len(name), is_half, *reversed(values.shape))
        file.write(name.encode() + values.astype("<f2" if is_half else "<f4").tobytes())


def fill_linear(spec, *names):
    """Several projections become one. Those of keys have no bias."""
    spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    zeros = np.zeros(config["d_model"], np.float32)
    spec.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])


def fill_norm(spec, name):
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def fill_attention(spec, name, groups):
    fill_norm(spec.layer_norm, f"{name}_layer_norm")
    for linear, group in zip(spec.linear, groups):
        fill_linear(linear, *(f"{name}.{part}_proj" for part in group.split()))


def fill_stack(spec, side):
    spec.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    fill_norm(spec.layer_norm, f"{side}.layer_norm")
    for index, layer in enumerate(spec.layer):
        name = f"{side}.layers.{index}"
        fill_attention(layer.self_attention, f"{name}.self_attn", ["q k v", "out"])
        if side == "decoder":
            fill_attention(layer.attention, f"{name}.encoder_attn", ["q", "k v", "out"])
        fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
        fill_linear(layer.ffn.linear_0, f"{name}.fc1")
        fill_linear(layer.ffn.linear_1, f"{name}.fc2")


def write_ctranslate2(folder):
    spec = WhisperSpec(
        *(config[f"{side}_{count}"] for side in ["encoder", "decoder"] for count in ["layers", "attention_heads"])
    )
    fill_linear(spec.encoder.conv1, "encoder.conv1")
    fill_linear(spec.encoder.conv2, "encoder.conv2")
    fill_stack(spec.encoder, "encoder")
    fill_stack(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize(quantization="float16")
    folder.mkdir()
    spec.save(str(folder))
    shutil.copy(source / "tokenizer.json", folder)


with open(target / "ggml-base.bin", "wb") as ggml:
    write_ggml(ggml)
write_ctranslate2(target / "ctranslate2")
shutil.rmtree(source)
