const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
const require_edit = require("./edit.cjs");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
// src/cli/agents/settings-file.ts
const isLink = (path) => (0, node_fs.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink();
function isUsersFile(agent, machine) {
	const folderOf = (scope) => require_edit.realPath((0, node_path.dirname)(require_core.hooksFileOf(agent, scope, machine)));
	return folderOf("project") === folderOf("user");
}
function readToEdit(file, scope, machine) {
	const name = require_edit.shown(file, machine);
	for (const path of [(0, node_path.dirname)(file), file]) {
		if (!(0, node_fs.existsSync)(path) && isLink(path)) throw new Error(`${require_edit.shown(path, machine)} is a link that leads nowhere`);
		if (scope === "project" && !require_core.contains(machine.root, require_edit.realPath(path))) throw new Error(`${require_edit.shown(path, machine)} is a link that leads out of the project`);
		if (!(0, node_fs.existsSync)(path)) return void 0;
		if (path === file ? !(0, node_fs.statSync)(path).isFile() : !(0, node_fs.statSync)(path).isDirectory()) throw new Error(`${require_edit.shown(path, machine)} is not a ${path === file ? "file" : "folder"}`);
	}
	const bytes = require_project.readNamed(file);
	if (!(0, node_buffer.isUtf8)(bytes)) throw new Error(`${name}: this is not UTF-8`);
	require_edit.checkShape(bytes.toString(), name);
	return bytes.toString();
}
function save(file, text, machine) {
	const folder = (0, node_path.dirname)(file);
	try {
		if (text === void 0 && !isLink(file)) {
			(0, node_fs.rmSync)(file);
			if ([machine.root, machine.home].includes((0, node_path.dirname)(folder)) && !isLink(folder) && (0, node_fs.readdirSync)(folder).length === 0) (0, node_fs.rmdirSync)(folder);
			return;
		}
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		const bytes = Buffer.from(text ?? "{}\n");
		const size = (0, node_fs.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
		(0, node_fs.appendFileSync)(file, " ".repeat(Math.max(0, bytes.length - size)));
		(0, node_fs.writeFileSync)(file, bytes, { flag: "r+" });
		(0, node_fs.truncateSync)(file, bytes.length);
	} catch (error) {
		throw new Error(`cannot write ${require_edit.shown(file, machine)}: ${require_project.causeOf(error)}`);
	}
}
// src/cli/agents/install.ts
const placesOfOthers = (text = "") => require_core.handlersIn(require_core.settingsIn(text)).flatMap(({ agent, event, at }) => agent ? [] : `${event}:${at.join(":")}`).join();
function change(agents, scope, machine, edit) {
	return [...new Set(agents)].map((agent) => {
		const file = require_core.hooksFileOf(agent, scope, machine);
		try {
			if (scope === "project" && isUsersFile(agent, machine)) throw new Error(`${require_edit.shown(file, machine)} holds your settings for every project, so it takes --global`);
			const before = readToEdit(file, scope, machine);
			const mixed = require_core.handlersIn(require_core.settingsIn(before ?? "")).find((one) => one.agent === agent && !require_core.isOnlyOurs(one.handler.command));
			if (mixed) throw new Error(`${require_edit.shown(file, machine)} runs our hook under ${mixed.event} in a command of your own, which would be lost. Take ours out of that command first`);
			return {
				agent,
				file,
				before,
				after: edit(before, agent)
			};
		} catch (error) {
			throw new Error(`${require_core.reasonOf(error)}. Nothing was changed.`);
		}
	}).map(({ agent, file, before, after }) => {
		const [{ title }, { trustsByPosition }] = [require_core.HOOKED_AGENTS[agent], require_core.AGENT_SETTINGS[agent]];
		if (after !== before) save(file, after, machine);
		if (trustsByPosition && placesOfOthers(before) !== placesOfOthers(after)) require_project.note(`Other hooks shared a group with ours and have moved up. Trust them again in ${title}.`);
		return {
			agent,
			title,
			file,
			name: require_edit.shown(file, machine),
			before,
			isChanged: after !== before
		};
	});
}
async function install(named, options) {
	const machine = require_edit.machineOf(await require_project.openProject(options));
	const scope = options.global ? "user" : "project";
	const agents = named.length > 0 ? named : require_core.AGENT_NAMES.filter((agent) => require_edit.isOnMachine(agent, machine));
	if (agents.length === 0) throw new Error(`found none of ${require_core.AGENT_NAMES.join(", ")} on this machine. Name the agents to install for.`);
	const done = change(agents, scope, machine, (text, agent) => require_edit.withOurHooks(text, agent, scope));
	await require_project.print(done.map(({ agent, title, name, before = "", isChanged }) => {
		const did = !isChanged ? "already in" : require_edit.hasOurHooks(agent, before) ? "updated in" : "added to";
		return require_core.printable(`${title}: our hooks ${isChanged ? "were" : "are"} ${did} ${name}`);
	}));
	const changed = done.filter(({ isChanged }) => isChanged).map(({ name }) => name);
	const left = [
		require_edit.findOurCommand(scope, machine).problem,
		...done.flatMap(({ agent, file, isChanged }) => {
			const { always, project } = require_core.AGENT_SETTINGS[agent].leftToDo;
			return [
				...require_edit.obstacles(agent, [file], machine),
				isChanged && always,
				isChanged && scope === "project" && project
			];
		}),
		scope === "project" && changed.length > 0 && `Commit ${changed.join(", ")}, so that the rules hold in every clone.`,
		"Start a new session, then check with `dsh-agents-rules doctor`."
	];
	require_project.note("Left to do:");
	for (const step of left) if (step) require_project.note(`- ${step}`);
}
async function uninstall(named, options) {
	const machine = require_edit.machineOf(await require_project.openProject(options));
	const scope = options.global ? "user" : "project";
	const holdsOurs = (agent) => require_edit.mentionsUs(agent, require_core.hooksFileOf(agent, scope, machine));
	const done = change(named.length > 0 ? named : require_core.AGENT_NAMES.filter(holdsOurs), scope, machine, require_edit.withoutOurHooks);
	await require_project.print(done.map(({ title, name, isChanged }) => require_core.printable(`${title}: ${isChanged ? "our hooks were removed from" : "no hooks of ours are in"} ${name}`)));
	if (done.length === 0) await require_project.print([`No hooks of ours are in ${options.global ? "your" : "the project's"} settings.`]);
	for (const agent of named.length > 0 ? named : require_core.AGENT_NAMES) {
		const remedies = {
			[require_core.hooksFileOf(agent, "project", machine)]: "Run uninstall without --global for those.",
			[require_core.hooksFileOf(agent, "user", machine)]: "Run uninstall --global for those."
		};
		for (const file of require_core.settingsFilesOf(agent, machine).filter((one) => require_edit.hasOurHooks(agent, require_edit.readTextOrEmpty(one)))) require_project.note(`${require_edit.shown(file, machine)} still has hooks of ours. ${remedies[file] ?? "Remove those by hand."}`);
	}
}
exports.install = install;
exports.uninstall = uninstall;
