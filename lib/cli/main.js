#!/usr/bin/env node
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
let node_vm = require("node:vm");
let node_os = require("node:os");
node_module = __toESM(node_module, 1);
// src/core/agents/hooked.ts
const AGENT_NAMES = [
	"claude",
	"codex",
	"gemini"
];
// src/node/code-cache.ts
const SEAL_BYTES = 20;
const MAX_AGE_MS = 2592e6;
const sha1 = (...parts) => parts.reduce((hash, part) => hash.update(part), (0, node_crypto.createHash)("sha1")).digest();
function read(cache, source) {
	try {
		const stored = (0, node_fs.readFileSync)(cache);
		const body = stored.subarray(SEAL_BYTES);
		if (!sha1(source, body).equals(stored.subarray(0, SEAL_BYTES))) return void 0;
		const end = body.indexOf("\n");
		return {
			kinds: JSON.parse(body.toString("utf8", 0, end)),
			code: body.subarray(end + 1)
		};
	} catch {
		return;
	}
}
function write(cache, source, { kinds, code }) {
	const [folder, draft] = [(0, node_path.dirname)(cache), `${cache}.${process.pid}.tmp`];
	const body = Buffer.concat([Buffer.from(`${JSON.stringify(kinds)}\n`), code]);
	try {
		(0, node_fs.mkdirSync)(folder, {
			recursive: true,
			mode: 448
		});
		(0, node_fs.writeFileSync)(draft, Buffer.concat([sha1(source, body), body]), { mode: 384 });
		(0, node_fs.renameSync)(draft, cache);
		for (const file of (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name))) if (Date.now() - (0, node_fs.statSync)(file).mtimeMs > MAX_AGE_MS) (0, node_fs.rmSync)(file);
	} catch {}
}
function requireCompiled(file, folder) {
	const source = (0, node_fs.readFileSync)(file);
	const cache = (0, node_path.join)(folder, sha1(`${file} ${process.execPath}`).toString("hex"));
	const known = read(cache, source);
	const script = new node_vm.Script(`(function (exports, require, __filename, __dirname) {${source.toString()}\n})`, {
		filename: file,
		cachedData: known?.code
	});
	const [exports, kinds] = [{}, known && !script.cachedDataRejected ? known.kinds : []];
	script.runInThisContext()(exports, (0, node_module.createRequire)(file), file, (0, node_path.dirname)(file));
	return {
		exports,
		keep(kind) {
			if (!kinds.includes(kind)) write(cache, source, {
				kinds: [...kinds, kind],
				code: script.createCachedData()
			});
		}
	};
}
// src/node/data-folder.ts
const NAME = "dsh-agents-rules";
function dataFolder({ platform, env } = process) {
	if (platform === "darwin") return (0, node_path.join)((0, node_os.homedir)(), "Library", "Application Support", NAME);
	if (platform === "win32") return (0, node_path.join)(env.LOCALAPPDATA || (0, node_path.join)((0, node_os.homedir)(), "AppData", "Local"), NAME, "Data");
	return (0, node_path.join)(env.XDG_DATA_HOME || (0, node_path.join)((0, node_os.homedir)(), ".local", "share"), NAME);
}
// src/cli/main.ts
const { enableCompileCache } = node_module.default;
enableCompileCache?.();
const [, name, part] = /^hook\0(\w+)(?:\0--part[\0=](\d+))?$/.exec(process.argv.slice(2).join("\0")) ?? [];
const agent = AGENT_NAMES.find((one) => one === name);
if (agent && !(0, node_fs.fstatSync)(0).isCharacterDevice() && (0, node_path.isAbsolute)(dataFolder())) {
	const { exports: hook, keep } = requireCompiled((0, node_path.join)(__dirname, "..", "hook.cjs"), (0, node_path.join)(dataFolder(), "compiled"));
	hook.run(agent, Number(part ?? 1)).then(keep);
	process.once("beforeExit", () => process.exit());
} else import("../parts/program.js").then(({ main }) => main());
