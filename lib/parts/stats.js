import { readFrames, rulesOfOldApproval } from "./core.js";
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
		if (type === "call" || type === "judged-call") this.summary.calls++;
		return true;
	}
};
// src/core/history/stats.ts
const WENT_THROUGH = [
	"let-through",
	"left-undone",
	"fail"
];
async function statsOf(rules, sessions, since) {
	const rows = rules.map(({ name, path }) => ({
		name,
		path,
		fired: 0,
		letThrough: 0,
		lastFired: null
	}));
	const rowOf = (name, path) => rows.findLast((row) => row.name === name && row.path === (path ?? row.path));
	const tally = new Tally(since);
	for await (const { steps } of tally.each(sessions)) for await (const step of steps) {
		if (!tally.counts(step)) continue;
		const date = dateOf(step.time) ?? "";
		function count(row, key) {
			if (!row) return;
			row[key]++;
			if (date > (row.lastFired ?? "")) row.lastFired = date;
		}
		if (step.type === "approval") for (const name of rulesOfOldApproval(step.reason)) count(rowOf(name), "fired");
		const firings = step.type === "notice" ? readFrames(step.text) : step.type === "firing" ? [step] : [];
		for (const { outcome, rule, path } of firings) if (outcome !== "given") count(rowOf(rule, path), WENT_THROUGH.includes(outcome) ? "letThrough" : "fired");
	}
	return {
		rules: rows.sort((a, b) => b.fired + b.letThrough - a.fired - a.letThrough),
		summary: tally.summary
	};
}
export { Tally, dateOf, statsOf };
