// Evens out the browsers before any other script runs, and tells one that is too old.
// This is no module, and keeps to old syntax, so that any browser can read it.

(function () {
  const fit = "HTMLDialogElement" in window && "CSS" in window && CSS.supports("selector(:has(*))");

  // Safari has these two from version 16.
  if (fit && !AbortSignal.timeout) {
    AbortSignal.timeout = function (milliseconds) {
      const controller = new AbortController();
      setTimeout(function () {
        controller.abort();
      }, milliseconds);
      return controller.signal;
    };
  }
  if (fit && !HTMLFormElement.prototype.requestSubmit) {
    HTMLFormElement.prototype.requestSubmit = function (submitter) {
      if (submitter) return submitter.click();
      if (!this.reportValidity()) return;
      if (this.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }))) this.submit();
    };
  }

  // Firefox and older Safaris show a page before its modules have run. A tap that comes so early
  // would be lost, or would send a form the wrong way, so it waits for them.
  /** @type {HTMLElement | null} */
  let tapped = null;

  /** @param {Event} event */
  function holdTap(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tapped = button;
  }

  addEventListener("click", holdTap, true);
  document.addEventListener("DOMContentLoaded", function () {
    removeEventListener("click", holdTap, true);
    const notice = document.getElementById("old-browser");
    if (notice) notice.hidden = fit;
    if (tapped) tapped.click();
  });
})();
