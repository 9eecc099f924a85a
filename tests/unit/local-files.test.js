import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { localFiles } from '../../src/node/files.ts'

const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'local-files-')))
afterAll(() => rmSync(root, { recursive: true }))

mkdirSync(join(root, 'folder'))
writeFileSync(join(root, 'folder', 'a.md'), 'text')
symlinkSync(join(root, 'folder'), join(root, 'link'), 'junction')
symlinkSync(join(root, 'gone'), join(root, 'dangling'), 'junction')
const files = localFiles(root, root)

test('a path through a link leads to the real file, whether or not that exists', async () => {
  expect(await files.realPath('link/new/b.md')).toBe('folder/new/b.md')
  const entry = await files.follow('link/a.md')
  expect(entry).toMatchObject({ type: 'file', size: 4, realPath: join(root, 'folder', 'a.md') })
  expect(String(await entry.read(4))).toBe('text')
})

test('a dangling link is there, but leads nowhere', async () => {
  expect(await files.inspect('dangling')).toMatchObject({ type: 'other', isLink: true })
  expect(await files.follow('dangling')).toBeUndefined()
})

test('nothing is below a plain file', async () => {
  expect(await files.inspect('folder/a.md/b')).toBeUndefined()
  expect(await files.follow('folder/a.md/b')).toBeUndefined()
  expect(await files.readBytes('folder/a.md/b')).toBeUndefined()
})

test('a listing says what each link leads to, and takes no link for a folder to enter', async () => {
  expect((await files.list('.')).toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'dangling', type: 'other', isFolder: false },
    { name: 'folder', type: 'directory', isFolder: true },
    { name: 'link', type: 'directory', isFolder: false, realPath: join(root, 'folder') },
  ])
})
