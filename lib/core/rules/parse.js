import { globProblem } from '../match/globs.js';
import { reportTo } from '../problem.js';
import { checkImportOnly, checkInvisible, checkLostHeader } from './body-checks.js';
import { Header } from './header/header.js';
import { splitHeader } from './split.js';
import { readStream } from './stream.js';
/** A broken glob stays in the list, where it matches nothing: without it the rule might apply to every file. */
function readGlobs(header) {
    return header.words('globs').map(({ text, line }) => {
        const problem = globProblem(text);
        if (problem)
            header.report('error', line, `The glob "${text}" matches nothing. ${problem}`);
        return text;
    });
}
/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export function parseRule(name, fileText, options = {}) {
    const { path = name, origin = 'project' } = options;
    const problems = [];
    const report = reportTo(problems, path);
    const sections = splitHeader(fileText);
    if (!sections.header)
        checkLostHeader(sections.body, report);
    checkImportOnly(sections.body, report);
    checkInvisible(fileText, report);
    const header = new Header(sections.header, report);
    const stream = readStream(header, options.checkAst);
    const description = header.text('description');
    const body = sections.body.text || (stream && description) || '';
    const enabled = header.flag('enabled') ?? true;
    if (enabled && body === '')
        report('warning', 1, 'The rule has no body, so it is disabled. Write one, or delete the file.');
    const rule = {
        name: header.text('name')?.replace(/\s+/g, ' ') ?? name,
        kind: !enabled || body === '' ? 'disabled' : stream ? 'stream' : 'always',
        origin,
        path,
        body,
        description,
        globs: readGlobs(header),
        alwaysApply: header.flag('alwaysApply') ?? false,
        stream,
        disabledBy: !enabled ? 'enabled: false' : body === '' ? 'its empty body' : undefined,
    };
    return { rule, problems: problems.sort((a, b) => a.line - b.line) };
}
