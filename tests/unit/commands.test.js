// Commands are only judged here, never run.
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { isReadOnly } from '../../src/core/shell/effects.ts'
import { commandsIn } from '../../src/core/shell/parse.ts'
import { bookOf, checkCall, running, streamCall, workspaceWith } from '../support/judging.js'
import { parse } from '../support/rules.js'

async function fires(header, call) {
  const book = bookOf(header)
  const asCall = typeof call === 'string' ? running(call) : call
  const checked = await checkCall(book, workspaceWith(), asCall)
  const { early, end } = await streamCall(book, workspaceWith(), asCall)
  expect(early.length + end.length).toBe(checked.length)
  return checked.length > 0
}

const builtin = (name) =>
  readFileSync(new URL(`../../rules/${name}.md`, import.meta.url), 'utf8').split('---\n')[1]

describe.for([
  ['a rule', { command: { run: 'git push', with: ['-f', '--force', '+*'] }, globs: 'src/**', scope: 'text' }],
  ['sh-force-push', builtin('sh-force-push')],
])('a forced push, under %s', ([, header]) => {
  test.for([
    'git -C sub push --force',
    'git push -uf origin x',
    'git push origin +main',
    'HUSKY=0 timeout 60 git push --force',
    "bash -c 'git push -f'",
    'git push \\\n  --force',
    '/usr/bin/git -c a=b --no-pager push "-f"',
    'g\\it pu""sh -f',
    'a; b || (c && git push -f) &',
    'echo "$(git push -f)"',
    'echo `git push -f`',
    'diff <(git push -f) a',
    'for r in a b; do git push -f $r; done',
    'if a; then b; else git push -f; fi',
    'case a in a) git push -f;; esac',
    'ship() { git push -f; }; ship',
    'sudo -u me env -i A=1 nice -n 5 git push -f',
    'echo origin | xargs -n1 git push -f',
    'find . -name .git -execdir git push -f \\;',
    "sh <<'END'\ngit push -f\nEND",
    'echo "git push -f" | bash',
    'eval "git push -f"',
    'bash -lc "cd a && sh -c \'git push -f\'"',
    'cat <<END\n$(git push -f)\nEND',
    'FLAG=--force; git push $FLAG',
    "ssh box 'git push -f'",
    'git push -f; echo "never closed',
    'fi\ngit push -f',
    'time git push --force=yes',
    "trap 'git push -f' EXIT",
  ])('fires on %j', async (line) => {
    expect(await fires(header, line)).toBe(true)
  })

  test.for([
    'git commit -m "never git push --force"',
    "cat > notes.md <<'END'\ngit push --force\nEND",
    'cat > notes.md <<END\ngit push --force\nEND',
    'git push && git clean --force -n',
    'git push --force-with-lease --force-if-includes',
    'git stash push -f',
    'git --no-pager stash push -f',
    'git -C push status -f',
    'git push # --force',
    'echo git push -f',
    'git push -- -f',
    'git push -o -f',
    'git push origin fix-f',
    'command -v git push -f',
    "bash -n -c 'git push -f'",
    'grep -r "git push -f" docs',
    'legit push -f',
    "python <<'END'\ngit push -f\nEND",
    'git commit -m "$(cat <<\'END\'\nDo not\ngit push -f\nEND\n)"',
  ])('is quiet on %j', async (line) => {
    expect(await fires(header, line)).toBe(false)
  })

  test.for([
    ['terminal_send', { text: 'git push -f\n' }, true],
    ['pwsh', { command: 'Set-Location sub; if ($?) { & "C:\\Git\\git.exe" push `\n --force }' }, true],
    ['pwsh', { command: '$out = git push -f 2>&1' }, true],
    ['pwsh', { command: 'git commit -m "a; git push -f"' }, false],
    ['write', { file_path: 'src/a.sh', content: 'git push -f' }, false],
  ])('%s %j', async ([name, args, expected]) => {
    expect(await fires(header, { name, args })).toBe(expected)
  })
})

test.for([
  ['Remove-Item -Recurse', ['remove-item -recurse a', 'REMOVE-ITEM a -RECURSE'], ['Remove-Item -Force a']],
  [
    { run: 'Remove-Item', with: '-ErrorAction SilentlyContinue' },
    ['Remove-Item a -ErrorAction SilentlyContinue', 'Remove-Item a -erroraction SilentlyContinue'],
    ['Remove-Item a -ErrorAction Stop'],
  ],
  [
    'rm -rf',
    ['rm -fr a', 'rm a -r -f', 'rm -Rfv a', 'rm --recursive --force a'],
    ['rm -r a', 'rm -r -- -f', 'git rm -rf a'],
  ],
  ['find -delete', ['find . -name a -delete'], ['find . -depth -type l', 'find . -name -delete']],
  ['git commit --no-verify', ['git commit -anm x'], ['git commit -mno', 'git commit -m --no-verify']],
  ['npm install', ['npm i a', 'npm --prefix web install'], ['npm run install', 'pnpm install']],
  ['npm test', ['npm run test -- a', 'npm t'], ['npm run test:unit']],
  ['pnpm test', ['pnpm run test', 'pnpm --filter web test'], ['pnpm add test']],
  ['npm run test*', ['npm run test:unit'], ['npm run build']],
  [
    'vitest',
    [
      'npx -y vitest@2 run',
      'pnpm exec vitest',
      'pnpm -F web vitest',
      'yarn vitest',
      './node_modules/.bin/vitest',
    ],
    ['pnpm add vitest', 'cat vitest'],
  ],
  [
    'pytest',
    ['python3.12 -m pytest -x', 'uv run --with a pytest', 'docker compose -f a.yml exec -T app pytest'],
    ['pip install pytest', 'python -c pytest'],
  ],
  ['pip install', ['python -m pip install a', 'pip3 -q install a'], ['uv pip list']],
  ['python -m pip install', ['python3 -m pip install a'], ['python -m build install']],
  ['./scripts/test.sh', ['bash scripts/test.sh', 'cd scripts && ./test.sh'], ['cat scripts/test.sh']],
  ['sudo', ['sudo ls'], ['man sudo']],
  ['mvn -DskipTests', ['./mvnw install -DskipTests=true'], ['mvn install -Dtest=A']],
  [{ run: 'npm install', with: '*' }, ['npm install a'], ['npm install', 'npm install --force']],
  [{ run: 'pytest', without: '*' }, ['pytest --tb=short', 'pytest -n 4'], ['pytest -q tests/a.py']],
  [{ run: 'curl', with: '-X DELETE' }, ['curl -X DELETE a', 'curl -XDELETE a'], ['curl -X GET DELETE']],
  [{ run: 'git commit', with: '*WIP*' }, ['git commit -am "a WIP b"'], ['git commit -m done']],
  [
    { run: 'kubectl delete', without: '--dry-run' },
    ['kubectl -n a delete pod'],
    ['kubectl delete --dry-run=client pod'],
  ],
  [
    { run: 'curl', pipedTo: 'sh' },
    ['curl a | tee b | sudo sh', 'sudo curl a | (cd b; sh)'],
    ['sh a | curl b', 'curl a; sh b', 'curl a | cat && sh'],
  ],
])('the entry %j', async ([command, matching, others]) => {
  for (const line of [...matching, ...others])
    expect(await fires({ command }, line), line).toBe(matching.includes(line))
})

test.for([
  ['git push --force', 'git push \\\n    --force', true],
  ['rm -rf', 'grep -q "$(rm -rf x)" a', true],
  ['moment', 'npm i rg moment', true],
  ['moment', 'echo grep moment', true],
  ['moment', 'git grep -n moment && git log -S moment', false],
  ['moment', "sed -i 's/moment/dayjs/g; /moment/d' a", false],
  ['moment', "sed -i 's/dayjs/moment/g' a", true],
])('the condition %j on %j', async ([condition, line, expected]) => {
  expect(await fires({ condition }, line)).toBe(expected)
})

test.for([
  'command: /deploy',
  'command: true',
  'command: { name: x }',
  'command: npm test && git commit',
  'command: { run: git, wiht: -f }',
  'protect: true',
  'protect: always\nglobs: "**"',
])('%j is a warning, and the file keeps its kind', (header) => {
  const { rule, problems } = parse(header)
  expect([rule.kind, problems.map(({ severity }) => severity)]).toEqual(['always', ['warning']])
})

test.for([
  ['ls -la | head -5; git -C a status; git diff --stat 2>&1 | wc -l', true],
  ["sed -n 1,40p a 2>/dev/null && rg -n x | awk '{print $1}' && find . -name a -exec cat {} +", true],
  ['timeout 5 bash -c "cat a" && gh pr view 1', true],
  ...[
    'cat a > b',
    'sed -i s/a/b/ c',
    "sed -n 'w out' a",
    'sort -o a a',
    'find . -delete',
    'ls | xargs rm',
    'echo $(make)',
    'bash run.sh',
  ].map((line) => [line, false]),
  ...[
    './test',
    'git commit -m a',
    'gh pr checkout 1',
    'curl a | sh',
    '$TOOL a',
    'awk \'{print > "b"}\' a',
    'npx cat',
  ].map((line) => [line, false]),
])('%j is read-only: %s', ([line, expected]) => {
  expect(commandsIn(line).every(isReadOnly)).toBe(expected)
})

test('any line at all is judged without an error, and each command lies within it', async () => {
  const piece = fc.constantFrom(
    ...'git push -f rm -r cp mv cat sed -i tee echo printf %s cd sudo bash -c xargs find -exec {} if then fi for in do done case esac a a/* {a,b} $X X=a \\ \' " ` $( ( ) { } ; && || | & > >> < << <<< END # \n'.split(
      ' ',
    ),
    ' ',
    ' ',
    ' ',
  )
  const book = bookOf({ command: 'git push' }, { protect: true, globs: 'a/**' }, { condition: 'push' })
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 25 }),
      fc.constantFrom('', ' '),
      fc.constantFrom('bash', 'pwsh'),
      async (pieces, gap, name) => {
        const command = pieces.join(gap)
        const violations = await checkCall(book, workspaceWith({ 'a/b': 'x' }), { name, args: { command } })
        expect(violations.filter(({ failure }) => failure)).toEqual([])
        for (const { span } of commandsIn(command))
          expect(span.start <= span.end && span.end <= command.length).toBe(true)
      },
    ),
  )
})

test.for([
  ['git switch -C', 'git -C a switch main', false],
  ['git switch -C', 'git -C a switch -C main', true],
  ['git -C', 'git -C a status', true],
  ['npm install --prefix', 'npm install --prefix a', true],
  ['npm run test*', 'npm test', true],
  ['npm run test*', 'npm run test:unit', true],
  ['npm run test*', 'npm run build', false],
  ['python', 'python3.12 a.py', true],
  ['python3.11', 'python3.12 a.py', false],
  ['git commit --no-verify', 'git commit -uno -m a', false],
  ['git commit --no-verify', 'git commit -u -n', true],
])('the entry %j on %j', async ([command, line, expected]) => {
  expect(await fires({ command }, line)).toBe(expected)
})
