/** The rule parser and matcher, without the host. See docs/engine.md. */
import { isMatch } from './core/conditions/kind.js';
import { Workspace } from './core/events/workspace.js';
import { matchedText, problemOf } from './core/judge/finding.js';
import { firstOfEachRule } from './core/judge/judge.js';
import { Rulebook } from './core/judge/rulebook.js';
import { CallStream, TextStream } from './core/judge/streams.js';
import { parseRule as parse } from './core/rules/parse.js';
import { eventOfSample } from './core/tools/sample.js';
import { astParser as parser } from './node/ast-grep.js';
/** Reads the text of one rule file. `path` is the file to name in problems; it defaults to `name`. */
export function parseRule(name, fileText, options = {}) {
    return parse(name, fileText, { path: options.path, parser });
}
function publish(stream) {
    const problems = [];
    const matchesOf = (findings) => firstOfEachRule(findings).flatMap((finding) => {
        const { rule, condition, event } = finding;
        if (!isMatch(finding)) {
            problems.push(problemOf(rule, condition.line, finding.failure));
            return [];
        }
        const { start = 0, end = 0 } = finding.span ?? {};
        const text = finding.span ? matchedText(finding) : event.paths[0];
        const kind = condition.kind === 'ast' ? 'ast' : finding.span ? 'regex' : 'glob';
        return [
            {
                rule: rule.name,
                kind,
                condition: condition.text,
                start,
                end,
                ...(!rule.stream.redact && { text }),
            },
        ];
    });
    return {
        problems,
        push(piece) {
            const hits = stream.push(piece);
            return hits.length === 0 ? [] : matchesOf(hits);
        },
        end: async () => matchesOf(await stream.end()),
    };
}
/** Compiles the stream rules among `rules`. `root` is the project root, by default the working directory. */
export function compileRules(rules, { root = process.cwd() } = {}) {
    const book = new Rulebook(rules, root, { parser });
    const workspace = new Workspace(root);
    return {
        watch({ source, tool, path }) {
            const event = eventOfSample({ source, tool, paths: workspace.pathsAsSpelled(path), text: '' });
            return publish(new TextStream(book, { ...event, json: undefined }));
        },
        watchCall: (tool) => publish(new CallStream(book, tool, workspace)),
    };
}
