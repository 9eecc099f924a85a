import { isHardBlock } from '../../core/judge/policy.js';
import { quotable } from '../../core/judge/quote.js';
import { CallWatcher } from '../../core/match/call-watcher.js';
import { isHit, problemOf } from '../../core/match/finding.js';
import { reasonOf } from '../../core/problem.js';
import { wrap } from '../../core/render/frames.js';
import { renderViolation, summarizeViolations, withoutQuotes, } from '../../core/render/violations.js';
import { waitingLedger } from '../conversation.js';
import { warn } from '../log.js';
import { cwdOf } from '../read-rules.js';
import { realProjectPath } from '../real-path.js';
/** What watching a reply and checking a call have in common, for one agent. */
export class Enforcer {
    ctx;
    shared;
    agent;
    state;
    rules;
    constructor(ctx, shared, agent, rules) {
        this.ctx = ctx;
        this.shared = shared;
        this.agent = agent;
        this.state = shared.sessions.of(agent);
        this.rules = rules;
    }
    wants = (rule, condition) => !condition || !this.state.setAside.get(rule)?.has(condition.value);
    watchCall(tool, wants = this.wants) {
        return new CallWatcher(this.rules.matcher, tool, cwdOf(this.agent), wants);
    }
    /** The findings that wait only for where the call's path really leads. */
    async followLinks(call) {
        const real = call.spelledPath && (await realProjectPath(this.ctx, this.rules, cwdOf(this.agent), call.spelledPath));
        return real ? call.addPath(real) : [];
    }
    /** `nearSecret`: a `redact` rule has matched in the same reply or call, and another rule's match may overlap it. */
    async describe(finding, file, nearSecret) {
        const { matcher } = this.rules;
        const violation = {
            finding,
            file: file && (await quotable(matcher, file)),
            quote: isHit(finding) ? await quotable(matcher, finding.text) : undefined,
        };
        return nearSecret ? withoutQuotes(violation) : violation;
    }
    announce(action, violations) {
        const summary = summarizeViolations(action, violations);
        warn(summary);
        for (const { finding, file, quote } of violations) {
            const { rule, channel } = finding;
            this.state.fired.set(rule.path, (this.state.fired.get(rule.path) ?? 0) + 1);
            const event = {
                agent: this.agent,
                rule: rule.name,
                action,
                source: channel.source,
                tool: channel.tool,
                path: file,
                text: quote,
            };
            // Unlike `emit`, this keeps a listener's failure from reaching us or the other listeners.
            this.ctx.parallel('agent-rules/triggered', event).catch((error) => {
                warn(`a listener of agent-rules/triggered failed: ${reasonOf(error instanceof AggregateError ? error.errors[0] : error)}`);
            });
        }
        return summary;
    }
    /** Queues a rule for the next request, unless it is queued already. */
    send(action, violation) {
        const isQueued = waitingLedger(this.state).given('rule_violation', violation.finding.rule);
        if (isQueued && action === 'remind')
            return;
        const summary = this.announce(action, [violation]);
        if (!isQueued)
            this.state.outbox.post({
                text: renderViolation(action, violation, this.shared.config.maxBytes),
                summary,
            });
    }
    /** A rule that would have interrupted is used up. The web shows only messages, so it gets one, once a turn. */
    letThrough(violation) {
        const { rule } = violation.finding;
        const summary = summarizeViolations('pass', [violation]);
        warn(summary);
        if (this.state.turn.letThrough.has(rule))
            return;
        this.state.turn.letThrough.add(rule);
        this.tell(`The rule ${rule.name}, given above, matched again. This time nothing was stopped.`, summary);
    }
    reportUnjudged(finding) {
        const { rule, condition, channel, cause } = finding;
        const { setAside, lateProblems } = this.state;
        // Setting aside holds for calls too, so costly prose must not do it to a rule that blocks those.
        const blocks = [channel.source, 'tool'].some((source) => isHardBlock(rule, source, this.shared.config.ttsr));
        const setsAside = cause === 'costly' && !blocks;
        if (setsAside)
            setAside.set(rule, new Set(setAside.get(rule)).add(condition.value));
        const problem = problemOf(finding);
        if ([...this.rules.problems, ...lateProblems].some(({ severity, path, line }) => severity === 'error' && path === problem.path && line === problem.line))
            return;
        lateProblems.push(problem);
        const outcome = setsAside ? 'is set aside for this session' : 'could not be judged';
        warn(`${problem.path}:${problem.line}: ${problem.message}${setsAside ? ` It ${outcome}.` : ''}`);
        this.tell(`A condition of the rule ${rule.name} ${outcome}.`, `A condition of ${rule.name} ${outcome} (${problem.path}:${problem.line})`);
    }
    tell(text, summary) {
        this.state.outbox.post({ text: wrap('system-reminder', '', text, this.shared.config.maxBytes), summary });
    }
}
