const { closeSync, existsSync, fstatSync, openSync, readSync, writeSync } = process.getBuiltinModule("node:fs");
import { asArguments, digestOf, parseArguments, reasonOf, storedWork, withoutBom } from "./core.js";
import { answerEvent, lineForUser, readRules, settingOf, storeRules, storedRules } from "./frozen.js";
import { addToLog, folderOfHookSession, hookSessionsOf, noteCall, stateStoreIn, withSessionLock } from "./hook-sessions.js";
import { storeIn } from "./host.js";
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
	for (let size; size = transfer(() => readSync(0, chunk));) if ((room -= size) >= 0) chunks.push(Buffer.from(chunk.subarray(0, size)));
	return room < 0 ? void 0 : Buffer.concat(chunks).toString();
}
function writeOutput(text) {
	let rest = Buffer.from(text);
	while (rest.length > 0) rest = rest.subarray(transfer(() => writeSync(1, rest)) ?? rest.length);
}
// src/cli/hook/index.ts
const MAX_EVENT_MIB = 16;
function tailOf(path, maxBytes) {
	let file;
	try {
		file = openSync(path, "r");
		const { size } = fstatSync(file);
		const bytes = Buffer.allocUnsafe(Math.min(size, maxBytes));
		return bytes.toString("utf8", 0, readSync(file, bytes, { position: size - bytes.length }));
	} catch {
		return;
	} finally {
		if (file !== void 0) closeSync(file);
	}
}
const lookups = {
	env: process.env,
	tailOf
};
function answerWithState(agent, delivery, options) {
	const { event } = delivery;
	const folder = folderOfHookSession(agent.name, event.session, options.stores);
	return withSessionLock(folder, async () => {
		const store = storeIn(folder);
		const stored = storedRules(store);
		const isResumed = event.moment === "start" && event.context === "resumed" && !event.subagent;
		const frozen = stored && !isResumed && existsSync(stored.snapshot.realRoot) ? stored : await readRules(options);
		if (frozen !== stored) storeRules(store, frozen);
		const root = frozen.snapshot.realRoot;
		noteCall(folder, {
			agent: agent.name,
			root
		}, frozen !== stored);
		const setting = settingOf(agent, frozen, stateStoreIn(folder));
		setting.world.othersWorkSince = (time) => hookSessionsOf(root, options.stores).filter((other) => other.folder !== folder && other.lastCall.getTime() >= time).flatMap((other) => storedWork(stateStoreIn(other.folder)) ?? []);
		const { answer, log } = await answerEvent(setting, delivery);
		const { packages } = setting.rules;
		if (packages.size > frozen.packages.length) storeRules(store, {
			...frozen,
			packages: [...packages]
		});
		addToLog(folder, log);
		return answer;
	});
}
async function answerTo(agent, delivery, options) {
	try {
		return await answerWithState(agent, delivery, options);
	} catch (error) {
		const { answer } = await answerEvent(settingOf(agent, await readRules(options)), delivery);
		const trouble = lineForUser(`Only rules that block or ask hold in this step, as the session cannot be kept: ${reasonOf(error)}.`);
		return {
			...answer,
			forUser: [trouble, answer.forUser ?? []].flat().join("\n")
		};
	}
}
async function replyTo(agent, text, { part = 1, ...options } = {}, time = Date.now() - process.uptime() * 1e3) {
	const parsed = parseArguments(withoutBom(text));
	if (parsed === void 0) return { systemMessage: lineForUser("A hook was sent no whole event, so nothing was judged.") };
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
export { hook };
