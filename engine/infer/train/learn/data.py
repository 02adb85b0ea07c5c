"""The examples that the Go side prepared, as batches."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

HEADS = ("intents", "speeches", "acts", "stakes")
TAGS, JOINTS = 19, 3  # no role, then each slot's first and later tokens
MOST_FEATURES = 77_000
Rows: TypeAlias = NDArray[np.int64]


@dataclass
class Batch:
    """Examples of one length, so that nothing is padded."""

    rows: Rows
    words: Tensor
    features: Tensor  # flat; `owners` has the token of each
    owners: Tensor
    counts: Tensor  # of each token's features, those without a row included
    roles: Tensor  # which are allowed
    joints: Tensor
    glued: Tensor


class Data:
    def __init__(self, work: Path) -> None:
        self.examples: list[dict[str, Any]] = [json.loads(line) for line in (work / "examples.jsonl").open()]
        self.tokens = np.fromfile(work / "tokens.i32", "<i4").reshape(-1, 5).astype(np.int64)
        self.lengths = np.array([e["tokens"] for e in self.examples])
        self.weights = np.array([e["weight"] for e in self.examples])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.feature_starts = np.cumsum(self.tokens[:, 1]) - self.tokens[:, 1]

        hashes = np.fromfile(work / "features.u32", "<u4")
        self.spelt = torch.from_numpy(hashes[self.feature_starts].astype(np.int64))  # a token's first feature is its whole word
        keys, inverse = np.unique(hashes, return_inverse=True)
        taught = self.weights * np.array([(e["part"] == "train") * (0.2 if e["variant"] else 1) for e in self.examples])
        use = np.bincount(inverse, np.repeat(np.repeat(taught, self.lengths), self.tokens[:, 1]))
        kept = np.sort(np.argsort(-use, kind="stable")[: min(MOST_FEATURES, np.count_nonzero(use))])
        place = np.full(len(keys), -1)
        place[kept] = np.arange(len(kept))
        self.keys, self.features = keys[kept], place[inverse]

        self.names = {head: sorted({name for e in self.examples for name in e[head] or ()}) for head in HEADS}
        self.allowed = {head: self.mask(head) for head in HEADS}

    def mask(self, head: str) -> Tensor:
        column = {name: i for i, name in enumerate(self.names[head])}
        allowed = np.zeros((len(self.examples), len(column)), bool)
        for i, e in enumerate(self.examples):
            allowed[i, [column[name] for name in e[head]] if e[head] else slice(None)] = True
        return torch.from_numpy(allowed)

    def heads(self, scores: Tensor) -> dict[str, Tensor]:
        return dict(zip(HEADS, scores.split([len(self.names[head]) for head in HEADS], -1), strict=True))

    def part(self, name: str) -> Rows:
        return np.flatnonzero([e["part"] == name for e in self.examples])

    def groups(self, rows: Rows, size: int) -> Iterator[Rows]:
        for length in np.unique(self.lengths[rows]):
            same = rows[self.lengths[rows] == length]
            yield from np.array_split(same, -(-len(same) // size))

    def batch(self, rows: Rows) -> Batch:
        at = self.starts[rows, None] + np.arange(self.lengths[rows[0]])
        tokens, counts = torch.from_numpy(self.tokens[at]), self.tokens[at.ravel(), 1]
        owners = np.repeat(np.arange(len(counts)), counts)
        features = self.features[(self.feature_starts[at.ravel()] - np.cumsum(counts) + counts)[owners] + np.arange(len(owners))]
        known = features >= 0
        roles = (tokens[..., 2, None] >> torch.arange(TAGS) & 1).bool()
        spelling = torch.from_numpy(features[known]), torch.from_numpy(owners[known])
        return Batch(rows, tokens[..., 0], *spelling, tokens[..., 1], roles, tokens[..., 3], tokens[..., 4].bool())
