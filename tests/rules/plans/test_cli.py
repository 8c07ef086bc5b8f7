import json

from tests.terminal import play_lines, says


def test_a_plan_is_set_shown_delayed_and_played():
    says("new --example chase")
    play_lines(
        [
            ("plan show chase", "Nobody has a plan."),
            ("plan set chase Wardens dance", None),
            ('plan set chase Wardens "jump 1960" "wait 2" "jump 1850" --goal Hide', "3 steps"),
            ("plan show chase", "before the past boundary"),
            ("plan play chase Wardens", "Wardens jumped"),
            ("plan delay chase Wardens --days 2", "by 2 meta days"),
            ("hurry chase present 3", None),
            ("wave add chase 1925", "Added"),
            ("hurry chase 1925 3", "to arrive within 3 meta days"),
            ("forecast chase --futures 9 --step Wardens 'attempt 2'", "Today: make 2 attempts"),
            (
                "forecast chase --futures 9 --attempts 3 Wardens 2 --adopt",
                "now the plan of Wardens",
            ),
        ]
    )
    (plan,) = json.loads(says("plan show chase --json"))["plans"]
    assert (plan["goal"], plan["steps"]) == ("Hide", [{"wait": 3}, {"do": "attempt", "count": 2}])
