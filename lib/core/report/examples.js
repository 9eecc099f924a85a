import { LANGUAGES } from '../languages/index.js';
import { isHit, problemOf } from '../match/finding.js';
import { projectPath } from '../globs.js';
import { Matcher } from '../match/matcher.js';
import { channelOf } from '../match/target.js';
import { judgeText } from '../match/whole-text.js';
/** A file name for each language that the rule's globs speak of, or for every language if they speak of none. */
function likelyFiles({ globs, stream }) {
    const positive = [...globs, ...stream.scopes.flatMap(({ glob }) => glob ?? [])].filter((glob) => !glob.startsWith('!'));
    const words = new Set(positive.flatMap((glob) => glob.match(/(?<=[.{,])\w+/g) ?? []));
    const named = LANGUAGES.filter(({ extensions }) => extensions.some((extension) => words.has(extension)));
    return (named.length > 0 ? named : LANGUAGES).map(({ extensions }) => `example.${extensions[0]}`);
}
/** What an example leaves unsaid is taken to be in scope. */
async function judgeExample(rule, { text, path, tool, source }, options) {
    const anywhere = [{ source: 'tool' }];
    const isProse = source === 'text' || source === 'thinking';
    const toolScopes = rule.stream.scopes.filter((scope) => scope.source === 'tool');
    const scopes = isProse || path !== undefined
        ? rule.stream.scopes
        : (tool ?? source) === undefined
            ? anywhere
            : toolScopes.map((scope) => ({ ...scope, glob: undefined }));
    const globs = isProse || path !== undefined ? rule.globs : [];
    // For a glob as the condition, a plain string is the file.
    const files = path === undefined && rule.stream.files.length > 0 ? [text] : [];
    const matcher = new Matcher([{ ...rule, globs, stream: { ...rule.stream, scopes } }], options);
    const tools = tool === undefined
        ? new Set(['edit', 'write', ...toolScopes.flatMap((scope) => scope.tool ?? [])])
        : [tool];
    const paths = isProse ? [undefined] : path === undefined ? [...files, ...likelyFiles(rule)] : [path];
    const findings = [];
    for (const name of tools) {
        for (const file of paths) {
            const located = file === undefined ? [] : [projectPath(file, options.root)];
            findings.push(...(await judgeText(matcher, channelOf(source ?? 'tool', name), located, text)));
            if (findings.some(isHit))
                return findings;
        }
    }
    return findings;
}
/** A problem for each example that the rule gets wrong. Those of a rule with `when` cannot be run. */
export async function exampleProblems(rule, options) {
    const problems = [];
    for (const example of rule.stream.when.length > 0 ? [] : rule.stream.examples) {
        const findings = await judgeExample(rule, example, options);
        const fired = findings.some(isHit);
        const unjudged = findings.find((finding) => !isHit(finding));
        if (!fired && unjudged)
            problems.push(problemOf(unjudged));
        else if (fired !== example.mustFire) {
            const message = fired
                ? 'The rule fires on this valid example. Narrow the condition, or correct the example.'
                : 'The rule does not fire on this invalid example. Widen the condition or scope, or correct the example.';
            problems.push({ severity: 'error', path: rule.path, line: example.line, message });
        }
    }
    return problems;
}
