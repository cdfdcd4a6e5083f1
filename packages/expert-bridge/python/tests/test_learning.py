import json
import random

import pytest

from bundlebox_expert import confidence, graph, memory, model, protocol
from bundlebox_expert.memory import DAY


def test_confidence_moves_by_n_over_n_plus_four():
    outcomes = [{"detector": "a", "held": held} for held in (True, False, False, False)]
    outcomes += [{"detector": "b", "held": False}] * 2
    assert confidence.by_detector({"probe": 0.8}, outcomes)["detectors"] == [
        {"detector": "a", "held": 1, "missed": 3, "confidence": {"probe": 0.525}},
        {"detector": "b", "held": 0, "missed": 2, "confidence": None},
    ]


def test_the_graph_joins_only_what_ran_in_one_run():
    steps = [("1", "scan", "ran"), ("1", "fix", "skipped"), ("1", "route", "failed"), ("2", "scan", "ran")]
    built = graph.build([{"run": run, "verb": verb, "status": how, "seconds": 1} for run, verb, how in steps])
    assert built["edges"] == [{"from": "scan", "to": "route", "count": 1, "share": 1, "failed": 1}]
    assert [(node["verb"], node["runs"]) for node in built["nodes"]] == [("scan", 2), ("route", 1)]


def episodes(count, is_useful, seed=1):
    chance = random.Random(seed)
    made = []
    for at in range(count):
        situation = {"hasCheckoutChanged": chance.random() < 0.5, "wasUseful": chance.random() < 0.5}
        useful = is_useful(at, situation["hasCheckoutChanged"], chance)
        made.append({"verb": "scan", "situation": situation, "isUseful": useful})
    return made


def test_the_model_steers_on_a_pattern_that_lasts():
    learnt = model.learn(episodes(200, lambda _at, changed, _chance: changed))
    assert learnt["steers"]
    for row in learnt["chances"]:
        assert row["chance"] == pytest.approx(int(row["hasCheckoutChanged"]), abs=0.1)


@pytest.mark.parametrize(
    "history",
    [
        episodes(49, lambda _at, changed, _chance: changed),
        episodes(200, lambda at, changed, _chance: changed != (at >= 160)),
        episodes(200, lambda *_: False),
        *(episodes(200, lambda _at, _changed, chance: chance.random() < 0.3, seed) for seed in range(10)),
    ],
)
def test_the_model_does_not_steer_on_little_data_a_broken_pattern_or_noise(history):
    learnt = model.learn(history)
    assert (learnt["steers"], learnt["chances"]) == (False, [])


def remembered(now, days, tier="episodic", misses=()):
    seen = [{"tier": tier, "text": "t", "paths": [], "time": day * DAY, "source": "x"} for day in days]
    missed = [{"text": "t", "time": day * DAY} for day in misses]
    return memory.consolidate(now * DAY, seen, missed)["claims"]


@pytest.mark.parametrize(("tier", "days"), [("episodic", 21), ("semantic", 45), ("procedural", 90)])
def test_a_claim_halves_in_its_half_life(tier, days):
    assert [remembered(now, [0], tier)[0]["strength"] for now in (0, days)] == [0.5, 0.25]


def test_a_claim_goes_when_it_said_it_would():
    expires = remembered(0, [0, 0])[0]["expires"] / DAY
    assert [len(remembered(expires + days, [0, 0])) for days in (-1, 1)] == [1, 0]


def test_two_misses_drop_a_claim_unless_it_was_seen_since():
    assert len(remembered(5, [0], misses=[1])) == 1
    assert remembered(5, [0], misses=[1, 2]) == []
    assert len(remembered(5, [0, 3], misses=[1, 2])) == 1


@pytest.mark.parametrize(
    ("request_text", "cause"),
    [
        ("{", "JSONDecodeError"),
        ("[]", "TypeError"),
        ('{"protocol": 2, "op": "rules", "input": {}}', "protocol 2 is not 1"),
        ('{"protocol": 1, "op": "guess", "input": {}}', "no operation guess"),
        ('{"protocol": 1, "op": "graph", "input": {}}', "episodes"),
    ],
)
def test_a_bad_request_gets_an_error_that_names_it(request_text, cause):
    assert cause in json.loads(protocol.answer(request_text.encode()))["error"]
