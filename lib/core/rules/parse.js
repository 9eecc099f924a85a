import { reportTo } from '../problem.js';
import { readAgents } from './agents.js';
import { checkImportOnly, checkInvisible, checkLostHeader, checkReferences } from './body-checks.js';
import { isHookify, readHookify, withoutHookifyKeys } from './hookify.js';
import { checkIntent } from './intent.js';
import { KEYS } from './keys.js';
import { Header } from '../header/header.js';
import { ruleKindOf, readTiming } from './kind.js';
import { checkReach } from './reach.js';
import { splitHeader } from '../header/split.js';
import { asInOmp, readStream } from './stream.js';
/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export function parseRule(name, fileText, options = {}) {
    const { path = name, origin = 'project', dialect, ignoresHeader } = options;
    const problems = [];
    const report = reportTo(problems, path);
    const sections = splitHeader(fileText);
    if (!sections.header)
        checkLostHeader(sections.body, report);
    checkImportOnly(sections.body, report);
    checkReferences(sections.body, report);
    checkInvisible(fileText, report);
    const written = ignoresHeader ? undefined : sections.header;
    const hookify = written && (dialect === 'hookify' || isHookify(written)) ? written : undefined;
    const header = new Header(hookify ? withoutHookifyKeys(hookify) : written, KEYS, report);
    const read = hookify ? readHookify(hookify, report) : readStream(header, options.parser);
    const stream = read && dialect === 'omp' ? asInOmp(read, header.all('scope').length > 0) : read;
    const timing = readTiming(header, dialect);
    if (!hookify)
        checkIntent(header, stream, timing.globs);
    if (stream)
        checkReach(stream, timing.globs, header);
    const description = header.text('description');
    const body = sections.body.text || (stream && description) || '';
    const enabled = header.flag('enabled') ?? true;
    if (enabled && body === '')
        report('warning', 1, 'The rule has no body, so it is disabled. Write one, or delete the file.');
    const disabledBy = !enabled
        ? origin === 'builtin'
            ? 'default'
            : 'enabled: false'
        : body === ''
            ? 'its empty body'
            : hookify && !stream
                ? 'a hookify key that cannot be honoured'
                : undefined;
    const rule = {
        name: header.text('name')?.replace(/\s+/g, ' ') ?? name,
        kind: disabledBy
            ? 'disabled'
            : stream
                ? 'stream'
                : ruleKindOf(timing, description !== undefined, ['omp', 'cursor', 'augment'].includes(dialect ?? '')),
        origin,
        dialect,
        path,
        body,
        description,
        globs: timing.globs,
        globsLine: header.lineOf('globs'),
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
