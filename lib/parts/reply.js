import { reasonOf, wordsOfError } from "./core.js";
import { PLAIN, linesOf, paragraph } from "./cli.js";
// src/host/features/commands/reply.ts
const isLines = (reply) => typeof reply[0] === "string";
const englishOf = (reply) => (isLines(reply) ? reply : linesOf(reply, PLAIN)).join("\n").trim();
var Refusal = class extends Error {
	parts;
	constructor(parts, options) {
		super(englishOf(parts), options);
		this.parts = parts;
	}
};
const FITS_IN_A_ROW = 60;
const openable = (text) => (text.length <= FITS_IN_A_ROW || text.includes("\n") ? text : `${text}\n`).toWellFormed();
async function replyOf(run) {
	try {
		const reply = await run();
		return {
			kind: "success",
			text: openable(englishOf(reply)),
			parts: isLines(reply) ? void 0 : reply
		};
	} catch (error) {
		const parts = error instanceof Refusal ? error.parts : [paragraph(wordsOfError(error))];
		return {
			kind: "error",
			text: openable(reasonOf(error)),
			parts
		};
	}
}
export { Refusal, replyOf };
