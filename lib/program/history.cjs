const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_fs = require("node:fs");
let node_v8 = require("node:v8");
const require_core = require("./core.cjs");
const require_verdicts = require("./verdicts.cjs");
let node_path = require("node:path");
const require_memory = require("./memory.cjs");
const require_parts = require("./parts.cjs");
const require_project = require("./project.cjs");
const require_repository = require("./repository.cjs");
let node_querystring = require("node:querystring");
let node_string_decoder = require("node:string_decoder");
let node_zlib = require("node:zlib");
let fzstd = require("fzstd");
node_zlib = require_rolldown_runtime.__toESM(node_zlib, 1);
// src/core/history/player.ts
const DELEGATED = require_core.message("metBySubagent");
const isSendBack = (notice) => require_core.readFrames(notice).some(({ outcome }) => outcome === "send-back");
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
			violations: verdict.violations.filter(({ rule }) => require_core.isForAgent(rule, agent))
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
		const root = require_core.contains(book.root, cwd) ? book.root : cwd;
		const world = new require_memory.MemoryWorld(root, { today: (0, node_path.basename)(root) === (0, node_path.basename)(book.root) ? this.today : void 0 });
		return {
			world,
			cwd,
			agent: [isSubagent ? "sub" : "main", ...preset ? [preset] : []],
			isSubagent,
			session: new require_core.Session(require_core.fixedRules({ book }, config), world)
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
				...require_core.failedFor(DELEGATED)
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
		const [{ file_path: file, input }, pathOf] = [require_core.asArguments(args), (one) => require_core.projectPath(one, world.root, cwd)];
		if (typeof file === "string" && before !== void 0) world.set(pathOf(file), before === null ? require_core.NO_FILE : {
			exists: true,
			text: before
		});
		for (const [added] of require_core.stringOf(input)?.matchAll(/(?<=^\*\*\* Add File: ).+/gm) ?? []) world.takeAsNew(pathOf(added));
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
// src/core/history/replay.ts
const sampleOf = (violation, session, { time, line }) => ({
	session,
	line,
	date: dateOf(time),
	tool: violation.tool,
	file: violation.file,
	command: violation.commandLine,
	text: require_core.inEnglish(require_core.describeViolation(violation)),
	[require_verdicts.WORDS]: require_core.describeViolation(violation),
	excerpt: violation.excerpt()
});
function turnedOn(tried, all, parser) {
	const rules = tried.map((rule) => rule.stream ? require_core.asChosen(rule) : rule).filter(require_core.isEnforcedRule);
	const secretRules = all.secretRules.filter((rule) => !tried.includes(rule));
	return {
		rules,
		book: new require_core.Rulebook([...rules, ...secretRules], all.root, { parser })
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
	const byFrame = new Map([...totals].map(([rule, total]) => [require_core.frameKey("rule_violation", rule), total]));
	const tally = new Tally(since);
	const firedIn = new Map([...totals.values()].map((total) => [total, new Set()]));
	let unreadCalls = 0;
	for await (const { name, steps } of tally.each(sessions)) {
		const player = new Player(book, config, options.today);
		for await (const step of steps) {
			const verdict = await player.play(step);
			if (!tally.counts(step)) continue;
			if (step.type === "unread-call") unreadCalls++;
			if (step.type === "notice" && step.text.startsWith("<system-interrupt ")) for (const total of require_core.framesIn(step.text).flatMap((key) => byFrame.get(key) ?? [])) total.cutOff++;
			if (!verdict) continue;
			for (const [rule, own] of require_core.byRule(verdict.violations)) {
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
		if (step.type === "approval") for (const name of require_core.rulesOfOldApproval(step.reason)) count(rowOf(name), "fired");
		const firings = step.type === "notice" ? require_core.readFrames(step.text) : step.type === "firing" ? [step] : [];
		for (const { outcome, rule, path } of firings) if (outcome !== "given") count(rowOf(rule, path), WENT_THROUGH.includes(outcome) ? "letThrough" : "fired");
	}
	return {
		rules: rows.sort((a, b) => b.fired + b.letThrough - a.fired - a.letThrough),
		summary: tally.summary
	};
}
// src/core/report/history.ts
const dayOf = (date) => date ? require_core.message("day", date) : require_core.message("undated");
const MAX_SUBJECT = 72;
const MAX_COMMAND = 140;
const shortId = (commit = "") => commit.slice(0, 8);
const isBuiltIn = ({ path }) => path.startsWith("builtin:");
function namesOf(rules) {
	const own = rules.filter((rule) => !isBuiltIn(rule)).map(({ name }) => name);
	const builtIn = own.length < rules.length ? [require_core.message("builtInRuleCount", rules.length - own.length)] : [];
	return require_core.message("list", [...own, ...builtIn]);
}
const quietParts = (heading, rules) => rules.length > 0 ? [require_parts.outline(require_parts.line(0, require_parts.span("bold", heading), " ", namesOf(rules)))] : [];
function sampleLines({ session, line: at, date, [require_verdicts.WORDS]: words, command, excerpt }) {
	const shown = command && require_core.printable(require_core.clip(command.trim(), MAX_COMMAND));
	return [
		require_parts.line(1, dayOf(date), "  ", words),
		{
			depth: 2,
			code: [...shown && shown !== excerpt[0] ? [`$ ${shown}`] : [], ...excerpt]
		},
		require_parts.line(2, require_parts.span("dim", at ? `${session}:${at}` : session))
	];
}
function replayParts({ rules, summary }) {
	const heard = rules.filter(({ hits, unjudged, cutOff }) => hits + unjudged + cutOff > 0);
	const hits = rules.reduce((sum, rule) => sum + rule.hits, 0);
	const { unreadCalls, skipped = 0, unreadable = 0 } = summary;
	return [
		require_parts.paragraph(require_core.message("replay.total", hits, summary.sessions, summary.calls)),
		...unreadCalls > 0 ? [require_parts.paragraph(require_core.message("replay.unreadCalls", unreadCalls))] : [],
		...heard.map(({ name, path, hits: own, sessions, unjudged, cutOff, samples }) => require_parts.outline(require_parts.line(0, require_parts.span("bold", name), require_core.message("replay.ruleTotal", own, sessions), require_parts.span("dim", require_core.message("inBrackets", path))), ...unjudged > 0 ? [require_parts.line(1, require_core.message("replay.unjudged", unjudged))] : [], ...cutOff > 0 ? [require_parts.line(1, require_core.message("replay.cutOff", cutOff))] : [], ...samples.flatMap(sampleLines))),
		...quietParts(require_core.message(unreadCalls + skipped + unreadable > 0 ? "replay.noHitsInRead" : "replay.noHits"), rules.filter((rule) => !heard.includes(rule)))
	];
}
function commitHitLines(rule, style) {
	const { name, path, hits, commits, failure, samples } = rule;
	const warning = rule.severity === "warning" ? ", as warnings" : "";
	return [
		`${style.bold(require_core.printable(name))}: ${require_core.counted(hits, "hit")} in ${require_core.counted(commits, "commit")}${warning} ${style.dim(require_core.printable(`(${path})`))}`,
		...failure === void 0 ? [] : [require_core.printable(`  Not every file could be judged: ${failure}`)],
		...[...require_core.groupBy(samples, ({ commit }) => commit)].flatMap(([commit, own]) => [require_core.printable(`  ${shortId(commit)}  ${require_core.inEnglish(dayOf(own[0]?.date))}  ${require_core.clip(own[0]?.subject ?? "", MAX_SUBJECT)}`).trimEnd(), ...own.flatMap(({ text, excerpt }) => [require_core.printable(`    ${text}`), ...excerpt.map((row) => `      ${row}`)])]),
		""
	];
}
function commitLines({ rules, summary }, style) {
	if (summary.commits === 0) return ["No commit was judged."];
	const isAnyJudged = rules.some(({ isPartlyJudged }) => isPartlyJudged !== false);
	const hits = rules.reduce((sum, rule) => sum + rule.hits, 0);
	const heard = rules.filter((rule) => rule.hits > 0 || rule.failure !== void 0);
	const unshown = require_core.groupBy(rules.filter(({ needs }) => needs !== void 0), (rule) => isBuiltIn(rule) ? "" : `${rule.needs}${rule.isPartlyJudged ? " (the rest was judged)" : ""}: `);
	return [
		isAnyJudged ? `${require_core.counted(hits, "hit")} in ${require_core.counted(summary.commits, "commit")}. A scan would have failed ${summary.failed || "none"} of the commits.` : "No rule could be tried on the commits.",
		...hits > 0 ? ["People merged these commits, so a hit is probably a false alarm. Narrow the rule, unless the commit really broke it."] : [],
		"",
		...heard.flatMap((rule) => commitHitLines(rule, style)),
		...require_parts.linesOf(quietParts(require_core.message("replay.noHits"), rules.filter((rule) => !heard.includes(rule) && rule.needs === void 0)), style),
		...unshown.size > 0 ? [style.bold("Not judged, as git cannot show what they are about:")] : [],
		...Array.from(unshown, ([needs, own]) => `  ${needs}${require_core.printable(require_core.inEnglish(namesOf(own)))}`)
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
		].map((id) => ({ title: require_core.message(id) })),
		rows: heard.map((one) => [
			one.name,
			String(one.fired),
			String(one.letThrough),
			dayOf(one.lastFired)
		])
	};
	return [
		require_parts.paragraph(require_core.message("stats.total", heard.length, summary.sessions, summary.calls)),
		...heard.length > 0 ? [table] : [],
		...quietParts(require_core.message("stats.neverFired"), rules.filter((rule) => !heard.includes(rule)))
	];
}
// src/core/git/commits.ts
const MAX_COUNT = 2 ** 31 - 1;
async function recentCommits(repository, count, since = -1e400) {
	if (!await repository.commit("HEAD")) return {
		commits: [],
		isCutShort: false
	};
	const flags = [
		"--first-parent",
		`--max-count=${Math.min(count, MAX_COUNT)}`,
		"--encoding=UTF-8"
	];
	const output = await repository.ask("rev-list", ...flags, "--format=%H %ct %P%x00%s", "HEAD", "--");
	const commits = Array.from(output?.matchAll(/(\w+) (\d*) (\w*)[\w ]*\0([^\n]*)/g) ?? [], ([, id = "", seconds, parent, subject = ""]) => ({
		id,
		parent: parent || void 0,
		time: Number(seconds) * 1e3,
		subject
	})).filter(({ time }) => time >= since);
	const last = commits.at(-1);
	const stored = last && !last.parent ? await repository.ask("cat-file", "commit", last.id) : void 0;
	const isCutShort = /^tree \w+\nparent /.test(stored ?? "");
	return {
		commits: isCutShort ? commits.slice(0, -1) : commits,
		isCutShort
	};
}
async function differencesOfCommit(repository, commit) {
	const base = commit.parent ?? await repository.emptyTree();
	return require_core.sortedByPath(require_core.differencesIn(await repository.list("diff-tree", "-r", ...require_core.RAW_DIFFERENCES, base, commit.id, "--")));
}
// src/core/history/commits.ts
const MAX_HELD_MEGABYTES = 32;
function worthReading(differences, book) {
	const watched = new Set(differences.filter(({ path }) => book.watchesFile(path)));
	const ends = differences.filter(({ before, after }) => !before || !after);
	const mayBeRenames = ends.some(({ before }) => before) && ends.some(({ after }) => after) && ends.some((end) => watched.has(end));
	return differences.filter((one) => watched.has(one) || mayBeRenames && (!one.before || !one.after));
}
function holdingLimit() {
	let held = 0;
	return (text = "") => {
		if ((held += text.length) > MAX_HELD_MEGABYTES * 2 ** 20) throw new require_core.WordedError(require_core.message("commitTooLarge", MAX_HELD_MEGABYTES));
	};
}
async function replayCommits(tried, commits, options) {
	const { repository, book: all, parser, config, maxSamples = 3, signal } = options;
	const { rules, book } = turnedOn(tried, all, parser);
	const totals = new Map(rules.map((rule) => {
		return [rule, {
			total: {
				name: rule.name,
				path: rule.path,
				severity: require_verdicts.severityOf(rule, config.ttsr),
				hits: 0,
				commits: 0,
				unjudged: 0,
				samples: [],
				...require_verdicts.unshownByCommits(rule)
			},
			groups: []
		}];
	}));
	const shown = new Set(rules.filter((rule) => require_verdicts.unshownByCommits(rule)?.isPartlyJudged !== false));
	const watching = new require_core.Rulebook([...shown], all.root, { parser });
	const reader = {
		maxBytes: require_core.MAX_FILE_BYTES,
		isRuleFile: (path) => options.isRuleFile(require_core.projectPath(path, all.root)),
		textOf(_, bytes) {
			signal?.throwIfAborted();
			return bytes && !require_core.pointerIn(bytes) ? require_core.sourceIfText(bytes) : void 0;
		}
	};
	const result = {
		rules: [],
		summary: {
			commits: 0,
			failed: 0
		},
		unread: []
	};
	async function judgeCommit(commit) {
		const differences = shown.size > 0 ? worthReading(await differencesOfCommit(repository, commit), watching) : [];
		const changes = {
			repository,
			differences,
			reader,
			onHeld: holdingLimit()
		};
		const found = new Map();
		const foundBy = (rule) => require_core.valueAt(found, rule, () => ({
			hits: 0,
			matches: []
		}));
		let isFailed = false;
		const judging = {
			book,
			defaults: config.ttsr,
			wants: (rule) => shown.has(rule),
			changes
		};
		await require_verdicts.judgeFiles(require_verdicts.changedFiles(changes), judging, ({ results, failures }) => {
			options.onProgress?.(result.summary.commits);
			for (const failed of failures) foundBy(failed.rule).failed ??= failed;
			for (const one of results) {
				if (foundBy(one.rule).hits++ < maxSamples) foundBy(one.rule).matches.push(require_verdicts.shownMatch(one));
				isFailed ||= one.severity === "error";
			}
		});
		const subject = found.size > 0 && await require_core.isSafe(book, commit.subject) ? commit.subject : void 0;
		for (const [rule, { total, groups }] of totals) {
			const { hits, failed, matches } = foundBy(rule);
			if (total.needs !== void 0 || failed) total.unjudged++;
			total.failure ??= failed?.failure;
			total[require_verdicts.WORDS] ??= failed && require_core.wordsOfFailure(failed);
			total.hits += hits;
			if (hits > 0 && total.commits++ < maxSamples) groups.push(matches.map((match) => ({
				commit: commit.id,
				date: dateOf(commit.time),
				subject,
				...match
			})));
		}
		if (isFailed) result.summary.failed++;
		result.summary.commits++;
	}
	for (const commit of commits) {
		if (signal?.aborted) break;
		options.onProgress?.(result.summary.commits);
		await judgeCommit(commit).catch((error) => {
			if (!signal?.aborted) result.unread.push({
				commit: commit.id,
				reason: require_core.reasonOf(error),
				[require_verdicts.WORDS]: require_core.wordsOfError(error)
			});
		});
	}
	result.rules = Array.from(totals.values(), ({ total, groups }) => ({
		...total,
		samples: require_verdicts.spread(groups, maxSamples)
	})).sort((a, b) => b.hits - a.hits);
	return result;
}
// src/cli/history/commits.ts
const DEFAULT_COMMITS = 100;
async function replayGit(rules, { book, snapshot }, { place: { root }, config, platform }, { commits: count = DEFAULT_COMMITS, since, samples }) {
	const repository = await require_repository.repositoryFor("--from git", require_core.startGit, root);
	const { commits, isCutShort } = await recentCommits(repository, count, since);
	if (isCutShort) require_project.note(`This clone is shallow, so what its oldest commit changed is unknown, and that commit is not judged. \`git fetch --deepen=${count - commits.length}\` fetches the rest.`);
	else if (commits.length === 0 && count > 0) require_project.note(since === void 0 ? "This branch has no commits yet." : "No commit on this branch is that recent.");
	const progress = new require_project.Progress("Judged", `of ${commits.length} commits`);
	const result = await replayCommits(rules, commits, {
		repository,
		book,
		config,
		parser: platform.parser,
		isRuleFile: require_core.ruleFileTest(snapshot, config, platform),
		maxSamples: samples,
		onProgress: (done) => progress.update(done)
	});
	progress.clear();
	for (const [reason, some] of require_core.groupBy(result.unread, (one) => one.reason)) require_project.note(`${require_core.counted(some.length, "commit")} could not be judged, starting at ${shortId(some[0]?.commit)}: ${reason}.`);
	if (commits.length > 0 && result.summary.commits === 0) throw new Error("none of the commits could be read");
	return result;
}
// src/core/agents/claude/recording.ts
const BOOKKEEPING = /^(?:system|summary|progress|attachment|file-history-\w+|queue-operation|last-prompt|permission-mode|mode|pr-link|\w+-title|agent-\w+|worktree-state|bridge-session|api-request(?:-\w+)?|atis-latch|tools-used|call-started|cost-state)$/;
const JOB_START$1 = /^Command running in background with ID: (\w+)/;
function textBefore({ type, originalFile, original_file: notebook, file }, result) {
	if (type === "create" || result.startsWith("File created successfully")) return null;
	const { content, numLines, totalLines } = require_core.asArguments(file);
	return require_core.stringOf(originalFile ?? notebook) ?? (numLines === totalLines ? require_core.stringOf(content) : void 0);
}
function resultOf$2(block, details) {
	const text = require_core.textIn(block.content);
	const job = require_core.stringOf(details.backgroundTaskId) ?? JOB_START$1.exec(text)?.[1];
	if (job) return require_core.runningAs(job);
	return {
		outcome: block.is_error !== true ? "passed" : /^Exit code \d/.test(text) ? "failed" : "refused",
		output: text,
		before: textBefore(details, text)
	};
}
function jobEndsIn({ content, attachment, message }) {
	const said = require_core.asArguments(message).content;
	return [
		content,
		require_core.asArguments(attachment).prompt,
		said,
		...require_core.listOf(said).map((block) => block.content)
	].flatMap((text) => {
		const { job, hasPassed = false, output } = require_core.jobEndIn(require_core.textIn(text)) ?? {};
		if (!job) return [];
		return output ? [require_core.jobOutput(job, output), require_core.jobEnd(job, hasPassed)] : require_core.jobEnd(job, hasPassed);
	});
}
function sendBackIn({ attachment, uuid, timestamp }, line) {
	const { hookEvent, blockingError } = require_core.asArguments(attachment);
	const text = hookEvent === "Stop" && require_core.stringOf(require_core.asArguments(blockingError).blockingError);
	return text ? [{
		id: require_core.labelOf(uuid),
		time: require_core.timeIn(timestamp),
		line,
		type: "notice",
		text
	}] : [];
}
function claudeReader() {
	const calls = new require_core.OpenCalls();
	let hasBegun = false;
	let branch;
	let lastWord;
	let mayGoOn = false;
	function endTurn(isCutOff) {
		const finish = isCutOff ? void 0 : lastWord;
		lastWord = void 0;
		return [...calls.flush(), {
			id: "",
			...finish,
			type: "turn-end",
			isFinish: finish !== void 0
		}];
	}
	function stepsOf({ type, message, uuid, timestamp, cwd, toolUseResult, isMeta, isCompactSummary, isApiErrorMessage }, line) {
		const stamp = {
			id: require_core.labelOf(uuid),
			time: require_core.timeIn(timestamp),
			line
		};
		const { content, model, stop_reason: stopReason } = require_core.asArguments(message);
		const of = (kind) => require_core.listOf(content).filter((block) => block.type === kind);
		if (type === "user") {
			if (isCompactSummary === true) return [{
				...stamp,
				type: "compaction"
			}];
			if (isMeta === true) return [];
			if (of("tool_result").length === 0) return endTurn(require_core.textIn(content).startsWith("[Request interrupted"));
			lastWord = void 0;
			return of("tool_result").flatMap((block) => calls.close(block.tool_use_id, () => resultOf$2(block, require_core.asArguments(toolUseResult))));
		}
		lastWord = of("tool_use").length > 0 || stopReason === "tool_use" || require_core.textIn(content) === "" || isApiErrorMessage === true || model === "<synthetic>" ? void 0 : stamp;
		mayGoOn = stopReason === null;
		for (const { id, name, input } of of("tool_use")) calls.open(id, {
			...stamp,
			id: require_core.labelOf(id),
			...require_core.callOf$2(require_core.labelOf(name), require_core.asArguments(input)),
			cwd: require_core.stringOf(cwd)
		});
		return [{
			...stamp,
			type: "reply",
			text: require_core.stringOf(content) ?? require_core.textIn(of("text")),
			thinking: require_core.textIn(of("thinking"), "thinking")
		}];
	}
	function branchIn({ gitBranch: name }) {
		if (typeof name !== "string" || name === "" || name === branch) return [];
		branch = name;
		return [{
			id: "",
			type: "branch",
			name
		}];
	}
	function read(record, line) {
		const jobEnds = hasBegun && record.type !== "assistant" ? jobEndsIn(record) : [];
		if (record.subtype === "stop_hook_summary" || record.subtype === "turn_duration") mayGoOn = false;
		if (record.type !== "user" && record.type !== "assistant") return BOOKKEEPING.test(require_core.labelOf(record.type)) ? [...jobEnds, ...sendBackIn(record, line)] : void 0;
		const start = hasBegun ? [] : [{
			id: "",
			type: "start",
			session: require_core.stringOf(record.sessionId),
			cwd: require_core.stringOf(record.cwd),
			isSubagent: record.isSidechain === true
		}];
		hasBegun = true;
		return [
			...start,
			...stepsOf(record, line),
			...jobEnds,
			...branchIn(record)
		];
	}
	return {
		read,
		end: () => endTurn(mayGoOn)
	};
}
// src/core/agents/codex/script-text.ts
const BRANCHING = /function|method|^(?:if|for|while|do|switch|try|ternary|binary)_/;
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\}|(\r\n|[^]))/gi;
const ESCAPED = {
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v",
	0: "\0",
	"\n": "",
	"\r\n": ""
};
const unescaped = (text) => text.replace(ESCAPE, (_, byte, unit, point, plain) => plain === void 0 ? String.fromCodePoint(parseInt(byte ?? unit ?? point ?? "", 16)) : ESCAPED[plain] ?? plain);
const partsOf = (node) => node?.children().filter((child) => child.isNamed() && child.kind() !== "comment") ?? [];
const joined = (parts, between = "") => typeof between === "string" && parts.every((part) => typeof part === "string") ? parts.join(between) : void 0;
function valueOf(node, constants, isRaw = false) {
	const [of, parts] = [(one) => valueOf(one, constants), partsOf(node)];
	const pieceOf = (part) => part.kind() === "template_substitution" ? of(partsOf(part)[0]) : isRaw ? part.text() : unescaped(part.text());
	switch (node?.kind()) {
		case "string":
		case "template_string": return joined(parts.map(pieceOf));
		case "number": return Number(node.text());
		case "identifier":
		case "shorthand_property_identifier": return constants.get(node.text());
		case "array": return parts.map(of);
		case "object": return Object.fromEntries(parts.map((part) => {
			const [key = part, value = part] = partsOf(part);
			return [key.kind() === "string" ? of(key) : key.text(), of(value)];
		}));
		case "binary_expression": return node.field("operator")?.text() === "+" ? joined(parts.map(of)) : void 0;
		case "call_expression": {
			const [callee, given] = parts;
			if (callee?.text() === "String.raw") return valueOf(given, constants, true);
			const [owner, method] = partsOf(callee);
			const list = method?.text() === "join" ? of(owner) : void 0;
			return Array.isArray(list) ? joined(list, of(partsOf(given)[0]) ?? null) : void 0;
		}
		default: return;
	}
}
const BINDING = /^(?:arrow_function|formal_parameters|\w+_pattern|for_in_statement|variable_declarator)$/;
const isBoundOnce = (name, root) => root.findAll({ rule: { any: [{ kind: "identifier" }, { kind: "shorthand_property_identifier_pattern" }] } }).filter((one) => one.text() === name && BINDING.test(String(one.parent()?.kind()))).length === 1;
function callsWrittenIn(script, parser) {
	const language = require_core.LANGUAGES.find(({ extensions }) => extensions.includes("js"));
	if (!language) return [];
	const root = parser.parse(language, script);
	const constants = new Map();
	const declarations = partsOf(root).filter((statement) => statement.child(0)?.text() === "const");
	for (const [name, value] of declarations.flatMap(partsOf).map(partsOf)) if (name && isBoundOnce(name.text(), root)) constants.set(name.text(), valueOf(value, constants));
	const exit = root.find("exit()")?.range().start.index ?? 1e400;
	return root.findAll({ rule: {
		kind: "identifier",
		regex: "^tools$"
	} }).map((use) => {
		const around = use.ancestors();
		const [member, call] = around;
		const [, key] = partsOf(member);
		return {
			name: key?.kind() === "property_identifier" ? key.text() : String(valueOf(key, constants)),
			input: call?.kind() === "call_expression" ? valueOf(partsOf(partsOf(call)[1])[0], constants) : void 0,
			statement: around.at(-2)?.range().start.index ?? 0,
			isCertain: use.range().start.index < exit && !around.some((one) => BRANCHING.test(String(one.kind())))
		};
	});
}
// src/core/agents/codex/script.ts
const DENIALS = [
	"deny",
	"interrupt",
	"nobody-to-ask",
	"hold",
	"hold-staged"
];
const REFUSED = /Script error:\n(?:(?:Command|Tool call) blocked by|(apply_patch) verification|exec_command failed|approval policy)/;
const isRefusal = (one) => "clues" in one;
const textOf = ({ args }) => {
	const { command, input, file_path } = require_core.asArguments(args);
	return require_core.stringOf(command ?? input ?? file_path);
};
const nameOf = (path) => path.replace(/.*[/\\]/, "");
function isSame(written, ran) {
	const [asked = "", done = ""] = [textOf(written), textOf(ran)];
	if (written.tool !== ran.tool) return false;
	if (ran.tool !== "apply_patch") return require_core.toolNamed(ran.tool).runsCommands ? asked === done : nameOf(asked) === nameOf(done);
	const lines = new Set(asked.split("\n").map((line) => line.slice(1)));
	return done.split("\n").every((line) => line.startsWith("+") ? lines.has(line.slice(1)) : !/^\*\*\* \w+ File/.test(line) || asked.includes(nameOf(line)));
}
function writtenOf({ name, input, ...place }, stamp, folder) {
	const call = require_core.recordedCallOf(name, typeof input === "string" ? { input } : require_core.asArguments(input), folder);
	const { runsCommands, changesFiles } = require_core.toolNamed(call.tool);
	return {
		...stamp,
		...place,
		call,
		isRead: runsCommands || changesFiles ? !!textOf(call) : input !== void 0
	};
}
var CodeModeScript = class {
	stamp;
	written;
	recordsCommands;
	happened = [];
	output = "";
	constructor(stamp, calls, folder, recordsCommands) {
		this.stamp = stamp;
		this.written = calls.map((one, at) => writtenOf(one, {
			...stamp,
			id: `${stamp.id} ${at}`
		}, folder));
		this.recordsCommands = recordsCommands;
	}
	ran(call) {
		this.happened.push(call);
	}
	told(frames) {
		const denials = frames.filter(({ outcome }) => DENIALS.includes(outcome));
		const clues = denials.flatMap(({ caught = [] }) => caught.filter(({ lack }) => !lack)).flatMap(({ quote, file }) => [quote, file && nameOf(file)].flatMap((text) => require_core.stringOf(text) || []));
		if (denials.length > 0) this.happened.push({ clues });
	}
	printed(output) {
		this.output += `\n${output}`;
		return !output.startsWith("Script running");
	}
	steps() {
		const { happened, written, output } = this;
		const [error, tool] = REFUSED.exec(output) ?? [];
		if (error && !(error.includes("blocked") && happened.some(isRefusal))) happened.push({
			clues: [],
			tool
		});
		const left = new Set(written);
		const take = (one) => one && left.delete(one) ? one : void 0;
		const ran = happened.map((one) => isRefusal(one) ? void 0 : take([...left].find(({ call }) => isSame(call, one))));
		const sources = happened.map((one, at) => isRefusal(one) ? take(this.refusedAmong([...left], one)) : ran[at]);
		const reach = output.includes("\nScript completed") ? 1e400 : Math.max(...sources.map((one) => one?.statement ?? -1));
		const others = this.unrecorded([...left], (one) => one.isCertain && one.isRead && one.statement <= reach);
		const takeBefore = (end) => written.slice(0, end).flatMap((one) => {
			const step = others.get(one);
			others.delete(one);
			return step ?? [];
		});
		return [...happened.flatMap((one, at) => {
			const source = sources[at];
			const earlier = takeBefore(source ? written.indexOf(source) : 0);
			if (!isRefusal(one)) return [...earlier, one];
			if (source) return [...earlier, stepOf(source, { outcome: "refused" })];
			return this.recordsCommands ? [{
				...this.stamp,
				id: `${this.stamp.id} refused ${at}`,
				type: "unread-call"
			}] : [];
		}), ...takeBefore(written.length)];
	}
	refusedAmong(left, { clues, tool }) {
		const possible = left.filter(({ call }) => call.tool === (tool ?? call.tool));
		const countIn = ({ call }) => clues.filter((clue) => textOf(call)?.includes(clue)).length;
		const [best] = possible.toSorted((a, b) => countIn(b) - countIn(a));
		return best && (countIn(best) > 0 || possible.length === 1 || this.recordsCommands) && best.isRead ? best : void 0;
	}
	unrecorded(left, wasMade) {
		const { output } = this;
		const isCommand = ({ call }) => require_core.toolNamed(call.tool).runsCommands;
		const isPatch = ({ call }) => call.tool === "apply_patch";
		const mayBeDenied = this.happened.some(isRefusal);
		const codes = Array.from(output.matchAll(/"exit_code":(-?\d+)/g), ([, code]) => code);
		const commands = left.filter((one) => isCommand(one) && wasMade(one));
		const stepFor = (one) => {
			if (isPatch(one) && wasMade(one)) return stepOf(one, { outcome: "refused" });
			if (this.recordsCommands) return mayBeDenied && commands.includes(one) && !/"session_id":\d/.test(output) ? stepOf(one, { outcome: "refused" }) : void 0;
			if (one.call.tool.startsWith("mcp__") || isPatch(one) && !mayBeDenied) return void 0;
			if (!wasMade(one)) return {
				id: one.id,
				time: one.time,
				type: "unread-call"
			};
			const hasFailed = codes.length === commands.length && Number(codes[commands.indexOf(one)] ?? 0) !== 0;
			return stepOf(one, {
				outcome: hasFailed ? "failed" : "passed",
				output: commands.length === 1 ? output : void 0
			});
		};
		const steps = new Map();
		for (const one of left) {
			const step = stepFor(one);
			if (step) steps.set(one, step);
		}
		return steps;
	}
};
const stepOf = ({ id, time, line, call }, end) => ({
	id,
	time,
	line,
	type: "call",
	...call,
	...end
});
// src/core/agents/codex/recording.ts
const pathIn = (url) => require_core.stringOf(url)?.replace(/^file:\/\/(?:\/(?=\w:))?(.*)/, (_, path) => (0, node_querystring.unescape)(path));
const headerOf = (output) => output.split("\nOutput:", 1)[0] ?? "";
const printedIn = (output) => output.slice(headerOf(output).length).replace(/^\nOutput:\n?/, "");
const exitCodeIn = (header) => /(?:^Process exited with code |^Exit code: |"exit_code": ?)(-?\d+)/m.exec(header)?.[1];
function resultOf$1(tool, output) {
	if (/^(?:Command|Tool call) blocked by PreToolUse hook/.test(output)) return { outcome: "refused" };
	if (tool === "apply_patch") return { outcome: output.includes("Success") ? "passed" : "refused" };
	const header = require_core.toolNamed(tool).runsCommands ? headerOf(output) : "";
	if (/^(?:exec_command failed|approval policy is)/.test(header)) return { outcome: "refused" };
	const job = /^Process running with session ID (\d+)/m.exec(header)?.[1];
	return {
		outcome: (exitCodeIn(header) ?? "0") !== "0" || /^aborted by user/m.test(header) ? "failed" : "passed",
		output: printedIn(output),
		...job && require_core.runningAs(job)
	};
}
function scriptCallOf(item, folder) {
	const outcome = item.status === "completed" ? "passed" : "refused";
	switch (item.type) {
		case "CommandExecution": return {
			...require_core.callOf$1("Bash", {
				command: item.command,
				workdir: pathIn(item.cwd)
			}, folder),
			...require_core.endOfCommand(item)
		};
		case "FileChange": return {
			...require_core.patchOf(item.changes),
			outcome
		};
		case "McpToolCall": return {
			tool: `mcp__${require_core.labelOf(item.server)}__${require_core.labelOf(item.tool)}`,
			args: item.arguments,
			outcome
		};
		case "ImageView": return {
			...require_core.callOf$1("view_image", { path: pathIn(item.path) }, folder),
			outcome: "passed"
		};
		default: return;
	}
}
function itemOf({ type, call_id: id, invocation, success, result, ...rest }) {
	const status = success === true || "Ok" in require_core.asArguments(result) ? "completed" : "failed";
	return {
		...rest,
		...require_core.asArguments(invocation),
		id,
		status,
		type: type === "patch_apply_end" ? "FileChange" : "McpToolCall"
	};
}
const sentBackIn = (text) => /^<hook_prompt[^>]*>([^]*)<\/hook_prompt>$/.exec(text)?.[1]?.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
const HOSTED_CALL = /^(?:web_search|tool_search|image_generation)_call$/;
const HARMLESS_ITEM = /^(?:WebSearch|Extension|Plan|Sleep)$/;
function codexReader(parser) {
	const calls = new require_core.OpenCalls();
	let turn;
	let hasBegun = false;
	let folder = "";
	let recordsCommands = false;
	let script;
	function endScript() {
		const steps = script?.steps() ?? [];
		script = void 0;
		return steps;
	}
	function close(id, output) {
		const steps = calls.close(id, ({ tool }) => resultOf$1(tool, output));
		const [[call], exitCode] = [steps, exitCodeIn(headerOf(output))];
		if (call?.type !== "call") return steps;
		if (/^(?:run_code|wait)$/.test(call.tool) && script?.printed(output)) return [call, ...endScript()];
		if (call.tool !== "write_stdin") return steps;
		const job = require_core.labelOf(require_core.asArguments(call.args).session_id);
		return [
			call,
			require_core.jobOutput(job, printedIn(output)),
			...exitCode ? [require_core.jobEnd(job, exitCode === "0")] : []
		];
	}
	function open({ call_id, namespace, name, input, arguments: json }, stamp) {
		const args = input === void 0 ? require_core.asArguments(require_core.parseArguments(require_core.stringOf(json) ?? "")) : { input };
		const server = /^(mcp__.+?)(?:__)?$/.exec(require_core.labelOf(namespace))?.[1];
		const call = require_core.recordedCallOf(server ? `${server}__${require_core.labelOf(name)}` : require_core.labelOf(name), args, folder);
		const own = {
			...stamp,
			id: require_core.labelOf(call_id)
		};
		calls.open(call_id, {
			...own,
			...call
		});
		if (call.tool !== "run_code") return [];
		const earlier = endScript();
		script = new CodeModeScript(own, callsWrittenIn(require_core.labelOf(input), parser), folder, recordsCommands);
		return earlier;
	}
	function complete(item, stamp) {
		const [id, call] = [require_core.labelOf(item.id), scriptCallOf(item, folder)];
		if (!require_core.isInScript(id)) return call?.tool === "apply_patch" ? calls.close(id, () => ({ outcome: call.outcome })) : [];
		if (!call) return HARMLESS_ITEM.test(require_core.labelOf(item.type)) ? [] : [{
			...stamp,
			id,
			type: "unread-call"
		}];
		const step = {
			...stamp,
			id,
			type: "call",
			...call
		};
		if (!script) return [step];
		script.ran(step);
		return [];
	}
	function message({ role, content }, stamp, timestamp) {
		const text = require_core.textIn(content);
		if (role === "developer") script?.told(require_core.readFrames(text));
		const [said, sentBack] = [role === "assistant", sentBackIn(text)];
		if (!said && !sentBack) return [];
		const own = {
			...stamp,
			id: `${require_core.labelOf(turn ?? timestamp)} ${require_core.digestOf(text)}`
		};
		return said ? [{
			...own,
			type: "reply",
			text,
			thinking: ""
		}] : [...endScript(), {
			...own,
			type: "notice",
			text: sentBack ?? ""
		}];
	}
	function read({ type, timestamp, payload }, line) {
		const [item, stamp] = [require_core.asArguments(payload), {
			id: require_core.labelOf(timestamp),
			time: require_core.timeIn(timestamp),
			line
		}];
		turn = item.turn_id ?? turn;
		if (type === "session_meta" && !hasBegun) {
			hasBegun = true;
			folder = require_core.stringOf(item.cwd) ?? "";
			recordsCommands = item.history_mode === "paginated";
			const name = require_core.stringOf(require_core.asArguments(item.git).branch);
			return [{
				id: "",
				type: "start",
				session: require_core.stringOf(item.id),
				cwd: require_core.stringOf(item.cwd),
				isSubagent: "subagent" in require_core.asArguments(item.source)
			}, ...name ? [{
				id: "",
				type: "branch",
				name
			}] : []];
		}
		if (payload === void 0) return void 0;
		if (type === "compacted") return [{
			id: "",
			type: "compaction"
		}];
		switch (`${require_core.labelOf(type)} ${require_core.labelOf(item.type)}`) {
			case "response_item function_call":
			case "response_item custom_tool_call": return open(item, stamp);
			case "response_item local_shell_call": {
				const { command, working_directory: workdir } = require_core.asArguments(item.action);
				return open({
					call_id: item.call_id,
					name: "shell",
					arguments: JSON.stringify({
						command,
						workdir
					})
				}, stamp);
			}
			case "event_msg item_completed": return complete(require_core.asArguments(item.item), stamp);
			case "event_msg patch_apply_end":
			case "event_msg mcp_tool_call_end": return complete(itemOf(item), stamp);
			case "response_item function_call_output":
			case "response_item custom_tool_call_output": return close(item.call_id, require_core.textIn(item.output));
			case "response_item message": return message(item, stamp, timestamp);
			case "event_msg task_started":
			case "event_msg task_complete":
			case "event_msg turn_aborted": return [
				...endScript(),
				...calls.flush(),
				{
					...stamp,
					id: `${require_core.labelOf(item.type)} ${require_core.labelOf(item.turn_id ?? timestamp)}`,
					type: "turn-end",
					isFinish: item.type === "task_complete"
				}
			];
			default: return type === "response_item" && require_core.labelOf(item.type).endsWith("_call") && !HOSTED_CALL.test(require_core.labelOf(item.type)) ? [{
				...stamp,
				type: "unread-call"
			}] : [];
		}
	}
	return {
		read,
		end: () => [...endScript(), ...calls.flush()]
	};
}
// src/turn-errors.ts
const FAILED_BY_RULE = "Turn failed, as a rule is not met";
// src/core/agents/dsh/recording.ts
const WHOLE_FILE = /<content>\n(1: [^]*)\n\n\(End of file - total \d+ lines\)\n<\/content>$/;
const JOB_START = /^started background job (\S+)$|^\[still running after \w+; moved to background job (\S+)\]$/m;
const JOB_STATUS = /\[status: (completed|failed|killed)([^\]]*)\](?:\. Read its output with job_output\.)?$/;
const FAILURE = /\[(?:exit code: -?[1-9]\d*|killed by signal: \w+|timed out after \w+)\]\s*$/;
function resultOf(tool, result) {
	const text = require_core.textIn(result.content);
	if (result.isError === true) return { outcome: "refused" };
	const [, started, job = started] = require_core.toolNamed(tool).runsCommands && JOB_START.exec(text) || [];
	if (job) return require_core.runningAs(job);
	const lines = tool === "read" ? WHOLE_FILE.exec(text)?.[1] : void 0;
	const before = lines === void 0 ? tool === "write" && /\bCreated file\b/.test(text) ? null : void 0 : `${lines.replace(/^\d+: ?/gm, "")}\n`;
	return {
		outcome: FAILURE.test(text.slice(-100)) ? "failed" : tool === "terminal_send" ? "ended" : "passed",
		output: text,
		before
	};
}
function jobEndIn(text, job) {
	const [, status, detail = ""] = JOB_STATUS.exec(text.slice(-200)) ?? [];
	return status ? [require_core.jobEnd(require_core.labelOf(job), status === "completed" && !/exit code: -?[1-9]/.test(detail))] : [];
}
function withJobEnd(step, { content }) {
	if (step.type !== "call" || step.tool !== "job_output") return [step];
	const [job, text] = [require_core.labelOf(require_core.asArguments(step.args).job_id), require_core.textIn(content)];
	return [
		step,
		require_core.jobOutput(job, text),
		...jobEndIn(text, job)
	];
}
const isFinish = ({ kind, error }) => kind === "completed" || require_core.labelOf(require_core.asArguments(error).message).startsWith("Turn failed, as a rule is not met");
function dshReader() {
	const [calls, questions] = [new require_core.OpenCalls(), new Map()];
	function read(record, line) {
		const [type, data] = [require_core.stringOf(record.type), require_core.asArguments(record.data)];
		const stamp = {
			id: `${require_core.labelOf(record.time)} ${require_core.labelOf(record.seq)}`,
			time: require_core.timeIn(record.time),
			line
		};
		const message = require_core.asArguments(data.message);
		switch (type) {
			case "session": return [{
				...stamp,
				type: "start",
				session: require_core.stringOf(record.id),
				cwd: require_core.stringOf(record.cwd),
				isSubagent: record.origin === "subagent",
				preset: require_core.stringOf(record.agentPreset)
			}];
			case "assistant/message": {
				const prose = (kind) => require_core.textIn(require_core.listOf(message.content).filter((block) => block.type === kind));
				return [{
					...stamp,
					type: "reply",
					text: prose("text"),
					thinking: prose("reasoning")
				}];
			}
			case "tool/call": return calls.open(data.callId, {
				...stamp,
				tool: require_core.labelOf(data.name),
				args: require_core.parseArguments(require_core.stringOf(data.arguments) ?? "")
			});
			case "tool/result": {
				const result = message.role === "tool" ? message : require_core.listOf(message.content)[0] ?? {};
				return calls.close(result.toolCallId, ({ tool }) => resultOf(tool, result)).flatMap((step) => withJobEnd(step, result));
			}
			case "tool/code-dispatch":
			case "tool/ptc-dispatch": {
				const call = {
					...stamp,
					type: "call",
					tool: require_core.labelOf(data.name),
					args: data.arguments
				};
				return withJobEnd({
					...call,
					outcome: "passed",
					...resultOf(call.tool, data)
				}, data);
			}
			case "user/message": {
				const { kind, plugin, compactionId } = require_core.asArguments(data.source);
				if (compactionId !== void 0) return [{
					...stamp,
					type: "compaction"
				}];
				const [sender, text] = [require_core.labelOf(plugin ?? kind), require_core.textIn(data.content)];
				if (sender === "tool-jobs") return jobEndIn(text, /^background job (\S+)/.exec(text)?.[1]);
				return sender.endsWith("agents-rules") ? [{
					...stamp,
					type: "notice",
					text
				}] : [];
			}
			case "approval/asked":
				questions.set(data.id, require_core.stringOf(data.reason));
				return [];
			case "approval/decided": {
				const reason = require_core.labelOf(data.outcome).startsWith("allowed") && questions.get(data.id);
				return reason ? [{
					...stamp,
					type: "approval",
					reason
				}] : [];
			}
			case "turn/start":
			case "turn/end": return [...calls.flush(), {
				...stamp,
				type: "turn-end",
				isFinish: isFinish(require_core.asArguments(data.reason))
			}];
			default: return type !== void 0 && "data" in record ? [] : void 0;
		}
	}
	return {
		read,
		end: () => calls.flush()
	};
}
// src/core/agents/gemini/recording.ts
const FOLDER = /^<session_context>[^]*?\*\*Workspace Directories:\*\*\n {2}- (.+)/;
const UNFINISHED = /^(?:scheduled|validating|awaiting_approval|executing)$/;
function geminiReader() {
	const [calls, seen, ended] = [
		new require_core.OpenCalls(),
		new Set(),
		new Set()
	];
	let header;
	let cwd;
	let hasBegun = false;
	let lastWord;
	let isInterrupted = false;
	function endTurn() {
		const finish = lastWord;
		[lastWord, isInterrupted] = [void 0, false];
		return [...calls.flush(), {
			id: "",
			...finish,
			type: "turn-end",
			isFinish: finish !== void 0
		}];
	}
	function stepsOfCall(call, stamp) {
		const [id, name, status] = [
			require_core.labelOf(call.id),
			require_core.labelOf(call.name),
			require_core.labelOf(call.status)
		];
		if (ended.has(id)) return [];
		const { filePath, originalContent, isNewFile } = require_core.asArguments(call.resultDisplay);
		const input = {
			...require_core.asArguments(call.args),
			...require_core.stringOf(filePath) && { file_path: filePath }
		};
		const [, serverTool, server] = /^(.+) \((.+) MCP Server\)$/.exec(require_core.labelOf(call.displayName)) ?? [];
		const { tool, args } = require_core.callOf(name, input, {
			cwd,
			mcp: [server, serverTool],
			exists: () => false
		});
		calls.open(id, {
			...stamp,
			id,
			tool,
			args
		});
		if (UNFINISHED.test(status)) return [];
		ended.add(id);
		if (status !== "success") return calls.close(id, () => ({}));
		const { response } = require_core.asArguments(require_core.listOf(call.result)[0]?.functionResponse);
		const { endedJobs = [], ...result } = require_core.resultOf(name, require_core.textIn(require_core.asArguments(response).output), call.resultDisplay);
		return [...calls.close(id, () => ({
			...result,
			before: isNewFile === true ? null : require_core.stringOf(originalContent)
		})), ...endedJobs.map(({ job, outcome }) => require_core.jobEnd(job, outcome === "passed"))];
	}
	function stepsOf({ id, timestamp, type, content, model, thoughts, toolCalls }, line) {
		const [stamp, text] = [{
			id: require_core.labelOf(id),
			time: require_core.timeIn(timestamp),
			line
		}, require_core.textIn(content)];
		const isNew = seen.size < seen.add(id).size;
		if (type === "user") {
			if (!isNew || text === "" || require_core.listOf(content).some((part) => part.functionResponse)) return [];
			if (require_core.readFrames(text).some(({ outcome }) => outcome === "send-back")) return [{
				...stamp,
				type: "notice",
				text
			}];
			isInterrupted = true;
			return lastWord ? endTurn() : [];
		}
		const isEmpty = require_core.listOf(content).every((part) => !part.functionCall) && text === "";
		if (type !== "gemini" || model === void 0 && !isEmpty) return [];
		const steps = isNew && isInterrupted ? endTurn() : [];
		if (isNew) steps.push({
			...stamp,
			type: "reply",
			text,
			thinking: require_core.textIn(thoughts, "description")
		});
		if (isNew || toolCalls) lastWord = toolCalls ? void 0 : stamp;
		return [...steps, ...require_core.listOf(toolCalls).flatMap((call) => stepsOfCall(call, stamp))];
	}
	function read(record, line) {
		header ??= record;
		if (require_core.asArguments(record.$patch).removeIds) {
			isInterrupted = false;
			return [{
				id: "",
				type: "compaction"
			}];
		}
		if (!("id" in record && "type" in record)) return [
			"projectHash",
			"$set",
			"$patch",
			"$rewindTo"
		].some((key) => key in record) ? [] : void 0;
		if (hasBegun) return stepsOf(record, line);
		hasBegun = true;
		const { sessionId, kind, directories } = header;
		cwd = require_core.stringOf([directories].flat()[0]) ?? FOLDER.exec(require_core.textIn(record.content))?.[1];
		const isSubagent = kind === "subagent";
		return [{
			id: "",
			type: "start",
			session: require_core.stringOf(sessionId),
			cwd,
			isSubagent
		}, ...stepsOf(record, line)];
	}
	return {
		read,
		end: endTurn
	};
}
// src/core/agents/recordings.ts
function readerFor(record, parser) {
	if (record.type === "session" && "version" in record) return dshReader();
	if (record.type === "session_meta") return codexReader(parser);
	if ("projectHash" in record) return geminiReader();
	return "sessionId" in record || "messageId" in record || "leafUuid" in record ? claudeReader() : void 0;
}
// src/cli/history/lines.ts
const CHUNK_BYTES = 32768;
const MAGIC = 0xfd2fb528;
const [SINGLE_SEGMENT, HAS_CHECKSUM] = [32, 4];
const [LAST_BLOCK, BLOCK_TYPE, ONE_BYTE_REPEATED] = [
	1,
	6,
	2
];
const WINDOW_OF_ONE_BLOCK = 56;
const { zstdDecompressSync } = node_zlib.default;
function restOfHeader(descriptor) {
	const isSingle = (descriptor & SINGLE_SEGMENT) !== 0;
	const [dictionary, size] = [1 << (descriptor & 3) >> 1, 1 << (descriptor >> 6)];
	return Number(!isSingle) + dictionary + (size > 1 || isSingle ? size : 0);
}
function* unpackFrame(start, read) {
	const descriptor = start.readUInt8(4);
	const ready = [];
	const stream = new fzstd.Decompress((bytes) => void ready.push(bytes));
	let header = Buffer.concat([start, read(restOfHeader(descriptor))]);
	for (let isLast = false; !isLast; header = Buffer.alloc(0)) {
		const head = read(3);
		const bits = head.readUIntLE(0, 3);
		isLast = (bits & LAST_BLOCK) !== 0;
		const length = ((bits & BLOCK_TYPE) === ONE_BYTE_REPEATED ? 1 : bits >> 3) + (isLast && descriptor & HAS_CHECKSUM ? 4 : 0);
		const body = read(length);
		if (body.length < length) throw new RangeError("the frame is cut off");
		const [part, isWhole] = [Buffer.concat([
			header,
			head,
			body
		]), isLast && header.length > 0];
		if (isWhole && !(descriptor & SINGLE_SEGMENT)) part[5] = Math.min(part.readUInt8(5), WINDOW_OF_ONE_BLOCK);
		if (isWhole && zstdDecompressSync) yield zstdDecompressSync(part);
		else stream.push(part, isLast);
		yield* ready.splice(0);
	}
}
function* chunksOf(read, onTorn) {
	let chunk = read(5);
	if (chunk.length < 5 || chunk.readUInt32LE() !== MAGIC) {
		for (; chunk.length > 0; chunk = read(CHUNK_BYTES)) yield chunk;
		return;
	}
	try {
		for (; chunk.length > 0; chunk = read(5)) yield* unpackFrame(chunk, read);
	} catch {
		onTorn();
	}
}
function* linesIn(file, onTorn) {
	const [handle, decoder] = [(0, node_fs.openSync)(file, "r"), new node_string_decoder.StringDecoder()];
	function read(length) {
		const bytes = Buffer.allocUnsafe(length);
		return bytes.subarray(0, (0, node_fs.readSync)(handle, bytes));
	}
	try {
		let open = "";
		for (const chunk of chunksOf(read, onTorn)) {
			const [first, ...others] = decoder.write(chunk).split("\n");
			open += first;
			for (const next of others) {
				yield open;
				open = next;
			}
		}
		yield open;
	} finally {
		(0, node_fs.closeSync)(handle);
	}
}
// src/cli/history/recordings.ts
const MAX_OPENING_RECORDS = 20;
const LINES_BETWEEN_PAUSES = 32;
async function* stepsIn(file, { onSkipped, onUnreadable }) {
	let reader;
	let [line, unclaimed] = [0, 0];
	try {
		for (const text of linesIn(file, onSkipped)) {
			if (++line % LINES_BETWEEN_PAUSES === 0) await require_core.yieldToEventLoop();
			if (text.trim() === "") continue;
			const record = require_core.asArguments(require_core.parseArguments(text.trim()));
			reader ??= readerFor(record, require_core.astParser);
			if (!reader && ++unclaimed > MAX_OPENING_RECORDS) break;
			for (; reader && unclaimed > 0; unclaimed--) onSkipped();
			const steps = reader?.read(record, line);
			if (steps) yield* steps;
			else if (reader) onSkipped();
		}
		if (reader) yield* reader.end();
		else onUnreadable(file, "it is no session of dsh, Claude Code, Codex or Gemini CLI");
	} catch (error) {
		onUnreadable(file, require_project.causeOf(error));
	}
}
async function folderOfSession(file) {
	for await (const step of stepsIn(file, {
		onSkipped() {},
		onUnreadable() {}
	})) return step.type === "start" ? step.cwd : void 0;
}
// src/cli/history/stores.ts
const SESSION_FILE = /\.jsonl(?:\.zstd?)?$/;
const DSH_LOG = /^session(?:\.v(\d+))?\.jsonl/;
const STORES = {
	dsh: {
		variable: "DSH_HOME",
		home: "~/.dsh",
		folders: ["sessions"],
		isByProject: true
	},
	claude: {
		variable: "CLAUDE_CONFIG_DIR",
		home: "~/.claude",
		folders: ["projects"],
		isByProject: true
	},
	codex: {
		variable: "CODEX_HOME",
		home: "~/.codex",
		folders: ["sessions", "archived_sessions"],
		isByProject: false
	}
};
function sessionFilesIn(folder) {
	const files = (0, node_fs.readdirSync)(folder, {
		recursive: true,
		encoding: "utf8"
	}).filter((name) => SESSION_FILE.test(name)).map((name) => (0, node_path.join)(folder, name));
	const logVersionOf = (file) => Number(DSH_LOG.exec((0, node_path.basename)(file))?.[1] ?? 0);
	const keyOf = (file) => DSH_LOG.test((0, node_path.basename)(file)) ? (0, node_path.dirname)(file) : file;
	return [...new Map(files.sort((a, b) => logVersionOf(a) - logVersionOf(b)).map((file) => [keyOf(file), file])).values()];
}
function namedSessions(paths, cwd) {
	return paths.flatMap((given) => {
		const path = (0, node_path.resolve)(cwd, given);
		if (!(0, node_fs.existsSync)(path)) throw new Error(`cannot replay ${path}: no such file or directory`);
		return (0, node_fs.statSync)(path).isDirectory() ? sessionFilesIn(path) : [path];
	});
}
const lettersOf = (name) => name.replace(/~[\dA-F]{4}|[^A-Za-z\d]/g, "").slice(0, 100);
function geminiSessions(roots, home) {
	const store = (0, node_path.join)(process.env.GEMINI_CLI_HOME || home, ".gemini", "tmp");
	return ((0, node_fs.existsSync)(store) ? (0, node_fs.readdirSync)(store) : []).flatMap((name) => {
		const [marker, chats] = [(0, node_path.join)(store, name, ".project_root"), (0, node_path.join)(store, name, "chats")];
		if (!(0, node_fs.existsSync)(marker) || !(0, node_fs.existsSync)(chats)) return [];
		const cwd = (0, node_fs.readFileSync)(marker, "utf8").trim();
		return roots.some((root) => require_core.contains(root, cwd)) ? sessionFilesIn(chats) : [];
	});
}
async function storedSessions(agents, { place, platform }) {
	const roots = [place.root, node_fs.realpathSync.native(place.root)];
	const found = agents.includes("gemini") ? geminiSessions(roots, platform.home) : [];
	for (const agent of agents.filter((name) => name !== "gemini")) {
		const { variable, home, folders: names, isByProject } = STORES[agent];
		const stores = names.map((name) => (0, node_path.join)(require_core.expandHome(process.env[variable] || home, platform.home), name)).filter((store) => (0, node_fs.existsSync)(store));
		const mayBeOurs = (folder) => roots.some((root) => lettersOf((0, node_path.basename)(folder)).startsWith(lettersOf(root))) && (0, node_fs.statSync)(folder).isDirectory();
		const folders = isByProject ? stores.flatMap((store) => (0, node_fs.readdirSync)(store).map((name) => (0, node_path.join)(store, name))).filter(mayBeOurs) : stores;
		for (const file of folders.flatMap(sessionFilesIn)) {
			const cwd = await folderOfSession(file);
			if (cwd !== void 0 && roots.some((root) => require_core.contains(root, cwd))) found.push(file);
		}
	}
	return found;
}
// src/cli/history/index.ts
const SMALL_HEAP = "--semi-space-growth-factor=1 --heap-growing-percent=50";
function sessionsIn(all, since = -1e400) {
	(0, node_v8.setFlagsFromString)(SMALL_HEAP);
	const files = [...new Set(all)].map((file) => ({
		file,
		time: (0, node_fs.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 1e400
	})).filter(({ time }) => time >= since);
	const [progress, troubles] = [new require_project.Progress("Read", "sessions"), {
		skipped: 0,
		unreadable: 0
	}];
	function onUnreadable(file, cause) {
		troubles.unreadable++;
		progress.clear();
		require_project.note(`${file} was not read: ${cause}.`);
	}
	function* sessions() {
		for (const [done, { file }] of files.sort((a, b) => b.time - a.time).entries()) {
			progress.update(done);
			yield {
				name: file,
				steps: stepsIn(file, {
					onSkipped: () => void troubles.skipped++,
					onUnreadable
				})
			};
		}
		progress.clear();
		if (files.length > 0 && troubles.unreadable === files.length) throw new Error("none of the files could be read");
		if (troubles.skipped > 0) require_project.note(`Skipped ${require_core.counted(troubles.skipped, "torn or unknown record")}.`);
	}
	return {
		sessions: sessions(),
		troubles
	};
}
async function replayRecordings(rules, all, project, paths, options) {
	const agents = options.from.filter((name) => name !== "git");
	const stored = await storedSessions([...new Set([...paths.length > 0 ? [] : ["dsh"], ...agents])], project);
	const { sessions, troubles } = sessionsIn([...namedSessions(paths, project.place.cwd), ...stored], options.since);
	const result = await replaySessions(rules, sessions, {
		book: all.book,
		config: project.config,
		parser: project.platform.parser,
		today: require_core.localFiles(all.book.root, all.book.root),
		since: options.since,
		maxSamples: options.samples
	});
	if (result.summary.sessions === 0 && paths.length === 0) require_project.note(stored.length > 0 ? "No stored session of this project is that recent." : `No stored session of this project was found.${options.from.length > 0 ? "" : " --from claude,codex,gemini looks at theirs too, and --from git at its commits."}`);
	return {
		...result,
		summary: {
			...result.summary,
			...troubles
		}
	};
}
async function replay(paths, options) {
	const readsGit = options.from.includes("git");
	if (options.commits !== void 0 && !readsGit) throw new Error("--commits needs --from git");
	const project = await require_project.openProject(options);
	const all = await require_project.loadRules(project);
	const { rules, problems } = options.rule === void 0 ? {
		rules: all.book.rules,
		problems: all.problems
	} : require_project.withOnlyRule(project, all, options.rule);
	if (problems.length > 0) require_project.note(require_core.summarizeProblems(problems));
	const sessions = !readsGit || paths.length > 0 || options.from.some((name) => name !== "git") ? await replayRecordings(rules, all, project, paths, options) : void 0;
	const forCommits = rules.filter(({ origin }) => origin !== "global" || options.rule !== void 0);
	const git = readsGit ? await replayGit(forCommits, all, project, options) : void 0;
	if (options.json) return require_project.printJson(sessions ? {
		...sessions,
		summary: {
			...sessions.summary,
			...git?.summary
		},
		git
	} : git);
	await require_project.print([
		...sessions ? require_parts.linesOf(replayParts(sessions), require_project.style) : [],
		...sessions && git ? [""] : [],
		...git ? commitLines(git, require_project.style) : []
	]);
}
async function stats(options) {
	const project = await require_project.openProject(options);
	const { book } = await require_project.loadRules(project);
	const { sessions, troubles } = sessionsIn(await storedSessions(["dsh"], project), options.since);
	function* withHookSessions() {
		yield* sessions;
		for (const { folder } of require_core.hookSessionsOf(node_fs.realpathSync.native(project.place.root))) yield {
			name: folder,
			steps: require_core.logIn(folder)
		};
	}
	const result = await statsOf(book.rules, withHookSessions(), options.since);
	await (options.json ? require_project.printJson({
		...result,
		summary: {
			...result.summary,
			...troubles
		}
	}) : require_project.print(require_parts.linesOf(statsParts(result), require_project.style)));
}
exports.replay = replay;
exports.stats = stats;
