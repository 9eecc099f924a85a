// src/core/instruction-files.ts
const INSTRUCTION_FILES = ["AGENTS.md", "CLAUDE.md"];
export { INSTRUCTION_FILES };
