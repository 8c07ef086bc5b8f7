import pytest

from tests.support import load_case


@pytest.fixture
def port(new_table):
    """The sea wall (1927), the flood, Tomas, the strike and the docks. Reyl and Voss are there."""
    return new_table(load_case("history-sea-wall")["scenario"])


@pytest.fixture
def walled(port):
    """Reyl has built the wall and gone home, and his wave has put the flood in question."""
    port.do("deed", who="Reyl", rewrites="wall", text="The wall is built", attempts=0)
    port.do("deed", who="Voss", id="bribe", text="Voss pays a bribe", attempts=0)
    port.do("jump", who="Reyl", to="present")
    port.do("next_day", dice=[1], roll_rest=True)
    return port


@pytest.fixture
def carrow(new_table):
    """Rosa is born of a dance, leads a rising, dies and is buried. Kord rules Carrow."""
    ruler = {"of": "Carrow", "aspect": "ruler", "value": "Kord"}
    events = {
        "dance": {"date": "1922"},
        "birth": {"date": "2 Apr 1925", "causes": ["dance"], "begins": ["Rosa"]},
        "rising": {"date": "1940", "features": ["Rosa"]},
        "crown": {"date": "1955", "facts": [ruler]},
        "death": {"date": "1990", "ends": ["Rosa"]},
        "funeral": {"date": "1991", "features": ["Rosa"]},
    }
    return new_table(
        travellers=[{"name": "Ada"}],
        entities=[{"name": "Rosa"}, {"name": "Kord"}, {"name": "Carrow", "kind": "place"}],
        events=[{"id": id, "title": id, "key": False, **it} for id, it in events.items()],
    )
