"""One request in, one answer out."""

from __future__ import annotations

import json
from typing import Any, Callable

from . import confidence, graph, habits, memory, model

PROTOCOL = 1

OPERATIONS: dict[str, Callable[..., object]] = {
    "habits": habits.judge,
    "rules": habits.describe_rules,
    "confidence": confidence.by_detector,
    "graph": graph.build,
    "model": model.learn,
    "memory": memory.consolidate,
}


def answer(raw: bytes) -> str:
    try:
        return json.dumps({"protocol": PROTOCOL, "result": _dispatch(json.loads(raw))}, allow_nan=False)
    except (ValueError, KeyError, TypeError) as error:
        return json.dumps({"protocol": PROTOCOL, "error": f"{type(error).__name__}: {error}"})


def _dispatch(request: dict[str, Any]) -> object:
    if request["protocol"] != PROTOCOL:
        raise ValueError(f"protocol {request['protocol']} is not {PROTOCOL}")
    if request["op"] not in OPERATIONS:
        raise ValueError(f"there is no operation {request['op']}")
    return OPERATIONS[request["op"]](**request["input"])
