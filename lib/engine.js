/** The rule parser and matcher, without the host. See docs/engine.md. */
import { CallWatcher } from './core/match/call-watcher.js';
import { conditionText, isHit, problemOf } from './core/match/finding.js';
import { projectPath } from './core/globs.js';
import { Matcher } from './core/match/matcher.js';
import { channelOf } from './core/match/target.js';
import { Watcher as TextWatcher } from './core/match/watcher.js';
import { parseRule as parse } from './core/rules/parse.js';
import { astParser, checkAst } from './node/ast-grep.js';
/** Reads the text of one rule file. `path` is the file to name in problems; it defaults to `name`. */
export function parseRule(name, fileText, options = {}) {
    return parse(name, fileText, { path: options.path, checkAst });
}
function publish(watching) {
    const problems = [];
    const matchesOf = (findings) => findings.flatMap((finding) => {
        if (!isHit(finding)) {
            problems.push(problemOf(finding));
            return [];
        }
        const { rule, type, condition, start, end, text } = finding;
        return [
            {
                rule: rule.name,
                kind: type,
                condition: conditionText(condition),
                start,
                end,
                ...(!rule.stream.redact && { text }),
            },
        ];
    });
    return {
        problems,
        push(piece) {
            const findings = watching.push(piece);
            return findings.length === 0 ? [] : matchesOf(findings);
        },
        end: async () => matchesOf(await watching.end()),
    };
}
/** Compiles the stream rules among `rules`. `root` is the project root, by default the working directory. */
export function compileRules(rules, { root = process.cwd() } = {}) {
    const matcher = new Matcher(rules, { parser: astParser, root });
    return {
        watch: ({ source, tool, path }) => publish(new TextWatcher(matcher, channelOf(source, tool), path === undefined ? [] : [projectPath(path, root)])),
        watchCall: (tool) => publish(new CallWatcher(matcher, tool)),
    };
}
