let node_fs = require("node:fs");
const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
// src/cli/hook/forgive.ts
async function forgive(name, options) {
	const project = await require_project.openProject(options);
	const forgiven = [];
	const known = new Set((await require_project.loadRules(project)).rules.map((rule) => rule.name));
	for (const { agent, folder } of require_core.hookSessionsOf(node_fs.realpathSync.native(project.place.root))) await require_core.withSessionLock(folder, async () => {
		const frozen = require_core.storedRules(require_core.storeIn(folder)).rules ?? await require_core.readRules(options);
		for (const rule of frozen.snapshot.rules) known.add(rule.name);
		const rules = await require_core.forgiveIn(require_core.hookSettingOf(require_core.HOOKED_AGENTS[agent], frozen, require_core.stateStoreIn(folder)), name);
		if (rules.length > 0) forgiven.push(rules);
	});
	if (name !== void 0 && forgiven.length === 0 && !known.has(name)) {
		const meant = require_core.nearMiss(name, [...known]);
		throw new Error(`no rule is named ${name}.${meant ? ` Did you mean ${meant}?` : ""}`);
	}
	const names = require_core.printable([...new Set(forgiven.flat())].join(", "));
	await require_project.print([forgiven.length > 0 ? `Forgiven in ${require_core.counted(forgiven.length, "session")}: ${names}` : `Nothing is owed${name === void 0 ? "" : ` under ${require_core.printable(name)}`} in this project's sessions of other agents. In dsh, use /rules forgive.`]);
}
exports.forgive = forgive;
