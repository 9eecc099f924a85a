import { SOURCES, WordedError, blockSummary, brokenRules, clip, contains, defaultConfig, digestOf, message, nearMiss, packageFile, printable, projectPath, quoted, renderFrame, wordsOfDisabledBy, wordsOfError, wordsOfProblem } from "./core.js";
import { heading, paragraph, runTrial, trialParts } from "./cli.js";
import { adoptionGuide } from "./guide.js";
import { INSTRUCTION_FILES } from "./instruction-files.js";
import { RULES_HELP, cwdOf, dataFolder, filesOf, notice, readSnapshot, runInShell, sandboxPolicyOf, startFolderOf, tell } from "./host.js";
import { currentGuard, currentRules, replay, requireEnforcedRules, rulesNamed, show, splitWord, stats } from "./history3.js";
const { mkdir, writeFile } = process.getBuiltinModule("node:fs/promises");
const { basename, join } = process.getBuiltinModule("node:path");
const { isDeepStrictEqual } = process.getBuiltinModule("node:util");
import { COMMAND } from "./launcher.js";
import { Refusal } from "./reply.js";
import { changeParts, comparedWith, errorsIn, liveStatus, overviewOf, ruleChangesBetween, versionOfRuleFiles } from "./status.js";
import { problemParts } from "./list.js";
import { wordsOfHealth } from "./shared.js";
// src/host/features/commands/program.ts
const TIMEOUT_MS = 2e4;
const MAX_COMPLAINT = 400;
const forSh = (words) => words.map((value) => quoted({ value })).join(" ");
const forPowershell = (words) => `& ${words.map((word) => `'${word.replace(/['‘-‛]/g, "$&$&")}'`).join(" ")}`;
async function configFlags(config) {
	const shown = {
		...config,
		hooks: { custom: [] }
	};
	if (isDeepStrictEqual(shown, defaultConfig())) return [];
	const text = JSON.stringify([{
		id: "agents-rules",
		config: shown
	}]);
	const file = join(dataFolder(), `config-${digestOf(text).replace(/\W/g, "").slice(0, 8)}.yml`);
	await mkdir(dataFolder(), { recursive: true });
	await writeFile(file, text);
	return ["--config", file];
}
async function findProgram({ agent, shared, signal }, root) {
	const hasTool = (name) => agent.ctx.get("tools")?.get(name, agent) !== void 0;
	const lineOf = hasTool("bash") ? forSh : hasTool("pwsh") ? forPowershell : void 0;
	if (!lineOf) throw new WordedError(message("adopt.noShellTool"));
	const nodes = /^node(?:\.exe)?$/i.test(basename(process.execPath)) ? [process.execPath, "node"] : ["node"];
	const flags = await configFlags(shared.config).catch(() => []);
	const ways = [...nodes.map((node) => [
		node,
		packageFile("lib", "cli", "main.js"),
		...flags
	]), [COMMAND]];
	let complaint;
	for (const program of ways.map(lineOf)) {
		const request = {
			command: `${program} guide`,
			workdir: root,
			timeoutMs: TIMEOUT_MS,
			signal
		};
		const { exitCode, stderr } = await runInShell(agent, request).catch((error) => {
			signal.throwIfAborted();
			throw new Refusal([message("adopt.deadShell"), wordsOfError(error)].map(paragraph));
		});
		signal.throwIfAborted();
		if (exitCode === 0) return program;
		complaint ??= `${program}\n${clip(stderr.text.trim(), MAX_COMPLAINT)}`;
	}
	throw new Refusal([
		paragraph(message("adopt.noProgram")),
		{
			type: "verbatim",
			text: complaint ?? ""
		},
		paragraph(message("adopt.needsNode")),
		paragraph(message("adopt.needsCopy", COMMAND, message("howToInstall")))
	]);
}
// src/host/features/commands/adopt.ts
async function filesToAdopt({ ctx, agent, input, signal }, root) {
	const fs = ctx.get("fs");
	if (!fs) throw new WordedError(message("nowhereToSave"));
	const named = input.replace(/^@?(["']?)(.*)\1$/s, "$2");
	const files = filesOf(fs, named ? cwdOf(agent) : root, root, signal);
	const found = (await Promise.all((named ? [named] : INSTRUCTION_FILES).map((name) => files.follow(name)))).flatMap((entry) => entry?.type === "file" ? entry.realPath : []);
	const inside = found.filter((path) => contains(root, path));
	if (inside.length > 0) return [...new Set(inside)].map((path) => printable(projectPath(path, root)));
	throw new WordedError(found.length > 0 ? message("adopt.outside") : message("adopt.noFile", printable(named)));
}
function requireWritable({ agent }, root) {
	const policy = sandboxPolicyOf(agent);
	if (policy?.mode === "read-only") throw new WordedError(message("adopt.readOnly"));
	if (policy?.mode === "workspace-write" && !contains(policy.workspaceRoot, root)) throw new WordedError(message("adopt.belowRoot", printable(root)));
}
async function adopt(invocation) {
	const { agent, shared } = invocation;
	requireEnforcedRules(shared.config);
	const { realRoot: root } = (await currentRules(invocation)).snapshot;
	const files = await filesToAdopt(invocation, root);
	requireWritable(invocation, root);
	const program = await findProgram(invocation, root);
	const guide = adoptionGuide({
		program,
		file: invocation.input ? files[0] : void 0,
		isInSession: true
	});
	const lead = `The user has asked for the task below, with /rules adopt. The project's root is ${printable(root)}`;
	const isBusy = agent.status !== "idle";
	agent.followup(notice(agent, `${lead}\n\n${guide}`, `/rules adopt ${files.join(", ")}`));
	return [message(isBusy ? "adopt.queued" : "adopt.asked", message("list", files)), message("adopt.whenInForce")].map(paragraph);
}
// src/host/features/commands/doctor.ts
const COLUMNS = [
	{ title: message("doctor.part") },
	{ title: message("doctor.health") },
	{
		title: message("doctor.why"),
		isWide: true
	}
];
async function doctor(invocation, done = []) {
	const { ctx, shared, agent, state, signal } = invocation;
	const health = Object.entries(shared.features.health());
	const rules = await currentRules(invocation);
	const { changes, unreadable = [] } = state.guard ? await comparedWith(state.guard, await readSnapshot(ctx, shared, startFolderOf(agent), signal)) : {};
	const problems = [
		...unreadable,
		...rules.problems,
		...state.guard?.session.state.problems ?? []
	];
	const ailing = health.filter(([, { status }]) => status !== "healthy").map(([name]) => name);
	const broken = brokenRules(rules).size;
	const troubles = [
		ailing.length > 0 && message("doctor.ailing", ailing.length, message("list", ailing)),
		broken > 0 && message("doctor.broken", broken),
		problems.length > 0 && message("doctor.problems", problems.length),
		changes && message("doctor.reload", changes.files, errorsIn(changes))
	].flatMap((trouble) => trouble || []);
	const rows = health.map(([name, one]) => {
		const text = message(`doctor.${one.status}`);
		return [
			name,
			one.status === "healthy" ? text : {
				text,
				isBad: true
			},
			wordsOfHealth(one) ?? ""
		];
	});
	return [
		paragraph(message("sentences", [...done, ...troubles.length > 0 ? troubles : [message("doctor.well")]])),
		...changes ? [heading(message("changes.heading")), ...changeParts(changes)] : [],
		...problemParts(problems),
		heading(message("doctor.heading")),
		{
			type: "table",
			columns: COLUMNS,
			rows
		}
	];
}
async function restart(invocation) {
	await invocation.shared.features.restart(invocation.input);
	return doctor(invocation, [message("restart.done", invocation.input)]);
}
// src/host/features/commands/forgive.ts
async function forgive(invocation) {
	const { shared, agent, input } = invocation;
	const hasBegun = agent.session.requestHeader() !== void 0;
	const { session, frozen, names } = await currentGuard(invocation, { freezes: hasBegun });
	await session.owed();
	const name = input === "" ? void 0 : rulesNamed(frozen.forAgent(names), input)[0]?.name;
	const notices = await session.forgive(name);
	tell(shared, agent, notices);
	const forgiven = notices.flatMap((one) => one.outcome === "note" && one.topic === "forgiven" ? one.rules : []);
	if (forgiven.length === 0) return [paragraph(message("forgive.nothing", name))];
	return [message("forgive.done", message("list", forgiven)), message("forgive.stillHold")].map(paragraph);
}
// src/host/features/commands/reload.ts
async function overview({ ctx, shared, agent, signal }) {
	return overviewOf(await liveStatus(ctx, shared, agent, signal));
}
async function reload(invocation) {
	const { ctx, shared, agent, state, signal, input } = invocation;
	if (!state.guard) return overview(invocation);
	const { frozen, session, names } = state.guard;
	const snapshot = await readSnapshot(ctx, shared, startFolderOf(agent), signal);
	if (snapshot.failed) throw new WordedError(message("reload.failed", message("sentences", snapshot.problems.map(wordsOfProblem))));
	const [onDisk, [flag, version]] = [await frozen.reread(snapshot), splitWord(input)];
	const [before, changes] = [frozen.forAgent(names), await ruleChangesBetween(frozen, onDisk, names)];
	if (flag === "--as-shown" && version !== (changes?.version ?? versionOfRuleFiles(onDisk))) throw new WordedError(message("reload.outdated"));
	frozen.replace(snapshot, onDisk.packages);
	session.forgetProblems();
	const rules = frozen.forAgent(names);
	const cost = message(shared.config.mode === "system-prompt" ? "reload.newPrompt" : "reload.newBlock");
	return [
		paragraph(message("reload.done", changes?.files ?? 0, blockSummary(rules))),
		...changes?.tables ?? [],
		...problemParts([...new Set([...onDisk.forAgent(names).problems, ...changes?.problems ?? []])]),
		...rules.block.text === before.block.text ? [] : [paragraph(cost)]
	];
}
// src/host/features/commands/test.ts
const SYNOPSIS = "/rules test [-p PATH] [--tool NAME] [--source text|thinking|tool] [-v] TEXT";
const FLAG = String.raw`(?:(-v)|(-p|--path|--tool|--source)[=\s]+(?:"([^"]*)"|'([^']*)'|(\S+)))`;
const LEADING_FLAG = new RegExp(String.raw`^${FLAG}(?:\s+|$)`);
const TRAILING_FLAG = new RegExp(String.raw`\s${FLAG}$`);
function readTestInput(input) {
	const flags = new Map();
	const pattern = LEADING_FLAG.test(input) ? LEADING_FLAG : TRAILING_FLAG;
	let text = input;
	const isCommandsOwn = pattern === TRAILING_FLAG && !pattern.exec(input.replace(/\s+-v$/, ""));
	for (let flag; !isCommandsOwn && (flag = pattern.exec(text)); text = text.replace(pattern, "").trimEnd()) flags.set(flag[1] ?? (flag[2] === "-p" ? "--path" : flag[2] ?? ""), flag[3] ?? flag[4] ?? flag[5] ?? "");
	return {
		flags,
		text: /^(['"])((?:(?!\1)[^])*)\1$/.exec(text)?.[2] ?? text
	};
}
async function test(invocation) {
	const { shared, agent } = invocation;
	const { flags, text } = readTestInput(invocation.input);
	const [path, tool] = [flags.get("--path"), flags.get("--tool")];
	const named = flags.get("--source") ?? ((path ?? tool) === void 0 ? "text" : "tool");
	const source = SOURCES.find((known) => known === named);
	if (text === "" || !source) throw new WordedError(message("test.usage", SYNOPSIS));
	const sample = {
		source,
		tool,
		paths: path === void 0 ? [] : [path],
		text
	};
	const trial = await runTrial((await currentGuard(invocation)).session, sample, cwdOf(agent));
	const names = trial.fired.map(({ rule }) => rule.name);
	const summary = names.length > 0 ? message("test.fires", names) : message("test.firesNothing");
	return trialParts(trial, shared.config, flags.has("-v"), summary);
}
// src/host/features/commands/use.ts
async function use(invocation) {
	const { state, shared, input } = invocation;
	const named = rulesNamed(await currentRules(invocation), input);
	const usable = named.filter(({ kind }) => kind !== "disabled");
	if (usable.length === 0) throw new WordedError(message("use.disabled", input, named.map(wordsOfDisabledBy)[0] ?? ""));
	const lead = "The user asks you to follow this rule.";
	const frames = usable.map((rule) => renderFrame({
		tag: "system-reminder",
		reason: "user_request",
		rule,
		lead
	}, shared.config.maxBytes));
	state.outbox.post({
		text: frames.join("\n\n"),
		summary: `Rule ${input}, at your request`
	});
	return [paragraph(message("use.queued", input))];
}
// src/host/features/commands/rules.ts
const SUBCOMMANDS = new Map([
	["", overview],
	["adopt", adopt],
	["show", show],
	["test", test],
	["use", use],
	["replay", replay],
	["stats", stats],
	["reload", reload],
	["forgive", forgive],
	["doctor", doctor],
	["restart", restart],
	["help", async () => RULES_HELP]
]);
function rulesCommand(invocation) {
	const [word, input] = splitWord(invocation.input);
	const subcommand = SUBCOMMANDS.get(word.toLowerCase().replace(/^(?:--help|-h|\?)$/, "help").replace(/^list$/, ""));
	if (!subcommand) {
		const meant = nearMiss(word, [...SUBCOMMANDS.keys()]);
		const words = [message("help.unknown", word), ...meant ? [message("didYouMean", meant)] : []];
		throw new Refusal([paragraph(message("sentences", words)), ...RULES_HELP]);
	}
	return subcommand({
		...invocation,
		input
	});
}
export { rulesCommand };
