// The steps of a plan: adding and removing them, and reading them as the protocol's `plan`.

import { formFields } from "../forms.js";

const list = document.getElementById("plan");

// The travellers' names by their ids, as they are now.
export const travellers = () => JSON.parse(document.querySelector("[data-travellers]").dataset.travellers);

// Bring a plan up to date with who has been renamed or removed since the names were `before`.
export function following(plan, before) {
  const now = travellers();
  const nameNow = (who) => now[Object.keys(before).find((id) => before[id] === who)];
  return plan.map((step) => ({ ...step, who: nameNow(step.who) })).filter((step) => step.who);
}

export function showPlan(plan) {
  list?.replaceChildren();
  plan.forEach(addStep);
}

export function readPlan() {
  return [...(list?.children ?? [])].map((step) => formFields({ elements: step.querySelectorAll("[name]") }));
}

function addStep(values) {
  if (!list) return null;
  const step = document.getElementById(`plan-${values.do}`).content.firstElementChild.cloneNode(true);
  step.querySelector("[name=who]").append(...Object.values(travellers()).map((name) => new Option(name, name)));
  for (const control of step.querySelectorAll("[name]")) {
    if (control.name in values) control[control.type === "checkbox" ? "checked" : "value"] = values[control.name];
  }
  list.append(step);
  return step;
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.plan) {
    // A next step is most often the same traveller's, on the same day.
    const { who, day } = readPlan().at(-1) ?? {};
    addStep({ do: target.dataset.plan, ...(who && { who, day }) }).querySelector("select").focus();
  } else if ("unplan" in target.dataset) {
    target.closest("li").remove();
    document.querySelector("[data-plan]").focus();
  } else {
    return;
  }
  list.dispatchEvent(new Event("input", { bubbles: true }));
});
