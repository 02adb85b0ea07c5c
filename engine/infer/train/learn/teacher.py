"""The pretrained encoder that the reader learns from, and the vocabulary that it gives."""

import re
import sys
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH = 192
ENGLISH_WORDS, JAPANESE_WORDS = 28_000, 25_000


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
        for batch in torch.tensor([i for i, row in enumerate(ids) if len(row) == length]).split(1024 // length):
            vectors[batch] = model(torch.tensor([ids[i] for i in batch])).last_hidden_state.mean(1)
    return torch.nn.functional.normalize(vectors)


def key(word: str) -> int:
    """FNV-1a, as the Go side looks words up."""
    h = 2166136261
    for byte in word.encode():
        h = (h ^ byte) * 16777619 & 0xFFFFFFFF
    return h


def common_words() -> list[str]:
    from wordfreq import top_n_list

    english = [w for w in top_n_list("en", 2 * ENGLISH_WORDS) if re.fullmatch(r"[a-z]+('[a-z]+)?", w)]
    # Short kana words and those that start with a particle would swallow the particles that end a role.
    shape = re.compile(
        r"[一-鿿ァ-ヺ][一-鿿々ァ-ヺーぁ-ゖ]*(?<![をにのはがでへとも])|"
        r"(?![をにのはがでへとてしっん])[ぁ-ゖ]{2,}(?<![をにのはがでへとて])[ぁ-ゖ](?<![をにのはがでへとて])|[おご][一-鿿].*"
    )
    japanese = [w for w in top_n_list("ja", 2 * JAPANESE_WORDS) if shape.fullmatch(w)]
    words = english[:ENGLISH_WORDS] + japanese[:JAPANESE_WORDS]
    return [w for _, w in sorted({key(w): w for w in (unicodedata.normalize("NFKC", w) for w in words)}.items())]


def vocabulary(work: Path) -> dict[str, Tensor]:
    """Each common word's meaning in the teacher's main directions, and the map into those."""
    path = work / "vocabulary.pt"
    if not path.exists():
        words = common_words()
        vectors = encode(words)
        mean = vectors.mean(0)
        basis = torch.linalg.eigh(torch.cov(vectors.T)).eigenvectors.flip(1)[:, :WIDTH]
        np.array([key(w) for w in words], "<u4").tofile(work / "words.u32")
        torch.save({"mean": mean, "basis": basis, "words": torch.nn.functional.normalize((vectors - mean) @ basis)}, path)
    found: dict[str, Tensor] = torch.load(path)
    return found


def meanings(work: Path, texts: list[str], most: int) -> dict[str, Tensor]:
    """The teacher's vectors for up to `most` of the texts. It is slow, so they are kept between runs."""
    path = work / "sentences.pt"
    known: dict[str, Tensor] = torch.load(path) if path.exists() else {}
    wanted = sorted(set(texts) - known.keys(), key=key)[: max(0, most - len(known))]
    if wanted:
        known |= zip(wanted, encode(wanted) @ vocabulary(work)["basis"], strict=True)
        torch.save(known, path)
    return known


if __name__ == "__main__":
    torch.set_num_threads(1)
    vocabulary(Path(sys.argv[1]))
