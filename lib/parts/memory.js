import { NO_FILE, projectPath } from "./core.js";
// src/core/session/memory.ts
var MemoryWorld = class {
	root;
	fragments = [];
	files = new Map();
	list;
	changes = 0;
	constructor(root, { takesGlobsAsNames = false } = {}) {
		this.root = root;
		this.list = takesGlobsAsNames ? void 0 : async () => [];
	}
	set(path, state) {
		this.files.set(path, {
			...state,
			version: ++this.changes
		});
	}
	takeAsNew(path) {
		if (!this.files.has(path)) this.set(path, NO_FILE);
	}
	filesIn(cwd) {
		const pathOf = (spelled) => projectPath(spelled, this.root, cwd);
		const stateOf = (spelled) => this.files.get(pathOf(spelled)) ?? {
			exists: true,
			version: 0
		};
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
	async run(session, ruling, outcome) {
		await session.begin({
			...ruling,
			footprint: {
				...ruling.footprint,
				isOpaque: false
			}
		});
		for (const { type, paths: [path], effect, text, isFragment, madeBy } of ruling.events) {
			if (path === void 0) continue;
			if (type === "change") this.set(path, effect === "delete" ? NO_FILE : {
				exists: true,
				text: isFragment ? void 0 : text
			});
			else if (type === "read" && !madeBy && !this.files.has(path)) this.files.set(path, {
				exists: true,
				version: 0
			});
		}
		this.fragments.push(...ruling.events.filter(({ isFragment }) => isFragment));
		await session.after(ruling.call.id, outcome);
	}
};
export { MemoryWorld };
