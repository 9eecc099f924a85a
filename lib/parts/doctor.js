import { AGENT_NAMES } from "./hooked.js";
import { HOOKED_AGENTS } from "./agents.js";
import { AGENT_SETTINGS, handlersFor, handlersIn, hooksFileOf, settingsFilesOf, trustInListing } from "./settings.js";
import { asArguments, contains, parseArguments, printable, reasonOf, unjudgedInHooks } from "./core.js";
import { hookSessionsOf } from "./hook-sessions.js";
import { loadRules, openProject, print, printJson, style, version } from "./cli.js";
const { spawn } = process.getBuiltinModule("node:child_process");
const { existsSync } = process.getBuiltinModule("node:fs");
const { delimiter, parse } = process.getBuiltinModule("node:path");
const { createInterface } = process.getBuiltinModule("node:readline");
import { COMMAND } from "./launcher.js";
import { IS_WINDOWS, checkShape, findOurCommand, foldersOnPath, isOnMachine, machineOf, mentionsUs, obstacles, programIn, readSettings, realPath, shown, textOf, withOurHooks } from "./edit.js";
// src/cli/agents/ask-codex.ts
const TIMEOUT_MS = 15e3;
const QUIET = [
	"features.plugins",
	"features.apps",
	"analytics.enabled"
].flatMap((key) => ["-c", `${key}=false`]);
async function askCodex(scopes, machine) {
	const { root, home } = machine;
	const isOutside = (path) => contains(root, home) || !contains(root, realPath(path));
	const folders = foldersOnPath(machine).filter(isOutside);
	const codex = programIn(folders, "codex");
	if (!codex || !isOutside(codex)) return {};
	if (!existsSync(AGENT_SETTINGS.codex.userFolder(machine))) return trustInListing({ data: [{}] }, scopes);
	const options = {
		env: {
			...machine.env,
			PATH: folders.join(delimiter)
		},
		cwd: parse(home).root,
		shell: IS_WINDOWS,
		timeout: TIMEOUT_MS
	};
	const args = [...QUIET, "app-server"];
	const child = IS_WINDOWS ? spawn(`"${codex}" ${args.join(" ")}`, options) : spawn(codex, args, options);
	const lines = createInterface(child.stdout);
	const giveUp = setTimeout(() => lines.close(), TIMEOUT_MS);
	const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
	for (const source of [child, child.stdin]) source.on("error", () => lines.close());
	child.stderr.resume();
	send({
		id: 1,
		method: "initialize",
		params: { clientInfo: {
			name: COMMAND,
			version
		} }
	});
	try {
		for await (const line of lines) {
			const { id, result } = asArguments(parseArguments(line));
			if (id === 2) return trustInListing(result, scopes);
			if (id !== 1) continue;
			send({ method: "initialized" });
			send({
				id: 2,
				method: "hooks/list",
				params: { cwds: [root] }
			});
		}
		return {};
	} finally {
		clearTimeout(giveUp);
		child.stdin.end();
	}
}
// src/cli/agents/doctor.ts
function stateOf(agent, scope, file, machine) {
	const [text, name] = [textOf(file), shown(file, machine)];
	try {
		checkShape(text, name);
	} catch (error) {
		return {
			state: "unreadable",
			problem: `${reasonOf(error)}. Mend the file.`
		};
	}
	if (withOurHooks(text, agent, scope) === text) return { state: "current" };
	const ours = handlersIn(readSettings(file)).filter((placed) => placed.agent === agent && !placed.matcher);
	const isOurs = file === hooksFileOf(agent, scope, machine);
	const lacking = Object.entries(handlersFor(agent, scope)).filter(([event, wanted]) => ours.filter((placed) => placed.event === event).length < wanted.length).map(([event]) => event);
	if (lacking.length === 0) return { state: isOurs ? "outdated" : "custom" };
	const remedy = `${isOurs ? "Run" : "Take ours out of that file, and run"} ${installing(agent, scope)}.`;
	return {
		state: "incomplete",
		problem: `${name} lacks hooks for ${lacking.join(", ")}. ${remedy}`
	};
}
const installing = (agent, scope) => `\`dsh-agents-rules install ${agent}${scope === "user" ? " --global" : ""}\``;
async function examine(agent, machine, rules, lastCall) {
	const { trust: trustInFiles } = AGENT_SETTINGS[agent];
	const installed = settingsFilesOf(agent, machine).filter((file) => file.endsWith(".json") && mentionsUs(agent, file)).map((file) => {
		const scope = file === hooksFileOf(agent, "user", machine) ? "user" : "project";
		return {
			file,
			scope,
			...stateOf(agent, scope, file, machine),
			command: findOurCommand(scope, machine)
		};
	});
	const readable = installed.filter(({ state }) => state !== "unreadable");
	const found = isOnMachine(agent, machine);
	let trust = {};
	if (found && readable.length > 0) trust = trustInFiles?.(machine, readSettings, realPath) ?? await askCodex(readable.map(({ scope }) => scope), machine);
	const problems = [
		...installed.flatMap(({ problem, command }) => [problem, command.problem]),
		...readable.length > 0 ? obstacles(agent, readable.map(({ file }) => file), machine) : [],
		trust.problem
	];
	return {
		agent,
		found,
		installed: installed.map(({ file, scope, state, command }) => ({
			path: shown(file, machine),
			scope,
			state,
			command: command.path ?? null,
			version: command.version ?? null
		})),
		trusted: trust.isTrusted ?? null,
		lastCall: lastCall?.toISOString() ?? null,
		unjudged: rules.flatMap((rule) => {
			const unjudged = unjudgedInHooks(rule);
			return unjudged ? {
				name: rule.name,
				...unjudged
			} : [];
		}),
		askDenied: rules.filter((rule) => !HOOKED_AGENTS[agent].canAsk && rule.kind === "stream" && rule.stream?.action === "ask" && !unjudgedInHooks(rule)?.isWhole).map(({ name }) => name),
		problems: [...new Set(problems.filter((problem) => problem !== void 0))]
	};
}
function linesOf(report, machine) {
	const { agent, found, installed, trusted, lastCall, unjudged, askDenied, problems } = report;
	const heading = style.bold(HOOKED_AGENTS[agent].title) + (found ? "" : " (not found on this machine)");
	const row = (label, text, paint = String) => `  ${paint(label.padEnd(11))}${printable(text)}`;
	if (installed.length === 0) return [heading, row("Installed", `no. Run ${installing(agent, "project")} to add our hooks.`)];
	const rules = unjudged.map(({ name, because, isWhole }) => `${name} (${isWhole ? "" : "only its "}${because})`);
	return [
		heading,
		...installed.flatMap(({ path, scope, state, command, version }) => [row("Installed", `${path}, ${state}${state === "outdated" ? `. Run ${installing(agent, scope)}.` : ""}`), row("Command", command ? `${shown(command, machine)}, version ${version ?? "unknown"}` : "not found")]),
		row("Trusted", trusted === null ? "unknown" : trusted ? "yes" : "no"),
		row("Last call", lastCall ?? "none on record in this project"),
		...rules.length > 0 ? [row("Not judged", rules.join(", "))] : [],
		...askDenied.length > 0 ? [row("Cannot ask", `so these deny: ${askDenied.join(", ")}`)] : [],
		...problems.map((problem) => row("Problem", problem, style.red))
	];
}
async function doctor(options) {
	const project = await openProject(options);
	const machine = machineOf(project);
	const [{ rules }, sessions] = [await loadRules(project), hookSessionsOf(machine.root)];
	const agents = await Promise.all(AGENT_NAMES.map((agent) => examine(agent, machine, rules, sessions.find((one) => one.agent === agent)?.lastCall)));
	await (options.json ? printJson({ agents }) : print(agents.flatMap((report) => linesOf(report, machine))));
	if (agents.some(({ problems }) => problems.length > 0)) process.exitCode = 1;
}
export { doctor };
