import { reportTo } from '../problem.js';
import { checkImportOnly, checkInvisible, checkLostHeader } from './body-checks.js';
import { splitHeader } from './split.js';
/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export function parseRule(name, fileText, { path = name, origin = 'project' } = {}) {
    const problems = [];
    const report = reportTo(problems, path);
    const { header, body } = splitHeader(fileText);
    if (!header)
        checkLostHeader(body, report);
    checkImportOnly(body, report);
    checkInvisible(fileText, report);
    if (body.text === '')
        report('warning', 1, 'The rule has no body, so it is disabled. Write one, or delete the file.');
    return {
        rule: { name, kind: body.text === '' ? 'disabled' : 'always', origin, path, body: body.text },
        problems,
    };
}
