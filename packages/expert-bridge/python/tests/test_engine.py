from bundlebox_expert.engine import Condition, Rule, derivation, infer


def test_chains_rules_in_any_order_and_shows_every_step():
    rules = [
        Rule("second", [Condition("wet")], "slippery"),
        Rule("first", [Condition("rain", ">=", 2)], "wet"),
    ]
    assert derivation("slippery", infer({"rain": 3}, rules)) == {
        "fact": "slippery",
        "value": True,
        "rule": "second",
        "because": [
            {
                "fact": "wet",
                "value": True,
                "rule": "first",
                "because": [{"fact": "rain", "value": 3, "test": ">= 2", "because": []}],
            }
        ],
    }


def test_an_unknown_fact_passes_no_comparison():
    assert infer({}, [Rule("dry", [Condition("rain", "<", 1)], "dry")]) == {}


def test_rules_that_conclude_each_other_end():
    rules = [Rule("a", [Condition("b")], "a"), Rule("b", [Condition("a")], "b")]
    assert set(infer({"a": True}, rules)) == {"a", "b"}


def test_the_earlier_rule_decides_a_fact():
    either = [Condition("x"), Condition("y")]
    rules = [Rule("both", either, "n", 2), Rule("one", either, "n", 1, at_least=1)]
    assert infer({"x": True, "y": True}, rules)["n"].value == 2
    assert infer({"y": True}, rules)["n"].value == 1
