import { ALL_EXCEPTIONS, NO_FILE, Rulebook, Worklog, Workspace, asArguments, byRule, contains, counted, describeViolation, eventsOfCall, finishEvent, frameKey, framesIn, isForAgent, isMatch, isStreamRule, judge, judgeAll, printable, projectPath, proseEvent, redact, runsHere, stringOf, withPast } from "./core.js";
import { tableLines } from "./table.js";
// src/core/history/player.ts
const UNKNOWN = { exists: true };
const DELEGATED = "a subagent may have met it, and its work is in another record.";
var Player = class {
	book;
	worklog = new Worklog();
	files = new Map();
	place;
	agentNames = ["main"];
	unknownTexts = 0;
	hasDelegated = false;
	constructor(book) {
		this.book = book;
		this.place = {
			root: book.root,
			cwd: book.root
		};
	}
	async play(step) {
		const verdict = await this.judge(step);
		return verdict && {
			output: verdict.output,
			findings: verdict.findings.filter(({ rule }) => isForAgent(rule, this.agentNames))
		};
	}
	async judge(step) {
		const { book } = this;
		if (step.type === "start") {
			const { cwd = book.root, isSubagent, preset } = step;
			this.agentNames = [isSubagent ? "sub" : "main", ...preset ? [preset] : []];
			this.place = {
				root: contains(book.root, cwd) ? book.root : cwd,
				cwd,
				isSubagent
			};
		}
		if (step.type === "call") return this.call(step);
		if (step.type === "reply") {
			const output = ["text", "thinking"].flatMap((source) => step[source] ? proseEvent(source, step[source]) : []);
			return {
				findings: await judgeAll(book, output),
				output
			};
		}
		return step.type === "turn-end" ? this.endTurn(step.isFinish) : void 0;
	}
	async endTurn(isFinish) {
		const { book, worklog, stateOf, hasDelegated } = this;
		const findings = isFinish && !this.place.isSubagent && book.obliging.size > 0 ? await judge(book, finishEvent(() => worklog.past("turn", stateOf))) : [];
		worklog.closeTurn();
		this.hasDelegated = false;
		const unsure = ({ rule, event, condition }) => ({
			rule,
			event,
			condition,
			failure: DELEGATED
		});
		return {
			findings: hasDelegated ? findings.map(unsure) : findings,
			output: []
		};
	}
	stateOf = async (path) => this.files.get(path) ?? UNKNOWN;
	filesIn(cwd) {
		const pathOf = (spelled) => projectPath(spelled, this.place.root, cwd);
		const stateOf = (spelled) => this.files.get(pathOf(spelled)) ?? UNKNOWN;
		return {
			realPath: async (spelled) => pathOf(spelled),
			inspect: async (spelled) => stateOf(spelled).exists ? {
				type: "file",
				isLink: false,
				size: 0,
				version: ""
			} : void 0,
			readBytes: async (spelled) => Buffer.from(stateOf(spelled).text ?? "\0"),
			list: async () => []
		};
	}
	async call({ tool, args, outcome, before, cwd = this.place.cwd }) {
		const { book, worklog, files, stateOf } = this;
		const workspace = new Workspace(this.place.root, cwd, this.filesIn(cwd));
		workspace.exceptions = ALL_EXCEPTIONS;
		const { file_path: file, input } = asArguments(args);
		const [path] = workspace.pathsAsSpelled(stringOf(file));
		if (path !== void 0 && before !== void 0) files.set(path, before === null ? NO_FILE : {
			exists: true,
			text: before
		});
		for (const [added] of stringOf(input)?.matchAll(/(?<=^\*\*\* Add File: ).+/gm) ?? []) for (const one of workspace.pathsAsSpelled(added)) if (!files.has(one)) files.set(one, NO_FILE);
		const own = await eventsOfCall(tool, args, workspace);
		const output = book.obliging.size === 0 ? own : withPast(own, async () => ({
			...await worklog.past("session", stateOf, own),
			isHere: (command) => runsHere(command, args, workspace)
		}));
		const findings = await judgeAll(book, output);
		if (outcome !== "refused") {
			this.remember(own, outcome);
			this.hasDelegated ||= tool.startsWith("subagent");
		}
		return {
			findings,
			output
		};
	}
	remember(events, outcome) {
		const { book, worklog, files } = this;
		const entry = worklog.open(book.obliging.size > 0 ? events : []);
		entry.close(() => outcome);
		for (const { paths: [path = ""], effect, text, isFragment, tool, madeBy } of events.filter(({ type }) => type === "change")) {
			const before = files.get(path) ?? (text === void 0 || isFragment ? UNKNOWN : NO_FILE);
			const after = effect === "delete" ? NO_FILE : text === void 0 || isFragment ? {
				exists: true,
				digest: String(++this.unknownTexts)
			} : {
				exists: true,
				text
			};
			files.set(path, after);
			this.hasDelegated = false;
			if (book.obliging.size > 0) worklog.recordChange({
				path,
				before,
				after,
				excused: []
			}, {
				tool,
				madeBy
			}, entry.timeOf(path));
		}
	}
};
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
// src/core/history/replay.ts
async function samplesOf(book, hit, { output }, session, time) {
	return (await redact(book, [hit], output)).map((violation) => ({
		session,
		date: dateOf(time),
		tool: violation.tool,
		file: violation.file,
		text: describeViolation(violation),
		excerpt: violation.excerpt()
	}));
}
async function replay(tried, sessions, options) {
	const { book: all, parser, since, maxSamples = 3 } = options;
	const rules = tried.map((rule) => rule.stream && rule.kind !== "stream" ? {
		...rule,
		kind: "stream"
	} : rule);
	const book = new Rulebook([...new Set([...rules, ...all.secretRules])], all.root, { parser });
	const totals = new Map(rules.filter(isStreamRule).map((rule) => [rule, {
		name: rule.name,
		path: rule.path,
		hits: 0,
		sessions: 0,
		unjudged: 0,
		cutOff: 0,
		samples: []
	}]));
	const byFrame = new Map([...totals].map(([rule, total]) => [frameKey("rule_violation", rule), total]));
	const tally = new Tally(since);
	const firedIn = new Map([...totals.values()].map((total) => [total, new Set()]));
	for await (const { name, steps } of tally.each(sessions)) {
		const player = new Player(book);
		for await (const step of steps) {
			const verdict = await player.play(step);
			if (!tally.counts(step)) continue;
			if (step.type === "notice" && step.text.startsWith("<system-interrupt ")) for (const total of framesIn(step.text).flatMap((key) => byFrame.get(key) ?? [])) total.cutOff++;
			if (!verdict) continue;
			for (const [rule, own] of byRule(verdict.findings)) {
				const [total, hit] = [totals.get(rule), own.find(isMatch)];
				if (total) total[hit ? "hits" : "unjudged"]++;
				if (!total || !hit) continue;
				total.sessions = firedIn.get(total)?.add(tally.session).size ?? 0;
				if (total.samples.length < maxSamples) total.samples.push(...await samplesOf(book, hit, verdict, name, step.time));
			}
		}
	}
	return {
		rules: [...totals.values()].sort((a, b) => b.hits - a.hits),
		summary: tally.summary
	};
}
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
// src/core/report/history.ts
const dayOf = (date) => date?.slice(0, 10) ?? "undated";
function quietLines(heading, rules, style) {
	const own = rules.filter(({ path }) => !path.startsWith("builtin:")).map(({ name }) => name);
	const names = [...own, ...own.length < rules.length ? [counted(rules.length - own.length, "built-in rule")] : []];
	return names.length > 0 ? [`${style.bold(heading)} ${printable(names.join(", "))}`] : [];
}
function replayLines({ rules, summary }, style) {
	const heard = rules.filter(({ hits, unjudged, cutOff }) => hits + unjudged + cutOff > 0);
	const hits = rules.reduce((sum, rule) => sum + rule.hits, 0);
	return [
		`${counted(hits, "hit")} in ${counted(summary.sessions, "session")} with ${counted(summary.calls, "call")}.`,
		"",
		...heard.flatMap(({ name, path, hits: own, sessions, unjudged, cutOff, samples }) => [
			`${style.bold(printable(name))}: ${counted(own, "hit")} in ${counted(sessions, "session")} ${style.dim(printable(`(${path})`))}`,
			...unjudged > 0 ? [`  ${counted(unjudged, "output")} could not be judged from the record alone.`] : [],
			...cutOff > 0 ? [`  It also cut off ${counted(cutOff, "output")} at the time, whose text was not stored.`] : [],
			...samples.flatMap(({ date, text, excerpt }) => [printable(`  ${dayOf(date)}  ${text}`), ...excerpt.map((row) => `    ${row}`)]),
			""
		]),
		...quietLines("No hits:", rules.filter((rule) => !heard.includes(rule)), style)
	];
}
function statsLines({ rules, summary }, style) {
	const heard = rules.filter(({ fired, letThrough }) => fired + letThrough > 0);
	const rows = heard.map((one) => [
		one.name,
		String(one.fired),
		String(one.letThrough),
		dayOf(one.lastFired)
	]);
	return [
		`${counted(heard.length, "rule")} fired in ${counted(summary.sessions, "session")} with ${counted(summary.calls, "call")}.`,
		"",
		...tableLines([
			"Rule",
			"Fired",
			"Let through",
			"Last"
		], rows, style),
		...rows.length > 0 ? [""] : [],
		...quietLines("Never fired:", rules.filter((rule) => !heard.includes(rule)), style)
	];
}
export { Player, replay, replayLines, statsLines, statsOf };
