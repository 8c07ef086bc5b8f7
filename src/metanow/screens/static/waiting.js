// Says how far the server has come with a command that takes long.

import { say } from "./toast.js";

const POLL_MS = 700;

/**
 * Waits for a command's reply. Only the host may ask for progress, and few commands tell any.
 * @template T
 * @param {string} request The command's request id.
 * @param {Promise<T>} reply
 * @returns {Promise<T>}
 */
export async function tellingProgress(request, reply) {
  if (!location.pathname.includes("/table/")) return reply;
  let waiting = true;
  const poll = setInterval(async () => {
    const response = await fetch(`progress?watch=${encodeURIComponent(request)}`).catch(() => null);
    if (!response?.ok) return;
    const { stage, done, total } = await response.json();
    if (waiting && total) say(`${stage}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}…`);
  }, POLL_MS);
  try {
    return await reply;
  } finally {
    waiting = false;
    clearInterval(poll);
  }
}
