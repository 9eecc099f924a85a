let node_path = require("node:path");
const require_core = require("./core.cjs");
// src/core/session/memory.ts
const UNSEEN = {
	exists: true,
	version: 0
};
var KnownHeads = class {
	known = [];
	set(head) {
		const others = this.known.filter(({ top }) => top !== head.top);
		this.known = [head, ...others].sort((a, b) => b.top.length - a.top.length);
		return this;
	}
	async at(folder) {
		return this.known.find(({ top }) => require_core.contains(top, folder)) ?? { top: folder };
	}
};
var MemoryWorld = class {
	root;
	today;
	fragments = [];
	latestEdits = [];
	heads = new KnownHeads();
	files = new Map();
	originals = new Map();
	list;
	changes = 0;
	constructor(root, { takesGlobsAsNames, today } = {}) {
		this.root = root;
		this.today = today;
		this.heads.set({ top: root });
		this.list = takesGlobsAsNames ? void 0 : async () => [];
	}
	set(path, state) {
		this.files.set(path, {
			...state,
			version: ++this.changes
		});
	}
	takeAsNew(path) {
		if (!this.files.has(path)) this.set(path, require_core.NO_FILE);
	}
	filesIn(cwd) {
		const pathOf = (spelled) => require_core.projectPath(spelled, this.root, cwd);
		const stateOf = (spelled) => this.files.get(pathOf(spelled)) ?? UNSEEN;
		return {
			realPath: async (spelled) => pathOf(spelled),
			async inspect(spelled) {
				const { exists, version } = stateOf(spelled);
				return exists ? {
					type: "file",
					isLink: false,
					size: 0,
					version: String(version)
				} : void 0;
			},
			readBytes: async (spelled) => Buffer.from(stateOf(spelled).text ?? `\0${stateOf(spelled).version}`),
			list: this.list,
			takeAsNew: (spelled) => this.takeAsNew(pathOf(spelled))
		};
	}
	async run(session, ruling, outcome, output) {
		await session.begin({
			...ruling,
			footprint: {
				...ruling.footprint,
				isOpaque: false
			}
		});
		for (const { type, paths: [path], effect, text, isFragment, madeBy } of ruling.events) {
			if (path === void 0) continue;
			if (type === "change") {
				if (!this.originals.has(path)) this.originals.set(path, this.files.get(path) ?? UNSEEN);
				this.set(path, effect === "delete" ? require_core.NO_FILE : {
					exists: true,
					text: isFragment ? void 0 : text
				});
			} else if (type === "read" && !madeBy && !this.files.has(path)) this.files.set(path, UNSEEN);
		}
		this.fragments.push(...ruling.events.filter(({ isFragment }) => isFragment));
		this.latestEdits = ruling.events.filter(({ type }) => type === "change");
		await session.after(ruling.call.id, outcome, output);
		this.followGit(ruling);
		for (const { top, branch } of await require_core.branchesIn(this.heads, this.root, ruling.footprint).switches()) this.heads.set({
			top,
			branch: outcome === "failed" ? void 0 : branch
		});
	}
	followGit({ footprint: { commands, places, commits } }) {
		for (const command of commands.filter((one) => require_core.isGit(one, "checkout", "restore") && !require_core.has(one, "--staged"))) for (const { value } of command.rest) {
			const named = require_core.projectPath(value, this.root, (0, node_path.resolve)(this.root, places[command.order]?.folder ?? ""));
			for (const [path, original] of this.originals) if (original.exists && (named === "" || `${path}/`.startsWith(`${named}/`))) this.files.set(path, original);
		}
		if (commits) this.originals.clear();
	}
};
Object.defineProperty(exports, "KnownHeads", {
	enumerable: true,
	get: function() {
		return KnownHeads;
	}
});
Object.defineProperty(exports, "MemoryWorld", {
	enumerable: true,
	get: function() {
		return MemoryWorld;
	}
});
