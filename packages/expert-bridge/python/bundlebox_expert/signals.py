"""Counts the ways in which sessions spend turns and tokens for nothing."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypedDict

OVERSIZED_CHARACTERS = 16_000
LONG_SESSION_TURNS = 100
TURNS_TO_SHOW_GROWTH = 20
CASES_KEPT = 5


class Step(TypedDict, total=False):
    type: str
    context: int
    kind: str
    key: str
    subject: str
    paths: list[str]
    characters: int
    result: str
    failed: bool
    foreseen: bool


class Session(TypedDict):
    id: str
    threads: list[list[Step]]


class Case(TypedDict):
    subject: str
    count: int
    sessions: list[str]


class Signal(TypedDict):
    name: str
    value: float
    count: int
    cases: list[Case]


def calls_of(sessions: Sequence[Session]) -> list[Step]:
    return [step for each in sessions for thread in each["threads"] for step in thread if "kind" in step]


def measure(sessions: Sequence[Session]) -> list[Signal]:
    seen: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for session in sessions:
        for thread in session["threads"]:
            for finder in (_rereads, _reruns, _unbatched, _plain):
                for name, subject in finder(thread):
                    seen[name].append((subject, session["id"]))

    calls = calls_of(sessions)
    kinds = Counter(call["kind"] for call in calls)
    sizes = [call["characters"] for call in calls]
    growths = [growth for session in sessions for thread in session["threads"] for growth in _growths(thread)]

    def rate(name: str, whole: float) -> Signal:
        return _signal(name, len(seen[name]) / whole if whole else 0, seen[name])

    oversized_share = sum(size for size in sizes if size > OVERSIZED_CHARACTERS) / max(1, sum(sizes))
    return [
        rate("rereads", kinds["read"]),
        rate("oversized_calls", len(calls)),
        _signal("oversized_characters", oversized_share, seen["oversized_calls"]),
        rate("unbatched_reads", kinds["read"]),
        rate("retries", kinds["shell"]),
        rate("repeated_commands", kinds["shell"]),
        rate("searches", len(sessions)),
        rate("long_sessions", len(sessions)),
        rate("compactions", len(sessions)),
        rate("interrupts", len(sessions)),
        {**_signal("growth", sum(growths) / max(1, len(growths)), []), "count": len(growths)},
    ]


def _signal(name: str, value: float, sightings: list[tuple[str, str]]) -> Signal:
    cases: list[Case] = [
        {
            "subject": subject,
            "count": count,
            "sessions": sorted({session for each, session in sightings if each == subject}),
        }
        for subject, count in Counter(subject for subject, _ in sightings if subject).most_common(CASES_KEPT)
    ]
    return {"name": name, "value": round(value, 3), "count": len(sightings), "cases": cases}


def _rereads(thread: list[Step]) -> Iterator[tuple[str, str]]:
    """The same lines again, though the context still held them and no edit had touched the file."""
    held: dict[str, set[str]] = {}
    for step in thread:
        if step["type"] == "compaction":
            held.clear()
        elif step.get("kind") == "edit":
            held = {key: paths for key, paths in held.items() if paths.isdisjoint(step["paths"])}
        elif step.get("kind") == "read" and not step["failed"]:
            if step["key"] in held:
                yield "rereads", step["subject"]
            held[step["key"]] = set(step["paths"])


def _reruns(thread: list[Step]) -> Iterator[tuple[str, str]]:
    """A command that said what it had said before, with no edit or prompt in between."""
    results: dict[str, str] = {}
    for step in thread:
        if step["type"] in ("prompt", "compaction") or step.get("kind") == "edit":
            results.clear()
        elif step.get("kind") == "shell":
            if results.get(step["key"]) == step["result"] and (step["failed"] or step["result"]):
                yield "retries" if step["failed"] else "repeated_commands", step["subject"]
            results[step["key"]] = step["result"]


def _unbatched(thread: list[Step]) -> Iterator[tuple[str, str]]:
    """A turn spent on one read, after another such turn, of a file that was already known by name."""
    turns: list[list[Step]] = [[]]
    for step in thread:
        if "kind" in step:
            turns[-1].append(step)
        else:
            turns.append([])
    read: set[str] = set()
    for before, turn in zip([[], *turns], turns):
        are_lone_reads = [call["kind"] for call in before] == [call["kind"] for call in turn] == ["read"]
        if are_lone_reads and turn[0]["foreseen"] and read.isdisjoint(turn[0]["paths"]):
            yield "unbatched_reads", ""
        read.update(path for call in turn for path in call["paths"])


def _plain(thread: list[Step]) -> Iterator[tuple[str, str]]:
    for step in thread:
        if step["type"] in ("compaction", "interrupt"):
            yield f"{step['type']}s", ""
        if step.get("characters", 0) > OVERSIZED_CHARACTERS:
            yield "oversized_calls", step["subject"]
        if step.get("kind") == "search":
            yield "searches", ""
    if sum(step["type"] == "reply" for step in thread) >= LONG_SESSION_TURNS:
        yield "long_sessions", ""


def _growths(thread: list[Step]) -> list[int]:
    """What each turn added to the context. A short thread grows fast and costs little, so it is left out."""
    sizes = [step["context"] for step in thread if step["type"] == "reply"]
    if len(sizes) < TURNS_TO_SHOW_GROWTH:
        return []
    return [after - before for before, after in zip(sizes, sizes[1:]) if after >= before]
