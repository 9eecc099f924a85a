import { AGENT_NAMES } from "./hooked.js";
import { HOOKED_AGENTS } from "./agents.js";
import { isOnlyOurs } from "./launcher.js";
import { AGENT_SETTINGS, handlersIn, hooksFileOf, settingsFilesOf, settingsIn } from "./settings.js";
import { contains, printable, reasonOf } from "./core.js";
import { causeOf, note, openProject, print, readNamed } from "./cli.js";
import { checkShape, findOurCommand, hasOurHooks, isOnMachine, machineOf, mentionsUs, obstacles, realPath, shown, textOf, withOurHooks, withoutOurHooks } from "./edit.js";
const { isUtf8 } = process.getBuiltinModule("node:buffer");
const { appendFileSync, existsSync, lstatSync, mkdirSync, readdirSync, rmSync, rmdirSync, statSync, truncateSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { dirname } = process.getBuiltinModule("node:path");
// src/cli/agents/settings-file.ts
const isLink = (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
function isUsersFile(agent, machine) {
	const folderOf = (scope) => realPath(dirname(hooksFileOf(agent, scope, machine)));
	return folderOf("project") === folderOf("user");
}
function readToEdit(file, scope, machine) {
	const name = shown(file, machine);
	for (const path of [dirname(file), file]) {
		if (!existsSync(path) && isLink(path)) throw new Error(`${shown(path, machine)} is a link that leads nowhere`);
		if (scope === "project" && !contains(machine.root, realPath(path))) throw new Error(`${shown(path, machine)} is a link that leads out of the project`);
		if (!existsSync(path)) return void 0;
		if (path === file ? !statSync(path).isFile() : !statSync(path).isDirectory()) throw new Error(`${shown(path, machine)} is not a ${path === file ? "file" : "folder"}`);
	}
	const bytes = readNamed(file);
	if (!isUtf8(bytes)) throw new Error(`${name}: this is not UTF-8`);
	checkShape(bytes.toString(), name);
	return bytes.toString();
}
function save(file, text, machine) {
	const folder = dirname(file);
	try {
		if (text === void 0 && !isLink(file)) {
			rmSync(file);
			if ([machine.root, machine.home].includes(dirname(folder)) && !isLink(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
			return;
		}
		mkdirSync(folder, { recursive: true });
		const bytes = Buffer.from(text ?? "{}\n");
		const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
		appendFileSync(file, " ".repeat(Math.max(0, bytes.length - size)));
		writeFileSync(file, bytes, { flag: "r+" });
		truncateSync(file, bytes.length);
	} catch (error) {
		throw new Error(`cannot write ${shown(file, machine)}: ${causeOf(error)}`);
	}
}
// src/cli/agents/install.ts
const placesOfOthers = (text = "") => handlersIn(settingsIn(text)).flatMap(({ agent, event, at }) => agent ? [] : `${event}:${at.join(":")}`).join();
function change(agents, scope, machine, edit) {
	return [...new Set(agents)].map((agent) => {
		const file = hooksFileOf(agent, scope, machine);
		try {
			if (scope === "project" && isUsersFile(agent, machine)) throw new Error(`${shown(file, machine)} holds your settings for every project, so it takes --global`);
			const before = readToEdit(file, scope, machine);
			const mixed = handlersIn(settingsIn(before ?? "")).find((one) => one.agent === agent && !isOnlyOurs(one.handler.command));
			if (mixed) throw new Error(`${shown(file, machine)} runs our hook under ${mixed.event} in a command of your own, which would be lost. Take ours out of that command first`);
			return {
				agent,
				file,
				before,
				after: edit(before, agent)
			};
		} catch (error) {
			throw new Error(`${reasonOf(error)}. Nothing was changed.`);
		}
	}).map(({ agent, file, before, after }) => {
		const [{ title }, { trustsByPosition }] = [HOOKED_AGENTS[agent], AGENT_SETTINGS[agent]];
		if (after !== before) save(file, after, machine);
		if (trustsByPosition && placesOfOthers(before) !== placesOfOthers(after)) note(`Other hooks shared a group with ours and have moved up. Trust them again in ${title}.`);
		return {
			agent,
			title,
			file,
			name: shown(file, machine),
			before,
			isChanged: after !== before
		};
	});
}
async function install(named, options) {
	const machine = machineOf(await openProject(options));
	const scope = options.global ? "user" : "project";
	const agents = named.length > 0 ? named : AGENT_NAMES.filter((agent) => isOnMachine(agent, machine));
	if (agents.length === 0) throw new Error(`found none of ${AGENT_NAMES.join(", ")} on this machine. Name the agents to install for.`);
	const done = change(agents, scope, machine, (text, agent) => withOurHooks(text, agent, scope));
	await print(done.map(({ agent, title, name, before = "", isChanged }) => {
		const did = !isChanged ? "already in" : hasOurHooks(agent, before) ? "updated in" : "added to";
		return printable(`${title}: our hooks ${isChanged ? "were" : "are"} ${did} ${name}`);
	}));
	const changed = done.filter(({ isChanged }) => isChanged).map(({ name }) => name);
	const left = [
		findOurCommand(scope, machine).problem,
		...done.flatMap(({ agent, file, isChanged }) => {
			const { always, project } = AGENT_SETTINGS[agent].leftToDo;
			return [
				...obstacles(agent, [file], machine),
				isChanged && always,
				isChanged && scope === "project" && project
			];
		}),
		scope === "project" && changed.length > 0 && `Commit ${changed.join(", ")}, so that the rules hold in every clone.`,
		"Start a new session, then check with `dsh-agents-rules doctor`."
	];
	note("Left to do:");
	for (const step of left) if (step) note(`- ${step}`);
}
async function uninstall(named, options) {
	const machine = machineOf(await openProject(options));
	const scope = options.global ? "user" : "project";
	const holdsOurs = (agent) => mentionsUs(agent, hooksFileOf(agent, scope, machine));
	const done = change(named.length > 0 ? named : AGENT_NAMES.filter(holdsOurs), scope, machine, withoutOurHooks);
	await print(done.map(({ title, name, isChanged }) => printable(`${title}: ${isChanged ? "our hooks were removed from" : "no hooks of ours are in"} ${name}`)));
	if (done.length === 0) await print([`No hooks of ours are in ${options.global ? "your" : "the project's"} settings.`]);
	for (const agent of named.length > 0 ? named : AGENT_NAMES) {
		const remedies = {
			[hooksFileOf(agent, "project", machine)]: "Run uninstall without --global for those.",
			[hooksFileOf(agent, "user", machine)]: "Run uninstall --global for those."
		};
		for (const file of settingsFilesOf(agent, machine).filter((one) => hasOurHooks(agent, textOf(one)))) note(`${shown(file, machine)} still has hooks of ours. ${remedies[file] ?? "Remove those by hand."}`);
	}
}
export { install, uninstall };
