import { SOURCES, brokenRules, counted, nearMiss, printable, renderFrame, summarizeBlock } from "./core.js";
import { atMost, changesBetween, liveStatus } from "./status.js";
import { problemLines } from "./list.js";
import { PLAIN, runTrial, trialLines } from "./cli.js";
import { RULES_HELP, cwdOf, readSnapshot, startFolderOf, tell } from "./host.js";
import { tableLines } from "./table.js";
import { currentGuard, currentRules, replay, rulesNamed, show, splitWord, stats } from "./history3.js";
// src/host/features/commands/doctor.ts
async function doctor(invocation) {
	const health = Object.entries(invocation.shared.features.health());
	const rules = await currentRules(invocation);
	const problems = [...rules.problems, ...invocation.state.guard?.session.state.problems ?? []];
	const ailing = health.filter(([, { status }]) => status !== "healthy").map(([name]) => name);
	const broken = brokenRules(rules).size;
	const troubles = [
		ailing.length > 0 && `${counted(ailing.length, "part")} not healthy: ${ailing.join(", ")}.`,
		broken > 0 && `${counted(broken, "rule")} broken.`,
		problems.length > 0 && `${counted(problems.length, "problem")} in the rule files.`
	];
	const rows = health.map(([name, { status, detail = "" }]) => [
		name,
		status,
		detail
	]);
	return [
		printable(troubles.filter(Boolean).join(" ") || "Everything is healthy."),
		"",
		...problemLines(problems, PLAIN),
		...tableLines([
			"Part",
			"Health",
			"Why"
		], rows, PLAIN)
	];
}
async function restart(invocation) {
	await invocation.shared.features.restart(invocation.input);
	const [summary, ...rest] = await doctor(invocation);
	return [`Restarted ${invocation.input}. ${summary}`, ...rest];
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
	if (forgiven.length === 0) return [name ? `Nothing is owed under ${name}.` : "Nothing is owed."];
	return [`Forgiven: ${forgiven.join(", ")}.`, "The rules still hold for what the agent does next."];
}
// src/host/features/commands/test.ts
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
	if (text === "" || !source) throw new Error("Usage: /rules test [-p PATH] [--tool NAME] [--source text|thinking|tool] [-v] TEXT");
	const sample = {
		source,
		tool,
		paths: path === void 0 ? [] : [path],
		text
	};
	const trial = await runTrial((await currentGuard(invocation)).session, sample, cwdOf(agent));
	const names = trial.fired.map(({ rule }) => rule.name).join(", ");
	return [...names ? [`Fires: ${names}.`] : ["Fires nothing."], ...trialLines(trial, shared.config, PLAIN, flags.has("-v"))];
}
// src/host/features/commands/rules.ts
async function overview({ ctx, shared, agent, signal }) {
	return [(await liveStatus(ctx, shared, agent, signal)).text];
}
async function use(invocation) {
	const { state, shared, input } = invocation;
	const named = rulesNamed(await currentRules(invocation), input);
	const usable = named.filter(({ kind }) => kind !== "disabled");
	if (usable.length === 0) throw new Error(`${input} is disabled by ${named[0]?.disabledBy}.`);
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
	return [`The model gets ${input} with your next message.`];
}
async function reload(invocation) {
	const { ctx, shared, agent, state, signal } = invocation;
	const { rules: before, guard } = state;
	if (!before || !guard) return overview(invocation);
	const snapshot = await readSnapshot(ctx, shared, startFolderOf(agent), signal);
	if (snapshot.failed) throw new Error(`The rules stay as they were. ${snapshot.problems[0]?.message}`);
	guard.frozen.replace(snapshot, { rereadsPackages: true });
	guard.session.forgetProblems();
	const rules = await currentRules(invocation);
	const changes = changesBetween(before.snapshot, snapshot);
	const cost = shared.config.mode === "system-prompt" ? "The system prompt changes, so the next request cannot use the provider's cached prefix." : "The model gets the new block with your next message.";
	return [
		`Reloaded, ${counted(changes.length, "file")} changed: ${summarizeBlock(rules)}.`,
		...atMost(changes),
		"",
		...problemLines(rules.problems, PLAIN),
		...rules.block.text === before.block.text ? [] : [cost]
	];
}
const SUBCOMMANDS = new Map([
	["", overview],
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
		throw new Error([`There is no /rules ${word}.${meant ? ` Did you mean ${meant}?` : ""}`, ...RULES_HELP].join("\n"));
	}
	return subcommand({
		...invocation,
		input
	});
}
export { rulesCommand };
