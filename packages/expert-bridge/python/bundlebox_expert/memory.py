"""Merges observations into claims, which fade unless they are seen again."""

from __future__ import annotations

import hashlib
import math
from collections import defaultdict
from typing import TypedDict

DAY = 86_400_000
HALF_LIVES = {"episodic": 21 * DAY, "semantic": 45 * DAY, "procedural": 90 * DAY}
ONE_SIGHTING = 0.5
FORGOTTEN_BELOW = 0.05
MOST_MISSES = 2
MOST_CLAIMS = 400
SOURCES_KEPT = 3


class Observation(TypedDict):
    tier: str
    text: str
    paths: list[str]
    time: float
    source: str


class Miss(TypedDict):
    """A lane was told this, and failed all the same."""

    text: str
    time: float


def consolidate(now: float, observations: list[Observation], misses: list[Miss]) -> dict[str, object]:
    by_text: defaultdict[str, list[Observation]] = defaultdict(list)
    for observation in sorted(observations, key=lambda each: each["time"]):
        by_text[observation["text"]].append(observation)

    ranked: list[tuple[float, dict[str, object]]] = []
    for text, sightings in by_text.items():
        last = sightings[-1]
        half_life = HALF_LIVES[last["tier"]]
        # Each sighting removes a share of the remaining doubt, less as it ages.
        doubts = (1 - ONE_SIGHTING * 0.5 ** ((last["time"] - each["time"]) / half_life) for each in sightings)
        when_last_seen = 1 - math.prod(doubts)
        strength = when_last_seen * 0.5 ** (max(0, now - last["time"]) / half_life)
        missed = sum(miss["text"] == text and miss["time"] > last["time"] for miss in misses)
        if strength < FORGOTTEN_BELOW or missed >= MOST_MISSES:
            continue
        claim: dict[str, object] = {
            "id": hashlib.sha1(text.encode(errors="replace")).hexdigest()[:8],
            "tier": last["tier"],
            "text": text,
            "paths": sorted({path for each in sightings for path in each["paths"]}),
            "sources": [each["source"] for each in sightings[-SOURCES_KEPT:]],
            "expires": round(last["time"] + half_life * math.log2(when_last_seen / FORGOTTEN_BELOW)),
            "strength": round(strength, 3),
        }
        ranked.append((strength, claim))
    return {"claims": [claim for _, claim in sorted(ranked, key=lambda pair: -pair[0])[:MOST_CLAIMS]]}
