"""A forecast's answers in sentences, for the page, the terminal and the plot alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from metanow.base.words import count, listed, sentence
from metanow.campaign.forecast.asking import AskForecast
from metanow.campaign.forecast.plans import Planned
from metanow.dates import Calendar, spoken, spoken_stretch
from metanow.rules.forecast.course import MOST_SWEEPS, Arrival, Era, Fate, Sweep
from metanow.rules.forecast.futures import Forecast
from metanow.rules.forecast.spread import Spread
from metanow.rules.forecast.start import Start
from metanow.rules.forecast.steps import Key
from metanow.rules.plans.records import PLANS
from metanow.rules.waves.records import wave_label
from metanow.rules.waves.timescape import find_traveller
from metanow.views.forecast.chances import in_words, percent, sampling
from metanow.views.forecast.plots import INERTIA, STRENGTH, PlotScale, Trail
from metanow.views.plans.schedule import schedule
from metanow.views.waves.cards import when

MOST_SHOWN = 60
_SWEEPS_SHOWN_WHATEVER_THEIR_CHANCE = 12


@dataclass(frozen=True)
class Finding:
    """`news` is exact. `odds` is what the dice make of it, and is exact only if it says so."""

    news: str
    odds: str
    exact: bool
    spread: Spread | None = None
    trail: Trail = ()

    @property
    def marking(self) -> str:
        return "exact" if self.exact else "sampled"

    @property
    def plotted(self) -> Spread | None:
        """The spread, unless it is so certain that the sentence says it all."""
        return None if self.spread is None or self.spread.is_certain else self.spread


@dataclass(frozen=True)
class Section:
    """`note` tells what is left out of the answers, or why there are none."""

    question: str
    scale: PlotScale
    answers: Sequence[Finding]
    note: str


@dataclass(frozen=True)
class ForecastText:
    title: str
    summary: str
    method: str
    sections: Sequence[Section]


def tell_all(forecasts: Sequence[Forecast]) -> list[ForecastText]:
    """Tell the forecast as things stand and, if a plan is tried, that of the plan."""
    if forecasts[0].course.start.plans:
        return list(map(_tell, ("As now planned", "With your changes"), forecasts))
    return list(map(_tell, ("If nobody moves", "With the plan"), forecasts))


def arriving(arrival: Arrival, calendar: Calendar) -> str:
    """Return "the wave of 1931 reaches Ada on 2 May 1945"."""
    whom = listed(arrival.travellers)
    if arrival.at_present:
        whom = f"{whom} in the present," if whom else "the present"
    return (
        f"{wave_label(arrival.wave, calendar)} reaches {whom} on {spoken(arrival.date, calendar)}"
    )


def tell_trial(ask: AskForecast, start: Start) -> list[str]:
    """Tell the steps that are being tried, and why any cannot be taken."""
    told, scratch = [_tell_step(step) for step in ask.plan], start.scratch()
    for given in ask.plans:
        who = find_traveller(scratch, given.who)
        rows = schedule(scratch, plan) if (plan := scratch.get(PLANS, who.id)) else []
        steps = " ".join(f"{row.words} {row.fault}".strip() for row in rows)
        told.append(f"{who.name}. {steps or 'No steps.'}")
    return told


def _tell_step(step: Planned) -> str:
    deed = {
        "jump": f"{'a forced' if step.force else 'a'} jump to {step.to}",
        "attempt": count(step.count, "successful attempt"),
        "settle": "settling in the present",
    }[step.do]
    return f"{sentence(when(step.day))}, {step.who}: {deed}."


def _tell(title: str, forecast: Forecast) -> ForecastText:
    course = forecast.course
    calendar = course.start.calendar
    summary = (
        f"After {count(course.days, 'day')}, on meta day "
        f"{course.start.clock.meta_day + course.days:,}, "
        f"the present is {spoken(course.present, calendar)}."
    )
    method = f"Days and dates are exact. {sampling(forecast.futures)} Seed {forecast.seed}."
    sections = (_arrivals(forecast), _key_events(forecast), _waves(forecast), _eras(forecast))
    return ForecastText(title, summary, method, sections)


def _section(question: str, scale: PlotScale, answers: Sequence[Finding], *notes: str) -> Section:
    if (more := len(answers) - MOST_SHOWN) > 0:
        notes = (f"The forecast’s JSON has {more:,} more.", *notes)
    return Section(question, scale, answers[:MOST_SHOWN], " ".join(filter(None, notes)))


def _arrivals(forecast: Forecast) -> Section:
    answers = [_arrival(forecast, arrival) for arrival in forecast.course.arrivals]
    nobody = "" if answers else "No wave reaches a traveller or the present in that time."
    return _section("Who is reached, and how hard?", STRENGTH, answers, nobody, _beyond(forecast))


def _beyond(forecast: Forecast) -> str:
    if (meeting := forecast.course.arrival_beyond()) is None:
        return ""
    day, whom = forecast.course.days + meeting.in_days, (who.name for who in meeting.travellers)
    calendar = forecast.course.start.calendar
    return (
        f"Further ahead, "
        f"{wave_label(meeting.move.wave, calendar)} reaches {listed(whom) or 'the present'} "
        f"{when(day)}. Look that far to see how strong it will be."
    )


def _arrival(forecast: Forecast, arrival: Arrival) -> Finding:
    spread = forecast.spread(arrival.strength)
    calendar = forecast.course.start.calendar
    news = f"{sentence(when(arrival.day))}, {arriving(arrival, calendar)}."
    return Finding(news, in_words("Its strength", spread), spread.exact, spread)


def _key_events(forecast: Forecast) -> Section:
    course = forecast.course
    shown = course.sweeps
    if len(shown) > _SWEEPS_SHOWN_WHATEVER_THEIR_CHANCE:
        shown = [sweep for sweep in shown if forecast.chance_to_diverge(sweep) >= 0.01]
    answers, slight = [_sweep(forecast, sweep) for sweep in shown], len(course.sweeps) - len(shown)
    rest = f"Left out, each with a chance under 1%: {slight}." if slight else ""
    none = "" if course.sweeps else "No wave with any strength passes a key event in that time."
    cut = f"Only the first {MOST_SWEEPS} passings were followed." if course.more_sweeps else ""
    return _section("Which key events may diverge?", STRENGTH, answers, none, rest, cut)


def _sweep(forecast: Forecast, sweep: Sweep) -> Finding:
    event, exact, chance = sweep.event, sweep.watch.certain, forecast.chance_to_diverge(sweep)
    calendar = forecast.course.start.calendar
    passed = f"“{event.title}” ({spoken(event.date, calendar)})"
    news = f"{sentence(when(sweep.day))}, {wave_label(sweep.wave, calendar)} passes {passed}."
    odds = f"The chance that it diverges is {percent(chance, exact=exact)}."
    return Finding(news, odds, exact)


def _waves(forecast: Forecast) -> Section:
    answers = [_fate(forecast, fate) for fate in forecast.course.fates]
    none = "" if answers else "There are no waves yet. A jump starts one."
    return _section("What becomes of each wave?", STRENGTH, answers, none)


def _fate(forecast: Forecast, fate: Fate) -> Finding:
    calendar = forecast.course.start.calendar
    label, spread = sentence(wave_label(fate.wave, calendar)), forecast.spread(fate.strength)
    if fate.by:
        news = (
            f"{label} is overrun {when(fate.day)}, on {spoken(fate.date, calendar)}, "
            f"by {wave_label(fate.by, calendar)}."
        )
    elif fate.fate == "merges":
        news = (
            f"{label} merges into the present {when(fate.day)}, on {spoken(fate.date, calendar)}."
        )
    else:
        news = f"{label} is still there {when(fate.day)}, on {spoken(fate.date, calendar)}."
    odds = in_words("Its strength then", spread)
    return Finding(news, odds, spread.exact, spread, _trail(forecast, fate.wave.id))


def _eras(forecast: Forecast) -> Section:
    eras = forecast.course.eras
    answers = [_era(forecast, era) for era in eras if not era.inertia.certain]
    still = len(eras) - len(answers)
    note = f"No free wave stirs {'the other' if answers else 'the'} {count(still, 'cell')}."
    return _section("What does each cell’s inertia drift to?", INERTIA, answers, note * bool(still))


def _era(forecast: Forecast, era: Era) -> Finding:
    label, spread = (
        spoken_stretch(era.start, era.end, forecast.course.start.calendar),
        forecast.spread(era.inertia),
    )
    news = f"{label} has inertia {era.today} today." if era.today else f"{label} is a new cell."
    odds = in_words(f"{sentence(when(forecast.course.days))} its inertia", spread)
    return Finding(news, odds, spread.exact, spread, _trail(forecast, era.start))


def _trail(forecast: Forecast, key: Key) -> Trail:
    watches = forecast.course.trails[key]
    return [(day, forecast.spread(it)) for day, it in watches.items()] if len(watches) > 1 else ()
