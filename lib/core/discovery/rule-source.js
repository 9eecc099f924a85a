import * as v from 'valibot';
import { withDeadline } from '../deadline.js';
import { reasonOf, reportTo } from '../problem.js';
import { parseRule } from '../rules/parse.js';
import { byteLength } from '../text.js';
import { MAX_FILES } from './walk.js';
const Files = v.pipe(v.array(v.object({ name: v.string(), text: v.string() })), v.maxLength(MAX_FILES));
/** What goes wrong with a source is a problem. It rejects only when `signal` aborts. */
export async function loadSource(source, place, config, { parser }, signal) {
    const rules = [];
    const problems = [];
    try {
        const files = await withDeadline((own) => source.load({ ...place, signal: own }), signal);
        if (!v.is(Files, files))
            throw new TypeError(`it must return a list of at most ${MAX_FILES} { name, text }`);
        for (const { name, text } of files) {
            const path = `${source.name}:${name}`;
            if (byteLength(text) > config.maxFileBytes) {
                reportTo(problems, path)('error', 1, `Skipped: it is over maxFileBytes (${config.maxFileBytes}). Split it, or raise the limit.`);
                continue;
            }
            const parsed = parseRule(name, text, {
                origin: 'plugin',
                path,
                parser,
                ignoresHeader: config.frontmatter === 'ignore',
            });
            rules.push(parsed.rule);
            problems.push(...parsed.problems);
        }
    }
    catch (error) {
        signal?.throwIfAborted();
        reportTo(problems, `${source.name}:`)('error', 1, `This rule source failed: ${reasonOf(error)}. /rules reload tries it again.`);
    }
    return { rules, problems };
}
