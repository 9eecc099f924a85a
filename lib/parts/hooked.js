// src/core/agents/hooked.ts
const AGENT_NAMES = [
	"claude",
	"codex",
	"gemini"
];
const MAX_OUTPUT_BYTES = 1048576;
export { AGENT_NAMES, MAX_OUTPUT_BYTES };
