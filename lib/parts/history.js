import { NO_FILE, Rulebook, Session, asArguments, byRule, clip, contains, counted, describeViolation, failedFor, frameKey, framesIn, groupBy, inEnglish, isEnforcedRule, isForAgent, message, printable, projectPath, readFrames, stringOf } from "./core.js";
import { fixedRules, line, linesOf, outline, paragraph, span } from "./cli.js";
import { MemoryWorld } from "./memory.js";
import { WORDS } from "./samples.js";
import { Tally, dateOf } from "./stats.js";
const { basename } = process.getBuiltinModule("node:path");
// src/core/history/player.ts
const DELEGATED = message("metBySubagent");
const isSendBack = (notice) => readFrames(notice).some(({ outcome }) => outcome === "send-back");
var Player = class {
	book;
	config;
	today;
	playing;
	delegated;
	lastReply = "";
	unmet = new Set();
	jobs = new Map();
	constructor(book, config, today) {
		this.today = today;
		this.book = book;
		this.config = config;
		this.playing = this.start({});
	}
	async play(step) {
		const verdict = await this.verdictOn(step);
		const { agent } = this.playing;
		return verdict && {
			...verdict,
			violations: verdict.violations.filter(({ rule }) => isForAgent(rule, agent))
		};
	}
	async verdictOn(step) {
		switch (step.type) {
			case "start":
				this.playing = this.start(step);
				return;
			case "call": return this.call(step);
			case "branch": {
				const { world } = this.playing;
				world.heads.set({
					top: world.root,
					branch: step.name === "HEAD" ? "" : step.name
				});
				return;
			}
			case "compaction":
				this.playing.session.beginReply([]);
				return;
			case "reply":
				this.lastReply = step.text;
				return this.playing.session.prose(step);
			case "job-end":
			case "job-output": {
				const job = this.jobs.get(step.job);
				if (!job) return void 0;
				if (step.type === "job-output") job.output += step.output;
				else job.outcome ??= step.outcome;
				if (job.outcome) await this.playing.session.after(job.callId, job.outcome, job.output);
				return;
			}
			case "notice": return isSendBack(step.text) ? this.finish() : void 0;
			case "turn-end": return this.endTurn(step.isFinish);
			default: return;
		}
	}
	start({ cwd = this.book.root, isSubagent, preset }) {
		const { book, config } = this;
		const root = contains(book.root, cwd) ? book.root : cwd;
		const world = new MemoryWorld(root, { today: basename(root) === basename(book.root) ? this.today : void 0 });
		return {
			world,
			cwd,
			agent: [isSubagent ? "sub" : "main", ...preset ? [preset] : []],
			isSubagent,
			session: new Session(fixedRules({ book }, config), world)
		};
	}
	async finish() {
		const { session, isSubagent } = this.playing;
		const violations = (isSubagent ? [] : (await session.finish(this.lastReply)).violations).filter(({ rule }) => !this.unmet.has(rule));
		for (const { rule } of violations) this.unmet.add(rule);
		const isUnsure = ({ condition }) => this.delegated === "in this turn" || this.delegated && !!condition.due?.saying.length;
		return {
			violations: violations.map((one) => isUnsure(one) ? {
				...one,
				...failedFor(DELEGATED)
			} : one),
			events: []
		};
	}
	async endTurn(isFinish) {
		const verdict = isFinish ? await this.finish() : void 0;
		this.playing.session.endTurn();
		this.playing.session.beginTurn();
		this.delegated &&= "earlier";
		this.lastReply = "";
		this.unmet.clear();
		return verdict;
	}
	async call({ id, tool, args, outcome, output, job, before, cwd = this.playing.cwd }) {
		const { session, world } = this.playing;
		const [{ file_path: file, input }, pathOf] = [asArguments(args), (one) => projectPath(one, world.root, cwd)];
		if (typeof file === "string" && before !== void 0) world.set(pathOf(file), before === null ? NO_FILE : {
			exists: true,
			text: before
		});
		for (const [added] of stringOf(input)?.matchAll(/(?<=^\*\*\* Add File: ).+/gm) ?? []) world.takeAsNew(pathOf(added));
		this.lastReply = "";
		const ruling = await session.before({
			id,
			tool,
			args,
			cwd
		});
		if (outcome === "refused") return ruling;
		if (job !== void 0) this.jobs.set(job, {
			callId: id,
			output: output ?? ""
		});
		for (const event of ruling.events) event.before ??= await event.readBefore?.();
		await world.run(session, ruling, outcome, output);
		if (ruling.events.some(({ type }) => type === "change")) this.delegated = void 0;
		if (tool.startsWith("subagent")) this.delegated = "in this turn";
		return ruling;
	}
};
// src/core/history/replay.ts
const sampleOf = (violation, session, { time, line }) => ({
	session,
	line,
	date: dateOf(time),
	tool: violation.tool,
	file: violation.file,
	command: violation.commandLine,
	text: inEnglish(describeViolation(violation)),
	[WORDS]: describeViolation(violation),
	excerpt: violation.excerpt()
});
function turnedOn(tried, all, parser) {
	const rules = tried.map((rule) => rule.stream ? {
		...rule,
		kind: "stream",
		isChosen: true
	} : rule).filter(isEnforcedRule);
	const secretRules = all.secretRules.filter((rule) => !tried.includes(rule));
	return {
		rules,
		book: new Rulebook([...rules, ...secretRules], all.root, { parser })
	};
}
async function replaySessions(tried, sessions, options) {
	const { book: all, parser, config, since, maxSamples = 3 } = options;
	const { rules, book } = turnedOn(tried, all, parser);
	const totals = new Map(rules.map((rule) => [rule, {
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
	let unreadCalls = 0;
	for await (const { name, steps } of tally.each(sessions)) {
		const player = new Player(book, config, options.today);
		for await (const step of steps) {
			const verdict = await player.play(step);
			if (!tally.counts(step)) continue;
			if (step.type === "unread-call") unreadCalls++;
			if (step.type === "notice" && step.text.startsWith("<system-interrupt ")) for (const total of framesIn(step.text).flatMap((key) => byFrame.get(key) ?? [])) total.cutOff++;
			if (!verdict) continue;
			for (const [rule, own] of byRule(verdict.violations)) {
				const [total, hit] = [totals.get(rule), own.find(({ failure }) => failure === void 0)];
				if (total) total[hit ? "hits" : "unjudged"]++;
				if (!total || !hit) continue;
				total.sessions = firedIn.get(total)?.add(tally.session).size ?? 0;
				if (total.samples.length < maxSamples) total.samples.push(sampleOf(hit, name, step));
			}
		}
	}
	return {
		rules: [...totals.values()].sort((a, b) => b.hits - a.hits),
		summary: {
			...tally.summary,
			unreadCalls
		}
	};
}
// src/core/report/history.ts
const dayOf = (date) => date ? message("day", date) : message("undated");
const MAX_SUBJECT = 72;
const MAX_COMMAND = 140;
const shortId = (commit = "") => commit.slice(0, 8);
const isBuiltIn = ({ path }) => path.startsWith("builtin:");
function namesOf(rules) {
	const own = rules.filter((rule) => !isBuiltIn(rule)).map(({ name }) => name);
	const builtIn = own.length < rules.length ? [message("builtInRuleCount", rules.length - own.length)] : [];
	return message("list", [...own, ...builtIn]);
}
const quietParts = (heading, rules) => rules.length > 0 ? [outline(line(0, span("bold", heading), " ", namesOf(rules)))] : [];
function sampleLines({ session, line: at, date, [WORDS]: words, command, excerpt }) {
	const shown = command && printable(clip(command.trim(), MAX_COMMAND));
	return [
		line(1, dayOf(date), "  ", words),
		{
			depth: 2,
			code: [...shown && shown !== excerpt[0] ? [`$ ${shown}`] : [], ...excerpt]
		},
		line(2, span("dim", at ? `${session}:${at}` : session))
	];
}
function replayParts({ rules, summary }) {
	const heard = rules.filter(({ hits, unjudged, cutOff }) => hits + unjudged + cutOff > 0);
	const hits = rules.reduce((sum, rule) => sum + rule.hits, 0);
	const { unreadCalls, skipped = 0, unreadable = 0 } = summary;
	return [
		paragraph(message("replay.total", hits, summary.sessions, summary.calls)),
		...unreadCalls > 0 ? [paragraph(message("replay.unreadCalls", unreadCalls))] : [],
		...heard.map(({ name, path, hits: own, sessions, unjudged, cutOff, samples }) => outline(line(0, span("bold", name), message("replay.ruleTotal", own, sessions), span("dim", message("inBrackets", path))), ...unjudged > 0 ? [line(1, message("replay.unjudged", unjudged))] : [], ...cutOff > 0 ? [line(1, message("replay.cutOff", cutOff))] : [], ...samples.flatMap(sampleLines))),
		...quietParts(message(unreadCalls + skipped + unreadable > 0 ? "replay.noHitsInRead" : "replay.noHits"), rules.filter((rule) => !heard.includes(rule)))
	];
}
function commitHitLines(rule, style) {
	const { name, path, hits, commits, failure, samples } = rule;
	const warning = rule.severity === "warning" ? ", as warnings" : "";
	return [
		`${style.bold(printable(name))}: ${counted(hits, "hit")} in ${counted(commits, "commit")}${warning} ${style.dim(printable(`(${path})`))}`,
		...failure === void 0 ? [] : [printable(`  Not every file could be judged: ${failure}`)],
		...[...groupBy(samples, ({ commit }) => commit)].flatMap(([commit, own]) => [printable(`  ${shortId(commit)}  ${inEnglish(dayOf(own[0]?.date))}  ${clip(own[0]?.subject ?? "", MAX_SUBJECT)}`).trimEnd(), ...own.flatMap(({ text, excerpt }) => [printable(`    ${text}`), ...excerpt.map((row) => `      ${row}`)])]),
		""
	];
}
function commitLines({ rules, summary }, style) {
	if (summary.commits === 0) return ["No commit was judged."];
	const isAnyJudged = rules.some(({ isPartlyJudged }) => isPartlyJudged !== false);
	const hits = rules.reduce((sum, rule) => sum + rule.hits, 0);
	const heard = rules.filter((rule) => rule.hits > 0 || rule.failure !== void 0);
	const unshown = groupBy(rules.filter(({ needs }) => needs !== void 0), (rule) => isBuiltIn(rule) ? "" : `${rule.needs}${rule.isPartlyJudged ? " (the rest was judged)" : ""}: `);
	return [
		isAnyJudged ? `${counted(hits, "hit")} in ${counted(summary.commits, "commit")}. A scan would have failed ${summary.failed || "none"} of the commits.` : "No rule could be tried on the commits.",
		...hits > 0 ? ["People merged these commits, so a hit is probably a false alarm. Narrow the rule, unless the commit really broke it."] : [],
		"",
		...heard.flatMap((rule) => commitHitLines(rule, style)),
		...linesOf(quietParts(message("replay.noHits"), rules.filter((rule) => !heard.includes(rule) && rule.needs === void 0)), style),
		...unshown.size > 0 ? [style.bold("Not judged, as git cannot show what they are about:")] : [],
		...Array.from(unshown, ([needs, own]) => `  ${needs}${printable(inEnglish(namesOf(own)))}`)
	];
}
function statsParts({ rules, summary }) {
	const heard = rules.filter(({ fired, letThrough }) => fired + letThrough > 0);
	const table = {
		type: "table",
		columns: [
			"ruleColumn",
			"stats.fired",
			"stats.letThrough",
			"stats.last"
		].map((id) => ({ title: message(id) })),
		rows: heard.map((one) => [
			one.name,
			String(one.fired),
			String(one.letThrough),
			dayOf(one.lastFired)
		])
	};
	return [
		paragraph(message("stats.total", heard.length, summary.sessions, summary.calls)),
		...heard.length > 0 ? [table] : [],
		...quietParts(message("stats.neverFired"), rules.filter((rule) => !heard.includes(rule)))
	];
}
export { Player, commitLines, dayOf, replayParts, replaySessions, shortId, statsParts, turnedOn };
