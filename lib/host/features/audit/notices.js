import { addedExceptions, commentOf, keyOfException } from '../../../core/events/exceptions.js';
import { isSendable, pathToShow } from '../../../core/judge/redact.js';
import { warn } from '../../log.js';
import { isStrict } from '../../session/exceptions.js';
export async function tellOfRuleFile(enforcer, { path, before, after }) {
    if (!enforcer.state.turn.isNews('rule file', path))
        return;
    const what = `${!after.exists ? 'deleted' : before.exists ? 'changed' : 'created'} the rule file ${await pathToShow(enforcer.book, path)}`;
    warn(`The agent ${what}`);
    enforcer.tell(`You ${what}, and the user has been told. This session keeps the rules that it began with.`, `The agent ${what}`);
}
export async function tellOfExceptions(enforcer, change) {
    const { book, state, shared } = enforcer;
    for (const exception of addedExceptions(change)) {
        const { name, reason } = exception;
        state.worklog.planted.add(keyOfException(exception));
        if (!book.rules.some((rule) => rule.name === name) ||
            !state.turn.isNews('exception', change.paths[0], keyOfException(exception)))
            continue;
        const isVoid = isStrict(state, shared.config, (rule) => rule.name === name);
        const isQuotable = await isSendable(book, [change]);
        const shown = isQuotable ? reason : 'the reason is withheld';
        const what = `${isVoid ? 'an exception that does not count' : 'an exception'} to ${name} in ${await pathToShow(book, change.paths[0] ?? '')}`;
        warn(`The agent added ${what}: ${shown}`);
        enforcer.tell(`You added ${what}, and the user has been told.${isQuotable ? `\n${commentOf(exception)}` : ''}`, `The agent added ${what}: ${shown}`);
    }
}
