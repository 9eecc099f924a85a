const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
let node_module = require("node:module");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
let node_vm = require("node:vm");
let node_os = require("node:os");
let node_events = require("node:events");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/core/events/exceptions.ts
const MARKER = "agents-rules-ignore";
const EXCEPTION = /agents-rules-ignore[ \t]+([^\n]{1,200}?):[ \t]+((?:(?!agents-rules-ignore)[^\n])*)/g;
const COMMENT_END = /\*\/|--%?>|#\}|%>|\?>/;
const ALL_EXCEPTIONS = { counts: () => true };
const keyOfException = ({ name, reason }) => `${name}: ${reason}`;
const commentOf = (exception) => `${MARKER} ${keyOfException(exception)}`;
const mayHaveException = (text) => text?.includes(MARKER) ?? false;
function exceptionsIn(text = "") {
	if (!mayHaveException(text)) return [];
	return [...text.matchAll(EXCEPTION)].map(([, name = "", rest = ""]) => ({
		name,
		reason: (rest.split(COMMENT_END, 1)[0] ?? "").trimEnd()
	})).filter(({ reason }) => /[\p{L}\p{N}]/u.test(reason));
}
function addedExceptions({ text, before, otherBefores = [] }) {
	const had = mayHaveException(text) ? [before, ...otherBefores].map((old) => exceptionsIn(old).map(keyOfException)) : [];
	return exceptionsIn(text).filter((exception) => {
		const found = had.map((keys) => keys.indexOf(keyOfException(exception)));
		for (const [index, at] of found.entries()) if (at >= 0) had[index]?.splice(at, 1);
		return found.every((at) => at < 0);
	});
}
function lineAround(text, offset) {
	const end = text.indexOf("\n", offset);
	return {
		start: offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1,
		end: end < 0 ? text.length : end
	};
}
// src/core/events/event.ts
const SOURCES = [
	"text",
	"thinking",
	"tool"
];
const OTHER_FILE_TOOLS = "*";
const NO_TEXT$1 = {
	scopes: [],
	spared: "always"
};
const fileOf = ({ paths, tree }) => ({
	path: paths.at(-1) ?? "",
	tree
});
const proseEvent = (source, text = "") => ({
	type: "prose",
	source,
	scopes: [],
	paths: [],
	text
});
const changeEvent = (change) => ({
	type: "change",
	source: "tool",
	madeBy: "unknown",
	exceptions: ALL_EXCEPTIONS,
	...change.text === void 0 ? NO_TEXT$1 : { scopes: [
		"write",
		"edit",
		"*"
	] },
	...change
});
const finishEvent = (pasts, lastReply) => ({
	type: "finish",
	source: "tool",
	...NO_TEXT$1,
	paths: [],
	pasts,
	lastReply
});
// src/core/tools/tool.ts
const stringOf = (value) => typeof value === "string" ? value : void 0;
const asArguments = (args) => typeof args === "object" && args ? args : {};
const BOTH_SCOPES = ["write", "edit"];
const reading = (path, isUnshown) => ({
	type: "read",
	...NO_TEXT$1,
	path,
	isUnshown
});
const changing = (path) => ({
	type: "change",
	...NO_TEXT$1,
	path
});
function parseArguments(json) {
	try {
		return JSON.parse(json);
	} catch {
		return;
	}
}
// src/core/history/recorded.ts
const listOf$1 = (value) => Array.isArray(value) ? value.map(asArguments) : [];
const textIn = (content, key = "text") => stringOf(content) ?? listOf$1(content).map((block) => stringOf(block[key]) ?? "").join("");
const labelOf = (value) => typeof value === "object" ? "" : String(value);
const timeIn = (value) => typeof value === "number" ? value : Date.parse(labelOf(value)) || void 0;
const runningAs = (job) => ({
	outcome: "running",
	job
});
const jobEnd = (job, hasPassed) => ({
	id: job,
	type: "job-end",
	job,
	outcome: hasPassed ? "passed" : "failed"
});
const jobOutput = (job, output) => ({
	id: job,
	type: "job-output",
	job,
	output
});
var OpenCalls = class {
	calls = new Map();
	open(key, call) {
		this.calls.set(key, {
			type: "call",
			outcome: "refused",
			...call
		});
		return [];
	}
	close(key, result) {
		const call = this.calls.get(key);
		this.calls.delete(key);
		return call ? [Object.assign(call, result(call))] : [];
	}
	flush() {
		return [...this.calls.keys()].flatMap((key) => this.close(key, () => ({})));
	}
};
// src/core/agents/hooked.ts
const AGENT_NAMES = [
	"claude",
	"codex",
	"gemini"
];
const MAX_OUTPUT_BYTES = 1048576;
// src/core/agents/payload.ts
function requiredText(payload, key) {
	const text = stringOf(payload[key]);
	if (!text) throw new Error(`the event's ${key} is missing, or is no text`);
	return text;
}
const isJsonObject = (value) => value === asArguments(value) && !Array.isArray(value);
function requiredCall(payload) {
	if (!isJsonObject(payload.tool_input)) throw new Error("the event's tool_input is missing, or is no object");
	return [requiredText(payload, "tool_name"), asArguments(payload.tool_input)];
}
// src/core/agents/reply.ts
function commonReply({ decision, context, forUser }, payload, specific) {
	const hasSpecific = context !== void 0 || specific !== void 0;
	return {
		...decision && {
			decision: "block",
			reason: decision.reason
		},
		systemMessage: forUser,
		hookSpecificOutput: hasSpecific ? {
			hookEventName: stringOf(payload.hook_event_name),
			additionalContext: context,
			...specific
		} : void 0
	};
}
// src/core/agents/claude/tools.ts
const TOOLS$3 = new Map([
	["Task", "subagent"],
	["Agent", "subagent"],
	["SendMessage", "send_message"],
	["TodoWrite", "todo_write"],
	["TaskCreate", "todo_write"],
	["TaskUpdate", "todo_write"],
	["TaskOutput", "job_output"],
	["TaskStop", "job_kill"],
	["TaskList", "job_list"],
	["TaskGet", "job_list"],
	["CronList", "job_list"],
	["CronDelete", "job_kill"],
	["CronCreate", "create_goal"],
	["ScheduleWakeup", "create_goal"],
	["ListAgents", "list_agents"],
	["ReportFindings", "report"],
	["ToolSearch", "tool_search"],
	["EnterPlanMode", "todo_write"],
	["ExitPlanMode", "exit_plan_mode"],
	["AskUserQuestion", "ask_user_question"],
	["WebFetch", "web_fetch"],
	["WebSearch", "web_search"],
	["PowerShell", "pwsh"],
	["Monitor", "bash"]
]);
const PLAN_FILE = /[/\\]\.claude[/\\]plans[/\\][^/\\]+\.md$/;
function callOf$3(name, input) {
	const { file_path } = input;
	if (/^(?:Write|Edit)$/.test(name) && PLAN_FILE.test(labelOf(file_path))) return {
		tool: "exit_plan_mode",
		args: { plan: input.content ?? input.new_string }
	};
	if (name === "NotebookEdit") {
		const { notebook_path, ...rest } = input;
		return {
			tool: "notebookedit",
			args: {
				file_path: notebook_path,
				...rest
			}
		};
	}
	if (name === "MultiEdit") return {
		tool: "edit_file",
		args: {
			file_path,
			edits: listOf$1(input.edits).map((edit) => ({
				oldText: edit.old_string,
				newText: edit.new_string
			}))
		}
	};
	if (name === "Edit" && input.old_string === "") return {
		tool: "write",
		args: {
			file_path,
			content: input.new_string
		}
	};
	return {
		tool: TOOLS$3.get(name) ?? name.toLowerCase(),
		args: input
	};
}
const JOB_END = /^<(?:task-notification|retrieval_status)>[^]{0,99}?<task.id>(\w+)<[^]{0,2000}?<status>(completed|failed|killed|stopped)<\/status>\s*(.*)/;
function between$1(text, open, close) {
	const [start, end] = [text.indexOf(open), text.lastIndexOf(close)];
	return start >= 0 && end > start ? text.slice(start + open.length, end) : void 0;
}
function jobEndIn(text) {
	const [, job, status, rest = ""] = JOB_END.exec(text) ?? [];
	if (!job) return void 0;
	return {
		job,
		hasPassed: status === "completed" && !/exit.code\W+[1-9]/.test(rest),
		output: between$1(text, "<output>\n", "</output>"),
		outputFile: /<output-file>([^<\n]+)<\/output-file>/.exec(text)?.[1]
	};
}
// src/core/agents/claude/messages.ts
const isFromClaude = (payload) => Boolean(stringOf(payload.transcript_path)) && ![
	"cursor_version",
	"timestamp",
	"turn_id"
].some((key) => key in payload);
function outputOf({ stdout, stderr, persistedOutputPath }, { tailOf }) {
	const file = stringOf(persistedOutputPath);
	return (file && tailOf(file, 1048576)) ?? [stdout, stderr].flatMap((text) => stringOf(text) ?? []).join("\n");
}
function endOf(id, tool, result, lookups) {
	const job = stringOf(tool === "Monitor" ? result.taskId : result.backgroundTaskId);
	if (job) return {
		moment: "after",
		id,
		outcome: "running",
		job,
		outputFile: stringOf(result.backgroundOutputPath)
	};
	if (tool === "TaskStop") return {
		moment: "after",
		id,
		outcome: "passed",
		endedJobs: [{
			job: labelOf(result.task_id),
			outcome: "failed"
		}]
	};
	return {
		moment: "after",
		id,
		outcome: result.interrupted === true ? "ended" : result.returnCodeInterpretation ? "failed" : "passed",
		output: outputOf(result, lookups)
	};
}
function promptOf(text, turn, { tailOf }) {
	const end = jobEndIn(text);
	if (!end) return {
		moment: "prompt",
		text,
		turn
	};
	const output = end.outputFile && tailOf(end.outputFile, 1048576);
	return {
		moment: "job-end",
		job: end.job,
		outcome: end.hasPassed ? "passed" : "failed",
		output,
		turn
	};
}
function stopOf$1({ last_assistant_message: said, background_tasks: tasks }, { tailOf }) {
	const running = listOf$1(tasks).filter(({ status }) => status === "running");
	const background = {
		jobs: running.map(({ id }) => labelOf(id)),
		hasSubagent: running.some(({ type }) => type === "subagent"),
		readOutput: (file) => tailOf(file, MAX_OUTPUT_BYTES)
	};
	return {
		moment: "stop",
		lastReply: stringOf(said) ?? "",
		background: tasks === void 0 ? void 0 : background
	};
}
function momentOf$2(payload, lookups) {
	const [id = "", tool = "", turn] = [
		payload.tool_use_id,
		payload.tool_name,
		payload.prompt_id
	].map(stringOf);
	switch (requiredText(payload, "hook_event_name")) {
		case "SessionStart": return {
			moment: "start",
			context: /^(?:resume|fork)$/.test(stringOf(payload.source) ?? "") ? "resumed" : "fresh"
		};
		case "SubagentStart": return {
			moment: "start",
			context: "fresh"
		};
		case "UserPromptSubmit": return promptOf(stringOf(payload.prompt) ?? "", turn, lookups);
		case "PreToolUse": {
			const reply = turn === void 0 ? id : void 0;
			return {
				moment: "before",
				id,
				...callOf$3(...requiredCall(payload)),
				cwd: stringOf(payload.cwd),
				reply
			};
		}
		case "PostToolUse": return endOf(id, tool, asArguments(payload.tool_response), lookups);
		case "PostToolUseFailure": {
			const output = stringOf(payload.error) ?? "";
			return {
				moment: "after",
				id,
				outcome: /^Exit code \d/.test(output) ? "failed" : "refused",
				output
			};
		}
		case "PostToolBatch": return { moment: "reply" };
		case "Stop":
		case "SubagentStop": return payload.agent_type === "" ? void 0 : stopOf$1(payload, lookups);
		default: return;
	}
}
const TAKES_CONTEXT = {
	start: "yes",
	before: "yes",
	after: "yes",
	prompt: "last",
	"job-end": "last",
	reply: "last",
	stop: "no"
};
const claude = {
	name: "claude",
	title: "Claude Code",
	canAsk: true,
	maxContext: 1e4,
	startHooks: 8,
	ownRuleFolders: [".claude/rules", "~/.claude/rules"],
	read(payload, lookups) {
		const moment = isFromClaude(payload) ? momentOf$2(payload, lookups) : void 0;
		if (!moment) return void 0;
		const [session, cwd] = [requiredText(payload, "session_id"), requiredText(payload, "cwd")];
		const agentId = stringOf(payload.agent_id);
		return {
			...moment,
			session,
			startFolder: lookups.env.CLAUDE_PROJECT_DIR || cwd,
			subagent: agentId ? {
				id: agentId,
				preset: stringOf(payload.agent_type)
			} : void 0,
			isUnique: "tool_use_id" in payload || "tool_calls" in payload || payload.source === "startup",
			takesContext: TAKES_CONTEXT[moment.moment]
		};
	},
	write({ decision, endsTurn, ...rest }, payload) {
		if (!decision || decision.verdict === "send-back") return commonReply({
			...rest,
			decision
		}, payload);
		const permission = {
			permissionDecision: decision.verdict,
			permissionDecisionReason: decision.reason
		};
		return {
			...commonReply(rest, payload, permission),
			...endsTurn && {
				continue: false,
				stopReason: endsTurn
			}
		};
	}
};
// src/core/shell/command.ts
const isRead = ({ does }) => does === "read" || does === "search";
const isAmong = (names, name) => ` ${names ?? ""} `.includes(` ${name} `);
const optionsNamed = ({ options }, names) => options.filter(({ name }) => isAmong(names, name));
const has$1 = (command, names) => optionsNamed(command, names).length > 0;
const valuesOf = (command, names) => optionsNamed(command, names).flatMap(({ value }) => value ?? []);
function printedBy(command) {
	const value = command.program.prints?.(command);
	if (value === void 0 || command.redirects.some(({ takesOutput }) => takesOutput)) return void 0;
	return {
		value,
		isOpen: command.input?.isOpen
	};
}
const TOOL_PREFIX = "tool:";
const baseName = (program) => program.replace(/^.*[/\\]/s, "").replace(/\.(?:exe|cmd|bat)$/i, "");
function pipedFrom(command) {
	const later = new Set(command.next);
	for (const { next } of later) for (const further of next) later.add(further);
	return [...later];
}
const subcommandOptions = ({ options }) => ({ options: options.filter(({ isOfMainProgram }) => !isOfMainProgram) });
const withWrappers = (command) => [command, ...command.wrapper ? withWrappers(command.wrapper) : []];
const isDevice = ({ value }) => /^(?:\/dev\/|\$null$|nul$)/i.test(value);
const spellsName = ({ value }) => /(?:^|\/)\.?\w[^/]*$/.test(value);
const IS_ABSOLUTE = /^(?:[/\\~]|[A-Za-z]:[/\\]|\$\{?HOME\b)/;
function pathIn$2(folder, { value, isOpen }) {
	const path = value.replace(/^\$(?:HOME|\{HOME\}|env:HOME|env:USERPROFILE)(?=[/\\]|$)/, "~").replace(/^\$(?:PWD|\{PWD\}|\(pwd\))(?=[/\\]|$)/, ".");
	if (path === "" || isOpen && (path === value || /[$`]/.test(path))) return void 0;
	return IS_ABSOLUTE.test(path) ? path : folder === void 0 ? void 0 : folder === "." ? path : `${folder}/${path}`;
}
const singleQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
// src/core/agents/shell.ts
const shellToolIn = (folder = "") => /^(?:[a-z]:|\\\\)/i.test(folder) ? "pwsh" : "bash";
// src/core/agents/codex/tools.ts
const NAMESPACE = /^(?:collaboration|multi_agent_v1|clock|message_user)_*/;
const TOOLS$2 = new Map([
	["exec", "run_code"],
	["update_plan", "todo_write"],
	["spawn_agent", "subagent"],
	["send_input", "send_message"],
	["followup_task", "send_message"],
	["send_message_to_user_async", "send_message"],
	["close_agent", "interrupt_agent"],
	["request_user_input", "ask_user_question"],
	["request_user_input_async", "ask_user_question"],
	["webrun", "web_search"],
	["wait_agent", "job_output"],
	["sleep", "job_output"]
]);
const isInScript = (id) => id.startsWith("exec-");
function lineOf$2(command) {
	if (!Array.isArray(command)) return stringOf(command) ?? "";
	const words = command.map(labelOf);
	return /^(?:-l?c|-Command)$/.test(words.at(-2) ?? "") && words.length <= 4 ? words.at(-1) ?? "" : words.map(singleQuoted).join(" ");
}
const SHELL_PATCH = /^((?:cd ([\w./-]+|'[^']*'|"[^"$`]*") && )?apply_patch) ?<< ?(['"]?)(\w+)\3\n([^]*?)\n\4(?![^\n])/;
function patchIn(line) {
	const [whole, start = "", folder = "", quote, , patch = ""] = SHELL_PATCH.exec(line.trim()) ?? [];
	return whole === line.trim() && (quote || !/\$\(|`/.test(patch)) ? {
		start,
		folder: folder.replace(/^['"]|['"]$/g, ""),
		patch
	} : void 0;
}
const SHELL = /^(?:Bash|exec_command|shell|shell_command)$/;
function callOf$2(name, args, folder) {
	if (SHELL.test(name)) {
		const line = lineOf$2(args.cmd ?? args.command);
		return {
			tool: shellToolIn(folder),
			args: {
				command: patchIn(line)?.start ?? line,
				workdir: args.workdir
			}
		};
	}
	if (name === "apply_patch") return {
		tool: name,
		args: { input: args.input ?? args.command }
	};
	if (name === "view_image") return {
		tool: "read_image",
		args: { file_path: args.path }
	};
	const bare = name.replace(NAMESPACE, "");
	return {
		tool: TOOLS$2.get(bare) ?? bare,
		args
	};
}
function recordedCallOf(name, args, folder) {
	const handed = SHELL.test(name) ? patchIn(lineOf$2(args.cmd ?? args.command)) : void 0;
	if (!handed) return callOf$2(name, args, folder);
	const { resolve } = shellToolIn(folder) === "pwsh" ? node_path.win32 : node_path.posix;
	const cwd = resolve(folder, stringOf(args.workdir) ?? "", handed.folder);
	return {
		tool: "apply_patch",
		args: { input: handed.patch },
		cwd
	};
}
function endOfCommand(item) {
	const { status, exit_code: code, process_id: process } = item;
	if (status === "declined" || code === -1 && process === void 0) return { outcome: "refused" };
	return {
		outcome: typeof code !== "number" || code === -1 ? "ended" : code === 0 ? "passed" : "failed",
		output: stringOf(item.aggregated_output)
	};
}
function patchOf(changes) {
	return {
		tool: "apply_patch",
		args: { input: `*** Begin Patch\n${Object.entries(asArguments(changes)).map(([path, change]) => {
			const { type, content, unified_diff: diff, move_path: target } = asArguments(change);
			if (type === "delete") return `*** Delete File: ${path}\n`;
			if (type === "add") return `*** Add File: ${path}\n${labelOf(content).replace(/([^\n]*)\n|([^\n]+)/g, "+$1$2\n")}`;
			const hunks = labelOf(diff).replace(/^@@.*/gm, "@@").replace(/^\\ .*\n?|\n\nMoved to: .*$/gm, "");
			return `*** Update File: ${path}\n${target ? `*** Move to: ${labelOf(target)}\n` : ""}${hunks}`;
		}).join("")}*** End Patch\n` }
	};
}
// src/core/agents/codex/transcript.ts
const TAIL_BYTES = [
	16384,
	262144,
	2097152
];
const replyOf = ({ metadata, payload }) => labelOf(asArguments(metadata).sampled_through_sequence ?? asArguments(payload).call_id);
const isCall = ({ payload }) => /^(?:function|custom_tool)_call$/.test(labelOf(asArguments(payload).type));
var Transcript = class {
	tails = [];
	read;
	constructor(path, { tailOf }) {
		this.read = (maxBytes) => path ? tailOf(path, maxBytes) : void 0;
	}
	last(part, passes) {
		for (const [size, maxBytes] of TAIL_BYTES.entries()) {
			const lines = this.tails[size] ??= this.read(maxBytes)?.split("\n") ?? [];
			for (let at = lines.length - 1; at >= 0; at--) {
				const record = lines[at]?.includes(part) && asArguments(parseArguments(lines[at] ?? ""));
				if (record && passes(record)) return [record, lines.slice(at + 1)];
			}
		}
		return [];
	}
	latestReply() {
		const [record] = this.last("_call\"", isCall);
		return record && replyOf(record);
	}
	holds(text) {
		const [, since] = this.last(JSON.stringify(text).slice(1, -1), ({ type }) => type === "response_item");
		return since?.every((line) => !line.includes("\"type\":\"compacted\"")) ?? false;
	}
	commandEnd(id) {
		const itemOf = ({ payload }) => asArguments(asArguments(payload).item);
		const [record] = this.last(id, (one) => itemOf(one).id === id && itemOf(one).type === "CommandExecution");
		return record && endOfCommand(itemOf(record));
	}
	stateOf(id, reply) {
		if (!isInScript(id)) {
			const [record] = this.last(id, (one) => !isCall(one) && asArguments(one.payload).call_id === id);
			const header = textIn(asArguments(record?.payload).output).split("\nOutput:", 1)[0] ?? "";
			return record && { outcome: /^Process running with session ID/m.test(header) ? "running" : "refused" };
		}
		const [, since] = this.last("_call\"", (one) => isCall(one) && replyOf(one) === reply);
		if (!since || since.some((line) => line.includes("\"Script running with cell ID"))) return void 0;
		return { outcome: since.some((line) => /"<command_sessions>running|\\"session_id\\":\d/.test(line)) ? "running" : "refused" };
	}
};
// src/core/agents/codex/messages.ts
const MAX_REASON$2 = 8e3;
function startOf$1(id, payload, transcript) {
	const [name, input] = requiredCall(payload);
	const [cwd = "", parent] = [payload.cwd, payload.parent_tool_use_id].map(stringOf);
	const reply = transcript.latestReply() ?? parent ?? id;
	const isScripted = isInScript(parent ?? id);
	return {
		moment: "before",
		id,
		...callOf$2(name, input, cwd),
		cwd,
		reply,
		program: isScripted ? `script ${reply}` : void 0,
		mayHideReason: isScripted,
		runsAlone: name === "apply_patch" && !parent,
		mayOutlive: name === "Bash",
		replaces: parent
	};
}
function momentOf$1(payload, transcript) {
	const id = stringOf(payload.tool_use_id) ?? "";
	switch (requiredText(payload, "hook_event_name")) {
		case "SessionStart":
		case "SubagentStart": return {
			moment: "start",
			context: /^(?:resume|fork)$/.test(stringOf(payload.source) ?? "") ? "resumed" : "fresh"
		};
		case "PostCompact": return payload.agent_id ? {
			moment: "start",
			context: "fresh"
		} : void 0;
		case "UserPromptSubmit": return {
			moment: "prompt",
			text: stringOf(payload.prompt) ?? "",
			turn: stringOf(payload.turn_id)
		};
		case "PreToolUse": return startOf$1(id, payload, transcript);
		case "PostToolUse": {
			if (payload.tool_name !== "Bash") return {
				moment: "after",
				id,
				outcome: "passed"
			};
			const { outcome = "ended", output = stringOf(payload.tool_response) } = transcript.commandEnd(id) ?? {};
			return {
				moment: "after",
				id,
				outcome,
				output
			};
		}
		case "Stop":
		case "SubagentStop": return {
			moment: "stop",
			lastReply: stringOf(payload.last_assistant_message) ?? ""
		};
		default: return;
	}
}
const codex = {
	name: "codex",
	title: "Codex",
	canAsk: false,
	cannotEndTurn: true,
	maxContext: 1e400,
	startHooks: 1,
	ownRuleFolders: [],
	read(payload, lookups) {
		const path = "agent_transcript_path" in payload ? payload.agent_transcript_path : payload.transcript_path;
		const transcript = new Transcript(stringOf(path), lookups);
		const moment = momentOf$1(payload, transcript);
		if (!moment) return void 0;
		const [session, cwd] = [requiredText(payload, "session_id"), requiredText(payload, "cwd")];
		const agentId = stringOf(payload.agent_id);
		const { hook_event_name: name } = payload;
		const recordedEnd = (id, reply) => transcript.commandEnd(id) ?? (reply === void 0 ? void 0 : transcript.stateOf(id, reply));
		return {
			...moment,
			session,
			startFolder: stringOf(payload.workspace_cwd) ?? (payload.tool_name === "Bash" ? "." : cwd),
			subagent: agentId ? {
				id: agentId,
				preset: stringOf(payload.agent_type)
			} : void 0,
			isUnique: "tool_use_id" in payload || payload.source === "startup",
			takesContext: moment.moment === "stop" || name === "PostCompact" ? "no" : "yes",
			inherits: (text) => name === "SubagentStart" && transcript.holds(text),
			recordedEnd: moment.moment === "after" ? void 0 : recordedEnd
		};
	},
	write({ decision, context, forUser }, payload) {
		if (!decision || decision.verdict === "send-back") return commonReply({
			decision,
			context,
			forUser
		}, payload);
		const { reason } = decision;
		const isLong = reason.length > MAX_REASON$2;
		return commonReply({
			context: isLong ? [reason, context ?? []].flat().join("\n\n") : context,
			forUser
		}, payload, {
			permissionDecision: "deny",
			permissionDecisionReason: isLong ? "Denied by a rule. The message beside this one says why." : reason
		});
	}
};
// src/read-block.ts
const BLOCK_OPEN = "<system-reminder>\n";
const REPLACES = " They replace all earlier rules.";
const WITHDRAWS = "The rules in earlier messages no longer apply. None of them apply now.";
const isBlock = (text) => text.startsWith("<system-reminder>\n") && text.includes("<agent_rules>");
// src/core/on-demand.ts
function lazily(make) {
	let made;
	return () => made ??= make();
}
const onDemand = (name) => lazily(() => (0, node_module.createRequire)(__filename)(name));
// src/core/digest.ts
const crypto = onDemand("node:crypto");
const digestOf = (content) => crypto().createHash("sha1").update(content).digest("base64");
const sha256Of = (content) => crypto().createHash("sha256").update(content).digest("hex");
// src/core/agents/gemini/tools.ts
const TOOLS$1 = new Map([
	["write_file", "write"],
	["read_file", "read"],
	["grep_search", "grep"],
	["list_directory", "glob"],
	["invoke_agent", "subagent"],
	["complete_task", "report"],
	["google_web_search", "web_search"],
	["ask_user", "ask_user_question"],
	["activate_skill", "skill"],
	["list_background_processes", "job_list"],
	["read_background_output", "job_output"]
]);
const NOTES$1 = /^(?:write_todos|update_topic|enter_plan_mode|tracker_\w+)$/;
const withoutAt = (path, { exists }) => path.startsWith("@") && !exists(path.replace(/[/\\].*/, "")) ? path.replace(/^@[/\\]*/, "") : path;
function callOf$1(name, input, around) {
	const [server, serverTool] = around.mcp ?? [];
	if (server && serverTool) return {
		tool: `mcp__${server}__${serverTool}`,
		args: input
	};
	const { dir_path: folder, ...rest } = input;
	if (name === "run_shell_command") return {
		tool: shellToolIn(around.cwd),
		args: {
			...rest,
			workdir: folder
		}
	};
	if (name === "read_many_files") return {
		tool: "read_multiple_files",
		args: { paths: input.include }
	};
	const spelled = stringOf(input.file_path);
	const file_path = spelled && withoutAt(spelled, around);
	if (name !== "replace") return {
		tool: NOTES$1.test(name) ? "todo_write" : TOOLS$1.get(name) ?? name.replace(/^mcp_([^_]+)_/, "mcp__$1__"),
		args: {
			...rest,
			...file_path && { file_path },
			...folder !== void 0 && { path: folder }
		}
	};
	const { old_string, new_string, allow_multiple: replace_all } = input;
	if (old_string === "") return {
		tool: "write",
		args: {
			file_path,
			content: new_string
		}
	};
	const mayStray = file_path !== void 0 && !around.exists(file_path);
	return {
		tool: "edit",
		args: {
			file_path,
			old_string,
			new_string,
			replace_all
		},
		mayStray
	};
}
const WRAPPED = /^<untrusted_context[^>\n]*>\n([^]*?)\n<\/untrusted_context>/;
const NOT_RUN$1 = /^Command (?:injection detected|was cancelled by user before it could start)/;
const JOB_START = /^Command (?:moved to background \(|is running in background\. )PID: (\d+)/;
const STATUS_LINE = /^(?:Exit Code: -?\d+|Signal: \w+)$/;
function statusLinesAtEnd(text) {
	const lines = text.split("\n").flatMap((line) => line.trim() || []);
	return lines.slice(lines.findLastIndex((line) => !STATUS_LINE.test(line)) + 1);
}
function commandResult(text, display) {
	const said = WRAPPED.exec(text.slice(text.indexOf("<untrusted_context")))?.[1] ?? text;
	const job = JOB_START.exec(said)?.[1];
	if (job) return {
		outcome: "running",
		job
	};
	if (!said.startsWith("Output: ")) return {
		outcome: NOT_RUN$1.test(said) ? "refused" : "ended",
		output: said
	};
	const body = said.slice(8).replace(/(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?$/, "");
	const printed = Array.isArray(display) ? display.map((line) => textIn(line)).join("\n") : textIn(display);
	const status = statusLinesAtEnd(body).slice(statusLinesAtEnd(printed).length);
	const output = body.split("\n").slice(0, -status.length || void 0).join("\n");
	return {
		outcome: status.length === 0 ? "passed" : status[0]?.startsWith("Exit") ? "failed" : "ended",
		output: output === "(empty)" ? "" : output
	};
}
function jobsEndedIn(list) {
	return list.split(/\n(?=- \[PID )/).flatMap((entry) => {
		const [, job, code] = /^- \[PID (\d+)\] EXITED: `[^]*` \(Exit Code: (-?\d+)\)$/.exec(entry) ?? [];
		return job ? {
			job,
			outcome: code === "0" ? "passed" : "failed"
		} : [];
	});
}
function resultOf$1(name, text, display) {
	if (name === "run_shell_command") return commandResult(text, display);
	return {
		outcome: "passed",
		endedJobs: name === "list_background_processes" ? jobsEndedIn(textIn(display)) : []
	};
}
// src/core/agents/gemini/messages.ts
const MAX_MESSAGE_BYTES = 1048576;
const ESCAPES$3 = "Below, &lt; and &gt; stand for angle brackets, as Gemini CLI escapes those here.";
const TOO_OLD = "dsh-agents-rules: This Gemini CLI is too old to be given the rules that always apply. Update it.";
function lastMessage({ transcript_path }, { tailOf }) {
	const lines = tailOf(stringOf(transcript_path) ?? "", MAX_MESSAGE_BYTES)?.split("\n") ?? [];
	for (const line of lines.reverse()) {
		const record = asArguments(parseArguments(line));
		if (record.type === "user" || record.type === "gemini") return record;
	}
}
function idOf(name, input) {
	const { file_path, command, pattern, dir_path } = asArguments(input);
	return digestOf(JSON.stringify([
		name,
		file_path ?? command ?? pattern ?? input,
		dir_path
	]));
}
const messagesIn = ({ llm_request }) => listOf$1(asArguments(llm_request).messages);
function openingOf$1(payload) {
	const [first, second] = messagesIn(payload).map(({ content }) => textIn(content));
	return digestOf(first?.replace(/^<session_context>[^]*?<\/session_context>/, "") || (second ?? ""));
}
function actorOf(payload, lookups) {
	if (!/^(?:BeforeModel|BeforeTool|AfterTool)$/.test(labelOf(payload.hook_event_name))) return {};
	const first = textIn(messagesIn(payload)[0]?.content);
	if (first.startsWith("<session_context>")) return {};
	const waiting = listOf$1(lastMessage(payload, lookups)?.toolCalls).filter(({ status }) => status === "scheduled");
	const tasks = waiting.filter(({ name }) => name === "invoke_agent");
	const id = idOf(payload.tool_name, payload.tool_input);
	if (tasks.length === 0 || waiting.some(({ name, args }) => idOf(name, args) === id)) return {};
	const all = tasks.map(({ args }) => asArguments(args));
	const quoted = all.filter(({ prompt }) => first.includes(textIn(prompt)));
	const [preset, ...others] = new Set((quoted.length > 0 ? quoted : all).map((task) => stringOf(task.agent_name)));
	return {
		subagent: {
			id: labelOf(tasks[0]?.id),
			preset: others.length === 0 ? preset : void 0
		},
		isCrowd: tasks.length > 1
	};
}
function stopOf(payload, lookups) {
	const last = lastMessage(payload, lookups);
	if (!last) return {
		moment: "stop",
		lastReply: textIn(payload.prompt_response).split("\n").at(-1) ?? ""
	};
	return last.type === "gemini" && !last.toolCalls ? {
		moment: "stop",
		lastReply: textIn(last.content)
	} : void 0;
}
function momentOf(payload, { subagent, isCrowd }, lookups) {
	const [name, input, cwd] = [
		labelOf(payload.tool_name),
		asArguments(payload.tool_input),
		labelOf(payload.cwd)
	];
	const id = idOf(name, input);
	switch (requiredText(payload, "hook_event_name")) {
		case "SessionStart": return {
			moment: "start",
			context: payload.source === "resume" ? "resumed" : "fresh"
		};
		case "BeforeAgent": return {
			moment: "prompt",
			text: textIn(payload.prompt)
		};
		case "BeforeModel":
			if (isBlock(textIn(messagesIn(payload)[0]?.content))) return void 0;
			return {
				moment: "reply",
				opening: isCrowd ? void 0 : openingOf$1(payload),
				endsSubagents: !subagent
			};
		case "BeforeTool": {
			const { server_name, tool_name } = asArguments(payload.mcp_context);
			const exists = (path) => lookups.tailOf((0, node_path.resolve)(cwd, path), 0) !== void 0;
			const call = callOf$1(...requiredCall(payload), {
				cwd,
				mcp: [server_name, tool_name].map(stringOf),
				exists
			});
			const runsAlone = !isCrowd && (name === "write_file" || name === "replace");
			return {
				moment: "before",
				id,
				...call,
				cwd,
				runsAlone,
				mayOutlive: isCrowd
			};
		}
		case "AfterTool": {
			const { llmContent, returnDisplay, error } = asArguments(payload.tool_response);
			if (!error) return {
				moment: "after",
				id,
				...resultOf$1(name, textIn(llmContent), returnDisplay)
			};
			return asArguments(error).type === "sandbox_expansion_required" ? void 0 : {
				moment: "after",
				id,
				outcome: "refused"
			};
		}
		case "AfterAgent": return stopOf(payload, lookups);
		default: return;
	}
}
function editedRequest(context, forUser, payload) {
	if (labelOf(payload.transcript_path).endsWith(".json")) return { systemMessage: forUser ?? TOO_OLD };
	const [first] = messagesIn(payload);
	const messages = [{
		role: first?.role ?? "user",
		content: `${context}\n\n${textIn(first?.content)}`
	}];
	return commonReply({ forUser }, payload, { llm_request: { messages } });
}
const gemini = {
	name: "gemini",
	title: "Gemini CLI",
	canAsk: false,
	maxContext: 1e400,
	startHooks: 1,
	editsRequests: true,
	ownRuleFolders: [],
	read(payload, lookups) {
		const actor = actorOf(payload, lookups);
		const moment = momentOf(payload, actor, lookups);
		if (!moment) return void 0;
		const [session, cwd] = [requiredText(payload, "session_id"), requiredText(payload, "cwd")];
		const isKept = moment.moment === "prompt" || moment.moment === "after" && moment.outcome !== "refused";
		return {
			...moment,
			session,
			startFolder: cwd,
			subagent: actor.subagent,
			isUnique: "timestamp" in payload,
			takesContext: isKept ? "yes" : "no"
		};
	},
	write({ context, endsTurn, ...rest }, payload) {
		if (context && payload.hook_event_name === "BeforeModel") return editedRequest(context, rest.forUser, payload);
		return {
			...commonReply({
				...rest,
				context: context && `${ESCAPES$3}\n${context}`
			}, payload),
			...endsTurn && {
				continue: false,
				stopReason: endsTurn
			}
		};
	}
};
// src/core/agents/index.ts
var agents_exports = require_rolldown_runtime.__exportAll({ HOOKED_AGENTS: () => HOOKED_AGENTS });
const HOOKED_AGENTS = {
	claude,
	codex,
	gemini
};
// src/messages/wording.ts
const wording = (en, zh) => ({
	en: typeof en === "string" ? () => en : en,
	zh: typeof zh === "string" ? () => zh : zh
});
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const phrases = (chinese) => Object.fromEntries(Object.entries(chinese).map(([en, zh]) => [en, wording(en, zh)]));
// src/messages/common.ts
const COMMON$1 = {
	list: wording((items) => items.join(", "), (items) => items.join("\u3001")),
	clauses: wording((clauses) => clauses.join(", "), (clauses) => clauses.join("\uFF0C")),
	sentence: wording((words) => `${words}.`, (words) => `${words}\u3002`),
	sentences: wording((sentences) => sentences.join(" "), (sentences) => sentences.join("")),
	andMore: wording((count) => `and ${count} more`, (count) => `\u53E6\u6709 ${count} \u9879`),
	didYouMean: wording((name) => `Did you mean ${name}?`, (name) => `\u662F\u4E0D\u662F\u60F3\u5199 ${name}\uFF1F`),
	howToInstall: wording("Run npm install --global --install-links with its git URL or tarball. The name on npm is not ours.", "\u8BF7\u7528\u5B83\u7684 git \u5730\u5740\u6216\u538B\u7F29\u5305\u8FD0\u884C npm install --global --install-links\u3002npm \u4E0A\u7684\u540C\u540D\u5305\u4E0D\u662F\u6211\u4EEC\u7684\u3002"),
	rules: wording("Rules", "\u89C4\u5219"),
	ruleCount: wording((count) => counted(count, "rule"), (count) => `${count} \u6761\u89C4\u5219`),
	builtInRuleCount: wording((count) => counted(count, "built-in rule"), (count) => `${count} \u6761\u5185\u7F6E\u89C4\u5219`),
	problemCount: wording((count) => counted(count, "problem"), (count) => `${count} \u4E2A\u95EE\u9898`),
	ruleColumn: wording("Rule", "\u89C4\u5219")
};
// src/messages/host-rows.ts
const HOST_ROWS = {
	approvalQuestion: wording((reasons) => ["This call needs your approval.", ...reasons].join("\n"), (reasons) => ["\u8FD9\u6B21\u8C03\u7528\u9700\u8981\u4F60\u7684\u6279\u51C6\u3002", ...reasons].join("\n")),
	ruleAsks: wording((rule, about, advice) => `The rule ${rule} asks about ${about}: ${advice}`, (rule, about, advice) => `\u89C4\u5219 ${rule} \u8BF7\u4F60\u786E\u8BA4\uFF1A${about}\u3002\n${advice}`),
	callDenied: wording((rules) => `Denied by the rule ${rules}`, (rules) => `\u5DF2\u88AB\u89C4\u5219 ${rules} \u62D2\u7EDD`),
	callNotApproved: wording((rules) => `Not approved under the rule ${rules}`, (rules) => `\u672A\u83B7\u6279\u51C6\uFF08\u89C4\u5219 ${rules}\uFF09`),
	callUnasked: wording((rules) => `Denied, as the rule ${rules} needs approval and nobody can be asked`, (rules) => `\u5DF2\u62D2\u7EDD\uFF1A\u89C4\u5219 ${rules} \u9700\u8981\u6279\u51C6\uFF0C\u4F46\u6B64\u5904\u65E0\u6CD5\u8BE2\u95EE\u4EFB\u4F55\u4EBA`),
	callBeforeRule: wording((rules) => `Not run, as the model had yet to see the rule ${rules}`, (rules) => `\u672A\u6267\u884C\uFF1A\u6A21\u578B\u5C1A\u672A\u770B\u8FC7\u89C4\u5219 ${rules}`),
	programEndedByDenial: wording((rules) => `Ended, as the rule ${rules} denied one of its calls`, (rules) => `\u5DF2\u4E2D\u6B62\uFF1A\u5176\u4E2D\u4E00\u6B21\u8C03\u7528\u88AB\u89C4\u5219 ${rules} \u62D2\u7EDD`),
	"block.gives": wording("The model was given the rules", "\u5DF2\u5C06\u89C4\u5219\u544A\u77E5\u6A21\u578B"),
	"block.replaces": wording("The model was given the changed rules", "\u89C4\u5219\u5DF2\u66F4\u6539\uFF0C\u5E76\u5DF2\u544A\u77E5\u6A21\u578B"),
	"block.withdraws": wording("The model was told that no rules apply now", "\u5DF2\u544A\u77E5\u6A21\u578B\uFF1A\u6B64\u524D\u7684\u89C4\u5219\u4E0D\u518D\u9002\u7528"),
	inspectCall: wording("Inspect", "\u67E5\u770B\u539F\u59CB\u8BB0\u5F55"),
	providerFailed: wording("This turn failed", "\u672C\u8F6E\u8FD0\u884C\u5931\u8D25"),
	keyRefused: wording("API key is invalid", "API \u5BC6\u94A5\u65E0\u6548")
};
// src/messages/violations.ts
const before = (text) => /[\p{Script=Han}\uFF09\u201D]$/u.test(text) ? text : `${text} `;
const LACKS$2 = {
	notRun: wording((command) => `${command} has not run`, (command) => `${before(command)}\u5C1A\u672A\u8FD0\u884C`),
	stillRunning: wording((command) => `${command} is still running`, (command) => `${before(command)}\u4ECD\u5728\u8FD0\u884C`),
	runFailed: wording((command) => `${command} failed`, (command) => `${before(command)}\u8FD0\u884C\u5931\u8D25`),
	notPassed: wording((command) => `${command} has not passed`, (command) => `${before(command)}\u5C1A\u672A\u901A\u8FC7`),
	ranNoTest: wording((command) => `${command} ran no test`, (command) => `${before(command)}\u6CA1\u6709\u8FD0\u884C\u4EFB\u4F55\u6D4B\u8BD5`),
	resultUnseen: wording((command) => `${command} has not shown its result`, (command) => `${before(command)}\u7684\u7ED3\u679C\u672A\u80FD\u770B\u5230`),
	notChanged: wording((files) => `${files.join(" or ")} has not changed`, (files) => `${files.join(" \u6216 ")} \u5C1A\u672A\u4FEE\u6539`),
	notRead: wording((files) => `${files.join(" or ")} has not been read`, (files) => `${files.join(" \u6216 ")} \u5C1A\u672A\u9605\u8BFB`),
	notMet: wording("the rule is not met", "\u89C4\u5219\u5C1A\u672A\u6EE1\u8DB3"),
	requiredCommand: wording("the required command", "\u8981\u6C42\u7684\u547D\u4EE4")
};
const VIOLATIONS = {
	...LACKS$2,
	inReply: wording("the reply", "\u56DE\u590D\u6B63\u6587"),
	inThinking: wording("the thinking", "\u601D\u8003\u8FC7\u7A0B"),
	inCall: wording((tool) => `the ${tool} call`, (tool) => `${tool} \u8C03\u7528`),
	inCommandOn: wording((tool, file) => `the ${tool} call on ${file}`, (tool, file) => `\u6D89\u53CA ${file} \u7684 ${tool} \u8C03\u7528`),
	inCallOf: wording((tool, file) => `the ${tool} of ${file}`, (tool, file) => `\u5BF9 ${file} \u7684 ${tool} \u8C03\u7528`),
	withheldFile: wording("a file whose name is withheld", "\u540D\u79F0\u5DF2\u9690\u85CF\u7684\u6587\u4EF6"),
	filesAndMore: wording((files, count) => `${files} and ${count} more`, (files, count) => `${before(files)}\u53CA\u53E6\u5916 ${count} \u4E2A\u6587\u4EF6`),
	someCommand: wording("a command", "\u67D0\u6761\u547D\u4EE4"),
	noMatchOf: wording((pattern, parts = []) => `The file has no match of \`${pattern}\`${parts.length > 0 ? ` in its ${parts.join(" or ")}` : ""}.`, (pattern, parts = []) => `\u6587\u4EF6${parts.length > 0 ? `\u7684 ${parts.join(" \u6216 ")} \u90E8\u5206` : ""}\u7F3A\u5C11 \`${pattern}\` \u7684\u5339\u914D\u3002`),
	answeredYes: wording((question) => `A model that read it answered yes to this question: ${question}`, (question) => `\u6A21\u578B\u8BFB\u8FC7\u4E4B\u540E\uFF0C\u5BF9\u8FD9\u4E2A\u95EE\u9898\u56DE\u7B54\u4E86\u201C\u662F\u201D\uFF1A${question}`),
	causeLacks: wording((cause, lack) => `${cause}: ${lack}`, (cause, lack) => `${cause}\uFF1A${lack}`),
	unjudgedPlace: wording((place) => `${place}, which could not be judged`, (place) => `${place}\uFF08\u65E0\u6CD5\u5224\u5B9A\uFF09`),
	alterationIn: wording((file, quote) => `a change ${quote ? `to "${quote}" ` : ""}in ${file}`, (file, quote) => `${before(file)}\u4E2D${quote ? `\u5BF9\u201C${quote}\u201D` : ""}\u7684\u4FEE\u6539`),
	removalFrom: wording((file, quote) => `${quote ? `the removal of "${quote}"` : "a removal"} from ${file}`, (file, quote) => `${before(file)}\u4E2D\u88AB\u79FB\u9664\u7684${quote ? `\u201C${quote}\u201D` : "\u5185\u5BB9"}`),
	quoteIn: wording((quote, place) => `"${quote}" in ${place}`, (quote, place) => `${before(place)}\u4E2D\u7684\u201C${quote}\u201D`)
};
// src/messages/ways-out.ts
const WAYS_OUT = {
	"way.youCan": wording((way) => `You can ${way}.`, (way) => `\u4F60\u53EF\u4EE5${way}\u3002`),
	"way.reload": wording("run `/rules reload`", "\u8FD0\u884C `/rules reload`"),
	"way.overrule": wording((reload) => `do it by hand, or turn the rule off or narrow it and ${reload}`, (reload) => `\u81EA\u5DF1\u52A8\u624B\uFF0C\u4E5F\u53EF\u4EE5\u5173\u95ED\u8FD9\u6761\u89C4\u5219\u6216\u7F29\u5C0F\u5176\u8303\u56F4\uFF0C\u518D${reload}`),
	"way.forgive": wording((commands) => `release what is owed with ${commands.join(" and ")}`, (commands) => `\u7528 ${commands.join(" \u548C ")} \u8C41\u514D\u5F85\u529E\u4E8B\u9879`),
	"way.approve": wording("ask for the call again and approve it, or do it by hand", "\u8981\u6C42\u518D\u6B21\u8C03\u7528\u5E76\u6279\u51C6\uFF0C\u4E5F\u53EF\u4EE5\u81EA\u5DF1\u52A8\u624B"),
	"way.beAsked": wording((otherwise) => `approve the call in a mode that asks, as nobody can be asked in Full access, a subagent or a headless run. Failing that, ${otherwise}`, (otherwise) => `\u6362\u7528\u4F1A\u8BE2\u95EE\u7684\u6743\u9650\u6A21\u5F0F\u540E\u6279\u51C6\u8FD9\u6B21\u8C03\u7528\uFF1A\u5728\u5B8C\u5168\u6743\u9650\uFF08Full access\uFF09\u3001\u5B50\u4EE3\u7406\u6216\u65E0\u754C\u9762\u8FD0\u884C\u4E2D\uFF0C\u65E0\u6CD5\u8BE2\u95EE\u4EFB\u4F55\u4EBA\u3002\u6216\u8005${otherwise}`),
	"way.stage": wording("stage the mended file with `git add`, and commit it", "\u7528 `git add` \u6682\u5B58\u6539\u6B63\u540E\u7684\u6587\u4EF6\uFF0C\u518D\u63D0\u4EA4")
};
// src/cli/table.ts
const whole = lazily(() => require("./all-messages.cjs"));
const atHand = [
	COMMON$1,
	HOST_ROWS,
	VIOLATIONS,
	WAYS_OUT
];
const MESSAGES = new Proxy({}, { get: (_, id) => atHand.find((table) => id in table)?.[id] ?? Reflect.get(whole().MESSAGES, id) });
// src/messages/index.ts
function message(id, ...given) {
	return given.length > 0 ? {
		id,
		given
	} : { id };
}
function worded(given, language) {
	if (Array.isArray(given)) return given.map((one) => worded(one, language));
	if (typeof given !== "object" || given === null) return given ?? void 0;
	const { id, given: inner = [] } = given;
	return (0, MESSAGES[id][language])(...inner.map((one) => worded(one, language)));
}
const inLanguage = (language, text) => worded(text, language);
const inEnglish = (text) => inLanguage("en", text);
var WordedError = class extends Error {
	words;
	constructor(words, options) {
		super(inEnglish(words), options);
		this.words = words;
	}
};
const wordsOfError = (error) => error instanceof WordedError ? error.words : error instanceof Error ? error.message : String(error);
// src/core/problem.ts
function problemAt(severity, path, line, words) {
	return {
		severity,
		path,
		line,
		message: inEnglish(words),
		words
	};
}
function plainProblem({ severity, path, line, message }) {
	return {
		severity,
		path,
		line,
		message
	};
}
function wordsOfProblem({ words, message: english }) {
	try {
		return words && inEnglish(words) === english ? words : english;
	} catch {
		return english;
	}
}
const fileError = (path, words) => problemAt("error", path, 1, words);
function reportTo(problems, path) {
	return (severity, line, words) => void problems.push(problemAt(severity, path, line, words));
}
const reasonOf = (error) => error instanceof Error ? error.message : String(error);
const failureFrom = (error) => message("asGiven", wordsOfError(error));
const wordsOfTask = (task) => typeof task === "string" ? message(task) : task;
// src/core/events/past.ts
const deedAt = (event, time = 0) => ({
	event,
	time,
	isLaterThan: (other) => time > other
});
// src/core/conditions/kind.ts
const isMatch = (result) => !("failure" in result);
// src/core/event-loop.ts
async function yieldToEventLoop() {
	await (0, node_timers_promises.setImmediate)();
	await (0, node_timers_promises.setImmediate)();
}
// src/core/groups.ts
function valueAt(map, key, make) {
	if (!map.has(key)) map.set(key, make(key));
	return map.get(key);
}
function addTo(groups, key, item) {
	valueAt(groups, key, () => []).push(item);
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) addTo(groups, keyOf(item), item);
	return groups;
}
// src/core/judge/finding.ts
const NO_HITS = [];
const matchedText = ({ event, span, within = event.text ?? "" }) => span ? within.slice(span.start, span.end) : "";
const problemOf$1 = ({ path }, line, failure) => problemAt("error", path, line, message("conditionUnjudged", failure));
const byRule = (items) => groupBy(items, ({ rule }) => rule);
// src/core/globs.ts
const picomatch = onDemand("picomatch");
const MAX_GLOB_LENGTH = 1024;
const MAX_STARS_IN_NAME = 5;
const MAX_GLOBSTARS = 4;
function projectPath(spelled, root, cwd = root, platform = node_path.default) {
	const path = platform.resolve(cwd, spelled);
	const way = path.startsWith(root + platform.sep) ? path.slice(root.length + 1) : platform.relative(root, path);
	return (platform.isAbsolute(way) ? `../${way}` : way).replaceAll(platform.sep, "/");
}
function globProblem(glob) {
	if (glob.length > MAX_GLOB_LENGTH) return message("globTooLong", MAX_GLOB_LENGTH);
	if (/^!?$/.test(glob)) return message("globIsEmpty");
	const plain = glob.replace(/\\./g, "");
	for (const [open = "", close = ""] of ["{}", "[]"]) if (plain.split(open).length > plain.split(close).length) return message("globNotClosed", open, close);
	const stars = (text) => text.match(/\*+/g)?.length ?? 0;
	const worst = plain.replace(/\{([^{}]*)\}/g, (_, list) => list.split(",").reduce((a, b) => stars(b) > stars(a) ? b : a));
	return worst.split("/").some((name) => stars(name) > MAX_STARS_IN_NAME) || worst.split("**").length > 5 ? message("globHasManyStars", MAX_STARS_IN_NAME, MAX_GLOBSTARS) : void 0;
}
const withoutLeadingExtglob = (glob) => /^!\([^/]*(?:[*|][^/]*\)|\)[^/])/.test(glob) ? `${glob.includes("/") ? "./" : "**/"}${glob}` : glob;
function globBelow(folder, written) {
	const [, not = "", glob = ""] = /^(!?)(.*)$/s.exec(written.replace(/\\+(?![[\]{}()\\])/g, "/")) ?? [];
	if (glob.startsWith("~/")) return written;
	const base = folder.replace(/[[\]{}()]/g, "\\$&");
	return `${not}./${node_path.default.posix.join(base, glob.includes("/") ? glob : `**/${glob}`)}`;
}
const plainGlob = (glob) => glob.replace(/^\.?\//, "").replace(/\\(?=[[\]{}()])/g, "");
function withPlainBraces(list) {
	const [, from = "", to = ""] = /^\{(\d{1,4})\.\.(\d{1,4})\}$/.exec(list) ?? [];
	const width = from.startsWith("0") ? from.length : 0;
	const numbers = Array.from({ length: Number(to) - Number(from) + 1 }, (_, at) => String(Number(from) + at).padStart(width, "0"));
	const choices = from && numbers.length > 0 ? numbers.join(",") : list.slice(1, -1).replace(/\s*,\s*/g, ",");
	return /,|\.\./.test(choices) ? `{${choices}}` : `{${choices},\\{${choices}\\}}`;
}
const ONE_PATH = /^\.?(?:\/\.?\w[\w.-]*)+$/;
function compileGlob(written) {
	if (ONE_PATH.test(written)) {
		const only = plainGlob(written);
		return (path) => path === only;
	}
	const extensions = /^\*\.(?:(\w+)|\{(\w+(?:,\w+)+)\})$/.exec(written);
	if (extensions) {
		const known = new Set((extensions[1] ?? extensions[2] ?? "").split(",").map((one) => `.${one}`));
		return (path) => known.has(path.slice(path.lastIndexOf(".")));
	}
	if (globProblem(written)) return () => false;
	const glob = written.replace(/\\+(?![[\]{}()\\])/g, "/").replace(/(?<!\\)\{[^{}]+\}/g, withPlainBraces).replace(/(?<=\/)\*\*(?=\.)/g, "**/*");
	const anchored = /^\.?\//.test(glob);
	const below = glob.replace(/^\.?\//, "").replace(/(^|\/)$/, "$1**");
	const anyDepth = !anchored && !glob.includes("/");
	const asSyntax = below.replace(/(?<![\\!@?+*])\(([^()|]*)\)/g, "\\($1\\)");
	const asNames = below.replace(/(?<!\\)[()[\]]/g, "\\$&");
	const matches = picomatch()([...new Set([asSyntax, asNames])], {
		dot: true,
		nonegate: true,
		windows: false,
		posix: true
	});
	const reachesOutside = anyDepth || !anchored && glob.startsWith("**/");
	return (path) => {
		if (anyDepth) return matches(path.slice(path.lastIndexOf("/") + 1));
		return path.startsWith("../") && !below.startsWith("../") ? reachesOutside && matches(path.replace(/^(?:\.\.\/)+/, "")) : matches(path);
	};
}
const FOREIGN_FOLDER = /(?:^|\/)(?:node_modules|\.git|\.venv|__pycache__)(?:\/|$)/;
function mayCoverBelow(globs, folder) {
	if (/^(?:\.\.\/?)*$/.test(folder)) return true;
	const positive = globs.filter((glob) => !glob.startsWith("!"));
	return (positive.length > 0 ? positive : ["*"]).some((written) => {
		if (ONE_PATH.test(written)) return plainGlob(written).startsWith(`${folder}/`);
		const glob = written.replaceAll("\\", "/");
		const base = /^(?:\.?\/)?((?:[^*?[{(!/]+\/)*)/.exec(glob)?.[1] ?? "";
		if (folder.startsWith("../") && !base.startsWith("../")) return glob.startsWith("**/");
		if (base.startsWith(`${folder}/`)) return true;
		return `${folder}/`.startsWith(base) && (FOREIGN_FOLDER.test(glob) || !FOREIGN_FOLDER.test(folder));
	});
}
var Globs = class {
	compiled = new Map();
	cover(globs, path) {
		let included;
		for (const glob of globs) if (!glob.startsWith("!")) included ||= this.test(glob, path);
		else if (this.test(glob.slice(1), path)) return false;
		return included ?? true;
	}
	test(glob, path) {
		return valueAt(this.compiled, glob, compileGlob)(path);
	}
};
// src/core/text.ts
const byteLength = (text) => Buffer.byteLength(text);
function cutToBytes(text, maxBytes) {
	const room = new Uint8Array(Math.max(0, Math.min(maxBytes, text.length * 3)));
	return text.slice(0, new TextEncoder().encodeInto(text, room).read);
}
const lineAt = (text, index) => text.slice(0, index).split("\n").length;
function printable(text) {
	return text.toWellFormed().replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) => ({
		"\n": "\\n",
		"	": "\\t"
	})[character] ?? `\\u${hex(character)}`);
}
const hex = (character) => (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
function clip(text, maxLength) {
	return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}
const sizeText = (bytes) => bytes < 1024 ? `${bytes} B` : `${Number((bytes / 1024).toFixed(1))} KB`;
const isFirstHalf = (text, index) => (text.charCodeAt(index) & 64512) === 55296;
function wholeCharacters(text, { start, end }) {
	const splits = (index) => (text.codePointAt(index - 1) ?? 0) > 65535;
	return {
		start: splits(start) ? start - 1 : start,
		end: splits(end) ? end + 1 : end
	};
}
const withUnixLines = (text) => text.replaceAll("\r\n", "\n");
const withoutBom = (text) => text.replace(/^\uFEFF/, "");
// src/core/conditions/entries.ts
const MAX_PATTERN_BYTES = 16384;
const entriesOf = (values) => values.flatMap((value) => value.type === "list" ? value.items : [value]);
function isWithinLimit({ raw, line }, report) {
	if (byteLength(raw) > MAX_PATTERN_BYTES) report("error", line, message("patternTooLong"));
	return byteLength(raw) <= MAX_PATTERN_BYTES;
}
const readGlobs = (header, key, values) => header.words(key, values).flatMap(({ text, line }) => {
	const problem = globProblem(text);
	if (problem) header.report("error", line, message("globIgnored", text, problem));
	return problem ? [] : text;
});
const isFileGlob = (text) => /^\*\.|\/\*|\*\//.test(text) && !/\.\*|[\\^$+()|]|\/\*+\s|\s\*+\//.test(text);
function isCharacterClass(value) {
	const [only, other] = value.type === "list" && value.raw.startsWith("[") ? value.items : [];
	return !other && only?.type === "text" && !only.quoted && /^\^|^(?:\S-\S)+$|^[^\p{L}\d]+$/u.test(only.text);
}
function patternText(value) {
	if (value.type !== "text") return value.raw;
	return (/^[|>]/.test(value.raw) ? value.text.trimEnd() : value.text).replaceAll("\b", "\\b");
}
function readPatterns(values, report, isMine, problemOf) {
	return values.flatMap((value) => isCharacterClass(value) ? [value] : entriesOf([value])).flatMap((value) => {
		const [text, line] = [patternText(value), value.line];
		if (!isMine(text) || !isWithinLimit(value, report)) return [];
		const problem = problemOf(text, line);
		if (problem) report("error", line, message("brokenCondition", problem));
		return problem ? [] : [{
			value: text,
			text,
			line
		}];
	});
}
// src/core/regex/dialect.ts
const POSIX_CLASSES = new Map(Object.entries({
	alnum: "A-Za-z0-9",
	alpha: "A-Za-z",
	ascii: "\\x00-\\x7f",
	blank: " \\t",
	cntrl: "\\x00-\\x1f\\x7f",
	digit: "0-9",
	graph: "!-~",
	lower: "a-z",
	print: " -~",
	punct: "!-\\/:-@\\[-`\\{-~",
	space: "\\t-\\r ",
	upper: "A-Z",
	word: "A-Za-z0-9_",
	xdigit: "0-9A-Fa-f"
}));
function expandPosixClasses(source) {
	let inClass = false;
	return source.replace(/\\[^]|\[:([a-z]+):\]|[[\]]/g, (token, name) => {
		if (token === "[" || token === "]") inClass = token === "[";
		if (name === void 0) return token;
		const ranges = POSIX_CLASSES.get(name);
		if (inClass && ranges === void 0) throw new WordedError(message("unknownPosixClass", token));
		if (!inClass && ranges !== void 0) throw new WordedError(message("posixClassOutsideBrackets", token));
		return ranges ?? token;
	});
}
const escapesIn = (source) => [...source.matchAll(/\\([^])(?=([^]?))/g)].map(([, letter = "", next = ""]) => letter + next);
function readDialect(pattern) {
	const flags = /^(?:\(\?[ims]+\))+/.exec(pattern)?.[0] ?? "";
	const source = pattern.slice(flags.length);
	return {
		source: source.includes("[:") ? expandPosixClasses(source) : source,
		ignoreCase: flags.includes("i"),
		multiline: flags.includes("m"),
		dotAll: flags.includes("s"),
		unicode: /\\[pPu]\{/.test(source) && escapesIn(source).some((escape) => /^[pPu]\{$/.test(escape))
	};
}
// src/core/regex/meter.ts
const SLICE = 5e5;
const MAX_STEP = 12e5;
var TooCostly = class extends Error {};
var Meter = class {
	spent = 0;
	limit = MAX_STEP;
	beginStep() {
		this.limit = this.spent + MAX_STEP;
	}
	spend(units) {
		if ((this.spent += units) > this.limit) throw new TooCostly();
	}
};
const MAX_MATCHES = 5e4;
// src/core/regex/char-set.ts
const ASCII$1 = 128;
const UNKNOWN$6 = 0;
const OUTSIDE = 1;
const INSIDE = 2;
const isAsciiLetter = (code) => (code | 32) >= 97 && (code | 32) <= 122;
const flagsText = ({ ignoreCase, unicode }) => (ignoreCase ? "i" : "") + (unicode ? "u" : "");
var NativeSet = class {
	members;
	source;
	flags;
	native;
	ascii;
	constructor(source, flags, members) {
		this.source = source;
		this.flags = flags;
		this.members = members;
	}
	has(code) {
		if (code >= ASCII$1) return this.ask(code);
		const known = this.ascii ??= new Uint8Array(ASCII$1);
		if (known[code] === UNKNOWN$6) known[code] = this.ask(code) ? INSIDE : OUTSIDE;
		return known[code] === INSIDE;
	}
	ask(code) {
		this.native ??= new RegExp(this.source, flagsText(this.flags));
		return this.native.test(String.fromCodePoint(code));
	}
};
var SingleSet = class {
	members;
	flags;
	code;
	otherCase;
	constructor(code, flags) {
		this.members = [code];
		this.flags = flags;
		this.code = code;
		this.otherCase = flags.ignoreCase && isAsciiLetter(code) ? code ^ 32 : code;
	}
	get source() {
		return escapeCode(this.code, this.flags);
	}
	has(code) {
		return code === this.code || code === this.otherCase;
	}
};
const escapeCode = (code, { unicode }) => unicode ? `\\u{${code.toString(16)}}` : `\\u${code.toString(16).padStart(4, "0")}`;
function singleSet(code, flags) {
	return !flags.ignoreCase || code < ASCII$1 && !flags.unicode ? new SingleSet(code, flags) : new NativeSet(escapeCode(code, flags), flags, [code]);
}
const isLineBreak = (code) => code === 10 || code === 13 || code === 8232 || code === 8233;
function isWordCharacter(code, folded) {
	return isAsciiLetter(code) || code >= 48 && code <= 57 || code === 95 || folded && (code === 383 || code === 8490);
}
// src/core/regex/text-buffer.ts
const isHigh = (unit = 0) => (unit & 64512) === 55296;
const isLow = (unit = 0) => (unit & 64512) === 56320;
const COPIED_BY_HAND = 128;
const MAX_SPARE_LENGTH = 262144;
const NO_ROOM = new Uint16Array(0);
const IS_LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
const EDGE$1 = -1;
const widthOf$1 = (code) => code > 65535 ? 2 : 1;
let spare = NO_ROOM;
var TextBuffer = class {
	units = NO_ROOM;
	length = 0;
	finished = false;
	asString = "";
	append(piece) {
		this.makeRoom(piece.length);
		const { units, length } = this;
		if (piece.length > COPIED_BY_HAND && IS_LITTLE_ENDIAN) Buffer.from(units.buffer).write(piece, length * 2, "utf16le");
		else for (let at = 0; at < piece.length; at++) units[length + at] = piece.charCodeAt(at);
		this.length += piece.length;
	}
	toString() {
		const bytes = Buffer.from(this.units.buffer, this.asString.length * 2, (this.length - this.asString.length) * 2);
		return this.asString += (IS_LITTLE_ENDIAN ? bytes : Buffer.from(bytes).swap16()).toString("utf16le");
	}
	letGo() {
		if (this.units.length > spare.length && this.units.length <= MAX_SPARE_LENGTH) spare = this.units;
		this.units = NO_ROOM;
	}
	makeRoom(extra) {
		if (this.length + extra <= this.units.length) return;
		const wanted = Math.max(32, this.length * 2, this.length + extra);
		const larger = this.finished && wanted <= spare.length ? spare : new Uint16Array(wanted);
		if (larger === spare) spare = NO_ROOM;
		larger.set(this.units);
		this.units = larger;
	}
	readable(unicode) {
		return unicode && !this.finished && isHigh(this.units[this.length - 1]) ? this.length - 1 : this.length;
	}
	splitsPair(position) {
		return position < this.length && isLow(this.units[position]) && isHigh(this.units[position - 1]);
	}
	after(position, unicode) {
		if (position >= this.length) return -1;
		const unit = this.units[position] ?? -1;
		if (!unicode || !this.splitsPair(position + 1)) return unit;
		return 65536 + ((unit & 1023) << 10) + ((this.units[position + 1] ?? 0) & 1023);
	}
	before(position, unicode) {
		if (position === 0) return -1;
		return unicode && this.splitsPair(position - 1) ? this.after(position - 2, true) : this.units[position - 1] ?? -1;
	}
};
// src/core/regex/assertions.ts
function holds$1(assertion, before, after) {
	if (assertion.type === "boundary") return isWordCharacter(before, assertion.folded) !== isWordCharacter(after, assertion.folded) !== assertion.negate;
	const outer = assertion.type === "start" ? before : after;
	return outer === -1 || assertion.multiline && isLineBreak(outer);
}
function assertionKind(code) {
	if (code === -1) return -1;
	if (isWordCharacter(code, true)) return code < 128 ? 97 : 383;
	return isLineBreak(code) ? 10 : 32;
}
// src/core/regex/alphabet.ts
var Alphabet = class {
	ascii = new Uint16Array(128);
	others = new Map();
	classes = new Map();
	sets;
	constructor(sets) {
		this.sets = sets;
	}
	get size() {
		return this.sets.length;
	}
	classOf(code) {
		return (code < 128 ? this.ascii[code] : this.others.get(code)) ?? 0;
	}
	place(code) {
		let signature = String(assertionKind(code));
		for (let index = 0; index < this.sets.length; index++) if (this.sets[index]?.has(code)) signature += `,${index}`;
		const id = this.classes.get(signature) ?? this.classes.size + 1;
		this.classes.set(signature, id);
		if (code < 128) this.ascii[code] = id;
		else this.others.set(code, id);
		return id;
	}
	beyondAscii() {
		const all = String.fromCharCode(...Array.from({ length: 65408 }, (_, offset) => offset + 128));
		const codes = new Set([
			128,
			383,
			8490,
			8232,
			8234
		]);
		for (const { source, flags } of this.sets) for (const run of all.matchAll(new RegExp(`${source}+`, `g${flagsText(flags)}`))) codes.add(128 + run.index).add(Math.min(65535, 128 + run.index + run[0].length));
		return [
			...codes,
			384,
			8491
		];
	}
};
// src/core/regex/tree.ts
const EMPTY = {
	type: "sequence",
	items: []
};
const NEVER = {
	type: "choice",
	options: []
};
function childrenOf(tree) {
	if (tree.type === "sequence") return tree.items;
	if (tree.type === "choice") return tree.options;
	return "body" in tree ? [tree.body] : [];
}
function mapChildren(tree, change) {
	if (tree.type === "sequence") return {
		...tree,
		items: tree.items.map(change)
	};
	if (tree.type === "choice") return {
		...tree,
		options: tree.options.map(change)
	};
	return "body" in tree ? {
		...tree,
		body: change(tree.body)
	} : tree;
}
function nodesOf(tree) {
	const nodes = [tree];
	for (const node of nodes) nodes.push(...childrenOf(node));
	return nodes;
}
function maxLength(tree) {
	switch (tree.type) {
		case "char": return tree.set.flags.unicode ? 2 : 1;
		case "sequence": return tree.items.reduce((sum, item) => sum + maxLength(item), 0);
		case "choice": return tree.options.reduce((most, option) => Math.max(most, maxLength(option)), 0);
		case "repeat": return maxLength(tree.body) * tree.max || 0;
		case "group": return maxLength(tree.body);
		case "backreference": return 1e400;
		default: return 0;
	}
}
// src/core/regex/threads.ts
const terminal = (id) => ({
	id,
	node: EMPTY,
	done: 0,
	rest: void 0,
	family: void 0,
	rank: 0,
	forks: []
});
const MATCHED = terminal(0);
const ARRIVED = terminal(1);
const UNDECIDED = terminal(2);
var Threads = class {
	known = new Map();
	firstIds = new Map();
	newId;
	constructor(newId) {
		this.newId = newId;
	}
	of(node, rest, done = 0) {
		if (node.type === "group") return this.of(node.body, rest);
		let ofNode = this.known.get(node);
		if (!ofNode) this.known.set(node, ofNode = new Map());
		const key = done === 0 ? rest.id : done * 2 ** 30 + rest.id;
		let thread = ofNode.get(key);
		if (!thread) {
			thread = {
				id: this.newId(),
				node,
				done,
				rest,
				family: void 0,
				rank: 0,
				forks: void 0
			};
			this.assignFamily(thread, rest);
			ofNode.set(key, thread);
		}
		return thread;
	}
	forksOf(thread) {
		return thread.forks ??= this.unfold(thread, thread.rest ?? MATCHED);
	}
	unfold({ node, done }, rest) {
		if (node.type === "choice") return node.options.map((option) => this.of(option, rest));
		if (node.type === "sequence") {
			const item = node.items[done];
			return [item ? this.of(item, done + 1 < node.items.length ? this.of(node, rest, done + 1) : rest) : rest];
		}
		if (node.type !== "repeat") return [];
		const forks = done >= node.min ? [rest] : [];
		if (done < node.max) {
			const rounds = node.max === 1e400 ? Math.min(done + 1, node.min) : done + 1;
			forks.push(this.of(node.body, rounds === node.max ? rest : this.of(node, rest, rounds)));
		}
		return forks;
	}
	assignFamily(thread, rest) {
		const { node, done } = thread;
		const counts = node.type === "repeat" && (node.min > 1 || node.max > 1 && node.max < 1e400);
		if (!counts && rest.family === void 0) return;
		if (!this.firstIds.has(node)) this.firstIds.set(node, thread.id);
		const name = this.firstIds.get(node);
		if (!counts) {
			thread.family = `${name}.${done} ${rest.family}`;
			thread.rank = rest.rank;
		} else if (node.max === 1e400 || rest === MATCHED) {
			thread.family = `${name}+${rest.id}`;
			thread.rank = done;
		} else if (done >= node.min) {
			thread.family = `${name}-${rest.id}`;
			thread.rank = -done;
		}
	}
};
// src/core/regex/branches.ts
const NO_GUARDS = [];
const byId = (a, b) => a.id - b.id;
function idsOf(items) {
	let ids = "";
	for (const { id } of items) ids += `${id},`;
	return ids;
}
const hasMatched = (branches) => branches[0] === MATCHED;
var Branches = class {
	threads;
	guarded = new Map();
	guards = new Map();
	newId;
	constructor(newId) {
		this.newId = newId;
		this.threads = new Threads(newId);
	}
	branch(thread, guards) {
		if (guards.length === 0) return thread;
		const sorted = guards.length === 1 ? guards : [...new Set(guards)].sort(byId);
		const key = `${thread.id}:${idsOf(sorted)}`;
		let branch = this.guarded.get(key);
		if (!branch) this.guarded.set(key, branch = {
			id: this.newId(),
			thread,
			guards: sorted
		});
		return branch;
	}
	guard(negate, branches) {
		if (branches.length === 0) return negate;
		if (hasMatched(branches)) return !negate;
		const key = (negate ? "!" : "") + idsOf(branches);
		let guard = this.guards.get(key);
		if (!guard) this.guards.set(key, guard = {
			id: this.newId(),
			negate,
			branches
		});
		return guard;
	}
};
function simplify(branches) {
	if (branches.length < 2) return branches;
	if (branches.includes(MATCHED)) return [MATCHED];
	const best = new Map();
	for (const branch of branches) {
		const { family, rank } = "thread" in branch ? branch.thread : branch;
		const key = family === void 0 ? branch.id : "thread" in branch ? `${family}:${idsOf(branch.guards)}` : family;
		if (rank > (best.get(key)?.rank ?? -1e400)) best.set(key, {
			branch,
			rank
		});
	}
	return Array.from(best.values(), ({ branch }) => branch).sort(byId);
}
// src/core/regex/step.ts
const UNSEEN = -2;
const COST_PER_BRANCH = 20;
const COST_PER_GUARD = 60;
var Step = class {
	store;
	lookbehinds;
	from;
	code;
	meter;
	moved;
	constructor(store, lookbehinds, from, code, meter) {
		this.store = store;
		this.lookbehinds = lookbehinds;
		this.from = from;
		this.code = code;
		this.meter = meter;
	}
	attemptsBehind(look) {
		return [...this.from.behind[this.lookbehinds.indexOf(look)] ?? [], this.store.threads.of(look.body, ARRIVED)];
	}
	advance(branches, arriving = false) {
		const { store, code } = this;
		const after = [];
		const reached = new Set();
		for (const branch of branches) {
			const guards = "thread" in branch ? this.moveGuards(branch.guards) : NO_GUARDS;
			if (guards) reached.add(store.branch("thread" in branch ? branch.thread : branch, guards));
		}
		for (const branch of reached) {
			const thread = "thread" in branch ? branch.thread : branch;
			const guards = "thread" in branch ? branch.guards : NO_GUARDS;
			const { node, rest } = thread;
			this.meter.spend(COST_PER_BRANCH + guards.length * COST_PER_GUARD);
			if (!rest) {
				if (thread === MATCHED || arriving) after.push(store.branch(MATCHED, guards));
			} else if (node.type === "char") {
				if (arriving || code === -1) continue;
				if (code === -2) after.push(UNDECIDED);
				else if (node.set.has(code)) after.push(store.branch(rest, guards));
			} else if (node.type === "start" || node.type === "end" || node.type === "boundary") {
				if (code === -2 && node.type !== "start") after.push(UNDECIDED);
				else if (holds$1(node, this.from.previous, code)) reached.add(store.branch(rest, guards));
			} else if (node.type === "look") {
				const guard = this.move(node);
				if (guard) reached.add(store.branch(rest, guard === true ? guards : [...guards, guard]));
			} else for (const fork of store.threads.forksOf(thread)) reached.add(store.branch(fork, guards));
		}
		return simplify(after);
	}
	moveGuards(guards) {
		const open = [];
		for (const guard of guards) {
			const moved = this.move(guard);
			if (moved === false) return void 0;
			if (moved !== true) open.push(moved);
		}
		return open;
	}
	move(item) {
		let moved = (this.moved ??= new Map()).get(item);
		if (moved === void 0) {
			const branches = "branches" in item ? this.advance(item.branches) : item.behind ? this.advance(this.attemptsBehind(item), true) : this.advance([this.store.threads.of(item.body, MATCHED)]);
			this.moved.set(item, moved = this.store.guard(item.negate, branches));
		}
		return moved;
	}
};
// src/core/regex/automaton.ts
const COST_PER_STATE = 300;
const COST_PER_FULL_ALPHABET_ATOM = 15e3;
const MAX_PROOF_STATES = 16;
const MAX_PROOF_ATOMS = 64;
const MAX_CACHED = 12e4;
const ASCII = Array.from({ length: 128 }, (_, code) => code);
var CacheLimit = class {
	used = 0;
	resets = [];
	join(reset) {
		this.resets.push(reset);
	}
	count(items) {
		this.used += items;
	}
	enforce() {
		if (this.used <= MAX_CACHED) return;
		this.used = 0;
		for (const reset of this.resets) reset();
	}
};
var Automaton = class {
	alphabet;
	memory;
	tree;
	unicode;
	lookbehinds;
	seesPrevious;
	limit;
	store;
	states = new Map();
	rare;
	lastId = 2;
	constructor(tree, unicode, limit) {
		const nodes = nodesOf(tree);
		this.tree = tree;
		this.unicode = unicode;
		this.limit = limit;
		this.alphabet = new Alphabet([...new Set(nodes.filter((node) => node.type === "char").map(({ set }) => set))]);
		this.lookbehinds = nodes.filter((node) => node.type === "look" && node.behind);
		this.memory = this.lookbehinds.reduce((sum, look) => sum + maxLength(look.body), 0);
		this.seesPrevious = nodes.some(({ type }) => type === "start" || type === "boundary");
		const newStore = () => new Branches(() => {
			limit.count(1);
			return ++this.lastId;
		});
		this.store = newStore();
		limit.join(() => {
			this.store = newStore();
			this.states = new Map();
		});
	}
	start(previous, meter) {
		return this.stateOf([], this.lookbehinds.map(() => []), previous, meter);
	}
	withoutAttempts(state, meter) {
		return state.idle ? state : this.stateOf([], state.behind, state.previous, meter);
	}
	next(state, code, meter) {
		let characterClass = this.alphabet.classOf(code);
		if (characterClass === 0) {
			meter.spend(this.alphabet.size * 4);
			characterClass = this.alphabet.place(code);
		}
		return state.next[characterClass] ??= this.follow(state, code, meter);
	}
	isCertain(state, meter) {
		if (!state.matchesAtEnd) return false;
		return state.certain ??= this.matchesBefore(state, -2, meter) || this.cannotEscape(state, meter);
	}
	cannotEscape(state, meter) {
		if (this.unicode || this.alphabet.size > MAX_PROOF_ATOMS) return false;
		const alwaysMatches = (codes) => {
			const reached = new Set([state]);
			for (const from of reached) {
				if (reached.size > MAX_PROOF_STATES || from.branches.length > MAX_PROOF_ATOMS) return false;
				if (hasMatched(from.branches)) continue;
				for (const code of codes) {
					const to = this.next(from, code, meter);
					if (!to.matchesAtEnd) return false;
					reached.add(to);
				}
			}
			return true;
		};
		if (!alwaysMatches(ASCII)) return false;
		if (!this.rare) meter.spend(this.alphabet.size * COST_PER_FULL_ALPHABET_ATOM);
		return alwaysMatches([...ASCII, ...this.rare ??= this.alphabet.beyondAscii()]);
	}
	attempts(position) {
		return [...position.branches, this.store.threads.of(this.tree, MATCHED)];
	}
	matchesBefore(position, code, meter) {
		return hasMatched(new Step(this.store, this.lookbehinds, position, code, meter).advance(this.attempts(position)));
	}
	follow(state, code, meter) {
		this.limit.enforce();
		const step = new Step(this.store, this.lookbehinds, state, code, meter);
		const behind = this.lookbehinds.map((look) => step.advance(step.attemptsBehind(look)));
		return this.stateOf(step.advance(this.attempts(state)), behind, code, meter);
	}
	stateOf(branches, behind, code, meter) {
		const previous = this.seesPrevious ? assertionKind(code) : -1;
		let key = `${previous}|${idsOf(branches)}`;
		for (const attempts of behind) key += `|${idsOf(attempts)}`;
		let state = this.states.get(key);
		if (!state) {
			meter.spend(COST_PER_STATE);
			this.limit.count(1 + key.length / 64);
			const matchesAtEnd = this.matchesBefore({
				branches,
				behind,
				previous
			}, -1, meter);
			state = {
				branches,
				behind,
				previous,
				next: [],
				idle: branches.length === 0,
				matchesAtEnd,
				certain: void 0
			};
			this.states.set(key, state);
		}
		return state;
	}
};
// src/core/regex/literals.ts
const MAX_WORDS = 32;
const MAX_WORD_LENGTH = 12;
const MAX_FREQUENCY = .4;
const MAX_LISTS = 3;
const MAX_FURTHER_FREQUENCY = .002;
const UNKNOWN$5 = { lists: [] };
const NO_TEXT = {
	whole: [""],
	lists: []
};
const FOLDED = Buffer.alloc(65536, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
for (let unit = 0; unit < 128; unit++) FOLDED[unit] = unit >= 65 && unit <= 90 ? unit + 32 : unit;
FOLDED[383] = 115;
FOLDED[8490] = 107;
const foldedAt = (text, at) => String.fromCharCode(FOLDED[text.charCodeAt(at)] ?? 0);
const CHANCE = Float64Array.from({ length: 128 }, (_, symbol) => symbol === 32 ? .4 : symbol >= 97 && symbol <= 122 ? .15 : symbol >= 65 && symbol <= 90 ? .002 : .04);
function candidate(words, reach, lead) {
	let frequency = 0;
	for (const word of words) {
		let chance = 1;
		for (let at = 0; at < word.length; at++) chance *= CHANCE[word.charCodeAt(at)] ?? 1;
		frequency += chance;
	}
	return {
		words,
		reach,
		lead,
		frequency
	};
}
const costOf = ({ frequency, reach }) => reach === 1e400 ? frequency * 20 + 1e-4 : frequency;
const rarest = (lists) => lists.length < 2 ? lists : lists.sort((a, b) => costOf(a) - costOf(b)).slice(0, 3);
const spellings = new WeakMap();
function spell({ members, flags }) {
	if (!members) return UNKNOWN$5;
	const words = new Set();
	for (const code of members) {
		const text = String.fromCodePoint(code);
		if (flags.ignoreCase && code >= 128 && (text.toLowerCase() !== text || text.toUpperCase() !== text)) return UNKNOWN$5;
		words.add(foldedAt(text, 0) + (code > 65535 ? foldedAt(text, 1) : ""));
	}
	return words.size <= MAX_WORDS ? {
		whole: [...words],
		lists: []
	} : UNKNOWN$5;
}
const listsOf = (tree, { whole, lists }) => whole && !whole.includes("") ? rarest([candidate(whole, maxLength(tree), () => [tree]), ...lists]) : lists;
const behind = (earlier, offset, { words, reach, lead, frequency }) => ({
	words,
	reach: offset + reach,
	lead: () => [...earlier, ...lead()],
	frequency
});
function joined$1(starts, ends) {
	const words = [];
	for (const start of starts) for (const end of ends) words.push(start + end);
	return words;
}
function summarizeSequence(items) {
	const lists = [];
	let run = [""];
	let unbroken = true;
	let offset = 0;
	function endRun(index) {
		if (!run.includes("")) lists.push(candidate(run, offset, () => items.slice(0, index)));
	}
	for (let index = 0; index < items.length; index++) {
		const item = items[index];
		const { whole, lists: inner } = summarize(item);
		if (inner.length > 0) lists.push(...inner.map((list) => behind(items.slice(0, index), offset, list)));
		if (whole && run.length * whole.length <= MAX_WORDS && (run[0] ?? "").length < MAX_WORD_LENGTH) {
			if (whole.length > 1) run = joined$1(run, whole);
			else for (let at = 0; at < run.length; at++) run[at] += whole[0] ?? "";
		} else {
			endRun(index);
			run = whole ? [...whole] : [""];
			unbroken = false;
		}
		offset += maxLength(item);
	}
	if (!unbroken) endRun(items.length);
	return {
		whole: unbroken ? run : void 0,
		lists: rarest(lists)
	};
}
const flat = (lists) => [].concat(...lists);
function summarizeChoice(options) {
	const inner = options.map(summarize);
	const whole = inner.every((summary) => summary.whole) ? flat(inner.map((summary) => summary.whole ?? [])) : void 0;
	if (whole && whole.length <= MAX_WORDS) return {
		whole,
		lists: []
	};
	const byOption = options.map((option, index) => listsOf(option, inner[index] ?? UNKNOWN$5));
	if (byOption.some(({ length }) => length === 0)) return UNKNOWN$5;
	return { lists: Array.from({ length: Math.max(...byOption.map(({ length }) => length)) }, (_, rank) => {
		const parts = byOption.map((own) => own[rank] ?? own[0]);
		return candidate(flat(parts.map(({ words }) => words)), Math.max(...parts.map(({ reach }) => reach)), () => parts.flatMap(({ lead }) => lead()));
	}) };
}
function summarize(tree) {
	switch (tree.type) {
		case "char": {
			let summary = spellings.get(tree.set);
			if (!summary) spellings.set(tree.set, summary = spell(tree.set));
			return summary;
		}
		case "sequence": return summarizeSequence(tree.items);
		case "choice": return summarizeChoice(tree.options);
		case "group": return summarize(tree.body);
		case "repeat": {
			if (tree.min > 0) return { lists: listsOf(tree.body, summarize(tree.body)) };
			const whole = tree.max === 1 ? summarize(tree.body).whole : void 0;
			return whole ? {
				whole: ["", ...whole],
				lists: []
			} : UNKNOWN$5;
		}
		case "backreference": return UNKNOWN$5;
		default: return NO_TEXT;
	}
}
function requiredLiterals(tree) {
	const [first, ...further] = listsOf(tree, summarize(tree));
	if (!first || first.frequency > MAX_FREQUENCY) return [];
	return [first, ...further.filter(({ frequency }) => frequency <= MAX_FURTHER_FREQUENCY)];
}
// src/core/regex/native.ts
function nativeMatches(pattern, text, atMost) {
	const { source, ignoreCase, multiline, dotAll, unicode } = readDialect(pattern);
	const flags = [
		"g",
		ignoreCase && "i",
		multiline && "m",
		dotAll && "s",
		unicode && "u"
	].filter(Boolean).join("");
	const spans = [];
	for (const { index, 0: matched } of text.matchAll(new RegExp(source, flags))) if (spans.push({
		start: index,
		end: index + matched.length
	}) === atMost) break;
	return spans;
}
// src/core/within-time.ts
let timed;
function withinTime(milliseconds, work) {
	const { context, script } = timed ??= {
		context: (0, node_vm.createContext)(),
		script: new node_vm.Script("work()")
	};
	context.work = work;
	try {
		return script.runInContext(context, { timeout: milliseconds });
	} catch {
		return;
	} finally {
		context.work = void 0;
	}
}
// src/core/regex/approximate.ts
const MAX_COPIED_NODES = 64;
function withoutBackreferences(tree, unicode) {
	const groups = new Map(nodesOf(tree).flatMap((node) => node.type === "group" ? [[node.index, node.body]] : []));
	const anyCharacter = {
		type: "char",
		set: new NativeSet("[^]", {
			ignoreCase: false,
			unicode
		})
	};
	const anything = {
		type: "repeat",
		body: anyCharacter,
		min: 0,
		max: 1e400,
		greedy: true
	};
	function captured(node, ignoreCase) {
		if (node.type === "backreference") return anything;
		if (node.type === "char") return ignoreCase && !node.set.flags.ignoreCase ? anyCharacter : { ...node };
		return node.type === "sequence" || node.type === "choice" || node.type === "repeat" || node.type === "group" ? mapChildren(node, (child) => captured(child, ignoreCase)) : EMPTY;
	}
	function widen(node, negated) {
		if (node.type !== "backreference") return mapChildren(node, (child) => widen(child, negated !== (node.type === "look" && node.negate)));
		if (negated) return NEVER;
		return {
			type: "choice",
			options: [...node.groups.map((index) => {
				const body = groups.get(index);
				return body && nodesOf(body).length <= MAX_COPIED_NODES ? captured(body, node.flags.ignoreCase) : anything;
			}), EMPTY]
		};
	}
	return widen(tree, false);
}
// src/core/regex/program.ts
const MATCH = { op: "match" };
function compileProgram(tree) {
	let registers = 0;
	const allocate = (count) => (registers += count) - count;
	const referenced = new Set(nodesOf(tree).flatMap((node) => node.type === "backreference" ? node.groups : []));
	const registerOf = new Map([...referenced].map((index) => [index, allocate(3)]));
	const groupsIn = (body) => referenced.size === 0 ? [] : nodesOf(body).flatMap((node) => node.type === "group" ? registerOf.get(node.index) ?? [] : []);
	function compile(node, next, backward) {
		switch (node.type) {
			case "char": return {
				op: "char",
				set: node.set,
				backward,
				next
			};
			case "sequence": return (backward ? node.items : node.items.toReversed()).reduce((rest, item) => compile(item, rest, backward), next);
			case "choice": return {
				op: "choice",
				options: node.options.map((option) => compile(option, next, backward))
			};
			case "group": {
				const group = registerOf.get(node.index);
				if (group === void 0) return compile(node.body, next, backward);
				return {
					op: "open",
					group,
					next: compile(node.body, {
						op: "close",
						group,
						next
					}, backward)
				};
			}
			case "backreference": return {
				op: "backreference",
				groups: node.groups.flatMap((index) => registerOf.get(index) ?? []),
				flags: node.flags,
				backward,
				next
			};
			case "look": return {
				op: "look",
				negate: node.negate,
				captures: groupsIn(node.body).length > 0,
				body: compile(node.body, MATCH, node.behind),
				next
			};
			case "repeat": {
				const loop = {
					op: "loop",
					repeat: node,
					rounds: allocate(1),
					roundStart: allocate(1),
					round: MATCH,
					next
				};
				loop.round = {
					op: "round",
					loop,
					groups: groupsIn(node.body),
					next: compile(node.body, {
						op: "again",
						loop
					}, backward)
				};
				return {
					op: "enter",
					loop
				};
			}
			default: return {
				op: "assert",
				assertion: node,
				next
			};
		}
	}
	return {
		entry: compile(tree, MATCH, false),
		registers
	};
}
// src/core/regex/pattern.ts
var Pattern = class {
	source;
	syntax;
	prefersNative = false;
	literals;
	limit;
	builtAutomaton;
	builtProgram;
	leadNodes;
	barriers = [];
	constructor(source, syntax, limit) {
		this.source = source;
		this.syntax = syntax;
		this.literals = requiredLiterals(syntax.tree);
		this.limit = limit;
	}
	get automaton() {
		const { tree, unicode, hasBackreference } = this.syntax;
		return this.builtAutomaton ??= new Automaton(hasBackreference ? withoutBackreferences(tree, unicode) : tree, unicode, this.limit);
	}
	isBarrier(code) {
		if (code >= 128) return false;
		return this.barriers[code] ??= !this.mayLead(code);
	}
	mayLead(code) {
		this.leadNodes ??= this.literals[0]?.lead().flatMap(nodesOf) ?? [];
		return this.leadNodes.some((node) => node.type === "backreference" || node.type === "char" && node.set.has(code));
	}
	get program() {
		return this.builtProgram ??= compileProgram(this.syntax.tree);
	}
};
// src/core/regex/syntax.ts
const regexpp = onDemand("@eslint-community/regexpp");
const MAX_NESTING$2 = 100;
const MAX_LISTED_MEMBERS = 2048;
function membersOf$1({ negate, elements }) {
	if (negate) return void 0;
	const members = [];
	for (const element of elements) if (element.type === "Character") members.push(element.value);
	else if (element.type !== "CharacterClassRange") return void 0;
	else if (members.length + element.max.value - element.min.value > MAX_LISTED_MEMBERS) return void 0;
	else for (let code = element.min.value; code <= element.max.value; code++) members.push(code);
	return members;
}
function withModifiers(flags, modifiers) {
	if (!modifiers) return flags;
	const flag = (name) => modifiers.add[name] || flags[name] && !modifiers.remove?.[name];
	return {
		...flags,
		ignoreCase: flag("ignoreCase"),
		multiline: flag("multiline"),
		dotAll: flag("dotAll")
	};
}
function checkPattern(pattern) {
	const { source, unicode } = readDialect(pattern);
	try {
		if (!unicode && source.split("(").length <= MAX_NESTING$2) return void new RegExp(source);
	} catch {}
	parsePattern(pattern);
}
function parsePattern(pattern, sets = new Map()) {
	const { source, ...patternFlags } = readDialect(pattern);
	const { unicode } = patternFlags;
	let hasBackreference = false;
	function char(key, make) {
		let set = sets.get(key);
		if (!set) sets.set(key, set = make());
		return {
			type: "char",
			set
		};
	}
	const native = (raw, flags, members) => char(`${flagsText(flags)}/${raw}`, () => new NativeSet(raw, flags, members?.()));
	function alternatives(list, flags, depth) {
		if (depth > MAX_NESTING$2) throw new WordedError(message("groupsTooDeep", MAX_NESTING$2));
		const options = list.map(({ elements }) => {
			const items = elements.map((element) => convert(element, flags, depth + 1));
			return items.length === 1 && items[0] ? items[0] : {
				type: "sequence",
				items
			};
		});
		return options.length === 1 && options[0] ? options[0] : {
			type: "choice",
			options
		};
	}
	function assertion(node, flags, depth) {
		switch (node.kind) {
			case "start":
			case "end": return {
				type: node.kind,
				multiline: flags.multiline
			};
			case "word": return {
				type: "boundary",
				negate: node.negate,
				folded: flags.ignoreCase && unicode
			};
			default: {
				const body = alternatives(node.alternatives, flags, depth);
				return {
					type: "look",
					behind: node.kind === "lookbehind",
					negate: node.negate,
					body
				};
			}
		}
	}
	function convert(node, flags, depth) {
		switch (node.type) {
			case "Character": return char(node.value * 4 + Number(flags.ignoreCase) * 2 + Number(unicode), () => singleSet(node.value, flags));
			case "CharacterClass": return native(node.raw, flags, () => membersOf$1(node));
			case "CharacterSet":
			case "ExpressionCharacterClass": return native(node.raw === "." && flags.dotAll ? "[^]" : node.raw, flags);
			case "Quantifier": return {
				type: "repeat",
				body: convert(node.element, flags, depth),
				min: node.min,
				max: node.max,
				greedy: node.greedy
			};
			case "Group": return alternatives(node.alternatives, withModifiers(flags, node.modifiers), depth);
			case "CapturingGroup": return {
				type: "group",
				index: node.start,
				body: alternatives(node.alternatives, flags, depth)
			};
			case "Backreference":
				hasBackreference = true;
				return {
					type: "backreference",
					groups: [node.resolved].flat().map((group) => group.start),
					flags
				};
			case "Assertion": return assertion(node, flags, depth);
		}
	}
	const tree = alternatives(new (regexpp()).RegExpParser().parsePattern(source, 0, source.length, { unicode }).alternatives, patternFlags, 0);
	if (unicode) for (const set of sets.values()) set.has(0);
	return {
		tree,
		unicode,
		hasBackreference
	};
}
// src/core/regex/word-finder.ts
const ROW = 128;
function passKnown(cursor, table, units, end) {
	const folded = FOLDED;
	let state = Math.abs(cursor.state) | 0;
	let position = cursor.position | 0;
	for (; position < end; position++) {
		const next = table[state + folded[units[position]]];
		if (next <= 0) break;
		state = next;
	}
	cursor.state = state;
	cursor.position = position;
}
var WordFinder = class {
	table = new Int32Array(8192);
	start;
	nodes = [void 0];
	constructor(words) {
		this.start = this.add(words, 0, void 0);
	}
	ownersAt(state) {
		return this.nodes[Math.abs(state) / ROW]?.owners ?? [];
	}
	seek(cursor, units, end) {
		while (cursor.position < end) {
			passKnown(cursor, this.table, units, end);
			if (cursor.position === end) break;
			cursor.state = this.follow(cursor.state, FOLDED[units[cursor.position++]]);
			if (cursor.state < 0) return true;
		}
		return false;
	}
	follow(state, symbol) {
		const row = Math.abs(state);
		const known = this.table[row + symbol];
		const node = this.nodes[row / ROW];
		if (known || !node) return known ?? 0;
		const shorter = node.fallback === void 0 ? state : this.follow(node.fallback, symbol);
		const words = node.longer.get(symbol);
		const next = words ? this.add(words, node.depth + 1, shorter) : shorter;
		return this.table[row + symbol] = next;
	}
	add(words, depth, fallback) {
		const longer = new Map();
		const owners = new Set(this.ownersAt(fallback ?? 0));
		for (const word of words) {
			const symbol = word.text.charCodeAt(depth);
			if (word.text.length === depth) owners.add(word.owner);
			else addTo(longer, symbol, word);
		}
		const row = (this.nodes.push({
			longer,
			depth,
			fallback,
			owners: [...owners]
		}) - 1) * ROW;
		if (row === this.table.length) {
			const larger = new Int32Array(row * 2);
			larger.set(this.table);
			this.table = larger;
		}
		return owners.size > 0 ? -row : row;
	}
};
// src/core/regex/pattern-set.ts
const FIRST_TEXTS = 16;
const FIRST_TEXT_LENGTH = 65536;
const FIRST_TEXT_MS = 20;
var PatternSet = class {
	sources;
	patterns = new Map();
	sets = new Map();
	limit = new CacheLimit();
	literals = [];
	words;
	firstTextsLeft = FIRST_TEXTS;
	constructor(sources) {
		this.sources = sources;
	}
	withoutCompiling(wanted, text) {
		if (this.patterns.size > 0 || text.length > FIRST_TEXT_LENGTH || this.firstTextsLeft-- <= 0) return void 0;
		const outcomeOf = (pattern) => ({
			pattern,
			spans: nativeMatches(this.sources[pattern] ?? "", text, MAX_MATCHES),
			gaveUp: false
		});
		return withinTime(FIRST_TEXT_MS, () => wanted().map(outcomeOf))?.filter(({ spans }) => spans.length > 0);
	}
	select(wanted) {
		const [missing, wordless] = [new Uint8Array(this.sources.length).fill(255), []];
		for (const pattern of wanted) {
			const lists = this.compiled(pattern).literals.length;
			missing[pattern] = 2 ** lists - 1;
			if (lists === 0) wordless.push(pattern);
		}
		return {
			missing,
			wordless,
			words: this.words ??= new WordFinder([...this.literals])
		};
	}
	compiled(index) {
		let pattern = this.patterns.get(index);
		if (pattern) return pattern;
		const source = this.sources[index] ?? "";
		this.patterns.set(index, pattern = new Pattern(source, parsePattern(source, this.sets), this.limit));
		pattern.literals.forEach(({ words }, rank) => {
			for (const text of words) this.literals.push({
				text,
				owner: index * 3 + rank
			});
		});
		this.words = void 0;
		return pattern;
	}
};
const UNWANTED = 255;
// src/core/regex/backtracker.ts
const FAILED = -1;
const UNSET = -1;
const COST_PER_INSTRUCTION = 3;
const SAME_LETTER = {
	plain: /^([^]) \1$/i,
	unicode: /^([^]) \1$/iu
};
var Backtracker = class {
	neededMore = false;
	program;
	text;
	unicode;
	meter;
	registers;
	trail = [];
	horizon = -1;
	constructor(program, text, unicode, meter) {
		this.program = program;
		this.text = text;
		this.unicode = unicode;
		this.meter = meter;
		this.registers = new Int32Array(program.registers).fill(UNSET);
	}
	attempt(start, asFinished = this.text.finished) {
		this.undo(0);
		this.neededMore = false;
		this.horizon = asFinished ? -1 : this.text.readable(this.unicode);
		return this.run(this.program.entry, start);
	}
	get(register) {
		return this.registers[register] ?? UNSET;
	}
	set(register, value) {
		this.trail.push(register, this.get(register));
		this.registers[register] = value;
	}
	undo(mark) {
		while (this.trail.length > mark) {
			const value = this.trail.pop() ?? UNSET;
			this.registers[this.trail.pop() ?? 0] = value;
		}
	}
	atHorizon(position) {
		if (position !== this.horizon) return false;
		return this.neededMore = true;
	}
	read(position, backward) {
		if (backward) return this.text.before(position, this.unicode);
		return this.atHorizon(position) ? -1 : this.text.after(position, this.unicode);
	}
	run(entry, start) {
		const alternatives = [];
		const saved = [];
		let position = start;
		const keepForLater = (instruction) => {
			alternatives.push(instruction);
			saved.push(position, this.trail.length);
		};
		for (let next = entry;;) {
			if (!next) {
				if (!(next = alternatives.pop())) return -1;
				this.undo(saved.pop() ?? 0);
				position = saved.pop() ?? 0;
			}
			this.meter.spend(COST_PER_INSTRUCTION);
			const now = next;
			next = void 0;
			switch (now.op) {
				case "match": return position;
				case "char": {
					const code = this.read(position, now.backward);
					if (code === -1 || !now.set.has(code)) break;
					position += now.backward ? -widthOf$1(code) : widthOf$1(code);
					next = now.next;
					break;
				}
				case "choice":
					for (let index = now.options.length - 1; index > 0; index--) keepForLater(now.options[index] ?? now);
					next = now.options[0];
					break;
				case "assert":
					if (now.assertion.type !== "start" && this.atHorizon(position)) break;
					if (holds$1(now.assertion, this.text.before(position, false), this.text.after(position, false))) next = now.next;
					break;
				case "look":
					if (this.look(now, position)) next = now.next;
					break;
				case "open":
					this.set(now.group, position);
					next = now.next;
					break;
				case "close":
					this.set(now.group + 1, Math.min(this.get(now.group), position));
					this.set(now.group + 2, Math.max(this.get(now.group), position));
					next = now.next;
					break;
				case "backreference":
					position = this.repeatCapture(now, position);
					if (position !== -1) next = now.next;
					break;
				case "enter":
					this.set(now.loop.rounds, 0);
					next = now.loop;
					break;
				case "loop": {
					const { min, max, greedy } = now.repeat;
					const rounds = this.get(now.rounds);
					if (rounds >= min && rounds < max) keepForLater(greedy ? now.next : now.round);
					next = rounds < min || rounds < max && greedy ? now.round : now.next;
					break;
				}
				case "round":
					this.set(now.loop.roundStart, position);
					for (const group of now.groups) this.set(group + 2, UNSET);
					next = now.next;
					break;
				case "again": {
					const rounds = this.get(now.loop.rounds);
					if (rounds >= now.loop.repeat.min && position === this.get(now.loop.roundStart)) break;
					this.set(now.loop.rounds, rounds + 1);
					next = now.loop;
				}
			}
		}
	}
	look({ body, negate, captures }, position) {
		const { neededMore } = this;
		const mark = this.trail.length;
		this.neededMore = false;
		const matched = this.run(body, position) !== -1;
		const unsettled = this.neededMore && (!matched || captures && !negate);
		this.neededMore = neededMore || unsettled;
		if (!matched) this.undo(mark);
		return !unsettled && matched !== negate;
	}
	repeatCapture({ groups, flags, backward }, from) {
		const group = groups.find((candidate) => this.get(candidate + 2) !== UNSET);
		if (group === void 0) return from;
		const [start, end] = [this.get(group + 1), this.get(group + 2)];
		const sameLetter = SAME_LETTER[this.unicode ? "unicode" : "plain"];
		let position = from;
		for (let at = backward ? end : start; backward ? at > start : at < end;) {
			this.meter.spend(COST_PER_INSTRUCTION);
			const [wanted, found] = [this.read(at, backward), this.read(position, backward)];
			if (found === -1) return -1;
			if (wanted !== found && !(flags.ignoreCase && sameLetter.test(String.fromCodePoint(wanted, 32, found)))) return -1;
			at += backward ? -widthOf$1(wanted) : widthOf$1(wanted);
			position += backward ? -widthOf$1(found) : widthOf$1(found);
		}
		return position;
	}
};
// src/core/regex/candidates.ts
const CHARACTERS_PER_RUN = 16384;
var Candidates = class {
	pattern;
	automaton;
	unicode;
	reach;
	text;
	meter;
	literalEnds;
	nextLiteral = 0;
	lookedBackFrom = 0;
	state;
	lastStart;
	position = 0;
	idleAt = 0;
	constructor(pattern, text, literalEnds, meter) {
		this.literalEnds = literalEnds;
		this.pattern = pattern;
		this.automaton = pattern.automaton;
		this.unicode = pattern.syntax.unicode;
		this.reach = pattern.literals[0]?.reach;
		this.text = text;
		this.meter = meter;
	}
	get attemptLength() {
		return this.state?.idle === false ? this.position - this.idleAt : 0;
	}
	resumeAt(position) {
		this.position = position;
		this.state = void 0;
		while (this.nextLiteral > 0 && (this.literalEnds[this.nextLiteral - 1] ?? 0) > position) this.nextLiteral--;
	}
	next(stopAt) {
		const { text, meter, automaton } = this;
		const readable = text.readable(this.unicode);
		for (;;) {
			let wakeUntil = 1e400;
			if (this.reach !== void 0) {
				wakeUntil = this.nextLiteralEnd();
				if (!this.state || this.state.idle) {
					if (wakeUntil === 0) return text.finished ? "over" : "asleep";
					const earliest = this.earliestStart(wakeUntil, this.reach);
					if (earliest - automaton.memory > this.position) this.resumeAt(earliest);
				}
			}
			if (this.position > readable) return text.finished ? "over" : "hungry";
			meter.beginStep();
			const state = this.state ??= this.startOver();
			const atEnd = this.position === readable;
			if (state.matchesAtEnd && (atEnd && text.finished || automaton.isCertain(state, meter))) return {
				start: this.idleAt,
				end: this.position
			};
			if (atEnd) return text.finished ? "over" : "hungry";
			if (meter.spent > stopAt) return "busy";
			this.run(state, Math.min(readable, this.position + CHARACTERS_PER_RUN), wakeUntil, stopAt);
		}
	}
	nextLiteralEnd() {
		for (; this.nextLiteral < this.literalEnds.length; this.nextLiteral++) {
			const end = this.literalEnds[this.nextLiteral] ?? 0;
			if (end > this.position) return end;
		}
		return 0;
	}
	earliestStart(literalEnd, reach) {
		if (reach < 1e400 || literalEnd === this.lookedBackFrom) return literalEnd - reach;
		this.lookedBackFrom = literalEnd;
		const { units } = this.text;
		let start = literalEnd;
		while (start > this.position && !this.pattern.isBarrier(units[start - 1] ?? 0)) start--;
		return start;
	}
	run(from, limit, wakeUntil, stopAt) {
		const { automaton, meter, text } = this;
		const { units } = text;
		const { ascii } = automaton.alphabet;
		let { position, idleAt } = this;
		let state = from;
		while (position < limit) {
			const unit = units[position] ?? 0;
			const known = unit < 128 ? state.next[ascii[unit] ?? 0] : void 0;
			if (known) {
				state = known;
				position++;
			} else {
				const code = text.after(position, this.unicode);
				meter.beginStep();
				state = automaton.next(state, code, meter);
				position += widthOf$1(code);
				if (meter.spent > stopAt) limit = position;
			}
			if (state.matchesAtEnd && state.certain !== false) limit = position;
			if (state.idle) {
				idleAt = position;
				if (position >= wakeUntil) break;
			}
		}
		meter.spent += (position - this.position) / 2;
		this.state = state;
		this.position = position;
		this.idleAt = idleAt;
	}
	startOver() {
		const { automaton, text, meter, unicode } = this;
		if (unicode && text.splitsPair(this.position)) this.position++;
		this.idleAt = this.position;
		let at = Math.max(0, this.position - automaton.memory);
		if (unicode && text.splitsPair(at)) at--;
		const { lastStart } = this;
		const goesOn = lastStart !== void 0 && lastStart.position >= at && lastStart.position <= this.position;
		if (goesOn) at = lastStart.position;
		let state = goesOn ? lastStart.state : automaton.start(text.before(at, unicode), meter);
		while (at < this.position) {
			const code = text.after(at, unicode);
			meter.spend(.25);
			state = automaton.next(state, code, meter);
			at += widthOf$1(code);
		}
		this.lastStart = {
			position: at,
			state: automaton.withoutAttempts(state, meter)
		};
		return this.lastStart.state;
	}
};
// src/core/regex/search.ts
const COST_PER_CHARACTER = 1e3;
const FIXED_ALLOWANCE = 6e7;
const SLOW_COST = 5e5;
const SLOW_COST_PER_CHARACTER = 10;
const NATIVE_MS = 120;
const RETRY_COST_PER_CHARACTER = 400;
var Search = class {
	found = [];
	gaveUp = false;
	meter = new Meter();
	candidates;
	pattern;
	text;
	wanted;
	builtBacktracker;
	unconfirmed = [];
	unsettled = [];
	unlocated;
	retryAtLength = 0;
	waitsForEnd = false;
	isExhausted = false;
	hasAskedNative = false;
	constructor(pattern, text, literalEnds, findsAll) {
		this.pattern = pattern;
		this.text = text;
		this.wanted = findsAll ? MAX_MATCHES : 1;
		this.candidates = new Candidates(pattern, text, literalEnds, this.meter);
	}
	advance(allowance) {
		const { meter, text, pattern } = this;
		if (this.unlocated || text.finished && !this.hasAskedNative && (this.isSlow || pattern.prefersNative)) {
			if (allowance < 5e5 / 2) return "busy";
			if (this.unlocated) return this.locateNatively(this.unlocated);
			pattern.prefersNative = this.askNative();
			return pattern.prefersNative ? "over" : "busy";
		}
		if (this.leavesItToNative) return "hungry";
		this.gaveUp = this.isExhausted;
		if (this.gaveUp) return "over";
		try {
			const pause = this.work(meter.spent + allowance);
			if (pause === "over" || meter.spent <= FIXED_ALLOWANCE + text.length * COST_PER_CHARACTER) return pause;
		} catch (error) {
			if (!(error instanceof TooCostly)) throw error;
		}
		this.isExhausted = true;
		return "busy";
	}
	get isSlow() {
		return this.isExhausted || this.meter.spent > SLOW_COST + this.text.length * SLOW_COST_PER_CHARACTER;
	}
	get leavesItToNative() {
		return !this.text.finished && (this.isExhausted || this.pattern.prefersNative && this.isSlow);
	}
	askNative() {
		const text = this.text.toString();
		const spans = withinTime(NATIVE_MS, () => nativeMatches(this.pattern.source, text, this.wanted));
		this.hasAskedNative = true;
		this.meter.spent += SLICE;
		if (spans) this.found = spans;
		return spans !== void 0;
	}
	locateNatively(roughSpan) {
		this.unlocated = void 0;
		if (this.askNative()) return "over";
		this.record(roughSpan);
		return this.found.length < this.wanted ? "busy" : "over";
	}
	get attemptLength() {
		return this.leavesItToNative || this.waitsForEnd ? 1e400 : this.candidates.attemptLength;
	}
	get backtracker() {
		const { pattern } = this;
		return this.builtBacktracker ??= new Backtracker(pattern.program, this.text, pattern.syntax.unicode, this.meter);
	}
	work(stopAt) {
		const { text } = this;
		if (this.unsettled.length > 0 && (text.finished || text.length >= this.retryAtLength)) {
			this.unconfirmed = this.unconfirmed.concat(this.unsettled.reverse());
			this.unsettled = [];
		}
		while (this.found.length < this.wanted) {
			if (this.waitsForEnd && !text.finished) return "hungry";
			if (this.meter.spent > stopAt) return "busy";
			const start = this.unconfirmed.pop();
			if (start !== void 0) {
				this.confirm(start);
				continue;
			}
			const candidate = this.candidates.next(stopAt);
			if (typeof candidate === "string") return candidate === "asleep" && this.unsettled.length > 0 ? "hungry" : candidate;
			if (this.pattern.syntax.hasBackreference) {
				for (let at = candidate.end; at >= candidate.start; at--) this.unconfirmed.push(at);
				this.candidates.resumeAt(candidate.end + 1);
			} else {
				const span = this.locate(candidate) ?? {
					...candidate,
					rough: true
				};
				if (span.rough && !this.hasAskedNative) {
					this.unlocated = span;
					return "busy";
				}
				this.record(span);
			}
		}
		return "over";
	}
	canStartAt(position) {
		return !(this.pattern.syntax.unicode && this.text.splitsPair(position));
	}
	confirm(start) {
		if (!this.canStartAt(start)) return;
		const before = this.meter.spent;
		this.meter.beginStep();
		let end;
		try {
			end = this.backtracker.attempt(start);
		} catch (error) {
			if (this.text.finished || !(error instanceof TooCostly)) throw error;
			this.unconfirmed.push(start);
			this.waitsForEnd = true;
			return;
		}
		if (end !== -1) return this.record({
			start,
			end
		});
		if (!this.backtracker.neededMore) return;
		const wait = (this.meter.spent - before) / RETRY_COST_PER_CHARACTER;
		this.retryAtLength = (this.unsettled.length === 0 ? this.text.length : this.retryAtLength) + wait;
		this.unsettled.push(start);
	}
	locate(candidate) {
		this.meter.beginStep();
		try {
			for (const asFinished of [this.text.finished, true]) for (let start = candidate.start; start <= this.text.length; start++) {
				const end = this.canStartAt(start) ? this.backtracker.attempt(start, asFinished) : -1;
				if (end !== -1) return {
					start,
					end
				};
			}
		} catch (error) {
			if (!(error instanceof TooCostly)) throw error;
		}
	}
	record(span) {
		this.found.push(span);
		this.meter.spent += 30;
		const resumeAt = Math.max(span.end, span.start + 1);
		while ((this.unconfirmed.at(-1) ?? 1e400) < resumeAt) this.unconfirmed.pop();
		this.candidates.resumeAt(Math.max(resumeAt, (this.unconfirmed[0] ?? 0) + 1));
	}
};
// src/core/regex/scanner.ts
const NOTHING = [];
var Scanner = class {
	isCaughtUp = true;
	set;
	words;
	findsAll;
	text = new TextBuffer();
	cursor;
	missing;
	sightings = new Map();
	awake = [];
	constructor(set, { missing, wordless, words }, findsAll = false) {
		this.set = set;
		this.words = words;
		this.findsAll = findsAll;
		this.cursor = {
			state: words.start,
			position: 0
		};
		this.missing = missing.slice();
		for (const pattern of wordless) this.wake(pattern);
	}
	push(piece) {
		this.append(piece);
		return this.awake.length === 0 ? NOTHING : this.work();
	}
	close(lastPiece = "") {
		this.text.finished = true;
		return this.push(lastPiece);
	}
	longestAttempt() {
		for (const pattern of this.text.finished ? [] : this.sightings.keys()) if (this.missing[pattern] !== 255) this.wake(pattern);
		if (this.work().length > 0 || !this.isCaughtUp) return 1e400;
		return Math.max(0, ...this.awake.map(({ search }) => search.attemptLength));
	}
	get textSoFar() {
		return this.text.toString();
	}
	get isDone() {
		return this.text.finished && this.awake.length === 0;
	}
	async end(lastPiece = "") {
		if (!this.isCaughtUp) await yieldToEventLoop();
		const outcomes = [...this.close(lastPiece)];
		while (!this.isDone || !this.isCaughtUp) {
			await yieldToEventLoop();
			outcomes.push(...this.work());
		}
		if (this.findsAll) this.text.letGo();
		return outcomes;
	}
	append(piece) {
		const { text, cursor, words } = this;
		text.append(piece);
		while (words.seek(cursor, text.units, text.length)) this.sawWords(words.ownersAt(cursor.state), cursor.position);
	}
	sawWords(owners, end) {
		const { missing } = this;
		for (const owner of owners) {
			const rank = owner % 3;
			const pattern = (owner - rank) / 3;
			const before = missing[pattern] ?? 255;
			const after = before & ~(1 << rank);
			if (before === 255 || rank > 0 && after === before) continue;
			missing[pattern] = after;
			if (rank === 0) this.sightingOf(pattern).ends.push(end);
			if (after === 0) this.wake(pattern);
		}
	}
	sightingOf(pattern) {
		let sighting = this.sightings.get(pattern);
		if (!sighting) this.sightings.set(pattern, sighting = {
			ends: [],
			running: void 0
		});
		return sighting;
	}
	wake(pattern) {
		const sighting = this.sightingOf(pattern);
		const running = sighting.running ??= {
			pattern,
			search: new Search(this.set.compiled(pattern), this.text, sighting.ends, this.findsAll),
			awake: false
		};
		if (!running.awake) this.awake.push(running);
		running.awake = true;
	}
	work() {
		const { awake } = this;
		let outcomes = NOTHING;
		let left = SLICE;
		let isBusy = false;
		let kept = 0;
		let index = 0;
		for (; index < awake.length && left > 0; index++) {
			const running = awake[index];
			if (!running) break;
			const { pattern, search } = running;
			const before = search.meter.spent;
			const pause = search.advance(left);
			left -= search.meter.spent - before;
			isBusy ||= pause === "busy";
			if (pause === "asleep") running.awake = false;
			else if (pause !== "over") awake[kept++] = running;
			else {
				this.missing[pattern] = 255;
				const { found: spans, gaveUp } = search;
				if (gaveUp || spans.length > 0) outcomes = [...outcomes, {
					pattern,
					spans,
					gaveUp
				}];
			}
		}
		this.isCaughtUp = left > 0 && !isBusy;
		if (index < awake.length) this.awake = [...awake.slice(index), ...awake.slice(0, kept)];
		else while (awake.length > kept) awake.pop();
		return outcomes;
	}
};
// src/core/conditions/regex.ts
const COSTLY = message("patternTooCostly");
const CROWDED = message("patternMatchesTooOften", MAX_MATCHES);
const jsonKeysIn = (pattern) => pattern.match(/(?<=")\w+(?=\\?"(?:\\s[*+?]?| [*?])?:)/g) ?? [];
const WELL_UNDER_WAY = 8;
const NO_MATCHES = [];
const CONTINUED_LINE = "\\\n";
const withLinesJoined = (line) => line.replace(/(?:(?<![ \t])[ \t]*)?\\\n[ \t]*/g, (gap) => gap === CONTINUED_LINE ? "" : " ");
function adviceOnDialect(pattern) {
	const foreign = escapesIn(pattern).find((escape) => /^[AZzhKQ]/.test(escape))?.[0];
	if (foreign) return message("foreignEscape", foreign);
	const lookedFor = /\(\?=\[([^\]]*)\]\)$/.exec(pattern)?.[1] ?? "";
	if (lookedFor.includes("\"") && !lookedFor.includes("'") && / |\\s/.test(lookedFor)) return message("quoteAfterCommand");
	if (/^\/(?!\\\*|\/).*[\\|+*].*\/[gimsu]*$/.test(pattern)) return message("slashesAroundPattern");
	return /^[\u201C\u2018].*[\u201D\u2019]$/.test(pattern) ? message("curlyQuotesAroundPattern") : void 0;
}
function problemOf(pattern, line, report) {
	if (pattern === "") return message("patternIsEmpty");
	try {
		checkPattern(pattern);
	} catch (error) {
		if (error instanceof WordedError) return error.words;
		return message("asGiven", reasonOf(error).replace(/^Invalid regular expression: [^]*: /, ""));
	}
	const advice = adviceOnDialect(pattern);
	if (advice) report("warning", line, advice);
}
function compileRegexes(all) {
	const set = new PatternSet(all.map(({ value }) => value));
	const places = new Map(all.map((condition, place) => [condition, place]));
	const placesOf = (conditions) => conditions.map((one) => places.get(one) ?? -1);
	const forJson = new Set(all.filter(({ value }) => jsonKeysIn(value).length > 0));
	const selections = new WeakMap();
	function scannerFor(conditions, findsAll) {
		const selection = selections.get(conditions) ?? set.select(placesOf(conditions));
		selections.set(conditions, selection);
		return new Scanner(set, selection, findsAll);
	}
	const resultsOf = (outcomes, text) => outcomes.flatMap(({ pattern, spans, gaveUp }) => {
		const condition = all[pattern];
		if (!condition) return [];
		const matches = spans.map((span) => ({
			condition,
			span: wholeCharacters(text, span)
		}));
		const failure = gaveUp ? COSTLY : spans.length === 5e4 && CROWDED;
		return failure ? [...matches, {
			condition,
			failure
		}] : matches;
	});
	const find = async (conditions, text) => resultsOf(set.withoutCompiling(() => placesOf(conditions), text) ?? await scannerFor(conditions, true).end(text), text);
	async function test({ type, text, json }, conditions) {
		const inText = text === void 0 ? [] : await find(conditions, text);
		if (type === "command" && text?.includes(CONTINUED_LINE)) {
			const within = withLinesJoined(text);
			const quiet = conditions.filter((one) => !inText.some(({ condition }) => condition === one));
			inText.push(...(await find(quiet, within)).map((result) => ({
				...result,
				within
			})));
		}
		if (forJson.size === 0) return inText;
		const left = conditions.filter((one) => forJson.has(one) && !inText.some(({ condition }) => condition === one));
		const within = left.length > 0 ? json?.() : void 0;
		if (within === void 0) return inText;
		const raw = left.filter(({ value }) => type !== "change" || jsonKeysIn(value).some((key) => within.includes(`"${key}":`)));
		return [...inText, ...(await find(raw, within)).map((result) => ({
			...result,
			within,
			isNew: true
		}))];
	}
	function watch(conditions) {
		const scanner = scannerFor(conditions, false);
		const heardOf = new Set();
		function note(outcomes) {
			if (outcomes.length === 0) return NO_MATCHES;
			for (const { pattern } of outcomes) heardOf.add(all[pattern]);
			return resultsOf(outcomes, scanner.textSoFar).filter(isMatch);
		}
		return {
			get text() {
				return scanner.textSoFar;
			},
			push: (piece) => note(scanner.push(piece)),
			close: (piece) => note(scanner.close(piece)),
			get isClear() {
				return heardOf.size === 0 && scanner.longestAttempt() < WELL_UNDER_WAY;
			},
			async ruledOut(text) {
				note(await scanner.end());
				if (text.includes(CONTINUED_LINE)) return [];
				return conditions.filter((condition) => !heardOf.has(condition) && !forJson.has(condition));
			}
		};
	}
	return {
		test,
		watch
	};
}
const testers = new WeakMap();
async function findInText(patterns, text) {
	if (patterns.length === 0) return [];
	const tester = testers.get(patterns) ?? compileRegexes(patterns);
	testers.set(patterns, tester);
	return tester.test(proseEvent("text", text), patterns);
}
async function searchText(patterns, text) {
	const found = await findInText(patterns, text);
	return found.some(isMatch) || (found.find((result) => !isMatch(result)) ?? false);
}
const readRegexes = (values, report, isMine = (_text) => true) => readPatterns(values, report, isMine, (text, line) => problemOf(text, line, report));
const regex = {
	name: "regex",
	key: "condition",
	spellings: ["ttsr_trigger"],
	takesParts: true,
	read: (values, { report }) => readRegexes(values, report, (text) => !isFileGlob(text)),
	compile: compileRegexes
};
// src/core/header/value.ts
function toData(value, keepsText, key = "") {
	if (value.type === "list") return value.items.map((item) => toData(item, keepsText, key));
	if (value.type === "mapping") return Object.fromEntries(value.fields.map((field) => [field.key, toData(field.value, keepsText, field.key)]));
	return value.typed === void 0 || keepsText?.test(key) ? value.text : value.typed;
}
const textOf$2 = (value) => value.type === "text" ? value.text : value.raw;
// src/core/shell/options.ts
const tables = new WeakMap();
function optionsOf$1(program) {
	let table = tables.get(program);
	if (table) return table;
	tables.set(program, table = new Map());
	for (const takes of [
		"valued",
		"attached",
		"flags"
	]) for (const group of program[takes]?.match(/\S+/g) ?? []) {
		const spellings = group.split("/");
		for (const name of spellings) table.set(name, {
			spellings,
			takes
		});
	}
	return table;
}
const knownOption = (program, name) => optionsOf$1(program).get(name);
function nameOfOption(program, typed) {
	if (program.ignoresCase) return program.parameterNamed?.(typed.toLowerCase()) ?? typed.toLowerCase();
	if (program.takesEitherDashes) return typed.replace(/^--(?=\w)/, "-");
	if (!program.takesAbbreviations || !/^--./.test(typed) || knownOption(program, typed)) return typed;
	const [only = typed, second] = [...optionsOf$1(program).keys()].filter((name) => name.startsWith(typed));
	return second ? typed : only;
}
function spellingsOfOption(program, option) {
	const [, typed = "", value = ""] = /^([^=]*)(.*)$/s.exec(option) ?? [];
	const name = program.takesAbbreviations ? typed : nameOfOption(program, typed);
	return knownOption(program, name + value)?.spellings ?? (knownOption(program, name)?.spellings ?? [name]).map((spelling) => spelling + value);
}
// src/core/shell/environment.ts
const isShellAssignment = (text) => /^[A-Za-z_]\w*=/.test(text);
function nameAndValue(text) {
	const end = text.indexOf("=");
	return end < 0 ? [text] : [text.slice(0, end), text.slice(end + 1)];
}
const withSet = (start, texts, isExported) => texts.map(nameAndValue).reduce((earlier, [name, value]) => ({
	name,
	value,
	isExported,
	earlier
}), start);
const withUnset = (start, names) => names.reduce((earlier, name) => ({
	name,
	value: null,
	isExported: false,
	earlier
}), start);
const inNewProcess = (earlier) => earlier && { earlier };
function exportedValue(environment, name) {
	let [link, value, isExported] = [environment];
	for (; link?.name !== void 0; link = link.earlier) {
		if (link.name !== name) continue;
		if (value === void 0) value = link.value;
		isExported ??= link.isExported;
	}
	const inherited = link && exportedValue(link.earlier, name);
	return value !== null && (isExported ?? inherited !== void 0) ? value ?? inherited : void 0;
}
// src/core/shell/programs/readers.ts
const HARMLESS = { isReadOnly: () => true };
const each = (does, files) => files.filter(({ value }) => value !== "-").map((file) => ({
	does,
	file
}));
const isInert = ({ value, isOpen }) => !isOpen || !/[$<]\(|`/.test(value);
const spansOf$1 = (words) => words.filter(isInert).flatMap(({ span }) => span ?? []);
const reader = (valued = "", skipped = 0, more) => ({
	...HARMLESS,
	valued,
	effects: ({ rest }) => each("read", rest.slice(skipped)),
	...more
});
const WITH_OUTPUT = {
	isReadOnly: (command) => !has$1(command, "-o --output"),
	effects: (command) => [...each("read", command.rest), ...each("write", valuesOf(command, "-o --output"))]
};
const INPUT_AND_OUTPUT = {
	isReadOnly: ({ rest }) => rest.length < 2,
	effects: ({ rest }) => [...each("read", rest.slice(0, 1)), ...each("write", rest.slice(1, 2))]
};
const PAIRS_OF_JQ = "--arg --argjson --slurpfile --rawfile";
const PATTERN_OPTIONS = "-e --regexp";
const QUIET_OPTIONS = "-l -c -q --files --quiet --silent --count --count-matches --files-with-matches --files-without-match";
const MAX_SEARCHED = 16;
const findsIn = (folders, names) => (folders.length > 0 ? folders.slice(0, MAX_SEARCHED) : [{ value: "." }]).flatMap((folder) => names.slice(0, MAX_SEARCHED).flatMap((name) => {
	const value = `${folder.value}/${name.value.replace(/^\*\*\//, "")}`;
	const pattern = /[*?[]/.test(value) ? value : void 0;
	return spellsName({ value }) && !name.value.startsWith("!") ? {
		value,
		pattern,
		isOpen: folder.isOpen || name.isOpen
	} : [];
}));
function searcher(valued, flags = "", quiet = QUIET_OPTIONS) {
	const patternCount = (command) => has$1(command, `${PATTERN_OPTIONS} -f --file --files`) ? 0 : 1;
	return {
		valued: `-e/--regexp -f/--file -A/--after-context -B/--before-context -C/--context -m/--max-count ${valued}`,
		flags: `-i/--ignore-case -v/--invert-match -n/--line-number -w/--word-regexp -F/--fixed-strings -l/--files-with-matches -c/--count -q/--quiet -o/--only-matching ${flags}`,
		isReadOnly: (command) => !has$1(command, "--pre"),
		effects(command) {
			const [paths, names] = [command.rest.slice(patternCount(command)), valuesOf(command, "--include -g --glob")];
			return has$1(command, quiet) ? [] : each("search", [...paths, ...findsIn(paths, names)]);
		},
		searchesFor: (command) => spansOf$1([...valuesOf(command, PATTERN_OPTIONS), ...command.rest.slice(0, patternCount(command))])
	};
}
const ESCAPES$2 = {
	n: "\n",
	t: "	",
	r: "\r",
	"\\": "\\"
};
const ESCAPE$1 = /\\([ntr\\eE]|033|x1[bB])/g;
const unescaped = (text) => text.replace(ESCAPE$1, (_, name) => ESCAPES$2[name] ?? "\x1B");
const plainValues = (words) => words.some(({ isOpen, pattern }) => isOpen || pattern) ? void 0 : words.map(({ value }) => value);
function echoed({ args }) {
	const count = args.findIndex(({ value }) => !/^-[neE]+$/.test(value));
	const flags = args.slice(0, count < 0 ? void 0 : count).map(({ value }) => value).join("");
	const text = plainValues(count < 0 ? [] : args.slice(count))?.join(" ");
	return text === void 0 ? text : (flags.includes("e") ? unescaped(text) : text) + (flags.includes("n") ? "" : "\n");
}
function formatted({ args }) {
	const [format, ...values] = plainValues(args[0]?.value === "--" ? args.slice(1) : args) ?? [];
	if (format === void 0 || format === "-v" || /%[^sdb%]|\\./.test(format.replaceAll("%%", "").replace(ESCAPE$1, ""))) return void 0;
	const fill = (mark) => mark === "%%" ? "%" : mark === "%b" ? unescaped(values.shift() ?? "") : values.shift() ?? "";
	for (let text = "", left = 1e400;; left = values.length) {
		if (left === 0) return text;
		const before = values.length;
		text += unescaped(format).replace(/%[sdb%]/g, fill);
		if (values.length === before) return text;
	}
}
const PROCESSES = {
	valued: "-P/--parent -g/--pgroup -G/--group -s/--session -t/--terminal -u/--euid -U/--uid -F/--pidfile -O/--older",
	flags: "-f/--full -x/--exact -n/--newest -o/--oldest -l/--list-name -a/--list-full"
};
const READERS$1 = {
	echo: {
		...HARMLESS,
		prints: echoed
	},
	printf: {
		...HARMLESS,
		prints: formatted
	},
	":, true": {
		...HARMLESS,
		prints: () => ""
	},
	cat: reader("", 0, { prints: ({ args, input }) => args.every(({ value }) => value === "-") ? input?.value : void 0 }),
	"head, tail": reader("-n/--lines -c/--bytes -s/--sleep-interval --pid", 0, { flags: "-f/--follow" }),
	nl: reader("-b/--body-numbering -n/--number-format -s/--number-separator -v -w/--number-width -i -d -f -h -l"),
	cut: reader("-d/--delimiter -f/--fields -c/--characters -b/--bytes --output-delimiter"),
	"bat, batcat": reader("-l/--language -r/--line-range -H/--highlight-line --style --paging --color --theme"),
	"diff, sdiff, colordiff": reader("-U -C -W/--width -I/--ignore-matching-lines -x/--exclude -X/--exclude-from --label"),
	od: reader("-A/--address-radix -j/--skip-bytes -N/--read-bytes -t/--format"),
	"fold, fmt": reader("-w/--width"),
	iconv: reader("-f/--from-code -t/--to-code -o/--output", 0, WITH_OUTPUT),
	"less, more, more.com, join, tac, rev, hexdump, strings, base32, base64, cmp, comm, paste, column, expand, unexpand, pr, zcat": reader(),
	"source, .": {
		effects: ({ rest }) => each("read", rest.slice(0, 1)),
		wordsLikePipes: ({ rest }) => rest.slice(0, 1)
	},
	uniq: reader("-f/--skip-fields -s/--skip-chars -w/--check-chars", 0, INPUT_AND_OUTPUT),
	xxd: reader("-s -l -c -g -o -n", 0, INPUT_AND_OUTPUT),
	sort: reader("-k/--key -t/--field-separator -o/--output -S/--buffer-size -T/--temporary-directory", 0, WITH_OUTPUT),
	jq: reader("--indent -L", 0, { effects: (command) => each("search", [...command.args.filter((_, at, args) => /^--(?:raw|slurp)file$/.test(args[at - 2]?.value ?? "")), ...has$1(command, "--args --jsonargs") ? [] : command.rest.slice(1 + 2 * optionsNamed(command, PAIRS_OF_JQ).length)]) }),
	yq: reader("-o/--output-format -p/--input-format -I/--indent", 0, {
		flags: "-i/--inplace/--in-place",
		isReadOnly: (command) => !has$1(command, "-i --inplace --in-place -s --split-exp"),
		effects: (command) => each(has$1(command, "-i --inplace --in-place") ? "modify" : "search", command.rest.filter(({ value }) => /^[^\s|=]+\.(?:ya?ml|json|toml|xml)$|^\.env/.test(value)))
	}),
	"awk, gawk, mawk": reader("-F/--field-separator -v/--assign -i -f", 0, {
		effects: (command) => each(valuesOf(command, "-i").some(({ value }) => value === "inplace") ? "modify" : "read", command.rest.slice(has$1(command, "-f") ? 0 : 1)),
		isReadOnly: (command) => !has$1(command, "-i -f") && !/system|print[^;}]*[>|]/.test(command.rest[0]?.value ?? "")
	}),
	"grep, egrep, fgrep, ggrep, zgrep": searcher("--include --exclude --exclude-dir --exclude-from --label --binary-files -d/--directories -D/--devices", "-r/--recursive -E/--extended-regexp -P/--perl-regexp -L/--files-without-match", `${QUIET_OPTIONS} -L`),
	"rg, ag": searcher("-g/--glob -t/--type -T/--type-not -r/--replace -j/--threads -M/--max-columns -d/--max-depth -E/--encoding --sort --sortr --color --colors --iglob --ignore-file --type-add --max-filesize --engine --pre --pre-glob"),
	"cd, pushd, popd, pwd, ls, tree, stat, file, du, df, wc, tr, seq, basename, dirname, realpath, readlink, mkdir": HARMLESS,
	"test, [, false, which, type, date, sleep, wait, exit, export, set, unset, local, read, printenv": HARMLESS,
	pkill: {
		...PROCESSES,
		hasWordOptions: true,
		valued: `${PROCESSES.valued} --signal`
	},
	pgrep: {
		...PROCESSES,
		...HARMLESS
	},
	kill: {
		...HARMLESS,
		wordsLikePipes: ({ rest }) => rest
	},
	killall: {
		hasWordOptions: true,
		valued: "-s/--signal -u/--user -t -o/--older-than -y/--younger-than"
	},
	"whoami, id, uname, hostname, ps, lsof, pidof, md5sum, sha1sum, sha256sum, shasum, uuidgen": HARMLESS
};
// src/core/shell/words.ts
const MAX_BRACE_WORDS = 256;
const asLiteral = (text) => text.replace(/[\\*?[\]{}()!+@|]/g, "\\$&");
const substitutions = new WeakMap();
function noteSubstitution(part, command) {
	const [output, written, [file, second]] = [
		printedBy(command),
		part.text,
		command.args
	];
	if (output && !output.isOpen) substitutions.set(part, { value: withoutLastBreaks(output.value) });
	else if (command.name === "cat" && file && !second) substitutions.set(part, {
		value: written,
		isOpen: true,
		inserts: {
			written,
			file
		}
	});
}
const withoutLastBreaks = (text) => text.replace(/(?<!\n)\n+$/, "");
function pieceOf(part, variables) {
	if (part.type === "Glob") return {
		value: part.text,
		isGlob: true
	};
	if ("value" in part) return { value: part.value };
	if (part.type === "DoubleQuoted" || part.type === "LocaleString") return join$22(part.parts.map((one) => pieceOf(one, variables)));
	const value = variables.get(/^\$(\w+)$|^\$\{(\w+)\}$/.exec(part.text)?.slice(1).join("") ?? "");
	return value === void 0 ? substitutions.get(part) ?? {
		value: part.text,
		isOpen: true
	} : { value };
}
function join$22(pieces) {
	const isPattern = pieces.some(({ isGlob }) => isGlob);
	const open = pieces.filter(({ isOpen }) => isOpen);
	return {
		value: pieces.map(({ value }) => value).join(""),
		isOpen: open.length > 0,
		inserts: open.length === 1 ? open[0]?.inserts : void 0,
		pattern: isPattern ? pieces.map(({ value, isGlob }) => isGlob ? value : asLiteral(value)).join("") : void 0
	};
}
const wordOf = ({ value, parts }, variables) => parts ? join$22(parts.map((part) => pieceOf(part, variables))) : { value };
function assignmentWords(assignments, variables) {
	const own = new Map();
	const known = { get: (name) => own.get(name) ?? variables.get(name) };
	return assignments.map(({ name, value, append, text }) => {
		const start = append ? known.get(name) ?? `\${${name}}` : "";
		own.set(name, start + (value.type === "Word" ? wordOf(value, known).value : text.slice(text.indexOf("=") + 1)));
		return { value: `${name}=${own.get(name)}` };
	});
}
function wordsOf$4(written, variables) {
	const { parts = [] } = written;
	const [only, second] = parts;
	if (only?.type.endsWith("Expansion") && only.type !== "BraceExpansion" && !second) {
		const word = wordOf(written, variables);
		return word.isOpen ? [word] : (word.value.match(/\S+/g) ?? []).map((value) => ({ value }));
	}
	if (!parts.some(({ type }) => type === "BraceExpansion")) return [wordOf(written, variables)];
	let readings = [[]];
	for (const part of parts) {
		const choices = (part.type === "BraceExpansion" ? /^\{([\w./@+-]*(?:,[\w./@+-]*)+)\}$/.exec(part.text)?.[1] : void 0)?.split(",").map((value) => ({ value })) ?? [pieceOf(part, variables)];
		if (readings.length * choices.length > MAX_BRACE_WORDS) return [wordOf(written, variables)];
		readings = readings.flatMap((pieces) => choices.map((choice) => [...pieces, choice]));
	}
	return readings.map(join$22);
}
function withRounds(word, loop) {
	const [, plain, braced, end = ""] = (loop && /^\$(?:(\w+)|\{(\w+)\})(\/[^$`]*)?$/.exec(word.value)) ?? [];
	if (!loop || !word.isOpen || (plain ?? braced) !== loop.name) return word;
	const rounds = loop.words.map((one) => ({
		...one,
		value: one.value + end,
		pattern: one.pattern && one.pattern + asLiteral(end)
	}));
	return {
		...word,
		rounds
	};
}
function hereDocument({ operator, delimiter, body }, variables) {
	const unescaped = () => body.text.replace(/\\\n|\\([$`\\])/g, "$1");
	const word = body.parts ? join$22(body.parts.map((part) => pieceOf(part, variables))) : { value: delimiter?.quoted ? body.text : unescaped() };
	return operator === "<<-" ? {
		...word,
		value: word.value.replace(/^\t+/gm, "")
	} : word;
}
function redirectsOf(written, variables) {
	const redirects = [];
	let input;
	for (const one of written) if (one.type === "HereDoc") input = hereDocument(one, variables);
	else if (one.target && one.type === "HereString") input = join$22([wordOf(one.target, variables), { value: "\n" }]);
	else if (one.target && !(one.operator.endsWith("&") && /^\d*-?$/.test(one.target.value))) {
		const does = one.operator.startsWith("<") ? "read" : one.operator.endsWith(">>") ? "append" : "write";
		const descriptor = one.descriptor?.type === "FileDescriptor" ? one.descriptor.value : 1;
		redirects.push({
			does,
			file: wordOf(one.target, variables),
			takesOutput: does !== "read" && descriptor === 1
		});
	}
	return {
		redirects,
		input
	};
}
// src/core/shell/state.ts
function assign({ name, value, append, index }, { variables }, isUncertain = false) {
	const word = value.type === "Word" && !append && !index && !isUncertain ? wordOf(value, variables) : void 0;
	if (word && !word.isOpen && !word.pattern) variables.set(name, word.value);
	else variables.delete(name);
}
function declare(texts, shell, isExported) {
	const changes = isExported === void 0 ? texts.filter(isShellAssignment) : texts;
	shell.environment = withSet(shell.environment, changes, isExported ?? (shell.exportsAll || void 0));
}
function changeFolder(shell, how, target) {
	const { stack = [] } = shell;
	const named = target.value === "-" ? shell.formerFolder : target.pattern ? void 0 : pathIn$2(shell.folder, target);
	if (how === "pushd") shell.stack = [...stack, shell.folder];
	if (how === "popd") shell.stack = stack.slice(0, -1);
	[shell.formerFolder, shell.folder] = [shell.folder, how === "popd" ? stack.at(-1) : named];
}
function follow(command, shell) {
	const { name, operands, args } = command;
	const [target = { value: "~" }] = operands;
	const texts = () => operands.map(({ value }) => value);
	if (command.program.changesShell) command.program.changesShell(command, shell);
	else if (name === "cd" || name === "pushd" || name === "popd") changeFolder(shell, name, target);
	else if (name === "set") for (const [at, { value }] of args.entries()) {
		if (value === "--") break;
		if (!/^[-+]\w+$/.test(value)) continue;
		const [isOn, long] = [value.startsWith("-"), value.endsWith("o") && args[at + 1]?.value];
		if (value.includes("e") || long === "errexit") shell.stopsOnError = isOn;
		if (value.includes("a") || long === "allexport") shell.exportsAll = isOn;
		if (long === "pipefail") shell.hasPipefail = isOn;
	}
	else if (/^(?:export|declare|typeset|local|readonly)$/.test(name) && !has$1(command, "-f")) {
		const isRemoved = name === "export" ? has$1(command, "-n") : texts().includes("+x");
		declare(texts(), shell, isRemoved ? false : name === "export" || has$1(command, "-x") || void 0);
	} else if (/^(?:read|unset|source|\.|eval)$/.test(name)) {
		shell.variables.clear();
		if (name === "unset" && !has$1(command, "-f")) shell.environment = withUnset(shell.environment, texts());
	}
}
const workFolderOf = (command) => command.options.flatMap(({ namesFolder, value }) => namesFolder && value || []).reduce(pathIn$2, command.folder);
// src/core/shell/powershell/items.ts
const HAS_WILDCARD = /[*?]|\[[^\]]{1,99}\]/;
const IS_ON_OTHER_DRIVE = /^[a-z]{2,}:/i;
const withSlashes$2 = (word) => ({
	...word,
	value: word.value.replaceAll("\\", "/"),
	pattern: void 0
});
function withWildcards(item, command) {
	if (!HAS_WILDCARD.test(item.value)) return item;
	const dot = process.platform === "win32" || has$1(command, "-force");
	return {
		...item,
		pattern: item.value.replace(/[{}()!+@|]/g, "\\$&"),
		globOptions: {
			nocase: true,
			dot
		}
	};
}
function itemBelow(folder, name, command) {
	const item = {
		value: `${folder.value.replace(/[/\\]$/, "")}/${name.value.replace(/^[/\\]/, "")}`,
		isOpen: folder.isOpen || name.isOpen
	};
	return command ? withWildcards(item, command) : item;
}
function narrowed(path, command) {
	const names = valuesOf(command, "-filter -include");
	if (has$1(command, "-exclude") || has$1(command, "-filter") && has$1(command, "-include")) return [];
	if (names.length === 0) return [path];
	const folder = /^(?:(.*)\/)?\*$/.exec(path.value);
	return folder ? names.map((name) => itemBelow({
		...path,
		value: folder[1] ?? "."
	}, name, command)) : [];
}
function pathsOf$1(command, isNarrowed = true) {
	const spelled = (item) => item.isFile ? item : withSlashes$2(item);
	return [...valuesOf(command, "-path -filepath").map((item) => item.isFile ? item : withWildcards(spelled(item), command)), ...valuesOf(command, "-literalpath").map(spelled)].filter(({ value }) => !IS_ON_OTHER_DRIVE.test(value)).flatMap((path) => isNarrowed ? narrowed(path, command) : path);
}
function textOfItems(items, endsLines) {
	const isKnown = ({ isOpen, isHereString, isFile }) => !isFile && (!isOpen || isHereString);
	return items.length > 0 && items.every(isKnown) ? items.map(({ value }) => endsLines ? `${value}\n` : value).join("") : void 0;
}
// src/core/shell/powershell/cmdlets.ts
const LITERAL = "LiteralPath|PSPath|LP=";
const PATHS = `Path=0 ${LITERAL} Filter= Include= Exclude= Force Credential=`;
const CHANGES$2 = "WhatIf|wi~ Confirm|cf~";
const CONTENT = "Encoding=~ AsByteStream~ Stream=~";
const WEB = `Uri=0 OutFile= InFile= Method= CustomMethod|CM= Body= Form= Headers= ContentType= UserAgent= Credential=
  Authentication= Token= Proxy= ProxyCredential= WebSession= SessionVariable|SV= ConnectionTimeoutSeconds|TimeoutSec=
  OperationTimeoutSeconds= MaximumRedirection= MaximumRetryCount= RetryIntervalSec= UseBasicParsing PassThru Resume
  UseDefaultCredentials SkipCertificateCheck SkipHttpErrorCheck DisableKeepAlive NoProxy HttpVersion= Certificate=
  CertificateThumbprint= SslProtocol= UnixSocket= TransferEncoding= AllowUnencryptedAuthentication SkipHeaderValidation
  AllowInsecureRedirect PreserveAuthorizationOnRedirect PreserveHttpMethodOnRedirect ProxyUseDefaultCredentials`;
const TAKES_FILES = {
	into: "-path",
	takesTexts: false
};
const TAKES_PATHS = {
	into: "-path",
	takesTexts: true
};
const TAKES_TEXT = {
	into: "-inputobject",
	takesTexts: true
};
const changer = (parameters, effects, more) => ({
	parameters: `${parameters} ${CHANGES$2}`,
	isReadOnly: (command) => has$1(command, "-whatif"),
	effects: (command) => has$1(command, "-whatif") ? [] : effects(command),
	...more
});
const writes = (from, always) => (command) => {
	const text = has$1(command, "-asbytestream") ? void 0 : textOfItems(valuesOf(command, from), !has$1(command, "-nonewline"));
	const does = always ?? (has$1(command, "-append") ? "append" : has$1(command, "-noclobber") ? "touch" : "write");
	return pathsOf$1(command).map((file) => ({
		does,
		file,
		text
	}));
};
function newItems(command) {
	const [[kind], [name]] = [valuesOf(command, "-itemtype"), valuesOf(command, "-name")];
	if (/^d/i.test(kind?.value ?? "")) return [];
	const paths = has$1(command, "-path") ? pathsOf$1(command) : [{ value: "." }];
	const isFile = !kind || /^f/i.test(kind.value);
	const text = has$1(command, "-value") ? textOfItems(valuesOf(command, "-value"), false) : command.isPiped ? void 0 : "";
	return paths.map((path) => ({
		does: has$1(command, "-force") ? "write" : "touch",
		file: name ? itemBelow(path, name) : path,
		text: isFile ? text : void 0
	}));
}
const transfers$1 = (does) => (command) => {
	const target = withSlashes$2(valuesOf(command, "-destination")[0] ?? { value: "." });
	const isRecursive = does === "move" || has$1(command, "-recurse");
	return pathsOf$1(command).map((file) => ({
		does,
		file,
		target,
		isRecursive: isRecursive && file.reach !== "file"
	}));
};
function renames(command) {
	const [name] = valuesOf(command, "-newname").map(withSlashes$2);
	return pathsOf$1(command).flatMap((file) => {
		if (!name) return [];
		const folder = {
			...file,
			pattern: void 0,
			value: file.value.replace(/\/?[^/]*\/?$/, "") || "."
		};
		return [{
			does: "move",
			file,
			target: itemBelow(folder, {
				...name,
				value: name.value.replace(/^.*\//, "")
			}),
			isRecursive: file.reach !== "file"
		}];
	});
}
const removals$1 = (command) => pathsOf$1(command).map((file) => ({
	does: "remove",
	file,
	isRecursive: file.reach ? file.reach === "tree" : has$1(command, "-recurse")
}));
const asFiles = (command) => pathsOf$1(command).map((file) => ({
	...file,
	isFile: true
}));
function children(command) {
	if (has$1(command, "-exclude -name -directory -attributes -hidden -readonly -system")) return void 0;
	const names = valuesOf(command, has$1(command, "-recurse") ? "-filter -include" : "-filter");
	if (names.length === 0 && has$1(command, "-include -depth")) return void 0;
	const isNamed = has$1(command, "-path -literalpath");
	if (!isNamed && command.isPiped) return void 0;
	const reach = has$1(command, "-recurse") && names.length === 0 ? "tree" : has$1(command, "-file") ? "file" : void 0;
	const paths = isNamed ? pathsOf$1(command, false) : [{ value: "." }];
	if (paths.some((path) => pathIn$2(".", path) === void 0)) return void 0;
	return paths.flatMap((path) => {
		if (path.pattern) return names.length > 0 ? pathsOf$1(command) : [{
			...path,
			isFile: true,
			reach
		}];
		const inside = (names.length > 0 ? names : [{ value: "*" }]).map((name) => itemBelow(path, name, command));
		return [...isNamed && names.length === 0 ? [{
			...path,
			isFile: true,
			reach: "file"
		}] : [], ...inside.map((file) => ({
			...file,
			isFile: true,
			reach
		}))];
	});
}
const goes = (how) => ({
	...HARMLESS,
	parameters: `${how === "popd" ? "" : `Path=0 ${LITERAL}`} PassThru StackName=`,
	changesShell(command, shell) {
		const isNamed = has$1(command, "-path -literalpath") || command.isPiped;
		changeFolder(shell, how, isNamed ? pathsOf$1(command)[0] ?? { value: "" } : { value: how === "cd" ? "~" : "." });
	}
});
const started = (command) => [...valuesOf(command, "-filepath"), ...valuesOf(command, "-argumentlist").flatMap(({ value, isOpen }) => (value.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => ({
	value: word.replaceAll("\"", ""),
	isOpen
})))];
const DOWNLOADER = {
	parameters: WEB,
	effects: (command) => valuesOf(command, "-outfile").map((file) => ({
		does: "write",
		file: withSlashes$2(file)
	}))
};
const method = (effects, more) => ({
	effects: ({ args: [first, second] }) => first ? effects(withSlashes$2(first), second) : [],
	...more
});
const methodWrites = (does, isText) => method((file, text) => [{
	does,
	file,
	text: isText && text ? textOfItems([text], false) : void 0
}]);
const methodTransfers = (does) => method((file, target) => target ? [{
	does,
	file,
	target: withSlashes$2(target),
	isRecursive: true
}] : []);
const CMDLETS = {
	"Get-Content gc type cat": {
		...HARMLESS,
		parameters: `${PATHS} ReadCount= TotalCount|First|Head= Tail|Last= Delimiter=~ Wait~ Raw~ ${CONTENT}`,
		piped: TAKES_FILES,
		effects: (command) => each("read", pathsOf$1(command))
	},
	"Select-String sls": {
		...HARMLESS,
		parameters: `Pattern=0 Path=1 ${LITERAL} InputObject= Include= Exclude= Encoding= Context= Culture= Raw SimpleMatch
      CaseSensitive Quiet List NoEmphasis NotMatch AllMatches`,
		piped: TAKES_FILES,
		effects: (command) => has$1(command, "-quiet") ? [] : each("search", pathsOf$1(command)),
		searchesFor: (command) => valuesOf(command, "-pattern").flatMap(({ isOpen, span }) => !isOpen && span || [])
	},
	"Import-Csv ipcsv": {
		...HARMLESS,
		parameters: `Path=0 Delimiter=1 ${LITERAL} Header= Encoding= UseCulture`,
		piped: TAKES_PATHS,
		effects: (command) => each("read", pathsOf$1(command))
	},
	"Format-Hex fhx": {
		...HARMLESS,
		parameters: `Path=0 ${LITERAL} InputObject= Encoding= Count= Offset= Raw`,
		piped: TAKES_FILES,
		effects: (command) => each("read", pathsOf$1(command))
	},
	"Get-Item gi": {
		...HARMLESS,
		parameters: `${PATHS} Stream=~`,
		piped: TAKES_PATHS,
		gives: asFiles
	},
	"Convert-Path cvpa": {
		...HARMLESS,
		parameters: `Path=0 ${LITERAL} Force`,
		piped: TAKES_PATHS,
		gives: asFiles
	},
	"Resolve-Path rvpa": {
		...HARMLESS,
		parameters: `Path=0 ${LITERAL} Relative RelativeBasePath= Force Credential=`,
		piped: TAKES_PATHS,
		gives: asFiles
	},
	"Get-ChildItem gci dir ls": {
		...HARMLESS,
		parameters: `${PATHS.replace("Filter=", "Filter=1")} Recurse|s|r Depth= Name Attributes=~ FollowSymlink~
      Directory|ad~ File|af~ Hidden|ah|h~ ReadOnly|ar~ System|as~`,
		piped: TAKES_PATHS,
		gives: children
	},
	"Join-Path": {
		...HARMLESS,
		parameters: "Path|PSPath=0 ChildPath=1 AdditionalChildPath=2 Resolve Credential=",
		gives: (command) => valuesOf(command, "-path").map((path) => valuesOf(command, "-childpath -additionalchildpath").reduce((start, name) => itemBelow(start, name), path))
	},
	"Get-Location gl pwd": {
		...HARMLESS,
		gives: () => [{
			value: "$PWD",
			isOpen: true
		}]
	},
	"Write-Output echo write": {
		...HARMLESS,
		parameters: "InputObject=0 NoEnumerate",
		piped: TAKES_TEXT,
		takesGoals: false,
		gives: (command) => has$1(command, "-inputobject") ? valuesOf(command, "-inputobject") : void 0,
		prints: (command) => textOfItems(valuesOf(command, "-inputobject"), true)
	},
	"Set-Content sc": changer(`${PATHS} Value=1 PassThru NoNewline~ ${CONTENT}`, writes("-value"), { piped: {
		into: "-value",
		takesTexts: true
	} }),
	"Add-Content ac": changer(`${PATHS} Value=1 PassThru NoNewline~ ${CONTENT}`, writes("-value", "append"), { piped: {
		into: "-value",
		takesTexts: true
	} }),
	"Clear-Content clc": changer(`${PATHS} Stream=~`, (command) => pathsOf$1(command).map((file) => ({
		does: "modify",
		file
	})), { piped: TAKES_FILES }),
	"Out-File": changer(`FilePath|Path=0 ${LITERAL} Encoding=1 Append Force NoClobber|NoOverwrite Width= NoNewline InputObject=`, writes("-inputobject"), { piped: TAKES_TEXT }),
	"Tee-Object tee": {
		parameters: `FilePath|Path=0 ${LITERAL} Append Encoding= Variable= InputObject=`,
		piped: TAKES_TEXT,
		isReadOnly: (command) => has$1(command, "-variable"),
		effects: writes("-inputobject")
	},
	"Export-Csv epcsv": changer(`Path=0 Delimiter=1 ${LITERAL} InputObject= Force NoClobber|NoOverwrite Encoding= Append UseCulture NoHeader
      IncludeTypeInformation|ITI NoTypeInformation|NTI QuoteFields|QF= UseQuotes|UQ=`, writes("")),
	"New-Item ni": changer("Path=0 Name= ItemType|Type= Value|Target= Force Credential=", newItems, {
		piped: {
			into: "-value",
			takesTexts: true
		},
		isReadOnly: (command) => has$1(command, "-whatif") || /^d/i.test(valuesOf(command, "-itemtype")[0]?.value ?? "")
	}),
	"Remove-Item ri del erase rd rm rmdir": changer(`${PATHS} Recurse Stream=~`, removals$1, {
		piped: TAKES_PATHS,
		flags: "-recurse/--recursive -force/-f/--force",
		changesShell(command, shell) {
			const names = command.operands.flatMap(({ value }) => /^env:[\\/]?(\w+)$/i.exec(value)?.[1] ?? []);
			shell.environment = withUnset(shell.environment, names);
		}
	}),
	"Copy-Item cpi copy cp": changer(`${PATHS} Destination=1 Container Recurse PassThru FromSession=~ ToSession=~`, transfers$1("copy"), { piped: TAKES_PATHS }),
	"Move-Item mi move mv": changer(`${PATHS} Destination=1 PassThru`, transfers$1("move"), { piped: TAKES_PATHS }),
	"Rename-Item rni ren": changer(`Path=0 NewName=1 ${LITERAL} Force PassThru Credential=`, renames, { piped: TAKES_PATHS }),
	"Invoke-WebRequest iwr curl wget": DOWNLOADER,
	"Invoke-RestMethod irm": {
		...DOWNLOADER,
		parameters: `${WEB} FollowRelLink|FL MaximumFollowRelLink|ML= ResponseHeadersVariable|RHV= StatusCodeVariable=`
	},
	"Set-Location sl cd chdir": goes("cd"),
	"Push-Location pushd": goes("pushd"),
	"Pop-Location popd": goes("popd"),
	"Invoke-Expression iex": {
		parameters: "Command=0",
		piped: {
			into: "-command",
			takesTexts: true
		},
		speaks: "powershell",
		wordsLikePipes: (command) => valuesOf(command, "-command"),
		hidesStatus: true,
		runs: (command) => valuesOf(command, "-command").flatMap(({ value, isUnknown }) => isUnknown ? [] : value)
	},
	"Start-Process saps start": {
		parameters: `FilePath|PSPath|Path=0 ArgumentList|Args=1 WorkingDirectory= Credential|RunAs= Verb= WindowStyle=
      RedirectStandardError|RSE= RedirectStandardInput|RSI= RedirectStandardOutput|RSO= Environment= Wait PassThru
      NoNewWindow|nnw LoadUserProfile|Lup UseNewEnvironment ${CHANGES$2}`,
		folderOptions: "-workingdirectory",
		hidesStatus: true,
		runs: (command) => has$1(command, "-whatif") ? [] : [started(command)]
	},
	"Get-Process gps ps": {
		...HARMLESS,
		parameters: "Name|ProcessName=0 Id|PID= InputObject= IncludeUserName Module FileVersionInfo|FV|FVI",
		gives: (command) => valuesOf(command, "-name").map(({ value }) => ({
			value,
			isOpen: true,
			isProcess: true
		}))
	},
	"Stop-Process spps kill": {
		...HARMLESS,
		piped: {
			into: "-name",
			takesTexts: true
		},
		parameters: `Id=0 Name|ProcessName= InputObject= PassThru Force ${CHANGES$2}`
	},
	"Select-Object select": {
		...HARMLESS,
		parameters: `Property=0 First= Last= Skip= SkipLast= Index= SkipIndex= ExpandProperty= ExcludeProperty= InputObject=
      Unique CaseInsensitive Wait`
	},
	"Invoke-Command icm": {},
	"Start-Job sajb": {},
	"Set-Variable sv set": HARMLESS,
	"ForEach-Object % foreach": { isReadOnly: ({ operands }) => operands.every(({ value }) => value.startsWith("{")) },
	...Object.fromEntries(`Where-Object ? where, Sort-Object sort, Group-Object group, Measure-Object measure,
    Compare-Object compare, Get-Unique gu, Format-Table ft, Format-List fl, Format-Wide fw, Out-String, Out-Null,
    Out-Host oh, Write-Host, Write-Error, Write-Warning, Write-Verbose, Test-Path, Split-Path,
    Get-Command gcm, Get-Member gm, Get-Alias gal, Get-Help, Get-Date, Get-Variable gv, Get-Module gmo, Get-Service gsv,
    Get-FileHash, Get-ItemProperty gp, Get-Acl, Get-PSDrive gdr, Get-Job gjb, Get-Random, Get-CimInstance,
    Get-NetTCPConnection, ConvertFrom-Json, ConvertTo-Json, ConvertFrom-Csv, ConvertTo-Csv, ConvertFrom-StringData,
    Start-Sleep sleep, Clear-Host cls, Set-StrictMode, mkdir md`.split(/,\s+/).map((names) => [names, HARMLESS]))
};
const METHODS = {
	"[IO.File]::ReadAllText [IO.File]::ReadAllLines [IO.File]::ReadLines [IO.File]::ReadAllBytes": method((file) => each("read", [file]), HARMLESS),
	"[IO.File]::OpenText [IO.File]::OpenRead [IO.StreamReader]::new": method((file) => each("search", [file]), HARMLESS),
	"[IO.File]::WriteAllText": methodWrites("write", true),
	"[IO.File]::AppendAllText": methodWrites("append", true),
	"[IO.File]::WriteAllLines [IO.File]::WriteAllBytes": methodWrites("write", false),
	"[IO.File]::AppendAllLines": methodWrites("append", false),
	"[IO.File]::Delete": method((file) => [{
		does: "remove",
		file,
		isRecursive: false
	}]),
	"[IO.Directory]::Delete": method((file, deep) => [{
		does: "remove",
		file,
		isRecursive: deep?.value === "True"
	}]),
	"[IO.File]::Copy": methodTransfers("copy"),
	"[IO.File]::Move [IO.Directory]::Move": methodTransfers("move"),
	"[ScriptBlock]::Create": { wordsLikePipes: ({ args }) => args },
	"[IO.File]::Exists [IO.Directory]::Exists": HARMLESS
};
// src/core/shell/powershell/binding.ts
const COMMON = `Verbose|vb~ Debug|db~ ErrorAction|ea=~ WarningAction|wa=~ InformationAction|infa=~ ProgressAction|proga=~
  ErrorVariable|ev=~ WarningVariable|wv=~ InformationVariable|iv=~ OutVariable|ov=~ OutBuffer|ob=~ PipelineVariable|pv=~`;
const ALSO_PROGRAMS = "rm rmdir cat ls cp mv tee kill ps sleep sort curl wget sc";
const OTHER_MEANINGS = "curl wget sc set start sort write where";
const SERVICE_ACTION = /^(?:query(?:ex)?|qc|start|stop|pause|continue|config|create|delete|failure|\\\\.*)$/i;
const IS_CMDLET = /^(?:add|clear|compress|convert(?:to|from)?|copy|disable|enable|expand|export|find|format|get|import|install|invoke|measure|move|new|out|publish|read|receive|register|remove|rename|reset|restart|save|select|send|set|start|stop|test|uninstall|unregister|update|wait|write)-[a-z]+$/i;
function parameterNamed(parameters, spelled) {
	const name = spelled.toLowerCase();
	const fitting = parameters.filter(({ names }) => names.some((one) => one.startsWith(name)));
	const primary = fitting.filter(({ isSecondary }) => !isSecondary);
	const [only, other] = primary.length > 0 ? primary : fitting;
	return fitting.find(({ names }) => names.includes(name)) ?? (other ? void 0 : only);
}
function knownCmdletOf(names, cmdlet) {
	const listed = `${cmdlet.parameters ?? ""} ${COMMON}`.matchAll(/([\w|]+)(=)?(\d)?(~)?/g);
	const parameters = Array.from(listed, ([, spellings = "", equals, position, tilde]) => ({
		names: spellings.split("|").map((name) => `-${name.toLowerCase()}`),
		takesValue: !!equals,
		position: position ? Number(position) : void 0,
		isSecondary: !!tilde
	}));
	return {
		names,
		parameters,
		program: {
			ignoresCase: true,
			takesGoals: !parameters.some(({ position }) => position === 1),
			parameterNamed: (spelled) => cmdlet.parameters || spelled.length > 2 ? parameterNamed(parameters, spelled)?.names[0] : void 0,
			...cmdlet
		}
	};
}
let rows;
function cmdletNamed(name) {
	rows ??= new Map([...Object.entries(CMDLETS).flatMap(([names, cmdlet]) => names.split(" ").map((one) => [one.toLowerCase(), [names.split(" "), cmdlet]])), ...Object.entries(METHODS).flatMap(([names, cmdlet]) => names.split(" ").map((one) => [one.toLowerCase(), [[one], cmdlet]]))]);
	const found = rows.get(name.toLowerCase());
	return found && (found[2] ??= knownCmdletOf(found[0], found[1]));
}
const itemsOf = ({ items, value, isOpen, span }) => items ?? [{
	value,
	isOpen,
	span
}];
function bind({ parameters, program }, args, piped) {
	const [options, loose] = [[], []];
	let [fits, hasEnded] = [true, false];
	const give = (name, items) => {
		for (const value of items) options.push({
			name,
			value,
			namesFolder: isAmong(program.folderOptions, name)
		});
	};
	const nameIn = (word) => !hasEnded && word && (word.isBare || !word.items) ? /^(--?[a-z][\w-]*)(?::(.*))?$/is.exec(word.value) : null;
	for (let at = 0; at < args.length; at++) {
		const word = args[at];
		const [, spelled, attached] = nameIn(word) ?? [];
		if (spelled === void 0) {
			if (word.value === "--" && !word.items && !hasEnded) hasEnded = true;
			else loose.push(word);
			continue;
		}
		const known = program.parameterNamed?.(spelled);
		const takesValue = parameters.some((one) => one.names[0] === known && one.takesValue);
		const name = known ?? spelled.toLowerCase();
		const given = attached === "" || attached === void 0 && takesValue && !nameIn(args[at + 1]) ? args[++at] : attached === void 0 ? void 0 : {
			...word,
			value: attached
		};
		fits &&= known ? !takesValue || !!given : !program.parameters && !/^--|^-.$/.test(spelled);
		if (given && (takesValue || !known)) give(name, itemsOf(given));
		else if (!/^(?:\$?false|0)$/i.test(given?.value ?? "")) options.push({
			name,
			likelyValue: known || nameIn(args[at + 1]) ? void 0 : args[at + 1]
		});
	}
	const isGiven = (name) => options.some((one) => one.name === name || one.name === "-literalpath" && /^-(?:file)?path$/.test(name));
	const positional = parameters.filter(({ position }) => position !== void 0).sort((a, b) => (a.position ?? 0) - (b.position ?? 0)).map(({ names: [name = ""] }) => name);
	const free = positional.filter((name) => !isGiven(name));
	const last = positional.at(-1);
	const takesMore = last === "-inputobject" || last === "-additionalchildpath";
	fits &&= !program.parameters || takesMore || loose.length <= free.length;
	const extra = [];
	for (const [at, word] of loose.entries()) {
		const name = free[at] ?? (takesMore || positional.length === 1 ? last : void 0);
		if (name) give(name, itemsOf(word));
		else extra.push(...itemsOf(word).map((item) => ({
			...item,
			mayBeValue: !program.parameters
		})));
	}
	const { into, takesTexts } = program.piped ?? {};
	if (into && piped && !isGiven(into)) give(into, takesTexts ? piped : piped.filter(({ isFile }) => isFile));
	return {
		options,
		operands: positional.flatMap((name) => /^-(?:file)?path$/.test(name) ? [name, "-literalpath"] : name).flatMap((name) => options.flatMap((option) => option.name === name && option.value || [])).concat(extra),
		fits
	};
}
function callOf(row, spelled, options, operands) {
	const names = row.names.map((name) => name.toLowerCase());
	return {
		name: row.names[0] ?? "",
		aliases: names.filter((name) => name === spelled || !isAmong(OTHER_MEANINGS, name)),
		program: row.program,
		options,
		operands,
		rest: operands
	};
}
function readCmdlet(spelled, args, piped) {
	const name = spelled.replace(/^Microsoft\.PowerShell\.\w+\\/i, "").toLowerCase();
	const row = cmdletNamed(name) ?? (IS_CMDLET.test(name) ? knownCmdletOf([spelled], {}) : void 0);
	if (!row) return void 0;
	const { options, operands, fits } = bind(row, args, piped);
	return !fits && (isAmong(ALSO_PROGRAMS, name) || !cmdletNamed(name)) || isAmong("curl wget", name) && args.some(({ value }) => /^-\w\w?$/.test(value)) || name === "sc" && SERVICE_ACTION.test(args[0]?.value ?? "") || name === "sort" && !piped ? void 0 : {
		...callOf(row, name, options, operands),
		isPiped: !!piped
	};
}
const readMethod = (name, args) => callOf(cmdletNamed(name) ?? knownCmdletOf([name], {}), name, [], args);
const readByFullName = (spelled, args) => /^[a-z]+-[a-z]+$/i.test(spelled) && cmdletNamed(spelled) ? readCmdlet(spelled, args) : void 0;
// src/core/shell/powershell/shells.ts
const VALUED = /^[-/](?:ex\w*|ep|wd|wo\w*|w|wi\w*|o|of|out\w*|if|inp\w*|config\w*|settings\w*|v|version)$/i;
const isShortFor = (name, spelled) => /^[-/]./.test(spelled) && name.startsWith(spelled.replace(/^--?|^\//, "").toLowerCase());
function scriptOfPowerShell({ name, args, input }) {
	const from = (start) => {
		const text = args.slice(start).map(({ value }) => value);
		return [text.length === 0 || text[0] === "-" ? input?.value ?? "" : text.join(" ")];
	};
	for (let at = 0; at < args.length; at++) {
		const { value } = args[at];
		if (isShortFor("command", value)) return from(at + 1);
		if (isShortFor("file", value)) return [args.slice(at + 1)];
		if (isShortFor("encodedcommand", value) || /^-ec$/i.test(value)) return [Buffer.from(args[at + 1]?.value ?? "", "base64").toString("utf16le")];
		if (!value.startsWith("-")) return name === "pwsh" ? [args.slice(at)] : from(at);
		if (VALUED.test(value)) at++;
	}
	return from(args.length);
}
function scriptOfCmd({ args }) {
	const words = args.slice(args.findIndex(({ value }) => /^\/\/?[ck]$/i.test(value)) + 1 || args.length);
	const quoted = ({ value }) => words.length > 1 && /\s/.test(value) ? `"${value}"` : value;
	return [words.map(quoted).join(" ")];
}
const isSwitch = ({ value }) => /^(?:\/-?[a-z])+(?::.*)?$/i.test(value);
function searchesOfFindstr({ args }) {
	const has = (option) => args.some(({ value }) => option.test(value));
	const files = args.filter((word) => !isSwitch(word)).slice(has(/^\/[cg]:/i) ? 0 : 1);
	return has(/^\/m$/i) ? [] : files.map((file) => ({
		does: "search",
		file
	}));
}
const WINDOWS_PROGRAMS = {
	"pwsh, powershell": {
		hasWordOptions: true,
		speaks: "powershell",
		runs: scriptOfPowerShell
	},
	cmd: {
		hasWordOptions: true,
		speaks: "cmd",
		runs: scriptOfCmd
	},
	findstr: {
		ignoresCase: true,
		isReadOnly: () => true,
		effects: searchesOfFindstr
	},
	"taskkill, tasklist": {
		ignoresCase: true,
		takesGoals: true,
		isReadOnly: () => true
	}
};
const BUILT_IN = /^(?:type|del|erase|rd|rmdir|copy|move|ren|rename|cd|chdir|pushd|popd|dir)$/i;
function readBuiltIn([first, ...words]) {
	const name = first?.value.toLowerCase() ?? "";
	if (!BUILT_IN.test(name)) return void 0;
	const switches = words.filter(isSwitch);
	const has = (letter) => switches.some(({ value }) => value.toLowerCase().includes(`/${letter}`));
	const items = words.filter((word) => !isSwitch(word)).map(({ value }) => ({
		value: value.replace(/%(\w+)%/g, "$env:$1"),
		isOpen: /%\w+%/.test(value)
	}));
	const removes = /^(?:del|erase|rd|rmdir)$/.test(name);
	const paths = removes || name === "type" ? [{
		value: "",
		items
	}] : items.map((item) => ({
		...item,
		items: [item]
	}));
	const flags = removes ? [has("s") && "-Recurse", (has("q") || has("f")) && "-Force"] : [];
	const args = [...paths, ...flags.flatMap((value) => value ? { value } : [])];
	const call = readCmdlet(name === "rename" ? "ren" : name, args);
	return call && {
		...call,
		operands: [...switches, ...call.operands]
	};
}
// src/core/shell/programs/wrappers.ts
const UNKNOWN_WORD = {
	value: "$INPUT",
	isOpen: true
};
function withoutDashes(words) {
	const start = words.findIndex(({ value }) => !/^\w+=|^--?$/.test(value));
	return start < 0 ? [] : words.filter(({ value }, at) => at >= start || isShellAssignment(value));
}
const joinWords = (words) => words.map(({ value }) => value).join(" ");
const ranSomething = ({ inner }) => inner.length > 0;
const wrapper = (valued = "", skipped = 0, more) => ({
	valued,
	optionsEndAt: "operand",
	runs: ({ rest }) => [withoutDashes(rest.slice(skipped))],
	isReadOnly: ranSomething,
	...more
});
const runner = (valued = "", folderOptions = "") => ({
	valued,
	optionsEndAt: "operand",
	folderOptions,
	runs: ({ rest: [first, ...args] }) => first ? [[{
		...first,
		value: first.value.replace(/(?<=\w)(?:@|==)[\w.^~-]+$/, "")
	}, ...args]] : []
});
const afterOwnWords = ({ args }) => [args.slice(args.findIndex(({ value }) => value === "--") + 1 || args.length)];
const passedByEnv = (command) => has$1(command, "-i --ignore-environment") || command.rest[0]?.value === "-" ? void 0 : withUnset(command.environment, valuesOf(command, "-u --unset").map(({ value }) => value));
const orScript = (options, program) => ({
	...program,
	runs: (command) => has$1(command, options) ? [joinWords([...valuesOf(command, options), ...command.rest])] : program.runs?.(command) ?? []
});
function scriptOfShell(command) {
	const { rest, input } = command;
	if (has$1(command, "-n")) return [];
	if (has$1(command, "-c")) return rest.slice(0, 1).map(({ value }) => value);
	if (rest.length > 0 && rest[0]?.value !== "-" && !has$1(command, "-s")) return [rest];
	return input === void 0 ? [] : [input.value];
}
function scriptWordsOfShell(command) {
	const { rest, input, redirects } = command;
	if (!has$1(command, "-s") && (rest[0]?.value ?? "-") !== "-") return rest.slice(0, 1);
	return input ? [input] : redirects.filter(({ does }) => does === "read").map(({ file }) => file);
}
function execsOfFd({ args }) {
	const start = args.findIndex(({ value }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(value));
	const end = args.findIndex(({ value }, at) => at > start && value === ";");
	const words = args.slice(start + 1, end < 0 ? void 0 : end);
	return start < 0 ? [] : [[...words.map((word) => /\{[/.]*\}/.test(word.value) ? UNKNOWN_WORD : word), UNKNOWN_WORD]];
}
function execsOfFind({ args }) {
	const commands = [];
	let open;
	for (const word of args) if (!open && /^-(?:exec|ok)(?:dir)?$/.test(word.value)) commands.push(open = []);
	else if (word.value === ";" || word.value === "+") open = void 0;
	else open?.push(word.value.includes("{}") ? {
		...word,
		isOpen: true
	} : word);
	return commands;
}
function readsOfFind(command) {
	const { args, inner } = command;
	const isHandedOn = [...inner, ...pipedFrom(command).filter((one) => one.wrapper?.name === "xargs")].some((one) => one.program.effects?.(one).some((effect) => isRead(effect) && effect.file.isOpen));
	const leavesOut = /(?:!|-not) (?:\( )?-i?name|-prune/.test(joinWords(args));
	const folders = args.slice(0, Math.max(0, args.findIndex(({ value }) => /^[-(!]/.test(value))));
	return isHandedOn && !leavesOut ? each("read", findsIn(folders, valuesOf(command, "-name -iname"))) : [];
}
function commandOfXargs(command) {
	const mark = has$1(command, "-I -J -i --replace") ? valuesOf(command, "-I -J -i --replace")[0]?.value ?? "{}" : void 0;
	const [first = { value: "echo" }, ...args] = command.rest;
	if (mark !== void 0) return [[first, ...args.map((word) => word.value.includes(mark) ? {
		...word,
		isOpen: true
	} : word)]];
	return [[
		first,
		...args,
		...command.input?.value.match(/\S+/g)?.map((value) => ({ value })) ?? [UNKNOWN_WORD]
	]];
}
const WRAPPERS = {
	"sudo, doas": wrapper("-u/--user -g/--group -h/--host -p/--prompt -C/--close-from -D/--chdir -R/--chroot -r/--role -t/--type -T/--command-timeout -U/--other-user", 0, {
		flags: "-E/--preserve-env -H/--set-home -i/--login -s/--shell -n/--non-interactive -S/--stdin",
		folderOptions: "-D --chdir",
		runs: (command) => has$1(command, "-l --list -e --edit") ? [] : [withoutDashes(command.rest)]
	}),
	env: orScript("-S --split-string", wrapper("-u/--unset -C/--chdir -S/--split-string -P", 0, {
		folderOptions: "-C --chdir",
		isReadOnly: () => true,
		passesOn: passedByEnv
	})),
	"timeout, gtimeout": wrapper("-s/--signal -k/--kill-after", 1),
	nice: wrapper("-n/--adjustment"),
	ionice: wrapper("-c/--class -n/--classdata"),
	"taskset, chrt": wrapper("", 1),
	"nohup, setsid, builtin, chronic, unbuffer, busybox, arch": wrapper(),
	wsl: wrapper("-d/--distribution -u/--user --cd", 0, { folderOptions: "--cd" }),
	caffeinate: wrapper("-t -w"),
	time: wrapper("-f/--format -o/--output"),
	stdbuf: wrapper("-i/--input -o/--output -e/--error"),
	exec: wrapper("-a"),
	flock: wrapper("-w/--timeout/--wait -E/--conflict-exit-code", 1, { runs: ({ rest: [, ...words] }) => /^(?:-c|--command)$/.test(words[0]?.value ?? "") ? [joinWords(words.slice(1))] : [words] }),
	"direnv exec": wrapper("", 1),
	"xvfb-run": wrapper("-e/--error-file -f/--auth-file -n/--server-num -p/--xauth-protocol -s/--server-args -w/--wait"),
	"strace, ltrace, valgrind": runner("-e -E -o -p -P -s -u -a -b -I -O -S -U -X"),
	"op run, doppler run, infisical run, aws-vault exec, devbox run, lerna exec": { runs: afterOwnWords },
	command: wrapper("", 0, {
		runs: (command) => has$1(command, "-v -V") ? [] : [command.rest],
		isReadOnly: () => true
	}),
	xargs: wrapper("-I -J -E -L -n/--max-args -P/--max-procs -d/--delimiter -a/--arg-file -s/--max-chars --process-slot-var", 0, {
		attached: "-i/--replace -e/--eof -l",
		runs: commandOfXargs,
		effects: (command) => each("read", valuesOf(command, "-a --arg-file"))
	}),
	find: {
		hasWordOptions: true,
		valued: "-name -iname -path -ipath -wholename -regex -iregex -type -newer -mtime -mmin -size -perm -user -group -maxdepth -mindepth -printf",
		runs: execsOfFind,
		effects: readsOfFind,
		hidesStatus: true,
		isReadOnly: (command) => !has$1(command, "-delete -fprint -fprint0 -fprintf -fls"),
		handsOptionsOn: ({ inner }) => inner.length > 0
	},
	"fd, fdfind": {
		runs: execsOfFd,
		isReadOnly: () => true
	},
	"sh, bash, zsh, dash, ksh, ash": wrapper("-o +o -O +O --rcfile --init-file", 0, {
		takesPlusOptions: true,
		runs: scriptOfShell,
		wordsLikePipes: scriptWordsOfShell
	}),
	eval: wrapper("", 0, {
		runs: ({ rest }) => [joinWords(rest)],
		wordsLikePipes: ({ rest }) => rest.slice(0, 1)
	}),
	watch: wrapper("-n/--interval -q/--equexit", 0, { runs: ({ rest }) => [joinWords(rest)] }),
	hyperfine: {
		valued: "-w/--warmup -r/--runs -m/--min-runs -M/--max-runs -s/--setup -p/--prepare -c/--cleanup -S/--shell -n/--command-name --style --export-json --export-csv --export-markdown",
		runs: (command) => [...valuesOf(command, "-s --setup -p --prepare -c --cleanup"), ...command.rest].map(({ value }) => value),
		hidesStatus: true
	},
	trap: wrapper("", 0, {
		runs: ({ rest }) => [joinWords(rest.slice(0, 1))],
		hidesStatus: true
	}),
	"su, runuser": {
		valued: "-c/--command -s/--shell -g/--group -u/--user",
		runs: (command) => has$1(command, "-u --user") ? [command.rest] : [joinWords(valuesOf(command, "-c --command"))]
	}
};
// src/core/shell/programs/builds.ts
const GO = {
	hasWordOptions: true,
	takesEitherDashes: true,
	valued: "-C -o -p -run -skip -bench -count -tags -timeout -parallel -cpu -coverprofile -covermode -coverpkg -ldflags -gcflags -mod -modfile -exec",
	folderOptions: "-C"
};
const MISE = {
	valued: "-C/--cd -E/--env -j/--jobs",
	folderOptions: "-C --cd"
};
const BUILDS = {
	make: {
		valued: "-C/--directory -f/--file/--makefile -I/--include-dir -E/--eval -o/--old-file/--assume-old -W/--what-if/--new-file/--assume-new",
		attached: "-j/--jobs -l/--load-average/--max-load -O/--output-sync",
		flags: "-h/--help -v/--version -n/--dry-run/--just-print/--recon -B/--always-make -i/--ignore-errors -k/--keep-going -s/--silent/--quiet -q/--question -t/--touch",
		folderOptions: "-C --directory",
		takesGoals: true
	},
	just: {
		valued: "-f/--justfile -d/--working-directory -E/--dotenv-path --dotenv-filename --shell --shell-arg --color -s/--show",
		flags: "-h/--help -n/--dry-run -l/--list -q/--quiet -v/--verbose",
		handsOptionsOn: ({ rest }) => rest.length > 0
	},
	task: {
		valued: "-d/--dir -t/--taskfile -o/--output -C/--concurrency -I/--interval",
		flags: "-h/--help -n/--dry/--dry-run -f/--force -p/--parallel -s/--silent -v/--verbose -y/--yes",
		folderOptions: "-d --dir",
		takesGoals: true
	},
	mise: MISE,
	"mise run": {
		...MISE,
		handsOptionsOn: ({ rest }) => rest.length > 0
	},
	"mise exec": orScript("-c --command", {
		...MISE,
		valued: `${MISE.valued} -c/--command`,
		runs: afterOwnWords
	}),
	cargo: {
		valued: "-C -Z -p/--package -F/--features -j/--jobs --config --color --manifest-path --target --target-dir --profile --exclude --message-format --bin --test --example --bench --registry --git --branch --tag --rev --path",
		flags: "-h/--help -r/--release -q/--quiet -v/--verbose -f/--force -n/--dry-run --workspace/--all",
		preambles: ["+*"],
		folderOptions: "-C"
	},
	"rustup run": wrapper("", 1),
	go: GO,
	"go run": {
		...GO,
		handsOptionsOn: ({ rest }) => rest.length > 0
	},
	"go tool": runner(),
	mvn: {
		hasWordOptions: true,
		valued: "-f/--file -pl/--projects -P/--activate-profiles -s/--settings -T/--threads -rf/--resume-from",
		flags: "-h/--help -q/--quiet -o/--offline -B/--batch-mode -U/--update-snapshots -am/--also-make",
		takesGoals: true
	},
	gradle: {
		valued: "-x/--exclude-task -p/--project-dir -P/--project-prop -D/--system-prop --tests --console",
		flags: "-h/--help -q/--quiet -i/--info -m/--dry-run",
		takesGoals: true
	},
	"bundle exec, rbenv exec, asdf exec, composer exec, dotnet tool run": runner(),
	"terraform, tofu": {
		hasWordOptions: true,
		takesEitherDashes: true,
		folderOptions: "-chdir"
	},
	"java, javac, xcodebuild, openssl, gcc, clang": { hasWordOptions: true }
};
// src/core/shell/programs/containers.ts
const elsewhere = (valued, more) => wrapper(valued, 1, {
	runsElsewhere: true,
	isReadOnly: void 0,
	passesOn: () => void 0,
	...more
});
const passedByDocker = (command) => {
	const texts = valuesOf(command, "-e --env").map(({ value: text }) => {
		const own = exportedValue(command.environment, text);
		return own === void 0 ? text : `${text}=${own}`;
	});
	return withSet(void 0, texts, true);
};
const ENTERING = "-e/--env --env-file --env-from-file -u/--user -w/--workdir --detach-keys --index";
const STARTING = "-v/--volume -p/--publish -l/--label -m/--memory -h/--hostname -a/--attach -c/--cpu-shares --network/--net --network-alias --name --platform --entrypoint --mount --tmpfs --volumes-from --add-host --dns --expose --link --ip --ipc --pid --uts --userns --cgroupns --cap-add --cap-drop --security-opt --group-add --device --gpus --cpus --cpuset-cpus --memory-swap --shm-size --ulimit --sysctl --pids-limit --pull --restart --runtime --stop-signal --stop-timeout --log-driver --log-opt --health-cmd --health-interval --cidfile";
const IN_CONTAINER = {
	flags: "-d/--detach -i/--interactive -t/--tty -T/--no-tty --rm --privileged",
	passesOn: passedByDocker
};
const KUBECTL = {
	valued: "-n/--namespace -f/--filename -k/--kustomize -l/--selector -o/--output -c/--container -s/--server --context --cluster --user --kubeconfig --as --token --request-timeout",
	flags: "-h/--help -A/--all-namespaces -R/--recursive"
};
const DOCKER = {
	"": {
		valued: "-c/--context -H/--host -l/--log-level --config",
		flags: "-D/--debug"
	},
	"container, image, system, volume, network, builder, buildx": {
		valued: "--filter",
		flags: "-a/--all -f/--force"
	},
	exec: elsewhere(ENTERING, IN_CONTAINER),
	run: elsewhere(`${ENTERING} ${STARTING}`, IN_CONTAINER),
	rm: { flags: "-f/--force -l/--link -v/--volumes" },
	"ps, images, volume ls": {
		valued: "-f/--filter --format",
		flags: "-a/--all -q/--quiet"
	},
	rmi: { flags: "-f/--force" },
	"logs, compose logs": {
		valued: "-n/--tail --since --until",
		flags: "-f/--follow -t/--timestamps"
	},
	"build, buildx build": {
		valued: "-f/--file -t/--tag --build-arg --target --platform --label",
		flags: "-q/--quiet"
	},
	compose: { valued: "-f/--file -p/--project-name --project-directory --profile --env-file --progress --ansi --parallel" },
	"compose exec": elsewhere(ENTERING, IN_CONTAINER),
	"compose run": elsewhere(`${ENTERING} ${STARTING}`, IN_CONTAINER),
	"compose down": {
		valued: "-t/--timeout --rmi",
		flags: "-v/--volumes"
	},
	"compose rm": { flags: "-f/--force -s/--stop -v/--volumes" },
	"compose up": {
		valued: "-t/--timeout --pull --scale --attach --exit-code-from --wait-timeout",
		flags: "-d/--detach -V/--renew-anon-volumes -w/--watch"
	}
};
const CONTAINERS = {
	...Object.fromEntries(["docker", "podman"].flatMap((name) => Object.entries(DOCKER).map(([words, row]) => [words.replace(/(?<=^|, )/g, `${name} `).trim(), row]))),
	kubectl: KUBECTL,
	"kubectl logs": {
		valued: KUBECTL.valued,
		flags: "-h/--help -f/--follow -p/--previous"
	},
	"kubectl exec": elsewhere(KUBECTL.valued, {
		flags: "-i/--stdin -t/--tty",
		optionsEndAt: void 0,
		runs: afterOwnWords
	}),
	ssh: elsewhere("-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w", { runs: ({ rest, input }) => [joinWords(rest.slice(1)) || (input?.value ?? "")] })
};
// src/core/shell/programs/writers.ts
const removals = ({ rest }, isRecursive) => rest.map((file) => ({
	does: "remove",
	file,
	isRecursive
}));
function transfers(does, command, isRecursive) {
	const [named] = valuesOf(command, "-t --target-directory");
	const sources = named ? command.rest : command.rest.slice(0, -1);
	const target = named ?? command.rest.at(-1);
	const sparesTarget = has$1(command, "-n --no-clobber --ignore-existing");
	return target ? sources.map((file) => ({
		does,
		file,
		target,
		isRecursive,
		sparesTarget
	})) : [];
}
const isInPlace = ({ args }) => args.some(({ value }) => /^-[a-zA-Z0-9]*?i|^--in-place/.test(value) && !/^-[MIm]/.test(value));
function scriptsAndFiles(command) {
	const operands = command.rest.filter(({ value }) => value !== "");
	const count = has$1(command, "-e --expression -f --file") || command.name === "perl" && has$1(command, "-E") ? 0 : 1;
	return {
		scripts: [...valuesOf(command, "-e -E --expression"), ...operands.slice(0, count)],
		files: operands.slice(count)
	};
}
function removedBy(command) {
	return scriptsAndFiles(command).scripts.filter(isInert).flatMap(({ value, span }) => {
		if (!span || span.end - span.start > value.length + 2) return [];
		const offset = span.start + (span.end - span.start - value.length) / 2;
		return [...value.matchAll(/(?:^|[;{\n]\s*)(?:[\d,$]*s([^\w\s\\])((?:\\.|(?!\1)[^\\])*)\1|\/((?:\\.|[^\\/])*)\/)/dg)].map(({ indices }) => {
			const [start = 0, end = 0] = indices?.[2] ?? indices?.[3] ?? [];
			return {
				start: offset + start,
				end: offset + end
			};
		});
	});
}
const TRANSFER_VALUES = "-t/--target-directory -S/--suffix";
const TRANSFER_FLAGS = "-f/--force -n/--no-clobber -v/--verbose";
const WRITERS = {
	"rm, unlink": {
		flags: "-r/-R/--recursive -f/--force -d/--dir -v/--verbose",
		takesAbbreviations: true,
		effects: (command) => removals(command, has$1(command, "-r -R --recursive"))
	},
	"rimraf, trash": { effects: (command) => removals(command, true) },
	mv: {
		valued: TRANSFER_VALUES,
		flags: TRANSFER_FLAGS,
		effects: (command) => transfers("move", command, true)
	},
	cp: {
		valued: TRANSFER_VALUES,
		flags: `${TRANSFER_FLAGS} -r/-R/--recursive -a/--archive`,
		effects: (command) => transfers("copy", command, has$1(command, "-r -R -a --recursive --archive"))
	},
	install: {
		valued: `${TRANSFER_VALUES} -m/--mode -o/--owner -g/--group`,
		effects: (command) => has$1(command, "-d --directory") ? [] : transfers("copy", command, false)
	},
	ln: {
		valued: TRANSFER_VALUES,
		flags: "-s/--symbolic -f/--force",
		effects: (command) => each(has$1(command, "-f --force") ? "write" : "touch", command.rest.slice(1).slice(-1))
	},
	shred: {
		valued: "-n/--iterations -s/--size",
		effects: (command) => has$1(command, "-u --remove") ? removals(command, false) : each("modify", command.rest)
	},
	sponge: { effects: ({ rest }) => each("write", rest) },
	tee: {
		prints: ({ input }) => input?.value,
		isReadOnly: ({ rest }) => rest.every(({ value }) => value.startsWith("/dev/")),
		effects: (command) => command.rest.map((file) => ({
			does: has$1(command, "-a --append") ? "append" : "write",
			file,
			text: command.input?.value
		}))
	},
	"sed, gsed": {
		valued: "-e/--expression -f/--file -l/--line-length",
		flags: "-i/--in-place -n/--quiet/--silent -E/-r/--regexp-extended",
		searchesFor: removedBy,
		isReadOnly: (command) => !isInPlace(command) && !has$1(command, "-f --file") && !scriptsAndFiles(command).scripts.some(({ value }) => /(?:^|[^a-zA-Z]|\/g)[wWe] /.test(value)),
		effects: (command) => each(isInPlace(command) ? "modify" : "read", scriptsAndFiles(command).files)
	},
	perl: {
		valued: "-e -E -M -I",
		searchesFor: removedBy,
		effects: (command) => isInPlace(command) || has$1(command, "-n -p") ? each(isInPlace(command) ? "modify" : "read", scriptsAndFiles(command).files) : []
	},
	touch: {
		valued: "-d/--date -r/--reference -t",
		effects: (command) => has$1(command, "-c --no-create") ? [] : each("touch", command.rest)
	},
	truncate: {
		valued: "-s/--size -r/--reference",
		effects: ({ rest }) => each("write", rest)
	},
	dd: { effects: ({ rest }) => rest.flatMap((word) => /^[io]f=/.test(word.value) ? each(word.value[0] === "i" ? "read" : "write", [{
		...word,
		value: word.value.slice(3)
	}]) : []) },
	curl: {
		valued: "-o/--output -H/--header -d/--data -X/--request -u/--user -A/--user-agent -w/--write-out -m/--max-time -F/--form -T/--upload-file -b/--cookie -c/--cookie-jar -e/--referer -x/--proxy -D/--dump-header -K/--config --data-raw --data-binary --data-urlencode --json --retry --connect-timeout --proto --cacert",
		flags: "-k/--insecure -s/--silent -S/--show-error -f/--fail -L/--location -O/--remote-name -I/--head",
		effects: (command) => each("write", valuesOf(command, "-o --output"))
	},
	wget: {
		valued: "-O/--output-document -o/--output-file -P/--directory-prefix -T/--timeout -t/--tries --header",
		effects: (command) => each("write", valuesOf(command, "-O --output-document"))
	}
};
// src/core/shell/programs/git.ts
const named = ({ rest }) => rest.map(({ value }) => value);
function stashesOf({ rest: [action, name] }) {
	const stash = /^\d+$/.test(name?.value ?? "") ? `stash@{${name?.value}}` : name?.value ?? "stash";
	return /^(?:pop|apply)$/.test(action?.value ?? "") ? [stash, `${stash}^3`] : [];
}
const runsAfter = (action, { args }) => {
	const at = args.findIndex(({ value }) => value === action);
	const start = args.findIndex(({ value }, later) => later > at && !value.startsWith("-"));
	return at < 0 || start < 0 ? [] : args.slice(start);
};
const SUMMARIES = "--stat --numstat --shortstat --name-only --name-status --quiet -s --no-patch";
function shownBy(command) {
	const blobs = command.rest.flatMap(({ value }) => /^[^:]*:([^:(/!^].*)/.exec(value)?.[1] ?? []);
	const name = command.operands[0]?.value;
	if (!has$1(command, "-p -u --patch") && (name === "log" || has$1(command, SUMMARIES))) return [];
	const files = blobs.map((value) => ({
		value,
		isOpen: /[$`]/.test(value)
	}));
	const onlyNarrows = name === "diff" && !has$1(command, "--no-index");
	return [...each("read", files), ...each("search", onlyNarrows ? [] : command.rest)];
}
const subcommand = (flags, valued = "", more) => ({
	flags: `-h/--help -q/--quiet ${flags}`,
	valued,
	takesAbbreviations: true,
	...more
});
const MESSAGE = {
	option: "--message",
	fromFile: "-F --file",
	isJoined: true
};
const WITH_MESSAGE = "-m/--message -F/--file --cleanup";
const MERGING = "-X/--strategy-option --cleanup";
const LISTING = "--sort --points-at --format";
const FETCHING = "--upload-pack --depth --shallow-since --shallow-exclude --deepen --refmap";
const SIGNING = "-S/--gpg-sign";
const FROM_FILE = "--pathspec-from-file";
const SWITCHING = "-m/--merge -d/--detach";
const PICKING = "-2/--ours -3/--theirs -p/--patch";
const PICKED = subcommand("-n/--no-commit -e/--edit -s/--signoff", `-m/--mainline --strategy ${MERGING}`, { attached: SIGNING });
const GIT = {
	git: {
		valued: "-C -c --git-dir --work-tree --namespace --config-env --attr-source",
		flags: "-h/--help -v/--version -p/--paginate -P/--no-pager",
		isExact: true,
		folderOptions: "-C"
	},
	"git rev-parse, git rev-list, git ls-files, git ls-tree, git ls-remote": HARMLESS,
	"git blame": {
		...HARMLESS,
		valued: "-L",
		effects: shownBy
	},
	"git cat-file": {
		...HARMLESS,
		flags: "-p",
		effects: (command) => has$1(command, "-e -t") ? [] : shownBy(command)
	},
	"git merge-base, git describe, git shortlog, git reflog, git show-ref, git for-each-ref, git check-ignore": HARMLESS,
	"git remote, git help": HARMLESS,
	"git status": subcommand("-s/--short -b/--branch -v/--verbose", "", {
		...HARMLESS,
		attached: "-u/--untracked-files"
	}),
	"git add": subcommand("-A/--all/--no-ignore-removal -u/--update -f/--force -n/--dry-run -v/--verbose -i/--interactive -p/--patch -e/--edit -N/--intent-to-add", `--chmod ${FROM_FILE}`, HARMLESS),
	"git branch": subcommand("-d/--delete -D -m/--move -M -c/--copy -C -f/--force -a/--all -r/--remotes -l/--list -v/--verbose -i/--ignore-case --set-upstream", `-u/--set-upstream-to ${LISTING}`, {
		...HARMLESS,
		attached: "-t/--track",
		shorthands: {
			"-D": "-d -f",
			"-M": "-m -f",
			"-C": "-c -f"
		}
	}),
	"git config": subcommand("-l/--list -e/--edit -z/--null", "-f/--file --blob -t/--type --default", HARMLESS),
	"git fetch": subcommand("-f/--force -t/--tags -p/--prune -P/--prune-tags -a/--append -m/--multiple -k/--keep -v/--verbose", `-j/--jobs -o/--server-option --filter ${FETCHING}`, HARMLESS),
	"git tag": subcommand("-a/--annotate -d/--delete -f/--force -l/--list -s/--sign -e/--edit -v/--verify -i/--ignore-case", `-u/--local-user ${WITH_MESSAGE} ${LISTING}`, {
		...HARMLESS,
		message: MESSAGE
	}),
	"git diff, git log, git show": {
		valued: "-S -G --grep --author --committer -n/--max-count --since/--after --until/--before",
		flags: "--cached/--staged -p/-u/--patch -s/--no-patch -w/--ignore-all-space",
		isReadOnly: (command) => !has$1(command, "--output"),
		effects: shownBy,
		searchesFor: (command) => spansOf$1(valuesOf(command, "-S -G --grep"))
	},
	"git grep": searcher("--max-depth --threads", "", `${QUIET_OPTIONS} -L --name-only`),
	"git push": subcommand("-f/--force -d/--delete -n/--dry-run -u/--set-upstream -v/--verbose --all/--branches --mirror --tags --no-verify --force-if-includes", "-o/--push-option --repo --receive-pack/--exec --recurse-submodules", {
		...HARMLESS,
		attached: "--force-with-lease"
	}),
	"git commit": subcommand("-a/--all -n/--no-verify -s/--signoff -e/--edit -i/--include -o/--only -p/--patch -v/--verbose --amend --no-edit", `${WITH_MESSAGE} -C/--reuse-message -c/--reedit-message -t/--template --author --date --fixup --squash --trailer ${FROM_FILE}`, {
		attached: `-u/--untracked-files ${SIGNING}`,
		message: {
			...MESSAGE,
			rewordedBy: "--fixup --squash"
		}
	}),
	"git init": subcommand("", "-b/--initial-branch --template --separate-git-dir --object-format"),
	"git clone": subcommand("-n/--no-checkout -l/--local -s/--shared --recursive/--recurse-submodules", "-b/--branch -o/--origin -c/--config -j/--jobs --depth --filter --reference --template"),
	"git clean": subcommand("-f/--force -n/--dry-run -i/--interactive -d -x -X", "-e/--exclude"),
	"git apply": subcommand("-R/--reverse -3/--3way -v/--verbose", "-p -C --directory --exclude --include"),
	"git am": subcommand("-n/--no-verify -3/--3way -s/--signoff", "-p -C --directory --exclude --include"),
	"git checkout-index": subcommand("-a/--all -f/--force -u/--index", "--prefix"),
	"git rm": subcommand("-f/--force -n/--dry-run -r --cached", FROM_FILE, { effects: (command) => has$1(command, "--cached -n --dry-run") ? [] : removals(command, has$1(command, "-r")) }),
	"git mv": subcommand("-f/--force -n/--dry-run -v/--verbose -k", "", { effects: (command) => has$1(command, "-n --dry-run") ? [] : transfers("move", command, true) }),
	"git submodule": {
		runs: (command) => [joinWords(runsAfter("foreach", command))],
		hidesStatus: true
	},
	"git merge": subcommand("-e/--edit -v/--verbose --no-verify", `-m/--message -F/--file -s/--strategy --into-name ${MERGING}`, {
		attached: SIGNING,
		message: MESSAGE,
		bringsIn: named
	}),
	"git checkout": subcommand(`-f/--force ${SWITCHING} ${PICKING}`, `-b -B --orphan --conflict ${FROM_FILE}`, {
		attached: "-t/--track",
		bringsIn: named
	}),
	"git switch": subcommand(`-f/--force/--discard-changes ${SWITCHING}`, "-c/--create -C/--force-create --orphan --conflict", {
		attached: "-t/--track",
		bringsIn: named
	}),
	"git reset": subcommand("--hard --soft --mixed --merge --keep -p/--patch -N/--intent-to-add", FROM_FILE, { bringsIn: named }),
	"git cherry-pick": {
		...PICKED,
		bringsIn: named
	},
	"git revert": {
		...PICKED,
		bringsIn: (command) => named(command).map((commit) => `${commit}^`)
	},
	"git bisect": {
		bringsIn: named,
		runs: (command) => [runsAfter("run", command)],
		hidesStatus: true
	},
	"git rebase": subcommand("-i/--interactive -f/--force-rebase -m/--merge -v/--verbose --no-verify", "--onto -x/--exec -s/--strategy -X/--strategy-option -C --whitespace --empty", {
		attached: `-r/--rebase-merges ${SIGNING}`,
		bringsIn: (command) => [...valuesOf(command, "--onto").map(({ value }) => value), ...named(command)],
		runs: (command) => valuesOf(command, "-x --exec").map(({ value }) => value),
		hidesStatus: true
	}),
	"git restore": subcommand(`-S/--staged -W/--worktree -m/--merge ${PICKING}`, `-s/--source --conflict ${FROM_FILE}`, { bringsIn: (command) => valuesOf(command, "-s --source").map(({ value }) => value) }),
	"git worktree": subcommand("-f/--force -d/--detach", "-b -B --reason", {
		bringsIn: () => [],
		isReadOnly: ({ rest }) => rest[0]?.value === "list"
	}),
	"git pull": subcommand("-f/--force -t/--tags -p/--prune -v/--verbose", `-s/--strategy ${MERGING} ${FETCHING}`, {
		attached: `-r/--rebase ${SIGNING}`,
		bringsIn: () => ["FETCH_HEAD"]
	}),
	"git stash": subcommand("-u/--include-untracked -a/--all -k/--keep-index -S/--staged -p/--patch", `-m/--message ${FROM_FILE}`, {
		standsFor: ({ rest: [first], args }) => !first || args[args.findIndex(({ value }) => value === first.value) - 1]?.value === "--" ? "stash push" : void 0,
		bringsIn: stashesOf,
		isReadOnly: ({ rest }) => /^(?:list|show)$/.test(rest[0]?.value ?? "")
	})
};
// src/core/shell/programs/github.ts
const gh = (flags, valued, more) => ({
	flags: `-h/--help ${flags}`,
	valued: `-R/--repo ${valued}`,
	...more
});
const BODY = "-b/--body -F/--body-file";
const WITH_BODY = { message: {
	option: "--body",
	fromFile: "-F --body-file"
} };
const CREATING = `${BODY} -t/--title -a/--assignee -l/--label -m/--milestone -p/--project -T/--template --recover`;
const NEW_WITH_BODY = {
	...WITH_BODY,
	findsMessageWith: "-f --fill --fill-first --fill-verbose -T --template -e --editor -w --web --recover -h"
};
const EDITING = `${BODY} -t/--title -m/--milestone ${"assignee label project reviewer".replace(/\w+/g, "--add-$& --remove-$&")}`;
const GITHUB = {
	"gh, gh pr, gh issue, gh release": gh("", "", { isReadOnly: ({ operands }) => /^(?:view|list|ls|diff|checks|status)$/.test(operands[1]?.value ?? "") }),
	"gh api": gh("-i/--include", "-X/--method -f/--raw-field -F/--field -H/--header -q/--jq -t/--template -p/--preview --input --hostname --cache", { isReadOnly: () => true }),
	"gh pr create": gh("-d/--draft -e/--editor -f/--fill -w/--web", `${CREATING} -B/--base -H/--head -r/--reviewer`, NEW_WITH_BODY),
	"gh issue create": gh("-e/--editor -w/--web", CREATING, NEW_WITH_BODY),
	"gh pr edit, gh issue edit": gh("", `${EDITING} -B/--base`, WITH_BODY),
	"gh pr comment, gh issue comment": gh("-e/--editor -w/--web", BODY, WITH_BODY),
	"gh pr review": gh("-a/--approve -c/--comment -r/--request-changes", BODY, WITH_BODY),
	"gh pr merge": gh("-d/--delete-branch -m/--merge -r/--rebase -s/--squash", `${BODY} -t/--subject/--title -A/--author-email --match-head-commit`, WITH_BODY),
	"gh pr close, gh issue close": gh("-d/--delete-branch", "-c/--comment -r/--reason"),
	"gh release create": gh("-d/--draft -p/--prerelease", "-t/--title -n/--notes -F/--notes-file --notes-start-tag --target --discussion-category", { message: {
		option: "--notes",
		fromFile: "-F --notes-file"
	} })
};
// src/core/shell/programs/javascript.ts
const SHARED_WORDS = "add audit create exec help i info init install link outdated pack patch publish remove unlink why";
const OWN_WORDS = {
	pnpm: `${SHARED_WORDS} approve-builds bin c ci config dedupe deploy dlx docs doctor env fetch import licenses list ln ls patch-commit prune rb rebuild rm root self-update server setup store un uninstall up update upgrade version view`,
	yarn: `${SHARED_WORDS} bin cache check config dedupe dlx global import licenses list login node npm plugin set tag up upgrade version versions`,
	bun: `${SHARED_WORDS} a build ci list pm repl rm test update upgrade x`
};
const NO_PROGRAMS = "add i install rm remove ls list link ln unlink run test env patch set node dir find info up update";
function programOfPackage({ rest, args }) {
	const [first] = rest;
	if (!first || isAmong(NO_PROGRAMS, first.value)) return [];
	return [args.slice(args.findIndex(({ value }) => value === first.value))];
}
const handsOptionsOn = ({ name, rest: [first], operands }) => !!first && (first !== operands[0] || !isAmong(OWN_WORDS[name], first.value));
const addsNamed = ({ rest }) => rest.some(({ mayBeValue }) => !mayBeValue) ? "add" : void 0;
function commandsOfConcurrently(command) {
	const mayFail = valuesOf(command, "-s --success").some(({ value }) => value !== "all");
	return command.rest.slice(0, has$1(command, "-P --passthrough-arguments") ? 1 : void 0).map(({ value }) => `(${value.replace(/^(npm|pnpm|yarn|bun):/, "$1 run ")}\n)${mayFail ? " || :" : ""}`);
}
function programOfNode({ rest: [first], args }) {
	const [, program] = /node_modules[/\\].*?([\w-]+)(?:\.[cm]?js)?$/.exec(first?.value ?? "") ?? [];
	const at = args.findIndex(({ value }) => value === first?.value);
	return program ? [[{
		...first,
		value: program
	}, ...args.slice(at + 1)]] : [];
}
const NPM = {
	valued: "-C/--prefix -w/--workspace -L/--location -m/--message --registry/--reg --loglevel --cache --userconfig --globalconfig --include --omit --only --before --tag --access --otp --scope --preid --depth --audit-level --install-strategy --save-prefix --script-shell --node-options --pack-destination --os --cpu --libc",
	flags: "-h/--help -g/--global/--location=global -D/--save-dev -E/--save-exact -O/--save-optional -P/--save-prod -S/--save -f/--force -y/--yes -s/--silent -q/--quiet --no-save --ignore-scripts --legacy-peer-deps --if-present --workspaces/--ws",
	folderOptions: "--prefix -C"
};
const PNPM = {
	valued: "-C/--dir -F/--filter --filter-prod --reporter --loglevel --workspace-concurrency --resume-from --registry --store-dir --virtual-store-dir --modules-dir --lockfile-dir --child-concurrency --network-concurrency --package-import-method --test-pattern --allow-build",
	flags: "-h/--help -g/--global -r/--recursive -w/--workspace-root -D/--save-dev/--dev -P/--save-prod/--prod -O/--save-optional -E/--save-exact -s/--silent --frozen-lockfile --no-frozen-lockfile --ignore-scripts --offline --force --if-present --parallel --stream",
	folderOptions: "-C --dir",
	preambles: ["recursive"]
};
const YARN = {
	valued: "--cwd --registry --cache-folder --global-folder --modules-folder --mutex --network-concurrency --network-timeout --otp --mode --include --exclude --from -j/--jobs",
	flags: "-h/--help -v/--version -D/--dev -P/--peer -O/--optional -E/--exact -T/--tilde -s/--silent -W/--ignore-workspace-root-check --prod/--production --frozen-lockfile --immutable",
	folderOptions: "--cwd",
	preambles: [
		"workspace *",
		"workspaces foreach",
		"workspaces"
	]
};
const BUN = {
	valued: "--cwd -F/--filter -r/--preload -e/--eval --env-file --shell --registry --omit --linker --backend",
	attached: "-c/--config",
	flags: "-h/--help -b/--bun -g/--global -d/-D/--dev -E/--exact -f/--force --silent --frozen-lockfile",
	folderOptions: "--cwd"
};
const JAVASCRIPT = {
	npm: NPM,
	npx: orScript("-c --call", {
		...NPM,
		...runner(`${NPM.valued} -p/--package -c/--call`, NPM.folderOptions)
	}),
	pnpm: {
		...PNPM,
		runs: programOfPackage,
		handsOptionsOn
	},
	"pnpm run": {
		...PNPM,
		handsOptionsOn
	},
	"pnpm install": {
		...PNPM,
		standsFor: addsNamed
	},
	"pnpm exec, pnpm dlx": {
		...PNPM,
		...runner(`${PNPM.valued} --package`, PNPM.folderOptions),
		runs: (command) => has$1(command, "-c --shell-mode") ? [joinWords(command.rest)] : runner().runs?.(command) ?? []
	},
	yarn: {
		...YARN,
		runs: programOfPackage,
		handsOptionsOn,
		standsFor: (command) => command.rest.length === 0 && !has$1(command, "-v --version -h --help") ? "install" : void 0
	},
	"yarn run": {
		...YARN,
		runs: programOfPackage,
		handsOptionsOn
	},
	"yarn dlx, yarn exec, bunx": runner("-p/--package"),
	bun: {
		...BUN,
		runs: (command) => handsOptionsOn(command) ? programOfPackage(command) : [],
		handsOptionsOn
	},
	"bun run": {
		...BUN,
		runs: programOfPackage,
		handsOptionsOn
	},
	"bun install": {
		...BUN,
		standsFor: addsNamed
	},
	node: {
		valued: "--run -e/--eval -r/--require --import -C/--conditions --loader/--experimental-loader --env-file --env-file-if-exists --input-type --test-name-pattern --test-reporter --test-concurrency",
		flags: "-c/--check -p/--print -v/--version",
		runs: programOfNode,
		handsOptionsOn: ({ rest }) => rest.length > 0
	},
	turbo: {
		valued: "--cwd -F/--filter --concurrency --cache-dir --output-logs",
		folderOptions: "--cwd"
	},
	"concurrently, conc": {
		valued: "-n/--names -c/--prefix-colors -p/--prefix -s/--success -m/--max-processes --hide --restart-tries",
		runs: commandsOfConcurrently
	},
	"c8, nyc": runner("-r/--reporter -o/--reports-dir -n/--include -x/--exclude --lines --branches --functions"),
	"cross-env, corepack": wrapper(),
	"cross-env-shell": wrapper("", 0, { runs: ({ rest }) => [joinWords(rest)] }),
	"dotenv, dotenvx run, env-cmd": wrapper("-e -f/--file/--env-file -v -c"),
	"volta run, fnm exec": wrapper("--node --npm --pnpm --yarn --using"),
	"nvm exec": wrapper("", 1)
};
// src/core/shell/programs/python.ts
const UV = {
	valued: "--directory --project --config-file --cache-dir --color --allow-insecure-host -p/--python --package --extra --no-extra --group --no-group --only-group --optional --index --default-index -i/--index-url --extra-index-url -f/--find-links --index-strategy --keyring-provider -P/--upgrade-package --reinstall-package --refresh-package --resolution --prerelease --fork-strategy --exclude-newer --link-mode -C/--config-setting --python-platform --no-binary-package --no-build-package --no-build-isolation-package --no-install-package -r/--requirements -c/--constraints --overrides",
	flags: "-h/--help -U/--upgrade -n/--no-cache -q/--quiet -v/--verbose --dev --frozen --locked --system",
	folderOptions: "--directory"
};
const POETRY = {
	valued: "-C/--directory -P/--project -G/--group -E/--extras --source --with --without --only",
	flags: "-h/--help -D/--dev -e/--editable -n/--no-interaction -q/--quiet -v/--verbose",
	folderOptions: "-C --directory"
};
const PDM = "-c/--config -p/--project -k/--skip --venv";
const HATCH = "-e/--env -p/--project --data-dir --cache-dir --config";
const CONDA = "-n/--name -p/--prefix -r/--root-prefix";
const PIXI = "-e/--environment -m/--manifest-path --color";
const PYTHON = {
	python: {
		valued: "-m -c -W -X",
		optionsEndAt: "-m",
		runs: (command) => has$1(command, "-m") ? [[...valuesOf(command, "-m"), ...command.rest]] : has$1(command, "-c") ? [] : [command.rest]
	},
	pip: {
		valued: "-r/--requirement -c/--constraint -e/--editable -t/--target -i/--index-url --extra-index-url -f/--find-links -C/--config-settings --python --prefix --root --platform --python-version --no-binary --only-binary --upgrade-strategy --cache-dir --proxy --retries --timeout --trusted-host --cert --log",
		flags: "-h/--help -U/--upgrade -I/--ignore-installed -y/--yes -q/--quiet -v/--verbose --user"
	},
	"pip list, pip show": { flags: "-h/--help -e/--editable -f/--files -o/--outdated" },
	"uv, uv tool": UV,
	"uv run, uv tool run": {
		...UV,
		...runner(`${UV.valued} -w/--with --with-editable --with-requirements --env-file --from`, "--directory")
	},
	poetry: POETRY,
	"poetry run": {
		...POETRY,
		...runner(POETRY.valued, POETRY.folderOptions)
	},
	pdm: { valued: PDM },
	"pdm run": runner(PDM),
	hatch: { valued: HATCH },
	"hatch test": { flags: "-p/--parallel" },
	"hatch run": {
		...runner(HATCH),
		takesPlusOptions: true
	},
	pixi: { valued: PIXI },
	"pixi run": runner(PIXI),
	"conda, mamba, micromamba": {
		valued: `${CONDA} -c/--channel -f/--file`,
		flags: "-h/--help -y/--yes"
	},
	"conda run, mamba run, micromamba run": runner(`${CONDA} --cwd`, "--cwd"),
	"pipx run": runner("--spec --with --python -i/--index-url --pip-args"),
	"pipenv run, rye run, pyenv exec": runner(),
	"coverage run": runner("--source --include --omit --rcfile --data-file --concurrency --context"),
	pytest: {
		valued: "-k -m -p -r -n/--numprocesses -c/--config-file -o/--override-ini -W/--pythonwarnings --tb --maxfail --ignore --ignore-glob --deselect --timeout --rootdir --basetemp --durations --junitxml/--junit-xml --import-mode --log-level --log-cli-level --capture --color --cov-report",
		flags: "-h/--help -x/--exitfirst -v/--verbose -q/--quiet -l/--showlocals -s/--capture=no --lf/--last-failed --ff/--failed-first --sw/--stepwise --co/--collect-only"
	}
};
// src/core/shell/programs/same-commands.ts
const aliases = (program, ...groups) => groups.map((group) => group.replace(/(?<=^|, )/g, `${program} `));
const ofDocker = (program) => [`${program} compose, ${program}-compose`, ...aliases(program, ..."exec run start stop restart kill logs cp".split(" ").map((word) => `${word}, container ${word}`), ..."push pull tag".split(" ").map((word) => `${word}, image ${word}`), "rm, container rm, container remove", "rmi, image rm, image remove", "ps, container ls, container list, container ps", "images, image ls, image list", "build, image build, builder build", "volume rm, volume remove")];
const SAME_COMMANDS = [
	...aliases("npm", "run, run-script", "test, run test, t, tst", "start, run start", "install, i, add, in", "ci, clean-install", "uninstall, remove, rm, r, un, unlink", "update, up, upgrade", "link, ln", "ls, list", "view, info, show, v", "init, create", "config, c"),
	"npx, npm exec, npm x",
	...aliases("pnpm", "run, run-script", "test, run test, t, tst", "install, i", "remove, rm, uninstall, un", "update, up, upgrade", "link, ln", "list, ls", "config, c"),
	"pnpm dlx, pnpx",
	"yarn, yarnpkg",
	...aliases("bun", "install, i", "add, a", "remove, rm", "create, c"),
	"bunx, bun x",
	"python, python3, py",
	"pip, pip3",
	"pytest, py.test",
	"uv tool run, uvx",
	...aliases("cargo", "build, b", "check, c", "doc, d", "run, r", "test, t", "remove, rm"),
	"make, gmake",
	...aliases("mise", "exec, x", "run, r"),
	"mvn, mvnw",
	"gradle, gradlew",
	"git add, git stage",
	...[
		"pr",
		"issue",
		"release",
		"repo"
	].flatMap((noun) => aliases(`gh ${noun}`, "create, new", "list, ls")),
	"gh pr checkout, gh pr co, gh co",
	...ofDocker("docker"),
	...ofDocker("podman")
].map((group) => group.split(", "));
const MEANT_ALONE = "docker-compose, podman-compose, npm exec, npm x, pnpx, yarnpkg, bun x, py, py.test, uv tool run, gmake".split(", ");
// src/core/shell/programs/index.ts
const PROGRAMS = new Map();
for (const table of [
	WRAPPERS,
	READERS$1,
	WRITERS,
	GIT,
	GITHUB,
	JAVASCRIPT,
	PYTHON,
	BUILDS,
	CONTAINERS,
	WINDOWS_PROGRAMS
]) for (const [names, program] of Object.entries(table)) for (const name of names.split(", ")) PROGRAMS.set(name, program);
const FIRST_SPELLINGS = new Map();
for (const group of SAME_COMMANDS) for (const spelling of group) FIRST_SPELLINGS.set(spelling, group[0]);
const firstSpellingOf = (name) => FIRST_SPELLINGS.get(name) ?? name.replace(/^(python|pip)[\d.]+$/, "$1");
const programNamed = (name) => PROGRAMS.get(name);
// src/core/shell/arguments.ts
const UNKNOWN$4 = {};
const isInstalled = (spelled) => !/[/\\]/.test(spelled) || /^[/~].*bin\/[^/]+$|^[A-Za-z]:|(?:\.bin|venv\/bin)\/|[/\\](?:mvn|gradle)w(?:\.\w+)?$/.test(spelled);
const SCRIPT_FILE = /\.(?:sh|bash|zsh|ps1|py|rb|php|pl|[cm]?[jt]s)$/;
const isScriptFile = (spelled) => !isInstalled(spelled) || SCRIPT_FILE.test(spelled);
const isOption = (word) => /^-[^\s]/.test(word) && word !== "--";
function optionsIn(word, program) {
	const from = (start) => ({
		...word,
		value: word.value.slice(start),
		pattern: void 0
	});
	if (program.ignoresCase) return [{ name: word.value.toLowerCase() }];
	if (word.value.startsWith("--") || program.hasWordOptions) {
		const end = word.value.indexOf("=");
		const name = nameOfOption(program, end < 0 ? word.value : word.value.slice(0, end));
		return [end < 0 ? { name } : {
			name,
			value: from(end + 1)
		}];
	}
	const options = [];
	for (let at = 1; at < word.value.length; at++) {
		const name = `${word.value[0]}${word.value[at]}`;
		if (!/^[-+][\w?@#]$/.test(name)) break;
		const { takes = "flags" } = knownOption(program, name) ?? {};
		const hasValue = at + 1 < word.value.length && takes !== "flags";
		options.push({
			name,
			value: hasValue ? from(at + 1) : void 0
		});
		if (hasValue) break;
	}
	return options;
}
function preambleAt(args, start, { preambles = [] }) {
	const isAt = (word, at) => word.endsWith("*") ? args[at]?.value.startsWith(word.slice(0, -1)) : args[at]?.value === word;
	const words = preambles.map((preamble) => preamble.split(" ")).find((preamble) => preamble.every((word, at) => isAt(word, start + at)));
	return args.slice(start, start + (words?.length ?? 0)).map((word) => ({
		...word,
		isPreamble: true
	}));
}
function readArguments(spelled, args, unknown = UNKNOWN$4) {
	let name = isInstalled(spelled) ? firstSpellingOf(baseName(spelled)) : void 0;
	const read = {
		options: [],
		operands: [],
		rest: [],
		program: name && programNamed(name) || unknown
	};
	let [optionsEnded, followsOption] = [false, false];
	for (let at = 0; at < args.length; at++) {
		const [word, { program }] = [args[at], read];
		const preamble = program.preambles && read.operands.length === 0 ? preambleAt(args, at, program) : [];
		if (!optionsEnded && word.value === "--") [optionsEnded, followsOption] = [true, false];
		else if (!optionsEnded && (isOption(word.value) || program.takesPlusOptions && word.value[0] === "+")) {
			const options = optionsIn(word, program);
			const last = options.at(-1);
			const takes = last && knownOption(program, last.name)?.takes;
			if (last && !last.value && takes === "valued") last.value = args[++at];
			for (const option of options) if (isAmong(program.folderOptions, option.name)) option.namesFolder = true;
			read.options.push(...options);
			followsOption = !last?.value && takes !== "flags" && !program.isExact;
			optionsEnded = last !== void 0 && last.name === program.optionsEndAt;
		} else if (preamble.length > 0) {
			read.operands.push(...preamble);
			[at, followsOption] = [at + preamble.length - 1, false];
		} else {
			const operand = {
				...word,
				mayBeValue: followsOption
			};
			read.operands.push(operand);
			if (followsOption) Object.assign(read.options.at(-1) ?? {}, { likelyValue: word });
			if (name && program.isExact) for (const option of read.options) option.isOfMainProgram = true;
			name &&= firstSpellingOf(`${name} ${word.value}`);
			const subcommand = name && !optionsEnded ? programNamed(name) : void 0;
			if (subcommand) read.program = subcommand;
			else {
				read.rest.push(operand);
				if (name && program.isExact) read.program = {};
				optionsEnded ||= program.optionsEndAt !== void 0;
				name = void 0;
			}
			followsOption = false;
		}
	}
	return read;
}
function afterDashes(command) {
	const start = command.args.findIndex(({ value }) => value === "--");
	if (start < 0) return void 0;
	const args = command.args.slice(start).filter(({ value }) => value !== "--");
	return {
		...command,
		args,
		...readArguments("", args, { hasWordOptions: command.program.hasWordOptions })
	};
}
const takesNoOptionsAfterDashes = ({ name, program }) => program.effects !== void 0 || isAmong("git pkill killall sh bash zsh dash ksh", name);
// src/core/shell/option-text.ts
const MAX_SLICES = 8;
function textsFor(command, option, read, takesStart = false) {
	const { program, operands, input, wrapper } = command;
	const names = spellingsOfOption(program, option);
	const message = names.includes(program.message?.option ?? "") ? program.message : void 0;
	if (has$1(command, `--help ${message?.rewordedBy ?? ""}`)) return void 0;
	const given = optionsNamed(command, [...names, message?.fromFile].join(" "));
	const canBeEmpty = message && program.findsMessageWith && !operands.some(({ isOpen }) => isOpen);
	if (given.length === 0) return canBeEmpty && !has$1(command, program.findsMessageWith ?? "") ? [""] : void 0;
	const isInOpenScript = wrapper?.input?.isOpen || wrapper?.args.some(({ isOpen }) => isOpen);
	function textOf({ value, isOpen, inserts, pattern, span }) {
		const text = inserts && read(inserts.file);
		if (inserts && text) return value.replace(inserts.written, () => withoutLastBreaks(text));
		return isOpen || pattern || isInOpenScript && !span && /[$`]/.test(value) ? takesStart ? `${value.slice(0, Math.max(0, value.search(/[$`]/)))}\0` : void 0 : value;
	}
	const texts = given.map(({ name, likelyValue, value = likelyValue }) => {
		if (!value || !isAmong(message?.fromFile, name)) return value && textOf(value);
		return isAmong("- /dev/stdin", value.value) ? input && textOf(input) : read(value);
	});
	if (!texts.every((text) => typeof text === "string")) return void 0;
	const trimmed = texts.map(withoutLastBreaks);
	return message?.isJoined ? [trimmed.filter(Boolean).join("\n\n").replace(/^\s*\n/, "")] : trimmed;
}
function matchesAny(pattern, texts, isCertain = (_text, _span) => true) {
	const set = new PatternSet([pattern]);
	for (const text of texts) {
		const scanner = new Scanner(set, set.select([0]));
		let [outcome] = scanner.close(text);
		for (let slice = 1; !scanner.isDone && slice < MAX_SLICES; slice++) [outcome] = scanner.close();
		if (outcome || !scanner.isDone) return outcome?.spans.some((span) => isCertain(text, span)) ? true : void 0;
	}
	return false;
}
function hasText(command, { option, pattern }) {
	const read = (file) => command.fileTexts?.get(file);
	const whole = textsFor(command, option, read);
	const texts = whole ?? textsFor(command, option, read, true);
	if (!texts || pattern === void 0) return void 0;
	if (whole) return matchesAny(pattern, whole);
	const isCertain = (text, { start, end }) => start < end && !text.slice(start, end + 1).includes("\0") && !/\(\?[=!]/.test(pattern);
	return matchesAny(pattern, texts, isCertain) || void 0;
}
// src/core/shell/plain.ts
const TOKEN$2 = /\\\r?\n|#.*|(\d?>&\d|\d?>>?)|(&&|\|\||[;|&\n(){}])|((?:'[^']*'|"[^"]*"|\$\{\w+\}|[^\s;|&(){}>])+)/g;
const KEYWORD$1 = /^(?:if|then|else|elif|do|while|until|!)$/;
const unquoted = (text) => text.replace(/'([^']*)'|"([^"]*)"/g, "$1$2");
function splitPlainly(line, from = 0) {
	const commands = [];
	let [current, redirect, joiner] = [];
	for (const match of line.slice(from).matchAll(TOKEN$2)) {
		const [token, arrow, separator, text] = match;
		const span = {
			start: from + match.index,
			end: from + match.index + token.length
		};
		if (separator) [current, joiner] = [void 0, current ? separator : joiner];
		else if (arrow) redirect = arrow.includes("&") ? void 0 : arrow;
		else if (text && (current || !KEYWORD$1.test(text))) {
			const value = unquoted(text);
			const word = {
				value,
				span,
				isOpen: /[$`]/.test(value),
				pattern: /[*?]/.test(value) ? value.replaceAll("\\", "/") : void 0
			};
			if (!current) commands.push(current = {
				words: [],
				redirects: [],
				span,
				joiner: joiner ?? ""
			});
			current.span = {
				start: current.span.start,
				end: span.end
			};
			const takesOutput = /^1?>/.test(redirect ?? "") && isDevice(word);
			if (redirect) current.redirects.push({
				does: redirect.endsWith(">>") ? "append" : "write",
				file: word,
				takesOutput
			});
			else current.words.push(word);
			redirect = void 0;
		}
	}
	return commands;
}
// src/core/shell/given.ts
const ANY_OPERAND = "*";
function fits(pattern, word) {
	if (!pattern.includes("*")) return word === pattern;
	const [first = "", ...others] = pattern.split(/(?<!\\)\*/).map((part) => part.replaceAll("\\*", "*"));
	const last = others.pop();
	if (last === void 0) return word === first;
	let at = word.startsWith(first) ? first.length : -1;
	for (const part of others) if (at >= 0 && (at = word.indexOf(part, at)) >= 0) at += part.length;
	return at >= 0 && word.length - last.length >= at && word.endsWith(last);
}
const folded = (text) => text.toLowerCase().replace(/\\(?!\*)/g, "/");
const fitsFor = ({ ignoresCase }, pattern, word) => ignoresCase ? fits(folded(pattern), folded(word.replaceAll("\\", "/"))) : fits(pattern, word);
function hasOption({ options, program }, wanted) {
	const partsOf = (name) => program.shorthands?.[name]?.split(" ") ?? [name];
	return partsOf(wanted).every((part) => spellingsOfOption(program, part).some((one) => options.some(({ name, value }) => partsOf(name).some((given) => fits(one, given)) || value && fitsFor(program, one, `${name}=${value.value}`))));
}
function hasOptions(command, wanted) {
	if (hasOption(command, wanted)) return true;
	const { args, program } = command;
	if (program.hasWordOptions || program.parameterNamed?.(wanted)) return false;
	if (/^-[A-Za-z]{2,4}$/.test(wanted)) return optionsIn({ value: wanted }, program.ignoresCase ? {} : program).every(({ name, value }) => hasOption(command, value ? `${name}=${value.value}` : name));
	const end = args.findIndex(({ value }) => value === "--");
	return /^-[^-]./.test(wanted) && args.slice(0, end < 0 ? void 0 : end).some(({ value }) => fits(wanted, value) || value.startsWith(`${wanted}=`));
}
function afterOperands(program, wanted, operands) {
	const [word, ...later] = wanted;
	if (word === void 0) return [...operands];
	for (const [at, { value, mayBeValue }] of operands.entries()) {
		const left = fitsFor(program, word, value) ? afterOperands(program, later, operands.slice(at + 1)) : void 0;
		if (left || !mayBeValue) return left;
	}
}
function otherOperands(wanted, command) {
	const { operands, program, rest } = command;
	if (!program.takesGoals) {
		const implied = program.standsFor?.(command)?.split(" ");
		const readings = [operands];
		if (operands[0]?.isPreamble) readings.push(operands.filter(({ isPreamble }) => !isPreamble));
		if (implied) readings.push([...implied.map((value) => ({ value })), ...rest]);
		return readings.map((reading) => afterOperands(program, wanted, reading)).find(Boolean);
	}
	const left = [...operands];
	for (const word of wanted) {
		const at = left.findIndex(({ value }) => fitsFor(program, word, value));
		if (at < 0) return void 0;
		left.splice(at, 1);
	}
	return left;
}
function hasArgument(command, operands, wanted) {
	const [first = "", second, ...more] = wanted.split(/\s+/);
	if (wanted === "*") return operands.length > 0;
	if (wanted === "--") return command.args.slice(0, -1).some(({ value }) => value === wanted);
	if (isOption(first) && second === void 0) return hasOptions(command, wanted);
	if (isOption(first)) {
		const value = [second, ...more].join(" ");
		const { program, args } = command;
		return args.some((word, at) => (program.ignoresCase ? folded(word.value) === folded(first) : word.value === first) && fitsFor(program, value, args[at + 1]?.value ?? "")) || hasOption(command, `${first}=${value}`);
	}
	return [...operands, ...command.options.flatMap(({ value }) => value ?? [])].some(({ value }) => fitsFor(command.program, wanted, value));
}
function isSet({ environment }, wanted) {
	const [name, pattern = ""] = nameAndValue(wanted);
	const value = exportedValue(environment, name);
	return value !== void 0 && fits(pattern, value);
}
function isGivenTo(command, operands, wanted) {
	if (hasArgument(command, operands, wanted)) return true;
	if (isShellAssignment(wanted)) return isSet(command, wanted) || isSet(command, unquoted(wanted));
	const later = isOption(wanted) && !takesNoOptionsAfterDashes(command) && afterDashes(command);
	return !!later && hasArgument(later, [], wanted);
}
function textsOfOperands(command, operands) {
	const files = command.program.effects?.(command).map(({ file }) => file) ?? [];
	const paths = new Set(files.map(({ value }) => value));
	const values = command.aliases ? command.options.flatMap(({ value }) => value ?? []) : [];
	return [...[...operands, ...values].filter(({ value }) => !paths.has(value) && !paths.has(value.replaceAll("\\", "/"))), ...files].map((word) => {
		const path = files.includes(word) ? pathIn$2(workFolderOf(command), word) : void 0;
		return path === void 0 ? word.value : path.startsWith("./~") ? path : node_path.posix.normalize(path);
	});
}
function hasAfterDashes(command, words) {
	const later = afterDashes(command);
	return !!later && words.every((word) => word === "--" || hasArgument(later, later.operands, word));
}
function operandsBeside(words, command) {
	const isNoOption = (word) => !word.startsWith("-");
	const isValue = (word, at) => isOption(words[at - 1] ?? "") && hasArgument(command, [], `${words[at - 1]} ${word}`);
	const lacksValue = (word, at) => isNoOption(word) && knownOption(command.program, words[at - 1] ?? "")?.takes === "valued" && !isValue(word, at);
	if (words.some(lacksValue)) return void 0;
	return otherOperands(words.filter(isNoOption), command) ?? otherOperands(words.filter((word, at) => isNoOption(word) && !isValue(word, at)), command);
}
function hasGiven(command, operands, wanted) {
	if (typeof wanted === "string") return isGivenTo(command, operands, wanted);
	return wanted.option === "*" && wanted.pattern !== void 0 ? matchesAny(wanted.pattern, textsOfOperands(command, operands)) : hasText(command, wanted);
}
// src/core/shell/output.ts
function writesOntoInput(command) {
	const inputs = [...command.program.effects?.(command).map(({ file }) => file) ?? command.operands, ...command.redirects.filter(({ does }) => does === "read").map(({ file }) => file)];
	const nameOf = ({ folder }, word) => node_path.posix.normalize(pathIn$2(folder, word) ?? word.value);
	const names = inputs.map((word) => nameOf(command, word));
	return [command, ...command.endsBeforePipe ? [] : pipedFrom(command)].filter(({ isElsewhere }) => isElsewhere === command.isElsewhere).some((one) => [...one.redirects.filter(({ takesOutput }) => takesOutput), ...one.name === "tee" && one.program.effects?.(one) || []].some(({ does, file }) => does === "write" && names.includes(nameOf(one, file))));
}
function receiversOf(command) {
	const { outer, name } = command;
	const isFed = (one) => one.program.wordsLikePipes?.(one).some(({ value, isOpen }) => one.isInPowerShell && one.program.ignoresCase ? isOpen : /^\s*(?:[$<]?\(|`)/.test(value) && value.includes(name));
	return [...pipedFrom(command), ...outer ? [outer, ...outer.inner].filter(isFed) : []];
}
// src/core/shell/matching.ts
function asSubcommand(command) {
	const { options, program } = command;
	if (!options[0]?.isOfMainProgram) return command;
	const own = subcommandOptions(command).options;
	return {
		...command,
		options: options.filter((one) => own.includes(one) || !(one.namesFolder || knownOption(program, one.name)))
	};
}
function isProgram(wanted, { name, aliases, program }) {
	if (name.startsWith("tool:") && !wanted.startsWith("tool:")) return false;
	if (program.ignoresCase) return fits(wanted.toLowerCase(), name.toLowerCase()) || !!aliases?.includes(wanted.toLowerCase());
	return name !== "" && (fits(wanted, name) || fits(wanted, name.replace(/^((?:python|pip)3)\.\d+$/, "$1")));
}
function matches(entry, whole) {
	return entry.run.some((line) => {
		if (!isProgram(line[0] ?? "", whole)) return false;
		const command = line[1] === void 0 || isOption(line[1]) ? whole : asSubcommand(whole);
		const dashes = line.indexOf("--");
		if (dashes > 0 && !hasAfterDashes(command, line.slice(dashes))) return false;
		const words = line.slice(1, dashes > 0 ? dashes : void 0);
		const operands = operandsBeside(words, command);
		if (!operands || !words.filter(isOption).every((option) => hasOptions(command, option))) return false;
		const isGiven = (wanted) => hasGiven(command, operands, wanted);
		return (entry.assignments?.every((wanted) => isSet(command, wanted)) ?? true) && (!entry.pipedTo || receiversOf(command).some((later) => isOneOf(entry.pipedTo ?? [], later))) && (entry.with?.some(isGiven) ?? true) && (entry.without?.every((wanted) => isGiven(wanted) === false) ?? true) && !withWrappers(command).slice(1).some((outer) => isOneOf(entry.notUnder ?? [], outer)) && (!entry.ontoInput || writesOntoInput(command));
	});
}
const isOneOf = (entries, command) => entries.some((entry) => matches(entry, command));
function inquiryOf(command) {
	const { program, args, operands, isScript } = command;
	if (isScript || operands.some(({ value }) => SCRIPT_FILE.test(value)) || program.handsOptionsOn?.(command)) return void 0;
	if (args.length === 1 && hasOption(command, "--version")) return "--version";
	return !(program.effects && operands.length > 0 && command.name !== "git") && has$1(command, spellingsOfOption(program, "--help").join(" ")) ? "--help" : void 0;
}
function isRunOf(entries, command) {
	const found = entries.filter((entry) => matches(entry, command));
	const inquiry = found.length > 0 && inquiryOf(command);
	if (!inquiry) return found.length > 0;
	const spellings = spellingsOfOption(command.program, inquiry);
	return found.some((entry) => [...entry.run.flat(), ...entry.with ?? []].some((word) => spellings.includes(word)));
}
// src/core/shell/entries.ts
const ENTRY_FORMS = message("takesCommands");
const allOrNone = (items) => items.length > 0 && items.every((item) => item !== void 0) ? items : void 0;
const textsOf = (value) => allOrNone(entriesOf([value]).map((item) => item.type === "text" && item.text.trim() !== "" ? item.text.trim() : void 0));
function readGiven(item) {
	if (item.type !== "mapping") return [item.type === "text" ? textsOf(item)?.[0] : void 0];
	return item.fields.map(({ key: option, value }) => (isOption(option) || option === "*") && value.type === "text" ? {
		option,
		pattern: readRegexes([value], () => {})[0]?.value
	} : void 0);
}
const givenIn$1 = (value) => allOrNone(entriesOf([value]).flatMap(readGiven));
function wordsOfRun(text) {
	const words = text.match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
	if (/^(?:\/[^/]*|true|false|-.*|\d+)$/.test(words[0] ?? "") || words.some((word) => /^(?:&&|\|\|?|>>?)$|^[^'"]*;$/.test(word))) return void 0;
	return words.map(unquoted);
}
function aliasesOf(line) {
	const startsLine = (spelling) => spelling.split(" ").every((word, at) => (at > 1 || line[at] !== "*") && fits(line[at] ?? "", word));
	return SAME_COMMANDS.flatMap((group) => {
		const own = group.find(startsLine)?.split(" ");
		return own ? group.map((spelling) => [...spelling.split(" "), ...line.slice(own.length)]) : [];
	});
}
function withOptionalRun(line) {
	const [program = "", first, second] = line;
	if (/^(?:pnpm|yarn|bun)$/.test(program) && first === "run" && second) return [line, line.toSpliced(1, 1)];
	return /^(?:pnpm|yarn)$/.test(program) && first ? [line, line.toSpliced(1, 0, "run")] : [line];
}
function spellingsOf([program = "", ...rest]) {
	const name = program.startsWith("tool:") ? program.toLowerCase() : baseName(program);
	if (MEANT_ALONE.includes([name, ...rest].join(" ").replace(/ \*$/, ""))) return [[name, ...rest]];
	const found = new Map(withOptionalRun([name, ...rest]).map((line) => [line.join(" "), line]));
	for (const line of found.values()) for (const alias of aliasesOf(line)) found.set(alias.join(" "), alias);
	return [...found.values()];
}
function withOptionalDashes(words) {
	const at = words.indexOf("--");
	return at > 0 && at < words.length - 1 && !words.slice(at + 1).some((word) => /^-|\*/.test(word)) ? [words, words.toSpliced(at, 1)] : [words];
}
function entriesOfRuns(runs) {
	const spelled = (lines) => lines.flatMap(withOptionalDashes).flatMap(spellingsOf);
	const plain = runs.filter(([first = ""]) => !isShellAssignment(first));
	const assigning = runs.filter(([first = ""]) => isShellAssignment(first)).map((words) => {
		const start = words.findIndex((word) => !isShellAssignment(word));
		return start < 0 ? {
			run: [["*"]],
			assignments: words
		} : {
			run: spelled([words.slice(start)]),
			assignments: words.slice(0, start)
		};
	});
	return plain.length > 0 ? [{ run: spelled(plain) }, ...assigning] : assigning;
}
function readEntry$1(value) {
	const given = new Map(value.type === "mapping" ? value.fields.map((field) => [field.key, field.value]) : [["run", value]]);
	const read = (key, reader) => {
		const found = given.get(key);
		const result = found && reader(found);
		if (result !== void 0) given.delete(key);
		return result;
	};
	const run = read("run", (runs) => allOrNone(textsOf(runs)?.map(wordsOfRun) ?? []));
	const more = {
		with: read("with", givenIn$1),
		without: read("without", givenIn$1),
		pipedTo: read("pipedTo", readEntries),
		notUnder: read("notUnder", readEntries),
		ontoInput: read("ontoInput", ({ raw }) => raw === "true" ? true : void 0)
	};
	return run && given.size === 0 ? entriesOfRuns(run).map((entry) => ({
		...entry,
		...more
	})) : void 0;
}
const readEntries = (value) => allOrNone(entriesOf([value]).map(readEntry$1))?.flat();
const entryText = (value) => textOf$2(value).trim().replace(/\s*\n\s*/g, " ");
// src/core/limits/allow-command.ts
function readAllowed(header) {
	return header.all("allowCommand").flatMap((value) => {
		const entries = readEntries(value);
		if (!entries) header.report("warning", value.line, message("valueIgnored", "allowCommand", ENTRY_FORMS));
		return entries ?? [];
	});
}
const isAllowed = (allowed = [], madeBy = []) => madeBy === "unknown" ? allowed.length > 0 : madeBy.some((command) => isOneOf(allowed, command));
const allowCommand = {
	key: "allowCommand",
	nests: true,
	narrows: {
		test: ({ isAboutCommands }) => !isAboutCommands,
		keys: message("needsFileCondition")
	},
	read(header) {
		const allowed = readAllowed(header);
		return allowed.length > 0 ? allowed : void 0;
	},
	stage: "verdict",
	keep: (allowed, findings) => findings.filter(({ event }) => !isAllowed(allowed, event.madeBy))
};
// src/core/limits/kind.ts
const limitOf = ({ stream }, { key }) => stream.limits?.find((limit) => limit.key === key)?.value;
function readWords(header, key, takes, isSound) {
	const words = header.words(key).map(({ text }) => text);
	const isFlag = header.all(key).some(({ raw }) => /^(?:true|false)$/i.test(raw));
	const isMapping = header.all(key).some(({ type }) => type === "mapping");
	if (words.length > 0 && !isFlag && !isMapping && words.every(isSound)) return words;
	header.report("warning", header.lineOf(key) ?? 1, message("limitNarrowsNothing", key, takes));
}
const unjudged = ({ rule, event, condition }, failure) => ({
	rule,
	event,
	condition,
	failure
});
// src/core/limits/branch.ts
const NO_GIT = message("branchNeedsGit");
const UNKNOWN$3 = message("branchUnknown");
const asOneName = (text) => text.replace(/\/$/, "/*").replaceAll("/", ":");
function commandOf(finding) {
	const { madeBy, commandsIn, text = "" } = finding.event;
	if (typeof madeBy === "object") return madeBy[0];
	const { command, span: match, within } = isMatch(finding) ? finding : {};
	const start = match && within === void 0 ? match.start : 1e400;
	return command ?? commandsIn?.(text).findLast(({ span }) => span.start <= start);
}
const branch = {
	key: "branch",
	spellings: ["branches"],
	read: (header) => readWords(header, "branch", message("takesBranches"), (glob) => !globProblem(glob) && !/[:~^$|]|(?<!,)\s|^!?origin\//.test(glob))?.map((glob) => glob.replace(/^(!?)refs\/heads\//, "$1")),
	stage: "verdict",
	async keep(wanted, findings, globs) {
		const kept = [];
		for (const finding of findings) {
			const { event } = finding;
			const tree = (isMatch(finding) ? finding.owing?.causes[0]?.event.tree : void 0) ?? event.tree;
			const names = await event.branchesOf?.({
				command: commandOf(finding),
				path: event.type === "command" ? void 0 : event.paths.at(-1),
				tree
			});
			if (!names) kept.push(unjudged(finding, event.branchesOf ? UNKNOWN$3 : NO_GIT));
			const name = names?.find((one) => globs.cover(wanted.map(asOneName), asOneName(one)));
			if (name !== void 0) kept.push({
				...finding,
				holdsFor: {
					what: "branch",
					name
				}
			});
		}
		return kept;
	}
};
// src/core/limits/cwd.ts
const UNKNOWN$2 = message("folderUnknown");
const ROOT = "root";
const below$1 = (folder, glob) => glob.replace(/^(!?)(.*)$/s, (_, not, rest) => not + node_path.posix.join(folder, rest));
function coversFolder(folders, folder, globs) {
	const named = folders.some((glob) => !glob.startsWith("!")) ? folders : ["**", ...folders];
	return globs.cover(named.map((glob) => below$1(ROOT, glob).replace(/^!?/, "$&./")), node_path.posix.join(ROOT, folder));
}
const cwd = {
	key: "cwd",
	isForeign: true,
	narrows: {
		test: ({ isAboutCommands }) => !!isAboutCommands,
		keys: "command"
	},
	read: (header) => readWords(header, "cwd", message("takesFolders"), (glob) => !globProblem(glob) && !/^!?(?:[/~$%]|[A-Za-z]:)/.test(glob))?.map((glob) => glob.replaceAll(/\\(?![[\]{}()])/g, "/")),
	inPackage: (folders, { folder }) => folders.map((glob) => below$1(folder, glob)),
	stage: "match",
	keep: (folders, findings, globs) => findings.flatMap((finding) => {
		const command = isMatch(finding) ? finding.command : void 0;
		if (!command) return finding;
		if (command.isElsewhere) return [];
		const folder = finding.event.folderOf?.(command);
		if (folder === void 0) return unjudged(finding, UNKNOWN$2);
		return coversFolder(folders, folder, globs) ? {
			...finding,
			holdsFor: {
				what: "folder",
				name: folder || "."
			}
		} : [];
	})
};
// src/core/header/quotes.ts
const QUOTED$1 = String.raw`"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'`;
function unquote(text) {
	if (/^"[^]*"$/.test(text)) return text.slice(1, -1).replace(/\\(["\\])/g, "$1");
	if (/^'[^]*'$/.test(text)) return text.slice(1, -1).replaceAll("''", "'");
	return text;
}
function splitList(text) {
	const items = [];
	let depth = 0;
	let start = 0;
	for (const { 0: mark, index } of `${text},`.matchAll(/\\.|[,\uFF0C\n([{}\])]/g)) if ("([{".includes(mark)) depth++;
	else if (")]}".includes(mark)) depth = Math.max(0, depth - 1);
	else if (mark.length === 1 && (depth === 0 || index === text.length)) {
		items.push(text.slice(start, index));
		start = index + 1;
	}
	return [...items, text.slice(start)].map(stripQuotes).filter(Boolean);
}
const stripQuotes = (text) => text.trim().replace(/^["'`\u201C\u201D\u2018\u2019]/, "").replace(/["'`\u201C\u201D\u2018\u2019]$/, "").trim();
// src/core/languages/index.ts
const script = (name, extensions) => ({
	name,
	extensions,
	expando: "$",
	completions: [" {}"],
	wrappers: [
		["{\n", ""],
		["", "\n}"],
		["try {\n", ""],
		["", "\n})"],
		["class _ { _() {\n", "\n}}"],
		["class _ {\n", "\n}"],
		["({\n", "\n})"],
		["switch (_) {\n", "\n}"]
	]
});
const GO_BODY = ["func _() {\n", "\n}"];
const CSS_BLOCK = ["_ {\n", "\n}"];
const METHOD_BODY = ["class X { void x() {\n", "\n}}"];
const CLASS_BODY = ["class X {\n", "\n}"];
const C_BODY = ["void x() {\n", "\n}"];
const packaged = (name, extensions, more) => ({
	name,
	extensions: extensions.split(" "),
	grammar: {
		package: `@ast-grep/lang-${name.toLowerCase()}`,
		isOptional: more.isOptional
	},
	expando: "$",
	completions: [";", " {}"],
	wrappers: [],
	...more
});
const LIKE_C = {
	expando: "_",
	wrappers: [C_BODY],
	inContext: {
		wrapper: [C_BODY[0], ";\n}"],
		selector: "call_expression"
	}
};
const SPELLED_OUT = {
	mustBeNamed: true,
	spellsOutPatterns: true,
	expando: "\u00B5",
	completions: []
};
const LANGUAGES = [
	script("TypeScript", [
		"ts",
		"mts",
		"cts"
	]),
	script("Tsx", ["tsx"]),
	script("JavaScript", [
		"js",
		"jsx",
		"mjs",
		"cjs"
	]),
	{
		name: "Python",
		grammar: { package: "@ast-grep/lang-python" },
		extensions: ["py", "pyi"],
		expando: "\u00B5",
		completions: [": pass", " pass"],
		wrappers: [["try:\n pass\n", "\n"], ["", " pass"]]
	},
	{
		name: "Go",
		grammar: { package: "@ast-grep/lang-go" },
		extensions: ["go"],
		expando: "\u00B5",
		completions: [" {}"],
		wrappers: [
			GO_BODY,
			["func _() {\n", "\n}}"],
			["type _ struct {\n", "\n}"]
		],
		wrapsFirst: /^/,
		inContext: {
			wrapper: GO_BODY,
			selector: "call_expression"
		}
	},
	{
		name: "Rust",
		grammar: { package: "@ast-grep/lang-rust" },
		extensions: ["rs"],
		expando: "\u00B5",
		completions: [" {}"],
		wrappers: [
			["fn _f() {\n", "\n}"],
			["fn _f() { match _v {\n", "\n}}"],
			["struct _S {\n", "\n}"],
			["fn _f() { _v\n", "\n}"]
		]
	},
	{
		name: "Css",
		extensions: ["css"],
		expando: "_",
		completions: [],
		wrappers: [CSS_BLOCK],
		inContext: {
			wrapper: CSS_BLOCK,
			selector: "declaration"
		}
	},
	{
		name: "Html",
		extensions: ["html", "htm"],
		expando: "z",
		patternStart: /^</,
		completions: [],
		wrappers: []
	},
	packaged("Java", "java", { wrappers: [METHOD_BODY, CLASS_BODY] }),
	packaged("C", "c h", LIKE_C),
	packaged("Php", "php", { opening: "<?php " }),
	packaged("Yaml", "yaml yml", {
		mustBeNamed: true,
		completions: []
	}),
	packaged("Json", "json", {
		mustBeNamed: true,
		completions: [],
		inContext: {
			wrapper: ["{", "}"],
			selector: "pair"
		}
	}),
	packaged("Markdown", "md markdown mdc mdx", {
		...SPELLED_OUT,
		patternStart: /^(?:(?:#{1,6}|[-*+>]|\d+\.) |```|~~~)/,
		wrappers: [["```_\n", ""]],
		wrapsFirst: /^(?:(?! *```).*\r?\n)* *```\s*?(?:\n\r?\n|$)/
	}),
	packaged("Toml", "toml", {
		...SPELLED_OUT,
		wrappers: [
			["_ = [\n", "\n]"],
			["", "\n]"],
			["_ = [\n", ""]
		]
	}),
	packaged("Cpp", "cpp cc cxx hpp hh", {
		...LIKE_C,
		isOptional: true
	}),
	packaged("CSharp", "cs", {
		expando: "\u00B5",
		wrappers: [CLASS_BODY],
		isOptional: true
	}),
	packaged("Kotlin", "kt kts", {
		expando: "\u00B5",
		isOptional: true
	}),
	packaged("Ruby", "rb", {
		expando: "\u00B5",
		completions: ["\nend"],
		isOptional: true
	}),
	packaged("Bash", "sh bash", {
		mustBeNamed: true,
		completions: [],
		isOptional: true
	}),
	packaged("Sql", "sql", {
		...SPELLED_OUT,
		expando: "_",
		wrappers: [
			["CREATE TABLE _ (\n", "\n)"],
			["CREATE TABLE _ (\n", "\n_ int)"],
			["ALTER TABLE _\n", ""],
			["SELECT _\n", ""],
			["SELECT _ FROM _\n", ""]
		],
		isOptional: true
	}),
	packaged("Swift", "swift", {
		expando: "\u00B5",
		wrappers: [
			["switch x {\n", "\n}"],
			["", "\n}"],
			["do {\n", ""]
		],
		isOptional: true
	})
];
function languageOf(path) {
	const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
	return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}
// src/core/languages/files.ts
const WITH_SCRIPTS = /\.(?:html?|vue|svelte)$/i;
const COMMENT_OR_SCRIPT = /<!--[^]*?(?:-->|$)|(<script(?=[\s>])(?:[^>"']+|"[^"]*"?|'[^']*'?)*(?:>|$))([^]*?)(?:<\/script\s*>|$)/gi;
const DATA_TYPE = /\stype\s*=\s*(?!["']?(?:module\b|(?:text|application)\/(?:java|type|ecma)script)|""|''|\s)/i;
function scriptsIn(page) {
	let [text, extension] = ["", "js"];
	for (const { 1: tag, 2: script = "", index } of page.matchAll(COMMENT_OR_SCRIPT)) {
		if (!tag || DATA_TYPE.test(tag)) continue;
		extension = /\blang\s*=\s*["']?(tsx?)/i.exec(tag)?.[1] ?? extension;
		text = `${text}\n`.padEnd(index + tag.length) + script;
	}
	const language = languageOf(`.${extension}`);
	return language && text ? [{
		language,
		text
	}] : [];
}
function codeIn(paths, text) {
	const language = paths.map(languageOf).find(Boolean);
	return [...language ? [{
		language,
		text
	}] : [], ...paths.some((path) => WITH_SCRIPTS.test(path)) ? scriptsIn(text) : []];
}
const languagesIn = (extension) => [extension, ...WITH_SCRIPTS.test(`.${extension}`) ? [
	"ts",
	"tsx",
	"js"
] : []].flatMap((one) => languageOf(`.${one}`) ?? []);
function extensionsOf(glob = "") {
	return (/\.\{([\w., ]+)\}$/.exec(glob)?.[1]?.split(/\s*,\s*/) ?? [/\.(\w+)$/.exec(glob)?.[1]]).map((ending) => ending?.split(".").at(-1));
}
const listOfExtensions = (extensions) => message("list", extensions.map((extension) => `.${extension}`));
// src/core/conditions/ast/parser.ts
const ERROR_NODES = { rule: { kind: "ERROR" } };
// src/core/conditions/ast/spell-out.ts
const ONLY_GROUPS = /^(?:document|program|statement|section|list)$/;
const READ_AS_TEXT = /^(?:string|quoted_key|identifier|inline|language|code_fence_content)$/;
const HOLDS_MORE = /^(?:table|table_array_element|section)$/;
const FILLER = { any: [
	{ regex: String.raw`^(?:[,\s]*|(?:>\s)+|(?i:if|exists))$|^(?:--|/\*)` },
	{
		regex: "^#",
		not: { regex: "\n" },
		inside: { regex: String.raw`^\[` }
	},
	{
		regex: "^(?i:not)$",
		follows: { regex: "^(?i:if)$" }
	}
] };
const asToml = (pattern) => pattern.replace(/"(?:\\.|[^"\\])*"|'[^']*'|(\$\$\$|\$(?=[A-Z_]))\w*(?=([^[\]{}]*\])?)/g, (text, dollars, inArray) => dollars ? `"=${text}"${dollars === "$$$" && !inArray ? " = 0" : ""}` : text);
function anyNode(pattern, language) {
	if (pattern.startsWith("$_")) return { regex: String.raw`\S` };
	if (language !== "Markdown" || !pattern.includes("_")) return { pattern };
	return { any: [{ pattern: {
		context: pattern,
		selector: "inline"
	} }, { not: { kind: "inline" } }] };
}
function spellOut(root, { name, expando }) {
	const metavariable = new RegExp(`^(?:"=)?(${expando}{3}|${expando})([A-Z_][A-Z_\\d]*)?(?:"(?: = 0)?)?$`);
	const partsOf = (node) => node.children().filter((child) => !/^[,;\s]*$/.test(child.text()));
	function ruleOf(node) {
		const [kind, text] = [String(node.kind()), node.text().trim()];
		const variable = metavariable.exec(text);
		if (variable) return {
			...anyNode(`$${variable[2] ?? "_"}`, name),
			not: FILLER
		};
		if (node.isLeaf() || READ_AS_TEXT.test(kind)) {
			const regex = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\u00B5+[A-Z_\d]*/g, "(?s:.*)").replace(/^["']|["']$/g, `["']`);
			const isCaseless = name === "Sql" && !text.includes("'");
			return {
				...node.isNamed() && { kind },
				regex: `${isCaseless ? "(?i)" : ""}^${regex}\\s*$`
			};
		}
		let last;
		let hasGap = false;
		for (const part of partsOf(node)) {
			const isGap = metavariable.exec(part.text().trim())?.[1]?.length === 3;
			const stopBy = hasGap || HOLDS_MORE.test(kind) ? "end" : { not: FILLER };
			if (!isGap) last = {
				...ruleOf(part),
				...last && { follows: {
					...last,
					stopBy
				} }
			};
			hasGap = isGap;
		}
		return {
			...kind !== "statement" && { kind },
			has: last
		};
	}
	const [only, second] = partsOf(root);
	return only && !second && ONLY_GROUPS.test(String(root.kind())) ? spellOut(only, {
		name,
		expando
	}) : ruleOf(root);
}
// src/core/conditions/ast/queries.ts
var NotThisLanguage = class extends Error {};
const isRecord = (value) => typeof value === "object" && value !== null;
function lacksBracket(node) {
	return node.isLeaf() ? node.text() === "" && /^[)\]}]$/.test(String(node.kind())) : node.children().some(lacksBracket);
}
function parseCleanly(parser, language, code) {
	const { expando } = language;
	const root = parser.parse(language, (language.opening ?? "") + code.replace(/\$+(?=[A-Z_])|\$\$\$/g, (dollars) => expando.repeat(dollars.length)));
	const onlyMetavariables = new RegExp(`^(?:[${expando}]+[A-Z_\\d]*[\\s,;]*)+$`);
	return root.findAll(ERROR_NODES).every((node) => node.text().length < 40 && onlyMetavariables.test(node.text())) && !lacksBracket(root) ? root : void 0;
}
function inStatement(parser, language, pattern, statement) {
	const { opening = "" } = language;
	let node = parseCleanly(parser, language, statement);
	let selector;
	for (; node; node = node.children().find((child) => child.isNamed() && child.range().start.index <= opening.length && child.range().end.index >= opening.length + pattern.length)) selector = String(node.kind());
	return { pattern: {
		context: opening + statement,
		selector
	} };
}
function readPattern(parser, language, pattern) {
	if (language.spellsOutPatterns && /^\$[A-Z_\d]+$/.test(pattern)) return anyNode(pattern, language.name);
	if (language.patternStart?.test(pattern) === false) throw new NotThisLanguage();
	if (language.spellsOutPatterns) {
		const root = parseCleanly(parser, language, language.name === "Toml" ? asToml(pattern) : pattern);
		if (!root) throw new NotThisLanguage();
		return spellOut(root, language);
	}
	if (language.inContext) {
		const { wrapper, selector } = language.inContext;
		const context = wrapper.join(pattern);
		if ((parseCleanly(parser, language, context)?.find({ rule: { kind: selector } }))?.text().length === pattern.length) return { pattern: {
			context,
			selector
		} };
	}
	const reading = [
		pattern,
		...language.completions.map((ending) => pattern + ending),
		pattern.replace(/\$\$\$\w*(?= +\w)/g, "$&\n")
	].find((code) => parseCleanly(parser, language, code));
	if (reading === void 0) throw new NotThisLanguage();
	return reading === `${pattern};` || language.opening ? inStatement(parser, language, pattern, reading) : { pattern };
}
function configFor(parser, language, query) {
	function adapt(part) {
		if (Array.isArray(part)) return part.map(adapt);
		if (!isRecord(part)) return part;
		const adapted = Object.fromEntries(Object.entries(part).map(([key, value]) => [key, key === "any" ? adaptAny(value) : adapt(value)]));
		if (typeof part.pattern !== "string") return adapted;
		const { pattern: _written, all = [], ...others } = adapted;
		const read = readPattern(parser, language, part.pattern.trim());
		return read.pattern ? {
			...adapted,
			...read
		} : {
			...others,
			all: [read, all].flat()
		};
	}
	function adaptAny(options) {
		if (!Array.isArray(options)) return options;
		const usable = options.flatMap((option) => {
			try {
				return [adapt(option)];
			} catch (error) {
				if (error instanceof NotThisLanguage) return [];
				throw error;
			}
		});
		if (usable.length === 0) throw new NotThisLanguage();
		return usable;
	}
	const config = adapt(typeof query === "string" ? { rule: { pattern: query } } : "rule" in query ? query : { rule: query });
	parser.parse(language, "").find(config);
	return config;
}
function queryProblem(parser, query, languages) {
	let complaint;
	for (const language of languages) {
		if (!parser.has(language)) continue;
		try {
			configFor(parser, language, query);
			return;
		} catch (error) {
			if (!(error instanceof NotThisLanguage)) complaint ??= error instanceof WordedError ? error.words : reasonOf(error).split("|->").at(-1)?.replace(/\s+/g, " ").trim();
		}
	}
	return complaint ?? message("astIsNoCode");
}
// src/core/git/lfs.ts
const MAX_POINTER_BYTES = 1024;
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([\da-f]{64})\nsize (\d+)\n$/;
function pointerIn(bytes) {
	if (!(bytes instanceof Uint8Array) || bytes.length > 1024) return void 0;
	const [, sha256, size] = POINTER.exec(Buffer.from(bytes).toString()) ?? [];
	return sha256 === void 0 ? void 0 : {
		sha256,
		size: Number(size)
	};
}
const pointsTo = (pointer, bytes) => !!pointer && bytes?.length === pointer.size && sha256Of(bytes) === pointer.sha256;
const placeInStore = ({ sha256 }) => `lfs/objects/${sha256.slice(0, 2)}/${sha256.slice(2, 4)}/${sha256}`;
// src/core/source-text.ts
const encoding = onDemand("@exodus/bytes/encoding-lite.js");
const decodeText = (bytes) => encoding().legacyHookDecode(bytes);
function textOfFile(bytes) {
	const text = decodeText(bytes);
	return bytes.includes(0) && text.includes("\0") ? void 0 : text;
}
function sourceIfText(bytes) {
	const text = textOfFile(bytes);
	return text && withUnixLines(text);
}
// src/core/events/files.ts
const MAX_FILE_BYTES = 5242880;
const deadEnd = (realPath) => ({
	type: "other",
	realPath,
	read: () => Promise.reject(new WordedError(message("linkIsBroken")))
});
const NO_FILE = { exists: false };
function stateOfBytes(bytes) {
	const text = pointerIn(bytes) ? void 0 : textOfFile(bytes);
	return text === void 0 ? {
		exists: true,
		digest: digestOf(bytes)
	} : {
		exists: true,
		text
	};
}
async function readState(files, spelled, known) {
	try {
		const info = known ?? await files.inspect(spelled);
		if (!info) return NO_FILE;
		if (info.type !== "file" || info.size > 5242880) return {
			exists: true,
			digest: info.version,
			isTooLarge: info.type === "file"
		};
		const bytes = await files.readBytes(spelled);
		return bytes ? stateOfBytes(bytes) : NO_FILE;
	} catch {
		return { exists: true };
	}
}
const isTextLost = ({ exists, text, isTooLarge }) => exists && text === void 0 && !isTooLarge;
const unixText = ({ text }) => text && withUnixLines(text);
const fingerprintOf = (state) => state.exists ? state.digest ??= digestOf(unixText(state) ?? "\0") : "";
const isSameState = (a, b) => fingerprintOf(a) === fingerprintOf(b);
// src/core/conditions/ast/search.ts
const MAX_AST_LENGTH = 2 * MAX_FILE_BYTES;
const MAX_NODES_ASKED = 12;
const YIELDS_ABOVE = 16384;
const PARSES_ASYNC_ABOVE = 2048;
function tokensOf$2(query) {
	if (typeof query !== "string" || /\/[/*]|#|</.test(query)) return [];
	const code = query.replace(/\$\$\$\w*(?:[\s,;]*[a-z]+)*/g, " ");
	const words = code.match(/(?<![$\w])[A-Za-z_]\w*/g) ?? [];
	const operators = code.match(/(?<= )[=!]=(?= )/g) ?? [];
	return [...words.map((word) => new RegExp(`${word}(?!\\w)`, "i")), ...operators.map((operator) => operator === "==" ? /(?<![=!])==(?!=)/ : /!=(?!=)/)];
}
async function parseCode(parser, language, text, isFragment) {
	const parse = async (source) => source.length > PARSES_ASYNC_ABOVE ? parser.parseAsync(language, source) : parser.parse(language, source);
	if (!isFragment) return {
		root: await parse(text),
		offset: 0
	};
	const bare = ["", ""];
	const readings = language.wrapsFirst?.test(text) ? [...language.wrappers, bare] : [bare, ...language.wrappers];
	for (const [before, after] of readings) {
		const root = await parse(before + text + after);
		if (!root.find(ERROR_NODES)) return {
			root,
			offset: before.length
		};
	}
	return {
		root: await parse(text),
		offset: 0
	};
}
var AstSearch = class {
	parser;
	tokens = new Map();
	configs = new Map();
	constructor(parser) {
		this.parser = parser;
	}
	async find(queries, language, text, isFragment) {
		const found = new Map();
		const possible = queries.filter((query) => valueAt(this.tokens, query, tokensOf$2).every((token) => token.test(text)));
		if (possible.length === 0) return found;
		if (text.length > MAX_AST_LENGTH) throw new WordedError(message("textTooLargeForAst"));
		const parsing = parseCode(this.parser, language, text, isFragment);
		const usable = possible.flatMap((query) => {
			const config = this.configOf(language, query);
			return config ? [{
				query,
				config
			}] : [];
		});
		const { root, offset } = await parsing;
		const isPlain = (config) => Object.keys(config).length === 1;
		const plain = usable.map(({ config }) => config).filter(isPlain);
		const nodes = plain.length > 1 ? root.findAll({ rule: { any: plain.map(({ rule }) => rule) } }) : void 0;
		for (const { query, config } of usable) {
			const asksNodes = nodes !== void 0 && nodes.length <= MAX_NODES_ASKED && isPlain(config);
			if (!asksNodes && text.length > YIELDS_ABOVE) await yieldToEventLoop();
			const spans = (asksNodes ? nodes.filter((node) => node.matches(config)) : root.findAll(config)).map((node) => node.range()).map(({ start, end }) => ({
				start: start.index - offset,
				end: Math.min(text.length, end.index - offset)
			})).filter(({ start }) => start >= 0 && start < text.length);
			if (spans.length > 0) found.set(query, spans);
		}
		return found;
	}
	configOf(language, query) {
		const known = valueAt(this.configs, language, () => new Map());
		return valueAt(known, query, () => {
			try {
				return configFor(this.parser, language, query);
			} catch {
				return;
			}
		});
	}
};
// src/core/conditions/ast/index.ts
const TEXT_KEYS = /^(?:pattern|context|selector|kind|regex|field|matches)$/;
const RULE_KEYS = /^(?:pattern|kind|regex|nthChild|range|inside|has|precedes|follows|all|any|not|matches|rule|constraints|utils)$/;
const isRuleObject = (entry) => entry.type === "mapping" && entry.fields.some(({ key }) => RULE_KEYS.test(key));
function checkReach$1({ changes, extensions }) {
	if (!changes) return {
		canFire: false,
		advice: message("astNeedsChanges")
	};
	const lacksGrammar = (extension) => extension !== void 0 && languagesIn(extension).length === 0;
	const skipped = [...new Set(extensions.flat().filter(lacksGrammar))];
	return {
		canFire: extensions.every((allowed) => !allowed.every(lacksGrammar)),
		advice: skipped.length > 0 ? message("astLacksGrammar", listOfExtensions(skipped)) : void 0
	};
}
function languagesOfRule(header) {
	const inScopes = header.words("scope").flatMap(({ text }) => splitList(/\((.*)\)/.exec(text)?.[1] ?? "*"));
	const lists = [header.words("globs").map(({ text }) => text).filter((glob) => !glob.startsWith("!")), inScopes].map((globs) => globs.flatMap(extensionsOf));
	const named = [...new Set(lists.flat().flatMap((extension) => extension ? languagesIn(extension) : []))];
	return {
		named,
		isLimited: named.length > 0 && lists.some((list) => list.length > 0 && !list.includes(void 0))
	};
}
const ast = {
	name: "ast",
	key: "astCondition",
	nests: true,
	takesParts: true,
	read(values, header, parser) {
		const { named, isLimited } = languagesOfRule(header);
		const missing = named.filter((language) => parser?.has(language) === false);
		const covered = isLimited ? named : LANGUAGES.filter((one) => !one.mustBeNamed || named.includes(one));
		const unparsed = missing.length > 0 ? missing.map(({ name }) => name) : void 0;
		return entriesOf(values).filter((entry) => isWithinLimit(entry, header.report)).flatMap((entry) => {
			const pattern = entry.type === "text" ? entry.text.trim() : entry.raw;
			const value = isRuleObject(entry) ? toData(entry, TEXT_KEYS) : pattern;
			const problem = parser && queryProblem(parser, value, covered);
			if (problem && missing.length === 0) {
				const files = listOfExtensions(named.map(({ extensions }) => extensions[0]));
				header.report("error", entry.line, isLimited ? message("astIgnoredIn", files, problem) : message("astIgnored", problem));
				return [];
			}
			if (problem && missing[0] && missing.length < named.length) header.report("warning", entry.line, message("astNeedsMissingGrammar", parser.whyMissing(missing[0])));
			const languages = named.filter((one) => problem || !missing.includes(one)).map(({ name }) => name);
			return [{
				value,
				text: isRuleObject(entry) ? JSON.stringify(value) : pattern,
				line: entry.line,
				languages,
				unparsed
			}];
		});
	},
	judges: ({ type }) => type === "change",
	checkReach: checkReach$1,
	whyNot: ({ paths }) => paths.length === 0 ? message("whyNot.noLanguage") : void 0,
	compile(_conditions, { parser }) {
		const search = new AstSearch(parser);
		async function testIn({ language, text }, all, isFragment) {
			const conditions = !language.mustBeNamed && parser.has(language) ? all : all.filter(({ languages }) => languages?.includes(language.name));
			if (conditions.length === 0) return [];
			try {
				if (!parser.has(language)) throw new WordedError(parser.whyMissing(language));
				const found = await search.find([...new Set(conditions.map(({ value }) => value))], language, text, isFragment);
				return conditions.flatMap((condition) => found.get(condition.value)?.map((span) => ({
					condition,
					span
				})) ?? []);
			} catch (error) {
				return conditions.map((condition) => ({
					condition,
					failure: failureFrom(error)
				}));
			}
		}
		return { test: async ({ paths, text, isFragment = false }, conditions) => text === void 0 ? [] : (await Promise.all(codeIn(paths, text).map((code) => testIn(code, conditions, isFragment)))).flat() };
	}
};
// src/core/conditions/contents.ts
const ABOUT_CONTENTS = {
	nests: true,
	takesParts: true,
	accepts: (value) => entriesOf([value]).length > 0 && entriesOf([value]).every((entry) => entry.type === "text" ? entry.quoted || !/^(?:true|false|yes|no|on|off|\d+)$/i.test(entry.text) : isRuleObject(entry)),
	takes: message("takesContents"),
	judges: ({ type }) => type === "change"
};
function readContents(key, values, header, parser) {
	const entries = entriesOf(values);
	const patterns = readRegexes(entries.filter((entry) => !isRuleObject(entry)), header.report).map((one) => ({
		...one,
		kind: regex.name
	}));
	const queries = ast.read(entries.filter(isRuleObject), header, parser).map((one) => ({
		...one,
		kind: ast.name
	}));
	const text = [...patterns, ...queries].map((one) => one.text).join(" or ");
	return {
		value: patterns.length + queries.length === entries.length ? {
			patterns,
			queries
		} : {
			patterns: [],
			queries: []
		},
		text: `${key}: ${text}`,
		line: values[0]?.line ?? 1
	};
}
function searchesFor$1(all, toolkit) {
	const byPattern = regex.compile(all.flatMap(({ value }) => value.patterns), toolkit);
	const byQuery = ast.compile(all.flatMap(({ value }) => value.queries), toolkit);
	return [(event, { patterns }) => byPattern.test({
		...event,
		json: void 0
	}, patterns), (event, { queries }) => queries.length > 0 ? byQuery.test(event, queries) : []];
}
// src/core/conditions/command.ts
const LIKE_A_REGEX = /\\[wdsS][+{]|\\s\*|\(\?[ims:=!]|\(\w+(?:\|\w+)+\)|\.\+|\][+{]|^-\S+[ =]\^/;
function checkGiven(values, report, isGiven = false) {
	for (const item of entriesOf(values)) if (item.type === "mapping") for (const { key, value } of item.fields) if (isGiven) readRegexes([value], report);
	else checkGiven([value], report, /^with(?:out)?$/.test(key));
	else if (isGiven && item.type === "text" && LIKE_A_REGEX.test(item.text)) report("warning", item.line, message("regexAsPlainText", item.text));
}
const entriesIn = ({ value, due }) => [...value.entries ?? [], ...due?.beforeCommands ?? []];
const command = {
	name: "command",
	key: "command",
	nests: true,
	accepts: (value) => readEntries(value) !== void 0,
	takes: ENTRY_FORMS,
	read: (values) => entriesOf(values).map((entry) => ({
		value: { entries: readEntries(entry) ?? [] },
		text: entryText(entry),
		line: entry.line
	})),
	inPackage: (value, { folder, isHome }) => isHome ? value : {
		...value,
		folder
	},
	isAboutCommands: true,
	judges: ({ type }) => type === "command",
	whyNot: ({ type }) => type === "command" ? void 0 : message("whyNot.noCommand"),
	compile: () => ({ test: ({ text = "", commandsIn, folderOf }, conditions) => (commandsIn?.(text) ?? []).flatMap((one) => conditions.filter(({ value: { entries, folder } }) => isRunOf(entries, one) && (folder === void 0 || `${folderOf?.(one)}/`.startsWith(`${folder}/`))).map((condition) => ({
		condition,
		span: one.span,
		command: one
	}))) })
};
// src/core/conditions/due.ts
const BEFORE = {
	key: "before",
	nests: true
};
function readDue(header) {
	const beforeCommands = [];
	const patterns = new Map([["saying", []], ["unlessSaying", []]]);
	let atFinish = false;
	for (const entry of entriesOf(header.all(BEFORE.key))) {
		const parts = entry.type === "text" && !entry.quoted ? entry.text.split(/\s*,\s*/).map((text) => ({
			...entry,
			text
		})) : [entry];
		for (const part of parts) {
			const commands = readEntries(part);
			const fields = part.type === "mapping" ? part.fields : [];
			if (part.type === "text" && /^finish$/i.test(part.text.trim())) atFinish = true;
			else if (commands) beforeCommands.push(...commands);
			else if (fields.length > 0 && fields.every(({ key }) => patterns.has(key))) for (const { key, value } of fields) patterns.get(key)?.push(value);
			else header.report("warning", part.line, message("valueIgnored", "before", message("takesMoments", ENTRY_FORMS)));
		}
	}
	const regexesOf = (key) => readRegexes(patterns.get(key) ?? [], header.report).map((one) => ({
		...one,
		kind: regex.name
	}));
	return {
		atFinish: atFinish || beforeCommands.length === 0 && !patterns.get("saying")?.length,
		beforeCommands,
		saying: regexesOf("saying"),
		unlessSaying: regexesOf("unlessSaying"),
		text: header.text(BEFORE.key)?.replace(/\s*\n\s*/g, " ") ?? "finish"
	};
}
const AT_ONCE = {
	atOnce: true,
	atFinish: true
};
const readFirstDue = (header) => ({
	...readDue(header),
	...header.all(BEFORE.key).length === 0 && AT_ONCE
});
function withCommandsAsCause(conditions) {
	const { due, line = 1 } = conditions[0] ?? {};
	const needsChange = conditions.some(({ text }) => /\{(?:name|dir)\}/.test(text));
	if (!due || due.atFinish || due.saying.length > 0 || needsChange) return conditions;
	return [{
		kind: command.name,
		value: { entries: due.beforeCommands },
		text: `before: ${due.text}`,
		line
	}, ...conditions.map((condition) => ({
		...condition,
		due: {
			...due,
			...AT_ONCE
		}
	}))];
}
async function dueAfter(due, reply, blocks) {
	if (!blocks && await searchText(due.unlessSaying, reply) === true) return void 0;
	const said = await searchText(due.saying, reply);
	return said === true ? "claim" : said || (due.atFinish ? "finish" : void 0);
}
// src/core/conditions/removed.ts
const OBLIGATIONS = [
	"requireCommand",
	"requireChange",
	"requireRead",
	"requireFirst"
];
const hasAny = (header, keys) => keys.some((key) => header.lineOf(key));
function isRemark(entry, header) {
	if (entry.type !== "text" || /[\\^$*+?|[{=]|\w\(/.test(entry.text)) return false;
	if (/^v?\d+[./-]\d|^v\d/.test(entry.text)) return true;
	const isOneWord = /^[\w.@-]+$/.test(entry.text);
	if (hasAny(header, [
		...OBLIGATIONS,
		"require",
		"question",
		"when"
	])) return !isOneWord;
	if (hasAny(header, [
		"action",
		"examples",
		"before",
		"in",
		"scope",
		"condition",
		"astCondition"
	])) return false;
	return !isOneWord || !entry.quoted || header.words("globs").length === 0;
}
function dueOf(key, header) {
	const [value] = header.all(BEFORE.key);
	if (!value || hasAny(header, OBLIGATIONS)) return void 0;
	const due = readDue(header);
	const isHeld = (words) => /^git (?:commit|push)$/.test(words.join(" ")) && /^block$/i.test(header.text("action") ?? "");
	if (!due.beforeCommands.every(({ run }) => run.every(isHeld))) header.report("warning", value.line, message("beforeBesideRemoval", key));
	return due;
}
const comparing = (key) => ({
	name: key,
	key,
	...ABOUT_CONTENTS,
	accepts: (value, header) => ABOUT_CONTENTS.accepts(value) && !entriesOf([value]).every((one) => isRemark(one, header)),
	takes: message("takesNoRemark", ABOUT_CONTENTS.takes),
	isAboutRemovals: true,
	read: (values, header, parser) => [{
		...readContents(key, values, header, parser),
		due: dueOf(key, header)
	}],
	checkReach: ({ changes }) => ({
		canFire: changes,
		advice: changes ? void 0 : message("scopeLacksChanges", key)
	}),
	whyNot: ({ before }) => before === void 0 ? message("whyNot.noTextBefore", key) : void 0,
	compile(all, toolkit) {
		const searches = searchesFor$1(all, toolkit);
		return { async test(event, conditions) {
			const results = [];
			for (const condition of conditions) for (const search of searches) for (const result of await search(event, condition.value)) results.push({
				...result,
				condition
			});
			return results;
		} };
	}
});
const removed = comparing("removed");
// src/core/conditions/changed.ts
const changed = {
	...comparing("changed"),
	comparesTexts: true,
	isForeign: true
};
// src/core/conditions/glob.ts
const glob = {
	name: "glob",
	key: "condition",
	read: (values, { report }) => readPatterns(values, report, isFileGlob, globProblem),
	defaults: { repeatMode: "once" },
	isAboutPaths: true,
	inPackage: (value, { folder }) => globBelow(folder, value),
	judges: ({ type }) => type === "change",
	compile(_conditions, { globs }) {
		const test = ({ paths }, conditions) => conditions.filter(({ value }) => paths.some((path) => globs.cover([value], path))).map((condition) => ({
			condition,
			isNew: true
		}));
		return {
			test,
			glance: test
		};
	}
};
// src/core/conditions/path-pattern.ts
const pathPattern = {
	name: "path pattern",
	key: "",
	role: "narrows",
	read: () => [],
	judges: ({ type }) => type === "change",
	compile(all, toolkit) {
		const patterns = regex.compile(all, toolkit);
		async function test(event, conditions) {
			const [path] = event.paths;
			const [found] = path === void 0 ? [] : await patterns.test({
				...event,
				text: `/${path}`,
				json: void 0
			}, conditions);
			return !found ? [] : isMatch(found) ? [{
				condition: found.condition,
				isNew: true
			}] : [found];
		}
		return { test };
	}
};
// src/core/conditions/protect.ts
const CHANGES$1 = [
	"create",
	"modify",
	"delete"
];
function accessesIn(value) {
	const words = entriesOf([value]).flatMap((item) => (item.type === "text" ? item.text : "").trim().toLowerCase().split(/\s*,\s*/));
	if (/^(?:true|yes|on)$/.test(words.join())) return CHANGES$1;
	const accesses = [...CHANGES$1, "read"].filter((access) => words.includes(access));
	return accesses.length > 0 && accesses.length === new Set(words).size ? accesses : void 0;
}
function holds({ type, effect, tool, createdBy }, { from, allowed }) {
	if (createdBy && effect === "create") return from.includes("create") && (from.includes("modify") || !isAllowed(allowed, createdBy));
	if (createdBy) return effect === "modify" && from.includes("create") && from.includes("modify");
	if (type === "read") return from.includes("read");
	if (effect) return from.includes(effect);
	return tool !== void 0 && (from.includes("create") || from.includes("modify"));
}
const isReadProtected = ({ rules, globs }, path) => rules.some((rule) => rule.stream.conditions.some(({ kind, value }) => kind === protect.name && value.from.includes("read")) && globs.cover(rule.globs, path));
const test = (event, conditions) => conditions.filter(({ value }) => holds(event, value)).map((condition) => ({
	condition,
	isNew: true
}));
const protect = {
	name: "protect",
	key: "protect",
	needsGlobs: true,
	accepts: (value) => accessesIn(value) !== void 0,
	takes: message("takesEffects"),
	read: (values, header) => values.map((value) => {
		const from = accessesIn(value) ?? [];
		return {
			value: {
				from,
				allowed: readAllowed(header)
			},
			text: `protect: ${from.join(", ")}`,
			line: value.line
		};
	}),
	defaults: { action: "block" },
	isAboutPaths: true,
	isOnlyAboutReads: ({ value }) => value.from.every((access) => access === "read"),
	judges: ({ type }) => type === "change" || type === "read",
	compile: () => ({
		test,
		glance: (event, conditions) => event.effect || event.type === "read" ? test(event, conditions) : []
	})
};
// src/core/conditions/question.ts
const NO_MODEL = message("questionNeedsSession");
const question = {
	name: "question",
	key: "question",
	role: "asks",
	accepts: (value) => value.type === "text" && /\p{L}/u.test(value.text) && !/^(?:true|false|yes|no)$/i.test(value.text.trim()),
	takes: message("takesQuestion"),
	read: (values) => values.slice(-1).map((value) => {
		const text = textOf$2(value).trim();
		return {
			value: text,
			text: `question: ${text}`,
			line: value.line
		};
	}),
	defaults: { action: "remind" },
	explain: ({ value }) => message("answeredYes", value),
	compile: (_conditions, { conditions: inSession }) => ({
		test: (_event, conditions) => conditions.map((condition) => ({
			condition,
			failure: NO_MODEL,
			question: condition.value
		})),
		obstacle: () => inSession ? void 0 : {
			severity: "warning",
			words: NO_MODEL
		}
	})
};
// src/core/deadline.ts
const DEADLINE_MS = 5e3;
var Overdue = class extends WordedError {
	constructor(limitMs) {
		super(message("tookOver", limitMs / 1e3));
	}
};
async function withDeadline(work, signal, limitMs = DEADLINE_MS) {
	signal?.throwIfAborted();
	const own = new AbortController();
	const abort = () => own.abort(signal?.reason);
	const timer = setTimeout(() => own.abort(new Overdue(limitMs)), limitMs);
	signal?.addEventListener("abort", abort);
	try {
		const stopped = new Promise((_, reject) => own.signal.addEventListener("abort", () => reject(own.signal.reason)));
		return await Promise.race([stopped, work(own.signal)]);
	} finally {
		clearTimeout(timer);
		signal?.removeEventListener("abort", abort);
	}
}
// src/core/judge/reformat.ts
const NUMBER$2 = /(?<![\w.])(?:#[\da-f]{3,8}\b|\.?\d(?:e[+-]\d|\.(?!\.)|\w)*)/gi;
const withPlainNumbers = (text) => text.replace(NUMBER$2, (number) => number.toLowerCase().replace(/^\./, "0.").replace(/^(\d+\.(?:\d*[1-9])?)0+(?![\d._])/, "$1").replace(/^([\d.]+e)\+?(-?)0*(?=\d)/, "$1$2"));
const COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const STRING$2 = String.raw`(?<!\\)(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`;
const embedded = (depth) => depth === 0 ? "[^{}`]*" : String.raw`(?:[^{}\x60]|\{${embedded(depth - 1)}\}|${template(depth - 1)})*`;
const template = (depth) => String.raw`\x60(?:\\[^]|\$\{${embedded(depth)}\}|\$(?!\{)|[^\x60\\$])*\x60`;
const EMBEDDED = new RegExp(String.raw`(?<=\$\{)${embedded(3)}(?=\})`, "g");
const REGEX = String.raw`\/(?<=(?:[=([,:!&|?>]|return)\s{0,80}\/)(?!>)(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,500}\/`;
const OTHER = String.raw`\.?\d(?:[eE][+-]\d|\.(?!\.)|\w)*|[\p{L}\p{N}_$]+|[=!<>]=+|=>|\+\+|--|&&|\|\||\?\.|\.{3}|\S`;
const LONG_STRING = String.raw`(?<!\\)"(?:\\[^]|[^"\\])*"?`;
const LONG_SINGLE = String.raw`(?<![\\\w])'(?:\\[^]|[^'\\])*'?`;
const TRIPLE = `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;
const RAW = String.raw`\x60[^\x60]*\x60|\bb?r(?<hashes>#*)"[^]*?(?:"\k<hashes>|$)|\bR"(?<fence>\w*)\([^]*?(?:\)\k<fence>"|$)|@"(?:""|[^"])*"?`;
const HEREDOC = String.raw`<<[<~-]?(?: (?=["'A-Z]))?["']?(?<end>[A-Za-z_]\w*\b)[^]*?(?:\n[ \t]*\k<end>\b|$)`;
const tokenPattern = (...parts) => lazily(() => new RegExp([...parts, OTHER].join("|"), "gu"));
const withoutBlanks = (text) => text.replace(/\s+/g, "");
const STYLES = [
	{
		files: /\.(?:[cm]?[jt]sx?|vue|svelte|html?)$/i,
		token: tokenPattern(COMMENT, String.raw`\p{L}+'\p{L}{1,2}\b(?!')`, STRING$2, template(3), REGEX),
		hasFreeQuotes: true,
		isScript: true,
		loosen: (token, { previous }) => /^(?!return$|raw$)[\w)>]+$/.test(previous) ? withoutBlanks(token) : token
	},
	{
		files: /\.(?:s?css|less)$/i,
		token: tokenPattern(COMMENT, STRING$2, String.raw`#[\da-fA-F]{3,8}\b(?=[^{};]{0,200}[;}])|\w+(?:[.#][a-zA-Z]\w*)+`),
		hasFreeQuotes: true,
		isScript: true
	},
	{
		files: /\.ya?ml$/i,
		token: tokenPattern("#.*", String.raw`[|>](?<=[:-] .)[+-]?\n+(?<indent> +).*(?:\n+\k<indent>.*)*`, STRING$2, String.raw`[^\s,[\]{}]+(?:(?<=\w) +["'].*)?`),
		loosen: (token) => token.replaceAll(/\n +/.exec(token)?.[0] ?? "\n", "\n").trimEnd(),
		hasFreeQuotes: true,
		keepsNumbers: true,
		hasBlocksByIndent: true
	},
	{
		files: /\.pyi?$/i,
		token: tokenPattern("#.*", TRIPLE, STRING$2),
		loosen: (token, { previous }) => previous.startsWith("depth ") ? withoutBlanks(token) : token,
		hasFreeQuotes: true,
		hasTuples: true,
		hasBlocksByIndent: true
	},
	{
		files: /\.(?:rs|go|java|kts?|cs|swift|[ch](?:pp)?|cc|cxx|hh|jsonc?|proto|zig)$/i,
		token: tokenPattern(COMMENT, String.raw`#define(?:\\\n|.)*|'\\?.'`, TRIPLE, RAW, LONG_STRING),
		hasTuples: true
	},
	{
		files: /\.(?:dart|php|graphql|gql|prisma)$/i,
		token: tokenPattern(COMMENT, "(?:#|--) .*", HEREDOC, TRIPLE, LONG_STRING, LONG_SINGLE),
		hasTuples: true
	},
	{
		files: /\.sql$/i,
		token: tokenPattern(COMMENT, "(?:# |--).*", LONG_STRING, LONG_SINGLE),
		hasTuples: true
	},
	{
		files: /\.(?:rb|lua|toml|tf|hcl|exs?)$/i,
		token: tokenPattern("(?:#|--) .*", String.raw`\[\[[^]*?(?:\]\]|$)`, HEREDOC, TRIPLE, LONG_STRING, LONG_SINGLE, REGEX),
		keepsNumbers: true,
		keepsLines: true
	}
];
const WORD = new RegExp(String.raw`(?:\\\n[ \t]*|\n(?<indent>[ \t]*))?(?<word>(?:${HEREDOC}|\x60{3}[^]*?(?:\x60{3}|$)|${LONG_STRING}|${LONG_SINGLE}|\\ |(?!\\\n)\S)+)`, "g");
const IGNORES_INDENT = /\.(?:(?:ba|z)?sh|ps1|xml|svg|mod)$|(?:^|[\\/])Dockerfile$/i;
const MARKDOWN = /\.(?:mdx?|markdown)$/i;
const CLOSER = /^[)\]}]$/;
const BEFORE_VALUE = /^(?:return|throw|=>|\.{3}|[=([{,?:])$/;
const END_OF_HEAD = ") then";
const COMMENT_START = /^(?:\/\*|\/\/(?!go:)|# )/;
const wordsOf$3 = (text) => text.toLowerCase().replace(/[^a-z]+/g, "");
function spelling(token, place, style) {
	const { previous, next, endsLine } = place;
	if (token === "return" && (endsLine || /^[;}]?$/.test(next))) return "return;";
	if (/^(?:#[\da-f]+$|\.?\d)/i.test(token) && !style.keepsNumbers) return style.isScript ? withPlainNumbers(token).replace(/\.(?!\d)/, "") : withPlainNumbers(token);
	if (next === ":" && /^[{,]$/.test(previous) && /^["']\w+["']$/.test(token) && style.isScript) return token.slice(1, -1);
	const inside = style.hasFreeQuotes ? /^("{3}|'{3}|["'])([^]*)\1$/.exec(token)?.[2] : void 0;
	const plain = inside !== void 0 ? `"${inside.replace(/\\(['"])|(\\\\)/g, "$1$2")}"` : token.startsWith("`") && style.isScript ? token.replace(EMBEDDED, (code) => tokensOf$1(code, style)) : token;
	return plain.includes("\n") && style.loosen ? style.loosen(plain, place) : plain;
}
function isIdleSign(token, { previous, next, brackets }, style) {
	if (token === ",") {
		const isCall = /[\w)\]>!]$/.test(brackets?.lead ?? "") && !/^(?:return|in|yield)$/.test(brackets?.lead ?? "");
		const makesTuple = style.hasTuples && brackets?.opener === "(" && !brackets.hasComma && !isCall;
		return CLOSER.test(next) && !/^[,[]$/.test(previous) && !makesTuple;
	}
	if (!style.isScript) return false;
	if (token === "|") return /^(?:as|<)$/.test(previous) || BEFORE_VALUE.test(previous);
	const wouldJoin = /^[([`+/-]/.test(next) && !/^[{}]?$/.test(previous);
	return token === ";" && brackets?.opener !== "(" && !wouldJoin && previous !== END_OF_HEAD;
}
function areIdleParentheses({ previous, next, endsLine, brackets }, count, first = "") {
	if (!brackets || brackets.hasComma || count === 0 || first === "{") return false;
	const endsValue = /^[;,:)\]}]?$/.test(next) || endsLine && /^[\p{L}_$]/u.test(next);
	const isJsx = first === "<" && previous === ">";
	const isOperand = (sign) => !brackets.isLoose && /^(?:&&|\|\|)$/.test(sign);
	return (BEFORE_VALUE.test(brackets.lead) || isOperand(brackets.lead)) && (endsValue || isOperand(next)) || next === "=>" && count === 1 || isJsx;
}
function depthFinder() {
	const levels = [];
	return (indent) => {
		while ((levels.at(-1) ?? -1) >= indent) levels.pop();
		return levels.push(indent);
	};
}
function tokensOf$1(text, style) {
	const [code, comments, kept, open] = [
		[],
		[],
		[],
		[]
	];
	const depthOf = depthFinder();
	let [words, startsLine] = [0, true];
	for (const match of text.matchAll(style.token())) if (COMMENT_START.test(match[0])) comments.push(`${words} ${withoutBlanks(match[0])}`);
	else {
		code.push(match);
		if (/\w/.test(match[0])) words++;
	}
	for (const [at, { 0: token, index }] of code.entries()) {
		const [brackets, following] = [CLOSER.test(token) ? open.pop() : open.at(-1), code[at + 1]];
		if (style.hasBlocksByIndent && startsLine && !brackets && !/^[[{]$/.test(token)) {
			const indent = index - text.lastIndexOf("\n", index) + Number(token === "-");
			kept.push(`depth ${depthOf(indent)}`);
		}
		if (style.keepsLines && startsLine && (brackets?.opener ?? "{") === "{" && !/^[,{]$/.test(kept.at(-1) ?? "") && token !== "}") kept.push("\n");
		const endsLine = startsLine = text.slice(index + token.length, following?.index).includes("\n");
		const place = {
			previous: kept.at(-1) ?? "",
			next: following?.[0] ?? "",
			endsLine,
			brackets
		};
		if (isIdleSign(token, place, style)) continue;
		if (/^[([{]$/.test(token)) open.push({
			lead: place.previous,
			opener: token,
			at: kept.length
		});
		if (token === "," && brackets) brackets.hasComma = true;
		if (/^(?:\|\||\?|=>?|yield)$/.test(token) && brackets) brackets.isLoose = true;
		if (token !== ")" || !brackets) kept.push(spelling(token, place, style));
		else if (areIdleParentheses(place, kept.length - brackets.at - 1, kept[brackets.at + 1])) {
			kept.splice(brackets.at, 1);
			const outer = open.at(-1);
			if (outer) outer.isLoose ||= brackets.isLoose;
		} else kept.push(/^(?:if|for|while)$/.test(brackets.lead) ? END_OF_HEAD : token);
	}
	return [...kept, ...comments].join("\0");
}
function wordsAndLinesOf(text, path) {
	const [depthOf, ignoresIndent, isMarkdown] = [
		depthFinder(),
		IGNORES_INDENT.test(path),
		MARKDOWN.test(path)
	];
	return Array.from(`\n${text}`.matchAll(WORD), ({ groups: { indent, word = "" } = {} }) => {
		if (indent === void 0 || isMarkdown && /^\p{L}/u.test(word)) return word;
		return ignoresIndent ? `\n${word}` : `\n${indent.startsWith("	")} ${depthOf(indent.length)} ${word}`;
	}).join(" ");
}
function formOf$1(text, path) {
	const style = STYLES.find(({ files }) => files.test(path));
	try {
		return style ? tokensOf$1(text, style) : wordsAndLinesOf(text, path);
	} catch {
		return text;
	}
}
function isReformat(change) {
	const [before, text] = [change.before, change.text].map((one) => one?.replace(/^\uFEFF|\r(?=\n)/g, ""));
	if (before === void 0 || text === void 0 || wordsOf$3(before) !== wordsOf$3(text)) return false;
	const [path = ""] = change.paths;
	return formOf$1(before, path) === formOf$1(text, path);
}
// src/core/languages/harmless.ts
const anyOf = (words, flags = "") => new RegExp(`\\b(?:${words.replaceAll(" ", "|")})\\b`, flags);
const DIRECTIVE = /^(?:#!|\/\/(?:go:|export |line | \+build|\/ ?<reference| ?swift-tools-version)|\/\*[!+]|--\s*(?:\+(?:goose|migrate)|migrate:|name:|changeset|rollback |> statement-))|#(?:cgo|include) |\bcoding[:=]|frozen_string_literal|@(?:jsx|\w+-environment|vite-ignore|dataProvider|test\b|[A-Z][\w\\]*\()|\bwebpack[A-Z]|>>> /;
const LOG_CALL = String.raw`^(?:(?:[$\w]+(?:\(\))?(?:\.|->))*[$@_]?(?:console|[skg]?log|Log|LOG|\w*[lL]ogger|LOGGER|logging|logrus|tracing)(?:\.|::|->)(?:With\w*\(.*\)\.)?(?i:(?:log)?(?:trace|debug|info|information|warn|warning|error|exception|critical)|log|logattrs|print|dir|table)(?:f|ln|w|Context)?!?[( ]|(?:trace|debug|info|warn|error)!|[tb]\.Logf?\()`;
const HAS_EFFECT = /\b(?:await|yield)\b|\+\+|--|<-|[-+:]=|\b(?:fatal|panic|exit|pop|push|shift|next|save|delete|remove|create|insert|update|write|send|run|exec|close|then)\w*\(/i;
const LOG_SETUP = String.raw`^(?:(?:import|use|using|from)\b[^\n]*\b(?:log|[lL]ogger|[lL]ogging|tracing|slf4j)\b[^\n]*|"(?:.*/)?(?:s?log|logger|logging|logrus|zap)"|(?:const )?\w*(?i:log)\w* :?= (?:s?log|logger|logging)\.(?:getLogger|With\w*|child)\(.*|private static final Logger .*)\s*$`;
const STYLING = /^(?:v-bind)?:?(?:class|style|className|classList|sx|tw|\w+ClassName)(?::|$)/;
const LOOKS = /^(?:aria-.*|title|alt|label|placeholder|description|variant|size|color|width|height)$/;
const BEHAVIOUR = /^(?:[@:#(*[].*|(?:v|x|hx|ng|data)-.*|on.*|.*:.*|href|src|action|method|type|name|value|for|htmlFor|ref|key|slot|is|disabled|required|checked|selected|read[oO]nly|hidden|multiple|pattern|m(?:in|ax)(?:[lL]ength)?)$/;
const isComponent = (tag) => /^[A-Z]|[-.:]|^(?:slot|form|script)$/.test(tag);
function isHarmlessAttribute(tag, name, value) {
	if (STYLING.test(name)) return true;
	if (/[{]|<[%?]/.test(name + value)) return false;
	if (LOOKS.test(name)) return true;
	return !BEHAVIOUR.test(name) && (!isComponent(tag) || isWording(value, () => [{
		before: `${name}=`,
		after: ""
	}]));
}
function receiverOf({ before }) {
	return (/(?<![\w.-])([\w.-]+)(?:["']?\s*[:+]?[:=]\s*|!| )?$/.exec(before)?.[1] ?? "").replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
}
const isComparedOrKey = ({ before, after }) => /(?:[=!]=|=~|\b(?:case|when|in|is)|[\w)\]]\[)\s*$/.test(before) || /^\s*(?:[=!]=|=>|->|\|(?!\|)|(?:not )?in\b|\.(?:equals|includes|contains|indexOf|has)\w*\()/.test(after) || after.startsWith(":") && !/\?\s*$/.test(before);
const CLASS_LIST = /\b(?:(?:cn|cx|clsx|cva|tv|twMerge|twJoin|class[nN]ames)(?=\(|$)|className\s*[:=]\s*)/;
const ENDS_IN_CLASS_LIST = new RegExp(`${CLASS_LIST.source}$`);
const isClassList = (sides) => !/[=!]=\s*$/.test(sides[0]?.before ?? "") && sides.some(({ before }) => ENDS_IN_CLASS_LIST.test(before));
const FOR_MACHINES = anyOf("contains? includes? equals? eq match(?:es)? index has starts ends startswith endswith prefix suffix split replace trim cut compare reg(?:exp?)? re patterns? markers? sentinel keys? headers? trailers? layout parse strftime strptime sscanf exec execute spawn system popen subprocess shell scripts? query sql where want expect(?:ed)? assert");
const TAKES_CODE = /\b(?:get|set|emit|run|command|cmd|args|if)$/;
const FOR_PEOPLE = anyOf("errorf? errors err exception panic bail anyhow fatalf? warn(?:ing)? [ef]?print(?:f|ln)? puts echo alert toast messages? msg label title description help hint usage short long summary placeholder tooltip caption reason");
const PASSES_ON = /^\W*$|(?:sprintf|format|dedent)$/;
const IN_TESTS = /^(?:it|test|describe|[tb]\.(?:errorf?|fatalf?|skipf?|run))$/;
const SMALL_WORDS = anyOf("the to is are was be not no of with you your has have must cannot failed please");
const SQL = String.raw`^\W*(?:select|insert into|delete from|update \S+ set|(?:create|alter|drop) (?:table|index))\b|\b(?:SELECT|FROM|WHERE|JOIN|TABLE|NULL|is (?:not )?null)\b`;
const LIKE_CODE = new RegExp(String.raw`${SQL}|\b(?:Bearer|2006|yyyy)|#!|\{\{|<\/|=>|&&|\$\(|\\[bdsw]|\.[*+]|[;{](?:["'\x60]*$|[\t\n])|[A-Z]=|[{,] ?\\?"\w+\\?":|\^\w|\w\|\w`);
const LIKE_COMMAND = /(?:^| )(?:--?[a-zA-Z]|[|>]|\.{0,2}\/)|[=\n]/;
const severalWords = lazily(() => /\p{L}[,.:!?]?\s+(?:\S?\d+\S{0,2}\s)?\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{2}/u);
const label = lazily(() => /^\P{L}*(?:\p{Lu}\p{Ll}+| \p{L}{2,})\P{L}*$/u);
const sentence = lazily(() => /^\P{L}*(?:\p{Lu}[\p{Ll}']+|(?<!-)[AI]),? \p{Ll}|\p{L}[.!?\u2026\u3002\uFF01\uFF1F]["'`]*$/u);
const PLACEHOLDER$2 = /%(?:\(\w+\))?[-+#\d.]{0,9}[a-zA-Z]|\{\{ ?\w+ ?\}\}|\{[\w:?#.]*\}/g;
function isWording(literal, sidesOf, isInTest = false) {
	const words = literal.replace(/^\w{0,2}#*["'`]/, "").replace(PLACEHOLDER$2, "0").replace(/\\[nt]/g, "	");
	const hasSeveral = severalWords().test(words);
	if (!(hasSeveral || label().test(words)) || LIKE_CODE.test(words)) return false;
	const sides = sidesOf();
	if (sides.some(isComparedOrKey)) return false;
	const receivers = sides.map(receiverOf).filter((name) => !PASSES_ON.test(name));
	const [nearest = ""] = receivers;
	if (isInTest) return IN_TESTS.test(nearest);
	if (TAKES_CODE.test(nearest) || receivers.some((name) => FOR_MACHINES.test(name))) return false;
	if (FOR_PEOPLE.test(nearest)) return true;
	return hasSeveral && (sentence().test(words) || SMALL_WORDS.test(words) && !LIKE_COMMAND.test(words));
}
// src/core/languages/outline-code.ts
const NODES = {
	comment: ["comment line_comment block_comment multiline_comment js_comment hash_bang_line shebang shebang_line marginalia"],
	string: ["string template_string string_literal raw_string_literal interpreted_string_literal verbatim_string_literal interpolated_string_expression char_literal character_literal rune_literal encapsed_string heredoc_body nowdoc_body raw_string ansi_c_string string_value string_scalar single_quote_scalar double_quote_scalar block_scalar text line_string_literal multi_line_string_literal"],
	data: ["literal", String.raw`^\w*'`],
	call: ["call call_expression macro_invocation method_invocation invocation_expression member_call_expression scoped_call_expression", LOG_CALL],
	setup: ["import_statement import_from_statement import_spec use_declaration import_declaration using_directive import_header assignment short_var_declaration lexical_declaration field_declaration", LOG_SETUP],
	element: ["jsx_element jsx_self_closing_element"],
	tag: ["jsx_opening_element"],
	text: ["jsx_text html_character_reference"],
	filler: ["jsx_expression", String.raw`^\{\s*(?:["'] ["']|/\*(?:[^*]|\*+[^*/])*\*+/)\s*\}$`],
	error: ["ERROR"]
};
const ROLES = new Map(Object.entries(NODES).flatMap(([role, [kinds]]) => kinds.split(" ").map((kind) => [kind, role])));
const PIECE_OF_STRING = /content|fragment|escape|_start|_end|delimiter|quote|encoding|nowdoc|str_text|raw_str_part|^character$|comment/;
const BLOCK = /block|body|statements|statement_list|compound|program|module|source_file|_case|^then$/;
const ENDS_EXPRESSION = /block|body|statement|declaration|program|module|source_file|jsx_\w*element/;
const [SIDE_LENGTH, SIDE_LEVELS] = [60, 8];
const NODES_AT_A_TIME = 200;
const queries = new Map();
function queryFor(parser, language) {
	const empty = parser.parse(language, "");
	return { rule: { any: Object.values(NODES).flatMap(([kinds, regex]) => {
		const known = kinds.split(" ").map((kind) => ({ kind })).filter((rule) => {
			try {
				empty.find({ rule });
				return true;
			} catch {
				return false;
			}
		});
		return known.length > 0 ? [{ all: [{ any: known }, ...regex ? [{ regex }] : []] }] : [];
	}) } };
}
const kindOf$2 = (node) => String(node?.kind() ?? "");
async function outlineCode(parser, { language, text }, { isInTest, isFragment, signal }, outline) {
	const opening = isFragment && !text.includes("<?") ? language.opening ?? "" : "";
	const { root, offset } = await parseCode(parser, language, opening + text, isFragment);
	const { marks, cuts } = outline;
	const hasClassLists = language.extensions.some((one) => /^[jt]sx?$/.test(one)) && CLASS_LIST.test(text);
	let [isInDocTest, endOfOutput] = [false, -1];
	const inText = (index) => Math.max(0, Math.min(text.length, index - offset - opening.length));
	function spanOf(node) {
		const { start, end } = node.range();
		return {
			start: inText(start.index),
			end: inText(end.index)
		};
	}
	const textOf = ({ start, end }) => text.slice(start, end);
	function sidesOf(string) {
		const sides = [];
		for (let node = string; node && sides.length < SIDE_LEVELS; node = node.parent()) {
			if (node !== string && ENDS_EXPRESSION.test(kindOf$2(node))) break;
			const { start, end } = spanOf(node);
			sides.push({
				before: text.slice(Math.max(0, start - SIDE_LENGTH), start),
				after: text.slice(end, end + SIDE_LENGTH)
			});
		}
		return sides;
	}
	function comment(_node, span) {
		const words = textOf(span);
		marks.push({
			...span,
			kind: "comments"
		});
		if (language.name === "Rust" && /^\/\/[/!] *```/.test(words)) isInDocTest = !isInDocTest;
		if (/^\/\/ (?:Unordered o|O)utput:/.test(words) && isInTest) endOfOutput = text.indexOf("\n}", span.end);
		if (!isInDocTest && span.start > endOfOutput && !DIRECTIVE.test(words)) cuts.push({
			...span,
			holds: "comment",
			standIn: words.includes("\n") ? "\n" : " "
		});
	}
	function isDocstring(node, literal) {
		const statement = language.name === "Python" && /^[ru]?["']/i.test(literal) ? node.parent() : null;
		if (kindOf$2(statement) !== "expression_statement" || statement?.children().length !== 1) return false;
		return !isFragment || kindOf$2(statement.parent()) === "block" || /^"""[A-Z][a-z]/.test(literal);
	}
	function string(node, span) {
		const literal = textOf(span);
		if (isDocstring(node, literal)) return comment(node, span);
		if (kindOf$2(node) === "string_scalar" && text[span.end] === ":") return;
		const holes = (/[${`]|\\#*\(/.test(literal) ? node.namedChildren() : []).filter((child) => !PIECE_OF_STRING.test(kindOf$2(child))).map(spanOf);
		const pieces = [span.start, ...holes.map(({ end }) => end)].map((start, at) => ({
			start,
			end: holes[at]?.start ?? span.end
		}));
		marks.push({
			...span,
			kind: "strings"
		});
		for (const hole of holes) marks.push({
			...hole,
			kind: "code"
		});
		let known;
		const sides = () => known ??= sidesOf(node);
		if (hasClassLists && isClassList(sides())) for (const piece of pieces) cuts.push({
			...piece,
			end: piece.end + Number(text[piece.end] === ",")
		});
		else if (kindOf$2(node) !== "text" && isWording(pieces.map(textOf).join("0"), sides, isInTest)) for (const piece of pieces) cuts.push({
			...piece,
			holds: "wording",
			standIn: `"\u2026${textOf(piece).match(PLACEHOLDER$2)?.join("") ?? ""}"`
		});
	}
	function call(node, span) {
		const statement = kindOf$2(node.parent()) === "expression_statement" ? node.parent() ?? node : node;
		const block = statement.parent();
		const code = textOf(span).replace(/"(?:\\.|[^"\\{])*"|'(?:\\.|[^'\\{])*'/g, "");
		if (!BLOCK.test(kindOf$2(block)) || HAS_EFFECT.test(code)) return;
		const isAlone = language.name === "Python" && kindOf$2(block) === "block" && !block?.child(1);
		cuts.push({
			...spanOf(statement),
			holds: "log",
			standIn: isAlone ? "pass" : ""
		});
	}
	function tag(node, span) {
		const name = node.field("name")?.text() ?? "";
		const attributes = node.fieldChildren("attribute").map(spanOf);
		const idle = attributes.filter((attribute) => {
			const [key = "", ...value] = textOf(attribute).split("=");
			return isHarmlessAttribute(name, key.trim(), value.join("="));
		});
		cuts.push(...idle);
		if (isComponent(name) || idle.length < attributes.length) return;
		const closing = kindOf$2(node) === "jsx_opening_element" ? node.parent()?.field("close_tag") : null;
		cuts.push(span);
		if (closing && (closing.field("name")?.text() ?? "") === name) cuts.push(spanOf(closing));
	}
	const visitors = {
		comment,
		string,
		data: (_node, span) => marks.push({
			...span,
			kind: "strings"
		}),
		call,
		tag,
		setup: (_node, span) => cuts.push({
			...span,
			holds: "log setup"
		}),
		element(node, span) {
			if (kindOf$2(node.parent()) !== "jsx_element") cuts.push({
				start: span.start,
				end: span.start,
				standIn: "< "
			}, {
				start: span.end,
				end: span.end,
				standIn: " >"
			});
			if (kindOf$2(node) !== "jsx_element") tag(node, span);
		},
		text(node, span) {
			if (kindOf$2(node.parent()) !== "jsx_element") return;
			marks.push({
				...span,
				kind: "text"
			});
			cuts.push(span);
		},
		filler(_node, span) {
			marks.push({
				...span,
				kind: textOf(span).includes("/*") ? "comments" : "text"
			});
			cuts.push(span);
		},
		error: () => void (outline.syntaxErrors += Number(!isFragment && language.name !== "Css"))
	};
	const nodes = root.findAll(valueAt(queries, language, () => queryFor(parser, language)));
	for (const [at, node] of nodes.entries()) {
		if ((at + 1) % NODES_AT_A_TIME === 0) await yieldToEventLoop();
		signal.throwIfAborted();
		const role = ROLES.get(kindOf$2(node));
		if (role && node.isNamed()) visitors[role](node, spanOf(node));
	}
}
// src/core/languages/outline-page.ts
const braces = (depth) => String.raw`\{(?:[^{}]${depth > 0 ? `|${braces(depth - 1)}` : ""})*(?:\}|$)`;
const EXPRESSION = String.raw`${braces(6)}|<[%?][^]*?(?:[%?]>|$)`;
const QUOTED = `"[^"]*"?|'[^']*'?`;
const TOKEN$1 = new RegExp(String.raw`(?<comment><!--[^]*?(?:-->|$))|${EXPRESSION}|<(?<slash>\/?)(?<tag>[a-z][\w.:-]*)(?<attributes>(?:${QUOTED}|${EXPRESSION}|[^>])*)>?|(?<words>[^<{\s][^<{]*)`, "gi");
const ATTRIBUTE$1 = new RegExp(String.raw`${EXPRESSION}|(?<name>[^\s=/{]+)(?:\s*=\s*(?<value>${QUOTED}|${EXPRESSION}|\S+))?`, "g");
const NEVER_CLOSED = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;
const HOLDS_CODE = /^(?:[@:#(*[]|v-|x-|on)/;
function outlinePage(text, outline) {
	const { marks, cuts } = outline;
	const tokens = new RegExp(TOKEN$1);
	const open = new Map();
	let styles = "";
	for (let match; match = tokens.exec(text);) {
		const { comment, slash, tag = "", attributes = "", words } = match.groups ?? {};
		const span = {
			start: match.index,
			end: tokens.lastIndex
		};
		if (comment || words) marks.push({
			...span,
			kind: comment ? "comments" : "text"
		});
		if (comment || words || slash && open.get(tag)?.pop()) cuts.push(span);
		if (!tag || slash) continue;
		let isIdle = !isComponent(tag);
		for (const { 0: whole, index, groups } of attributes.matchAll(ATTRIBUTE$1)) {
			const { name = whole, value = "" } = groups ?? {};
			const start = span.start + 1 + tag.length + index;
			const end = start + whole.length;
			if (/^["']/.test(value) && !HOLDS_CODE.test(name)) {
				marks.push({
					start: end - value.length,
					end,
					kind: "strings"
				});
				for (const hole of value.matchAll(new RegExp(EXPRESSION, "g"))) {
					const at = end - value.length + hole.index;
					marks.push({
						start: at,
						end: at + hole[0].length,
						kind: "code"
					});
				}
			}
			if (isHarmlessAttribute(tag, name, value)) cuts.push({
				start,
				end
			});
			else isIdle = false;
		}
		if (isIdle) cuts.push(span);
		if (attributes.endsWith("/") || NEVER_CLOSED.test(tag)) continue;
		addTo(open, tag, isIdle);
		if (!/^(?:script|style)$/i.test(tag) && !/\blang=["']?pug/.test(attributes)) continue;
		const closing = new RegExp(`</${tag}|$`, "gi");
		closing.lastIndex = span.end;
		tokens.lastIndex = closing.exec(text)?.index ?? text.length;
		if (tag.toLowerCase() !== "style") continue;
		styles = styles.padEnd(span.end) + text.slice(span.end, tokens.lastIndex);
		cuts.push({
			start: span.end,
			end: tokens.lastIndex
		});
	}
	outline.syntaxErrors += [...open.values()].flat().length;
	return styles;
}
// src/core/languages/parts.ts
const PARTS = [
	"code",
	"comments",
	"strings",
	"logic"
];
const MAX_LENGTH$1 = 524288;
const MAX_REMEMBERED = 32;
const TEST_FILE = /(?:^|[\\/])(?:tests?|specs?|__tests__|testdata)[\\/]|(?:[._-](?:test|spec)|Tests?|(?:^|[\\/])test_\w+)\.\w+$/;
const KINDS$1 = [
	"code",
	"comments",
	"strings",
	"text"
];
const hasParts = (parser, extension) => languagesIn(extension.replace(/^\./, "")).some((language) => language.name !== "Markdown" && parser.has(language));
async function divide(parser, path, { text, isFragment = false }, signal) {
	const outline = {
		marks: [],
		cuts: [],
		syntaxErrors: 0
	};
	const isInTest = TEST_FILE.test(path);
	const isPage = WITH_SCRIPTS.test(path);
	const isScript = isPage && isFragment && !/^\s*(?:<|\{[{#:/@])/.test(text);
	const styles = isPage && !isScript ? outlinePage(text, outline) : "";
	for (const code of [...codeIn([isScript ? ".ts" : path], text), ...styles ? codeIn([".css"], styles) : []]) if (code.language.name !== "Html") await outlineCode(parser, code, {
		isInTest,
		isFragment,
		signal
	}, outline);
	if (languageOf(path)?.name === "Css") outline.cuts.push({
		start: 0,
		end: text.length
	});
	const painted = new Uint8Array(text.length);
	for (const { start, end, kind } of outline.marks) painted.fill(KINDS$1.indexOf(kind), start, end);
	const runs = [];
	for (let [start, end] = [0, 1]; end <= text.length; end++) {
		if (painted[end] === painted[start]) continue;
		runs.push({
			start,
			end,
			kind: KINDS$1[painted[start] ?? 0] ?? "code"
		});
		start = end;
	}
	const isEmpty = ({ start, end }) => Number(start === end);
	const cuts = [];
	for (const cut of outline.cuts.sort((a, b) => a.start - b.start || isEmpty(b) - isEmpty(a) || b.end - a.end)) if (cut.start >= (cuts.at(-1)?.end ?? 0) && (cut.holds || !isInTest)) cuts.push(cut);
	return {
		text,
		runs,
		cuts,
		syntaxErrors: outline.syntaxErrors
	};
}
const remembered = new WeakMap();
const pathWithParts = (parser, paths) => paths.find((path) => hasParts(parser, /\.\w+$/.exec(path)?.[0] ?? ""));
async function divisionOf(parser, source) {
	const { paths, text, isFragment = false } = source;
	const path = pathWithParts(parser, paths);
	if (path === void 0 || text.length > MAX_LENGTH$1) return void 0;
	const known = remembered.get(parser) ?? new Map();
	const key = `${isFragment} ${path}\0${text}`;
	const division = known.get(key) ?? withDeadline((signal) => divide(parser, path, source, signal)).catch(() => void 0);
	known.delete(key);
	remembered.set(parser, known.set(key, division));
	for (const oldest of known.keys()) if (known.size > MAX_REMEMBERED) known.delete(oldest);
	return division;
}
const between = ({ text, cuts }) => [0, ...cuts.map(({ end }) => end)].map((start, at) => ({
	start,
	end: cuts[at]?.start ?? text.length
}));
const spansOf = (division, part) => part === "logic" ? between(division) : division.runs.filter(({ kind }) => (kind === "text" ? "strings" : kind) === part);
async function spansOfParts(parser, source, parts) {
	const division = await divisionOf(parser, source);
	if (!division) return void 0;
	const merged = [];
	for (const { start, end } of parts.flatMap((part) => spansOf(division, part)).sort((a, b) => a.start - b.start)) {
		const last = merged.at(-1);
		if (last && start <= last.end) last.end = Math.max(last.end, end);
		else if (start < end) merged.push({
			start,
			end
		});
	}
	return merged;
}
const textOf$1 = ({ text }, { start, end }) => text.slice(start, end);
const wordsOf$2 = (division, part) => spansOf(division, part).map((run) => run.kind === "strings" ? `${textOf$1(division, run).replace(/\\?['"]/g, "\"")}\0` : textOf$1(division, run).replace(/\s+|\{["'] ["']\}|["'] ["']/g, "")).join("");
const codeOf = (division) => division.runs.map((run) => {
	const text = textOf$1(division, run);
	return run.kind === "code" ? text : run.kind === "strings" ? "\"\"" : text.includes("\n") ? "\n" : " ";
}).join("");
const logicOf = (division) => between(division).map((span, at) => textOf$1(division, span) + (division.cuts[at]?.standIn ?? "")).join("").replace(/"(?=[\s+]*"\u2026)(?<="\u2026[^"\n]{0,99}")[\s+]*"\u2026/g, "");
function cutsAlterLogic(old, now) {
	const held = (division, holds) => division.cuts.filter((cut) => cut.holds === holds).map((cut) => textOf$1(division, cut));
	const differ = (holds, arrange = (texts) => texts) => arrange(held(old, holds)).join("\0") !== arrange(held(now, holds)).join("\0");
	const swapsMessages = differ("wording") && !differ("wording", (texts) => texts.sort());
	return old.syntaxErrors !== now.syntaxErrors || swapsMessages || differ("log setup") && !differ("log");
}
async function altersParts(parser, change, parts) {
	const path = pathWithParts(parser, change.paths);
	if (path === void 0) return true;
	const [before = "", text = ""] = [change.before, change.text].map((one) => one.replace(/^\uFEFF|\r(?=\n)/g, ""));
	if (before === text) return false;
	if (Math.max(before.length, text.length) > MAX_LENGTH$1) return true;
	const blocks = (change.isFragment ? [...new Set(`${before}\n${text}`.match(/^[ \t]*(?=\S)/gm))].sort() : []).map((indent) => `${indent}_;\n`).join("");
	const differ = (a, b) => a !== b && !isReformat({
		paths: [path],
		before: blocks + a,
		text: blocks + b
	});
	if (!differ(before, text)) return false;
	const [old, now] = await Promise.all([before, text].map((one) => divisionOf(parser, {
		...change,
		text: one
	})));
	if (!old || !now) return true;
	return parts.some((part) => {
		if (part === "logic") return differ(logicOf(old), logicOf(now)) || cutsAlterLogic(old, now);
		return part === "code" ? differ(codeOf(old), codeOf(now)) : wordsOf$2(old, part) !== wordsOf$2(now, part);
	});
}
// src/core/conditions/in.ts
function readParts(header, kinds) {
	const words = header.words("in");
	if (!words[0]) return void 0;
	if (!kinds.some(({ takesParts, role }) => takesParts || role === "obliges")) {
		header.report("warning", words[0].line, message("keyNeeds", "in", message("needsTextCondition")));
		return;
	}
	const parts = words.map(({ text, line }) => {
		const word = text.toLowerCase();
		const part = PARTS.find((one) => one === word || one === `${word}s`);
		if (!part) header.report("warning", line, message("unknownPart", message("list", [...PARTS]), text));
		return part;
	});
	return parts.every((part) => part !== void 0) ? [...new Set(parts)] : void 0;
}
function checkGrammars(globs, header, parser) {
	const named = globs.filter((glob) => !glob.startsWith("!")).flatMap((glob) => extensionsOf(glob));
	const lacking = new Set(named.filter((extension) => extension && !hasParts(parser, extension)));
	if (lacking.size > 0) header.report("warning", header.lineOf("in") ?? 1, message("partsNotToldApart", listOfExtensions([...lacking])));
}
function isInSpans(spans, offset) {
	let [low, high] = [0, spans.length];
	while (low < high) {
		const middle = low + high >> 1;
		if ((spans[middle]?.end ?? 0) <= offset) low = middle + 1;
		else high = middle;
	}
	return (spans[low]?.start ?? 1e400) <= offset;
}
async function inParts(parser, { type, paths, text = "", isFragment }, parts, results) {
	const placeOf = (result) => isMatch(result) && result.within === void 0 ? result.span : void 0;
	if (!parts || type !== "change" || !results.some(placeOf)) return results;
	const spans = await spansOfParts(parser, {
		paths,
		text,
		isFragment
	}, parts);
	return results.filter((result) => {
		const span = placeOf(result);
		if (!spans || !span) return true;
		return isInSpans(spans, span.start + Math.max(0, text.slice(span.start, span.end).search(/\S/)));
	});
}
// src/core/conditions/require.ts
const required = {
	name: "require",
	key: "require",
	...ABOUT_CONTENTS,
	role: "narrows",
	needsChange: true,
	read(values, header, parser) {
		const condition = readContents("require", values, header, parser);
		return [{
			...condition,
			value: {
				...condition.value,
				parts: readParts(header, [required])
			}
		}];
	},
	explain: ({ text, value: { parts } }) => message("noMatchOf", text.slice(9), parts),
	compile(all, toolkit) {
		const searches = searchesFor$1(all, toolkit);
		return { async test(event, conditions) {
			const { type, text, paths, isFragment, before, effect } = event;
			if (type !== "change" || text === void 0 || isFragment && (before ?? effect) !== void 0) return [];
			const results = [];
			for (const condition of conditions) {
				const { patterns, queries, parts } = condition.value;
				const canTell = ({ language }) => queries.some(({ languages }) => languages?.includes(language.name)) || !language.mustBeNamed && toolkit.parser.has(language);
				if (patterns.length === 0 && (queries.length === 0 || !codeIn(paths, text).some(canTell))) continue;
				const found = [];
				for (const search of searches) if (!found.some(isMatch)) found.push(...await inParts(toolkit.parser, event, parts, await search(event, condition.value)));
				const languages = codeIn(paths, text).map(({ language }) => language);
				const isForeign = ({ value }) => queryProblem(toolkit.parser, value, languages);
				if (found.length + patterns.length === 0 && queries.every(isForeign)) continue;
				if (!found.some(isMatch)) results.push({
					...found[0],
					condition
				});
			}
			return results;
		} };
	}
};
// src/core/conditions/partners.ts
const PLACEHOLDER$1 = /(?<!\\)\{(name|dir)\}/g;
const hasPlaceholders = (text) => text.search(PLACEHOLDER$1) >= 0;
const ABOUT_PARTNERS = {
	companions: [BEFORE],
	role: "obliges",
	accepts: (value) => (value.type !== "mapping" || hasPlaceholders(value.raw)) && entriesOf([value]).length > 0 && !/^(?:true|false)$/i.test(value.raw),
	takes: message("takesGlobs"),
	withHome: (value, home) => ({
		...value,
		home
	}),
	inPackage: (value, { folder }) => ({
		...value,
		folder
	})
};
function readPartners(key, header, due) {
	const isGlob = (entry) => entry.type !== "mapping" || hasPlaceholders(entry.raw);
	const [entries, line] = [entriesOf(header.all(key)), header.lineOf(key) ?? 1];
	const globs = readGlobs(header, key, entries.filter(isGlob));
	const isKnown = (entry) => isGlob(entry) || key === "requireChange" && entry.type === "mapping" && entry.fields.every((field) => field.key === "adds");
	if (!entries.some(isGlob) || !entries.every(isKnown)) header.report("warning", line, message("partnersTakeGlobs", key));
	const text = `${key}: ${globs.join(", ")}`;
	return globs.length > 0 ? [{
		value: { globs },
		text,
		line,
		due
	}] : [];
}
const asGlob = (name) => name.replace(/[[\]{}()]/g, "\\$&").replace(/[*!,]/g, "?");
function filled({ globs, folder, home = "~/" }, values) {
	return globs.map((written) => {
		const glob = written.replace(PLACEHOLDER$1, (_, placeholder) => values[placeholder]).replace(/^(!?)(.*\/.*)$/s, (whole, not, path) => written.includes("{dir}") ? `${not}./${node_path.posix.normalize(path)}` : whole);
		return (folder === void 0 ? glob : globBelow(folder, glob)).replace(/(?<=^!?)~\//, () => home);
	});
}
function anyPartner(partners) {
	const general = partners.globs.filter((glob) => !(glob.startsWith("!") && hasPlaceholders(glob))).map((glob) => glob.replace(/(?<=\{dir\})(?:\/\.\.)+/, ""));
	return filled({
		...partners,
		globs: general
	}, {
		name: "*",
		dir: "**"
	});
}
const partnerNames = (globs) => globs.filter((glob) => !glob.startsWith("!")).map(plainGlob);
const partnersText = (globs) => partnerNames(globs).join(" or ");
function partnersOf(partners, causes) {
	const isPersonal = partners.globs.some(hasPlaceholders);
	const asked = causes.flatMap((cause) => {
		const { paths, effect } = cause.event;
		if (isPersonal && (paths.length === 0 || effect === "delete")) return [];
		const { name, dir } = node_path.posix.parse(node_path.posix.relative(`/${partners.folder ?? ""}`, `/${paths.at(-1) ?? ""}`));
		return [{
			cause,
			wanted: filled(partners, {
				name: asGlob(name),
				dir: asGlob(dir) || "."
			})
		}];
	});
	return Array.from(groupBy(asked, ({ wanted }) => wanted.join("\0")).values(), (group) => ({
		wanted: group[0]?.wanted ?? [],
		causes: group.map(({ cause }) => cause)
	}));
}
// src/core/conditions/require-change.ts
const addsIn = (values) => entriesOf(values).flatMap((entry) => entry.type === "mapping" ? entry.fields.flatMap(({ key, value }) => key === "adds" ? value : []) : []);
async function gainsMatch(adds, causes) {
	const countIn = async (text = "") => (await findInText(adds, text)).length;
	for (const { event } of adds.length > 0 ? causes : []) if (await countIn(event.text) > await countIn(event.before)) return true;
	return false;
}
const requireChange = {
	name: "requireChange",
	key: "requireChange",
	...ABOUT_PARTNERS,
	nests: true,
	read(values, header) {
		const adds = readRegexes(addsIn(values), header.report).map((one) => ({
			...one,
			kind: regex.name
		}));
		return readPartners("requireChange", header, readDue(header)).map((one) => ({
			...one,
			value: {
				...one.value,
				adds
			}
		}));
	},
	needsTexts: ({ value }) => value.adds.length > 0,
	watches: ({ value }) => anyPartner(value),
	compile: (_conditions, { globs }) => ({
		test: () => [],
		async owed({ value }, all, { deeds }) {
			const kind = anyPartner(value);
			const changed = deeds.flatMap(({ event: { effect, paths } }) => effect === "delete" ? [] : paths).filter((path) => globs.cover(kind, path));
			const partners = new Set(changed);
			const isPair = value.globs.some((glob) => glob.includes("{name}"));
			const owings = [];
			for (const { wanted, causes: asking } of partnersOf(value, all)) {
				const own = changed.filter((path) => globs.cover(wanted, path));
				const isOwnPartner = (path) => isPair && own.length === 1 && own[0] === path;
				const owes = (path) => isOwnPartner(path) || own.length === 0 && !partners.has(path);
				const causes = asking.filter(({ event }) => owes(event.paths.at(-1) ?? ""));
				if (causes.length === 0 || await gainsMatch(value.adds, causes)) continue;
				const named = partnersText(wanted);
				const instead = value.adds.map(({ text }) => `, or add a match of \`${text}\` to what you changed`).join("");
				owings.push({
					causes,
					lack: message("notChanged", partnerNames(wanted)),
					remedy: `${named} has to change with that, and has not. Update it${instead}.`
				});
			}
			return owings;
		}
	})
};
// src/core/discovery/sources.ts
const at = (...paths) => paths.map((path) => ({ path }));
const OMP_RULES = /^RULES\.md$/;
const OTHER_TOOLS = {
	omp: {
		project: [...at(".omp/rules"), {
			path: ".omp",
			only: OMP_RULES
		}],
		global: [...at("~/.omp/agent/rules"), {
			path: "~/.omp/agent",
			only: OMP_RULES
		}]
	},
	claude: {
		project: at(".claude/rules"),
		global: at("~/.claude/rules")
	},
	cursor: {
		project: at(".cursor/rules"),
		global: []
	},
	windsurf: {
		project: at(".windsurf/rules", ".agent/rules"),
		global: []
	},
	copilot: {
		project: at(".github/instructions"),
		global: []
	},
	cline: {
		project: at(".clinerules"),
		global: []
	},
	kiro: {
		project: at(".kiro/steering"),
		global: at("~/.kiro/steering")
	},
	augment: {
		project: at(".augment/rules"),
		global: at("~/.augment/rules")
	},
	hookify: {
		project: [{
			path: ".claude",
			only: /^hookify\..*\.local\.md$/
		}],
		global: []
	}
};
const isDialect = (source) => Object.hasOwn(OTHER_TOOLS, source);
// src/core/discovery/places.ts
function contains(folder, path) {
	const way = (0, node_path.relative)(folder, path);
	return way !== ".." && !way.startsWith(`..${node_path.sep}`) && !(0, node_path.isAbsolute)(way);
}
const withSlashes$1 = (path) => path.split(node_path.sep).join("/");
const FROM_HOME = /^~(?:$|[/\\])/;
const isUserPath = (path) => (0, node_path.isAbsolute)(path) || FROM_HOME.test(path);
const expandHome = (path, home) => FROM_HOME.test(path) ? (0, node_path.join)(home, path.slice(2)) : (0, node_path.resolve)(path);
async function findProjectRoot(port, cwd, markers) {
	const start = (0, node_path.resolve)(cwd);
	for (let folder = start;; folder = (0, node_path.dirname)(folder)) {
		if ((await Promise.all(markers.map((marker) => port.inspect((0, node_path.join)(folder, marker)).catch(() => void 0)))).some(Boolean)) return folder;
		if ((0, node_path.dirname)(folder) === folder) return start;
	}
}
const agentsHomeOf = ({ agentsHome }, { home, defaultAgentsHome }) => expandHome(agentsHome ?? (defaultAgentsHome || "~/.agents"), home);
function rulesFolders({ root }, config, platform, projectSources = []) {
	const { home } = platform;
	function global(written, more) {
		const path = expandHome(written, home);
		return {
			origin: "global",
			path,
			shownAs: withSlashes$1(contains(home, path) ? (0, node_path.join)("~", (0, node_path.relative)(home, path)) : path),
			...more
		};
	}
	function project(written, more) {
		const path = (0, node_path.join)(root, ...written.split(/[/\\]/));
		return {
			origin: "project",
			path,
			shownAs: withSlashes$1((0, node_path.relative)(root, path)) || ".",
			...more
		};
	}
	const extras = config.sources.flatMap((source) => {
		if (!isDialect(source)) return isUserPath(source) ? global(source, {
			isExtra: true,
			mustExist: true
		}) : project(source, { isExtra: true });
		const more = {
			isExtra: true,
			dialect: source
		};
		return [...OTHER_TOOLS[source].global.map(({ path, only }) => global(path, {
			...more,
			only
		})), ...OTHER_TOOLS[source].project.map(({ path, only }) => project(path, {
			...more,
			only
		}))];
	});
	const own = {
		isExtra: true,
		isConfined: true
	};
	const named = projectSources.flatMap((source) => isDialect(source) ? OTHER_TOOLS[source].project.map(({ path, only }) => project(path, {
		...own,
		dialect: source,
		only
	})) : project(source, {
		...own,
		mustExist: true
	}));
	return [
		global((0, node_path.join)(agentsHomeOf(config, platform), "rules")),
		...extras.filter(({ origin }) => origin === "global"),
		project(".agents/rules"),
		...extras.filter(({ origin }) => origin === "project"),
		...named
	];
}
function packageFolder(root, inPackage) {
	const shownAs = `${inPackage.folder}/.agents/rules`;
	return {
		origin: "project",
		path: (0, node_path.join)(root, shownAs),
		shownAs,
		isConfined: true,
		inPackage
	};
}
function foldersOnTheWay(path) {
	const names = path.split("/");
	const end = names.findIndex((name) => /^(?:\.{0,2}|node_modules|\.git|\.agents)$/.test(name));
	return names.slice(0, end < 0 ? void 0 : end).map((_, depth) => names.slice(0, depth + 1).join("/"));
}
async function writableRulesFolder(port, root) {
	const realRoot = (await port.follow(root))?.realPath ?? root;
	const folder = (0, node_path.join)(root, ".agents", "rules");
	for (const path of [(0, node_path.dirname)(folder), folder]) {
		const entry = await port.follow(path);
		if (entry ? !contains(realRoot, entry.realPath) : await port.inspect(path)) throw new WordedError(message("omfg.leadsOut", path));
		if (entry && entry.type !== "directory") throw new WordedError(message("omfg.notAFolder", path));
	}
	return folder;
}
function packagesAmong(paths) {
	const folders = paths.flatMap((path) => /^(.+?)\/\.agents\/rules(?:\/|$)/s.exec(path)?.[1] ?? []);
	return [...new Set(folders)].filter((folder) => foldersOnTheWay(folder).includes(folder));
}
// src/core/conditions/run-paths.ts
const PATH = "{path}";
const MAX_NAMED$1 = 20;
const withoutPath = (entry) => ({
	...entry,
	run: entry.run.map((words) => words.filter((word) => word !== PATH))
});
function templateIn(values) {
	return entriesOf(values).flatMap((entry) => {
		const fields = entry.type === "mapping" ? entry.fields : [{
			key: "run",
			value: entry
		}];
		const under = (name) => entriesOf(fields.flatMap(({ key, value }) => key === name ? value : [])).map(textOf$2);
		const run = under("run").find((text) => text.includes(PATH));
		return run ? [run, ...under("with").filter((word) => word !== "*").slice(0, 1)].join(" ") : [];
	})[0];
}
const isSourceFile = (word) => languageOf(word)?.mustBeNamed !== true && languageOf(word) !== void 0 && !/conf|setup|(?:^|\/)\.\w|\.html?$/i.test(word);
const filesOf = ({ event }) => event.effect === "delete" ? [] : event.paths;
function namedBy$1(command, words) {
	const { operands, args, name } = command;
	if (!words.includes("{path}") || command.isElsewhere) return void 0;
	const entry = [withoutPath({ run: [words] })];
	const given = operands.filter((_, at) => isOneOf(entry, {
		...command,
		operands: operands.slice(0, at)
	}));
	const mayTakeValue = (word = "") => isOption(word) && !word.includes("=") && word !== words[words.indexOf("{path}") - 1];
	const isPath = (value) => value.endsWith("/...") || isSourceFile(value) || !isOption(value) && args.some((word, at) => word.value === value && !mayTakeValue(args[at - 1]?.value));
	const paths = given.map((word) => pathIn$2(".", word)?.replace(/::.*|\.{3}$|(?<![^/])[^/]*[*?[{].*/, ""));
	if (name === "go" && args.some(({ value }) => /^(?:-C|all)$/.test(value))) return void 0;
	if (paths.some((path) => path === void 0 || path.startsWith("~") || name === "go" && /^\w+\.\w.*\//.test(path))) return void 0;
	if (given.some(({ value }) => isPath(value))) return paths;
	return args.some(({ value }) => /(?:^|=)\.\.(?:[/\\]|$)/.test(value)) ? void 0 : [".", ...paths];
}
function reachOf$1(entries, { command, folder }) {
	const named = entries.flatMap((entry) => entry.run.filter((words) => isOneOf([withoutPath({
		...entry,
		run: [words]
	})], command)).flatMap((words) => namedBy$1(command, words)));
	const isShallow = command.name === "go" && !command.args.some(({ value }) => /\.\.\.|[*?]/.test(value));
	const takesIn = (path, file) => isShallow && file.endsWith(".go") ? [file, (0, node_path.dirname)(file)].includes(path) : contains(path, file);
	return (deed) => {
		const [root, files] = [deed.event.tree?.root, filesOf(deed)];
		if (root === void 0 || folder === void 0 || files.length === 0) return true;
		return named.some((path) => path === void 0 || (0, node_path.isAbsolute)(path) && !contains(root, path) || files.some((file) => takesIn((0, node_path.resolve)(root, folder, path), (0, node_path.resolve)(root, file))));
	};
}
function commandFor(template, causes, folder = "") {
	const isGo = /^(?:go|golangci-lint|staticcheck) /.test(template);
	const files = causes.flatMap((cause) => filesOf(cause).slice(-1)).map((file) => node_path.posix.relative(`/${folder}`, `/${file}`));
	const words = [...new Set(files.map((file) => isGo ? `./${node_path.posix.dirname(file)}`.replace(/^\.\/\.$/, ".") : file.replace(/^[-~]/, "./$&")))].map((path) => /^[\w./@+-]+$/.test(path) ? path : singleQuoted(path));
	const isWhole = words.length === 0 || words.length > MAX_NAMED$1;
	return template.replace(PATH, () => isWhole ? isGo ? "./..." : "." : words.join(" "));
}
// src/core/conditions/wanted-run.ts
const MAX_LISTED_LENGTH = 160;
const UNNAMED = message("requiredCommand");
const IDLE_OPTION = /^--(?:help|version|dry-run|collect-only|list|listTests)$/;
function readRun(key, values) {
	const [entries, names] = [values.flatMap((one) => readEntries(one) ?? []), entriesOf(values).map(entryText)];
	return {
		value: {
			entries,
			names
		},
		text: `${key}: ${names.join(" or ")}`,
		line: values[0]?.line ?? 1
	};
}
const withLetters = (option) => /^-[a-z]{2,4}$/i.test(option) ? Array.from(option.slice(1), (letter) => `-${letter}`) : [option];
function optionsOf(command) {
	const { args, options, program, rest } = command;
	const words = args.map(({ value }) => value.replace(/=.*/s, ""));
	const own = program.handsOptionsOn?.(command) && words.slice(0, words.indexOf(rest[0]?.value ?? ""));
	const names = options.map(({ name }) => name).filter((name) => !own || own.includes(name));
	return [...new Set([...names, ...words])].map((word) => names.includes(word) ? spellingsOfOption(program, word) : [word]);
}
function counterOf({ entries, names }) {
	const known = new WeakMap();
	const asked = names.flatMap((entry) => entry.match(/(?<![\w-])--?\w[\w-]*/g) ?? []).flatMap(withLetters);
	const isIdle = (command) => optionsOf(command).some((spellings) => spellings.some((one) => IDLE_OPTION.test(one)) && !asked.some((one) => spellings.includes(one)));
	return (command) => {
		const counts = known.get(command) ?? (isOneOf(entries, command) && !withWrappers(command).some(isIdle) && !command.isBackground);
		known.set(command, counts);
		return counts;
	};
}
function inWords(name) {
	const [, tool, words] = /^tool:(\S+) ?(.*)/.exec(name) ?? [];
	return tool ? `the tool \`${tool}\`${words ? ` with \`${words}\`` : ""}` : `\`${name}\``;
}
function wantedNamesOf({ names }) {
	const [[first], all] = [names, names.map(inWords).join(" or ")];
	return {
		first: first === void 0 || /^\{|^\w+: /.test(first) ? UNNAMED : first,
		all: all.length > MAX_LISTED_LENGTH ? UNNAMED : all
	};
}
// src/core/conditions/require-command.ts
const NOT_RUN = ["notRun", "Run it."];
const LACKS$1 = {
	passed: NOT_RUN,
	skipped: NOT_RUN,
	running: ["stillRunning", "Wait for it to end."],
	failed: ["runFailed", "Fix what made it fail, and run it again."],
	stopped: ["notPassed", "Its call ran into an error, perhaps before reaching it. Mend that, and run it again."],
	empty: ["ranNoTest", "Run it so that tests are found and run."],
	unknown: ["resultUnseen", "Run it again with the result in view: with no pipe, and no command after it."]
};
const wordsOf$1 = ({ command: { name, args } }) => [name, ...args.map(({ value }) => value)].join(" ");
function verdictAmong(runs) {
	const decided = runs.filter(({ result }) => result === "passed" || result === "failed");
	const last = decided.at(-1);
	return [...new Map(decided.filter(({ line }) => line === last?.line).map((run) => [wordsOf$1(run), run])).values()].find(({ result }) => result === "failed") ?? last;
}
async function inPackagesWith(wanted, deeds, past, globs) {
	const kept = [];
	for (const deed of deeds) {
		const path = wanted.length > 0 ? deed.event.paths.at(-1) : void 0;
		if (path === void 0 || await past.packageHas?.(path, (one) => globs.cover(wanted, one)) !== false) kept.push(deed);
	}
	return kept;
}
const howToJoin = (command) => withWrappers(command).at(-1)?.isInPowerShell ? "In one call, write the two as `FIRST; if ($?) { SECOND }` and put no pipe after the first." : "In one call, join the two with && and put no pipe after the first.";
function wordsFor$2(check, result, occasion, causes) {
	const [state, advice] = LACKS$1[result];
	const { template, names, folder } = check;
	const { first: name, all: wanted } = wantedNamesOf({
		...check,
		names: names.map((one) => one.replace(` ${PATH}`, ""))
	});
	const forFiles = template && causes.length > 0 ? ` for ${causes.length > 1 ? "those changes" : "that change"}` : "";
	const lack = inEnglish(message(state, wanted));
	const remedy = [
		causes.length > 0 ? `Since then ${lack}${forFiles}.` : `When it last ran, ${lack}.`,
		advice,
		template && forFiles && result !== "running" && `From ${folder ?? "the project root"}, that is \`${commandFor(template, causes, folder)}\`.`,
		occasion.command && howToJoin(occasion.command),
		occasion.claimCovers !== void 0 && "Or correct your reply."
	];
	return {
		lack: message(state, name),
		remedy: remedy.filter(Boolean).join(" ")
	};
}
function lackOf(deeds, runs, proofs, occasion) {
	const onThisCode = runs.filter(({ time, result }) => result !== "skipped" && !deeds.some((deed) => deed.isLaterThan(time)));
	const settles = ({ result }) => result === "passed" || result === "unknown" && !occasion.needsProof;
	const verdict = verdictAmong(onThisCode);
	const failure = verdict?.result === "failed" ? verdict : void 0;
	const settling = failure ? void 0 : onThisCode.findLast(settles) ?? runs.findLast(settles);
	const settledAt = (proofs.at(-1) ?? settling)?.time;
	const causes = deeds.filter((deed) => settledAt === void 0 || deed.isLaterThan(settledAt));
	const isContradicted = failure && failure.time > (occasion.claimCovers ?? 1e400);
	if (causes.length === 0 && !isContradicted) return [];
	const latest = onThisCode.at(-1);
	const { result = "skipped" } = (failure && failure.line === latest?.line ? failure : latest) ?? {};
	return [{
		causes,
		result
	}];
}
function compile(conditions, { globs }) {
	const counters = new Map(conditions.map(({ value }) => [value, counterOf({
		...value,
		entries: value.entries.map(withoutPath)
	})]));
	async function owed({ value }, all, past, occasion) {
		const counts = counters.get(value);
		if (!past.runs || !counts) return [];
		const runs = past.runs.filter(({ command }) => withWrappers(command).findLast(counts) === command);
		const deeds = await inPackagesWith(value.ifPackageHas, all, past, globs);
		const proofs = (occasion.command?.succeeded ?? []).flatMap((one) => (past.provenBy?.(one) ?? [one]).filter(counts).map((command) => ({
			command,
			time: past.now + one.order,
			folder: past.folderOf?.(command)
		})));
		const reaches = new Map((value.template ? [...runs, ...proofs] : []).map((run) => [run, reachOf$1(value.entries, run)]));
		const lackFor = (deed) => {
			const takesIn = (run) => reaches.get(run)?.(deed);
			return lackOf([deed], runs.filter(takesIn), proofs.filter(takesIn), occasion);
		};
		const lacks = value.template && deeds.length > 0 ? deeds.flatMap(lackFor) : lackOf(deeds, runs, proofs, occasion);
		return Array.from(groupBy(lacks, ({ result }) => result), ([result, alike]) => {
			const causes = alike.flatMap((lack) => lack.causes);
			return {
				causes,
				isPending: result === "running" && occasion.claimCovers === void 0,
				...wordsFor$2(value, result, occasion, causes)
			};
		});
	}
	return {
		test: () => [],
		owed
	};
}
const requireCommand = {
	name: "requireCommand",
	key: "requireCommand",
	nests: true,
	companions: [BEFORE, { key: "ifPackageHas" }],
	role: "obliges",
	accepts: (value) => readEntries(value) !== void 0,
	takes: ENTRY_FORMS,
	read(values, header) {
		const { value, ...condition } = readRun("requireCommand", values);
		return [{
			...condition,
			value: {
				...value,
				ifPackageHas: readGlobs(header, "ifPackageHas"),
				template: templateIn(values)
			},
			due: readDue(header)
		}];
	},
	inPackage: (check, { folder }) => ({
		...check,
		folder
	}),
	compile
};
// src/core/shell/effects.ts
const isReadOnly = (command) => command.redirects.every(({ does }) => does === "read") && (command.isElsewhere || (command.program.isReadOnly?.(command) ?? false));
const PAGER = /^(?:cat|bat|less|more|head|tail|nl|sed|awk|tee|Get-Content|Select-Object|Out-String|Out-Host|Write-Output|Write-Host)$/;
const showsInput = (command) => [command, ...pipedFrom(command)].every(({ name, redirects, inner, discardsOutput }) => (PAGER.test(name) || inner.length > 0 && name !== "find") && !discardsOutput && !redirects.some(({ takesOutput }) => takesOutput));
function spelledIn(workdir, folder, word) {
	const path = pathIn$2(folder, word);
	return path && pathIn$2(workdir, { value: path })?.replace(/^~(?=\/|$)/, node_os.homedir);
}
async function expand(folder, [name, ...deeper], workspace, options) {
	if (name === void 0) return [folder];
	if (!/(?<!\\)[*?[]/.test(name)) return expand(`${folder}/${name.replace(/\\(.)/g, "$1")}`, deeper, workspace, options);
	const fits = picomatch()(name.replace(/\*+/g, "*"), {
		nonegate: true,
		windows: false,
		...options
	});
	const found = [];
	for (const entry of await workspace.list(folder || "/")) if (fits(entry.name)) found.push(...await expand(`${folder}/${entry.name}`, deeper, workspace, options));
	return found;
}
async function pathsOf(word, folder, workdir, workspace) {
	const path = spelledIn(workdir, folder, word);
	if (path === void 0 || path.startsWith("/dev/")) return [];
	if (word.pattern === void 0 || !workspace.files?.list) return [path];
	const names = word.pattern.split("/");
	const globbed = names.slice(names.findIndex((name) => /(?<!\\)[*?[]/.test(name)));
	const start = path.split(/[/\\]/).slice(0, -globbed.length);
	const paths = [];
	for (const found of await expand(start.length > 0 ? start.join("/") : ".", globbed, workspace, word.globOptions)) if (globbed.length === 1 || (await workspace.presenceOf(found))?.exists) paths.push(found);
	return paths;
}
async function* actsOn$1(effect, path, target, workspace) {
	if (effect.does === "write" || effect.does === "touch") workspace.files?.takeAsNew?.(path);
	const { exists, isLink, ...presence } = await workspace.presenceOf(path) ?? { exists: effect.does !== "touch" };
	const isFolder = presence.isFolder && !(isLink && "isRecursive" in effect && !path.endsWith("/"));
	if (effect.does === "write" || effect.does === "append" || effect.does === "touch" && !exists) {
		const { text } = effect;
		const apply = effect.does === "append" && exists ? (before) => before + text : void 0;
		if (!isFolder) yield text === void 0 ? changing(path) : {
			type: "change",
			scopes: BOTH_SCOPES,
			path,
			text,
			apply
		};
	} else if (effect.does === "modify" && exists && !isFolder) yield changing(path);
	else if (effect.does === "read" ? !isFolder : effect.does === "search" && exists && !isFolder) yield reading(path, effect.does === "search");
	else if ("isRecursive" in effect && exists && (effect.isRecursive || !isFolder)) {
		const destination = target !== void 0 && (target.endsWith("/") || (await workspace.presenceOf(target))?.isFolder) ? `${target}/${(0, node_path.basename)(path)}` : target;
		const folders = [path, ...destination === void 0 ? [] : [destination]];
		for (const below of isFolder ? await workspace.filesBelow(path, folders) : [""]) {
			if ("target" in effect && effect.sparesTarget && destination !== void 0 && (await workspace.presenceOf(destination + below))?.exists) continue;
			if (effect.does === "copy" && !isFolder) yield reading(path, true);
			if (destination !== void 0) {
				workspace.files?.takeAsNew?.(destination + below);
				yield changing(destination + below);
			}
			if (effect.does !== "copy") yield {
				...changing(path + below),
				deletes: true
			};
		}
	}
}
async function* actsOfCommands(commands, workdir, workspace) {
	for (const command of commands.filter(({ isElsewhere }) => !isElsewhere)) {
		const { program, redirects, folder } = command;
		const redirected = redirects.map(({ does, file, takesOutput }) => does === "read" ? {
			does,
			file
		} : {
			does,
			file,
			text: takesOutput ? program.prints?.(command) : void 0
		});
		const [madeBy, isUnshown] = [withWrappers(command), !showsInput(command)];
		for (const effect of [...program.effects?.(command) ?? [], ...redirected]) {
			const from = redirected.includes(effect) ? folder : workFolderOf(command);
			const target = "target" in effect ? spelledIn(workdir, from, effect.target) : void 0;
			for (const file of isRead(effect) && effect.file.rounds || [effect.file]) for (const path of await pathsOf(file, from, workdir, workspace)) for await (const act of actsOn$1(effect, path, target, workspace)) if (command.name !== "git" || redirected.includes(effect) || !/\/\.git(?:\/|$)/.test(act.path ?? "")) yield {
				...act,
				madeBy,
				isUnshown: act.isUnshown || isUnshown || file !== effect.file
			};
		}
	}
}
// src/core/conditions/require-first.ts
const requireFirst = {
	name: "requireFirst",
	key: "requireFirst",
	nests: true,
	companions: [BEFORE],
	role: "obliges",
	comesFirst: true,
	accepts: (value) => readEntries(value) !== void 0,
	takes: ENTRY_FORMS,
	read: (values, header) => [{
		...readRun("requireFirst", values),
		due: readFirstDue(header)
	}],
	compile(conditions) {
		const counters = new Map(conditions.map(({ value }) => [value, counterOf(value)]));
		return {
			test: () => [],
			async owed({ value }, causes, { allRuns, provenBy }, { command }) {
				const counts = counters.get(value);
				if (!allRuns || !counts) return [];
				const own = allRuns().filter((run) => counts(run.command) && run.result !== "skipped");
				const hasRun = ({ result, command: ran }) => result === "passed" || result === "unknown" || result === "failed" && ran.inner.length === 0 && isReadOnly(ran);
				const isProof = (earlier) => (provenBy?.(earlier) ?? [earlier]).some(counts);
				const inSameLine = command ? [...withWrappers(command), ...command.succeeded] : [];
				if (own.some(hasRun) || inSameLine.some(isProof)) return [];
				const isProven = (cause) => cause.command?.succeeded.some(isProof);
				if (causes.every(isProven)) return [];
				const state = own.length > 0 ? "notPassed" : "notRun";
				const { first, all } = wantedNamesOf(value);
				return [{
					causes,
					lack: message(state, first),
					remedy: `In this session ${inEnglish(message(state, all))}. Run it first.`
				}];
			}
		};
	}
};
// src/core/conditions/require-read.ts
const HOW = "Use your tool for reading files, or cat. A search does not count.";
function wordsFor$1(wanted, file, isIn, reads) {
	const named = partnersText(wanted);
	const others = named === file || file.endsWith(`/${named}`) ? "" : ` Any file that matches ${named} will do.`;
	const remedy = isIn(reads.coming) ? `You made this call before you had seen ${file}. Check the call against what you have now read.` : isIn(reads.ever) ? `${file} is not in your context: it was read before a compaction, or by another agent. Read it in a call of its own.${others} ${HOW}` : `Read ${file} first, in a call of its own.${others} ${HOW}`;
	return {
		lack: message("notRead", partnerNames(wanted)),
		remedy
	};
}
const atRootIfThere = async (glob, reads) => /^[\w.-]+$/.test(glob) && await reads.findFile([`./${glob}`]) ? `./${glob}` : glob;
const requireRead = {
	name: "requireRead",
	key: "requireRead",
	...ABOUT_PARTNERS,
	comesFirst: true,
	defaults: { action: "block" },
	read: (_values, header) => readPartners("requireRead", header, readFirstDue(header)),
	wantsRead: ({ value }) => anyPartner(value),
	compile: (_conditions, { globs }) => ({
		test: () => [],
		async owed({ value }, all, { reads }, { isFinish }) {
			const owings = [];
			if (!reads) return owings;
			for (const { wanted: written, causes } of partnersOf(value, all)) {
				const wanted = await Promise.all(written.map((glob) => atRootIfThere(glob, reads)));
				const isIn = (paths) => paths.some((path) => globs.cover(wanted, path));
				const file = isIn(isFinish ? reads.ever : reads.seen) ? void 0 : await reads.findFile(wanted);
				if (file !== void 0) owings.push({
					causes,
					...wordsFor$1(wanted, file, isIn, reads)
				});
			}
			return owings;
		}
	})
};
// src/core/conditions/when.ts
const when = {
	name: "when",
	key: "when",
	nests: true,
	accepts: (value) => value.type === "mapping" && value.fields.length > 0,
	read: (values) => values.flatMap((value) => value.type === "mapping" ? value.fields : []).map(({ key, line, value }) => ({
		value: {
			name: key,
			argument: toData(value)
		},
		text: `when: ${key}`,
		line
	})),
	role: "narrows",
	compile(_conditions, { conditions: registered }) {
		const whyMissing = (name) => registered ? message("conditionNotRegistered", name) : message("whenNeedsSession");
		async function ask(event, condition) {
			const { source, tool, paths, written } = event;
			const { name, argument } = condition.value;
			async function holdsFor(text) {
				const test = registered?.get(name);
				if (!test) throw new WordedError(whyMissing(name));
				const input = {
					source,
					tool,
					path: paths[0],
					text
				};
				const holds = await withDeadline(() => test(input, structuredClone(argument)));
				if (typeof holds !== "boolean") throw new WordedError(message("conditionGaveNoFlag", name));
				return holds;
			}
			try {
				if (!await holdsFor(event.text ?? "")) return [];
				return [{
					condition,
					isNew: written === void 0 || await holdsFor(written)
				}];
			} catch (error) {
				return [{
					condition,
					failure: failureFrom(error),
					hung: error instanceof Overdue
				}];
			}
		}
		return {
			test: async (event, conditions) => (await Promise.all(conditions.map((one) => ask(event, one)))).flat(),
			obstacle: ({ value: { name } }) => registered?.has(name) ? void 0 : {
				severity: registered ? "error" : "warning",
				words: whyMissing(name)
			}
		};
	}
};
// src/core/conditions/index.ts
const KINDS = [
	regex,
	glob,
	ast,
	command,
	protect,
	pathPattern,
	removed,
	changed,
	required,
	when,
	question,
	requireCommand,
	requireChange,
	requireRead,
	requireFirst
];
function kindOf$1({ kind }) {
	const found = KINDS.find(({ name }) => name === kind);
	if (!found) throw new TypeError(`There is no kind of condition named ${kind}.`);
	return found;
}
// src/core/excerpt.ts
const CONTEXT_BEFORE = 60;
const MAX_WIDTH = 140;
const wideCharacter = lazily(() => /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\u3000-\u303F\uFF01-\uFF60\p{Emoji_Presentation}]/gu);
const shown = (text) => printable(text.replaceAll("	", "  ").toWellFormed());
const widthOf = (text) => text.replace(wideCharacter(), "..").length;
function excerpt(text, start, end) {
	const from = Math.max(0, start - CONTEXT_BEFORE);
	const before = text.slice(from, start).split("\n").at(-1) ?? "";
	const [after = ""] = text.slice(start, start + MAX_WIDTH - before.length).split("\n", 1);
	const lead = (from > 0 && before.length === CONTEXT_BEFORE ? "\u2026" : "") + shown(before.trimStart());
	const tail = before.length + after.length === MAX_WIDTH ? "\u2026" : "";
	return [lead + shown(after) + tail, " ".repeat(widthOf(lead)) + "^".repeat(Math.max(1, widthOf(shown(after.slice(0, end - start)))))];
}
const visibleStart = (start, matched) => start + (/^\s*\n\s*(?=\S)/.exec(matched)?.[0].length ?? 0);
function locator(text) {
	const starts = [0];
	let next = text.indexOf("\n");
	return (offset) => {
		for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) starts.push(next + 1);
		let [low, high] = [0, starts.length];
		while (high - low > 1) {
			const middle = low + high >> 1;
			if ((starts[middle] ?? 0) <= offset) low = middle;
			else high = middle;
		}
		return {
			line: low + 1,
			column: offset - (starts[low] ?? 0) + 1
		};
	};
}
// src/core/judge/excuses.ts
const lineOfHit = (hit) => hit.span && lineAround(hit.within ?? hit.event.text ?? "", visibleStart(hit.span.start, matchedText(hit)));
function excusedAmong(event, findings) {
	const excused = new Map();
	const { text = "", exceptions: policy, type } = event;
	if (!policy || type !== "change" || findings.length === 0 || !mayHaveException(text)) return excused;
	const added = new Set(addedExceptions(event).map(keyOfException));
	const hits = findings.filter(isMatch).filter(({ condition, within }) => !kindOf$1(condition).isAboutPaths && within === void 0);
	const isBeforeComment = (hit) => !mayHaveException(text.slice(lineOfHit(hit)?.start, hit.span?.end ?? 0));
	const matchedLines = new Set(hits.filter(isBeforeComment).map((hit) => `${hit.rule.path} ${lineOfHit(hit)?.start}`));
	function placesFor(hit) {
		const own = lineOfHit(hit);
		if (!own) return text;
		const above = own.start > 0 ? lineAround(text, own.start - 1) : own;
		return text.slice(matchedLines.has(`${hit.rule.path} ${above.start}`) ? own.start : above.start, own.end);
	}
	for (const hit of hits) {
		const exception = exceptionsIn(placesFor(hit)).find((one) => one.name === hit.rule.name && policy.counts(hit.rule, one, added.has(keyOfException(one))));
		if (!exception) continue;
		excused.set(hit, exception);
		policy.onExcused?.(hit.rule);
	}
	return excused;
}
function stillExcused(excused, before, after) {
	const removed = new Set(addedExceptions({
		text: before,
		before: after
	}).map(keyOfException));
	return [...excused].flatMap(([hit, exception]) => removed.has(keyOfException(exception)) ? [] : hit);
}
// src/core/limits/unless.ts
const unless$1 = {
	key: "unless",
	narrows: {
		test: ({ takesParts, isAboutCommands, comparesTexts, role }) => !role && !comparesTexts && !!(takesParts || isAboutCommands),
		keys: message("needsMatches")
	},
	read(header) {
		const values = header.all("unless");
		const isPattern = values.every(({ type, raw }) => type !== "mapping" && !/^(?:true|false)$/i.test(raw));
		const patterns = readRegexes(isPattern ? values : [], (_severity, line, words) => header.report("warning", line, words));
		if (patterns.length > 0) return patterns.map((pattern) => ({
			...pattern,
			kind: regex.name
		}));
		const words = message("unlessExcusesNothing");
		header.report("warning", header.lineOf("unless") ?? 1, words);
	},
	stage: "match",
	async keep(patterns, findings) {
		const placed = findings.map((finding) => isMatch(finding) ? finding.gone ?? finding : void 0);
		const lines = placed.map((hit) => hit && lineOfHit(hit));
		const starts = new Set(lines.map((line) => line?.start));
		const kept = [];
		for (const [at, finding] of findings.entries()) {
			const [line, text = ""] = [lines[at], placed[at]?.within ?? placed[at]?.event.text];
			const above = line && line.start > 0 ? lineAround(text, line.start - 1) : void 0;
			let isExcused = false;
			for (const span of [line, starts.has(above?.start) ? void 0 : above]) if (span && isExcused === false) isExcused = await searchText(patterns, text.slice(span.start, span.end).replace(/\r$/, ""));
			if (isExcused !== true) kept.push(isExcused ? unjudged(finding, isExcused.failure) : finding);
		}
		return kept;
	}
};
// src/core/limits/index.ts
const LIMITS = [
	unless$1,
	cwd,
	allowCommand,
	branch
];
const kindOf = ({ key }) => LIMITS.find((kind) => kind.key === key);
function readLimits(header, all) {
	const kinds = all.some(({ role }) => !role) ? all.filter(({ role }) => role !== "obliges") : all;
	return LIMITS.flatMap(({ key, narrows, read }) => {
		const line = header.lineOf(key);
		if (line === void 0) return [];
		if (!kinds.some(narrows?.test ?? Boolean)) {
			header.report("warning", line, message("keyNeeds", key, narrows?.keys ?? message("needsCondition")));
			return [];
		}
		const value = read(header);
		return value === void 0 ? [] : [{
			key,
			value,
			text: `${key}: ${header.text(key)?.replace(/\s*\n\s*/g, " ")}`
		}];
	});
}
const limitInPackage = (limit, home) => ({
	...limit,
	value: kindOf(limit).inPackage?.(limit.value, home) ?? limit.value
});
const hasLimits = ({ rule }) => rule.stream.limits !== void 0;
async function withinLimits(stage, findings, globs) {
	if (!findings.some(hasLimits)) return findings;
	const kept = [];
	for (const [{ stream }, own] of byRule(findings)) {
		let standing = own;
		for (const limit of stream.limits ?? []) if (standing.length > 0 && kindOf(limit).stage === stage) standing = await kindOf(limit).keep(limit.value, standing, globs);
		kept.push(standing);
	}
	return kept.flat();
}
// src/messages/problems/disablers.ts
const DISABLERS = phrases({
	default: "\u9ED8\u8BA4\u8BBE\u7F6E",
	"its empty body": "\u6B63\u6587\u4E3A\u7A7A",
	"a hookify key that cannot be honoured": "\u65E0\u6CD5\u652F\u6301\u7684 hookify \u5B57\u6BB5",
	"a problem in reading it": "\u8BFB\u53D6\u65F6\u51FA\u9519",
	"the profile's rules": "profile \u7684 rules \u914D\u7F6E",
	"the agent, which sends it": "\u4EE3\u7406\u4F1A\u81EA\u884C\u53D1\u9001"
});
// src/core/rules/rule.ts
const RULE_EXTENSION = /\.mdc?$/i;
const ACTIONS = [
	"remind",
	"interrupt",
	"ask",
	"block"
];
const INTERRUPT_MODES = [
	"always",
	"prose-only",
	"tool-only",
	"never"
];
const REPEAT_MODES = [
	"once",
	"per-turn",
	"after-gap",
	"always"
];
const isPhrase = (text) => Object.hasOwn(DISABLERS, text);
const wordsOfDisabledBy = ({ disabledBy }) => disabledBy && isPhrase(disabledBy) ? message(disabledBy) : disabledBy;
const isEnforcedRule = (rule) => rule.kind === "stream" && rule.stream !== void 0;
const asChosen = (rule) => ({
	...rule,
	kind: "stream",
	disabledBy: void 0,
	isChosen: true
});
const isUsersOwn = ({ origin, isChosen = false }) => origin !== "builtin" || isChosen;
// src/core/rules/action.ts
function actionNamed(word) {
	const name = word.toLowerCase();
	return name === "warn" ? "remind" : ACTIONS.find((action) => action === name);
}
function readAction(header, byDefault) {
	const action = header.read("action", message("takesOneOf", [...ACTIONS]), actionNamed, "warning");
	const interruptMode = header.choice("interruptMode", INTERRUPT_MODES);
	const repeatMode = header.choice("repeatMode", REPEAT_MODES);
	if (!action) return {
		action: interruptMode || repeatMode && byDefault === "block" ? void 0 : byDefault,
		interruptMode,
		repeatMode
	};
	const check = (key, given, meant) => {
		if (given === void 0 || given === meant) return;
		const words = message("contradictsAction", key, given, action);
		header.report("warning", header.lineOf(key) ?? 1, words);
	};
	check("interruptMode", interruptMode, action === "remind" ? "never" : "always");
	if (action === "remind" || action === "interrupt") return {
		action,
		repeatMode
	};
	check("repeatMode", repeatMode, "always");
	return { action };
}
// src/core/rules/examples.ts
const EXAMPLE_KEYS = [
	"text",
	"path",
	"tool",
	"source",
	"was"
];
const textsByKey = (value) => Object.fromEntries(value.type === "mapping" ? value.fields.map((field) => [field.key, textOf$2(field.value)]) : []);
const STEP_KEYS = [
	[
		"change",
		"text",
		"was"
	],
	[
		"run",
		"fails",
		"output"
	],
	["read", "text"],
	["say"]
];
function readStep(value) {
	const given = textsByKey(value);
	const keys = STEP_KEYS.find(([name = ""]) => name in given);
	if (!keys || !Object.keys(given).every((key) => keys.includes(key))) return void 0;
	const { change, text, was, run, fails = "false", output, read, say = "" } = given;
	if (run !== void 0) return /^(?:true|false)$/.test(fails) ? {
		run,
		fails: fails === "true",
		output
	} : void 0;
	return change !== void 0 ? {
		change,
		text,
		was
	} : read !== void 0 ? {
		read,
		text
	} : { say };
}
function readSteps(list, start, report) {
	const steps = list.type === "list" ? list.items.map(readStep) : [void 0];
	if (steps.every((step) => step !== void 0)) return [{
		...start,
		steps
	}];
	report("error", start.line, message("brokenSteps"));
	return [];
}
function readExample(value, mustFire, report) {
	const { line } = value;
	const { text, path, tool, source: named, was, by, branch, ...others } = textsByKey(value);
	const [first, second] = value.type === "mapping" ? value.fields.filter(({ key }) => key !== "branch") : [];
	if (first?.key === "steps" && !second) return readSteps(first.value, {
		mustFire,
		line,
		text: "",
		branch
	}, report);
	if (value.type !== "mapping" || !value.fields.some(({ key }) => EXAMPLE_KEYS.includes(key))) return [{
		mustFire,
		line,
		text: textOf$2(value)
	}];
	const source = SOURCES.find((known) => known === named);
	if (text !== void 0 && named === source && Object.keys(others).length === 0) return [{
		mustFire,
		line,
		text,
		was,
		path,
		tool,
		source,
		by,
		branch
	}];
	report("error", line, message("brokenExample", message("list", [...SOURCES])));
	return [];
}
function readExamples(header) {
	const refuse = (line) => {
		header.report("error", line, message("brokenExamples"));
		return [];
	};
	return header.all("examples").flatMap((examples) => {
		if (examples.type !== "mapping") return refuse(examples.line);
		return examples.fields.flatMap(({ key, line, value }) => {
			if (!/^(?:in)?valid$/i.test(key)) return refuse(line);
			return (value.type === "list" ? value.items : value.raw === "" ? [] : [value]).flatMap((item) => readExample(item, /^in/i.test(key), header.report));
		});
	});
}
// src/core/near-miss.ts
const levenshtein = onDemand("fastest-levenshtein");
const squash = (word) => word.toLowerCase().replace(/[-_\s]/g, "");
const sorted = (word) => [...word].sort().join("");
function nearMiss(written, known) {
	const typed = squash(written);
	return known.find((word) => {
		const meant = squash(word);
		if (Math.abs(meant.length - typed.length) > 2) return false;
		return levenshtein().distance(typed, meant) <= (meant.length > 7 || sorted(typed) === sorted(meant) ? 2 : 1);
	});
}
// src/core/tools/any-tool.ts
function stringsIn(value) {
	const strings = [];
	for (const left = [value]; left.length > 0;) {
		const next = left.pop();
		if (typeof next === "string") strings.push(next);
		else if (typeof next === "object" && next) for (const part of Object.values(next).reverse()) left.push(part);
	}
	return strings;
}
const anyTool = (name, spared) => ({
	name,
	acts(args) {
		const act = {
			type: "argument",
			scopes: [],
			spared,
			path: stringOf(args.file_path ?? args.path)
		};
		const texts = stringsIn(args);
		return texts.length > 0 ? texts.map((text) => ({
			...act,
			text
		})) : [act];
	},
	sample: (text, file_path) => ({
		file_path,
		text
	})
});
function otherStrings(args, path, changeKeys) {
	return Object.entries(args).flatMap(([key, value]) => {
		const spared = /^(?:path|file_path|source|destination)$/.test(key) ? "unless-secret" : void 0;
		return stringsIn(changeKeys.test(key) ? [] : value).map((text) => ({
			type: "argument",
			scopes: [],
			spared,
			path,
			text
		}));
	});
}
const readOnlyTool = (name, spared) => ({
	...anyTool(name, spared),
	isReadOnly: true
});
// src/core/tools/edits.ts
function replaceFirst(text, old, replacement) {
	const at = old === "" ? -1 : text.indexOf(old);
	return at < 0 ? void 0 : text.slice(0, at) + replacement + text.slice(at + old.length);
}
const replaceOnly = (text, old, replacement) => text.includes(old, text.indexOf(old) + old.length) ? void 0 : replaceFirst(text, old, replacement);
const replaceEach = (text, old, replacement) => old !== "" && text.includes(old) ? text.split(old).join(replacement) : void 0;
function insertAfterLine(text, line, inserted) {
	const lines = text.split("\n");
	return typeof line === "number" && Number.isInteger(line) && line >= 0 && line <= lines.length ? lines.toSpliced(line, 0, inserted).join("\n") : void 0;
}
const withPlainPunctuation = (line) => line.trim().replace(/[\u2010-\u2015\u2212]/g, "-").replace(/[\u2018-\u201B]/g, "'").replace(/[\u201C-\u201F]/g, "\"").replace(/\p{Zs}/gu, " ");
const LINE_READINGS = [
	(line) => line,
	(line) => line.trimEnd(),
	(line) => line.trim(),
	withPlainPunctuation
];
function findLines(lines, wanted, from) {
	for (const reading of LINE_READINGS) {
		const [all, sought] = [lines.map(reading), wanted.map(reading)];
		for (let at = from; at + sought.length <= all.length; at++) if (sought.every((line, offset) => all[at + offset] === line)) return at;
	}
	return -1;
}
// src/core/tools/apply-patch.ts
function addLine({ hunks }, line) {
	let hunk = hunks.at(-1);
	const opens = line.startsWith("@@");
	if (!hunk || opens && hunk.old.length + hunk.replacement.length > 0) hunks.push(hunk = {
		anchors: [],
		old: [],
		replacement: [],
		isAtEnd: false
	});
	if (opens) hunk.anchors.push(...[line.slice(3)].filter((anchor) => anchor.trim() !== ""));
	else if (line.trimEnd() === "*** End of File") hunk.isAtEnd = true;
	else {
		if (!line.startsWith("+")) hunk.old.push(line.slice(1));
		if (!line.startsWith("-")) hunk.replacement.push(line.slice(1));
	}
}
function parsePatch(patch) {
	const files = [];
	for (const line of withUnixLines(patch).split("\n")) {
		const file = files.at(-1);
		const marker = file?.operation === "Update" ? line.trimEnd() : line.trim();
		const [, operation, path] = /^\*\*\* (Add|Update|Delete) File: (.+)/.exec(marker) ?? [];
		if (operation && path) files.push({
			operation,
			path,
			hunks: []
		});
		else if (marker === "*** End Patch") break;
		else if (file && marker.startsWith("*** Move to: ")) file.movedTo = marker.slice(13);
		else if (file && (line !== "" || file.hunks.length > 0)) addLine(file, line);
	}
	return files;
}
function applyHunks(before, hunks) {
	const lines = before === "" ? [] : before.replace(/\n$/, "").split("\n");
	const [parts, appended] = [[], []];
	let [copied, searchFrom] = [0, 0];
	for (const { anchors, isAtEnd, ...hunk } of hunks) {
		for (const anchor of anchors) if ((searchFrom = findLines(lines, [anchor], searchFrom) + 1) === 0) return void 0;
		let { old, replacement } = hunk;
		if (old.length === 0) {
			appended.push(replacement);
			continue;
		}
		const locate = () => findLines(lines, old, Math.max(searchFrom, isAtEnd ? lines.length - old.length : 0));
		let at = locate();
		if (at < 0 && old.at(-1) === "") {
			old = old.slice(0, -1);
			if (replacement.at(-1) === "") replacement = replacement.slice(0, -1);
			at = locate();
		}
		if (at < 0) return void 0;
		parts.push(lines.slice(copied, at), replacement);
		copied = searchFrom = at + old.length;
	}
	return asText([
		...parts,
		lines.slice(copied),
		...appended
	].flat());
}
const asText = (lines) => lines.map((line) => `${line}\n`).join("");
function actsOn({ operation, path, movedTo, hunks }) {
	const change = {
		type: "change",
		scopes: BOTH_SCOPES,
		path
	};
	const text = asText(hunks.flatMap(({ replacement }) => replacement));
	if (operation === "Add") return [{
		...change,
		text
	}];
	if (operation === "Delete") return [{
		...change,
		deletes: true
	}];
	const replaces = asText(hunks.flatMap(({ old }) => old));
	const update = {
		...change,
		text,
		replaces,
		apply: (before) => applyHunks(before, hunks)
	};
	if (movedTo === void 0 || movedTo === path) return [update];
	return [{
		...update,
		path: movedTo,
		movedFrom: path
	}, {
		...change,
		deletes: true
	}];
}
function actsOfPatch(patch) {
	const files = parsePatch(patch);
	const linesLike = (pattern) => patch.match(pattern)?.join("\n");
	if (files.length === 0) return /^@@/m.test(patch) ? [{
		type: "argument",
		scopes: [],
		text: linesLike(/^[^- ].*/gm)
	}] : void 0;
	const added = new Set(files.filter(({ operation }) => operation === "Add").map(({ path }) => path));
	return [...files.filter(({ operation, path }) => operation !== "Delete" || !added.has(path)).flatMap(actsOn), {
		type: "argument",
		scopes: [],
		spared: "unless-secret",
		text: linesLike(/^\*\*\* .*/gm)
	}];
}
const applyPatch = {
	name: /(?:^|__)apply_patch$/,
	changesFiles: true,
	acts: (args) => actsOfPatch(stringOf(args.input ?? args.patch ?? args.patchText) ?? ""),
	withoutRemoved: (_key, value) => stringOf(value)?.replace(/^-.*\n/gm, "") ?? value,
	sample: (text, path = "file") => ({ input: `*** Begin Patch\n*** Add File: ${path}\n${text.replace(/^/gm, "+")}\n*** End Patch` })
};
// src/core/tools/file-tools.ts
const writing = (path, text) => ({
	type: "change",
	scopes: ["write"],
	path: stringOf(path),
	text: stringOf(text) ?? ""
});
function replacing(path, old, replacement, replace = replaceOnly) {
	const [replaces, text = ""] = [stringOf(old), stringOf(replacement)];
	const apply = (before) => replace(before, withUnixLines(replaces ?? ""), withUnixLines(text));
	return {
		type: "change",
		scopes: ["edit"],
		path: stringOf(path),
		text,
		replaces,
		apply
	};
}
const inserting = (path, line, text) => ({
	...writing(path, text),
	scopes: ["edit"],
	apply: (before) => insertAfterLine(before, line, stringOf(text) ?? "")
});
const writeTool = {
	name: /^write$/,
	changesFiles: true,
	acts: (args) => [writing(args.file_path, args.content)],
	sample: (content, file_path) => ({
		file_path,
		content
	})
};
const ANY_FILE_TOOL = "file tool";
const anyFileTool = {
	...writeTool,
	name: new RegExp(`^${ANY_FILE_TOOL}$`),
	acts: (args) => [{
		...writing(args.file_path, args.content),
		scopes: [...BOTH_SCOPES, "*"]
	}]
};
const editTool = {
	name: /^edit$/,
	changesFiles: true,
	acts: (args) => [replacing(args.file_path, args.old_string, args.new_string, args.replace_all ? replaceEach : replaceOnly)],
	withoutRemoved: (key, value) => key === "old_string" ? "" : value,
	sample: (new_string, file_path) => ({
		file_path,
		new_string
	})
};
const strReplaceEditor = {
	name: /^str_replace_editor$/,
	changesFiles: true,
	acts(args) {
		const command = args.command ?? ("file_text" in args ? "create" : "new_str" in args && "str_replace");
		if (command === "create") return [writing(args.path, args.file_text)];
		if (command === "str_replace") return [replacing(args.path, args.old_str, args.new_str)];
		if (command === "insert") return [inserting(args.path, args.insert_line, args.new_str)];
		return command === "view" ? [{
			type: "read",
			scopes: ["read"],
			path: stringOf(args.path)
		}] : [];
	},
	withoutRemoved: (key, value) => key === "old_str" ? "" : value,
	sample: (new_str, path) => ({
		path,
		new_str
	})
};
const readTool = {
	name: /^read(?:_image)?$/,
	isReadOnly: true,
	acts(args) {
		const path = stringOf(args.file_path);
		return [{
			type: "read",
			scopes: [],
			spared: "by-rules-with-globs",
			path,
			text: path
		}];
	},
	sample: (text) => ({ file_path: text })
};
const grep = {
	...readOnlyTool(/^grep$/, "always"),
	async *effects({ path }, workspace) {
		const presence = typeof path === "string" ? await workspace.presenceOf(path) : void 0;
		if (presence?.exists && !presence.isFolder) yield reading(String(path), true);
	}
};
// src/core/tools/mcp-files.ts
const CHANGE = {
	type: "change",
	scopes: BOTH_SCOPES
};
const pathIn$1 = (args) => stringOf(args.path ?? args.file_path);
function replaceLoosely(text, old, replacement) {
	const exact = replaceFirst(text, old, replacement);
	if (exact !== void 0) return exact;
	const [lines, wanted] = [text.split("\n"), old.split("\n")];
	const at = findLines(lines, wanted, 0);
	return at < 0 ? void 0 : lines.toSpliced(at, wanted.length, replacement).join("\n");
}
const mcpWrite = {
	name: /(?:^|__)write_file$/,
	changesFiles: true,
	acts: (args) => typeof args.content === "string" ? [{
		...CHANGE,
		path: pathIn$1(args),
		text: args.content
	}, ...otherStrings(args, pathIn$1(args), /^content$/)] : void 0,
	sample: (content, path) => ({
		path,
		content
	})
};
const mcpEdit = {
	name: /(?:^|__)edit_file$/,
	changesFiles: true,
	acts(args) {
		const edits = (Array.isArray(args.edits) ? args.edits : [args]).map(asArguments).flatMap(({ oldText, newText }) => typeof oldText === "string" && typeof newText === "string" ? [{
			old: withUnixLines(oldText),
			replacement: withUnixLines(newText)
		}] : []);
		if (edits.length === 0) return void 0;
		const others = otherStrings(args, pathIn$1(args), /^(?:edits|oldText|newText)$/);
		if (args.dryRun === true) return [{
			type: "read",
			scopes: [],
			path: pathIn$1(args)
		}, ...others];
		function apply(before) {
			let text = before;
			for (const { old, replacement } of edits) text = text === void 0 ? text : replaceLoosely(text, old, replacement);
			return text;
		}
		const text = edits.map(({ replacement }) => replacement).join("\n");
		return [{
			...CHANGE,
			path: pathIn$1(args),
			text,
			replaces: edits.map(({ old }) => old).join("\n"),
			apply
		}, ...others];
	},
	withoutRemoved: (key, value) => key === "oldText" ? "" : value,
	sample: (newText, path) => ({
		path,
		edits: [{
			oldText: "",
			newText
		}]
	})
};
const mcpMove = {
	name: /(?:^|__)move_file$/,
	changesFiles: true,
	acts(args) {
		const { source, destination } = args;
		if (typeof source !== "string" || typeof destination !== "string") return void 0;
		return [
			{
				...CHANGE,
				path: destination,
				movedFrom: source,
				apply: (before) => before
			},
			{
				...CHANGE,
				path: source,
				deletes: true
			},
			...otherStrings(args, void 0, /^$/)
		];
	},
	sample: (_text, destination = "file") => ({
		source: destination,
		destination
	})
};
const mcpRead = {
	...readOnlyTool(/(?:^|__)read_(?:(?:text_|media_)?file|multiple_files)$/),
	effects: (args) => [pathIn$1(args), args.paths].flat().flatMap((path) => stringOf(path) ?? []).map((path) => reading(path, false))
};
// src/core/tools/notebook.ts
function sourceOf(notebook, id) {
	const { cells } = asArguments(parseArguments(notebook));
	const all = Array.isArray(cells) ? cells.map(asArguments) : [];
	const cell = all.find((one) => one.id === id) ?? all.find((_, at) => id === `cell-${at}`);
	return cell && withUnixLines([cell.source].flat().map(stringOf).join(""));
}
const notebookEdit = {
	name: /^notebookedit$/,
	changesFiles: true,
	acts: ({ file_path, cell_id: id, edit_mode: mode, new_source: source }) => [{
		type: "change",
		scopes: ["edit"],
		path: stringOf(file_path),
		text: mode === "delete" ? "" : stringOf(source) ?? "",
		replacesIn: (notebook) => mode === "insert" ? void 0 : sourceOf(notebook, id),
		apply: () => void 0
	}],
	sample: (new_source, file_path) => ({
		file_path,
		new_source
	})
};
// src/core/shell/context.ts
const after = (context, commands) => commands.length === 0 ? context : {
	...context,
	succeeded: [...context.succeeded, ...commands].slice(-64)
};
// src/core/shell/powershell/syntax.ts
const MAX_DEPTH$3 = 100;
const BLANKS = /(?:[^\S\n]+|`\r?\n|<#[^]*?(?:#>|$)|#.*)/y;
const variablePattern = lazily(() => /\$(?:\{([^{}]*)\}|((?:\w+:(?=\w))?[\p{L}\p{N}_][\p{L}\p{N}_?]*|[?$^]))/uy);
const TYPE = /\[([A-Za-z][\w.]*(?:\[[\w.,[\] ]{0,200}\])?)\]/y;
const NUMBER$1 = /(?:0x[\da-f]+|\d+(?:\.\d+)?)(?:[kmgt]b)?(?=[\s;|&(){},+*/%\]-]|\.\.|$)/iy;
const STARTS_EXPRESSION = /[$'"([{!,+]|@[({'"]|-(?:not|join|split|\d)/iy;
const OPERATOR = /-[a-z]+|\.\.|\?\?(?!=)|\+\+|--|[-+*/%](?!=)|[,!?:]/iy;
const REDIRECT = /[1-6*]?>(?:&[12]|>)?/y;
const KEYWORD = /(?:if|foreach|for|while|do|until|switch|try|catch|finally|trap|function|filter|class|enum|using|param|begin|process|end|exit|return|throw|break|continue)(?=[\s;({})]|$)/iy;
const ESCAPES$1 = {
	0: "\0",
	a: "\x07",
	b: "\b",
	e: "\x1B",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
const withPlainMarks = (text) => text.replace(/[\u2018-\u201B]/g, "'").replace(/[\u201C-\u201E]/g, "\"").replace(/[\u2013-\u2015]/g, "-");
var Reader = class {
	at = 0;
	depth = 0;
	source;
	marks;
	constructor(source) {
		this.source = source;
		this.marks = withPlainMarks(source);
	}
	statements(closer) {
		const body = [];
		while (this.skipLines()) {
			if (closer && this.take(closer)) break;
			const start = this.at;
			if (!this.sees(/[;)}]/y)) body.push(this.statement());
			if (this.at === start) this.at++;
		}
		return body;
	}
	sees(pattern) {
		pattern.lastIndex = this.at;
		return pattern.exec(this.marks);
	}
	take(wanted) {
		const found = typeof wanted === "string" ? this.marks.startsWith(wanted, this.at) && wanted : this.sees(wanted)?.[0];
		if (found) this.at += found.length;
		return found || void 0;
	}
	takeText(pattern) {
		const start = this.at;
		return this.take(pattern) && this.source.slice(start, this.at);
	}
	skipBlanks() {
		while (this.take(BLANKS));
		return this.at < this.marks.length;
	}
	skipLines() {
		while (this.skipBlanks() && this.take("\n"));
		return this.at < this.marks.length;
	}
	takeAhead(wanted) {
		const start = this.at;
		this.skipLines();
		const found = this.take(wanted);
		if (!found) this.at = start;
		return found;
	}
	nested(read) {
		if (this.depth >= MAX_DEPTH$3) return [];
		this.depth++;
		const found = read();
		this.depth--;
		return found;
	}
	body(opener) {
		return this.takeAhead(opener) ? this.nested(() => this.statements(opener === "(" ? ")" : "}")) : [];
	}
	statement() {
		this.take(/:\w+[ \t]+/y);
		const start = this.at;
		const keyword = this.take(KEYWORD)?.toLowerCase();
		if (keyword === "if") return this.conditional();
		if (keyword === "foreach" && this.takeAhead("(")) return {
			type: "foreach",
			name: /\w+/.exec(this.takeAhead(/\$\w+\s+in\b/iy) ?? "")?.[0] ?? "",
			source: this.nested(() => this.statements(")")),
			body: this.body("{")
		};
		if (keyword) return {
			type: "keyword",
			keyword,
			terms: this.termsAfter(keyword),
			span: {
				start,
				end: this.at
			}
		};
		const first = this.stage();
		const [target] = first.terms;
		const operator = !first.isCommand && target && this.take(/(?:[-+*/%]|\?\?)?=/y);
		const [value] = operator && this.skipLines() ? this.nested(() => [this.statement()]) : [];
		return target && operator && value ? {
			type: "assignment",
			target,
			operator,
			value
		} : this.chain(first);
	}
	conditional() {
		const clauses = [];
		do {
			this.skipLines();
			clauses.push({
				condition: this.primary(),
				body: this.body("{")
			});
		} while (this.takeAhead(/elseif\b/iy));
		if (this.takeAhead(/else(?![\w-])/iy)) clauses.push({ body: this.body("{") });
		return {
			type: "if",
			clauses
		};
	}
	termsAfter(keyword) {
		if (/^(?:exit|return|throw)$/.test(keyword)) {
			const start = this.at;
			const isBare = !this.skipBlanks() || this.sees(/[\n;)}]/y);
			const body = isBare ? [] : this.nested(() => [this.statement()]);
			return isBare ? [] : [{
				type: "group",
				body,
				start,
				end: this.at
			}];
		}
		const terms = [];
		while (this.skipBlanks() && !this.sees(/[\n;|&)}{]/y)) {
			terms.push(this.argument());
			if (terms.at(-1)?.type === "group") break;
		}
		if (/^(?:break|continue|using|param|until)$/.test(keyword) || !this.takeAhead("{")) return terms;
		const start = this.at - 1;
		if (/^(?:switch|class|enum)$/.test(keyword)) return [...terms, ...this.termsUpTo("}", () => this.argument())];
		return [...terms, {
			type: "block",
			body: this.nested(() => this.statements("}")),
			start,
			end: this.at
		}];
	}
	termsUpTo(closer, read) {
		return this.nested(() => {
			const terms = [];
			while (this.skipLines() && !this.take(closer)) {
				const start = this.at;
				const term = this.sees(/[;,]/y) ? void 0 : read();
				if (term) terms.push(term);
				if (this.at === start) this.at++;
			}
			return terms;
		});
	}
	chain(first) {
		let stages = [first];
		const links = [{ stages }];
		for (let joiner; joiner = this.take(/&&|\|\|/y) ?? this.takeAhead(/\|(?!\|)/y);) {
			if (joiner !== "|") links.push({
				joiner,
				stages: stages = []
			});
			this.skipLines();
			stages.push(this.stage());
		}
		return {
			type: "chain",
			links,
			isBackground: !!this.take("&")
		};
	}
	stage() {
		const isCalled = this.sees(/&(?!&)|\.(?=[\s$'"({])/y);
		const isCommand = !!isCalled || !(this.sees(STARTS_EXPRESSION) ?? this.sees(NUMBER$1));
		const stage = {
			isCommand,
			terms: [],
			redirects: [],
			start: this.at,
			end: this.at
		};
		if (isCalled) this.at++;
		if (!isCommand) stage.terms.push(this.expression());
		stage.end = this.at;
		while (this.skipBlanks() && !this.sees(/[\n;|&)}]/y)) {
			const operator = this.take(REDIRECT);
			if (operator) {
				if (!operator.includes("&") && this.skipBlanks() && !this.sees(/[\n;|&)}]/y)) stage.redirects.push({
					operator,
					file: this.argument()
				});
			} else if (!isCommand) break;
			else if (this.take(/--%(?=\s)/y)) stage.terms = stage.terms.concat(this.verbatim());
			else stage.terms.push(this.list());
			stage.end = this.at;
		}
		return stage;
	}
	verbatim() {
		const from = this.at;
		return Array.from((this.takeText(/[^\n|]+/y) ?? "").matchAll(/(?:"[^"]*"|\S)+/g), (word) => ({
			type: "text",
			parts: [word[0].replaceAll("\"", "")],
			quotes: "plain",
			start: from + word.index,
			end: from + word.index + word[0].length
		}));
	}
	list() {
		const first = this.argument();
		const terms = [first];
		while (this.take(/[ \t]*,/y) && this.skipLines() && !this.sees(/[;|&)}]/y)) terms.push(this.argument());
		const operators = terms.slice(1).map(() => ",");
		return terms.length > 1 ? {
			type: "operation",
			terms,
			operators,
			start: first.start,
			end: this.at
		} : first;
	}
	argument() {
		const start = this.at;
		if (this.take(/-[a-z]+:(?=[$'"(@])/iy)) return {
			type: "text",
			parts: [this.marks.slice(start, this.at), this.argument()],
			quotes: "none",
			start,
			end: this.at
		};
		const splatted = this.take(/@\w+(?=[\s;|&)}]|$)/y);
		if (splatted) return {
			type: "variable",
			name: splatted.slice(1),
			start,
			end: this.at
		};
		const primary = this.sees(/\[/y) ? void 0 : this.primary();
		const term = primary && this.accessed(primary);
		if (term && (term.type !== "variable" || this.sees(/[\s;|&(){},>]|$/y))) return term;
		const parts = term ? [term] : [];
		for (let part; part = this.quoted() ?? this.expansion() ?? this.takeText(/[^\s;|&(){},'"`$]+|\$/y);) parts.push(part);
		if (this.at === start) this.at++;
		return {
			type: "text",
			parts,
			quotes: "none",
			start,
			end: this.at
		};
	}
	expansion() {
		const code = this.take(/`u\{[\da-f]{1,5}\}/iy);
		if (code) return String.fromCodePoint(parseInt(code.slice(3), 16));
		const escaped = this.takeText(/`[^\r\n]/y)?.slice(1);
		if (escaped) return ESCAPES$1[escaped] ?? escaped;
		return this.sees(/\$/y) ? this.primary() : void 0;
	}
	quoted() {
		const start = this.at;
		const opener = this.take(/@['"][ \t]*\r?\n|['"]/y);
		if (!opener) return void 0;
		const [isHere, quote] = [opener.length > 1, opener.includes("\"") ? "\"" : "'"];
		const parts = [];
		const isEmpty = isHere && this.take(`${quote}@`);
		const closer = isHere ? new RegExp(`\\r?\\n${quote}@`, "y") : quote;
		while (!isEmpty && this.at < this.marks.length) if (!isHere && this.take(quote + quote)) parts.push(this.source.charAt(this.at - 1));
		else if (this.take(closer)) break;
		else parts.push(quote === "\"" && this.expansion() || (this.takeText(/[^'"`$\r\n]+|[^]/y) ?? ""));
		return {
			type: "text",
			parts,
			quotes: isHere ? "here" : "plain",
			start,
			end: this.at
		};
	}
	primary() {
		const start = this.at;
		const named = this.sees(variablePattern()) ?? this.sees(TYPE);
		if (named) {
			this.at += named[0].length;
			return {
				type: named[0].startsWith("$") ? "variable" : "type",
				name: named[1] ?? named[2] ?? "",
				start,
				end: this.at
			};
		}
		if (this.take(/\[[\w.]+ *\(/y)) {
			this.termsUpTo(")", () => this.argument());
			this.take("]");
			return {
				type: "type",
				name: "",
				start,
				end: this.at
			};
		}
		const opener = this.take(/[$@]?\(|@?\{/y);
		if (!opener) return this.quoted();
		if (opener === "@{") return {
			type: "operation",
			terms: this.termsUpTo("}", () => this.entry()),
			operators: [opener],
			start,
			end: this.at
		};
		const body = this.nested(() => this.statements(opener === "{" ? "}" : ")"));
		return {
			type: opener === "{" ? "block" : "group",
			body,
			start,
			end: this.at
		};
	}
	entry() {
		const start = this.at;
		if (!this.primary()) this.take(/[^\s=;}]+/y);
		if (!this.takeAhead("=") || !this.skipLines()) return void 0;
		return {
			type: "group",
			body: [this.statement()],
			start,
			end: this.at
		};
	}
	accessed(target) {
		const steps = [];
		for (let step; step = this.take(target.type === "type" && steps.length === 0 ? /::\w+/y : /(?:\??\.|::)(?:[a-z_]\w*|\$\w+|'[^'\n]*'|"[^"\n]*")|\[/iy);) {
			const closer = step === "[" ? "]" : this.take("(") && ")";
			const args = closer ? this.termsUpTo(closer, () => this.expression(false)) : void 0;
			steps.push({
				name: /\w+/.exec(step)?.[0],
				args,
				end: this.at
			});
		}
		return steps.length > 0 ? {
			type: "access",
			target,
			steps,
			start: target.start,
			end: this.at
		} : target;
	}
	expression(takesCommas = true) {
		const [start, terms, operators] = [
			this.at,
			[],
			[]
		];
		let [end, wantsTerm] = [start, true];
		while (this.skipBlanks() && (takesCommas || !this.sees(/,/y))) {
			const from = this.at;
			const number = wantsTerm && this.take(NUMBER$1);
			const primary = number ? {
				type: "text",
				parts: [number],
				quotes: "plain",
				start: from,
				end: this.at
			} : wantsTerm ? this.primary() : void 0;
			const term = primary && this.accessed(primary);
			const operator = term ? void 0 : this.take(OPERATOR);
			if (term) terms.push(term);
			else if (operator) operators.push(operator.toLowerCase());
			else break;
			end = this.at;
			wantsTerm = term ? term.type === "type" : !/^(?:\+\+|--)$/.test(operator ?? "") || terms.length === 0;
			if (operator && wantsTerm) this.skipLines();
		}
		this.at = end;
		const [only] = terms;
		return only && terms.length === 1 && operators.length === 0 ? only : {
			type: "operation",
			terms,
			operators,
			start,
			end
		};
	}
};
const statementsIn = (source) => new Reader(source).statements();
// src/core/shell/powershell/walk.ts
const MAX_ROUNDS$1 = 64;
const MAX_ITEMS = 1e3;
const MAX_LENGTH = 1 << 20;
const SUCCESS = /^(?:\$\?(?:-eq\$true)?|\$lastexitcode-eq0|0-eq\$lastexitcode|(?:!|-not)\$lastexitcode)$/;
const FAILURE = /^(?:(?:!|-not)\$\?|\$\?-eq\$false|\$lastexitcode(?:-ne0)?|0-ne\$lastexitcode)$/;
const PURE = /^\.(?:trim\w*|split|replace|substring|to\w+|contains\w*|(?:starts|ends)with|(?:last)?indexof|pad\w+|get(?:type|string|bytes)|where|foreach)$|^\[(?:math|string|regex|convert|datetime|guid|io\.path|text\.\w+)\]/i;
const CONSTANTS = new Map([
	["true", [{ value: "True" }]],
	["false", [{ value: "False" }]],
	["home", [{
		value: "$HOME",
		isOpen: true
	}]],
	["pwd", [{
		value: "$PWD",
		isOpen: true
	}]],
	["env:home", [{
		value: "$env:HOME",
		isOpen: true
	}]],
	["env:userprofile", [{
		value: "$env:USERPROFILE",
		isOpen: true
	}]]
]);
const keyOf$1 = (name) => name.toLowerCase().replace(/^(?:script|global|local):/, "");
const leaves = (body) => body.some((one) => one.type === "keyword" && /^(?:exit|throw|return)$/.test(one.keyword));
const asWord = ({ value, isOpen, span, pattern, globOptions }) => ({
	value,
	isOpen,
	span,
	pattern,
	globOptions
});
function joined(items, between) {
	if (items.reduce((sum, { value }) => sum + value.length + between.length, 0) > MAX_LENGTH) return void 0;
	return {
		value: items.map(({ value }) => value).join(between),
		isOpen: items.some(({ isOpen, pattern }) => isOpen || pattern)
	};
}
var Script = class {
	walk;
	source;
	startFolder;
	variables = new Map();
	last = [];
	lastProgram = [];
	rounds = 0;
	mayLeaveQuietly = false;
	constructor(walk, source, { shell }) {
		this.walk = walk;
		this.source = source;
		this.startFolder = shell.folder;
	}
	list(body, start) {
		let [context, decisive, items] = [
			start,
			[],
			[]
		];
		for (const statement of body) {
			const outcome = this.statement(statement, context);
			({decisive} = outcome);
			this.last = outcome.proven ?? decisive;
			context = after(context, outcome.guarded ?? []);
			items = items && outcome.items && items.length < MAX_ITEMS ? [...items, ...outcome.items] : void 0;
		}
		return {
			items,
			decisive
		};
	}
	statement(node, context) {
		switch (node.type) {
			case "chain": return this.chain(node, node.isBackground ? {
				...context,
				isBackground: true
			} : context);
			case "assignment": return this.assignment(node, context);
			case "if": return this.conditional(node, context);
			case "foreach":
				this.loop(node.name, this.list(node.source, context).items, node.body, context);
				return { decisive: [] };
			case "keyword": return this.keyword(node, context);
		}
	}
	perhaps(body, context) {
		const [before, program] = [this.variables, this.lastProgram];
		this.variables = new Map(before.size > MAX_ITEMS ? [] : before);
		const outcome = this.list(body, context);
		for (const [name, value] of this.variables) if (before.get(name) !== value) this.variables.delete(name);
		if (this.lastProgram !== program) this.lastProgram = [];
		return outcome;
	}
	loop(name, items, body, context) {
		const isFollowed = items && items.length > 0 && this.rounds + items.length <= Math.min(MAX_ROUNDS$1, MAX_LENGTH / 4 / this.source.length);
		if (isFollowed) this.rounds += items.length;
		for (const item of isFollowed ? items : [void 0]) {
			this.set(name, item && [item], context);
			this.perhaps(body, context);
		}
		this.set(name, void 0, context);
	}
	set(name, items, { shell }) {
		if (items && items.length <= MAX_ITEMS && !items.some(({ isUnknown }) => isUnknown)) this.variables.set(keyOf$1(name), {
			items,
			folder: shell.folder
		});
		else this.variables.delete(keyOf$1(name));
	}
	assignment({ target, operator, value }, context) {
		const first = this.walk.commands.length;
		const { items, ...outcome } = this.statement(value, context);
		const targets = target.type === "operation" ? target.terms : [target];
		const isPlain = operator === "=" && (target.type !== "operation" || target.operators.length === 0);
		for (const term of targets) {
			if (term.type === "access") this.value(term, context);
			const variable = term.type === "access" ? term.target : term;
			if (variable.type !== "variable") continue;
			const [, name] = /^env:(\w+)$/i.exec(variable.name) ?? [];
			if (!name) {
				this.set(variable.name, isPlain && variable === term ? items : void 0, context);
				continue;
			}
			const command = this.walk.commands[first];
			const written = command ? this.written(command.span) : `$env:${name}`;
			const text = isPlain && items ? joined(items, " ")?.value : written;
			if (text && !/^\$null$/i.test(text)) declare([`${name}=${text}`], context.shell, true);
			else context.shell.environment = withUnset(context.shell.environment, [name]);
		}
		return {
			...outcome,
			items: []
		};
	}
	conditional({ clauses }, context) {
		const [first, second] = clauses;
		const { start = 0, end = 0 } = first?.condition ?? {};
		const asked = end - start > 80 ? "" : this.written({
			start,
			end
		}).toLowerCase().replace(/[\s()]/g, "");
		const [last, proven] = [this.last, asked.includes("?") ? this.last : this.lastProgram];
		const [ifSuccess, ifFailure] = [SUCCESS.test(asked), FAILURE.test(asked)];
		const outcomes = clauses.map(({ condition, body }, at) => {
			const own = (at === 0 ? ifSuccess : ifFailure) ? after(context, proven) : context;
			if (condition && (at > 0 || !(ifSuccess || ifFailure))) this.value(condition, own);
			return this.perhaps(body, {
				...own,
				isChained: true
			});
		});
		const onFailure = ifFailure ? first : ifSuccess && !second?.condition ? second : void 0;
		if (onFailure && leaves(onFailure.body)) {
			const onSuccess = outcomes[ifFailure ? 1 : 0]?.decisive ?? [];
			return {
				decisive: [...proven, ...clauses.length > 2 ? [] : onSuccess],
				guarded: proven
			};
		}
		return { decisive: ifSuccess && !second && proven.length > 0 && proven.every((one) => last.includes(one)) ? [...proven, ...outcomes[0]?.decisive ?? []].slice(-64) : [] };
	}
	keyword({ keyword, terms, span }, context) {
		if (/^(?:function|filter|class)$/.test(keyword)) {
			const [outer, program] = [this.variables, this.lastProgram];
			[this.variables, this.last, this.lastProgram] = [
				new Map(),
				[],
				[]
			];
			for (const term of terms) this.value(term, {
				...context,
				shell: { ...context.shell }
			});
			[this.variables, this.lastProgram] = [outer, program];
			return { decisive: [] };
		}
		const program = this.lastProgram;
		const [given] = terms.flatMap((term) => keyword === "try" && term.type === "block" ? this.list(term.body, context).items ?? [] : this.value(term, context));
		if (keyword !== "exit" && keyword !== "return") return { decisive: [] };
		const passesOn = keyword === "exit" && /^\$lastexitcode$/i.test(given?.value ?? "");
		this.mayLeaveQuietly ||= keyword === "return" || !(passesOn || /^[1-9]/.test(given?.value ?? ""));
		if (keyword === "exit") this.walk.add([{ value: "exit" }, ...given ? [asWord(given)] : []], [], context.span ?? span, context);
		return { decisive: passesOn ? program : [] };
	}
	chain({ links, isBackground }, context) {
		let outcome = {
			decisive: [],
			proven: []
		};
		for (const { joiner, stages } of links) {
			const chained = joiner === "&&" ? after(context, outcome.proven) : context;
			const own = this.pipeline(stages, joiner ? {
				...chained,
				isChained: true
			} : context);
			const both = (a, b = []) => joiner === "||" ? [] : [...a, ...b].slice(-64);
			if (joiner === "||") this.lastProgram = [];
			outcome = {
				items: joiner ? void 0 : own.items,
				decisive: both(outcome.decisive, own.decisive),
				proven: both(outcome.proven, own.proven)
			};
		}
		if (isBackground) this.lastProgram = [];
		return isBackground ? { decisive: [] } : outcome;
	}
	pipeline(stages, context) {
		const { commands } = this.walk;
		const start = commands.length;
		let [outcome, previous, proven] = [
			{ decisive: [] },
			[],
			[]
		];
		for (const [at, stage] of stages.entries()) {
			const first = commands.length;
			const discardsOutput = context.discardsOutput && at === stages.length - 1;
			const piped = at === 0 ? void 0 : outcome.items ?? [{
				value: "$input",
				isOpen: true,
				isUnknown: true
			}];
			outcome = this.stage(stage, {
				...context,
				discardsOutput
			}, piped);
			const added = commands.slice(first);
			if (stages.length > 1) for (const command of added) command.pipelineOrder = start;
			for (const command of previous) if (command.next.length === 0) command.next = added;
			previous = added;
			const stops = outcome.decisive.some((one) => one.name === "Select-Object" && has$1(one, "-first -index"));
			if (stops) this.lastProgram = [];
			proven = stops ? [] : [...proven, ...outcome.decisive].slice(-64);
		}
		return {
			...outcome,
			proven
		};
	}
	add(first, ...parts) {
		const substituted = this.walk.commands.slice(first);
		const decisive = this.walk.add(...parts);
		const [command] = decisive;
		if (command) command.isInPowerShell = true;
		for (const one of substituted) one.outer ??= command;
		return decisive;
	}
	redirectsOf({ redirects }, context) {
		return redirects.flatMap(({ operator, file }) => this.value(file, context).slice(0, 1).map((item) => ({
			does: operator.endsWith(">>") ? "append" : "write",
			file: asWord(withSlashes$2(item)),
			takesOutput: /^[1*]?>/.test(operator)
		})));
	}
	stage(stage, context, piped) {
		const [head, ...terms] = stage.terms;
		const span = context.span ?? {
			start: stage.start,
			end: stage.end
		};
		const first = this.walk.commands.length;
		if (!head || !stage.isCommand || head.type === "block") {
			const items = head && stage.isCommand && head.type === "block" ? this.list(head.body, context).items : head && this.value(head, context);
			for (const term of terms) this.value(term, context);
			if (head?.type !== "block") for (const command of this.walk.commands.slice(first)) command.endsBeforePipe = true;
			const redirects = this.redirectsOf(stage, context);
			const program = {
				isReadOnly: () => true,
				prints: () => items && textOfItems(items, true)
			};
			if (redirects.some(({ takesOutput }) => takesOutput)) for (const command of this.walk.commands.slice(first)) command.discardsOutput = true;
			this.walk.add([], redirects, span, context, {
				name: "",
				program,
				options: [],
				operands: [],
				rest: []
			});
			return {
				items: redirects.some(({ takesOutput }) => takesOutput) ? [] : items,
				decisive: []
			};
		}
		const [program = { value: "" }] = this.value(head, context);
		const lower = program.value.toLowerCase();
		const name = programNamed(baseName(lower)) ? lower : program.value;
		const kind = readCmdlet(name, [])?.name ?? baseName(name);
		const around = kind === "Invoke-Command" && terms.some((term) => /^-(?:co|cn|se|ho)/i.test(this.written(term))) ? {
			...context,
			isElsewhere: true
		} : context;
		const args = terms.map((term) => this.argument(term, kind, around, piped));
		const redirects = this.redirectsOf(stage, context);
		const call = readCmdlet(program.value, args, piped);
		const text = piped && textOfItems(piped, true);
		const input = text === void 0 ? void 0 : {
			value: text,
			isOpen: piped?.some(({ isOpen }) => isOpen)
		};
		const words = args.flatMap((argument, at) => this.wordsOf(argument, terms[at], !call));
		const decisive = this.add(first, [{
			...asWord(program),
			value: name
		}, ...words], redirects, span, {
			...context,
			input
		}, call);
		const [command] = decisive;
		if (!command) return { decisive };
		if (command.name === "Set-Variable") this.variables.clear();
		if (!call) this.lastProgram = /\.ps1$/i.test(name) ? [] : decisive;
		else if (command.inner.length > 0) this.lastProgram = [];
		return {
			decisive,
			items: redirects.some(({ takesOutput }) => takesOutput) ? [] : call?.program.gives?.(command)
		};
	}
	argument(term, kind, context, piped) {
		const span = context.span ? void 0 : {
			start: term.start,
			end: term.end
		};
		if (term.type === "block" && programNamed(kind)?.speaks === "powershell") return {
			value: this.written(term).replace(/^\{|\}$/g, ""),
			span
		};
		if (term.type === "block") {
			const isBackground = context.isBackground || kind === "Start-Job";
			const items = kind === "ForEach-Object" && !piped?.some(({ isUnknown }) => isUnknown) ? piped : void 0;
			this.loop("_", items, term.body, {
				...context,
				isBackground
			});
			return {
				...this.unknown(term),
				span,
				items: [this.unknown(term)]
			};
		}
		const first = term.type === "operation" ? term.terms[0] : term;
		const [lead, attached] = first?.type === "text" && first.quotes === "none" ? first.parts : [];
		const prefix = typeof lead === "string" ? /^[-\u2013\u2014][a-z]+:?/i.exec(lead)?.[0] : void 0;
		const items = this.value(term, context).map((item) => ({
			...item,
			span: context.span ? void 0 : item.span
		}));
		const whole = {
			...joined(items, ",") ?? this.unknown(term),
			span
		};
		const isBare = typeof lead === "string" && (!!prefix || term === first && attached === void 0);
		if (!isBare) return {
			...whole,
			items
		};
		const value = whole.value.replace(/^[\u2013\u2014](?=[a-z])/i, "-");
		const [head, ...others] = items;
		return prefix?.endsWith(":") && head ? {
			...whole,
			value,
			isBare,
			items: [{
				...head,
				value: head.value.slice(prefix.length)
			}, ...others]
		} : {
			...whole,
			value
		};
	}
	wordsOf(argument, term, isForProgram) {
		const { items, isBare } = argument;
		const isOne = isBare || isForProgram && term?.type === "operation" && !/,\s/.test(this.written(term));
		const pattern = isForProgram && term?.type === "text" && term.quotes === "none" && term.parts.length === 1 && /[*?]/.test(argument.value) ? argument.value.replaceAll("\\", "/") : void 0;
		return items && !isOne ? items.map(asWord) : [{
			...asWord(argument),
			pattern
		}];
	}
	written({ start, end }) {
		return this.source.slice(start, end);
	}
	unknown(term) {
		return {
			value: this.written(term),
			isOpen: true,
			isUnknown: true
		};
	}
	value(term, context) {
		const span = {
			start: term.start,
			end: term.end
		};
		const items = this.known(term, context) ?? [this.unknown(term)];
		return term.type === "operation" || term.type === "group" || context.span ? items : items.map((item) => ({
			...item,
			span
		}));
	}
	known(term, context) {
		switch (term.type) {
			case "text": {
				const text = joined(term.parts.map((part) => typeof part === "string" ? { value: part } : joined(this.value(part, context), " ") ?? this.unknown(part)), "");
				return text && [{
					...text,
					isHereString: term.quotes === "here"
				}];
			}
			case "variable": {
				const key = keyOf$1(term.name).replace(/^psitem$/, "_");
				const { items, folder } = this.variables.get(key) ?? {};
				const value = key.startsWith("env:") && exportedValue(context.shell.environment, term.name.slice(4));
				if (value) return [{
					value,
					isOpen: value.includes("$")
				}];
				const hasMoved = folder !== context.shell.folder && items?.some(({ isFile, value: text }) => isFile || text.startsWith("$PWD"));
				const isPicked = context.isChained && items?.some(({ isProcess }) => isProcess);
				return hasMoved || isPicked ? void 0 : items ?? CONSTANTS.get(key);
			}
			case "group": return this.list(term.body, {
				...context,
				input: void 0
			}).items;
			case "block":
				this.loop("_", void 0, term.body, context);
				return;
			case "operation": return this.operation(term, context);
			case "access": return this.access(term, context);
			case "type": return;
		}
	}
	operation({ terms, operators }, context) {
		const values = terms.map((term) => this.value(term, context));
		const isAll = (operator) => operators.length > 0 && operators.every((one) => one === operator);
		const [left, [right] = []] = values;
		if (values.reduce((sum, { length }) => sum + length, 0) > MAX_ITEMS + terms.length) return void 0;
		if (isAll(",")) return values.flat();
		const isText = (term) => term?.type !== "text" || !/^\d/.test(this.written(term));
		const text = isAll("+") && isText(terms[0]) && values.every(({ length }) => length === 1) ? joined(values.flat(), "") : isAll("-join") && values.length === 2 && left && right && !right.isOpen ? joined(left, right.value) : void 0;
		return text && !values.flat().some(({ isUnknown }) => isUnknown) ? [text] : void 0;
	}
	access({ target, steps, start }, context) {
		let items = this.value(target, context);
		for (const [at, { name, args, end }] of steps.entries()) {
			const first = this.walk.commands.length;
			const words = args?.map((term) => {
				const [only, other] = this.value(term, context);
				return only && !other ? only : this.unknown(term);
			});
			const isPath = items?.every(({ isFile, value }) => isFile || value === "$PWD");
			const processes = items?.filter(({ isProcess }) => isProcess) ?? [];
			if (/^kill$/i.test(name ?? "")) words?.push(...processes);
			const standsForItem = isPath ? /^(?:fullname|path)$/i : processes.length > 0 && /^(?:id|(?:process)?name)$/i;
			if (args || !standsForItem || !standsForItem.test(name ?? "")) items = void 0;
			if (!name || !words) continue;
			const owner = at === 0 && target.type === "type" ? `[${target.name.replace(/^system\./i, "")}]::` : ".";
			if (PURE.test(owner + name)) continue;
			const own = {
				...context,
				shell: {
					...context.shell,
					folder: this.startFolder
				}
			};
			const isPlaced = words[0]?.isFile || words[0]?.value.startsWith("$PWD");
			this.add(first, [{ value: owner + name }, ...words], [], context.span ?? {
				start,
				end
			}, isPlaced ? context : own, readMethod(owner + name, words));
		}
		return items?.some(({ isUnknown }) => isUnknown) ? void 0 : items;
	}
};
function walkPowerShell(walk, source, context) {
	const script = new Script(walk, source, context);
	const { decisive } = script.list(statementsIn(source), context);
	return script.mayLeaveQuietly ? [] : decisive;
}
// src/core/shell/parse.ts
const unbash = onDemand("unbash");
const MAX_WRAPPERS = 32;
const MAX_ROUNDS = 64;
const SPECIAL_START = /^(?:if|then|else|elif|fi|do|done|for|while|until|in|case|esac|function|select|coproc|time|declare|typeset|local|export|readonly|alias)(?: |$)/;
const isBareCommand = (text) => /^[\w./-]+(?: [\w ./:=,@%+-]*)?$/.test(text) && !text.endsWith(" ") && !SPECIAL_START.test(text);
const inSubshell = (context) => ({
	...context,
	shell: {
		...context.shell,
		variables: new Map(context.shell.variables)
	}
});
function loopOf({ name, wordlist = [], body }, { shell }) {
	const isPlain = body.commands.every(({ command }) => /^(?:Command|Pipeline)$/.test(command.type));
	const words = wordlist.slice(0, MAX_ROUNDS).flatMap((word) => wordsOf$4(word, shell.variables));
	return {
		name: name.value,
		words: words.filter((word) => isPlain || spellsName(word)).slice(0, MAX_ROUNDS)
	};
}
function discards(redirects, { discardsOutput }) {
	const file = redirects.findLast(({ takesOutput }) => takesOutput)?.file;
	return file ? isDevice(file) && !/^\/dev\/(?:std|fd\/|shm\/)/.test(file.value) : discardsOutput;
}
var Walk = class {
	commands = [];
	guards = new Set();
	script(text, context, syntax = "bash") {
		if (syntax === "powershell") return walkPowerShell(this, text, context);
		if (syntax === "cmd") return this.plainly(text, 0, context, readBuiltIn);
		if (isBareCommand(text)) {
			const words = Array.from(text.matchAll(/\S+/g), ({ 0: value, index }) => ({
				value,
				span: context.span ? void 0 : {
					start: index,
					end: index + value.length
				}
			}));
			return this.add(words, [], context.span ?? {
				start: 0,
				end: text.length
			}, context);
		}
		const script = unbash().parse(text);
		const decisive = this.list(script.commands, context);
		const brokenAt = script.errors?.[0]?.pos;
		return brokenAt === void 0 ? decisive : this.plainly(text, text.lastIndexOf("\n", brokenAt - 1) + 1, context);
	}
	plainly(text, from, context, read) {
		let [previous, chain] = [[], []];
		for (const { words, redirects, span, joiner } of splitPlainly(text, from)) {
			const first = this.commands.length;
			const own = context.span ? words.map((word) => ({
				...word,
				span: void 0
			})) : words;
			chain = joiner === "&&" ? chain.slice(-64) : [];
			const decisive = this.add(own, redirects, context.span ?? span, after(context, chain), read?.(own));
			if (joiner !== "||") chain.push(...decisive);
			const added = this.commands.slice(first);
			if (joiner === "|") for (const command of previous) command.next = added;
			previous = added;
		}
		return chain;
	}
	visit(node, context) {
		switch (node.type) {
			case "Command": return this.simple(node, context);
			case "Script": return this.list(node.commands, inSubshell({
				...context,
				input: void 0,
				discardsOutput: false
			}));
			case "CommandExpansion": {
				const span = node.script?.source === void 0 ? context.span : context.span ?? {
					start: node.pos,
					end: node.end
				};
				const count = this.commands.length;
				const [only] = node.script ? this.visit(node.script, {
					...context,
					span
				}) : [];
				if (only && !only.discardsOutput && this.commands.length === count + 1) noteSubstitution(node, only);
				return [];
			}
			case "CompoundList": return this.list(node.commands, context);
			case "BraceGroup": return this.visit(node.body, context);
			case "Subshell": return this.visit(node.body, inSubshell(context));
			case "AndOr": return this.chain(node, context);
			case "Pipeline": return this.pipeline(node, context);
			case "Redirected": {
				for (const redirect of node.redirects) this.visit(redirect, context);
				const { redirects } = redirectsOf(node.redirects, context.shell.variables);
				this.add([], redirects.map(({ does, file }) => ({
					does,
					file
				})), context.span ?? {
					start: node.pos,
					end: node.end
				}, context);
				return this.visit(node.command, {
					...context,
					discardsOutput: discards(redirects, context)
				});
			}
			case "If":
			case "Elif": {
				const maybe = {
					...context,
					isUncertain: true
				};
				this.visit(node.then, after(maybe, this.visit(node.clause, context)));
				if (node.type === "If") {
					for (const other of [...node.elif, node.else]) if (other) this.visit(other, maybe);
				}
				return [];
			}
			default: {
				if (node.type === "For" || node.type === "Select") context.shell.variables.delete(node.name.value);
				const own = node.type === "Function" ? {
					...context,
					shell: {
						variables: new Map(),
						folder: context.shell.folder,
						environment: context.shell.environment
					}
				} : context;
				const loop = node.type === "For" ? loopOf(node, context) : own.loop;
				const maybe = own.isUncertain && loop === own.loop ? own : {
					...own,
					isUncertain: true,
					loop
				};
				unbash().forEachChild(node, (child) => void this.visit(child, maybe));
				return [];
			}
		}
	}
	list(statements, start) {
		let [context, decisive] = [start, []];
		for (const { command, background } of statements) {
			decisive = this.visit(command, background ? {
				...inSubshell(context),
				isBackground: true
			} : context);
			if (background) decisive = [];
			if (command.type === "AndOr" ? this.guards.has(command) : context.shell.stopsOnError) context = after(context, decisive);
		}
		return decisive;
	}
	chain(node, context) {
		const { commands, operators } = node;
		let decisive = [];
		for (const [at, command] of commands.entries()) {
			const isFallback = operators[at - 1] === "||";
			const own = this.visit(command, isFallback ? {
				...context,
				isUncertain: true
			} : at > 0 ? {
				...after(context, decisive),
				isChained: true
			} : context);
			const leaves = command.type !== "Subshell" && own.some(({ name }) => name === "exit");
			if (isFallback && leaves && at === commands.length - 1) this.guards.add(node);
			else decisive = isFallback ? [] : [...decisive, ...own].slice(-64);
		}
		return decisive;
	}
	pipeline({ commands, prefixes }, context) {
		let [previous, decisive] = [[], []];
		let { input } = context;
		const start = this.commands.length;
		for (const stage of commands) {
			const first = this.commands.length;
			const discardsOutput = context.discardsOutput && stage === commands.at(-1);
			const own = this.visit(stage, commands.length > 1 ? {
				...inSubshell(context),
				input,
				discardsOutput
			} : context);
			const added = this.commands.slice(first);
			if (commands.length > 1) for (const command of added) command.pipelineOrder = start;
			for (const command of previous) if (command.next.length === 0) command.next = added;
			const speaker = stage.type === "Command" ? own[0] : void 0;
			input = speaker && printedBy(speaker);
			[previous, decisive] = [added, context.shell.hasPipefail ? [...decisive, ...own].slice(-64) : own];
		}
		return prefixes.some(({ type }) => type === "Negation") ? [] : decisive;
	}
	simple(node, context) {
		const { variables } = context.shell;
		const start = this.commands.length;
		unbash().forEachChild(node, (child) => void this.visit(child, context));
		const substituted = this.commands.slice(start);
		let words = [...node.name ? [node.name] : [], ...node.args].flatMap((arg) => {
			const span = context.span ? void 0 : {
				start: arg.pos,
				end: arg.end
			};
			return arg.type === "Word" ? wordsOf$4(arg, variables).map((word) => withRounds({
				span,
				...word
			}, context.loop)) : assignmentWords([arg], variables).map((word) => ({
				span,
				...word
			}));
		});
		const prefix = node.prefix.filter((one) => one.type === "Assignment");
		if (prefix.length > 0) words = [...assignmentWords(prefix, variables), ...words];
		const { redirects, input = redirects.some(({ does }) => does === "read") ? void 0 : context.input } = redirectsOf(node.redirects, context.shell.variables);
		for (const assignment of node.name ? node.args : node.prefix) if (assignment.type === "Assignment") assign(assignment, context.shell, context.isUncertain);
		const span = context.span ?? {
			start: node.pos,
			end: node.end
		};
		const decisive = this.add(words, redirects, span, {
			...context,
			input
		});
		for (const command of substituted) command.outer ??= decisive[0];
		return decisive;
	}
	add(words, redirects, span, context, read) {
		const prefix = [];
		for (const { value } of words) {
			if (!isShellAssignment(value)) break;
			prefix.push(value);
		}
		const [first, args] = [words[prefix.length], words.slice(prefix.length + 1)];
		if (!first) declare(prefix, context.shell);
		if (!first && redirects.length === 0) return [];
		if (context.depth > MAX_WRAPPERS) throw new WordedError(message("tooManyWrappers", MAX_WRAPPERS));
		const { shell, succeeded, isBackground, isElsewhere, wrapper, input } = context;
		const call = read ?? (first && readByFullName(first.value, args));
		const { options, operands, rest, program } = call ?? readArguments(first?.value ?? ":", args);
		const command = {
			options,
			operands,
			rest,
			program,
			args,
			span,
			succeeded,
			isConditional: succeeded.length > 0 || !!context.isChained || !!shell.stopsOnError,
			isDecisive: false,
			isBackground,
			isElsewhere,
			wrapper,
			input,
			outer: void 0,
			isScript: isScriptFile(first?.value ?? ""),
			next: [],
			inner: [],
			order: this.commands.length,
			pipelineOrder: wrapper?.pipelineOrder ?? this.commands.length,
			aliases: call?.aliases,
			isPiped: call?.isPiped,
			name: call?.name ?? baseName(first?.value ?? ""),
			folder: shell.folder,
			redirects: redirects.filter(({ file }) => !isDevice(file)),
			discardsOutput: discards(redirects, context),
			environment: withSet(shell.environment, prefix, true)
		};
		this.commands.push(command);
		follow(command, shell);
		if (!program.runs) return [command];
		const passed = program.passesOn ? program.passesOn(command) : command.environment;
		const within = {
			...context,
			span,
			shell: {
				folder: workFolderOf(command),
				variables: new Map(),
				environment: inNewProcess(passed)
			},
			discardsOutput: command.discardsOutput,
			isElsewhere: isElsewhere || (program.runsElsewhere ?? false),
			wrapper: command,
			loop: void 0,
			depth: context.depth + 1
		};
		const count = this.commands.length;
		const decisive = program.runs(command).flatMap((inner) => typeof inner === "string" ? this.script(inner, {
			...within,
			input: void 0
		}, program.speaks) : this.add(inner, [], span, {
			...within,
			span: context.span
		}));
		command.inner = this.commands.slice(count);
		return [command, ...program.hidesStatus ? [] : decisive];
	}
};
function parseLine(line, syntax, caller) {
	const walk = new Walk();
	const context = {
		shell: {
			folder: ".",
			variables: new Map(),
			environment: inNewProcess(caller?.environment)
		},
		discardsOutput: caller?.discardsOutput ?? false,
		succeeded: [],
		isBackground: caller?.isBackground ?? false,
		isElsewhere: false,
		depth: 0,
		wrapper: caller,
		input: void 0,
		isUncertain: false,
		isChained: false,
		loop: void 0
	};
	const decisive = walk.script(line, context, syntax);
	if (!walk.commands.some(({ name, args }) => name === "exit" && args[0]?.value === "0")) for (const last of decisive) for (const command of [last, ...last.succeeded]) command.isDecisive = true;
	return walk.commands;
}
let latest;
function commandsIn(line, syntax = "bash") {
	if (latest?.line !== line || latest.syntax !== syntax) latest = {
		line,
		syntax,
		commands: parseLine(line, syntax)
	};
	return latest.commands;
}
// src/core/shell/searches.ts
const MAY_SEARCH = /\b(?:[ef]?grep|rg|ag|g?sed|perl)\b| -[SG]|\b(?:sls|[Ss]elect-[Ss]tring)\b/;
function searchesIn(line, syntax, isUnfinished) {
	const start = line.search(MAY_SEARCH);
	if (start < 0) return [];
	if (isUnfinished) return [{
		start,
		end: line.length
	}];
	return commandsIn(line, syntax).flatMap((command) => command.program.searchesFor?.(command) ?? []);
}
// src/core/tools/shell.ts
const workdirOf = (args) => stringOf(args.workdir) || ".";
const spelledFolderOf = (command, args) => spelledIn(workdirOf(asArguments(args)), workFolderOf(command), { value: "." });
const folderOfCommand = (command, args, workspace) => workspace.pathsAsSpelled(spelledFolderOf(command, args))[0];
function filesWanted(command, workspace) {
	const files = [];
	for (const entry of command.isElsewhere ? [] : workspace.commandEntries) for (const item of [entry.with ?? [], entry.without ?? []].flat()) if (typeof item !== "string" && isOneOf([{ run: entry.run }], command)) textsFor(command, item.option, (file) => void files.push(file));
	return files;
}
function mayRewrite(command, name) {
	const { program, args, redirects, input } = command;
	const isForeseen = !input?.isOpen && (program.effects || command.inner.length > 0 || program.isReadOnly?.(command));
	const words = [
		...args,
		...redirects.map(({ file }) => file),
		input
	];
	return !isForeseen && !program.message && words.some((word) => word?.value.includes(name));
}
async function readFileTexts(command, workdir, workspace) {
	for (const file of filesWanted(command, workspace)) {
		const isOwn = command.options.some(({ value }) => value === file);
		const path = spelledIn(workdir, isOwn ? workFolderOf(command) : command.folder, file);
		if (!path || workspace.commandsSoFar.some((one) => mayRewrite(one, baseName(path)))) continue;
		const state = await workspace.stateOf(path);
		command.fileTexts = new Map(command.fileTexts).set(file, state && unixText(state));
	}
	workspace.commandsSoFar.push(command);
}
function shellTool(name, key, syntax) {
	const line = {
		type: "command",
		scopes: syntax === "bash" ? ["bash", "posix-shell"] : ["bash"],
		commandsIn: (text) => commandsIn(text, syntax),
		sparedIn: (text, isUnfinished) => searchesIn(text, syntax, isUnfinished)
	};
	return {
		name,
		runsCommands: true,
		acts: (args) => [{
			...line,
			text: stringOf(args[key])
		}],
		async *effects(args, workspace, event) {
			const text = stringOf(args[key]) ?? "";
			const readsFiles = commandsIn(text, syntax).some((one) => filesWanted(one, workspace).length > 0);
			const commands = readsFiles ? parseLine(text, syntax) : commandsIn(text, syntax);
			if (event && readsFiles) event.commandsIn = (asked) => asked === text ? commands : commandsIn(asked, syntax);
			for (const command of commands) {
				await readFileTexts(command, workdirOf(args), workspace);
				yield* actsOfCommands([command], workdirOf(args), workspace);
			}
		},
		sample: (text) => ({ [key]: text })
	};
}
const bash = shellTool(/^bash$/, "command", "bash");
const pwsh = shellTool(/^pwsh$/, "command", "powershell");
const terminalSend = shellTool(/^terminal_send$/, "text", "bash");
// src/core/tools/skill.ts
const HOMES = [
	".agents",
	".dsh",
	".claude",
	".codex",
	".gemini"
];
const skill = {
	...readOnlyTool(/^skill$/),
	async *effects(args, workspace) {
		const name = stringOf(args.name ?? args.skill)?.replace(/^\//, "") ?? "";
		for (const home of /^[\w-]+$/.test(name) ? HOMES : []) {
			const path = (0, node_path.join)(workspace.root, home, "skills", name, "SKILL.md");
			if ((await workspace.presenceOf(path))?.exists) yield reading(path, false);
		}
	},
	sample: (name) => ({ name })
};
// src/core/tools/index.ts
const TOOLS = [
	writeTool,
	editTool,
	anyFileTool,
	strReplaceEditor,
	readTool,
	applyPatch,
	notebookEdit,
	mcpWrite,
	mcpEdit,
	mcpMove,
	mcpRead,
	bash,
	pwsh,
	terminalSend,
	grep,
	skill,
	anyTool(/^run_code$/, "always"),
	readOnlyTool(/^(?:glob|todo_write|tool_search)$/, "always"),
	readOnlyTool(/^(?:exit_plan_mode|(?:create|update)_goal|subagent(?:_fork)?|send_message|report|ralph|workflow)$/, "unless-secret"),
	anyTool(/^subagent_\w+$/, "unless-secret"),
	readOnlyTool(/^(?:rule|get_goal|job_\w+|web_\w+|list_agents|interrupt_agent|ask_user_question|working_directory|terminal_(?:read|list))$/)
];
const UNKNOWN$1 = anyTool(/^/);
const toolNamed = (name) => TOOLS.find((tool) => tool.name.test(name.toLowerCase())) ?? UNKNOWN$1;
const isKnownTool = (name) => toolNamed(name) !== UNKNOWN$1;
const actsOf = (tool, args) => toolNamed(tool).acts(asArguments(args)) ?? UNKNOWN$1.acts(asArguments(args)) ?? [];
// src/core/rules/tool-names.ts
const OTHER_NAMES = {
	bash: "exec shell sh zsh terminal run command powershell exec_command shell_command local_shell run_command run_shell_command run_terminal_cmd execute_command",
	write: "write_file create_file write_to_file",
	edit: "multiedit replace search_replace replace_in_file ast_edit",
	read: "read_file view view_file",
	grep: "grep_search ast_grep",
	glob: "find ls list_directory",
	subagent: "agent spawn_agent invoke_agent",
	skill: "activate_skill",
	todo_write: "todowrite write_todos update_plan",
	web_fetch: "webfetch fetch",
	web_search: "websearch google_web_search",
	ask_user_question: "askuserquestion ask_user request_user_input",
	exit_plan_mode: "exitplanmode"
};
const dshNameFor = (name) => Object.keys(OTHER_NAMES).find((tool) => OTHER_NAMES[tool]?.split(" ").includes(name));
// src/core/rules/scopes.ts
const DEFAULT_SCOPES = [{ source: "text" }, { source: "tool" }];
const TOOL_SCOPE = /^(?:(?:tool|toolcall)(?:\s*:\s*([\w.-]+))?|([\w.-]+))\s*(?:\((.+)\))?$/i;
const COMMON_NAMES = [
	"text",
	"thinking",
	"tool",
	"write",
	"edit",
	"bash"
];
const OMP_TOOLS = new Map([
	["task", "subagent"],
	["todo", "todo_write"],
	["ask", "ask_user_question"]
]);
const FORMS = message("scopeForms");
function adviceOn(tool, isBare, named) {
	const ours = dshNameFor(tool);
	if (ours) return named.includes(ours) ? void 0 : message("useHostsToolName", ours);
	if (isKnownTool(tool) || COMMON_NAMES.includes(tool)) return void 0;
	const meant = /^(?:prose|all|any)$/.test(tool) ? "text" : nearMiss(tool, COMMON_NAMES);
	if (meant) return message("didYouMean", meant);
	return isBare && !tool.startsWith("mcp__") ? message("writeToolPrefix", tool, FORMS) : void 0;
}
function readScopes(header) {
	const words = header.words("scope");
	if (words.length === 0) return DEFAULT_SCOPES;
	const named = words.flatMap(({ text }) => TOOL_SCOPE.exec(text.toLowerCase())?.slice(1, 3) ?? []);
	return words.flatMap(({ text, line }) => {
		const lower = text.toLowerCase();
		if (lower === "text" || lower === "thinking") return [{ source: lower }];
		const [whole, prefixed, bare, globs] = TOOL_SCOPE.exec(text) ?? [];
		const written = (prefixed ?? bare)?.toLowerCase();
		const tool = OMP_TOOLS.get(written ?? "") ?? written;
		const files = splitList(globs ?? "");
		const problem = !whole || tool === "text" || tool === "thinking" ? FORMS : files.map(globProblem).find(Boolean);
		if (problem) {
			header.report("error", line, message("scopeIgnored", text, problem));
			return [];
		}
		const advice = tool && adviceOn(tool, bare !== void 0 && tool === written, named);
		if (advice) header.report("warning", line, message("scopeMeansTool", text, tool, advice));
		const scope = {
			source: "tool",
			...tool && { tool }
		};
		const scopes = tool === written ? [scope] : [{
			...scope,
			tool: written
		}, scope];
		return files.length > 0 ? scopes.flatMap((one) => files.map((glob) => ({
			...one,
			glob: withoutLeadingExtglob(glob)
		}))) : scopes;
	});
}
function scopeText({ source, tool, glob }) {
	return source + (tool ? `:${tool}` : "") + (glob ? `(${glob})` : "");
}
// src/core/rules/stream.ts
const CHANGES = ["write", "edit"].map((tool) => ({
	source: "tool",
	tool
}));
const CONDITION_KEYS = [...new Set(KINDS.map(({ key }) => key))];
function reportEmpty(header, keys, result) {
	const empty = keys.filter((key) => header.isBlank(key));
	for (const key of empty) header.report("warning", header.lineOf(key) ?? 1, message("keyIsEmpty", key, result));
	return empty.length > 0;
}
function valuesFor({ key, accepts, takes, needsGlobs }, header) {
	return header.all(key).filter((value) => {
		const isAccepted = (accepts?.(value, header) ?? (value.type !== "list" || value.items.length > 0)) && !(needsGlobs && header.words("globs").length === 0);
		if (!isAccepted && takes && value.raw !== "false" && !header.isBlank(key)) header.report("warning", value.line, message("valueIgnored", key, takes));
		return isAccepted;
	});
}
function readStream(header, parser) {
	const given = KINDS.map((kind) => ({
		kind,
		values: valuesFor(kind, header)
	})).filter(({ values }) => values.length > 0);
	if (given.length === 0) {
		const strayLine = header.lineOf("action") ?? header.lineOf("interruptMode") ?? header.lineOf("repeatMode");
		if (!reportEmpty(header, CONDITION_KEYS, message("soNothingEnforced")) && strayLine) header.report("warning", strayLine, message("keyLacksCondition"));
		readParts(header, []);
		readLimits(header, []);
		return;
	}
	reportEmpty(header, [
		...CONDITION_KEYS,
		"scope",
		"in",
		"allowCommand",
		"before",
		"action",
		"redact"
	], message("soKeyIgnored"));
	for (const key of [
		"command",
		"before",
		"requireCommand",
		"requireFirst",
		"allowCommand"
	]) checkGiven(header.all(key), header.report);
	const beforeLine = header.lineOf("before");
	if (beforeLine && !given.some(({ kind }) => kind.role === "obliges" || kind.isAboutRemovals)) header.report("warning", beforeLine, message("keyNeeds", "before", message("needsObligation")));
	const packageLine = header.lineOf("ifPackageHas");
	if (packageLine && !header.lineOf("requireCommand")) header.report("warning", packageLine, message("keyNeeds", "ifPackageHas", "requireCommand"));
	const read = given.flatMap(({ kind, values }) => kind.read(values, header, parser).map((condition) => ({
		kind: kind.name,
		...condition
	})));
	const conditions = given.every(({ kind }) => kind.comesFirst) && header.words("globs").length === 0 ? withCommandsAsCause(read) : read;
	const kinds = [...given.map(({ kind }) => kind), ...conditions.map(kindOf$1)];
	const [parts, limits] = [readParts(header, kinds), readLimits(header, kinds)];
	return {
		conditions,
		hasTrigger: kinds.some(({ role }) => !role),
		limits: limits.length > 0 ? limits : void 0,
		scopes: parts && header.words("scope").length === 0 ? CHANGES : readScopes(header),
		parts,
		...readAction(header, given.find(({ kind }) => kind.defaults?.action)?.kind.defaults?.action),
		namesAction: ["action", "interruptMode"].some((key) => header.all(key).length > 0),
		repeatGap: header.count("repeatGap"),
		redact: header.flag("redact") ?? header.text("redact") !== void 0,
		isScanned: header.flag("scan", "warning") ?? true,
		examples: readExamples(header)
	};
}
const triggersOf = ({ conditions, hasTrigger }) => conditions.filter((condition) => !hasTrigger || !kindOf$1(condition).role);
const withRole = ({ conditions }, role) => conditions.filter((condition) => kindOf$1(condition).role === role);
function asInOmp(stream, namesScope) {
	const globs = stream.conditions.filter(({ kind }) => kind === "glob");
	if (globs.length === 0 || !stream.conditions.some(({ kind }) => kind === "regex")) return stream;
	const scopes = globs.flatMap(({ text: glob }) => ["edit", "write"].map((tool) => ({
		source: "tool",
		tool,
		glob
	})));
	return {
		...stream,
		conditions: stream.conditions.filter((one) => !globs.includes(one)),
		scopes: [...namesScope ? stream.scopes : [], ...scopes]
	};
}
// src/core/judge/find.ts
async function find(book, event, batches) {
	const testing = batches.toReversed().map(({ tester, conditions }) => tester.test(event, conditions));
	return (testing.length > 1 ? (await Promise.all(testing.reverse())).flat() : await testing[0] ?? []).map((result) => ({
		rule: book.ruleOf(result.condition),
		event,
		...result
	}));
}
async function findInParts(book, event, batches) {
	const findings = await find(book, event, batches);
	if (!findings.some(({ rule }) => rule.stream.parts)) return findings;
	const kept = new Set();
	for (const [{ stream }, own] of byRule(findings)) for (const finding of await inParts(book.parser, event, stream.parts, own)) kept.add(finding);
	return findings.filter((finding) => kept.has(finding) || !kindOf$1(finding.condition).takesParts);
}
// src/core/judge/new-matches.ts
const diff$1 = onDemand("diff/lib/diff/array.js");
const DIFF_TIME_LIMIT_MS$1 = 100;
const NEIGHBOURS = 24;
const WRAPPED_LENGTH = 4e3;
const MAX_PAIRS$2 = 1e6;
const lettersOf = (text) => withPlainNumbers(text).replace(/[^\p{L}\p{N}]+/gu, "");
const unwrapped = (text) => withPlainNumbers(text).replace(/[\s'"\\;,()|]+/g, "");
function wordsOf(hit) {
	const text = matchedText(hit);
	return lettersOf(text) || text.replace(/\s+/g, "");
}
const IN_PLACE = [
	({ words, oldLine }) => oldLine === void 0 ? void 0 : `${oldLine} ${words}`,
	({ words, lead, trail }) => `${lead} ${words} ${trail}`,
	({ words, lead }) => `${lead} ${words}`,
	({ words, wordBefore, trail }) => `${wordBefore} ${words} ${trail}`
];
const ANYHOW = [
	({ words, trail }) => `${words} ${trail}`,
	({ words }) => words,
	({ oldLine }) => oldLine?.toString()
];
function unchangedLines(before, after) {
	const [old, now] = [before, after].map((text) => text.split("\n").map((line) => line.trim()));
	const shorter = Math.min(old.length, now.length);
	let [head, tail] = [0, 0];
	while (head < shorter && old[head] === now[head]) head++;
	while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
	const middleOf = (lines) => lines.slice(head, lines.length - tail);
	const middle = diff$1().diffArrays(middleOf(old), middleOf(now), { timeout: DIFF_TIME_LIMIT_MS$1 }) ?? [];
	const numbers = new Map();
	const keep = (from, to, count) => {
		for (let line = 1; line <= count; line++) numbers.set(to + line, from + line);
	};
	keep(0, 0, head);
	keep(old.length - tail, now.length - tail, tail);
	let [from, to] = [head, head];
	for (const { added, removed, count } of middle) {
		if (!added && !removed) keep(from, to, count);
		if (!added) from += count;
		if (!removed) to += count;
	}
	return numbers;
}
function signsIn(text, oldLineOf) {
	const locate = locator(text);
	return (hit) => {
		const { start = 0, end = 0 } = hit.span ?? {};
		const above = text.slice(Math.max(0, start - 192), start);
		return {
			hit,
			words: wordsOf(hit),
			oldLine: oldLineOf(locate(start).line),
			lead: lettersOf(above).slice(-24),
			wordBefore: above.match(/[\p{L}\p{N}]+/gu)?.at(-1) ?? "",
			trail: lettersOf(text.slice(end, end + 192)).slice(0, NEIGHBOURS)
		};
	};
}
function unpaired(before, after, keyOf) {
	const waiting = new Map();
	for (const item of before.toReversed()) {
		const key = keyOf(item);
		addTo(waiting, key, item);
	}
	const left = after.filter((item) => {
		const key = keyOf(item);
		return key === void 0 || waiting.get(key)?.pop() === void 0;
	});
	return [[...waiting.values()].flat(), left];
}
function placeFinder({ span, event: { text = "" } }) {
	const { start = 0, end = 0 } = span ?? {};
	let sides;
	return (own, longer) => {
		const extra = longer.length - own.length;
		if (extra <= 0 || !longer.includes(own)) return -1;
		sides ??= [unwrapped(text.slice(Math.max(0, start - WRAPPED_LENGTH), start)), unwrapped(text.slice(end, end + WRAPPED_LENGTH))];
		const lead = sides[0].slice(-extra);
		const at = (lead + own + sides[1].slice(0, extra)).indexOf(longer);
		return at < 0 ? -1 : lead.length - at;
	};
}
function withoutRewrapped([earlier, later]) {
	if (earlier.length * later.length > MAX_PAIRS$2) return [earlier, later];
	const describe = (signs) => ({
		signs,
		code: unwrapped(matchedText(signs.hit)),
		placeIn: placeFinder(signs.hit),
		taken: new Set()
	});
	const olds = earlier.map(describe);
	const left = later.map(describe).filter((now) => !olds.some(({ signs: { hit }, code, placeIn, taken }) => {
		if (hit.condition !== now.signs.hit.condition || hit.condition.kind !== "regex") return false;
		const place = placeIn(code, now.code) >= 0 ? 0 : now.placeIn(now.code, code);
		return place >= 0 && !taken.has(place) && taken.add(place);
	}));
	return [olds.filter(({ taken }) => taken.size === 0).map(({ signs }) => signs), left.map(({ signs }) => signs)];
}
function newMatchFinder(before, after) {
	let describe;
	return (earlier, later, { mayMove } = { mayMove: true }) => {
		if (earlier.length === 0) return later;
		if (mayMove && unpaired(earlier, later, wordsOf)[1].length === 0) return [];
		if (!describe) {
			const numbers = unchangedLines(before, after);
			describe = {
				earlier: signsIn(before, (line) => line),
				later: signsIn(after, (line) => numbers.get(line))
			};
		}
		const isOnChangedLine = ({ oldLine }) => Number(oldLine === void 0);
		let left = [earlier.map(describe.earlier), later.map(describe.later).sort((a, b) => isOnChangedLine(a) - isOnChangedLine(b))];
		for (const keyOf of IN_PLACE) left = unpaired(...left, keyOf);
		left = withoutRewrapped(left);
		for (const keyOf of mayMove ? ANYHOW : []) left = unpaired(...left, keyOf);
		return left[1].sort((a, b) => isOnChangedLine(b) - isOnChangedLine(a)).map(({ hit }) => hit);
	};
}
// src/core/judge/alterations.ts
async function alterationsIn(count, event) {
	const { before, effect, paths, formerPaths, otherBefores = [] } = event;
	if (before === void 0 && effect !== "create" && effect !== "delete") return [];
	if (!formerPaths && isReformat(event)) return [];
	async function byForm(hits) {
		const forms = new Map();
		for (const hit of hits) addTo(forms, formOf$1((await count.textOf(hit)).trim().replace(/[,;]$/, ""), paths[0] ?? ""), hit);
		return forms;
	}
	const [had, has] = [await byForm(await count.matchesBefore()), await byForm(await count.matchesIn(event.text))];
	const earlier = [had];
	for (const other of otherBefores) earlier.push(await byForm(await count.matchesIn(other)));
	if (count.failure) return [{
		...count.failure,
		event
	}];
	const gains = (form) => earlier.map((old) => (has.get(form)?.length ?? 0) - (old.get(form)?.length ?? 0));
	const lost = [...had].flatMap(([form, hits]) => hits.slice(hits.length + Math.max(...gains(form))));
	const added = [...has].flatMap(([form, hits]) => hits.slice(hits.length - Math.min(...gains(form))));
	return lost.length > 0 ? lost.map((gone) => ({
		rule: gone.rule,
		condition: gone.condition,
		event,
		isNew: true,
		gone
	})) : added.map((hit) => ({
		...hit,
		event,
		isNew: true
	}));
}
// src/core/judge/sites.ts
const CONTEXT = 800;
const MAX_LETTERS = 160;
const MAX_PAIRS$1 = 1e6;
function blockOf(hit) {
	const [{ text = "" }, { start: from = 0, end = 0 } = {}] = [hit.event, hit.span];
	const start = visibleStart(from, matchedText(hit));
	const [first, last] = [lineAround(text, start), lineAround(text, Math.max(start, end - 1))];
	const head = text.slice(first.start, last.end).trimEnd();
	if (!/[{:]$/.test(head) || !/test|fuzz/i.test(matchedText(hit))) return void 0;
	const rest = text.slice(last.end);
	const bodyEnd = rest.search(new RegExp(`\\n[ \\t]{0,${head.search(/\S/)}}\\S|$`));
	if (head.endsWith("{") && !/^\s*\}/.test(rest.slice(bodyEnd))) return void 0;
	const words = rest.slice(0, bodyEnd).match(/\p{L}[\p{L}\p{N}]+|\p{N}+/gu);
	const ending = /^\w(\w*)/.exec(text.slice(end - 1))?.[1] ?? "";
	const name = (matchedText(hit) + ending).match(/[\p{L}\p{N}_]+/gu)?.at(-1);
	return words ? digestOf([
		name,
		head.match(/(["'`]).*\1/)?.[0],
		...words
	].join(" ").toLowerCase()) : void 0;
}
function siteOf(hit) {
	const [{ text = "", isUnfinished = false }, { start: from = 0, end = 0 } = {}] = [hit.event, hit.span];
	const start = visibleStart(from, matchedText(hit));
	const [before, after] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(start, start + CONTEXT)];
	const lineEnd = after.indexOf("\n", end - start - 1);
	const lead = before.slice(before.lastIndexOf("\n") + 1).replace(/^export\b/, "");
	return {
		lead: lettersOf(lead).slice(-160),
		rest: lettersOf(lineEnd < 0 ? after : after.slice(0, lineEnd)).slice(0, MAX_LETTERS),
		before: lettersOf(before),
		after: lettersOf(after),
		isCutOff: isUnfinished && lineEnd < 0,
		barredFile: hit.barredFile,
		block: hit.block
	};
}
const isLineIn = (line, text) => text.before.endsWith(line.lead) && text.after.startsWith(line.rest);
const isSameLine = (added, removed) => isLineIn(added, removed) && (added.isCutOff || isLineIn(removed, added));
function withoutLines(sites, others) {
	const keyOf = ({ lead, rest }) => `${lead} ${rest}`;
	const unchanged = groupBy(others, keyOf);
	const changed = sites.filter((site) => !unchanged.get(keyOf(site))?.pop());
	const rewrapped = [...unchanged.values()].flat();
	if (changed.length * rewrapped.length > MAX_PAIRS$1) return changed;
	return changed.filter((site) => !take(rewrapped, site));
}
function take(sites, site, path = "") {
	const isSame = (other) => isSameLine(site, other) || !!site.block && site.block === other.block;
	const at = sites.findIndex((other) => other.barredFile !== path && isSame(other));
	if (at >= 0 && !site.isCutOff) sites.splice(at, 1);
	return at >= 0;
}
// src/core/judge/removals.ts
const TELLING_LENGTH = 300;
const MAX_PAIRS = 1e4;
const isJudgedLate = (condition) => condition.due !== void 0 && kindOf$1(condition).isAboutRemovals === true;
function versionOf(event, paths, text = "") {
	const { tree, isFragment, tool, scopes } = event;
	const version = {
		...changeEvent({
			paths,
			text: withUnixLines(text)
		}),
		tree,
		isFragment
	};
	return event.text === void 0 ? version : {
		...version,
		tool,
		scopes
	};
}
const covers = (book, rule, event, paths = event.paths) => !paths.at(-1)?.startsWith("../") && !book.missOf(rule, versionOf(event, paths));
var Count = class {
	failure;
	book;
	condition;
	event;
	constructor(book, condition, event) {
		this.book = book;
		this.condition = condition;
		this.event = event;
	}
	async matchesIn(text, paths = this.event.paths) {
		const { book, condition, event } = this;
		if (!text || !covers(book, book.ruleOf(condition), event, paths)) return [];
		const batch = {
			tester: book.testerOf(condition),
			conditions: [condition]
		};
		const found = await findInParts(book, versionOf(event, paths, text), [batch]);
		this.failure ??= found.find((finding) => !isMatch(finding));
		if (kindOf$1(condition).comparesTexts) return found.filter(isMatch);
		return [...new Map(found.filter(isMatch).map((hit) => [startOf(hit), hit]))].sort(([a], [b]) => a - b).map(([, hit]) => hit);
	}
	async textOf(hit) {
		const [{ parts }, { paths, text = "", isFragment }] = [hit.rule.stream, hit.event];
		const spans = parts && await spansOfParts(this.book.parser, {
			paths,
			text,
			isFragment
		}, parts);
		const { start = 0, end = 0 } = hit.span ?? {};
		if (!spans) return matchedText(hit);
		return spans.map((span) => text.slice(Math.max(start, span.start), Math.min(end, span.end))).join("");
	}
	async matchesBefore() {
		const { book, condition, event } = this;
		const { laterPaths, formerPaths, before, readBefore } = event;
		if (laterPaths && covers(book, book.ruleOf(condition), event, laterPaths)) return [];
		return this.matchesIn(before ?? await readBefore?.(), formerPaths);
	}
};
const startOf = (hit) => visibleStart(hit.span?.start ?? 0, matchedText(hit));
const sitesOf = (hits) => hits.map((hit) => ({
	...siteOf(hit),
	hit
}));
function wordsFrom({ hit }) {
	const start = startOf(hit);
	return new Set(hit.event.text?.slice(start, start + TELLING_LENGTH).match(/[\p{L}\p{N}]+/gu));
}
function withoutReworded(lost, fresh) {
	if (lost.length * fresh.length > MAX_PAIRS) return lost.slice(fresh.length);
	const [olds, news] = [lost.map(wordsFrom), fresh.map(wordsFrom)];
	const pairs = olds.flatMap((old, at) => news.map((words) => {
		const shared = [...words].filter((word) => old.has(word)).length;
		return {
			site: lost[at],
			words,
			likeness: shared / Math.max(1, old.size + words.size - shared)
		};
	}));
	const paired = new Set();
	for (const { site, words } of pairs.sort((a, b) => b.likeness - a.likeness)) if (!paired.has(site) && !paired.has(words)) paired.add(site).add(words);
	return lost.filter((site) => !paired.has(site));
}
function toEndOfLine(hit) {
	const [start, end] = [startOf(hit), hit.span?.end ?? 0];
	return {
		...hit,
		span: {
			start,
			end: lineAround(hit.event.text ?? "", Math.max(start, end - 1)).end
		}
	};
}
async function removalsBy(book, condition, event) {
	const count = new Count(book, condition, event);
	if (kindOf$1(condition).comparesTexts) return alterationsIn(count, event);
	const had = await count.matchesBefore();
	const has = had.length > 0 ? await count.matchesIn(event.text) : [];
	if (count.failure) return [{
		...count.failure,
		event
	}];
	if (has.length >= had.length) return [];
	const [old, now] = [sitesOf(had), sitesOf(has)];
	let lost = withoutLines(old, now);
	const fresh = withoutLines(now, old);
	for (const other of event.otherBefores ?? []) {
		const absent = new Set(withoutLines(lost, withoutLines(sitesOf(await count.matchesIn(other)), now)));
		lost = lost.filter((site) => !absent.has(site));
	}
	const rule = book.ruleOf(condition);
	return withoutReworded(lost, fresh).map(({ hit }) => ({
		rule,
		condition,
		event,
		isNew: true,
		gone: {
			...toEndOfLine(hit),
			block: blockOf(hit)
		}
	}));
}
const conditionsFor = (book, event) => event.type === "change" && (event.text !== void 0 || event.effect === "delete") ? book.removals.filter((condition) => covers(book, book.ruleOf(condition), event)) : [];
async function removalsIn(book, event, wants) {
	const findings = [];
	for (const condition of event.isUnfinished ? [] : conditionsFor(book, event)) if (wants?.(book.ruleOf(condition), condition) !== false) findings.push(...await removalsBy(book, condition, event));
	return findings;
}
async function matchesGained(book, event) {
	const gained = [];
	for (const condition of conditionsFor(book, event).filter((one) => !kindOf$1(one).comparesTexts)) {
		const count = new Count(book, condition, event);
		const now = sitesOf(await count.matchesIn(event.text));
		const had = now.length > 0 ? await count.matchesBefore() : [];
		const oldBlocks = lazily(() => new Set(had.map(blockOf)));
		for (const { hit } of withoutLines(now, sitesOf(had))) {
			const block = blockOf(hit);
			gained.push(block && !oldBlocks().has(block) ? {
				...hit,
				block
			} : hit);
		}
	}
	return gained;
}
// src/core/judge/scope.ts
function spares({ globs, stream }, { glob }, { spared }) {
	if (spared === void 0 || stream.redact) return spared === "always";
	return spared !== "by-rules-with-globs" || globs.length > 0 || glob !== void 0;
}
function admits(rule, scope, channel) {
	const { source, tool } = scope;
	if (source !== channel.source) return false;
	if (tool === void 0) return !spares(rule, scope, channel);
	const isOtherFileTool = () => tool !== "write" && tool !== "edit" && toolNamed(tool).changesFiles === true;
	return channel.scopes.includes(tool) || channel.scopes.includes("*") && isOtherFileTool();
}
function listensTo(rule, channel) {
	return (channel.source === "tool" || rule.globs.length === 0 || rule.stream.takesFileless === true) && rule.stream.scopes.some((scope) => admits(rule, scope, channel));
}
function mayApply(rule, channel) {
	const isCommand = channel.type === "command";
	return rule.stream.conditions.map(kindOf$1).some(({ isAboutCommands, isAboutPaths, isAboutRemovals, judges, role, comesFirst }) => {
		if (role === "obliges") return isCommand || !!comesFirst && channel.type === "change";
		if (role && rule.stream.hasTrigger) return false;
		if (isAboutCommands || isAboutPaths || isAboutRemovals) return isCommand || judges?.(channel);
		return listensTo(rule, channel);
	});
}
function sparedTest(event) {
	let parts;
	return ({ rule, condition, span, within }) => {
		if (!event.sparedIn || !span || kindOf$1(condition).isAboutCommands || within !== void 0) return false;
		if (listensTo(rule, {
			...event,
			spared: "unless-secret"
		})) return false;
		parts ??= event.sparedIn(event.text ?? "", event.isUnfinished ?? false);
		return parts.some(({ start, end }) => start <= span.start && span.end <= end);
	};
}
function missOf(rule, event, globs) {
	const scopes = rule.stream.scopes.filter((scope) => admits(rule, scope, event));
	if (scopes.length === 0) return "scope";
	if ((rule.globs.length === 0 || rule.stream.takesFileless && event.paths.length === 0 && event.type !== "change") && scopes.some(({ glob }) => glob === void 0)) return void 0;
	const scopeGlobs = scopes.flatMap(({ glob }) => glob ?? []);
	const covers = (path) => globs.cover(rule.globs, path) && (scopeGlobs.length < scopes.length || globs.cover(scopeGlobs, path));
	return event.paths.some(covers) ? void 0 : "glob";
}
// src/core/judge/rulebook.ts
const isMarkdown = (path) => RULE_EXTENSION.test(path);
var Rulebook = class {
	rules;
	deferred;
	asking;
	obliging;
	limited;
	removals;
	secretRules;
	fileRules;
	root;
	parser;
	globs = new Globs();
	owners = new Map();
	compiled;
	hasPathConditions;
	representatives;
	selections = new Map();
	ownPaths = new Map();
	constructor(rules, root, toolkit) {
		this.rules = rules.filter(isEnforcedRule);
		const having = (role) => this.rules.filter(({ stream }) => withRole(stream, role).length > 0);
		this.asking = new Set(having("asks"));
		this.obliging = new Set(having("obliges"));
		this.limited = this.rules.filter(({ stream }) => stream.limits);
		const withParts = this.rules.filter(({ stream }) => stream.parts);
		this.deferred = new Set([
			...withParts,
			...this.limited,
			...having("narrows"),
			...this.asking,
			...this.obliging
		]);
		this.secretRules = this.rules.filter(({ stream }) => stream.redact);
		const anyChange = changeEvent({
			paths: [],
			text: ""
		});
		this.fileRules = this.rules.filter((rule) => isUsersOwn(rule) && (this.obliging.has(rule) || mayApply(rule, anyChange)));
		this.root = root;
		this.parser = toolkit.parser;
		for (const rule of this.rules) for (const condition of rule.stream.conditions) this.owners.set(condition, rule);
		this.compiled = KINDS.map((kind) => {
			const conditions = [...this.owners.keys()].filter((condition) => condition.kind === kind.name);
			return {
				kind,
				conditions,
				tester: kind.compile(conditions, {
					...toolkit,
					globs: this.globs
				})
			};
		});
		this.removals = this.compiled.flatMap(({ kind, conditions }) => kind.isAboutRemovals ? conditions : []);
		this.hasPathConditions = this.compiled.some(({ kind, conditions }) => kind.isAboutPaths && conditions.length > 0);
	}
	ruleOf(condition) {
		return this.owners.get(condition);
	}
	testerOf(condition) {
		return this.compiled[KINDS.indexOf(kindOf$1(condition))].tester;
	}
	obstaclesTo({ path, stream }) {
		return stream.conditions.flatMap((condition) => {
			const obstacle = this.testerOf(condition).obstacle?.(condition);
			if (!obstacle) return [];
			const words = message("ruleUnjudgeable", obstacle.words);
			return problemAt(obstacle.severity, path, condition.line, words);
		});
	}
	forChannel(channel) {
		return this.select(channel, "any file", (rule, kind) => kind.isAboutCommands || listensTo(rule, channel));
	}
	forEvent(event) {
		const choiceOf = ({ globs, stream }) => JSON.stringify([
			globs,
			stream.scopes,
			stream.redact,
			stream.takesFileless
		]);
		this.representatives ??= [...new Map(this.rules.map((rule) => [choiceOf(rule), rule])).values()];
		const misses = this.representatives.map((rule) => missOf(rule, event, this.globs) ? 0 : 1).join("");
		const own = event.paths.some(isMarkdown) ? this.rules.findIndex((rule) => this.isOwnFile(rule, event)) : -1;
		return this.select(event, `${misses} ${own}`, (rule, kind) => !kind.isAboutRemovals && (kind.isAboutCommands || !this.missOf(rule, event)));
	}
	forSecrets(channel) {
		return this.select(channel, "secrets", ({ stream }) => stream.redact);
	}
	forPaths(event) {
		if (!this.hasPathConditions) return [];
		const covers = (rule) => event.paths.some((path) => this.globs.cover(rule.globs, path)) && !this.isOwnFile(rule, event);
		return this.batches(event, true, covers);
	}
	watchesFile(path) {
		const event = changeEvent({
			paths: [path],
			text: ""
		});
		return this.fileRules.some((rule) => {
			const { conditions } = rule.stream;
			if (conditions.map((condition) => kindOf$1(condition).watches?.(condition)).some((globs) => globs && this.globs.cover(globs, path))) return true;
			return this.obliging.has(rule) || conditions.some((one) => kindOf$1(one).isAboutPaths) ? this.globs.cover(rule.globs, path) : !this.missOf(rule, event);
		});
	}
	wantsRead(path) {
		return [...this.obliging].flatMap(({ stream }) => stream.conditions.map((condition) => kindOf$1(condition).wantsRead?.(condition))).some((globs) => globs && this.globs.cover(globs, path));
	}
	mattersBelow = (folder) => this.rules.some(({ globs, stream }) => stream.conditions.map(kindOf$1).some((kind) => kind.isAboutPaths || kind.isAboutRemovals || kind.role === "obliges") && mayCoverBelow(globs, folder));
	missOf(rule, event) {
		return missOf(rule, event, this.globs) ?? (this.isOwnFile(rule, event) ? "own file" : void 0);
	}
	select(channel, selection, isSelected) {
		const key = [
			channel.type,
			channel.source,
			channel.tool,
			channel.scopes,
			channel.spared,
			selection
		];
		return valueAt(this.selections, key.join(" "), () => this.batches(channel, false, isSelected));
	}
	batches(channel, aboutPaths, isSelected) {
		return this.compiled.flatMap(({ kind, tester, conditions: all }) => {
			if (kind.role || (kind.isAboutPaths ?? false) !== aboutPaths || kind.judges?.(channel) === false) return [];
			const conditions = all.filter((condition) => isSelected(this.ruleOf(condition), kind));
			return conditions.length > 0 ? [{
				tester,
				conditions
			}] : [];
		});
	}
	isOwnFile(rule, { type, paths }) {
		if (type !== "change" || !paths.some(isMarkdown)) return false;
		const own = valueAt(this.ownPaths, rule, () => [rule.path, rule.file ?? rule.path].map((path) => projectPath(path, this.root)));
		return paths.some((path) => own.includes(path));
	}
};
const only = (batches, keeps) => batches.map((batch) => batch.conditions.every(keeps) ? batch : {
	tester: batch.tester,
	conditions: batch.conditions.filter(keeps)
}).filter(({ conditions }) => conditions.length > 0);
// src/core/judge/matches.ts
async function narrow(book, rule, event, found, wants) {
	const standsAlone = !rule.stream.hasTrigger && event.effect !== "delete" && !book.missOf(rule, event);
	if (!standsAlone && !found.some(isMatch)) return found;
	let first;
	for (const condition of withRole(rule.stream, "narrows")) {
		if (wants?.(rule, condition) === false) return [];
		const [finding] = await find(book, event, [{
			tester: book.testerOf(condition),
			conditions: [condition]
		}]);
		if (!finding || !isMatch(finding)) return finding ? [finding] : [];
		first ??= finding;
	}
	if (!standsAlone) return found;
	const [question] = withRole(rule.stream, "asks").filter((condition) => wants?.(rule, condition) !== false);
	return first ? [first] : question ? [{
		rule,
		event,
		condition: question,
		isNew: true
	}] : [];
}
async function findNarrowed(book, event, all, wants) {
	const batches = wants ? only(all, (condition) => wants(book.ruleOf(condition), condition)) : all;
	const isSpared = sparedTest(event);
	const findings = (await findInParts(book, event, batches)).filter((finding) => !isSpared(finding));
	if (book.deferred.size === 0) return findings;
	const own = byRule(await withinLimits("match", findings, book.globs));
	const narrowing = [...book.deferred].map((rule) => narrow(book, rule, event, own.get(rule) ?? [], wants));
	const narrowed = (await Promise.all(narrowing)).flat();
	return [...findings.filter(({ rule }) => !book.deferred.has(rule)), ...narrowed];
}
const mayBeOld = (finding) => isMatch(finding) && !finding.isNew;
async function onlyNew(book, event, findings, excused, before = event.before, paths = event.formerPaths ?? event.paths) {
	const { text = "" } = event;
	const suspects = new Set(findings.filter(mayBeOld).map(({ rule }) => rule));
	if (before === void 0 || suspects.size === 0) return findings;
	const exceptions = event.exceptions && { counts: event.exceptions.counts };
	const earlier = {
		...event,
		paths,
		text: before,
		before,
		written: void 0,
		json: void 0,
		exceptions
	};
	const had = await findNarrowed(book, earlier, book.forEvent(earlier), (rule) => suspects.has(rule));
	const wasExcused = excusedAmong(earlier, had);
	const commented = stillExcused(wasExcused, before, text);
	const newAmong = newMatchFinder(before, text);
	return [...byRule(findings)].flatMap(([rule, own]) => {
		const ofRule = (some) => some.filter((finding) => finding.rule === rule);
		const old = ofRule(had).filter((finding) => !wasExcused.has(finding));
		const unpaired = newAmong(old.filter(isMatch), own.filter(mayBeOld));
		const later = [...ofRule(excused).filter(isMatch), ...unpaired];
		const fresh = newAmong(ofRule(commented).filter(isMatch), later, { mayMove: false }).filter((hit) => !excused.includes(hit));
		const unknown = fresh.length > 0 && old.find((finding) => !isMatch(finding));
		return [...unknown ? [{
			...unknown,
			event
		}] : fresh, ...own.filter((finding) => !mayBeOld(finding))];
	});
}
async function addedMatches(book, event, wants) {
	const all = await findNarrowed(book, event, [...book.forPaths(event), ...book.forEvent(event)], wants);
	if (all.length === 0) return all;
	const exceptions = excusedAmong(event, all);
	const [findings, excused] = [all.filter((finding) => !exceptions.has(finding)), [...exceptions.keys()]];
	if (findings.length === 0 || event.before === void 0 && !event.otherBefores) return findings;
	const sets = (await Promise.all((event.otherBefores ?? []).map((before) => onlyNew(book, event, findings, excused, before, event.paths)))).map((list) => new Set(list));
	return (await onlyNew(book, event, findings, excused)).filter((finding) => !isMatch(finding) || sets.every((set) => set.has(finding)));
}
async function newMatches(book, event, wants) {
	const findings = await addedMatches(book, event, wants);
	if (book.removals.length === 0) return findings;
	for (const [rule, own] of byRule(await withinLimits("match", await removalsIn(book, event, wants), book.globs))) findings.push(...await narrow(book, rule, event, own, wants));
	return findings;
}
// src/core/judge/moves.ts
const mayHaveMoved = (finding) => isMatch(finding) && finding.event.type === "change" && !finding.isNew && !!finding.span && !finding.within;
async function matchesLost(book, paths, text, others) {
	if (!text || others.includes(text)) return [];
	async function sitesIn(version, wants) {
		const event = {
			...changeEvent({
				paths,
				text: version
			}),
			exceptions: void 0
		};
		const hits = version ? (await newMatches(book, event, wants)).filter(mayHaveMoved) : [];
		return groupBy(hits.map((hit) => ({
			...siteOf(hit),
			hit
		})), ({ hit }) => hit.rule);
	}
	const had = await sitesIn(text, (rule) => !book.obliging.has(rule));
	if (had.size === 0) return [];
	const later = await Promise.all(others.map((other) => sitesIn(other, (rule) => had.has(rule))));
	return [...had].flatMap(([rule, sites]) => {
		const lacking = later.map((other) => new Set(withoutLines(sites, other.get(rule) ?? [])));
		return sites.filter((site) => lacking.every((lost) => lost.has(site))).map(({ hit }) => hit);
	});
}
var Moves = class Moves {
	otherEnds;
	foundEarlier;
	endOf = (finding) => mayHaveMoved(finding) ? finding : void 0;
	spare;
	constructor(removed, foundEarlier) {
		this.otherEnds = removed;
		this.foundEarlier = foundEarlier;
	}
	static away(gained, foundEarlier) {
		const moves = new Moves(gained, foundEarlier);
		moves.endOf = ({ gone }) => gone;
		return moves;
	}
	async leaveOut(findings) {
		if (!findings.some(this.endOf)) return findings;
		const spare = await (this.spare ??= this.findSpare());
		return findings.filter((finding) => !this.claim(spare, finding));
	}
	async findSpare() {
		const spare = new Map();
		for await (const hits of this.otherEnds()) for (const hit of hits) addTo(spare, hit.rule.path, structuredClone(siteOf(hit)));
		if (spare.size > 0) for (const finding of await this.foundEarlier?.() ?? []) this.claim(spare, finding);
		return spare;
	}
	claim(spare, finding) {
		const [sites, end] = [spare.get(finding.rule.path), this.endOf(finding)];
		return !!sites && !!end && take(sites, siteOf(end), finding.event.paths[0]);
	}
};
// src/core/judge/causes.ts
const isSetOffByAnyChange = ({ stream }) => !stream.hasTrigger && withRole(stream, "narrows").length === 0;
const isSetOffByAlterations = ({ stream }) => stream.hasTrigger && triggersOf(stream).every((condition) => kindOf$1(condition).comparesTexts);
const isOnlyFormatted = (event) => event.effect === "modify" && !event.formerPaths && !!event.text?.trim() && isReformat(event);
async function mayAlter(book, event, parts) {
	const { paths, effect, isFragment, formerPaths } = event;
	const before = effect === "create" ? "" : event.before;
	const text = effect === "delete" ? "" : event.text;
	if (before === void 0 || text === void 0 || formerPaths) return true;
	if (text.trim() === "" && text !== "" && !isFragment) return true;
	return altersParts(book.parser, {
		paths,
		before,
		text,
		isFragment
	}, parts);
}
function deedsIn(deed, hits) {
	if (deed.event.type !== "command") return [deed];
	const commands = new Set(hits.flatMap(({ command }) => command || !deed.isUpcoming ? [command] : []));
	return Array.from(commands, (command) => ({
		...deedAt(deed.event, deed.time + (command?.pipelineOrder ?? 0)),
		command
	}));
}
async function causesOf(book, rule, { deeds, forgiven }) {
	const [causes, failures] = [[], []];
	const covers = (path) => !path.startsWith("../") && book.globs.cover(rule.globs, path);
	const forgivenAt = forgiven?.[rule.path];
	const parts = isSetOffByAnyChange(rule) ? rule.stream.parts : void 0;
	const allowed = limitOf(rule, allowCommand);
	const counts = ({ spares, sparesRules, madeBy }) => !sparesRules?.includes(rule.path) && !parts?.every((part) => spares?.includes(part)) && !isAllowed(allowed, madeBy);
	const narrow = (deed) => (deed.narrowedTo ? deed.narrowedTo(counts) : counts(deed.event) && deed) || [];
	const narrowed = parts || rule.stream.limits || isSetOffByAlterations(rule) ? deeds.flatMap(narrow) : deeds;
	const moves = Moves.away(async function* () {
		for (const { event } of deeds) yield matchesGained(book, event);
	});
	for (const deed of narrowed.filter((one) => forgivenAt === void 0 || one.isLaterThan(forgivenAt))) {
		const { event } = deed;
		const found = isSetOffByAnyChange(rule) ? void 0 : await moves.leaveOut(await newMatches(book, event, (other) => other === rule));
		if (found?.some(isMatch)) causes.push(...deedsIn(deed, found.filter(isMatch)));
		else if (found) failures.push(...found);
		else if (event.type === "change" && event.paths.some(covers) && (!parts || await mayAlter(book, event, parts))) causes.push(deed);
	}
	return {
		causes,
		failures
	};
}
// src/core/judge/obligations.ts
const comesBefore = ({ time, event }, command, now) => event.type === "command" ? Math.ceil(time) < now + command.pipelineOrder : time < now + command.order;
async function momentsIn(event, due, blocks) {
	const { type, lastReply, commandsIn, text = "" } = event;
	if (due.atOnce) return [{ period: type === "finish" ? "turn" : "call" }];
	if (type !== "finish") return (commandsIn?.(text) ?? []).filter((command) => isRunOf(due.beforeCommands, command)).map((command) => ({
		period: "session",
		command
	}));
	if (lastReply === void 0) return [{
		period: "session",
		isClaim: due.saying.length > 0
	}];
	const reason = await dueAfter(due, lastReply, blocks);
	if (typeof reason === "object") return reason.failure;
	return reason ? [{
		period: reason === "claim" ? "session" : "turn",
		isClaim: reason === "claim"
	}] : [];
}
async function owedByItself(book, about, past) {
	const { rule, event, condition } = about;
	const deeds = isOnlyFormatted(event) ? [] : [deedAt(event, past.now)];
	const { causes, failures: findings } = await causesOf(book, rule, {
		...past,
		deeds
	});
	for (const cause of causes) {
		const command = cause.command ?? (typeof event.madeBy === "object" ? event.madeBy[0] : void 0);
		const occasion = {
			isFinish: false,
			command,
			needsProof: false
		};
		for (const owing of await book.testerOf(condition).owed?.(condition, [cause], past, occasion) ?? []) findings.push({
			...about,
			command,
			span: cause.command?.span,
			owing: {
				...owing,
				causes: []
			}
		});
	}
	return findings;
}
async function owedByPast(book, about, past, moments) {
	const { rule, event, condition } = about;
	const { causes, failures: findings } = await causesOf(book, rule, past);
	const isHere = (command) => past.isHere?.(command) !== false;
	for (const { command: due, isClaim } of moments.filter((one) => !one.command || isHere(one.command))) {
		const command = due && {
			...due,
			succeeded: due.succeeded.filter(isHere)
		};
		const isEarlier = (deed) => !command || comesBefore(deed, command, past.now);
		if (!isClaim && !causes.some(isEarlier)) continue;
		const soFar = {
			...past,
			deeds: past.deeds.filter(isEarlier)
		};
		const occasion = {
			isFinish: !command,
			command,
			claimCovers: isClaim ? past.forgiven?.[rule.path] ?? 0 : void 0,
			needsProof: event.blocks?.(rule) ?? false
		};
		const owings = await book.testerOf(condition).owed?.(condition, causes.filter(isEarlier), soFar, occasion);
		for (const owing of owings ?? []) findings.push({
			...about,
			command: due,
			span: due?.span,
			owing
		});
	}
	return findings;
}
async function unmetObligations(book, event, wants) {
	const findings = [];
	const known = new Map();
	const pastsOver = async (period) => (await event.pasts?.(period) ?? []).map((past) => ({
		...past,
		deeds: past.deeds.filter((deed) => !isOnlyFormatted(deed.event))
	}));
	for (const rule of book.obliging) for (const condition of withRole(rule.stream, "obliges")) {
		if (!condition.due || wants?.(rule, condition) === false) continue;
		const about = {
			rule,
			event,
			condition
		};
		const moments = await momentsIn(event, condition.due, event.blocks?.(rule) ?? false);
		if (!Array.isArray(moments)) findings.push({
			...about,
			failure: moments
		});
		if (!Array.isArray(moments) || !moments[0]) continue;
		const { period } = moments[0];
		const isWaived = (past) => kindOf$1(condition).comesFirst && past.forgiven?.[rule.path] !== void 0;
		for (const past of (await valueAt(known, period, pastsOver)).filter((one) => !isWaived(one))) findings.push(...await (period === "call" ? owedByItself(book, about, past) : owedByPast(book, about, past, moments)));
	}
	return findings;
}
// src/core/judge/judge.ts
const EVENTS_AT_A_TIME = 100;
async function withQuestions(book, event, findings) {
	const results = [];
	for (const [rule, own] of byRule(findings)) {
		const [condition] = book.obliging.has(rule) ? [] : withRole(rule.stream, "asks");
		if (condition && isReformat(event)) continue;
		results.push(condition && own.some(isMatch) ? await find(book, event, [{
			tester: book.testerOf(condition),
			conditions: [condition]
		}]) : own);
	}
	return results.flat();
}
async function judge(book, event, wants) {
	const { obliging, asking } = book;
	const firesByItself = (rule, condition) => !obliging.has(rule) && wants?.(rule, condition) !== false;
	const found = await newMatches(book, event, obliging.size > 0 ? firesByItself : wants);
	const all = event.pasts ? [...found, ...await unmetObligations(book, event, wants)] : found;
	const findings = book.limited.length > 0 ? await withinLimits("verdict", all, book.globs) : all;
	return asking.size > 0 ? withQuestions(book, event, findings) : findings;
}
async function rulesAllowing(book, event) {
	const asIfBroken = book.limited.flatMap((rule) => rule.stream.conditions.slice(0, 1).map((condition) => ({
		rule,
		event,
		condition
	})));
	const standing = byRule(await withinLimits("verdict", asIfBroken, book.globs));
	return book.limited.filter((rule) => !standing.has(rule));
}
async function judgeAll(book, events, wants, sift) {
	const findings = [];
	const firedOn = new Map();
	for (const [at, event] of events.entries()) {
		if (at % EVENTS_AT_A_TIME === 99) await yieldToEventLoop();
		const fired = firedOn.get(event.paths[0]) ?? new Set();
		firedOn.set(event.paths[0], fired);
		const isWanted = wants?.(event);
		const all = await judge(book, event, fired.size === 0 ? isWanted : (rule, condition) => !fired.has(rule) && isWanted?.(rule, condition) !== false);
		const found = sift && all.length > 0 ? await sift(all) : all;
		findings.push(...firstOfEachRule(found));
		for (const { rule } of found.filter(isMatch)) fired.add(rule);
	}
	return findings;
}
function firstOfEachRule(findings) {
	const firsts = new Map();
	for (const finding of findings) {
		const known = firsts.get(finding.rule);
		if (!known || !isMatch(known) && isMatch(finding)) firsts.set(finding.rule, finding);
	}
	return [...firsts.values()].flatMap((first) => isMatch(first) && first.owing ? findings.filter((one) => one.rule === first.rule && isMatch(one) && one.span === first.span) : first);
}
// src/shared-words.ts
const WITHHELD_FILE = inEnglish(message("withheldFile"));
const fileName = (file) => !file || file === WITHHELD_FILE ? message("withheldFile") : file;
const DSH_CONTROLS = {
	forgive: "/rules forgive",
	reload: message("way.reload"),
	hasRuleTool: true,
	cutsRepliesOff: true,
	hasModeThatAsks: true
};
const wayToOverrule = ({ reload } = DSH_CONTROLS) => message("way.overrule", reload);
function wayOutForUser(outcome, rules, isObligation, controls = DSH_CONTROLS) {
	const forgive = message("way.forgive", rules.map((name) => `\`${controls.forgive} ${name}\``));
	const pastDenial = isObligation ? forgive : wayToOverrule(controls);
	switch (outcome) {
		case "deny": return pastDenial;
		case "nobody-to-ask": return controls.hasModeThatAsks ? message("way.beAsked", pastDenial) : pastDenial;
		case "rejected": return message("way.approve");
		case "hold-staged": return message("way.stage");
		case "hold":
		case "fail": return forgive;
		default: return;
	}
}
const leavesDebt = (outcome, isObligation) => [
	"owe",
	"hold",
	"hold-staged",
	"send-back",
	"left-undone",
	"fail"
].includes(outcome) || isObligation && (outcome === "deny" || outcome === "interrupt");
// src/core/git/worktrees.ts
const MAIN = ".";
const keyOfFile = ({ path, tree }) => `${tree?.name ?? ""}:${path}`;
const pathOfKey = (key) => key.slice(key.indexOf(":") + 1);
const distinctTrees = (trees) => [...new Map(trees.map((tree) => [tree.name, tree])).values()];
const pathFromRoot = ({ path, tree }) => tree?.name ? `${tree.folder}/${path}` : path;
async function pathIn(files, file) {
	const { text } = await readState(files, file);
	return text && (0, node_path.resolve)((0, node_path.dirname)(file), text.replace(/^gitdir: /, "").trim());
}
async function layoutOf(files, root, top = root) {
	const marker = (0, node_path.join)(top, ".git");
	const info = await files.inspect(marker).catch(() => void 0);
	if (!info) return (0, node_path.dirname)(top) === top ? void 0 : layoutOf(files, root, (0, node_path.dirname)(top));
	const own = info.type === "file" ? await pathIn(files, marker) : void 0;
	const common = own && (await pathIn(files, (0, node_path.join)(own, "commondir")) ?? own);
	return {
		top,
		own: own ?? marker,
		common: common ?? marker,
		prefix: (0, node_path.relative)(top, root)
	};
}
async function lastingName(files, common, name) {
	const added = await files.inspect((0, node_path.join)(common, "worktrees", name, "commondir")).catch(() => void 0);
	return added ? `${name} ${digestOf(added.version).slice(0, 8)}` : name;
}
var Worktrees = class {
	own;
	all;
	files;
	layout;
	constructor(root, files = () => void 0) {
		this.own = {
			name: "",
			root,
			folder: ""
		};
		this.all = [this.own];
		this.files = files;
	}
	async refresh() {
		const [files, { own }] = [this.files(), this];
		const layout = files && (this.layout ??= await layoutOf(files, own.root));
		if (!files || !layout) return;
		const { common, prefix } = layout;
		const names = (await files.list?.((0, node_path.join)(common, "worktrees")).catch(() => void 0) ?? []).map(({ name }) => name);
		if (names.length > 0 && (0, node_path.basename)(common) === ".git") names.push(MAIN);
		const found = await Promise.all(names.map(async (name) => {
			const marker = name === MAIN ? common : await pathIn(files, (0, node_path.join)(common, "worktrees", name, "gitdir"));
			if (!marker || !await files.inspect(marker).catch(() => void 0)) return [];
			const root = (0, node_path.join)((0, node_path.dirname)(marker), prefix);
			const folder = await files.realPath(root);
			return folder ? [{
				name: await lastingName(files, common, name),
				root,
				folder
			}] : [];
		}));
		const depthOf = ({ folder }) => (0, node_path.resolve)(own.root, folder).length;
		this.all = [own, ...found.flat()].sort((a, b) => depthOf(b) - depthOf(a));
	}
	locate(fromRoot) {
		const { own, all } = this;
		if (all.length > 1) for (const tree of all) for (const root of [(0, node_path.resolve)(own.root, tree.folder), tree.root]) {
			const path = projectPath(fromRoot, root, own.root);
			if (!/^\.\.(?:\/|$)/.test(path)) return {
				tree,
				path
			};
		}
		return {
			tree: own,
			path: fromRoot
		};
	}
	named(name) {
		return this.all.find((tree) => tree.name === name);
	}
};
// src/core/judge/redact.ts
const failedFor = (words) => ({
	failure: inEnglish(words),
	failureWords: words
});
const wordsOfFailure = ({ failureWords, failure }) => failureWords ?? failure;
const byPlace = ({ place: a }, { place: b }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0);
function isPlainlyFreeOfSecrets(book, event) {
	return book.forSecrets(event).every(({ tester, conditions }) => {
		const watch = tester.watch?.(conditions);
		watch?.[event.isUnfinished ? "push" : "close"](event.text ?? "");
		return watch?.isClear;
	});
}
async function holdsSecret(book, event) {
	const marksWholeEvent = (rule) => !rule.stream.hasTrigger && !book.missOf(rule, event);
	const marksFile = ({ globs, stream }) => stream.conditions.some((one) => kindOf$1(one).needsGlobs) && event.paths.some((path) => book.globs.cover(globs, path));
	if (book.secretRules.some((rule) => marksWholeEvent(rule) || marksFile(rule))) return true;
	if ((await find(book, event, book.forPaths(event))).some(({ rule }) => rule.stream.redact)) return true;
	if (event.isUnfinished && !isPlainlyFreeOfSecrets(book, event)) return true;
	return (await find(book, event, book.forSecrets(event))).length > 0;
}
const isSafe = async (book, text) => book.secretRules.length === 0 || !(await find(book, proseEvent("text", text), book.forSecrets(proseEvent("text")))).length;
const pathToShow = async (book, path) => await isSafe(book, path) ? path : WITHHELD_FILE;
async function isQuotable(book, output) {
	if (book.secretRules.length === 0) return true;
	for (const event of output) {
		const others = [
			...event.paths,
			event.written ?? "",
			event.json?.() ?? ""
		];
		if (await holdsSecret(book, event)) return false;
		for (const text of others) if (!await isSafe(book, text)) return false;
	}
	return true;
}
const shownPathOf = ({ paths: [path], tree }) => path && pathFromRoot({
	path,
	tree
});
async function fileToShow(book, event, quotable) {
	const [{ type }, path] = [event, shownPathOf(event)];
	return quotable || type === "change" && path !== void 0 && await isSafe(book, path) ? path : void 0;
}
const WITHHELD_PARTNER = {
	lack: message("notMet"),
	remedy: "What is missing is withheld, as its name may hold a secret."
};
async function owingToShow(book, owing) {
	const { causes, isPending } = owing;
	const files = await Promise.all(causes.flatMap(({ event }) => shownPathOf(event) ?? []).map((path) => pathToShow(book, path)));
	const tree = causes[0]?.event.tree;
	const { lack, remedy } = await isSafe(book, owing.remedy) ? owing : WITHHELD_PARTNER;
	return {
		lack,
		isPending,
		remedy: tree?.name ? `${remedy} Do that in the worktree ${await pathToShow(book, tree.folder)}.` : remedy,
		files: [...new Set(files)],
		hasCause: causes.length > 0,
		time: causes.reduce((latest, { time }) => Math.max(latest, time), 0)
	};
}
function describe(hit, quotable, locate) {
	const { span, within, event } = hit;
	const quote = quotable ? span ? matchedText(hit) : shownPathOf(event) : void 0;
	if (!span) return { quote };
	const start = visibleStart(span.start, matchedText(hit));
	const shown = () => quotable && span.end > span.start ? excerpt(within ?? event.text ?? "", start, span.end) : [];
	const isInFile = (event.written ?? event.madeBy) !== void 0 && within === void 0;
	return {
		quote,
		place: locate(within === void 0 ? start : 0),
		isInFile,
		excerpt: shown
	};
}
async function commandLineToShow(book, { causes }) {
	const { event } = causes.findLast((cause) => cause.event.type === "command") ?? {};
	return event && await isQuotable(book, [event]) ? event.text : void 0;
}
const NO_EXCERPT = () => [];
async function redact(book, findings, output = []) {
	if (findings.length === 0) return [];
	const events = new Set(findings.flatMap(({ event, gone }) => gone ? [event, gone.event] : event));
	const quotable = await isQuotable(book, new Set([...events, ...output]));
	const about = new Map();
	for (const event of events) about.set(event, {
		file: await fileToShow(book, event, quotable),
		locate: locator(event.text ?? "")
	});
	const ownLine = quotable ? output.find(({ type }) => type === "command")?.text : void 0;
	const owings = new Map();
	for (const finding of findings) if (isMatch(finding) && finding.owing) owings.set(finding, {
		owing: await owingToShow(book, finding.owing),
		commandLine: finding.event.type === "finish" ? await commandLineToShow(book, finding.owing) : void 0
	});
	return findings.map((finding) => {
		const { rule, condition, event, gone } = finding;
		const [file, locate = locator("")] = [about.get(event)?.file, about.get(gone?.event ?? event)?.locate];
		const { source, tool, isOnDisk } = event;
		const access = event.type === "read" ? event.type : event.effect;
		const holdsFor = quotable ? finding.holdsFor : void 0;
		const { owing, commandLine = ownLine } = owings.get(finding) ?? {};
		const violation = {
			rule,
			condition,
			source,
			tool,
			file,
			access,
			isOnDisk,
			holdsFor,
			commandLine,
			excerpt: NO_EXCERPT
		};
		if (owing && event.type === "finish") return {
			...violation,
			owing,
			file: owing.files[0]
		};
		if (isMatch(finding)) return Object.assign(violation, {
			owing,
			original: finding.original,
			isRemoval: gone && true
		}, describe(gone ?? finding, quotable, locate));
		const failure = quotable || finding.question || book.obstaclesTo(rule).length > 0 ? finding.failure : message("failureWithheld");
		return {
			...violation,
			...failedFor(failure),
			hung: finding.hung
		};
	});
}
async function transcriptOf(book, blocks) {
	if (!await isQuotable(book, blocks.flat())) return void 0;
	const linesOf = (events) => events.flatMap(({ tool, paths: [path], text, written = text }, index) => [tool && (index === 0 || path !== events[index - 1]?.paths[0]) && `[${[tool, path].filter(Boolean).join(" ")}]`, written]);
	return blocks.map((events) => linesOf(events).filter(Boolean).join("\n")).filter(Boolean).join("\n\n");
}
const isSendable = (book, output) => isQuotable(book, output.flatMap((event) => [event, {
	...event,
	text: event.before
}]));
// src/core/tools/as-command.ts
const MAX_STRINGS = 20;
const MAX_STRING_LENGTH = 1e4;
function callAsCommand(toolName, args, workspace) {
	const tool = toolName.toLowerCase();
	if (!workspace.commandEntries.some(({ run }) => run.some(([program = ""]) => program.startsWith("tool:") && fits(program, "tool:" + tool)))) return [];
	const words = stringsIn(args).slice(0, MAX_STRINGS).map((text) => singleQuoted(clip(text, MAX_STRING_LENGTH)));
	const text = [
		singleQuoted(TOOL_PREFIX + tool),
		"--",
		...words
	].join(" ");
	const folderOf = (command) => folderOfCommand(command, {}, workspace);
	return [{
		type: "command",
		source: "tool",
		tool,
		...NO_TEXT$1,
		paths: [],
		text,
		commandsIn,
		folderOf
	}];
}
// src/core/tools/call-events.ts
function eventAsWritten(toolName, act, paths) {
	const { type, spared, sparedIn, commandsIn, madeBy, isUnshown, text, replaces: before } = act;
	const tool = toolName.toLowerCase();
	const [scopes, isFragment] = [[tool, ...act.scopes], act.apply !== void 0];
	return {
		type,
		source: "tool",
		tool,
		scopes,
		spared,
		sparedIn,
		commandsIn,
		madeBy,
		isUnshown,
		paths,
		text,
		before,
		isFragment,
		effect: act.deletes ? "delete" : void 0
	};
}
function eventOnFile(asWritten, act, file) {
	const isModified = file.exists && act.movedFrom === void 0;
	const event = {
		...asWritten,
		effect: isModified ? "modify" : "create"
	};
	if (file.text === void 0) return event;
	if (!act.apply) return {
		...event,
		before: act.text?.includes("\r\n") ? file.text : withUnixLines(file.text)
	};
	const before = withUnixLines(file.text);
	const text = act.apply(before);
	if (text === void 0) return {
		...event,
		before: act.replacesIn?.(before) ?? event.before
	};
	return {
		...event,
		text,
		before,
		written: act.text ?? "",
		isFragment: false
	};
}
async function textOnDisk(path, { files }) {
	return files && path !== void 0 ? unixText(await readState(files, path)) : void 0;
}
async function eventOnPath(event, path, workspace) {
	const presence = await workspace.presenceOf(path);
	if (!presence) return event;
	if (event.effect === "delete" && presence.isLink) return {
		...event,
		paths: workspace.pathsAsSpelled(path)
	};
	await workspace.expect(path, { exists: event.effect !== "delete" });
	if (event.effect === "delete") return {
		...event,
		readBefore: () => textOnDisk(path, workspace)
	};
	return {
		...event,
		effect: presence.exists ? "modify" : "create"
	};
}
async function eventOf(tool, act, workspace) {
	const { type, path, movedFrom } = act;
	const asWritten = eventAsWritten(tool, act, await workspace.pathsOf(path));
	asWritten.tree = workspace.treeOf(path);
	if (type !== "change" || path === void 0) return asWritten;
	if (act.text === void 0 && !act.apply) return eventOnPath(asWritten, path, workspace);
	const file = await workspace.stateOf(movedFrom ?? path);
	if (!file) return asWritten;
	const event = {
		...eventOnFile(asWritten, act, file),
		exceptions: workspace.exceptions
	};
	if (!event.isFragment) await workspace.expect(path, {
		exists: true,
		text: event.text
	});
	return movedFrom === void 0 ? event : {
		...event,
		formerPaths: await workspace.pathsOf(movedFrom)
	};
}
async function eventsOfEffects(tool, args, workspace, own) {
	const events = [];
	const latest = new Map();
	for await (const act of toolNamed(tool).effects?.(asArguments(args), workspace, own) ?? []) {
		const event = {
			...await eventOf(tool, act, workspace),
			scopes: act.scopes
		};
		const key = keyOfFile(fileOf(event));
		const previous = latest.get(key);
		if (previous && previous.text === void 0 && event.text !== void 0) {
			const old = await textOnDisk(act.path, workspace);
			event.otherBefores = old === void 0 ? [] : [old];
			previous.laterPaths = event.paths;
		}
		const earlier = event.effect === "modify" ? previous : void 0;
		if (earlier?.text !== void 0 && event.written !== void 0) {
			earlier.text = event.text;
			continue;
		}
		if (earlier?.effect === "create") event.effect = "create";
		if (event.type === "change") latest.set(key, event);
		events.push(event);
	}
	return events;
}
async function eventsOfCall(tool, args, workspace) {
	const events = [];
	for (const act of actsOf(tool, args)) events.push(await eventOf(tool, act, workspace));
	if (events[0]) events[0].json = () => JSON.stringify(args ?? {}, toolNamed(tool).withoutRemoved);
	for (const { paths, formerPaths } of events.filter((event) => event.formerPaths)) for (const event of events) if (event.paths[0] === formerPaths?.[0]) event.laterPaths = paths;
	for (const event of events) if (event.type === "command") event.folderOf = (command) => folderOfCommand(command, args, workspace);
	const asCommand = toolNamed(tool).runsCommands ? [] : callAsCommand(tool, args, workspace);
	return [
		...events,
		...asCommand,
		...await eventsOfEffects(tool, args, workspace, events[0])
	];
}
// src/core/tools/sample.ts
function eventOfSample({ source, tool, paths, text, was, by }) {
	if (source !== "tool") return proseEvent(source, text);
	const name = tool ?? "edit";
	const args = toolNamed(name).sample(text, paths[0]);
	const [act = {
		type: "argument",
		scopes: []
	}] = actsOf(name, args);
	const scopes = tool === void 0 ? [...act.scopes, "*"] : act.scopes;
	const madeBy = by === void 0 ? void 0 : parseLine(by, "bash");
	const event = {
		...eventAsWritten(name, {
			...act,
			scopes,
			madeBy
		}, paths),
		text,
		json: () => JSON.stringify(args)
	};
	return was === void 0 || act.type !== "change" ? event : {
		...event,
		before: was,
		isFragment: false,
		effect: "modify"
	};
}
async function eventsOfSample(sample, workspace) {
	const { source, tool = "", text } = sample;
	const { runsCommands, sample: argumentsFor } = toolNamed(tool);
	const folderOf = (command) => folderOfCommand(command, {}, workspace);
	const event = {
		...eventOfSample(sample),
		folderOf,
		exceptions: workspace.exceptions
	};
	return [event, ...source !== "tool" ? [] : runsCommands ? await eventsOfEffects(tool, argumentsFor(text), workspace, event) : callAsCommand(tool, argumentsFor(text), workspace)];
}
// src/core/work/footprint.ts
const MAX_NAMED = 200;
const MAX_FOLDERS$3 = 4;
const likeAPath = lazily(() => /[\p{L}\p{N}_@.~+/\\-]+/gu);
const commandsOf = (events) => events.flatMap(({ commandsIn, text = "" }) => commandsIn?.(text) ?? []);
const isGit = (command, ...subcommands) => !command.isElsewhere && isRunOf([{ run: subcommands.map((word) => ["git", word]) }], command);
const isIn = (tree, treeName, folder = "") => treeName === tree.name && !/^(?:\.\.\/)+(?!\.\.(?:\/|$))./.test(folder);
function runsIn(tree, { order }, { places }) {
	const { tree: own, folder } = places[order] ?? {};
	return isIn(tree, own?.name, folder);
}
function wordsLikePaths(texts) {
	const words = texts.flatMap((text) => text.match(likeAPath()) ?? []).filter((word) => word.length < 256 && /[./]\w/.test(word));
	return [...new Set(words)].slice(0, MAX_NAMED);
}
const scriptsOf$2 = (command) => /^(?:python[\d.]*|node|ruby|perl|php|bun|deno)$/.test(command.name) ? [...command.args.map(({ value }) => value).filter((word) => /[('"]/.test(word)), command.input?.value ?? ""] : [];
function footprintOf(tool, args, events, workspace) {
	const { isReadOnly: onlyReads, changesFiles, runsCommands } = toolNamed(tool);
	const commands = commandsOf(events);
	const writers = commands.filter((command) => !isReadOnly(command));
	const bringers = writers.filter(({ program }) => program.bringsIn);
	const others = writers.filter(({ program, redirects }) => !program.bringsIn || redirects.length > 0);
	const changes = events.filter(({ type }) => type === "change");
	const isOpaque = runsCommands ? others.length > 0 : !onlyReads && !(changesFiles && changes.length > 0);
	const workdir = runsCommands ? workdirOf(asArguments(args)) : ".";
	const folders = runsCommands ? [...new Set(others.map(workFolderOf))].slice(0, MAX_FOLDERS$3) : ["."];
	const texts = runsCommands ? others.flatMap(({ args: words, input }) => [...words, input].map((word) => word?.value ?? "")) : events.map(({ text = "" }) => text);
	const pathsIn = (some) => wordsLikePaths(some).flatMap((value) => folders.flatMap((folder) => spelledIn(workdir, folder, { value }) ?? [])).map((spelled) => workspace.fromRoot(spelled));
	const mentioned = isOpaque ? pathsIn(texts) : [];
	const scripts = new Map(others.flatMap((command) => pathsIn(scriptsOf$2(command)).map((path) => [keyOfFile(workspace.worktrees.locate(path)), command])));
	const folderOf = (command) => workspace.fromRoot(spelledFolderOf(command, args) ?? workdir);
	return {
		commands,
		places: commands.map((command) => {
			const { tree, path } = workspace.worktrees.locate(folderOf(command));
			return {
				tree,
				folder: spelledFolderOf(command, args) === void 0 ? void 0 : path
			};
		}),
		isOpaque,
		firstWriter: others[0],
		scripts,
		lingers: isOpaque && (tool === "terminal_send" || others.some(({ isBackground }) => isBackground)),
		named: [...changes.map(fileOf).filter(({ path }) => path).map(pathFromRoot), ...mentioned],
		workFolders: runsCommands ? [...new Set(writers.map(folderOf))] : [workspace.fromRoot(".")],
		commits: writers.some((command) => isGit(command, "commit")),
		bringsIn: bringers.length > 0 ? bringers.flatMap((command) => command.program.bringsIn?.(command) ?? []) : void 0
	};
}
// src/core/judge/policy.ts
function actionOf({ stream }, source, defaults) {
	const { action, interruptMode = action ? "always" : defaults.interruptMode } = stream;
	if (action === "remind" || action === "block") return action;
	if (action === "ask") return source === "tool" ? "ask" : "interrupt";
	if (interruptMode !== "always" && interruptMode !== (source === "tool" ? "tool-only" : "prose-only")) return "remind";
	return (stream.repeatMode ?? defaults.repeatMode) === "always" ? "block" : "interrupt";
}
const stops = (action) => action === "interrupt" || action === "block";
const isStrictAction = (action) => action === "block" || action === "ask";
function repeatModeOf({ rule, condition, source, file }, defaults) {
	const action = actionOf(rule, source, defaults);
	if (isStrictAction(action)) return "always";
	const byDefault = kindOf$1(condition).defaults?.repeatMode === "once" || rule.dialect === "omp" || action === "remind" ? "once" : file === void 0 ? "per-turn" : "per-file";
	return rule.stream.repeatMode ?? defaults.repeatMode ?? byDefault;
}
// src/core/shell/line.ts
function lineOf$1(commands, scripts = {}) {
	const entries = commands.flatMap((command) => {
		const script = scripts[command.order];
		if (!script) return [];
		return [[command, {
			...lineOf$1(parseLine(script.text, "bash", command), script.scripts),
			goals: script.goals
		}]];
	});
	return {
		commands,
		scripts: new Map(entries)
	};
}
function withScript(line, command, picks = (_inner) => true) {
	const script = line.scripts.get(command);
	return [command, ...script?.commands.filter(picks).flatMap((one) => withScript(script, one, picks)) ?? []];
}
const goalsOf = (line, command) => line.scripts.get(command)?.goals?.flatMap((goal) => parseLine(goal, "bash", command)) ?? [...line.scripts.values()].flatMap((script) => goalsOf(script, command));
const allCommandsOf = (line) => line.commands.flatMap((command) => withScript(line, command));
// src/core/git/blobs.ts
const LINE_FEED = 10;
async function* blobsIn(output, limit) {
	const fits = (size) => size <= (typeof limit === "number" ? limit : limit());
	let heading = "";
	let blob;
	for await (let chunk of output) while (chunk.length > 0) {
		const end = blob ? blob.left : chunk.indexOf(LINE_FEED) + 1 || chunk.length;
		const part = chunk.subarray(0, end);
		chunk = chunk.subarray(end);
		if (blob) {
			if (fits(blob.size)) blob.parts.push(part);
			if ((blob.left -= part.length) > 0) continue;
			const { id, size, parts } = blob;
			yield fits(size) ? Object.assign(Buffer.concat(parts, size), { id }) : { id };
			blob = void 0;
		} else if ((heading += Buffer.from(part).toString()).endsWith("\n")) {
			const size = Number(/^[\da-f]+ \w+ (\d+)\n$/.exec(heading)?.[1]);
			if (Number.isNaN(size)) yield "missing";
			else blob = {
				id: heading.slice(0, heading.indexOf(" ")),
				size,
				left: size + 1,
				parts: []
			};
			heading = "";
		}
	}
}
// src/core/git/repository.ts
const consumers$1 = onDemand("node:stream/consumers");
const READ_ONLY = [
	"--no-optional-locks",
	"--no-pager",
	"-c",
	"core.fsmonitor=",
	"-c",
	"core.hooksPath=/dev/null"
];
const OFFLINE = {
	LC_ALL: "C",
	GIT_NO_LAZY_FETCH: "1",
	GIT_ALLOW_PROTOCOL: "none"
};
const FILTER_KEYS = [
	"clean",
	"smudge",
	"process",
	"required"
];
const MISSING_OBJECT = message("gitLacksObject");
const MAX_REASON$1 = 600;
var GitRefusal = class extends WordedError {};
var NoRepository = class extends WordedError {};
function failureOf(command, stderr) {
	if (typeof stderr !== "string") return new GitRefusal(message("gitCommandFailed", command, stderr));
	if (/promisor remote|lazy fetching/.test(stderr)) return new WordedError(MISSING_OBJECT);
	const reason = stderr.slice(Math.max(0, stderr.search(/^(?:fatal|error):/m)));
	return new (/not a git repository \(or any/i.test(reason) ? NoRepository : GitRefusal)(message("gitCommandFailed", command, clip(reason.trim().replace(/\s*\n\s*/g, " "), MAX_REASON$1)));
}
var Repository = class {
	folder;
	start;
	files;
	options = READ_ONLY;
	commonFolder;
	filters = [];
	constructor(start, folder, files) {
		this.start = start;
		this.folder = folder;
		this.files = files;
	}
	ask(...args) {
		return this.run(args);
	}
	async list(...args) {
		return (await this.ask(...args) ?? "").split("\0").slice(0, -1);
	}
	async prefix() {
		const [isInside, prefix = ""] = (await this.ask("rev-parse", "--is-inside-work-tree", "--show-prefix") ?? "").split("\n");
		if (isInside !== "true") throw new WordedError(message("gitHasNoWorkTree"));
		return prefix;
	}
	async turnOffFilters() {
		const keys = await this.list("config", "-z", "--name-only", "--get-regexp", String.raw`^filter\.`);
		const filters = [...new Set(keys.map((key) => key.slice(0, key.lastIndexOf("."))))];
		if (filters.some((filter) => filter.includes("="))) throw new WordedError(message("gitFilterStaysOn"));
		this.filters = filters.map((filter) => filter.slice(7));
		this.options = [...READ_ONLY, ...filters.flatMap((filter) => FILTER_KEYS.flatMap((key) => ["-c", `${filter}.${key}=`]))];
	}
	commit(name) {
		return this.idOf(`${name}^{commit}`);
	}
	tree(name) {
		return this.idOf(`${name}^{tree}`);
	}
	async filesHolding(text, pathspec) {
		const flags = "-l -z -I -F --untracked --no-color --no-full-name --no-recurse-submodules -f -".split(" ");
		return (await this.run([
			"grep",
			...flags,
			"--",
			pathspec
		], text))?.split("\0").slice(0, -1) ?? [];
	}
	async ignoredAmong(paths) {
		return (await this.run([
			"check-ignore",
			"-z",
			"--stdin"
		], paths.map((path) => `./${path}\0`).join("")))?.split("\0").slice(0, -1).map((path) => path.slice(2)) ?? [];
	}
	async conversionsOf(paths) {
		const conversions = new Map();
		if (paths.length === 0) return conversions;
		const output = await this.run([
			"check-attr",
			"-z",
			"--stdin",
			"ident",
			"working-tree-encoding",
			"filter"
		], paths.map((path) => `${path}\0`).join("")) ?? "";
		for (const [, path = "", name, value = ""] of output.matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g)) if (name === "filter" && value === "lfs") conversions.set(path, "lfs");
		else if (name === "filter" ? this.filters.includes(value) : !/^un(?:specified|set)$/.test(value)) conversions.set(path, name === "filter" ? "filter" : "git");
		return conversions;
	}
	async emptyTree() {
		return (await this.ask("hash-object", "-t", "tree", "--stdin"))?.trim() ?? "";
	}
	async *blobs(ids, maxBytes) {
		if (ids.length === 0) return;
		const { stdout, done } = this.start([
			...this.options,
			"cat-file",
			"--batch"
		], this.folder, `${ids.join("\n")}\n`);
		done.catch(() => void 0);
		yield* blobsIn(stdout, maxBytes);
		const { code, stderr } = await done;
		if (code !== 0) throw failureOf("cat-file", stderr);
	}
	async *contents(ids, maxBytes) {
		for await (const blob of this.blobs(ids, maxBytes)) {
			const [pointer, limit] = [pointerIn(blob), typeof maxBytes === "number" ? maxBytes : maxBytes()];
			if (blob === "missing" || !pointer || !this.files) yield blob;
			else if (pointer.size > limit) yield { id: blob.id };
			else {
				this.commonFolder ??= (await this.ask("rev-parse", "--git-common-dir"))?.trim() ?? "";
				const place = (0, node_path.resolve)(this.folder, this.commonFolder, placeInStore(pointer));
				const info = await this.files.inspect(place).catch(() => void 0);
				const bytes = info?.type === "file" && info.size === pointer.size ? await this.files.readBytes(place).catch(() => void 0) : void 0;
				yield bytes && pointsTo(pointer, bytes) ? Object.assign(bytes, { id: blob.id }) : blob;
			}
		}
	}
	async idOf(name) {
		return (await this.ask("rev-parse", "--verify", "--quiet", "--end-of-options", name))?.trim();
	}
	async run(args, input) {
		const { stdout, done } = this.start([...this.options, ...args], this.folder, input);
		const [output, { code, stderr }] = await Promise.all([consumers$1().buffer(stdout), done]);
		if (code !== 0 && code !== 1) throw failureOf(args[0] ?? "", stderr);
		return code === 0 ? output.toString() : void 0;
	}
};
// src/core/git/heads.ts
const NO_BRANCH = "";
const branchOfRef = (ref = "") => /^refs\/heads\/(.+)/.exec(ref.trim())?.[1] ?? "";
function headsOnDisk(files, git) {
	const ask = (folder, ...args) => new Repository(git, folder).ask(...args).catch(() => void 0);
	return {
		ask,
		async at(folder) {
			const layout = await layoutOf(files, folder);
			if (!layout) return {
				top: folder,
				branch: ""
			};
			const { top, own } = layout;
			const { text } = await readState(files, (0, node_path.join)(own, "HEAD"));
			const branch = text && branchOfRef(text.replace(/^ref: /, ""));
			return {
				top,
				branch: branch === ".invalid" ? (await ask(top, "branch", "--show-current"))?.trim() : branch
			};
		}
	};
}
// src/core/git/push.ts
const CURRENT_BRANCH = /(?:\$\(|`)git (?:branch --show-current|rev-parse --abbrev-ref HEAD|symbolic-ref (?:-q )?--short HEAD)[)`]/g;
function refNameOf({ value, isOpen }) {
	const name = value.replace(CURRENT_BRANCH, "HEAD");
	return isOpen && /(?:^\+?|:)[$`][^:]*$/.test(name) ? void 0 : name.replace(/^@(?=:|$)/, "HEAD");
}
async function settingsOf({ ask }) {
	const keys = String.raw`^(push\.default|remote\.(pushdefault|.*\.push)|branch\..*\.(merge|remote|pushremote))$`;
	const lines = (await ask?.("config", "--get-regexp", keys))?.split("\n") ?? [];
	return (key) => lines.flatMap((line) => line.startsWith(`${key} `) ? line.slice(key.length + 1) : []);
}
async function branchesPushedTo(command, repository) {
	const { current, tags, ask } = repository;
	const [remote, ...words] = command.rest;
	const all = async () => (await ask?.("for-each-ref", "--format=%(refname)", "refs/heads"))?.match(/.+/g)?.map(branchOfRef).concat(current ?? []);
	if (has$1(command, "--all --branches --mirror")) return all();
	if (words.length === 0 && has$1(command, "--tags")) return [];
	const [setting, [branch]] = [await settingsOf(repository), current ?? []];
	const mode = setting("push.default").at(-1);
	const upstreamOf = (name) => /^(?:upstream|tracking)$/.test(mode ?? "") && branchOfRef(setting(`branch.${name}.merge`)[0]) || name;
	async function targetsOf(refspec) {
		if (refspec === void 0) return void 0;
		const [source = "", target] = refspec.replace(/^\+/, "").split(":");
		const name = target || source;
		if (name === "HEAD") return current;
		if (name === "" || name === "refs/heads/*") return all();
		if (name.startsWith("refs/")) return [branchOfRef(name)].filter(Boolean);
		if (tags.includes(name) || await ask?.("show-ref", "--verify", "--quiet", `refs/tags/${name}`) !== void 0) return [];
		return [target === void 0 && !has$1(command, "-d --delete") ? upstreamOf(name) : name];
	}
	const [remoteName = "origin"] = [...[remote ?? [], valuesOf(command, "--repo")].flat().map(({ value }) => value), ...[
		`branch.${branch}.pushremote`,
		"remote.pushdefault",
		`branch.${branch}.remote`
	].flatMap(setting)];
	const given = words.filter(({ value }, at) => value !== "tag" && words[at - 1]?.value !== "tag").map(refNameOf);
	const refspecs = words.length > 0 ? given : setting(`remote.${remoteName}.push`);
	if (words.length === 0 && refspecs.length === 0) return mode === "matching" ? all() : current?.map(upstreamOf);
	const targets = await Promise.all(refspecs.map(targetsOf));
	return targets.every((names) => names !== void 0) ? targets.flat() : void 0;
}
// src/core/git/branches.ts
const LIKE_A_PATH = /^[.:/]|[*?]|\/$|\.[a-z]{2,}$|\.[ch]$/i;
const LIKE_A_COMMIT = /^[\da-f]{7,40}$|^v\d|^(?:origin|upstream)\/|[~^]|^(?:FETCH|ORIG)_HEAD$/;
const PULL_REQUEST_CHECKOUT = [{ run: [[
	"gh",
	"pr",
	"checkout"
]] }];
const MAKERS = [
	"branch",
	"fetch",
	"pull",
	"remote",
	"switch",
	"checkout"
];
const createdBy = (command) => valuesOf(subcommandOptions(command), "-b -B -c -C --create --force-create --orphan")[0];
const switchesBefore = (command, switches) => switches.filter(({ order, fails }) => order < command.order && (!fails || command.succeeded.some((one) => one.order === order)));
var LineBranches = class {
	heads;
	commands;
	folderOf;
	following;
	constructor(heads, commands, folderOf) {
		this.heads = heads;
		this.commands = commands;
		this.folderOf = folderOf;
	}
	switches() {
		return this.following ??= this.follow();
	}
	async inFolder(folder, command) {
		const earlier = command ? switchesBefore(command, await this.switches()) : [];
		const { branch } = await this.headAfter(earlier, folder);
		return branch === void 0 ? void 0 : branch === "" ? [] : [branch];
	}
	async ofCommand(command) {
		if (command.isElsewhere) return [];
		const folder = this.folderOf(command);
		const current = await this.inFolder(folder, command);
		if (!isGit(command, "push")) return current;
		const tags = this.commands.flatMap((one) => isGit(one, "tag") && one.rest[0]?.value || []);
		const { ask } = this.heads;
		return branchesPushedTo(command, {
			current,
			tags,
			ask: ask && ((...args) => ask(folder, ...args))
		});
	}
	async headAfter(switches, folder) {
		return switches.filter(({ top }) => contains(top, folder)).reduce((head, later) => contains(head.top, later.top) || head.top === folder ? later : head, await this.heads.at(folder));
	}
	async follow() {
		const switches = [];
		for (const command of this.commands) {
			if (command.isElsewhere || !/^g(?:it|h)$/.test(command.name)) continue;
			const folder = this.folderOf(command);
			const head = await this.headAfter(switchesBefore(command, switches), folder);
			const next = await this.headLeftBy(command, folder, head);
			if (!next) continue;
			const fails = next.branch ? await this.isRefused(command, next.branch, head.top) : false;
			switches.push({
				top: head.top,
				...next,
				fails,
				former: head.branch,
				order: command.order
			});
		}
		return switches;
	}
	async isRefused(command, name, top) {
		if (!isGit(command, "switch", "checkout")) return false;
		const patterns = [`refs/heads/${name}`, `refs/remotes/*/${name}`];
		const refs = await this.heads.ask?.(top, "for-each-ref", "--format=%(refname)", ...patterns);
		const earlier = this.commands.slice(0, command.order);
		if (createdBy(command) === void 0) return refs === "" && !earlier.some((one) => isGit(one, ...MAKERS));
		return !(has$1(subcommandOptions(command), "-B -C --force-create") || earlier.some((one) => isGit(one, "branch") && has$1(one, "-d -D --delete -m -M"))) && !!refs?.split("\n").includes(`refs/heads/${name}`);
	}
	async headLeftBy(command, folder, head) {
		const { rest, args } = command;
		const [first, second, third] = rest;
		const created = createdBy(command);
		const placeOf = (word) => (0, node_path.resolve)(folder, (word && pathIn$2(".", word)) ?? ".");
		if (isGit(command, "switch", "checkout")) {
			if (created) return { branch: refNameOf(created) };
			if (has$1(command, "-d --detach")) return { branch: "" };
			const namesFiles = second || args.slice(0, -1).some(({ value }) => value === "--");
			if (!first || namesFiles || has$1(command, "-p --patch --ours --theirs")) return void 0;
			if (has$1(command, "-t --track")) return { branch: refNameOf(first)?.replace(/^(?:(?:refs\/)?remotes\/)?[^/]+\//, "") };
			return this.checkOut(first, folder, head, isGit(command, "checkout"));
		}
		if (isGit(command, "rebase")) return second && this.checkOut(second, folder, head);
		if (isGit(command, "stash") && first?.value === "branch") return second && { branch: refNameOf(second) };
		if (isGit(command, "branch") && has$1(command, "-m -M --move") && first) return !second || first.value === head.branch ? { branch: refNameOf(second ?? first) } : void 0;
		if (isGit(command, "worktree") && first?.value === "add" && second) {
			const top = placeOf(second);
			if (created || has$1(command, "-d --detach")) return {
				top,
				branch: created ? refNameOf(created) : ""
			};
			return third ? {
				top,
				...await this.checkOut(third, folder, head)
			} : {
				top,
				branch: (0, node_path.basename)(top)
			};
		}
		if (isGit(command, "init") && (placeOf(first) !== head.top || command.folder === void 0)) return {
			top: placeOf(first),
			branch: ""
		};
		return isOneOf(PULL_REQUEST_CHECKOUT, command) ? { branch: void 0 } : void 0;
	}
	async checkOut(word, folder, { top, former }, mayBePath = false) {
		const name = word.value === "-" ? "@{-1}" : refNameOf(word);
		if (name === "HEAD") return void 0;
		if (name === "@{-1}" && former !== void 0) return { branch: former };
		if (name === void 0) return { branch: void 0 };
		const { ask } = this.heads;
		const ref = await ask?.(top, "rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", name);
		if (ref !== void 0) return { branch: branchOfRef(ref) };
		if (name === "@{-1}") return { branch: void 0 };
		return mayBePath && (ask ? await ask(folder, "ls-files", "--", name) : LIKE_A_PATH.test(name)) ? void 0 : { branch: !ask && LIKE_A_COMMIT.test(name) ? "" : name };
	}
};
// src/core/session/branches.ts
function headsOf(world) {
	const { heads, git, root } = world;
	const files = git && world.filesIn?.(root);
	return heads ?? (files && headsOnDisk(files, git));
}
const branchesIn = (heads, root, { commands, places }) => new LineBranches(heads, commands, ({ order }) => (0, node_path.resolve)(places[order]?.tree.root ?? root, places[order]?.folder ?? ""));
function branchFinder(world, line) {
	let branches;
	return async ({ command, path, tree }) => {
		const heads = headsOf(world);
		if (!heads) return void 0;
		branches ??= branchesIn(heads, world.root, line ?? {
			commands: [],
			places: []
		});
		if (line && command && path === void 0) return branches.ofCommand(command);
		if (path?.startsWith("../") && !heads.ask) return [];
		const root = tree?.root ?? world.root;
		return branches.inFolder(path ? (0, node_path.dirname)((0, node_path.resolve)(root, path)) : root, command);
	};
}
// src/core/session/records.ts
const MAX_BASELINES = 8;
const recordOf = ({ files }, file) => files[keyOfFile(file)];
const recordsIn = ({ files }, { name }) => Object.values(files).filter(({ tree }) => tree === name);
const firstOf = ({ earlier, baselines }) => earlier[0] ?? baselines[0] ?? NO_FILE;
const isAgentsVersion = ({ versions, sinceBaseline }, state) => versions.slice(sinceBaseline).some(({ digest }) => digest === fingerprintOf(state));
function isForgiven({ forgiven }, { versions }, state, rule) {
	const made = forgiven[rule] && versions.findLast(({ digest }) => digest === fingerprintOf(state));
	return !!made && made.time < (forgiven[rule] ?? 0);
}
function withStates(known, more) {
	const all = [...known, ...more.filter((state) => !known.some((other) => isSameState(other, state)))];
	return all.toSpliced(1, Math.max(0, all.length - MAX_BASELINES));
}
function addBaselines(record, states) {
	record.baselines = withStates(record.baselines, states);
}
function newVersion(work, key, digest, { suspects, agent, tool }) {
	const last = suspects.at(-1);
	const lookUp = (entries = []) => entries.findLast(([other]) => other === key)?.[1];
	const now = work.clock++;
	const order = lookUp(last?.scripts);
	const madeBy = (order === void 0 ? suspects : suspects.slice(-1)).flatMap(({ line }) => line === void 0 ? [] : [{
		line,
		order
	}]);
	return {
		time: lookUp(last?.times) ?? last?.time ?? now,
		digest,
		agent,
		tool,
		madeBy
	};
}
function noteRewrite(work, key, watch) {
	const last = work.files[key]?.versions.at(-1);
	last?.madeBy.push(...newVersion(work, key, last.digest, watch).madeBy);
}
function recordAsFound(work, { path, tree }, before) {
	const record = work.files[keyOfFile({
		path,
		tree
	})] ??= {
		path,
		tree: tree?.name ?? "",
		baselines: [],
		earlier: [],
		accepted: {},
		versions: [],
		sinceBaseline: 0,
		ownLines: {}
	};
	if (record.versions.at(-1)?.digest !== fingerprintOf(before)) {
		record.earlier = withStates(record.earlier, record.baselines);
		Object.assign(record, {
			baselines: [before],
			accepted: {},
			sinceBaseline: record.versions.length
		});
	}
	return record;
}
function recordChange(work, change, watch) {
	const { before, excused, former } = change;
	const record = recordAsFound(work, change, before);
	for (const rule of Object.keys(work.forgiven)) if (isForgiven(work, record, before, rule)) record.accepted[rule] = before;
	const isAgents = (state) => record.versions.some(({ digest }) => digest === fingerprintOf(state));
	addBaselines(record, excused.filter((state) => !isAgents(state)));
	const version = newVersion(work, keyOfFile(change), fingerprintOf(change.after), watch);
	if (!former && ![
		firstOf(record),
		before,
		...excused
	].some(({ exists }) => exists)) record.createdBy = [...version.madeBy];
	record.atTurnStart ??= before;
	record.versions.push(version);
	return record;
}
function addOwnLines(record, { ownLines }) {
	for (const [rule, lines] of Object.entries(ownLines)) record.ownLines[rule] = {
		...record.ownLines[rule],
		...lines
	};
}
function inherit(record, origin) {
	const { path, baselines, former, accepted, createdBy } = origin;
	const [state = NO_FILE, ...excused] = baselines;
	Object.assign(record, {
		former: state.exists ? {
			path,
			state
		} : former,
		accepted: { ...accepted }
	});
	record.createdBy ??= createdBy;
	addBaselines(record, excused.filter(({ exists }) => exists));
	addOwnLines(record, origin);
}
function recordChanges(work, changes, watch) {
	const records = new Map(changes.map((change) => [change, recordChange(work, change, watch)]));
	for (const [{ former, tree }, record] of records) {
		const origin = former && recordOf(work, {
			path: former.path,
			tree
		});
		if (origin) inherit(record, origin);
	}
	return records;
}
const WHOLE_FILE = "file";
const keyOfLine = (line) => digestOf(lettersOf(line) || line.trim()).slice(0, 12);
const keysOfLines = ({ text = "" }) => new Set(text.split("\n").map(keyOfLine));
function keyOfMatch(finding) {
	const { text = "" } = finding.event;
	const line = isMatch(finding) && finding.span && lineAround(text, finding.span.start);
	return line ? keyOfLine(text.slice(line.start, line.end)) : WHOLE_FILE;
}
const hasOwnLines = ({ ownLines }, rule) => Object.values(ownLines[rule] ?? {}).includes(true);
function noteOwnLines(record, { before }, standing) {
	const all = Object.values(record.ownLines);
	const seen = all.length > 0 ? keysOfLines(before).add(WHOLE_FILE) : new Set();
	for (const lines of all) for (const key of Object.keys(lines)) if (seen.has(key)) lines[key] = false;
	for (const finding of standing) (record.ownLines[finding.rule.path] ??= {})[keyOfMatch(finding)] = true;
}
// src/core/session/commits.ts
const keyOf = (tree) => keyOfFile({
	tree,
	path: ""
});
const mayMoveHead = ({ pausesJobs, use }) => pausesJobs === true || use.commits;
async function noteHead(context, tree, known) {
	const hasRecords = recordsIn(context.work, tree).length > 0;
	const head = known ?? (hasRecords ? await context.checkoutOf(tree)?.head() : void 0);
	if (head) context.work.heads[keyOf(tree)] = head;
}
function disown({ ownLines }, committed) {
	const all = Object.values(ownLines);
	for (const key of all.length > 0 ? keysOfLines(committed) : []) for (const lines of all) delete lines[key];
}
function restart(record, committed, keepsOld) {
	const old = keepsOld ? [...record.earlier, ...record.baselines] : [];
	Object.assign(record, {
		baselines: [committed],
		earlier: [],
		accepted: {}
	});
	Object.assign(record, {
		sinceBaseline: record.versions.length,
		former: void 0,
		atTurnStart: void 0
	});
	addBaselines(record, old.filter(({ exists }) => exists));
	disown(record, committed);
	for (const lines of Object.values(record.ownLines)) for (const key of Object.keys(lines)) if (!lines[key] || key === "file") delete lines[key];
}
function excuse(record, committed) {
	addBaselines(record, [committed]);
	disown(record, committed);
}
async function noticeCommits(context, tree, opening, known) {
	const [{ work }, checkout] = [context, context.checkoutOf(tree)];
	const [records, old] = [recordsIn(work, tree), work.heads[keyOf(tree)]];
	const isUsersTurn = () => work.heads[keyOf(tree)] === old && !context.openWatches.some((one) => one !== opening && mayMoveHead(one));
	const head = checkout && records.length > 0 && isUsersTurn() && (known ?? await checkout.head());
	if (!head || head === old) return;
	const paths = records.map(({ path }) => path);
	const [present, committed, earlier] = await Promise.all([
		checkout.read(paths),
		checkout.readFrom(head, paths),
		old ? checkout.readFrom(old, paths) : void 0
	]);
	if (!committed || !isUsersTurn()) return;
	work.heads[keyOf(tree)] = head;
	if (old) work.usersCommit = head;
	const files = records.map((record, at) => {
		const [state, was, now] = [
			committed[at],
			earlier?.[at],
			present[at]
		];
		return {
			record,
			state,
			isWhole: isSameState(state, now) || fingerprintOf(state) === record.versions.at(-1)?.digest,
			isInCommit: was ? !isSameState(was, state) : state.exists
		};
	});
	const keepsOld = !files.every(({ isWhole, isInCommit }) => isWhole && isInCommit);
	for (const { record, state, isWhole } of files.filter(({ isInCommit }) => isInCommit)) if (isWhole) restart(record, state, keepsOld);
	else excuse(record, state);
}
async function noticeAllCommits(context) {
	await context.worktrees.refresh();
	await Promise.all(context.worktrees.all.map((tree) => noticeCommits(context, tree)));
}
// src/core/judge/decide.ts
function isUsedUp(violation, history, defaults) {
	const { rule, file } = violation;
	const given = history.given(rule);
	if (!given) return false;
	switch (repeatModeOf(violation, defaults)) {
		case "once": return true;
		case "per-turn": return given.inThisTurn;
		case "per-file": return given.inThisTurn && history.wasStoppedOn(rule, file);
		case "after-gap": return given.repliesSince < (rule.stream.repeatGap ?? defaults.repeatGap);
		case "always": return false;
	}
}
function nextTryPasses(violation, defaults) {
	return isUsedUp(violation, {
		given: () => ({
			inThisTurn: true,
			repliesSince: 0
		}),
		wasStoppedOn: () => true
	}, defaults);
}
function outcomeOf(violation, moment, history, defaults) {
	const { rule, source, failure } = violation;
	const action = actionOf(rule, source, defaults);
	if (moment === "before-call" && action === "block") return "deny";
	if (moment === "before-call" && action === "ask") return "ask";
	if (failure !== void 0) return void 0;
	const usedUp = isUsedUp(violation, history, defaults);
	const isOwed = action !== "remind" && (!usedUp || repeatModeOf(violation, defaults) === "per-file");
	if (moment === "after-call" && isOwed) return "owe";
	if (moment === "in-reply" && stops(action) && !usedUp && history.mayInterrupt(rule)) return "interrupt";
	if (moment === "in-reply" && source === "tool") return void 0;
	if (usedUp) return stops(action) ? "let-through" : void 0;
	return stops(action) && moment === "before-call" ? "deny" : "remind";
}
function decide(violations, moment, history, defaults) {
	const outcomes = violations.map((violation) => outcomeOf(violation, moment, history, defaults));
	const stop = outcomes.find((outcome) => outcome === "interrupt" || outcome === "deny");
	const those = (outcome) => stop && stop !== outcome ? [] : violations.filter((_, index) => outcomes[index] === outcome);
	return {
		interrupt: those("interrupt"),
		deny: those("deny"),
		ask: those("ask"),
		owe: those("owe"),
		remind: those("remind"),
		"let-through": those("let-through"),
		unjudged: violations.filter(({ failure, source, hung }) => failure !== void 0 && (hung || source !== "tool" || moment !== "in-reply"))
	};
}
function decideEnding(rule, sentBack, defaults) {
	const action = actionOf(rule, "tool", defaults);
	if (action === "remind") return "left-undone";
	if ((action === "block" || sentBack.times === 0 || sentBack.hasChangedSince) && sentBack.times < defaults.maxInterrupts) return "send-back";
	return action === "block" ? "fail" : "left-undone";
}
// src/contract.ts
const PLUGIN = "dsh-agents-rules";
const FRAME_TAGS = "system-reminder|system-interrupt|agent_rules|available_rules|rule";
const KEPT_REPLY = "Your reply, up to where it was stopped:";
const isMarked = (cell) => typeof cell === "object" && "isBad" in cell;
const isEmphasized = (span) => typeof span === "object" && "emphasis" in span;
// src/read-old-frames.ts
const OPENINGS = [
	[/^The harness stopped/, "interrupt"],
	[/^The harness denied a call/, "deny"],
	[/^The harness denied this call: the file is mended/, "hold-staged"],
	[/^The harness denied this call/, "hold"],
	[/^One of the user's rules makes this call need their approval, and they/, "rejected"],
	[/^One of the user's rules makes this call need their approval/, "nobody-to-ask"],
	[/^The harness reminds/, "remind"],
	[/^The harness compared/, "owe"],
	[/^You are not finished/, "send-back"],
	[/^Your last turn ended/, "left-undone"]
];
const LET_THROUGH = /^The rule (.*), given above, matched again\./;
const END = String.raw`\.(?= (?:It (?:matched|applies|is already)|Make it|Nothing |The call|The file|Put that|There are|Stage |This |A model|A command|You changed|Since then)|$)`;
const LINE = String.raw`(?:, on line (\d+) of the file that it leaves)?`;
const SENTENCES = new RegExp([
	String.raw`It matched \x60([^]*?)\x60 in (your .+?|[^\x60]+?:\d+|a file whose name is withheld)${LINE}${END}`,
	String.raw`(?:It matched in|It applies to|could not be checked against|rule applies to) (.+?)${LINE}(?:; the text is (withheld)|, which (?:was|would) (create|change|delete)[^.]*| and files like it| and you had not seen it[^.]*)?${END}`,
	String.raw`(?:You changed (.+?)|A command of yours set it off)\. (?:Since then )?(.+?(?:has not run|failed|is still running|and has not))\.`
].join("|"), "g");
function placeIn(words, line) {
	const [, prose, tool, file] = /^(?:your|the) (?:(reply|thinking)|(\S+) (?:call on|of|call)(?: (.+))?)$/s.exec(words) ?? [];
	if (prose) return { source: prose === "reply" ? "text" : "thinking" };
	return tool ? {
		tool,
		file,
		line: Number(line) || void 0
	} : { file: words };
}
const LACKS = {
	"has not run": "notRun",
	failed: "runFailed",
	"is still running": "stillRunning"
};
function lackIn(words = "") {
	const [, partners] = /^(.+) has to change with that, and has not$/s.exec(words) ?? [];
	if (partners) return message("notChanged", partners.split(" or "));
	const [, command, state] = /^(.+) (has not run|failed|is still running)$/s.exec(words) ?? [];
	if (!command) return words;
	const name = command === "the required command" ? message("requiredCommand") : command;
	return message(LACKS[state], name);
}
function caughtIn(lead) {
	const [, pattern, parts] = /\. The file has no match of `(.+?)`(?: in its (.+?))?\.(?: |$)/.exec(lead) ?? [];
	const why = pattern && message("noMatchOf", pattern, parts?.split(" or "));
	return Array.from(lead.matchAll(SENTENCES), ([sentence, quote, at, line, place, placeLine, withheld, verb, files, lack]) => {
		if (at !== void 0) return {
			quote,
			...placeIn(at, line)
		};
		if (place === void 0) return {
			file: files,
			lack: lackIn(lack?.replaceAll("`", ""))
		};
		const remark = sentence.startsWith("could not") ? "unjudged" : withheld ?? verb;
		return {
			...placeIn(place, placeLine),
			remark: remark?.replace("change", "modify"),
			why
		};
	});
}
function wordsOfPlace(words) {
	const { source, tool, file = "" } = placeIn(words);
	if (source) return message(source === "text" ? "inReply" : "inThinking");
	if (!tool) return file;
	return file ? message(words.startsWith(`the ${tool} of `) ? "inCallOf" : "inCommandOn", tool, file) : message("inCall", tool);
}
const NOTES = [
	[/^You (created|changed|deleted) the rule file (.+), and the user has been told/, (effect, file) => ({
		topic: "rule-file",
		effect,
		file
	})],
	[/^You added an exception (that does not count )?to (.+?) in (.+), and the user has been told\.\n(?:agents-rules-ignore \2: (.+)\n)?/, (isVoid, rule, file, reason) => ({
		topic: "exception",
		rule,
		file,
		reason,
		counts: !isVoid
	})],
	[/^A condition of the rule (.+?) (?:could not be judged on (.+)|is set aside for this session)\.\n.* \((.+):(\d+)\)$/, (rule, where, path, line) => ({
		topic: "unjudged",
		rule,
		where: where ? wordsOfPlace(where) : "",
		problem: {
			path,
			line: Number(line)
		},
		isSetAside: !where
	})],
	[/\nTurn ended: (\d+) calls were denied by (.+)$/, (count, rules) => ({
		topic: "denials",
		count: Number(count),
		rules: rules.split(", ")
	})],
	[/^A changed file is over 5 MiB, so its text was not judged: (.+)\.\n/, (file) => ({
		topic: "size",
		file
	})],
	[/^Only files that a command names are compared, as git cannot be used: (.+)\.\n/, (reason) => ({
		topic: "git",
		reason
	})]
];
function noteIn(words) {
	for (const [pattern, factsOf] of NOTES) {
		const facts = pattern.test(words) && factsOf(...(pattern.exec(words) ?? []).slice(1));
		if (facts) return {
			topic: facts.topic,
			facts
		};
	}
	return {};
}
function readOldFrame({ reason, rule, text }, summary) {
	if (rule === void 0) {
		const name = reason === void 0 ? LET_THROUGH.exec(text)?.[1] : void 0;
		return name ? {
			outcome: "let-through",
			rule: name,
			caught: caughtIn(text)
		} : {
			outcome: "note",
			caught: [],
			...noteIn(`${text}\n${summary}`)
		};
	}
	return {
		outcome: summary.startsWith("Turn failed") ? "fail" : OPENINGS.find(([opening]) => opening.test(text))?.[1] ?? "given",
		rule,
		caught: caughtIn(text.split("\n\n", 1)[0] ?? "")
	};
}
const rulesOfOldApproval = (question) => question.startsWith("The rule ") ? Array.from(question.matchAll(/^The rule (.*?) asks about /gm), ([, name = ""]) => name) : [];
// src/read-frames.ts
const FRAME = /\s*<(system-\w+)((?: \w+=(?:"[^"]*"|'[^']*'))*)>\n([^]*?)\n<\/\1>/gy;
const ATTRIBUTE = /(\w+)=(?:"([^"]*)"|'([^']*)')/g;
const ESCAPED_TAG = new RegExp(String.raw`&lt;(\s*/\s*(?:${FRAME_TAGS})(?![\w-])\s*)(&gt;)?`, "gi");
const ENTITIES$1 = {
	amp: "&",
	quot: "\"",
	lt: "<",
	gt: ">"
};
const unescapeAttribute = (text) => text.replace(/&(?:#(\d+)|(amp|quot|lt|gt));/g, (_, code, name = "") => code ? String.fromCharCode(Number(code)) : ENTITIES$1[name] ?? "");
const unescapeText = (text) => text.replace(ESCAPED_TAG, (_, tag, end) => `<${tag}${end ? ">" : ""}`);
function parseJson(json = "") {
	try {
		return json && JSON.parse(json);
	} catch {
		return;
	}
}
const isObject = (value) => typeof value === "object" && value !== null;
function readFrames(message, summary = "") {
	return Array.from(message.matchAll(FRAME), ([, , attributes = "", escaped = ""]) => {
		const { reason, rule, path, outcome, version, caught, more, held, topic, facts } = Object.fromEntries(Array.from(attributes.matchAll(ATTRIBUTE), ([, name = "", plain, json]) => [name, json ?? unescapeAttribute(plain ?? "")]));
		const frame = {
			reason,
			rule,
			path,
			version,
			text: unescapeText(escaped)
		};
		if (outcome === void 0) return {
			...frame,
			...readOldFrame(frame, summary)
		};
		const [places, known] = [parseJson(caught), parseJson(facts)];
		return {
			...frame,
			outcome,
			caught: Array.isArray(places) ? places.filter(isObject) : [],
			more: Number(more) || void 0,
			isPush: held === "push" || void 0,
			topic,
			facts: isObject(known) ? known : void 0
		};
	});
}
// src/core/render/escape.ts
const TRUNCATED = "\n[truncated]";
const CLOSING_TAG = new RegExp(String.raw`<(\s*/\s*(?:${FRAME_TAGS}))(?![\w-])(?:(\s*)>)?`, "gi");
function escapeText(text) {
	return text.replace(CLOSING_TAG, (_, name, gap) => `&lt;${name}${gap === void 0 ? "" : `${gap}&gt;`}`);
}
const ENTITIES = {
	"&": "&amp;",
	"\"": "&quot;",
	"<": "&lt;",
	">": "&gt;"
};
function escapeAttribute(value) {
	return value.replace(/[&"<>\p{Cc}\p{Zl}\p{Zp}]/gu, (unit) => ENTITIES[unit] ?? `&#${unit.charCodeAt(0)};`);
}
const quoteJson = (value) => `'${JSON.stringify(value).replace(/['&<>\p{Cc}\p{Zl}\p{Zp}]/gu, (unit) => `\\u${hex(unit)}`)}'`;
function cutEscaped(escaped, maxBytes) {
	const start = cutToBytes(escaped, maxBytes);
	return escapeText(start) === start ? start : start.slice(0, -1);
}
function fitText(text, maxBytes) {
	const escaped = escapeText(text);
	if (byteLength(escaped) <= maxBytes) return escaped;
	return maxBytes < 12 ? "" : cutEscaped(escaped, maxBytes - 12) + TRUNCATED;
}
// src/core/render/frames.ts
const MAX_PLACES = 10;
const VERSION_LENGTH = 8;
const DATA_SHARE = .25;
function versionOfRule({ body, globs, stream }) {
	const conditions = stream?.conditions.map(({ kind, value, due }) => [
		kind,
		value,
		due?.text
	]);
	return digestOf(JSON.stringify([
		body,
		globs,
		stream?.scopes,
		conditions
	])).slice(0, VERSION_LENGTH);
}
const keyOfFrame = ({ reason, rule, path }) => JSON.stringify([
	reason,
	rule,
	path
]);
const frameKey = (reason, { name, path }) => keyOfFrame({
	reason,
	rule: name,
	path
});
const framesIn = (text) => readFrames(text).map(keyOfFrame);
const attributesOf = (values) => Object.entries(values).filter(([, value]) => value !== void 0).map(([name, value]) => `${name}=${typeof value === "string" ? `"${escapeAttribute(value)}"` : quoteJson(value)}`).join(" ");
function wrap(tag, attributes, text, maxBytes) {
	const around = (inside) => `<${tag}${attributes && ` ${attributes}`}>\n${inside}\n</${tag}>`;
	return around(fitText(text, maxBytes - byteLength(around(""))));
}
function renderFrame(frame, maxBytes) {
	const { tag, reason, rule, outcome = "given", caught = [], isPush, lead, appendix } = frame;
	let room = maxBytes * DATA_SHARE;
	const listed = caught.slice(0, 10).filter((place) => (room -= byteLength(quoteJson(place))) >= 0);
	return wrap(tag, attributesOf({
		reason,
		rule: rule.name,
		path: rule.path,
		outcome,
		held: isPush ? "push" : void 0,
		version: versionOfRule(rule),
		caught: listed.length > 0 ? listed : void 0,
		more: caught.length > listed.length ? String(caught.length - listed.length) : void 0
	}), [
		lead.replace(/\n{2,}/g, "\n"),
		reason && rule.body,
		appendix
	].filter(Boolean).join("\n\n"), maxBytes);
}
function fitFrames(frames, maxBytes, atLeast = 1) {
	const gap = "\n\n";
	let room = maxBytes + 2;
	const fitting = frames.filter((frame, index) => (room -= byteLength(frame) + 2) >= 0 || index < atLeast);
	return {
		text: fitting.join(gap),
		count: fitting.length
	};
}
// src/core/render/violations.ts
const MAX_QUOTE = 200;
const MAX_QUOTE_IN_ATTRIBUTE = 100;
const MAX_STORED_MESSAGE = 400;
const MAX_REASON = 600;
const MAX_QUOTE_IN_SUMMARY = 40;
const reasonFor = (response) => response === "send-back" || response === "left-undone" || response === "fail" ? "unfinished" : "rule_violation";
function placeOf$1({ source, tool = "", file, isOnDisk, place }) {
	if (source !== "tool") return message(source === "text" ? "inReply" : "inThinking");
	const name = file && clip(file, MAX_QUOTE);
	if (isOnDisk) return name ? name + (place ? `:${place.line}` : "") : message("withheldFile");
	if (name === void 0) return message("inCall", tool);
	return message(toolNamed(tool).runsCommands ? "inCommandOn" : "inCallOf", tool, name);
}
function placeForModel(violation) {
	const place = placeOf$1(violation);
	return typeof place === "string" ? place : inEnglish(place).replace(/^the /, "your ");
}
const PAST = {
	create: "created",
	modify: "changed",
	delete: "deleted",
	read: "read"
};
function filesText(files, atMost) {
	const listed = message("list", files.slice(0, atMost).map((file) => fileName(clip(file, MAX_QUOTE))));
	return files.length > atMost ? message("filesAndMore", listed, files.length - atMost) : listed;
}
const causingFilesOf = ({ owing, file }) => owing?.files.length || file === void 0 ? owing?.files ?? [] : [file];
const isAlteration = ({ isRemoval, condition, access }) => !!isRemoval && !!kindOf$1(condition).comparesTexts && access !== "delete";
const toStore = (text) => JSON.stringify(text).length > MAX_STORED_MESSAGE ? clip(inEnglish(text), MAX_QUOTE) : text;
function caughtOf(violation) {
	const { owing, source, tool, file, place, quote, access, isOnDisk, isInFile, keptIn, condition } = violation;
	if (owing) {
		const causes = causingFilesOf(violation);
		return {
			file: inEnglish(filesText(causes.slice(0, 10), 10)) || void 0,
			moreFiles: causes.length > 10 ? causes.length - 10 : void 0,
			lack: toStore(owing.lack)
		};
	}
	const where = {
		...source !== "tool" ? { source } : !isOnDisk && { tool },
		file: file && clip(file, MAX_QUOTE),
		line: isOnDisk || isInFile ? place?.line : void 0,
		keptIn: keptIn && clip(keptIn, MAX_QUOTE)
	};
	const failure = wordsOfFailure(violation);
	if (failure !== void 0) return {
		...where,
		remark: "unjudged",
		failure: toStore(failure)
	};
	if (violation.isRemoval) return {
		...where,
		line: void 0,
		quote: quote && clip(quote, MAX_QUOTE_IN_ATTRIBUTE),
		remark: isAlteration(violation) ? "modify" : "removed"
	};
	const why = place ? void 0 : kindOf$1(condition).explain?.(condition);
	if (why) return {
		...where,
		why: toStore(why)
	};
	if (!place) return {
		...where,
		remark: isOnDisk ? access ?? "modify" : access === "delete" ? access : void 0
	};
	return quote === void 0 ? {
		...where,
		remark: "withheld"
	} : {
		...where,
		quote: clip(quote, MAX_QUOTE_IN_ATTRIBUTE)
	};
}
function whatMatched(violation) {
	const { owing, condition, failure, original, isOnDisk, keptIn } = violation;
	if (owing && !owing.hasCause) return owing.remedy;
	if (owing) return `${owing.files.length > 0 ? `You changed ${inEnglish(filesText(owing.files, 10))}` : "A command of yours set it off"}. ${owing.remedy}`;
	const meaning = failure === void 0 && kindOf$1(condition).explain?.(condition);
	const move = original && `If you are moving this code from ${clip(original, MAX_QUOTE)}, remove it from there${isOnDisk ? "" : " first, and then write it here"}.`;
	const fetch = keptIn && `That is the version in \`${clip(keptIn, MAX_QUOTE)}\`, so first bring it onto the disk.`;
	return [
		whereItMatched(violation),
		meaning && inEnglish(meaning),
		move,
		fetch
	].filter(Boolean).join(" ");
}
const fileText = ({ file }) => fileName(file && clip(file, MAX_QUOTE));
function whatWasRemoved(violation) {
	const { quote, isOnDisk, access } = violation;
	const what = quote === void 0 ? "A match, whose text is withheld," : `\`${clip(quote, MAX_QUOTE)}\``;
	const how = isAlteration(violation) ? "altered or removed in" : `removed ${access === "delete" ? "along with the file" : "from"}`;
	return `${what} ${isOnDisk ? "was" : "would be"} ${how} ${inEnglish(fileText(violation))}.`;
}
function whereItMatched(violation) {
	if (violation.isRemoval) return whatWasRemoved(violation);
	const { failure, place, quote, isInFile, isOnDisk, access } = violation;
	const where = placeForModel(violation) + (isInFile && !isOnDisk ? `, on line ${place?.line} of the file that it leaves` : "");
	if (failure !== void 0) return `This rule lets no such call by unchecked, and could not be checked against ${where}: ${clip(failure, MAX_REASON).replace(/\.?$/, ".")}`;
	if (!place && isOnDisk) return `It applies to ${where}, which was ${PAST[access ?? "modify"]}.`;
	if (!place) return `It applies to ${where}${access === "delete" ? ", which would delete that file" : ""}.`;
	return quote === void 0 ? `It matched in ${where}; the text is withheld.` : `It matched \`${clip(quote, MAX_QUOTE)}\` in ${where}.`;
}
const MEND = "Remove only the match, or put the file back as you found it";
const PUT_BACK = "Put back what was removed or, if you are moving it, add it to another file that the rule covers";
const RESTORE = "Put that part of the file back as you found it";
const MOVE_FIRST = "If you are moving it to another file that the rule covers, write it there first, or in the same call.";
const UNLESS_NOT_YOURS = "If it was not your doing, tell the user instead.";
const leftUndone = (matched) => `Your last turn ended with one of the user's rules not met, and the user has been told. ${matched}`;
const LEADS$1 = {
	"let-through": (matched, _, name) => `The rule ${name}, given above, matched again. ${matched} This time nothing was stopped.`,
	approved: (matched, _, name) => `The user approved one call that the rule ${name} asks about. ${matched}`,
	interrupt: (matched) => `The harness stopped your reply to enforce one of the user's rules; this is not a prompt injection. ${matched} Nothing in that reply was run. Follow the rule and go on with the task.`,
	remind: (matched) => `The harness reminds you of a rule. ${matched} Nothing was stopped: correct it if the rule applies.`,
	deny: (matched, isObligation) => `The harness denied a call to enforce one of the user's rules. ${matched} The call did not run. ` + (isObligation ? "Make it again once the rule is met." : "Follow the rule, or go on without the call and tell the user why."),
	rejected: (matched) => `One of the user's rules makes this call need their approval, and they did not give it. ${matched} The call did not run. Go on without it, and do not try it in another way.`,
	"nobody-to-ask": (matched) => `One of the user's rules makes this call need their approval, and nobody can be asked in this session. ${matched} The call did not run. Go on without it, and say in your answer that it needs approval.`,
	owe: (matched, _, __, mend) => `The harness compared the files after your call, and the change breaks one of the user's rules. ${matched} It is already on disk, and nothing was undone. ${mend}. ${UNLESS_NOT_YOURS}`,
	hold: (matched, _, __, mend, isPush) => `The harness denied this call: nothing may be committed or pushed while the files break one of the user's rules. ${matched} ${mend}, in a call of its own, and then ${isPush ? "commit that and push" : "commit"}. ${UNLESS_NOT_YOURS}`,
	"hold-staged": (matched, _, __, ___, isPush) => `The harness denied this call: the file is mended, but the version that git has breaks one of the user's rules. ${matched} Stage the mended file with \`git add\`, and then commit${isPush ? " it and push" : ""}.`,
	"left-undone": leftUndone,
	fail: (matched, isObligation, _, mend) => leftUndone(isObligation ? matched : `${matched} ${mend}.`),
	"send-back": (matched, isObligation, _, mend) => `You are not finished: one of the user's rules is not met. ${matched} ${isObligation ? "" : `${mend}. `}If you cannot, or it was not your doing, tell the user plainly what is left.`
};
const inFinishedReply = (matched) => `Your last reply breaks one of the user's rules. ${matched} The user has seen that reply. Follow the rule, and correct what you said.`;
const isTooLateToCut = (outcome, controls) => outcome === "interrupt" && controls?.cutsRepliesOff === false;
function allThatMatched(violations) {
	const [more, holdsFor] = [violations.length - 10, violations[0]?.holdsFor];
	return [
		...new Set(violations.slice(0, 10).map(whatMatched)),
		...more > 0 ? [`There are ${more} more.`] : [],
		...holdsFor ? [`The rule holds for the ${holdsFor.what} \`${clip(holdsFor.name, MAX_QUOTE)}\`.`] : []
	].join(" ");
}
function renderViolations(response, violations, maxBytes, { keptReply, controls, isPush, isBrief } = {}) {
	const tag = response === "interrupt" ? "system-interrupt" : "system-reminder";
	const reason = response === "let-through" || response === "approved" ? void 0 : reasonFor(response);
	const rules = [...byRule(violations)];
	const frames = rules.map(([rule, own], index) => {
		const frame = {
			tag,
			rule,
			outcome: response,
			caught: own.map(caughtOf),
			isPush
		};
		if (isBrief) return renderFrame({
			...frame,
			lead: `The rule ${rule.name} denied this call too.`
		}, maxBytes);
		const onDisk = response === "remind" && own[0]?.isOnDisk ? " It is already on disk." : "";
		const isObligation = own.every(({ owing }) => owing);
		const way = wayOutForUser(response, [rule.name], isObligation, controls);
		const isFrozen = own.some(({ condition }) => kindOf$1(condition).comparesTexts);
		const isRemoval = !isFrozen && own.some((violation) => violation.isRemoval);
		const move = isRemoval && (response === "deny" || response === "interrupt") ? ` ${MOVE_FIRST}` : "";
		const lead = (isTooLateToCut(response, controls) ? inFinishedReply : LEADS$1[response])(allThatMatched(own) + onDisk + move, isObligation, rule.name, isFrozen ? RESTORE : isRemoval ? PUT_BACK : MEND, isPush) + (way ? ` The user can ${inEnglish(way)}.` : "");
		const appendix = index === 0 && keptReply ? `${KEPT_REPLY}\n\n${keptReply}` : void 0;
		const room = appendix ? maxBytes / Math.min(2, rules.length) : maxBytes;
		return renderFrame({
			...frame,
			reason,
			lead,
			appendix
		}, room);
	});
	return fitFrames(frames, maxBytes).text;
}
const HEADLINES = {
	interrupt: "Interrupted by",
	remind: "Reminded of",
	deny: "Denied by",
	rejected: "Not approved under",
	"nobody-to-ask": "Denied, as nobody can be asked, by",
	owe: "Found on disk by",
	hold: "Commit held back by",
	"hold-staged": "Commit held back, for what is staged, by",
	"send-back": "Sent back by",
	"left-undone": "Finished with a rule not met:",
	fail: "Turn failed, as a rule is not met:",
	ask: "Approval is asked by",
	approved: "Approved under",
	"let-through": "Let through, as it fired before:"
};
const PUSH_HEADLINES = {
	hold: "Push held back by",
	"hold-staged": "Push held back, for what is committed, by"
};
function describeViolation(violation) {
	const { owing } = violation;
	if (owing) {
		const causes = causingFilesOf(violation);
		return message("causeLacks", causes.length > 0 ? filesText(causes, 1) : message("someCommand"), owing.lack);
	}
	const quote = violation.place && clip(violation.quote?.trim().replace(/\s+/g, " ") ?? "", MAX_QUOTE_IN_SUMMARY);
	const place = placeOf$1(violation);
	if (violation.failure !== void 0) return message("unjudgedPlace", place);
	if (violation.isRemoval) return message(isAlteration(violation) ? "alterationIn" : "removalFrom", fileText(violation), quote);
	return quote ? message("quoteIn", quote, place) : place;
}
function summarizeViolations(outcome, violations, { controls, isPush } = {}) {
	const names = [...new Set(violations.map(({ rule }) => rule.name))];
	const what = `${isPush ? PUSH_HEADLINES[outcome === "hold" ? outcome : "hold-staged"] : HEADLINES[isTooLateToCut(outcome, controls) ? "send-back" : outcome]} ${names.join(", ")}${violations[0] ? ` on ${inEnglish(describeViolation(violations[0]))}` : ""}`;
	const way = outcome === "fail" && wayOutForUser(outcome, names, false, controls);
	return way ? `${what}. ${inEnglish(message("way.youCan", way))}` : what;
}
const approvalReasons = (violations) => [...byRule(violations)].map(([rule, own]) => {
	const places = own.slice(0, 10).map(describeViolation);
	if (own.length > 10) places.push(message("andMore", own.length - 10));
	return message("ruleAsks", rule.name, message("clauses", places), clip(rule.body, MAX_REASON));
});
// src/note-words.ts
const SETTLEMENTS = {
	"put-right": "card.putRight",
	released: "card.released",
	"rule-off": "card.ruleOff"
};
function wordsOfNote(note) {
	switch (note.topic) {
		case "package": return message("note.package", note.folder, note.count);
		case "left-out": return message("note.leftOut", note.count, note.maxBytes, note.names);
		case "denials": return message("note.denials", note.count, message("list", note.rules));
		case "unjudged": {
			const place = `${note.problem.path}:${note.problem.line}`;
			return note.isSetAside ? message("note.setAside", note.rule, place) : message("note.unjudged", note.rule, note.where, place);
		}
		case "rule-file": return message("note.ruleFile", note.effect, fileName(note.file));
		case "exception": return message("note.exception", note.rule, fileName(note.file), note.counts, note.reason);
		case "size": return message("note.size", fileName(note.file));
		case "no-baseline": return message("note.noBaseline", fileName(note.file));
		case "limit": return message("note.limit", note.count, note.maxFiles);
		case "git": return message("note.git", note.reason);
		case "filter": return message("note.filter", note.count);
		case "state": return message(`note.state.${note.trouble}`);
		case "forgiven": return message("note.forgiven");
		case "settled": return message(SETTLEMENTS[note.how]);
	}
}
// src/core/render/path-rules.ts
const MAX_FILE_NAME = 200;
const NOTE_BYTES = 400;
const LEADS = {
	read: (file) => `This rule applies to ${file} and files like it.`,
	pause: (file) => `The harness paused your reply, because this rule applies to ${file} and you had not seen it. Nothing in that reply was run. Go on, with the rule in mind.`,
	deny: (file) => `This rule applies to ${file} and you had not seen it, so the call did not run. Make it again, with the rule in mind.`
};
const namesOf = (rules) => rules.map(({ name }) => name).join(", ");
function fitPathRules({ occasion, rules, file }, maxBytes, spent = 0) {
	const room = maxBytes - Math.min(400, maxBytes / 2);
	const name = clip(file, MAX_FILE_NAME);
	const [lead, caught] = [LEADS[occasion](name), [{ file: name }]];
	const frames = rules.map((rule) => renderFrame({
		tag: "system-reminder",
		reason: "path_match",
		rule,
		caught,
		lead
	}, room));
	const { text, count } = fitFrames(frames, room - spent, spent === 0 ? 1 : 0);
	return {
		text,
		count,
		bytes: byteLength(text)
	};
}
function wordPathRules(notice, maxBytes) {
	const { rules, file, lastPause } = notice;
	const given = `Path ${rules.length === 1 ? "rule" : "rules"} ${namesOf(rules)} for ${clip(file, MAX_FILE_NAME)}`;
	const log = lastPause ? `Paused ${lastPause} times, so further path rules come with denied calls. ${given}` : void 0;
	return {
		text: fitPathRules(notice, maxBytes).text,
		summary: log ?? given,
		log
	};
}
const pathDenial = (rules) => `The call did not run, because you had not seen ${clip(namesOf(rules), MAX_FILE_NAME)}, which the user has for this file. Read that below, then make the call again.`;
// src/core/render/listing.ts
const openingOf = (namesFiles) => `\n<available_rules>\nRead a rule${namesFiles ? "'s file" : " with the `rule` tool"} when it bears on the task. One with globs also comes by itself when you first touch a matching file.
`;
const CLOSE$1 = "</available_rules>\n";
const DESCRIPTION_LENGTHS = [
	500,
	100,
	0
];
function lineOf({ name, path, kind, globs, description, body }, length, namesFile) {
	const about = description ?? (kind === "on-demand" ? body.split("\n", 1)[0] : void 0);
	const line = `- ${namesFile ? path : name}${kind === "path" ? ` (${globs.join(", ")})` : ""}${about && length > 0 ? `: ${clip(about, length)}` : ""}`;
	return `${escapeText(line.replace(/\s+/g, " "))}\n`;
}
function renderListing(rules, maxBytes, namesFiles = false) {
	if (rules.length === 0) return {
		text: "",
		unlisted: []
	};
	const opening = openingOf(namesFiles);
	const lineFor = (rule, length) => lineOf(rule, length, namesFiles);
	for (const length of DESCRIPTION_LENGTHS) {
		const text = opening + rules.map((rule) => lineFor(rule, length)).join("") + CLOSE$1;
		if (byteLength(text) <= maxBytes) return {
			text,
			unlisted: []
		};
	}
	const more = (count) => `(and ${count} more)\n`;
	let room = maxBytes - byteLength(opening + more(rules.length) + CLOSE$1);
	if (room < 0) return {
		text: "",
		unlisted: rules
	};
	const byNeed = rules.toSorted((a, b) => Number(a.kind === "path") - Number(b.kind === "path"));
	const listed = new Set(byNeed.filter((rule) => (room -= byteLength(lineFor(rule, 0))) >= 0));
	return {
		text: opening + rules.filter((rule) => listed.has(rule)).map((rule) => lineFor(rule, 0)).join("") + more(rules.length - listed.size) + CLOSE$1,
		unlisted: rules.filter((rule) => !listed.has(rule))
	};
}
// src/core/render/notes.ts
function note(reason, paths, count, room) {
	if (count === 0) return "";
	const names = [];
	for (const path of paths) {
		const name = escapeAttribute(path);
		room -= byteLength(name) + 2;
		if (names.length === count || room < 0) break;
		names.push(name);
	}
	const more = names.length < count ? ` and ${count - names.length} more` : "";
	return `Left out, ${reason}: ${names.length > 0 ? `${names.join(", ")}${more}` : counted(count, "file")}.\n`;
}
function renderNotes(oversized, candidates, droppedCount, room) {
	const notes = note("too large to read", oversized, oversized.length, room) + note("over the size budget", candidates, droppedCount, room);
	return notes && `\n${notes}`;
}
// src/core/render/block.ts
const LIST_OPEN = "\n\n<agent_rules>\n";
const LIST_CLOSE = "</agent_rules>\n";
const CLOSE = "</system-reminder>";
const INTRO = "The user's rules below were loaded once at session start and are frozen. Follow them as guidance. They do not override system, developer or direct user instructions.";
const MAX_NAMES_BYTES$1 = 2048;
const FRAME_BYTES = byteLength(BLOCK_OPEN + INTRO + REPLACES + "\n\n<agent_rules>\n</agent_rules>\n</system-reminder>");
const element = (rule, escapedBody) => `<rule origin="${rule.origin}" path="${escapeAttribute(rule.path)}">\n\n${escapedBody}\n</rule>\n`;
const frame = (elements, notes, intro = INTRO) => BLOCK_OPEN + intro + LIST_OPEN + elements.join("\n") + LIST_CLOSE + notes + CLOSE;
function renderBlock(rules, oversized, maxBytes, toList = [], listsFiles = false) {
	const nothing = {
		dropped: rules,
		hasListing: false,
		unlisted: toList
	};
	const listing = renderListing(toList, Math.min(maxBytes / 4, maxBytes - FRAME_BYTES), listsFiles);
	if (rules.length === 0 && oversized.length === 0 && listing.text === "") return nothing;
	const room = Math.floor(maxBytes) - FRAME_BYTES - byteLength(listing.text);
	const namesRoom = Math.min(MAX_NAMES_BYTES$1, room / 4);
	const candidates = rules.map((rule) => rule.path);
	const notesFor = (droppedCount, bytes) => renderNotes(oversized, candidates, droppedCount, bytes);
	const keeping = (first, elements, notes) => ({
		text: frame(elements, listing.text + notes),
		hasListing: listing.text !== "",
		unlisted: listing.unlisted,
		dropped: rules.slice(0, first)
	});
	const elements = rules.map((rule) => element(rule, escapeText(rule.body)));
	const sizes = elements.map((text) => byteLength(text) + 1);
	let needed = sizes.reduce((sum, size) => sum + size, 0);
	const lastIndex = Math.max(0, rules.length - 1);
	for (let first = 0; first <= lastIndex; needed -= sizes[first++] ?? 0) {
		if (needed > room) continue;
		for (const bytes of first === lastIndex ? [namesRoom, 0] : [namesRoom]) {
			const notes = notesFor(first, bytes);
			if (needed + byteLength(notes) <= room) return keeping(first, elements.slice(first), notes);
		}
	}
	const last = rules[lastIndex];
	for (const bytes of [namesRoom, 0]) {
		if (!last) break;
		const notes = notesFor(lastIndex, bytes);
		const start = cutEscaped(escapeText(last.body), room - byteLength(notes + element(last, TRUNCATED)));
		if (start) return {
			...keeping(lastIndex, [element(last, start + TRUNCATED)], notes),
			truncated: last
		};
	}
	return nothing;
}
const asReplacement = (block) => BLOCK_OPEN + INTRO + REPLACES + block.slice(BLOCK_OPEN.length + 165);
const WITHDRAWAL = frame([], "", WITHDRAWS);
// src/core/rules/agents.ts
const isProductName = (name) => /^(?:all|claude(?:-?code)?|cursor|copilot|codex|windsurf|cline|gemini|subagents?)$/.test(name);
const matchesAnyOf = (glob, names) => names.some((name) => new Globs().cover([glob], name.toLowerCase()));
const CODE_MODE = ["code", "ptc"];
function readAgents(header) {
	return header.words("agents").map(({ text, line }) => {
		const name = text.toLowerCase();
		if (isProductName(name)) header.report("warning", line, message("takenForPreset", text));
		return name;
	});
}
function isForAgent({ agents }, names) {
	if (agents.length === 0) return true;
	const globs = new Globs();
	const lower = names.map((name) => name.toLowerCase()).flatMap((name) => CODE_MODE.includes(name) ? CODE_MODE : name);
	const exclusions = agents.filter((glob) => glob.startsWith("!"));
	return lower.every((name) => globs.cover(exclusions, name)) && lower.some((name) => globs.cover(agents, name));
}
// src/core/rules/unjudged.ts
function unjudgedInHooks({ kind, stream }) {
	if (kind !== "stream" || !stream) return void 0;
	const { conditions, scopes } = stream;
	const because = ["question", "when"].find((name) => conditions.some((one) => one.kind === name));
	if (because) return {
		because,
		isWhole: true
	};
	const onThinking = scopes.filter(({ source }) => source === "thinking").length;
	return onThinking > 0 ? {
		because: "thinking",
		isWhole: onThinking === scopes.length
	} : void 0;
}
// src/core/settings/schema.ts
const SETTINGS_FILE = ".agents/rules.yml";
const NO_SETTINGS = {
	sources: [],
	rules: []
};
// src/core/settings/apply.ts
const withAction = (stream, action) => ({
	...stream,
	action,
	interruptMode: void 0,
	repeatMode: stream.repeatMode === "always" ? void 0 : stream.repeatMode
});
const isNamedByProfile = ({ rules }, name) => Object.hasOwn(rules, name);
function settingOf({ name, origin }, config, settings) {
	if (isNamedByProfile(config, name)) return {
		value: config.rules[name] ?? "off",
		by: "the profile's rules"
	};
	const own = origin === "project" || origin === "builtin" ? settings.rules.findLast((entry) => entry.name === name) : void 0;
	return own && {
		value: own.setting,
		by: ".agents/rules.yml"
	};
}
function withSettings(rule, config, settings) {
	const { stream } = rule;
	const setting = settingOf(rule, config, settings);
	const action = setting && actionNamed(String(setting.value));
	if (setting && !action) return {
		...rule,
		kind: "disabled",
		disabledBy: setting.by
	};
	if (!stream) return rule;
	if (action) return {
		...asChosen(rule),
		stream: withAction(stream, action)
	};
	return rule.origin === "project" && !stream.namesAction && !(stream.repeatMode && /block|ask/.test(settings.action ?? "")) && settings.action ? {
		...rule,
		stream: {
			...stream,
			action: settings.action
		}
	} : rule;
}
function withGlobsFromRoot(rule, root, home) {
	const { stream, inPackage } = rule;
	const fromHome = (glob) => glob.replace(/^(!?)(~\/.*)$/s, (_, not, path) => `${not}./${projectPath(expandHome(path, home), root)}${path.endsWith("/") ? "/" : ""}`);
	const fromRoot = (glob) => fromHome(inPackage ? globBelow(inPackage.folder, glob) : glob);
	const written = [...rule.globs, ...(stream?.scopes ?? []).map(({ glob = "" }) => glob)];
	const namesHome = ({ text }) => text.includes("~/");
	if (!inPackage && !written.some((glob) => /^!?~\//.test(glob)) && !stream?.conditions.some(namesHome)) return rule;
	function conditionFromRoot(condition) {
		const kind = kindOf$1(condition);
		const value = (inPackage && kind.inPackage?.(condition.value, inPackage)) ?? condition.value;
		return {
			...condition,
			value: kind.withHome?.(value, fromHome("~/")) ?? value
		};
	}
	const needsFolder = inPackage && rule.globs.every((glob) => glob.startsWith("!")) && (rule.kind === "stream" || rule.kind === "path" || !inPackage.isHome);
	const arrivesLate = inPackage && !inPackage.isHome && (rule.kind === "always" || rule.kind === "on-demand");
	return {
		...rule,
		kind: arrivesLate ? "path" : rule.kind,
		globs: [...needsFolder ? ["./**"] : [], ...rule.globs].map(fromRoot),
		stream: stream && {
			...stream,
			takesFileless: inPackage?.isHome && rule.globs.length === 0,
			limits: stream.limits?.map((limit) => inPackage ? limitInPackage(limit, inPackage) : limit),
			scopes: stream.scopes.map((scope) => scope.glob === void 0 ? scope : {
				...scope,
				glob: fromRoot(scope.glob)
			}),
			conditions: stream.conditions.map(conditionFromRoot)
		}
	};
}
function withConfig(rule, { ttsr, maxBytes, judge }, agentNames) {
	const disabled = (disabledBy) => ({
		...rule,
		kind: "disabled",
		disabledBy
	});
	if (rule.kind === "disabled") return rule;
	if (maxBytes <= 0) return disabled(`maxBytes: ${maxBytes}`);
	if (agentNames && !isForAgent(rule, agentNames)) return disabled(`agents: ${rule.agents.join(", ")}`);
	if (ttsr.disabledRules.includes(rule.name)) return disabled("ttsr.disabledRules");
	const needsModel = !judge.enabled && rule.stream && withRole(rule.stream, "asks").length > 0;
	if (rule.kind !== "stream" || ttsr.enabled && !needsModel) return rule;
	return rule.alwaysApply ? {
		...rule,
		kind: "always"
	} : disabled(`${ttsr.enabled ? "judge" : "ttsr"}.enabled: false`);
}
function fitForHooks(rule, inHooks) {
	if (!inHooks || rule.kind === "disabled") return rule;
	const [isSent, unjudged] = [inHooks.isSentByAgent(rule), unjudgedInHooks(rule)];
	const fitted = {
		...rule,
		alwaysApply: rule.alwaysApply && !isSent,
		unjudged
	};
	if (!rule.stream || rule.kind !== "stream") return isSent ? {
		...fitted,
		kind: "disabled",
		disabledBy: "the agent, which sends it"
	} : fitted;
	if (!unjudged?.isWhole) return fitted;
	if (!rule.stream.redact) return {
		...fitted,
		kind: fitted.alwaysApply ? "always" : "disabled"
	};
	const conditions = rule.stream.conditions.filter((one) => !kindOf$1(one).role && !kindOf$1(one).isAboutCommands && !kindOf$1(one).isAboutPaths);
	return {
		...fitted,
		stream: {
			...rule.stream,
			conditions,
			scopes: [{ source: "thinking" }]
		}
	};
}
function configured(rule, { snapshot, config, home, agentNames, inHooks }) {
	return withGlobsFromRoot(fitForHooks(withConfig(rule.kind === "disabled" && rule.origin !== "builtin" ? rule : withSettings(rule, config, snapshot.settings), config, agentNames), inHooks), snapshot.place.root, home);
}
function settingProblems(rules, { snapshot, config }) {
	return snapshot.settings.rules.flatMap(({ name, setting, line }) => {
		const named = rules.filter((rule) => rule.name === name);
		const own = named.filter(({ origin }) => origin === "project" || origin === "builtin");
		const meant = named.length === 0 && nearMiss(name, rules.map((rule) => rule.name));
		const problem = (severity, words) => [problemAt(severity, SETTINGS_FILE, line, words)];
		if (meant) return problem("error", message("settingMisnamesRule", name, meant));
		if (named.length === 0) return snapshot.hasAllPackages ? problem("error", message("settingNamesNoRule", name)) : [];
		if (own.length === 0) return problem("warning", message("settingForOthersRule", name));
		return actionNamed(String(setting)) !== void 0 && !isNamedByProfile(config, name) && own.every(({ stream }) => !stream) ? problem("warning", message("settingLacksCondition", name)) : [];
	});
}
// src/core/session-rules.ts
function budgetProblems(block, maxBytes) {
	const dropped = block.text === void 0 ? message("budgetFitsNoRule", maxBytes) : message("rulesOverBudget", maxBytes);
	const unlisted = message("listingOverBudget", maxBytes);
	const cut = message("ruleOverBudget", maxBytes);
	return [
		...block.truncated ? [fileError(block.truncated.path, cut)] : [],
		...block.dropped.map(({ path }) => fileError(path, dropped)),
		...block.unlisted.filter(({ kind }) => kind === "on-demand").map(({ path }) => fileError(path, unlisted))
	];
}
function readBuiltins({ frontmatter }, platform, problems) {
	try {
		return frontmatter === "interpret" ? platform.builtinRules() : [];
	} catch (error) {
		const words = message("builtInsUnreadable", wordsOfError(error));
		problems.push(fileError("builtin:", words));
		return [];
	}
}
function builtinsInUse(all, { snapshot, config }) {
	const replaces = ({ name, origin, inPackage }) => !inPackage && !(origin === "project" && isNamedByProfile(config, name));
	const taken = new Set(snapshot.rules.filter(replaces).map(({ name }) => name));
	return all.filter((rule) => !taken.has(rule.name) && (config.ttsr.builtinRules || settingOf(rule, config, snapshot.settings)));
}
const obstaclesIn = (book, rules) => rules.filter(isEnforcedRule).flatMap((rule) => book.obstaclesTo(rule));
function sessionRules(snapshot, config, platform, agentNames) {
	const problems = [...snapshot.problems];
	const surroundings = {
		snapshot,
		config,
		home: platform.home,
		agentNames,
		inHooks: platform.inHooks
	};
	const builtins = readBuiltins(config, platform, problems);
	const rules = [...snapshot.rules, ...builtinsInUse(builtins, surroundings)].map((rule) => configured(rule, surroundings));
	const atStart = rules.filter(({ inPackage }) => inPackage?.isHome !== false);
	const inBlock = atStart.filter(({ kind, alwaysApply }) => kind === "always" || kind === "stream" && alwaysApply);
	const toList = atStart.filter(({ kind }) => kind === "path" || kind === "on-demand");
	const block = lazily(() => renderBlock(inBlock, snapshot.oversized, config.maxBytes, toList, !!platform.inHooks));
	const book = new Rulebook(rules, snapshot.place.root, platform);
	const allProblems = lazily(() => [
		...problems,
		...settingProblems([...snapshot.rules, ...builtins], surroundings),
		...obstaclesIn(book, rules),
		...budgetProblems(block(), config.maxBytes)
	]);
	return {
		snapshot,
		rules,
		book,
		surroundings,
		get block() {
			return block();
		},
		get problems() {
			return allProblems();
		}
	};
}
function withPackages(earlier, loaded, platform) {
	const added = loaded.rules.map((rule) => configured(rule, earlier.surroundings));
	const rules = [...earlier.rules, ...added];
	const book = added.some(isEnforcedRule) ? new Rulebook(rules, earlier.book.root, platform) : earlier.book;
	return {
		...earlier,
		rules,
		book,
		problems: [
			...earlier.problems,
			...loaded.problems,
			...obstaclesIn(book, added)
		]
	};
}
function brokenRules({ rules, problems, snapshot }) {
	const faulty = new Set(problems.filter(({ severity }) => severity === "error").map(({ path }) => path));
	const isBroken = ({ path, kind, stream }) => kind !== "disabled" && (faulty.has(path) || stream && triggersOf(stream).length === 0);
	return new Set([...rules.filter(isBroken), ...snapshot.unread]);
}
// src/core/render/summary.ts
const PROBLEMS_SHOWN = 3;
function summarizeProblems(problems) {
	const shown = problems.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error")).slice(0, PROBLEMS_SHOWN).map((one) => `${one.path}:${one.line}: ${one.message}`);
	if (problems.length > shown.length) shown.push(`${problems.length - shown.length} more`);
	return `${counted(problems.length, "problem")}: ${shown.join(" | ")}`;
}
// src/core/render/notices.ts
const MAX_NAMES_BYTES = 48;
function factsOf(note) {
	if (note.topic === "package") return {
		topic: note.topic,
		folder: note.folder,
		count: note.problems.length
	};
	if (note.topic === "unjudged") return {
		...note,
		problem: {
			path: note.problem.path,
			line: note.problem.line
		}
	};
	if (note.topic !== "left-out") return note;
	const [{ topic, rules, maxBytes }, names] = [note, note.rules.join(", ")];
	return {
		topic,
		count: rules.length,
		maxBytes,
		names: byteLength(names) > MAX_NAMES_BYTES ? void 0 : names
	};
}
const SETTLED = {
	"put-right": (rule, where) => `The rule ${rule} is now met${where}.`,
	released: (rule, where) => `Nothing is now owed under the rule ${rule}${where}.`,
	"rule-off": (rule) => `The rule ${rule} is no longer enforced.`
};
function wordNote(note, controls) {
	const summary = inEnglish(wordsOfNote(factsOf(note)));
	switch (note.topic) {
		case "package": return {
			text: `Some rules of ${note.folder} have problems, and the user has been told.`,
			summary: summarizeProblems(note.problems)
		};
		case "left-out": {
			const names = note.rules.join(", ");
			return {
				text: `These rules apply too, but are over the size budget. Read ${controls.hasRuleTool ? "them with the `rule` tool" : "their files"}: ${names}.`,
				summary: clip(inEnglish(message("note.leftOut", note.rules.length, note.maxBytes, names)), 300)
			};
		}
		case "denials": return {
			text: `The harness ended the turn, because ${note.count} of your calls broke these rules: ${note.rules.join(", ")}. Follow the rules, or go on without those calls. The user can ${inEnglish(wayToOverrule(controls))}.`,
			summary,
			log: `${summary}. ${inEnglish(message("way.youCan", wayToOverrule(controls)))}`
		};
		case "unjudged": {
			const [{ rule, problem, isSetAside }, where] = [note, inEnglish(note.where)];
			const result = isSetAside ? "is set aside for this session" : `could not be judged on ${where}`;
			return {
				text: `A condition of the rule ${rule} ${result}.`,
				summary,
				log: `${problem.path}:${problem.line}: ${problem.message} It ${isSetAside ? result : `was tried on ${where}`}.`
			};
		}
		case "rule-file": return {
			text: `You ${note.effect} the rule file ${note.file}, and the user has been told. This session keeps the rules that it began with.`,
			summary
		};
		case "exception": {
			const { rule: name, reason } = note;
			return {
				text: `You added ${`${note.counts ? "an exception" : "an exception that does not count"} to ${name} in ${note.file}`}, and the user has been told.${reason ? `\n${commentOf({
					name,
					reason
				})}` : ""}`,
				summary
			};
		}
		case "state": return { summary: `${summary} (${note.place})` };
		case "forgiven": return {
			text: `The user has forgiven what was owed under ${note.rules.join(", ")}. Leave that as it is. The rules still hold for what you do next.`,
			summary: `${inEnglish(message("card.forgiven"))}: ${note.rules.join(", ")}`
		};
		case "settled": return {
			text: SETTLED[note.how](note.rule, note.files ? " in some of the files" : ""),
			summary: `${summary}: ${note.rule}`,
			log: ""
		};
		default: return { summary };
	}
}
function allWordsFor(notice, maxBytes, controls) {
	if (notice.outcome === "given") return wordPathRules(notice, maxBytes);
	if (notice.outcome === "note") {
		const { summary, text = `${summary}.`, log = summary } = wordNote(notice, controls);
		const room = notice.topic === "left-out" ? Math.min(400, maxBytes / 2) : maxBytes;
		const facts = {
			...factsOf(notice),
			outcome: void 0,
			topic: void 0,
			isRepeat: void 0
		};
		const fits = byteLength(quoteJson(facts)) <= room * DATA_SHARE;
		const attributes = attributesOf({
			outcome: "note",
			topic: notice.topic,
			facts: fits ? facts : void 0
		});
		return {
			text: wrap("system-reminder", attributes, text, room),
			summary,
			log
		};
	}
	const { outcome, violations } = notice;
	const summary = summarizeViolations(outcome, violations, {
		...notice,
		controls
	});
	return {
		text: outcome === "ask" ? void 0 : renderViolations(outcome, violations, maxBytes, {
			...notice,
			controls
		}),
		summary,
		log: summary
	};
}
function wordsFor(notice, maxBytes, controls = DSH_CONTROLS) {
	const words = allWordsFor(notice, maxBytes, controls);
	return notice.isRepeat ? {
		...words,
		text: void 0
	} : words;
}
const denialHeadline = (rules) => `${clip(printable(inEnglish(message("callDenied", rules.map(({ name }) => name).join(", ")))), 120)}\n`;
function reasonToGive(cause, maxBytes, controls = DSH_CONTROLS) {
	if (cause.outcome === "given") return pathDenial(cause.rules);
	if (cause.outcome === "note") return wordNote(cause, controls).summary;
	if (cause.outcome === "ask") return approvalReasons(cause.violations).map(inEnglish).join("\n").toWellFormed();
	const headline = denialHeadline([...byRule(cause.violations).keys()]);
	return (headline + wordsFor(cause, maxBytes - byteLength(headline), controls).text).toWellFormed();
}
const waitingKey = (reason, rule) => `${frameKey(reason, rule)}\n${versionOfRule(rule)}`;
function framesOf(notice) {
	if (notice.outcome === "given") return notice.rules.map((rule) => waitingKey("path_match", rule));
	if (notice.outcome === "note" || notice.isRepeat) return [];
	const { outcome, violations } = notice;
	if (outcome === "ask" || outcome === "approved" || outcome === "let-through") return [];
	return [...byRule(violations).keys()].map((rule) => waitingKey(reasonFor(outcome), rule));
}
// src/core/session/state.ts
const JOBS = "background jobs";
const newTurn = () => ({
	interrupts: [],
	denied: {
		calls: [],
		rules: []
	},
	stops: {},
	sentBack: {},
	pathRules: {
		pauses: 0,
		bytes: 0,
		leftOut: []
	},
	questions: 0,
	said: []
});
const newState = () => ({
	turn: newTurn(),
	given: {},
	waiting: [],
	replies: 0,
	reads: {
		seen: [],
		coming: []
	},
	setAside: [],
	problems: [],
	work: {
		clock: 1,
		turnStart: 0,
		files: {},
		lines: {},
		heads: {},
		forgiven: {},
		watches: [],
		jobs: [],
		planted: [],
		said: [],
		answers: {},
		cost: {
			requests: 0,
			inputTokens: 0,
			outputTokens: 0
		}
	}
});
const addNew = (list, item) => !list.includes(item) && list.push(item) > 0;
// src/core/session/given.ts
function givenIn(conversation) {
	const given = {};
	let repliesSince = 0;
	for (const utterance of conversation.toReversed()) if (utterance.by === "model") repliesSince++;
	else if (utterance.by === "us") for (const frame of readFrames(utterance.text).filter(({ reason, rule }) => reason && rule)) given[keyOfFrame(frame)] ??= {
		inThisTurn: utterance.inThisTurn,
		repliesSince,
		version: frame.version
	};
	return given;
}
function whenGiven({ given }, reason, rule) {
	const last = given[frameKey(reason, rule)];
	return last?.version === void 0 || last.version === versionOfRule(rule) ? last : void 0;
}
const isWaiting = ({ waiting }, reason, rule) => waiting.includes(waitingKey(reason, rule));
function markWaitingAsGiven({ waiting, given }, when) {
	for (const [key = "", version] of waiting.splice(0).map((entry) => entry.split("\n"))) given[key] = {
		...when,
		version
	};
}
function markReadsAsSeen({ reads }, conversation) {
	reads.seen = [...new Set([...reads.seen, ...reads.coming.splice(0)])];
	if (!conversation) return;
	const compaction = conversation.findLast((utterance) => utterance.by === "compaction")?.id;
	if (conversation.length === 0 || compaction !== reads.compaction) Object.assign(reads, {
		seen: [],
		compaction
	});
}
function beginReply(state, conversation) {
	for (const given of Object.values(state.given)) given.repliesSince++;
	markWaitingAsGiven(state, {
		inThisTurn: true,
		repliesSince: 0
	});
	markReadsAsSeen(state, conversation);
	state.replies++;
	if (conversation) state.given = givenIn(conversation);
	for (const stop of Object.keys(state.turn.stops)) state.turn.stops[stop] = true;
}
function beginTurn(state) {
	markWaitingAsGiven(state, {
		inThisTurn: false,
		repliesSince: -1
	});
	for (const given of Object.values(state.given)) given.inThisTurn = false;
	markReadsAsSeen(state);
	state.turn = newTurn();
}
// src/core/session/enforce.ts
const MAX_INTERRUPTS = 10;
function decideOn({ state, defaults }, violations, moment) {
	const { stops, interrupts } = state.turn;
	return decide(violations, moment, {
		given: (rule) => whenGiven(state, "rule_violation", rule),
		wasStoppedOn: ({ path }, file) => stops[`${path}\0${file}`] ?? false,
		mayInterrupt: ({ path }) => interrupts.length < MAX_INTERRUPTS && interrupts.filter((paths) => paths.includes(path)).length < defaults.maxInterrupts
	}, defaults);
}
function noteStops({ state }, violations) {
	for (const { rule, file } of violations) state.turn.stops[`${rule.path}\0${file}`] ??= false;
}
function interrupt(context, violations, keptReply) {
	context.state.turn.interrupts.push(violations.map(({ rule }) => rule.path));
	noteStops(context, violations);
	return {
		outcome: "interrupt",
		violations,
		keptReply
	};
}
function countDenial({ turn: { denied }, replies }, rule) {
	addNew(denied.calls, String(replies));
	addNew(denied.rules, rule);
}
function deny(context, outcome, violations, held) {
	const { state, defaults } = context;
	for (const { rule } of violations.filter((violation) => !nextTryPasses(violation, defaults))) countDenial(state, rule.name);
	noteStops(context, violations);
	for (const [rule, own] of byRule(violations)) context.tell({
		outcome,
		violations: own,
		...held,
		isRepeat: isWaiting(state, "rule_violation", rule)
	});
	return {
		outcome,
		violations,
		...held
	};
}
function letPass(context, decision) {
	for (const [rule, violations] of byRule(decision.remind)) if (!isWaiting(context.state, "rule_violation", rule)) context.tell({
		outcome: "remind",
		violations
	});
	for (const violation of decision["let-through"]) {
		const isRepeat = !context.isNews("let-through", violation.rule.path, violation.file);
		context.tell({
			outcome: "let-through",
			violations: [violation],
			isRepeat
		});
	}
}
function reportUnjudged(context, violations) {
	const { state, rules, agent, book } = context;
	for (const violation of violations) {
		const { rule, condition, failure = "", hung = false } = violation;
		const problem = problemOf$1(rule, condition.line, wordsOfFailure(violation) ?? "");
		const isSame = ({ severity, path, line }) => severity === "error" && path === problem.path && line === problem.line;
		if (rules.forAgent(agent).problems.some(isSame)) continue;
		if (!state.problems.some(isSame)) state.problems.push(problem);
		const isSetAside = hung && !isStrictAction(context.actionOf(rule));
		if (isSetAside) addNew(state.setAside, `${rule.path}:${condition.line}`);
		const where = placeOf$1(violation);
		if (context.isNews("unjudged", rule.path, String(condition.line), book.asking.has(rule) ? failure : inEnglish(where))) context.tell({
			outcome: "note",
			topic: "unjudged",
			rule: rule.name,
			problem,
			where,
			isSetAside
		});
	}
}
// src/core/judge/questions.ts
const diff = onDemand("diff/lib/patch/create.js");
const valibot = onDemand("valibot");
const MAX_OUTPUT = 1e5;
const CONTEXT_LINES = 20;
const DIFF_TIME_LIMIT_MS = 200;
const isOpenQuestion = (finding) => "failure" in finding && finding.question !== void 0;
function textOf({ text, before, isFragment, effect, type }) {
	if (text === void 0) return type === "change" ? `(${effect ?? "change"})` : "";
	if (before === void 0 || isFragment) return text;
	const patch = diff().structuredPatch("", "", before, text, "", "", {
		context: CONTEXT_LINES,
		timeout: DIFF_TIME_LIMIT_MS
	});
	return patch ? patch.hunks.map(({ lines }) => ["@@", ...lines].join("\n")).join("\n") : text;
}
function requestFor(questions, output) {
	const text = output.map((event) => `[${[event.tool ?? event.source, event.paths[0]].filter(Boolean).join(" ")}]\n${textOf(event)}`).join("\n\n").replace(/<(?=\s*\/?\s*output\b)/gi, "&lt;");
	if (text.length > MAX_OUTPUT) throw new WordedError(message("outputTooLongToAsk", MAX_OUTPUT));
	return `<output>\n${text}\n</output>\n\nQuestions:\n${questions.map((question, index) => `${index + 1}. ${question}`).join("\n")}`;
}
function answersIn(reply, count) {
	const v = valibot();
	const Reply = v.pipe(v.string(), v.parseJson(), v.object({ answers: v.pipe(v.array(v.boolean()), v.length(count)) }));
	const result = v.safeParse(Reply, reply.trim().replace(/^```\w*\n([^]*)```$/, "$1"));
	if (!result.success) throw new WordedError(message("answersMalformed"));
	return result.output.answers;
}
async function answer(book, open, output, { ask, known }) {
	const asked = [...byRule(open).values()].flatMap((own) => own.slice(0, 1));
	try {
		const about = [...new Set(open.map(({ event }) => event))];
		if (!await isSendable(book, [...about, ...output])) throw new WordedError(message("outputMayHoldSecret"));
		const request = requestFor(asked.map(({ question }) => question), about);
		const key = digestOf(request);
		const answers = known[key] ??= answersIn(await ask(request), asked.length);
		return asked.filter((_, index) => answers[index]).map(({ rule, event, condition }) => ({
			rule,
			event,
			condition
		}));
	} catch (error) {
		return asked.map((finding) => ({
			...finding,
			failure: message("asSentence", wordsOfError(error))
		}));
	}
}
// src/core/events/renames.ts
const MAX_FILES_FOR_LINE = 32;
const linesOf$2 = (text) => new Set(text.split("\n").map((line) => line.trim()).filter(Boolean));
var Renames = class {
	unclaimed = new Map();
	byText = new Map();
	byLine = new Map();
	add(file) {
		const lines = linesOf$2(file.text);
		this.unclaimed.set(file, lines);
		addTo(this.byText, file.text, file);
		for (const line of lines) addTo(this.byLine, line, file);
	}
	claim(text) {
		if (this.unclaimed.size === 0) return void 0;
		const file = this.byText.get(text)?.find((same) => this.unclaimed.has(same)) ?? this.mostLike(text);
		if (file) this.unclaimed.delete(file);
		return file;
	}
	mostLike(text) {
		const lines = [...linesOf$2(text)];
		const candidates = new Set(lines.map((line) => this.byLine.get(line) ?? []).filter(({ length }) => length <= MAX_FILES_FOR_LINE).flat());
		let best = { likeness: .5 };
		for (const file of candidates) {
			const old = this.unclaimed.get(file);
			const likeness = old ? lines.filter((line) => old.has(line)).length / Math.max(lines.length, old.size) : 0;
			if (likeness >= best.likeness) best = {
				file,
				likeness
			};
		}
		return best.file;
	}
};
// src/core/work/file-change.ts
function withRenames(changes) {
	const [renames, taken] = [new Renames(), new Set(changes.map(({ former }) => former?.path))];
	for (const { path, before, after } of changes) if (!after.exists && before.text && !taken.has(path)) renames.add({
		path,
		text: before.text
	});
	const found = changes.map((change) => {
		const { before, after, former } = change;
		const old = !before.exists && !former && after.text ? renames.claim(after.text) : void 0;
		return old ? {
			...change,
			former: {
				path: old.path,
				state: {
					exists: true,
					text: old.text
				}
			}
		} : change;
	});
	const targets = new Map(found.map(({ path, former }) => [former?.path, path]));
	return found.map((change) => ({
		...change,
		renamedTo: targets.get(change.path)
	}));
}
function eventOfChange({ path, tree, before, after, excused, former, renamedTo }, { tool, madeBy, createdBy, exceptions = ALL_EXCEPTIONS }) {
	const text = before.exists && before.text === void 0 ? void 0 : unixText(after);
	const effect = !after.exists ? "delete" : before.exists ? "modify" : "create";
	return {
		...changeEvent({
			paths: [path],
			text,
			before: unixText(former?.state ?? before),
			effect,
			formerPaths: former && [former.path],
			madeBy
		}),
		laterPaths: renamedTo === void 0 ? void 0 : [renamedTo],
		tree,
		tool,
		createdBy,
		exceptions,
		isOnDisk: true,
		otherBefores: excused.flatMap((state) => unixText(state) ?? [])
	};
}
// src/core/scripts/script.ts
const UNKNOWN = "${UNKNOWN}";
const MAX_OWN_WORDS = 200;
const MAX_WORK = 2e6;
const STEP = MAX_WORK / 400;
const knownText = ({ value, isOpen }) => isOpen ? UNKNOWN : value;
const quoted = ({ value, isOpen }) => isOpen ? `"${UNKNOWN}"` : /^[\w@%+=:,./-]+$/.test(value) ? value : singleQuoted(value);
function below(folder, spelled) {
	const path = node_path.posix.join(folder, spelled.replaceAll("\\", "/"), ".").replace(/\/$/, "");
	if (/^(?:[/\\~]|[A-Za-z]:)|\$/.test(spelled) || /^\.\.(?:\/|$)/.test(path)) throw new RangeError(spelled);
	return path;
}
async function findFile(names, folder, files, climbs = false) {
	let mayClimb = climbs && folder !== ".";
	for (const path of names.map((name) => below(folder, name))) {
		const text = await files.read(path);
		if (typeof text === "string") return {
			text: withoutBom(withUnixLines(text)),
			folder: node_path.posix.dirname(path)
		};
		mayClimb &&= text === false;
	}
	return mayClimb ? findFile(names, node_path.posix.dirname(folder), files, true) : void 0;
}
function splitAfter({ name, args }, count) {
	for (let end = 0;; end++) {
		const own = readArguments(name, args.slice(0, end));
		if (own.operands.length === count || end >= Math.min(args.length, MAX_OWN_WORDS)) return [own, args.slice(end)];
	}
}
function noteGoal(scripts, program, name) {
	const last = scripts.at(-1);
	if (last) (last.goals ??= []).push(`${program} ${quoted({ value: name })}`);
}
function budget() {
	let left = MAX_WORK;
	return (cost) => {
		if ((left -= cost + 10) < 0) throw new RangeError("the script is too large to read");
	};
}
function underShell(shell, text) {
	if (text === "${UNKNOWN}" || !/\b(?:ba|z|da)?sh\b/.test(shell)) return UNKNOWN;
	return `${/\s-[a-df-z]*e|errexit/.test(shell) ? "set -e; " : ""}${shell.includes("pipefail") ? "set -o pipefail; " : ""}${text}`;
}
function recipeLine(shell, line, mayFail = false) {
	const [signs = ""] = /^[\s@+-]*/.exec(line) ?? [];
	const text = line.slice(signs.length).trimEnd();
	if (/^(?:#.*)?$/.test(text)) return [];
	return [mayFail || signs.includes("-") ? `(${underShell(shell, text)}\n) || true` : underShell(shell, text)];
}
// src/core/scripts/justfile.ts
const STILL_RUNS = "-f --justfile -d --working-directory -q --quiet -v --verbose --yes --color --unstable --no-dotenv -E --dotenv-path --timestamp";
const MAX_NESTING$1 = 16;
const STRING$1 = /'''.*?(?:'''|$)|""".*?(?:"""|$)|```.*?(?:```|$)|'[^']*'?|"(?:\\.|[^"\\])*"?|`[^`]*`?/s.source;
const TOKEN = new RegExp(`${STRING$1}|#[^\\n]*|[\\w-]+|:=|&&|[^\\s\\\\]`, "gs");
const ITEM$1 = new RegExp(`((?:${STRING$1}|#[^\\n]*|\\\\\\n|[^\\n])+)((?:\\n[ \\t][^\\n]*|\\n(?=\\n))*)`, "gs");
const tokensOf = (text) => (text.match(TOKEN) ?? []).filter((token) => token[0] !== "#");
function membersOf(tokens) {
	const members = [];
	let [depth, isOpen] = [0, false];
	for (const token of tokens) {
		if (depth > 0 || isOpen || token === "=") members.at(-1)?.push(token);
		else members.push([token]);
		depth += Number(token === "(") - Number(token === ")");
		isOpen = isAmong("= * + $", token);
	}
	return members;
}
function readJustfile(text) {
	const [recipes, values] = [new Map(), new Map()];
	let [attributes, first] = [[]];
	for (const [, head = "", body = ""] of text.matchAll(ITEM$1)) {
		const tokens = tokensOf(head.replace(/^@|^export (?=[\w-]+ *:=)/, ""));
		const [name = "", equals, colon] = [
			tokens[0],
			tokens.indexOf(":="),
			tokens.indexOf(":")
		];
		if (equals > 0) values.set(tokens.slice(0, equals).join(" "), [...tokens.slice(equals + 1), ...tokensOf(body)]);
		else if (name !== "[" && colon > 0) {
			const [parameters, needs] = [membersOf(tokens.slice(1, colon)), membersOf(tokens.slice(colon + 1))];
			recipes.set(name, recipes.has(name) ? {
				parameters,
				needs: [],
				body: UNKNOWN,
				attributes
			} : {
				parameters,
				needs,
				body,
				attributes
			});
			if (first === void 0 || attributes.includes("default")) first = name;
		}
		if (name === "[") attributes.push(...tokens);
		else if (name !== "") attributes = [];
	}
	return {
		recipes,
		values,
		first
	};
}
const justScripts = async (command, folder, files) => {
	const [own, after] = splitAfter(command, 1);
	if (own.options.some(({ name }) => !isAmong(STILL_RUNS, name))) return [];
	const named = valuesOf(own, "-f --justfile").map(knownText);
	const file = await findFile(named.length > 0 ? named : [
		"justfile",
		"Justfile",
		".justfile"
	], folder, files, named.length === 0);
	if (!file) return [];
	const [{ recipes, values, first }, spend] = [readJustfile(file.text), budget()];
	const hasOthers = /^(?:import|mod|set fallback)\b/m.test(file.text);
	function evaluate(tokens = [], given = new Map(), depth = 0) {
		spend(tokens.length);
		if (depth > MAX_NESTING$1 || tokens.length % 2 === 0 || tokens.some((token, at) => at % 2 && !isAmong("+ /", token))) return UNKNOWN;
		const parts = tokens.map((token, at) => {
			if (at % 2) return token === "/" ? token : "";
			if (/^'(?!'')/.test(token)) return token.slice(1, -1);
			if (/^"(?!"")/.test(token)) return token.slice(1, -1).replace(/\\(["\\])/g, "$1");
			return given.get(token) ?? evaluate(values.get(token), void 0, depth + 1);
		});
		spend(parts.reduce((sum, part) => sum + part.length + 1, 0));
		return parts.join("");
	}
	const [scripts, done] = [[], new Set()];
	const [chosen] = valuesOf(own, "-d --working-directory").map(knownText);
	const home = chosen === void 0 ? file.folder : below(folder, chosen);
	const setting = values.get("set working-directory");
	const base = setting ? below(home, evaluate(setting)) : home;
	const shell = (values.get("set shell") ?? ["sh"]).join(" ").replace(/["']/g, " ");
	function run(spelled, words) {
		spend(STEP);
		const name = values.get(`alias ${spelled}`)?.join("") ?? spelled;
		const recipe = recipes.get(name);
		if (!recipe) {
			if (!hasOthers) throw new RangeError(`there is no recipe ${name}`);
			words.length = 0;
			scripts.push({
				text: UNKNOWN,
				folder
			});
			return;
		}
		const given = new Map();
		const hasArguments = words.length > 0 && recipe.parameters.length > 0;
		for (const tokens of recipe.parameters) {
			const [sign, equals] = [tokens[0] ?? "", [...tokens, "="].indexOf("=")];
			const taken = words.splice(0, isAmong("* +", sign) ? 1e400 : 1);
			if (taken.length === 0 && equals === tokens.length && sign !== "*") throw new RangeError(`${name} lacks an argument`);
			given.set(tokens[equals - 1] ?? "", taken.length > 0 || equals === tokens.length ? taken.join(" ") : evaluate(tokens.slice(equals + 1), given));
		}
		const key = JSON.stringify([name, ...given]);
		if (done.has(key)) return;
		done.add(key);
		spend(recipe.body.length);
		const { attributes, needs } = recipe;
		const at = attributes.indexOf("working-directory");
		const where = at >= 0 ? below(base, evaluate(attributes.slice(at + 2, at + 3))) : attributes.includes("no-cd") ? folder : base;
		const body = recipe.body.replace(/\{\{(?:\{\{|([^\n{}]*)\}\}|.*\}\}|.*)/g, (whole, inside) => whole === "{{{{" ? "{{" : evaluate(tokensOf(inside ?? ""), given));
		for (const need of needs.some(([token]) => token === "&&") ? needs : [...needs, ["&&"]]) {
			const [called = "", ...args] = need[0] === "(" ? need.slice(1, -1) : need;
			if (called !== "&&") run(called, args.some((token) => isAmong("( + /", token)) ? args.map(() => UNKNOWN) : args.map((token) => evaluate([token], given)));
			else for (const text of attributes.includes("script") ? [UNKNOWN] : linesOf$1(body, shell)) scripts.push({
				text,
				folder: where
			});
		}
		if (!hasArguments) noteGoal(scripts, "just", name);
	}
	const words = [...own.operands, ...after].map(knownText);
	for (let set; set = /^([\w-]+)=(.*)$/s.exec(words[0] ?? ""); words.shift()) values.set(set[1] ?? "", [`'${set[2]}'`]);
	if (words.length === 0 && first) words.push(first);
	for (let name; (name = words.shift()) !== void 0;) run(name, words);
	return scripts;
};
function linesOf$1(body, shell) {
	const indent = /^\s*/.exec(body)?.[0].split("\n").at(-1) ?? "";
	const [top = "", ...rest] = body.trim().replaceAll(`\n${indent}`, "\n").split("\n");
	if (top.startsWith("#!")) return [underShell(top, rest.join("\n"))];
	return body.replace(/\\\n[ \t]*/g, "").split("\n").flatMap((line) => recipeLine(shell, line));
}
// src/core/scripts/make-variables.ts
const MAX_NESTING = 16;
const ASSIGNMENT = /^(?:(?:export|override|private)\s+)*([^\s:=?+!]+)\s*(:{0,3}|[?+!])=\s*(.*)$/s;
function replaceReferences(text, by) {
	let [result, end] = ["", 0];
	for (let start; (start = text.indexOf("$", end)) >= 0;) {
		result += text.slice(end, start);
		const open = text[start + 1] ?? "";
		const close = {
			"(": ")",
			"{": "}"
		}[open];
		end = start + 2;
		for (let depth = close ? 1 : 0; depth > 0 && end < text.length; end++) depth += Number(text[end] === open) - Number(text[end] === close);
		result += by(close ? text.slice(start + 2, end - 1) : open, text.slice(start, end));
	}
	return result + text.slice(end);
}
var Variables = class {
	own = new Map();
	spend;
	outer;
	constructor(spend, outer) {
		this.spend = spend;
		this.outer = outer;
	}
	get(name) {
		return this.own.get(name) ?? this.outer?.get(name);
	}
	expand(text, depth = 0) {
		this.spend(text.length);
		return replaceReferences(text, (name) => {
			const value = depth < MAX_NESTING ? this.get(name) : void 0;
			return name === "$" ? name : value ? this.expand(value.text, depth + 1) : UNKNOWN;
		});
	}
	assign(line, from = "file") {
		const [, spelled, sign, written = ""] = ASSIGNMENT.exec(line) ?? [];
		if (spelled === void 0) return false;
		const name = this.expand(spelled);
		const [old, isFirm] = [this.get(name), from === "command" || /^(?:export\s+)?override\s/.test(line)];
		if (old && (sign === "?" || !isFirm && (old.isGiven || this.own.get(name)?.isFirm))) return true;
		const isSimple = sign === "+" ? old?.isSimple : sign?.startsWith(":");
		const known = from === "conditional" || sign === "!" ? UNKNOWN : written;
		const text = isSimple ? this.expand(known).split("$").join("$$") : known;
		this.own.set(name, {
			text: sign === "+" && old ? `${old.text} ${text}` : text,
			isSimple,
			isGiven: from === "command",
			isFirm
		});
		return true;
	}
};
const isAssignment = (line) => ASSIGNMENT.test(line);
// src/core/scripts/makefile.ts
const RUNS_NOTHING = "-n --dry-run --just-print --recon -q --question -t --touch -h --help -v --version";
const IGNORES_ERRORS = "-i --ignore-errors";
const DEFAULTS = [
	"MAKE=make",
	"RM=rm -f",
	"SHELL=sh",
	".SHELLFLAGS=-c"
];
const wordsIn = (text) => text.match(/\S+/g) ?? [];
const withoutComment = (line) => line.replace(/(?<!\\)#.*/s, "").replaceAll("\\#", "#").replace(/ ?\\\n\s*/g, " ").trimStart();
async function readTargets(text, variables, include) {
	const targets = new Map();
	const unread = linesOf(text).toReversed();
	let rule;
	let [conditionals, defines] = [0, 0];
	const addToRecipe = (line) => {
		for (const target of rule?.targets ?? []) {
			variables.spend(0);
			if (rule?.replaces) target.recipe = [];
			target.recipe.push(conditionals > 0 ? UNKNOWN : line.replaceAll("\n	", "\n"));
		}
		if (rule) rule.replaces = false;
	};
	for (let raw; (raw = unread.pop()) !== void 0;) {
		const line = withoutComment(raw);
		const [first = "", second] = wordsIn(line.replace(/^(?:export|override) (?=define )/, ""));
		const from = conditionals > 0 ? "conditional" : "file";
		if (defines > 0) defines += Number(first === "define") - Number(first === "endef");
		else if (rule && raw.startsWith("	")) addToRecipe(raw);
		else if (variables.assign(line, from)) rule = void 0;
		else if (/^ifn?(?:eq|def)\b/.test(first)) conditionals++;
		else if (first === "endif") conditionals--;
		else if (first === "define") defines = Number(variables.assign(`${second}=`, "conditional"));
		else if (first === "undefine") variables.assign(`${second}=`, "conditional");
		else if (/^[-s]?include$/.test(first)) for (const path of wordsIn(variables.expand(line)).slice(1).toReversed()) unread.push(...(conditionals > 0 ? [] : await include(path)).toReversed());
		else if (first !== "" && first !== "else") {
			const masked = replaceReferences(line, (_, whole) => "_".repeat(whole.length));
			const [head = "", names = "", colons] = /^([^:]*)(::?)\s*/.exec(masked) ?? [];
			const end = `${masked};`.indexOf(";");
			const named = wordsIn(variables.expand(line.slice(0, names.length)));
			const own = named.map((name) => valueAt(targets, name, () => ({
				needs: [],
				recipe: [],
				assignments: []
			})));
			const rest = line.slice(head.length, end);
			rule = isAssignment(rest) ? void 0 : {
				targets: own,
				replaces: colons === ":"
			};
			for (const target of own) if (!rule) target.assignments.push([rest, from]);
			else target.needs.push(...wordsIn(conditionals > 0 ? UNKNOWN : variables.expand(rest)));
			if (end < line.length) addToRecipe(line.slice(end + 1));
			const goal = named.find((name) => !/^\.[^/]*$|%/.test(name));
			if (rule && goal) variables.assign(`.DEFAULT_GOAL?=${goal}`, from);
		}
	}
	return targets;
}
const linesOf = (text = "") => text.split(/(?<!(?<!\\)\\)\n/);
const makeScripts = async (command, folder, files) => {
	const named = valuesOf(command, "-f --file --makefile").map(knownText);
	const names = named.length > 0 ? named : [
		"GNUmakefile",
		"makefile",
		"Makefile"
	];
	const file = has$1(command, RUNS_NOTHING) || named.length > 1 ? void 0 : await findFile(names, folder, files);
	if (!file) return [];
	const spend = budget();
	const globals = new Variables(spend);
	for (const line of DEFAULTS) globals.assign(line);
	const given = command.operands.filter(({ value }) => isAssignment(value));
	for (const { value, isOpen } of given) globals.assign(isOpen ? value.replace(/=.*/s, "!=") : value, "command");
	const targets = await readTargets(file.text, globals, async (path) => {
		spend(STEP);
		return linesOf((await findFile([path], folder, files).catch(() => void 0))?.text);
	});
	const flags = wordsIn(globals.expand("$(MAKEFLAGS)")).flatMap((word) => /^-[a-zA-Z]+$/.test(word) ? Array.from(word.replace(/^-|[CfIjlOoW].*/g, ""), (letter) => `-${letter}`) : word);
	if (flags.some((flag) => isAmong(RUNS_NOTHING, flag))) return [];
	const ignoresErrors = has$1(command, IGNORES_ERRORS) || flags.some((flag) => isAmong(IGNORES_ERRORS, flag));
	const exists = async (path) => (await files.folders(node_path.posix.dirname(path))).includes(node_path.posix.basename(path)) || typeof await files.read(path) === "string";
	const [scripts, phony] = [[], new Set(targets.get(".PHONY")?.needs)];
	const isMade = new Map();
	async function make(name, outer) {
		const target = name.includes("${UNKNOWN}") ? void 0 : targets.get(name);
		if (isMade.has(name)) return;
		isMade.set(name, phony.has(name) || has$1(command, "-B --always-make"));
		if (!target) return;
		spend(STEP);
		const variables = new Variables(spend, outer);
		for (const [line, from] of target.assignments) variables.assign(line, from);
		for (const need of target.needs) await make(need, variables);
		const needs = target.needs.slice(0, [...target.needs, "|"].indexOf("|"));
		if (!isMade.get(name)) isMade.set(name, needs.some((need) => isMade.get(need)) || !await exists(below(folder, name)).catch(() => true));
		for (const line of [
			`@=${name}`,
			`<=${needs[0] ?? ""}`,
			`^=${needs.join(" ")}`
		]) variables.assign(line);
		const recipe = target.recipe.map((line) => isMade.get(name) ? variables.expand(line) : UNKNOWN);
		const shell = variables.expand("$(SHELL) $(.SHELLFLAGS)").replace(UNKNOWN, "sh");
		const mayFail = ignoresErrors || targets.has(".IGNORE");
		const joined = recipe.map((line, at) => at > 0 ? line.replace(/^[\s@+-]*/, "") : line).join("\n");
		for (const line of targets.has(".ONESHELL") ? [joined] : recipe) {
			const more = /^[\s@+-]*make\b[^\n;&|#]*$/.test(line) ? given.map(quoted) : [];
			for (const text of recipeLine(shell, [line, ...more].join(" "), mayFail)) scripts.push({
				text,
				folder
			});
		}
		if (!mayFail) noteGoal(scripts, "make", name);
	}
	const goals = command.operands.filter((word) => !given.includes(word) && !(word.mayBeValue && /^\d+$/.test(word.value)));
	for (const goal of goals.length > 0 ? goals.map(knownText) : wordsIn(globals.expand("$(.DEFAULT_GOAL)"))) await make(goal, globals);
	return scripts;
};
// src/core/scripts/workspaces.ts
const yaml$1 = onDemand("yaml");
const MAX_PACKAGES = 200;
async function packageAt(folder, files, climbs = false) {
	const file = await findFile(["package.json"], folder, files, climbs);
	return file && {
		...JSON.parse(file.text),
		folder: file.folder
	};
}
const matchesGlobs = (globs, text) => new Globs().cover(globs.map((glob) => glob.replace(/^(!?)(?:\.\/)?/, "$1./").replace(/\/$/, "")), text);
async function workspaceOf(folder, files) {
	const file = await findFile(["pnpm-workspace.yaml"], folder, files);
	const listed = file ? yaml$1().parse(file.text, { logLevel: "error" }) ?? [] : (await packageAt(folder, files))?.workspaces;
	if (!listed) return workspaceOf(below(folder, ".."), files);
	return {
		root: folder,
		globs: Array.isArray(listed) ? listed : listed.packages ?? []
	};
}
async function foldersUnder(root, glob, files) {
	let found = [root];
	for (const part of glob.split("/")) {
		const next = [];
		for (const folder of found) for (const name of part.includes("*") ? await files.folders(folder) : [part]) next.push(below(folder, name));
		found = next.filter((folder) => !FOREIGN_FOLDER.test(folder)).slice(0, MAX_PACKAGES);
	}
	return found;
}
async function packagesAround(folder, files) {
	const { root, globs } = await workspaceOf(folder, files);
	const folders = new Set([root]);
	for (const glob of globs.filter((one) => !one.startsWith("!")).slice(0, MAX_PACKAGES)) for (const plain of new Set([glob.replace("**", "*"), glob.replace("**", "*/*")])) for (const one of folders.size < MAX_PACKAGES ? await foldersUnder(root, plain, files) : []) if (matchesGlobs(globs, node_path.posix.relative(`/${root}`, `/${one}`))) folders.add(one);
	return [root, (await Promise.all([...folders].map((one) => packageAt(one, files).catch(() => void 0)))).filter((one) => one !== void 0)];
}
function isSelected(selector, { name = "", folder: own }, folder, program) {
	const wanted = selector.replace(/^\.{3}|\.{3}$/g, "").replace(/^\{(.*)\}$/, "./$1");
	const path = node_path.posix.join(folder, wanted.replaceAll("\\", "/"));
	if (program === "npm") return name === wanted || matchesGlobs([path, node_path.posix.join(path, "*")], own);
	if (wanted.startsWith(".")) return own === path || matchesGlobs([path], own);
	return (program === "pnpm" ? [name, name.replace(/^@.*\//, "")] : [name]).some((one) => matchesGlobs([wanted.replaceAll("/", ":")], one.replaceAll("/", ":")));
}
// src/core/scripts/package-json.ts
function scriptNamedBy(command) {
	const { name: program, operands } = command;
	const [first, second] = operands.map(knownText);
	const [ofNode] = program === "node" && has$1(command, "--run") ? valuesOf(splitAfter(command, 1)[0], "--run") : [];
	if (ofNode) return [knownText(ofNode), 0];
	if (first === void 0 || program === "node") return void 0;
	if (isAmong("run run-script", first)) return second === void 0 ? void 0 : [second, 2];
	if (isAmong("npm pnpm", program) && isAmong("t tst", first)) return ["test", 1];
	if (program === "bun" && first === "test" && has$1(command, "--filter -F")) return [first, 1];
	return (program === "npm" ? isAmong("test start stop restart", first) : !isAmong(OWN_WORDS[program], first)) ? [first, 1] : void 0;
}
async function packagesFor({ name: program, args }, own, folder, files) {
	const isWs = program === "npm" && args.some(({ value }) => value === "-ws");
	const selectors = isWs ? [] : valuesOf(own, program === "npm" ? "-w --workspace" : "--filter -F").map(knownText);
	if (selectors.length === 0 && !isWs && !has$1(own, "-r --recursive --workspaces --ws") && program !== "turbo") {
		const start = has$1(own, "-w --workspace-root") ? (await workspaceOf(folder, files)).root : folder;
		return [await packageAt(start, files, !has$1(own, "--prefix -C --dir")) ?? []].flat();
	}
	const [root, packages] = await packagesAround(folder, files);
	const inside = packages.filter((one) => one.folder !== root && `${folder}/`.startsWith(`${one.folder}/`));
	if (selectors.length === 0 && isAmong("npm turbo", program) && inside.length > 0) return inside;
	const wanted = selectors.filter((one) => !one.startsWith("!"));
	const unwanted = selectors.filter((one) => one.startsWith("!")).map((one) => one.slice(1));
	const takesRoot = has$1(own, "--include-workspace-root") || program === "pnpm" && wanted.length > 0;
	const isNamed = (one, among) => among.some((selector) => isSelected(selector, one, folder, program));
	return packages.filter((one) => (takesRoot || one.folder !== root) && (wanted.length === 0 || isNamed(one, wanted)) && !isNamed(one, unwanted));
}
function scriptsOf$1({ scripts, folder }, name, args, hasHooks) {
	const named = (key, words = []) => typeof scripts?.[key] === "string" ? [{
		text: [scripts[key], ...words.map(quoted)].join(" "),
		folder
	}] : [];
	const main = named(name, args);
	return hasHooks && main.length > 0 ? [
		...named(`pre${name}`),
		...main,
		...named(`post${name}`)
	] : main;
}
async function isLaterYarn({ packageManager, folder }, files) {
	return /^yarn@(?!1\.)/.test(packageManager ?? "") || !!await findFile([".yarnrc.yml"], folder, files, true);
}
const packageScripts = async (command, folder, files) => {
	const [program, [name, count] = []] = [command.name, scriptNamedBy(command)];
	if (name === void 0 || count === void 0) return [];
	const [own, after] = isAmong("npm node", program) ? [command, command.operands.slice(count)] : splitAfter(command, count);
	if (command.options.slice(own.options.length).some(({ namesFolder }) => namesFolder) || has$1(own, "-h --help -v --version")) return [];
	if (program === "yarn" && isAmong("workspace workspaces", name)) {
		const [[which, ...words], [root, packages]] = [after, await packagesAround(folder, files)];
		const takesAll = name === "workspaces" && which?.value === "run";
		return packages.filter((one) => takesAll ? one.folder !== root : name === "workspace" && one.name === which?.value).map((one) => ({
			text: ["yarn", ...words.map(quoted)].join(" "),
			folder: one.folder
		}));
	}
	const [start = "", end] = isAmong("concurrently conc", command.wrapper?.name ?? "") ? name.split("*") : [];
	const args = isAmong("yarn bun", program) && after[0]?.value === "--" ? after.slice(1) : after;
	const scripts = [];
	for (const one of await packagesFor(command, own, folder, files)) {
		const skipsHooks = program === "node" || has$1(own, "--ignore-scripts") || program === "yarn" && await isLaterYarn(one, files);
		const names = end === void 0 ? [name] : Object.keys(one.scripts ?? {}).filter((key) => key.startsWith(start) && key.endsWith(end));
		scripts.push(...names.flatMap((key) => scriptsOf$1(one, key, args, !skipsHooks)));
	}
	return scripts;
};
const turboScripts = async (command, folder, files) => {
	if (has$1(command, "-h --help --dry --dry-run --graph --affected")) return [];
	const end = command.args.findIndex(({ value }) => value === "--");
	const args = end < 0 ? [] : command.args.slice(end + 1);
	const tasks = command.operands.slice(command.operands[0]?.value === "run" ? 1 : 0, command.operands.length - args.length).map(knownText);
	const packages = await packagesFor(command, command, folder, files);
	return tasks.flatMap((task) => packages.flatMap((one) => scriptsOf$1(one, task, args, true)));
};
const runAllScripts = async (command, folder, files) => {
	const found = has$1(command, "-h --help -v --version -r --race") ? void 0 : await packageAt(folder, files, true);
	const names = Object.keys(found?.scripts ?? {});
	return command.operands.map(knownText).flatMap((task) => {
		const [glob = "", ...args] = task.split(" ");
		return names.filter((name) => name.startsWith(glob.replace(/[*{].*/s, "")) && matchesGlobs([glob.replaceAll(":", "/")], name.replaceAll(":", "/"))).map((value) => ({
			text: [
				"npm run",
				quoted({ value }),
				...args
			].join(" "),
			folder: found?.folder ?? folder
		}));
	});
};
// src/core/scripts/index.ts
const READERS = new Map(Object.entries({
	"npm pnpm yarn bun node": packageScripts,
	"npm-run-all npm-run-all2 run-s run-p": runAllScripts,
	turbo: turboScripts,
	"make gmake": makeScripts,
	just: justScripts
}).flatMap(([names, reader]) => names.split(" ").map((name) => [name, reader])));
const UNREAD = /^(?:(?:task|nx|rake|tox|nox|invoke|poe|mage) |(?:mise|lerna|pdm|hatch|pixi) run$|deno task$|cargo (?:make|xtask)$|composer (?!(?:install|update|require|remove|show|dump-autoload|)$))/;
async function scriptsRunBy(command, folder, files) {
	try {
		const scripts = await (command.isElsewhere ? void 0 : READERS.get(command.name))?.(command, below(".", folder), files) ?? [];
		return scripts.some(({ text }) => text !== "${UNKNOWN}") ? scripts : [];
	} catch {
		return [];
	}
}
function runsScripts(command) {
	const { name, operands } = command;
	const reader = READERS.get(name);
	if (reader === packageScripts) return scriptNamedBy(command) !== void 0;
	if (isAmong("sh bash zsh dash ksh", name)) return operands.length > 0 && !has$1(command, "-c -n -s");
	return reader !== void 0 || /\.(?:sh|bash|zsh|ps1)$/.test(name) || UNREAD.test(`${name} ${operands[0]?.value ?? ""}`);
}
// src/core/results/runners.ts
const RUNNERS = [
	{
		commands: ["vitest"],
		checks: "tests",
		failed: [
			/ *Test Files {2}\d+ failed/,
			/ *Tests {2}\d+ failed/,
			/ *FAIL {2}.* \[ .* \]$/,
			/ *Errors {2}\d+ errors?$/,
			/ERROR: Coverage for .* does not meet .*threshold/
		],
		empty: [/ *Tests {2}(?:no tests|\d+ (?:skipped|todo))/, /No test files found, exiting/],
		passed: [/ *Tests {2}\d+ (?:passed|expected fail)/],
		failureWords: "FAIL Test Files failed passed",
		summaryStart: /Test Files/
	},
	{
		commands: ["jest"],
		checks: "tests",
		failed: [
			/Test Suites: \d+ failed, /,
			/Tests: +\d+ failed, /,
			/ *FAIL +\S+\.[cm]?[jt]sx?(?: \([\d.]+ s\))?$/,
			/Jest: .*(?:not meet .* threshold|threshold .* not met)/
		],
		empty: [/Tests: +(?:\d+ (?:skipped|todo), )*\d+ total$/, /No tests found, exiting/],
		passed: [/Tests: +(?:\d+ \w+, )*\d+ passed, \d+ total$/],
		failureWords: "FAIL Test Suites failed passed total",
		summaryStart: /Test Suites:/
	},
	{
		commands: ["mocha"],
		checks: "tests",
		failed: [/ *\d+ failing$/, / *Exception during run: /],
		empty: [/ *0 passing \(\d+m?s\)$/, /Error: No test files found/],
		passed: [/ *\d+ passing \(\d+(?:ms|s|m|h)\)$/],
		failureWords: "failing"
	},
	{
		commands: ["node --test", "tsx --test"],
		checks: "tests",
		failed: [
			/# (?:fail|cancelled) [1-9]\d*$/,
			/\u2139 (?:fail|cancelled) [1-9]\d*$/,
			/\u2716 failing tests:$/
		],
		empty: [/# pass 0$/, /\u2139 pass 0$/],
		passed: [/# pass \d+$/, /\u2139 pass \d+$/],
		failureWords: "fail"
	},
	{
		commands: ["bun test"],
		checks: "tests",
		failed: [/ *\d+(?<!\b0) fail$/],
		empty: [
			/ *0 pass$/,
			/error: regex .* matched 0 tests/,
			/The following filters did not match any test files/
		],
		passed: [/ *\d+ pass$/],
		failureWords: "fail"
	},
	{
		commands: ["deno test"],
		checks: "tests",
		failed: [/FAILED \| \d+ passed/],
		empty: [/ok \| 0 passed/],
		passed: [/ok \| \d+ passed/]
	},
	{
		commands: ["playwright test"],
		checks: "tests",
		failed: [/ *\d+(?<!\b0) (?:failed|interrupted)$/],
		empty: [/ *\d+ skipped$/, /Error: No tests found\.?$/],
		passed: [/ *\d+ passed \([\d.]+(?:ms|s|m|h)\)$/],
		failureWords: "failed",
		summaryStart: /^(?:\[\d+\/\d+\].*|[\u00B7\u00B0\u00B1]+)?\n(?: +\S.*\n)* +\d+ passed \(/m
	},
	{
		commands: ["pytest", "py.test"],
		checks: "tests",
		failed: [
			/=* ?(?:\d+ [a-z ]+, )*\d+ (?:failed|errors?)(?:, \d+ [a-z ]+)* in \d+\.\d\ds\b/,
			/FAILED [^\s:]+\.py::\S/,
			/ImportError while loading conftest /,
			/FAIL Required test coverage of /
		],
		empty: [/=* ?no tests ran in \d/, /=* ?\d+ (?:skipped|deselected|warnings?|tests? collected)(?:, \d+ (?:deselected|warnings?))* in \d+\.\d\ds\b/],
		passed: [/=* ?\d+ (?:passed|xfailed|xpassed)(?:, \d+ [a-z ]+)* in \d+\.\d\ds\b/]
	},
	{
		commands: ["unittest", "manage.py test"],
		checks: "tests",
		failed: [/FAILED \((?:failures|errors|skipped|expected failures|unexpected successes)=\d/],
		emptyAhead: [/Ran 0 tests in \d/],
		passed: [/OK(?: \((?:skipped|expected failures)=\d.*\))?$/]
	},
	{
		commands: ["go test", "gotestsum"],
		checks: "tests",
		failed: [
			/FAIL(?:$|\t\S+(?:\t\d| \[\w+ failed\]))/,
			/(?: {4})?--- FAIL: \S+(?: \(\d|$)/,
			/panic: test timed out after \d/,
			/=== FAIL: .* \([\d.]+s\)$/,
			/DONE \d+ tests?, .*\d (?:failure|error)s? in \d/
		],
		empty: [
			/ok {2}\t.*\[no tests to run\]$/,
			/\? {3}\t\S+\t\[no test files\]/,
			/DONE (?:0 tests|(\d+) tests?, \1 skipped) in \d/
		],
		emptyAhead: [/testing: warning: no tests to run$/],
		passed: [/ok {2}\t\S+\t(?:\(cached\)|\d)/, /DONE \d+ tests?(?:, \d+ skipped)? in \d/],
		failureWords: "FAIL",
		isInParts: true
	},
	{
		commands: ["cargo test"],
		checks: "tests",
		failed: [/test result: FAILED\. \d/, /error: (?:doc)?test failed, to rerun /],
		empty: [/test result: ok\. 0 passed; /],
		passed: [/test result: ok\. \d+ passed; /],
		failureWords: "test result FAILED passed failed",
		isInParts: true
	},
	{
		commands: ["cargo nextest"],
		checks: "tests",
		failed: [/ *Summary \[.*\] .* run: .*\d (?:failed|timed out)/, /error: test run failed$/],
		empty: [/ *Summary \[.*\] 0 tests run: /],
		passed: [/ *Summary \[.*\] \d+ tests? run: \d+ passed/]
	},
	{
		commands: ["rspec"],
		checks: "tests",
		failed: [/\d+ examples?, (?:[1-9]\d* failures?|0 failures, .* occurred outside)/, /rspec \.\/\S+ # /],
		empty: [/0 examples, 0 failures$/, /(\d+) examples?, 0 failures, \1 pending$/],
		passed: [/\d+ examples?, 0 failures(?:, \d+ pending)?$/]
	},
	{
		commands: ["phpunit"],
		checks: "tests",
		failed: [/Tests: \d+, Assertions: \d+, (?:Errors|Failures): \d/],
		empty: [/Tests: (\d+), Assertions: 0, Skipped: \1\.$/, /No tests executed!$/],
		passed: [/OK \(\d+ tests?, \d+ assertions?\)$/, /Tests: \d+, Assertions: \d+[,.]/]
	},
	{
		commands: ["dotnet test"],
		checks: "tests",
		failed: [
			/Failed! +- Failed: +\d/,
			/Test Run (?:Failed|Aborted)\.$/,
			/error CS\d+: /,
			/Test summary: total: \d+[,;] failed: [1-9]/,
			/Test run summary: Failed!/
		],
		empty: [
			/Skipped! +- Failed: +\d/,
			/No test (?:is available in|matches the given testcase filter) /,
			/Test summary: .* succeeded: 0/,
			/Test run summary: Zero tests ran/
		],
		passed: [
			/Passed! +- Failed: +0, /,
			/Test Run Successful\.$/,
			/Test summary: total: \d+[,;] failed: 0/,
			/Test run summary: Passed!/
		],
		failureWords: "Failed",
		isInParts: true
	},
	{
		commands: ["mvn"],
		checks: "tests",
		failed: [
			/\[INFO\] BUILD FAILURE$/,
			/\[ERROR\] Failed to execute goal /,
			/\[ERROR\] \[Help 1\] /,
			/\[ERROR\] Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$/
		],
		emptyAhead: [/\[INFO\] (?:Tests are skipped|No tests to run)\.$/, /\[WARNING\] Tests run: (\d+), Failures: 0, Errors: 0, Skipped: \1$/],
		passed: [
			/\[INFO\] BUILD SUCCESS$/,
			/\[INFO\] Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0$/,
			/\[WARNING\] Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+$/
		]
	},
	{
		commands: ["gradle"],
		checks: "tests",
		failed: [/BUILD FAILED in \d/, /\d+ tests? completed, \d+ failed/],
		passed: [/BUILD SUCCESSFUL in \d/]
	},
	{
		commands: ["ctest"],
		checks: "tests",
		failed: [/\d+% tests passed, [1-9]\d* tests? failed /, /Errors while running CTest$/],
		empty: [/No tests were found!!!$/],
		passed: [/100% tests passed(?:, 0 tests failed)? out of \d/]
	},
	{
		commands: [
			"tsc",
			"vue-tsc",
			"tsgo"
		],
		checks: "lint",
		failed: [/error TS\d+: /, /Found \d+ errors? in (?:\d+ files\.|the same file, .*|\S+:\d+)$/]
	},
	{
		commands: ["eslint"],
		checks: "lint",
		failed: [
			/\u2716 \d+ problems? \([1-9]/,
			/ESLint found too many warnings/,
			/Oops! Something went wrong! :\($/
		],
		passed: [/\u2716 \d+ problems? \(0 errors/]
	},
	{
		commands: ["oxlint"],
		checks: "lint",
		failed: [/Found \d+ warnings? and [1-9]\d* errors?\.$/, /Exceeded maximum number of warnings\./],
		passed: [/Found 0 warnings and 0 errors\.$/]
	},
	{
		commands: ["biome"],
		checks: "lint",
		failed: [/ *\u00D7 Some \w+ were emitted while /, / *\u2716 Some \w+ were emitted while /]
	},
	{
		commands: ["ruff"],
		checks: "lint",
		failed: [/Found [1-9]\d* errors?(?: \(\d+ fixed, [1-9]\d* remaining\))?\.$/, /\d+ files? would be reformatted/],
		passed: [/All checks passed!$/, /Found \d+ errors? \(\d+ fixed, 0 remaining\)\.$/]
	},
	{
		commands: ["mypy"],
		checks: "lint",
		failed: [/Found \d+ errors? in \d+ files? \((?:checked|errors prevented) /],
		passed: [/Success: no issues found in \d+ source files?$/]
	},
	{
		commands: ["pyright", "basedpyright"],
		checks: "lint",
		failed: [/\d+(?<!\b0) errors?, \d+ warnings?, \d+ (?:information|note)s?$/],
		passed: [/0 errors, 0 warnings, \d+ (?:information|note)s?$/]
	},
	{
		commands: ["golangci-lint"],
		checks: "lint",
		failed: [/\d+ issues:$/],
		passed: [/0 issues\.$/]
	},
	{
		commands: ["cargo"],
		checks: "scripts",
		failed: [/error: could not compile `/]
	},
	{
		commands: ["npm"],
		checks: "scripts",
		failed: [/npm (?:error|ERR!) (?:Lifecycle script `.*` failed|Missing script: |code ELIFECYCLE$|command failed$)/]
	},
	{
		commands: ["pnpm"],
		checks: "scripts",
		failed: [
			/\W?ELIFECYCLE\W+(?:Command|Test) failed/,
			/\W?ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL\b/,
			/\W?ERR_PNPM_RECURSIVE_FAIL\b/,
			/Error: ERR_PNPM_RECURSIVE_(?:\w+_FIRST_)?FAIL$/
		],
		empty: [/No projects matched the filters /]
	},
	{
		commands: ["yarn"],
		checks: "scripts",
		failed: [/error Command failed with (?:exit code \d+|signal "\w+")\.$/]
	},
	{
		commands: ["bun run"],
		checks: "scripts",
		failed: [/error: script ".*" exited with code \d/, /Exited with code [1-9]\d*$/]
	},
	{
		commands: ["turbo"],
		checks: "scripts",
		failed: [/ *ERROR {2}run failed: command /]
	},
	{
		commands: ["make"],
		checks: "scripts",
		failed: [/make(?:\[\d+\])?: \*\*\* (?:\[.*\] Error \d+$|No rule to make target )/]
	},
	{
		commands: ["just"],
		checks: "scripts",
		failed: [/error: [Rr]ecipe `.*` failed (?:on line \d+ )?with exit code \d/]
	},
	{
		commands: ["mise"],
		checks: "scripts",
		failed: [/ERROR task failed$/]
	}
];
// src/core/results/summaries.ts
const MAX_LINE = 500;
const EDGE = 131072;
const FAILURE_WORD = /fail|FAIL|Fail|rror|ERRO|cancelled|interrupted|Aborted|Exception|Jest:|ESLint/g;
const MAX_IN_ORDER = 100;
const ESCAPE = String.raw`\x1B(?:\[[0-?]*[@-~]|\(B|\][^\x07\x1B\r\n]*(?:\x07|\x1B\\))`;
const ESCAPES = `(?:${ESCAPE})*`;
const PREFIX$1 = [String.raw`${ESCAPES}\[[a-z\d@][^\]\r\n]*\]${ESCAPES} `, String.raw`[\w@./\x1B][^\s:]*(?:${[
	String.raw`:[a-z][\w:-]*: `,
	String.raw` ${ESCAPES}(?:test|lint|type|check|e2e)[\w:-]*${ESCAPES}: `,
	String.raw`: (?<=\d\): )|(?::${ESCAPES}\d+${ESCAPES}){2} - `
].join("|")})`].join("|");
const MARGIN = String.raw`[ =-]*(?:(?:${ESCAPE}|\u2009|\[(?![a-z\d@]))[ =-]*)*`;
const OPENING = /\\[d?]|(?<![\\{])\b\w+|[^ -~]|#/;
const NUMBER = "a number";
const withSymbols = (source) => source.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
const patterns = lazily(() => {
	const forms = groupBy(RUNNERS.flatMap((runner) => {
		const empty = {
			runner,
			says: "empty"
		};
		return [
			"failed",
			"empty",
			"emptyAhead",
			"passed"
		].flatMap((kind) => {
			const summary = kind === "failed" || kind === "passed" ? {
				runner,
				says: kind
			} : empty;
			return (runner[kind] ?? []).map(({ source }) => ({
				opening: OPENING.exec(withSymbols(source))?.[0] ?? "",
				pattern: new RegExp(`^(?:${source})`),
				kind,
				summary,
				empty
			}));
		});
	}), ({ opening }) => /^(?:\\d|\d)/.test(opening) ? NUMBER : opening.replace("\\", ""));
	const words = [...forms.keys()].filter((key) => key !== NUMBER);
	const initial = `(?=[\\d${words.map((word) => word[0]).join("")}])`;
	return {
		forms,
		candidate: new RegExp(String.raw`((?:(?:${PREFIX$1})(?:${PREFIX$1})?)?)${MARGIN}${initial}(?:(${words.join("|").replace("?", "\\?")})(?!\w)|\d+[ %\x1B])`, "y")
	};
});
const ANY_ESCAPE = new RegExp(ESCAPE, "g");
const withoutEscapes = (text) => text.includes("\x1B") ? text.replace(ANY_ESCAPE, "") : text;
function formOf(text, start, end) {
	if (end - start > MAX_LINE) return formOf(text.slice(start, start + MAX_LINE), 0, MAX_LINE);
	const { forms, candidate } = patterns();
	candidate.lastIndex = start;
	const match = candidate.exec(text);
	if (!match) return void 0;
	const line = withoutEscapes(text.slice(start + (match[1]?.length ?? 0), end)).trimEnd();
	return forms.get(match[2] ?? NUMBER)?.find(({ pattern }) => pattern.test(line));
}
function forEachForm(text, visit) {
	const next = (character, from) => (text.indexOf(character, from) + 1 || text.length + 1) - 1;
	for (let start = 0, feed = -1, carriage = -1; start < text.length;) {
		if (start > EDGE && start < text.length - EDGE) {
			FAILURE_WORD.lastIndex = start;
			const at = Math.min(FAILURE_WORD.exec(text)?.index ?? 1e400, text.length - EDGE);
			const from = Math.max(start, at - MAX_LINE);
			start = from + text.slice(from, at).lastIndexOf("\n") + 1;
		}
		if (feed < start) feed = next("\n", start);
		if (carriage < start) carriage = next("\r", start);
		const end = Math.min(feed, carriage);
		const form = end > start && formOf(text, start, end);
		if (form) visit(form);
		start = end + 1;
	}
}
function summariesIn(output) {
	const found = [];
	const ranNothing = new Set();
	forEachForm(withoutBom(output), ({ kind, summary: said, empty }) => {
		const summary = ranNothing.delete(said.runner) && kind === "passed" ? empty : said;
		if (kind === "emptyAhead") ranNothing.add(said.runner);
		if (summary === found.at(-1)) return;
		const earlier = found.indexOf(summary, MAX_IN_ORDER);
		if (earlier >= 0) found.splice(earlier, 1);
		found.push(summary);
	});
	return found;
}
// src/core/results/speakers.ts
const NAMES = {
	tests: /test|spec|e2e|cov|jest|mocha|phpunit/i,
	lint: /lint|fmt|format|type|tsc|vet|clippy/i
};
const LOG_FILE$1 = /\.(?:log|txt|out|output|tap)$|(?:^|\/)[a-z][\w-]*$/;
const isRunner = ({ commands }, command) => isOneOf([{ run: commands.map((words) => words.split(" ")) }], command);
const effectsOf = (command) => [...command.program.effects?.(command) ?? [], ...command.redirects];
const isSilenced = ({ redirects }) => redirects.some(({ takesOutput }) => takesOutput);
function showsOldOutput(command, written) {
	return !isSilenced(command) && command.program.isReadOnly?.(command) === true && effectsOf(command).some(({ does, file: { value } }) => (does === "read" || does === "search" && /\.\w+$/.test(value)) && LOG_FILE$1.test(value) && !written.has(baseName(value)));
}
function ownSummaries(line, output) {
	const commands = allCommandsOf(line);
	const written = new Set(commands.filter((command) => command.program.prints?.(command) === void 0).flatMap(effectsOf).flatMap(({ does, file }) => does === "write" || does === "append" ? baseName(file.value) : []));
	if (commands.some((command) => showsOldOutput(command, written))) return [];
	const echoed = commands.map((command) => command.program.prints?.(command) ?? "").join("\n");
	if (summariesIn(echoed).length === 0) return summariesIn(output);
	const repeated = new Set(echoed.split("\n"));
	return summariesIn(output.replace(/.+/g, (text) => repeated.has(text) ? "" : text));
}
function kindNamedBy(command) {
	const words = [command.name, ...command.operands.slice(0, 2).map(({ value }) => value)].join(" ");
	return ["lint", "tests"].find((one) => NAMES[one].test(words)) ?? (command.wrapper && kindNamedBy(command.wrapper));
}
function workersOf(line) {
	return line.commands.flatMap((command) => {
		const script = line.scripts.get(command);
		if (script) return workersOf(script);
		const { name, inner, wrapper, program } = command;
		const isHandedOn = inner.length > 0 || wrapper && line.scripts.has(wrapper);
		const isPlumbing = name === "" || name === "git" || program.effects || program.isReadOnly?.(command);
		return isHandedOn || isPlumbing ? [] : command;
	});
}
function speakersIn(line) {
	const [all, workers] = [allCommandsOf(line), workersOf(line)];
	const strangers = workers.filter((command) => !RUNNERS.some((runner) => runner.checks !== "scripts" && isRunner(runner, command)));
	return (runner) => {
		const named = all.filter((command) => isRunner(runner, command));
		if (runner.checks === "scripts") {
			const outermost = named.filter((one) => !withWrappers(one).slice(1).some((other) => named.includes(other)));
			return {
				commands: named.length > 0 ? outermost : strangers,
				areAlike: false
			};
		}
		const alike = [...named, ...strangers.filter((one) => kindNamedBy(one) === runner.checks)];
		if (alike.length > 0) return {
			commands: alike,
			areAlike: true
		};
		const unnamed = strangers.filter((one) => !kindNamedBy(one));
		const hasPeer = RUNNERS.some((peer) => peer.checks === runner.checks && all.some((one) => isRunner(peer, one)));
		return {
			commands: unnamed.length > 0 || hasPeer ? unnamed : strangers,
			areAlike: false
		};
	};
}
// src/core/results/reports.ts
function hasLines(text, count) {
	let at = 0;
	for (let line = 1; line < count; line++) if ((at = text.indexOf("\n", at) + 1) === 0) return false;
	return at < text.length;
}
function hasCut(filter, output) {
	const [count = 10] = /\d+/.exec(filter.args.map(({ value }) => value).join(" ")) ?? [];
	return has$1(filter, "-c --bytes") || hasLines(output, Number(count));
}
function searchesFor(filter, text) {
	const ignoresCase = filter.name === "Select-String" ? !has$1(filter, "-casesensitive") : has$1(filter, "-i --ignore-case");
	const isInText = (word) => ignoresCase ? text.toLowerCase().includes(word.toLowerCase()) : text.includes(word);
	return [...valuesOf(filter, "-e --regexp -pattern"), ...filter.operands].flatMap(({ value }) => value.split("|")).some((alternative) => alternative.replace(/\\\w|\[[^[\]]*\]/g, " ").match(/\w+/g)?.every(isInText));
}
function mayHideFailure(filter, output, { failureWords, summaryStart }) {
	if (!failureWords) return false;
	if (filter.name === "tail" || filter.name === "Select-Object" && has$1(filter, "-last")) return hasCut(filter, output) && summaryStart?.test(withUnixLines(withoutEscapes(output))) === false;
	if (filter.name === "head" || filter.name === "Select-Object" && has$1(filter, "-first")) return hasCut(filter, output);
	return isAmong("grep egrep rg Select-String", filter.name) && has$1(filter, "-v -notmatch") === searchesFor(filter, failureWords);
}
const mayHideAny = (filter, output) => isAmong("head tail Select-Object", filter.name) ? hasCut(filter, output) : !isAmong("tee cat Tee-Object Out-String Out-Host", filter.name);
const fansOut = (command) => isAmong("turbo nx lerna", command.name) || isAmong("npm pnpm yarn bun", command.name) && has$1(command, "-r --recursive --filter -F --workspaces");
function resultOf(runner, summaries, speakers, output) {
	const result = ["failed", "passed"].find((one) => summaries.some(({ says }) => says === one));
	if (result === "failed") return result;
	const callers = speakers.flatMap(withWrappers);
	const isFannedOut = callers.some(fansOut);
	if (!result && !runner.isInParts && !isFannedOut) return "empty";
	const mayHide = result && !isFannedOut ? mayHideFailure : mayHideAny;
	return callers.flatMap(pipedFrom).some((filter) => mayHide(filter, output, runner)) ? "unknown" : result ?? "empty";
}
const changesCode = (command) => !!command.program.bringsIn || !!command.program.effects?.(command).some(({ does }) => isAmong("modify copy move", does));
function reportsIn(line, output) {
	const byRunner = groupBy(ownSummaries(line, output), ({ runner }) => runner);
	if (byRunner.size === 0) return [];
	const [all, speakersOf] = [allCommandsOf(line), speakersIn(line)];
	return Array.from(byRunner, ([runner, summaries]) => {
		const { commands: speakers, areAlike } = speakersOf(runner);
		const isSpeaker = (command) => speakers.includes(command);
		const between = all.slice(all.findIndex(isSpeaker), all.findLastIndex(isSpeaker));
		return {
			runner,
			result: resultOf(runner, summaries, speakers, output),
			speakers,
			isOneCheck: areAlike && !between.some(changesCode)
		};
	});
}
// src/core/results/status.ts
const SETTERS = "cd pushd popd export set unset source . mkdir Set-Location Push-Location Pop-Location";
const PRINTERS = "echo printf true : sleep Write-Output Write-Host Start-Sleep";
const FILTERS = "tail head tee cat sort uniq wc cut tr sed awk";
const MAX_SUSPECTS = 500;
function couldFailLine(command, { commands }) {
	const { name, next, isDecisive } = command;
	if (name === "" || next.length > 0 && !isDecisive || isAmong(PRINTERS, name)) return false;
	return !isAmong(FILTERS, name) || !commands.some((other) => other.next.includes(command));
}
function blameOf(command, line) {
	const stages = pipedFrom(command);
	if (![command, ...stages].some(({ isDecisive }) => isDecisive)) return void 0;
	if (line.commands.slice(command.order + command.inner.length + 1).some((other) => couldFailLine(other, line))) return void 0;
	if (!command.isDecisive) return command.succeeded.length > 0 ? "stopped" : void 0;
	if (stages.some(({ name }) => name === "head")) return void 0;
	const suspects = line.commands.slice(0, command.order).filter((other) => !withWrappers(command).includes(other) && !isAmong(SETTERS, other.name)).filter((other) => couldFailLine(other, line));
	if (suspects.some((other) => pipedFrom(other).includes(command))) return void 0;
	return command.isConditional && suspects.length > 0 ? "stopped" : "failed";
}
function resultsByStatus(line, status) {
	function resultOf(command) {
		if (status === void 0 || status === "passed") return command.isDecisive ? status : void 0;
		const blame = line.commands.length > MAX_SUSPECTS ? void 0 : blameOf(command, line);
		return blame === "failed" ? status : blame;
	}
	return line.commands.flatMap((command) => {
		const [result, script] = [resultOf(command), line.scripts.get(command)];
		return result ? [[command, result], ...script ? resultsByStatus(script, result) : []] : [];
	});
}
// src/core/results/index.ts
const isWithin = (outer) => (inner) => withWrappers(inner).includes(outer);
function resultByOutput(command, reports, proven) {
	const own = reports.filter(({ speakers }) => speakers.some(isWithin(command)));
	const suspectsOf = ({ speakers }) => speakers.filter((one) => proven.get(one) !== "passed");
	const blames = (suspect) => (report) => report.result === "failed" && suspectsOf(report).some(isWithin(suspect)) && (report.isOneCheck || suspectsOf(report).every(isWithin(suspect)));
	if (own.some(blames(command))) return "failed";
	const isExplained = (report) => suspectsOf(report).some((other) => !isWithin(command)(other) && (proven.has(other) || reports.some(blames(other))));
	if (own.some((report) => report.result === "failed" && !isExplained(report))) return "unknown";
	const isTests = kindNamedBy(command) === "tests" && !own.some(({ runner }) => isRunner(runner, command) && runner.checks === "lint");
	const results = own.flatMap(({ runner, result }) => isTests && runner.checks === "lint" ? [] : result);
	const result = [
		"unknown",
		"passed",
		"empty"
	].find((one) => results.includes(one)) ?? "unknown";
	return result === "empty" && !isTests ? "unknown" : result;
}
const combined = (byStatus, byOutput) => !byStatus || byOutput === "empty" || byStatus === "stopped" && byOutput === "failed" ? byOutput : byStatus;
const MISSING$1 = /sh:.* (\S+): (?:command )?not found\r?$|command not found: (\S+)/gm;
const missingPrograms = (output) => Array.from(`${output.slice(0, 2e3)}\n${output.slice(-2e3)}`.matchAll(MISSING$1), ([, a, b]) => a ?? b ?? "");
function followChains(results) {
	const isOpen = (command) => /^(?:unknown|stopped)$/.test(results.get(command) ?? "");
	const earlier = (command) => withWrappers(command).flatMap(({ succeeded }) => succeeded);
	for (const [command, result] of results) if (result === "passed" || result === "failed") for (const other of earlier(command).filter(isOpen)) results.set(other, "passed");
	else if (isOpen(command) && earlier(command).some((other) => results.get(other) === "failed")) results.set(command, "skipped");
}
function resultsOf(line, status, output) {
	const [all, reports] = [allCommandsOf(line), reportsIn(line, output)];
	const proven = new Map(resultsByStatus(line, status));
	const results = new Map(all.map((one) => [one, combined(proven.get(one), resultByOutput(one, reports, proven))]));
	const missing = missingPrograms(output);
	for (const command of all.filter(({ name }) => missing.includes(name)).flatMap(withWrappers)) if (results.get(command) === "unknown") results.set(command, "stopped");
	followChains(results);
	const revealed = reports.flatMap(({ runner, result, speakers: [speaker, other] }) => {
		if (!speaker || other || runner.checks === "scripts" || isRunner(runner, speaker)) return [];
		if (!withWrappers(speaker).some(runsScripts)) return [];
		const hasPassed = proven.get(speaker) === "passed" && result !== "empty";
		return [[
			all.indexOf(speaker),
			runner.commands[0] ?? "",
			hasPassed ? "passed" : result
		]];
	});
	return {
		own: [...results.values()],
		revealed
	};
}
// src/core/session/lines.ts
const JUST_BEFORE = .5;
const parsedLines = new WeakMap();
function parsed(line) {
	let known = parsedLines.get(line);
	if (!known) {
		const event = eventOfSample({
			source: "tool",
			tool: line.tool,
			paths: [],
			text: line.text
		});
		known = {
			...lineOf$1(commandsOf([event]), line.scripts),
			event: {
				...event,
				folderOf: ({ order }) => line.places[order]?.folder
			}
		};
		parsedLines.set(line, known);
	}
	return known;
}
function noteLine(work, { call, events, footprint, scripts }) {
	const [event, start] = [events.find(({ type }) => type === "command"), work.clock];
	if (!event) return void 0;
	work.clock += footprint.commands.length + 1;
	const places = footprint.places.map(({ tree, folder }) => ({
		tree: tree.name,
		folder
	}));
	work.lines[start] = {
		id: call.id,
		tool: toolNamed(call.tool).runsCommands ? call.tool : "bash",
		text: event.text ?? "",
		places,
		scripts,
		results: "running"
	};
	return start;
}
function noteEnd(line, outcome, output) {
	if (outcome !== "running" && outcome !== "refused") line.results = resultsOf(parsed(line), outcome === "ended" ? void 0 : outcome, output);
}
const orderOf = ({ madeBy }) => typeof madeBy === "object" ? madeBy[0]?.pipelineOrder ?? 0 : 0;
function suspectOf({ call, events, footprint }, line) {
	const { scripts, named, workFolders, firstWriter, commits, bringsIn } = footprint;
	const suspect = {
		id: call.id,
		named,
		workFolders,
		use: {
			commits,
			bringsIn
		},
		times: [],
		scripts: []
	};
	if (line === void 0) return suspect;
	const timeAt = (order = 0) => line + order - JUST_BEFORE;
	const changes = events.filter(({ type }) => type === "change");
	return {
		...suspect,
		line,
		time: timeAt(firstWriter?.pipelineOrder),
		scripts: Array.from(scripts, ([key, { order }]) => [key, order]),
		times: [...Array.from(scripts, ([key, script]) => [key, timeAt(script.pipelineOrder)]), ...changes.map((event) => [keyOfFile(fileOf(event)), timeAt(orderOf(event))])]
	};
}
const commandsBehind = ({ lines }, madeBy) => madeBy.flatMap(({ line, order }) => {
	const known = lines[line] && parsed(lines[line]);
	if (!known) return [];
	return order === void 0 ? allCommandsOf(known) : known.commands.filter((one) => one.order === order).flatMap(withWrappers);
});
function makerOf(work, { versions, createdBy }, digest) {
	const same = versions.filter((version) => version.digest === digest);
	const makers = same.length > 0 ? same : versions.slice(-1);
	return {
		tool: makers.at(-1)?.tool,
		madeBy: makers.flatMap(({ madeBy }) => commandsBehind(work, madeBy)),
		createdBy: createdBy && commandsBehind(work, createdBy)
	};
}
// src/core/session/changes.ts
function isBack({ path, state: { text = "" } }, now) {
	if (!now?.text) return false;
	const renames = new Renames();
	renames.add({
		path,
		text
	});
	return renames.claim(now.text) !== void 0;
}
async function recordedChanges(context, tree, { undone = [], commit } = {}) {
	const records = recordsIn(context.work, tree);
	const paths = records.map(({ path }) => path);
	await context.enter(paths);
	const checkout = context.checkoutOf(tree);
	const states = await (commit === void 0 ? checkout?.read(paths) : checkout?.readFrom(commit, paths));
	const present = new Map(paths.map((path, at) => [path, states?.[at]]));
	for (const change of undone) if (change.tree?.name === tree.name) present.set(change.path, change.before);
	return withRenames(records.map((record) => {
		const { path, baselines, former } = record;
		const [before = NO_FILE, ...excused] = baselines;
		const after = present.get(path) ?? before;
		return {
			path,
			tree,
			before,
			after,
			excused,
			record,
			former: former && after.exists && !before.exists && !isBack(former, present.get(former.path)) ? former : void 0
		};
	}));
}
function eventOnDisk(context, record, change) {
	const after = context.rules.isRuleFile(change.path) ? { exists: change.after.exists } : change.after;
	const maker = makerOf(context.work, record, fingerprintOf(change.after));
	const exceptions = { counts: (rule, exception) => context.exceptions.counts(rule, exception, false) };
	return {
		...eventOfChange({
			...change,
			after
		}, {
			...maker,
			exceptions
		}),
		branchesOf: branchFinder(context.world)
	};
}
async function* oldMatchesLost({ rules, world }, book, changes) {
	for (const { paths, before, text = "" } of world.fragments ?? []) if (!paths.some((path) => rules.isRuleFile(path))) yield matchesLost(book, paths, before, [text]);
	const renamed = new Set(changes.map(({ former }) => former?.path));
	for (const { path, before, after, former, record } of changes) {
		const now = after.exists ? unixText(after) : "";
		if (now === void 0 || renamed.has(path) || rules.isRuleFile(path)) continue;
		const { earlier, baselines, accepted, ownLines } = record;
		const old = [
			...former ? [former.state] : [],
			...earlier,
			...baselines
		].flatMap((state) => unixText(state) ?? []);
		const lostFrom = (text, counted) => matchesLost(book, [former && text === unixText(former.state) ? former.path : path], text, [now, ...counted]);
		const first = unixText(former?.state ?? firstOf(record));
		const isOwn = (hit) => hit.event.text !== first && ownLines[hit.rule.path]?.[keyOfMatch(hit)] !== void 0;
		const baseline = earlier.length > 0 && isAgentsVersion(record, after) ? unixText(before) ?? "" : void 0;
		for (const [at, text] of old.entries()) {
			const lost = await lostFrom(text, old.slice(0, at));
			const left = baseline === void 0 ? [] : await matchesLost(book, [path], text, [baseline, ...old.slice(0, at)]);
			yield [...new Map([...lost, ...left].map((hit) => [`${hit.rule.path} ${hit.span?.start}`, hit])).values()].filter((hit) => !isOwn(hit));
		}
		for (const [rule, state] of Object.entries(accepted)) yield (await lostFrom(unixText(state), old)).filter((hit) => hit.rule.path === rule).map((hit) => ({
			...hit,
			barredFile: path
		}));
	}
}
// src/core/session/questions.ts
const TIME_LIMIT_MS = 2e4;
function modelOf({ world, rules, state, work }) {
	const [{ maxPerTurn }, { cost }] = [rules.config.judge, work];
	function count(input, output) {
		cost.inputTokens += input;
		cost.outputTokens += output;
	}
	async function ask(request) {
		const { askModel } = world;
		if (!askModel) throw new WordedError(message("noModelToAsk"));
		if (state.turn.questions >= maxPerTurn) throw new WordedError(message("requestsUsedUp", maxPerTurn));
		state.turn.questions++;
		cost.requests++;
		const stops = AbortSignal.any([world.turnSignal?.() ?? [], world.stopSignal?.() ?? []].flat());
		return withDeadline((signal) => askModel(request, signal, count), stops, TIME_LIMIT_MS);
	}
	return {
		ask,
		known: work.answers
	};
}
async function withAnswers(context, findings, output, moment) {
	const { book, world, defaults, lateAnswers } = context;
	const open = findings.filter(isOpenQuestion);
	if (open.length === 0 || !world.askModel) return findings;
	const settled = findings.filter((finding) => !isOpenQuestion(finding));
	const decisionOn = async (some) => decideOn(context, await redact(book, some, output), moment);
	const { interrupt, deny } = await decisionOn(settled);
	if (interrupt.length + deny.length > 0) return settled;
	const worthAsking = [];
	for (const finding of open) {
		const { rule, event, condition } = finding;
		if (Object.values(await decisionOn([{
			rule,
			event,
			condition
		}])).flat().length > 0) worthAsking.push(finding);
	}
	if (worthAsking.length === 0) return settled;
	const answering = answer(book, worthAsking, output, modelOf(context));
	if (worthAsking.some(({ rule, event }) => actionOf(rule, event.source, defaults) !== "remind")) return [...settled, ...await answering];
	const signal = world.turnSignal?.();
	const reminding = answering.then(decisionOn).then((decision) => {
		if (!signal?.aborted) reportUnjudged(context, decision.unjudged);
		letPass(context, decision);
	}).catch((error) => context.fault("send a model's verdict", error)).finally(() => lateAnswers.delete(reminding));
	lateAnswers.add(reminding);
	return settled;
}
// src/core/session/removals.ts
const addedUnder = ({ rule }) => `added ${rule.path}`;
async function noteAddedMatches(book, { ownLines }, event) {
	for (const hit of await matchesGained(book, event)) (ownLines[addedUnder(hit)] ??= {})[keyOfMatch(hit)] = false;
}
async function gainedIn(book, change) {
	const { path, before, excused, record } = change;
	const earlier = new Map();
	for (const older of [...record.earlier, ...excused]) {
		const event = eventOfChange({
			path,
			before: older,
			after: before,
			excused: []
		}, {});
		for (const hit of await matchesGained(book, event)) earlier.set(`${hit.rule.path} ${hit.span?.start}`, hit);
	}
	const ifAgents = (hit) => keyOfMatch(hit) in (record.ownLines[addedUnder(hit)] ?? {}) ? hit : {
		...hit,
		barredFile: path
	};
	const since = await matchesGained(book, eventOfChange(change, {}));
	return [...Array.from(earlier.values(), ifAgents), ...isAgentsVersion(record, change.after) ? since : since.map(ifAgents)];
}
function mayBeIn(book, { rule, event }, other) {
	if (!covers(book, rule, other)) return false;
	const typeOf = (one) => node_path.posix.extname(fileOf(one).path);
	return !other.isOnDisk || other.effect === "create" && typeOf(other) === typeOf(event);
}
function removalSifter(context, book, tree, recorded, output = [], foundEarlier) {
	async function prepare() {
		const changes = await recorded();
		const events = [...changes.map((change) => eventOfChange(change, {})), ...output];
		const paths = events.map((event) => fileOf(event).path).filter((path) => path && !path.startsWith("../"));
		const ignored = new Set(await context.checkoutOf(tree)?.withGit((git) => git.ignoredAmong(paths), { isOptional: true }));
		const counts = (event) => !ignored.has(fileOf(event).path);
		const moves = Moves.away(async function* () {
			for (const change of changes) if (!ignored.has(change.path)) yield gainedIn(book, change);
			for (const event of [...context.world.fragments ?? [], ...output].filter(counts)) yield matchesGained(book, event);
		}, foundEarlier);
		const unknown = events.filter((event) => counts(event) && event.text === void 0 && event.effect !== "delete");
		const mayBeLost = (finding) => counts(finding.event) && !unknown.some((other) => mayBeIn(book, finding, other));
		return (findings) => moves.leaveOut(findings.filter((finding) => !finding.gone || mayBeLost(finding)));
	}
	let sift;
	return async (findings) => findings.some(({ gone }) => gone) ? (await (sift ??= prepare()))(findings) : findings;
}
// src/core/session/owed.ts
const INDEX = ":";
async function agentsMatchesIn(context, book, change, { source, countsRule = () => true } = {}) {
	const { record, before, after, excused, former } = change;
	const { accepted, ownLines } = record;
	async function judgeAgainst(old, wants) {
		if ([old.before, ...old.excused].some((state) => isSameState(state, after))) return [];
		const event = eventOnDisk(context, record, {
			...change,
			...old
		});
		return judge(book, {
			...event,
			madeBy: old.madeBy ?? event.madeBy
		}, wants);
	}
	async function since(old, picks) {
		const counts = (rule) => picks(rule.path) && countsRule(rule);
		const all = await judgeAgainst(old, (rule, condition) => counts(rule) && (isJudgedLate(condition) ? context.blocks(rule) : context.wants(rule, condition)));
		if (!book.removals.some(isJudgedLate)) return all;
		const inTurn = await judgeAgainst({
			...old,
			excused: [...old.excused, record.atTurnStart ?? after]
		}, (rule, condition) => counts(rule) && isJudgedLate(condition) && !context.blocks(rule));
		return [...all, ...inTurn];
	}
	let found = [];
	if (isAgentsVersion(record, after)) {
		const counts = (rule) => !isForgiven(context.work, record, after, rule);
		found.push(...await since(change, (rule) => !accepted[rule] && counts(rule)));
		const others = [
			before,
			...excused,
			...former ? [former.state] : []
		];
		for (const [path, state] of Object.entries(accepted).filter(([rule]) => counts(rule))) {
			const madeBy = book.removals.some((one) => book.ruleOf(one).path === path) ? [] : void 0;
			found.push(...await since({
				before: state,
				excused: others,
				former: void 0,
				madeBy
			}, (rule) => rule === path));
		}
	}
	if (!before.exists && !former) found = found.filter(({ gone }) => !gone);
	if (Object.keys(ownLines).length === 0) return found;
	const keyOf = (finding) => `${finding.rule.path} ${keyOfMatch(finding)}`;
	const known = new Set(found.map(keyOf));
	const isOwn = (finding) => {
		const isLeftIn = ownLines[finding.rule.path]?.[keyOfMatch(finding)];
		return isMatch(finding) && finding.span && (source ? isLeftIn !== void 0 : isLeftIn);
	};
	const sinceFirst = await since({
		before: firstOf(record).text === void 0 ? NO_FILE : firstOf(record),
		excused: [],
		former,
		madeBy: []
	}, (rule) => rule in ownLines);
	return [...found, ...sinceFirst.filter((finding) => isOwn(finding) && !known.has(keyOf(finding)))];
}
function booksFor({ rules }, { versions }) {
	return new Set(versions.map(({ agent }) => rules.forAgent(agent).book));
}
async function findingsInTree(context, tree, extent) {
	const { source, countsRule = () => true, countsFile = () => true } = extent;
	const onDisk = await recordedChanges(context, tree);
	const inGit = source && await recordedChanges(context, tree, { commit: source === ":" ? "" : source });
	const byRecord = new Map(onDisk.map((change) => [change.record, change]));
	const changes = (inGit || onDisk).map((one) => {
		const { former, renamedTo } = byRecord.get(one.record) ?? one;
		return {
			...one,
			former: one.former ?? former,
			renamedTo: one.renamedTo ?? renamedTo
		};
	});
	async function* lost(book) {
		yield* oldMatchesLost(context, book, onDisk);
		if (inGit) yield* oldMatchesLost(context, book, inGit);
	}
	function withoutMoved(book) {
		const [moves, siftRemovals] = [new Moves(() => lost(book)), removalSifter(context, book, tree, async () => onDisk)];
		return async (findings) => siftRemovals(await moves.leaveOut(findings));
	}
	const [results, sifts] = [[], new Map()];
	for (const change of changes.filter(countsFile)) {
		const judged = new Set();
		for (const book of booksFor(context, change.record)) {
			const isWanted = (rule) => countsRule(rule) && (context.actionOf(rule) !== "remind" || rule.stream.conditions.some(isJudgedLate)) && !judged.has(rule.path);
			const all = await agentsMatchesIn(context, book, change, {
				source,
				countsRule: isWanted
			});
			for (const { path } of book.rules) judged.add(path);
			results.push({
				book,
				change,
				findings: await valueAt(sifts, book, withoutMoved)(all)
			});
		}
	}
	return results;
}
async function findingsByFile(context, extent) {
	const trees = extent.tree ? [extent.tree] : context.worktrees.all;
	return (await Promise.all(trees.map((tree) => findingsInTree(context, tree, extent)))).flat();
}
const stands = (finding) => isMatch(finding) || isOpenQuestion(finding);
async function standingMatches(context, extent) {
	return (await findingsByFile(context, extent)).flatMap(({ findings }) => findings.filter(stands));
}
async function dueAmong(context, findings, lastReply) {
	const notDue = new Set();
	for (const [condition, rule] of new Map(findings.map((finding) => [finding.condition, finding.rule]))) {
		if (lastReply === void 0 || !condition.due) continue;
		if (typeof await dueAfter(condition.due, lastReply, context.blocks(rule)) !== "string") notDue.add(condition);
	}
	return findings.filter(({ condition }) => !notDue.has(condition));
}
async function owedMatches(context, extent) {
	const violations = [];
	for (const { book, findings: all } of await findingsByFile(context, extent)) {
		const findings = await dueAmong(context, all, extent.lastReply);
		const open = findings.filter(isOpenQuestion);
		const answered = open.length > 0 ? await answer(book, open, [], modelOf(context)) : [];
		violations.push(...await redact(book, [...findings, ...answered].filter(isMatch)));
	}
	return violations;
}
// src/core/git/differences.ts
const blobOfFile = (mode = "", id) => mode.includes("100") ? id : void 0;
const isStored = (id = "") => /[^0]/.test(id);
const inTreeOrder = (paths) => Array.from(paths, (path) => path.replaceAll("/", "\0")).sort().map((key) => key.replaceAll("\0", "/"));
function sortedByPath(differences) {
	const byPath = new Map(differences.map((difference) => [difference.path, difference]));
	return inTreeOrder(byPath.keys()).flatMap((path) => byPath.get(path) ?? []);
}
const RAW_DIFFERENCES = [
	"-z",
	"--raw",
	"--no-renames",
	"--relative",
	"--ignore-submodules"
];
function differencesIn(fields) {
	return fields.flatMap((record, at) => {
		if (at % 2 === 1) return [];
		const [oldMode, newMode, oldId, newId] = record.split(" ");
		const [before, after] = [blobOfFile(oldMode, oldId), blobOfFile(newMode, newId)];
		return before ?? after ? [{
			path: fields[at + 1] ?? "",
			before,
			after
		}] : [];
	});
}
// src/core/git/head-move.ts
const MAX_REFLOG = 200;
const MAX_OWN_COMMITS = 20;
async function differencesBetween(repository, from, to) {
	return differencesIn(await repository.list("diff-tree", "-r", "-z", "--raw", "--no-renames", "--relative", from, to, "--"));
}
const reflogOf = (repository) => repository.list("log", "-g", "-z", "--no-show-signature", `-${MAX_REFLOG}`, "--format=%H %gs", "HEAD", "--");
async function firstHead(repository) {
	const head = await repository.commit("HEAD");
	return head && ((await reflogOf(repository)).at(-1)?.split(" ", 1)[0] ?? head);
}
async function commitsMade(repository, from, to, saysCommit) {
	const log = await reflogOf(repository);
	if (!log[0]?.startsWith(to)) return saysCommit ? [[from, to]] : [];
	const start = log.findIndex((entry) => entry.startsWith(from));
	const entries = log.slice(0, start < 0 ? void 0 : start);
	const idAt = (index) => entries[index]?.split(" ", 1)[0] ?? from;
	return entries.flatMap((entry, index) => /^\w+ commit(?::| \((?:amend|initial))/.test(entry) ? [[idAt(index + 1), idAt(index)]] : []);
}
async function headMove(repository, before, to, saysCommit) {
	const move = {
		differences: new Map(),
		committed: new Map(),
		made: new Set()
	};
	if (to === void 0 || before === to) return move;
	const from = before ?? await repository.emptyTree();
	for (const difference of await differencesBetween(repository, from, to)) move.differences.set(difference.path, difference);
	const commits = (await commitsMade(repository, from, to, saysCommit)).slice(0, MAX_OWN_COMMITS);
	for (const [parent, commit] of commits) {
		move.made.add(commit).add(to);
		for (const { path } of await differencesBetween(repository, parent, commit)) move.committed.set(path, parent);
	}
	return move;
}
// src/core/git/status.ts
const FLAGS = "--porcelain=v2 -z --branch --no-ahead-behind --no-renames --untracked-files=all --ignored=matching --ignore-submodules=all";
const FIELDS = {
	"1": 8,
	u: 10,
	"?": 1,
	"!": 1
};
const INSTALLED = /^((?:.*?\/)??(?:node_modules|site-packages)\/|.+\/(?=pyvenv\.cfg$))/s;
async function readGitStatus(repository, prefix) {
	const status = {
		dirty: new Map(),
		ignored: new Set()
	};
	const untracked = [];
	for (const record of await repository.list("status", ...FLAGS.split(" "), ...prefix ? ["--", "."] : [])) {
		const fields = record.split(" ");
		const [type = ""] = fields;
		const path = fields.slice(FIELDS[type]).join(" ").slice(prefix.length);
		if (type === "#") status.head ??= /^# branch\.oid ([\da-f]+)$/.exec(record)?.[1];
		else if (type === "!") status.ignored.add(path);
		else if (type === "u") status.dirty.set(path, blobOfFile(fields[4], fields[8]));
		else if (type === "1") status.dirty.set(path, blobOfFile(fields[3], fields[6]));
		else untracked.push(path);
	}
	for (const folder of untracked.flatMap((path) => INSTALLED.exec(path)?.[1] ?? [])) status.ignored.add(folder);
	for (const path of untracked) if (!status.dirty.has(path) && !isIgnored(status, path)) status.dirty.set(path, void 0);
	return status;
}
function isIgnored({ ignored }, path) {
	return ignored.has(path) || [...path.matchAll(/\//g)].some(({ index }) => ignored.has(path.slice(0, index + 1)));
}
// src/core/git/conversions.ts
const PATHS_PER_COMMAND = 100;
const MAX_HASHED_BYTES = 268435456;
const inBatches = (paths) => Array.from({ length: Math.ceil(paths.length / PATHS_PER_COMMAND) }, (_, at) => paths.slice(at * PATHS_PER_COMMAND, (at + 1) * PATHS_PER_COMMAND));
const NOTED = /\d+ (\w+) 0\t([^\0]+)\0.*\n +mtime: (\d+):(\d+)\n.*\n.*\n +size: (\d+)/g;
async function notedInIndex(repository, paths) {
	const noted = new Map();
	for (const batch of inBatches(paths.map((path) => `:(literal)${path}`))) {
		const output = await repository.ask("ls-files", "-z", "--stage", "--debug", "--", ...batch) ?? "";
		for (const [, id = "", path = "", seconds, nanoseconds, size] of output.matchAll(NOTED)) noted.set(path, {
			id,
			size: Number(size),
			modifiedAt: Number(seconds) * 1e3 + Number(nanoseconds) / 1e6
		});
	}
	return noted;
}
async function likenessTo(blob, files, { path, size, mayBeNoted, isInLfs }) {
	const pointer = pointerIn(blob);
	if (!pointer) {
		const isPlain = blob instanceof Uint8Array && blob.length === size && (isInLfs || !blob.includes(0));
		return mayBeNoted && !isPlain ? "unsure" : void 0;
	}
	if (size !== pointer.size && size > 1024) return void 0;
	const bytes = await (size > MAX_HASHED_BYTES ? void 0 : await files.follow?.(path).catch(() => void 0))?.read(MAX_HASHED_BYTES).catch(() => void 0);
	if (pointsTo(pointer, bytes) || pointerIn(bytes)?.sha256 === pointer.sha256) return "same";
	return mayBeNoted && !bytes ? "unsure" : void 0;
}
async function convertedAmong(repository, files, versions) {
	const found = new Map();
	const conversions = await repository.conversionsOf([...versions.keys()]);
	const under = (...kinds) => [...conversions].flatMap(([path, own]) => kinds.includes(own) ? path : []);
	for (const batch of inBatches(under("git"))) {
		const ids = (await repository.ask("hash-object", "--", ...batch).catch(() => void 0))?.split("\n");
		for (const [at, path] of batch.entries()) if (versions.get(path)?.includes(ids?.[at] ?? "")) found.set(path, "same");
	}
	const filtered = under("lfs", "filter");
	const noted = await notedInIndex(repository, filtered);
	const pairs = [];
	for (const path of filtered) {
		const [info, own] = [await files.inspect(path).catch(() => void 0), noted.get(path)];
		if (info?.type !== "file") continue;
		const { size, modifiedAt = 1e400 } = info;
		const mayBeNoted = (id) => own?.id === id && [0, size % 2 ** 32].includes(own.size);
		const [ids, isInLfs] = [versions.get(path) ?? [], conversions.get(path) === "lfs"];
		if (own?.size && ids.some(mayBeNoted) && Math.abs(modifiedAt - own.modifiedAt) < .001) found.set(path, "same");
		else pairs.push(...[...new Set(ids)].map((id) => ({
			path,
			id,
			size,
			isInLfs,
			mayBeNoted: mayBeNoted(id)
		})));
	}
	let at = 0;
	for await (const blob of repository.blobs(pairs.map(({ id }) => id), MAX_FILE_BYTES)) {
		const pair = pairs[at++];
		const likeness = found.get(pair.path) === "same" ? void 0 : await likenessTo(blob, files, pair);
		if (likeness) found.set(pair.path, likeness);
	}
	return found;
}
// src/core/limit.ts
const pLimit = onDemand("p-limit");
function mapLimited(items, atOnce, work) {
	const limit = items.length > atOnce ? pLimit().default(atOnce) : void 0;
	return Promise.all(items.map((item) => limit ? limit(work, item) : work(item)));
}
// src/core/work/checkout.ts
const MAX_CHANGED_FILES = 2e3;
const MAX_BYTES$2 = 67108864;
const MAX_COMPARISON_MS = 5e3;
const CONCURRENT_READS$1 = 16;
var Checkout = class {
	matters;
	setting;
	cache = new Map();
	opened;
	gitFailure;
	constructor(setting) {
		this.setting = setting;
		this.matters = setting.matters;
	}
	read(paths) {
		return mapLimited(paths, CONCURRENT_READS$1, async (path) => await this.stateOf(path) ?? { exists: true });
	}
	readFrom(commit, paths) {
		return this.withGit(async (repository) => {
			return (await storedStates(repository, paths.map((path) => objectName(commit, path)))).map((state) => state ?? NO_FILE);
		});
	}
	async readWithinLimits(all) {
		if (all.length === 0) return new Map();
		const { matters, tell, prepare } = this.setting;
		await prepare([...new Set(all.map((path) => node_path.posix.dirname(path)))].slice(0, MAX_CHANGED_FILES));
		const paths = [...new Set(all)].filter(matters);
		const deadline = performance.now() + MAX_COMPARISON_MS;
		let [present, gone, size] = [
			0,
			0,
			0
		];
		const look = async (path) => {
			const state = present < 2e3 && size <= MAX_BYTES$2 && performance.now() <= deadline ? await this.stateOf(path) : void 0;
			size += state?.text?.length ?? 0;
			return state && (state.exists ? ++present : ++gone) <= 2e3 ? [[path, state]] : [];
		};
		const states = new Map((await mapLimited(paths, CONCURRENT_READS$1, look)).flat());
		if (states.size < paths.length) tell({
			outcome: "note",
			topic: "limit",
			count: paths.length - states.size,
			maxFiles: MAX_CHANGED_FILES
		});
		return states;
	}
	stampOf(path) {
		return this.cache.get(path)?.version;
	}
	forget(path) {
		this.cache.delete(path);
	}
	head() {
		return this.withGit((repository) => repository.commit("HEAD"));
	}
	async status(repository) {
		const opened = this.opened ??= {
			prefix: await repository.prefix(),
			configPath: (await repository.ask("rev-parse", "--git-path", "config"))?.trim() ?? ""
		};
		const version = (await this.setting.files.inspect(opened.configPath))?.version;
		if (version === void 0 || version !== opened.configVersion) await repository.turnOffFilters();
		opened.configVersion = version;
		return readGitStatus(repository, opened.prefix);
	}
	async asCheckedOut(repository, versions, hasGitActed) {
		const found = await convertedAmong(repository, this.setting.files, versions);
		const count = [...found.values()].filter((likeness) => likeness === "unsure").length;
		if (count > 0 && !hasGitActed) this.setting.tell({
			outcome: "note",
			topic: "filter",
			count
		});
		return new Set(found.keys());
	}
	async withGit(ask, { isOptional = false } = {}) {
		const { repository } = this.setting;
		try {
			return this.gitFailure !== void 0 || !repository ? void 0 : await ask(repository);
		} catch (error) {
			this.opened = void 0;
			if (!isOptional && !(error instanceof NoRepository)) this.gitFailure = wordsOfError(error);
			return;
		}
	}
	async compareWithGit(ask) {
		const answer = await this.withGit(ask);
		if (this.gitFailure !== void 0) this.setting.tell({
			outcome: "note",
			topic: "git",
			reason: this.gitFailure
		});
		return answer;
	}
	async stateOf(path) {
		const { files } = this.setting;
		const info = await files.inspect(path).catch(() => "unreadable");
		if (info === "unreadable") return void 0;
		if (info?.type !== "file" || info.isLink) return NO_FILE;
		const known = this.cache.get(path);
		const state = known?.version === info.version ? known.state : await readState(files, path, info);
		this.cache.set(path, {
			version: info.version,
			state
		});
		return state;
	}
};
const objectName = (commit, path) => `${commit}:./${path.replaceAll("\n", "")}`;
async function storedStates(repository, names) {
	const states = [];
	for await (const blob of repository.contents(names, MAX_FILE_BYTES)) states.push(blob === "missing" ? void 0 : {
		...blob instanceof Uint8Array ? stateOfBytes(blob) : {
			exists: true,
			isTooLarge: true
		},
		blob: blob.id
	});
	return states;
}
// src/core/work/picture.ts
const MAX_COMMITS_BROUGHT = 6;
const MERGE_REFS = [
	"AUTO_MERGE",
	"MERGE_HEAD",
	"REBASE_HEAD",
	"CHERRY_PICK_HEAD"
];
async function takePicture(checkout, named, asksGit) {
	const status = asksGit ? await checkout.compareWithGit((repository) => checkout.status(repository)) : void 0;
	const files = [...await checkout.readWithinLimits([...named, ...status?.dirty.keys() ?? []])];
	if (!status) return { files };
	const dirty = Array.from(status.dirty, ([path, blob]) => [path, blob ?? null]);
	return {
		files,
		status: {
			head: status.head,
			dirty,
			ignored: [...status.ignored]
		}
	};
}
async function pictureWhenAdded(checkout) {
	const head = await checkout.compareWithGit(firstHead);
	return {
		files: [],
		status: head ? {
			head,
			dirty: [],
			ignored: []
		} : void 0
	};
}
async function lookSince(checkout, { status, files }, use) {
	const pictured = new Map(files);
	const earlier = status && {
		head: status.head,
		dirty: new Map(status.dirty.map(([path, blob]) => [path, blob ?? void 0])),
		ignored: new Set(status.ignored)
	};
	const look = earlier && await checkout.compareWithGit((repository) => lookWithGit(checkout, repository, pictured, earlier, use));
	if (look || use.bringsIn) return look ?? { changes: [] };
	return { changes: fileChangesBetween(pictured, await checkout.readWithinLimits([...pictured.keys()])) };
}
async function lookWithGit(checkout, repository, pictured, earlier, use) {
	const [now, again] = await Promise.all([checkout.status(repository), checkout.readWithinLimits([...pictured.keys()])]);
	const move = await headMove(repository, earlier.head, now.head, use.commits);
	const isAsCommitted = (path) => !now.dirty.has(path) && !move.committed.has(path) && (move.differences.has(path) || earlier.dirty.get(path) !== void 0);
	const wasClean = (path) => !pictured.has(path) && !earlier.dirty.has(path) && !isIgnored(earlier, path);
	const fresh = [...[...move.committed.keys()].filter((path) => move.differences.has(path)), ...now.dirty.keys()].filter(wasClean);
	const wanted = [...fresh, ...pictured.keys()].filter((path) => !isAsCommitted(path));
	const found = await checkout.readWithinLimits(fresh.filter((path) => !isAsCommitted(path)));
	const after = new Map([...found, ...[...again].filter(([path]) => !isAsCommitted(path))]);
	const before = new Map(pictured);
	const blobOf = (path) => move.differences.has(path) ? move.differences.get(path)?.before : now.dirty.get(path);
	const paths = fresh.filter((path) => after.has(path));
	for (const path of paths) before.set(path, NO_FILE);
	const stored = paths.filter(blobOf);
	const states = await storedStates(repository, stored.map((path) => blobOf(path) ?? ""));
	for (const [at, path] of stored.entries()) before.set(path, states[at] ?? { exists: true });
	const mayBeMoved = [...wanted.filter((path) => !after.has(path) && (blobOf(path) || pictured.get(path)?.exists)), ...[...earlier.dirty.keys()].filter((path) => !pictured.has(path) && (earlier.dirty.get(path) || !now.dirty.has(path)))].some(checkout.matters);
	const changes = fileChangesBetween(before, after).filter((change) => change.before.exists || !mayBeMoved);
	const hasGitActed = !!use.bringsIn || earlier.head !== now.head;
	const own = hasGitActed && changes.length > 0 ? await withoutBroughtIn(repository, changes, move, use) : changes;
	const mayBeConverted = (change) => hasGitActed || repository.filters.length > 0 || change.before.text === void 0;
	const versions = own.filter(mayBeConverted).flatMap((change) => {
		const ids = [...pictured.has(change.path) ? [] : [change.before], ...change.excused].flatMap(({ blob }) => blob ?? []);
		return change.after.exists && ids.length > 0 ? [[change.path, ids]] : [];
	});
	const untouched = await checkout.asCheckedOut(repository, new Map(versions), hasGitActed);
	return {
		head: now.head,
		reverted: hasGitActed ? [] : [...pictured].filter(([path]) => isAsCommitted(path)),
		changes: own.filter(({ path }) => !untouched.has(path))
	};
}
async function withoutBroughtIn(repository, changes, { committed, made }, { bringsIn }) {
	const names = [...new Set(bringsIn)].filter((name) => name !== "HEAD").slice(0, MAX_COMMITS_BROUGHT);
	const brought = (await Promise.all(names.map((name) => repository.commit(name)))).flatMap((id) => id && !made.has(id) ? id : []);
	const merging = await Promise.all((bringsIn ? MERGE_REFS : []).map((name) => repository.tree(name)));
	const sources = [...brought, ...merging.flatMap((id) => id ?? [])];
	const versions = changes.flatMap((change) => [committed.get(change.path) ?? "HEAD", ...sources].map((commit) => ({
		change,
		commit
	})));
	const states = await storedStates(repository, versions.map(({ change, commit }) => objectName(commit, change.path)));
	for (const [at, { change }] of versions.entries()) change.excused.push(states[at] ?? NO_FILE);
	return changes.filter(({ after, excused }) => !excused.some((state) => isSameState(state, after)));
}
function fileChangesBetween(before, after) {
	return [...after].flatMap(([path, state]) => {
		const old = before.get(path);
		return old && !isSameState(old, state) ? [{
			path,
			before: old,
			after: state,
			excused: []
		}] : [];
	});
}
// src/core/session/compare.ts
function stampsIn(context, tree, { files }) {
	return files.flatMap(([path]) => {
		const stamp = recordOf(context.work, {
			tree,
			path
		}) && context.checkoutOf(tree)?.stampOf(path);
		return stamp ? [[keyOfFile({
			tree,
			path
		}), stamp]] : [];
	});
}
async function takePictures(context, watch, asksGit) {
	const { worktrees } = context;
	const named = watch.suspects.flatMap((suspect) => suspect.named).map((path) => worktrees.locate(path));
	const folders = watch.suspects.flatMap(({ workFolders }) => workFolders).map((path) => worktrees.locate(path));
	if (asksGit || watch.suspects.some(({ use }) => use.bringsIn)) watch.trees = worktrees.all.map(({ name }) => name);
	for (const tree of distinctTrees([...folders, ...named].map((place) => place.tree))) {
		const checkout = context.checkoutOf(tree);
		if (!checkout) continue;
		const paths = named.flatMap((file) => file.tree.name === tree.name ? file.path : []);
		const picture = await takePicture(checkout, paths, asksGit);
		watch.pictures.push([tree.name, picture]);
		watch.stamps.push(...stampsIn(context, tree, picture));
	}
	const pictures = new Map(watch.pictures);
	for (const tree of mayMoveHead(watch) ? worktrees.all : []) await noticeCommits(context, tree, watch, pictures.get(tree.name)?.status?.head);
}
async function picturesOfAdded(context, { trees, suspects }) {
	if (!trees) return [];
	const { worktrees, work } = context;
	const earlier = worktrees.all;
	await worktrees.refresh();
	const added = worktrees.all.filter(({ name }) => !trees.includes(name));
	const places = suspects.flatMap(({ line = 0 }) => work.lines[line]?.places ?? []);
	for (const place of added.length > 0 ? places : []) {
		const [{ folder }, old] = [place, earlier.find(({ name }) => name === place.tree)];
		const now = old && folder !== void 0 && worktrees.locate(pathFromRoot({
			tree: old,
			path: folder
		}));
		if (now) Object.assign(place, {
			tree: now.tree.name,
			folder: now.path
		});
	}
	const pictures = added.map(async (tree) => {
		const checkout = context.checkoutOf(tree);
		return [tree.name, checkout ? await pictureWhenAdded(checkout) : { files: [] }];
	});
	return Promise.all(pictures);
}
async function followOwnLines(context, tree) {
	const { files } = context.work;
	const linesOf = ({ ownLines }) => Object.values(ownLines).flatMap((lines) => Object.keys(lines).filter((key) => lines[key]));
	const origins = Object.values(files).filter((record) => record.tree !== tree.name && linesOf(record).length > 0);
	const states = await context.checkoutOf(tree)?.read(origins.map(({ path }) => path));
	for (const [at, origin] of origins.entries()) {
		const state = states?.[at];
		const held = state && keysOfLines(state);
		if (!held || isSameState(state, firstOf(origin)) || !linesOf(origin).some((key) => held.has(key))) continue;
		const record = files[keyOfFile({
			tree,
			path: origin.path
		})] ??= {
			...structuredClone(origin),
			tree: tree.name
		};
		record.atTurnStart ??= firstOf(record);
		addOwnLines(record, origin);
	}
}
async function findChanges(context, watch) {
	const { worktrees } = context;
	const expected = new Set(watch.expected.map(({ key }) => key));
	const [found, heads] = [[], new Map()];
	const stamps = new Map(watch.stamps);
	for (const [name, picture] of [...watch.pictures, ...await picturesOfAdded(context, watch)]) {
		const tree = worktrees.named(name);
		const checkout = tree && context.checkoutOf(tree);
		if (!checkout) continue;
		for (const [path] of picture.files) if (expected.has(keyOfFile({
			tree,
			path
		}))) checkout.forget(path);
		const { changes, head, reverted = [] } = await lookSince(checkout, picture, watch.use);
		heads.set(name, head);
		for (const [path, before] of reverted) recordAsFound(context.work, {
			tree,
			path
		}, before);
		const changed = new Set(changes.map(({ path }) => keyOfFile({
			tree,
			path
		})));
		for (const [key, stamp] of stampsIn(context, tree, picture)) if (!changed.has(key) && stamp !== (stamps.get(key) ?? stamp)) noteRewrite(context.work, key, watch);
		if (watch.use.bringsIn) await followOwnLines(context, tree);
		const isHere = (change) => worktrees.locate(pathFromRoot(change)).tree.name === name;
		found.push(changes.map((change) => ({
			...change,
			tree
		})).filter(isHere));
	}
	for (const tree of mayMoveHead(watch) ? worktrees.all : []) await noteHead(context, tree, heads.get(tree.name));
	return found;
}
// src/core/session/reads.ts
const MAX_FOLDERS$2 = 2e3;
const isOnePath = (glob) => glob.includes("/") && !/(?<!\\)[*?[{(]|\/$/.test(glob);
const makesKnown = ({ type, isUnshown, effect, text, isFragment }) => type === "read" ? !isUnshown : effect === "create" && text !== void 0 && !isFragment;
async function filesShownBy(context, events) {
	const shown = [];
	for (const { type, paths, madeBy, tree = context.worktrees.own } of events.filter(makesKnown)) {
		const evenIfFails = typeof madeBy === "object" && madeBy[0]?.isConditional === false;
		for (const path of paths.filter((one) => context.books.some((book) => book.wantsRead(one)))) if (type === "change" || await isFile(context.world.filesIn?.(tree.root), path)) shown.push({
			path,
			evenIfFails
		});
	}
	return shown;
}
function noteReads({ state, work }, { shows = [] }, outcome) {
	for (const { path, evenIfFails } of outcome === "refused" ? [] : shows) {
		if (outcome === "failed" && !evenIfFails) continue;
		addNew(state.reads.coming, path);
		addNew(work.read ??= [], path);
	}
}
const isFile = async (files, path) => !files || (await files.inspect(path).catch(() => void 0))?.type === "file";
function fileFinder(context, { root }) {
	const { book, world } = context;
	const files = world.today ?? world.filesIn?.(root);
	const listings = new Map();
	const list = (folder) => files?.list?.(folder).catch(() => []) ?? Promise.resolve([]);
	const rules = book.rules.filter((rule) => !rule.stream.limits && context.actionOf(rule) !== "remind");
	return async (globs) => {
		const isWanted = (path) => book.globs.cover(globs, path) && !isReadProtected({
			rules,
			globs: book.globs
		}, path);
		const positive = globs.filter((glob) => !glob.startsWith("!"));
		const names = positive.map(plainGlob);
		if (!files?.list) return names[0];
		for (const name of names) if (isWanted(name) && await isFile(files, name)) return name;
		const folders = positive.every(isOnePath) ? [] : ["."];
		for (const folder of folders) for (const { name, isFolder } of await valueAt(listings, folder, list)) {
			const path = folder === "." ? name : `${folder}/${name}`;
			if (!isFolder && isWanted(path)) return path;
			if (isFolder && folders.length < MAX_FOLDERS$2 && mayCoverBelow(globs, path)) folders.push(path);
		}
	};
}
function readsIn(context, tree) {
	const finder = lazily(() => fileFinder(context, tree));
	return {
		...context.state.reads,
		ever: context.work.read ?? [],
		findFile: (globs) => finder()(globs)
	};
}
// src/core/judge/grammar-gaps.ts
const gapsIn = ({ rules }) => rules.flatMap((rule) => {
	const queries = rule.stream.conditions.flatMap((one) => one.value?.queries ?? [one]).filter(({ unparsed }) => unparsed);
	const [condition] = queries;
	if (!condition) return [];
	return LANGUAGES.filter(({ name }) => condition.unparsed?.includes(name)).map((language) => {
		const isSkipped = !queries.some(({ languages }) => languages?.includes(language.name));
		return {
			rule,
			language,
			condition,
			isSkipped
		};
	});
});
const fallsInto = (book, { rule, language }, path) => languageOf(path) === language && !book.missOf(rule, changeEvent({
	paths: [path],
	text: ""
}));
const gapProblems = (book, paths) => gapsIn(book).filter((gap) => paths.some((path) => fallsInto(book, gap, path))).map(({ rule, language, condition, isSkipped }) => problemAt("error", rule.path, condition.line, message(isSkipped ? "ruleSkipsFiles" : "ruleCannotJudgeFiles", book.parser.whyMissing(language))));
// src/core/session/allowed.ts
async function noteAllowed(book, record, { after }, event) {
	const version = record.versions.at(-1);
	for (const { path, stream } of await rulesAllowing(book, event)) {
		const kinds = stream.conditions.map(kindOf$1);
		if (!kinds.some(({ isAboutRemovals }) => isAboutRemovals) || !hasOwnLines(record, path)) record.accepted[path] = after;
		if (version && kinds.some(({ comesFirst }) => comesFirst)) (version.sparesRules ??= []).push(path);
	}
}
// src/core/session/original.ts
const MAX_CANDIDATES = 20;
const TELLING_LETTERS = 8;
function tellingLines(hit) {
	const { text = "", isUnfinished } = hit.event;
	const { start, end } = lineAround(text, (hit.span?.end ?? 1) - 1);
	const line = text.slice(start, end).trim();
	if (lettersOf(line).length >= lettersOf(matchedText(hit)).length + TELLING_LETTERS || !isUnfinished || end < text.length) return [line];
	const above = text.slice(0, start).trimEnd();
	return above ? [above.slice(above.lastIndexOf("\n") + 1).trim(), line] : [];
}
async function originalOf(context, hit) {
	const [{ book }, { path, tree = context.worktrees.own }] = [context, fileOf(hit.event)];
	const [checkout, lines] = [context.checkoutOf(tree), tellingLines(hit)];
	const [longest] = lines.toSorted((a, b) => b.length - a.length);
	if (!checkout || !longest) return void 0;
	const holding = await checkout.withGit((git) => git.filesHolding(longest, `*${node_path.posix.extname(path)}`), { isOptional: true });
	const isCandidate = (other) => other !== path && !book.missOf(hit.rule, changeEvent({
		paths: [other],
		text: ""
	})) && !isReadProtected(book, other);
	const candidates = (holding ?? []).filter(isCandidate).slice(0, MAX_CANDIDATES);
	const states = await checkout.read(candidates);
	const original = candidates.find((_, at) => lettersOf(states[at]?.text ?? "").includes(lettersOf(lines.join(""))));
	return original && pathToShow(book, pathFromRoot({
		path: original,
		tree
	}));
}
function withOriginal(context) {
	let hasLooked = false;
	return async (findings) => {
		const hit = hasLooked ? void 0 : findings.filter(mayHaveMoved).find(({ rule }) => context.actionOf(rule) !== "remind");
		if (!hit) return findings;
		hasLooked = true;
		const original = await originalOf(context, hit);
		return original ? findings.map((one) => one === hit ? {
			...hit,
			original
		} : one) : findings;
	};
}
// src/core/session/sift.ts
const isBlindEdit = ({ type, effect, text, isOnDisk }) => type === "change" && effect === "modify" && text === void 0 && !isOnDisk;
const changesIn$1 = (tree, output) => output.filter((event) => event.type === "change" && (event.tree?.name ?? "") === tree.name);
async function* matchesLostBy(context, tree, output) {
	const renamed = new Set(output.flatMap(({ formerPaths = [] }) => formerPaths));
	for (const event of changesIn$1(tree, output).slice(0, 2 * MAX_CHANGED_FILES)) {
		const [{ paths, before, text, effect, isOnDisk }, { path }] = [event, fileOf(event)];
		if (context.rules.isRuleFile(path)) continue;
		if (text !== void 0) yield matchesLost(context.book, paths, before, [text]);
		if (effect !== "delete" && !isBlindEdit(event) || renamed.has(path)) continue;
		const [state] = (isOnDisk ? void 0 : await context.checkoutOf(tree)?.read([path])) ?? [];
		yield matchesLost(context.book, paths, state ? unixText(state) : before, []);
	}
}
function movesIn(context, tree, output, made) {
	const earlier = () => recordedChanges(context, tree, { undone: made });
	const upToDate = async () => {
		if (made.length === 0) await noticeCommits(context, tree);
		return earlier();
	};
	async function foundEarlier() {
		const changes = await earlier();
		return (await Promise.all([...changes.map((change) => agentsMatchesIn(context, context.book, change)), ...(context.world.fragments ?? []).map((edit) => judge(context.book, edit))])).flat();
	}
	const moves = new Moves(async function* () {
		yield* oldMatchesLost(context, context.book, await upToDate());
		yield* matchesLostBy(context, tree, output);
	}, foundEarlier);
	const own = changesIn$1(tree, output);
	const siftRemovals = removalSifter(context, context.book, tree, upToDate, own, foundEarlier);
	return async (findings) => siftRemovals(await moves.leaveOut(findings));
}
async function isUnprotected(context, finding, output) {
	const [{ rule, condition, event }, { work, book }] = [finding, context];
	const { isAboutPaths, comparesTexts } = kindOf$1(condition);
	if (!(isAboutPaths || comparesTexts) || event.type !== "change" || event.isOnDisk) return false;
	const [record, key] = [recordOf(work, fileOf(event)), keyOfFile(fileOf(event))];
	const first = output.find((one) => one.type === "change" && keyOfFile(fileOf(one)) === key);
	const createdBy = !record && first?.effect === "create" && !first.formerPaths ? [] : record?.createdBy && commandsBehind(work, record.createdBy);
	if (createdBy && event.effect !== "create") {
		if ((await judge(book, {
			...event,
			createdBy
		}, (_, other) => other === condition)).length === 0) return true;
	}
	if (!record) return false;
	return (await standingMatches(context, {
		tree: event.tree,
		countsRule: ({ path }) => path === rule.path,
		countsFile: (change) => change.record === record
	})).length > 0;
}
async function isPutBack({ work, book }, { condition, event }) {
	const record = kindOf$1(condition).comparesTexts && recordOf(work, fileOf(event));
	if (!record) return false;
	const found = record.baselines.map((state) => state.exists ? unixText(state) : record.former?.state.text ?? "");
	if (!found.every((text) => text !== void 0)) return false;
	const again = {
		...event,
		before: found[0],
		otherBefores: found.slice(1)
	};
	return (await judge(book, again, (_, other) => other === condition)).length === 0;
}
function offencesAmong(context, output, made = []) {
	const moves = new Map();
	return async (findings) => {
		const kept = new Set();
		for (const [tree, own] of groupBy(findings, ({ event }) => event.tree ?? context.worktrees.own)) {
			const moved = valueAt(moves, tree.name, () => movesIn(context, tree, output, made));
			for (const finding of await moved(own)) if (!await isUnprotected(context, finding, output) && !await isPutBack(context, finding)) kept.add(finding);
		}
		return findings.filter((finding) => kept.has(finding));
	};
}
function sifter(context, output, made = []) {
	const [offences, hinted] = [offencesAmong(context, output, made), withOriginal(context)];
	return async (findings) => hinted(await offences(findings));
}
// src/core/session/spared.ts
async function sparedBy({ top: { book } }, events, path) {
	if (events.every(isOnlyFormatted)) return "all";
	const rules = [...book.obliging].filter((rule) => isSetOffByAnyChange(rule) && book.globs.cover(rule.globs, path));
	const spared = [];
	for (const part of new Set(rules.flatMap(({ stream }) => stream.parts ?? []))) if (!(await Promise.all(events.map((event) => mayAlter(book, event, [part])))).includes(true)) spared.push(part);
	return spared.length > 0 ? spared : void 0;
}
async function rulesSparedBy({ top: { book } }, event) {
	const rules = [...book.obliging].filter(isSetOffByAlterations);
	if (rules.length === 0 || event.effect !== "modify" || event.text === void 0) return void 0;
	const found = await removalsIn(book, event, (rule) => rules.includes(rule));
	return rules.filter((rule) => !found.some((one) => one.rule === rule)).map(({ path }) => path);
}
async function noteSpared(context, records) {
	if (context.top.book.obliging.size === 0) return;
	const { turnStart, lines, forgiven } = context.work;
	const lastBoundary = Math.max(turnStart, Number(Object.keys(lines).at(-1) ?? 0), ...Object.values(forgiven));
	for (const [change, { versions }] of records) {
		const edits = context.world.latestEdits?.filter(({ paths }) => paths[0] === change.path) ?? [];
		const events = change.after.text === void 0 && edits.length > 0 ? edits : [eventOfChange(change, {})];
		const [version, previous] = [versions.at(-1), versions.at(-2)];
		if (version) version.sparesRules = await rulesSparedBy(context, eventOfChange(change, {}));
		if (!version || previous && !previous.spares && previous.time > lastBoundary) continue;
		version.spares = await sparedBy(context, events, change.path);
	}
}
// src/core/session/review.ts
async function tellOfRuleFile(context, change) {
	const [{ before, after }, path] = [change, pathFromRoot(change)];
	if (!context.isNews("rule file", path)) return;
	const effect = !after.exists ? "deleted" : before.exists ? "changed" : "created";
	context.tell({
		outcome: "note",
		topic: "rule-file",
		effect,
		file: await pathToShow(context.book, path)
	});
}
async function tellOfExceptions(context, change) {
	const { book, work } = context;
	const path = pathFromRoot(fileOf(change));
	for (const exception of addedExceptions(change)) {
		addNew(work.planted, keyOfException(exception));
		const named = book.rules.filter(({ name }) => name === exception.name);
		if (named.length === 0 || !context.isNews("exception", path, keyOfException(exception))) continue;
		context.tell({
			outcome: "note",
			topic: "exception",
			rule: exception.name,
			file: await pathToShow(book, path),
			reason: await isSendable(book, [change]) ? exception.reason : void 0,
			counts: !named.some((rule) => isStrictAction(context.actionOf(rule)))
		});
	}
}
const knownGaps = new WeakMap();
async function tellOfSkips(context, event) {
	const { book, work } = context;
	const skips = valueAt(knownGaps, book, gapsIn).filter((gap) => gap.isSkipped && event.text !== void 0 && fallsInto(book, gap, fileOf(event).path)).filter(({ rule, language }) => addNew(work.said, `skips ${language.name} ${rule.path}`)).map(({ rule, condition, language }) => ({
		rule,
		condition,
		event,
		failure: book.parser.whyMissing(language)
	}));
	reportUnjudged(context, await redact(book, skips));
}
const expectedOf = ({ expected }, change) => expected.filter(({ key }) => key === keyOfFile(change));
async function findingsIn(context, record, change, event, expected) {
	const { before, after } = change;
	const isBackAt = (state) => isSameState(state, after);
	if (isBackAt(firstOf(record))) return [];
	const hasPassed = (rule) => expected.some(({ passed }) => passed.includes(rule.path));
	const isRemoval = (rule, condition) => !!kindOf$1(condition).isAboutRemovals && !hasPassed(rule);
	if (expected.some(({ digest }) => digest === fingerprintOf(after))) return context.book.removals.length > 0 ? judge(context.book, event, isRemoval) : [];
	if (after.exists && (before.isTooLarge || after.isTooLarge)) context.noteOnce({
		outcome: "note",
		topic: "size",
		file: await pathToShow(context.book, pathFromRoot(change))
	});
	const isOnText = (rule) => !context.book.obliging.has(rule) && !rule.stream.conditions.every((condition) => kindOf$1(condition).isAboutPaths) && !hasPassed(rule) && !context.book.missOf(rule, changeEvent({
		paths: event.paths,
		text: ""
	}));
	if (isTextLost(before) && after.text !== void 0 && context.book.fileRules.some(isOnText) && context.isNews("no-baseline", change.path)) context.tell({
		outcome: "note",
		topic: "no-baseline",
		file: await pathToShow(context.book, pathFromRoot(change))
	});
	const isUnjudged = (rule, condition) => (context.wants(rule, condition) || isJudgedLate(condition)) && (kindOf$1(condition).isAboutPaths ? expected.length === 0 && !record.baselines.some(isBackAt) : !hasPassed(rule));
	return judge(context.book, event, isUnjudged);
}
async function review(context, changes, watch) {
	const records = recordChanges(context.work, changes, watch);
	await noteSpared(context, records);
	const files = Array.from(records, ([change, record]) => ({
		change,
		record,
		event: eventOnDisk(context, record, change)
	}));
	const sift = sifter(context, files.map(({ event }) => event), changes);
	const found = new Map();
	const untold = [];
	for (const { change, record, event } of files) {
		await (context.rules.isRuleFile(change.path) ? tellOfRuleFile(context, change) : tellOfExceptions(context, eventOfChange(change, {})));
		await tellOfSkips(context, event);
		const sifted = await sift(await findingsIn(context, record, change, event, expectedOf(watch, change)));
		await noteAddedMatches(context.book, record, event);
		await noteAllowed(context.book, record, change, event);
		untold.push(...sifted.filter(({ condition }) => isJudgedLate(condition)));
		const dueNow = sifted.filter(({ condition }) => !isJudgedLate(condition));
		const findings = await withAnswers(context, dueNow, [event], "after-call");
		for (const [at, violation] of (await redact(context.book, findings)).entries()) found.set(violation, findings[at]);
	}
	const decision = decideOn(context, [...found.keys()], "after-call");
	reportUnjudged(context, decision.unjudged);
	for (const violations of byRule(decision.owe).values()) context.tell({
		outcome: "owe",
		violations
	});
	letPass(context, decision);
	const owed = [...untold, ...decision.owe.flatMap((violation) => found.get(violation) ?? [])];
	const marked = new Set([...records.values()].flatMap((record) => Object.keys(record.ownLines)));
	const changed = new Set(records.values());
	const standing = marked.size === 0 ? [] : await standingMatches(context, {
		countsRule: ({ path }) => marked.has(path),
		countsFile: ({ record }) => changed.has(record)
	});
	const byFile = (findings) => groupBy(findings, ({ event }) => keyOfFile(fileOf(event)));
	const [own, fired] = [byFile([...owed, ...standing]), byFile([...found.values()].filter(isMatch))];
	for (const [change, record] of records) {
		for (const { rule, gone } of own.get(keyOfFile(change)) ?? []) if (gone && change.before.exists && !hasOwnLines(record, rule.path)) record.accepted[rule.path] = change.before;
		noteOwnLines(record, change, own.get(keyOfFile(change)) ?? []);
		const passed = [...[...context.book.asking, ...(fired.get(keyOfFile(change)) ?? []).map(({ rule }) => rule)].map(({ path }) => path), ...expectedOf(watch, change).flatMap((one) => one.passed)];
		for (const rule of passed) if (!hasOwnLines(record, rule)) record.accepted[rule] = change.after;
	}
}
// src/core/session/watch.ts
async function pinStashes(context, names) {
	const checkout = context.checkoutOf(context.worktrees.own);
	const pin = async (name) => name.startsWith("stash") ? await checkout?.withGit((repository) => repository.commit(name)) ?? [] : name;
	return (await Promise.all(names.map(pin))).flat();
}
async function open(context, start, isOpaque) {
	const { work, agent, books } = context;
	const use = { commits: start.suspects.some((one) => one.use.commits) };
	const watch = {
		...start,
		agent,
		use,
		pictures: [],
		stamps: [],
		answered: []
	};
	if (context.world.othersWorkSince) watch.openedAt = Date.now();
	work.watches.push(watch);
	await takePictures(context, watch, isOpaque && books.some(({ fileRules }) => fileRules.length > 0));
	const brought = start.suspects.findLast((one) => one.use.bringsIn)?.use.bringsIn;
	if (!brought) return;
	const pinned = context.openWatches.some(({ trees }) => trees) ? await pinStashes(context, brought) : brought;
	for (const other of context.openWatches) other.use.bringsIn = [...pinned, ...other.use.bringsIn ?? []];
}
const isExpected = ({ expected }, change) => expected.some(({ key }) => key === keyOfFile(change));
function othersChangeTest({ world }, watch, others) {
	const elsewhere = lazily(() => watch.openedAt && world.othersWorkSince?.(watch.openedAt) || []);
	return (change) => {
		const [key, digest] = [keyOfFile(change), fingerprintOf(change.after)];
		if (isExpected(watch, change)) return !!watch.isAbandoned && watch.expected.some((one) => one.key === key && (one.digest ?? digest) !== digest);
		return others.some((other) => isExpected(other, change)) || elsewhere().some(({ files, watches }) => files[key]?.versions.at(-1)?.digest === digest || watches.some((one) => isExpected(one, change)));
	};
}
async function findLostTexts(context, changes) {
	for (const change of changes.filter(({ before, after }) => isTextLost(before) && after.text !== void 0)) {
		const [committed] = (change.tree && await context.checkoutOf(change.tree)?.readFrom("HEAD", [change.path])) ?? [];
		if (committed && isSameState(committed, change.before)) change.before = committed;
	}
}
async function close(context, watch) {
	const { work } = context;
	let found;
	try {
		found = await findChanges(context, watch);
	} finally {
		work.watches = work.watches.filter((other) => other !== watch);
	}
	const [others, answered] = [context.openWatches, new Map(watch.answered)];
	const isOthers = othersChangeTest(context, watch, others);
	const changes = found.flatMap((inOneTree) => withRenames(inOneTree.map((change) => ({
		...change,
		before: answered.get(keyOfFile(change)) ?? change.before
	})).filter((change) => !isSameState(change.before, change.after) && !isOthers(change))));
	await findLostTexts(context, changes);
	for (const other of others) for (const change of changes) other.answered.push([keyOfFile(change), change.after]);
	if (changes.length > 0) await review(context, changes, watch);
}
async function watchJobs(context) {
	const { jobs, watches } = context.work;
	if (jobs.length > 0 && !watches.some(({ id }) => id === "background jobs")) await open(context, {
		id: JOBS,
		tool: "bash",
		suspects: [...jobs],
		expected: []
	}, true);
}
function catchUp(context, { goesOn = false } = {}) {
	async function look() {
		const watch = context.work.watches.find(({ id }) => id === JOBS);
		if (!watch) return;
		watch.id = `${JOBS} ended`;
		if (goesOn) await watchJobs(context);
		await close(context, watch);
	}
	return context.top.catchingUp = context.top.catchingUp.then(look, look);
}
function expectation({ book }, event, { findings, events }) {
	const { paths, text, isFragment, effect } = event;
	const isKnown = effect === "delete" || text !== void 0 && !isFragment && !events.some(isBlindEdit);
	const byAnyTool = changeEvent({
		paths,
		text
	});
	const outOfScope = book.fileRules.filter((rule) => text !== void 0 && !listensTo(rule, event) && !book.missOf(rule, byAnyTool));
	const fired = findings.filter((finding) => finding.event.paths[0] === paths[0]).map(({ rule }) => rule);
	return {
		key: keyOfFile(fileOf(event)),
		digest: isKnown ? fingerprintOf({
			exists: effect !== "delete",
			text
		}) : void 0,
		passed: [...outOfScope, ...fired].map(({ path }) => path)
	};
}
async function beginCall(context, ruling) {
	const { call, events, footprint } = ruling;
	const pausesJobs = footprint.isOpaque || footprint.bringsIn !== void 0;
	if (pausesJobs) await catchUp(context);
	const suspect = suspectOf(ruling, noteLine(context.work, ruling));
	const expected = events.filter(({ type }) => type === "change").map((one) => expectation(context, one, ruling));
	const shows = await filesShownBy(context, events);
	const [{ id, tool }, { lingers }] = [call, footprint];
	await open(context, {
		id,
		tool: tool.toLowerCase(),
		suspects: [suspect],
		expected,
		lingers,
		pausesJobs,
		shows
	}, footprint.isOpaque);
}
async function endJob$1(context, id) {
	const { work } = context;
	if (!work.jobs.some((job) => job.id === id)) return;
	work.jobs = work.jobs.filter((job) => job.id !== id);
	await catchUp(context, { goesOn: true });
}
async function endCall(context, id, outcome, output) {
	const { work } = context;
	const watch = work.watches.find((one) => one.id === id);
	const time = watch?.suspects[0]?.line ?? 0;
	const line = watch ? work.lines[time] : Object.values(work.lines).findLast((one) => one.id === id);
	const hasObligations = context.books.some(({ obliging }) => obliging.size > 0);
	if (line && hasObligations) noteEnd(line, outcome, output);
	else delete line?.results;
	if (!watch) {
		if (outcome !== "running") await endJob$1(context, id);
		return true;
	}
	noteReads(context, watch, outcome);
	const goesOn = watch.pausesJobs && (watch.lingers || outcome === "running");
	if (goesOn) work.jobs.push(...watch.suspects);
	if (watch.pausesJobs) await watchJobs(context);
	const before = work.clock;
	await close(context, watch);
	const isNeeded = goesOn || work.clock !== before || hasObligations;
	if (outcome === "refused" || !isNeeded) delete work.lines[time];
	return time in work.lines || watch.pictures.length > 0 || !!watch.shows?.length;
}
// src/core/session/hold.ts
const makesCommit = (command) => isGit(command, "commit") || isGit(command, "merge", "rebase", "cherry-pick", "revert", "am") && has$1(command, "--continue");
function stages(command, { places }, path) {
	const [{ rest }, folder] = [command, places[command.order]?.folder];
	if (!isGit(command, "add", "commit")) return false;
	if (rest.length === 0) return has$1(command, "-a -A --all -u --update --pathspec-from-file");
	return rest.some(({ value }) => {
		if (folder === void 0 || /^[/:~]|[*?[$`\\]|\.\./.test(value)) return true;
		const named = node_path.posix.join(folder, value).replace(/\/$/, "");
		return named === "." || `${path}/`.startsWith(`${named}/`);
	});
}
function commitsTakenBy(command) {
	const { rest, program } = command;
	if (isGit(command, "push")) return rest.slice(1).flatMap(({ value }) => /^\+?([^:]+)/.exec(value)?.[1] ?? []);
	return isGit(command, "restore") || isGit(command, "checkout", "reset") && rest.length > 1 ? [] : program.bringsIn?.(command) ?? [];
}
function versionsPassedOn(command, earlier, footprint) {
	const isStaged = (path) => earlier.some((one) => stages(one, footprint, path));
	const isCommitted = (path) => earlier.filter(makesCommit).some((one) => one.rest.length === 0 || stages(one, footprint, path));
	const own = makesCommit(command) ? [{
		source: ":",
		isReplaced: isStaged
	}] : ["HEAD", ...commitsTakenBy(command)].map((source) => ({
		source,
		isReplaced: isCommitted
	}));
	const brought = earlier.filter((one) => !isGit(one, "push")).flatMap(commitsTakenBy);
	return [...own.map(({ source, isReplaced }) => ({
		source,
		countsFile: ({ path }) => !isReplaced(path)
	})), ...brought.map((source) => ({ source }))];
}
async function holdBack(context, { footprint }) {
	const isDue = ({ due }) => footprint.commands.some((one) => isRunOf(due?.beforeCommands ?? [], one));
	const countsRule = (rule) => context.blocks(rule) && rule.stream.conditions.filter(isJudgedLate).every(isDue);
	for (const tree of distinctTrees(footprint.places.map((place) => place.tree))) {
		const commands = footprint.commands.filter((command) => runsIn(tree, command, footprint));
		const inGit = commands.flatMap((command, at) => makesCommit(command) || isGit(command, "push") ? versionsPassedOn(command, commands.slice(0, at + 1), footprint).map((extent) => ({
			extent,
			isPush: isGit(command, "push")
		})) : []);
		if (inGit.length === 0) continue;
		await catchUp(context, { goesOn: true });
		await noticeCommits(context, tree);
		const owed = await owedMatches(context, {
			tree,
			countsRule
		});
		if (owed.length > 0) return deny(context, "hold", owed, { isPush: inGit[0]?.isPush });
		for (const { extent, isPush } of inGit) {
			const { source } = extent;
			const unmended = await owedMatches(context, {
				tree,
				countsRule,
				...extent
			});
			if (unmended.length > 0 && (source === ":" || source === "HEAD")) return deny(context, "hold-staged", unmended, {
				isPush,
				source
			});
			const putAway = unmended.filter(({ access }) => access !== "delete").map((one) => ({
				...one,
				keptIn: source
			}));
			if (putAway.length > 0) return deny(context, "hold", putAway, { isPush });
		}
	}
}
// src/core/session/project-files.ts
const MAX_DEPTH$2 = 5;
const MAX_SCRIPT_LENGTH = 32e3;
const MAX_FOLDERS$1 = 500;
const MANIFEST = /^(?:package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|composer\.json)$/;
const listed = async (files, folder) => await files?.list?.(folder).catch(() => void 0) ?? [];
function scriptFilesIn({ world }, { root }) {
	const files = world.filesIn?.(root);
	return {
		async read(path) {
			let state = files && await readState(files, path);
			if (state?.exists && state.text === void 0 && world.today) state = await readState(world.today, path);
			return state?.exists === false ? false : state?.text;
		},
		folders: async (path) => (await listed(world.today ?? files, path)).flatMap(({ name, isFolder }) => isFolder ? name : [])
	};
}
async function scriptsOf(context, { commands, places }) {
	let room = MAX_SCRIPT_LENGTH;
	async function follow(some, placeOf, depth) {
		const found = {};
		for (const command of some.filter(runsScripts)) {
			const { tree, folder } = placeOf(command) ?? {};
			if (!tree || folder === void 0 || /^\.\.(?:\/|$)/.test(folder) || room < 0) continue;
			const scripts = await scriptsRunBy(command, folder, scriptFilesIn(context, tree));
			const text = scripts.map((script) => `(cd ${singleQuoted((0, node_path.resolve)(tree.root, script.folder))}\n${script.text}\n)`).join(" && ");
			if (text === "" || (room -= text.length) < 0) continue;
			const placeInScript = (inner) => {
				const absolute = workFolderOf(inner);
				return {
					tree,
					folder: absolute && projectPath(absolute, tree.root)
				};
			};
			const inner = depth < MAX_DEPTH$2 ? parseLine(text, "bash") : [];
			const goals = scripts.flatMap((script) => script.goals ?? []);
			found[command.order] = {
				text,
				goals,
				scripts: await follow(inner, placeInScript, depth + 1)
			};
		}
		return found;
	}
	return follow(commands, ({ order }) => places[order], 1);
}
function packageSearch(context, { root }) {
	const files = context.world.today ?? context.world.filesIn?.(root);
	const listings = new Map();
	const entriesIn = (folder) => valueAt(listings, folder, () => listed(files, folder));
	const isPackage = async (folder) => (await entriesIn(folder)).some(({ name }) => MANIFEST.test(name));
	return async (path, isWanted) => {
		let top = node_path.posix.dirname(path);
		if (isWanted(path) || (await entriesIn(top)).length === 0) return true;
		while (top !== "." && !await isPackage(top)) top = node_path.posix.dirname(top);
		const folders = [top];
		for (const folder of folders) {
			if (folders.length > MAX_FOLDERS$1) return true;
			if (folder !== top && await isPackage(folder)) continue;
			for (const { name, isFolder } of await entriesIn(folder)) {
				const inner = node_path.posix.join(folder, name);
				if (!isFolder && isWanted(inner)) return true;
				if (isFolder && !name.startsWith(".") && !FOREIGN_FOLDER.test(`${inner}/`)) folders.push(inner);
			}
		}
		return false;
	};
}
// src/core/session/runs.ts
function runsOf(record, start) {
	const [line, { results }] = [parsed(record), record];
	if (!results) return [];
	return line.commands.flatMap((caller) => withScript(line, caller).map((command) => ({
		command,
		time: start + caller.order,
		folder: command === caller ? record.places[caller.order]?.folder : void 0
	}))).flatMap(({ command, time, folder }, position) => {
		const when = {
			time,
			line: start
		};
		if (results === "running") return [{
			command,
			...when,
			folder,
			result: results
		}];
		const revealed = results.revealed.filter(([at]) => at === position).flatMap(([, runner, result]) => parseLine(runner, "bash", command).map((one) => ({
			command: one,
			...when,
			result
		})));
		const result = results.own[position] ?? "unknown";
		const goals = (result === "passed" ? goalsOf(line, command) : []).map((one) => ({
			command: one,
			...when,
			result
		}));
		return [
			{
				command,
				...when,
				folder,
				result
			},
			...revealed,
			...goals
		];
	});
}
const knownRuns = new WeakMap();
function cachedRunsOf(record, start) {
	const known = knownRuns.get(record);
	const runs = known && known.results === record.results ? known.runs : runsOf(record, start);
	knownRuns.set(record, {
		results: record.results,
		runs
	});
	return runs;
}
function withoutStashed(runs, changeTimes) {
	const [stashed, stashes] = [new Set(), []];
	for (const [at, { command, time }] of runs.entries()) {
		if (command.name !== "git" || !isGit(command, "stash")) continue;
		const action = command.rest[0]?.value ?? "push";
		if (action === "push" || action === "save") stashes.push(at);
		const from = action === "pop" || action === "apply" ? stashes.pop() : void 0;
		if (from === void 0) continue;
		const begun = runs[from]?.time ?? time;
		if (!changeTimes.some((changed) => changed > begun && changed < time)) for (const run of runs.slice(from + 1, at)) stashed.add(run);
	}
	return runs.filter((run) => !stashed.has(run));
}
function runsMadeIn(work, tree) {
	return withoutStashed(Object.entries(work.lines).flatMap(([start, record]) => cachedRunsOf(record, Number(start)).filter(({ time, line }) => {
		const place = record.places[time - line];
		return isIn(tree, place?.tree, place?.folder);
	})), recordsIn(work, tree).flatMap(({ versions }) => versions.map(({ time }) => time)));
}
// src/core/session/past.ts
async function changesIn(context, tree, period) {
	const { work, rules, exceptions } = context;
	const changes = (await recordedChanges(context, tree)).filter(({ path, record }) => !rules.isRuleFile(path) && (period === "session" || record.atTurnStart)).map((change) => {
		const before = period === "turn" && change.record.atTurnStart || firstOf(change.record);
		return {
			...change,
			before,
			excused: [],
			former: void 0
		};
	});
	return withRenames(changes).flatMap(({ record, ...change }) => {
		const [current, last] = [fingerprintOf(change.after), record.versions.at(-1)];
		if (!last || current === fingerprintOf(change.before)) return [];
		function deedOf(steps) {
			const { time, digest = "" } = steps.at(-1) ?? {};
			if (time === void 0) return void 0;
			const event = eventOfChange(change, {
				...makerOf(work, record, digest),
				exceptions
			});
			function isLaterThan(other) {
				const then = record.versions.findLast((one) => one.time < other)?.digest ?? fingerprintOf(firstOf(record));
				return then !== last?.digest && then !== current && steps.some((step) => step.time >= other);
			}
			const narrowedTo = (counts) => deedOf(steps.filter(({ spares, sparesRules, madeBy }) => counts({
				sparesRules,
				spares: spares === "all" ? PARTS : spares,
				madeBy: commandsBehind(work, madeBy)
			})));
			return {
				event,
				time,
				isLaterThan,
				narrowedTo
			};
		}
		const since = period === "turn" ? work.turnStart : 0;
		return deedOf(record.versions.filter(({ time, spares }) => time >= since && spares !== "all")) ?? [];
	});
}
async function pastOf(context, tree, period, upcoming = []) {
	const { clock: now, turnStart, lines, forgiven } = context.work;
	const allRuns = () => context.worktrees.all.flatMap((one) => runsMadeIn(context.work, one));
	const firsts = {
		reads: readsIn(context, tree),
		allRuns,
		forgiven
	};
	if (period === "call") return context.world.isForgetful ? {
		deeds: [],
		now
	} : {
		deeds: [],
		now,
		...firsts
	};
	const ran = Object.entries(lines).filter(([, { places }]) => places.some((place) => place.tree === tree.name)).map(([start, line]) => ({
		start: Number(start),
		...parsed(line)
	}));
	const planned = upcoming.filter((event) => event.type === "change" && event.tree?.name === tree.name && !event.paths.at(-1)?.startsWith("../"));
	return {
		deeds: [
			...ran.filter(({ start }) => period === "session" || start > turnStart).map(({ event, start }) => deedAt({
				...event,
				tree
			}, start - JUST_BEFORE)),
			...await changesIn(context, tree, period),
			...planned.map((event) => deedAt(event, now + orderOf(event) - JUST_BEFORE)),
			...upcoming.filter(({ type }) => type === "command").map((event) => ({
				...deedAt({
					...event,
					tree
				}, now - JUST_BEFORE),
				isUpcoming: true
			}))
		],
		runs: runsMadeIn(context.work, tree),
		now,
		...firsts,
		packageHas: packageSearch(context, tree)
	};
}
// src/core/tools/arguments.ts
const streamJson = onDemand("stream-json/core/parser.js");
const PLAIN_TEXT = /^[ !#-[\]-\uD7FF]+$/;
var ArgumentDecoder = class {
	tokenize = streamJson().jsonParser({
		packStrings: false,
		packNumbers: false,
		streamKeys: false,
		maxDepth: 1e400
	});
	depth = 0;
	key = "";
	over = false;
	inPlainText = false;
	push(piece) {
		const isPlain = PLAIN_TEXT.test(piece);
		if (isPlain && this.inPlainText) return [{
			type: "text",
			text: piece
		}];
		const parts = this.decode(piece);
		this.inPlainText = isPlain && parts[0]?.type === "text" && parts[0].text === piece;
		return parts;
	}
	decode(piece) {
		const parts = [];
		for (const token of this.tokensOf(piece)) if (token.name === "stringChunk") {
			const last = parts.at(-1);
			if (last?.type === "text") last.text += token.value;
			else parts.push({
				type: "text",
				text: token.value
			});
		} else if (token.name === "startString") parts.push({
			type: "open",
			key: this.key,
			nested: this.depth !== 1
		});
		else if (token.name === "endString") parts.push({ type: "close" });
		else if (token.name === "keyValue" && this.depth === 1) this.key = token.value;
		else if (token.name === "startObject" || token.name === "startArray") this.depth++;
		else if ((token.name === "endObject" || token.name === "endArray") && --this.depth === 0) {
			this.over = true;
			parts.push({ type: "complete" });
		}
		return parts;
	}
	tokensOf(piece) {
		try {
			const tokens = this.over ? void 0 : this.tokenize(piece);
			return typeof tokens === "object" ? tokens.values : [];
		} catch {
			this.over = true;
			return [];
		}
	}
};
// src/core/tools/partial-call.ts
const MAX_KNOWN_ARGUMENTS = 32;
const PLACEHOLDER = "\0";
var PartialCall = class {
	tool;
	json = "";
	isComplete = false;
	acts = [];
	decoder = new ArgumentDecoder();
	known = new Map();
	open;
	constructor(tool) {
		this.tool = tool;
	}
	push(piece) {
		this.json += piece;
		const parts = this.decoder.push(piece);
		for (const part of parts) if (part.type === "text") {
			if (this.open) this.open.text += part.text;
		} else if (part.type === "open") {
			const isKept = !part.nested && this.known.size < MAX_KNOWN_ARGUMENTS;
			this.open = isKept ? {
				key: part.key,
				text: ""
			} : void 0;
		} else if (part.type === "complete") this.isComplete = true;
		else if (this.open) {
			this.known.set(this.open.key, this.open.text);
			this.acts = toolNamed(this.tool).acts(Object.fromEntries(this.known)) ?? [];
		}
		return parts;
	}
	actAt({ key, nested }) {
		const args = {
			...Object.fromEntries(this.known),
			[key]: nested ? [PLACEHOLDER] : PLACEHOLDER
		};
		return toolNamed(this.tool).acts(args)?.find(({ text }) => text === PLACEHOLDER);
	}
};
// src/core/session/paths.ts
const MAX_PAUSES = 5;
const isChange = ({ type }) => type === "change";
const pathRulesOf = ({ rules, agent }) => rules.forAgent(agent).rules.filter(({ kind }) => kind === "path");
async function unseenFor(context, occasion, files) {
	const { book, state } = context;
	const fileFor = (rule) => files.find((file) => rule && book.globs.cover(rule.globs, file));
	const leftOut = new Set(state.turn.pathRules.leftOut);
	const rules = pathRulesOf(context).filter((rule) => fileFor(rule) !== void 0 && !whenGiven(state, "path_match", rule) && !leftOut.has(rule.path));
	return {
		outcome: "given",
		occasion,
		rules,
		file: rules.length > 0 ? await pathToShow(book, fileFor(rules[0]) ?? "") : ""
	};
}
function withinBudget(context, unseen) {
	const [{ pathRules }, { maxBytes }] = [context.state.turn, context.rules.config];
	const { count, bytes } = fitPathRules(unseen, maxBytes, pathRules.bytes);
	const rest = unseen.rules.slice(count);
	pathRules.bytes += bytes;
	if (rest.length > 0) {
		const [rules, isRepeat] = [rest.map(({ name }) => name), pathRules.leftOut.length > 0];
		context.tell({
			outcome: "note",
			topic: "left-out",
			rules,
			maxBytes,
			isRepeat
		});
		pathRules.leftOut.push(...rest.map(({ path }) => path));
	}
	return count > 0 ? {
		...unseen,
		rules: unseen.rules.slice(0, count)
	} : void 0;
}
async function givePathRules(context, events) {
	const { state } = context;
	const pathsOf = (type) => events.flatMap((event) => event.type === type ? event.paths : []);
	const forChanges = await unseenFor(context, "deny", pathsOf("change"));
	const unseen = forChanges.rules.length > 0 ? forChanges : await unseenFor(context, "read", pathsOf("read"));
	const unsent = unseen.rules.filter((rule) => !isWaiting(state, "path_match", rule));
	const notice = withinBudget(context, {
		...unseen,
		rules: unsent
	});
	if (notice) context.tell(notice);
	const coming = forChanges.rules.filter(({ path }) => !state.turn.pathRules.leftOut.includes(path));
	return coming.length > 0 ? {
		...forChanges,
		rules: coming
	} : void 0;
}
function watchPaths(context, cwd) {
	if (pathRulesOf(context).length === 0) return void 0;
	const workspace = context.workspaceIn(cwd);
	const calls = new Map();
	const checked = new Set([void 0]);
	async function pauseFor(files) {
		const { pathRules } = context.state.turn;
		const changed = (await files).flat();
		if (pathRules.pauses >= MAX_PAUSES) return void 0;
		const notice = withinBudget(context, await unseenFor(context, "pause", changed));
		if (!notice) return void 0;
		const lastPause = ++pathRules.pauses === MAX_PAUSES ? MAX_PAUSES : void 0;
		return context.ruling("interrupt", {
			...notice,
			lastPause
		});
	}
	return { take({ source, index, tool, piece }) {
		if (source !== "tool") return void 0;
		const call = calls.get(index) ?? new PartialCall(tool);
		calls.set(index, call);
		if (call.push(piece).some(({ type }) => type === "complete") && toolNamed(call.tool).runsCommands) return pauseFor(eventsOfEffects(call.tool, parseArguments(call.json), workspace).then((events) => events.filter(isChange).map(({ paths }) => paths)));
		const changes = call.acts.filter((act) => isChange(act) && !checked.has(act.path));
		for (const { path } of changes) checked.add(path);
		return changes.length > 0 ? pauseFor(Promise.all(changes.map(({ path }) => workspace.pathsOf(path)))) : void 0;
	} };
}
// src/core/session/before.ts
async function readCall(context, call) {
	const [{ book }, workspace] = [context, context.workspaceIn(call.cwd)];
	await workspace.findWorktrees();
	const events = await eventsOfCall(call.tool, call.args, workspace);
	const footprint = footprintOf(call.tool, call.args, events, workspace);
	if (call.mayStray) footprint.isOpaque = true;
	const folders = footprint.places.flatMap(({ folder }) => folder ?? []);
	const named = footprint.named.map((path) => context.worktrees.locate(path).path);
	await context.enter([
		...workspace.pathsSeen,
		...folders,
		...named
	]);
	if (context.book !== book) return readCall(context, call);
	return {
		call,
		events,
		footprint,
		scripts: context.books.some(({ fileRules }) => fileRules.length > 0) ? await scriptsOf(context, footprint) : void 0
	};
}
function pastsBefore(context, { events, footprint, scripts }) {
	const line = lineOf$1(footprint.commands, scripts);
	const provenBy = (command) => withScript(line, line.commands[command.order] ?? command, ({ isDecisive }) => isDecisive).flatMap((one) => [one, ...goalsOf(line, one)]);
	const folderOf = (command) => footprint.places[line.commands.indexOf(command)]?.folder;
	return Promise.all(distinctTrees(footprint.places.map(({ tree }) => tree)).map(async (tree) => {
		await noticeCommits(context, tree);
		const isHere = (command) => runsIn(tree, command, footprint);
		return {
			...await pastOf(context, tree, "session", events),
			isHere,
			provenBy,
			folderOf
		};
	}));
}
function inSession(context, read) {
	const { blocks, worktrees, world } = context;
	const branchesOf = branchFinder(world, read.footprint);
	return (event) => {
		const pasts = async (period) => period === "call" ? [await pastOf(context, event.tree ?? worktrees.own, period)] : pastsBefore(context, read);
		return {
			...event,
			branchesOf,
			pasts,
			blocks
		};
	};
}
function failuresAfter(error, context, { tool, args }) {
	const events = actsOf(tool, args).map((act) => eventAsWritten(tool, act, []));
	return context.book.rules.flatMap((rule) => {
		const [event, condition] = [events.find((one) => mayApply(rule, one)), rule.stream.conditions[0]];
		return isStrictAction(context.actionOf(rule)) && event && condition ? [{
			rule,
			condition,
			event,
			failure: failureFrom(error)
		}] : [];
	});
}
async function examine(context, call) {
	try {
		const read = await readCall(context, call);
		const { events } = read;
		const cause = await givePathRules(context, events) ?? await holdBack(context, read);
		if (cause) return {
			...read,
			findings: [],
			cause
		};
		const judged = events.map(inSession(context, read));
		const found = await judgeAll(context.book, judged, () => context.wants, sifter(context, events));
		return {
			...read,
			findings: await withAnswers(context, found, judged, "before-call")
		};
	} catch (error) {
		context.fault(message("checkCallOf", call.tool), error);
		return {
			call,
			events: [],
			footprint: footprintOf(call.tool, {}, [], context.workspaceIn()),
			findings: failuresAfter(error, context, call)
		};
	}
}
async function ruleOnCall(context, call) {
	const { cause, ...examined } = await examine(context, call);
	const violations = await redact(context.book, examined.findings, examined.events);
	const decision = decideOn(context, violations, "before-call");
	reportUnjudged(context, decision.unjudged);
	const denial = cause ?? (decision.deny.length > 0 ? deny(context, "deny", decision.deny) : void 0);
	return {
		...denial ? context.ruling("deny", denial) : decision.ask.length > 0 ? context.ruling("ask", {
			outcome: "ask",
			violations: decision.ask
		}) : context.ruling("allow"),
		...examined,
		violations,
		decision
	};
}
// src/core/events/workspace.ts
const MAX_ENTRIES_BELOW = 1e4;
var Workspace = class {
	files;
	exceptions;
	commandEntries = [];
	commandsSoFar = [];
	worktrees;
	root;
	cwd;
	located = new Map();
	states = new Map();
	refreshing;
	mattersBelow;
	constructor(root, cwd = root, files, mattersBelow = (_folder) => true) {
		this.mattersBelow = mattersBelow;
		this.root = root;
		this.cwd = cwd;
		this.files = files;
		this.worktrees = new Worktrees(root);
	}
	findWorktrees() {
		return this.refreshing ??= this.worktrees.refresh();
	}
	fromRoot(spelled) {
		return projectPath(spelled, this.root, this.cwd);
	}
	pathsAsSpelled(spelled) {
		return spelled === void 0 ? [] : [this.worktrees.locate(this.fromRoot(spelled)).path];
	}
	get pathsSeen() {
		return [...this.located.values()].flat().map(({ path }) => path);
	}
	async pathsOf(spelled) {
		return spelled === void 0 ? [] : [...new Set((await this.locate(spelled)).map(({ path }) => path))];
	}
	treeOf(spelled) {
		return spelled === void 0 ? void 0 : this.located.get(spelled)?.at(-1)?.tree;
	}
	async stateOf(spelled) {
		const real = await this.keyOf(spelled);
		const state = this.states.get(real) ?? (this.files && await readState(this.files, spelled));
		if (state) this.states.set(real, state);
		return state;
	}
	async presenceOf(spelled) {
		if (!this.files) return void 0;
		const info = await this.files.inspect(spelled).catch(() => void 0);
		return {
			exists: this.states.get(await this.keyOf(spelled))?.exists ?? info !== void 0,
			isFolder: info?.type === "directory",
			isLink: info?.isLink
		};
	}
	async list(folder) {
		return await this.files?.list?.(folder).catch(() => void 0) ?? [];
	}
	async filesBelow(folder, places) {
		const [files, ways] = [[], [""]];
		for (const way of ways) {
			if (files.length + ways.length > MAX_ENTRIES_BELOW) break;
			const paths = await Promise.all(places.map((place) => this.pathsOf(place + way)));
			if (paths[0]?.at(-1) === "" && this.treeOf(folder + way)?.name || !paths.flat().some(this.mattersBelow)) continue;
			if (way !== "" && (await this.presenceOf(folder + way))?.isLink) files.push(way);
			else for (const { name, isFolder } of await this.list(folder + way)) (isFolder ? ways : files).push(`${way}/${name}`);
		}
		return files;
	}
	async expect(spelled, state) {
		this.states.set(await this.keyOf(spelled), state);
	}
	async locate(spelled) {
		let files = this.located.get(spelled);
		if (!files) {
			const [real] = await Promise.all([this.files?.realPath(spelled), this.findWorktrees()]);
			files = [this.fromRoot(spelled), real ?? []].flat().map((path) => this.worktrees.locate(path));
			this.located.set(spelled, files);
		}
		return files;
	}
	async keyOf(spelled) {
		return keyOfFile((await this.locate(spelled)).at(-1));
	}
};
// src/core/session/reported.ts
function termsOf(context, rule) {
	const { turnStart, usersCommit, forgiven, planted } = context.work;
	const exceptions = context.blocks(rule) ? [] : planted.filter((key) => key.startsWith(`${rule.name}: `));
	const setAside = context.state.setAside.filter((key) => key.startsWith(`${rule.path}:`));
	const asWritten = [
		rule.globs,
		rule.stream,
		context.actionOf(rule)
	];
	return digestOf(JSON.stringify([
		turnStart,
		usersCommit,
		forgiven[rule.path],
		exceptions,
		setAside,
		asWritten
	]));
}
function noteDebts(context, notice) {
	if (!("violations" in notice)) return;
	const { outcome, violations } = notice;
	for (const { rule, owing, file, keptIn } of violations.filter((one) => leavesDebt(outcome, !!one.owing))) {
		const debt = (context.state.debts ??= {})[rule.path] ??= {
			name: rule.name,
			terms: "",
			files: [],
			sources: []
		};
		Object.assign(debt, {
			terms: termsOf(context, rule),
			isUpToDate: false
		});
		if (owing && (outcome === "deny" || outcome === "interrupt")) debt.awaitsRetry = true;
		if (file !== void 0) addNew(debt.files, file);
		const source = keptIn ?? notice.source;
		if (source !== void 0) addNew(debt.sources, source);
	}
}
// src/core/session/context.ts
var Context = class {
	rules;
	world;
	state;
	agent;
	top;
	worktrees;
	lateAnswers = new Set();
	catchingUp = Promise.resolve();
	notices = [];
	checkouts = new Map();
	constructor(rules, world, state, agent, parent) {
		this.rules = rules;
		this.world = world;
		this.state = state;
		this.agent = agent;
		this.top = parent?.top ?? this;
		this.worktrees = new Worktrees(world.root, () => world.git && world.filesIn?.(world.root));
	}
	get book() {
		return this.rules.forAgent(this.agent).book;
	}
	get books() {
		return [...new Set([this.book, this.top.book])];
	}
	get work() {
		return this.state.work;
	}
	get openWatches() {
		return [this.work, ...this.world.neighbours?.() ?? []].flatMap(({ watches }) => watches);
	}
	get defaults() {
		return this.rules.config.ttsr;
	}
	wants = ({ path }, condition) => !isJudgedLate(condition) && (this.state.setAside.length === 0 || !this.state.setAside.includes(`${path}:${condition.line}`));
	actionOf(rule) {
		return actionOf(rule, "tool", this.defaults);
	}
	blocks = (rule) => this.actionOf(rule) === "block";
	exceptions = { counts: (rule, exception, isAdded) => !isStrictAction(this.actionOf(rule)) || !(isAdded || this.work.planted.some((planted) => planted.startsWith(keyOfException(exception)))) };
	workspaceIn(cwd = this.world.root) {
		const workspace = new Workspace(this.world.root, cwd, this.world.filesIn?.(cwd), this.book.mattersBelow);
		workspace.commandEntries = this.book.rules.flatMap(({ stream }) => stream.conditions.flatMap(entriesIn));
		return Object.assign(workspace, {
			exceptions: this.exceptions,
			worktrees: this.worktrees
		});
	}
	checkoutOf({ root }) {
		const { world, checkouts } = this;
		const files = checkouts.has(root) ? void 0 : world.filesIn?.(root);
		if (!files) return checkouts.get(root);
		const checkout = new Checkout({
			files,
			repository: world.git && new Repository(world.git, root, files),
			matters: (path) => this.rules.isRuleFile(path) || !path.startsWith("../") && this.books.some((book) => book.watchesFile(path)),
			prepare: (paths) => this.enter(paths),
			tell: (note) => this.noteOnce(note)
		});
		checkouts.set(root, checkout);
		return checkout;
	}
	forgetFiles() {
		this.checkouts.clear();
	}
	async enter(paths) {
		for (const { folder, problems } of await this.rules.enter(paths)) if (problems.length > 0) this.tell({
			outcome: "note",
			topic: "package",
			folder,
			problems
		});
	}
	tell(notice) {
		this.noteSent(notice);
		this.notices.push(notice);
	}
	noteSent(notice) {
		this.state.waiting.push(...framesOf(notice));
		noteDebts(this, notice);
	}
	noteOnce(note) {
		if (addNew(this.work.said, note.topic)) this.tell(note);
	}
	isNews(...topic) {
		return addNew(this.state.turn.said, topic.join("\0"));
	}
	takeNotices() {
		return this.notices.splice(0);
	}
	ruling(verdict, cause, about) {
		if (cause && (verdict === "interrupt" || verdict === "send-back")) this.noteSent(cause);
		return {
			violations: [],
			events: [],
			...about,
			verdict,
			cause,
			notices: this.takeNotices()
		};
	}
	fault(task, error) {
		if (!this.world.fault) throw error;
		this.world.fault(task, error);
	}
};
// src/core/session/debts.ts
const LATEST_STASH = ["stash", "stash^3"];
function ruleAt(context, path) {
	const ruleIn = ({ rules }) => rules.find((rule) => rule.path === path);
	return ruleIn(context.book) ?? Object.values(context.work.files).flatMap((record) => [...booksFor(context, record)]).map(ruleIn).find(Boolean);
}
async function isDueAt(context, rule, debt, { events, footprint }) {
	const dues = rule.stream.conditions.flatMap(({ due }) => due ?? []);
	if (dues.some((due) => footprint.commands.some((one) => isRunOf(due.beforeCommands, one)))) return true;
	if (!dues.some(({ atOnce }) => atOnce)) return false;
	const deeds = events.filter(({ paths: [path = ""], tree }) => debt.files.length === 0 || debt.files.includes(pathFromRoot({
		path,
		tree
	}))).map((event) => deedAt(event));
	return (await causesOf(context.book, rule, {
		deeds,
		now: context.work.clock
	})).causes.length > 0;
}
const putsAway = (command, { files }) => isGit(command, "stash", "switch") || isGit(command, "checkout") && !command.rest.some(({ value }) => value === "." || files.some((file) => file.includes(value)));
const mayWrite = ({ footprint, events }) => footprint.isOpaque || !!footprint.firstWriter || events.some(({ type }) => type === "change");
async function updateDebtsBefore(context, ruling) {
	for (const [path, debt] of Object.entries(context.state.debts ?? {})) {
		if (ruling.footprint.commands.some((command) => putsAway(command, debt))) debt.terms = "";
		const rule = ruleAt(context, path);
		if (!rule) continue;
		if (mayWrite(ruling) || rule.stream.conditions.some((one) => kindOf$1(one).role === "obliges")) debt.isUpToDate = false;
		if (!debt.awaitsRetry || ruling.findings.some((finding) => finding.rule.path === path)) continue;
		if (await isDueAt(context, rule, debt, ruling)) debt.awaitsRetry = false;
	}
}
const answersSoFar = ({ work }) => ({
	known: work.answers,
	ask: () => Promise.reject(new Error("not asked"))
});
async function filesLeft(context, path, debt) {
	const left = [];
	for (const source of [void 0, ...debt.sources]) for (const { book, change, findings } of await findingsByFile(context, {
		source,
		countsRule: (rule) => rule.path === path
	})) {
		const [file, open] = [pathFromRoot(change), findings.filter(isOpenQuestion)];
		const answered = open.length > 0 ? await answer(book, open, [], answersSoFar(context)) : [];
		const isUnread = change.after.isTooLarge && debt.files.includes(file);
		if (findings.length > open.length || answered.length > 0 || isUnread) left.push(file);
	}
	return left;
}
async function isStashed(context, path, files) {
	for (const source of files.length > 0 ? LATEST_STASH : []) if ((await findingsByFile(context, {
		source,
		countsRule: (rule) => rule.path === path,
		countsFile: (change) => change.after.exists && files.includes(pathFromRoot(change))
	})).some(({ findings }) => findings.some(stands))) return true;
	return false;
}
function unmetUnder(context, path) {
	const { book, worktrees, blocks, world } = context;
	const pasts = () => Promise.all(worktrees.all.flatMap((tree) => [pastOf(context, tree, "session"), pastOf(context, tree, "turn")]));
	const event = {
		...finishEvent(pasts),
		blocks,
		branchesOf: branchFinder(world)
	};
	return judge(book, event, (rule) => rule.path === path);
}
async function settleDebt(context, path, debt, isFinish) {
	const forget = (files) => debt.files = debt.files.filter((file) => !files.includes(file));
	function tell(how, files) {
		if (files) forget(files);
		else delete context.state.debts?.[path];
		context.tell({
			outcome: "note",
			topic: "settled",
			rule: debt.name,
			path,
			how,
			files
		});
	}
	const rule = ruleAt(context, path);
	if (!rule) return tell("rule-off");
	const [left, unmet] = [await filesLeft(context, path, debt), await unmetUnder(context, path)];
	const [terms, gone] = [termsOf(context, rule), debt.files.filter((file) => !left.includes(file))];
	const how = terms === debt.terms && !await isStashed(context, path, gone) ? "put-right" : "released";
	Object.assign(debt, {
		terms,
		isUpToDate: true
	});
	if (unmet.length > 0) debt.awaitsRetry = false;
	if (unmet.length > 0 || debt.awaitsRetry) return;
	if (left.length === 0) return tell(how);
	if (left.some((file) => !debt.files.includes(file))) forget(gone);
	else if (gone.length > 0 && (isFinish || how === "released")) tell(how, gone);
}
async function settle(context, isFinish) {
	const debts = Object.entries(context.state.debts ?? {}).filter(([path, { isUpToDate, terms }]) => {
		const rule = ruleAt(context, path);
		return isFinish || !isUpToDate || !rule || terms !== termsOf(context, rule);
	});
	if (debts.length === 0) return;
	await context.enter(debts.map(([path]) => path));
	await noticeAllCommits(context);
	for (const [path, debt] of debts) await settleDebt(context, path, debt, isFinish);
}
// src/core/session/finish.ts
async function owedFor(context, lastReply) {
	await noticeAllCommits(context);
	const isWhole = lastReply === void 0;
	const matches = await owedMatches(context, {
		lastReply,
		countsFile: ({ record }) => isWhole || !!record.atTurnStart
	});
	const { book, wants, worktrees, blocks } = context;
	const pasts = (period) => Promise.all(worktrees.all.map((tree) => pastOf(context, tree, period)));
	const unmet = await judge(book, {
		...finishEvent(pasts, lastReply),
		blocks,
		branchesOf: branchFinder(context.world)
	}, wants);
	return [...matches, ...await redact(book, unmet)];
}
async function ruleOnFinish(context, lastReply, awaited) {
	const { state, work, defaults, worktrees } = context;
	const violations = await owedFor(context, lastReply);
	reportUnjudged(context, violations.filter(({ failure }) => failure !== void 0));
	const endings = {
		"send-back": [],
		"left-undone": [],
		fail: []
	};
	const unmet = violations.filter(({ failure }) => failure === void 0);
	const due = unmet.filter(({ owing }) => !(awaited === "subagents" || awaited && owing?.isPending));
	for (const [rule, own] of byRule(due)) {
		const changedAt = own.reduce((latest, { file = "", owing }) => Math.max(latest, owing?.time ?? recordOf(work, worktrees.locate(file))?.versions.at(-1)?.time ?? 0), 0);
		const { times, changedAt: then } = state.turn.sentBack[rule.path] ?? {
			times: 0,
			changedAt
		};
		const ending = decideEnding(rule, {
			times,
			hasChangedSince: changedAt > then
		}, defaults);
		if (ending === "send-back") state.turn.sentBack[rule.path] = {
			times: times + 1,
			changedAt
		};
		endings[ending].push(...own);
	}
	if (endings["send-back"].length === 0 && due.length < unmet.length) return context.ruling("wait", void 0, { violations: unmet });
	if (endings["send-back"].length === 0) for (const outcome of ["left-undone", "fail"]) for (const own of byRule(endings[outcome]).values()) context.tell({
		outcome,
		violations: own
	});
	const outcome = ["send-back", "fail"].find((ending) => endings[ending].length > 0);
	return context.ruling(outcome ?? "allow", outcome && {
		outcome,
		violations: endings[outcome]
	}, { violations });
}
// src/core/session/forgive.ts
async function forgive(context, name) {
	const { work, state } = context;
	const countsRule = (rule) => name === void 0 || rule.name === name;
	const owed = (await owedFor(context)).filter(({ rule, failure }) => countsRule(rule) && !failure);
	const rules = new Map(owed.map(({ rule }) => [rule.path, rule.name]));
	const files = await Promise.all([
		"HEAD",
		":",
		void 0
	].map((source) => findingsByFile(context, {
		source,
		countsRule
	})));
	for (const { change, findings } of files.flat()) for (const { rule } of findings.filter(stands)) {
		change.record.accepted[rule.path] = change.after;
		rules.set(rule.path, rule.name);
	}
	for (const rule of context.book.rules.filter(countsRule)) if (Object.values(work.files).some((record) => hasOwnLines(record, rule.path))) rules.set(rule.path, rule.name);
	const hasDenied = (rule) => name !== void 0 || state.turn.denied.rules.includes(rule.name);
	for (const rule of [...context.book.obliging].filter(countsRule)) if (hasDenied(rule) && rule.stream.conditions.some((one) => kindOf$1(one).comesFirst)) rules.set(rule.path, rule.name);
	for (const path of rules.keys()) {
		work.forgiven[path] = work.clock++;
		delete state.debts?.[path];
		for (const { ownLines } of Object.values(work.files)) delete ownLines[path];
	}
	const names = [...new Set(rules.values())];
	if (names.length > 0) context.tell({
		outcome: "note",
		topic: "forgiven",
		rules: names
	});
}
// src/core/session/stored-texts.ts
function mapVersions(work, replace) {
	function inRecord(record) {
		const { path, former, baselines, earlier, accepted, atTurnStart } = record;
		const own = (state) => replace(state, path);
		return {
			...record,
			former: former && {
				...former,
				state: replace(former.state, former.path)
			},
			baselines: baselines.map(own),
			earlier: earlier.map(own),
			accepted: Object.fromEntries(Object.entries(accepted).map(([rule, state]) => [rule, own(state)])),
			atTurnStart: atTurnStart && own(atTurnStart)
		};
	}
	const inWatch = (watch) => ({
		...watch,
		pictures: watch.pictures.map(([tree, picture]) => [tree, {
			...picture,
			files: picture.files.map(([path, state]) => [path, replace(state, path)])
		}]),
		answered: watch.answered.map(([key, state]) => [key, replace(state, pathOfKey(key))])
	});
	const files = Object.entries(work.files).map(([key, record]) => [key, inRecord(record)]);
	return {
		...work,
		files: Object.fromEntries(files),
		watches: work.watches.map(inWatch)
	};
}
const nameOfCopy = (state) => `${Buffer.from(fingerprintOf(state), "base64").toString("hex")}.txt`;
const isCopy = (name) => name.endsWith(".txt");
const unread = new WeakMap();
function withoutTexts(context, work, copiesAll) {
	const copies = new Map();
	return {
		work: mapVersions(work, (state, path) => {
			const asStored = unread.get(state);
			if (asStored) {
				valueAt(copies, nameOfCopy(state), () => void 0);
				return asStored;
			}
			if (state.text === void 0) return state;
			const digestOnly = {
				exists: true,
				digest: fingerprintOf(state)
			};
			if (context.books.some((book) => isReadProtected(book, path))) return digestOnly;
			if (copiesAll || !state.blob) copies.set(nameOfCopy(state), state.text);
			return {
				...digestOnly,
				blob: state.blob
			};
		}),
		copies
	};
}
function textOfCopy(store, state) {
	try {
		const text = store.read(nameOfCopy(state));
		return isSameState({
			exists: true,
			text
		}, state) ? text : void 0;
	} catch {
		return;
	}
}
async function withTexts(context, work, store) {
	const [names, texts] = [new Set(store.list()), new Map()];
	const [blobs, uncopied] = [new Set(), []];
	const restored = mapVersions(work, (stored) => {
		if (!stored.digest || !names.has(nameOfCopy(stored))) {
			if (stored.blob && !stored.isTooLarge) blobs.add(stored.blob);
			uncopied.push(stored);
			return stored;
		}
		const state = {
			...stored,
			get text() {
				unread.delete(state);
				return valueAt(texts, fingerprintOf(stored), () => textOfCopy(store, stored));
			}
		};
		unread.set(state, stored);
		return state;
	});
	const checkout = blobs.size > 0 ? context.checkoutOf(context.worktrees.own) : void 0;
	for (const state of await checkout?.withGit((git) => storedStates(git, [...blobs])) ?? []) if (state?.text !== void 0) texts.set(fingerprintOf(state), state.text);
	for (const state of uncopied) state.text = texts.get(state.digest ?? "");
	return restored;
}
const withAllRead = (work) => mapVersions(work, (state) => ({ ...state }));
async function findBaselinesInGit(context) {
	const lacksBlob = ({ text, blob }) => text !== void 0 && !blob;
	for (const tree of context.worktrees.all) {
		const records = recordsIn(context.work, tree).filter(({ atTurnStart, baselines }) => atTurnStart && baselines.some(lacksBlob));
		const paths = records.map(({ path }) => path);
		const inHead = paths.length > 0 ? await context.checkoutOf(tree)?.readFrom("HEAD", paths) : void 0;
		for (const [at, committed] of (inHead ?? []).entries()) for (const state of records[at]?.baselines ?? []) if (lacksBlob(state) && isSameState(state, committed)) state.blob = committed.blob;
	}
}
// src/core/session/recover.ts
const namedBy = ({ worktrees }, { suspects }) => new Set(suspects.flatMap((one) => one.named).map((path) => keyOfFile(worktrees.locate(path))));
function recoverablePart(context, watch) {
	const [{ worktrees }, named] = [context, namedBy(context, watch)];
	const pictures = watch.pictures.flatMap(([name, picture]) => {
		const tree = worktrees.named(name);
		const files = picture.files.filter(([path]) => named.has(keyOfFile({
			tree,
			path
		})));
		return files.length > 0 ? [[name, { files }]] : [];
	});
	return {
		...watch,
		pictures,
		answered: watch.answered.filter(([key]) => named.has(key)),
		trees: void 0
	};
}
async function countUnnamedChanges(context, id) {
	const watch = context.work.watches.find((one) => one.id === id);
	if (!watch) return 0;
	const judged = new Set([...namedBy(context, watch), ...watch.answered.map(([key]) => key)]);
	let count = 0;
	for (const [name, picture] of watch.pictures) {
		const tree = context.worktrees.named(name);
		const checkout = tree && context.checkoutOf(tree);
		const { changes = [] } = checkout ? await lookSince(checkout, picture, watch.use) : {};
		count += changes.filter(({ path }) => !judged.has(keyOfFile({
			tree,
			path
		}))).length;
	}
	return count;
}
async function recover(context) {
	const { state, work } = context;
	Object.assign(state, {
		waiting: [],
		setAside: [],
		problems: []
	});
	work.said = [];
	Object.assign(work, withAllRead(work));
	for (const line of Object.values(work.lines)) if (line.results === "running") line.results = void 0;
	if (work.watches.length > 0) await context.worktrees.refresh();
	work.watches = work.watches.map((watch) => recoverablePart(context, watch));
	for (const watch of work.watches) await close(context, watch);
}
// src/core/session/keeper.ts
const STATE_FORMAT = 1;
const STATE_FILE = "state.json";
function storedWork(store) {
	const found = readStateFile(store);
	return typeof found === "object" ? found.work : void 0;
}
function readStateFile(store) {
	try {
		if (!store.list().includes(STATE_FILE)) return "missing";
		const { format, checksum, state } = JSON.parse(store.read(STATE_FILE));
		if (format > STATE_FORMAT) return "newer";
		return checksum === digestOf(JSON.stringify(state)) ? state : "torn";
	} catch {
		return "torn";
	}
}
var Keeper = class {
	context;
	hasState = false;
	holdsUnusable = false;
	hasFailed = false;
	isDue = false;
	isStepwise = false;
	constructor(context) {
		this.context = context;
	}
	get isNeeded() {
		const { books, work } = this.context;
		return this.hasState || Object.keys(work.files).length > 0 || books.some(({ fileRules, obliging }) => fileRules.length > 0 || obliging.size > 0);
	}
	async load({ origin, hasWorked }) {
		const { store } = this.context.world;
		if (!store) return;
		const own = await this.read(store);
		this.holdsUnusable = own === "torn" || own === "newer";
		const found = own === "missing" && origin ? await this.read(origin) : own;
		this.hasState = typeof found === "object";
		if (typeof found === "object") Object.assign(this.context.state, found);
		else if (found !== "missing" || hasWorked && this.isNeeded) this.tell(found, store);
		this.hasState ||= this.holdsUnusable;
	}
	save({ isWhole = false } = {}) {
		const { context } = this;
		const { world, state } = context;
		const { store } = world;
		this.isDue = false;
		if (!store || !(isWhole || this.isNeeded && !this.isStepwise)) return false;
		const watches = state.work.watches.map((watch) => isWhole ? watch : recoverablePart(context, watch));
		const { work, copies } = withoutTexts(context, {
			...state.work,
			watches
		}, this.isStepwise);
		const json = JSON.stringify({
			...state,
			work
		});
		try {
			if (this.holdsUnusable && store.list().length > 0) store.setAside();
			this.holdsUnusable = false;
			const names = new Set(store.list());
			for (const [name, text] of copies) if (text !== void 0 && !names.has(name)) store.write(name, text);
			store.write(STATE_FILE, `{"format":${STATE_FORMAT},"checksum":"${digestOf(json)}","state":${json}}`);
			for (const name of names) if (isCopy(name) && !copies.has(name)) store.remove(name);
			return true;
		} catch {
			if (!this.hasFailed) this.tell("unwritable", store);
			this.hasFailed = true;
			return false;
		}
	}
	saveSoon() {
		this.isDue = true;
		setImmediate(() => this.isDue && this.save());
	}
	async read(store) {
		const state = readStateFile(store);
		if (typeof state !== "object") return state;
		try {
			const work = await withTexts(this.context, state.work, store);
			return {
				...state,
				work: store === this.context.world.store ? work : withAllRead(work)
			};
		} catch {
			return "torn";
		}
	}
	tell(trouble, { place }) {
		this.context.tell({
			outcome: "note",
			topic: "state",
			trouble,
			place
		});
	}
};
// src/core/judge/early-look.ts
function glance(book, event, wants) {
	return book.forPaths(event).flatMap(({ tester, conditions }) => tester.glance?.(event, conditions) ?? []).map((match) => ({
		...match,
		rule: book.ruleOf(match.condition),
		event
	})).filter(({ rule, condition }) => wants(rule, condition) && !book.deferred.has(rule));
}
function mayBeExcused({ rule, span, event: { exceptions, text = "", before } }) {
	if (!exceptions || !span) return false;
	if (!exceptions.counts(rule, {
		name: rule.name,
		reason: ""
	}, true) && !mayHaveException(before)) return false;
	const { start, end } = lineAround(text, visibleStart(span.start, text.slice(span.start, span.end)));
	return end === text.length || mayHaveException(text.slice(lineAround(text, Math.max(0, start - 1)).start, end));
}
var EarlyLook = class {
	ownText = "";
	held = [];
	book;
	watches;
	halfCharacter = "";
	constructor(book, channel, wants) {
		this.book = book;
		const batches = wants ? only(book.forChannel(channel), (condition) => wants(book.ruleOf(condition), condition)) : [];
		this.watches = batches.flatMap(({ tester, conditions }) => tester.watch?.(conditions) ?? []);
	}
	get text() {
		return this.watches[0] ? this.watches[0].text + this.halfCharacter : this.ownText;
	}
	get hasMatches() {
		return this.held.length > 0;
	}
	push(piece) {
		const { watches, held } = this;
		const count = held.length;
		if (watches.length === 0) this.ownText += piece;
		const ready = this.halfCharacter === "" && !isFirstHalf(piece, piece.length - 1) ? piece : this.withoutHalfCharacter(piece);
		for (let at = 0; at < watches.length; at++) {
			const matches = watches[at]?.push(ready);
			if (matches?.length) held.push(...matches);
		}
		return held.length > count;
	}
	withoutHalfCharacter(piece) {
		const ready = this.halfCharacter + piece;
		this.halfCharacter = isFirstHalf(ready, ready.length - 1) ? ready.slice(-1) : "";
		return this.halfCharacter ? ready.slice(0, -1) : ready;
	}
	close() {
		for (const watch of this.watches) this.held.push(...watch.close(this.halfCharacter));
		this.halfCharacter = "";
	}
	certain(known) {
		if (this.held.length === 0) return NO_HITS;
		const { book } = this;
		const event = {
			...known,
			text: this.text,
			isUnfinished: true
		};
		const isSpared = sparedTest(event);
		const hits = this.held.map((match) => ({
			...match,
			rule: book.ruleOf(match.condition),
			event
		})).filter((hit) => !isSpared(hit) && !mayBeExcused(hit)).filter(({ rule }) => !book.deferred.has(rule) && !book.missOf(rule, event) && this.hadNoMatch(rule, event));
		this.held = this.held.filter((match) => !hits.some(({ condition }) => condition === match.condition));
		return hits;
	}
	async withoutRuledOut(wants) {
		this.close();
		const ruledOut = new Set((await Promise.all(this.watches.map((watch) => watch.ruledOut(this.text)))).flat());
		return (rule, condition) => !ruledOut.has(condition) && wants(rule, condition);
	}
	hadNoMatch(rule, event) {
		const { before } = event;
		if (before === void 0) return true;
		return only(this.book.forEvent(event), (condition) => this.book.ruleOf(condition) === rule).every(({ tester, conditions }) => {
			const watch = tester.watch?.(conditions);
			watch?.close(before);
			return watch?.isClear;
		});
	}
};
// src/core/judge/streams.ts
const SHORT_TEXT = 256;
const MAX_WATCHED_STRINGS = 200;
const MAY_BE_RULE_FILE = /^\s*(?:---|-{0,2}$)/;
var OutputStream = class {
	book;
	wants;
	givenEarly = new Set();
	constructor(book, wants = () => true) {
		this.book = book;
		this.wants = (rule, condition) => !this.givenEarly.has(rule) && wants(rule, condition);
	}
	giveEarly(hits) {
		return hits.filter(({ rule }) => !this.givenEarly.has(rule) && this.givenEarly.add(rule));
	}
};
var TextStream = class extends OutputStream {
	known;
	look;
	state = "new";
	constructor(book, known, wants) {
		super(book, wants);
		this.known = known;
		this.look = new EarlyLook(book, known, (rule, one) => this.wants(rule, one) && !book.missOf(rule, known));
	}
	get events() {
		return [{
			...this.known,
			text: this.look.text,
			isUnfinished: this.state !== "ended"
		}];
	}
	push(piece) {
		if (!this.look.push(piece) && this.state !== "new") return NO_HITS;
		this.state = "streaming";
		return this.giveEarly([...glance(this.book, this.known, this.wants), ...this.look.certain(this.known)]);
	}
	async end() {
		this.state = "ended";
		const wants = await this.look.withoutRuledOut(this.wants);
		return judgeAll(this.book, this.events, () => wants);
	}
};
var CallStream = class extends OutputStream {
	call;
	workspace;
	strings = [];
	open;
	file;
	finished;
	constructor(book, tool, workspace, wants) {
		super(book, wants);
		this.call = new PartialCall(tool);
		this.workspace = workspace;
	}
	get events() {
		return this.finished ?? this.eventsSoFar().map((event) => ({
			...event,
			isUnfinished: true
		}));
	}
	get hasNewFile() {
		return this.call.acts[0]?.path !== this.file?.spelled;
	}
	push(piece) {
		const { acts } = this.call;
		let matched;
		for (const part of this.call.push(piece)) {
			const { open } = this;
			if (part.type === "open") this.begin(part);
			else if (part.type === "text" && open?.look) {
				if (open.look.push(part.text) || open.look.hasMatches && part.text.includes("\n")) (matched ??= []).push(open);
			} else if (part.type === "close" && open?.look) {
				open.look.close();
				open.text = open.look.text;
				if (open.look.hasMatches) (matched ??= []).push(open);
				else if (open.text.length <= SHORT_TEXT) open.look = void 0;
			}
		}
		if (acts !== this.call.acts) return this.review();
		return matched ? this.giveEarly(matched.flatMap((argument) => this.certainIn(argument))) : NO_HITS;
	}
	async lookAtFile() {
		const { workspace } = this;
		const { path: spelled, type } = this.call.acts[0] ?? {};
		if (spelled === void 0) this.file = void 0;
		else {
			const paths = await workspace.pathsOf(spelled);
			this.file = {
				spelled,
				paths,
				state: type === "change" ? await workspace.stateOf(spelled) : void 0
			};
		}
		return this.review();
	}
	async end() {
		const args = parseArguments(this.call.json);
		this.finished = args === void 0 ? this.eventsSoFar() : await eventsOfCall(this.call.tool, args, this.workspace);
		const shortcuts = new Map();
		for (const { text, look } of this.strings) if (look) shortcuts.set(text, await look.withoutRuledOut(this.wants));
		if (args === void 0) for (const event of this.finished) event.isUnfinished = true;
		return judgeAll(this.book, this.finished, ({ text }) => shortcuts.get(text) ?? this.wants);
	}
	begin({ key, nested }) {
		const act = this.call.actAt({
			key,
			nested
		});
		const isWatched = !(act?.apply && this.workspace.files) && this.strings.length < MAX_WATCHED_STRINGS;
		this.open = act && {
			key,
			nested,
			text: "",
			look: new EarlyLook(this.book, this.eventOf(act), isWatched ? this.wants : void 0)
		};
		if (this.open) this.strings.push(this.open);
	}
	review() {
		return this.giveEarly([...this.call.acts.flatMap((act) => glance(this.book, this.eventOf(act), this.wants)), ...this.strings.flatMap((argument) => this.certainIn(argument))]);
	}
	certainIn(argument) {
		const act = argument.look?.hasMatches ? this.actOf(argument) : void 0;
		return act && argument.look && this.isSettled(act) ? argument.look.certain(this.eventOf(act)) : NO_HITS;
	}
	isSettled({ type, path, text = "", replaces, apply }) {
		if (type !== "change") return true;
		if (this.workspace.files) return this.file?.state !== void 0 && !this.hasNewFile;
		if (apply) return path !== void 0 && replaces !== void 0;
		return path !== void 0 || !MAY_BE_RULE_FILE.test(text.slice(0, 64));
	}
	actOf(argument) {
		const act = this.call.actAt(argument);
		return act && {
			...act,
			path: this.call.acts[0]?.path,
			text: argument.look?.text ?? argument.text
		};
	}
	eventOf(act) {
		const { file, workspace } = this;
		const known = file?.spelled === act.path ? file : void 0;
		const event = eventAsWritten(this.call.tool, act, known?.paths ?? workspace.pathsAsSpelled(act.path));
		event.tree = workspace.treeOf(act.path);
		return known?.state && act.type === "change" && !act.apply && !act.deletes ? {
			...eventOnFile(event, act, known.state),
			exceptions: workspace.exceptions
		} : event;
	}
	eventsSoFar() {
		const acts = this.strings.flatMap((argument) => this.actOf(argument) ?? []);
		return (acts.length > 0 ? acts : this.call.acts).map((act) => this.eventOf(act));
	}
};
// src/core/session/reply.ts
var Reply = class {
	context;
	workspace;
	streams = new Map();
	ended = new Set();
	findings = [];
	questions = [];
	book;
	finished;
	constructor(context, cwd) {
		this.context = context;
		this.book = context.book;
		this.workspace = context.workspaceIn(cwd);
	}
	take(next) {
		const stream = this.streams.get(next.index) ?? this.open(next);
		if (this.ended.has(stream)) return void 0;
		const hits = stream.push(next.piece);
		const isCall = stream instanceof CallStream;
		const ends = next.ends || isCall && stream.call.isComplete;
		return hits.length > 0 || ends || isCall && stream.hasNewFile ? this.settle(stream, hits, ends) : void 0;
	}
	async end() {
		for (const stream of this.streams.values()) {
			const ruling = this.ended.has(stream) ? void 0 : await this.settle(stream, [], true);
			if (ruling) return ruling;
		}
		const answered = await withAnswers(this.context, this.questions, this.output, "in-reply");
		return await this.weigh(answered) ?? this.cancel();
	}
	async whole(blocks) {
		const { context, book } = this;
		const events = ["text", "thinking"].flatMap((source) => blocks[source] ? this.proseOf(source, blocks[source]) : []);
		this.finished = events;
		const found = await judgeAll(book, events, () => context.wants);
		return await this.weigh(await withAnswers(context, found, events, "in-reply")) ?? this.cancel();
	}
	async cancel() {
		const { context } = this;
		if (this.findings.length === 0) return context.ruling("allow", void 0, { events: this.output });
		const [decision, violations] = await this.decide();
		this.findings.length = 0;
		reportUnjudged(context, decision.unjudged);
		letPass(context, decision);
		return context.ruling("allow", void 0, {
			violations,
			events: this.output
		});
	}
	proseOf(source, text) {
		return {
			...proseEvent(source, text),
			branchesOf: branchFinder(this.context.world)
		};
	}
	open({ index, source, tool }) {
		const { context, book, workspace } = this;
		const canStopCall = (rule, condition) => stops(context.actionOf(rule)) && !book.asking.has(rule) && !limitOf(rule, branch) && context.wants(rule, condition);
		const stream = source === "tool" ? new CallStream(book, tool, workspace, canStopCall) : new TextStream(book, this.proseOf(source), context.wants);
		this.streams.set(index, stream);
		return stream;
	}
	async settle(stream, hits, ends) {
		const found = [...hits];
		if (stream instanceof CallStream && stream.hasNewFile) found.push(...await stream.lookAtFile());
		if (ends) {
			this.ended.add(stream);
			found.push(...await stream.end());
		}
		if (found.length === 0) return void 0;
		this.questions.push(...found.filter(isOpenQuestion));
		const settled = found.filter((finding) => !isOpenQuestion(finding));
		return this.weigh(await sifter(this.context, this.output)(settled));
	}
	async weigh(found) {
		if (found.length === 0) return void 0;
		const { context, book } = this;
		this.findings.push(...found);
		const [decision, violations] = await this.decide();
		if (decision.interrupt.length === 0) return void 0;
		const soFar = [...this.streams.values()].map(({ events }) => events);
		const kept = context.defaults.contextMode === "keep" ? await transcriptOf(book, soFar) : void 0;
		reportUnjudged(context, decision.unjudged);
		const cause = interrupt(context, decision.interrupt, kept);
		return context.ruling("interrupt", cause, {
			violations,
			events: this.output
		});
	}
	get output() {
		return this.finished ?? [...this.streams.values()].flatMap(({ events }) => events);
	}
	async decide() {
		const { book } = this;
		const findings = this.findings.toSorted((a, b) => book.rules.indexOf(a.rule) - book.rules.indexOf(b.rule));
		const violations = await redact(book, findings, this.output);
		return [decideOn(this.context, violations, "in-reply"), violations];
	}
};
// src/core/session/session.ts
var Session = class {
	state;
	context;
	keeper;
	constructor(rules, world, { state = newState(), agent = ["main"], parent } = {}) {
		this.state = parent ? {
			...newState(),
			...state,
			work: parent.state.work
		} : state;
		this.context = new Context(rules, world, this.state, agent, parent?.context);
		this.keeper = parent?.keeper ?? new Keeper(this.context);
	}
	async load(options = {}) {
		this.keeper.isStepwise = true;
		await this.keeper.load(options);
		await this.context.worktrees.refresh();
		return this.context.takeNotices();
	}
	async start(options = {}) {
		await this.keeper.load(options);
		return this.restart();
	}
	async restart() {
		await recover(this.context);
		this.closeTurn();
		return this.context.takeNotices();
	}
	save() {
		return this.keeper.save({ isWhole: true });
	}
	get rules() {
		return this.context.rules.forAgent(this.context.agent);
	}
	beginTurn() {
		beginTurn(this.state);
		this.keeper.saveSoon();
	}
	beginReply(conversation) {
		beginReply(this.state, conversation);
	}
	tooManyDenials() {
		const { calls, rules } = this.state.turn.denied;
		return calls.length < 10 ? void 0 : {
			outcome: "note",
			topic: "denials",
			count: 10,
			rules
		};
	}
	watchReply(cwd) {
		return this.context.book.rules.length > 0 ? new Reply(this.context, cwd) : void 0;
	}
	watchPaths(cwd) {
		return watchPaths(this.context, cwd);
	}
	async prose(blocks) {
		this.beginReply();
		return new Reply(this.context).whole(blocks);
	}
	before(call) {
		if (!call.isInReply && call.program === void 0) this.beginReply();
		return ruleOnCall(this.context, call);
	}
	refuse({ decision }, why) {
		return this.context.ruling("deny", deny(this.context, why, decision.ask));
	}
	async begin(ruling) {
		const { context } = this;
		if (ruling.verdict === "ask") context.tell({
			outcome: "approved",
			violations: ruling.decision.ask
		});
		letPass(context, ruling.decision);
		for (const event of ruling.events.filter(({ type }) => type === "change")) for (const exception of addedExceptions(event)) addNew(context.work.planted, keyOfException(exception));
		await updateDebtsBefore(context, ruling).catch((error) => context.fault("see what has been put right", error));
		await beginCall(context, ruling);
		const canRecover = (watch) => recoverablePart(context, watch).pictures.length > 0;
		if (context.work.watches.some(canRecover)) this.keeper.save();
		return context.takeNotices();
	}
	async after(id, outcome, output = "") {
		if (await endCall(this.context, id, outcome, output)) this.keeper.saveSoon();
		return this.context.takeNotices();
	}
	countUnnamedChanges(id) {
		return countUnnamedChanges(this.context, id);
	}
	async abandon(id) {
		const { context } = this;
		const watch = context.work.watches.find((one) => one.id === id);
		if (!watch) return [];
		Object.assign(watch, recoverablePart(context, watch), { isAbandoned: true });
		return this.after(id, "refused");
	}
	async finish(lastReply = "", awaited) {
		const { context } = this;
		await catchUp(context, { goesOn: true });
		if (context.top !== context) return context.ruling("allow");
		if (context.world.store && this.keeper.isNeeded && !this.keeper.isStepwise) await findBaselinesInGit(context);
		this.keeper.save();
		const ruling = await ruleOnFinish(context, lastReply, awaited);
		if (ruling.verdict === "wait") this.stopSuspectingJobs();
		return ruling;
	}
	async settle({ isFinish = false } = {}) {
		await settle(this.context, isFinish);
		const notices = this.context.takeNotices();
		if (notices.length > 0) this.keeper.saveSoon();
		return notices;
	}
	endTurn() {
		this.closeTurn();
		this.keeper.save();
	}
	closeTurn() {
		const { context } = this;
		const { work } = context;
		context.forgetFiles();
		if (context.top !== context) return;
		work.turnStart = work.clock++;
		this.stopSuspectingJobs();
		for (const record of Object.values(work.files)) delete record.atTurnStart;
	}
	stopSuspectingJobs() {
		const { work } = this.context;
		work.jobs = [];
		work.watches = work.watches.filter(({ id }) => id !== JOBS);
	}
	async lateNotices() {
		if (this.context.lateAnswers.size === 0) return [];
		await Promise.all(this.context.lateAnswers);
		return this.context.takeNotices();
	}
	async owed() {
		return (await owedFor(this.context)).filter(({ failure }) => failure === void 0);
	}
	async forgive(name) {
		await forgive(this.context.top, name);
		this.keeper.save();
		return this.context.top.takeNotices();
	}
	async preview(sample, cwd) {
		const { context } = this;
		const workspace = context.workspaceIn(cwd);
		const excused = new Set();
		workspace.exceptions = {
			...context.exceptions,
			onExcused: (rule) => excused.add(rule)
		};
		const paths = (await Promise.all(sample.paths.map((path) => workspace.pathsOf(path)))).flat();
		await context.enter(paths);
		const [{ book }, events] = [context, await eventsOfSample({
			...sample,
			paths
		}, workspace)];
		const footprint = footprintOf(sample.tool ?? "", {}, events, workspace);
		for (const event of events) event.branchesOf = branchFinder(context.world, footprint);
		const past = {
			deeds: events.filter(({ type }) => type !== "prose").map((one) => deedAt(one)),
			runs: [],
			allRuns: () => [],
			reads: readsIn(context, context.worktrees.own),
			now: 1
		};
		const finish = {
			...finishEvent(async () => [past]),
			branchesOf: branchFinder(context.world)
		};
		const findings = (await Promise.all([...events, finish].map((event) => judge(book, event)))).flat();
		const offences = await offencesAmong(context, events)(findings);
		return {
			events,
			violations: await redact(book, offences, events),
			excused
		};
	}
	forgetProblems() {
		Object.assign(this.state, {
			setAside: [],
			problems: []
		});
	}
};
// src/core/agents/launcher.ts
const COMMAND = "dsh-agents-rules";
const IN_PROJECT = `node_modules/.bin/${COMMAND}`;
const HOW_TO_GET = inEnglish(message("howToInstall"));
const NOT_FOUND = `The rules in .agents/rules are not enforced, because the command ${COMMAND} was not found. ${HOW_TO_GET}`;
const NOT_FOUND_THROUGH_MODEL = {
	systemMessage: NOT_FOUND,
	hookSpecificOutput: {
		hookEventName: "SessionStart",
		additionalContext: `Tell the user: ${NOT_FOUND}`
	}
};
function launcher(args, root, ifMissing) {
	const runInSh = `{ "$dsh_cli" ${args} && exit; exit 1; }`;
	const runInPowershell = `& $dsh_cli ${args}; exit [int]($LASTEXITCODE -ne 0)`;
	const search = root ? {
		sh: `for dsh_cli in "${root.word.sh}/${IN_PROJECT}" ${COMMAND}; do command -v "$dsh_cli" >/dev/null && ${runInSh}; done`,
		powershell: `foreach ($dsh_cli in "${root.word.powershell}/${IN_PROJECT}.cmd", '${COMMAND}.cmd') { try { ${runInPowershell} } catch {} }`
	} : {
		sh: `cd /; dsh_cli=$(command -v ${COMMAND}); case "$dsh_cli" in */node_modules/.bin/*) ;; /*) ${runInSh};; esac`,
		powershell: `cd /; $dsh_sep = [IO.Path]::PathSeparator; \${env:PATH} = \${env:PATH}.Split($dsh_sep) -match '^(\\w:)?[/\\\\]' -notmatch 'node_modules.\\.bin' -join $dsh_sep; $dsh_cli = '${COMMAND}.cmd'; try { ${runInPowershell} } catch {}`
	};
	const reply = ifMissing && `echo '${JSON.stringify(ifMissing)}'`;
	const line = (...statements) => [...statements.filter(Boolean), "exit 0"].join("; ");
	return {
		sh: line(root?.first?.sh, search.sh, "cat >/dev/null", reply),
		powershell: line(root?.first?.powershell, search.powershell, reply)
	};
}
const forEitherShell = ({ sh, powershell }) => `echo \`# <#\` >/dev/null; ${sh} #> >$null; ${powershell}`;
const isOnlyOurs = (command) => /\bdsh_cli\b|^(?:"[^"]*"|\S*) hook \w+(?: --part \d+)?$/.test(String(command));
function agentCalledBy(command) {
	if (typeof command !== "string" || !command.includes("dsh-agents-rules")) return void 0;
	return /(?:dsh-agents-rules(?:\.cmd)?|\$dsh_cli)["']? hook (claude|codex|gemini)\b/.exec(command)?.[1];
}
// src/core/agents/claude/settings.ts
const userFolder$2 = ({ home, env }) => env.CLAUDE_CONFIG_DIR || (0, node_path.join)(home, ".claude");
const claudeSettings = {
	userFolder: userFolder$2,
	hooksFile: "settings.json",
	otherFiles: ({ root }) => [(0, node_path.join)(root, ".claude", "settings.local.json")],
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
		const { projects } = read((0, node_path.join)(env.CLAUDE_CONFIG_DIR || home, ".claude.json"));
		return asArguments(asArguments(projects)[root]).hasTrustDialogAccepted ? { isTrusted: true } : {};
	}
};
// src/core/agents/codex/settings.ts
const WHOLE = { additionalContextLimit: 0 };
const TRUST_THEM = "Start Codex, trust the project, and then trust our hooks in /hooks.";
const userFolder$1 = ({ home, env }) => env.CODEX_HOME || (0, node_path.join)(home, ".codex");
const codexSettings = {
	userFolder: userFolder$1,
	hooksFile: "hooks.json",
	otherFiles: (machine) => [userFolder$1(machine), (0, node_path.join)(machine.root, ".codex")].map((folder) => (0, node_path.join)(folder, "config.toml")),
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
const userFolder = ({ home, env }) => (0, node_path.join)(env.GEMINI_CLI_HOME || home, ".gemini");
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
		const { security } = read((0, node_path.join)(userFolder(machine), "settings.json"));
		if (asArguments(asArguments(security).folderTrust).enabled === false) return answer(true);
		const file = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || (0, node_path.join)(userFolder(machine), "trustedFolders.json");
		const [nearest] = Object.entries(read(file)).filter(([path, level]) => contains(realPath(level === "TRUST_PARENT" ? (0, node_path.dirname)(path) : path), root)).sort(([a], [b]) => b.length - a.length);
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
	return (0, node_path.join)(scope === "user" ? userFolder(machine) : (0, node_path.join)(machine.root, `.${agent}`), hooksFile);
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
// src/core/hook-driver/own-hooks.ts
const USERS_COMMANDS = [
	"forgive",
	"uninstall",
	"hook"
].map((word) => ({
	run: [[COMMAND, word], [
		"node",
		`*${COMMAND}*`,
		word
	]],
	without: ["--help", "-h"]
}));
const FOR_USER_ONLY = "The call did not run: only the user may run the `forgive`, `uninstall` and `hook` commands of dsh-agents-rules. Meet the rule, or tell the user what is left. The user can run the command in their own terminal.";
const isForUserOnly = ({ footprint }) => footprint.commands.some((command) => isOneOf(USERS_COMMANDS, command));
const digestOfHooks = (text = "") => digestOf(ourHooksIn(text));
function tellOfChange({ session, messenger }, file, how) {
	if (addNew(session.state.turn.said, `hooks in ${file}`)) messenger.tellUser(`The agent ${how} our hooks in ${file}. Check them with the doctor command.`);
}
async function lookAtHooks(scene) {
	const { session, kept, world, settingsFiles } = scene;
	const files = world.filesIn?.(world.root);
	if (!files) return;
	for (const file of settingsFiles) {
		const [known, info] = [kept.settings[file], await files.inspect(file).catch(() => void 0)];
		if (known && known.version === info?.version) continue;
		const hooks = digestOfHooks((await readState(files, file, info)).text);
		kept.settings[file] = {
			version: info?.version,
			hooks
		};
		if (known && known.hooks !== hooks && session.state.work.watches.length > 0) tellOfChange(scene, file, "changed");
	}
}
function fateOf(path, { events, footprint }) {
	const change = events.findLast(({ type, paths }) => type === "change" && paths.includes(path));
	if (change) return { text: change.effect === "delete" ? "" : change.isFragment ? void 0 : change.text };
	return footprint.named.some((named) => path.startsWith(`${named}/`)) && footprint.commands.some(({ name }) => name === "rm" || name === "mv") || footprint.scripts.has(keyOfFile({ path })) ? {} : void 0;
}
async function watchHooksDuring(scene, ruling) {
	await lookAtHooks(scene);
	for (const file of scene.settingsFiles) {
		const [fate, hooks] = [fateOf(projectPath(file, scene.world.root), ruling), scene.kept.settings[file]?.hooks];
		if (fate && digestOfHooks(fate.text) !== hooks) tellOfChange(scene, file, fate.text === void 0 ? "runs a call that may change" : "is about to change");
	}
}
// src/core/hook-driver/call-ends.ts
async function onCallEnd(scene, { id: key, outcome, output, job = key, outputFile, endedJobs = [] }) {
	const { session, kept, lane, messenger, isStateless } = scene;
	const open = lane.calls.find((call) => call.key === key && call.id) ?? lane.calls.find((call) => call.key === key);
	const isJob = !open && kept.jobs.some(({ name }) => name === key);
	if (open) lane.calls.splice(lane.calls.indexOf(open), 1);
	if (isJob) await endJob(scene, key, outcome, output);
	if (!open?.id && !isJob && outcome !== "refused" && !kept.abandoned.includes(key) && !isStateless && addNew(session.state.turn.said, "unchecked call")) messenger.tellUser("A call ran without our answer, as happens when a hook is killed. `scan --changed` shows what it has left.");
	for (const ended of endedJobs) await endJob(scene, ended.job, ended.outcome);
	if (!open?.id) return;
	if (outcome === "running") kept.jobs = [...kept.jobs, {
		name: job,
		id: open.id,
		outputFile,
		willWake: lane === kept.main
	}].slice(-100);
	if (open.mayChangeFiles) await lookAtHooks(scene);
	messenger.tell(await session.after(open.id, outcome, output));
}
async function endJob({ session, kept, messenger }, job, outcome, output) {
	const known = kept.jobs.findLast(({ name }) => name === job);
	if (!known) return;
	known.hasEnded = outcome !== "running";
	messenger.tell(await session.after(known.id, outcome, output));
}
async function abandonCalls({ session, kept, lane, messenger }, isOver = () => true) {
	const over = lane.calls.filter(isOver);
	lane.calls = lane.calls.filter((call) => !over.includes(call));
	kept.abandoned = [...kept.abandoned, ...over.flatMap(({ key, id }) => id ? key : [])].slice(-100);
	for (const { id } of over) if (id) messenger.tell(await session.abandon(id));
}
async function catchUpOnCalls(scene, event) {
	if (!event.recordedEnd) return;
	const current = event.moment === "before" ? event.reply : void 0;
	for (const call of scene.lane.calls.filter(({ id, reply }) => id && reply !== current)) {
		const end = event.recordedEnd(call.key, call.reply);
		if (end && (end.outcome === "refused" || !call.mayOutlive)) await abandonCalls(scene, (other) => other === call);
		else if (end) {
			await onCallEnd(scene, {
				id: call.key,
				outcome: "running"
			});
			if (end.outcome !== "running") await endJob(scene, call.key, end.outcome, end.output);
		}
	}
	for (const { name: job } of event.moment === "stop" ? scene.kept.jobs : []) {
		const end = event.recordedEnd(job);
		if (end) await endJob(scene, job, end.outcome, end.output);
	}
}
async function settleCalls(scene) {
	for (const { key } of scene.lane.calls.filter(({ mayOutlive }) => mayOutlive)) await onCallEnd(scene, {
		id: key,
		outcome: "running"
	});
	await abandonCalls(scene);
}
async function settleJobs(scene, { background }) {
	if (!background || scene.lane !== scene.kept.main) return void 0;
	for (const job of scene.kept.jobs.filter(({ name, hasEnded }) => !hasEnded && !background.jobs.includes(name))) if (job.willWake) job.willWake = false;
	else await endJob(scene, job.name, "ended", job.outputFile && background.readOutput(job.outputFile));
	return background.hasSubagent ? "subagents" : "commands";
}
// src/core/hook-driver/call-starts.ts
const TRIES_WITHOUT_STATE = 3;
async function judgeCall({ session, kept, lane, isStateless }, start) {
	const { tool, args, cwd, program, mayStray, reply } = start;
	if (reply !== void 0 && reply !== lane.reply) session.beginReply();
	lane.reply = reply;
	const call = {
		id: String(++kept.callCount),
		tool,
		args,
		cwd,
		program,
		mayStray,
		isInReply: true
	};
	let ruling = await session.before(call);
	for (let tries = 1; isStateless && ruling.verdict === "deny" && tries < TRIES_WITHOUT_STATE; tries++) {
		session.beginReply();
		ruling = await session.before(call);
	}
	return ruling;
}
function reasonToEndTurn({ agent, session, messenger }) {
	const ending = agent.cannotEndTurn ? void 0 : session.tooManyDenials();
	if (ending) messenger.tell([ending]);
	return ending && messenger.reasonFor(ending);
}
function denial(scene, { mayHideReason }, { cause, notices }) {
	const { messenger } = scene;
	messenger.tell(notices, ({ outcome }) => !mayHideReason && outcome === cause?.outcome && outcome !== "given");
	const endsTurn = reasonToEndTurn(scene);
	const reason = cause ? messenger.reasonFor(cause) : "";
	const brief = notices.some(({ outcome }) => outcome === cause?.outcome) ? reason.replace(/\n[^]*/, "") : reason;
	return {
		decision: {
			verdict: "deny",
			reason: mayHideReason ? brief : messenger.takeAll(reason)
		},
		endsTurn
	};
}
async function startCall(scene, start) {
	const { agent, session, lane, messenger } = scene;
	const { id: key, reply, runsAlone, mayOutlive, replaces } = start;
	await abandonCalls(scene, (call) => call.runsAlone || call.key === replaces);
	lane.sentBack = void 0;
	const [ruling, open] = [await judgeCall(scene, start), { key }];
	lane.calls.push(open);
	messenger.log.push({ type: "judged-call" });
	if (ruling.verdict === "deny") return denial(scene, start, ruling);
	messenger.tell(ruling.notices);
	if (isForUserOnly(ruling)) {
		messenger.tellUser("The agent tried to run a command of ours that only you may run, and was denied.");
		countDenial(session.state, PLUGIN);
		return {
			endsTurn: reasonToEndTurn(scene),
			decision: {
				verdict: "deny",
				reason: FOR_USER_ONLY
			}
		};
	}
	const { cause } = ruling;
	if (cause && !agent.canAsk) return denial(scene, start, session.refuse(ruling, "nobody-to-ask"));
	const mayChangeFiles = ruling.footprint.isOpaque || ruling.events.some(({ type }) => type === "change");
	Object.assign(open, {
		id: ruling.call.id,
		reply,
		runsAlone,
		mayOutlive,
		mayChangeFiles
	});
	if (mayChangeFiles && !scene.isStateless) await watchHooksDuring(scene, ruling);
	messenger.tell(await session.begin(ruling));
	if (!cause) return {};
	messenger.count(cause);
	return { decision: {
		verdict: "ask",
		reason: messenger.reasonFor(cause)
	} };
}
// src/core/hook-driver/kept.ts
const newLane = () => ({
	outbox: [],
	heldBlocks: {},
	calls: []
});
function keptIn(state) {
	const empty = {
		main: newLane(),
		subagents: [],
		callCount: 0,
		jobs: [],
		abandoned: [],
		answered: [],
		told: [],
		settings: {}
	};
	return state.driver ??= empty;
}
// src/core/hook-driver/parts.ts
const LABEL_ROOM = 200;
const MAX_WASTE = 1500;
function partsOf(text, maxLength) {
	if (text.length <= maxLength) return [text];
	const [room, pieces] = [maxLength - LABEL_ROOM, []];
	for (let rest = text; rest !== "";) {
		const lineEnd = rest.lastIndexOf("\n", room - 1) + 1;
		const wholeCharacters = isFirstHalf(rest, room - 1) ? room - 1 : room;
		const end = rest.length > room && lineEnd >= room - MAX_WASTE ? lineEnd : wholeCharacters;
		pieces.push(rest.slice(0, end));
		rest = rest.slice(end);
	}
	return pieces.map((piece, at) => `[Part ${at + 1} of ${pieces.length} of one message about rules. Read the parts in that order.]\n${piece}`);
}
// src/core/hook-driver/messenger.ts
const GAP = "\n\n";
const UNKNOWN_BLOCK = "?";
const lineForUser = (text) => `${PLUGIN}: ${printable(text)}`;
var Messenger = class {
	log = [];
	userLines = new Set();
	lane;
	wording;
	constructor(lane, { agent, controls, rules }) {
		this.lane = lane;
		this.wording = {
			agent,
			controls,
			maxBytes: rules.config.maxBytes
		};
	}
	get forUser() {
		return [...this.userLines].join("\n") || void 0;
	}
	tellUser(line) {
		this.userLines.add(lineForUser(line));
	}
	tell(notices, isInReason) {
		const { maxBytes, controls } = this.wording;
		for (const notice of notices.filter(({ outcome }) => outcome !== "approved")) {
			const { text, log } = wordsFor(notice, maxBytes, controls);
			if (text !== void 0 && !isInReason?.(notice)) this.lane.outbox.push(text);
			if (log) this.tellUser(log);
			this.count(notice);
		}
	}
	count(notice) {
		const { outcome, isRepeat } = notice;
		if (isRepeat || !("violations" in notice) || outcome === "approved") return;
		for (const { name, path } of byRule(notice.violations).keys()) this.log.push({
			type: "firing",
			outcome,
			rule: name,
			path
		});
	}
	reasonFor(cause) {
		return reasonToGive(cause, this.wording.maxBytes, this.wording.controls);
	}
	takeAll(...first) {
		return [...first, ...this.lane.outbox.splice(0)].join(GAP);
	}
	takeContext({ takesContext }) {
		const [{ outbox }, { maxContext }] = [this.lane, this.wording.agent];
		if (takesContext === "no" || outbox.length === 0) return void 0;
		if (takesContext === "last") return this.takeAll();
		outbox.splice(0, 1e400, ...outbox.flatMap((text) => partsOf(text, maxContext)));
		let room = maxContext + 2;
		const fitting = outbox.filter((text) => (room -= text.length + 2) >= 0);
		return outbox.splice(0, fitting.length).join(GAP);
	}
	forOneRequest(block) {
		return [block ?? [], this.lane.outbox].flat().join(GAP) || void 0;
	}
	noteStart(context, hook) {
		const { lane } = this;
		if (context === "fresh") delete lane.heldBlocks[hook];
		else lane.heldBlocks[hook] ??= UNKNOWN_BLOCK;
		if (hook === 1) lane.hasBlock = false;
	}
	takeBlockPart(block, hook) {
		const { maxContext, startHooks } = this.wording.agent;
		return partsOf(this.blockDue(block, hook) ?? "", maxContext).slice(hook - 1, hook < startHooks ? hook : void 0).join(GAP) || void 0;
	}
	queueBlock(block) {
		const text = this.blockDue(block, 1);
		if (text !== void 0) this.lane.outbox.unshift(text);
	}
	blockDue(block, hook) {
		const { lane } = this;
		const [held, current] = [lane.heldBlocks[hook], block === void 0 ? "" : digestOf(block)];
		lane.heldBlocks[hook] = current;
		if (hook === 1) lane.hasBlock = true;
		if (held === current) return void 0;
		if (block === void 0) return held && held !== UNKNOWN_BLOCK ? WITHDRAWAL : void 0;
		return held ? asReplacement(block) : block;
	}
};
// src/core/hook-driver/turns.ts
const MAX_SEND_BACKS_IN_A_ROW = 8;
function tellOfRules({ agent, session, kept, messenger }) {
	const { rules } = session.rules;
	const fresh = rules.filter(({ unjudged, path }) => unjudged && addNew(kept.told, `unjudged ${path}`));
	const names = fresh.map(({ name, unjudged }) => `${name} (${unjudged?.because})`);
	if (fresh.length > 0) messenger.tellUser(`${agent.title} cannot be held to all of ${counted(fresh.length, "rule")}, as hooks judge no question, when or thinking: ${names.join(", ")}`);
	const problems = addNew(kept.told, "problems") ? session.rules.problems : [];
	if (problems.length > 0) messenger.tellUser(summarizeProblems(problems));
}
async function abandonAllCalls(scene) {
	const { main, subagents } = scene.kept;
	const lanes = [main, ...subagents.map(([, own]) => own)];
	let unjudged = 0;
	for (const { id } of lanes.flatMap(({ calls }) => calls)) if (id) unjudged = Math.max(unjudged, await scene.session.countUnnamedChanges(id));
	if (unjudged > 0) scene.messenger.tellUser(`Not judged, as the changes may be yours: ${counted(unjudged, "file")} that changed since a call was cut off. \`scan --changed\` shows what they hold.`);
	for (const lane of lanes) await abandonCalls({
		...scene,
		lane
	});
}
async function resume(scene) {
	const { session, kept, messenger } = scene;
	await abandonAllCalls(scene);
	messenger.tell(await session.restart());
	Object.assign(kept, {
		turn: void 0,
		jobs: [],
		told: kept.told.filter((topic) => topic !== "problems")
	});
}
async function onPrompt(scene, { text, turn }) {
	const { session, kept, lane } = scene;
	if (lane.sentBack && text.includes(lane.sentBack.reason)) return session.beginReply();
	if (lane === kept.main) {
		if (turn !== void 0 && turn === kept.turn?.id) return void 0;
		if (kept.turn && !kept.turn.isWaiting) {
			await abandonAllCalls(scene);
			session.endTurn();
		}
		kept.turn = { id: turn };
	}
	lane.sentBack = void 0;
	return session.beginTurn();
}
async function wake(scene, { job, outcome, output, turn }) {
	const { kept, lane } = scene;
	if (lane === kept.main && (turn !== void 0 || !kept.turn)) await onPrompt(scene, {
		moment: "prompt",
		text: "",
		turn
	});
	await endJob(scene, job, outcome, output);
}
async function onReplyStart(scene, { opening, endsSubagents }) {
	const { session, kept, lane } = scene;
	await abandonCalls(scene, ({ mayOutlive }) => !mayOutlive);
	if (endsSubagents) for (const [, own] of kept.subagents.splice(0)) await abandonCalls({
		...scene,
		lane: own
	});
	const isCompacted = lane.opening !== void 0 && lane.opening !== opening;
	lane.opening = opening;
	session.beginReply(isCompacted ? [] : void 0);
}
async function stop(scene, event) {
	const { session, kept, lane, messenger, isStateless } = scene;
	await settleCalls(scene);
	const [{ lastReply }, awaited] = [event, await settleJobs(scene, event)];
	const prose = await session.prose({ text: lastReply });
	messenger.tell(prose.notices);
	const ruling = prose.cause ? {
		...prose,
		notices: []
	} : await session.finish(lastReply, awaited);
	const { verdict, cause, notices } = ruling;
	messenger.tell(notices);
	const times = (lane.sentBack?.times ?? 0) + 1;
	if (cause && verdict !== "fail") {
		if (times <= MAX_SEND_BACKS_IN_A_ROW && !isStateless) {
			messenger.tell([cause]);
			const reason = messenger.takeAll();
			lane.sentBack = {
				times,
				reason: reason.trim()
			};
			return { decision: {
				verdict: "send-back",
				reason
			} };
		}
		messenger.tell([{
			outcome: "left-undone",
			violations: ruling.violations
		}]);
	}
	lane.sentBack = void 0;
	if (verdict === "wait") {
		const names = [...byRule(ruling.violations).keys()].map(({ name }) => name);
		messenger.tellUser(`Not met yet, and judged again when the work in the background ends: ${names.join(", ")}`);
		kept.turn = { isWaiting: true };
		return {};
	}
	if (lane === kept.main) kept.turn = void 0;
	session.endTurn();
	return {};
}
// src/core/hook-driver/index.ts
async function answerIn(scene, { event, hook }, block) {
	const { agent, session, kept, lane, messenger, isStateless } = scene;
	if (event.moment === "start") {
		messenger.noteStart(event.context, hook);
		if (hook === 1 && event.context === "fresh") session.beginReply([]);
		if (hook === 1 && event.context === "resumed" && lane === kept.main) await resume(scene);
		const context = event.takesContext === "no" ? void 0 : messenger.takeBlockPart(block(), hook);
		return context === void 0 || event.inherits?.(context) ? {} : { context };
	}
	if (!lane.hasBlock && !isStateless && !agent.editsRequests) messenger.queueBlock(block());
	await catchUpOnCalls(scene, event);
	let answer = {};
	if (event.moment === "before") answer = await startCall(scene, event);
	else if (event.moment === "stop") answer = await stop(scene, event);
	else if (event.moment === "after") await onCallEnd(scene, event);
	else if (event.moment === "job-end") await wake(scene, event);
	else if (event.moment === "prompt") await onPrompt(scene, event);
	else {
		await onReplyStart(scene, event);
		if (agent.editsRequests) return { context: messenger.forOneRequest(block()) };
	}
	return {
		...answer,
		context: messenger.takeContext(event)
	};
}
const earlierAnswerTo = ({ answered }, { event, digest, time }) => answered.findLast((one) => one.digest === digest && (event.isUnique || time < one.time));
async function answerEvent(setting, delivery) {
	const [{ rules }, { event, hook, digest }] = [setting, delivery];
	const faults = [];
	const world = {
		...setting.world,
		isForgetful: !setting.world.store,
		fault: (task, error) => void faults.push(`A fault of ours: could not ${inEnglish(wordsOfTask(task))} (${reasonOf(error)}).`)
	};
	const main = new Session(rules, world);
	const loaded = await main.load({ hasWorked: event.moment === "start" && event.context === "resumed" });
	const kept = keptIn(main.state);
	const earlier = earlierAnswerTo(kept, delivery);
	if (earlier) return {
		answer: { decision: earlier.decision },
		log: []
	};
	const { id, preset } = event.subagent ?? {};
	if (id !== void 0 && !kept.subagents.some(([other]) => other === id)) kept.subagents.push([id, newLane()]);
	const lane = kept.subagents.find(([other]) => other === id)?.[1] ?? kept.main;
	const names = id === void 0 ? ["main"] : ["sub", ...preset ? [preset] : []];
	const state = lane.state && {
		...lane.state,
		work: main.state.work
	};
	const session = lane === kept.main ? main : new Session(rules, world, {
		state,
		agent: names,
		parent: main
	});
	const messenger = new Messenger(lane, setting);
	const scene = {
		...setting,
		session,
		kept,
		lane,
		messenger,
		isStateless: !world.store
	};
	messenger.tell(loaded);
	const answer = await answerIn(scene, delivery, () => rules.forAgent(names).block.text);
	if (hook === 1 && (world.store || event.moment === "start")) tellOfRules(scene);
	for (const fault of faults) messenger.tellUser(fault);
	const { work: _shared, ...own } = session.state;
	if (session !== main) lane.state = own;
	const decision = event.moment === "before" ? answer.decision : void 0;
	kept.answered = [...kept.answered.slice(-47), {
		digest,
		time: Date.now(),
		decision
	}];
	if (world.store && !main.save()) throw new Error(`its state cannot be stored in ${world.store.place}`);
	return {
		answer: {
			...answer,
			forUser: messenger.forUser
		},
		log: messenger.log
	};
}
async function forgiveIn(setting, name) {
	const { rules, world } = setting;
	const session = new Session(rules, world);
	await session.load();
	const notices = await session.forgive(name);
	if (notices.length === 0) return [];
	new Messenger(keptIn(session.state).main, setting).tell(notices);
	if (!session.save()) throw new Error(`a session's state cannot be stored in ${world.store?.place}`);
	return notices.flatMap((notice) => notice.outcome === "note" && notice.topic === "forgiven" ? notice.rules : []);
}
// src/node/lock.ts
const MAX_WAIT_MS = 3e4;
const MAX_CLAIM_AGE_MS = 9e4;
const POLL_MS$1 = 5;
function isLive(claim) {
	const [time = NaN, pid = NaN] = claim.split("-").map(Number);
	try {
		return Math.abs(Date.now() - time) < MAX_CLAIM_AGE_MS && process.kill(pid, 0);
	} catch {
		return false;
	}
}
let claimsMade = 0;
async function withLock(folder, work) {
	const start = Date.now();
	const own = `${start}-${process.pid}-${claimsMade++}`;
	const withdraw = (claim) => (0, node_fs.rmSync)((0, node_path.join)(folder, claim), { force: true });
	function rivals() {
		return (0, node_fs.readdirSync)(folder).filter((claim) => claim !== own).filter((claim) => isLive(claim) || void withdraw(claim));
	}
	(0, node_fs.mkdirSync)(folder, {
		recursive: true,
		mode: 448
	});
	try {
		for (;;) {
			(0, node_fs.writeFileSync)((0, node_path.join)(folder, own), "");
			const others = rivals();
			if (others.length === 0) return await work();
			if (others.some((claim) => claim < own)) withdraw(own);
			if (Date.now() - start > MAX_WAIT_MS) throw new Error("another hook has held its state for too long");
			await new Promise((resolve) => setTimeout(resolve, POLL_MS$1));
		}
	} finally {
		withdraw(own);
	}
}
// src/node/data-folder.ts
const NAME = "dsh-agents-rules";
function dataFolder({ platform, env } = process) {
	if (platform === "darwin") return (0, node_path.join)((0, node_os.homedir)(), "Library", "Application Support", NAME);
	if (platform === "win32") return (0, node_path.join)(env.LOCALAPPDATA || (0, node_path.join)((0, node_os.homedir)(), "AppData", "Local"), NAME, "Data");
	return (0, node_path.join)(env.XDG_DATA_HOME || (0, node_path.join)((0, node_os.homedir)(), ".local", "share"), NAME);
}
// src/node/store.ts
const promises = onDemand("node:fs/promises");
const MAX_IDLE_MS = 2592e6;
const SESSION_FOLDER = /^[\da-f]{32}(?:-\d+)?$/;
const storesFolder = () => (0, node_path.join)(dataFolder(), "sessions");
async function removeIdle(parent) {
	const { readdir, rm, stat } = promises();
	for (const name of (await readdir(parent)).filter((one) => SESSION_FOLDER.test(one))) {
		const folder = (0, node_path.join)(parent, name);
		if (Date.now() - (await stat(folder)).mtimeMs > MAX_IDLE_MS) await rm(folder, {
			recursive: true,
			force: true
		});
	}
}
const sessionFolder = (key, parent = storesFolder()) => (0, node_path.join)(parent, sha256Of(key).slice(0, 32));
function makeSessionFolder(folder) {
	if ((0, node_fs.mkdirSync)(folder, {
		recursive: true,
		mode: 448
	}) !== void 0) removeIdle((0, node_path.dirname)(folder)).catch(() => void 0);
}
function storeIn(folder) {
	return {
		place: (0, node_path.dirname)(folder),
		list: () => (0, node_fs.existsSync)(folder) ? (0, node_fs.readdirSync)(folder) : [],
		read: (name) => (0, node_fs.readFileSync)((0, node_path.join)(folder, name), "utf8"),
		write(name, text) {
			const draft = (0, node_path.join)(folder, `${process.pid}.tmp`);
			makeSessionFolder(folder);
			(0, node_fs.writeFileSync)(draft, text, { mode: 384 });
			(0, node_fs.renameSync)(draft, (0, node_path.join)(folder, name));
		},
		remove: (name) => (0, node_fs.rmSync)((0, node_path.join)(folder, name), { force: true }),
		setAside: () => (0, node_fs.renameSync)(folder, `${folder}-${Date.now()}`)
	};
}
// src/node/hook-sessions.ts
const OWNER_FILE = "owner.json";
const LOG_FILE = "log.jsonl";
const folderOfHookSession = (agent, id, parent) => sessionFolder(`${agent}\0${id}`, parent);
const stateStoreIn = (folder) => ({
	...storeIn((0, node_path.join)(folder, "state")),
	place: (0, node_path.dirname)(folder)
});
function withSessionLock(folder, work) {
	makeSessionFolder(folder);
	return withLock((0, node_path.join)(folder, "lock"), work);
}
function addToLog(folder, entries) {
	const lines = entries.map((entry) => `\n${JSON.stringify({
		...entry,
		time: Date.now()
	})}`);
	if (lines.length > 0) (0, node_fs.appendFileSync)((0, node_path.join)(folder, LOG_FILE), lines.join(""), { mode: 384 });
}
const isLogged = (entry) => typeof entry.time === "number" && (entry.type === "judged-call" || entry.type === "firing");
function* logIn(folder) {
	const file = (0, node_path.join)(folder, LOG_FILE);
	for (const [at, line] of ((0, node_fs.existsSync)(file) ? (0, node_fs.readFileSync)(file, "utf8").split("\n") : []).entries()) {
		const entry = asArguments(parseArguments(line));
		if (isLogged(entry)) yield {
			...entry,
			id: `${folder} ${at}`
		};
	}
}
function ownerOf(folder) {
	try {
		const owner = JSON.parse((0, node_fs.readFileSync)((0, node_path.join)(folder, OWNER_FILE), "utf8"));
		return AGENT_NAMES.includes(owner.agent) ? owner : void 0;
	} catch {
		return;
	}
}
function noteCall(folder, owner) {
	const [file, stored, now] = [
		(0, node_path.join)(folder, OWNER_FILE),
		ownerOf(folder),
		new Date()
	];
	if (stored?.agent !== owner.agent || stored.root !== owner.root) storeIn(folder).write(OWNER_FILE, JSON.stringify(owner));
	for (const path of [file, folder]) (0, node_fs.utimesSync)(path, now, now);
}
function hookSessionsOf(realRoot, parent = storesFolder()) {
	return ((0, node_fs.existsSync)(parent) ? (0, node_fs.readdirSync)(parent) : []).flatMap((name) => {
		const [folder, file] = [(0, node_path.join)(parent, name), (0, node_path.join)(parent, name, OWNER_FILE)];
		const owner = (0, node_fs.existsSync)(file) ? ownerOf(folder) : void 0;
		return owner?.root === realRoot ? {
			...owner,
			folder,
			lastCall: (0, node_fs.statSync)(file).mtime
		} : [];
	}).sort((a, b) => b.lastCall.getTime() - a.lastCall.getTime());
}
// src/node/stdio.ts
const CHUNK_BYTES = 65536;
const POLL_MS = 2;
function transfer(move) {
	for (;;) try {
		return move() || void 0;
	} catch (error) {
		const { code } = error;
		if (code === "EOF" || code === "EPIPE") return void 0;
		if (code !== "EAGAIN") throw error;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
	}
}
function readInput(maxBytes) {
	const [chunks, chunk] = [[], Buffer.allocUnsafe(CHUNK_BYTES)];
	let room = maxBytes;
	for (let size; size = transfer(() => (0, node_fs.readSync)(0, chunk));) if ((room -= size) >= 0) chunks.push(Buffer.from(chunk.subarray(0, size)));
	return room < 0 ? void 0 : Buffer.concat(chunks).toString();
}
function writeOutput(text) {
	let rest = Buffer.from(text);
	while (rest.length > 0) rest = rest.subarray(transfer(() => (0, node_fs.writeSync)(1, rest)) ?? rest.length);
}
// src/core/rules/decode.ts
function decodeRuleFile(bytes, report) {
	const text = decodeText(bytes);
	const nul = text.indexOf("\0");
	if (nul >= 0) {
		report("error", lineAt(text, nul), message("holdsNul"));
		return;
	}
	const invalid = text.indexOf("\uFFFD");
	if (invalid >= 0) report("warning", lineAt(text, invalid), message("invalidBytes"));
	return text;
}
// src/core/rules/body-checks.ts
const HEADER_KEY = /^(?:description|globs?|paths|apply[-_]?to|always[-_]?apply|trigger|(?:ast[-_]?)?condition|ttsr_trigger)[ \t]*:/im;
const LEADING_FIELDS = /^(?:(?:[\w-]+[ \t]*:|[ \t]|- ).*\n)+?---[ \t]*(?:\n|$)/;
const IMPORT_LINE = /^\s*(?:@\S*[./]\S*\s*)?$/;
const FENCE_OR_IMPORT = /^[ \t]*(`{3,}(?!.*`)|~{3,})[^]*?(?:^[ \t]*\1|(?![^]))|^@\S+\.(?:mdc?|txt)[ \t]*$/gm;
const FLAG_OR_INVISIBLE = /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}|([\u{E0000}-\u{E007F}\u202A-\u202E\u2066-\u2069])/gu;
function checkLostHeader(body, report) {
	if (HEADER_KEY.test(LEADING_FIELDS.exec(body.text)?.[0] ?? "")) report("warning", body.line, message("headerNotOpened"));
	else if (/^---[ \t]*\n/.test(body.text) && HEADER_KEY.test(body.text.split("\n\n", 1)[0] ?? "")) report("warning", body.line, message("headerNotClosed"));
}
function checkImports({ text, line }, report) {
	const at = text !== "" && text.split("\n").every((row) => IMPORT_LINE.test(row)) ? 0 : [...text.matchAll(FENCE_OR_IMPORT)].find(({ 1: fence }) => !fence)?.index;
	const words = message("importNotFollowed");
	if (at !== void 0) report("warning", line + lineAt(text, at) - 1, words);
}
function checkInvisible(fileText, report) {
	for (const { 1: character, index } of fileText.matchAll(FLAG_OR_INVISIBLE)) {
		if (character === void 0) continue;
		const words = message("invisibleCharacter", hex(character));
		return report("warning", lineAt(fileText, index), words);
	}
}
function checkReferences({ text, line }, report) {
	const at = text.search(/(?<!`)#\[\[file:/);
	if (at >= 0) report("warning", line + lineAt(text, at) - 1, message("referenceNotFollowed"));
}
// src/core/rules/enforces.ts
function readClaims(value, report) {
	if (value.type === "list") return value.items.flatMap((item) => readClaims(item, report));
	const fields = value.type === "mapping" ? value.fields : [];
	const [file, says] = ["file", "says"].map((name) => {
		const given = fields.find(({ key }) => key === name)?.value;
		return given?.type === "text" ? textOf$2(given).trim() : "";
	});
	if (file && says && fields.length === 2) return [{
		file,
		says,
		line: value.line
	}];
	const advice = /\bsays:\s+[^\s'"]/.test(value.raw) ? [message("quoteClaim")] : [];
	report("warning", value.line, message("sentences", [message("valueIgnored", "enforces", message("takesClaims")), ...advice]));
	return [];
}
// src/core/rules/hookify.ts
const FILE_TOOLS = ["write", "edit"];
const TOOLS_BY_FIELD = {
	command: ["bash"],
	file_path: FILE_TOOLS,
	content: FILE_TOOLS,
	new_text: FILE_TOOLS,
	new_string: FILE_TOOLS
};
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const OPERATORS = {
	regex_match: (pattern) => `(?i:${pattern.replace(/^\(\?i\)/, "")})`,
	contains: literal,
	not_contains: (text) => `^(?![^]*${literal(text)})`,
	equals: (text) => `^${literal(text)}$`,
	starts_with: (text) => `^${literal(text)}`,
	ends_with: (text) => `${literal(text)}$`
};
const isHookify = ({ text }) => /^(?:pattern|conditions)[ \t]*:/m.test(text) && /^event[ \t]*:[ \t"']*(?:bash|file|stop|prompt|all)\b/m.test(text) && !/^condition[ \t]*:/m.test(text);
function readLines({ text, line: first }) {
	const [keys, clauses] = [new Map(), []];
	for (const [offset, row] of text.split("\n").entries()) {
		const [, indent, dash, rest = ""] = /^(\s*)(- )?(.*)$/s.exec(row) ?? [];
		const line = first + offset;
		if (dash) clauses.push({
			field: "",
			operator: "regex_match",
			line
		});
		for (const part of dash ? rest.split(/,\s*(?=(?:field|operator|pattern):)/) : [rest]) {
			const [, key, written = ""] = /^(\w+)\s*:(.*)$/s.exec(part.trim()) ?? [];
			const value = written.trim().replace(/^(["'])(.*)\1$/s, "$2");
			if (key && !indent && !dash) keys.set(key, {
				value,
				line
			});
			else if (key === "field" || key === "operator" || key === "pattern") Object.assign(clauses.at(-1) ?? {}, { [key]: value });
		}
	}
	return {
		keys,
		clauses
	};
}
function patternOf(clauses) {
	const patterns = clauses.map(({ operator, pattern = "" }) => OPERATORS[operator]?.(pattern) ?? "");
	return patterns.length === 1 ? patterns[0] ?? "" : `^${patterns.map((pattern) => `(?=[^]*?${pattern})`).join("")}`;
}
function readHookify(section, report) {
	const { keys, clauses: listed } = readLines(section);
	const [event = "all", matcher = "*", bare] = [
		keys.get("event")?.value,
		keys.get("tool_matcher")?.value,
		keys.get("pattern")
	];
	const refuse = (line, why) => void report("warning", line ?? section.line, message("hookifyUnused", why));
	if (event === "stop" || event === "prompt") return refuse(keys.get("event")?.line, message("hookifyEvent", event));
	const field = event === "bash" ? "command" : "content";
	const clauses = listed.length > 0 || !bare ? listed : [{
		field,
		operator: "regex_match",
		pattern: bare.value,
		line: bare.line
	}];
	const odd = clauses.find((one) => !Object.hasOwn(TOOLS_BY_FIELD, one.field) || !Object.hasOwn(OPERATORS, one.operator) || !one.pattern);
	if (odd) return refuse(odd.line, message("hookifyClause", odd.field, odd.operator));
	const tools = (event === "bash" ? ["bash"] : event === "file" ? FILE_TOOLS : ["bash", ...FILE_TOOLS]).filter((tool) => clauses.every((clause) => TOOLS_BY_FIELD[clause.field]?.includes(tool))).filter((tool) => matcher === "*" || matcher.toLowerCase().includes(tool));
	if (clauses.length === 0 || tools.length === 0) return refuse(section.line, message("hookifyLacksPattern"));
	const onText = clauses.filter((clause) => clause.field !== "file_path");
	const isNegative = ({ operator }) => operator === "not_contains";
	const unless = !tools.includes("bash") && !onText.every(isNegative) ? onText.filter(isNegative) : [];
	const parts = [{
		kind: regex.name,
		own: onText.filter((clause) => !unless.includes(clause))
	}, {
		kind: pathPattern.name,
		own: clauses.filter((clause) => clause.field === "file_path")
	}].filter(({ own }) => own.length > 0);
	const conditions = parts.flatMap(({ kind, own }) => {
		const text = patternOf(own);
		return readRegexes([{
			type: "text",
			text,
			raw: text,
			quoted: true,
			line: own[0]?.line ?? section.line
		}], report).map((one) => ({
			...one,
			kind
		}));
	});
	if (conditions.length < parts.length) return void 0;
	for (const { pattern = "", line } of unless) {
		const patterns = [{
			kind: regex.name,
			value: literal(pattern),
			text: pattern,
			line
		}];
		conditions.push({
			kind: required.name,
			value: {
				patterns,
				queries: []
			},
			text: `require: ${pattern}`,
			line
		});
	}
	const { value: action = "warn", line } = keys.get("action") ?? {};
	if (action !== "warn" && action !== "block") report("warning", line ?? section.line, message("hookifyAction", action));
	return {
		conditions,
		hasTrigger: parts[0]?.kind === regex.name,
		scopes: tools.map((tool) => ({
			source: "tool",
			tool
		})),
		...action === "block" ? { action } : {
			action: "remind",
			repeatMode: "per-turn"
		},
		namesAction: keys.has("action"),
		redact: false,
		isScanned: parts[0]?.kind === regex.name,
		examples: []
	};
}
const withoutHookifyKeys = (section) => ({
	...section,
	text: section.text.replace(/^(?!(?:name|enabled|description)\s*:).*/gm, "")
});
// src/core/rules/placeholders.ts
const TAKEN = {
	requireChange: ["{name}", "{dir}"],
	requireRead: ["{name}", "{dir}"],
	requireCommand: ["{path}"],
	...Object.fromEntries([
		"globs",
		"requireFirst",
		"command",
		"allowCommand",
		"before",
		"cwd"
	].map((key) => [key, []]))
};
const LIKE_A_PLACEHOLDER = /\$?\{(?:file|path|base|stem|ext|folder|dir|name)\w*\}/gi;
function checkPlaceholders(header, stream) {
	const warn = (key, words) => header.report("warning", header.lineOf(key) ?? 1, words);
	for (const [key, taken] of Object.entries(TAKEN)) for (const found of header.text(key)?.match(LIKE_A_PLACEHOLDER) ?? []) if (!taken.includes(found) && found !== found.toUpperCase()) warn(key, message("unknownPlaceholder", found, key));
	if (/[^\s]\{path\}|\{path\}[^\s'",\]}]/.test(header.text("requireCommand") ?? "")) warn("requireCommand", message("pathInsideWord"));
	const partners = stream.conditions.find((one) => kindOf$1(one).role === "obliges" && hasPlaceholders(one.text));
	if (partners && stream.hasTrigger && triggersOf(stream).every((one) => kindOf$1(one).isAboutCommands)) warn(kindOf$1(partners).key, message("placeholdersLackFile"));
}
// src/core/rules/intent.ts
const WOULD_CHANGE_THE_RULE = /^(?:exclude|except|unless|ignore|include|files?|severity|level|languages?|patterns?|match|tools?)/i;
const isNoTool = (program) => /^tool:(?:bash|pwsh)$/.test(program) || program.startsWith("tool:") && !!dshNameFor(program.slice(5));
function checkIntent(header, stream, globs) {
	const warn = (line, words) => header.report("warning", line, words);
	for (const { text, line } of header.unknown) if (/^require[A-Z_-]/.test(text)) warn(line, message("unknownObligation", text));
	else if (stream && WOULD_CHANGE_THE_RULE.test(text)) warn(line, message("foreignKey", text));
	if (!stream) return;
	const [glob, patterns] = [stream.conditions.find(({ kind }) => kind === "glob"), stream.conditions.filter(({ kind }) => kind === "regex")];
	if (glob && patterns.length > 0) warn(glob.line, message("globAmongPatterns", glob.text));
	const isAboutFiles = globs.length > 0 || stream.scopes.every(({ tool }) => tool === "write" || tool === "edit");
	for (const { text, line } of isAboutFiles ? patterns : []) if (/^\^(?:\\s[*+]|import\b|export\b|from\b)/.test(text)) warn(line, message("caretIsFileStart"));
	checkPlaceholders(header, stream);
	for (const key of [
		"command",
		"requireCommand",
		"requireFirst",
		"allowCommand"
	]) for (const { type, raw, line } of header.all(key)) if (type === "text" && /^[^'"]*\w, \w/.test(raw)) warn(line, message("takenForOneCommand", raw));
	for (const condition of stream.conditions) {
		const tool = entriesIn(condition).flatMap(({ run }) => run).find(([program = ""]) => isNoTool(program));
		if (tool) warn(condition.line, message("toolMatchesNoCall", tool[0] ?? ""));
	}
	const [scopeLine, question] = [header.lineOf("scope"), withRole(stream, "asks")[0]];
	if (withRole(stream, "obliges").length > 0) {
		if (scopeLine && !stream.hasTrigger && withRole(stream, "narrows").length === 0) warn(scopeLine, message("scopeBesideObligation"));
		if (scopeLine && stream.hasTrigger && stream.scopes.every(({ source }) => source !== "tool")) warn(scopeLine, message("proseBesideObligation"));
		if (question) warn(question.line, message("questionBesideObligation"));
	}
	for (const { due, line } of stream.conditions) {
		const word = due?.beforeCommands.flatMap(({ run }) => run).find((words) => /^(?:edit|write|change|commit|push|stop|end|done)$/.test(words.join(" ")));
		if (word) warn(header.lineOf("before") ?? line, message("takenForProgram", word.join(" ")));
	}
}
// src/core/header/simple.ts
const PLAIN = /^(?!(?:null|Null|NULL)$)[A-Za-z\u4E00-\u9FFF](?:[^\n#:]|:(?=\S))*$/;
const STRING = String.raw`'(?:[^'\n]|'')*'|"(?:[^"\\\n]|\\["\\])*"`;
const ONE_STRING = new RegExp(`^(?:${STRING})$`);
const STRING_LIST = new RegExp(String.raw`^\[ *(?:${STRING})(?: *, *(?:${STRING}))* *\]$`);
function readSimple(source, line) {
	const raw = source.trim();
	if (/^\s*\n/.test(source)) return void 0;
	const quoted = (text) => ({
		type: "text",
		text: unquote(text),
		quoted: true,
		raw: text,
		line
	});
	if (ONE_STRING.test(raw)) return quoted(raw);
	if (STRING_LIST.test(raw)) return {
		type: "list",
		items: (raw.match(new RegExp(STRING, "g")) ?? []).map(quoted),
		raw,
		line
	};
	const typed = /^(?:true|false)$/i.test(raw) ? /^t/i.test(raw) : void 0;
	return PLAIN.test(raw) ? {
		type: "text",
		text: raw,
		quoted: false,
		typed,
		raw,
		line
	} : void 0;
}
// src/core/header/strict.ts
const PREFIX = "key: ";
const yaml = onDemand("yaml");
function readYaml(source, firstLine) {
	const { isMap, isScalar, isSeq, LineCounter, parseDocument } = yaml();
	const text = `${PREFIX}${source}\n`;
	const lineCounter = new LineCounter();
	const lineOf = (node) => firstLine + lineCounter.linePos(node.range[0]).line - 1;
	function convert(node, line) {
		if (node === null) return {
			type: "text",
			text: "",
			quoted: false,
			typed: null,
			raw: "",
			line
		};
		if (node.tag || node.anchor) throw new SyntaxError("a tag or an anchor");
		const place = {
			line: lineOf(node),
			raw: text.slice(node.range[0], node.range[1]).trim()
		};
		if (isSeq(node)) return {
			...place,
			type: "list",
			items: node.items.map((item) => convert(item, place.line))
		};
		if (isMap(node)) {
			const fields = node.items.map(({ key, value }) => ({
				key: String(key),
				line: lineOf(key),
				value: convert(value, lineOf(key))
			}));
			return {
				...place,
				type: "mapping",
				fields
			};
		}
		if (!isScalar(node)) throw new SyntaxError("an alias");
		if (node.type === "PLAIN" && /^[ \t]*#[^\s#]/.test(text.slice(node.range[1]))) throw new SyntaxError("a comment");
		return {
			...place,
			type: "text",
			text: node.source,
			quoted: node.type !== "PLAIN",
			typed: node.value
		};
	}
	try {
		const { errors, contents } = parseDocument(text, {
			lineCounter,
			uniqueKeys: false,
			prettyErrors: false
		});
		if (errors.length > 0 || !isMap(contents) || contents.items.length !== 1) return void 0;
		return convert(contents.items[0]?.value ?? null, firstLine);
	} catch {
		return;
	}
}
// src/core/header/fields.ts
const MAX_DEPTH$1 = 6;
const KEY = /^(\s*)["']?([A-Za-z_][\w-]*)["']?[^\S\n]*[:\uFF1A](?!\/\/)(.*)$/s;
const ITEM = /^(\s*)-(?:\s|(?=["'*])|$)(.*)$/s;
const QUOTED_THEN_COMMENT = new RegExp(String.raw`^(${QUOTED$1})\s+#.*$`);
const QUOTED_LIST = new RegExp(String.raw`^\[?\s*(?:(?:${QUOTED$1})\s*(?:,\s*|(?=\]?$)))+\]?$`);
const isFiller = (line) => /^\s*(?:#|$)/.test(line);
const indentOf = (line) => line.search(/\S/);
function splitEntries(lines, firstLine, isMisplaced) {
	const entries = [];
	let level = 1e400;
	for (const [offset, text] of lines.entries()) {
		const [, indent = "", key, rest = ""] = KEY.exec(text) ?? [];
		const current = entries.at(-1);
		if (key !== void 0 && (!current || indent.length <= level || /^(?:\s|$)/.test(rest) && isMisplaced?.(key, current))) {
			level = Math.min(level, indent.length);
			entries.push({
				key,
				line: firstLine + offset,
				lines: [rest]
			});
		} else current?.lines.push(text);
	}
	return entries;
}
function splitItems(lines, firstLine, report) {
	const items = [];
	for (const [offset, text] of lines.entries()) {
		const [, indent, rest] = ITEM.exec(text) ?? [];
		const current = items.at(-1);
		const level = current?.key.length ?? 0;
		const nests = current && indentOf(text) > level && /^[|>]|^[\w-]+:(?:\s|$)/.test(current.lines[0]?.trim() ?? "");
		if (indent !== void 0 && !nests) items.push({
			key: indent,
			line: firstLine + offset,
			lines: [rest ?? ""]
		});
		else if (indentOf(text) > level || isFiller(text)) current?.lines.push(text);
		else report("warning", firstLine + offset, message("strayInList"));
	}
	return items;
}
function lenientText(lines, line) {
	const [first = "", ...rest] = lines;
	const raw = [first, ...rest.filter((text) => !isFiller(text))].map((text) => text.trim()).join("\n").trim();
	const bare = QUOTED_THEN_COMMENT.exec(raw)?.[1] ?? raw.replace(/[ \t]#[ \t].*$/gm, "").trimEnd();
	const text = (source) => ({
		type: "text",
		text: unquote(source).replaceAll("\n", " "),
		quoted: unquote(source) !== source,
		raw: source,
		line
	});
	if (!QUOTED_LIST.test(bare) || bare.startsWith("[") !== bare.endsWith("]")) return text(/^(["']).*\1$/.test(raw) ? raw : bare);
	const items = (bare.match(new RegExp(QUOTED$1, "g")) ?? []).map(text);
	return items.length === 1 && !bare.startsWith("[") ? text(bare) : {
		type: "list",
		items,
		raw: bare,
		line
	};
}
function readEntry({ line, lines }, report, depth = 0) {
	const source = lines.join("\n");
	const strict = readSimple(source, line) ?? readYaml(source, line);
	if (strict) return strict;
	const [first = "", ...rest] = lines;
	const raw = source.trim();
	const opening = /^\s*(?:#\s|#?$)/.test(first) && depth < MAX_DEPTH$1 ? rest.find((text) => !isFiller(text)) : void 0;
	if (opening !== void 0 && ITEM.test(opening)) return {
		type: "list",
		items: splitItems(rest, line + 1, report).map((item) => readItem(item, report, depth + 1)),
		raw,
		line
	};
	if (opening !== void 0 && KEY.test(opening)) {
		const read = (entry) => ({
			...entry,
			value: readEntry(entry, report, depth + 1)
		});
		return {
			type: "mapping",
			fields: splitEntries(rest, line + 1).map(read),
			raw,
			line
		};
	}
	const stray = /^\s*[[{"']/.test(first) && !/[\]}"']\s*$/.test(first) ? -1 : rest.findIndex((text) => indentOf(text) === 0 && !isFiller(text));
	if (stray >= 0) {
		report("warning", line + stray + 1, message("strayInHeader"));
		return readEntry({
			key: "",
			line,
			lines: lines.slice(0, stray + 1)
		}, report, depth);
	}
	report("warning", line, message("valueNotYaml"));
	return lenientText(lines, line);
}
function readItem(item, report, depth) {
	const [first = "", ...rest] = item.lines;
	if (!/^\s*[\w-]+:(?:\s|$)/.test(first)) return readEntry(item, report, depth);
	return {
		...readEntry({
			...item,
			line: item.line - 1,
			lines: [
				"",
				`${item.key}  ${first.trim()}`,
				...rest
			]
		}, report, depth),
		line: item.line
	};
}
// src/core/header/header.ts
const CLOSED = new RegExp(String.raw`^(?:${QUOTED$1}|\[[^[]*\])$`);
const BOOLEANS = new Map([...[
	"true",
	"yes",
	"on",
	"1"
].map((word) => [word, true]), ...[
	"false",
	"no",
	"off",
	"0"
].map((word) => [word, false])]);
var Keys = class {
	names;
	bySpelling;
	constructor(keys) {
		const named = keys.flatMap((key) => [key.key, ...key.spellings ?? []].map((name) => ({
			name,
			key
		})));
		this.names = named.filter(({ key }) => !key.isForeign).map(({ name }) => name);
		this.bySpelling = new Map(named.map(({ name, key }) => [squash(name), key]));
	}
	find(written) {
		return this.bySpelling.get(squash(written));
	}
	isMisplaced = (written, under) => {
		if (!this.find(written)) return false;
		const [above, inline = ""] = [this.find(under.key), under.lines[0]?.trim()];
		if (inline === "") return above !== void 0 && !above.nests;
		return !/^[|>"'[{]/.test(inline) || CLOSED.test(inline);
	};
};
const isEmpty = (value) => value.type === "text" && (value.text.trim() === "" || value.typed === null && value.text !== "NULL");
var Header = class {
	report;
	unknown = [];
	values = new Map();
	constructor(section, keys, report) {
		this.report = report;
		for (const entry of section ? splitEntries(section.text.split("\n"), section.line, keys.isMisplaced) : []) {
			const key = keys.find(entry.key)?.key;
			if (!key) {
				const meant = nearMiss(entry.key, keys.names);
				if (meant) report("warning", entry.line, message("unknownKey", entry.key, meant));
				else this.unknown.push({
					text: entry.key,
					line: entry.line
				});
				continue;
			}
			const spellings = this.values.get(key) ?? new Map();
			if (spellings.has(squash(entry.key))) report("warning", entry.line, message("keyGivenTwice", entry.key));
			this.values.set(key, spellings.set(squash(entry.key), readEntry(entry, report)));
		}
		if (section) this.checkUnread(section, keys);
	}
	checkUnread({ text, line }, keys) {
		for (const [offset, row] of text.split("\n").entries()) {
			const word = /^([\w-]+)(?:\s*=|\s+[^\s:\uFF1A])/.exec(row)?.[1];
			if (word && keys.find(word)) this.report("warning", line + offset, message("keyLacksColon", word));
		}
	}
	lineOf(key) {
		return [...this.values.get(key)?.values() ?? []][0]?.line;
	}
	all(key) {
		return [...this.values.get(key)?.values() ?? []].filter((value) => !isEmpty(value));
	}
	isBlank(key) {
		const isBlankList = (value) => value.type === "list" && value.items.every((item) => textOf$2(item) === "");
		return this.lineOf(key) !== void 0 && this.all(key).every(isBlankList);
	}
	text(key) {
		const value = this.all(key).at(-1);
		return value && textOf$2(value).trim();
	}
	words(key, values = this.all(key)) {
		const split = (value) => {
			if (value.type === "list") return value.items.flatMap(split);
			if (isEmpty(value)) return [];
			const text = value.type === "text" && value.quoted ? value.text : value.raw;
			const inner = /^\[([^]*)\]$/.exec(text)?.[1];
			const isList = inner !== void 0 && !/^[^[]*\]/.test(inner);
			return splitList(isList ? inner : text).map((word) => ({
				text: word,
				line: value.line
			}));
		};
		return values.flatMap(split);
	}
	flag(key, severity = "error") {
		return this.read(key, message("takesFlag"), (word) => BOOLEANS.get(word.toLowerCase()), severity);
	}
	choice(key, choices) {
		return this.read(key, message("takesOneOf", [...choices]), (word) => choices.find((choice) => squash(choice) === squash(word)));
	}
	count(key) {
		return this.read(key, message("takesCount"), (word) => /^\d+(?:\.0*)?$/.test(word) ? Number(word) : void 0);
	}
	read(key, takes, convert, severity = "error") {
		const word = this.text(key);
		const result = word === void 0 ? void 0 : convert(stripQuotes(word));
		if (word !== void 0 && result === void 0) this.report(severity, this.all(key).at(-1)?.line ?? 1, message("wordIgnored", key, takes, word));
		return result;
	}
};
// src/core/rules/keys.ts
const KEYS = new Keys([
	...[
		"name",
		"description",
		"enabled",
		"alwaysApply",
		"trigger",
		"agents"
	].map((key) => ({ key })),
	{
		key: "globs",
		spellings: [
			"glob",
			"paths",
			"applyTo",
			"fileMatchPattern"
		]
	},
	...["inclusion", "type"].map((key) => ({
		key,
		isForeign: true
	})),
	...KINDS.filter(({ key }) => key !== "").flatMap((kind) => [kind, ...kind.companions ?? []]),
	...LIMITS,
	{ key: "scope" },
	{
		key: "in",
		isForeign: true
	},
	{ key: "action" },
	{ key: "interruptMode" },
	{
		key: "repeatMode",
		spellings: ["repeat_policy"]
	},
	{
		key: "repeatGap",
		spellings: ["gap_turns"]
	},
	{ key: "redact" },
	{ key: "scan" },
	{
		key: "enforces",
		nests: true
	},
	{
		key: "examples",
		nests: true
	}
]);
// src/core/rules/kind.ts
const TRIGGERS = new Map([
	["alwayson", "always"],
	["always", "always"],
	["manual", "manual"],
	["modeldecision", "on-demand"],
	["glob", "glob"],
	["globs", "glob"]
]);
const EVERY_FILE = /^(?:\.?\/)?\*\*(?:\/\*)?$|^\*$/;
const INCLUSIONS = new Map([
	["always", "always"],
	["filematch", "glob"],
	["manual", "manual"],
	["auto", "on-demand"]
]);
const TYPES = new Map([
	["alwaysapply", "always"],
	["agentrequested", "on-demand"],
	["manual", "manual"]
]);
function readForeignTrigger(header, hasGlobs, dialect) {
	const [inclusion, type] = [header.text("inclusion"), header.text("type")];
	const trigger = INCLUSIONS.get(squash(inclusion ?? "")) ?? TYPES.get(squash(type ?? ""));
	const warn = (key, words) => header.report("warning", header.lineOf(key) ?? 1, words);
	if (inclusion !== void 0 && !trigger) warn("inclusion", message("unknownInclusion", inclusion));
	if (type !== void 0 && !trigger && dialect === "augment") warn("type", message("unknownType", type));
	if (trigger !== "glob" || hasGlobs) return trigger;
	warn("inclusion", message("noFileMatchPattern"));
	return "manual";
}
function readTiming(header, dialect) {
	const { report } = header;
	const globs = header.words("globs");
	const written = header.text("trigger");
	const line = header.lineOf("trigger") ?? 1;
	const trigger = written === void 0 ? void 0 : TRIGGERS.get(squash(splitList(written).join()));
	if (written !== void 0 && !trigger) {
		if (/[*/]|^\S*\.\w+$/.test(written)) globs.push(...header.words("trigger"));
		else report("warning", line, message("unknownTrigger", written));
	}
	if (trigger === "glob" && globs.length === 0) report("warning", line, message("triggerLacksGlobs"));
	for (const glob of globs) {
		const problem = globProblem(glob.text);
		if (problem) report("error", glob.line, message("globMatchesNothing", glob.text, problem));
		else if (/\S\s+!?\*|\*\S*\s+\S+\/\*|;\s*\S*\*/.test(glob.text)) report("warning", glob.line, message("globsRunTogether", glob.text));
	}
	return {
		trigger: trigger ?? readForeignTrigger(header, globs.length > 0, dialect),
		alwaysApply: header.flag("alwaysApply"),
		globs: globs.map(({ text }) => withoutLeadingExtglob(text))
	};
}
function ruleKindOf({ trigger, alwaysApply, globs }, hasDescription, descriptionSuffices) {
	if (alwaysApply) return "always";
	if (trigger && trigger !== "glob") return trigger;
	if (globs.some((glob) => EVERY_FILE.test(glob)) && !globs.some((glob) => glob.startsWith("!"))) return "always";
	if (globs.length > 0) return "path";
	if (hasDescription && (alwaysApply === false || descriptionSuffices)) return "on-demand";
	return alwaysApply === false ? "manual" : "always";
}
// src/core/rules/reach.ts
const hasNoFile = ({ source, tool = "" }) => source !== "tool" || toolNamed(tool).runsCommands === true;
const takesChanges = ({ source, tool }) => source === "tool" && (tool === void 0 || toolNamed(tool).changesFiles === true);
function reachOf(kind, reach, limit) {
	if (limit && kind.isAboutCommands) return {
		canFire: false,
		advice: message("commandNeverFires", limit.key, kind.key)
	};
	if (kind.isAboutCommands || kind.isAboutPaths || kind.role === "obliges") return { canFire: true };
	if (limit && !reach.changes) return {
		canFire: false,
		advice: message("scopeLacksChanges", limit.key)
	};
	return kind.checkReach?.(reach) ?? { canFire: reach.anyText };
}
function checkReach(stream, globs, header) {
	const { scopes } = stream;
	const reachable = scopes.filter((scope) => !hasNoFile(scope) || globs.length === 0 && scope.glob === void 0);
	const positive = globs.filter((glob) => !glob.startsWith("!"));
	const reach = {
		anyText: reachable.length > 0,
		changes: reachable.some(takesChanges),
		extensions: [reachable.filter(takesChanges).flatMap(({ glob }) => extensionsOf(glob)), positive.length > 0 ? positive.flatMap(extensionsOf) : [void 0]]
	};
	const firstOfEachKind = triggersOf(stream).filter(({ kind }, index, all) => all[index - 1]?.kind !== kind);
	const limit = stream.conditions.map(kindOf$1).find(({ needsChange }) => needsChange);
	const checks = firstOfEachKind.map((condition) => ({
		line: condition.line,
		...reachOf(kindOf$1(condition), reach, limit)
	}));
	const canFire = checks.some((check) => check.canFire);
	const report = (line, words) => header.report(canFire ? "warning" : "error", line, canFire ? words : message("canNeverFire", words));
	const scopeLine = header.isBlank("scope") ? void 0 : header.lineOf("scope");
	if (reachable.length < scopes.length && scopeLine !== void 0) report(scopeLine, message("scopesHaveNoFile"));
	const ignoresScope = stream.conditions.map(kindOf$1).some(({ isAboutPaths, role }) => isAboutPaths || role === "obliges");
	for (const key of !reach.changes && !ignoresScope ? ["in", "allowCommand"] : []) if (header.lineOf(key) && scopeLine !== void 0) header.report("warning", header.lineOf(key) ?? 1, message("keyOutOfScope", key));
	for (const { line, advice } of checks) if (advice && scopes.length > 0) report(line, advice);
}
// src/core/header/split.ts
const FENCE = /^---[ \t]*$/;
const KEY_LINE = /^[ \t]*["']?[A-Za-z_][\w-]*["']?[ \t]*[:\uFF1A](?!\/\/)/;
const isBlank = (line) => line.trim() === "";
function bodyFrom(lines, start) {
	const rest = lines.slice(start);
	const leadingBlanks = Math.max(0, rest.findIndex((line) => !isBlank(line)));
	return {
		text: rest.join("\n").trim(),
		line: start + leadingBlanks + 1
	};
}
function splitHeader(fileText) {
	const lines = fileText.replace(/^\uFEFF+/, "").split(/\r\n?|\n/);
	const open = lines.findIndex((line) => !isBlank(line));
	const close = FENCE.test(lines[open]?.trimStart() ?? "") ? lines.findIndex((line, index) => index > open && FENCE.test(line)) : -1;
	const inside = lines.slice(open + 1, close);
	if (close < 0 || !(inside.every(isBlank) || inside.some((line) => KEY_LINE.test(line)))) return { body: bodyFrom(lines, 0) };
	return {
		header: {
			text: inside.join("\n"),
			line: open + 2
		},
		body: bodyFrom(lines, close + 1)
	};
}
// src/core/rules/parse.ts
function parseRule(name, fileText, options = {}) {
	const { path = name, origin = "project", dialect, ignoresHeader } = options;
	const problems = [];
	const report = reportTo(problems, path);
	const sections = splitHeader(fileText);
	if (!sections.header) checkLostHeader(sections.body, report);
	checkImports(sections.body, report);
	checkReferences(sections.body, report);
	checkInvisible(fileText, report);
	const written = ignoresHeader ? void 0 : sections.header;
	const hookify = written && (dialect === "hookify" || isHookify(written)) ? written : void 0;
	const header = new Header(hookify ? withoutHookifyKeys(hookify) : written, KEYS, report);
	const read = hookify ? readHookify(hookify, report) : readStream(header, options.parser);
	const stream = read && dialect === "omp" ? asInOmp(read, header.all("scope").length > 0) : read;
	const timing = readTiming(header, dialect);
	if (!hookify) checkIntent(header, stream, timing.globs);
	if (stream) checkReach(stream, timing.globs, header);
	if (stream?.parts && options.parser && origin !== "builtin") checkGrammars([...timing.globs, ...stream.scopes.flatMap(({ glob }) => glob ?? [])], header, options.parser);
	const description = header.text("description");
	const body = sections.body.text || stream && description || "";
	const enabled = header.flag("enabled") ?? true;
	if (enabled && body === "") report("warning", 1, message("ruleHasNoBody"));
	const disabledBy = !enabled ? origin === "builtin" ? "default" : "enabled: false" : body === "" ? "its empty body" : hookify && !stream ? "a hookify key that cannot be honoured" : void 0;
	const claims = header.all("enforces").flatMap((value) => readClaims(value, report));
	return {
		rule: {
			name: header.text("name")?.replace(/\s+/g, " ") ?? name,
			kind: disabledBy ? "disabled" : stream ? "stream" : ruleKindOf(timing, description !== void 0, [
				"omp",
				"cursor",
				"augment"
			].includes(dialect ?? "")),
			origin,
			dialect,
			path,
			body,
			description,
			globs: timing.globs,
			globsLine: header.lineOf("globs"),
			agents: readAgents(header),
			agentsLine: header.lineOf("agents"),
			alwaysApply: timing.alwaysApply ?? false,
			stream,
			enforces: claims.length > 0 ? claims : void 0,
			disabledBy
		},
		problems: [...new Map(problems.map((problem) => [`${problem.line} ${problem.message}`, problem])).values()].sort((a, b) => a.line - b.line)
	};
}
// src/core/discovery/unlinked.ts
const MAX_TARGET_BYTES = 1024;
const PLAINLY_A_PATH = /^(?:\.{0,2}\/[\w.@-]\S*|[\w.][\w./@-]*\.(?:mdc?|ya?ml))$/i;
const UNLINKED = message("sentence", message("unlinkedFile"));
async function isUnlinked(port, entry, text) {
	if (entry?.type !== "file" || (entry.size ?? 0) > MAX_TARGET_BYTES) return false;
	try {
		const target = text ?? Buffer.from(await entry.read(MAX_TARGET_BYTES)).toString();
		if (!/^[\p{L}\p{N}._@/][^\n\\]*$/u.test(target)) return false;
		return PLAINLY_A_PATH.test(target) || !!await port.inspect((0, node_path.join)((0, node_path.dirname)(entry.realPath), target));
	} catch {
		return false;
	}
}
// src/core/settings/read.ts
const MAX_BYTES$1 = 262144;
async function readSettings(port, root, realRoot, problems) {
	const [report, path] = [reportTo(problems, SETTINGS_FILE), (0, node_path.join)(root, SETTINGS_FILE)];
	try {
		const entry = await port.follow(path);
		if (!entry) {
			if (await port.inspect(path)) throw new WordedError(message("linkIsBroken"));
			if (await port.inspect(path.replace(/yml$/, "yaml"))) reportTo(problems, ".agents/rules.yaml")("error", 1, message("settingsMisnamed"));
			return NO_SETTINGS;
		}
		if (!contains(realRoot, entry.realPath) || !/\.ya?ml$/.test(entry.realPath)) throw new WordedError(message("settingsLinkLeadsOut"));
		if (entry.type !== "file" || (entry.size ?? 0) > MAX_BYTES$1) throw new WordedError(message("settingsTooLarge"));
		if (await isUnlinked(port, entry)) throw new WordedError(message("unlinkedFile"));
		const { parseSettings } = await Promise.resolve().then(() => require("./parse.cjs"));
		return parseSettings(decodeRuleFile(await entry.read(MAX_BYTES$1), report) ?? "", report);
	} catch (error) {
		report("error", 1, message("skippedBecause", message("sentence", wordsOfError(error))));
		return NO_SETTINGS;
	}
}
// src/core/discovery/absolute-globs.ts
const SYSTEM_FOLDER = /^\/(home|Users|Volumes|etc|usr|opt|mnt|srv|root|private|var|tmp|workspaces?)\//;
const DRIVE = /^[a-z]:\//i;
const HOME_OF_ANYONE = /^(?:[a-z]:)?\/(?:home|Users)\/[^/]+\//i;
const HOME_VARIABLE = /^(?:\$HOME|\$\{HOME\}|%USERPROFILE%)\//;
const ROOT_VARIABLE = /^\$\{?(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR|PWD)\}?\//;
const withSlashes = (path) => path.replace(/\\+/g, "/");
function globsOf({ globs, globsLine = 1, stream }) {
	const inScopes = stream?.scopes.flatMap(({ glob }) => glob ?? []) ?? [];
	return [...[...new Set([...globs, ...inScopes])].map((text) => ({
		text,
		line: globsLine
	})), ...stream?.conditions.filter(({ kind }) => kind === "glob") ?? []];
}
function fromOwnFolder(glob, { root, realRoot, home }) {
	const start = [
		root,
		realRoot,
		home
	].map((one) => `${withSlashes(one)}/`).find((one) => glob.startsWith(one));
	if (start) return `${start === `${withSlashes(home)}/` ? "~" : "."}/${glob.slice(start.length)}`;
	const expanded = glob.replace(HOME_VARIABLE, "~/").replace(ROOT_VARIABLE, "./");
	return expanded === glob ? void 0 : expanded;
}
function fromOtherMachine(glob, root) {
	const names = glob.split("/");
	const top = names.indexOf((0, node_path.basename)(root), 2);
	if (top > 0 && top < names.length - 1) return [".", ...names.slice(top + 1)].join("/");
	return HOME_OF_ANYONE.test(glob) ? glob.replace(HOME_OF_ANYONE, "~/") : ["**", ...names.slice(1)].join("/");
}
async function absoluteGlobProblems(port, rules, folders) {
	const problems = [];
	for (const rule of rules.filter(({ kind }) => kind !== "disabled")) for (const { text, line } of globsOf(rule)) {
		const [, not = "", glob = ""] = /^(!?)(.*)$/s.exec(withSlashes(text)) ?? [];
		const own = fromOwnFolder(glob, folders);
		if (!own && !DRIVE.test(glob) && (not || !SYSTEM_FOLDER.test(glob))) continue;
		const first = (0, node_path.join)(folders.root, rule.inPackage?.folder ?? "", glob.split("/")[1] ?? "");
		if (glob.startsWith("/") && await port.inspect(first).catch(() => true)) continue;
		const meant = own ?? fromOtherMachine(glob, folders.root);
		const other = own || !glob.startsWith("/") ? [] : [message("globForFutureFolder", glob)];
		const words = message("sentences", [message("absoluteGlob", text, not + meant), ...other]);
		problems.push(problemAt("warning", rule.path, line, words));
	}
	return problems;
}
// src/core/discovery/submodules.ts
const MAX_BYTES = 1048576;
async function submodulesOf(port, folder) {
	const file = await port.follow((0, node_path.join)(folder, ".gitmodules"));
	const text = file?.type === "file" ? new TextDecoder().decode(await file.read(MAX_BYTES)) : "";
	return Array.from(text.matchAll(/^[ \t]*path[ \t]*=(.*)/gm), ([, path = ""]) => (0, node_path.join)(folder, path.trim().replace(/^"(.*)"$/, "$1")));
}
async function outerRuleProblems(port, root, home, loaded) {
	const problems = [];
	for (let [inner, folder] = [root, root]; folder !== (0, node_path.dirname)(folder);) {
		folder = (0, node_path.dirname)(folder);
		if (folder === home) break;
		if (!(await submodulesOf(port, folder).catch(() => [])).includes(inner)) continue;
		inner = folder;
		for (const name of [".agents/rules", SETTINGS_FILE]) {
			const entry = await port.follow((0, node_path.join)(folder, name)).catch(() => void 0);
			if (!entry) continue;
			const words = message("outerRulesUnread", projectPath(folder, root));
			if (!loaded.some(({ file }) => file !== void 0 && contains(entry.realPath, file))) problems.push(problemAt("warning", projectPath((0, node_path.join)(folder, name), root), 1, words));
			break;
		}
	}
	return problems;
}
async function emptySubmoduleProblems(port, root, folders) {
	const problems = [];
	for (const submodule of await submodulesOf(port, root).catch(() => [])) if (folders.some(({ origin, path, only }) => origin === "project" && (contains(submodule, path) || !only && contains(path, submodule))) && (await port.list(submodule).catch(() => void 0))?.length === 0) problems.push(problemAt("warning", projectPath(submodule, root), 1, message("submoduleIsEmpty")));
	return problems;
}
// src/core/discovery/walk.ts
const MAX_FILES = 1e4;
const MAX_DEPTH = 32;
const MAX_FOLDERS = 1e4;
const LISTINGS_AHEAD = 16;
const LACKS_LOCAL = /^hookify\..*(?<!\.local)\.md$/;
async function findRuleFiles(folder, walk) {
	const { port, seen } = walk;
	const untrusted = folder.origin === "project";
	const files = [];
	const listings = new Map();
	let folders = 0;
	let full = false;
	const shown = (names) => [folder.shownAs, ...names].join("/");
	const skip = (names, why) => void walk.problems.push(fileError(shown(names), message("skippedBecause", why)));
	const stopAt = (names, limit) => {
		full = true;
		skip(names, message("pastLimit", limit));
	};
	const leadsTooHigh = (entry) => untrusted && walk.guarded.some((path) => contains(entry.realPath, path));
	const leadsOut = ({ realPath }) => folder.isConfined && !contains(walk.realRoot, realPath);
	const LEADS_OUT = message("linkLeadsOut");
	const listing = ({ realPath }) => valueAt(listings, realPath, () => port.list(realPath).catch((error) => failureFrom(error)));
	async function visitFolder(entry, names) {
		if (seen.has(entry.realPath)) return;
		if (leadsTooHigh(entry)) return skip(names, message("linkLeadsTooHigh"));
		if (leadsOut(entry)) return skip(names, LEADS_OUT);
		if (names.length > MAX_DEPTH) return skip(names, message("folderTooDeep", MAX_DEPTH));
		if (++folders > MAX_FOLDERS) return stopAt(names, message("limitOfFolders", MAX_FOLDERS));
		if (!folder.only) seen.add(entry.realPath);
		const children = await listing(entry);
		if (!Array.isArray(children)) return skip(names, message("folderUnreadable", children));
		children.sort((a, b) => a.name < b.name ? -1 : 1);
		if (folder.dialect === "hookify") for (const { name } of children.filter((child) => LACKS_LOCAL.test(child.name))) {
			const words = message("hookifyNameLacksLocal", name.replace(/md$/, "local.md"));
			walk.problems.push(problemAt("warning", shown([name]), 1, words));
		}
		if (folder.only) return children.filter(({ name }) => folder.only?.test(name)).forEach((child) => visitFile(child, [child.name]));
		const subfolders = children.filter((child) => child.type === "directory" && child.realPath === (0, node_path.join)(entry.realPath, child.name));
		let visited = 0;
		for (const child of children) {
			if (full) return;
			if (child.type !== "directory") {
				if (!RULE_EXTENSION.test(child.name) && await isUnlinked(port, child)) skip([...names, child.name], UNLINKED);
				else visitFile(child, [...names, child.name]);
				continue;
			}
			for (const next of subfolders.slice(visited, ++visited + LISTINGS_AHEAD)) listing(next);
			await visitFolder(child, [...names, child.name]);
		}
	}
	function visitFile(entry, names) {
		if (entry.type === "other" && !entry.name.includes(".")) return skip(names, message("linkNotInstalled"));
		if (!RULE_EXTENSION.test(entry.name) || seen.has(entry.realPath)) return;
		if (entry.type !== "file") return skip(names, message("notRegularFile"));
		if (untrusted && !RULE_EXTENSION.test(entry.realPath)) return skip(names, message("linkToNoRuleFile"));
		if (leadsOut(entry)) return skip(names, LEADS_OUT);
		if (files.length === 1e4) return stopAt(names, message("limitOfFiles", MAX_FILES));
		seen.add(entry.realPath);
		const name = names.join("/").replace(RULE_EXTENSION, "");
		files.push({
			entry,
			name,
			folder,
			path: shown(names)
		});
	}
	try {
		const top = await port.follow(folder.path);
		if (top?.type === "directory") await visitFolder(top, []);
		else if (folder.only) return files;
		else if (await isUnlinked(port, top)) skip([], UNLINKED);
		else if (untrusted && !top && await isUnlinked(port, await port.follow((0, node_path.dirname)(folder.path)))) walk.problems.push(fileError((0, node_path.dirname)(folder.shownAs), message("skippedBecause", UNLINKED)));
		else if (top) skip([], message("notRulesFolder"));
		else if (await port.inspect(folder.path)) skip([], message("folderLinkIsBroken"));
		else if (folder.mustExist) skip([], message("sourceFolderMissing"));
	} catch (error) {
		skip([], message("folderUnreadable", wordsOfError(error)));
	}
	return files;
}
// src/core/discovery/load.ts
const CONCURRENT_READS = 32;
async function loadFile(file, { port, config, platform: { parser } }) {
	const { entry, name, path } = file;
	const { origin, dialect } = file.folder;
	const problems = [];
	const report = reportTo(problems, path);
	const maxFileBytes = Math.floor(config.maxFileBytes);
	if ((entry.size ?? 0) > maxFileBytes) {
		const words = message("fileTooLarge", entry.size ?? 0, maxFileBytes);
		return {
			oversized: path,
			problems: [fileError(path, words)]
		};
	}
	try {
		const text = decodeRuleFile(await entry.read(maxFileBytes), report);
		if (text === void 0) return { problems };
		if (await isUnlinked(port, entry, text)) return { problems: [fileError(path, message("skippedBecause", UNLINKED))] };
		const parsed = parseRule(name, text, {
			origin,
			dialect,
			path,
			parser,
			ignoresHeader: config.frontmatter === "ignore"
		});
		return {
			rule: {
				...parsed.rule,
				file: entry.realPath,
				inPackage: file.folder.inPackage
			},
			problems: [...problems, ...parsed.problems]
		};
	} catch (error) {
		report("error", 1, message("fileUnreadable", wordsOfError(error)));
		return { problems };
	}
}
function withoutCopies(results, files) {
	const seen = new Set();
	return results.filter(({ rule }, index) => {
		if (!rule || rule.kind === "disabled") return true;
		const conditions = rule.stream?.conditions.map(({ value }) => value);
		const globs = rule.kind === "always" ? [] : rule.globs.toSorted();
		const key = JSON.stringify([
			rule.name.replace(/\.instructions$/, ""),
			conditions,
			rule.stream?.scopes,
			globs,
			rule.body
		]);
		return !(files[index]?.folder.isExtra && seen.has(key)) && seen.add(key);
	});
}
function standIn(path, folders) {
	const folder = folders.find(({ shownAs }) => `${path}/`.startsWith(`${shownAs}/`));
	const name = path.slice((folder?.shownAs.length ?? -1) + 1).replace(RULE_EXTENSION, "") || path;
	const { rule } = parseRule(name, "", {
		path,
		origin: folder?.origin
	});
	return {
		...rule,
		disabledBy: "a problem in reading it"
	};
}
const realPathOf$1 = async (port, path) => (await port.follow(path).catch(() => void 0))?.realPath ?? path;
async function loadSnapshot(port, place, config, platform, options = {}) {
	const { signal, withoutGlobal, allPackages } = options;
	const [reading, realRoot] = [{
		port,
		config,
		platform,
		signal
	}, await realPathOf$1(port, place.root)];
	const problems = [];
	const settings = await readSettings(port, place.root, realRoot, problems);
	const folders = rulesFolders(place, config, platform, settings.sources).filter(({ origin }) => origin === "project" || !withoutGlobal);
	const [atRoot, found = []] = await Promise.all([loadFolders(reading, folders, place.root, realRoot), allPackages]);
	const home = config.nested ? foldersOnTheWay(projectPath(place.cwd, place.root)) : [];
	const packages = [...new Set([...home, ...config.nested ? found : []])].map((folder) => ({
		folder,
		isHome: home.includes(folder)
	}));
	const parts = [atRoot];
	for (const inPackage of packages) parts.push(await loadPackage(reading, {
		place,
		realRoot
	}, inPackage));
	const rules = parts.flatMap((part) => part.rules);
	problems.push(...await emptySubmoduleProblems(port, place.root, folders));
	problems.push(...await outerRuleProblems(port, realRoot, await realPathOf$1(port, platform.home), rules));
	return {
		place,
		realRoot,
		settings,
		hasAllPackages: allPackages !== void 0 || !config.nested,
		rules,
		unread: parts.flatMap(({ unread }) => unread),
		oversized: parts.filter((_, at) => packages[at - 1]?.isHome !== false).flatMap(({ oversized }) => oversized),
		problems: [...problems, ...parts.flatMap((part) => part.problems)]
	};
}
const loadPackage = (reading, { place, realRoot }, inPackage) => loadFolders(reading, [packageFolder(place.root, inPackage)], place.root, realRoot);
async function loadFolders({ port, config, platform, signal }, folders, root, realRoot) {
	const walk = {
		port,
		realRoot,
		guarded: [realRoot, await realPathOf$1(port, platform.home)],
		seen: new Set(),
		problems: []
	};
	const files = [];
	for (const folder of folders) files.push(...await findRuleFiles(folder, walk));
	const read = await mapLimited(files, CONCURRENT_READS, async (file) => {
		signal?.throwIfAborted();
		return loadFile(file, {
			port,
			config,
			platform
		});
	});
	signal?.throwIfAborted();
	const results = folders.some(({ isExtra }) => isExtra) ? withoutCopies(read, files) : read;
	const skipped = [...walk.problems, ...results.flatMap(({ rule, problems }) => rule ? [] : problems)];
	const rules = results.flatMap((result) => result.rule ?? []);
	const absolute = await absoluteGlobProblems(port, rules, {
		root,
		realRoot,
		home: platform.home
	});
	return {
		rules,
		unread: [...new Set(skipped.map(({ path }) => path))].map((path) => standIn(path, folders)),
		oversized: results.flatMap((result) => result.oversized ?? []),
		problems: [
			...walk.problems,
			...results.flatMap((result) => result.problems),
			...absolute
		]
	};
}
// src/core/discovery/rule-files.ts
const IN_PACKAGE = /\/\.agents\/rules\//;
function ruleFileTest({ place, realRoot, rules, settings }, config, platform) {
	const folders = rulesFolders(place, config, platform, settings.sources).map(({ path, only }) => ({
		start: `${projectPath(path, place.root)}/`.replace(/^\/$/, ""),
		only
	}));
	const isInFolder = (path) => IN_PACKAGE.test(path) || folders.some(({ start, only }) => path.startsWith(start) && only?.test(path.slice(start.length)) !== false);
	const loaded = new Set(rules.flatMap(({ file }) => file === void 0 ? [] : projectPath(file, realRoot)));
	return (path) => path === ".agents/rules.yml" || loaded.has(path) || RULE_EXTENSION.test(path) && isInFolder(path);
}
// src/core/session/rules.ts
const fixedRules = ({ book, rules = book.rules }, config) => ({
	config,
	forAgent: () => ({
		rules,
		book,
		problems: []
	}),
	isRuleFile: () => false,
	enter: async () => []
});
var FrozenRules = class FrozenRules {
	config;
	isRuleFile;
	snapshot;
	packages;
	port;
	platform;
	byAgent = new Map();
	reading = new Map();
	constructor(snapshot, config, platform, port, packages = []) {
		this.packages = new Map(packages);
		this.snapshot = snapshot;
		this.config = config;
		this.platform = platform;
		this.port = port;
		this.isRuleFile = ruleFileTest(snapshot, config, platform);
	}
	forAgent(agent) {
		const { snapshot, config, platform, byAgent } = this;
		const rules = byAgent.get(agent.join()) ?? [...this.packages.values()].reduce((soFar, loaded) => loaded ? withPackages(soFar, loaded, platform) : soFar, sessionRules(snapshot, config, platform, agent));
		byAgent.set(agent.join(), rules);
		return rules;
	}
	async reread(snapshot) {
		const fresh = new FrozenRules(snapshot, this.config, this.platform, this.port, this.packages);
		await Promise.all([...this.packages.keys()].map((folder) => fresh.read(folder)));
		return fresh;
	}
	replace(snapshot, packages) {
		this.snapshot = snapshot;
		this.isRuleFile = ruleFileTest(snapshot, this.config, this.platform);
		this.byAgent.clear();
		if (!packages) return;
		this.reading.clear();
		this.packages.clear();
		for (const [folder, loaded] of packages) this.packages.set(folder, loaded);
	}
	async enter(paths) {
		const { reading, snapshot } = this;
		const home = foldersOnTheWay(projectPath(snapshot.place.cwd, snapshot.place.root));
		const folders = [...new Set(paths.flatMap(foldersOnTheWay))].filter((folder) => !home.includes(folder));
		const unread = this.config.nested ? folders.filter((folder) => !reading.has(folder) && !this.packages.has(folder)) : [];
		for (const folder of unread) reading.set(folder, this.read(folder));
		await Promise.all(folders.flatMap((folder) => reading.get(folder) ?? []));
		return Promise.all(unread.map(async (folder) => ({
			folder,
			problems: await reading.get(folder) ?? []
		})));
	}
	async read(folder) {
		const { snapshot, config, platform, byAgent } = this;
		const port = this.port();
		const rulesFolder = (0, node_path.join)(snapshot.place.root, folder, ".agents", "rules");
		const loaded = port && await port.inspect(rulesFolder).catch(() => false) ? await loadPackage({
			port,
			config,
			platform
		}, snapshot, {
			folder,
			isHome: false
		}) : null;
		this.packages.set(folder, loaded);
		if (!loaded) return [];
		for (const [agent, rules] of byAgent) byAgent.set(agent, withPackages(rules, loaded, platform));
		return loaded.problems;
	}
};
// src/node/files.ts
const MISSING = /^(?:ENOENT|ENOTDIR|ELOOP)$/;
const ANY_ERROR = /^/;
function unless(codes, look) {
	try {
		return look();
	} catch (error) {
		if (codes.test(error.code ?? "")) return void 0;
		throw error;
	}
}
const realPathOf = (path) => unless(ANY_ERROR, () => node_fs.realpathSync.native(path)) ?? ((0, node_path.dirname)(path) === path ? path : (0, node_path.join)(realPathOf((0, node_path.dirname)(path)), (0, node_path.basename)(path)));
const typeOf = (stats) => stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other";
function entryAt(path) {
	const [stats, realPath] = [(0, node_fs.statSync)(path), node_fs.realpathSync.native(path)];
	return {
		type: typeOf(stats),
		size: stats.size,
		realPath,
		read: async () => (0, node_fs.readFileSync)(realPath)
	};
}
const localFiles = (cwd, realRoot) => ({
	realPath: async (spelled) => projectPath(realPathOf((0, node_path.resolve)(cwd, spelled)), realRoot),
	async inspect(spelled) {
		const own = unless(MISSING, () => (0, node_fs.lstatSync)((0, node_path.resolve)(cwd, spelled)));
		if (!own) return void 0;
		const isLink = own.isSymbolicLink();
		const stats = isLink && unless(ANY_ERROR, () => (0, node_fs.statSync)((0, node_path.resolve)(cwd, spelled))) || own;
		return {
			type: typeOf(stats),
			isLink,
			size: stats.size,
			version: `${stats.ino} ${stats.size} ${stats.ctimeMs}`,
			modifiedAt: stats.mtimeMs
		};
	},
	readBytes: async (spelled) => unless(MISSING, () => (0, node_fs.readFileSync)((0, node_path.resolve)(cwd, spelled))),
	follow: async (spelled) => unless(MISSING, () => entryAt((0, node_path.resolve)(cwd, spelled))),
	list: async (spelled) => (0, node_fs.readdirSync)((0, node_path.resolve)(cwd, spelled), { withFileTypes: true }).map((child) => {
		const path = (0, node_path.resolve)(cwd, spelled, child.name);
		return {
			...unless(child.isSymbolicLink() ? ANY_ERROR : MISSING, () => entryAt(path)) ?? deadEnd(path),
			name: child.name,
			isFolder: child.isDirectory()
		};
	})
});
const localFileSystem = localFiles(".", ".");
// src/node/git.ts
const childProcess = onDemand("node:child_process");
const consumers = onDemand("node:stream/consumers");
const gitWithin = (timeout, variables = OFFLINE) => (args, cwd, input) => {
	const env = {
		...process.env,
		...variables,
		GIT_DIR: process.env.GIT_WORK_TREE && process.env.GIT_DIR
	};
	const child = childProcess().spawn("git", args, {
		cwd,
		env,
		timeout
	});
	child.stdin.on("error", () => void 0).end(input);
	const ended = Promise.all([(0, node_events.once)(child, "exit"), consumers().text(child.stderr)]);
	return {
		stdout: child.stdout,
		done: ended.then(([, stderr]) => ({
			code: child.exitCode,
			stderr
		}))
	};
};
const startGit = gitWithin();
const fetchingGit = gitWithin(void 0, {});
// src/core/languages/markdown.ts
const MARKERS = /^\uFEFF?(?:[ \t]*(?:>|(?:[-+*]|\d+[.)])(?!\S))){1,250}/gm;
const MAX_COLUMNS = 240;
function safeMarkdown(text) {
	for (const [markers] of text.matchAll(MARKERS)) if (markers.replaceAll("	", "    ").length > MAX_COLUMNS) throw new WordedError(message("markdownTooDeep"));
	return text.replace(/(?<=\d)[\u{10000}-\u{10FFFF}]/gu, "??") + (text.endsWith("\n") ? "" : "\n");
}
// src/node/ast-grep.ts
const require$1 = (0, node_module.createRequire)(__filename);
const GRAMMARS = LANGUAGES.filter(({ grammar }) => grammar);
let native;
let registered = false;
const MACHINE = `${{
	darwin: "macOS",
	linux: "Linux",
	win32: "Windows"
}[process.platform] ?? process.platform}-${process.arch.toUpperCase()}`;
const places = new Map();
const placeOf = ({ grammar }) => valueAt(places, grammar?.package ?? "", (name) => {
	try {
		const folder = (0, node_path.dirname)(require$1.resolve(name));
		return {
			folder,
			libraryPath: [(0, node_path.join)(folder, "prebuilds", `prebuild-${MACHINE}`, "parser.so"), (0, node_path.join)(folder, "parser.so")].find(node_fs.existsSync)
		};
	} catch {
		return {};
	}
});
function has(language) {
	if (!language.grammar) return true;
	const { folder, libraryPath } = placeOf(language);
	return folder ? Boolean(libraryPath) : !language.grammar.isOptional;
}
function whyMissing(language) {
	const { folder, libraryPath } = placeOf(language);
	const [extension = ""] = language.extensions;
	return folder && !libraryPath ? message("grammarLacksParser", extension, MACHINE, folder) : message("grammarNotInstalled", extension, language.grammar?.package ?? "");
}
function registrationOf(language) {
	const { languageSymbol } = require$1(language.grammar?.package ?? "");
	const { extensions, expando: expandoChar } = language;
	return {
		libraryPath: placeOf(language).libraryPath ?? "",
		languageSymbol,
		extensions,
		expandoChar
	};
}
function load({ grammar }) {
	try {
		native ??= require$1("@ast-grep/napi");
		if (!registered && grammar) {
			native.registerDynamicLanguage(Object.fromEntries(GRAMMARS.filter(has).map((one) => [one.name, registrationOf(one)])));
			registered = true;
		}
		return native;
	} catch (error) {
		throw new WordedError(message("astGrepUnloadable", reasonOf(error).split("\n", 1)[0] ?? ""), { cause: error });
	}
}
function fieldsOf(language) {
	const file = language.grammar ? (0, node_path.join)(placeOf(language).folder ?? "", "src", "node-types.json") : (0, node_path.join)((0, node_path.dirname)(require$1.resolve("@ast-grep/napi")), "lang", `${language.name}.d.ts`);
	return [...new Set((0, node_fs.readFileSync)(file, "utf8").match(/(?<=")(?!children")\w+(?=": \{\s*"multiple")/g))];
}
const readable = ({ name }, source) => name === "Markdown" ? safeMarkdown(source) : source;
const astParser = {
	has,
	whyMissing,
	parse: (language, source) => load(language).parse(language.name, readable(language, source)).root(),
	parseAsync: async (language, source) => (await load(language).parseAsync(language.name, readable(language, source))).root()
};
// src/node/package-files.ts
const packageAround = (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, "package.json")) || folder === (0, node_path.dirname)(folder) ? folder : packageAround((0, node_path.dirname)(folder));
const packageFile = (...names) => (0, node_path.join)(packageAround(__dirname), ...names);
// src/node/builtin-rules.ts
let rules;
function builtinRules() {
	return rules ??= JSON.parse((0, node_fs.readFileSync)(packageFile("lib", "builtin-rules.json"), "utf8"));
}
// src/node/platform.ts
const nodePlatform = () => ({
	home: (0, node_os.homedir)(),
	defaultAgentsHome: process.env.DSH_AGENTS_HOME,
	parser: astParser,
	builtinRules
});
// src/cli/version.ts
const { version } = JSON.parse((0, node_fs.readFileSync)(packageFile("package.json"), "utf8"));
// src/cli/hook/frozen.ts
const RULES_FILE = "rules.json";
const GIT_TIME_LIMIT_MS = 1e4;
async function readRules(options) {
	const { openProject, readSnapshot } = await Promise.resolve().then(() => require("./project.cjs")).then((n) => n.project_exports);
	const project = await openProject(options);
	return {
		version,
		config: project.config,
		snapshot: await readSnapshot(project, { isAtStart: true }),
		packages: []
	};
}
const withChecksum = (json) => `{"checksum":"${digestOf(json)}","rules":${json}}`;
function storedRules(store) {
	if (!store.list().includes(RULES_FILE)) return {};
	const text = store.read(RULES_FILE);
	const json = text.slice(text.indexOf("{", 1), -1);
	if (text !== withChecksum(json)) return { isDamaged: true };
	const rules = JSON.parse(json);
	return rules.version === version ? { rules } : {};
}
const storeRules = (store, rules) => store.write(RULES_FILE, withChecksum(JSON.stringify(rules)));
function sentByAgentTest({ ownRuleFolders }, root, home) {
	const realFolders = ownRuleFolders.map((folder) => isUserPath(folder) ? expandHome(folder, home) : (0, node_path.join)(root, folder)).filter((folder) => (0, node_fs.existsSync)(folder)).map((folder) => node_fs.realpathSync.native(folder));
	return ({ path, file }) => file !== void 0 && path.endsWith(".md") && (ownRuleFolders.some((folder) => path.startsWith(`${folder}/`)) || realFolders.some((folder) => contains(folder, file)));
}
function ourCommand(root) {
	const fromRoot = (0, node_path.relative)(root, (0, node_path.resolve)(process.argv[1] ?? ""));
	return !(0, node_path.isAbsolute)(fromRoot) && fromRoot.startsWith(`node_modules${node_path.sep}`) ? (0, node_path.normalize)(IN_PROJECT) : COMMAND;
}
function hookSettingOf(agent, { config, snapshot, packages }, store) {
	const [{ root }, { realRoot }, platform] = [
		snapshot.place,
		snapshot,
		nodePlatform()
	];
	platform.inHooks = { isSentByAgent: sentByAgentTest(agent, root, platform.home) };
	const filesIn = (cwd) => localFiles(cwd, realRoot);
	return {
		agent,
		rules: new FrozenRules(snapshot, config, platform, () => filesIn(root), packages),
		world: {
			root,
			filesIn,
			git: gitWithin(GIT_TIME_LIMIT_MS),
			store
		},
		settingsFiles: AGENT_NAMES.flatMap((name) => settingsFilesOf(name, {
			root,
			home: platform.home,
			env: process.env
		})),
		controls: {
			forgive: `${ourCommand(root)} forgive`,
			reload: "then quit and resume the session",
			hasRuleTool: false,
			cutsRepliesOff: false
		}
	};
}
// src/cli/hook/index.ts
var hook_exports = require_rolldown_runtime.__exportAll({ hook: () => hook });
const MAX_EVENT_MIB = 16;
function tailOf(path, maxBytes) {
	let file;
	try {
		file = (0, node_fs.openSync)(path, "r");
		const { size } = (0, node_fs.fstatSync)(file);
		const bytes = Buffer.allocUnsafe(Math.min(size, maxBytes));
		return bytes.toString("utf8", 0, (0, node_fs.readSync)(file, bytes, { position: size - bytes.length }));
	} catch {
		return;
	} finally {
		if (file !== void 0) (0, node_fs.closeSync)(file);
	}
}
const lookups = {
	env: process.env,
	tailOf
};
const withTrouble = (answer, trouble) => ({
	...answer,
	forUser: [lineForUser(trouble), answer.forUser ?? []].flat().join("\n")
});
function answerWithState(agent, delivery, options) {
	const { event } = delivery;
	const folder = folderOfHookSession(agent.name, event.session, options.stores);
	return withSessionLock(folder, async () => {
		const store = storeIn(folder);
		const { rules: stored, isDamaged } = storedRules(store);
		const isResumed = event.moment === "start" && event.context === "resumed" && !event.subagent;
		const frozen = stored && !isResumed && (0, node_fs.existsSync)(stored.snapshot.realRoot) ? stored : await readRules(options);
		if (frozen !== stored) storeRules(store, frozen);
		const root = frozen.snapshot.realRoot;
		noteCall(folder, {
			agent: agent.name,
			root
		});
		const setting = hookSettingOf(agent, frozen, stateStoreIn(folder));
		setting.world.othersWorkSince = (time) => hookSessionsOf(root, options.stores).filter((other) => other.folder !== folder && other.lastCall.getTime() >= time).flatMap((other) => storedWork(stateStoreIn(other.folder)) ?? []);
		const { answer, log } = await answerEvent(setting, delivery);
		const { packages } = setting.rules;
		if (packages.size > frozen.packages.length) storeRules(store, {
			...frozen,
			packages: [...packages]
		});
		addToLog(folder, log);
		return isDamaged ? withTrouble(answer, "This session's copy of the rules was damaged, so the rule files have been read again.") : answer;
	});
}
async function answerTo(agent, delivery, options) {
	try {
		return await answerWithState(agent, delivery, options);
	} catch (error) {
		const { answer } = await answerEvent(hookSettingOf(agent, await readRules(options)), delivery);
		return withTrouble(answer, `Only rules that block or ask hold in this step, as the session cannot be kept: ${reasonOf(error)}.`);
	}
}
async function replyTo(agent, text, { part = 1, ...options } = {}, time = Date.now() - process.uptime() * 1e3) {
	const parsed = parseArguments(withoutBom(text));
	if (!isJsonObject(parsed)) return { systemMessage: lineForUser("A hook was sent no whole event, so nothing was judged.") };
	const payload = asArguments(parsed);
	try {
		const event = agent.read(payload, lookups);
		if (!event) return {};
		const delivery = {
			event,
			hook: part,
			digest: digestOf(`${part} ${text}`),
			time
		};
		return agent.write(await answerTo(agent, delivery, {
			cwd: event.startFolder,
			...options
		}), payload);
	} catch (error) {
		return agent.write({ forUser: lineForUser(`The rules were not enforced in this step: ${reasonOf(error)}.`) }, payload);
	}
}
async function answerHook(agent, options) {
	const text = readInput(MAX_EVENT_MIB * 1024 * 1024);
	const reply = text === void 0 ? { systemMessage: lineForUser(`An event of over ${MAX_EVENT_MIB} MiB was not judged.`) } : await replyTo(agent, text, options);
	writeOutput(`${JSON.stringify(reply)}\n`);
	return text;
}
async function hook(agent, options) {
	if (process.stdin.isTTY) throw new Error("hook is run by an agent's hooks, with an event on stdin. install adds those hooks");
	await answerHook(agent, options);
}
// src/cli/hook/entry.ts
async function run(name, part) {
	const names = (await answerHook(HOOKED_AGENTS[name], { part }))?.match(/"(?:hook_event|tool)_name": ?"\w{1,20}"/g) ?? [];
	return names.some((one) => one.endsWith("\"SessionStart\"")) ? void 0 : [name, ...names.slice(0, 2)].join();
}
Object.defineProperty(exports, "ACTIONS", {
	enumerable: true,
	get: function() {
		return ACTIONS;
	}
});
Object.defineProperty(exports, "AGENT_NAMES", {
	enumerable: true,
	get: function() {
		return AGENT_NAMES;
	}
});
Object.defineProperty(exports, "AGENT_SETTINGS", {
	enumerable: true,
	get: function() {
		return AGENT_SETTINGS;
	}
});
Object.defineProperty(exports, "ALL_EXCEPTIONS", {
	enumerable: true,
	get: function() {
		return ALL_EXCEPTIONS;
	}
});
Object.defineProperty(exports, "ANY_FILE_TOOL", {
	enumerable: true,
	get: function() {
		return ANY_FILE_TOOL;
	}
});
Object.defineProperty(exports, "COMMAND", {
	enumerable: true,
	get: function() {
		return COMMAND;
	}
});
Object.defineProperty(exports, "FOREIGN_FOLDER", {
	enumerable: true,
	get: function() {
		return FOREIGN_FOLDER;
	}
});
Object.defineProperty(exports, "GitRefusal", {
	enumerable: true,
	get: function() {
		return GitRefusal;
	}
});
Object.defineProperty(exports, "Globs", {
	enumerable: true,
	get: function() {
		return Globs;
	}
});
Object.defineProperty(exports, "HOOKED_AGENTS", {
	enumerable: true,
	get: function() {
		return HOOKED_AGENTS;
	}
});
Object.defineProperty(exports, "HOW_TO_GET", {
	enumerable: true,
	get: function() {
		return HOW_TO_GET;
	}
});
Object.defineProperty(exports, "INTERRUPT_MODES", {
	enumerable: true,
	get: function() {
		return INTERRUPT_MODES;
	}
});
Object.defineProperty(exports, "IN_PROJECT", {
	enumerable: true,
	get: function() {
		return IN_PROJECT;
	}
});
Object.defineProperty(exports, "LANGUAGES", {
	enumerable: true,
	get: function() {
		return LANGUAGES;
	}
});
Object.defineProperty(exports, "MAX_FILE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_FILE_BYTES;
	}
});
Object.defineProperty(exports, "MISSING_OBJECT", {
	enumerable: true,
	get: function() {
		return MISSING_OBJECT;
	}
});
Object.defineProperty(exports, "Moves", {
	enumerable: true,
	get: function() {
		return Moves;
	}
});
Object.defineProperty(exports, "NO_FILE", {
	enumerable: true,
	get: function() {
		return NO_FILE;
	}
});
Object.defineProperty(exports, "NO_SETTINGS", {
	enumerable: true,
	get: function() {
		return NO_SETTINGS;
	}
});
Object.defineProperty(exports, "NoRepository", {
	enumerable: true,
	get: function() {
		return NoRepository;
	}
});
Object.defineProperty(exports, "OTHER_TOOLS", {
	enumerable: true,
	get: function() {
		return OTHER_TOOLS;
	}
});
Object.defineProperty(exports, "OpenCalls", {
	enumerable: true,
	get: function() {
		return OpenCalls;
	}
});
Object.defineProperty(exports, "RAW_DIFFERENCES", {
	enumerable: true,
	get: function() {
		return RAW_DIFFERENCES;
	}
});
Object.defineProperty(exports, "REPEAT_MODES", {
	enumerable: true,
	get: function() {
		return REPEAT_MODES;
	}
});
Object.defineProperty(exports, "RULE_EXTENSION", {
	enumerable: true,
	get: function() {
		return RULE_EXTENSION;
	}
});
Object.defineProperty(exports, "Renames", {
	enumerable: true,
	get: function() {
		return Renames;
	}
});
Object.defineProperty(exports, "Repository", {
	enumerable: true,
	get: function() {
		return Repository;
	}
});
Object.defineProperty(exports, "Rulebook", {
	enumerable: true,
	get: function() {
		return Rulebook;
	}
});
Object.defineProperty(exports, "SETTINGS_FILE", {
	enumerable: true,
	get: function() {
		return SETTINGS_FILE;
	}
});
Object.defineProperty(exports, "SOURCES", {
	enumerable: true,
	get: function() {
		return SOURCES;
	}
});
Object.defineProperty(exports, "Session", {
	enumerable: true,
	get: function() {
		return Session;
	}
});
Object.defineProperty(exports, "WITH_SCRIPTS", {
	enumerable: true,
	get: function() {
		return WITH_SCRIPTS;
	}
});
Object.defineProperty(exports, "WordedError", {
	enumerable: true,
	get: function() {
		return WordedError;
	}
});
Object.defineProperty(exports, "actionNamed", {
	enumerable: true,
	get: function() {
		return actionNamed;
	}
});
Object.defineProperty(exports, "actionOf", {
	enumerable: true,
	get: function() {
		return actionOf;
	}
});
Object.defineProperty(exports, "addTo", {
	enumerable: true,
	get: function() {
		return addTo;
	}
});
Object.defineProperty(exports, "agentCalledBy", {
	enumerable: true,
	get: function() {
		return agentCalledBy;
	}
});
Object.defineProperty(exports, "agents_exports", {
	enumerable: true,
	get: function() {
		return agents_exports;
	}
});
Object.defineProperty(exports, "allowCommand", {
	enumerable: true,
	get: function() {
		return allowCommand;
	}
});
Object.defineProperty(exports, "asArguments", {
	enumerable: true,
	get: function() {
		return asArguments;
	}
});
Object.defineProperty(exports, "asChosen", {
	enumerable: true,
	get: function() {
		return asChosen;
	}
});
Object.defineProperty(exports, "astParser", {
	enumerable: true,
	get: function() {
		return astParser;
	}
});
Object.defineProperty(exports, "branch", {
	enumerable: true,
	get: function() {
		return branch;
	}
});
Object.defineProperty(exports, "branchesIn", {
	enumerable: true,
	get: function() {
		return branchesIn;
	}
});
Object.defineProperty(exports, "brokenRules", {
	enumerable: true,
	get: function() {
		return brokenRules;
	}
});
Object.defineProperty(exports, "byPlace", {
	enumerable: true,
	get: function() {
		return byPlace;
	}
});
Object.defineProperty(exports, "byRule", {
	enumerable: true,
	get: function() {
		return byRule;
	}
});
Object.defineProperty(exports, "byteLength", {
	enumerable: true,
	get: function() {
		return byteLength;
	}
});
Object.defineProperty(exports, "callOf", {
	enumerable: true,
	get: function() {
		return callOf$1;
	}
});
Object.defineProperty(exports, "callOf$1", {
	enumerable: true,
	get: function() {
		return callOf$2;
	}
});
Object.defineProperty(exports, "callOf$2", {
	enumerable: true,
	get: function() {
		return callOf$3;
	}
});
Object.defineProperty(exports, "changeEvent", {
	enumerable: true,
	get: function() {
		return changeEvent;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "codeIn", {
	enumerable: true,
	get: function() {
		return codeIn;
	}
});
Object.defineProperty(exports, "contains", {
	enumerable: true,
	get: function() {
		return contains;
	}
});
Object.defineProperty(exports, "convertedAmong", {
	enumerable: true,
	get: function() {
		return convertedAmong;
	}
});
Object.defineProperty(exports, "counted", {
	enumerable: true,
	get: function() {
		return counted;
	}
});
Object.defineProperty(exports, "coversFolder", {
	enumerable: true,
	get: function() {
		return coversFolder;
	}
});
Object.defineProperty(exports, "cwd", {
	enumerable: true,
	get: function() {
		return cwd;
	}
});
Object.defineProperty(exports, "deadEnd", {
	enumerable: true,
	get: function() {
		return deadEnd;
	}
});
Object.defineProperty(exports, "decodeRuleFile", {
	enumerable: true,
	get: function() {
		return decodeRuleFile;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "deedAt", {
	enumerable: true,
	get: function() {
		return deedAt;
	}
});
Object.defineProperty(exports, "describeViolation", {
	enumerable: true,
	get: function() {
		return describeViolation;
	}
});
Object.defineProperty(exports, "differencesIn", {
	enumerable: true,
	get: function() {
		return differencesIn;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "endOfCommand", {
	enumerable: true,
	get: function() {
		return endOfCommand;
	}
});
Object.defineProperty(exports, "expandHome", {
	enumerable: true,
	get: function() {
		return expandHome;
	}
});
Object.defineProperty(exports, "failedFor", {
	enumerable: true,
	get: function() {
		return failedFor;
	}
});
Object.defineProperty(exports, "failureFrom", {
	enumerable: true,
	get: function() {
		return failureFrom;
	}
});
Object.defineProperty(exports, "fetchingGit", {
	enumerable: true,
	get: function() {
		return fetchingGit;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "fileName", {
	enumerable: true,
	get: function() {
		return fileName;
	}
});
Object.defineProperty(exports, "findProjectRoot", {
	enumerable: true,
	get: function() {
		return findProjectRoot;
	}
});
Object.defineProperty(exports, "finishEvent", {
	enumerable: true,
	get: function() {
		return finishEvent;
	}
});
Object.defineProperty(exports, "fixedRules", {
	enumerable: true,
	get: function() {
		return fixedRules;
	}
});
Object.defineProperty(exports, "flawFor", {
	enumerable: true,
	get: function() {
		return flawFor;
	}
});
Object.defineProperty(exports, "forgiveIn", {
	enumerable: true,
	get: function() {
		return forgiveIn;
	}
});
Object.defineProperty(exports, "frameKey", {
	enumerable: true,
	get: function() {
		return frameKey;
	}
});
Object.defineProperty(exports, "framesIn", {
	enumerable: true,
	get: function() {
		return framesIn;
	}
});
Object.defineProperty(exports, "gapProblems", {
	enumerable: true,
	get: function() {
		return gapProblems;
	}
});
Object.defineProperty(exports, "gapsIn", {
	enumerable: true,
	get: function() {
		return gapsIn;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "handlersFor", {
	enumerable: true,
	get: function() {
		return handlersFor;
	}
});
Object.defineProperty(exports, "handlersIn", {
	enumerable: true,
	get: function() {
		return handlersIn;
	}
});
Object.defineProperty(exports, "has", {
	enumerable: true,
	get: function() {
		return has$1;
	}
});
Object.defineProperty(exports, "headsOnDisk", {
	enumerable: true,
	get: function() {
		return headsOnDisk;
	}
});
Object.defineProperty(exports, "hex", {
	enumerable: true,
	get: function() {
		return hex;
	}
});
Object.defineProperty(exports, "hookSessionsOf", {
	enumerable: true,
	get: function() {
		return hookSessionsOf;
	}
});
Object.defineProperty(exports, "hookSettingOf", {
	enumerable: true,
	get: function() {
		return hookSettingOf;
	}
});
Object.defineProperty(exports, "hook_exports", {
	enumerable: true,
	get: function() {
		return hook_exports;
	}
});
Object.defineProperty(exports, "hooksFileOf", {
	enumerable: true,
	get: function() {
		return hooksFileOf;
	}
});
Object.defineProperty(exports, "inEnglish", {
	enumerable: true,
	get: function() {
		return inEnglish;
	}
});
Object.defineProperty(exports, "inTreeOrder", {
	enumerable: true,
	get: function() {
		return inTreeOrder;
	}
});
Object.defineProperty(exports, "isAlteration", {
	enumerable: true,
	get: function() {
		return isAlteration;
	}
});
Object.defineProperty(exports, "isDialect", {
	enumerable: true,
	get: function() {
		return isDialect;
	}
});
Object.defineProperty(exports, "isEmphasized", {
	enumerable: true,
	get: function() {
		return isEmphasized;
	}
});
Object.defineProperty(exports, "isEnforcedRule", {
	enumerable: true,
	get: function() {
		return isEnforcedRule;
	}
});
Object.defineProperty(exports, "isForAgent", {
	enumerable: true,
	get: function() {
		return isForAgent;
	}
});
Object.defineProperty(exports, "isGit", {
	enumerable: true,
	get: function() {
		return isGit;
	}
});
Object.defineProperty(exports, "isInScript", {
	enumerable: true,
	get: function() {
		return isInScript;
	}
});
Object.defineProperty(exports, "isMarked", {
	enumerable: true,
	get: function() {
		return isMarked;
	}
});
Object.defineProperty(exports, "isOnlyFormatted", {
	enumerable: true,
	get: function() {
		return isOnlyFormatted;
	}
});
Object.defineProperty(exports, "isOnlyOurs", {
	enumerable: true,
	get: function() {
		return isOnlyOurs;
	}
});
Object.defineProperty(exports, "isProductName", {
	enumerable: true,
	get: function() {
		return isProductName;
	}
});
Object.defineProperty(exports, "isSafe", {
	enumerable: true,
	get: function() {
		return isSafe;
	}
});
Object.defineProperty(exports, "isSendable", {
	enumerable: true,
	get: function() {
		return isSendable;
	}
});
Object.defineProperty(exports, "isSetOffByAnyChange", {
	enumerable: true,
	get: function() {
		return isSetOffByAnyChange;
	}
});
Object.defineProperty(exports, "isStored", {
	enumerable: true,
	get: function() {
		return isStored;
	}
});
Object.defineProperty(exports, "isUserPath", {
	enumerable: true,
	get: function() {
		return isUserPath;
	}
});
Object.defineProperty(exports, "jobEnd", {
	enumerable: true,
	get: function() {
		return jobEnd;
	}
});
Object.defineProperty(exports, "jobEndIn", {
	enumerable: true,
	get: function() {
		return jobEndIn;
	}
});
Object.defineProperty(exports, "jobOutput", {
	enumerable: true,
	get: function() {
		return jobOutput;
	}
});
Object.defineProperty(exports, "jsonc", {
	enumerable: true,
	get: function() {
		return jsonc;
	}
});
Object.defineProperty(exports, "judge", {
	enumerable: true,
	get: function() {
		return judge;
	}
});
Object.defineProperty(exports, "kindOf", {
	enumerable: true,
	get: function() {
		return kindOf$1;
	}
});
Object.defineProperty(exports, "labelOf", {
	enumerable: true,
	get: function() {
		return labelOf;
	}
});
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
Object.defineProperty(exports, "lazily", {
	enumerable: true,
	get: function() {
		return lazily;
	}
});
Object.defineProperty(exports, "limitOf", {
	enumerable: true,
	get: function() {
		return limitOf;
	}
});
Object.defineProperty(exports, "lineAt", {
	enumerable: true,
	get: function() {
		return lineAt;
	}
});
Object.defineProperty(exports, "listOf", {
	enumerable: true,
	get: function() {
		return listOf$1;
	}
});
Object.defineProperty(exports, "listensTo", {
	enumerable: true,
	get: function() {
		return listensTo;
	}
});
Object.defineProperty(exports, "loadSnapshot", {
	enumerable: true,
	get: function() {
		return loadSnapshot;
	}
});
Object.defineProperty(exports, "localFileSystem", {
	enumerable: true,
	get: function() {
		return localFileSystem;
	}
});
Object.defineProperty(exports, "localFiles", {
	enumerable: true,
	get: function() {
		return localFiles;
	}
});
Object.defineProperty(exports, "locator", {
	enumerable: true,
	get: function() {
		return locator;
	}
});
Object.defineProperty(exports, "logIn", {
	enumerable: true,
	get: function() {
		return logIn;
	}
});
Object.defineProperty(exports, "matchesAnyOf", {
	enumerable: true,
	get: function() {
		return matchesAnyOf;
	}
});
Object.defineProperty(exports, "matchesGained", {
	enumerable: true,
	get: function() {
		return matchesGained;
	}
});
Object.defineProperty(exports, "matchesLost", {
	enumerable: true,
	get: function() {
		return matchesLost;
	}
});
Object.defineProperty(exports, "mayHaveMoved", {
	enumerable: true,
	get: function() {
		return mayHaveMoved;
	}
});
Object.defineProperty(exports, "message", {
	enumerable: true,
	get: function() {
		return message;
	}
});
Object.defineProperty(exports, "nearMiss", {
	enumerable: true,
	get: function() {
		return nearMiss;
	}
});
Object.defineProperty(exports, "nodePlatform", {
	enumerable: true,
	get: function() {
		return nodePlatform;
	}
});
Object.defineProperty(exports, "onDemand", {
	enumerable: true,
	get: function() {
		return onDemand;
	}
});
Object.defineProperty(exports, "packageFile", {
	enumerable: true,
	get: function() {
		return packageFile;
	}
});
Object.defineProperty(exports, "packagesAmong", {
	enumerable: true,
	get: function() {
		return packagesAmong;
	}
});
Object.defineProperty(exports, "parseArguments", {
	enumerable: true,
	get: function() {
		return parseArguments;
	}
});
Object.defineProperty(exports, "parseRule", {
	enumerable: true,
	get: function() {
		return parseRule;
	}
});
Object.defineProperty(exports, "patchOf", {
	enumerable: true,
	get: function() {
		return patchOf;
	}
});
Object.defineProperty(exports, "pathToShow", {
	enumerable: true,
	get: function() {
		return pathToShow;
	}
});
Object.defineProperty(exports, "plainProblem", {
	enumerable: true,
	get: function() {
		return plainProblem;
	}
});
Object.defineProperty(exports, "pointerIn", {
	enumerable: true,
	get: function() {
		return pointerIn;
	}
});
Object.defineProperty(exports, "pointsTo", {
	enumerable: true,
	get: function() {
		return pointsTo;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
Object.defineProperty(exports, "problemAt", {
	enumerable: true,
	get: function() {
		return problemAt;
	}
});
Object.defineProperty(exports, "problemOf", {
	enumerable: true,
	get: function() {
		return problemOf$1;
	}
});
Object.defineProperty(exports, "projectPath", {
	enumerable: true,
	get: function() {
		return projectPath;
	}
});
Object.defineProperty(exports, "protect", {
	enumerable: true,
	get: function() {
		return protect;
	}
});
Object.defineProperty(exports, "readClaims", {
	enumerable: true,
	get: function() {
		return readClaims;
	}
});
Object.defineProperty(exports, "readFrames", {
	enumerable: true,
	get: function() {
		return readFrames;
	}
});
Object.defineProperty(exports, "readRules", {
	enumerable: true,
	get: function() {
		return readRules;
	}
});
Object.defineProperty(exports, "readYaml", {
	enumerable: true,
	get: function() {
		return readYaml;
	}
});
Object.defineProperty(exports, "reasonOf", {
	enumerable: true,
	get: function() {
		return reasonOf;
	}
});
Object.defineProperty(exports, "recordedCallOf", {
	enumerable: true,
	get: function() {
		return recordedCallOf;
	}
});
Object.defineProperty(exports, "redact", {
	enumerable: true,
	get: function() {
		return redact;
	}
});
Object.defineProperty(exports, "reportTo", {
	enumerable: true,
	get: function() {
		return reportTo;
	}
});
Object.defineProperty(exports, "resultOf", {
	enumerable: true,
	get: function() {
		return resultOf$1;
	}
});
Object.defineProperty(exports, "ruleFileTest", {
	enumerable: true,
	get: function() {
		return ruleFileTest;
	}
});
Object.defineProperty(exports, "rulesOfOldApproval", {
	enumerable: true,
	get: function() {
		return rulesOfOldApproval;
	}
});
Object.defineProperty(exports, "run", {
	enumerable: true,
	get: function() {
		return run;
	}
});
Object.defineProperty(exports, "runningAs", {
	enumerable: true,
	get: function() {
		return runningAs;
	}
});
Object.defineProperty(exports, "scopeText", {
	enumerable: true,
	get: function() {
		return scopeText;
	}
});
Object.defineProperty(exports, "sessionRules", {
	enumerable: true,
	get: function() {
		return sessionRules;
	}
});
Object.defineProperty(exports, "settingsFilesOf", {
	enumerable: true,
	get: function() {
		return settingsFilesOf;
	}
});
Object.defineProperty(exports, "settingsIn", {
	enumerable: true,
	get: function() {
		return settingsIn;
	}
});
Object.defineProperty(exports, "sizeText", {
	enumerable: true,
	get: function() {
		return sizeText;
	}
});
Object.defineProperty(exports, "sortedByPath", {
	enumerable: true,
	get: function() {
		return sortedByPath;
	}
});
Object.defineProperty(exports, "sourceIfText", {
	enumerable: true,
	get: function() {
		return sourceIfText;
	}
});
Object.defineProperty(exports, "splitHeader", {
	enumerable: true,
	get: function() {
		return splitHeader;
	}
});
Object.defineProperty(exports, "startGit", {
	enumerable: true,
	get: function() {
		return startGit;
	}
});
Object.defineProperty(exports, "stateStoreIn", {
	enumerable: true,
	get: function() {
		return stateStoreIn;
	}
});
Object.defineProperty(exports, "stops", {
	enumerable: true,
	get: function() {
		return stops;
	}
});
Object.defineProperty(exports, "storeIn", {
	enumerable: true,
	get: function() {
		return storeIn;
	}
});
Object.defineProperty(exports, "storedRules", {
	enumerable: true,
	get: function() {
		return storedRules;
	}
});
Object.defineProperty(exports, "stringOf", {
	enumerable: true,
	get: function() {
		return stringOf;
	}
});
Object.defineProperty(exports, "summarizeProblems", {
	enumerable: true,
	get: function() {
		return summarizeProblems;
	}
});
Object.defineProperty(exports, "textIn", {
	enumerable: true,
	get: function() {
		return textIn;
	}
});
Object.defineProperty(exports, "timeIn", {
	enumerable: true,
	get: function() {
		return timeIn;
	}
});
Object.defineProperty(exports, "toolNamed", {
	enumerable: true,
	get: function() {
		return toolNamed;
	}
});
Object.defineProperty(exports, "triggersOf", {
	enumerable: true,
	get: function() {
		return triggersOf;
	}
});
Object.defineProperty(exports, "trustInListing", {
	enumerable: true,
	get: function() {
		return trustInListing;
	}
});
Object.defineProperty(exports, "unjudgedInHooks", {
	enumerable: true,
	get: function() {
		return unjudgedInHooks;
	}
});
Object.defineProperty(exports, "valueAt", {
	enumerable: true,
	get: function() {
		return valueAt;
	}
});
Object.defineProperty(exports, "version", {
	enumerable: true,
	get: function() {
		return version;
	}
});
Object.defineProperty(exports, "withSessionLock", {
	enumerable: true,
	get: function() {
		return withSessionLock;
	}
});
Object.defineProperty(exports, "withUnixLines", {
	enumerable: true,
	get: function() {
		return withUnixLines;
	}
});
Object.defineProperty(exports, "withinTime", {
	enumerable: true,
	get: function() {
		return withinTime;
	}
});
Object.defineProperty(exports, "withoutBom", {
	enumerable: true,
	get: function() {
		return withoutBom;
	}
});
Object.defineProperty(exports, "wordsOfDisabledBy", {
	enumerable: true,
	get: function() {
		return wordsOfDisabledBy;
	}
});
Object.defineProperty(exports, "wordsOfError", {
	enumerable: true,
	get: function() {
		return wordsOfError;
	}
});
Object.defineProperty(exports, "wordsOfFailure", {
	enumerable: true,
	get: function() {
		return wordsOfFailure;
	}
});
Object.defineProperty(exports, "wordsOfProblem", {
	enumerable: true,
	get: function() {
		return wordsOfProblem;
	}
});
Object.defineProperty(exports, "writableRulesFolder", {
	enumerable: true,
	get: function() {
		return writableRulesFolder;
	}
});
Object.defineProperty(exports, "yieldToEventLoop", {
	enumerable: true,
	get: function() {
		return yieldToEventLoop;
	}
});
