# /// script
# requires-python = ">=3.15"
# dependencies = ["huggingface_hub", "numpy", "safetensors", "tokenizers", "wordfreq"]
# ///
"""Distils one static vector for each common word from two pretrained sentence encoders.

Usage: distill_embeddings.py OUTPUT_FILE [CACHE_DIRECTORY]
src/core/inference/embeddings.ts reads the file and describes its layout.
"""

import itertools
import re
import sys
import unicodedata
from pathlib import Path

import numpy as np
import wordfreq
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
OTHER_LANGUAGES = "es de fr pt zh ja ru it ko hi ar tr nl pl".split()
ENGLISH_WORD_COUNT = 32_000
OTHER_WORD_COUNT = 3_000
FORMAT_VERSION = 1
DIMENSION_COUNT = 128
NEIGHBOR_COUNT = 4
SMOOTHING = 1e-3
HEAD_COUNT = 12
BATCH_SIZE = 512
TRAINING_DIRECTORY = Path(__file__).parents[3] / "assets/training"


def is_word(text: str) -> bool:
    return all(unicodedata.category(character)[0] in "LM" and ord(character) < 0x10000 for character in text)


def build_vocabulary() -> tuple[list[str], int]:
    """Returns the words, English first, and the number of English words."""
    english = wordfreq.top_n_list("en", ENGLISH_WORD_COUNT)
    # Frequency lists rank technical terms low, so the training texts add theirs. The test part is never read.
    paths = [path for name in ("pairs", "tools", "texts") for path in (TRAINING_DIRECTORY / name).glob("*.yaml")]
    used = {word for path in paths for word in re.findall(r"[a-z]{3,}", path.read_text().lower())}
    english += sorted(used & set(wordfreq.top_n_list("en", 200_000)))
    english = list(dict.fromkeys(filter(is_word, english)))
    other = [word for language in OTHER_LANGUAGES for word in wordfreq.top_n_list(language, OTHER_WORD_COUNT)]
    return list(dict.fromkeys(english + list(filter(is_word, other)))), len(english)


def run_encoder(weights: dict[str, np.ndarray], token_ids: np.ndarray) -> np.ndarray:
    """BERT's forward pass with mean pooling, for rows of equal length. It spares a PyTorch installation."""
    row_count, length = token_ids.shape

    def project(values: np.ndarray, name: str) -> np.ndarray:
        return values @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normalize(values: np.ndarray, name: str) -> np.ndarray:
        values = values - values.mean(-1, keepdims=True)
        values /= np.sqrt((values * values).mean(-1, keepdims=True) + 1e-12)
        return values * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    hidden = weights["embeddings.word_embeddings.weight"][token_ids]
    hidden += weights["embeddings.position_embeddings.weight"][:length]
    hidden += weights["embeddings.token_type_embeddings.weight"][0]
    hidden = normalize(hidden.reshape(row_count * length, -1), "embeddings")
    for index in itertools.count():
        layer = f"encoder.layer.{index}"
        if f"{layer}.output.dense.weight" not in weights:
            break
        query, key, value = (
            project(hidden, f"{layer}.attention.self.{name}").reshape(row_count, length, HEAD_COUNT, -1).swapaxes(1, 2)
            for name in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) * query.shape[-1] ** -0.5
        scores = np.exp(scores - scores.max(-1, keepdims=True))
        context = (scores / scores.sum(-1, keepdims=True) @ value).swapaxes(1, 2).reshape(hidden.shape)
        hidden = normalize(hidden + project(context, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        inner = project(hidden, f"{layer}.intermediate.dense")
        inner *= 0.5 + 0.5 * np.tanh(inner * (0.79788456 + 0.03567741 * inner * inner))
        hidden = normalize(hidden + project(inner, f"{layer}.output.dense"), f"{layer}.output")
    return hidden.reshape(row_count, length, -1).mean(1)


def encode_words(model: str, words: list[str], cache_directory: Path | None) -> np.ndarray:
    cache_file = cache_directory and cache_directory / f"{Path(model).name}.npz"
    vectors = {}
    if cache_file and cache_file.exists():
        cached = np.load(cache_file)
        vectors = dict(zip(cached["words"].tolist(), cached["vectors"]))
    if missing := [word for word in words if word not in vectors]:
        weights = load_file(hf_hub_download(model, "model.safetensors"))
        tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
        tokenizer.padding = None
        compiled = tokenizer.compile()
        rows = sorted(((list(compiled.encode(word).ids), word) for word in missing), key=lambda row: len(row[0]))
        for _, group in itertools.groupby(rows, key=lambda row: len(row[0])):
            for batch in itertools.batched(group, BATCH_SIZE):
                token_ids, batch_words = zip(*batch)
                vectors.update(zip(batch_words, run_encoder(weights, np.array(token_ids))))
        if cache_file:
            np.savez(cache_file, words=list(vectors), vectors=np.stack(list(vectors.values())))
    return np.stack([vectors[word] for word in words])


def scale_to_unit_length(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def build_vectors(words: list[str], english_count: int, cache_directory: Path | None) -> np.ndarray:
    multilingual = scale_to_unit_length(encode_words(MULTILINGUAL_MODEL, words, cache_directory))
    english = scale_to_unit_length(encode_words(ENGLISH_MODEL, words[:english_count], cache_directory))
    multilingual = scale_to_unit_length(multilingual - multilingual.mean(0))
    english = scale_to_unit_length(english - english.mean(0))
    # A word of another language takes the English encoder's vectors of its nearest English words.
    borrowed = []
    for start in range(english_count, len(words), BATCH_SIZE):
        similarities = multilingual[start : start + BATCH_SIZE] @ multilingual[:english_count].T
        nearest = np.argpartition(similarities, -NEIGHBOR_COUNT)[:, -NEIGHBOR_COUNT:]
        shares = np.exp(20 * np.take_along_axis(similarities, nearest, 1))
        borrowed.append(scale_to_unit_length((english[nearest] * shares[..., None]).sum(1)))
    joined = np.hstack([multilingual, np.vstack([english, *borrowed])])
    _, components = np.linalg.eigh(joined[:english_count].T @ joined[:english_count])
    return scale_to_unit_length(joined @ components[:, : -DIMENSION_COUNT - 1 : -1])


def hash_word(word: str) -> int:
    """FNV-1a, as `hashText` in src/core/inference/hashing.ts computes it."""
    value = 0x811C9DC5
    for character in word:
        value = (value ^ ord(character)) * 0x01000193 & 0xFFFFFFFF
    return value


def write_embeddings(path: Path, words: list[str], vectors: np.ndarray) -> None:
    tables = [wordfreq.get_frequency_dict(language) for language in ["en", *OTHER_LANGUAGES]]
    frequencies = np.array([max(table.get(word, 0) for table in tables) for word in words])
    # Smooth inverse frequency: a common word adds less to the mean of a text.
    vectors = vectors * (SMOOTHING / (SMOOTHING + frequencies))[:, None]
    scales = np.abs(vectors).max(1) / 127
    hashes, rows = np.unique(np.array([hash_word(word) for word in words], "<u4").view("<i4"), return_index=True)
    header = np.array([FORMAT_VERSION, len(rows), DIMENSION_COUNT], "<i4")
    quantized = np.round(vectors / scales[:, None]).astype("i1")
    path.write_bytes(b"".join(part.tobytes() for part in (header, hashes, scales[rows].astype("<f4"), quantized[rows])))


if __name__ == "__main__":
    vocabulary, english_word_count = build_vocabulary()
    cache = Path(sys.argv[2]) if len(sys.argv) > 2 else None
    write_embeddings(Path(sys.argv[1]), vocabulary, build_vectors(vocabulary, english_word_count, cache))
