import { assertionKind } from './assertions.ts'
import { type CharSet, flagsText } from './char-set.ts'

/** Sorts characters into the classes that one pattern cannot tell apart, as it meets them. */
export class Alphabet {
  /** The class of each ASCII character met so far. Classes count from 1. */
  readonly ascii = new Uint16Array(128)
  private readonly others = new Map<number, number>()
  private readonly classes = new Map<string, number>()
  private readonly sets: CharSet[]

  constructor(sets: CharSet[]) {
    this.sets = sets
  }

  /** The number of atoms that placing a new character asks, which is what that costs. */
  get size(): number {
    return this.sets.length
  }

  /** The character's class, or 0 if it has not been placed yet. */
  classOf(code: number): number {
    return (code < 128 ? this.ascii[code] : this.others.get(code)) ?? 0
  }

  place(code: number): number {
    let signature = String(assertionKind(code))
    for (let index = 0; index < this.sets.length; index++)
      if (this.sets[index]?.has(code)) signature += `,${index}`
    const id = this.classes.get(signature) ?? this.classes.size + 1
    this.classes.set(signature, id)
    if (code < 128) this.ascii[code] = id
    else this.others.set(code, id)
    return id
  }

  /** At least one code unit of every class beyond ASCII: those at which some atom or assertion changes its answer. */
  beyondAscii(): number[] {
    const all = String.fromCharCode(...Array.from({ length: 0x10000 - 128 }, (_, offset) => offset + 128))
    const codes = new Set([128, 0x17f, 0x212a, 0x2028, 0x202a])
    for (const { source, flags } of this.sets) {
      for (const run of all.matchAll(new RegExp(`${source}+`, `g${flagsText(flags)}`))) {
        codes.add(128 + run.index).add(Math.min(0xffff, 128 + run.index + run[0].length))
      }
    }
    return [...codes, 0x180, 0x212b]
  }
}
