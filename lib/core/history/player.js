/** Judges one recorded session, step by step, as if it were happening. */
import { contains } from '../discovery/places.js';
import { finishEvent, proseEvent, withPast } from '../events/event.js';
import { ALL_EXCEPTIONS } from '../events/exceptions.js';
import { NO_FILE } from '../events/files.js';
import { Workspace } from '../events/workspace.js';
import { projectPath } from '../globs.js';
import { judge, judgeAll } from '../judge/judge.js';
import { eventsOfCall } from '../tools/call-events.js';
import { asArguments, stringOf } from '../tools/tool.js';
import { runsHere } from '../work/footprint.js';
import { Worklog } from '../work/worklog.js';
/** A file that the record has said nothing of is taken to be there, with a text that we do not know. */
const UNKNOWN = { exists: true };
const DELEGATED = 'a subagent may have met it, and its work is in another record.';
export class Player {
    book;
    worklog = new Worklog();
    /** By path from the root: what the record has shown of each file. */
    files = new Map();
    place;
    unknownTexts = 0;
    /** Whether a subagent has worked since this turn's last change. */
    hasDelegated = false;
    constructor(book) {
        this.book = book;
        this.place = { root: book.root, cwd: book.root };
    }
    async play(step) {
        const { book } = this;
        if (step.type === 'start') {
            const { cwd = book.root, isSubagent } = step;
            // A session of another project is taken to have begun at its root.
            this.place = { root: contains(book.root, cwd) ? book.root : cwd, cwd, isSubagent };
        }
        if (step.type === 'call')
            return this.call(step);
        if (step.type === 'reply') {
            const output = ['text', 'thinking'].flatMap((source) => step[source] ? proseEvent(source, step[source]) : []);
            return { findings: await judgeAll(book, output), output };
        }
        return step.type === 'turn-end' ? this.endTurn(step.isFinish) : undefined;
    }
    async endTurn(isFinish) {
        const { book, worklog, stateOf, hasDelegated } = this;
        const isHeld = isFinish && !this.place.isSubagent && book.obliging.size > 0;
        const findings = isHeld
            ? await judge(book, finishEvent(() => worklog.past('turn', stateOf)))
            : [];
        worklog.closeTurn();
        this.hasDelegated = false;
        const unsure = ({ rule, event, condition }) => ({
            rule,
            event,
            condition,
            failure: DELEGATED,
        });
        return { findings: hasDelegated ? findings.map(unsure) : findings, output: [] };
    }
    stateOf = async (path) => this.files.get(path) ?? UNKNOWN;
    filesIn(cwd) {
        const pathOf = (spelled) => projectPath(spelled, this.place.root, cwd);
        const stateOf = (spelled) => this.files.get(pathOf(spelled)) ?? UNKNOWN;
        return {
            realPath: async (spelled) => pathOf(spelled),
            inspect: async (spelled) => stateOf(spelled).exists ? { type: 'file', isLink: false, size: 0, version: '' } : undefined,
            // Bytes that are no text stand for a text that is unknown.
            readBytes: async (spelled) => Buffer.from(stateOf(spelled).text ?? '\0'),
            list: async () => [],
        };
    }
    async call({ tool, args, outcome, before, cwd = this.place.cwd }) {
        const { book, worklog, files, stateOf } = this;
        const workspace = new Workspace(this.place.root, cwd, this.filesIn(cwd));
        workspace.exceptions = ALL_EXCEPTIONS;
        const { file_path: file, input } = asArguments(args);
        const [path] = workspace.pathsAsSpelled(stringOf(file));
        if (path !== undefined && before !== undefined)
            files.set(path, before === null ? NO_FILE : { exists: true, text: before });
        for (const [added] of stringOf(input)?.matchAll(/(?<=^\*\*\* Add File: ).+/gm) ?? [])
            for (const one of workspace.pathsAsSpelled(added))
                if (!files.has(one))
                    files.set(one, NO_FILE);
        const own = await eventsOfCall(tool, args, workspace);
        const output = book.obliging.size === 0
            ? own
            : withPast(own, async () => ({
                ...(await worklog.past('session', stateOf, own)),
                isHere: (command) => runsHere(command, args, workspace),
            }));
        const findings = await judgeAll(book, output);
        if (outcome !== 'refused') {
            this.remember(own, outcome);
            this.hasDelegated ||= tool.startsWith('subagent');
        }
        return { findings, output };
    }
    remember(events, outcome) {
        const { book, worklog, files } = this;
        const entry = worklog.open(book.obliging.size > 0 ? events : []);
        entry.close(() => outcome);
        for (const { paths: [path = ''], effect, text, isFragment, tool, madeBy, } of events.filter(({ type }) => type === 'change')) {
            const before = files.get(path) ?? UNKNOWN;
            // A text that is not known differs from every other.
            const after = effect === 'delete'
                ? NO_FILE
                : text === undefined || isFragment
                    ? { exists: true, digest: String(++this.unknownTexts) }
                    : { exists: true, text };
            files.set(path, after);
            this.hasDelegated = false;
            if (book.obliging.size > 0)
                worklog.recordChange({ path, before, after, excused: [] }, { tool, madeBy }, entry.timeOf(path));
        }
    }
}
