"""Roles as a chain of tags (a conditional random field). internal/lang/model/roles.go decodes the same way."""

import torch
from torch import Tensor

from data import TAGS

_tags = torch.arange(TAGS)
_opens, _slots = _tags % 2 == 1, (_tags + 1) // 2
# From the tag of a row to that of a column.
CONTINUES = ~_opens[None] & (_slots[:, None] == _slots[None])
POSSIBLE = CONTINUES | _opens[None] | (_tags == 0)[None]


def surprise(scores: Tensor, follows: Tensor, allowed: Tensor) -> Tensor:
    """Minus the log probability of all the allowed runs of tags, summed over the rows."""
    marked = ~allowed.flatten(1).all(1)
    scores, allowed = scores[marked], allowed[marked]
    odds = (scores - scores.detach().amax(-1, keepdim=True)).clamp(min=-25).exp()
    odds = torch.cat([odds, odds * (allowed + 1e-12)])  # a label that contradicts itself must not give infinity
    step = follows.exp() * POSSIBLE
    reach, totals = (_tags == 0).float()[None], []
    for token in odds.unbind(1):
        reach = reach @ step * token
        totals.append(reach.sum(-1, keepdim=True))
        reach = reach / totals[-1]
    every, right = torch.cat(totals, 1).log().sum(1).view(2, len(scores))
    return (every - right).sum()


def decode(scores: Tensor, follows: Tensor, glued: Tensor) -> list[int]:
    """The likeliest tags of one text."""
    best, came = torch.where(_tags == 0, 0, -torch.inf), []
    for token, inside in zip(scores, glued, strict=True):
        best, before = (best[:, None] + follows + token).masked_fill(~(CONTINUES if inside else POSSIBLE), -torch.inf).max(0)
        came.append(before.tolist())
    tags = [int(best.argmax())]
    for row in came[:0:-1]:
        tags.insert(0, row[tags[0]])
    return tags


def spans(tags: list[int]) -> list[dict[str, int]]:
    found: list[dict[str, int]] = []
    for t, tag in enumerate(tags):
        if tag % 2:
            found.append({"slot": (tag + 1) // 2, "first": t, "last": t})
        elif tag:
            found[-1]["last"] = t
    return found
