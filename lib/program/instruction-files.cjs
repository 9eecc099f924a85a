// src/core/instruction-files.ts
const INSTRUCTION_FILES = ["AGENTS.md", "CLAUDE.md"];
Object.defineProperty(exports, "INSTRUCTION_FILES", {
	enumerable: true,
	get: function() {
		return INSTRUCTION_FILES;
	}
});
