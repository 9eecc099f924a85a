import fc from 'fast-check'

const TAGS = ['rule', 'agent_rules', 'available_rules', 'system-reminder', 'system-interrupt']
const BITS = [
  '<',
  '/',
  '>',
  '</',
  ' ',
  '\n',
  '"',
  '&',
  's',
  'RULE',
  '汉',
  '😀',
  '{{x}}',
  'plain words ',
  ...TAGS,
]

/** Text that is likely to hold our closing tags, in odd spellings, among characters of every width. */
export const hostileText = fc
  .array(fc.constantFrom(...BITS, ...TAGS.map((tag) => `</${tag}>`)), {
    minLength: 1,
    maxLength: 80,
    size: 'max',
  })
  .map((bits) => bits.join(''))

/** Whatever a lenient reader would take for one of our closing tags. */
export const closingTags = (text) =>
  text.match(new RegExp(`<\\s*/\\s*(?:${TAGS.join('|')})(?![\\w-])>?`, 'gi')) ?? []
