// Wheel, pinch and drag. The stage holds the pointer, since the marks are replaced under it.

const SLOP = 5;
const FINGER = 15;
const LINE = 32;

// `hand` is told of a tap on a mark, and of a traveller being dragged and dropped.
export function followGestures(stage, lens, hand) {
  const pointers = new Map();
  let press = null;

  stage.addEventListener(
    "wheel",
    (event) => {
      const unit = event.deltaMode ? LINE : 1;
      const [across, down] = [event.deltaX * unit, event.deltaY * unit];
      const sideways = event.shiftKey || Math.abs(across) > Math.abs(down);
      // A pinch on a touchpad arrives as a wheel with Ctrl held, in much smaller steps.
      const rate = event.ctrlKey && Math.abs(down) < 50 ? 0.012 : 0.003;
      const moved = sideways
        ? lens.pan(-(across || down))
        : lens.zoom(Math.exp(-down * rate), lens.anchorOf(event));
      // Once everything is in view, the wheel goes back to scrolling the page.
      if (moved || sideways || event.ctrlKey || down < 0) event.preventDefault();
    },
    { passive: false },
  );

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pointers.set(event.pointerId, lens.xOf(event));
    stage.setPointerCapture(event.pointerId);
    if (press?.dragging && press.who) hand.cancel();
    const mark = pointers.size === 1 ? markAt(stage, event) : null;
    const who = hand.canDrag() ? mark?.dataset.who : undefined;
    press = { mark, who, x: lens.xOf(event), dragging: pointers.size > 1 };
  });

  stage.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [was, x] = [pointers.get(event.pointerId), lens.xOf(event)];
    press.dragging ||= Math.abs(x - press.x) > SLOP;
    if (!press.dragging) return;
    pointers.set(event.pointerId, x);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other !== undefined) pinch(lens, other, was, x);
    else if (press.who) hand.drag(press.who, x, press.x);
    else lens.pan(x - was);
  });

  stage.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    if (!press.dragging) hand.tap(press.mark);
    else if (press.who) hand.drop();
  });

  stage.addEventListener("pointercancel", (event) => {
    if (pointers.delete(event.pointerId) && press.who) hand.cancel();
  });
}

// A finger is wider than most marks, so it takes the nearest within its reach.
function markAt(stage, { target, pointerType, clientX, clientY }) {
  const mark = target.closest(".mark");
  if (mark || pointerType !== "touch") return mark;
  let [nearest, least] = [null, FINGER];
  for (const each of stage.querySelectorAll(".target")) {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const away = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
    if (away < least) [nearest, least] = [each.closest(".mark"), away];
  }
  return nearest;
}

// Keep the date under each finger where it is, unless they are too close to tell apart.
function pinch(lens, still, was, now) {
  const [before, after] = [Math.abs(was - still), Math.abs(now - still)];
  if (Math.min(before, after) > 4 * SLOP) lens.zoom(after / before, still);
}
