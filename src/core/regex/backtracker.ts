import { holds } from './assertions.ts'
import type { Meter } from './meter.ts'
import { CAPTURE_END, CAPTURE_START, type Instruction, type Program } from './program.ts'
import { EDGE, type TextBuffer, widthOf } from './text-buffer.ts'

export const FAILED = -1
const UNSET = -1
const COST_PER_INSTRUCTION = 3

const SAME_LETTER = { plain: /^([^]) \1$/i, unicode: /^([^]) \1$/iu }

/**
 * Matches as JavaScript does, at one start position. Unlike the native engine it counts its steps,
 * and it knows when its answer depends on text that has not arrived.
 */
export class Backtracker {
  /** After a failure: whether more text could still make it a match. */
  neededMore = false
  private readonly program: Program
  private readonly text: TextBuffer
  private readonly unicode: boolean
  private readonly meter: Meter
  private readonly registers: Int32Array
  /** Pairs of a register and its former value, to undo on backtracking. */
  private readonly trail: number[] = []
  /** Where the text stops for now, or -1 if it is finished. */
  private horizon = -1

  constructor(program: Program, text: TextBuffer, unicode: boolean, meter: Meter) {
    this.program = program
    this.text = text
    this.unicode = unicode
    this.meter = meter
    this.registers = new Int32Array(program.registers).fill(UNSET)
  }

  /** The end of a match at `start` that no continuation can undo, or `FAILED`. */
  attempt(start: number, asFinished = this.text.finished): number {
    this.undo(0)
    this.neededMore = false
    this.horizon = asFinished ? -1 : this.text.readable(this.unicode)
    return this.run(this.program.entry, start)
  }

  private get(register: number): number {
    return this.registers[register] ?? UNSET
  }

  private set(register: number, value: number): void {
    this.trail.push(register, this.get(register))
    this.registers[register] = value
  }

  private undo(mark: number): void {
    while (this.trail.length > mark) {
      const value = this.trail.pop() ?? UNSET
      this.registers[this.trail.pop() ?? 0] = value
    }
  }

  private atHorizon(position: number): boolean {
    if (position !== this.horizon) return false
    return (this.neededMore = true)
  }

  private read(position: number, backward: boolean): number {
    if (backward) return this.text.before(position, this.unicode)
    return this.atHorizon(position) ? EDGE : this.text.after(position, this.unicode)
  }

  private run(entry: Instruction, start: number): number {
    const alternatives: Instruction[] = []
    const saved: number[] = []
    let position = start
    const keepForLater = (instruction: Instruction) => {
      alternatives.push(instruction)
      saved.push(position, this.trail.length)
    }

    for (let next: Instruction | undefined = entry; ;) {
      if (!next) {
        if (!(next = alternatives.pop())) return FAILED
        this.undo(saved.pop() ?? 0)
        position = saved.pop() ?? 0
      }
      this.meter.spend(COST_PER_INSTRUCTION)
      const now: Instruction = next
      next = undefined
      switch (now.op) {
        case 'match':
          return position
        case 'char': {
          const code = this.read(position, now.backward)
          if (code === EDGE || !now.set.has(code)) break
          position += now.backward ? -widthOf(code) : widthOf(code)
          next = now.next
          break
        }
        case 'choice':
          for (let index = now.options.length - 1; index > 0; index--) keepForLater(now.options[index] ?? now)
          next = now.options[0]
          break
        case 'assert':
          if (now.assertion.type !== 'start' && this.atHorizon(position)) break
          if (holds(now.assertion, this.text.before(position, false), this.text.after(position, false)))
            next = now.next
          break
        case 'look':
          if (this.look(now, position)) next = now.next
          break
        case 'open':
          this.set(now.group, position)
          next = now.next
          break
        case 'close':
          this.set(now.group + CAPTURE_START, Math.min(this.get(now.group), position))
          this.set(now.group + CAPTURE_END, Math.max(this.get(now.group), position))
          next = now.next
          break
        case 'backreference':
          position = this.repeatCapture(now, position)
          if (position !== FAILED) next = now.next
          break
        case 'enter':
          this.set(now.loop.rounds, 0)
          next = now.loop
          break
        case 'loop': {
          const { min, max, greedy } = now.repeat
          const rounds = this.get(now.rounds)
          if (rounds >= min && rounds < max) keepForLater(greedy ? now.next : now.round)
          next = rounds < min || (rounds < max && greedy) ? now.round : now.next
          break
        }
        case 'round':
          this.set(now.loop.roundStart, position)
          for (const group of now.groups) this.set(group + CAPTURE_END, UNSET)
          next = now.next
          break
        case 'again': {
          const rounds = this.get(now.loop.rounds)
          // An optional round that reads nothing would repeat for ever.
          if (rounds >= now.loop.repeat.min && position === this.get(now.loop.roundStart)) break
          this.set(now.loop.rounds, rounds + 1)
          next = now.loop
        }
      }
    }
  }

  /** Whether a lookaround is sure to hold. One that depends on unseen text fails for now. */
  private look({ body, negate, captures }: Extract<Instruction, { op: 'look' }>, position: number): boolean {
    const { neededMore } = this
    const mark = this.trail.length
    this.neededMore = false
    const matched = this.run(body, position) !== FAILED
    // More text cannot undo a match, but it can change what the match captures.
    const unsettled = this.neededMore && (!matched || (captures && !negate))
    this.neededMore = neededMore || unsettled
    if (!matched) this.undo(mark)
    return !unsettled && matched !== negate
  }

  private repeatCapture(
    { groups, flags, backward }: Extract<Instruction, { op: 'backreference' }>,
    from: number,
  ): number {
    const group = groups.find((candidate) => this.get(candidate + CAPTURE_END) !== UNSET)
    if (group === undefined) return from
    const [start, end] = [this.get(group + CAPTURE_START), this.get(group + CAPTURE_END)]
    const sameLetter = SAME_LETTER[this.unicode ? 'unicode' : 'plain']
    let position = from
    for (let at = backward ? end : start; backward ? at > start : at < end;) {
      this.meter.spend(COST_PER_INSTRUCTION)
      const [wanted, found] = [this.read(at, backward), this.read(position, backward)]
      if (found === EDGE) return FAILED
      if (wanted !== found && !(flags.ignoreCase && sameLetter.test(String.fromCodePoint(wanted, 32, found))))
        return FAILED
      at += backward ? -widthOf(wanted) : widthOf(wanted)
      position += backward ? -widthOf(found) : widthOf(found)
    }
    return position
  }
}
