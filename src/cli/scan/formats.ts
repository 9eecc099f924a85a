import { inEnglish } from '../../messages/index.ts'
import { isAlteration } from '../../core/render/violations.ts'
import { relative } from 'node:path'
import { projectPath } from '../../core/globs.ts'
import { severityText } from '../../core/report/problems.ts'
import type { Rule } from '../../core/rules/rule.ts'
import type { ShownMatch } from '../../core/scan/samples.ts'
import type { Result } from '../../core/scan/verdicts.ts'
import { clip, printable } from '../../core/text.ts'
import { json, style } from '../output.ts'
import { version } from '../version.ts'

const MAX_ADVICE = 300

export interface RuleTotals {
  name: string
  path: string
  matches: number
  files: number
  ignored: number
}

export interface ScanSummary {
  scannedFiles: number
  matchedFiles: number
  totalMatches: number
  errors: number
  warnings: number
  unjudged: number
  /** Matches that a comment excuses. */
  ignored: number
  rules?: (RuleTotals & { samples: ShownMatch[] })[]
  skipped: { binary: number; large: number; unreadable: number }
}

/** Output comes file by file, so that nothing has to be kept. */
export interface Format {
  opening?: string
  file(path: string, results: Result[], isFirst: boolean): string
  closing?(summary: ScanSummary): string
}

const adviceOf = ({ body }: Rule): string =>
  printable(
    clip(
      (body.split(/\n\s*\n/).find((part) => !/^#.*$/.test(part)) ?? body).replace(/\s+/g, ' '),
      MAX_ADVICE,
    ),
  )

/** A rule's advice, after what is missing if there is no match to point at. */
const messageOf = (result: Result): string =>
  (result.owing
    ? `${printable(inEnglish(result.owing.lack))}. `
    : result.isRemoval
      ? `A match on this line of the old file was ${isAlteration(result) ? 'altered or ' : ''}removed. `
      : '') + adviceOf(result.rule)

const text = (cwd: string): Format => ({
  file: (path, results) =>
    results
      .map((result) => {
        const { rule, line, column, severity, excerpt } = result
        const place = style.bold(`${printable(relative(cwd, path))}:${line}:${column}`)
        const details = [...excerpt().map((row) => `    ${row}`), `  ${style.dim(messageOf(result))}`]
        return `${place} ${severityText(severity, style)} ${printable(rule.name)}\n${details.join('\n')}\n\n`
      })
      .join(''),
})

const totalsRow = (...cells: (string | number)[]): string =>
  `${cells.map((cell, column) => String(cell).padStart(column < 3 ? 7 : 0)).join('  ')}\n`

function sampleRow({ file, line, isRemoval, text: about, excerpt: [source] }: ShownMatch): string {
  if (source === undefined || isRemoval) return `  ${printable(about)}\n`
  return `  ${style.dim(printable(`${file}:${line}`))}  ${source}\n`
}

export const totalsOnly = (): Format => ({
  file: () => '',
  closing: ({ rules = [] }) =>
    [
      totalsRow('Matches', 'Files', 'Ignored', 'Rule'),
      ...rules.map(({ matches, files, ignored, name, path }) =>
        totalsRow(matches, files, ignored, printable(`${name} (${path})`)),
      ),
      ...rules.flatMap(({ name, samples }) =>
        samples.length > 0 ? [`\n${style.bold(printable(name))}\n`, ...samples.map(sampleRow)] : [],
      ),
    ].join(''),
})

const plainJson = (cwd: string): Format => ({
  opening: '{"files":[',
  file(path, results, isFirst) {
    const matches = results.map(({ rule, line, column, severity }) => ({
      name: rule.name,
      path: rule.path,
      line,
      column,
      severity,
    }))
    return `${isFirst ? '' : ','}\n${json({ filePath: projectPath(path, cwd), matches })}`
  },
  closing: (summary) => `\n],"summary":${json(summary)}}\n`,
})

function github(root: string): Format {
  const data = (value: string) => value.replaceAll('%', '%25')
  const property = (value: string) => data(printable(value)).replaceAll(':', '%3A').replaceAll(',', '%2C')
  return {
    file: (path, results) =>
      results
        .map(
          (result) =>
            `::${result.severity} file=${property(projectPath(path, root))},line=${result.line},col=${result.column},title=${property(result.rule.name)}::${data(messageOf(result))}\n`,
        )
        .join(''),
  }
}

/** In SARIF a single brace opens a placeholder. */
const withDoubledBraces = (message: string): string => message.replace(/[{}]/g, '$&$&')

function sarif(root: string, rules: Rule[]): Format {
  // Ids must differ, and a global and a project rule may share a name.
  const ids = rules.map(({ name, path }, index) =>
    rules.findIndex((other) => other.name === name) === index ? name : `${name} (${path})`,
  )
  const descriptors = rules.map((rule, index) => ({
    id: ids[index],
    shortDescription: { text: withDoubledBraces(rule.description ?? rule.name) },
    fullDescription: { text: withDoubledBraces(adviceOf(rule)) },
    help: { text: withDoubledBraces(rule.body) },
  }))
  const tool = { driver: { name: 'dsh-agents-rules', version, rules: descriptors } }
  return {
    opening: `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":${json(tool)},"columnKind":"utf16CodeUnits","results":[`,
    file(path, results, isFirst) {
      const uri = projectPath(path, root).toWellFormed().split('/').map(encodeURIComponent).join('/')
      const rows = results.map((result) => {
        const { rule, line, column, severity } = result
        const ruleIndex = rules.indexOf(rule)
        const physicalLocation = {
          artifactLocation: { uri },
          region: { startLine: line, startColumn: column },
        }
        return json({
          ruleId: ids[ruleIndex],
          ruleIndex,
          level: severity,
          message: { text: withDoubledBraces(messageOf(result)) },
          locations: [{ physicalLocation }],
        })
      })
      return `${isFirst ? '' : ','}\n${rows.join(',\n')}`
    },
    closing: () => '\n]}]}\n',
  }
}

/** Each takes the folder that its paths are given from. */
export const FORMATS = { text, json: plainJson, sarif, github }
