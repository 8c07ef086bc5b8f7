// Asks the server for changes, again and again, while the page has no socket. Some phones and
// proxies let no socket through. The server holds each request until there is news, or a moment passes.

const PATIENCE_MS = 8000;
const RETRY_MS = 700;

/** @typedef {{ shown?: string, error?: { code: string, message: string } }} Message */

export class Poller {
  /**
   * @param {string} address
   * @param {(message: Message) => void} receive is given the same messages as the socket sends
   * @param {() => void} onLost
   */
  constructor(address, receive, onLost) {
    this.address = address;
    this.receive = receive;
    this.onLost = onLost;
    /** Whether the latest request was answered. */
    this.works = false;
    /** @type {object | null} The present round of requests. An answer to an earlier one is dropped. */
    this.round = null;
  }

  async start() {
    if (this.round) return;
    const round = (this.round = {});
    let shown = "";
    while (this.round === round) {
      const message = await this.ask(shown);
      if (this.round !== round) return;
      this.works = Boolean(message?.shown);
      shown = message?.shown ?? shown;
      if (message) this.receive(message);
      if (this.works) continue;
      this.onLost();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  stop() {
    this.round = null;
    this.works = false;
  }

  /**
   * @param {string} shown the server's mark for what the page has
   * @returns {Promise<Message | null>}
   */
  async ask(shown) {
    try {
      const headers = { Accept: "application/json", "Metanow-Shown": shown };
      const response = await fetch(this.address, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
      return response.status === 429 ? null : await response.json();
    } catch {
      return null;
    }
  }
}
