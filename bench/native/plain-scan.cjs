// The least that a scan in Node can do: read each file, and run each pattern on the text.
const { readdirSync, readFileSync } = require('node:fs')
const [patterns, found] = [process.argv.slice(2).map((source) => new RegExp(source, 'g')), []]
for (const path of readdirSync('src', { recursive: true }).filter((name) => /\.[jt]s$/.test(name))) {
  const text = readFileSync(`src/${path}`, 'utf8')
  for (const one of patterns) for (const { index } of text.matchAll(one)) found.push(`src/${path}:${index}`)
}
console.log(found.join('\n'))
