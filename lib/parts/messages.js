import { labelOf, listOf } from "./host.js";
import { asArguments, stringOf } from "./core.js";
import { MAX_OUTPUT_BYTES } from "./hooked.js";
import { callOf, jobEndIn } from "./tools.js";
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
function stopOf({ last_assistant_message: said, background_tasks: tasks }, { tailOf }) {
	const running = listOf(tasks).filter(({ status }) => status === "running");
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
function momentOf(payload, lookups) {
	const [id = "", tool = "", turn] = [
		payload.tool_use_id,
		payload.tool_name,
		payload.prompt_id
	].map(stringOf);
	switch (payload.hook_event_name) {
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
				...callOf(tool, asArguments(payload.tool_input)),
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
		case "SubagentStop": return payload.agent_type === "" ? void 0 : stopOf(payload, lookups);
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
		const [session, cwd, agentId] = [
			payload.session_id,
			payload.cwd,
			payload.agent_id
		].map(stringOf);
		const moment = session && cwd && isFromClaude(payload) ? momentOf(payload, lookups) : void 0;
		if (!moment || !session || !cwd) return void 0;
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
		return {
			...commonReply(rest, payload, {
				permissionDecision: decision.verdict,
				permissionDecisionReason: decision.reason
			}),
			...endsTurn && {
				continue: false,
				stopReason: endsTurn
			}
		};
	}
};
export { claude, commonReply };
