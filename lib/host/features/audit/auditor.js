import { kindOf } from '../../../core/conditions/index.js';
import { ruleFileTest } from '../../../core/discovery/rule-files.js';
import { readState } from '../../../core/events/files.js';
import { Repository } from '../../../core/git/repository.js';
import { byRule } from '../../../core/judge/finding.js';
import { judge } from '../../../core/judge/judge.js';
import { pathToShow, redact } from '../../../core/judge/redact.js';
import { eventOfChange } from '../../../core/work/file-change.js';
import { footprintOf } from '../../../core/work/footprint.js';
import { WorkTree } from '../../../core/work/tree.js';
import { Watch } from '../../../core/work/watch.js';
import { eventsOf } from '../../calls/events.js';
import { sessionGit } from '../../files/git.js';
import { filesOf } from '../../files/workspace.js';
import { warn } from '../../log.js';
import { Enforcer } from '../stream/enforcer.js';
/** For one turn of one agent: finds what its calls have changed, and judges that. */
export class Auditor {
    setting;
    files;
    tree;
    isRuleFile;
    /** The calls that may still be at work, and the watch over the time since the last call. */
    jobs = [];
    betweenCalls;
    constructor(setting) {
        const { ctx, shared, state, rules, fs } = setting;
        const { place, realRoot } = rules.snapshot;
        this.setting = setting;
        this.files = filesOf(fs, place.root, realRoot);
        this.isRuleFile = ruleFileTest(rules.snapshot, shared.config, shared.platform);
        this.tree = new WorkTree({
            files: this.files,
            repository: new Repository(sessionGit(ctx, state.agent), place.root),
            matters: (path) => this.isRuleFile(path) || (!path.startsWith('../') && rules.book.watchesFile(path)),
            tell: (topic, message) => this.tellOnce(topic, message),
        });
    }
    /** A new one each time, since it remembers the files that it has seen. */
    get enforcer() {
        const { ctx, shared, state, rules } = this.setting;
        return new Enforcer(ctx, shared, state.agent, rules);
    }
    stateOf = (path) => readState(this.files, path);
    /** Looks at the files before a call. What it gives is to be called after it, with whether it goes on as a job. */
    async before(call) {
        const { ctx, state, rules, open } = this.setting;
        const events = await eventsOf(ctx, state.agent, rules, call);
        const footprint = footprintOf(call.name, call.arguments, events, this.enforcer.workspace);
        const { isOpaque, named, bringsIn, commands, lingers } = footprint;
        if (!isOpaque && named.length === 0 && !(bringsIn && open.size > 0))
            return undefined;
        const pausesJobs = isOpaque || bringsIn !== undefined;
        if (pausesJobs)
            await this.catchUp();
        const watch = new Watch(this.tree, open);
        await watch.begin(events, named, footprint, isOpaque && rules.book.fileRules.length > 0);
        return async (isJob) => {
            if (isOpaque && (isJob || lingers))
                this.jobs.push(footprint);
            // The next watch begins first, so that nothing that a job does falls between the two.
            if (pausesJobs)
                await this.watchJobs();
            await this.review(await watch.end(), { tool: call.name.toLowerCase(), madeBy: commands });
        };
    }
    /** Judges what background jobs have changed since the last look. */
    async catchUp({ goesOn = false } = {}) {
        const watch = this.betweenCalls;
        this.betweenCalls = undefined;
        if (!watch)
            return;
        if (goesOn)
            await this.watchJobs();
        await this.review(await watch.end(), {
            tool: 'bash',
            madeBy: this.jobs.flatMap(({ commands }) => commands),
        });
    }
    close() {
        this.betweenCalls?.abandon();
    }
    async watchJobs() {
        const { jobs, setting } = this;
        if (jobs.length === 0 || this.betweenCalls)
            return;
        this.betweenCalls = new Watch(this.tree, setting.open);
        const use = {
            commits: jobs.some(({ commits }) => commits),
            bringsIn: jobs.findLast(({ bringsIn }) => bringsIn)?.bringsIn,
        };
        await this.betweenCalls.begin([], jobs.flatMap(({ named }) => named), use, setting.rules.book.fileRules.length > 0);
    }
    async review(changes, maker) {
        if (changes.length === 0)
            return;
        const { enforcer } = this;
        const { book, state } = enforcer;
        const changeOf = new Map();
        for (const change of changes) {
            state.worklog.recordChange(change);
            if (this.isRuleFile(change.path))
                await this.tellOfRuleFile(change);
            else
                for (const violation of await this.violationsIn(change, maker, enforcer))
                    changeOf.set(violation, change);
        }
        const decision = enforcer.decide([...changeOf.keys()], 'after-call');
        enforcer.reportUnjudged(decision.unjudged);
        for (const [rule, violations] of byRule(decision.owe)) {
            for (const change of new Set(violations.flatMap((violation) => changeOf.get(violation) ?? [])))
                state.worklog.debts.add({ rule, book, change, call: maker });
            enforcer.send('owe', violations);
        }
        enforcer.letPass(decision);
        // A protected file that has been put back is guarded again.
        await state.worklog.debts.standing(this.stateOf, (debt) => changes.some(({ path }) => path === debt.change.path));
    }
    async violationsIn(change, maker, { book, wants }) {
        const { path, before, after, judged } = change;
        if (judged === 'all')
            return [];
        if (after.exists && (before.isTooLarge || after.isTooLarge))
            this.tellOnce('size', `A changed file is over 5 MiB, so its text was not judged: ${await pathToShow(book, path)}`);
        const isUnjudged = (rule, condition) => wants(rule, condition) && !(judged && kindOf(condition).isAboutPaths);
        return redact(book, await judge(book, eventOfChange(change, maker), isUnjudged));
    }
    async tellOfRuleFile({ path, before, after }) {
        const { enforcer } = this;
        if (!enforcer.state.turn.isNews('rule file', path))
            return;
        const what = `${!after.exists ? 'deleted' : before.exists ? 'changed' : 'created'} the rule file ${await pathToShow(enforcer.book, path)}`;
        warn(`The agent ${what}`);
        enforcer.tell(`You ${what}, and the user has been told. This session keeps the rules that it began with.`, `The agent ${what}`);
    }
    tellOnce(topic, message) {
        const { notices } = this.setting.state.worklog;
        if (notices.size === notices.add(topic).size)
            return;
        warn(message);
        this.enforcer.tell(`${message}.`, message);
    }
}
