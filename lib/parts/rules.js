import { SOURCES, WordedError, actionOf, blockSummary, brokenRules, byPlace, clip, contains, defaultConfig, digestOf, fileName, inEnglish, isEnforcedRule, kindOf, message, nearMiss, packageFile, pathToShow, printable, projectPath, quoted, renderFrame, scopeText, stops, triggersOf, wordsOfDisabledBy, wordsOfError, wordsOfFailure, wordsOfProblem } from "./core.js";
import { heading, line, outline, paragraph, span } from "./parts.js";
import { RULE_FORMAT, currentGuard, currentRules, replay, requireEnforcedRules, rulesNamed, show, splitWord, stats } from "./rule-format.js";
import { RULES_HELP, cwdOf, dataFolder, filesOf, notice, readSnapshot, runInShell, sandboxPolicyOf, startFolderOf, tell } from "./host.js";
const { mkdir, writeFile } = process.getBuiltinModule("node:fs/promises");
const { basename, join } = process.getBuiltinModule("node:path");
const { isDeepStrictEqual } = process.getBuiltinModule("node:util");
import { Refusal } from "./reply.js";
import { changeParts, comparedWith, errorsIn, liveStatus, overviewOf, problemParts, ruleChangesBetween, versionOfRuleFiles } from "./status.js";
import { wordsOfHealth } from "./shared.js";
// src/core/guide/guide.ts
function adoptionGuide({ program, file, isInSession }) {
	const takesEffect = isInSession ? "when they type /rules reload" : "in new sessions: in dsh with the plugin, and in Claude Code, Codex and Gemini CLI once they have run `RULES install`";
	const command = program ? `this:\n\n    ${program}` : "what you put before `guide` to print this text, such as `dsh-agents-rules`.";
	return `# Turn this project's written instructions into enforced rules

Write rules for the instructions in ${file ?? "this project's AGENTS.md and CLAUDE.md files"} that a program can decide. Each rule is one file, .agents/rules/NAME.md. Change nothing outside .agents, commit nothing, and do not run the project's builds or tests. Aim to finish within ten minutes, so write many files in one step.

Run the commands below in the project's root. In them, RULES stands for ${command}

## The loop

1. **List.** Read the instructions, and any file of rules that they tell an agent to follow. \`RULES coverage FILE\` lists a file's instructions one by one, and with no FILE those of every AGENTS.md and CLAUDE.md, which may be many. Look at the project's scripts and its linter's config. If there is no .agents/rules.yml, run \`RULES init\`, delete the example-*.md files that it makes, and come back here. It turns on built-in rules in that file, and \`RULES list\` describes them all. Write no second rule for what one of them does. Set one to off or remind if the instructions, or the evidence below, go against it.
2. **Choose.** Most of such a file describes the project, or needs judgement. Leave that where it is, and copy none of it into a rule with no condition. Leave out what the project's linter, formatter or type checker already enforces: one requireCommand rule for that tool covers it all. A listed command is no duty unless the file says to run it. Agents load the root's AGENTS.md by themselves, so no rule should require reading that. Enforce what the words say, and no more.
3. **Draft.** Tie each rule to its file, and to words copied from there. Quote the part of the instruction that the rule enforces. \`enforces\` takes a list too:

       enforces: { file: AGENTS.md, says: 'Use pnpm, never npm' }

   For a built-in rule, put that in .agents/rules.yml, as \`enforces: { run-tests: { file: AGENTS.md, says: '…' } }\`.

   Before you write an ast-grep rule, \`RULES tree FILE:LINE\` shows the kinds of node on a real line. \`RULES test -p PATH 'TEXT'\` and \`RULES test --tool bash 'COMMAND'\` show what fires, and why the rest does not. Add \`-r .agents/rules/NAME.md\` to try one rule.
4. **Check.** \`RULES check\` runs the examples. Mend each error and each warning. Your examples share your blind spots, so this proves little. The next two steps are the evidence.
5. **Scan.** \`RULES scan --summary\` shows what each rule matches in today's code. Read the samples. A real breach of the instruction is old code, and does no harm, though the scan exits with 1. Anything else is a false alarm. \`RULES scan -r .agents/rules/NAME.md\` shows all of one rule's matches.
6. **Replay.** \`RULES replay --from git\` judges the last 100 commits. People merged those, so a hit is a false alarm unless you can see that it breaks the instruction.
7. **Narrow,** and go back to step 4. Mend the kind of false alarm, not the one file. The usual kinds are generated and vendored files, tests, fixtures and examples, a mention in a comment or a string, and an exception that the instruction itself makes. A duty that holds only for some changes, such as a changelog entry or a test for each change, needs a condition that picks those changes. If none can, or if merged commits often do otherwise, give the rule \`action: remind\`, or delete it.

The rules that replay lists as not judged have no evidence yet. Try each of those on the commands that the project's own docs and CI use. An honest way to do the work must never be stopped.

## Finish

End with a short report for the user: the rules that you wrote, the hits that remain and why they are right, and what you could enforce only in part or not at all, and why. \`RULES coverage FILE\` shows what is left. Tell them that the rules take effect ${takesEffect}.

${RULE_FORMAT}`;
}
// src/core/instruction-files.ts
const INSTRUCTION_FILES = ["AGENTS.md", "CLAUDE.md"];
// src/core/agents/launcher.ts
const COMMAND = "dsh-agents-rules";
`${inEnglish(message("howToInstall"))}`;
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
	const guide = adoptionGuide({
		program: await findProgram(invocation, root),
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
// src/core/report/trial.ts
const MAX_CONDITION_LENGTH = 120;
function whyNot(rule, book, event, file) {
	if (!isEnforcedRule(rule)) return rule.disabledBy?.startsWith("agents:") ? message("whyNot.agent", rule.disabledBy) : message("whyNot.disabled", wordsOfDisabledBy(rule) ?? "ttsr.enabled: false");
	const { scopes } = rule.stream;
	const triggers = triggersOf(rule.stream);
	if (triggers.length === 0 || scopes.length === 0) return message("whyNot.broken");
	const kinds = triggers.map(kindOf);
	const globConditions = triggers.filter(({ kind }) => kind === "glob").map(({ text }) => text);
	const globs = new Set([
		...rule.globs,
		...scopes.flatMap(({ glob }) => glob ?? []),
		...globConditions
	]);
	const missByPath = globConditions.length === 0 && event.paths.some((path) => book.globs.cover(rule.globs, path)) || event.type === "command" && globConditions.length === 0 ? void 0 : "glob";
	const miss = kinds.some(({ isAboutCommands }) => isAboutCommands) ? void 0 : kinds.every(({ isAboutPaths, role }) => isAboutPaths || role === "obliges") ? missByPath : book.missOf(rule, event);
	if (miss === "scope") return message("whyNot.scope", scopes.map(scopeText));
	if (miss === "glob") return message("whyNot.glob", [...globs], file);
	if (miss) return message("whyNot.ownFile");
	const hint = kinds.map((kind) => kind.whyNot?.(event)).find(Boolean);
	const limits = rule.stream.limits?.map(({ key }) => key) ?? [];
	return hint || limits.length === 0 ? message("whyNot.noMatch", hint) : message("whyNot.limits", message("alternatives", limits));
}
async function runTrial(session, sample, cwd) {
	const { events: [event], violations, excused } = await session.preview(sample, cwd);
	const { rules, book } = session.rules;
	const [path] = event.paths;
	const file = path && fileName(await pathToShow(book, path));
	const trial = {
		judgedAs: event.source === "tool" ? message("test.asCall", event.tool ?? "edit", file) : message(`test.as.${event.source}`),
		fired: [],
		missed: []
	};
	for (const rule of rules.filter(({ stream }) => stream)) {
		const own = violations.filter((violation) => violation.rule === rule);
		const hits = own.filter(({ failure }) => failure === void 0).sort(byPlace);
		const failure = own[0] && wordsOfFailure(own[0]);
		if (hits[0]) trial.fired.push({
			rule: hits[0].rule,
			hits
		});
		else if (failure !== void 0) trial.missed.push({
			rule,
			reason: message("whyNot.unjudged", failure)
		});
		else trial.missed.push({
			rule,
			reason: excused.has(rule) ? message("whyNot.excused") : whyNot(rule, book, event, file)
		});
	}
	return trial;
}
function hitLines({ place, file, condition, excerpt, owing }, verbose) {
	const verb = owing ? "setsOff" : kindOf(condition).role ? "fails" : "matches";
	const where = place ? `${place.line}:${place.column}` : file ? fileName(file) : message("test.theCall");
	const shown = verbose ? condition.text : clip(condition.text, MAX_CONDITION_LENGTH);
	return [line(1, message(`test.${verb}`, where, shown)), {
		depth: 2,
		code: excerpt()
	}];
}
function trialParts({ judgedAs, fired, missed }, { ttsr }, verbose, summary) {
	const parts = [...summary ? [paragraph(summary)] : [], outline(line(0, span("dim", judgedAs)))];
	for (const { rule, hits } of fired) {
		const action = actionOf(rule, hits[0]?.source ?? "tool", ttsr);
		const does = span(stops(action) ? "red" : "yellow", message(`test.${action}`));
		parts.push(outline(line(0, span("bold", rule.name), " ", does, " ", span("dim", message("inBrackets", rule.path))), ...(verbose ? hits : hits.slice(0, 1)).flatMap((hit) => hitLines(hit, verbose))));
	}
	if (fired.length === 0 && !summary) parts.push(paragraph(message("test.noRuleFires")));
	const rows = missed.filter(({ rule }) => verbose || rule.origin !== "builtin").map(({ rule, reason }) => [rule.name, reason]);
	if (missed.length > 0) parts.push(heading(message("test.didNotFire")));
	if (rows.length > 0) parts.push({
		type: "table",
		columns: [{}, { isWide: true }],
		rows
	});
	if (rows.length < missed.length) parts.push(outline(line(1, span("dim", message("test.builtIn", missed.length - rows.length)))));
	return parts;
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
