import { inEnglish } from "./core.js";
// src/host/shared.ts
const ailing = (words, status = "degraded") => ({
	status,
	detail: inEnglish(words),
	words
});
const wordsOfHealth = ({ words }) => words;
export { ailing, wordsOfHealth };
