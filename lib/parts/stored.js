import { asArguments, contains } from "./core.js";
import { dshReader } from "./dsh.js";
import { cwdOf } from "./host.js";
// src/host/session/stored.ts
function queryOf(ctx) {
	const query = ctx.get("sessionQuery");
	if (!query) throw new Error("This profile cannot read its stored sessions.");
	return query;
}
const readStored = async (ctx, id) => queryOf(ctx).readSession(id);
async function* recentSessions(ctx, root, limit, signal, except) {
	const query = queryOf(ctx);
	const headers = (await query.filterSessions([])).map(({ header }) => header).filter(({ id, cwd }) => id !== except && cwd !== void 0 && contains(root, cwd));
	for (const header of headers.sort((a, b) => b.createdAt - a.createdAt).slice(0, limit)) {
		signal.throwIfAborted();
		const { events = [] } = await query.readSession(header.id).catch(() => void 0) ?? {};
		yield {
			name: header.id,
			steps: stepsOf([{
				...header,
				type: "session"
			}, ...events])
		};
	}
}
function stepsOf(records) {
	const reader = dshReader();
	return [...records.flatMap((record) => reader.read(asArguments(record)) ?? []), ...reader.end()];
}
const TURN_END = {
	type: "turn/end",
	data: { reason: { kind: "completed" } }
};
function recordsOf(message) {
	if (message.role !== "assistant") return message.source.kind === "user" ? [TURN_END] : [{
		type: "tool/result",
		data: { message }
	}];
	const calls = message.content.filter((block) => block.type === "tool-call");
	return [{
		type: "assistant/message",
		data: { message }
	}, ...calls.map((call) => ({
		type: "tool/call",
		data: {
			...call,
			callId: call.id
		}
	}))];
}
const conversationOf = (agent) => stepsOf([
	{
		type: "session",
		cwd: cwdOf(agent)
	},
	...agent.session.deriveMessages().flatMap(recordsOf),
	TURN_END
].map((record, seq) => ({
	...record,
	seq
})));
export { conversationOf, readStored, recentSessions, stepsOf };
