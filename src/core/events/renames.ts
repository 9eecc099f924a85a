import { addTo } from '../groups.ts'

/** A line that more files than this have in common says nothing about which of them was renamed. */
const MAX_FILES_FOR_LINE = 32

interface DeletedFile {
  path: string
  text: string
}

const linesOf = (text: string): Set<string> =>
  new Set(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  )

/**
 * Tells which of the deleted files a new one used to be. Git's own detection would miss a plain `mv`, whose
 * result it does not track yet. As in git, the two must have half of their lines in common.
 */
export class Renames {
  private readonly unclaimed = new Map<DeletedFile, Set<string>>()
  private readonly byText = new Map<string, DeletedFile[]>()
  private readonly byLine = new Map<string, DeletedFile[]>()

  add(file: DeletedFile): void {
    const lines = linesOf(file.text)
    this.unclaimed.set(file, lines)
    addTo(this.byText, file.text, file)
    for (const line of lines) addTo(this.byLine, line, file)
  }

  /**
   * The deleted file that a new file with this text used to be. Each is given only once, so that a second copy counts
   * as new.
   */
  claim(text: string): DeletedFile | undefined {
    if (this.unclaimed.size === 0) return undefined
    const file = this.byText.get(text)?.find((same) => this.unclaimed.has(same)) ?? this.mostLike(text)
    if (file) this.unclaimed.delete(file)
    return file
  }

  private mostLike(text: string): DeletedFile | undefined {
    const lines = [...linesOf(text)]
    const candidates = new Set(
      lines
        .map((line) => this.byLine.get(line) ?? [])
        .filter(({ length }) => length <= MAX_FILES_FOR_LINE)
        .flat(),
    )
    let best: { file?: DeletedFile; likeness: number } = { likeness: 0.5 }
    for (const file of candidates) {
      const old = this.unclaimed.get(file)
      const likeness = old
        ? lines.filter((line) => old.has(line)).length / Math.max(lines.length, old.size)
        : 0
      if (likeness >= best.likeness) best = { file, likeness }
    }
    return best.file
  }
}
