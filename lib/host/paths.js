import { CallWatcher } from '../core/match/call-watcher.js';
import { changesFile } from '../core/match/tools.js';
import { renderFrame } from '../core/render/frames.js';
import { clip } from '../core/text.js';
import { Blocks } from './blocks.js';
import { shownLedger, waitingLedger } from './conversation.js';
import { gateCalls } from './gate.js';
import { interruptReplies } from './interrupts.js';
import { cwdOf } from './read-rules.js';
import { realProjectPath } from './real-path.js';
const LEADS = {
    read: (file) => `This rule applies to ${file} and files like it.`,
    stop: (file) => `The harness paused your reply, because this rule applies to ${file} and you had not seen it. ` +
        'Nothing in that reply was run. Go on, with the rule in mind.',
    deny: (file) => `This rule applies to ${file} and you had not seen it, so the call did not run. Make it again, with the rule in mind.`,
};
/** Gives the model each path rule with its first read of a matching file, and before its first change to one. */
export function paths(ctx, shared) {
    const { config, sessions } = shared;
    function rulesOf(agent) {
        const { rules } = sessions.of(agent);
        return rules?.rules.some(({ kind }) => kind === 'path') ? rules : undefined;
    }
    /** A watcher that matches nothing, and only finds out which file a call is about. */
    const locator = (agent, { matcher }, tool) => new CallWatcher(matcher, tool, cwdOf(agent), () => false);
    async function unseenRules(agent, rules, call, duringCalls) {
        if (!call.spelledPath)
            return [];
        const real = await realProjectPath(ctx, rules, cwdOf(agent), call.spelledPath);
        const files = real ? [...call.paths, real] : call.paths;
        const matching = rules.rules.filter(({ kind, globs }) => kind === 'path' && files.some((file) => rules.matcher.globs.cover(globs, file)));
        const ledger = matching.length > 0 ? shownLedger(agent, duringCalls) : undefined;
        return matching.filter((rule) => !ledger?.since('path_match', rule));
    }
    function letterFor(occasion, rules, call) {
        const file = clip(call.paths.at(-1) ?? '', 200);
        const lead = LEADS[occasion](file);
        return {
            text: rules
                .map((rule) => renderFrame({ tag: 'system-reminder', reason: 'path_match', rule, lead }, config.maxBytes))
                .join('\n\n'),
            summary: `Path ${rules.length === 1 ? 'rule' : 'rules'} ${rules.map(({ name }) => name).join(', ')} for ${file}`,
        };
    }
    function observe(agent, rules) {
        const blocks = new Blocks();
        /** `null` once a call has been dealt with. */
        const calls = new Map();
        async function stopFor(call) {
            const { turn } = sessions.of(agent);
            const unseen = (await unseenRules(agent, rules, call, false)).filter((rule) => turn.mayPauseFor(rule));
            return unseen.length > 0
                ? { ...letterFor('stop', unseen, call), onRetry: () => turn.countPause(unseen) }
                : undefined;
        }
        return (chunk) => {
            const event = blocks.read(chunk);
            if (event?.source !== 'tool' || calls.get(event.index) === null)
                return undefined;
            const call = calls.get(event.index) ?? locator(agent, rules, event.tool);
            call.push(event.piece);
            const { action } = call.channel;
            const isReady = changesFile(action) && call.spelledPath !== undefined;
            calls.set(event.index, isReady || (action !== undefined && !changesFile(action)) ? null : call);
            return isReady ? stopFor(call) : undefined;
        };
    }
    interruptReplies(ctx, shared, (agent) => {
        const rules = rulesOf(agent);
        return rules && observe(agent, rules);
    });
    gateCalls(ctx, shared, async (agent, { name, arguments: args }) => {
        const rules = rulesOf(agent);
        if (!rules)
            return undefined;
        const call = locator(agent, rules, name);
        call.push(JSON.stringify(args ?? {}));
        const changes = changesFile(call.channel.action);
        const unseen = changes || call.channel.action === 'read' ? await unseenRules(agent, rules, call, true) : [];
        const state = sessions.of(agent);
        const waiting = waitingLedger(state);
        const unsent = unseen.filter((rule) => !waiting.since('path_match', rule));
        if (unsent.length > 0)
            state.outbox.push(letterFor(changes ? 'deny' : 'read', unsent, call));
        return changes && unseen.length > 0 ? letterFor('deny', unseen, call).text : undefined;
    });
}
