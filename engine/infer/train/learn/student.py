"""The network. internal/lang/model runs the same sums in Go."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from data import JOINTS, TAGS, Batch

SPELLING, DEEP_SPELLING, INPUT, STATE, PART = 128, 64, 160, 112, 96
MEANING_GAIN = 8
WIDE_GAIN = 8  # a vector of length one would otherwise learn too slowly; a power of two is stored exactly


@dataclass
class Answer:
    deep: Tensor
    wide: Tensor
    roles: Tensor
    joints: Tensor
    vector: Tensor
    state: Tensor
    weights: Tensor  # of each word in the vector


class Recurrent(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.lower = nn.LSTM(INPUT, STATE, batch_first=True, bidirectional=True)
        self.upper = nn.LSTM(2 * STATE, STATE, batch_first=True, bidirectional=True)

    def forward(self, x: Tensor) -> Tensor:
        lower, _ = self.lower(x)
        states: Tensor = lower + self.upper(drop(lower, 0.2 * self.training))[0]
        return states


class Attention(nn.Module):
    """The rival student: three transformer layers of about the LSTM's cost. It is kept for comparison and cannot be exported."""

    def __init__(self) -> None:
        super().__init__()
        self.places = nn.Embedding(64, INPUT)
        nn.init.normal_(self.places.weight, std=0.1)
        self.near = nn.Conv1d(INPUT, INPUT, 5, padding=2, groups=INPUT)
        self.layers = nn.Sequential(
            *(nn.TransformerEncoderLayer(INPUT, 4, 256, 0.0, batch_first=True, norm_first=True) for _ in range(3))
        )
        self.out = nn.Sequential(nn.LayerNorm(INPUT), nn.Linear(INPUT, 2 * STATE), nn.Tanh())

    def forward(self, x: Tensor) -> Tensor:
        place = torch.arange(x.shape[1]).clamp(max=31)
        states: Tensor = self.out(self.layers(x + self.near(x.mT).mT + self.places(place) + self.places(32 + place.flip(0))))
        return states


def drop(x: Tensor, share: float) -> Tensor:
    """Dropout that hides the same columns of every token, which is also far cheaper to draw."""
    return x * ((torch.rand(len(x), *[1] * (x.dim() - 2), x.shape[-1]) > share) / (1 - share)) if share else x


class Student(nn.Module):
    def __init__(self, kind: str, words: Tensor, features: int, answers: int) -> None:
        super().__init__()
        width = words.shape[1]
        self.word_bytes = (words * 254).round().clamp(-127, 127)
        self.meanings = torch.cat([self.word_bytes * MEANING_GAIN / 254, torch.zeros(1, width)])  # row -1 is an unknown word
        self.spellings = torch.randn(features, SPELLING) * 0.02  # learnt row by row, outside the optimiser
        self.input = nn.Linear(width + DEEP_SPELLING, INPUT)
        self.body = Recurrent() if kind == "lstm" else Attention()
        self.gist, self.part = nn.Linear(4 * STATE, PART), nn.Linear(2 * STATE, PART)
        self.tags = nn.Linear(2 * STATE + PART, 1 + JOINTS + TAGS)
        self.follows = nn.Parameter(torch.zeros(TAGS, TAGS))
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
        x = self.input(torch.cat([drop(meaning, 0.1 * self.training), spelling[..., :DEEP_SPELLING]], -1)).tanh()
        states = self.body(drop(x, 0.15 * self.training))
        mean = states.mean(1)
        whole = drop(torch.cat([states.max(1).values, mean], -1), 0.2 * self.training)
        own = drop(states, 0.15 * self.training)
        tags = self.tags(torch.cat([own, (self.part(own) + self.gist(whole)[:, None]).tanh()], -1))
        vector = F.normalize((meaning * tags[..., :1].sigmoid()).mean(1) + self.shift(mean))
        bag = spelling[..., DEEP_SPELLING:].sum(1) / length**0.5
        deep = self.deep(whole)
        wide = self.wide(torch.cat([bag, vector.detach() * WIDE_GAIN], -1))
        return Answer(deep, wide, tags[..., 1 + JOINTS :], tags[..., 1 : 1 + JOINTS], vector, whole, tags[..., 0].sigmoid())
