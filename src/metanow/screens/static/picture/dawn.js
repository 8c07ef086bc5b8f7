// Replaying last night on a fresh drawing, so that the table sees who caught whom.

const RUN = 1100;

export function replayNight(sheet) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const each = (selector, play) => sheet.querySelectorAll(selector).forEach(play);
  const run = { duration: RUN, easing: "ease-in-out" };
  const afterwards = { delay: RUN * 0.8, duration: 400, fill: "backwards" };

  each("[data-from]", (spot) => {
    spot.animate({ translate: [`${spot.dataset.from - spot.dataset.x}px 0`, "0 0"] }, run);
  });
  each(".fallen", (spot) => {
    const offset = Math.min(0.85, Number(spot.dataset.falls));
    const fades = [{ opacity: 1 }, { opacity: 1, offset }, { opacity: 0, offset: offset + 0.15 }];
    spot.animate([...fades, { opacity: 0 }], run);
  });
  each(".vanishing", (bar) => {
    const [first, last] = bar.dataset.wiped.split(" ").map(Number);
    const whole = { opacity: 1, transform: "scaleX(1)" };
    const gone = { opacity: 1, transform: "scaleX(0)" };
    bar.animate([whole, { ...whole, offset: first }, { ...gone, offset: last }, gone], run);
  });
  each(".trail, .wake, .rewritten", (layer) => layer.animate({ opacity: [0.25, 1] }, run));
  each(".heading, .warning, .clash, .questioned", (mark) => {
    mark.animate({ opacity: [0, 1] }, afterwards);
  });
  each(".burst.fresh", (ring) => {
    const ripple = { delay: RUN * 0.9, duration: 650, iterations: 2, easing: "ease-out" };
    ring.animate({ r: ["8px", "46px"], opacity: [1, 0] }, ripple);
  });
}
