import { CHANNEL, Config, Debt, ENDPOINT, HOOK_METHODS, Overdue, Repository, WITHDRAWAL, Worklog, actionOf, actsOf, addTo, addedExceptions, agentsHomeOf, approvalReason, asArguments, asReplacement, byRule, byteLength, clip, commandsOf, commentOf, counted, eventAsWritten, eventOfChange, eventsOfCall, eventsOfEffects, expandHome, fitFrames, fitText, footprintOf, isBlock, isSameState, isSendable, isStrictAction, isUserPath, judge, judgeAll, keyOfException, kindOf, mayApply, nodePlatform, parseArguments, pathToShow, proseEvent, publishes, reasonOf, redact, renderFrame, renderViolations, ruleFileTest, runsHere, sameRules, stages, stops, stringOf, summarizeBlock, summarizeProblems, summarizeViolations, toolNamed, transcriptOf, withDeadline, withPast, withRenames, withWrappers, wrap } from "./parts/core.js";
import { Enforcer, OMFG_USAGE, RULES_USAGE, WorkTree, appendMessage, awaitVerdicts, decideEnding, enterPackages, exceptionsFor, filesOf, isOpenQuestion, isOurs, isStrict, notice, owedFor, recallPlanted, sessionGit, shownLedger, shownSummary, standingDebts, startFolderOf, textOf as textOf$1, waitingLedger, warn, withAnswers, workspaceOf } from "./parts/host.js";
import { likelyRules, parentOf, readSnapshot, readStored, rulesFor } from "./parts/read-rules.js";
const { randomUUID } = process.getBuiltinModule("node:crypto");
import * as v from "valibot";
const { isAbsolute, join } = process.getBuiltinModule("node:path");
const { pathToFileURL } = process.getBuiltinModule("node:url");
const { format } = process.getBuiltinModule("node:util");
import { CallStream, PartialCall, TextStream } from "./parts/streams.js";
const { setImmediate } = process.getBuiltinModule("node:timers/promises");
// src/host/calls/events.ts
const known = new WeakMap();
async function readCall(ctx, shared, state, call) {
	if (!state.rules) return [];
	const workspace = workspaceOf(ctx, state.agent, state.rules);
	workspace.exceptions = exceptionsFor(state, shared.config);
	const events = await eventsOfCall(call.name, call.arguments, workspace);
	const folders = commandsOf(events).flatMap((command) => events[0]?.folderOf?.(command) ?? []);
	const touched = [
		...workspace.pathsSeen,
		...folders,
		...footprintOf(call.name, call.arguments, events, workspace).named
	];
	return await enterPackages(ctx, shared, state, touched) ? readCall(ctx, shared, state, call) : events;
}
function eventsOf(ctx, shared, state, call) {
	const events = known.get(call) ?? readCall(ctx, shared, state, call);
	known.set(call, events);
	return events;
}
// src/host/calls/gate.ts
function gateCalls(ctx, shared, gate) {
	const passed = new WeakSet();
	async function rulingOn(call) {
		const { agent } = call;
		if (!agent || passed.has(call)) return void 0;
		return shared.contained("check a tool call", () => gate(agent, call));
	}
	async function settle(call, ruling) {
		const denial = typeof ruling === "function" ? await shared.contained("check a tool call", ruling) : ruling;
		if (denial === void 0) passed.add(call);
		return denial?.toWellFormed();
	}
	ctx.on("tools/pre-execute", async (call, next) => {
		const ruling = await rulingOn(call);
		if (typeof ruling === "string") return {
			kind: "deny",
			reason: ruling.toWellFormed()
		};
		const others = await next();
		const reason = others.kind === "deny" ? void 0 : await settle(call, ruling);
		return reason === void 0 ? others : {
			kind: "deny",
			reason
		};
	}, { prepend: true });
	ctx.on("tools/execute", async (call, next) => {
		const message = await settle(call, await rulingOn(call));
		return message === void 0 ? next() : {
			isError: true,
			error: { message },
			content: [{
				type: "text",
				text: `Error: ${message}`
			}]
		};
	});
}
// src/core/work/watch.ts
var Watch = class {
	tree;
	open;
	notes = new Map();
	picture = { files: new Map() };
	use = { commits: false };
	constructor(tree, open) {
		this.tree = tree;
		this.open = open;
	}
	async begin(events, named, use, asksGit) {
		this.open.add(this);
		for (const { type, paths, text, isFragment, effect } of events) {
			const isKnown = effect === "delete" || text !== void 0 && !isFragment;
			if (type === "change") this.announce(paths.at(-1) ?? "", isKnown ? {
				exists: effect !== "delete",
				text
			} : void 0);
		}
		this.picture = await this.tree.picture(named, asksGit);
		this.use = {
			...this.use,
			commits: use.commits
		};
		if (!use.bringsIn) return;
		const { bringsIn = [] } = [...this.open].some(({ picture }) => picture.status) ? await this.tree.pinStashes(use) : use;
		for (const watch of this.open) watch.use = {
			...watch.use,
			bringsIn: [...bringsIn, ...watch.use.bringsIn ?? []]
		};
	}
	async end() {
		const changes = await this.tree.changesSince(this.picture, this.use).finally(() => this.abandon());
		const own = withRenames(changes).flatMap((change) => {
			const notes = this.notes.get(change.path) ?? [];
			const same = notes.filter(({ state }) => state && isSameState(state, change.after));
			if (same.some(({ by }) => by !== this)) return [];
			const excused = [...change.excused, ...notes.flatMap(({ state }) => state ?? [])];
			return [{
				...change,
				excused,
				broughtIn: [...change.excused, ...notes.filter(({ by }) => by !== this).flatMap(({ state }) => state ?? [])],
				judged: same.length > 0 ? "all" : notes.length > 0 ? "path" : void 0
			}];
		});
		for (const { path, after } of own) this.announce(path, after);
		return own;
	}
	abandon() {
		this.open.delete(this);
	}
	announce(path, state) {
		for (const { notes } of this.open) addTo(notes, path, {
			by: this,
			state
		});
	}
};
// src/host/compat/outcomes.ts
const jobIdOf = (result) => stringOf(asArguments(result?.value).jobId);
function watchJob(ctx, agent, jobId) {
	let known = "running";
	return () => {
		if (known !== "running") return known;
		const jobs = ctx.get("jobs");
		const job = [agent, agent.id].flatMap((owner) => jobs?.list(owner) ?? []).find(({ id }) => id === jobId);
		if (job?.status === "running" || job?.status === "stopping") return known;
		return known = !job || job.status === "completed" && !/exit code: -?[1-9]/.test(job.detail ?? "") ? "passed" : "failed";
	};
}
function outcomeOf(ctx, agent, result) {
	if (!result || result.isError) return void 0;
	const jobId = jobIdOf(result);
	if (jobId !== void 0) return watchJob(ctx, agent, jobId);
	const value = asArguments(result.value);
	const hasPassed = "exitCode" in value ? value.exitCode === 0 : !/\[exit code: -?[1-9]\d*\]\s*$|timed out/.test(textOf$1(result).slice(-200));
	return () => hasPassed ? "passed" : "failed";
}
// src/host/features/audit/notices.ts
async function tellOfRuleFile(enforcer, { path, before, after }) {
	if (!enforcer.state.turn.isNews("rule file", path)) return;
	const what = `${!after.exists ? "deleted" : before.exists ? "changed" : "created"} the rule file ${await pathToShow(enforcer.book, path)}`;
	warn(`The agent ${what}`);
	enforcer.tell(`You ${what}, and the user has been told. This session keeps the rules that it began with.`, `The agent ${what}`);
}
async function tellOfExceptions(enforcer, change) {
	const { book, state, shared } = enforcer;
	for (const exception of addedExceptions(change)) {
		const { name, reason } = exception;
		state.worklog.planted.add(keyOfException(exception));
		if (!book.rules.some((rule) => rule.name === name) || !state.turn.isNews("exception", change.paths[0], keyOfException(exception))) continue;
		const isVoid = isStrict(state, shared.config, (rule) => rule.name === name);
		const isQuotable = await isSendable(book, [change]);
		const shown = isQuotable ? reason : "the reason is withheld";
		const what = `${isVoid ? "an exception that does not count" : "an exception"} to ${name} in ${await pathToShow(book, change.paths[0] ?? "")}`;
		warn(`The agent added ${what}: ${shown}`);
		enforcer.tell(`You added ${what}, and the user has been told.${isQuotable ? `\n${commentOf(exception)}` : ""}`, `The agent added ${what}: ${shown}`);
	}
}
// src/host/features/audit/auditor.ts
var Auditor = class {
	context;
	tree;
	isRuleFile;
	jobs = [];
	betweenCalls;
	constructor(context) {
		const { ctx, shared, state, rules, fs } = context;
		const { place, realRoot } = rules.snapshot;
		this.context = context;
		this.isRuleFile = ruleFileTest(rules.snapshot, shared.config, shared.platform);
		this.tree = new WorkTree({
			files: filesOf(fs, place.root, realRoot),
			repository: new Repository(sessionGit(ctx, state.agent), place.root),
			matters: (path) => this.isRuleFile(path) || !path.startsWith("../") && this.books.some((book) => book.watchesFile(path)),
			prepare: (paths) => this.enter(paths),
			tell: (topic, message) => this.tellOnce(topic, message)
		});
	}
	get enforcer() {
		const { ctx, shared, state, rules } = this.context;
		return new Enforcer(ctx, shared, state.agent, state.rules ?? rules);
	}
	get books() {
		const { rules, state } = this.context;
		return [...new Set([state, state.top].map((one) => (one.rules ?? rules).book))];
	}
	async enter(paths) {
		const { ctx, shared, state } = this.context;
		for (const one of new Set([state, state.top])) await enterPackages(ctx, shared, one, paths);
	}
	get asksGit() {
		return this.books.some(({ fileRules }) => fileRules.length > 0);
	}
	stagedStateOf = async (path) => await this.tree.stagedStateOf(path) ?? this.enforcer.stateOf(path);
	async before(call) {
		const { ctx, shared, state, open } = this.context;
		const events = await eventsOf(ctx, shared, state, call);
		for (const event of events.filter(({ type }) => type === "change")) for (const exception of addedExceptions(event)) state.worklog.planted.add(keyOfException(exception));
		const footprint = footprintOf(call.name, call.arguments, events, this.enforcer.workspace);
		const { isOpaque, named, bringsIn, lingers } = footprint;
		const pausesJobs = isOpaque || bringsIn !== void 0;
		const needsWatch = isOpaque || named.length > 0 || pausesJobs && open.size > 0;
		if (pausesJobs) await this.catchUp();
		const entry = state.worklog.open(this.books.some(({ obliging }) => obliging.size > 0) ? events : []);
		const watch = needsWatch ? new Watch(this.tree, open) : void 0;
		await watch?.begin(events, named, footprint, isOpaque && this.asksGit);
		return async (result) => {
			entry.close(outcomeOf(ctx, state.agent, result));
			if (isOpaque && (lingers || jobIdOf(result) !== void 0)) this.jobs.push({
				...footprint,
				entry
			});
			if (pausesJobs) await this.watchJobs();
			await this.review(await watch?.end() ?? [], call.name.toLowerCase(), [{
				...footprint,
				entry
			}]);
		};
	}
	async catchUp({ goesOn = false } = {}) {
		const watch = this.betweenCalls;
		this.betweenCalls = void 0;
		if (!watch) return;
		if (goesOn) await this.watchJobs();
		await this.review(await watch.end(), "bash", this.jobs);
	}
	close() {
		this.betweenCalls?.abandon();
	}
	async watchJobs() {
		const { jobs, context } = this;
		if (jobs.length === 0 || this.betweenCalls) return;
		this.betweenCalls = new Watch(this.tree, context.open);
		const use = {
			commits: jobs.some(({ commits }) => commits),
			bringsIn: jobs.findLast(({ bringsIn }) => bringsIn)?.bringsIn
		};
		await this.betweenCalls.begin([], jobs.flatMap(({ named }) => named), use, this.asksGit);
	}
	async review(changes, tool, suspects) {
		if (changes.length === 0) return;
		const last = suspects.at(-1);
		const { exceptions } = this.enforcer.workspace;
		const scriptFor = ({ path }) => last?.scripts.get(path);
		function makerOf(change) {
			const script = scriptFor(change);
			return {
				tool,
				exceptions,
				madeBy: script ? withWrappers(script) : suspects.flatMap(({ commands }) => commands)
			};
		}
		const { enforcer } = this;
		const { book, state } = enforcer;
		const changeOf = new Map();
		for (const change of changes) {
			if (this.isRuleFile(change.path)) await tellOfRuleFile(enforcer, change);
			else {
				await tellOfExceptions(enforcer, eventOfChange({
					...change,
					excused: change.broughtIn
				}, {}));
				state.worklog.recordChange(change, makerOf(change), last?.entry.timeOf(change.path, scriptFor(change) ?? last.firstWriter));
			}
			for (const violation of await this.violationsIn(change, makerOf(change), enforcer)) changeOf.set(violation, change);
		}
		const decision = enforcer.decide([...changeOf.keys()], "after-call");
		enforcer.reportUnjudged(decision.unjudged);
		for (const [rule, violations] of byRule(decision.owe)) {
			for (const change of new Set(violations.flatMap((violation) => changeOf.get(violation) ?? []))) state.worklog.debts.add(new Debt({
				rule,
				book,
				change,
				call: makerOf(change)
			}));
			enforcer.send("owe", violations);
		}
		enforcer.letPass(decision);
		await standingDebts(enforcer, ({ rule, change }) => !book.asking.has(rule) && changes.some(({ path }) => path === change.path));
	}
	async violationsIn(change, maker, enforcer) {
		const { book, wants } = enforcer;
		const { path, before, after, judged } = change;
		if (judged === "all") return [];
		if (after.exists && (before.isTooLarge || after.isTooLarge)) this.tellOnce("size", `A changed file is over 5 MiB, so its text was not judged: ${await pathToShow(book, path)}`);
		const isUnjudged = (rule, condition) => wants(rule, condition) && !(judged && kindOf(condition).isAboutPaths);
		const event = eventOfChange(this.isRuleFile(path) ? {
			...change,
			after: { exists: after.exists }
		} : change, maker);
		return redact(book, await withAnswers(enforcer, await judge(book, event, isUnjudged), [event], "after-call"));
	}
	tellOnce(topic, message) {
		const { notices } = this.context.state.worklog;
		if (notices.size === notices.add(topic).size) return;
		warn(message);
		this.enforcer.tell(`${message}.`, message);
	}
};
// src/host/features/audit/finish.ts
function finish(enforcer, owed) {
	const { agent, turn, worklog, outbox } = enforcer.state;
	const { ttsr, maxBytes } = enforcer.shared.config;
	const endings = {
		"send-back": [],
		"left-undone": [],
		fail: []
	};
	for (const [rule, own] of byRule(owed)) {
		const changedAt = own.reduce((latest, { file, owing }) => Math.max(latest, owing?.time ?? worklog.lastChangeTo(file)), 0);
		const { times, changedAt: then } = turn.sentBack.get(rule.path) ?? {
			times: 0,
			changedAt
		};
		const ending = decideEnding(rule, {
			times,
			hasChangedSince: changedAt > then
		}, ttsr);
		if (ending === "send-back") turn.sentBack.set(rule.path, {
			times: times + 1,
			changedAt
		});
		endings[ending].push(...own);
	}
	const { "send-back": sentBack } = endings;
	if (sentBack.length > 0) {
		const summary = enforcer.announce("send-back", sentBack);
		agent.steer(notice(agent, renderViolations("send-back", sentBack, maxBytes), summary));
		return;
	}
	for (const ending of ["left-undone", "fail"]) for (const own of byRule(endings[ending]).values()) {
		const summary = enforcer.announce("left-undone", own, summarizeViolations(ending, own));
		outbox.post({
			text: renderViolations("left-undone", own, maxBytes),
			summary
		});
	}
	return endings.fail.length > 0 ? summarizeViolations("fail", endings.fail) : void 0;
}
// src/host/features/audit/index.ts
function audit(ctx, shared) {
	const { sessions, config } = shared;
	const auditors = new Map();
	const watchesByRoot = new Map();
	function auditorOf(agent) {
		const [state, fs] = [sessions.of(agent), ctx.get("fs")];
		const { rules } = state;
		if (!rules || !fs || auditors.has(agent)) return auditors.get(agent);
		const open = watchesByRoot.get(rules.snapshot.realRoot) ?? new Set();
		watchesByRoot.set(rules.snapshot.realRoot, open);
		return auditors.set(agent, new Auditor({
			ctx,
			shared,
			state,
			rules,
			fs,
			open
		})).get(agent);
	}
	function closeTurn(agent) {
		auditors.get(agent)?.close();
		const state = auditors.delete(agent) ? sessions.of(agent) : void 0;
		if (state && state.top === state) state.worklog.closeTurn();
	}
	gateCalls(ctx, shared, async (agent, call) => {
		const auditor = auditorOf(agent);
		if (!auditor) return void 0;
		const events = await eventsOf(ctx, shared, sessions.of(agent), call);
		const { enforcer } = auditor;
		if (!publishes(events, call.arguments, enforcer.workspace)) return void 0;
		await auditor.catchUp({ goesOn: true });
		const blocks = ({ rule }) => actionOf(rule, "tool", config.ttsr) === "block";
		const owed = await standingDebts(enforcer, blocks);
		if (owed.length > 0) return enforcer.deny(call, "hold", owed);
		const staged = stages(events) ? [] : await standingDebts(enforcer, blocks, auditor.stagedStateOf);
		return staged.length > 0 ? enforcer.deny(call, "hold-staged", staged) : void 0;
	});
	ctx.on("tools/execute", async (call, next) => {
		const { agent } = call;
		const after = agent && await shared.contained("look at the files before a call", () => auditorOf(agent)?.before(call));
		let result;
		try {
			return result = await next();
		} finally {
			await shared.contained("compare the files after a call", () => after?.(result));
		}
	});
	ctx.on("agent/turn-stopping", async ({ agent }) => {
		const failure = await shared.contained("see what the turn has left undone", async () => {
			const [state, auditor] = [sessions.of(agent), auditorOf(agent)];
			await auditor?.catchUp({ goesOn: true });
			return auditor && state.top === state ? finish(auditor.enforcer, await owedFor(auditor.enforcer, "turn")) : void 0;
		});
		if (failure !== void 0) throw new Error(failure);
	});
	ctx.on("session/event", (session, { type }) => {
		const agent = type === "turn/end" ? ctx.get("agents")?.get(session.id) : void 0;
		if (agent) closeTurn(agent);
	});
	ctx.on("agent/status", ({ agent, status }) => void (status === "idle" && closeTurn(agent)));
	ctx.on("agent/disposed", ({ agent }) => closeTurn(agent));
}
// src/host/features/commands/index.ts
const COMMANDS = [{
	name: "rules",
	description: "Show, test, use or reload this session's rules",
	hint: RULES_USAGE,
	run: async (invocation) => (await import("./parts/rules.js")).rulesCommand(invocation)
}, {
	name: "omfg",
	description: "Turn a complaint into a rule that is enforced",
	hint: OMFG_USAGE,
	run: async (invocation) => (await import("./parts/omfg.js")).omfgCommand(invocation)
}];
const FITS_IN_A_ROW = 60;
const openable = (text) => text.length <= FITS_IN_A_ROW || text.includes("\n") ? text : `${text}\n`;
function commands(ctx, shared) {
	for (const { name, description, hint, run } of COMMANDS) ctx.commands.register({
		name,
		description,
		input: { hint },
		async handler({ agent, rawInput, signal }) {
			const invocation = {
				ctx,
				shared,
				agent,
				state: shared.sessions.of(agent),
				signal,
				input: rawInput.trim()
			};
			try {
				return {
					kind: "success",
					text: openable((await run(invocation)).join("\n").trim()).toWellFormed()
				};
			} catch (error) {
				return {
					kind: "error",
					text: openable(reasonOf(error)).toWellFormed()
				};
			}
		}
	});
}
// src/host/compat/branches.ts
async function leftInParent({ ctx, session }, turn) {
	const { parentSession, origin } = session.header;
	const { inheritedEventCount: cut } = session;
	if (!cut || !parentSession || origin === "subagent") return [];
	const events = (await readStored(ctx, parentSession).catch(() => void 0))?.events ?? [];
	const last = events.slice(0, cut).findLast(({ type }) => type === "turn/start" || type === "turn/end");
	if (last?.type !== "turn/end" || last.data.turn !== turn - 1) return [];
	const later = events.slice(cut);
	const end = later.findIndex(({ type }) => type === "turn/start");
	return later.slice(0, end < 0 ? void 0 : end).flatMap((event) => event.type === "user/message" ? [event.data] : []);
}
// src/host/features/delivery/prompt-section.ts
const SECTION = "agents-rules";
const VARIABLE = "agents_rules";
const AFTER_PERSONA = 1;
function offerPromptSection(ctx, { sessions }) {
	const contexts = new WeakMap();
	const kept = new WeakMap();
	ctx.inject(["systemPrompt"], ({ systemPrompt }) => {
		systemPrompt.variable(VARIABLE, () => "");
		systemPrompt.section({
			name: SECTION,
			order: AFTER_PERSONA,
			text: `{{${VARIABLE}}}`
		});
	});
	ctx.on("system-prompt/assemble", async (_assembly, context, next) => {
		const assembly = await next();
		if (!context.agent) return assembly;
		contexts.set(context.agent, context);
		const block = sessions.of(context.agent).rules?.block.text ?? "";
		return {
			...assembly,
			variables: {
				...assembly.variables,
				[VARIABLE]: block
			}
		};
	});
	return async (agent) => {
		if (!kept.has(agent)) {
			const assembly = await ctx.get("systemPrompt")?.assemble(contexts.get(agent));
			kept.set(agent, assembly?.sections.some(({ name }) => name === "agents-rules") ?? false);
		}
		return kept.get(agent) ?? false;
	};
}
// src/host/replies/retry.ts
const POLICY_PREFIX = "agents-rules:";
function recordRetry({ session }, attempt, summary) {
	const { turn, step, provider } = attempt;
	const failure = {
		...attempt.failure,
		message: shownSummary(summary)
	};
	const started = {
		retryId: randomUUID(),
		turn,
		step,
		retry: 1
	};
	const policy = {
		mode: "normal",
		policyKey: POLICY_PREFIX + started.retryId,
		maxRetries: 1
	};
	session.append("llm/retry", {
		...started,
		...policy,
		provider,
		failure,
		delayMs: 0
	});
	session.append("llm/retry-started", started);
}
function reportHiddenFailures(ctx, { config, sessions }) {
	const retried = new WeakSet();
	ctx.on("session/event", (session, event) => {
		if (event.type === "llm/retry" && event.data.policyKey.startsWith(POLICY_PREFIX)) retried.add(session);
		if (event.type !== "turn/end" || !retried.delete(session) || event.data.reason.kind !== "error") return;
		const agent = ctx.get("agents")?.get(session.id);
		if (!agent) return;
		const { code, message } = event.data.reason.error;
		sessions.of(agent).outbox.post({
			text: wrap("system-reminder", "", "That turn ended early, with an error.", config.maxBytes),
			summary: `This turn failed: ${code === "AUTH" ? "API key is invalid" : message}`
		});
	});
}
// src/host/compat/tool-timing.ts
const collectsTools = (assembly) => "tools" in assembly;
async function fixesToolsEarly(ctx) {
	const probe = {};
	let isEarly = false;
	const stop = ctx.on("system-prompt/assemble", (assembly, context, next) => {
		if (context === probe) isEarly = !collectsTools(assembly);
		return next();
	});
	try {
		await ctx.get("systemPrompt")?.assemble(probe);
		return isEarly;
	} catch {
		return true;
	} finally {
		stop();
	}
}
// src/host/features/delivery/rule-tool.ts
const TASK = "offer the rule tool";
const Arguments = v.strictObject({ name: v.string() });
function answer({ rules }, args, maxBytes) {
	if (!v.is(Arguments, args)) throw new Error("The rule tool takes { \"name\": string } and nothing else.");
	const readable = rules.filter(({ kind }) => kind !== "disabled" && kind !== "manual");
	const bodies = readable.filter(({ name }) => name === args.name.trim()).map(({ body }) => body);
	if (bodies.length > 0) return fitText(bodies.join("\n\n"), maxBytes);
	const names = new Set(readable.filter(({ kind }) => kind === "path" || kind === "on-demand").map(({ name }) => name));
	throw new Error(fitText(`No rule has that name. These exist: ${[...names].join(", ")}.`, maxBytes));
}
function offerRuleTool(ctx, shared) {
	const { config, sessions } = shared;
	const withdrawals = new Map();
	const tool = {
		name: "rule",
		description: "Read one of the user's rules, as listed in <available_rules>.",
		parameters: {
			type: "object",
			properties: { name: {
				type: "string",
				description: "The rule's name, as listed."
			} },
			required: ["name"],
			additionalProperties: false
		},
		output: {
			schema: { type: "string" },
			render: (_args, body) => [{
				type: "text",
				text: String(body)
			}]
		},
		isConcurrencySafe: () => true,
		async execute(args, { agent }) {
			const rules = agent && sessions.of(agent).rules;
			if (!rules) throw new Error("This session has no rules.");
			return answer(rules, args, config.maxBytes);
		}
	};
	function withdraw(agent) {
		withdrawals.get(agent)?.();
		withdrawals.delete(agent);
	}
	function update(agent, rules = sessions.of(agent).rules) {
		const tools = agent.ctx.get("tools");
		if (!tools || !rules || rules.block.hasListing === withdrawals.has(agent)) return false;
		if (rules.block.hasListing) withdrawals.set(agent, tools.register(tool));
		else withdraw(agent);
		return true;
	}
	ctx.on("system-prompt/assemble", async (assembly, context, next) => {
		const { agent } = context;
		return agent && await shared.contained(TASK, () => update(agent)) && collectsTools(assembly) && ctx.get("systemPrompt")?.assemble(context) || next();
	});
	let isEarly;
	ctx.on("agent/created", ({ agent }) => shared.contained(TASK, async () => {
		if (!await (isEarly ??= fixesToolsEarly(ctx))) return;
		const likely = await likelyRules(ctx, shared, agent);
		if (ctx.get("agents")?.get(agent.id) === agent) update(agent, sessions.of(agent).rules ?? likely);
	}));
	ctx.on("agent/status", ({ agent, status }) => {
		if (status === "running") shared.contained(TASK, () => update(agent));
	});
	ctx.on("agent/disposed", ({ agent }) => withdraw(agent));
	ctx.effect(() => () => withdrawals.forEach((_, agent) => withdraw(agent)));
}
// src/host/features/delivery/index.ts
function delivery(ctx, shared) {
	const { config, sessions } = shared;
	offerRuleTool(ctx, shared);
	reportHiddenFailures(ctx, shared);
	const isInPrompt = config.mode === "system-prompt" ? offerPromptSection(ctx, shared) : void 0;
	async function missingBlock(agent) {
		const { rules } = sessions.of(agent);
		if (!rules || rules.snapshot.failed && rules.block.text === void 0) return void 0;
		const current = rules.block.text;
		const held = agent.session.deriveMessages().filter(isOurs).map(textOf$1).findLast(isBlock);
		if (held !== void 0 && sameRules(held, current ?? WITHDRAWAL)) return void 0;
		if (current !== void 0 && held !== void 0) return notice(agent, asReplacement(current), `Rules changed: ${summarizeBlock(rules)}`);
		if (current !== void 0) return await isInPrompt?.(agent) ? void 0 : notice(agent, current, summarizeBlock(rules));
		if (held === void 0 || byteLength(WITHDRAWAL) > config.maxBytes) return void 0;
		return notice(agent, WITHDRAWAL, `Rules withdrawn: ${summarizeBlock(rules)}`);
	}
	ctx.on("agent/pre-step", async ({ agent, messages, turn, step }, next) => {
		await shared.contained("bring reminders into a branch", () => sessions.of(agent).outbox.inherit(() => leftInParent(agent, turn)));
		const decision = await next();
		if (decision.kind !== "enter") return decision;
		if (decision.messages.length === 0 && (step === 1 || messages.length > 0)) return decision;
		const block = await shared.contained("send the rules", () => missingBlock(agent));
		const added = [...block ? [block] : [], ...sessions.of(agent).outbox.waiting];
		return added.length > 0 ? {
			...decision,
			messages: [...decision.messages, ...added]
		} : decision;
	});
	ctx.on("session/event", (session, event) => {
		if (event.type !== "user/message") return;
		const agent = ctx.get("agents")?.get(session.id);
		if (agent) sessions.of(agent).outbox.markDelivered(event.data.id);
	});
	ctx.on("agent/status", ({ agent, status }) => {
		if (status === "idle") shared.contained("keep a reminder", () => sessions.of(agent).outbox.flush());
	});
	ctx.on("agent/request-error", async ({ agent, signal }, next) => {
		const action = await next();
		if (action?.kind !== "retry" || signal.aborted) return action;
		await shared.contained("send the rules again", async () => {
			const block = await missingBlock(agent);
			if (block) appendMessage(agent, block);
		});
		return action;
	}, { prepend: true });
}
// src/host/supervisor.ts
const serviceOf = (name) => `agents-rules:${name}`;
function sharedFor(ctx, status, common) {
	const stop = new AbortController();
	ctx.effect(() => () => stop.abort(new Error("the plugin stopped before there was an answer")));
	function fault(task, error) {
		warn(status.trouble = `could not ${task}: ${reasonOf(error)}`);
	}
	async function contained(task, action) {
		try {
			return await action();
		} catch (error) {
			return fault(task, error);
		}
	}
	return {
		...common,
		parts: status.parts,
		stopping: stop.signal,
		fault,
		contained
	};
}
var Supervisor = class {
	statuses = new Map();
	async start(parent, features, common) {
		for (const feature of features) {
			const { name, needs, critical, hostServices = [] } = feature;
			const status = {
				feature,
				isRunning: false,
				parts: new Map()
			};
			this.statuses.set(name, status);
			status.fiber = parent.plugin({
				name: serviceOf(name),
				inject: [...needs ? [serviceOf(needs)] : [], ...hostServices],
				async apply(ctx) {
					status.trouble = void 0;
					status.parts.clear();
					try {
						await feature.apply(ctx, sharedFor(ctx, status, common));
					} catch (error) {
						warn(`the ${name} feature ${status.trouble = `could not start: ${reasonOf(error)}`}`);
						throw error;
					}
					ctx.provide(serviceOf(name), true);
					status.isRunning = true;
					ctx.effect(() => () => void (status.isRunning = false));
				}
			}).ctx.fiber;
			if (critical) await status.fiber.await();
		}
		await this.settled();
	}
	health() {
		return Object.fromEntries([...this.statuses].flatMap(([name, status]) => [[name, healthOf(status)], ...status.parts]));
	}
	async restart(name) {
		const fiber = this.statuses.get(name)?.fiber;
		if (!fiber) throw new Error(`No feature is named "${name}". There are: ${[...this.statuses.keys()].join(", ")}.`);
		await fiber.restart().catch(() => void 0);
		await this.settled();
	}
	async settled() {
		for (const { fiber } of this.statuses.values()) await fiber?.await().catch(() => void 0);
	}
};
function healthOf({ feature, isRunning, trouble, parts }) {
	if (!isRunning) {
		const missing = feature.needs ?? `the host's ${feature.hostServices?.join(", ")} service`;
		return {
			status: feature.critical ? "unhealthy" : "degraded",
			detail: trouble ?? `it needs ${missing}, which is not running`
		};
	}
	const ailing = [...parts].filter(([, { status }]) => status !== "healthy").map(([name]) => name);
	const detail = trouble ?? (ailing.length > 0 ? `see ${ailing.join(", ")}` : void 0);
	return detail === void 0 ? { status: "healthy" } : {
		status: "degraded",
		detail
	};
}
// src/host/features/hooks/runner.ts
function modulePath({ module }, { config, platform }) {
	if (isUserPath(module)) return expandHome(module, platform.home);
	const fromEnvironment = config.agentsHome === void 0 ? platform.defaultAgentsHome : void 0;
	if (fromEnvironment && !isAbsolute(fromEnvironment) && !isUserPath(fromEnvironment)) throw new Error("DSH_AGENTS_HOME is a relative path");
	return join(agentsHomeOf(config, platform), module);
}
var HookRunner = class {
	config;
	shared;
	hook;
	loaded;
	constructor(config, shared) {
		this.config = config;
		this.shared = shared;
		shared.parts.set(`hook:${config.name}`, { status: "healthy" });
	}
	async load() {
		await this.guarded("loading", async () => {
			const hook = (await import(`${pathToFileURL(modulePath(this.config, this.shared))}?${randomUUID()}`)).default;
			if (typeof hook !== "object" || hook === null) throw new TypeError("its default export is not an object");
			await hook.onLoad?.(this.context());
			this.hook = this.loaded = hook;
			const missing = this.config.events.map((event) => HOOK_METHODS[event]).filter((method) => typeof hook[method] !== "function");
			if (missing.length > 0) throw new TypeError(`it has no ${missing.join(" or ")}`);
		});
	}
	async dispose() {
		this.hook = void 0;
		await this.guarded("onDispose", () => this.loaded?.onDispose?.(this.context()));
	}
	async call(event, agent, invoke, signal) {
		const { hook } = this;
		return hook !== void 0 && this.guarded(HOOK_METHODS[event], () => invoke(hook, this.context(agent)), signal);
	}
	async guarded(task, work, signal) {
		try {
			await withDeadline(work, signal);
			return true;
		} catch (error) {
			if (signal?.aborted) return false;
			const hung = error instanceof Overdue;
			if (hung) this.hook = void 0;
			const detail = `${task} failed: ${reasonOf(error)}${hung ? ", so it is off until /rules restart hooks" : ""}`;
			const key = `hook:${this.config.name}`;
			if (this.shared.parts.get(key)?.detail !== detail) warn(`the hook ${this.config.name} is degraded: ${detail}`);
			this.shared.parts.set(key, {
				status: "degraded",
				detail
			});
			return false;
		}
	}
	context(agent) {
		const { name, config } = this.config;
		const logger = (level) => (...parts) => warn(`[${name}] ${level}: ${format(...parts)}`);
		return {
			hookName: name,
			config,
			sessionID: agent?.id,
			agent,
			log: {
				info: logger("info"),
				warn: logger("warn"),
				error: logger("error")
			},
			inject: (text) => {
				if (!agent) return logger("warn")("inject() does nothing outside a session");
				const framed = wrap("system-reminder", "reason=\"hook\"", String(text), this.shared.config.maxBytes);
				this.shared.sessions.of(agent).outbox.post({
					text: framed,
					summary: `Hook ${name}: ${String(text).replace(/\s+/g, " ")}`
				});
			},
			lastAssistantText: () => agent?.session.deriveMessages().filter(({ role }) => role === "assistant").map(textOf$1).findLast(Boolean) ?? ""
		};
	}
};
// src/host/compat/sections.ts
function textOf({ text, interpolate, retire }, { variables }) {
	if (retire) return "";
	if (interpolate === false) return text;
	return text.replace(/\{\{(\w+)\}\}/g, (whole, name) => variables[name] ?? whole);
}
const promptTexts = (assembly) => assembly.sections.map((section) => textOf(section, assembly)).filter(Boolean);
function withPromptTexts(assembly, texts, { name, variable }) {
	const rest = texts.filter(Boolean);
	let differs = false;
	const sections = assembly.sections.map((section) => {
		const text = textOf(section, assembly);
		if (text === "") return section;
		differs ||= text !== rest[0];
		if (differs) return {
			...section,
			text: ""
		};
		rest.shift();
		return section;
	});
	const orders = sections.flatMap(({ order }) => order ?? []);
	sections.push({
		name,
		text: `{{${variable}}}`,
		order: Math.max(0, ...orders) + 1
	});
	return {
		...assembly,
		sections,
		variables: {
			...assembly.variables,
			[variable]: rest.join("\n\n")
		}
	};
}
// src/host/features/hooks/system-transform.ts
const OUTPUT = {
	name: `${SECTION}:hooks`,
	variable: "agents_rules_hooks"
};
const Sections = v.array(v.string());
async function transformSystem(assembly, runners, agent, signal) {
	if (OUTPUT.variable in assembly.variables) return assembly;
	let system = promptTexts(assembly);
	for (const runner of runners) {
		const input = { system: [...system] };
		if (await runner.call("system.transform", agent, async (hook, ctx) => {
			await hook.onSystemTransform?.(ctx, input);
			if (!v.is(Sections, input.system)) throw new TypeError("system must stay a list of strings");
		}, signal)) system = [...input.system];
	}
	return withPromptTexts(assembly, system, OUTPUT);
}
// src/host/features/hooks/index.ts
const passes = (filter, value) => !filter?.length || filter.includes(value);
async function hooks(ctx, shared) {
	const runners = shared.config.hooks.custom.toSorted((a, b) => Number(a.phase === "after") - Number(b.phase === "after") || a.priority - b.priority).map((config) => new HookRunner(config, shared));
	if (runners.length === 0) return;
	const listening = (event) => runners.filter(({ config }) => config.events.includes(event));
	const forTool = (event, tool) => listening(event).filter(({ config }) => passes(config.filter?.tools, tool));
	const underWay = new Set();
	function announce(agent, type, properties = {}) {
		const handling = shared.contained(`handle ${type}`, async () => {
			for (const runner of listening("event").filter(({ config }) => passes(config.filter?.eventTypes, type))) await runner.call("event", agent, (hook, hookCtx) => hook.onEvent?.(hookCtx, {
				type,
				properties: {
					sessionID: agent.id,
					...properties
				}
			}));
		});
		underWay.add(handling);
		handling.then(() => underWay.delete(handling));
	}
	ctx.effect(() => async () => {
		await Promise.all(underWay);
		await Promise.all(runners.map((runner) => runner.dispose()));
	});
	await Promise.all(runners.map((runner) => runner.load()));
	ctx.on("agent/pre-step", async ({ agent, messages, signal }, next) => {
		const typed = agent.session.header.origin === "subagent" ? [] : messages.filter(({ source }) => source.kind === "user");
		for (const text of typed.map(textOf$1)) for (const runner of listening("chat.message")) await runner.call("chat.message", agent, (hook, hookCtx) => hook.onChatMessage?.(hookCtx, { text }), signal);
		return next();
	});
	gateCalls(ctx, shared, async (agent, { name: tool, arguments: args, signal }) => {
		for (const runner of forTool("tool.execute.before", tool)) {
			let denial;
			const deny = (reason) => void (denial = `The hook ${runner.config.name} denied this call: ${reason}`);
			await runner.call("tool.execute.before", agent, (hook, hookCtx) => hook.onToolBefore?.({
				...hookCtx,
				deny
			}, {
				tool,
				args: structuredClone(args)
			}), signal);
			if (denial !== void 0) return denial;
		}
	});
	ctx.on("tools/post-execute", async ({ agent, name: tool, arguments: args, signal }, result, next) => {
		for (const runner of forTool("tool.execute.after", tool)) if (agent) await runner.call("tool.execute.after", agent, (hook, hookCtx) => hook.onToolAfter?.(hookCtx, {
			tool,
			args: structuredClone(args),
			output: textOf$1(result)
		}), signal);
		return next();
	});
	ctx.on("system-prompt/assemble", async (_assembly, { agent, signal }, next) => {
		const assembly = await next();
		const transformers = listening("system.transform");
		if (!agent || transformers.length === 0) return assembly;
		return await shared.contained("transform the system prompt", () => transformSystem(assembly, transformers, agent, signal)) ?? assembly;
	}, { prepend: true });
	ctx.on("agent/status", ({ agent, status }) => void (status === "idle" && announce(agent, "session.idle")));
	ctx.on("agent/error", ({ agent, error }) => announce(agent, "session.error", { error: reasonOf(error) }));
	ctx.on("agent-rules/triggered", ({ agent, ...properties }) => announce(agent, "rule.triggered", properties));
	ctx.on("session/event", (session, { type, data }) => {
		const agent = type === "compaction/end" && !("error" in data) && ctx.get("agents")?.get(session.id);
		if (agent) announce(agent, "session.compacted");
	});
}
// src/core/judge/turn.ts
const keyOf = (...parts) => parts.join("\0");
const MAX_INTERRUPTS = 10;
var Turn = class {
	earlierMessages;
	pathRules = {
		pauses: 0,
		bytes: 0,
		leftOut: new Set()
	};
	questions = 0;
	deniedBy = new Set();
	sentBack = new Map();
	said = new Set();
	stops = new Map();
	interrupts = 0;
	interruptsBy = new Map();
	deniedCalls = new Set();
	constructor(earlierMessages = []) {
		this.earlierMessages = new Set(earlierMessages);
	}
	mayInterrupt(rule, maxPerRule) {
		return this.interrupts < MAX_INTERRUPTS && (this.interruptsBy.get(rule) ?? 0) < maxPerRule;
	}
	countInterrupt(rules) {
		this.interrupts++;
		for (const rule of new Set(rules)) this.interruptsBy.set(rule, (this.interruptsBy.get(rule) ?? 0) + 1);
	}
	noteStop({ path }, file) {
		if (!this.stops.has(keyOf(path, file))) this.stops.set(keyOf(path, file), false);
	}
	beginReply() {
		for (const key of this.stops.keys()) this.stops.set(key, true);
	}
	wasStoppedOn({ path }, file) {
		return this.stops.get(keyOf(path, file)) ?? false;
	}
	isNews(...topic) {
		return this.said.size < this.said.add(keyOf(...topic)).size;
	}
	countDenial(modelCall, rules) {
		this.deniedCalls.add(modelCall);
		for (const rule of rules) this.deniedBy.add(rule);
	}
	get mustEnd() {
		return this.deniedCalls.size >= 10;
	}
};
// src/host/features/loader.ts
const TASK_GIVERS = [
	"user",
	"coordinator",
	"agent-message"
];
function loader(ctx, shared) {
	const { sessions } = shared;
	async function read(agent, signal) {
		const parent = parentOf(ctx, shared, agent);
		const inherited = parent?.rules?.snapshot;
		const own = inherited?.place.cwd === startFolderOf(agent) ? inherited : await readSnapshot(ctx, shared, startFolderOf(agent), signal).catch(() => void 0);
		if (!own) return void 0;
		if (parent && inherited?.place.root === own.place.root) {
			sessions.of(agent).workFor(parent);
			return rulesFor(ctx, shared, agent, inherited);
		}
		const rules = rulesFor(ctx, shared, agent, own);
		const { parentSession } = agent.session.header;
		const origin = parentSession && ctx.get("agents")?.get(parentSession);
		recallPlanted(sessions.of(agent), origin && sessions.of(origin));
		if (rules.problems.length > 0) warn(summarizeProblems(rules.problems));
		return rules;
	}
	ctx.on("system-prompt/assemble", async (_assembly, { agent, signal }, next) => {
		if (agent) sessions.of(agent).rules ??= await shared.contained("load the rules", () => read(agent, signal));
		return next();
	}, { prepend: true });
	ctx.on("agent/pre-step", ({ agent, messages, step, signal }, next) => {
		const state = sessions.of(agent);
		state.signal = signal;
		if (step === 1 || messages.some(({ source }) => TASK_GIVERS.includes(source.kind))) state.turn = new Turn(agent.session.deriveMessages().map(({ id }) => id));
		return next();
	}, { prepend: true });
}
// src/core/render/path-rules.ts
const MAX_FILE_NAME = 200;
const NOTE_BYTES = 400;
const LEADS = {
	read: (file) => `This rule applies to ${file} and files like it.`,
	pause: (file) => `The harness paused your reply, because this rule applies to ${file} and you had not seen it. Nothing in that reply was run. Go on, with the rule in mind.`,
	deny: (file) => `This rule applies to ${file} and you had not seen it, so the call did not run. Make it again, with the rule in mind.`
};
const namesOf = (rules) => rules.map(({ name }) => name).join(", ");
function renderPathRules(occasion, rules, path, { maxBytes, spent }) {
	const file = clip(path, MAX_FILE_NAME);
	const room = maxBytes - Math.min(NOTE_BYTES, maxBytes / 2);
	const lead = LEADS[occasion](file);
	const frames = rules.map((rule) => renderFrame({
		tag: "system-reminder",
		reason: "path_match",
		rule,
		lead
	}, room));
	const { text, count } = fitFrames(frames, room - spent, spent === 0 ? 1 : 0);
	const given = rules.slice(0, count);
	return {
		text,
		summary: `Path ${count === 1 ? "rule" : "rules"} ${namesOf(given)} for ${file}`,
		given,
		bytes: byteLength(text)
	};
}
function renderLeftOut(rules, maxBytes) {
	const text = `These rules apply too, but are over the size budget. Read them with the \`rule\` tool: ${namesOf(rules)}.`;
	return {
		text: wrap("system-reminder", "", text, Math.min(NOTE_BYTES, maxBytes / 2)),
		summary: `${counted(rules.length, "path rule")} not sent, as this turn's are over maxBytes (${maxBytes}): ${namesOf(rules)}`
	};
}
const pathDenial = (rules) => `The call did not run, because you had not seen ${clip(namesOf(rules), MAX_FILE_NAME)}, which the user has for this file. Read that below, then make the call again.`;
// src/host/replies/blocks.ts
var Blocks = class {
	blocks = new Map();
	read(chunk) {
		if (!("index" in chunk) || chunk.type === "block-start") return void 0;
		const { index } = chunk;
		let block = this.blocks.get(index);
		if (!block) this.blocks.set(index, block = {
			tool: "",
			streamed: false,
			held: ""
		});
		if (chunk.type === "block-end") {
			const whole = chunk.block;
			if (whole.type === "tool-call") return {
				index,
				source: "tool",
				tool: whole.name,
				piece: block.streamed ? "" : whole.arguments,
				ends: true
			};
			if (whole.type !== "text" && whole.type !== "reasoning") return void 0;
			return {
				index,
				source: whole.type === "text" ? "text" : "thinking",
				tool: "",
				piece: block.streamed ? "" : whole.text,
				ends: true
			};
		}
		if (chunk.type !== "tool-call-delta") {
			block.streamed ||= chunk.text !== "";
			return {
				index,
				source: chunk.type === "text-delta" ? "text" : "thinking",
				tool: "",
				piece: chunk.text,
				ends: false
			};
		}
		block.tool ||= chunk.name ?? "";
		const piece = block.held + chunk.argumentsDelta;
		block.held = block.tool === "" ? piece : "";
		if (block.tool === "" || piece === "") return void 0;
		block.streamed = true;
		return {
			index,
			source: "tool",
			tool: block.tool,
			piece,
			ends: false
		};
	}
};
// src/host/replies/cut-off.ts
const DONE = {
	done: true,
	value: void 0
};
function cutOff(stream, { look, onEnd }) {
	const source = stream[Symbol.asyncIterator]();
	let isOver = false;
	async function close() {
		if (isOver) return DONE;
		isOver = true;
		try {
			await source.return?.();
		} finally {
			await onEnd();
		}
		return DONE;
	}
	function pass(result) {
		if (result.done) return close();
		return look(result.value)?.then((last) => last === void 0 ? result : close().then(() => ({
			done: false,
			value: last
		}))) ?? result;
	}
	async function fail(error) {
		await close();
		throw error;
	}
	return {
		[Symbol.asyncIterator]() {
			return this;
		},
		next: () => isOver ? Promise.resolve(DONE) : source.next().then(pass, fail),
		return: close
	};
}
// src/host/replies/interrupts.ts
const CODE = "RULE_INTERRUPT";
function interruptReplies(ctx, shared, observe) {
	const pending = new WeakMap();
	const passThrough = (error) => shared.fault("check a reply, so it passes unchecked", error);
	let isLive = true;
	ctx.effect(() => () => void (isLive = false));
	function watch(agent, stream, first, signal) {
		let observer = first;
		const giveUp = (error) => observer = passThrough(error);
		function ending(interrupt) {
			if (!interrupt || !isLive) return void 0;
			pending.set(agent, interrupt);
			return {
				type: "finish",
				reason: {
					kind: "error",
					failure: {
						code: CODE,
						message: "Stopped by a rule"
					}
				}
			};
		}
		return cutOff(stream, {
			look(chunk) {
				if (!isLive) observer = void 0;
				try {
					return observer?.take(chunk)?.then(ending, giveUp);
				} catch (error) {
					return giveUp(error);
				}
			},
			onEnd: async () => signal.aborted && shared.contained("keep a reminder", () => observer?.onCancel?.())
		});
	}
	ctx.on("llm/stream", ({ sessionId, purpose, signal }, next) => {
		const agent = sessionId && !purpose ? ctx.get("agents")?.get(sessionId) : void 0;
		if (!agent || !signal || signal !== shared.sessions.of(agent).signal) return next();
		pending.delete(agent);
		let observer;
		try {
			observer = observe(agent);
		} catch (error) {
			passThrough(error);
		}
		return observer ? watch(agent, next(), observer, signal) : next();
	});
	ctx.on("agent/request-error", async ({ agent, signal, ...attempt }, next) => {
		const interrupt = pending.get(agent);
		pending.delete(agent);
		if (!interrupt || attempt.failure.code !== CODE) return next();
		if (signal.aborted) return void 0;
		await shared.contained("record an interrupt", async () => {
			recordRetry(agent, attempt, interrupt.summary);
			interrupt.onRetry?.();
			appendMessage(agent, notice(agent, interrupt.text, interrupt.summary));
			await setImmediate();
			shared.sessions.of(agent).outbox.flush();
		});
		return { kind: "retry" };
	}, { prepend: true });
}
// src/host/features/paths.ts
const isChange = ({ type }) => type === "change";
function paths(ctx, shared) {
	const { config, sessions } = shared;
	function rulesOf(agent) {
		const { rules } = sessions.of(agent);
		return rules?.rules.some(({ kind }) => kind === "path") ? rules : void 0;
	}
	async function unseenFor(agent, frozen, files, duringCalls) {
		const state = sessions.of(agent);
		const fileFor = (rule) => files.find((file) => rule && frozen.book.globs.cover(rule.globs, file));
		const matching = frozen.rules.filter((rule) => rule.kind === "path" && fileFor(rule) !== void 0);
		const ledger = matching.length > 0 ? shownLedger(state, duringCalls) : void 0;
		const rules = matching.filter((rule) => !ledger?.given("path_match", rule) && !state.turn.pathRules.leftOut.has(rule));
		return {
			rules,
			file: await pathToShow(frozen.book, fileFor(rules[0]) ?? "")
		};
	}
	function withinBudget(agent, occasion, { rules, file }) {
		if (rules.length === 0) return void 0;
		const { turn, outbox } = sessions.of(agent);
		const { maxBytes } = config;
		const { bytes: spent, leftOut } = turn.pathRules;
		const message = renderPathRules(occasion, rules, file, {
			maxBytes,
			spent
		});
		turn.pathRules.bytes += message.bytes;
		const rest = rules.slice(message.given.length);
		if (rest.length > 0) {
			const note = renderLeftOut(rest, maxBytes);
			warn(clip(note.summary, 300));
			if (leftOut.size === 0) outbox.post(note);
			for (const rule of rest) leftOut.add(rule);
		}
		return message.given.length > 0 ? message : void 0;
	}
	function observe(agent, rules) {
		const blocks = new Blocks();
		const workspace = workspaceOf(ctx, agent, rules);
		const calls = new Map();
		const checked = new Set([void 0]);
		async function pauseFor(files) {
			const { pathRules } = sessions.of(agent).turn;
			const changed = (await files).flat();
			if (pathRules.pauses >= 5) return void 0;
			const message = withinBudget(agent, "pause", await unseenFor(agent, rules, changed, false));
			if (!message || ++pathRules.pauses < 5) return message;
			const summary = `Paused 5 times, so further path rules come with denied calls. ${message.summary}`;
			warn(summary);
			return {
				text: message.text,
				summary
			};
		}
		function take(chunk) {
			const next = blocks.read(chunk);
			if (next?.source !== "tool") return void 0;
			const call = calls.get(next.index) ?? new PartialCall(next.tool);
			calls.set(next.index, call);
			if (call.push(next.piece).some(({ type }) => type === "complete") && toolNamed(call.tool).runsCommands) return pauseFor(eventsOfEffects(call.tool, parseArguments(call.json), workspace).then((events) => events.filter(isChange).map(({ paths }) => paths)));
			const changes = call.acts.filter((act) => isChange(act) && !checked.has(act.path));
			for (const { path } of changes) checked.add(path);
			return changes.length > 0 ? pauseFor(Promise.all(changes.map(({ path }) => workspace.pathsOf(path)))) : void 0;
		}
		return { take };
	}
	interruptReplies(ctx, shared, (agent) => {
		const rules = rulesOf(agent);
		return rules && observe(agent, rules);
	});
	gateCalls(ctx, shared, async (agent, call) => {
		const all = await eventsOf(ctx, shared, sessions.of(agent), call);
		const rules = rulesOf(agent);
		if (!rules) return void 0;
		const events = all.filter((event) => isChange(event) || event.type === "read");
		const unseenIn = (some) => unseenFor(agent, rules, some.flatMap(({ paths }) => paths), true);
		const forChanges = await unseenIn(events.filter(isChange));
		const changes = forChanges.rules.length > 0;
		const unseen = changes ? forChanges : await unseenIn(events);
		const state = sessions.of(agent);
		const waiting = waitingLedger(state);
		const unsent = unseen.rules.filter((rule) => !waiting.given("path_match", rule));
		const message = withinBudget(agent, changes ? "deny" : "read", {
			...unseen,
			rules: unsent
		});
		if (message) state.outbox.post(message);
		const coming = unseen.rules.filter((rule) => !state.turn.pathRules.leftOut.has(rule));
		return changes && coming.length > 0 ? pathDenial(coming) : void 0;
	});
}
// src/host/service.ts
function register(caller, entries, what, name, entry) {
	if (typeof name !== "string" || name === "") throw new TypeError(`A ${what} needs a name.`);
	if (entries.has(name)) throw new Error(`A ${what} named ${name} is registered already.`);
	return caller.effect(() => {
		entries.set(name, entry);
		return () => void entries.delete(name);
	});
}
function agentRulesService(ctx, { sessions, sources, platform, features }) {
	return Object.assign({
		ctx,
		rules: (agent) => sessions.of(agent).rules?.rules.map(({ name, kind, origin, path, body, description }) => ({
			name,
			kind,
			origin,
			path,
			body,
			description
		})) ?? [],
		registerSource(source) {
			return register(this.ctx, sources, "rule source", source.name, source);
		},
		registerCondition(name, test) {
			return register(this.ctx, platform.conditions, "condition", name, test);
		},
		health: () => features.health(),
		restart: (feature) => features.restart(feature)
	}, { [Symbol.for("cordis.tracker")]: {
		associate: "agentRules",
		property: "ctx"
	} });
}
// src/host/session/outbox.ts
var Outbox = class {
	agent;
	messages = [];
	hasInherited = false;
	constructor(agent) {
		this.agent = agent;
	}
	get waiting() {
		return this.messages;
	}
	post({ text, summary }) {
		this.messages.push(notice(this.agent, text, summary));
		if (this.agent.status === "idle") this.flush();
	}
	async inherit(find) {
		if (this.hasInherited) return;
		this.hasInherited = true;
		const inherited = (await find()).filter(isOurs);
		this.messages.unshift(...inherited);
	}
	markDelivered(id) {
		this.messages = this.messages.filter((message) => message.id !== id);
	}
	flush() {
		const { agent } = this;
		const hasBegun = agent.session.requestHeader() !== void 0;
		if (this.messages.length === 0 || !hasBegun || agent.ctx.get("agents")?.get(agent.id) !== agent) return;
		for (const message of this.messages.splice(0)) appendMessage(agent, message);
	}
};
// src/host/session/sessions.ts
var SessionState = class {
	agent;
	rules;
	signal;
	turn = new Turn();
	top = this;
	worklog = new Worklog();
	packages = {
		read: new Map(),
		entered: new Set()
	};
	judging = {
		answers: new Map(),
		underWay: new Set(),
		cost: {
			requests: 0,
			inputTokens: 0,
			outputTokens: 0
		}
	};
	outbox;
	setAside = new Set();
	lateProblems = [];
	fired = new Map();
	constructor(agent) {
		this.agent = agent;
		this.outbox = new Outbox(agent);
	}
	workFor({ top, worklog }) {
		this.top = top;
		this.worklog = worklog;
	}
	replaceRules(rules) {
		this.rules = rules;
		this.setAside.clear();
		this.packages.entered.clear();
		this.lateProblems.length = 0;
	}
};
var Sessions = class {
	states = new WeakMap();
	of(agent) {
		let state = this.states.get(agent);
		if (!state) this.states.set(agent, state = new SessionState(agent));
		return state;
	}
	forget(agent) {
		this.states.delete(agent);
	}
};
// src/host/calls/approval.ts
async function askApproval(ctx, agent, call, reason) {
	const approval = ctx.get("approval");
	if (!approval || (approval.overrideOf?.(agent.session) ?? approval.config?.policy) === "never") return "nobody-to-ask";
	const { name: toolName, callId, signal } = call;
	const outcome = await approval.request({
		agent,
		toolName,
		callId,
		signal,
		reason
	});
	return outcome === "allowed-once" ? "approved" : outcome === "unavailable" ? "nobody-to-ask" : "rejected";
}
// src/host/features/stream/last-check.ts
function failuresAfter(error, { book, shared }, call) {
	const events = actsOf(call.name, call.arguments).map((act) => eventAsWritten(call.name, act, []));
	return book.rules.flatMap((rule) => {
		const [event, condition] = [events.find((one) => mayApply(rule, one)), rule.stream.conditions[0]];
		return isStrictAction(actionOf(rule, "tool", shared.config.ttsr)) && event && condition ? [{
			rule,
			condition,
			event,
			failure: reasonOf(error)
		}] : [];
	});
}
async function violationsIn(enforcer, call) {
	const { ctx, shared, state, book, wants, workspace, stateOf } = enforcer;
	try {
		const own = await eventsOf(ctx, shared, state, call);
		const isHere = (command) => runsHere(command, call.arguments, workspace);
		const events = withPast(own, async () => ({
			...await state.worklog.past("session", stateOf, own),
			isHere
		}));
		const findings = await withAnswers(enforcer, await judgeAll(book, events, () => wants), events, "before-call");
		return await redact(book, findings, events);
	} catch (error) {
		enforcer.shared.fault(`check a ${call.name} call`, error);
		return redact(book, failuresAfter(error, enforcer, call));
	}
}
async function lastCheck(enforcer, call) {
	const violations = await violationsIn(enforcer, call);
	if (violations.length === 0) return void 0;
	const decision = enforcer.decide(violations, "before-call");
	const { deny, ask, unjudged } = decision;
	enforcer.reportUnjudged(unjudged);
	if (deny.length > 0) return enforcer.deny(call, "deny", deny);
	return async () => {
		if (ask.length > 0) {
			const asking = () => askApproval(enforcer.ctx, enforcer.state.agent, call, approvalReason(ask));
			const answer = await enforcer.shared.contained("ask for approval", asking) ?? "nobody-to-ask";
			if (answer !== "approved") return enforcer.deny(call, answer, ask);
			enforcer.announce(answer, ask);
		}
		enforcer.letPass(decision);
	};
}
// src/host/features/stream/reply.ts
var ReplyWatch = class {
	enforcer;
	blocks = new Blocks();
	streams = new Map();
	ended = new Set();
	findings = [];
	questions = [];
	constructor(enforcer) {
		this.enforcer = enforcer;
		enforcer.state.turn.beginReply();
	}
	take(chunk) {
		if (chunk.type === "finish") return chunk.reason.kind === "error" || chunk.reason.kind === "aborted" ? void 0 : this.finish();
		const next = this.blocks.read(chunk);
		const stream = next && (this.streams.get(next.index) ?? this.open(next));
		if (!next || !stream || this.ended.has(stream)) return void 0;
		const hits = stream.push(next.piece);
		const isCall = stream instanceof CallStream;
		const ends = next.ends || isCall && stream.call.isComplete;
		return hits.length > 0 || ends || isCall && stream.hasNewFile ? this.settle(stream, hits, ends) : void 0;
	}
	onCancel() {
		return this.letStand();
	}
	async letStand() {
		if (this.findings.length === 0) return;
		const decision = await this.decide();
		this.findings.length = 0;
		this.enforcer.reportUnjudged(decision.unjudged);
		this.enforcer.letPass(decision);
	}
	open({ index, source, tool }) {
		const { book, workspace, wants, shared } = this.enforcer;
		const canStopCall = (rule, condition) => stops(actionOf(rule, "tool", shared.config.ttsr)) && !book.asking.has(rule) && wants(rule, condition);
		const stream = source === "tool" ? new CallStream(book, tool, workspace, canStopCall) : new TextStream(book, proseEvent(source), wants);
		this.streams.set(index, stream);
		return stream;
	}
	async settle(stream, hits, ends) {
		const found = [...hits];
		if (stream instanceof CallStream && stream.hasNewFile) found.push(...await stream.lookAtFile());
		if (ends) {
			this.ended.add(stream);
			found.push(...await stream.end());
		}
		this.questions.push(...found.filter(isOpenQuestion));
		return this.weigh(found.filter((finding) => !isOpenQuestion(finding)));
	}
	async weigh(found) {
		if (found.length === 0) return void 0;
		this.findings.push(...found);
		const decision = await this.decide();
		return decision.interrupt.length > 0 ? this.interrupt(decision) : void 0;
	}
	async finish() {
		for (const stream of this.streams.values()) {
			const interrupt = this.ended.has(stream) ? void 0 : await this.settle(stream, [], true);
			if (interrupt) return interrupt;
		}
		const interrupt = await this.weigh(await withAnswers(this.enforcer, this.questions, this.output, "in-reply"));
		if (!interrupt) await this.letStand();
		return interrupt;
	}
	get output() {
		return [...this.streams.values()].flatMap(({ events }) => events);
	}
	async decide() {
		const { book } = this.enforcer;
		const findings = this.findings.toSorted((a, b) => book.rules.indexOf(a.rule) - book.rules.indexOf(b.rule));
		return this.enforcer.decide(await redact(book, findings, this.output), "in-reply");
	}
	async interrupt(decision) {
		const { enforcer } = this;
		const { maxBytes, ttsr } = enforcer.shared.config;
		const violations = decision.interrupt;
		const soFar = [...this.streams.values()].map(({ events }) => events);
		const kept = ttsr.contextMode === "keep" ? await transcriptOf(enforcer.book, soFar) : void 0;
		return {
			text: renderViolations("interrupt", violations, maxBytes, kept),
			summary: summarizeViolations("interrupt", violations),
			onRetry() {
				enforcer.state.turn.countInterrupt(violations.map(({ rule }) => rule));
				enforcer.announce("interrupt", violations);
				enforcer.reportUnjudged(decision.unjudged);
			}
		};
	}
};
// src/host/features/stream/index.ts
function stream(ctx, shared) {
	const { sessions } = shared;
	function enforcerOf(agent) {
		const { rules } = sessions.of(agent);
		return rules?.book.rules.length ? new Enforcer(ctx, shared, agent, rules) : void 0;
	}
	interruptReplies(ctx, shared, (agent) => {
		const enforcer = enforcerOf(agent);
		return enforcer && new ReplyWatch(enforcer);
	});
	gateCalls(ctx, shared, async (agent, call) => {
		await eventsOf(ctx, shared, sessions.of(agent), call).catch(() => void 0);
		const enforcer = enforcerOf(agent);
		return enforcer && lastCheck(enforcer, call);
	});
	ctx.on("agent/turn-stopping", ({ agent }) => awaitVerdicts(sessions.of(agent)));
	ctx.on("agent/pre-step", async ({ agent, messages }, next) => {
		const state = sessions.of(agent);
		if (!state.turn.mustEnd) return next();
		await shared.contained("say why the turn ends", () => {
			const names = [...state.turn.deniedBy].map(({ name }) => name).join(", ");
			const summary = `Turn ended: 10 calls were denied by ${names}`;
			warn(summary);
			for (const message of messages) appendMessage(agent, message);
			enforcerOf(agent)?.tell(`The harness ended the turn, because 10 of your calls broke these rules: ${names}.`, summary);
		});
		return { kind: "reject" };
	});
}
// src/host/compat/channel.ts
function serveChannel(ctx, shared, channel, handler) {
	ctx.inject(["connection", "webServer"], (served) => {
		const caller = served.extend({ webServer: served.get("webServer") });
		shared.contained("serve the web page", () => caller.get("connection").rpc.handle(channel, handler, { authority: "trusted-host" }));
	});
}
// src/host/features/web.ts
function web(ctx, shared) {
	async function answer(endpoint, payload, signal) {
		try {
			const id = stringOf(asArguments(payload).sessionId);
			if (endpoint !== "status" || !id) throw new Error(`Ask for ${ENDPOINT}, with a sessionId.`);
			const { liveStatus, storedStatus } = await import("./parts/status2.js");
			const agent = ctx.get("agents")?.get(id);
			return {
				ok: true,
				value: await (agent ? liveStatus(ctx, shared, agent, signal) : storedStatus(ctx, shared, id, signal))
			};
		} catch (error) {
			return {
				ok: false,
				error: {
					code: "internal",
					message: reasonOf(error),
					details: {}
				}
			};
		}
	}
	serveChannel(ctx, shared, CHANNEL, answer);
}
// src/index.ts
const name = "agents-rules";
const FEATURES = [
	{
		name: "loader",
		apply: loader,
		critical: true
	},
	{
		name: "delivery",
		apply: delivery,
		critical: true,
		needs: "loader"
	},
	{
		name: "stream",
		apply: stream,
		needs: "delivery"
	},
	{
		name: "audit",
		apply: audit,
		needs: "stream"
	},
	{
		name: "paths",
		apply: paths,
		needs: "delivery"
	},
	{
		name: "commands",
		apply: commands,
		hostServices: ["commands"]
	},
	{
		name: "web",
		apply: web
	},
	{
		name: "hooks",
		apply: hooks,
		needs: "delivery"
	}
];
async function apply(ctx, config) {
	const features = new Supervisor();
	const common = {
		config,
		features,
		platform: {
			...nodePlatform(),
			conditions: new Map()
		},
		sessions: new Sessions(),
		sources: new Map()
	};
	ctx.provide("agentRules", agentRulesService(ctx, common));
	ctx.on("agent/disposed", ({ agent }) => common.sessions.forget(agent));
	await features.start(ctx, FEATURES, common);
}
export { Config, apply, name };
