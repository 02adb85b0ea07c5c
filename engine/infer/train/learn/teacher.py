"""The pretrained encoder that the reader learns from, and the vocabulary that it gives."""

import math
import re
import sys
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH = 192
ENGLISH_WORDS, JAPANESE_WORDS = 27_000, 33_000
RARITY_STEPS = 8  # to a natural logarithm, as internal/lang/model/vocabulary.go reads them


@cache
def encoder() -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer  # slow to import, and a warm cache needs neither

    return AutoTokenizer.from_pretrained(NAME), AutoModel.from_pretrained(NAME).eval()


@torch.inference_mode()
def encode(texts: list[str]) -> Tensor:
    tokenizer, model = encoder()
    ids = tokenizer(texts, truncation=True, max_length=40)["input_ids"]
    vectors = torch.empty(len(texts), model.config.hidden_size)
    for length in sorted({len(row) for row in ids}):  # rows of one length need no padding
        for batch in torch.tensor([i for i, row in enumerate(ids) if len(row) == length]).split(512 // length):
            vectors[batch] = model(torch.tensor([ids[i] for i in batch])).last_hidden_state.mean(1)
    return F.normalize(vectors)


def key(word: str) -> int:
    """FNV-1a, as the Go side looks words up."""
    h = 2166136261
    for byte in word.encode():
        h = (h ^ byte) * 16777619 & 0xFFFFFFFF
    return h


def common_words() -> list[tuple[str, float]]:
    """The words with their frequencies, in the order of their keys."""
    from wordfreq import get_frequency_dict

    found: dict[int, tuple[str, float]] = {}
    for language, shape, most in (("en", r"[a-z]+('[a-z]+)?", ENGLISH_WORDS), ("ja", r"[一-鿿々ァ-ヺーぁ-ゖ]{1,10}", JAPANESE_WORDS)):
        listed = [(unicodedata.normalize("NFKC", word), share) for word, share in get_frequency_dict(language).items()]
        found |= {key(entry[0]): entry for entry in [entry for entry in listed if re.fullmatch(shape, entry[0])][:most]}
    return [entry for _, entry in sorted(found.items())]


def vocabulary(work: Path) -> dict[str, Tensor]:
    """Each common word's meaning in the teacher's main directions, and the map into those."""
    path = work / "vocabulary.pt"
    if not path.exists():
        words = common_words()
        vectors = encode([word for word, _ in words])
        mean = vectors.mean(0)
        basis = torch.linalg.eigh(torch.cov(vectors.T)).eigenvectors.flip(1)[:, :WIDTH]
        np.array([key(word) for word, _ in words], "<u4").tofile(work / "words.u32")
        np.array([round(-math.log(share) * RARITY_STEPS) for _, share in words], "u1").tofile(work / "rarities.u8")
        torch.save({"basis": basis, "words": F.normalize((vectors - mean) @ basis)}, path)
    found: dict[str, Tensor] = torch.load(path)
    return found


def meanings(work: Path, texts: list[str]) -> Tensor:
    """The teacher's vectors for the texts, in its main directions. It is slow, so they are kept between runs."""
    path = work / "sentences.pt"
    known: dict[str, Tensor] = torch.load(path) if path.exists() else {}
    if wanted := sorted(set(texts) - known.keys()):
        known |= zip(wanted, encode(wanted) @ vocabulary(work)["basis"], strict=True)
        torch.save(known, path)
    return torch.stack([known[text] for text in texts])


if __name__ == "__main__":
    torch.set_num_threads(1)
    vocabulary(Path(sys.argv[1]))
