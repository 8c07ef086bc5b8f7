// Sending JSON to the server. A command carries a request id, so it is safe to send until it arrives.

import { awaitAnswer, sawOwn, seen } from "./live.js";
import { tellingProgress } from "./waiting.js";

const PATIENCE_MS = 120_000;
const WAIT_MS = 30_000;
const RETRY_MS = 700;
const UNREACHED = {
  ok: false,
  error: { code: "unreached", message: "Metanow cannot be reached. Check the connection, then try again." },
};

export async function post(address, body, { resend = false } = {}) {
  const deadline = Date.now() + PATIENCE_MS;
  do {
    try {
      const response = await fetch(address, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
        signal: resend ? AbortSignal.timeout(WAIT_MS) : undefined,
      });
      return await response.json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } while (resend && Date.now() < deadline);
  return UNREACHED;
}

// Phones on plain HTTP have no crypto.randomUUID.
export function guarded(command) {
  const request = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
  return { request, ...(seen === null ? {} : { seen }), ...command };
}

export async function send(command) {
  const reply = await awaitAnswer(tellingProgress(command.request, post("send", command, { resend: true })));
  if (reply.ok) sawOwn(reply.revision);
  return reply;
}

// Fetches a screen, and returns its HTML or a refusal.
export async function fetchScreen(address) {
  try {
    const response = await fetch(address);
    return response.ok ? { ok: true, html: await response.text() } : await response.json();
  } catch {
    return UNREACHED;
  }
}
