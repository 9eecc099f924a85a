import { expect, test } from 'vitest'
import { mayCoverBelow } from '../../src/core/globs.ts'
import { eventsOfEffects } from '../../src/core/tools/call-events.ts'
import {
  bookOf,
  checkCall,
  editing,
  patching,
  running,
  streamCall,
  workspaceWith,
  writing,
} from '../support/judging.js'

const FILES = { 'src/a.ts': 'old\n', 'db/1.sql': 'one', 'db/deep/2.sql': 'two', 'b.txt': 'b' }

async function effects(command, more, tool = 'bash') {
  const events = await eventsOfEffects(tool, { command, ...more }, workspaceWith(FILES))
  return events.map(({ effect = 'read', paths, text }) =>
    [effect, paths[0], JSON.stringify(text)].filter(Boolean).join(' '),
  )
}

test.for([
  ["cd src && cat > n.ts <<'END'\n$x\nEND", ['create src/n.ts "$x\\n"']],
  ['cat <<-END >> src/a.ts\n\tnew \\$x\n\tEND', ['modify src/a.ts "old\\nnew $x\\n"']],
  ['echo -n a  "b c" > n; echo -e "\\td" >> n', ['create n "a b c\\td\\n"']],
  ['cp db/1.sql db/3.sql && sed -i s/a/b/ db/3.sql', ['read db/1.sql', 'create db/3.sql', 'create db/3.sql']],
  ['jq --arg k v b.txt db/1.sql; rg --color never b.txt', ['read db/1.sql']],
  [
    "printf '%s=%s\\n' a 1 b 2 | sudo tee n b.txt >/dev/null",
    ['create n "a=1\\nb=2\\n"', 'modify b.txt "a=1\\nb=2\\n"'],
  ],
  ['tee -a b.txt <<< c', ['modify b.txt "bc\\n"']],
  ['> b.txt', ['modify b.txt ""']],
  ['echo $UNKNOWN > n; make 2> log; { echo a; } > m', ['create n', 'create log', 'create m']],
  ['F=src/a.ts; rm "$F" $UNKNOWN missing db', ['delete src/a.ts']],
  ['F=b.txt; if a; then F=c; fi; rm $F', []],
  ['rm -r db', ['delete db/1.sql', 'delete db/deep/2.sql']],
  ['rm */*.sql "*.txt" src/{a,b}.ts', ['delete db/1.sql', 'delete src/a.ts']],
  ['(cd src); cd db | cat; rm b.txt', ['delete b.txt']],
  ['cd db; cd ../src; cd -; rm 1.sql', ['delete db/1.sql']],
  ['cd $UNKNOWN && rm b.txt /project/src/a.ts', ['delete src/a.ts']],
  ['pushd src; cd ../db; pushd deep; popd; rm 1.sql; popd; rm b.txt', ['delete db/1.sql', 'delete b.txt']],
  ['cat */a.ts */.env', ['read src/a.ts']],
  [
    'grep --quiet a b.txt; rg --count a b.txt; rg -. -l a b.txt; grep -L a b.txt; rg -L a src/a.ts',
    ['read src/a.ts'],
  ],
  ['awk -i inplace 1 b.txt; awk -f run.awk src/a.ts', ['modify b.txt', 'read src/a.ts']],
  ['mv b.txt src', ['create src/b.txt', 'delete b.txt']],
  ['git -C db mv deep other', ['create db/other/2.sql', 'delete db/deep/2.sql']],
  ['cp b.txt src/a.ts', ['read b.txt', 'modify src/a.ts']],
  ['git rm --cached b.txt; git rm -q db/1.sql', ['delete db/1.sql']],
  [
    "sed -i '' -e s/a/b/ b.txt; sed -i.bak s/a/b/ src/a.ts; perl -pi -e s/a/b/ db/1.sql",
    ['modify b.txt', 'modify src/a.ts', 'modify db/1.sql'],
  ],
  ['touch b.txt n', ['create n']],
  [
    'sed -n 1,40p src/a.ts; head -n 5 b.txt; tail -3 db/1.sql; nl -ba src/a.ts',
    ['read src/a.ts', 'read b.txt', 'read db/1.sql', 'read src/a.ts'],
  ],
  ['grep -r a src b.txt; wc -l < db/1.sql', ['read b.txt', 'read db/1.sql']],
  ['ssh box rm b.txt; docker exec box rm b.txt; echo rm b.txt; pnpm rm b.txt', []],
])('%j', async ([command, expected]) => {
  expect(await effects(command)).toEqual(expected)
})

test.for([
  ['Copy-Item b.txt -Destination db/3.sql', ['read b.txt', 'create db/3.sql']],
  ['Move-Item -Destination db -Path b.txt -Force', ['create db/b.txt', 'delete b.txt']],
  ['Copy-Item -RECURSE -DESTINATION n db/deep', ['create n/2.sql']],
  ['Set-Content -value a b.txt', ['modify b.txt "a\\n"']],
  ['copy-item -Recurse db/deep n', ['create n/2.sql']],
])('in PowerShell, %j', async ([command, expected]) => {
  expect(await effects(command, {}, 'pwsh')).toEqual(expected)
})

test.for(['mv src/a.ts a.bak', 'rm src/a.ts', 'sed -i s/q/r/ src/a.ts'])(
  'a file that is written again after %j is blamed only for new matches',
  async (first) => {
    const hits = (text) =>
      checkCall(
        bookOf({ condition: 'old', globs: 'src/**' }),
        workspaceWith(FILES),
        running(`${first}; echo ${text} > src/a.ts`),
      )
    expect([(await hits('old new')).length, (await hits('old old')).length]).toEqual([0, 1])
  },
)

test('workdir counts, and so does PowerShell', async () => {
  expect(await effects('rm 1.sql', { workdir: 'db' })).toEqual(['delete db/1.sql'])
  expect(await effects('Remove-Item -Force b.txt; ls > n', {}, 'pwsh')).toEqual(['delete b.txt', 'create n'])
})

test.for([
  [
    true,
    [
      writing('db/3.sql', ''),
      editing('db/1.sql', 'one', 'two'),
      patching('*** Delete File: db/1.sql'),
      running('rm -rf .'),
      running('git mv db/1.sql x'),
    ],
    [running('cat db/1.sql'), running('cp db/1.sql x'), running('rm -f db/none'), writing('src/a.ts', '')],
  ],
  [
    ['modify', 'delete'],
    [writing('db/1.sql', ''), running('sed -i s/a/b/ db/*.sql'), running('rm -r db')],
    [writing('db/3.sql', ''), running('mv b.txt db/')],
  ],
  ['create', [running('mv db/1.sql db/3.sql')], [writing('db/1.sql', '')]],
  [
    'read',
    [
      { name: 'read', args: { file_path: 'db/1.sql' } },
      { name: 'grep', args: { pattern: 'a', path: 'db/1.sql' } },
      running('cat db/1.sql'),
      running('cp db/1.sql x'),
    ],
    [running('ls db'), running('rm db/1.sql')],
  ],
])('protect: %j', async ([protect, stopped, passing]) => {
  const book = bookOf({ protect, globs: 'db/**' })
  for (const call of [...stopped, ...passing]) {
    const { early, end } = await streamCall(book, workspaceWith(FILES), call)
    const verdicts = [[...early, ...end], await checkCall(book, workspaceWith(FILES), call)].map(
      ({ length }) => length > 0,
    )
    expect(verdicts, JSON.stringify(call)).toEqual([stopped.includes(call), stopped.includes(call)])
  }
})

test('allowCommand allows only what that command does', async () => {
  const book = bookOf({ protect: true, globs: 'db/**', allowCommand: 'pg_dump' })
  const count = async (line) => (await checkCall(book, workspaceWith(FILES), running(line))).length
  expect([await count('pg_dump > db/1.sql'), await count('pg_dump && rm db/1.sql')]).toEqual([0, 1])
})

test.for([
  [['db/**'], ['', '..', 'db', 'db/deep'], ['src', 'dbx', '../tmp']],
  [
    ['/.git', '/.git/HEAD'],
    ['', '.git'],
    ['dist', '.git/objects', '../tmp'],
  ],
  [['*.lock'], ['apps/web'], ['node_modules', 'apps/web/node_modules/a', '../tmp']],
  [['node_modules/a/**', '**/.ssh/**'], ['node_modules', 'node_modules/a/b', '../.ssh'], ['node_modules/b']],
])('which folders matter to %j', ([globs, mattering, others]) => {
  expect([...mattering, ...others].filter((folder) => mayCoverBelow(globs, folder))).toEqual(mattering)
})
