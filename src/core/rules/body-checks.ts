import { message } from '../../messages/index.ts'
import type { Report } from '../problem.ts'
import { hex, lineAt } from '../text.ts'
import type { Section } from '../header/split.ts'

const HEADER_KEY =
  /^(?:description|globs?|paths|apply[-_]?to|always[-_]?apply|trigger|(?:ast[-_]?)?condition|ttsr_trigger)[ \t]*:/im
const LEADING_FIELDS = /^(?:(?:[\w-]+[ \t]*:|[ \t]|- ).*\n)+?---[ \t]*(?:\n|$)/
const IMPORT_LINE = /^\s*(?:@\S*[./]\S*\s*)?$/
// Among other lines, `@types/node` or `@app.route` is no import, so only the path of a document counts.
const FENCE_OR_IMPORT = /^[ \t]*(`{3,}(?!.*`)|~{3,})[^]*?(?:^[ \t]*\1|(?![^]))|^@\S+\.(?:mdc?|txt)[ \t]*$/gm
// Subdivision flags, such as Scotland's, are the one honest use of tag characters.
const FLAG_OR_INVISIBLE =
  /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}|([\u{E0000}-\u{E007F}\u202A-\u202E\u2066-\u2069])/gu

/** For a file with no header: warns when its first lines were meant as one. */
export function checkLostHeader(body: Section, report: Report): void {
  if (HEADER_KEY.test(LEADING_FIELDS.exec(body.text)?.[0] ?? '')) {
    report('warning', body.line, message('headerNotOpened'))
  } else if (/^---[ \t]*\n/.test(body.text) && HEADER_KEY.test(body.text.split('\n\n', 1)[0] ?? '')) {
    report('warning', body.line, message('headerNotClosed'))
  }
}

export function checkImports({ text, line }: Section, report: Report): void {
  const isAllImports = text !== '' && text.split('\n').every((row) => IMPORT_LINE.test(row))
  const at = isAllImports ? 0 : [...text.matchAll(FENCE_OR_IMPORT)].find(({ 1: fence }) => !fence)?.index
  const words = message('importNotFollowed')
  if (at !== undefined) report('warning', line + lineAt(text, at) - 1, words)
}

export function checkInvisible(fileText: string, report: Report): void {
  for (const { 1: character, index } of fileText.matchAll(FLAG_OR_INVISIBLE)) {
    if (character === undefined) continue
    const words = message('invisibleCharacter', hex(character))
    return report('warning', lineAt(fileText, index), words)
  }
}

export function checkReferences({ text, line }: Section, report: Report): void {
  const at = text.search(/(?<!`)#\[\[file:/)
  if (at >= 0) report('warning', line + lineAt(text, at) - 1, message('referenceNotFollowed'))
}
