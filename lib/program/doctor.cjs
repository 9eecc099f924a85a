const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_readline = require("node:readline");
const require_edit = require("./edit.cjs");
// src/cli/agents/ask-codex.ts
const TIMEOUT_MS = 15e3;
const QUIET = [
	"features.plugins",
	"features.apps",
	"analytics.enabled"
].flatMap((key) => ["-c", `${key}=false`]);
async function askCodex(scopes, machine) {
	const { root, home } = machine;
	const isOutside = (path) => require_core.contains(root, home) || !require_core.contains(root, require_edit.realPath(path));
	const folders = require_edit.foldersOnPath(machine).filter(isOutside);
	const codex = require_edit.programIn(folders, "codex");
	if (!codex || !isOutside(codex)) return {};
	if (!(0, node_fs.existsSync)(require_core.AGENT_SETTINGS.codex.userFolder(machine))) return require_core.trustInListing({ data: [{}] }, scopes);
	const options = {
		env: {
			...machine.env,
			PATH: folders.join(node_path.delimiter)
		},
		cwd: (0, node_path.parse)(home).root,
		shell: require_edit.IS_WINDOWS,
		timeout: TIMEOUT_MS
	};
	const args = [...QUIET, "app-server"];
	const child = require_edit.IS_WINDOWS ? (0, node_child_process.spawn)(`"${codex}" ${args.join(" ")}`, options) : (0, node_child_process.spawn)(codex, args, options);
	const lines = (0, node_readline.createInterface)(child.stdout);
	const giveUp = setTimeout(() => lines.close(), TIMEOUT_MS);
	const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
	for (const source of [child, child.stdin]) source.on("error", () => lines.close());
	child.stderr.resume();
	send({
		id: 1,
		method: "initialize",
		params: { clientInfo: {
			name: require_core.COMMAND,
			version: require_core.version
		} }
	});
	try {
		for await (const line of lines) {
			const { id, result } = require_core.asArguments(require_core.parseArguments(line));
			if (id === 2) return require_core.trustInListing(result, scopes);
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
	const [text, name] = [require_edit.readTextOrEmpty(file), require_edit.shown(file, machine)];
	try {
		require_edit.checkShape(text, name);
	} catch (error) {
		return {
			state: "unreadable",
			problem: `${require_core.reasonOf(error)}. Mend the file.`
		};
	}
	if (require_edit.withOurHooks(text, agent, scope) === text) return { state: "current" };
	const ours = require_core.handlersIn(require_edit.readJsonOrEmpty(file)).filter((placed) => placed.agent === agent && !placed.matcher);
	const isOurs = file === require_core.hooksFileOf(agent, scope, machine);
	const lacking = Object.entries(require_core.handlersFor(agent, scope)).filter(([event, wanted]) => ours.filter((placed) => placed.event === event).length < wanted.length).map(([event]) => event);
	if (lacking.length === 0) return { state: isOurs ? "outdated" : "custom" };
	const remedy = `${isOurs ? "Run" : "Take ours out of that file, and run"} ${installing(agent, scope)}.`;
	return {
		state: "incomplete",
		problem: `${name} lacks hooks for ${lacking.join(", ")}. ${remedy}`
	};
}
const installing = (agent, scope) => `\`dsh-agents-rules install ${agent}${scope === "user" ? " --global" : ""}\``;
async function examine(agent, machine, rules, lastCall) {
	const { trust: trustInFiles } = require_core.AGENT_SETTINGS[agent];
	const installed = require_core.settingsFilesOf(agent, machine).filter((file) => file.endsWith(".json") && require_edit.mentionsUs(agent, file)).map((file) => {
		const scope = file === require_core.hooksFileOf(agent, "user", machine) ? "user" : "project";
		return {
			file,
			scope,
			...stateOf(agent, scope, file, machine),
			command: require_edit.findOurCommand(scope, machine)
		};
	});
	const readable = installed.filter(({ state }) => state !== "unreadable");
	const found = require_edit.isOnMachine(agent, machine);
	let trust = {};
	if (found && readable.length > 0) trust = trustInFiles?.(machine, require_edit.readJsonOrEmpty, require_edit.realPath) ?? await askCodex(readable.map(({ scope }) => scope), machine);
	const problems = [
		...installed.flatMap(({ problem, command }) => [problem, command.problem]),
		...readable.length > 0 ? require_edit.obstacles(agent, readable.map(({ file }) => file), machine) : [],
		trust.problem
	];
	return {
		agent,
		found,
		installed: installed.map(({ file, scope, state, command }) => ({
			path: require_edit.shown(file, machine),
			scope,
			state,
			command: command.path ?? null,
			version: command.version ?? null
		})),
		trusted: trust.isTrusted ?? null,
		lastCall: lastCall?.toISOString() ?? null,
		unjudged: rules.flatMap((rule) => {
			const unjudged = require_core.unjudgedInHooks(rule);
			return unjudged ? {
				name: rule.name,
				...unjudged
			} : [];
		}),
		askDenied: rules.filter((rule) => !require_core.HOOKED_AGENTS[agent].canAsk && rule.kind === "stream" && rule.stream?.action === "ask" && !require_core.unjudgedInHooks(rule)?.isWhole).map(({ name }) => name),
		problems: [...new Set(problems.filter((problem) => problem !== void 0))]
	};
}
function linesOf(report, machine) {
	const { agent, found, installed, trusted, lastCall, unjudged, askDenied, problems } = report;
	const heading = require_project.style.bold(require_core.HOOKED_AGENTS[agent].title) + (found ? "" : " (not found on this machine)");
	const row = (label, text, paint = String) => `  ${paint(label.padEnd(11))}${require_core.printable(text)}`;
	if (installed.length === 0) return [heading, row("Installed", `no. Run ${installing(agent, "project")} to add our hooks.`)];
	const rules = unjudged.map(({ name, because, isWhole }) => `${name} (${isWhole ? "" : "only its "}${because})`);
	return [
		heading,
		...installed.flatMap(({ path, scope, state, command, version }) => [row("Installed", `${path}, ${state}${state === "outdated" ? `. Run ${installing(agent, scope)}.` : ""}`), row("Command", command ? `${require_edit.shown(command, machine)}, version ${version ?? "unknown"}` : "not found")]),
		row("Trusted", trusted === null ? "unknown" : trusted ? "yes" : "no"),
		row("Last call", lastCall ?? "none on record in this project"),
		...rules.length > 0 ? [row("Not judged", rules.join(", "))] : [],
		...askDenied.length > 0 ? [row("Cannot ask", `so these deny: ${askDenied.join(", ")}`)] : [],
		...problems.map((problem) => row("Problem", problem, require_project.style.red))
	];
}
async function doctor(options) {
	const project = await require_project.openProject(options);
	const machine = require_edit.machineOf(project);
	const [{ rules }, sessions] = [await require_project.loadRules(project), require_core.hookSessionsOf(machine.root)];
	const agents = await Promise.all(require_core.AGENT_NAMES.map((agent) => examine(agent, machine, rules, sessions.find((one) => one.agent === agent)?.lastCall)));
	await (options.json ? require_project.printJson({ agents }) : require_project.print(agents.flatMap((report) => linesOf(report, machine))));
	if (agents.some(({ problems }) => problems.length > 0)) process.exitCode = 1;
}
exports.doctor = doctor;
