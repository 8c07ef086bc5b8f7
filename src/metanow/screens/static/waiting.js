// Says how far the server has come with a command that takes long.

import { pollProgress } from "./progress.js";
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
  const stop = pollProgress(request, POLL_MS, ({ stage, done = 0, total }) => {
    if (total) say(`${stage}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}…`);
  });
  try {
    return await reply;
  } finally {
    stop();
  }
}
