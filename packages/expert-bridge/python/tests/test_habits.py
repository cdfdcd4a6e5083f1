import pytest

from bundlebox_expert.habits import judge


def call(kind, subject, **more):
    plain = {"key": subject, "paths": [subject], "characters": 500, "result": "same"}
    return {
        "type": "call",
        "kind": kind,
        "subject": subject,
        "failed": False,
        "foreseen": False,
        **plain,
        **more,
    }


def judged(steps, growth=100):
    thread = []
    for turn, step in enumerate([*(call("other", f"tool{n}") for n in range(10)), *steps]):
        thread += [{"type": "reply", "context": turn * growth}, step]
    return judge([{"id": "s1", "threads": [thread]}])


def habits(steps, growth=100):
    return [each["habit"] for each in judged(steps, growth)["recommendations"]]


REREADS = [call("read", "a.js")] * 4
HUGE = [call("shell", f"dump{n}", characters=30_000) for n in range(2)]
RETRIES = [call("shell", "make", failed=True)] * 4
EDIT = call("edit", "a.js")


@pytest.mark.parametrize(
    ("habit", "planted", "near_miss"),
    [
        ("re-reads", REREADS, [call("read", "a.js"), EDIT] * 4),
        ("re-reads", REREADS, [call("read", "a.js", key=f"lines {n}") for n in range(4)]),
        ("re-reads", REREADS, [call("read", "a.js", failed=True)] * 4),
        ("huge-outputs", HUGE, HUGE[:1]),
        ("blind-retries", RETRIES, [RETRIES[0], EDIT] * 4),
        (
            "repeated-commands",
            [call("shell", "npm test")] * 4,
            [call("shell", "npm test", result=f"r{n}") for n in range(4)],
        ),
        (
            "unbatched-reads",
            [call("read", f"{n}.js", foreseen=True) for n in range(7)],
            [call("read", f"{n}.js") for n in range(7)],
        ),
        ("searching", [call("search", "grep")] * 12, [call("search", "grep")] * 11),
        ("interruptions", [{"type": "interrupt"}] * 3, [{"type": "interrupt"}] * 2),
        ("long-sessions", [{"type": "compaction"}] * 2, [{"type": "compaction"}]),
    ],
)
def test_reports_a_habit_and_not_its_near_miss(habit, planted, near_miss):
    assert habits(planted) == [habit]
    assert habits(near_miss) == []


def test_a_read_after_compaction_is_no_reread():
    assert "re-reads" not in habits([call("read", "a.js"), {"type": "compaction"}] * 4)


def test_growth_counts_only_in_a_long_thread():
    assert habits([EDIT] * 10, growth=2000) == ["long-sessions"]
    assert habits([EDIT] * 9, growth=2000) == []


def test_the_verdict_follows_the_number_of_habits():
    verdicts = [judged(steps)["verdict"] for steps in ([], REREADS + HUGE, REREADS + HUGE + RETRIES)]
    assert verdicts == ["lean", "watch", "compounding"]


def test_gives_no_advice_on_too_few_calls():
    result = judge([{"id": "s1", "threads": [REREADS * 2]}])
    assert (result["verdict"], result["recommendations"]) == ("not enough evidence", [])


def test_cites_where_it_saw_a_habit():
    assert judged(REREADS)["recommendations"][0]["cases"] == [
        {"subject": "a.js", "count": 3, "sessions": ["s1"]}
    ]
