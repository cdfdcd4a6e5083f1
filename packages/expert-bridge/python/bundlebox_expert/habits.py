"""The rules that turn signals into habits, advice and a verdict."""

from __future__ import annotations

from dataclasses import dataclass

from .engine import Condition, Rule, Value, derivation, infer
from .signals import Session, calls_of, measure

LEAST_CALLS = 10
NOT_ENOUGH = "not enough evidence"


@dataclass(frozen=True)
class Habit:
    name: str
    advice: str
    signs: dict[str, tuple[float, int]]
    """Any one signal shows the habit: its threshold, and the fewest sightings that count."""


HABITS = [
    Habit(
        "re-reads",
        "Agents read the same lines again. Wire the read guard, which refuses what a session already holds.",
        {"rereads": (0.12, 3)},
    ),
    Habit(
        "huge-outputs",
        "Huge results stay in the context for every later turn. Filter them, or switch on sieve.enabled.",
        {"oversized_characters": (0.35, 2), "oversized_calls": (0.06, 2)},
    ),
    Habit(
        "unbatched-reads",
        "Files already known by name are read one to a turn. Tell agents to read them in one.",
        {"unbatched_reads": (0.55, 5)},
    ),
    Habit(
        "blind-retries",
        "Failed commands are run again unchanged. Check what they need first, as a script's @needs does.",
        {"retries": (0.25, 3)},
    ),
    Habit(
        "repeated-commands",
        "Commands are run again with no edit between, and say the same. One script would take one turn.",
        {"repeated_commands": (0.04, 3)},
    ),
    Habit(
        "long-sessions",
        "Every turn pays for the whole context, and these grow large. Split the work into lanes.",
        {"growth": (1800, 19), "long_sessions": (0.3, 2), "compactions": (0.8, 2)},
    ),
    Habit(
        "searching",
        "Sessions search a great deal. Start them from a pinpoint brief, and look names up in the index.",
        {"searches": (12, 12)},
    ),
    Habit(
        "interruptions",
        "You often stop an agent in mid-turn. Ask for smaller steps, each with a check.",
        {"interrupts": (1, 3)},
    ),
]


def _rules() -> list[Rule]:
    """In order of precedence: a verdict is drawn only once no habit is left to conclude."""
    rules = [Rule("enough-evidence", [Condition("calls", ">=", LEAST_CALLS)], "evidence")]
    for habit in HABITS:
        for signal, (threshold, sightings) in habit.signs.items():
            conditions = [Condition(signal, ">=", threshold), Condition(f"{signal}.count", ">=", sightings)]
            name = signal.replace("_", "-")
            rules.append(Rule(name, [*conditions, Condition("evidence")], f"habit.{habit.name}"))
    found = [Condition(f"habit.{habit.name}") for habit in HABITS]
    return [
        *rules,
        Rule("three-habits", found, "verdict", "compounding", at_least=3),
        Rule("a-habit", found, "verdict", "watch", at_least=1),
        Rule("no-habit", [Condition("evidence")], "verdict", "lean"),
        Rule("too-few-calls", [Condition("calls", "<", LEAST_CALLS)], "verdict", NOT_ENOUGH),
    ]


RULES = _rules()


def judge(sessions: list[Session]) -> dict[str, object]:
    signals = {signal["name"]: signal for signal in measure(sessions)}
    measured: dict[str, Value] = {"calls": len(calls_of(sessions))}
    for name, signal in signals.items():
        measured.update({name: signal["value"], f"{name}.count": signal["count"]})
    facts = infer(measured, RULES)
    return {
        "verdict": facts["verdict"].value,
        "derivation": derivation("verdict", facts),
        "sessions": len(sessions),
        "calls": measured["calls"],
        "signals": list(signals.values()),
        "recommendations": [
            {
                "habit": habit.name,
                "advice": habit.advice,
                "derivation": derivation(f"habit.{habit.name}", facts),
                "cases": signals[facts[f"habit.{habit.name}"].premises[0].fact]["cases"],
            }
            for habit in HABITS
            if f"habit.{habit.name}" in facts
        ],
    }


def describe_rules() -> dict[str, object]:
    def when(rule: Rule) -> str:
        if rule.at_least:
            return f"at least {rule.at_least} of the habits"
        return " and ".join(f"{each.fact} {each.test}".strip() for each in rule.conditions)

    def concludes(rule: Rule) -> str:
        return rule.fact if rule.value is True else f"{rule.fact} = {rule.value}"

    return {
        "rules": [{"name": rule.name, "when": when(rule), "concludes": concludes(rule)} for rule in RULES]
    }
