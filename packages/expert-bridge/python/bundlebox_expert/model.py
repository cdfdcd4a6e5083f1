"""A logistic model of whether a stage will give anything new. It steers only once it has earned that."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from .episode import Episode, Situation

LEAST_EPISODES = 50
LATER_SHARE = 0.2
MARGIN = 0.9
"""Its loss must be below this share of the base rate's, which noise alone seldom gives."""
PENALTY = 1.0
SWEEPS = 200

Features = tuple[str, ...]
Example = tuple[Features, bool]


def features(verb: str, situation: Situation) -> Features:
    """The only feature function: fitting, testing and the table of chances all come through it."""
    flags = [name for name, is_set in sorted(situation.items()) if is_set]
    return ("bias", f"verb={verb}", *flags, *(f"verb={verb}&{flag}" for flag in flags))


def predict(weights: Mapping[str, float], present: Features) -> float:
    return 0.5 + 0.5 * math.tanh(sum(weights.get(name, 0.0) for name in present) / 2)


def fit(examples: Sequence[Example]) -> dict[str, float]:
    """Coordinate descent with an L2 penalty. Steps assume the greatest curvature, so none overshoots."""
    totals = Counter(present for present, _ in examples)
    useful = Counter(present for present, label in examples if label)
    rows: defaultdict[str, list[Features]] = defaultdict(list)
    for present in totals:
        for name in present:
            rows[name].append(present)
    weights = dict.fromkeys(rows, 0.0)
    for _ in range(SWEEPS):
        for name, own in rows.items():
            slope = sum(totals[row] * predict(weights, row) - useful[row] for row in own)
            curvature = sum(totals[row] for row in own) / 4
            weights[name] -= (slope + PENALTY * weights[name]) / (curvature + PENALTY)
    return weights


def learn(episodes: list[Episode]) -> dict[str, object]:
    labelled = [each for each in episodes if "isUseful" in each and "situation" in each]
    examples = [(features(each["verb"], each["situation"]), each["isUseful"]) for each in labelled]
    idle: dict[str, object] = {"steers": False, "episodes": len(examples), "weights": {}, "chances": []}
    if len(examples) < LEAST_EPISODES:
        why = f"not enough evidence: {len(examples)} of the {LEAST_EPISODES} episodes that it needs"
        return {**idle, "why": why, "logLoss": None}

    cut = round(len(examples) * (1 - LATER_SHARE))
    earlier, later = examples[:cut], examples[cut:]
    trial = fit(earlier)
    base_rate = (sum(label for _, label in earlier) + 1) / (len(earlier) + 2)
    ours = _log_loss([(predict(trial, present), label) for present, label in later])
    base = _log_loss([(base_rate, label) for _, label in later])
    tested = {**idle, "logLoss": {"model": round(ours, 3), "baseRate": round(base, 3)}}
    # Where every outcome is the same, a model wins only by being surer of the base rate.
    if ours >= base * MARGIN or len({label for _, label in later}) < 2:
        return {**tested, "why": f"it does not beat the base rate on the latest {len(later)} episodes"}

    weights = fit(examples)
    situations = [
        Situation(hasCheckoutChanged=changed, wasUseful=useful)
        for changed, useful in product((False, True), repeat=2)
    ]
    return {
        **tested,
        "steers": True,
        "why": f"it beats the base rate on the latest {len(later)} episodes",
        "weights": {name: round(weight, 2) for name, weight in sorted(weights.items())},
        "chances": [
            {"verb": verb, **situation, "chance": round(predict(weights, features(verb, situation)), 3)}
            for verb in sorted({each["verb"] for each in labelled})
            for situation in situations
        ],
    }


def _log_loss(scored: Sequence[tuple[float, bool]]) -> float:
    return -sum(math.log(max(1e-9, chance if label else 1 - chance)) for chance, label in scored) / len(
        scored
    )
