import { fingerprintOf } from '../events/files.js';
import { deedAt } from '../events/past.js';
import { Debts } from './debts.js';
import { eventOfChange } from './file-change.js';
import { commandsOf } from './footprint.js';
/** A pipeline's changes come just before it, so that `tests | tee log` does not set off again what it settles. */
const JUST_BEFORE = 0.5;
export class Worklog {
    debts = new Debts();
    /** The kinds of gap in the log that the user has been told of. */
    notices = new Set();
    /** The exceptions that the agent has written, by `keyOfException`. */
    planted = new Set();
    clock = 1;
    turnStart = 0;
    files = new Map();
    calls = [];
    open(events) {
        const [start, commands] = [this.clock, commandsOf(events)];
        const line = events.find(({ type }) => type === 'command');
        if (!line)
            return { close: () => undefined, timeOf: () => undefined };
        this.clock += commands.length + 1;
        let outcome = () => 'running';
        const runs = commands.map((command) => ({
            command,
            time: start + command.order,
            outcome: () => outcome(),
        }));
        const call = { line: deedAt(line, start - JUST_BEFORE), runs };
        this.calls.push(call);
        const makers = new Map(events.filter(({ type }) => type === 'change').map((event) => [event.paths.at(-1), orderOf(event)]));
        return {
            close: (known) => void (known ? (outcome = known) : (this.calls = this.calls.filter((other) => other !== call))),
            timeOf: (path, suspect) => start + (makers.get(path) ?? suspect?.pipelineOrder ?? 0) - JUST_BEFORE,
        };
    }
    recordChange(change, maker, time = this.clock++) {
        const history = this.files.get(change.path) ?? { first: { session: change }, maker, versions: [] };
        history.first.turn ??= change;
        history.maker = maker;
        history.versions.push({ time, fingerprint: fingerprintOf(change.after) });
        this.files.set(change.path, history);
        this.debts.follow(change);
    }
    lastChangeTo(path = '') {
        return this.files.get(path)?.versions.at(-1)?.time ?? 0;
    }
    /** `upcoming` are the events of a call that has yet to run. Files are read again, since git may have taken a change back. */
    async past(span, stateOf, upcoming = []) {
        const now = this.clock;
        const deeds = this.calls
            .map(({ line }) => line)
            .filter(({ time }) => span === 'session' || time > this.turnStart);
        for (const [path, { first, maker, versions }] of this.files) {
            const [change, last] = [first[span], versions.at(-1)];
            if (!change || !last)
                continue;
            const after = await stateOf(path);
            const [original, current] = [fingerprintOf(first.session.before), fingerprintOf(after)];
            if (current === fingerprintOf(change.before))
                continue;
            const isLaterThan = (time) => {
                const then = versions.findLast((version) => version.time < time)?.fingerprint ?? original;
                return then !== last.fingerprint && then !== current;
            };
            deeds.push({ event: eventOfChange({ ...change, after }, maker), time: last.time, isLaterThan });
        }
        const planned = upcoming.filter(({ type, paths }) => type === 'change' && !paths.at(-1)?.startsWith('../'));
        deeds.push(...planned.map((event) => deedAt(event, now + orderOf(event) - JUST_BEFORE)));
        return { deeds, runs: this.calls.flatMap(({ runs }) => runs), now };
    }
    /** What a subagent does between its parent's turns belongs to the next one. */
    closeTurn() {
        this.debts.closeTurn();
        this.turnStart = this.clock++;
        for (const { first } of this.files.values())
            first.turn = undefined;
    }
}
const orderOf = ({ madeBy }) => typeof madeBy === 'object' ? (madeBy[0]?.pipelineOrder ?? 0) : 0;
