const { appendFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { dirname, join } = process.getBuiltinModule("node:path");
import { asArguments, parseArguments } from "./core.js";
import { makeSessionFolder, sessionFolder, storeIn, storesFolder } from "./host.js";
// src/node/lock.ts
const MAX_WAIT_MS = 3e4;
const MAX_CLAIM_AGE_MS = 9e4;
const POLL_MS = 5;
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
	const withdraw = (claim) => rmSync(join(folder, claim), { force: true });
	function rivals() {
		return readdirSync(folder).filter((claim) => claim !== own).filter((claim) => isLive(claim) || void withdraw(claim));
	}
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	try {
		for (;;) {
			writeFileSync(join(folder, own), "");
			const others = rivals();
			if (others.length === 0) return await work();
			if (others.some((claim) => claim < own)) withdraw(own);
			if (Date.now() - start > MAX_WAIT_MS) throw new Error("another hook has held its state for too long");
			await new Promise((resolve) => setTimeout(resolve, POLL_MS));
		}
	} finally {
		withdraw(own);
	}
}
// src/node/hook-sessions.ts
const OWNER_FILE = "owner.json";
const LOG_FILE = "log.jsonl";
const folderOfHookSession = (agent, id, parent) => sessionFolder(`${agent}\0${id}`, parent);
const stateStoreIn = (folder) => ({
	...storeIn(join(folder, "state")),
	place: dirname(folder)
});
function withSessionLock(folder, work) {
	makeSessionFolder(folder);
	return withLock(join(folder, "lock"), work);
}
function addToLog(folder, entries) {
	const lines = entries.map((entry) => `\n${JSON.stringify({
		...entry,
		time: Date.now()
	})}`);
	if (lines.length > 0) appendFileSync(join(folder, LOG_FILE), lines.join(""), { mode: 384 });
}
function* logIn(folder) {
	const file = join(folder, LOG_FILE);
	for (const [at, line] of (existsSync(file) ? readFileSync(file, "utf8").split("\n") : []).entries()) {
		const entry = parseArguments(line);
		if (entry) yield {
			...entry,
			id: `${folder} ${at}`
		};
	}
}
function noteCall(folder, owner, mayHaveMoved) {
	const [file, now] = [join(folder, OWNER_FILE), new Date()];
	if (mayHaveMoved || !existsSync(file)) storeIn(folder).write(OWNER_FILE, JSON.stringify(owner));
	for (const path of [file, folder]) utimesSync(path, now, now);
}
function hookSessionsOf(realRoot, parent = storesFolder()) {
	return (existsSync(parent) ? readdirSync(parent) : []).flatMap((name) => {
		const [folder, file] = [join(parent, name), join(parent, name, OWNER_FILE)];
		const owner = existsSync(file) ? asArguments(parseArguments(readFileSync(file, "utf8"))) : {};
		return owner.root === realRoot ? {
			agent: owner.agent,
			root: realRoot,
			folder,
			lastCall: statSync(file).mtime
		} : [];
	}).sort((a, b) => b.lastCall.getTime() - a.lastCall.getTime());
}
export { addToLog, folderOfHookSession, hookSessionsOf, logIn, noteCall, stateStoreIn, withSessionLock };
