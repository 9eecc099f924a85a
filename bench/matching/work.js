// The rules and the text that every contender gets.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { ruleText } from '../../tests/support/rule-text.js'

export const PIECE = 4
export const TARGET = { source: 'tool', tool: 'write', path: 'src/work.ts' }

/** Real source: the `yaml` package's modules, end to end. */
export function sourceText(length) {
  const folder = inRepo('node_modules', 'yaml')
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .sort()
  const text = files.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n')
  return text.repeat(Math.ceil(length / text.length)).slice(0, length)
}

export const cut = (text) =>
  Array.from({ length: Math.ceil(text.length / PIECE) }, (_, n) => text.slice(n * PIECE, (n + 1) * PIECE))

// Half of these are common in the text, so that patterns get under way and have to be turned down.
const WORDS =
  `value node token source offset indent comment items error schema context options result string props
  ledger invoice socket cursor tenant widget payload session bucket quota ticket cookie secret mutex render`.split(
    /\s+/,
  )
const r = String.raw
const GAP = r`(?:\s|/\*[\s\S]*?\*/|//[^\n]*\n)*`

/** The kinds of pattern that public omp rules use, each made from two words. */
const SHAPES = [
  (a, b) => r`\.${a}_${b}\(\)`,
  (a, b) => r`\b${a}\.(?:${b}Sync|dump${b})\s*\(`,
  (a, b) =>
    r`(?i)\b(?:obviously ${a}|as far as .* ${b} goes|in ${a} terms|with ${b} regard|needless to ${a})\b`,
  (a, b) => r`(?m)(?:^|[;&|]\s*)(?:${a}\s+push|${b}\s+(?:run\s+watch|checks))\b`,
  (a, b) => r`${a}${GAP}<${GAP}${b}${GAP},${GAP}unknown${GAP}>`,
  (a, b) => r`\b(?:${a}|globalThis)\.(?!${b}\b)_\w+\s*=(?!=)`,
  (a, b) => r`(?<![.\w])${a}\s*\(\s*${b}\s*,\s*\)`,
  (a, b) => r`${a}\(\s*(\w+)\([^()\n]*\)\s*\)\s*\.\s*${b}\(\s*\1\(`,
  (a, b) => r`(?i)(?:^|[\r\n])\s*(?://|#|--)\s*(?:bump|walk)\s+(?:the\s+|a\s+)?${a}\s+${b}`,
  (a, b) => r`(?i)${a}.*\bunsafe_${b}`,
  (a, b) => r`(?:${a}[_-]?key|${b})\s*[:=]\s*['"][A-Za-z0-9+/=_-]{32,}`,
  (a, b) => r`(?s)catch\s*(\(${a}[^)]*\))?\s*\{\s*(?:/\*.*?\*/|\s)*${b}\s*\}`,
  (a, b) => r`\b\d{2,}\s*(?:${a}s?|${b}s?|kb|mb)\b`,
  (a, b) => r`function\s+\w+\s*\([^)]*?${a}\s*=\s*(?:new ${b}|\[\[)`,
  (a, b) => r`\uD83D[\uDC00-\uDFFF]|[\u2600-\u27BF]|:${a}_${b}:`,
  (a, b) => r`${a}\.get\((?![^)]*timeout)\s*${b}Url`,
  (a, b) => r`(?i)^(?:great ${a}|of course|let me (?:${b}|explain|show))`,
]

/** Distinct rules, none of which matches `text`: a match would end the reply, and with it the work. */
export function regexRules(count, text) {
  const rules = []
  for (let n = 0; rules.length < count; n++) {
    const pattern = SHAPES[n % SHAPES.length](
      WORDS[(n * 7) % WORDS.length],
      WORDS[(n * 11 + 3 + Math.floor(n / WORDS.length)) % WORDS.length],
    )
    if (nativeOf(pattern).test(text)) continue
    rules.push({ name: `rule-${n}`, condition: [pattern], scope: [n % 2 ? 'tool' : 'tool:write(*.ts)'] })
  }
  return rules
}

export function astRules(count) {
  const shapes = [
    (word) => `$X.reduce(($A, $B) => $A.${word}($$$REST), $$$INIT)`,
    (word) => `$X.${word} = void $A`,
    (word) => `if ($X) $Y.${word}($X, $X)`,
    (word) => `try { $$$BODY } catch (${word}) { throw ${word}; }`,
    (word) => `${word} ? $B : $B`,
  ]
  return Array.from({ length: count }, (_, n) => ({
    name: `ast-${n}`,
    astCondition: [shapes[n % shapes.length](WORDS[n % 15])],
    scope: ['tool'],
  }))
}

export function nativeOf(pattern) {
  const [prefix = '', flags] = /^\(\?([ims]+)\)/.exec(pattern) ?? []
  return new RegExp(pattern.slice(prefix.length), flags)
}

export const ruleFile = ({ name, ...header }) => ruleText(header, `Advice of ${name}.`)
