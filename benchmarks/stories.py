"""Stories of Joined, played by scripted players: how long they last, and what is at stake.

`python -m benchmarks.stories [evening|written]` prints a table of docs/contributing/balance.md.
The dice are seeded, so every machine prints the same figures.
"""

import sys
from statistics import median, quantiles

from benchmarks.scripted import HADDOCK, Script, tales

ROUNDS_TO_WAIT = 4

WRITTEN = (
    Script("Pay half the time"),
    Script("Pay one time in four", pays=0.25),
    Script("Always pay", pays=1),
    Script("Three rounds in the past", rounds_in_past=3),
    Script("No home dates", homes=False),
    Script("Wait on the present", waits_at="present"),
)
EVENING = (
    Script("Sallow", way="evening", waits_at="present"),
    Script("Sallow, with other dice", way="evening", waits_at="present", seeds=range(1000, 1100)),
    Script("Sallow, waiting in 1967", way="evening"),
    Script("Sallow, reaching back", way="evening", waits_at="present", reaches_back=True),
    Script("Haddock", way="evening", waits_at="present", setting=HADDOCK),
    Script(
        "Haddock, with other dice",
        way="evening",
        waits_at="present",
        setting=HADDOCK,
        seeds=range(1000, 1100),
    ),
)


def spread(numbers):
    """Return the median, and the range that holds the middle eight in ten."""
    if len(numbers) < 2:
        return "too few"
    low, *_, high = quantiles(numbers, n=10, method="inclusive")
    return f"{median(numbers):.0f} ({low:.0f}–{high:.0f})"


def total(told, name):
    return sum(getattr(tale, name) for tale in told)


def share(told, part, whole=None):
    """Return one count over another or, with no `whole`, over the number of stories."""
    out_of = total(told, whole) if whole else len(told)
    return f"{total(told, part) / out_of:.0%}" if out_of else "none"


def arrives_soon(told):
    soon = sum(bool(tale.waits) and tale.waits[0] <= ROUNDS_TO_WAIT for tale in told)
    return f"{soon / len(told):.0%}"


def written_figures(told):
    arrived = sum(bool(tale.waits) for tale in told)
    return {
        "Rounds in a story": spread([tale.rounds for tale in told]),
        "Stories in which a change arrives": f"{arrived / len(told):.0%}",
        "Rounds until it does": spread([wait for tale in told for wait in tale.waits]),
        "Arrivals in a story": f"{sum(len(tale.waits) for tale in told) / len(told):.1f}",
        "Questions in a story": f"{total(told, 'questions') / len(told):.0f}",
        "Broken by the die": share(told, "diverged", "questions"),
        "Losses with a dream kept": share(told, "kept", "losses"),
    }


def evening_figures(told):
    """Each heading ends with its target."""
    return {
        "Dreams in a story (16 to 28)": spread([tale.dreams for tale in told]),
        f"A change arrives within {ROUNDS_TO_WAIT} rounds (95%)": arrives_soon(told),
        "Questions that break or have a price (35% to 55%)": share(told, "diverged", "questions"),
        "Questions in a story (at most 15)": f"{total(told, 'questions') / len(told):.1f}",
        "Somebody gains a mark (80%)": share(told, "marked"),
        "A bond comes into doubt (80%)": share(told, "bond_in_doubt"),
    }


def print_table(scripts, figures_of):
    for place, script in enumerate(scripts):
        figures = figures_of(tales(script))
        if place == 0:
            print(f"| Script | {' | '.join(figures)} |\n|---|{'---|' * len(figures)}")
        print(f"| {script.name} | {' | '.join(figures.values())} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["written"]:
        print_table(WRITTEN, written_figures)
    else:
        print_table(EVENING, evening_figures)
