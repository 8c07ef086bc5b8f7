// What the calendar's two scripts share.

/**
 * A calendar as the server describes it for the new-campaign form.
 * @typedef {object} Chosen
 * @property {object} calendar Its keys, as in a scenario.
 * @property {boolean} earthly
 * @property {string} summary
 * @property {string} past
 * @property {string} present
 * @property {string} title
 * @property {string} format The tool that saved it.
 * @property {string[]} notes What was left behind.
 * @property {number} dated_notes
 */

/** @param {string} name */
export const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`calendar-${name}`));

/**
 * @param {Element} within
 * @param {string} selector
 */
export const control = (within, selector) => /** @type {HTMLInputElement} */ (within.querySelector(selector));
