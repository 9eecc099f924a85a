export interface CaseFlags {
  ignoreCase: boolean
  unicode: boolean
}

const ASCII = 128
const UNKNOWN = 0
const OUTSIDE = 1
const INSIDE = 2

const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122

/** The characters that one atom of a pattern accepts. */
export interface CharSet {
  /** Every member, give or take letter case, if there are few enough to list. */
  readonly members: readonly number[] | undefined
  /** The atom as a native pattern, for the questions that `has` would be slow to answer. */
  readonly source: string
  readonly flags: CaseFlags
  has(code: number): boolean
}

export const flagsText = ({ ignoreCase, unicode }: CaseFlags): string =>
  (ignoreCase ? 'i' : '') + (unicode ? 'u' : '')

/** Asks the native engine about one character at a time, so case folding and `\p{…}` need no tables of ours. */
export class NativeSet implements CharSet {
  readonly members: readonly number[] | undefined
  readonly source: string
  readonly flags: CaseFlags
  private native?: RegExp
  private ascii?: Uint8Array

  constructor(source: string, flags: CaseFlags, members?: readonly number[]) {
    this.source = source
    this.flags = flags
    this.members = members
  }

  has(code: number): boolean {
    if (code >= ASCII) return this.ask(code)
    const known = (this.ascii ??= new Uint8Array(ASCII))
    if (known[code] === UNKNOWN) known[code] = this.ask(code) ? INSIDE : OUTSIDE
    return known[code] === INSIDE
  }

  private ask(code: number): boolean {
    this.native ??= new RegExp(this.source, flagsText(this.flags))
    return this.native.test(String.fromCodePoint(code))
  }
}

class SingleSet implements CharSet {
  readonly members: readonly number[]
  readonly flags: CaseFlags
  private readonly code: number
  private readonly otherCase: number

  constructor(code: number, flags: CaseFlags) {
    this.members = [code]
    this.flags = flags
    this.code = code
    this.otherCase = flags.ignoreCase && isAsciiLetter(code) ? code ^ 32 : code
  }

  get source(): string {
    return escapeCode(this.code, this.flags)
  }

  has(code: number): boolean {
    return code === this.code || code === this.otherCase
  }
}

const escapeCode = (code: number, { unicode }: CaseFlags): string =>
  unicode ? `\\u{${code.toString(16)}}` : `\\u${code.toString(16).padStart(4, '0')}`

export function singleSet(code: number, flags: CaseFlags): CharSet {
  const foldsSimply = !flags.ignoreCase || (code < ASCII && !flags.unicode)
  return foldsSimply ? new SingleSet(code, flags) : new NativeSet(escapeCode(code, flags), flags, [code])
}

export const isLineBreak = (code: number): boolean =>
  code === 10 || code === 13 || code === 0x2028 || code === 0x2029

/** With both `i` and `u`, the long s and the kelvin sign are word characters too. */
export function isWordCharacter(code: number, folded: boolean): boolean {
  return (
    isAsciiLetter(code) ||
    (code >= 48 && code <= 57) ||
    code === 95 ||
    (folded && (code === 0x17f || code === 0x212a))
  )
}
