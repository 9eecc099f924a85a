const { realpathSync } = process.getBuiltinModule("node:fs");
import { HOOKED_AGENTS } from "./agents.js";
import { forgiveIn, readRules, settingOf, storedRules } from "./frozen.js";
import { counted, nearMiss, printable } from "./core.js";
import { hookSessionsOf, stateStoreIn, withSessionLock } from "./hook-sessions.js";
import { storeIn } from "./host.js";
import { loadRules, openProject, print } from "./cli.js";
// src/cli/hook/forgive.ts
async function forgive(name, options) {
	const project = await openProject(options);
	const forgiven = [];
	const known = new Set((await loadRules(project)).rules.map((rule) => rule.name));
	for (const { agent, folder } of hookSessionsOf(realpathSync.native(project.place.root))) await withSessionLock(folder, async () => {
		const frozen = storedRules(storeIn(folder)) ?? await readRules(options);
		for (const rule of frozen.snapshot.rules) known.add(rule.name);
		const rules = await forgiveIn(settingOf(HOOKED_AGENTS[agent], frozen, stateStoreIn(folder)), name);
		if (rules.length > 0) forgiven.push(rules);
	});
	if (name !== void 0 && forgiven.length === 0 && !known.has(name)) {
		const meant = nearMiss(name, [...known]);
		throw new Error(`no rule is named ${name}.${meant ? ` Did you mean ${meant}?` : ""}`);
	}
	const names = printable([...new Set(forgiven.flat())].join(", "));
	await print([forgiven.length > 0 ? `Forgiven in ${counted(forgiven.length, "session")}: ${names}` : `Nothing is owed${name === void 0 ? "" : ` under ${printable(name)}`} in this project's sessions of other agents. In dsh, use /rules forgive.`]);
}
export { forgive };
