// Brings an element up to date in place, so that focus, typing and open details survive.

import { restoreDrafts } from "./drafts.js";

// Elements that differ in one of these are different things, so a tap aimed at one never lands on the other.
const IDENTITY = ["id", "name", "data-do", "data-post", "data-fields", "data-dialog", "data-draft"];
const OURS = new Set(["open", "aria-busy", "aria-invalid"]);

export function show(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
  restoreDrafts(element);
  element.dispatchEvent(new CustomEvent("shown", { bubbles: true }));
}

function same(one, other) {
  if (one.nodeName !== other.nodeName) return false;
  if (one.nodeType !== Node.ELEMENT_NODE) return true;
  return IDENTITY.every((name) => one.getAttribute(name) === other.getAttribute(name));
}

function morphChildren(parent, wanted) {
  let next = parent.firstChild;
  for (const child of [...wanted.childNodes]) {
    const kept = findFrom(next, child);
    if (!kept) {
      parent.insertBefore(child, next);
      continue;
    }
    while (next !== kept) next = removeAndAdvance(next);
    morph(kept, child);
    next = kept.nextSibling;
  }
  while (next) next = removeAndAdvance(next);
}

// Only something with an identity is sought further on: what lies before it is then removed.
function findFrom(node, child) {
  const named = child.nodeType === Node.ELEMENT_NODE && IDENTITY.some((name) => child.hasAttribute(name));
  while (node && named && !same(node, child)) node = node.nextSibling;
  return node && same(node, child) ? node : null;
}

function removeAndAdvance(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morph(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && !OURS.has(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && !OURS.has(name)) node.setAttribute(name, value);
  }
  if (!node.matches("[data-preview], [data-fetched], [data-reading], [data-error]")) morphChildren(node, wanted);
}
