"""Puts one action to the Gate. It asks at this terminal, or else in `gate inbox`."""

import json
import subprocess
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

Level = Literal["low", "medium", "high"]


class Evidence(TypedDict):
    source: str
    strength: Literal["strong", "moderate", "weak", "anecdotal"]


class Packet(TypedDict, total=False):
    """The premise behind an action, which the person can correct."""

    objective: str
    assumption: str
    evidence: list[Evidence]
    rollback: str


class Action(TypedDict):
    """The commonest fields of an action. `gate schema request` has them all."""

    summary: str
    domain: str
    effects: list[str]
    confidence: float
    risk: Level
    reversibility: Level
    target: NotRequired[str]
    packet: NotRequired[Packet]


def refusal(action: Action, turns: Sequence[str]) -> str | None:
    """Returns None if the action may go ahead, and otherwise what the model should be told.

    `turns` are the person's own messages, oldest first. It blocks while they think.
    """
    request = json.dumps({"actions": [action], "context": {"turns": list(turns)}})
    command = ["gate", "ask", "--file", "-", "--json"]
    try:
        gate = subprocess.run(command, input=request, stdout=subprocess.PIPE, encoding="utf-8", check=False)
        # Only 0 is a yes to the action as it was proposed.
        if gate.returncode == 0:
            return None
        result = json.loads(gate.stdout)
    except (OSError, ValueError) as error:
        return f"Not done: the Gate failed ({error})."
    if correction := " ".join(result.get("words", [])) or result.get("revision"):
        return f"Not done. The person corrected it: {correction}"
    return f"Not done: {result.get('ending', 'the Gate failed')}."
