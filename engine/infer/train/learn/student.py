"""The network. internal/lang/model runs the same sums in Go."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from data import JOINTS, ROLES, Batch

SPELLING, DEEP_SPELLING, INPUT, STATE = 128, 48, 128, 112
MEANING_GAIN = 8
WIDE_GAIN = 6  # a vector of length one would otherwise learn too slowly


@dataclass
class Answer:
    deep: Tensor
    wide: Tensor
    roles: Tensor
    joints: Tensor
    vector: Tensor


class Attention(nn.Module):
    """The rival student: two transformer layers of about the LSTM's cost. It is kept for comparison and cannot be exported."""

    def __init__(self) -> None:
        super().__init__()
        self.places = nn.Embedding(64, INPUT)
        nn.init.normal_(self.places.weight, std=0.1)
        self.layers = nn.Sequential(
            *(nn.TransformerEncoderLayer(INPUT, 4, 2 * INPUT, 0.0, batch_first=True, norm_first=True) for _ in range(2))
        )
        self.out = nn.Sequential(nn.LayerNorm(INPUT), nn.Linear(INPUT, 2 * STATE), nn.Tanh())

    def forward(self, x: Tensor) -> tuple[Tensor, None]:
        place = torch.arange(x.shape[1]).clamp(max=31)
        return self.out(self.layers(x + self.places(place) + self.places(32 + place.flip(0)))), None


class Student(nn.Module):
    def __init__(self, kind: str, words: Tensor, features: int, answers: int) -> None:
        super().__init__()
        width = words.shape[1]
        self.word_bytes = (words * 254).round().clamp(-127, 127)
        self.meanings = torch.cat([self.word_bytes * MEANING_GAIN / 254, torch.zeros(1, width)])  # row -1 is an unknown word
        self.spellings = torch.randn(features, SPELLING) * 0.02  # learnt row by row, outside the optimiser
        self.input = nn.Linear(width + DEEP_SPELLING, INPUT)
        self.body = nn.LSTM(INPUT, STATE, batch_first=True, bidirectional=True) if kind == "lstm" else Attention()
        self.tags = nn.Linear(2 * STATE, 1 + JOINTS + ROLES)
        self.shift = nn.Linear(2 * STATE, width)
        self.deep = nn.Linear(4 * STATE, answers)
        self.wide = nn.Linear(SPELLING - DEEP_SPELLING + width, answers)

    def forward(self, batch: Batch) -> Answer:
        n, length = batch.words.shape
        features, owners, words = batch.features, batch.owners, batch.words
        scale = batch.counts.rsqrt()[..., None]
        if self.training:
            # Hiding spellings, often all of a word's, makes the network lean on meanings, which it has for words never seen here.
            keep = (torch.rand(len(features)) > 0.3) & (torch.rand(n * length) > 0.15)[owners]
            features, owners, scale = features[keep], owners[keep], scale / 0.7
            words = words.masked_fill(torch.rand(n, length) < 0.06, -1)
        spelt = F.embedding_bag(features, self.spellings, torch.searchsorted(owners, torch.arange(n * length)), mode="sum")
        self.used = features, owners, spelt.requires_grad_(self.training)
        spelling, meaning = spelt.view(n, length, -1) * scale, self.meanings[words]
        states, _ = self.body(self.drop(self.input(torch.cat([meaning, spelling[..., :DEEP_SPELLING]], -1)).tanh(), 0.15))
        tags, mean = self.tags(states), states.mean(1)
        vector = F.normalize((meaning * tags[..., :1].sigmoid()).mean(1) + self.shift(mean))
        bag = spelling[..., DEEP_SPELLING:].sum(1) / length**0.5
        deep = self.deep(self.drop(torch.cat([states.max(1).values, mean], -1), 0.2))
        wide = self.wide(torch.cat([bag, vector.detach() * WIDE_GAIN], -1))
        return Answer(deep, wide, tags[..., 1 + JOINTS :], tags[..., 1 : 1 + JOINTS], vector)

    def drop(self, x: Tensor, share: float) -> Tensor:
        return x * (torch.rand_like(x) > share) / (1 - share) if self.training else x
