/** A rule file from header lines, or from an object of keys. */
export function ruleText(header, body = 'Advice.') {
  const lines =
    typeof header === 'string'
      ? [header]
      : Object.entries(header).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
  return ['---', ...lines, '---', body].join('\n')
}
