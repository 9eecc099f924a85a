import { kindOf } from '../../../core/conditions/index.js';
import { ruleFileTest } from '../../../core/discovery/rule-files.js';
import { addedExceptions, keyOfException } from '../../../core/events/exceptions.js';
import { Repository } from '../../../core/git/repository.js';
import { byRule } from '../../../core/judge/finding.js';
import { judge } from '../../../core/judge/judge.js';
import { pathToShow, redact } from '../../../core/judge/redact.js';
import { withWrappers } from '../../../core/shell/command.js';
import { Debt } from '../../../core/work/debts.js';
import { eventOfChange } from '../../../core/work/file-change.js';
import { footprintOf } from '../../../core/work/footprint.js';
import { WorkTree } from '../../../core/work/tree.js';
import { Watch } from '../../../core/work/watch.js';
import { eventsOf } from '../../calls/events.js';
import { jobIdOf, outcomeOf } from '../../compat/outcomes.js';
import { sessionGit } from '../../files/git.js';
import { filesOf } from '../../files/workspace.js';
import { warn } from '../../log.js';
import { enterPackages } from '../../session/packages.js';
import { Enforcer } from '../stream/enforcer.js';
import { withAnswers } from '../stream/questions.js';
import { tellOfExceptions, tellOfRuleFile } from './notices.js';
import { standingDebts } from './owed.js';
/** For one turn of one agent: finds what its calls have changed, and judges that. */
export class Auditor {
    setting;
    tree;
    isRuleFile;
    /** The calls that may still be at work, and the watch over the time since the last call. */
    jobs = [];
    betweenCalls;
    constructor(setting) {
        const { ctx, shared, state, rules, fs } = setting;
        const { place, realRoot } = rules.snapshot;
        this.setting = setting;
        this.isRuleFile = ruleFileTest(rules.snapshot, shared.config, shared.platform);
        this.tree = new WorkTree({
            files: filesOf(fs, place.root, realRoot),
            repository: new Repository(sessionGit(ctx, state.agent), place.root),
            matters: (path) => this.isRuleFile(path) ||
                (!path.startsWith('../') && this.books.some((book) => book.watchesFile(path))),
            prepare: (paths) => this.enter(paths),
            tell: (topic, message) => this.tellOnce(topic, message),
        });
    }
    /** A new one each time, since it remembers the files that it has seen. */
    get enforcer() {
        const { ctx, shared, state, rules } = this.setting;
        return new Enforcer(ctx, shared, state.agent, state.rules ?? rules);
    }
    /** A subagent's changes count for its parent, which may have other rules. */
    get books() {
        const { rules, state } = this.setting;
        return [...new Set([state, state.top].map((one) => (one.rules ?? rules).book))];
    }
    /** A subagent's parent has to know a package's obligations too. */
    async enter(paths) {
        const { ctx, shared, state } = this.setting;
        for (const one of new Set([state, state.top]))
            await enterPackages(ctx, shared, one, paths);
    }
    get asksGit() {
        return this.books.some(({ fileRules }) => fileRules.length > 0);
    }
    stagedStateOf = async (path) => (await this.tree.stagedStateOf(path)) ?? this.enforcer.stateOf(path);
    /** Looks at the files before a call. What it gives is to be called after it. */
    async before(call) {
        const { ctx, shared, state, open } = this.setting;
        const events = await eventsOf(ctx, shared, state, call);
        // Also in a file that no rule covers, from which it could be moved.
        for (const event of events.filter(({ type }) => type === 'change'))
            for (const exception of addedExceptions(event))
                state.worklog.planted.add(keyOfException(exception));
        const footprint = footprintOf(call.name, call.arguments, events, this.enforcer.workspace);
        const { isOpaque, named, bringsIn, lingers } = footprint;
        const pausesJobs = isOpaque || bringsIn !== undefined;
        const needsWatch = isOpaque || named.length > 0 || (pausesJobs && open.size > 0);
        if (pausesJobs)
            await this.catchUp();
        const entry = state.worklog.open(this.books.some(({ obliging }) => obliging.size > 0) ? events : []);
        const watch = needsWatch ? new Watch(this.tree, open) : undefined;
        await watch?.begin(events, named, footprint, isOpaque && this.asksGit);
        return async (result) => {
            entry.close(outcomeOf(ctx, state.agent, result));
            if (isOpaque && (lingers || jobIdOf(result) !== undefined))
                this.jobs.push({ ...footprint, entry });
            // The next watch begins first, so that nothing that a job does falls between the two.
            if (pausesJobs)
                await this.watchJobs();
            await this.review((await watch?.end()) ?? [], call.name.toLowerCase(), [{ ...footprint, entry }]);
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
        await this.review(await watch.end(), 'bash', this.jobs);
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
        await this.betweenCalls.begin([], jobs.flatMap(({ named }) => named), use, this.asksGit);
    }
    async review(changes, tool, suspects) {
        if (changes.length === 0)
            return;
        const last = suspects.at(-1);
        const { exceptions } = this.enforcer.workspace;
        // A script in the line that names a file is taken to be what changed it.
        const scriptFor = ({ path }) => last?.scripts.get(path);
        function makerOf(change) {
            const script = scriptFor(change);
            return {
                tool,
                exceptions,
                madeBy: script ? withWrappers(script) : suspects.flatMap(({ commands }) => commands),
            };
        }
        const { enforcer } = this;
        const { book, state } = enforcer;
        const changeOf = new Map();
        for (const change of changes) {
            if (this.isRuleFile(change.path))
                await tellOfRuleFile(enforcer, change);
            else {
                await tellOfExceptions(enforcer, eventOfChange({ ...change, excused: change.broughtIn }, {}));
                state.worklog.recordChange(change, makerOf(change), last?.entry.timeOf(change.path, scriptFor(change) ?? last.firstWriter));
            }
            for (const violation of await this.violationsIn(change, makerOf(change), enforcer))
                changeOf.set(violation, change);
        }
        const decision = enforcer.decide([...changeOf.keys()], 'after-call');
        enforcer.reportUnjudged(decision.unjudged);
        for (const [rule, violations] of byRule(decision.owe)) {
            for (const change of new Set(violations.flatMap((violation) => changeOf.get(violation) ?? [])))
                state.worklog.debts.add(new Debt({ rule, book, change, call: makerOf(change) }));
            enforcer.send('owe', violations);
        }
        enforcer.letPass(decision);
        // A protected file that has been put back is guarded again.
        await standingDebts(enforcer, ({ rule, change }) => !book.asking.has(rule) && changes.some(({ path }) => path === change.path));
    }
    async violationsIn(change, maker, enforcer) {
        const { book, wants } = enforcer;
        const { path, before, after, judged } = change;
        if (judged === 'all')
            return [];
        if (after.exists && (before.isTooLarge || after.isTooLarge))
            this.tellOnce('size', `A changed file is over 5 MiB, so its text was not judged: ${await pathToShow(book, path)}`);
        const isUnjudged = (rule, condition) => wants(rule, condition) && !(judged && kindOf(condition).isAboutPaths);
        // Rule files quote what they ban, but may be protected like any other.
        const event = eventOfChange(this.isRuleFile(path) ? { ...change, after: { exists: after.exists } } : change, maker);
        return redact(book, await withAnswers(enforcer, await judge(book, event, isUnjudged), [event], 'after-call'));
    }
    tellOnce(topic, message) {
        const { notices } = this.setting.state.worklog;
        if (notices.size === notices.add(topic).size)
            return;
        warn(message);
        this.enforcer.tell(`${message}.`, message);
    }
}
