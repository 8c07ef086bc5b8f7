"""The house rules that only Joined has. A campaign that never set one stores none."""

from dataclasses import dataclass

from metanow.base.records import Kind, View


@dataclass(frozen=True)
class JoinedRules:
    holding_price: bool = False
    reach_back: bool = False
    named_dreams: bool = False


JOINED_RULES = Kind("joined_rules", JoinedRules)


def joined_rules(view: View) -> JoinedRules:
    return view.get(JOINED_RULES) or JoinedRules()
