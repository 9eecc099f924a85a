import { dirname, resolve } from 'node:path'
import { message, WordedError } from '../../messages/index.ts'
import { contains } from '../discovery/places.ts'
import { changeEvent } from '../events/event.ts'
import type { FileTree } from '../events/files.ts'
import { projectPath } from '../globs.ts'
import { valueAt } from '../groups.ts'
import { isSendable } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { SessionRules } from '../session-rules.ts'
import { sourceIfText } from '../source-text.ts'
import { sizeText } from '../text.ts'
import { Document } from './document.ts'
import { MAX_SECONDS, passagesOf } from './passages.ts'

const MAX_BYTES = 256 * 1024
/** Where links are off, as on Windows, git checks a link out as a file that holds its target's path. */
const LINK_AS_TEXT = /^(?!@)[\w./-]+\.md$/i

/** A project's files of instructions. A file, a link to it and a copy beside it are one document. */
export class Shelf {
  private readonly files: FileTree
  private readonly realRoot: string
  private readonly book: Rulebook
  private readonly documents = new Map<string, Promise<Document>>()

  constructor(files: FileTree, { snapshot, book }: SessionRules) {
    this.files = files
    this.realRoot = snapshot.realRoot
    this.book = book
  }

  /** Nothing if there is no such file. Throws the reason if the file cannot be used. */
  async open(path: string, mayBeLink = true): Promise<Document | undefined> {
    const entry = await this.files.follow(resolve(this.realRoot, path))
    if (!contains(this.realRoot, entry?.realPath ?? resolve(this.realRoot, path)))
      throw new WordedError(message('documentLeadsOut'))
    if (!entry) return undefined
    if (entry.type !== 'file') throw new WordedError(message('documentIsNoFile'))
    if ((entry.size ?? 0) > MAX_BYTES) throw new WordedError(message('documentTooLarge', sizeText(MAX_BYTES)))
    const text = sourceIfText(await entry.read(MAX_BYTES))
    if (text === undefined) throw new WordedError(message('documentHoldsNul'))
    const folder = dirname(entry.realPath)
    if (mayBeLink && LINK_AS_TEXT.test(text.trim())) return this.open(resolve(folder, text.trim()), false)
    return valueAt(this.documents, `${folder}\0${text}`, () =>
      this.read(projectPath(entry.realPath, this.realRoot), text),
    )
  }

  private async read(path: string, text: string): Promise<Document> {
    const passages = await passagesOf(text)
    if (!passages) throw new WordedError(message('documentTooDeep', MAX_SECONDS))
    return new Document(path, passages, await isSendable(this.book, [changeEvent({ paths: [path], text })]))
  }
}
