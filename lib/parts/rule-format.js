import { KINDS, LANGUAGES, NO_FILE, RULE_EXTENSION, Rulebook, Session, WordedError, asArguments, asChosen, branchesIn, brokenRules, byRule, byteLength, clip, contains, describeViolation, failedFor, frameKey, framesIn, has, inEnglish, isEnforcedRule, isForAgent, isGit, kindOf, message, nearMiss, printable, projectPath, readFrames, scopeText, sizeText, squash, stringOf, wordsOfDisabledBy } from "./core.js";
import { filesOf, fixedRules, keepGuard, readSnapshot, recentSessions, rulesFor, startFolderOf, startGuard } from "./host.js";
import { line, outline, paragraph, span } from "./parts.js";
import { Tally, actionsText, dateOf, problemParts, standingOf, stateOf, statsOf } from "./status.js";
const { basename, resolve } = process.getBuiltinModule("node:path");
// src/core/scan/samples.ts
const WORDS = Symbol("words");
function shownMatch(result) {
	const { file, line, isRemoval, place, owing, condition, access } = result;
	const why = place ?? owing ? void 0 : kindOf(condition).explain?.(condition) ?? (access && message(`access.${access}`));
	const what = describeViolation({
		...result,
		isOnDisk: true
	});
	const words = why ? message("explained", what, why) : what;
	return {
		file,
		line,
		isRemoval,
		text: inEnglish(words),
		[WORDS]: words,
		excerpt: result.excerpt()
	};
}
const spread = (groups, count) => groups.flatMap((group) => group.map((sample, rank) => ({
	sample,
	rank
}))).sort((a, b) => a.rank - b.rank).slice(0, count).map(({ sample }) => sample);
// src/core/session/memory.ts
const UNSEEN = {
	exists: true,
	version: 0
};
var KnownHeads = class {
	known = [];
	set(head) {
		const others = this.known.filter(({ top }) => top !== head.top);
		this.known = [head, ...others].sort((a, b) => b.top.length - a.top.length);
		return this;
	}
	async at(folder) {
		return this.known.find(({ top }) => contains(top, folder)) ?? { top: folder };
	}
};
var MemoryWorld = class {
	root;
	today;
	fragments = [];
	latestEdits = [];
	heads = new KnownHeads();
	files = new Map();
	originals = new Map();
	list;
	changes = 0;
	constructor(root, { takesGlobsAsNames, today } = {}) {
		this.root = root;
		this.today = today;
		this.heads.set({ top: root });
		this.list = takesGlobsAsNames ? void 0 : async () => [];
	}
	set(path, state) {
		this.files.set(path, {
			...state,
			version: ++this.changes
		});
	}
	takeAsNew(path) {
		if (!this.files.has(path)) this.set(path, NO_FILE);
	}
	filesIn(cwd) {
		const pathOf = (spelled) => projectPath(spelled, this.root, cwd);
		const stateOf = (spelled) => this.files.get(pathOf(spelled)) ?? UNSEEN;
		return {
			realPath: async (spelled) => pathOf(spelled),
			async inspect(spelled) {
				const { exists, version } = stateOf(spelled);
				return exists ? {
					type: "file",
					isLink: false,
					size: 0,
					version: String(version)
				} : void 0;
			},
			readBytes: async (spelled) => Buffer.from(stateOf(spelled).text ?? `\0${stateOf(spelled).version}`),
			list: this.list,
			takeAsNew: (spelled) => this.takeAsNew(pathOf(spelled))
		};
	}
	async run(session, ruling, outcome, output) {
		await session.begin({
			...ruling,
			footprint: {
				...ruling.footprint,
				isOpaque: false
			}
		});
		for (const { type, paths: [path], effect, text, isFragment, madeBy } of ruling.events) {
			if (path === void 0) continue;
			if (type === "change") {
				if (!this.originals.has(path)) this.originals.set(path, this.files.get(path) ?? UNSEEN);
				this.set(path, effect === "delete" ? NO_FILE : {
					exists: true,
					text: isFragment ? void 0 : text
				});
			} else if (type === "read" && !madeBy && !this.files.has(path)) this.files.set(path, UNSEEN);
		}
		this.fragments.push(...ruling.events.filter(({ isFragment }) => isFragment));
		this.latestEdits = ruling.events.filter(({ type }) => type === "change");
		await session.after(ruling.call.id, outcome, output);
		this.followGit(ruling);
		for (const { top, branch } of await branchesIn(this.heads, this.root, ruling.footprint).switches()) this.heads.set({
			top,
			branch: outcome === "failed" ? void 0 : branch
		});
	}
	followGit({ footprint: { commands, places, commits } }) {
		for (const command of commands.filter((one) => isGit(one, "checkout", "restore") && !has(one, "--staged"))) for (const { value } of command.rest) {
			const named = projectPath(value, this.root, resolve(this.root, places[command.order]?.folder ?? ""));
			for (const [path, original] of this.originals) if (original.exists && (named === "" || `${path}/`.startsWith(`${named}/`))) this.files.set(path, original);
		}
		if (commits) this.originals.clear();
	}
};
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
	const rules = tried.map((rule) => rule.stream ? asChosen(rule) : rule).filter(isEnforcedRule);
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
// src/host/features/commands/invocation.ts
const snapshotFor = ({ ctx, shared, agent, signal }) => readSnapshot(ctx, shared, startFolderOf(agent), signal);
async function currentGuard(invocation, { freezes = false } = {}) {
	const { ctx, shared, agent, state } = invocation;
	if (state.guard) return state.guard;
	const started = await startGuard(ctx, shared, agent, await snapshotFor(invocation));
	return freezes ? keepGuard(shared, agent, started) : started.guard;
}
async function currentRules(invocation) {
	const { ctx, shared, agent, state } = invocation;
	return state.rules ?? rulesFor(ctx, shared, agent, await snapshotFor(invocation));
}
function requireEnforcedRules({ ttsr, frontmatter, maxBytes }) {
	if (!ttsr.enabled || frontmatter === "ignore" || maxBytes <= 0) throw new WordedError(message("omfg.enforcedRulesOff"));
}
function splitWord(input) {
	const word = /^\S*/.exec(input)?.[0] ?? "";
	return [word, input.slice(word.length).trim()];
}
// src/host/features/commands/show.ts
function rulesNamed({ rules: loaded, snapshot }, typed) {
	if (typed === "") throw new WordedError(message("sentences", [message("name.missing"), message("name.listed")]));
	const rules = [...loaded, ...snapshot.unread];
	const exact = rules.filter(({ name }) => name === typed);
	if (exact.length > 0) return exact;
	const ending = (text) => `/${squash(text.replaceAll("\\", "/").replace(RULE_EXTENSION, ""))}`;
	const close = rules.filter(({ name, path }) => [name, path].some((own) => ending(own).endsWith(ending(typed))));
	const names = new Set(close.map(({ name }) => name));
	if (names.size === 1) return close;
	const meant = names.size > 0 ? message("alternatives", [...names]) : nearMiss(typed.replace(RULE_EXTENSION, ""), rules.map(({ name }) => name));
	const hint = meant ? message("didYouMean", meant) : message("name.listed");
	throw new WordedError(message("sentences", [message("name.unknown", typed), hint]));
}
async function show(invocation) {
	const { ctx, state, shared, input } = invocation;
	const rules = await currentRules(invocation);
	const [standing, broken, { ttsr }] = [
		await standingOf(ctx, state, rules),
		brokenRules(rules),
		shared.config
	];
	return rulesNamed(rules, input).flatMap((rule) => {
		const { stream } = rule;
		const textsUnder = (key) => stream?.conditions.filter((condition) => kindOf(condition).key === key).map(({ text }) => text.replace(`${key}: `, ""));
		const facts = {
			path: [rule.path],
			description: [rule.description],
			...Object.fromEntries(KINDS.map(({ key, name }) => [key || name, textsUnder(key)])),
			before: [stream?.conditions.find(({ due }) => due)?.due?.text],
			scope: [stream?.scopes.map(scopeText).join(", ")],
			globs: [rule.globs.join(", ")],
			agents: [rule.agents.join(", ")],
			action: [isEnforcedRule(rule) ? actionsText(rule, ttsr) : void 0],
			repeatMode: [stream && (stream.repeatMode ?? ttsr.repeatMode)]
		};
		const rows = Object.entries(facts).flatMap(([key, values = []]) => values.flatMap((value) => value ? [[key, value]] : []));
		const cause = wordsOfDisabledBy(rule);
		const done = stateOf(standing, rule) ?? (cause ? message("show.disabledBy", cause) : stream && message("show.notFired"));
		const summary = [
			message(`show.${broken.has(rule) ? "broken" : rule.kind}`),
			message(`origin.${rule.origin}`),
			sizeText(byteLength(rule.body)),
			...done ? [done] : []
		];
		return [
			paragraph(message("show.summary", rule.name, summary)),
			{
				type: "table",
				columns: [{ title: message("show.key") }, {
					title: message("show.value"),
					isWide: true
				}],
				rows
			},
			...problemParts([...rules.problems, ...standing.lateProblems ?? []].filter(({ path }) => path === rule.path)),
			...rule.body ? [{
				type: "verbatim",
				text: rule.body
			}] : []
		];
	});
}
// src/host/features/commands/history.ts
const MAX_SESSIONS = 50;
function replayRules({ ctx, shared, signal }, rules, book, except) {
	const fs = ctx.get("fs");
	return replaySessions(rules, recentSessions(ctx, book.root, MAX_SESSIONS, signal, except), {
		book,
		config: shared.config,
		parser: shared.platform.parser,
		today: fs && filesOf(fs, book.root, book.root)
	});
}
async function replay(invocation) {
	const current = await currentRules(invocation);
	const named = rulesNamed(current, invocation.input).filter(({ stream }) => stream);
	if (named.length === 0) throw new WordedError(message("replay.noCondition", invocation.input));
	return replayParts(await replayRules(invocation, named, current.book));
}
async function stats(invocation) {
	const { book } = await currentRules(invocation);
	return statsParts(await statsOf(book.rules, recentSessions(invocation.ctx, book.root, MAX_SESSIONS, invocation.signal)));
}
// src/core/guide/samples.ts
const SAMPLE_HEADERS = [
	{
		lead: "Text that must not be written. `condition` takes JavaScript regular expressions. It sees the whole file, so start with (?m) for ^ and $ to mean a line, and with (?i) to ignore case. With no `globs`, it sees prose and command lines too.",
		header: String.raw`condition: '\bTODO\b(?!\(#\d+\))'
in: comments
globs: ['*.go']
examples: { invalid: ['// TODO tidy'], valid: ['// TODO(#12) tidy', 'ctx := context.TODO()'] }`
	},
	{
		lead: "A shape of code. `astCondition` takes ast-grep patterns, where $A is one node and $$$ any number, or ast-grep rules with kind, pattern, regex, has, inside, field, not, any and all. `has` and `inside` look one level, unless they say `stopBy: end`.",
		header: String.raw`astCondition: { pattern: print($$$), inside: { kind: function_definition, stopBy: end } }
globs: ['app/**/*.py']
examples: { invalid: ["def f():\n  print(1)"], valid: ['print(1)', "def f():\n  pprint(1)"] }`
	},
	{
		lead: "A command that must not run. The line is parsed, so wrappers, `cd x &&`, and the order and spelling of options do not matter, and a mention is no run. An entry is a program with its first operands and options, such as `git push --force` or `HUSKY=0 git commit`, where * is a wildcard. `with` needs one of these further arguments or variables, `without` none of them, and `notUnder` no such wrapper. Under either of the first two, { \"*\": PATTERN } is an operand that matches a regular expression.",
		header: String.raw`command:
  - npm install
  - { run: git push, with: [--force, '+*'] }
  - { run: pytest, notUnder: uv run }
examples: { invalid: ['cd web && npm i', git push -f, python -m pytest], valid: [git push, uv run pytest] }`
	},
	{
		lead: "The form of a commit's message, or of a pull request's --title or --body. `with` takes such a pattern too. A text that cannot be known before the command runs passes.",
		header: String.raw`command: { run: git commit, without: { --message: '^(feat|fix|docs): ' } }
examples: { invalid: ['git commit -am wip'], valid: ['git commit -m "fix: keep blank lines"'] }`
	},
	{
		lead: "Files to leave alone, by any tool. `protect` takes true, or some of create, modify, delete and read. A rename deletes one path and creates another. It blocks by default.",
		header: String.raw`protect: true
globs: ['src/gen/**']
allowCommand: make generate
examples: { invalid: [src/gen/api.ts, { tool: bash, text: rm src/gen/api.ts }], valid: [src/api.ts] }`
	},
	{
		lead: "Something that must not be taken out. Here and under `changed` and `require`, a string is a regular expression and a mapping is an ast-grep rule.",
		header: String.raw`removed: '\bassert\b'
globs: ['tests/**']
examples: { invalid: [{ path: tests/a.py, was: assert a, text: pass }], valid: [{ path: tests/a.py, was: assert a, text: assert b }] }`
	},
	{
		lead: "Something that each new file must contain, and no file may lose. Beside a condition, it is what a file needs for that match to be allowed.",
		header: String.raw`require: '^// Copyright'
globs: ['*.go']
examples: { invalid: [package a], valid: ["// Copyright\npackage a"] }`
	},
	{
		lead: "A command that must pass after the last change to these files. Any one entry will do, so two commands need two rules. A script of package.json, make or just also counts as the programs that it runs. In an entry, {path} means that the run must take in each changed file. `before` says when it is due: finish (the default), commands, or { saying: PATTERN } for the turn's last reply.",
		header: String.raw`requireCommand: [npm test, vitest]
before: [finish, git commit]
globs: ['src/**']
in: logic
examples:
  invalid: [{ steps: [{ change: src/a.ts }, { run: npm test, fails: true }] }]
  valid: [{ steps: [{ change: src/a.ts }, { run: npm test }] }]`
	},
	{
		lead: "Another file that must change too. Any one glob will do, and {dir} and {name} stand for the changed file's. Beside `requireChange` or `requireCommand`, a condition stops nothing, but says which changes owe it: `protect: [create]` means a new file, and `changed` that a match was added, removed or altered.",
		header: String.raw`requireChange: '{dir}/{name}_mock.go'
changed: { kind: interface_type }
globs: ['*.go', '!*_mock.go']
examples:
  invalid: [{ steps: [{ change: db/a.go, was: 'type A interface{}', text: 'type A interface{ F() }' }] }]
  valid: [{ steps: [{ change: db/a.go, was: 'const a = 1', text: 'const a = 2' }] }]`
	},
	{
		lead: "A file, or a skill's SKILL.md, that must be read before these files change. It blocks by default.",
		header: String.raw`requireRead: docs/db.md
globs: ['db/**']
examples: { invalid: [{ steps: [{ change: db/a.sql }] }], valid: [{ steps: [{ read: docs/db.md }, { change: db/a.sql }] }] }`
	},
	{
		lead: "A command that must have run before another. `requireRead` takes `before` too.",
		header: String.raw`requireFirst: gh pr list
before: gh pr create
examples: { invalid: [gh pr create], valid: [{ steps: [{ run: gh pr list }, { run: gh pr create }] }] }`
	},
	{
		lead: "What only judgement can tell. A model is asked, and yes means that the rule is broken. Each asking costs a request, and only dsh can ask. So use it last, with a condition that picks what to ask about, and with no examples.",
		header: String.raw`question: Does this change catch an error and then hide it?
condition: '\bcatch\b'
globs: ['*.ts']`
	}
];
// src/core/guide/rule-format.ts
const extensionsOf = (isWanted) => LANGUAGES.filter(isWanted).map(({ extensions }) => `.${extensions[0]}`).join(" ");
const RULE_FORMAT = String.raw`## A rule file

A rule is judged against what the agent writes and runs. When it fires, the agent is stopped, reads the rule's body and tries again. Until then it costs nothing. A false alarm interrupts good work, so a narrow rule is better than a wide one.

---
name: no-focused-tests
description: No focused tests
condition: '\b(?:describe|it)\.only\('
globs: ['*.{js,ts}']
examples:
  invalid: ["it.only('adds', () => {})"]
  valid: ["it('adds', () => {})", 'const only = items[0]']
---
A focused test silently skips all the others. Use the test runner's filter instead.

The header is YAML. Put each pattern and glob in single quotes, where a backslash is only a backslash and '' is a quote. The body says in two or three sentences what to do instead, and that has to get the agent past the rule.

A change is judged by the whole file that it leaves, whatever tool made it, and only new matches fire. Old code is not blamed, but a match whose own text changes is new, so match the smallest thing that shows the mistake.

## The kinds of rule

Each key takes one value or a list.

${SAMPLE_HEADERS.map(({ lead, header }) => `${lead}\n${header.replace(/^/gm, "    ")}`).join("\n\n")}

## Keys that narrow a rule

- globs: the files, from the project root. One with no slash holds at any depth, '/README.md' is the root's alone, and '!…' leaves files out. They do not narrow command.
- in: code, comments, strings, or logic (what a test could notice), or a list. Only a match, or a change, in that part of a file counts.
- unless: a regular expression that excuses a match on its line or the next, such as a linter's own suppression. Taking the excuse away makes the match new.
- allowCommand: commands whose changes to files are excused, such as a generator. Git does not show what made a change, so scan and replay then skip the rule.
- branch: globs, such as main or '!release/*'. For git push, it is the branch pushed to.
- cwd: for command, the folders that it runs in. '.' is the root, and '!.' any other.
- ifPackageHas: for requireCommand, only in packages that hold such a file, such as '*.test.ts'.
- scope: where condition looks, out of text (the agent's prose), tool:write, tool:edit, tool:bash and tool:NAME. For code, globs are enough.

astCondition and in know ${extensionsOf(({ mustBeNamed, grammar }) => !mustBeNamed && !grammar?.isOptional)} files and their kin, and the scripts in .vue and .svelte files. They know ${extensionsOf(({ mustBeNamed, grammar }) => mustBeNamed && !grammar?.isOptional)} if a glob names the extension, though Markdown has no parts for in. For ${extensionsOf(({ grammar }) => grammar?.isOptional)} the user has to add a grammar, so prefer condition there.

## What happens on a match

- action: interrupt (the default) stops the agent once, and lets it insist. remind only tells it. ask waits for the user's approval. block stops it every time, so keep that for what has no exception.
- redact: true never quotes the match. Use it for secrets.

## Examples

Give at least one invalid example, on which the rule must fire, and one valid near miss. A string is a text, a command or a path, and is taken to be in scope. To test globs, or to say more, write { path, text, was, branch, by: COMMAND }. A turn is { steps: […] } of { change: PATH, text, was }, { run: COMMAND, fails }, { read: PATH } and { say: TEXT }. For a line break, write \n in double quotes. Unlike a session, an example sees none of the project's own files, links or scripts.`;
export { KnownHeads, MemoryWorld, Player, RULE_FORMAT, WORDS, currentGuard, currentRules, dayOf, replay, replayRules, replaySessions, requireEnforcedRules, rulesNamed, shortId, show, shownMatch, snapshotFor, splitWord, spread, stats, turnedOn };
