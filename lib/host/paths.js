import { CallWatcher } from '../core/match/call-watcher.js';
import { changesFile } from '../core/match/tools.js';
import { MAX_PAUSES } from '../core/judge/turn.js';
import { pathDenial, renderLeftOut, renderPathRules } from '../core/render/path-rules.js';
import { clip } from '../core/text.js';
import { Blocks } from './blocks.js';
import { shownLedger, waitingLedger } from './conversation.js';
import { gateCalls } from './gate.js';
import { interruptReplies } from './interrupts.js';
import { cwdOf } from './read-rules.js';
import { realProjectPath } from './real-path.js';
import { warn } from './log.js';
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
        const state = sessions.of(agent);
        const ledger = matching.length > 0 ? shownLedger(state, duringCalls) : undefined;
        return matching.filter((rule) => !ledger?.given('path_match', rule) && !state.turn.pathRules.leftOut.has(rule));
    }
    /** One turn's path rules share `maxBytes`. Those that do not fit are named instead, and hold up nothing. */
    function withinBudget(agent, occasion, rules, call) {
        const { turn, outbox } = sessions.of(agent);
        const { maxBytes } = config;
        const { bytes: spent, leftOut } = turn.pathRules;
        const message = renderPathRules(occasion, rules, call.paths.at(-1) ?? '', { maxBytes, spent });
        turn.pathRules.bytes += message.bytes;
        const rest = rules.slice(message.given.length);
        if (rest.length > 0) {
            const note = renderLeftOut(rest, maxBytes);
            warn(clip(note.summary, 300));
            if (leftOut.size === 0)
                outbox.post(note);
            for (const rule of rest)
                leftOut.add(rule);
        }
        return message.given.length > 0 ? message : undefined;
    }
    function observe(agent, rules) {
        const blocks = new Blocks();
        /** `null` once a call has been dealt with. */
        const calls = new Map();
        async function stopFor(call) {
            const { pathRules } = sessions.of(agent).turn;
            const unseen = pathRules.pauses < MAX_PAUSES ? await unseenRules(agent, rules, call, false) : [];
            const message = unseen.length > 0 ? withinBudget(agent, 'pause', unseen, call) : undefined;
            if (!message || ++pathRules.pauses < MAX_PAUSES)
                return message;
            const summary = `Paused ${MAX_PAUSES} times, so further path rules come with denied calls. ${message.summary}`;
            warn(summary);
            return { text: message.text, summary };
        }
        function take(chunk) {
            const event = blocks.read(chunk);
            if (event?.source !== 'tool' || calls.get(event.index) === null)
                return undefined;
            const call = calls.get(event.index) ?? locator(agent, rules, event.tool);
            call.push(event.piece);
            const { action } = call.channel;
            const isReady = changesFile(action) && call.spelledPath !== undefined;
            calls.set(event.index, isReady || (action !== undefined && !changesFile(action)) ? null : call);
            return isReady ? stopFor(call) : undefined;
        }
        return { take };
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
        const unsent = unseen.filter((rule) => !waiting.given('path_match', rule));
        const message = unsent.length > 0 && withinBudget(agent, changes ? 'deny' : 'read', unsent, call);
        if (message)
            state.outbox.post(message);
        const coming = unseen.filter((rule) => !state.turn.pathRules.leftOut.has(rule));
        return changes && coming.length > 0 ? pathDenial(coming) : undefined;
    });
}
