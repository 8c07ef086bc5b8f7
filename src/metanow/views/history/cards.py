"""Questions and histories, laid out for the GM's screens."""

from collections.abc import Sequence
from dataclasses import dataclass

from metanow.base.records import View
from metanow.base.words import listed, sentence
from metanow.dates import calendar_of, spoken
from metanow.rules.history.agenda import AgendaItem, ChangedCause, changed_causes
from metanow.rules.history.drafts import EventDraft, drafts_of
from metanow.rules.history.entities.needs import version_to_restore
from metanow.rules.history.questions import Asked
from metanow.rules.history.records import Version
from metanow.rules.history.versions import text_of
from metanow.rules.joined.holding import Terms, terms_of
from metanow.rules.waves.records import TRAVELLERS, WAVES, Wave, wave_label
from metanow.views.people.standing import Phrase, reasons_for


@dataclass(frozen=True)
class QuestionCard:
    asked: Asked
    text: str | None
    where: str
    causes: Sequence[ChangedCause]
    reasons: Sequence[Phrase]
    """Who is not as they were. These explain some of the `causes`."""
    restores: tuple[Version, str | None] | None
    """If it fell and what it needed is back, the version from before and how that reads."""
    drafts: Sequence[EventDraft]
    terms: Terms


def question_card(view: View, item: AgendaItem) -> QuestionCard:
    asked = item.asked
    if item.standing:
        where = f"In the world of {listed(item.standing)}"
    else:
        where = sentence(
            listed(wave_label(view.one(WAVES, wave), calendar_of(view)) for wave in asked.waves)
        )
    text = text_of(view, asked.event, asked.version)
    old = version_to_restore(view, asked.event, asked.version) if text is None else None
    restores = (old, text_of(view, asked.event, old)) if old else None
    causes, reasons = changed_causes(view, asked), reasons_for(view, asked)
    drafts = [it for it in drafts_of(view, asked.event) if text or it.answer != "bends"]
    return QuestionCard(
        asked, text, where, causes, reasons, restores, drafts, terms_of(view, asked)
    )


def names_on(view: View, wave: Wave) -> list[str]:
    """Return who lives in a wave's history: those on it and, for the present, the embedded."""
    on_it = (wave.id, None) if wave.is_present else (wave.id,)
    return [who.name for who in view.scan(TRAVELLERS) if who.wave in on_it]


def wave_choice(view: View, wave: Wave) -> tuple[str, str]:
    """Return a wave's id, and the words by which the GM can pick out its history."""
    names = names_on(view, wave)
    company = f", with {listed(names)}" if names else ""
    calendar = calendar_of(view)
    return (
        wave.id,
        f"{sentence(wave_label(wave, calendar))}, on {spoken(wave.date, calendar)}{company}",
    )
