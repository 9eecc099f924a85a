import { MAX_FILES, NO_SETTINGS, asArguments, byteLength, contains, findProjectRoot, loadSnapshot, parseRule, reasonOf, reportTo, sessionRules, withDeadline } from "./core.js";
import { cwdOf, hostFileSystem, startFolderOf } from "./host.js";
import { dshReader } from "./dsh.js";
import * as v from "valibot";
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
// src/core/discovery/rule-source.ts
const Files = v.pipe(v.array(v.object({
	name: v.string(),
	text: v.string()
})), v.maxLength(MAX_FILES));
async function loadSource(source, place, config, { parser }, signal) {
	const rules = [];
	const problems = [];
	try {
		const files = await withDeadline((own) => source.load({
			...place,
			signal: own
		}), signal);
		if (!v.is(Files, files)) throw new TypeError(`it must return a list of at most ${MAX_FILES} { name, text }`);
		for (const { name, text } of files) {
			const path = `${source.name}:${name}`;
			if (byteLength(text) > config.maxFileBytes) {
				reportTo(problems, path)("error", 1, `Skipped: it is over maxFileBytes (${config.maxFileBytes}). Split it, or raise the limit.`);
				continue;
			}
			const parsed = parseRule(name, text, {
				origin: "plugin",
				path,
				parser,
				ignoresHeader: config.frontmatter === "ignore"
			});
			rules.push(parsed.rule);
			problems.push(...parsed.problems);
		}
	} catch (error) {
		signal?.throwIfAborted();
		reportTo(problems, `${source.name}:`)("error", 1, `This rule source failed: ${reasonOf(error)}. /rules reload tries it again.`);
	}
	return {
		rules,
		problems
	};
}
// src/host/session/read-rules.ts
function namesOf(ctx, agent) {
	const preset = ctx.get("agentPresets")?.composedPreset(agent.ctx);
	return [agent.session.header.origin === "subagent" ? "sub" : "main", ...preset ? [preset] : []];
}
function rulesFor(ctx, { config, platform }, agent, snapshot) {
	return sessionRules(snapshot, config, platform, namesOf(ctx, agent));
}
async function readFiles(ctx, { config, platform }, cwd, signal) {
	try {
		const fs = ctx.get("fs");
		if (!fs) throw new Error("this profile has no file system service (ctx.fs)");
		const port = hostFileSystem(fs, signal);
		const root = await findProjectRoot(port, cwd, config.projectRootMarkers);
		return await loadSnapshot(port, {
			cwd,
			root
		}, config, platform, { signal });
	} catch (error) {
		signal?.throwIfAborted();
		const problems = [{
			severity: "error",
			path: ".agents/rules",
			line: 1,
			message: `No rule files were read: ${reasonOf(error)}.`
		}];
		return {
			place: {
				cwd,
				root: cwd
			},
			realRoot: cwd,
			settings: NO_SETTINGS,
			rules: [],
			unread: [],
			oversized: [],
			problems,
			failed: true
		};
	}
}
async function readSnapshot(ctx, shared, cwd, signal) {
	const files = await readFiles(ctx, shared, cwd, signal);
	const all = [files, ...await Promise.all([...shared.sources.values()].map((source) => loadSource(source, files.place, shared.config, shared.platform, signal)))];
	return {
		...files,
		rules: all.flatMap(({ rules }) => rules),
		problems: all.flatMap(({ problems }) => problems)
	};
}
function parentOf(ctx, { sessions }, { session: { header } }) {
	if (header.origin !== "subagent" || !header.parentSession) return void 0;
	const parent = ctx.get("agents")?.get(header.parentSession);
	return parent && sessions.of(parent);
}
async function likelyRules(ctx, shared, agent) {
	return rulesFor(ctx, shared, agent, parentOf(ctx, shared, agent)?.rules?.snapshot ?? await readSnapshot(ctx, shared, startFolderOf(agent)));
}
export { conversationOf, likelyRules, parentOf, readSnapshot, readStored, recentSessions, rulesFor, stepsOf };
