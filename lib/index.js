import { CHANNEL, Config, HOOK_METHODS, Overdue, WITHDRAWAL, WordedError, agentsHomeOf, approvalReasons, asArguments, asReplacement, attributesOf, byteLength, couldNot, denialHeadline, expandHome, fitText, inEnglish, inLanguage, isBlock, isUserPath, message, nodePlatform, reasonOf, reasonToGive, sameRules, stringOf, summarizeBlock, valueAt, withDeadline, wordsFor, wordsOfError, wrap } from "./parts/core.js";
import { ENDED_EARLY, OMFG_USAGE, RETRY_POLICY, RULES_USAGE, announce, appendMessage, cwdOf, dataFolder, isOurs, keepGuard, likelyRules, notice, parentOf, readSnapshot, readStored, sessionFolder, shownError, shownSummary, startFolderOf, startGuard, storeIn, subagentGuard, tell, textOfMessage, utterancesOf, warn } from "./parts/host.js";
const { isAbsolute, join } = process.getBuiltinModule("node:path");
const { randomUUID } = process.getBuiltinModule("node:crypto");
import * as v from "valibot";
import { ailing } from "./parts/shared.js";
const { pathToFileURL } = process.getBuiltinModule("node:url");
const { format } = process.getBuiltinModule("node:util");
const { setImmediate, setTimeout } = process.getBuiltinModule("node:timers/promises");
// src/host/compat/outcomes.ts
const jobIdOf = (result) => stringOf(asArguments(result?.value).jobId);
function jobOutcome(ctx, agent, jobId) {
	const jobs = ctx.get("jobs");
	const job = [agent, agent.id].flatMap((owner) => jobs?.list(owner) ?? []).find(({ id }) => id === jobId);
	if (job?.status === "running" || job?.status === "stopping") return "running";
	if (!job) return "ended";
	return job.status === "completed" && !/exit code: -?[1-9]/.test(job.detail ?? "") ? "passed" : "failed";
}
function onJobsChanged(ctx, listener) {
	ctx.inject(["jobs"], (own) => {
		const jobs = own.get("jobs");
		if (jobs.events) jobs.events.subscribe({ owners: "scope" }, ({ type }) => type === "settled" && listener());
		else jobs.onJobsChanged?.(listener);
	});
}
function outcomeOf(tool, result) {
	if (!result || result.isError) return "refused";
	if (jobIdOf(result) !== void 0) return "running";
	if (tool === "terminal_send") return "ended";
	const value = asArguments(result.value);
	return ("exitCode" in value ? value.exitCode === 0 : !/\[exit code: -?[1-9]\d*\]\s*$|timed out/.test(textOfMessage(result).slice(-200))) ? "passed" : "failed";
}
function outputOf(result) {
	const { stdout, stderr } = asArguments(result?.value);
	const streams = [stdout, stderr].flatMap((stream) => stringOf(stream) ?? stringOf(asArguments(stream).text) ?? []);
	return streams.length > 0 || !result ? streams.join("\n") : textOfMessage(result);
}
// src/host/features/audit.ts
function audit(ctx, shared) {
	const { sessions, config, enforcing } = shared;
	const sessionOf = (agent) => sessions.of(agent).guard?.session;
	const relay = (task, agent, step) => shared.contained(task, async () => tell(shared, agent, await step()));
	const unread = new WeakMap();
	async function readJob(agent, session, jobId, text) {
		const job = unread.get(agent)?.get(jobId);
		if (!job) return [];
		job.output += text;
		const outcome = jobOutcome(ctx, agent, jobId);
		if (outcome === "running") return [];
		unread.get(agent)?.delete(jobId);
		return session.after(job.callId, outcome, job.output);
	}
	function settleJobs() {
		for (const job of enforcing.jobs) {
			const outcome = jobOutcome(ctx, job.agent, job.id);
			if (outcome !== "running" && enforcing.jobs.delete(job)) relay("compare the files after a job", job.agent, () => job.session.after(job.callId, outcome));
		}
	}
	onJobsChanged(ctx, settleJobs);
	ctx.on("tools/execute", async (call, next) => {
		const [{ agent }, ruling] = [call, enforcing.rulings.get(call)];
		const session = agent && sessionOf(agent);
		if (!agent || !session || !ruling) return next();
		await relay("look at the files before a call", agent, () => session.begin(ruling));
		let result;
		try {
			return result = await next();
		} finally {
			const [id, callId] = [jobIdOf(result), ruling.call.id];
			await relay("compare the files after a call", agent, () => session.after(callId, outcomeOf(ruling.call.tool, result), ruling.footprint.commands.length > 0 ? outputOf(result) : ""));
			if (id !== void 0) {
				enforcing.jobs.add({
					agent,
					session,
					id,
					callId
				});
				unread.set(agent, (unread.get(agent) ?? new Map()).set(id, {
					callId,
					output: outputOf(result)
				}));
			}
			settleJobs();
			const { tool, args } = ruling.call;
			if (tool === "job_output") await relay("read a job's output", agent, () => readJob(agent, session, stringOf(asArguments(args).job_id) ?? "", outputOf(result)));
		}
	});
	const settle = (agent, isFinish) => relay("see what has been put right", agent, async () => await sessionOf(agent)?.settle({ isFinish }) ?? []);
	ctx.on("agent/pre-step", async ({ agent }, next) => {
		await settle(agent, false);
		return next();
	});
	ctx.on("agent/turn-stopping", async ({ agent }) => {
		const failure = await shared.contained("see what the turn has left undone", async () => {
			const reply = agent.session.deriveMessages().findLast(({ role }) => role === "assistant");
			const { verdict, cause, notices = [] } = await sessionOf(agent)?.finish(reply && textOfMessage(reply)) ?? {};
			if (verdict !== "send-back") await settle(agent, true);
			tell(shared, agent, notices);
			if (!cause || verdict === "fail") return cause && wordsFor(cause, config.maxBytes).summary;
			const { text = "", summary } = announce(shared, agent, cause);
			agent.steer(notice(agent, text, summary));
		});
		if (failure !== void 0) throw new Error(failure);
	});
	shared.onLogged("turn/end", (agent) => sessionOf(agent)?.endTurn());
	ctx.on("agent/status", ({ agent, status }) => void (status === "idle" && sessionOf(agent)?.endTurn()));
}
// src/node/replies.ts
const FILE = "parts.json";
const storeFor = (commandId) => storeIn(sessionFolder(commandId, join(dataFolder(), "replies")));
const storeReply = (commandId, parts) => storeFor(commandId).write(FILE, JSON.stringify(parts));
function storedReply(commandId) {
	try {
		return JSON.parse(storeFor(commandId).read(FILE));
	} catch {
		return null;
	}
}
// src/host/compat/channel.ts
const servesPage = (ctx) => ctx.get("webServer") !== void 0;
function serveChannel(ctx, shared, channel, handler) {
	ctx.inject(["connection", "webServer"], (served) => {
		const caller = served.extend({ webServer: served.get("webServer") });
		shared.contained("serve the web page", () => caller.get("connection").rpc.handle(channel, handler, { authority: "trusted-host" }));
	});
}
// src/host/features/commands/running.ts
const running = new Map();
async function cancellably(commandId, work) {
	const controller = new AbortController();
	running.set(commandId, controller);
	try {
		return await work(controller.signal);
	} finally {
		running.delete(commandId);
	}
}
function cancelCommand(commandId) {
	running.get(commandId)?.abort();
	return running.has(commandId);
}
// src/host/features/commands/index.ts
const COMMANDS = [{
	name: "rules",
	description: "Show, test, use or reload this session's rules, or adopt AGENTS.md",
	hint: RULES_USAGE,
	run: async (invocation) => (await import("./parts/rules.js")).rulesCommand(invocation)
}, {
	name: "omfg",
	description: "Turn a complaint into a rule that is enforced",
	hint: OMFG_USAGE,
	run: async (invocation) => (await import("./parts/omfg.js")).omfgCommand(invocation)
}];
function commands(ctx, shared) {
	for (const { name, description, hint, run } of COMMANDS) ctx.commands.register({
		name,
		description,
		input: { hint },
		async handler({ commandId, agent, rawInput, signal }) {
			const { parts, ...result } = await cancellably(commandId, async (cancelled) => {
				const { replyOf } = await import("./parts/reply.js");
				return replyOf(() => run({
					ctx,
					shared,
					agent,
					state: shared.sessions.of(agent),
					signal: AbortSignal.any([signal, cancelled]),
					input: rawInput.trim()
				}));
			});
			if (servesPage(ctx)) await shared.contained("store a reply", () => storeReply(commandId, parts));
			return result;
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
		policyKey: RETRY_POLICY + started.retryId,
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
function reportHiddenFailures({ config, sessions, onLogged }) {
	const retried = new WeakSet();
	onLogged("llm/retry", (agent, { data }) => void (data.policyKey.startsWith("agents-rules:") && retried.add(agent)));
	onLogged("turn/end", (agent, { data: { reason } }) => {
		if (!retried.delete(agent) || reason.kind !== "error") return;
		const { error } = reason;
		if (error.message.startsWith("Turn failed, as a rule is not met")) return;
		sessions.of(agent).outbox.post({
			text: wrap("system-reminder", "outcome=\"note\" topic=\"error\"", ENDED_EARLY, config.maxBytes),
			summary: [message("providerFailed"), shownError(error)].map(inEnglish).join(": ")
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
	reportHiddenFailures(shared);
	const isInPrompt = config.mode === "system-prompt" ? offerPromptSection(ctx, shared) : void 0;
	async function missingBlock(agent) {
		const { rules } = sessions.of(agent);
		if (!rules || rules.snapshot.failed && rules.block.text === void 0) return void 0;
		const current = rules.block.text;
		const held = agent.session.deriveMessages().filter(isOurs).map(textOfMessage).findLast(isBlock);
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
	shared.onLogged("user/message", (agent, { data }) => sessions.of(agent).outbox.markDelivered(data.id));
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
	ctx.effect(() => () => stop.abort(new WordedError(message("stoppedBeforeAnswer"))));
	function fault(task, error) {
		warn(inEnglish(status.trouble = couldNot(task, error)));
	}
	async function contained(task, action) {
		try {
			return await action();
		} catch (error) {
			return fault(task, error);
		}
	}
	const onLogged = (type, listener) => {
		const guarded = (agent, event) => void contained(message("handleEvent", type), () => listener(agent, event));
		ctx.effect(() => common.logEvents.add(type, guarded));
	};
	return {
		...common,
		parts: status.parts,
		stopping: stop.signal,
		onLogged,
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
						warn(`the ${name} feature ${inEnglish(status.trouble = couldNot("start", error))}`);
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
		if (!fiber) throw new WordedError(message("noSuchFeature", name, message("list", [...this.statuses.keys()])));
		await fiber.restart().catch(() => void 0);
		await this.settled();
	}
	async settled() {
		for (const { fiber } of this.statuses.values()) await fiber?.await().catch(() => void 0);
	}
};
function healthOf({ feature, isRunning, trouble, parts }) {
	if (!isRunning) {
		const missing = feature.needs ? message("featureNeeds", feature.needs) : message("featureNeedsService", message("list", feature.hostServices ?? []));
		return ailing(trouble ?? missing, feature.critical ? "unhealthy" : "degraded");
	}
	if (trouble) return ailing(trouble);
	const names = [...parts].filter(([, { status }]) => status !== "healthy").map(([name]) => name);
	return names.length > 0 ? ailing(message("seeParts", message("list", names))) : { status: "healthy" };
}
// src/host/calls/gate.ts
function gateCalls(ctx, shared, gate) {
	const passed = new WeakSet();
	async function answerOn(call) {
		const { agent } = call;
		if (!agent || passed.has(call)) return void 0;
		return shared.contained("check a tool call", () => gate(agent, call));
	}
	async function settle(call, answer) {
		const denial = typeof answer === "function" ? await shared.contained("check a tool call", answer) : answer;
		if (denial === void 0) passed.add(call);
		return denial?.toWellFormed();
	}
	ctx.on("tools/pre-execute", async (call, next) => {
		const answer = await answerOn(call);
		if (typeof answer === "string") return {
			kind: "deny",
			reason: answer.toWellFormed()
		};
		const others = await next();
		const reason = others.kind === "deny" ? void 0 : await settle(call, answer);
		return reason === void 0 ? others : {
			kind: "deny",
			reason
		};
	}, { prepend: true });
	ctx.on("tools/execute", async (call, next) => {
		const message = await settle(call, await answerOn(call));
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
// src/host/features/hooks/runner.ts
function modulePath({ module }, { config, platform }) {
	if (isUserPath(module)) return expandHome(module, platform.home);
	const fromEnvironment = config.agentsHome === void 0 ? platform.defaultAgentsHome : void 0;
	if (fromEnvironment && !isAbsolute(fromEnvironment) && !isUserPath(fromEnvironment)) throw new WordedError(message("agentsHomeIsRelative"));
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
			if (typeof hook !== "object" || hook === null) throw new WordedError(message("hookIsNoObject"));
			await hook.onLoad?.(this.context());
			this.hook = this.loaded = hook;
			const missing = this.config.events.map((event) => HOOK_METHODS[event]).filter((method) => typeof hook[method] !== "function");
			if (missing.length > 0) throw new WordedError(message("hookLacks", missing));
		});
	}
	async dispose() {
		this.hook = void 0;
		await this.guarded("onDispose", () => this.loaded?.onDispose?.(this.context()));
	}
	async call(event, agent, makeInput, { signal, check, ...more } = {}) {
		const { hook } = this;
		const work = async () => {
			await hook[HOOK_METHODS[event]]?.({
				...this.context(agent),
				...more
			}, makeInput());
			check?.();
		};
		return hook !== void 0 && this.guarded(HOOK_METHODS[event], work, signal);
	}
	async guarded(task, work, signal) {
		try {
			await withDeadline(work, signal);
			return true;
		} catch (error) {
			if (signal?.aborted) return false;
			const hung = error instanceof Overdue;
			if (hung) this.hook = void 0;
			const reason = wordsOfError(error);
			const why = task === "loading" ? message("hookNotLoaded", reason) : message("hookFailed", task, reason);
			const [key, health] = [`hook:${this.config.name}`, ailing(hung ? message("hookIsOff", why) : why)];
			if (this.shared.parts.get(key)?.detail !== health.detail) warn(`the hook ${this.config.name} is degraded: ${health.detail}`);
			this.shared.parts.set(key, health);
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
			lastAssistantText: () => agent?.session.deriveMessages().filter(({ role }) => role === "assistant").map(textOfMessage).findLast(Boolean) ?? ""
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
		function check() {
			if (!v.is(Sections, input.system)) throw new WordedError(message("systemSpoilt"));
		}
		if (await runner.call("system.transform", agent, () => input, {
			signal,
			check
		})) system = [...input.system];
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
		const handling = shared.contained(message("handleEvent", type), async () => {
			const input = () => ({
				type,
				properties: {
					sessionID: agent.id,
					...properties
				}
			});
			for (const runner of listening("event")) if (passes(runner.config.filter?.eventTypes, type)) await runner.call("event", agent, input);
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
		for (const text of typed.map(textOfMessage)) for (const runner of listening("chat.message")) await runner.call("chat.message", agent, () => ({ text }), { signal });
		return next();
	});
	gateCalls(ctx, shared, async (agent, { name: tool, arguments: args, signal }) => {
		for (const runner of forTool("tool.execute.before", tool)) {
			let denial;
			const deny = (reason) => void (denial = `The hook ${runner.config.name} denied this call: ${reason}`);
			const input = () => ({
				tool,
				args: structuredClone(args)
			});
			await runner.call("tool.execute.before", agent, input, {
				signal,
				deny
			});
			if (denial !== void 0) return denial;
		}
	});
	ctx.on("tools/post-execute", async ({ agent, name: tool, arguments: args, signal }, result, next) => {
		for (const runner of forTool("tool.execute.after", tool)) {
			const input = () => ({
				tool,
				args: structuredClone(args),
				output: textOfMessage(result)
			});
			if (agent) await runner.call("tool.execute.after", agent, input, { signal });
		}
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
	shared.onLogged("compaction/end", (agent, { data }) => {
		if (!("error" in data)) announce(agent, "session.compacted");
	});
}
// src/host/features/loader.ts
const TASK_GIVERS = [
	"user",
	"coordinator",
	"agent-message"
];
function loader(ctx, shared) {
	const { sessions } = shared;
	async function read(agent, signal) {
		const parent = parentOf(ctx, shared, agent)?.guard;
		const inherited = parent?.frozen.snapshot;
		const own = inherited?.place.cwd === startFolderOf(agent) ? inherited : await readSnapshot(ctx, shared, startFolderOf(agent), signal).catch(() => void 0);
		if (!own) return void 0;
		if (parent && inherited?.place.root === own.place.root) return subagentGuard(ctx, shared, agent, parent);
		return keepGuard(shared, agent, await startGuard(ctx, shared, agent, own));
	}
	ctx.on("system-prompt/assemble", async (_assembly, { agent, signal }, next) => {
		if (agent) sessions.of(agent).guard ??= await shared.contained("load the rules", () => read(agent, signal));
		return next();
	}, { prepend: true });
	ctx.on("agent/pre-step", ({ agent, messages, step, signal }, next) => {
		const state = sessions.of(agent);
		state.signal = signal;
		if (step === 1 || messages.some(({ source }) => TASK_GIVERS.includes(source.kind))) {
			state.earlierMessages = new Set(agent.session.deriveMessages().map(({ id }) => id));
			state.guard?.session.beginTurn();
		}
		return next();
	}, { prepend: true });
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
		health: () => Object.fromEntries(Object.entries(features.health()).map(([name, { words: _words, ...health }]) => [name, health])),
		restart: (feature) => features.restart(feature)
	}, { [Symbol.for("cordis.tracker")]: {
		associate: "agentRules",
		property: "ctx"
	} });
}
// src/host/session/log-events.ts
var LogEvents = class {
	listeners = new Map();
	constructor(ctx) {
		ctx.on("session/event", (session, event) => {
			const listeners = this.listeners.get(event.type);
			const agent = listeners && ctx.get("agents")?.get(session.id);
			if (agent) for (const listener of listeners) listener(agent, event);
		});
	}
	add(type, listener) {
		const listeners = valueAt(this.listeners, type, () => new Set()).add(listener);
		return () => void listeners.delete(listener);
	}
};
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
var AgentState = class {
	agent;
	outbox;
	questions = new Set();
	guard;
	signal;
	earlierMessages = new Set();
	constructor(agent) {
		this.agent = agent;
		this.outbox = new Outbox(agent);
	}
	get rules() {
		return this.guard?.frozen.forAgent(this.guard.names);
	}
};
var Sessions = class {
	states = new WeakMap();
	of(agent) {
		let state = this.states.get(agent);
		if (!state) this.states.set(agent, state = new AgentState(agent));
		return state;
	}
	forget(agent) {
		this.states.delete(agent);
	}
};
// src/host/calls/approval.ts
async function askApproval(ctx, { agent, questions }, call, question) {
	const approval = ctx.get("approval");
	if (!approval || (approval.overrideOf?.(agent.session) ?? approval.config?.policy) === "never") return "nobody-to-ask";
	const { name: toolName, callId, signal } = call;
	const wordedIn = (language) => inLanguage(language, question).toWellFormed();
	const displayReason = {
		en: wordedIn("en"),
		zh: wordedIn("zh")
	};
	const open = {
		reason: displayReason.en,
		question
	};
	questions.add(open);
	const outcome = await approval.request({
		agent,
		toolName,
		callId,
		signal,
		reason: open.reason,
		displayReason
	}).finally(() => questions.delete(open));
	return outcome === "allowed-once" ? "approved" : outcome === "unavailable" ? "nobody-to-ask" : "rejected";
}
// src/host/calls/denial.ts
function resultOfDenial(cause, maxBytes) {
	const reason = reasonToGive(cause, maxBytes);
	if (cause.outcome !== "given") return reason;
	const rule = cause.rules.map(({ name }) => name).join(", ");
	const attributes = attributesOf({
		rule,
		outcome: "given",
		caught: [{ file: cause.file }]
	});
	return denialHeadline(cause.rules) + wrap("system-reminder", attributes, reason, maxBytes);
}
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
			const unseen = (text) => ({
				index,
				piece: block.streamed ? "" : text,
				ends: true
			});
			if (whole.type === "tool-call") return {
				...unseen(whole.arguments),
				source: "tool",
				tool: whole.name
			};
			if (whole.type !== "text" && whole.type !== "reasoning") return void 0;
			return {
				...unseen(whole.text),
				source: whole.type === "text" ? "text" : "thinking",
				tool: ""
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
		const blocks = new Blocks();
		let observer = first;
		const giveUp = (error) => observer = passThrough(error);
		function obey(ruling) {
			if (ruling) tell(shared, agent, ruling.notices);
			if (!ruling?.cause || !isLive) return void 0;
			pending.set(agent, ruling.cause);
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
		function take(chunk) {
			if (chunk.type === "finish") return /^(?:error|aborted)$/.test(chunk.reason.kind) ? void 0 : observer?.end?.();
			const piece = blocks.read(chunk);
			return piece && observer?.take(piece);
		}
		return cutOff(stream, {
			look(chunk) {
				try {
					return isLive ? take(chunk)?.then(obey).catch(giveUp) : void 0;
				} catch (error) {
					return giveUp(error);
				}
			},
			onEnd: async () => signal.aborted && shared.contained("keep a reminder", () => observer?.cancel?.().then(obey))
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
		const cause = pending.get(agent);
		pending.delete(agent);
		if (!cause || attempt.failure.code !== CODE) return next();
		if (signal.aborted) return void 0;
		await shared.contained("record an interrupt", async () => {
			const { text = "", summary } = announce(shared, agent, cause);
			recordRetry(agent, attempt, summary);
			appendMessage(agent, notice(agent, text, summary));
			await setImmediate();
			shared.sessions.of(agent).outbox.flush();
		});
		return { kind: "retry" };
	}, { prepend: true });
}
// src/host/features/stream.ts
const WAIT_AT_TURN_END_MS = 3e3;
function stream(ctx, shared) {
	const { sessions, config, enforcing } = shared;
	enforcing.feature = shared;
	interruptReplies(ctx, shared, (agent) => {
		const state = sessions.of(agent);
		state.guard?.session.beginReply(utterancesOf(state));
		return state.guard?.session.watchReply(cwdOf(agent));
	});
	const ids = new WeakMap();
	const idOf = (token) => ids.get(token) ?? ids.set(token, randomUUID()).get(token);
	async function gate(agent, call) {
		const session = sessions.of(agent).guard?.session;
		if (!session) return void 0;
		function obey({ notices, cause }) {
			tell(shared, agent, notices);
			return cause && resultOfDenial(cause, config.maxBytes);
		}
		const ruling = await session.before({
			id: idOf(call.token),
			tool: call.name,
			args: call.arguments,
			cwd: cwdOf(agent),
			program: call.parent && idOf(call.parent),
			isInReply: true
		});
		const reason = obey(ruling);
		if (ruling.verdict === "deny") return reason;
		enforcing.rulings.set(call, ruling);
		return async () => {
			if (ruling.verdict !== "ask") return void 0;
			const question = message("approvalQuestion", approvalReasons(ruling.decision.ask));
			const asking = () => askApproval(ctx, sessions.of(agent), call, question);
			const answer = await shared.contained("ask for approval", asking) ?? "nobody-to-ask";
			return answer === "approved" ? void 0 : obey(session.refuse(ruling, answer));
		};
	}
	gateCalls(ctx, shared, gate);
	ctx.on("agent/turn-stopping", async ({ agent }) => {
		const telling = (sessions.of(agent).guard?.session.lateNotices())?.then((notices) => tell(shared, agent, notices));
		await Promise.race([telling, setTimeout(WAIT_AT_TURN_END_MS, void 0, { ref: false })]);
	});
	ctx.on("agent/pre-step", async ({ agent, messages }, next) => {
		const notice = sessions.of(agent).guard?.session.tooManyDenials();
		if (!notice) return next();
		await shared.contained("say why the turn ends", () => {
			for (const claimed of messages) appendMessage(agent, claimed);
			tell(shared, agent, [notice]);
		});
		return { kind: "reject" };
	});
}
function paths(ctx, shared) {
	interruptReplies(ctx, shared, (agent) => shared.sessions.of(agent).guard?.session.watchPaths(cwdOf(agent)));
}
// src/host/features/web.ts
function idIn(field) {
	const id = stringOf(field);
	if (!id) throw new Error("The request lacks an id.");
	return id;
}
function web(ctx, shared) {
	const handlers = {
		async status({ sessionId }, signal) {
			const id = idIn(sessionId);
			const { liveStatus, storedStatus } = await import("./parts/status.js").then((n) => n.status_exports);
			const agent = ctx.get("agents")?.get(id);
			return agent ? liveStatus(ctx, shared, agent, signal) : storedStatus(ctx, shared, id, signal);
		},
		async question({ sessionId, reason }) {
			const agent = ctx.get("agents")?.get(idIn(sessionId));
			return agent && [...shared.sessions.of(agent).questions].find((open) => open.reason === reason)?.question;
		},
		reply: async ({ commandId }) => storedReply(idIn(commandId)),
		cancel: async ({ commandId }) => cancelCommand(idIn(commandId))
	};
	async function answer(endpoint, payload, signal) {
		try {
			if (!Object.hasOwn(handlers, endpoint)) throw new Error(`There is no endpoint ${endpoint}.`);
			return { answer: await handlers[endpoint](asArguments(payload), signal) };
		} catch (error) {
			return { failure: wordsOfError(error) };
		}
	}
	serveChannel(ctx, shared, CHANNEL, async (...request) => ({
		ok: true,
		value: await answer(...request)
	}));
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
		needs: "stream"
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
		root: ctx,
		enforcing: {
			rulings: new WeakMap(),
			jobs: new Set()
		},
		config,
		features,
		platform: {
			...nodePlatform(),
			conditions: new Map()
		},
		sessions: new Sessions(),
		logEvents: new LogEvents(ctx),
		sources: new Map()
	};
	ctx.provide("agentRules", agentRulesService(ctx, common));
	ctx.on("agent/disposed", ({ agent }) => common.sessions.forget(agent));
	await features.start(ctx, FEATURES, common);
}
export { Config, apply, name };
