import { kindOf } from '../conditions/index.js';
import { extensionsOf } from '../languages/files.js';
import { toolNamed } from '../tools/index.js';
import { triggersOf } from './stream.js';
const hasNoFile = ({ source, tool = '' }) => source !== 'tool' || toolNamed(tool).runsCommands === true;
const takesChanges = ({ source, tool }) => source === 'tool' && (tool === undefined || toolNamed(tool).changesFiles === true);
/** Reports conditions that are sound, but could never meet a text. It is an error if that leaves the rule nothing. */
export function checkReach(stream, globs, header) {
    const { scopes } = stream;
    const reachable = scopes.filter((scope) => !hasNoFile(scope) || (globs.length === 0 && scope.glob === undefined));
    const positive = globs.filter((glob) => !glob.startsWith('!'));
    const reach = {
        anyText: reachable.length > 0,
        changes: reachable.some(takesChanges),
        extensions: [
            reachable.filter(takesChanges).flatMap(({ glob }) => extensionsOf(glob)),
            positive.length > 0 ? positive.flatMap(extensionsOf) : [undefined],
        ],
    };
    const firstOfEachKind = triggersOf(stream).filter(({ kind }, index, all) => all[index - 1]?.kind !== kind);
    const checks = firstOfEachKind.map((condition) => ({
        line: condition.line,
        ...(kindOf(condition).checkReach?.(reach) ?? { canFire: reach.anyText }),
    }));
    const canFire = checks.some((check) => check.canFire);
    const report = (line, message) => header.report(canFire ? 'warning' : 'error', line, canFire ? message : `This rule can never fire. ${message}`);
    // The default scope is meant to be narrowed by globs.
    const scopeLine = header.lineOf('scope');
    if (reachable.length < scopes.length && scopeLine !== undefined) {
        report(scopeLine, 'Prose and shell commands have no file, so with globs those scopes match nothing. Drop the globs, or move them into the scope: tool(*.ts).');
    }
    for (const { line, advice } of checks)
        if (advice && scopes.length > 0)
            report(line, advice);
}
