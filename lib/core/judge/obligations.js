import { isMatch } from '../conditions/kind.js';
import { withRole } from '../rules/stream.js';
import { isOneOf } from '../shell/entries.js';
import { newMatches } from './matches.js';
/** The commands of the event at which an obligation is due. `undefined` stands for the finish. */
function momentsIn({ type, isLast, commandsIn, text = '' }, due) {
    if (type === 'finish')
        return isLast || due?.atFinish ? [undefined] : [];
    return commandsIn?.(text).filter((command) => isOneOf(due?.beforeCommands ?? [], command)) ?? [];
}
/** A rule's other conditions set off its obligations or, if it has none, any change to a file that it covers. */
export const isSetOffByAnyChange = ({ stream }) => !stream.hasTrigger && withRole(stream, 'narrows').length === 0;
/** The deeds that set off a rule's obligations, and what could not be judged on the way. */
async function causesOf(book, rule, { deeds }) {
    const [causes, failures] = [[], []];
    const covers = (path) => !path.startsWith('../') && book.globs.cover(rule.globs, path);
    for (const deed of deeds) {
        const { event } = deed;
        const found = isSetOffByAnyChange(rule)
            ? undefined
            : await newMatches(book, event, (other) => other === rule);
        if (found ? found.some(isMatch) : event.paths.some(covers))
            causes.push(deed);
        else
            failures.push(...(found ?? []));
    }
    return { causes, failures };
}
/** For an event that has a `past`: a command line or a finish. */
export async function unmetObligations(book, event, wants) {
    const findings = [];
    let past;
    for (const rule of book.obliging) {
        const conditions = withRole(rule.stream, 'obliges').filter((condition) => wants?.(rule, condition) !== false);
        const moments = momentsIn(event, conditions[0]?.due);
        if (conditions.length === 0 || moments.length === 0 || !(past ??= await event.past?.()))
            continue;
        const { causes, failures } = await causesOf(book, rule, past);
        findings.push(...failures);
        for (const command of moments.filter((one) => !one || past?.isHere?.(one) !== false)) {
            const isEarlier = ({ time }) => !command || time < (past?.now ?? 0) + command.order;
            if (!causes.some(isEarlier))
                continue;
            for (const condition of conditions) {
                const owing = book
                    .testerOf(condition)
                    .owed?.(condition, causes.filter(isEarlier), { ...past, deeds: past.deeds.filter(isEarlier) }, command);
                if (owing)
                    findings.push({ rule, event, condition, span: command?.span, owing });
            }
        }
    }
    return findings;
}
