"""Who was lost in an evening, who is still lost, and who has been won back."""

from collections import defaultdict
from collections.abc import Iterator

from metanow.base.records import View
from metanow.base.words import listed
from metanow.campaign.evenings.ending import EveningSpan, lost_now
from metanow.campaign.evenings.records import LostEntity, meta_day_of
from metanow.dates import Calendar, Day, calendar_of, spoken
from metanow.rules.history.entities.comparing import Comparison
from metanow.rules.history.entities.records import ENTITIES, Entity
from metanow.rules.history.entities.status import as_first, state_in, state_on
from metanow.rules.waves.timescape import line


def losses(view: View, span: EveningSpan) -> Iterator[str]:
    if meta_day_of(view) is None:
        return
    calendar = calendar_of(view)
    before = {it.entity for it in span.before.lost} if span.before else set()
    after = {it.entity: it for it in (span.end.lost if span.end else lost_now(view))}
    names = defaultdict[str, list[str]](list)
    for entity in filter(None, (view.get(ENTITIES, it) for it in (*after, *sorted(before)))):
        lost = after.get(entity.id)
        if lost and entity.id not in before:
            yield _loss(entity, lost, calendar)
        # An evening does not record how far a rescue had come, so only the latest can tell of one.
        if lost and span.is_latest and (day := _won_back_to(view, entity, lost)) is not None:
            names[f"Won back as far as {spoken(day, calendar)}, and lost beyond"].append(
                entity.name
            )
        elif entity.id in before:
            names["Still lost" if lost else "Back again"].append(entity.name)
    for lead, those in names.items():
        yield f"{lead}: {listed(dict.fromkeys(those))}."


def _loss(entity: Entity, lost: LostEntity, calendar: Calendar) -> str:
    person = entity.kind == "person"
    if lost.ended is None:
        fate = "was never born" if person else "never came to be"
    else:
        fate = f"{'died' if person else 'ended'} on {spoken(lost.ended, calendar)}"
    reach = "the present" if lost.as_far_as is None else spoken(lost.as_far_as, calendar)
    return f"{entity.name} {fate}, in history as far as {reach}."


def _won_back_to(view: View, entity: Entity, lost: LostEntity) -> Day | None:
    """Return the date of the foremost wave that has them again, behind those that lack them."""
    lacked = False
    for wave in reversed(line(view)):
        here = state_on(view, entity, wave.date)
        if Comparison(here, state_in(view, entity, wave.date, as_first)).is_loss:
            lacked = True
        elif lacked:
            before_the_loss = lost.ended is not None and wave.date < lost.ended
            return None if before_the_loss or here.course.presence == "neither" else wave.date
    return None
