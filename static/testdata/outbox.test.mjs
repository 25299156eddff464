// The tests of js/outbox.js. outbox_test.go runs them beside a copy of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox, asNumber } from "./outbox.mjs";

// The tests move time themselves. The outbox never has more than one timer.
let timer = null;
globalThis.setTimeout = (task, delay) => (timer = { task, delay });
globalThis.clearTimeout = () => (timer = null);

/** A fight screen with no DOM: it notes what is sent, and replies when the test says so. */
class Table {
  sent = [];
  asking = null;
  revision = 1;
  picks = { by: ["1"], target: ["2"], turn: ["party"] };
  token = "fresh";
  outbox = new Outbox({
    question: () => this.asking,
    selection: () => this.selection(),
    send: (entry) => this.sent.push(entry),
    token: async () => this.token || Promise.reject(new Error("logged out")),
    changed() {},
  });

  selection() {
    return { ...this.picks, csrf: ["first"], key: [`key ${this.revision}`], revision: [`${this.revision}`] };
  }

  enter(entry, typed = true) {
    const verdict = this.outbox.enter({ ...entry, values: { ...this.selection(), ...entry.values } }, typed);
    if (verdict === "now") this.sent.push(this.outbox.current);
    return verdict;
  }

  type(...lines) {
    for (const line of lines) {
      const number = asNumber(line);
      this.enter({ path: "/line", kind: line === "undo" ? "undo" : "line", label: line, number, values: { line: [line] } });
    }
  }

  hit(damage, more = {}) {
    const values = { do: ["hit"], "f.damage": [damage] };
    return this.enter({ path: "/act", kind: "action", label: `Hit ${damage}`, number: damage, aimed: true, values, ...more });
  }

  answer(roll) {
    const values = { question: [this.asking.id], "f.answer": [roll] };
    return this.enter({ path: "/answer", kind: "answer", label: `Roll ${roll}`, number: roll, values });
  }

  press(label, more = {}) {
    return this.enter({ path: `/act?do=${label}`, label, aimed: true, values: {}, ...more }, false);
  }

  accept(question, takesRoll = true) {
    this.revision++;
    this.asking = question ? { id: question, path: "/answer", takesRoll } : null;
    this.outbox.answered({ status: 200, reason: "", drawn: true });
  }

  fail(status, more = {}) {
    this.outbox.answered({ status, reason: "No.", drawn: status === 422, ...more });
  }

  get last() {
    return this.sent.at(-1);
  }
}

const labels = (entries) => entries.map((entry) => entry.label);

test("changes go one at a time, in order, each with the key and revision of the screen before it", () => {
  const table = new Table();
  table.type("a 1", "b 2", "c 3");
  assert.deepEqual(labels(table.sent), ["a 1"]);
  table.accept();
  table.accept();
  table.accept();
  assert.deepEqual(labels(table.sent), ["a 1", "b 2", "c 3"]);
  assert.deepEqual(table.sent.flatMap((entry) => entry.values.key), ["key 1", "key 2", "key 3"]);
  assert.equal(table.outbox.state, "idle");
});

test("a second press is dropped, unless it was typed afresh or the button repeats", () => {
  const table = new Table();
  assert.deepEqual([table.press("next"), table.press("next")], ["now", "dropped"]);
  assert.deepEqual([table.hit("1"), table.hit("1")], ["held", "held"]);
  const undo = () => table.press("undo", { kind: "undo", repeats: true });
  assert.deepEqual([undo(), undo()], ["held", "held"]);
});

test("a press is not repeated while it is unconfirmed, even by a button that repeats", () => {
  const table = new Table();
  table.press("redo", { repeats: true });
  table.fail(0);
  assert.equal(table.press("redo", { repeats: true }), "dropped");
});

test("a hit keeps its own target, and its actor within the turn; a line takes the present ones", () => {
  const table = new Table();
  table.press("copy");
  table.hit("1");
  table.hit("2");
  table.type("heal 3");
  table.picks = { by: ["7"], target: ["8"], turn: ["party"] };
  table.accept();
  table.picks.turn = ["foes"];
  table.accept();
  table.accept();
  assert.deepEqual(table.sent.slice(1).map(({ values }) => `${values.by} > ${values.target}`), ["1 > 2", "7 > 2", "7 > 8"]);
});

test("a number typed ahead answers the question, and other lines wait until the rules are done", () => {
  const table = new Table();
  table.type("troll > mara", "18", "next");
  table.accept("to hit");
  assert.deepEqual([table.last.path, table.last.values.question, table.last.values["f.answer"]], ["/answer", ["to hit"], ["18"]]);
  table.accept("damage");
  assert.deepEqual(labels(table.outbox.waiting), ["next"]);
  table.type("5+3");
  assert.deepEqual(table.last.values.question, ["damage"]);
  table.accept();
  assert.equal(table.last.label, "next");
});

test("a number is not given to a question that offers choices", () => {
  const table = new Table();
  table.type("troll > mara", "2");
  table.accept("which defence", false);
  assert.deepEqual(labels(table.outbox.halted), ["2"]);
});

test("the damage die typed ahead of a miss is not sent", () => {
  const table = new Table();
  table.type("troll > mara", "3", "5", "next");
  table.accept("to hit");
  table.accept();
  assert.deepEqual(labels(table.sent), ["troll > mara", "3"]);
  assert.deepEqual(labels(table.outbox.halted), ["5", "next"]);
});

function afterAMiss() {
  const table = new Table();
  table.type("troll > mara");
  table.accept("to hit");
  table.answer("3");
  table.accept();
  return table;
}

test("the damage die typed after a miss is not sent, from the line or the form, until the GM says so", () => {
  const table = afterAMiss();
  table.type("5");
  table.hit("6");
  assert.deepEqual(labels(table.outbox.halted), ["5", "Hit 6"]);
  table.outbox.resolveHalted(true);
  table.accept();
  assert.deepEqual(labels(table.sent.slice(2)), ["5", "Hit 6"]);
});

test("a number is damage again after a pick, another command or Discard", () => {
  for (const moveOn of [(t) => t.outbox.picked(), (t) => (t.type("next"), t.accept()), (t) => t.outbox.resolveHalted(false)]) {
    const table = afterAMiss();
    moveOn(table);
    assert.equal(table.hit("5"), "now");
  }
});

test("one hit may follow another that asked for a roll", () => {
  const table = new Table();
  table.hit("9");
  table.accept("which attack is lost");
  table.answer("2");
  table.accept();
  assert.equal(table.hit("4"), "now");
});

test("a second number in the same form is halted if the first brings a question", () => {
  const table = new Table();
  table.hit("9");
  table.hit("2");
  table.accept("which attack is lost");
  assert.deepEqual(labels(table.outbox.halted), ["Hit 2"]);
});

test("an undo while the rules ask cancels that action, and halts what was waiting for it", () => {
  const table = new Table();
  table.type("troll > mara", "next");
  table.accept("to hit");
  table.type("undo");
  assert.deepEqual([table.last.path, table.last.values.cancel], ["/answer", ["1"]]);
  assert.deepEqual(labels(table.outbox.halted), ["next"]);
});

test("a question's buttons are never kept for the next question", () => {
  const table = new Table();
  table.type("troll > mara");
  table.accept("to hit");
  table.answer("18");
  assert.equal(table.press("rest", { kind: "choice" }), "dropped");
});

test("a refusal halts what follows, and is named only if its form has been overtaken", () => {
  const table = new Table();
  table.type("xyz");
  table.fail(422);
  assert.deepEqual([table.outbox.failures, table.outbox.trouble], [[], ""]);
  table.type("xyz 3", "pip 1");
  table.fail(422);
  assert.deepEqual(table.outbox.failures, [{ label: "xyz 3", reason: "No." }]);
  assert.deepEqual(labels(table.outbox.halted), ["pip 1"]);
});

test("a change with no reply is sent again as it was, with a fresh token, before anything else", async () => {
  const table = new Table();
  table.hit("3");
  const first = table.last.values;
  table.fail(0);
  assert.match(table.outbox.trouble, /^Not confirmed/);
  table.picks.target = ["9"];
  table.type("next");
  await timer.task();
  assert.deepEqual(table.last.values, { ...first, csrf: ["fresh"] });
  table.accept();
  assert.deepEqual([table.last.label, table.outbox.trouble, timer], ["next", "", null]);
});

test("after an ended login it waits for the password, and then sends once", async () => {
  const table = new Table();
  table.hit("3");
  table.token = "";
  table.fail(401);
  assert.equal(timer.delay, 0);
  await timer.task();
  await timer.task();
  assert.equal(table.sent.length, 1);
  table.token = "fresh";
  await Promise.all([table.outbox.retry(), table.outbox.retry()]);
  assert.equal(table.sent.length, 2);
});

test("what trying again cannot mend is reported, and not retried", async () => {
  for (const statuses of [[404], [413], [500], [403, 403]]) {
    const table = new Table();
    table.hit("3");
    for (const status of statuses) {
      table.fail(status);
      await timer?.task();
    }
    assert.deepEqual([table.outbox.state, table.outbox.trouble, table.sent.length], ["idle", "Not done. No.", statuses.length]);
  }
});

test("an upload is tried three times, not for ever", async () => {
  const table = new Table();
  table.press("import", { upload: true });
  for (let i = 0; i < 5; i++) {
    table.fail(0);
    await timer?.task();
  }
  assert.deepEqual([table.sent.length, table.outbox.state], [3, "idle"]);
});

test("giving up ends the retries, halts what waits, and tells each entry that it is over", async () => {
  const table = new Table();
  const over = [];
  table.hit("3", { over: () => over.push("first") });
  table.hit("4", { over: () => over.push("second") });
  table.fail(503);
  const retrying = table.outbox.retry();
  table.outbox.giveUp();
  await retrying;
  assert.deepEqual([table.sent.length, timer, over.sort()], [1, null, ["first", "second"]]);
  assert.deepEqual(labels(table.outbox.halted), ["Hit 4"]);
});

test("a task waits until no change is in flight, and runs once", () => {
  const table = new Table();
  let runs = 0;
  const redraw = () => runs++;
  table.type("a 1", "b 2");
  table.outbox.afterReply(redraw);
  table.outbox.afterReply(redraw);
  table.accept();
  assert.equal(runs, 0);
  table.accept();
  assert.equal(runs, 1);
});

test("whatever the network does, every line is applied once and in order", async () => {
  let seed = 1;
  const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
  for (let run = 0; run < 200; run++) {
    const table = new Table();
    const typed = [];
    const applied = new Map(); // by key, as the server keeps them
    while (typed.length < 10 || table.outbox.state !== "idle") {
      if (typed.length < 10 && random(2)) {
        typed.push(`pip ${typed.length}`);
        table.type(typed.at(-1));
      } else if (table.outbox.state === "unconfirmed") {
        await timer.task();
      } else if (table.outbox.state === "sending") {
        const fate = ["lost on the way there", "lost on the way back", "answered"][random(3)];
        const key = String(table.last.values.key);
        if (fate !== "lost on the way there" && !applied.has(key)) applied.set(key, table.last.label);
        if (fate === "answered") table.accept();
        else table.fail(0);
      }
    }
    assert.deepEqual([...applied.values()], typed);
  }
});
