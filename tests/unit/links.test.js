import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { expect, test } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'

const PAGES = [
  ...readdirSync(inRepo()).filter((name) => /^(?:README.*|CHANGELOG)\.md$/.test(name)),
  ...readdirSync(inRepo('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)]

const parsed = new Map()
function nodesOf(file) {
  if (!parsed.has(file)) parsed.set(file, flatten(fromMarkdown(readFileSync(file, 'utf8'))))
  return parsed.get(file)
}

/** The anchors that GitHub gives a page's headings. A repeated heading gets a number. */
function anchorsOf(file) {
  const slugs = nodesOf(file)
    .filter(({ type }) => type === 'heading')
    .map((heading) =>
      flatten(heading)
        .map(({ value = '' }) => value)
        .join(''),
    )
    .map((text) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    )
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length
    return earlier > 0 ? `${slug}-${earlier}` : slug
  })
}

const relativeLinksOf = (file) => nodesOf(file).flatMap(({ url }) => (url && !URL.canParse(url) ? url : []))

function resolves(file, link) {
  const [path, anchor] = link.split('#').map(decodeURIComponent)
  const target = path ? join(dirname(file), path) : file
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor))
}

test.for(PAGES)('each relative link in %s leads to a file, and to a heading if it names one', (page) => {
  const file = inRepo(page)
  expect(relativeLinksOf(file).filter((link) => !resolves(file, link))).toEqual([])
})

test('the README links to every page of the manual', () => {
  expect(relativeLinksOf(inRepo('README.md'))).toEqual(
    expect.arrayContaining(PAGES.filter((page) => page.startsWith('docs/'))),
  )
})
