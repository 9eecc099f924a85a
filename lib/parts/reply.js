import { reasonOf, wordsOfError } from "./core.js";
import { linesOf, paragraph } from "./parts.js";
// src/core/report/style.ts
const PLAIN = {
	bold: String,
	dim: String,
	red: String,
	yellow: String,
	green: String
};
// src/host/features/commands/reply.ts
const englishOf = (parts) => linesOf(parts, PLAIN).join("\n").trim();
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
		const parts = await run();
		return {
			kind: "success",
			text: openable(englishOf(parts)),
			parts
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
