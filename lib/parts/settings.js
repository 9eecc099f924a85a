const { dirname, join } = process.getBuiltinModule("node:path");
import { asArguments, contains, onDemand, parseArguments, withoutBom } from "./core.js";
import { COMMAND, NOT_FOUND, NOT_FOUND_THROUGH_MODEL, agentCalledBy, forEitherShell, launcher } from "./launcher.js";
import { claude } from "./messages.js";
// src/core/agents/claude/settings.ts
const userFolder$2 = ({ home, env }) => env.CLAUDE_CONFIG_DIR || join(home, ".claude");
const claudeSettings = {
	userFolder: userFolder$2,
	hooksFile: "settings.json",
	otherFiles: ({ root }) => [join(root, ".claude", "settings.local.json")],
	reads: {
		comments: false,
		bom: true
	},
	events: {
		SessionStart: {
			parts: claude.startHooks,
			ifMissing: NOT_FOUND_THROUGH_MODEL
		},
		SubagentStart: { parts: claude.startHooks },
		UserPromptSubmit: {},
		PreToolUse: {},
		PostToolUse: {},
		PostToolUseFailure: {},
		PostToolBatch: {},
		Stop: {},
		SubagentStop: {}
	},
	root: { word: {
		sh: "$CLAUDE_PROJECT_DIR",
		powershell: "$env:CLAUDE_PROJECT_DIR"
	} },
	handler: (scripts) => ({
		type: "command",
		command: forEitherShell(scripts),
		timeout: 60,
		statusMessage: COMMAND
	}),
	switches: ({ disableAllHooks }) => ({ ...typeof disableAllHooks === "boolean" && { disableAllHooks } }),
	leftToDo: { project: "Start Claude Code in the project's root: from a subfolder it finds no hooks." },
	trust({ root, home, env }, read) {
		const { projects } = read(join(env.CLAUDE_CONFIG_DIR || home, ".claude.json"));
		return asArguments(asArguments(projects)[root]).hasTrustDialogAccepted ? { isTrusted: true } : {};
	}
};
// src/core/agents/codex/settings.ts
const WHOLE = { additionalContextLimit: 0 };
const TRUST_THEM = "Start Codex, trust the project, and then trust our hooks in /hooks.";
const userFolder$1 = ({ home, env }) => env.CODEX_HOME || join(home, ".codex");
const codexSettings = {
	userFolder: userFolder$1,
	hooksFile: "hooks.json",
	otherFiles: (machine) => [userFolder$1(machine), join(machine.root, ".codex")].map((folder) => join(folder, "config.toml")),
	reads: {
		comments: false,
		bom: false
	},
	events: {
		SessionStart: {
			fields: WHOLE,
			ifMissing: NOT_FOUND_THROUGH_MODEL
		},
		SubagentStart: { fields: WHOLE },
		UserPromptSubmit: { fields: WHOLE },
		PreToolUse: { fields: WHOLE },
		PostToolUse: { fields: WHOLE },
		PostCompact: {},
		Stop: {},
		SubagentStop: {}
	},
	root: {
		first: {
			sh: "root=$PWD; until [ -z \"$root\" ] || [ -e \"$root/.git\" ]; do root=${root%/*}; done",
			powershell: "$root = Get-Item -Force -LiteralPath .; while ($root -and !(Test-Path -LiteralPath \"$($root.FullName)/.git\")) { $root = $root.Parent }; $root = if ($root) { $root.FullName } else { \".\" }"
		},
		word: {
			sh: "${root:-.}",
			powershell: "$root"
		}
	},
	handler: ({ sh, powershell }) => ({
		type: "command",
		command: sh,
		commandWindows: powershell,
		timeout: 60
	}),
	trustsByPosition: true,
	leftToDo: { always: `${TRUST_THEM} Until then, Codex skips them.` }
};
function switchesInToml(text) {
	let table = "";
	return text.split("\n").flatMap((written) => {
		const line = written.replace(/\s#.*|[\s"']/g, "");
		if (line.startsWith("[")) table = `${line.replace(/^\[+|\]+$/g, "")}.`;
		return /^(?:features(?:\.|=\{(?:.*,)?)(?:codex_)?hooks|hooks\.state\b.*\benabled)=false\b/.test(table + line) ? table + line : [];
	});
}
const listOf = (value) => Array.isArray(value) ? value : [];
function trustInListing(result, scopes) {
	const [listing] = listOf(asArguments(result).data).map(asArguments);
	if (!listing) return {};
	const ours = listOf(listing.hooks).map(asArguments).filter(({ command }) => agentCalledBy(command) === "codex");
	const no = (problem) => ({
		isTrusted: false,
		problem
	});
	if (!scopes.every((scope) => ours.some(({ source }) => source === scope))) {
		const said = [...listOf(listing.errors).map((error) => asArguments(error).message), ...listOf(listing.warnings)].join("; ");
		return no(`Codex does not load our hooks. ${TRUST_THEM} If config.toml sets features.hooks to false, remove that.${said && ` Mend what Codex reports: ${said}`}`);
	}
	if (ours.some(({ trustStatus }) => trustStatus === "untrusted" || trustStatus === "modified")) return no("Codex skips hooks that are new or have changed. Start Codex, and trust ours in /hooks.");
	return ours.some(({ enabled }) => enabled === false) ? {
		isTrusted: true,
		problem: "A hook of ours is turned off. Start Codex, and turn it on in /hooks."
	} : { isTrusted: true };
}
// src/core/agents/gemini/settings.ts
const TRUST_IT = "Trust the folder when Gemini CLI asks, or with /permissions: elsewhere it runs no hooks.";
const userFolder = ({ home, env }) => join(env.GEMINI_CLI_HOME || home, ".gemini");
const geminiSettings = {
	userFolder,
	hooksFile: "settings.json",
	otherFiles: () => [],
	oldest: {
		package: "@google/gemini-cli",
		version: "0.44.0",
		fault: "may drop the conversation from a request that a hook adds rules to"
	},
	reads: {
		comments: true,
		bom: false
	},
	events: {
		SessionStart: { ifMissing: { systemMessage: NOT_FOUND } },
		BeforeAgent: {},
		BeforeModel: {},
		BeforeTool: {},
		AfterTool: {},
		AfterAgent: {}
	},
	root: { word: {
		sh: ".",
		powershell: "."
	} },
	handler: (scripts) => ({
		name: COMMAND,
		type: "command",
		command: forEitherShell(scripts),
		timeout: 6e4
	}),
	switches({ hooksConfig }) {
		const { enabled, disabled } = asArguments(hooksConfig);
		return {
			...typeof enabled === "boolean" && { "hooksConfig.enabled": !enabled },
			...Array.isArray(disabled) && disabled.includes("dsh-agents-rules") && { "hooksConfig.disabled": true }
		};
	},
	leftToDo: {
		always: TRUST_IT,
		project: "Start Gemini CLI in the project's root: from a subfolder it finds no hooks."
	},
	trust(machine, read, realPath) {
		const { root, env } = machine;
		const answer = (isTrusted) => ({
			isTrusted,
			...!isTrusted && { problem: `The folder is not trusted. ${TRUST_IT}` }
		});
		const forced = env.GEMINI_CLI_TRUST_WORKSPACE;
		if (forced === "true" || forced === "false") return answer(forced === "true");
		const { security } = read(join(userFolder(machine), "settings.json"));
		if (asArguments(asArguments(security).folderTrust).enabled === false) return answer(true);
		const file = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(userFolder(machine), "trustedFolders.json");
		const [nearest] = Object.entries(read(file)).filter(([path, level]) => contains(realPath(level === "TRUST_PARENT" ? dirname(path) : path), root)).sort(([a], [b]) => b.length - a.length);
		return answer(nearest !== void 0 && nearest[1] !== "DO_NOT_TRUST");
	}
};
// src/core/agents/settings.ts
const jsonc = onDemand("jsonc-parser");
const AGENT_SETTINGS = {
	claude: claudeSettings,
	codex: codexSettings,
	gemini: geminiSettings
};
function hooksFileOf(agent, scope, machine) {
	const { userFolder, hooksFile } = AGENT_SETTINGS[agent];
	return join(scope === "user" ? userFolder(machine) : join(machine.root, `.${agent}`), hooksFile);
}
const settingsFilesOf = (agent, machine) => [...new Set([
	hooksFileOf(agent, "user", machine),
	hooksFileOf(agent, "project", machine),
	...AGENT_SETTINGS[agent].otherFiles(machine)
])];
function handlersFor(agent, scope) {
	const { events, root, handler } = AGENT_SETTINGS[agent];
	const handlers = ({ parts = 1, fields, ifMissing }) => Array.from({ length: parts }, (_, at) => {
		const args = at === 0 ? `hook ${agent}` : `hook ${agent} --part ${at + 1}`;
		const scripts = launcher(args, scope === "project" ? root : void 0, at === 0 ? ifMissing : void 0);
		return {
			...handler(scripts),
			...fields
		};
	});
	return Object.fromEntries(Object.entries(events).map(([event, hooks]) => [event, handlers(hooks)]));
}
function settingsIn(text) {
	const json = withoutBom(text);
	const errors = [];
	const value = parseArguments(json) ?? (/^\s*[{/]/.test(json) && jsonc().parse(json, errors));
	return errors.length > 0 ? {} : asArguments(value);
}
function flawFor(agent, text) {
	const { reads } = AGENT_SETTINGS[agent];
	if (!reads.bom && withoutBom(text) !== text) return "a byte order mark";
	return !reads.comments && parseArguments(withoutBom(text)) === void 0 ? "comments" : void 0;
}
function handlersIn({ hooks }) {
	const objectsIn = (list) => Array.isArray(list) ? list.map(asArguments) : [];
	return Object.entries(asArguments(hooks)).flatMap(([event, groups]) => objectsIn(groups).flatMap(({ matcher, hooks: handlers }, group) => objectsIn(handlers).map((handler, index) => ({
		event,
		at: [group, index],
		matcher: matcher === "*" ? void 0 : matcher || void 0,
		handler,
		agent: agentCalledBy(handler.command)
	}))));
}
function ourHooksIn(text) {
	const settings = settingsIn(text);
	const handlers = handlersIn(settings).filter(({ agent }) => agent && !flawFor(agent, text)).map(({ event, matcher, handler }) => JSON.stringify([
		event,
		matcher,
		Object.keys(handler).sort().map((key) => [key, handler[key]])
	]));
	const switches = Object.values(AGENT_SETTINGS).flatMap((agent) => Object.entries(agent.switches?.(settings) ?? {})).flatMap(([name, isOff]) => isOff ? name : []);
	return [
		...handlers,
		...switches,
		...switchesInToml(text)
	].sort().join("\n");
}
export { AGENT_SETTINGS, flawFor, handlersFor, handlersIn, hooksFileOf, jsonc, ourHooksIn, settingsFilesOf, settingsIn, trustInListing };
