"""A forward-chaining rule engine. Every fact that it concludes keeps the rule and the facts that gave it."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Callable, Union

Value = Union[bool, float, str]

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<": operator.lt,
    "==": operator.eq,
}


@dataclass(frozen=True)
class Condition:
    fact: str
    comparison: str = "=="
    value: Value = True

    def holds(self, facts: Mapping[str, Fact]) -> bool:
        """A fact that is not known passes no comparison."""
        known = facts.get(self.fact)
        return known is not None and COMPARISONS[self.comparison](known.value, self.value)

    @property
    def test(self) -> str:
        return "" if self.value is True else f"{self.comparison} {self.value}"


@dataclass(frozen=True)
class Rule:
    name: str
    conditions: Sequence[Condition]
    fact: str
    value: Value = True
    at_least: int | None = None
    """How many of the conditions must hold; by default, all."""


@dataclass(frozen=True)
class Fact:
    value: Value
    rule: str | None = None
    premises: Sequence[Condition] = ()


def infer(measured: Mapping[str, Value], rules: Sequence[Rule]) -> dict[str, Fact]:
    """Fires the first rule that can, until none can. A fact is concluded once, so this always ends."""
    facts = {name: Fact(value) for name, value in measured.items()}
    while True:
        for rule in rules:
            met = [condition for condition in rule.conditions if condition.holds(facts)]
            if rule.fact not in facts and len(met) >= (rule.at_least or len(rule.conditions)):
                facts[rule.fact] = Fact(rule.value, rule.name, met)
                break
        else:
            return facts


def derivation(name: str, facts: Mapping[str, Fact], test: str = "") -> dict[str, object]:
    fact = facts[name]
    return {
        "fact": name,
        "value": fact.value,
        **({"rule": fact.rule} if fact.rule else {}),
        **({"test": test} if test else {}),
        "because": [derivation(premise.fact, facts, premise.test) for premise in fact.premises],
    }
