import { labelOf, listOf } from "./host.js";
// src/core/agents/claude/tools.ts
const TOOLS = new Map([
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
function callOf(name, input) {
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
			edits: listOf(input.edits).map((edit) => ({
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
		tool: TOOLS.get(name) ?? name.toLowerCase(),
		args: input
	};
}
const JOB_END = /^<(?:task-notification|retrieval_status)>[^]{0,99}?<task.id>(\w+)<[^]{0,2000}?<status>(completed|failed|killed|stopped)<\/status>\s*(.*)/;
function jobEndIn(text) {
	const [, job, status, rest = ""] = JOB_END.exec(text) ?? [];
	if (!job) return void 0;
	return {
		job,
		hasPassed: status === "completed" && !/exit.code\W+[1-9]/.test(rest),
		output: /<output>\n([^]*)<\/output>/.exec(text)?.[1],
		outputFile: /<output-file>(.+)<\/output-file>/.exec(text)?.[1]
	};
}
export { callOf, jobEndIn };
