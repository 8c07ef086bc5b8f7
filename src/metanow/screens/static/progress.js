// Asks the server how far it has come with a long request.

/** @typedef {{ stage?: string, done?: number, total?: number }} Progress */

/**
 * Tells what the server says, every so often, until the function that this returns is called.
 * @param {string} watch The id that the request carries.
 * @param {number} milliseconds
 * @param {(progress: Progress) => void} tell
 */
export function pollProgress(watch, milliseconds, tell) {
  let polling = true;
  const timer = setInterval(async () => {
    const response = await fetch(`progress?${new URLSearchParams({ watch })}`).catch(() => null);
    const progress = response?.ok ? await response.json() : {};
    if (polling) tell(progress);
  }, milliseconds);
  return () => {
    polling = false;
    clearInterval(timer);
  };
}
