// The state machine for the GM's changes. They go one at a time, in the order of entry, and none is lost or doubled.
// It has no DOM: changes.js connects it to the page, and static/outbox_test.go runs its tests.
//
//   idle ── an entry ──▶ sending ── a reply ──▶ idle
//                          │ ▲
//                 no reply ▼ │ the same values and key, once the GM is logged in
//                       unconfirmed ── the GM gives up ──▶ idle

/** @typedef {Record<string, (string | File)[]>} Values */

/**
 * @typedef {object} Entry a change, as it stood when it was entered
 * @property {string} path
 * @property {Values} values
 * @property {string} label what the GM is told that it was
 * @property {string} [kind] "line", "action" (an action's form), "undo", or for a question "answer", "choice", "cancel"
 * @property {string} [number] what was typed, if that is only a number, which may be a roll or damage
 * @property {boolean} [aimed] it keeps the targets that it was entered with
 * @property {boolean} [repeats] entering it twice means doing it twice
 * @property {boolean} [upload]
 * @property {() => void} [clear] empties its form
 * @property {() => void} [over] called once it has been answered, halted or discarded
 * @property {boolean} [waited] set here: it could not go at once
 * @property {boolean} [echo] set here: it has the action, actor and targets of the entry before it
 * @property {boolean} [meant] set here: the GM has shown that it is no roll
 */

/**
 * @typedef {object} Page what the outbox needs of the world
 * @property {() => {id: string, path: string, takesRoll: boolean} | null} question what the rules are asking
 * @property {() => Values} selection the fight screen's actor and targets, with a fresh key and revision
 * @property {(entry: Entry) => void} send
 * @property {() => Promise<string>} token the CSRF token. It fails while the server is away or the login has ended
 * @property {() => void} changed the outbox has something new to show
 */

/**
 * @typedef {object} Reply
 * @property {number} status 0 if none came
 * @property {string} reason why it failed
 * @property {boolean} [drawn] the page shows the reason itself
 * @property {boolean} [typing] the GM has begun another entry
 */

const retryEvery = 2500;
const uploadTries = 3;

/** @type {(a: Entry, b: Entry | null, names?: string[]) => boolean} */
const alike = (a, b, names = Object.keys({ ...a.values, ...b?.values })) =>
  a.path === b?.path && names.every((name) => String(a.values[name]) === String(b.values[name]));

/** What was typed, if it is only a number or a sum such as 5+3. @param {string} text */
export const asNumber = (text) => /^\d+( *\+ *\d+)*$/.exec(text.trim())?.[0];

/** @param {Entry} entry */
const isRoll = ({ kind, number }) => kind === "answer" || (kind === "line" && number !== undefined);

export class Outbox {
  /** @type {"idle" | "sending" | "unconfirmed"} */
  state = "idle";
  /** The change that is being sent. @type {Entry | null} */
  current = null;
  /** How many times it has got no proper reply. */
  misses = 0;
  /** Why it is not confirmed, or why the last request failed. */
  trouble = "";
  /** @type {Entry[]} */
  waiting = [];
  /** What was entered in a belief that proved wrong. The GM decides whether it still applies. @type {Entry[]} */
  halted = [];
  /** Refusals that no form is left to show. @type {{label: string, reason: string}[]} */
  failures = [];

  #page;
  /** @type {Entry | null} */
  #lastEntered = null;
  /** The last entry sent that was no answer, and so the one that any question is about. @type {Entry | null} */
  #lastAction = null;
  #rolling = false; // that action has asked for dice, so more numbers are likely to be dice too
  #picked = false; // the GM has chosen an actor, a target or an action since the last entry
  /** @type {Set<() => void>} */
  #afterReply = new Set();
  #timer = 0;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Takes a change. If it may go now, the caller sends it.
   * @param {Entry} entry
   * @param {boolean} [typed] it was typed afresh, so it is no double press
   * @returns {"now" | "held" | "dropped"}
   */
  enter(entry, typed = false) {
    const idle = this.state === "idle";
    const mayRepeat = typed || (entry.repeats && this.misses === 0);
    if (!idle && !mayRepeat && alike(entry, this.#lastEntered)) return "dropped";
    // A question's buttons are for that question alone.
    if (!idle && (entry.kind === "choice" || entry.kind === "cancel")) return "dropped";
    entry.echo = entry.kind === "action" && alike(entry, this.#lastEntered, ["do", "by", "target"]);
    entry.meant = this.#picked;
    this.#lastEntered = entry;
    this.#picked = false;

    const asking = this.#page.question() !== null;
    const typedOverQuestion = asking && (entry.kind === "line" || entry.kind === "undo");
    const itsTurn = asking ? !typedOverQuestion : this.waiting.length === 0 && !this.#isSpare(entry);
    if (idle && itsTurn) {
      this.#begin({ ...entry, values: { ...this.#page.selection(), ...entry.values } });
      return "now";
    }
    // What settles a question goes before whatever is waiting for that.
    if (idle && asking && (isRoll(entry) || entry.kind === "undo")) this.waiting.unshift(entry);
    else this.waiting.push(entry);
    this.advance();
    return "held";
  }

  /** Notes that the GM has picked something, so that the next number is no left-over roll. */
  picked() {
    this.#picked = true;
  }

  /** @param {Reply} reply to the current change */
  answered({ status, reason, drawn, typing }) {
    const entry = this.current;
    if (!entry) return;
    const accepted = status >= 200 && status < 300;
    // A 403 is mended by a fresh token, unless it already had one.
    const mendable = status === 0 || status > 500 || status === 401 || (status === 403 && this.misses === 0);
    if (mendable && !(entry.upload && this.misses + 1 >= uploadTries)) {
      this.state = "unconfirmed";
      this.misses++;
      this.trouble = `Not confirmed. ${status === 403 ? "" : reason} Your input is kept, and is being sent again.`;
      this.#retryIn(this.misses === 1 && status > 0 && status < 500 ? 0 : retryEvery);
      return this.advance();
    }
    // A form shows its own failure, unless the next entry has already taken its place.
    const overtaken = entry.waited || typing || this.waiting.length > 0;
    if (!accepted && overtaken) this.failures.push({ label: entry.label, reason });
    if (!accepted) this.#halt();
    this.#end(accepted || drawn ? "" : `Not done. ${reason}`);
  }

  /** Sends the unconfirmed change again, exactly as it was first sent. */
  async retry() {
    const entry = this.current;
    if (this.state !== "unconfirmed" || !entry) return;
    this.#retryIn(retryEvery);
    const csrf = await this.#page.token().catch(() => "");
    if (!csrf || this.state !== "unconfirmed" || this.current !== entry) return;
    this.state = "sending";
    this.#page.send({ ...entry, values: { ...entry.values, csrf: [csrf] } });
    this.#page.changed();
  }

  /** Clears the trouble, and stops trying to send the change that it is about. */
  giveUp() {
    if (this.misses === 0) return this.report("");
    this.#halt();
    this.#end("");
  }

  /** @param {string} trouble with a request that was no change */
  report(trouble) {
    if (this.misses === 0) this.trouble = trouble;
    this.advance();
  }

  /** @param {boolean} send what was halted, as opposed to discarding it */
  resolveHalted(send) {
    const entries = this.halted.filter((entry) => send && entry.kind !== "answer");
    this.waiting.unshift(...entries.map((entry) => ({ ...entry, echo: false })));
    this.halted = [];
    this.failures = [];
    this.#rolling = false;
    this.advance();
  }

  discardWaiting() {
    for (const entry of this.waiting.splice(0)) entry.over?.();
    this.advance();
  }

  /** @param {() => void} task to run on the screen that the changes in flight will bring. Given twice, it runs once */
  afterReply(task) {
    this.#afterReply.add(task);
    this.advance();
  }

  /** Sends the next entry if the page is ready for it. Call it whenever the page has been drawn. */
  advance() {
    const next = this.state === "idle" ? this.#takeNext() : null;
    if (next) {
      this.#begin(next);
      this.#page.send(next);
    }
    for (const task of this.#afterReply) {
      if (this.state === "sending") break;
      this.#afterReply.delete(task);
      task();
    }
    this.#page.changed();
  }

  /** While the rules are asking, only an answer or an undo can go. */
  #takeNext() {
    const question = this.#page.question();
    const { kind, number } = this.#lastAction ?? {};
    if (question && (kind === "line" || kind === "action") && number === undefined) this.#rolling = true;
    const [entry] = this.waiting;
    if (!entry) return null;
    if (!question) return entry.kind === "answer" || this.#isSpare(entry) ? this.#halt() : this.#take(entry);

    const { path, id } = question;
    // The action that is asking is the last thing entered, so that is what an undo takes back.
    if (entry.kind === "undo") {
      return this.#take({ ...entry, kind: "cancel", path, values: { question: [id], cancel: ["1"] } });
    }
    if (isRoll(entry) && question.takesRoll) {
      const roll = entry.values["f.answer"] ?? [entry.number ?? ""];
      return this.#take({ ...entry, kind: "answer", path, values: { question: [id], "f.answer": roll } });
    }
    // A second number in the same form may have been meant as the roll.
    return isRoll(entry) || entry.echo ? this.#halt() : null;
  }

  /**
   * Takes the first waiting entry, and fits it to the screen as it now stands.
   * A line goes by the selection that the line before it left, and a new turn brings its own actor.
   * @param {Entry} entry
   */
  #take(entry) {
    this.waiting.shift();
    /** @type {Values} */
    const values = { ...entry.values, target: [], ...this.#page.selection() };
    if (entry.aimed) values.target = entry.values.target ?? [];
    if (entry.aimed && String(entry.values.turn) === String(values.turn)) values.by = entry.values.by ?? [];
    return { ...entry, values, waited: true };
  }

  /** Whether an entry is a die that was rolled for an action which has ended without it. @param {Entry} entry */
  #isSpare(entry) {
    return this.#rolling && entry.number !== undefined && !entry.meant;
  }

  /** @param {Entry} entry */
  #begin(entry) {
    this.state = "sending";
    this.current = entry;
    if (entry.kind === "cancel") this.#halt();
    if (entry.kind !== "answer" && entry.kind !== "choice") {
      this.#lastAction = entry;
      this.#rolling = false;
    }
    this.#page.changed();
  }

  /** @param {string} trouble */
  #end(trouble) {
    this.current?.over?.();
    this.state = "idle";
    this.current = null;
    this.misses = 0;
    clearTimeout(this.#timer);
    this.report(trouble);
  }

  /** Stops what is waiting, since it was entered in the belief that all before it would go as planned. */
  #halt() {
    for (const entry of this.waiting) entry.over?.();
    this.halted.push(...this.waiting.splice(0));
    return null;
  }

  /** @param {number} delay */
  #retryIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.retry(), delay);
  }
}
