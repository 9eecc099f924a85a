const isHigh = (unit = 0): boolean => (unit & 0xfc00) === 0xd800
const isLow = (unit = 0): boolean => (unit & 0xfc00) === 0xdc00

const COPIED_BY_HAND = 128
const MAX_SPARE_LENGTH = 256 * 1024
const NO_ROOM = new Uint16Array(0)
const IS_LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1

/** No character: before the start of the text, or after its end. */
export const EDGE = -1

export const widthOf = (code: number): number => (code > 0xffff ? 2 : 1)

/** The room of the last text that was let go. A scan would otherwise ask the system for new room for each file. */
let spare = NO_ROOM

/** A growing text. A string would be copied whole each time it was read after growing. */
export class TextBuffer {
  units = NO_ROOM
  length = 0
  finished = false
  private asString = ''

  append(piece: string): void {
    this.makeRoom(piece.length)
    const { units, length } = this
    if (piece.length > COPIED_BY_HAND && IS_LITTLE_ENDIAN)
      Buffer.from(units.buffer).write(piece, length * 2, 'utf16le')
    else for (let at = 0; at < piece.length; at++) units[length + at] = piece.charCodeAt(at)
    this.length += piece.length
  }

  toString(): string {
    const bytes = Buffer.from(
      this.units.buffer,
      this.asString.length * 2,
      (this.length - this.asString.length) * 2,
    )
    return (this.asString += (IS_LITTLE_ENDIAN ? bytes : Buffer.from(bytes).swap16()).toString('utf16le'))
  }

  /** The text cannot be read afterwards. */
  letGo(): void {
    if (this.units.length > spare.length && this.units.length <= MAX_SPARE_LENGTH) spare = this.units
    this.units = NO_ROOM
  }

  private makeRoom(extra: number): void {
    if (this.length + extra <= this.units.length) return
    const wanted = Math.max(32, this.length * 2, this.length + extra)
    // A text that still grows would keep the spare room for long.
    const larger = this.finished && wanted <= spare.length ? spare : new Uint16Array(wanted)
    if (larger === spare) spare = NO_ROOM
    larger.set(this.units)
    this.units = larger
  }

  /** How far a pattern may read. One that reads code points must wait for the rest of a surrogate pair. */
  readable(unicode: boolean): number {
    return unicode && !this.finished && isHigh(this.units[this.length - 1]) ? this.length - 1 : this.length
  }

  splitsPair(position: number): boolean {
    return position < this.length && isLow(this.units[position]) && isHigh(this.units[position - 1])
  }

  after(position: number, unicode: boolean): number {
    if (position >= this.length) return EDGE
    const unit = this.units[position] ?? EDGE
    if (!unicode || !this.splitsPair(position + 1)) return unit
    return 0x10000 + ((unit & 0x3ff) << 10) + ((this.units[position + 1] ?? 0) & 0x3ff)
  }

  before(position: number, unicode: boolean): number {
    if (position === 0) return EDGE
    return unicode && this.splitsPair(position - 1)
      ? this.after(position - 2, true)
      : (this.units[position - 1] ?? EDGE)
  }
}
