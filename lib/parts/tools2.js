import { asArguments, singleQuoted, stringOf } from "./core.js";
import { labelOf, textIn } from "./host.js";
const { posix, win32 } = process.getBuiltinModule("node:path");
// src/core/agents/shell.ts
const shellToolIn = (folder = "") => /^(?:[a-z]:|\\\\)/i.test(folder) ? "pwsh" : "bash";
// src/core/agents/codex/tools.ts
const NAMESPACE = /^(?:collaboration|multi_agent_v1|clock|message_user)_*/;
const TOOLS$1 = new Map([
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
function lineOf(command) {
	if (!Array.isArray(command)) return stringOf(command) ?? "";
	const words = command.map(labelOf);
	return /^(?:-l?c|-Command)$/.test(words.at(-2) ?? "") && words.length <= 4 ? words.at(-1) ?? "" : words.map(singleQuoted).join(" ");
}
const SHELL_PATCH = /^\s*((?:cd ([\w./-]+|'[^']*'|"[^"$`]*") && )?apply_patch) ?<< ?(['"]?)(\w+)\3\n([^]*?)\n\4$/m;
function patchIn(line) {
	const [whole, start = "", folder = "", quote, , patch = ""] = SHELL_PATCH.exec(line) ?? [];
	return whole === line.trimEnd() && (quote || !/\$\(|`/.test(patch)) ? {
		start,
		folder: folder.replace(/^['"]|['"]$/g, ""),
		patch
	} : void 0;
}
const SHELL = /^(?:Bash|exec_command|shell|shell_command)$/;
function callOf$1(name, args, folder) {
	if (SHELL.test(name)) {
		const line = lineOf(args.cmd ?? args.command);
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
		tool: TOOLS$1.get(bare) ?? bare,
		args
	};
}
function recordedCallOf(name, args, folder) {
	const handed = SHELL.test(name) ? patchIn(lineOf(args.cmd ?? args.command)) : void 0;
	if (!handed) return callOf$1(name, args, folder);
	const { resolve } = shellToolIn(folder) === "pwsh" ? win32 : posix;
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
// src/core/agents/gemini/tools.ts
const TOOLS = new Map([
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
const NOTES = /^(?:write_todos|update_topic|enter_plan_mode|tracker_\w+)$/;
const withoutAt = (path, { exists }) => path.startsWith("@") && !exists(path.replace(/[/\\].*/, "")) ? path.replace(/^@[/\\]*/, "") : path;
function callOf(name, input, around) {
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
		tool: NOTES.test(name) ? "todo_write" : TOOLS.get(name) ?? name.replace(/^mcp_([^_]+)_/, "mcp__$1__"),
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
const WRAPPED = /<untrusted_context[^>\n]*>\n([^]*?)\n<\/untrusted_context>/;
const NOT_RUN = /^Command (?:injection detected|was cancelled by user before it could start)/;
const JOB_START = /^Command (?:moved to background \(|is running in background\. )PID: (\d+)/;
const STATUS_LINE = /^(?:Exit Code: -?\d+|Signal: \w+)$/;
function statusLinesAtEnd(text) {
	const lines = text.split("\n").flatMap((line) => line.trim() || []);
	return lines.slice(lines.findLastIndex((line) => !STATUS_LINE.test(line)) + 1);
}
function commandResult(text, display) {
	const said = WRAPPED.exec(text)?.[1] ?? text;
	const job = JOB_START.exec(said)?.[1];
	if (job) return {
		outcome: "running",
		job
	};
	if (!said.startsWith("Output: ")) return {
		outcome: NOT_RUN.test(said) ? "refused" : "ended",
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
function resultOf(name, text, display) {
	if (name === "run_shell_command") return commandResult(text, display);
	return {
		outcome: "passed",
		endedJobs: name === "list_background_processes" ? jobsEndedIn(textIn(display)) : []
	};
}
export { callOf, callOf$1, endOfCommand, isInScript, patchOf, recordedCallOf, resultOf };
