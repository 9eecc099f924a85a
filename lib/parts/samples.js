import { describeViolation, inEnglish, kindOf, message } from "./core.js";
// src/core/scan/samples.ts
const WORDS = Symbol("words");
function shownMatch(result) {
	const { file, line, isRemoval, place, owing, condition, access } = result;
	const why = place ?? owing ? void 0 : kindOf(condition).explain?.(condition) ?? (access && message(`access.${access}`));
	const what = describeViolation({
		...result,
		isOnDisk: true
	});
	const words = why ? message("explained", what, why) : what;
	return {
		file,
		line,
		isRemoval,
		text: inEnglish(words),
		[WORDS]: words,
		excerpt: result.excerpt()
	};
}
const spread = (groups, count) => groups.flatMap((group) => group.map((sample, rank) => ({
	sample,
	rank
}))).sort((a, b) => a.rank - b.rank).slice(0, count).map(({ sample }) => sample);
export { WORDS, shownMatch, spread };
