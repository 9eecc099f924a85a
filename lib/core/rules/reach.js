import { languageOf } from '../languages/index.js';
const SOURCE_TOOLS = [undefined, 'write', 'edit', 'str_replace_editor'];
const hasNoFile = ({ source, tool }) => source !== 'tool' || tool === 'bash' || tool === 'pwsh';
/** The extensions that a glob ends in. `undefined` stands for any. */
const extensionsOf = (glob) => /\.\{?([\w,]+)\}?$/.exec(glob ?? '')?.[1]?.split(',') ?? [undefined];
/** Reports conditions that are sound, but could never meet a text. It is an error if that leaves the rule nothing. */
export function checkReach({ patterns, queries, files, scopes, hasOnlyWhen }, globs, header) {
    const reachable = scopes.filter((scope) => !hasNoFile(scope) || (globs.length === 0 && scope.glob === undefined));
    const sourceScopes = reachable.filter(({ source, tool }) => source === 'tool' && SOURCE_TOOLS.includes(tool));
    const positive = globs.filter((glob) => !glob.startsWith('!'));
    const limits = [
        sourceScopes.flatMap(({ glob }) => extensionsOf(glob)),
        positive.length > 0 ? positive.flatMap(extensionsOf) : [undefined],
    ];
    const lacksGrammar = (extension) => extension !== undefined && !languageOf(`.${extension}`);
    const queriesCanFire = queries.length > 0 && limits.every((extensions) => !extensions.every(lacksGrammar));
    const canFire = files.length > 0 || queriesCanFire || ((patterns.length > 0 || hasOnlyWhen) && reachable.length > 0);
    const report = (line, message) => header.report(canFire ? 'warning' : 'error', line ?? 1, canFire ? message : `This rule can never fire. ${message}`);
    // The default scope is meant to be narrowed by globs.
    if (reachable.length < scopes.length && header.lineOf('scope') !== undefined) {
        report(header.lineOf('scope'), 'Prose and shell commands have no file, so with globs those scopes match nothing. Drop the globs, or move them into the scope: tool(*.ts).');
    }
    const unsupported = [...new Set(limits.flat().filter(lacksGrammar))];
    if (queries.length > 0 && scopes.length > 0 && sourceScopes.length === 0) {
        report(queries[0]?.line, 'An astCondition is judged only on written or edited source. Add tool:write and tool:edit to the scope.');
    }
    else if (queries.length > 0 && unsupported.length > 0) {
        report(queries[0]?.line, `There is no grammar for .${unsupported.join(', .')} files, so an astCondition skips them. Use a condition there.`);
    }
}
