"""The process graph: what ran, what followed it in the same run, and how each fared."""

from __future__ import annotations

from collections import Counter, defaultdict

from .episode import Episode


def build(episodes: list[Episode]) -> dict[str, object]:
    by_verb: defaultdict[str, list[Episode]] = defaultdict(list)
    by_edge: defaultdict[tuple[str, str], list[Episode]] = defaultdict(list)
    latest: dict[str, str] = {}
    for episode in episodes:
        if episode["status"] not in ("ran", "failed"):
            continue
        by_verb[episode["verb"]].append(episode)
        if "run" in episode:
            if episode["run"] in latest:
                by_edge[latest[episode["run"]], episode["verb"]].append(episode)
            latest[episode["run"]] = episode["verb"]

    leaving = Counter(source for (source, _), followers in by_edge.items() for _ in followers)
    return {
        "nodes": [
            {
                "verb": verb,
                "runs": len(own),
                "failed": _failures(own),
                "useful": sum(each.get("isUseful", False) for each in own),
                "seconds": round(_seconds(own), 2),
            }
            for verb, own in sorted(by_verb.items(), key=lambda item: -_seconds(item[1]))
        ],
        "edges": [
            {
                "from": source,
                "to": target,
                "count": len(own),
                "share": round(len(own) / leaving[source], 3),
                "failed": _failures(own),
            }
            for (source, target), own in sorted(by_edge.items(), key=lambda item: -len(item[1]))
        ],
    }


def _failures(episodes: list[Episode]) -> int:
    return sum(each["status"] == "failed" for each in episodes)


def _seconds(episodes: list[Episode]) -> float:
    return sum(each["seconds"] for each in episodes)
