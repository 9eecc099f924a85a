import { frameKey, framesIn } from "./core.js";
// src/core/history/tally.ts
const dateOf = (time) => time === void 0 ? void 0 : new Date(time).toJSON() ?? void 0;
var Tally = class {
	summary = {
		sessions: 0,
		calls: 0
	};
	session = "";
	seenSessions = new Set();
	seenSteps = new Set();
	since;
	constructor(since = -1e400) {
		this.since = since;
	}
	async *each(sessions) {
		for await (const session of sessions) {
			this.session = session.name;
			yield session;
		}
	}
	counts(step) {
		const { seenSteps } = this;
		const { type, id, time = -1e400 } = step;
		if (step.type === "start") this.session = step.session ?? this.session;
		if (type === "start" || time < this.since) return false;
		this.summary.sessions = this.seenSessions.add(this.session).size;
		if (seenSteps.size === seenSteps.add(`${type} ${id}`).size) return false;
		if (type === "call") this.summary.calls++;
		return true;
	}
};
// src/core/history/stats.ts
const LET_THROUGH = /^<system-reminder>\nThe rule (.*), given above, matched again\./;
const ASKED = /^The rule (.*?) asks about /gm;
const LEFT_UNDONE = /^<system-reminder reason="unfinished"[^\n]*\nYour last turn ended/;
async function statsOf(rules, sessions, since) {
	const rows = rules.map(({ name, path }) => ({
		name,
		path,
		fired: 0,
		letThrough: 0,
		lastFired: null
	}));
	const byFrame = new Map(rules.flatMap((rule, at) => ["rule_violation", "unfinished"].map((reason) => [frameKey(reason, rule), rows[at]])));
	const tally = new Tally(since);
	for await (const { steps } of tally.each(sessions)) for await (const step of steps) {
		if (!tally.counts(step)) continue;
		const date = dateOf(step.time) ?? "";
		function count(row, key) {
			if (!row) return;
			row[key]++;
			if (date > (row.lastFired ?? "")) row.lastFired = date;
		}
		const named = (name) => rows.findLast((row) => row.name === name);
		if (step.type === "approval") for (const [, name] of step.reason.matchAll(ASKED)) count(named(name), "fired");
		if (step.type !== "notice") continue;
		count(named(LET_THROUGH.exec(step.text)?.[1]), "letThrough");
		for (const key of framesIn(step.text)) count(byFrame.get(key), LEFT_UNDONE.test(step.text) ? "letThrough" : "fired");
	}
	return {
		rules: rows.sort((a, b) => b.fired + b.letThrough - a.fired - a.letThrough),
		summary: tally.summary
	};
}
export { Tally, dateOf, statsOf };
