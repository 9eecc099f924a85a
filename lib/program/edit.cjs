const require_core = require("./core.cjs");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_util = require("node:util");
// src/cli/agents/machine.ts
const IS_WINDOWS = process.platform === "win32";
const realPath = (path) => (0, node_fs.existsSync)(path) ? node_fs.realpathSync.native(path) : path;
const machineOf = ({ place, platform }) => ({
	root: realPath(place.root),
	home: realPath(platform.home),
	env: process.env
});
const shown = (file, { root, home }) => require_core.contains(root, file) && root !== home ? require_core.projectPath(file, root) : require_core.contains(home, file) ? `~/${require_core.projectPath(file, home)}` : file;
function readTextOrEmpty(file) {
	try {
		return (0, node_fs.statSync)(file).isFile() ? (0, node_fs.readFileSync)(file, "utf8") : "";
	} catch {
		return "";
	}
}
const readJsonOrEmpty = (file) => require_core.settingsIn(readTextOrEmpty(file));
const hasOurHooks = (agent, text) => require_core.handlersIn(require_core.settingsIn(text)).some((placed) => placed.agent === agent);
function mentionsUs(agent, file) {
	const text = readTextOrEmpty(file);
	return Object.keys(require_core.settingsIn(text)).length === 0 ? require_core.agentCalledBy(text.replaceAll("\\\"", "\"")) === agent : hasOurHooks(agent, text);
}
function canRun(file) {
	try {
		(0, node_fs.accessSync)(file, node_fs.constants.X_OK);
		return (0, node_fs.statSync)(file).isFile();
	} catch {
		return false;
	}
}
const foldersOnPath = ({ env }) => (env.PATH ?? "").split(node_path.delimiter).filter(node_path.isAbsolute);
function programIn(folders, name) {
	return folders.flatMap((folder) => (IS_WINDOWS ? [".exe", ".cmd"] : [""]).map((ending) => (0, node_path.join)(folder, name + ending))).find(canRun);
}
const isOnMachine = (agent, machine) => programIn(foldersOnPath(machine), agent) !== void 0 || (0, node_fs.existsSync)(require_core.AGENT_SETTINGS[agent].userFolder(machine));
const manifestBehind = (program, name, up) => [
	(0, node_path.join)((0, node_path.dirname)(realPath(program)), up),
	(0, node_path.join)((0, node_path.dirname)(program), "..", name),
	(0, node_path.join)((0, node_path.dirname)(program), "node_modules", name)
].map((folder) => readJsonOrEmpty((0, node_path.join)(folder, "package.json"))).find((manifest) => manifest.name === name);
function findOurCommand(scope, machine) {
	const local = (0, node_path.join)(machine.root, require_core.IN_PROJECT + (IS_WINDOWS ? ".cmd" : ""));
	const folders = foldersOnPath(machine).filter((folder) => !/node_modules[/\\]\.bin/.test(folder));
	const path = scope === "project" && canRun(local) ? local : programIn(folders, require_core.COMMAND);
	if (!path) return { problem: `The command ${require_core.COMMAND} is ${scope === "project" ? "neither in the project's node_modules nor on PATH" : "not on PATH"}, so no rule is enforced. ${require_core.HOW_TO_GET}` };
	const manifest = manifestBehind(path, require_core.COMMAND, "../..");
	const version$1 = require_core.stringOf(manifest?.version);
	const found = {
		path,
		version: version$1
	};
	if (version$1 && version$1 !== require_core.version && /^0\.[0-2]\./.test(version$1)) return {
		...found,
		problem: `${shown(path, machine)} is version ${version$1}, which has no hooks, so no rule is enforced. Update it.`
	};
	if (manifest && !programIn(folders, "node")) return {
		...found,
		problem: `${shown(path, machine)} needs Node. Put node on PATH.`
	};
	return found;
}
function tooOld(agent, machine) {
	const [{ oldest }, program] = [require_core.AGENT_SETTINGS[agent], programIn(foldersOnPath(machine), agent)];
	if (!oldest || !program) return [];
	const version = require_core.stringOf(manifestBehind(program, oldest.package, "..")?.version);
	return version && version.localeCompare(oldest.version, "en", { numeric: true }) < 0 ? [`${require_core.HOOKED_AGENTS[agent].title} ${version} ${oldest.fault}. Update it before you use it here.`] : [];
}
function obstacles(agent, files, machine) {
	const [{ title }, { switches }] = [require_core.HOOKED_AGENTS[agent], require_core.AGENT_SETTINGS[agent]];
	const flaws = files.flatMap((file) => {
		const flaw = require_core.flawFor(agent, readTextOrEmpty(file));
		return flaw ? `${title} cannot read a file with ${flaw}. Save ${shown(file, machine)} as plain JSON.` : [];
	});
	const off = [...new Map(require_core.settingsFilesOf(agent, machine).flatMap((file) => Object.entries(switches?.(readJsonOrEmpty(file)) ?? {}).map(([name, isOff]) => [name, isOff && file])))].flatMap(([name, file]) => file ? `${name} in ${shown(file, machine)} turns our hooks off. Change or remove that setting.` : []);
	return [
		...flaws,
		...off,
		...tooOld(agent, machine)
	];
}
// src/cli/agents/json-text.ts
const endOf = (node) => node.offset + node.length;
const splice = (text, from, to, put = "") => text.slice(0, from) + put + text.slice(to);
const nodeAt = (text, path) => require_core.jsonc().findNodeAtLocation(require_core.jsonc().parseTree(text), path);
const indentAt = (text, at) => /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", at) + 1))[0];
function tokensIn(text, from, to) {
	return [...text.slice(from, to).matchAll(/,|\/\/[^\r\n]*|\/\*[^]*?\*\//g)].map(({ 0: token, index }) => ({
		token,
		offset: from + index,
		length: token.length
	}));
}
function layoutOf(text) {
	const root = nodeAt(text, []);
	const [first] = root.children;
	const isOneLine = first !== void 0 && !text.slice(root.offset, endOf(root)).includes("\n");
	const gap = isOneLine ? " " : text.includes("\r\n") ? "\r\n" : "\n";
	const step = isOneLine ? "" : first && indentAt(text, first.offset) || "  ";
	return {
		gap,
		step,
		indentOf: (node) => isOneLine ? "" : indentAt(text, node.offset),
		print: (value, indent) => JSON.stringify(value, null, step).replaceAll("\n", gap + indent)
	};
}
function replace(text, path, value) {
	const [node, { print, indentOf }] = [nodeAt(text, path), layoutOf(text)];
	return splice(text, node.offset, endOf(node), print(value, indentOf(node)));
}
function append(text, path, value, key) {
	const [parent, { gap, step, print, indentOf }] = [nodeAt(text, path), layoutOf(text)];
	const last = parent.children.at(-1);
	const indent = !last || !text.slice(parent.offset, last.offset).includes("\n") ? indentOf(parent) + step : indentOf(last);
	const member = `${gap}${indent}${key === void 0 ? "" : `${JSON.stringify(key)}: `}${print(value, indent)}`;
	if (!last) return splice(text, parent.offset + 1, parent.offset + 1, gap + member + gap + indentOf(parent));
	const afterComments = endOf(tokensIn(text, endOf(last), endOf(parent)).at(-1) ?? last);
	return splice(splice(text, afterComments, afterComments, member), endOf(last), endOf(last), ",");
}
function remove(text, path, keep = -1) {
	const node = nodeAt(text, path);
	if (!node.parent) return splice(text, node.offset, endOf(node));
	const member = node.parent.type === "property" ? node.parent : node;
	const parent = member.parent;
	const index = parent.children.indexOf(member);
	const [previous, next] = [parent.children[index - 1], parent.children[index + 1]];
	const start = previous ? endOf(previous) : parent.offset + 1;
	const before = tokensIn(text, start, member.offset);
	const after = tokensIn(text, endOf(member), next?.offset ?? endOf(parent));
	let [from, to] = [before.length > 0 ? endOf(before.at(-1)) : start, endOf(member)];
	if (!previous && !next) {
		const gap = /^(\r?\n| )\1/.exec(text.slice(start, member.offset))?.[1];
		const indent = indentAt(text, member.offset).replace(layoutOf(text).step, "");
		const closing = gap === " " ? gap : gap && gap + indent;
		if (closing && text.startsWith(closing, to)) to += closing.length;
		if (!gap && before.length + after.length === 0 && path.length - 1 !== keep) return remove(text, path.slice(0, -1), keep);
	}
	const comma = (next ? after : before).find(({ token }) => token === ",");
	const rest = comma && next ? splice(text, comma.offset, endOf(comma)) : text;
	if (before.at(-1)?.token.startsWith("//") && !/^[\r\n]/.test(rest.slice(to))) from = member.offset;
	const removed = splice(rest, from, to);
	return comma && !next ? splice(removed, comma.offset, endOf(comma)) : removed;
}
// src/cli/agents/edit.ts
const NOT_EVENTS = [
	"enabled",
	"disabled",
	"notifications"
];
function checkShape(written, file) {
	const text = require_core.withoutBom(written);
	if (text.trim() === "") return;
	function refuse(offset, cause) {
		throw new Error(`${file}:${require_core.lineAt(text, offset)}: ${cause}`);
	}
	function membersOf(node, type, name) {
		if (node.type !== type) refuse(node.offset, `${name} must be ${type === "array" ? "a list" : "an object"}`);
		return node.children;
	}
	function entriesOf(node, name, only) {
		const entries = new Map();
		for (const { children, offset } of membersOf(node, "object", name)) {
			const key = String(children[0].value);
			if (entries.has(key)) refuse(offset, `"${key}" is there twice`);
			if (key === (only ?? key)) entries.set(key, children[1]);
		}
		return entries;
	}
	const errors = [];
	const root = require_core.jsonc().parseTree(text, errors);
	for (const { error, offset } of errors) refuse(offset, `this is not valid JSON (${require_core.jsonc().printParseErrorCode(error).replace(/\B[A-Z]/g, " $&").toLowerCase()})`);
	const hooks = entriesOf(root, "the settings", "hooks").get("hooks");
	for (const [event, groups] of hooks ? entriesOf(hooks, "\"hooks\"") : []) {
		if (NOT_EVENTS.includes(event)) continue;
		for (const group of membersOf(groups, "array", `"${event}"`)) {
			const handlers = entriesOf(group, `each entry of "${event}"`).get("hooks");
			if (handlers) membersOf(handlers, "array", `"hooks" in "${event}"`);
		}
	}
}
const pathOf = ({ event, at }) => [
	"hooks",
	event,
	at[0],
	"hooks",
	at[1]
];
const groupsFor = (agent, scope) => Object.fromEntries(Object.entries(require_core.handlersFor(agent, scope)).map(([event, hooks]) => [event, [{ hooks }]]));
function without(text, agent, placed) {
	const inEvent = require_core.handlersIn(require_core.settingsIn(text)).filter(({ event }) => event === placed.event);
	const isLast = inEvent.filter(({ at }) => at[0] === placed.at[0]).length === 1;
	const holdsPlace = require_core.AGENT_SETTINGS[agent].trustsByPosition && inEvent.some((one) => !one.agent && one.at[0] > placed.at[0]);
	return isLast && !holdsPlace ? remove(text, pathOf(placed).slice(0, 3)) : remove(text, pathOf(placed), 4);
}
function nextStep(text, agent, scope) {
	const [settings, wanted] = [require_core.settingsIn(text), require_core.handlersFor(agent, scope)];
	const all = require_core.handlersIn(settings);
	const ours = all.filter((placed) => placed.agent === agent);
	if (!settings.hooks) return append(text, [], groupsFor(agent, scope), "hooks");
	for (const [event, hooks] of Object.entries(wanted)) {
		if (!require_core.asArguments(settings.hooks)[event]) return append(text, ["hooks"], [{ hooks }], event);
		const isShared = ({ at }) => all.some((one) => one.event === event && one.at[0] === at[0] && one.agent !== agent);
		const here = ours.filter((placed) => placed.event === event);
		const narrowed = here.find((placed) => placed.matcher && !isShared(placed));
		if (narrowed) return remove(text, [...pathOf(narrowed).slice(0, 3), "matcher"]);
		const usable = here.filter(({ matcher }) => !matcher);
		if (usable.length === 0) return append(text, ["hooks", event], { hooks });
		for (const [index, handler] of hooks.entries()) {
			const placed = usable[index];
			if (!placed) return append(text, pathOf(usable.at(-1)).slice(0, -1), handler);
			if (!(0, node_util.isDeepStrictEqual)({ ...placed.handler }, handler)) return replace(text, pathOf(placed), handler);
		}
		const extra = here.findLast((placed) => !usable.slice(0, hooks.length).includes(placed));
		if (extra) return without(text, agent, extra);
	}
	const stale = ours.findLast(({ event }) => !Object.hasOwn(wanted, event));
	return stale && without(text, agent, stale);
}
function withOurHooks(written, agent, scope) {
	let text = require_core.withoutBom(written ?? "");
	const bom = written === void 0 || written === text ? "" : "\uFEFF";
	if (text.trim() === "") text += JSON.stringify({ hooks: groupsFor(agent, scope) }, null, 2) + (written === void 0 ? "\n" : "");
	for (let next; next = nextStep(text, agent, scope);) text = next;
	return bom + text;
}
function withoutOurHooks(written, agent) {
	if (written === void 0) return void 0;
	let text = require_core.withoutBom(written);
	const bom = written === text ? "" : "\uFEFF";
	const isMadeByUs = /^\{[^]*\}\r?\n$/.test(written);
	for (let last; last = require_core.handlersIn(require_core.settingsIn(text)).findLast((placed) => placed.agent === agent);) text = without(text, agent, last);
	return isMadeByUs && text.trim() === "" ? void 0 : bom + text;
}
Object.defineProperty(exports, "IS_WINDOWS", {
	enumerable: true,
	get: function() {
		return IS_WINDOWS;
	}
});
Object.defineProperty(exports, "checkShape", {
	enumerable: true,
	get: function() {
		return checkShape;
	}
});
Object.defineProperty(exports, "findOurCommand", {
	enumerable: true,
	get: function() {
		return findOurCommand;
	}
});
Object.defineProperty(exports, "foldersOnPath", {
	enumerable: true,
	get: function() {
		return foldersOnPath;
	}
});
Object.defineProperty(exports, "hasOurHooks", {
	enumerable: true,
	get: function() {
		return hasOurHooks;
	}
});
Object.defineProperty(exports, "isOnMachine", {
	enumerable: true,
	get: function() {
		return isOnMachine;
	}
});
Object.defineProperty(exports, "machineOf", {
	enumerable: true,
	get: function() {
		return machineOf;
	}
});
Object.defineProperty(exports, "mentionsUs", {
	enumerable: true,
	get: function() {
		return mentionsUs;
	}
});
Object.defineProperty(exports, "obstacles", {
	enumerable: true,
	get: function() {
		return obstacles;
	}
});
Object.defineProperty(exports, "programIn", {
	enumerable: true,
	get: function() {
		return programIn;
	}
});
Object.defineProperty(exports, "readJsonOrEmpty", {
	enumerable: true,
	get: function() {
		return readJsonOrEmpty;
	}
});
Object.defineProperty(exports, "readTextOrEmpty", {
	enumerable: true,
	get: function() {
		return readTextOrEmpty;
	}
});
Object.defineProperty(exports, "realPath", {
	enumerable: true,
	get: function() {
		return realPath;
	}
});
Object.defineProperty(exports, "shown", {
	enumerable: true,
	get: function() {
		return shown;
	}
});
Object.defineProperty(exports, "withOurHooks", {
	enumerable: true,
	get: function() {
		return withOurHooks;
	}
});
Object.defineProperty(exports, "withoutOurHooks", {
	enumerable: true,
	get: function() {
		return withoutOurHooks;
	}
});
