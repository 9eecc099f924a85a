import { globProblem } from '../globs.js';
import { squash } from '../near-miss.js';
import { splitList } from '../header/quotes.js';
const TRIGGERS = new Map([
    ['alwayson', 'always'],
    ['always', 'always'],
    ['manual', 'manual'],
    ['modeldecision', 'on-demand'],
    ['glob', 'glob'],
    ['globs', 'glob'],
]);
const EVERY_FILE = /^(?:\.?\/)?\*\*(?:\/\*)?$|^\*$/;
export function readTiming(header) {
    const { report } = header;
    const globs = header.words('globs');
    const written = header.text('trigger');
    const line = header.lineOf('trigger') ?? 1;
    const trigger = written === undefined ? undefined : TRIGGERS.get(squash(splitList(written).join()));
    if (written !== undefined && !trigger) {
        if (/[*/]|^\S*\.\w+$/.test(written))
            globs.push(...header.words('trigger'));
        else
            report('warning', line, `The trigger "${written}" is ignored. Use always_on, glob, model_decision or manual.`);
    }
    if (trigger === 'glob' && globs.length === 0)
        report('warning', line, 'The trigger is glob, but no globs are given. Add a globs key.');
    // A broken glob stays in the list, where it matches nothing: without it the rule might apply to every file.
    for (const glob of globs) {
        const problem = globProblem(glob.text);
        if (problem)
            report('error', glob.line, `The glob "${glob.text}" matches nothing. ${problem}`);
        else if (/\S\s+!?\*|\*\S*\s+\S+\/\*|;\s*\S*\*/.test(glob.text))
            report('warning', glob.line, `"${glob.text}" is read as one glob. Put commas between globs.`);
    }
    return { trigger, alwaysApply: header.flag('alwaysApply'), globs: globs.map(({ text }) => text) };
}
/** The kind of a rule that is enabled and has no condition. In some tools a description alone means on demand. */
export function ruleKindOf({ trigger, alwaysApply, globs }, hasDescription, descriptionSuffices) {
    if (alwaysApply)
        return 'always';
    if (trigger && trigger !== 'glob')
        return trigger;
    if (globs.some((glob) => EVERY_FILE.test(glob)) && !globs.some((glob) => glob.startsWith('!')))
        return 'always';
    if (globs.length > 0)
        return 'path';
    if (hasDescription && (alwaysApply === false || descriptionSuffices))
        return 'on-demand';
    return alwaysApply === false ? 'manual' : 'always';
}
