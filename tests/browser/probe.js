// What touring.py asks of a page. It is put into each one before the page's own scripts run.
(() => {
  const FINGER = 44;
  const LONG_LIST = 8;
  const OF_EACH_SHAPE = 3;
  const SHORT_PAUSE_MS = 300;
  const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0']";
  const ACTING = ":is([data-do], [data-post], [data-dialog], [data-copy], [data-prompt], [draggable=true]):not(form)";

  // A page is at rest when it has no request out, and is not pausing before one.
  const pending = new Set();
  const { fetch: realFetch, setTimeout: later, clearTimeout: cancel } = window;
  window.fetch = async (address, options) => {
    const mine = Symbol();
    if (!String(address).startsWith("poll/")) pending.add(mine);
    try {
      const response = await realFetch(address, options);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      later(() => pending.delete(mine), 20);
    }
  };
  window.setTimeout = (work, delay = 0, ...rest) => {
    if (delay > SHORT_PAUSE_MS) return later(work, delay, ...rest);
    const timer = later(() => (pending.delete(timer), work(...rest)));
    pending.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (pending.delete(timer), cancel(timer));

  async function rest() {
    do await new Promise((resolve) => later(resolve, 15));
    while (pending.size || [...document.querySelectorAll("link[rel=stylesheet]")].some((it) => !it.sheet));
  }

  const scope = () => document.querySelector("dialog[open]") ?? document.body;
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest("[inert]");
  const shown = (selector) => [...scope().querySelectorAll(selector)].filter(isShown);
  const controls = () => shown(CONTROLS).filter((it) => !it.matches(":disabled, [role=option]"));
  const stopOf = (it) => (it.type === "radio" && it.name ? (it.form ?? document).querySelector(`[name="${it.name}"]`) : it);
  const face = (it) => it.closest("label") ?? it;

  function named(it) {
    const words = it.ariaLabel || face(it).textContent.trim() || it.name || it.id;
    return `${it.localName}${[...it.classList].map((name) => `.${name}`).join("")} “${words.replace(/\s+/g, " ").slice(0, 40)}”`;
  }

  // One of each kind is enough, since a long list folds the same thing many times.
  function unfold() {
    const kinds = new Set();
    for (const details of scope().querySelectorAll("details:not(.menu)")) {
      const kind = details.querySelector("summary").textContent.replace(/\d+/g, "");
      if (!kinds.has(kind)) details.open = true;
      kinds.add(kind);
    }
  }

  // A long list says the same many times over, in the same markup. A few of each shape are kept.
  function thin() {
    const shapeOf = (it) => [it, ...it.querySelectorAll("*")].map((part) => `${part.localName}.${part.classList} ${part.getAttributeNames()}`).join();
    for (const list of scope().querySelectorAll("ol, ul, tbody, g, svg, div, section, fieldset")) {
      if (list.childElementCount <= LONG_LIST) continue;
      const counts = {};
      for (const item of [...list.children]) {
        const shape = shapeOf(item);
        counts[shape] = (counts[shape] ?? 0) + 1;
        if (counts[shape] > OF_EACH_SHAPE && !item.matches("button, .button, .field")) item.remove();
      }
    }
  }

  function hasRing(it) {
    const { outlineStyle, outlineWidth, opacity } = getComputedStyle(it);
    return outlineStyle !== "none" && parseFloat(outlineWidth) > 0 && opacity !== "0";
  }

  function isInSight(it) {
    const box = it.matches("[type=radio], [type=checkbox]") ? face(it) : it;
    return [...box.getClientRects()].some(({ left, top, right, bottom }) => {
      const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
      const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
      return face(it).contains(document.elementFromPoint(x, y));
    });
  }

  let [unreached, faults] = [new Set(), new Set()];

  function noteFocus() {
    const it = document.activeElement;
    if (it === document.body) return;
    unreached.delete(stopOf(it));
    if (!hasRing(it) && !hasRing(face(it))) faults.add(`no ring shows the focus on ${named(it)}`);
  }
  addEventListener("keydown", (event) => event.key === "Tab" && noteFocus(), true);

  function beginWalk(withBar) {
    const all = controls().filter((it) => withBar || !it.closest(".bar, .skip-link"));
    [unreached, faults] = [new Set(all.map(stopOf)), new Set()];
    all[0]?.focus({ focusVisible: true });
  }

  function stopsLeft() {
    noteFocus();
    return [...unreached].filter(isShown).length;
  }

  function endWalk() {
    const forPointers = shown(ACTING).filter((it) => !it.matches(CONTROLS));
    const outOfTurn = shown("[tabindex]").filter((it) => it.tabIndex > 0);
    return [
      ...faults,
      ...[...[...unreached].filter(isShown), ...forPointers].map((it) => `Tab never reaches ${named(it)}`),
      ...outOfTurn.map((it) => `${named(it)} jumps the order of Tab`),
    ];
  }

  // A bar that sticks to an edge hides what the focus scrolls to, going one way or the other.
  function covered() {
    const all = controls();
    const hidden = [...all, ...all.reverse()].filter((it) => (it.focus(), isShown(it) && !isInSight(it)));
    return [...new Set(hidden)].map((it) => `${named(it)} is out of sight while it has the focus`);
  }

  // A link in a line of text is as tall as the line.
  const isInText = (it) => it.matches("a, .term") && getComputedStyle(it).display === "inline";

  function cramped() {
    const small = controls().filter((it) => {
      const { width, height } = face(it).getBoundingClientRect();
      return !isInText(it) && Math.round(Math.min(width, height)) < FINGER && !it.matches("[role=group], .skip-link");
    });
    const wide = [document.documentElement, scope()].some((it) => it.scrollWidth > it.clientWidth + 1);
    return [...small.map((it) => `${named(it)} is too small for a finger`), ...(wide ? ["it scrolls sideways"] : [])];
  }

  // Folded links count too, since unfolding reaches them.
  const waysOn = () => ({
    pages: [...scope().querySelectorAll("a[href]")].map((it) => it.href.replace(new URL(".", location), "")),
    dialogs: [...scope().querySelectorAll("[data-dialog]")].map((it) => it.dataset.dialog),
  });

  // Axe reads the whole page even to check a dialog, so the page is emptied first.
  async function openAlone(address) {
    for (const part of document.querySelectorAll("main, .bar")) {
      // A page that is sent a region which it lacks would load itself again.
      const regions = [...part.querySelectorAll("[data-live]")].map((it) => it.cloneNode());
      part.replaceChildren(...regions);
      part.hidden = true;
    }
    const { closeDialog, openDialog } = await import(new URL("../../static/dialogs.js", location));
    closeDialog();
    await openDialog(address);
    return scope().id === "dialog";
  }

  window.probe = { rest, unfold, thin, beginWalk, stopsLeft, endWalk, covered, cramped, waysOn, openAlone };
})();
