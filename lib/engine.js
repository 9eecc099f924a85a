import { CallStream, Rulebook, TextStream, Workspace, astParser, eventOfSample, firstOfEachRule, isMatch, isPlainlyFreeOfSecrets, matchedText, parseRule as parseRule$1, plainProblem, problemOf } from "./parts/core.js";
// src/engine.ts
function parseRule(name, fileText, options = {}) {
	const { rule, problems } = parseRule$1(name, fileText, {
		path: options.path,
		parser: astParser
	});
	return {
		rule,
		problems: problems.map(plainProblem)
	};
}
function publish(book, stream) {
	const problems = [];
	const matchesOf = (findings) => firstOfEachRule(findings).flatMap((finding) => {
		const { rule, condition, event } = finding;
		if (!isMatch(finding)) {
			problems.push(plainProblem(problemOf(rule, condition.line, finding.failure)));
			return [];
		}
		const { start = 0, end = 0 } = finding.span ?? {};
		const text = finding.span ? matchedText(finding) : event.paths[0];
		const kind = condition.kind === "ast" ? "ast" : finding.span ? "regex" : "glob";
		return [{
			rule: rule.name,
			kind,
			condition: condition.text,
			start,
			end,
			...!rule.stream.redact && isPlainlyFreeOfSecrets(book, event) && { text }
		}];
	});
	return {
		problems,
		push(piece) {
			const hits = stream.push(piece);
			return hits.length === 0 ? [] : matchesOf(hits);
		},
		end: async () => matchesOf(await stream.end())
	};
}
function compileRules(rules, { root = process.cwd() } = {}) {
	const book = new Rulebook(rules, root, { parser: astParser });
	const workspace = new Workspace(root);
	return {
		watch({ source, tool, path }) {
			const event = eventOfSample({
				source,
				tool,
				paths: workspace.pathsAsSpelled(path),
				text: ""
			});
			return publish(book, new TextStream(book, {
				...event,
				json: void 0
			}));
		},
		watchCall: (tool) => publish(book, new CallStream(book, tool, workspace))
	};
}
export { compileRules, parseRule };
