import { reportTo } from '../problem.js';
import { readAgents } from './agents.js';
import { checkImportOnly, checkInvisible, checkLostHeader } from './body-checks.js';
import { KEYS } from './keys.js';
import { Header } from '../header/header.js';
import { ruleKindOf, readTiming } from './kind.js';
import { checkReach } from './reach.js';
import { splitHeader } from '../header/split.js';
import { readStream } from './stream.js';
/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export function parseRule(name, fileText, options = {}) {
    const { path = name, origin = 'project', dialect, ignoresHeader } = options;
    const problems = [];
    const report = reportTo(problems, path);
    const sections = splitHeader(fileText);
    if (!sections.header)
        checkLostHeader(sections.body, report);
    checkImportOnly(sections.body, report);
    checkInvisible(fileText, report);
    const header = new Header(ignoresHeader ? undefined : sections.header, KEYS, report);
    const stream = readStream(header, options.parser);
    const timing = readTiming(header);
    if (stream)
        checkReach(stream, timing.globs, header);
    const description = header.text('description');
    const body = sections.body.text || (stream && description) || '';
    const enabled = header.flag('enabled') ?? true;
    if (enabled && body === '')
        report('warning', 1, 'The rule has no body, so it is disabled. Write one, or delete the file.');
    const disabledBy = !enabled ? 'enabled: false' : body === '' ? 'its empty body' : undefined;
    const rule = {
        name: header.text('name')?.replace(/\s+/g, ' ') ?? name,
        kind: disabledBy
            ? 'disabled'
            : stream
                ? 'stream'
                : ruleKindOf(timing, description !== undefined, dialect === 'omp' || dialect === 'cursor'),
        origin,
        dialect,
        path,
        body,
        description,
        globs: timing.globs,
        agents: readAgents(header),
        alwaysApply: timing.alwaysApply ?? false,
        stream,
        disabledBy,
    };
    // Two kinds may read one key.
    const distinct = [
        ...new Map(problems.map((problem) => [`${problem.line} ${problem.message}`, problem])).values(),
    ];
    return { rule, problems: distinct.sort((a, b) => a.line - b.line) };
}
