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
		for (let key of __getOwnPropNames(from)) {
			if (!__hasOwnProp.call(to, key) && key !== except) {
				desc = __getOwnPropDesc(from, key);
				__defProp(to, key, {
					get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
					enumerable: !desc || desc.enumerable
				});
			}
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
const MAX_AGE_MS = 2592e6;
const CHECKSUMS = {
	hooks: (first, second) => process.getBuiltinModule("node:crypto").createHash("sha1").update(first).update(second ?? "").digest("hex"),
	commands(first, second) {
		const { crc32 } = process.getBuiltinModule("node:zlib");
		return crc32(second ?? "", crc32(first)).toString(16);
	}
};
function read(cache, sealOf) {
	try {
		const stored = (0, node_fs.readFileSync)(cache);
		const sealEnd = stored.indexOf("\n");
		const body = stored.subarray(sealEnd + 1);
		if (stored.toString("latin1", 0, sealEnd) !== sealOf(body)) return void 0;
		const end = body.indexOf("\n");
		return {
			kinds: JSON.parse(body.toString("utf8", 0, end)),
			code: body.subarray(end + 1)
		};
	} catch {
		return;
	}
}
function write(cache, sealOf, { kinds, code }) {
	const [folder, draft] = [(0, node_path.dirname)(cache), `${cache}.${process.pid}.tmp`];
	const body = Buffer.concat([Buffer.from(`${JSON.stringify(kinds)}\n`), code]);
	try {
		(0, node_fs.mkdirSync)(folder, {
			recursive: true,
			mode: 448
		});
		(0, node_fs.writeFileSync)(draft, Buffer.concat([Buffer.from(`${sealOf(body)}\n`), body]), { mode: 384 });
		(0, node_fs.renameSync)(draft, cache);
		for (const file of (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name))) if (Date.now() - (0, node_fs.statSync)(file).mtimeMs > MAX_AGE_MS) (0, node_fs.rmSync)(file);
	} catch {}
}
var CompiledScripts = class {
	folder;
	store;
	purpose;
	loaded = new Map();
	constructor(folder, store, purpose) {
		this.folder = folder;
		this.store = store;
		this.purpose = purpose;
	}
	require(name) {
		const file = (0, node_path.join)(this.folder, name);
		return (this.loaded.get(file) ?? this.load(file)).exports;
	}
	keep(kind) {
		for (const script of this.loaded.values()) script.keep(kind);
	}
	load(file) {
		const [source, checksumOf] = [(0, node_fs.readFileSync)(file), CHECKSUMS[this.purpose]];
		const sealOf = (body) => checksumOf(source, body);
		const cache = (0, node_path.join)(this.store, `${this.purpose}-${checksumOf(`${file} ${process.execPath}`)}`);
		const known = read(cache, sealOf);
		const script = new node_vm.Script(`(function (exports, require, __filename, __dirname) {${source.toString()}\n})`, {
			filename: file,
			cachedData: known?.code
		});
		const kinds = known && !script.cachedDataRejected ? known.kinds : [];
		const module = {
			exports: {},
			keep(kind) {
				if (!kinds.includes(kind)) write(cache, sealOf, {
					kinds: [...kinds, kind],
					code: script.createCachedData()
				});
			}
		};
		this.loaded.set(file, module);
		const requirePackage = (0, node_module.createRequire)(file);
		const require$1 = (name) => name.startsWith("./") ? this.require(name) : requirePackage(name);
		script.runInThisContext()(module.exports, require$1, file, this.folder);
		return module;
	}
};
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
function workingFolder() {
	try {
		return process.cwd();
	} catch {
		return;
	}
}
const mayBeInProject = (folder) => !(0, node_path.isAbsolute)(folder) || folder !== (0, node_path.dirname)(folder) && (folder === workingFolder() || (0, node_fs.existsSync)((0, node_path.join)(folder, ".git")) || mayBeInProject((0, node_path.dirname)(folder)));
function scriptsFor(purpose) {
	const [folder, store] = [(0, node_path.join)(__dirname, "..", "program"), (0, node_path.join)(dataFolder(), "compiled")];
	return mayBeInProject(store) ? {
		require: (0, node_module.createRequire)((0, node_path.join)(folder, "program.cjs")),
		keep: () => void 0
	} : new CompiledScripts(folder, store, purpose);
}
const [, name, part] = /^hook\0(\w+)(?:\0--part[\0=](\d+))?$/.exec(process.argv.slice(2).join("\0")) ?? [];
const agent = AGENT_NAMES.find((one) => one === name);
if (agent && !(0, node_fs.fstatSync)(0).isCharacterDevice()) {
	const scripts = scriptsFor("hooks");
	const { run } = scripts.require("./hook.cjs");
	run(agent, Number(part ?? 1)).then((kind) => kind && scripts.keep(kind));
} else {
	const scripts = scriptsFor("commands");
	const { main } = scripts.require("./program.cjs");
	main().then((command) => command && scripts.keep(command));
}
process.once("beforeExit", () => process.exit());
