import { JUDGING_INSTRUCTIONS, MAX_COMPARISON_MS, MAX_FILES, MAX_FILE_BYTES, NO_SETTINGS, OFFLINE, PLUGIN, Session, WordedError, actsOf, addNew, asArguments, byteLength, clip, contains, exceptionsIn, fileError, findProjectRoot, foldersOnTheWay, keyOfException, loadPackage, loadSnapshot, mayHaveException, message, onDemand, parseArguments, parseRule, printable, projectPath, reasonOf, repeatedDenial, ruleFileTest, sessionRules, sha256Of, stringOf, summarizeProblems, toolNamed, withDeadline, withPackages, wordsFor, wordsOfError } from "./core.js";
const { dirname, join } = process.getBuiltinModule("node:path");
const { homedir } = process.getBuiltinModule("node:os");
const { randomUUID } = process.getBuiltinModule("node:crypto");
const { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } = process.getBuiltinModule("node:fs");
import * as v from "valibot";
const { text } = process.getBuiltinModule("node:stream/consumers");
// src/host/compat/message-source.ts
const FIRST_FORMAT_WITH_PLUGIN_KINDS = 4;
const LEGACY_KIND = "agents-rules";
function noticeSource({ session }, summary) {
	return {
		...session.header.version >= FIRST_FORMAT_WITH_PLUGIN_KINDS ? { kind: `plugin:${PLUGIN}` } : {
			kind: "plugin",
			plugin: PLUGIN
		},
		form: "notice",
		summary
	};
}
function isOurs({ source }) {
	const kind = source.kind;
	return source.kind === "plugin" ? source.plugin === PLUGIN : kind === `plugin:dsh-agents-rules` || kind === LEGACY_KIND;
}
// src/host/session/messages.ts
const MAX_SUMMARY = 120;
const shownSummary = (summary) => clip(printable(summary), MAX_SUMMARY);
function notice(agent, text, summary) {
	return {
		id: randomUUID(),
		role: "user",
		content: [{
			type: "text",
			text: text.toWellFormed()
		}],
		source: noticeSource(agent, shownSummary(summary))
	};
}
function appendMessage(agent, message) {
	agent.session.append("user/message", message, { surfaceOp: "append" });
}
const textOfMessage = (message) => message.content.map((block) => block.type === "text" ? block.text : "").join("");
// src/host/log.ts
function warn(message) {
	console.error(`dsh-agents-rules: ${printable(message)}`);
}
// src/host/session/tell.ts
const MAX_WAITING = 10;
const ACTION_OF = {
	interrupt: "interrupt",
	deny: "deny",
	rejected: "deny",
	"nobody-to-ask": "deny",
	hold: "deny",
	"hold-staged": "deny",
	remind: "remind",
	owe: "remind",
	"send-back": "remind",
	"left-undone": "remind",
	fail: "remind"
};
function announce({ root, config }, agent, notice) {
	const [words, action, told] = [
		wordsFor(notice, config.maxBytes),
		ACTION_OF[notice.outcome],
		new Set()
	];
	if (words.log) warn(words.log);
	if (!action || !("violations" in notice)) return words;
	for (const { rule, source, tool, file, quote } of notice.violations) {
		if (told.size === told.add(`${rule.path}\0${source}\0${file}`).size) continue;
		const event = {
			agent,
			rule: rule.name,
			action,
			source,
			tool,
			path: file,
			text: quote
		};
		root.parallel("agent-rules/triggered", event).catch((error) => {
			const cause = error instanceof AggregateError ? error.errors[0] : error;
			warn(`a listener of agent-rules/triggered failed: ${reasonOf(cause)}`);
		});
	}
	return words;
}
function tell(shared, agent, notices) {
	const { outbox, guard } = shared.sessions.of(agent);
	for (const notice of notices) {
		const { text: whole, summary } = announce(shared, agent, notice);
		const hasRoom = outbox.waiting.length < MAX_WAITING;
		const text = whole ?? (hasRoom ? repeatedDenial(notice, shared.config.maxBytes) : void 0);
		if (text !== void 0) outbox.post({
			text,
			summary
		});
	}
	shared.contained("send a model's verdict", async () => {
		const late = await guard?.session.lateNotices() ?? [];
		if (late.length > 0) tell(shared, agent, late);
	});
}
const utterancesOf = ({ agent, earlierMessages }) => agent.session.deriveMessages().flatMap((message) => {
	if (message.role === "assistant") return [{ by: "model" }];
	if ("compactionId" in message.source) return [{
		by: "compaction",
		id: String(message.source.compactionId)
	}];
	return isOurs(message) ? [{
		by: "us",
		text: textOfMessage(message),
		inThisTurn: !earlierMessages.has(message.id)
	}] : [];
});
// src/node/data-folder.ts
const NAME = "dsh-agents-rules";
function dataFolder({ platform, env } = process) {
	if (platform === "darwin") return join(homedir(), "Library", "Application Support", NAME);
	if (platform === "win32") return join(env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), NAME, "Data");
	return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), NAME);
}
// src/node/store.ts
const promises = onDemand("node:fs/promises");
const MAX_IDLE_MS = 2592e6;
const SESSION_FOLDER = /^[\da-f]{32}(?:-\d+)?$/;
const storesFolder = () => join(dataFolder(), "sessions");
async function removeIdle(parent) {
	const { readdir, rm, stat } = promises();
	for (const name of (await readdir(parent)).filter((one) => SESSION_FOLDER.test(one))) {
		const folder = join(parent, name);
		if (Date.now() - (await stat(folder)).mtimeMs > MAX_IDLE_MS) await rm(folder, {
			recursive: true,
			force: true
		});
	}
}
const sessionFolder = (key, parent = storesFolder()) => join(parent, sha256Of(key).slice(0, 32));
function makeSessionFolder(folder) {
	if (mkdirSync(folder, {
		recursive: true,
		mode: 448
	}) !== void 0) removeIdle(dirname(folder)).catch(() => void 0);
}
const storeOf = (sessionId, root, parent) => storeIn(sessionFolder(`${root}\0${sessionId}`, parent));
function storeIn(folder) {
	return {
		place: dirname(folder),
		list: () => existsSync(folder) ? readdirSync(folder) : [],
		read: (name) => readFileSync(join(folder, name), "utf8"),
		write(name, text) {
			const draft = join(folder, `${process.pid}.tmp`);
			makeSessionFolder(folder);
			writeFileSync(draft, text, { mode: 384 });
			renameSync(draft, join(folder, name));
		},
		remove: (name) => rmSync(join(folder, name), { force: true }),
		setAside: () => renameSync(folder, `${folder}-${Date.now()}`)
	};
}
// src/host/features/commands/usage.ts
const RULES_USAGE = "[adopt [FILE] | show NAME | test TEXT | use NAME | replay NAME | stats | reload | forgive [NAME] | doctor | restart FEATURE]";
const OMFG_USAGE = "[--global] COMPLAINT | undo [NAME]";
const usage = (rows) => [{
	type: "heading",
	text: message("help.usage")
}, {
	type: "table",
	columns: [{ title: message("help.command") }, {
		title: message("help.does"),
		isWide: true
	}],
	rows
}];
const RULES_HELP = usage([
	["/rules", message("help.rules")],
	["/rules adopt [FILE]", message("help.adopt")],
	["/rules show NAME", message("help.show")],
	["/rules test TEXT", message("help.test")],
	["/rules use NAME", message("help.use")],
	["/rules replay NAME", message("help.replay")],
	["/rules stats", message("help.stats")],
	["/rules reload", message("help.reload")],
	["/rules forgive [NAME]", message("help.forgive")],
	["/rules doctor", message("help.doctor")],
	["/rules restart FEATURE", message("help.restart")]
]);
const OMFG_HELP = [{
	type: "text",
	text: message("help.complain")
}, ...usage([
	["/omfg COMPLAINT", message("help.omfg")],
	["/omfg --global COMPLAINT", message("help.global")],
	["/omfg undo [NAME]", message("help.undo")]
])];
// src/turn-errors.ts
const FAILED_BY_RULE = "Turn failed, as a rule is not met";
const ENDED_EARLY = "That turn ended early, with an error.";
const RETRY_POLICY = "agents-rules:";
const QUOTED_KEY = /\b(sk-|Bearer )[\w*.~+/-]{3,}[\w*=]/g;
const shownError = (error) => error.code === "AUTH" ? message("keyRefused") : error.message.replace(QUOTED_KEY, "$1…");
// src/core/history/recorded.ts
const listOf = (value) => Array.isArray(value) ? value.map(asArguments) : [];
const textIn = (content, key = "text") => stringOf(content) ?? listOf(content).map((block) => stringOf(block[key]) ?? "").join("");
const labelOf = (value) => typeof value === "object" ? "" : String(value);
const timeIn = (value) => typeof value === "number" ? value : Date.parse(labelOf(value)) || void 0;
const runningAs = (job) => ({
	outcome: "running",
	job
});
const jobEnd = (job, hasPassed) => ({
	id: job,
	type: "job-end",
	job,
	outcome: hasPassed ? "passed" : "failed"
});
const jobOutput = (job, output) => ({
	id: job,
	type: "job-output",
	job,
	output
});
var OpenCalls = class {
	calls = new Map();
	open(key, call) {
		this.calls.set(key, {
			type: "call",
			outcome: "refused",
			...call
		});
		return [];
	}
	close(key, result) {
		const call = this.calls.get(key);
		this.calls.delete(key);
		return call ? [Object.assign(call, result(call))] : [];
	}
	flush() {
		return [...this.calls.keys()].flatMap((key) => this.close(key, () => ({})));
	}
};
// src/core/agents/dsh/recording.ts
const WHOLE_FILE = /<content>\n(1: [^]*)\n\n\(End of file - total \d+ lines\)\n<\/content>$/;
const JOB_START = /^started background job (\S+)$|^\[still running after \w+; moved to background job (\S+)\]$/m;
const JOB_STATUS = /\[status: (completed|failed|killed)([^\]]*)\](?:\. Read its output with job_output\.)?$/;
const FAILURE = /\[(?:exit code: -?[1-9]\d*|killed by signal: \w+|timed out after \w+)\]\s*$/;
function resultOf(tool, result) {
	const text = textIn(result.content);
	if (result.isError === true) return { outcome: "refused" };
	const [, started, job = started] = toolNamed(tool).runsCommands && JOB_START.exec(text) || [];
	if (job) return runningAs(job);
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
	return status ? [jobEnd(labelOf(job), status === "completed" && !/exit code: -?[1-9]/.test(detail))] : [];
}
function withJobEnd(step, { content }) {
	if (step.type !== "call" || step.tool !== "job_output") return [step];
	const [job, text] = [labelOf(asArguments(step.args).job_id), textIn(content)];
	return [
		step,
		jobOutput(job, text),
		...jobEndIn(text, job)
	];
}
const isFinish = ({ kind, error }) => kind === "completed" || labelOf(asArguments(error).message).startsWith("Turn failed, as a rule is not met");
function dshReader() {
	const [calls, questions] = [new OpenCalls(), new Map()];
	function read(record, line) {
		const [type, data] = [stringOf(record.type), asArguments(record.data)];
		const stamp = {
			id: `${labelOf(record.time)} ${labelOf(record.seq)}`,
			time: timeIn(record.time),
			line
		};
		const message = asArguments(data.message);
		switch (type) {
			case "session": return [{
				...stamp,
				type: "start",
				session: stringOf(record.id),
				cwd: stringOf(record.cwd),
				isSubagent: record.origin === "subagent",
				preset: stringOf(record.agentPreset)
			}];
			case "assistant/message": {
				const prose = (kind) => textIn(listOf(message.content).filter((block) => block.type === kind));
				return [{
					...stamp,
					type: "reply",
					text: prose("text"),
					thinking: prose("reasoning")
				}];
			}
			case "tool/call": return calls.open(data.callId, {
				...stamp,
				tool: labelOf(data.name),
				args: parseArguments(stringOf(data.arguments) ?? "")
			});
			case "tool/result": {
				const result = message.role === "tool" ? message : listOf(message.content)[0] ?? {};
				return calls.close(result.toolCallId, ({ tool }) => resultOf(tool, result)).flatMap((step) => withJobEnd(step, result));
			}
			case "tool/code-dispatch":
			case "tool/ptc-dispatch": {
				const call = {
					...stamp,
					type: "call",
					tool: labelOf(data.name),
					args: data.arguments
				};
				return withJobEnd({
					...call,
					outcome: "passed",
					...resultOf(call.tool, data)
				}, data);
			}
			case "user/message": {
				const { kind, plugin, compactionId } = asArguments(data.source);
				if (compactionId !== void 0) return [{
					...stamp,
					type: "compaction"
				}];
				const [sender, text] = [labelOf(plugin ?? kind), textIn(data.content)];
				if (sender === "tool-jobs") return jobEndIn(text, /^background job (\S+)/.exec(text)?.[1]);
				return sender.endsWith("agents-rules") ? [{
					...stamp,
					type: "notice",
					text
				}] : [];
			}
			case "approval/asked":
				questions.set(data.id, stringOf(data.reason));
				return [];
			case "approval/decided": {
				const reason = labelOf(data.outcome).startsWith("allowed") && questions.get(data.id);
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
				isFinish: isFinish(asArguments(data.reason))
			}];
			default: return type !== void 0 && "data" in record ? [] : void 0;
		}
	}
	return {
		read,
		end: () => calls.flush()
	};
}
// src/host/compat/folders.ts
const startFolderOf = (agent) => agent.session.header.cwd ?? process.cwd();
function cwdOf(agent) {
	return agent.ctx.get("workingDirectory")?.get(agent.session) ?? startFolderOf(agent);
}
// src/host/session/stored.ts
function queryOf(ctx) {
	const query = ctx.get("sessionQuery");
	if (!query) throw new WordedError(message("noStoredSessions"));
	return query;
}
const readStored = async (ctx, id) => queryOf(ctx).readSession(id);
async function* recentSessions(ctx, root, limit, signal, except) {
	const query = queryOf(ctx);
	const headers = (await query.filterSessions([])).map(({ header }) => header).filter(({ id, cwd }) => id !== except && cwd !== void 0 && contains(root, cwd));
	for (const header of headers.sort((a, b) => b.createdAt - a.createdAt).slice(0, limit)) {
		signal.throwIfAborted();
		const { events = [] } = await query.readSession(header.id).catch(() => void 0) ?? {};
		yield {
			name: header.id,
			steps: stepsOf([{
				...header,
				type: "session"
			}, ...events])
		};
	}
}
function stepsOf(records) {
	const reader = dshReader();
	return [...records.flatMap((record) => reader.read(asArguments(record)) ?? []), ...reader.end()];
}
const TURN_END = {
	type: "turn/end",
	data: { reason: { kind: "completed" } }
};
function recordsOf(message) {
	if (message.role !== "assistant") return message.source.kind === "user" ? [TURN_END] : [{
		type: "tool/result",
		data: { message }
	}];
	const calls = message.content.filter((block) => block.type === "tool-call");
	return [{
		type: "assistant/message",
		data: { message }
	}, ...calls.map((call) => ({
		type: "tool/call",
		data: {
			...call,
			callId: call.id
		}
	}))];
}
const conversationOf = (agent) => stepsOf([
	{
		type: "session",
		cwd: cwdOf(agent)
	},
	...agent.session.deriveMessages().flatMap(recordsOf),
	TURN_END
].map((record, seq) => ({
	...record,
	seq
})));
// src/core/discovery/rule-source.ts
const Files = v.pipe(v.array(v.object({
	name: v.string(),
	text: v.string()
})), v.maxLength(MAX_FILES));
async function loadSource(source, place, config, { parser }, signal) {
	const rules = [];
	const problems = [];
	try {
		const files = await withDeadline((own) => source.load({
			...place,
			signal: own
		}), signal);
		if (!v.is(Files, files)) throw new WordedError(message("sourceGaveNoList", MAX_FILES));
		for (const { name, text } of files) {
			const path = `${source.name}:${name}`;
			if (byteLength(text) > config.maxFileBytes) {
				const words = message("sourceRuleTooLarge", config.maxFileBytes);
				problems.push(fileError(path, words));
				continue;
			}
			const parsed = parseRule(name, text, {
				origin: "plugin",
				path,
				parser,
				ignoresHeader: config.frontmatter === "ignore"
			});
			rules.push(parsed.rule);
			problems.push(...parsed.problems);
		}
	} catch (error) {
		signal?.throwIfAborted();
		const words = message("sourceFailed", wordsOfError(error));
		problems.push(fileError(`${source.name}:`, words));
	}
	return {
		rules,
		problems
	};
}
// src/host/files/file-system.ts
const MISSING = new Set(["FS_NOT_FOUND", "ENOENT"]);
function unlessMissing(error) {
	if (error instanceof Error && "code" in error && MISSING.has(error.code)) return void 0;
	throw error;
}
function filesOf(fs, cwd, realRoot, signal) {
	const targetOf = (spelled) => fs.resolve(spelled, {
		cwd,
		signal
	});
	const entryOf = (target, { type, size }) => ({
		type,
		size,
		realPath: fs.processPath(target),
		read: (maxBytes) => fs.readBytes(target, void 0, maxBytes)
	});
	return {
		async realPath(spelled) {
			const target = await targetOf(spelled).catch(() => void 0);
			return target && projectPath(fs.processPath(target), realRoot);
		},
		async inspect(spelled) {
			const own = await fs.lstat(spelled, { cwd }, signal).catch(unlessMissing);
			if (!own) return void 0;
			const isLink = own.type === "symlink";
			const target = isLink && await targetOf(spelled).catch(() => void 0);
			const { type, size = 0, version } = target && await fs.stat(target, signal) || own;
			return {
				type: type === "symlink" ? "other" : type,
				isLink,
				size,
				version
			};
		},
		readBytes: (spelled) => targetOf(spelled).then((target) => fs.readBytes(target, void 0, MAX_FILE_BYTES)).catch(unlessMissing),
		async follow(spelled) {
			const target = await targetOf(spelled).catch(unlessMissing);
			const info = target && await fs.stat(target, signal);
			return target && info && entryOf(target, info);
		},
		list: async (spelled) => (await fs.listDir(await targetOf(spelled), signal)).map((child) => ({
			...entryOf(child.target, child),
			name: child.name,
			isFolder: child.type === "directory"
		}))
	};
}
// src/host/session/read-rules.ts
function namesOf(ctx, agent) {
	const preset = ctx.get("agentPresets")?.composedPreset(agent.ctx);
	return [agent.session.header.origin === "subagent" ? "sub" : "main", ...preset ? [preset] : []];
}
function rulesFor(ctx, { config, platform }, agent, snapshot) {
	return sessionRules(snapshot, config, platform, namesOf(ctx, agent));
}
async function readFiles(ctx, { config, platform }, cwd, signal) {
	try {
		const fs = ctx.get("fs");
		if (!fs) throw new WordedError(message("noFileService"));
		const port = filesOf(fs, cwd, cwd, signal);
		const root = await findProjectRoot(port, cwd, config.projectRootMarkers);
		return await loadSnapshot(port, {
			cwd,
			root
		}, config, platform, { signal });
	} catch (error) {
		signal?.throwIfAborted();
		const words = message("noRuleFilesRead", wordsOfError(error));
		const problems = [fileError(".agents/rules", words)];
		return {
			place: {
				cwd,
				root: cwd
			},
			realRoot: cwd,
			settings: NO_SETTINGS,
			rules: [],
			unread: [],
			oversized: [],
			problems,
			failed: true
		};
	}
}
async function readSnapshot(ctx, shared, cwd, signal) {
	const files = await readFiles(ctx, shared, cwd, signal);
	const all = [files, ...await Promise.all([...shared.sources.values()].map((source) => loadSource(source, files.place, shared.config, shared.platform, signal)))];
	return {
		...files,
		rules: all.flatMap(({ rules }) => rules),
		problems: all.flatMap(({ problems }) => problems)
	};
}
function parentOf(ctx, { sessions }, { session: { header } }) {
	if (header.origin !== "subagent" || !header.parentSession) return void 0;
	const parent = ctx.get("agents")?.get(header.parentSession);
	return parent && sessions.of(parent);
}
async function likelyRules(ctx, shared, agent) {
	return rulesFor(ctx, shared, agent, parentOf(ctx, shared, agent)?.rules?.snapshot ?? await readSnapshot(ctx, shared, startFolderOf(agent)));
}
// src/core/session/rules.ts
const fixedRules = ({ book, rules = book.rules }, config) => ({
	config,
	forAgent: () => ({
		rules,
		book,
		problems: []
	}),
	isRuleFile: () => false,
	enter: async () => []
});
var FrozenRules = class FrozenRules {
	config;
	isRuleFile;
	snapshot;
	packages;
	port;
	platform;
	byAgent = new Map();
	reading = new Map();
	constructor(snapshot, config, platform, port, packages = []) {
		this.packages = new Map(packages);
		this.snapshot = snapshot;
		this.config = config;
		this.platform = platform;
		this.port = port;
		this.isRuleFile = ruleFileTest(snapshot, config, platform);
	}
	forAgent(agent) {
		const { snapshot, config, platform, byAgent } = this;
		const rules = byAgent.get(agent.join()) ?? [...this.packages.values()].reduce((soFar, loaded) => loaded ? withPackages(soFar, loaded, platform) : soFar, sessionRules(snapshot, config, platform, agent));
		byAgent.set(agent.join(), rules);
		return rules;
	}
	async reread(snapshot) {
		const fresh = new FrozenRules(snapshot, this.config, this.platform, this.port, this.packages);
		await Promise.all([...this.packages.keys()].map((folder) => fresh.read(folder)));
		return fresh;
	}
	replace(snapshot, packages) {
		this.snapshot = snapshot;
		this.isRuleFile = ruleFileTest(snapshot, this.config, this.platform);
		this.byAgent.clear();
		if (!packages) return;
		this.reading.clear();
		this.packages.clear();
		for (const [folder, loaded] of packages) this.packages.set(folder, loaded);
	}
	async enter(paths) {
		const { reading, snapshot } = this;
		const home = foldersOnTheWay(projectPath(snapshot.place.cwd, snapshot.place.root));
		const folders = [...new Set(paths.flatMap(foldersOnTheWay))].filter((folder) => !home.includes(folder));
		const unread = this.config.nested ? folders.filter((folder) => !reading.has(folder) && !this.packages.has(folder)) : [];
		for (const folder of unread) reading.set(folder, this.read(folder));
		await Promise.all(folders.flatMap((folder) => reading.get(folder) ?? []));
		return Promise.all(unread.map(async (folder) => ({
			folder,
			problems: await reading.get(folder) ?? []
		})));
	}
	async read(folder) {
		const { snapshot, config, platform, byAgent } = this;
		const port = this.port();
		const rulesFolder = join(snapshot.place.root, folder, ".agents", "rules");
		const loaded = port && await port.inspect(rulesFolder).catch(() => false) ? await loadPackage({
			port,
			config,
			platform
		}, snapshot, {
			folder,
			isHome: false
		}) : null;
		this.packages.set(folder, loaded);
		if (!loaded) return [];
		for (const [agent, rules] of byAgent) byAgent.set(agent, withPackages(rules, loaded, platform));
		return loaded.problems;
	}
};
// src/host/compat/shell.ts
const sandboxPolicyOf = ({ ctx, session }) => ctx.get("sandboxPolicy")?.resolve({ session });
async function runInShell(agent, request) {
	const shell = agent.ctx.get("shell");
	if (!shell) throw new WordedError(message("adopt.noShell"));
	const spec = shell.resolve({
		...request,
		sandboxPolicy: sandboxPolicyOf(agent)
	});
	return "execute" in shell ? (await shell.execute(spec)).result() : shell.run(spec);
}
// src/host/files/git.ts
function sessionGit(ctx, agent) {
	async function spawn(args, cwd, input, signal) {
		const subprocess = ctx.get("subprocess");
		if (!subprocess) throw new WordedError(message("cannotStartPrograms"));
		const policy = sandboxPolicyOf(agent ?? { ctx });
		const sandbox = policy?.mode === "danger-full-access" ? void 0 : ctx.get("sandbox");
		const plain = ["git", ...args];
		const { argv } = policy && sandbox ? await sandbox.confine(plain, {
			...policy,
			mode: "read-only"
		}) : { argv: plain };
		const stdio = {
			stdin: input === void 0 ? "ignore" : { data: input },
			stdout: "pipe",
			stderr: "pipe"
		};
		const child = subprocess.spawn({
			argv,
			cwd,
			stdio,
			env: OFFLINE,
			graceMs: 100,
			signal
		});
		return {
			stdout: child.stdout,
			ended: Promise.all([child.done, text(child.stderr)])
		};
	}
	return (args, cwd, input) => {
		const signal = AbortSignal.timeout(MAX_COMPARISON_MS);
		const starting = spawn(args, cwd, input, signal);
		const done = starting.then(async ({ ended }) => {
			const [{ exitCode }, stderr] = await ended;
			return {
				code: exitCode === 1 && /^bwrap:|^sandbox-exec:/.test(stderr) ? null : exitCode,
				stderr: signal.aborted ? message("tookOver", MAX_COMPARISON_MS / 1e3) : stderr
			};
		});
		async function* stdout() {
			yield* (await starting).stdout;
		}
		return {
			stdout: stdout(),
			done
		};
	};
}
// src/host/replies/one-off.ts
const CHEAP_EFFORTS = [
	"off",
	"minimal",
	"low",
	"medium",
	"high"
];
const THINKING = /^\s*<think>[^]*?<\/think>|^[^]*?(?:\n<\/think>|<\/think>(?=\{|---|```))/;
function cheapestEffort({ reasoning }) {
	const efforts = reasoning?.efforts.map(({ id }) => id) ?? [];
	return CHEAP_EFFORTS.flatMap((name) => efforts.filter((id) => id === name))[0] ?? efforts[0];
}
async function askOnce(ctx, agent, { isQuick, ...request }, onChunk) {
	const llm = ctx.get("llm");
	const config = agent.session.requestHeader()?.config ?? agent.options;
	const { provider = config.provider, model = config.model, signal } = request;
	if (!llm || !provider || !model) throw new WordedError(message("noModelYet"));
	const options = {
		...provider === config.provider && model === config.model ? config : {},
		...request,
		provider,
		model
	};
	if (isQuick) options.reasoningEffort = cheapestEffort(await llm.resolveModelInfo(provider, model, signal));
	let answer = "";
	for await (const chunk of llm.stream(options)) {
		signal.throwIfAborted();
		onChunk?.(chunk);
		if (chunk.type === "block-end" && chunk.block.type === "text") answer += chunk.block.text;
		if (chunk.type === "finish" && "failure" in chunk.reason) throw new WordedError(message("modelFailed", chunk.reason.failure.message));
		if (chunk.type === "finish" && chunk.reason.kind === "max-tokens") throw new WordedError(message("modelOutOfTokens"));
	}
	return answer.replace(THINKING, "");
}
// src/host/session/guard.ts
const projectOf = (ctx, id, { place, realRoot }, agent) => ({
	root: place.root,
	filesIn(cwd) {
		const fs = ctx.get("fs");
		return fs && filesOf(fs, cwd, realRoot);
	},
	git: sessionGit(ctx, agent),
	store: storeOf(id, realRoot)
});
const freeze = ({ root, config, platform }, snapshot) => new FrozenRules(snapshot, config, platform, () => {
	const fs = root.get("fs");
	return fs && filesOf(fs, snapshot.place.root, snapshot.realRoot);
});
function worldOf({ root: ctx, sessions, config, enforcing }, agent, snapshot) {
	const [state, { realRoot }] = [sessions.of(agent), snapshot];
	return {
		...projectOf(ctx, agent.id, snapshot, agent),
		askModel(request, signal, count) {
			const { provider, model } = config.judge;
			const options = {
				provider,
				model,
				isQuick: true
			};
			const messages = [notice(agent, request, "Judging an output")];
			return askOnce(ctx, agent, {
				...options,
				system: JUDGING_INSTRUCTIONS,
				messages,
				signal
			}, (chunk) => {
				if (chunk.type !== "usage") return;
				const { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = chunk.usage;
				count(inputTokens + cacheReadTokens + cacheWriteTokens, outputTokens);
			});
		},
		turnSignal: () => state.signal,
		stopSignal: () => enforcing.feature?.stopping,
		neighbours() {
			const works = (ctx.get("agents")?.list() ?? []).flatMap((other) => sessions.of(other).guard ?? []).flatMap(({ frozen, session }) => frozen.snapshot.realRoot === realRoot ? session.state.work : []);
			return [...new Set(works)].filter((work) => work !== state.guard?.session.state.work);
		},
		fault: (task, error) => enforcing.feature?.fault(task, error)
	};
}
function plantedIn({ session }) {
	return session.deriveMessages().flatMap((message) => [...isOurs(message) && /^<system-reminder[^\n]*>\nYou added/.test(textOfMessage(message)) ? [textOfMessage(message)] : [], ...message.content.flatMap((block) => block.type === "tool-call" && mayHaveException(block.arguments) ? actsOf(block.name, parseArguments(block.arguments)).map(({ text }) => text) : [])]).flatMap((text) => exceptionsIn(text).map(keyOfException));
}
async function originOf(ctx, id, root) {
	if (id === void 0) return void 0;
	const store = storeOf(id, root);
	if (store.list().length > 0) return store;
	return originOf(ctx, (ctx.get("agents")?.get(id)?.session.header ?? (await readStored(ctx, id)).session).parentSession, root);
}
async function startGuard(ctx, shared, agent, snapshot) {
	const frozen = freeze(shared, snapshot);
	const [names, { parentSession }] = [namesOf(ctx, agent), agent.session.header];
	const session = new Session(frozen, worldOf(shared, agent, snapshot), { agent: names });
	const origin = await originOf(ctx, parentSession, snapshot.realRoot).catch(() => void 0);
	const hasWorked = agent.session.deriveMessages().some(({ content }) => content.some(({ type }) => type === "tool-call"));
	const notices = await shared.contained("take up the stored state", () => session.start({
		origin,
		hasWorked
	}));
	for (const key of plantedIn(agent)) addNew(session.state.work.planted, key);
	return {
		guard: {
			frozen,
			names,
			session
		},
		notices: notices ?? []
	};
}
async function lookAtStored(ctx, shared, { id, agentPreset, parentSession }, snapshot) {
	const [frozen, names] = [freeze(shared, snapshot), ["main", ...agentPreset ? [agentPreset] : []]];
	const session = new Session(frozen, projectOf(shared.root, id, snapshot), { agent: names });
	await session.start({ origin: await originOf(ctx, parentSession, snapshot.realRoot).catch(() => void 0) });
	return {
		frozen,
		names,
		session
	};
}
function keepGuard(shared, agent, { guard, notices }) {
	const state = shared.sessions.of(agent);
	if (state.guard) return state.guard;
	state.guard = guard;
	const { problems } = guard.session.rules;
	if (problems.length > 0) warn(summarizeProblems(problems));
	tell(shared, agent, notices);
	return guard;
}
function subagentGuard(ctx, shared, agent, { frozen, session: parent }) {
	const names = namesOf(ctx, agent);
	return {
		frozen,
		names,
		session: new Session(frozen, worldOf(shared, agent, frozen.snapshot), {
			agent: names,
			parent
		})
	};
}
export { ENDED_EARLY, FAILED_BY_RULE, OMFG_HELP, OMFG_USAGE, RETRY_POLICY, RULES_HELP, RULES_USAGE, announce, appendMessage, askOnce, conversationOf, cwdOf, dataFolder, filesOf, fixedRules, isOurs, keepGuard, likelyRules, lookAtStored, notice, parentOf, readSnapshot, readStored, recentSessions, rulesFor, runInShell, sandboxPolicyOf, sessionFolder, sessionGit, shownError, shownSummary, startFolderOf, startGuard, stepsOf, storeIn, subagentGuard, tell, textOfMessage, utterancesOf, warn };
