import { holds } from './assertions.js';
import { CAPTURE_END, CAPTURE_START } from './program.js';
import { EDGE, widthOf } from './text-buffer.js';
export const FAILED = -1;
const UNSET = -1;
const COST_PER_INSTRUCTION = 3;
const SAME_LETTER = { plain: /^([^]) \1$/i, unicode: /^([^]) \1$/iu };
/**
 * Matches as JavaScript does, at one start position. Unlike the native engine it counts its steps,
 * and it knows when its answer depends on text that has not arrived.
 */
export class Backtracker {
    /** After a failure: whether more text could still make it a match. */
    neededMore = false;
    program;
    text;
    unicode;
    meter;
    registers;
    /** Pairs of a register and its former value, to undo on backtracking. */
    trail = [];
    /** Where the text stops for now, or -1 if it is finished. */
    horizon = -1;
    constructor(program, text, unicode, meter) {
        this.program = program;
        this.text = text;
        this.unicode = unicode;
        this.meter = meter;
        this.registers = new Int32Array(program.registers).fill(UNSET);
    }
    /** The end of a match at `start` that no continuation can undo, or `FAILED`. */
    attempt(start, asFinished = this.text.finished) {
        this.undo(0);
        this.neededMore = false;
        this.horizon = asFinished ? -1 : this.text.readable(this.unicode);
        return this.run(this.program.entry, start);
    }
    get(register) {
        return this.registers[register] ?? UNSET;
    }
    set(register, value) {
        this.trail.push(register, this.get(register));
        this.registers[register] = value;
    }
    undo(mark) {
        while (this.trail.length > mark) {
            const value = this.trail.pop() ?? UNSET;
            this.registers[this.trail.pop() ?? 0] = value;
        }
    }
    atHorizon(position) {
        if (position !== this.horizon)
            return false;
        return (this.neededMore = true);
    }
    read(position, backward) {
        if (backward)
            return this.text.before(position, this.unicode);
        return this.atHorizon(position) ? EDGE : this.text.after(position, this.unicode);
    }
    run(entry, start) {
        const alternatives = [];
        const saved = [];
        let position = start;
        const keepForLater = (instruction) => {
            alternatives.push(instruction);
            saved.push(position, this.trail.length);
        };
        for (let next = entry;;) {
            if (!next) {
                if (!(next = alternatives.pop()))
                    return FAILED;
                this.undo(saved.pop() ?? 0);
                position = saved.pop() ?? 0;
            }
            this.meter.spend(COST_PER_INSTRUCTION);
            const now = next;
            next = undefined;
            switch (now.op) {
                case 'match':
                    return position;
                case 'char': {
                    const code = this.read(position, now.backward);
                    if (code === EDGE || !now.set.has(code))
                        break;
                    position += now.backward ? -widthOf(code) : widthOf(code);
                    next = now.next;
                    break;
                }
                case 'choice':
                    for (let index = now.options.length - 1; index > 0; index--)
                        keepForLater(now.options[index] ?? now);
                    next = now.options[0];
                    break;
                case 'assert':
                    if (now.assertion.type !== 'start' && this.atHorizon(position))
                        break;
                    if (holds(now.assertion, this.text.before(position, false), this.text.after(position, false)))
                        next = now.next;
                    break;
                case 'look':
                    if (this.look(now, position))
                        next = now.next;
                    break;
                case 'open':
                    this.set(now.group, position);
                    next = now.next;
                    break;
                case 'close':
                    this.set(now.group + CAPTURE_START, Math.min(this.get(now.group), position));
                    this.set(now.group + CAPTURE_END, Math.max(this.get(now.group), position));
                    next = now.next;
                    break;
                case 'backreference':
                    position = this.repeatCapture(now, position);
                    if (position !== FAILED)
                        next = now.next;
                    break;
                case 'enter':
                    this.set(now.loop.rounds, 0);
                    next = now.loop;
                    break;
                case 'loop': {
                    const { min, max, greedy } = now.repeat;
                    const rounds = this.get(now.rounds);
                    if (rounds >= min && rounds < max)
                        keepForLater(greedy ? now.next : now.round);
                    next = rounds < min || (rounds < max && greedy) ? now.round : now.next;
                    break;
                }
                case 'round':
                    this.set(now.loop.roundStart, position);
                    for (const group of now.groups)
                        this.set(group + CAPTURE_END, UNSET);
                    next = now.next;
                    break;
                case 'again': {
                    const rounds = this.get(now.loop.rounds);
                    // An optional round that reads nothing would repeat for ever.
                    if (rounds >= now.loop.repeat.min && position === this.get(now.loop.roundStart))
                        break;
                    this.set(now.loop.rounds, rounds + 1);
                    next = now.loop;
                }
            }
        }
    }
    /** Whether a lookaround is sure to hold. One that depends on unseen text fails for now. */
    look({ body, negate, captures }, position) {
        const { neededMore } = this;
        const mark = this.trail.length;
        this.neededMore = false;
        const matched = this.run(body, position) !== FAILED;
        // More text cannot undo a match, but it can change what the match captures.
        const unsettled = this.neededMore && (!matched || (captures && !negate));
        this.neededMore = neededMore || unsettled;
        if (!matched)
            this.undo(mark);
        return !unsettled && matched !== negate;
    }
    repeatCapture({ groups, flags, backward }, from) {
        const group = groups.find((candidate) => this.get(candidate + CAPTURE_END) !== UNSET);
        if (group === undefined)
            return from;
        const [start, end] = [this.get(group + CAPTURE_START), this.get(group + CAPTURE_END)];
        const sameLetter = SAME_LETTER[this.unicode ? 'unicode' : 'plain'];
        let position = from;
        for (let at = backward ? end : start; backward ? at > start : at < end;) {
            this.meter.spend(COST_PER_INSTRUCTION);
            const [wanted, found] = [this.read(at, backward), this.read(position, backward)];
            if (found === EDGE)
                return FAILED;
            if (wanted !== found && !(flags.ignoreCase && sameLetter.test(String.fromCodePoint(wanted, 32, found))))
                return FAILED;
            at += backward ? -widthOf(wanted) : widthOf(wanted);
            position += backward ? -widthOf(found) : widthOf(found);
        }
        return position;
    }
}
