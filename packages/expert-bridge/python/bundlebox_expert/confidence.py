"""Moves a detector's confidence from its prior towards its record, further as the record grows."""

from __future__ import annotations

from collections import Counter
from typing import TypedDict

PRIOR_WEIGHT = 4
"""The prior counts for this many outcomes."""
LEAST_OUTCOMES = 3


class Outcome(TypedDict):
    detector: str
    held: bool


def shrink(prior: float, held: int, total: int) -> float:
    return (held + prior * PRIOR_WEIGHT) / (total + PRIOR_WEIGHT)


def by_detector(priors: dict[str, float], outcomes: list[Outcome]) -> dict[str, object]:
    totals = Counter(outcome["detector"] for outcome in outcomes)
    held = Counter(outcome["detector"] for outcome in outcomes if outcome["held"])
    return {
        "detectors": [
            {
                "detector": name,
                "held": held[name],
                "missed": total - held[name],
                "confidence": None
                if total < LEAST_OUTCOMES
                else {kind: round(shrink(prior, held[name], total), 3) for kind, prior in priors.items()},
            }
            for name, total in sorted(totals.items())
        ]
    }
