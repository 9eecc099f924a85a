import { asArguments, parseArguments, stringOf } from "./core.js";
// src/core/history/recorded.ts
const listOf = (value) => Array.isArray(value) ? value.map(asArguments) : [];
const textIn = (content, key = "text") => stringOf(content) ?? listOf(content).map((block) => stringOf(block[key]) ?? "").join("");
const labelOf = (value) => typeof value === "object" ? "" : String(value);
const timeIn = (value) => typeof value === "number" ? value : Date.parse(labelOf(value)) || void 0;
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
// src/core/history/readers/dsh.ts
const WHOLE_FILE = /<content>\n(1: [^]*)\n\n\(End of file - total \d+ lines\)\n<\/content>$/;
function resultOf(tool, result) {
	const text = textIn(result.content);
	if (result.isError === true) return { outcome: "refused" };
	const lines = tool === "read" ? WHOLE_FILE.exec(text)?.[1] : void 0;
	const before = lines === void 0 ? tool === "write" && /\bCreated file\b/.test(text) ? null : void 0 : `${lines.replace(/^\d+: ?/gm, "")}\n`;
	return {
		outcome: /\[exit code: -?[1-9]\d*\]\s*$/.test(text.slice(-100)) ? "failed" : "passed",
		before
	};
}
function dshReader() {
	const [calls, questions] = [new OpenCalls(), new Map()];
	function read(record) {
		const [type, data] = [stringOf(record.type), asArguments(record.data)];
		const stamp = {
			id: `${labelOf(record.time)} ${labelOf(record.seq)}`,
			time: timeIn(record.time)
		};
		const message = asArguments(data.message);
		switch (type) {
			case "session": return [{
				...stamp,
				type: "start",
				session: stringOf(record.id),
				cwd: stringOf(record.cwd),
				isSubagent: record.origin === "subagent",
				preset: stringOf(record.agentPreset)
			}];
			case "assistant/message": {
				const prose = (kind) => textIn(listOf(message.content).filter((block) => block.type === kind));
				return [{
					...stamp,
					type: "reply",
					text: prose("text"),
					thinking: prose("reasoning")
				}];
			}
			case "tool/call": return calls.open(data.callId, {
				...stamp,
				tool: labelOf(data.name),
				args: parseArguments(stringOf(data.arguments) ?? "")
			});
			case "tool/result": {
				const result = message.role === "tool" ? message : listOf(message.content)[0] ?? {};
				return calls.close(result.toolCallId, ({ tool }) => resultOf(tool, result));
			}
			case "tool/code-dispatch":
			case "tool/ptc-dispatch": return [{
				...stamp,
				type: "call",
				tool: labelOf(data.name),
				args: data.arguments,
				outcome: "passed",
				...resultOf(labelOf(data.name), data)
			}];
			case "user/message": {
				const { kind, plugin } = asArguments(data.source);
				return labelOf(plugin ?? kind).endsWith("agents-rules") ? [{
					...stamp,
					type: "notice",
					text: textIn(data.content)
				}] : [];
			}
			case "approval/asked":
				questions.set(data.id, stringOf(data.reason));
				return [];
			case "approval/decided": {
				const reason = labelOf(data.outcome).startsWith("allowed") && questions.get(data.id);
				return reason ? [{
					...stamp,
					type: "approval",
					reason
				}] : [];
			}
			case "turn/end": return [...calls.flush(), {
				...stamp,
				type: "turn-end",
				isFinish: asArguments(data.reason).kind === "completed"
			}];
			default: return type !== void 0 && "data" in record ? [] : void 0;
		}
	}
	return {
		read,
		end: () => calls.flush()
	};
}
export { OpenCalls, dshReader, labelOf, listOf, textIn, timeIn };
