import { MAX_FILE_BYTES, RAW_DIFFERENCES, Rulebook, WordedError, differencesIn, isSafe, message, pointerIn, projectPath, reasonOf, sortedByPath, sourceIfText, valueAt, wordsOfError, wordsOfFailure } from "./core.js";
import { changedFiles, judgeFiles, severityOf, unshownByCommits } from "./verdicts.js";
import { WORDS, shownMatch, spread } from "./samples.js";
import { turnedOn } from "./history.js";
import { dateOf } from "./stats.js";
// src/core/git/commits.ts
const MAX_COUNT = 2 ** 31 - 1;
async function recentCommits(repository, count, since = -1e400) {
	if (!await repository.commit("HEAD")) return {
		commits: [],
		isCutShort: false
	};
	const flags = [
		"--first-parent",
		`--max-count=${Math.min(count, MAX_COUNT)}`,
		"--encoding=UTF-8"
	];
	const output = await repository.ask("rev-list", ...flags, "--format=%H %ct %P%x00%s", "HEAD", "--");
	const commits = Array.from(output?.matchAll(/(\w+) (\d*) (\w*)[\w ]*\0([^\n]*)/g) ?? [], ([, id = "", seconds, parent, subject = ""]) => ({
		id,
		parent: parent || void 0,
		time: Number(seconds) * 1e3,
		subject
	})).filter(({ time }) => time >= since);
	const last = commits.at(-1);
	const stored = last && !last.parent ? await repository.ask("cat-file", "commit", last.id) : void 0;
	const isCutShort = /^tree \w+\nparent /.test(stored ?? "");
	return {
		commits: isCutShort ? commits.slice(0, -1) : commits,
		isCutShort
	};
}
async function differencesOfCommit(repository, commit) {
	const base = commit.parent ?? await repository.emptyTree();
	return sortedByPath(differencesIn(await repository.list("diff-tree", "-r", ...RAW_DIFFERENCES, base, commit.id, "--")));
}
// src/core/history/commits.ts
const MAX_HELD_MEGABYTES = 32;
function worthReading(differences, book) {
	const watched = new Set(differences.filter(({ path }) => book.watchesFile(path)));
	const ends = differences.filter(({ before, after }) => !before || !after);
	const mayBeRenames = ends.some(({ before }) => before) && ends.some(({ after }) => after) && ends.some((end) => watched.has(end));
	return differences.filter((one) => watched.has(one) || mayBeRenames && (!one.before || !one.after));
}
function holdingLimit() {
	let held = 0;
	return (text = "") => {
		if ((held += text.length) > MAX_HELD_MEGABYTES * 2 ** 20) throw new WordedError(message("commitTooLarge", MAX_HELD_MEGABYTES));
	};
}
async function replayCommits(tried, commits, options) {
	const { repository, book: all, parser, config, maxSamples = 3, signal } = options;
	const { rules, book } = turnedOn(tried, all, parser);
	const totals = new Map(rules.map((rule) => {
		return [rule, {
			total: {
				name: rule.name,
				path: rule.path,
				severity: severityOf(rule, config.ttsr),
				hits: 0,
				commits: 0,
				unjudged: 0,
				samples: [],
				...unshownByCommits(rule)
			},
			groups: []
		}];
	}));
	const shown = new Set(rules.filter((rule) => unshownByCommits(rule)?.isPartlyJudged !== false));
	const watching = new Rulebook([...shown], all.root, { parser });
	const reader = {
		maxBytes: MAX_FILE_BYTES,
		isRuleFile: (path) => options.isRuleFile(projectPath(path, all.root)),
		textOf(_, bytes) {
			signal?.throwIfAborted();
			return bytes && !pointerIn(bytes) ? sourceIfText(bytes) : void 0;
		}
	};
	const result = {
		rules: [],
		summary: {
			commits: 0,
			failed: 0
		},
		unread: []
	};
	async function judgeCommit(commit) {
		const differences = shown.size > 0 ? worthReading(await differencesOfCommit(repository, commit), watching) : [];
		const changes = {
			repository,
			differences,
			reader,
			onHeld: holdingLimit()
		};
		const found = new Map();
		const foundBy = (rule) => valueAt(found, rule, () => ({
			hits: 0,
			matches: []
		}));
		let isFailed = false;
		const judging = {
			book,
			defaults: config.ttsr,
			wants: (rule) => shown.has(rule),
			changes
		};
		await judgeFiles(changedFiles(changes), judging, ({ results, failures }) => {
			options.onProgress?.(result.summary.commits);
			for (const failed of failures) foundBy(failed.rule).failed ??= failed;
			for (const one of results) {
				if (foundBy(one.rule).hits++ < maxSamples) foundBy(one.rule).matches.push(shownMatch(one));
				isFailed ||= one.severity === "error";
			}
		});
		const subject = found.size > 0 && await isSafe(book, commit.subject) ? commit.subject : void 0;
		for (const [rule, { total, groups }] of totals) {
			const { hits, failed, matches } = foundBy(rule);
			if (total.needs !== void 0 || failed) total.unjudged++;
			total.failure ??= failed?.failure;
			total[WORDS] ??= failed && wordsOfFailure(failed);
			total.hits += hits;
			if (hits > 0 && total.commits++ < maxSamples) groups.push(matches.map((match) => ({
				commit: commit.id,
				date: dateOf(commit.time),
				subject,
				...match
			})));
		}
		if (isFailed) result.summary.failed++;
		result.summary.commits++;
	}
	for (const commit of commits) {
		if (signal?.aborted) break;
		options.onProgress?.(result.summary.commits);
		await judgeCommit(commit).catch((error) => {
			if (!signal?.aborted) result.unread.push({
				commit: commit.id,
				reason: reasonOf(error),
				[WORDS]: wordsOfError(error)
			});
		});
	}
	result.rules = Array.from(totals.values(), ({ total, groups }) => ({
		...total,
		samples: spread(groups, maxSamples)
	})).sort((a, b) => b.hits - a.hits);
	return result;
}
export { recentCommits, replayCommits };
