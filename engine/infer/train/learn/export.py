"""Writes the weights in the format of internal/lang/model/format.go, and the outputs that a Go test holds them to."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from data import HEADS, Data
from student import DEEP_SPELLING, SPELLING, WIDE_GAIN, Student

SIZE_LIMIT = 24_000_000
DEEP_SHARE = 0.55


def write(folder: Path, work: Path, data: Data, student: Student, sharpness: Tensor) -> None:
    w = student.state_dict()
    dense = {name: w[name] for name in w if name.split(".")[0] in ("input", "tags", "shift")}
    for name, end in (("forward", "_l0"), ("backward", "_l0_reverse")):
        dense[name + ".weight"] = torch.cat([w["body.weight_ih" + end], w["body.weight_hh" + end]], 1)
        dense[name + ".bias"] = w["body.bias_ih" + end] + w["body.bias_hh" + end]
    for name, share in (("deep", DEEP_SHARE), ("wide", 1 - DEEP_SHARE)):
        dense[name + ".weight"] = w[name + ".weight"] * sharpness[:, None] * share
        dense[name + ".bias"] = w[name + ".bias"] * sharpness * share
    dense["wide.weight"][:, SPELLING - DEEP_SPELLING :] *= WIDE_GAIN

    parts = {head: (1, " ".join(data.names[head]).encode()) for head in HEADS}
    parts |= {"words": (1, (work / "words.u32").read_bytes()), "features": (1, data.keys.astype("<u4").tobytes())}
    for name, table in (("meanings", student.word_bytes), ("spellings", (student.spellings * 127).round())):
        parts[name] = table.shape[1], table.to(torch.int8).numpy().tobytes()
    parts |= {name: (values.shape[-1], values.numpy().astype("<f4").tobytes()) for name, values in dense.items()}
    file = b"gate reader 2\n" + b"".join(f"{name} {columns} {len(body)}\n".encode() + body for name, (columns, body) in parts.items())
    if len(file) > SIZE_LIMIT:
        raise SystemExit(f"the weights take {len(file)} bytes, over the limit of {SIZE_LIMIT}")
    (folder / "weights.bin").write_bytes(file)

    own = [i for i in data.part("calibrate") if data.examples[i]["source"] == "labelled"]
    lines = []
    for i in own[:: len(own) // 24]:
        answer = student(data.batch(np.array([i])))
        scores = ((DEEP_SHARE * answer.deep + (1 - DEEP_SHARE) * answer.wide) * sharpness)[0]
        heads = [head.softmax(0) for head in scores.split([len(data.names[head]) for head in HEADS])]
        numbers = [*(head.max() for head in heads[:3]), heads[3][1], *answer.vector[0, :4]]
        numbers += [*answer.roles[0].softmax(-1)[:, 0], *answer.joints[0].softmax(-1)[:, 0]]
        line = {"text": data.examples[i]["text"], "intent": data.names["intents"][int(heads[0].argmax())]}
        lines.append(json.dumps(line | {"numbers": [round(float(n), 4) for n in numbers]}, ensure_ascii=False) + "\n")
    (folder / "testdata").mkdir(exist_ok=True)
    (folder / "testdata" / "outputs.jsonl").write_text("".join(lines))
