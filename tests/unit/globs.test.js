import { posix, win32 } from 'node:path'
import { expect, test } from 'vitest'
import { globProblem, Globs, projectPath } from '../../src/core/globs.ts'
import { inEnglish } from '../../src/messages/index.ts'

test.for([
  [['*.ts'], ['a.ts', 'x/y/.a.ts', '../other/a.ts'], ['a.tsx', 'a.ts/b']],
  [['src/*.ts'], ['src/a.ts'], ['src/x/a.ts', 'lib/src/a.ts', '../src/a.ts']],
  [['src/'], ['src/a', 'src/.x/b'], ['srcs/a']],
  [
    ['./*.md', '/Makefile'],
    ['a.md', 'Makefile'],
    ['docs/a.md', 'x/Makefile'],
  ],
  [['src/**', '!src/gen/**'], ['src/a.ts'], ['src/gen/a.ts', 'a.ts']],
  [['!*.md', '!dist/'], ['a.ts'], ['x/a.md', 'dist/a.ts']],
  [['**/*.{js,jsx}'], ['a.js', '.github/a.jsx', '../a.js'], ['a.json']],
  [['src\\**\\*.cs'], ['src/a/b.cs'], ['b.cs']],
  [['app/(shop)/[id]/*.tsx'], ['app/(shop)/[id]/page.tsx'], ['app/shop/[id]/page.tsx']],
  [['*.@(js|ts)'], ['a.js'], ['a.py']],
  [
    ['app/[...slug]/*', 'app/[[...all]]/*', 'app/[user-id]/*'],
    ['app/[...slug]/a', 'app/[[...all]]/a', 'app/[user-id]/a'],
    ['app/slug/a'],
  ],
  [['*.[ch]'], ['a.c', 'a.h'], ['a.o']],
  [['*.ts?(x)'], ['a.ts', 'b/a.tsx'], ['a.js']],
  [['src/!(*.test).ts'], ['src/a.ts'], ['src/a.test.ts']],
  [['*.{ts, tsx}'], ['a.tsx'], ['a.js']],
  [['src/**.ts'], ['src/a.ts', 'src/a/b.ts'], ['a.ts']],
  [['*.{ts'], [], ['a.ts']],
])('%j', ([globs, inside, outside]) => {
  expect([...inside, ...outside].filter((path) => new Globs().cover(globs, path))).toEqual(inside)
})

test.for([
  [posix, '/abs/project', '/abs/project', '/abs/project/src/a.ts', 'src/a.ts'],
  [posix, '/abs/project', '/abs/project/lib', '../src/./a.ts', 'src/a.ts'],
  [win32, 'C:\\project', 'C:\\project', 'src\\a.ts', 'src/a.ts'],
  [win32, 'C:\\project', 'C:\\project', 'c:/Project/src/a.ts', 'src/a.ts'],
  [win32, 'C:\\project', 'C:\\project', 'D:\\src\\a.ts', '../D:/src/a.ts'],
])('path %#', ([platform, root, cwd, spelled, expected]) => {
  expect(projectPath(spelled, root, cwd, platform)).toBe(expected)
})

test('a glob that could backtrack for minutes is refused', () => {
  expect(inEnglish(globProblem('*a*a*a*a*a*a*a*b'))).toContain('at most')
  expect(globProblem('{*.a,*.b,*.c,*.d,*.e,*.f,*.g}')).toBeUndefined()
})
