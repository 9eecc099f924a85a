// Commands are only judged here, never run. Git alone is asked which options it has.
import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { counterOf } from '../../src/core/conditions/wanted-run.ts'
import { nameOfOption } from '../../src/core/shell/options.ts'
import { commandsIn } from '../../src/core/shell/parse.ts'
import { GIT } from '../../src/core/shell/programs/git.ts'
import { SAME_COMMANDS } from '../../src/core/shell/programs/same-commands.ts'
import { bookOf, checkCall, running, workspaceWith } from '../support/judging.js'

const linesOf = (text) => text.trim().split(/\n\s*/)

const fires = async (header, line, files) =>
  (await checkCall(bookOf(header), workspaceWith(files), running(line))).length > 0

/** Each row is an entry, the lines that it matches, and lines that it does not. */
const check = async ([command, matching, others]) => {
  const found = []
  for (const line of linesOf(`${matching}\n${others}`)) if (await fires({ command }, line)) found.push(line)
  expect(found).toEqual(linesOf(matching))
}

test.for([
  [
    'pytest',
    `uv run --with-requirements r.txt pytest
    uv --directory web run pytest
    uv --project web run -p 3.12 --no-group dev -m pytest
    uv tool run --from pytest==8 pytest
    uvx -w requests pytest@8
    poetry -C web run pytest
    poetry run --directory web pytest
    pdm run -p web pytest
    hatch -e test run +py=3.12 pytest
    pixi run -e test pytest
    micromamba run -n base pytest
    coverage run --source app -m pytest
    py -3 -m pytest
    py.test
    xvfb-run pytest
    xvfb-run -a -s '-screen 0 1x1x24' pytest
    taskset -c 0 pytest
    flock /tmp/a -c 'pytest -x'
    sudo --user me -E pytest
    op run --env-file a -- pytest
    fd -e py -x pytest
    hyperfine -w 1 'pytest -q'
    bash +x -c pytest
    git bisect run pytest
    docker-compose exec web pytest
    docker compose --env-file a --progress plain run --rm -l a=b web pytest
    docker --context a container run --rm -m 1g --add-host a:b image pytest
    podman-compose exec -T web pytest
    kubectl -n a exec -it pod -c app -- pytest
    ssh -c aes128-ctr box pytest`,
    `uv add pytest
    uv run --with pytest ruff
    poetry add -G dev pytest
    docker run --name pytest image
    docker compose exec pytest ls
    sudo -l pytest
    fd pytest`,
  ],
  [
    'vitest',
    `yarn run vitest
    bun run vitest
    bun vitest
    yarn workspace web vitest run
    npm exec --loglevel warn -- vitest
    npx --registry https://example.com -y vitest
    pnpm --reporter silent dlx vitest
    pnpm exec -c 'vitest | cat'
    c8 -r html vitest
    node --no-warnings node_modules/vitest/vitest.mjs`,
    `yarn add vitest
    bun add vitest
    yarn workspace vitest build
    npm run vitest
    node vitest.js`,
  ],
  ['cat', 'yarn run cat', 'yarn workspace cat add x'],
])('what runs %j in turn', check)

test.for([
  [
    'yarn add',
    'yarn workspace web add x\nyarn --cwd web add x',
    'yarn workspace add build\nyarn global list',
  ],
  ['yarn workspace web test', 'yarn workspace web test', 'yarn test\nyarn workspace api test'],
  ['yarn test', 'yarn workspaces foreach -A run test\nyarn run test', 'yarn add test'],
  ['yarn install', 'yarn\nyarn --frozen-lockfile\nyarn --cwd web', 'yarn build\nyarn -v\nyarn --help'],
  [
    'pnpm add',
    'pnpm i lodash\npnpm install -D lodash\npnpm -w add x',
    'pnpm i\npnpm i --frozen-lockfile\npnpm i --filter web\npnpm i --hoist-pattern x',
  ],
  ['pnpm test', 'pnpm t\npnpm run-script test\npnpm recursive test', 'pnpm -F test build'],
  ['pnpm update', 'pnpm up', 'pnpm run up'],
  ['bun add', 'bun a x\nbun i x', 'bun i'],
  ['npm run build', 'npm run-script build', 'npm build'],
  ['npm run *', 'npm run a\nnpm test\nnpm start', 'npm ci'],
  ['npm *', 'npm exec a', 'npx a'],
  [
    'cargo test',
    'cargo +nightly test\ncargo t\ncargo +1.80 --color never t',
    'cargo run test\ncargo build -p test',
  ],
  [
    'make test',
    'make FOO=1 test\nmake lint test\ngmake -j 4 test',
    'make --include-dir test build\nmake --old-file test build\nmake -C test',
  ],
  ['mvn test', './mvnw clean test', 'mvn -pl test package'],
  ['gradle test', './gradlew clean test', 'gradle build -x test'],
  [
    'git stash push',
    'git stash\ngit stash -u -m wip\ngit stash -- a',
    'git stash pop\ngit stash show -p -- a',
  ],
  ['git add', 'git stage a', 'git worktree add a'],
  ['gh pr create', 'gh pr new\ngh -R a/b pr create', 'gh issue new'],
  ['docker rm', 'docker container remove a', 'docker image rm a'],
  ['docker compose up', 'docker-compose -f a.yml up', 'docker compose -p up down'],
  ['docker-compose', 'docker-compose up', 'docker compose up'],
  ['docker-compose *', 'docker-compose up', 'docker compose up'],
  ['py.test', 'py.test', 'pytest'],
  ['pnpx', 'pnpx a', 'pnpm dlx a'],
  ['npm exec', 'npm exec a', 'npx a'],
  ['docker build', 'docker image build .', 'docker buildx build .'],
])('the spellings of %j', check)

test.for([
  ['git add -A', 'git add --all\ngit add -vA', 'git add -u\ngit add a'],
  [
    'npm install -g',
    'npm install --global a\nnpm -g i a\nnpm i --location=global a\nnpm i --location global a',
    'npm i a\nnpm i --location=project a',
  ],
  ['docker compose down -v', 'docker compose down --volumes\ndocker-compose down -v', 'docker compose down'],
  [{ run: 'cargo test', with: '--nocapture' }, 'cargo test -- --nocapture', 'cargo test'],
  ['git branch -D', 'git branch -D a\ngit branch --delete --force a\ngit branch -df a', 'git branch -d a'],
  ['git switch -c', 'git switch --create a\ngit -c a=b switch -c a', 'git -c a=b switch main'],
  ['git commit --amend', 'git commit --amen', 'git commit --a'],
  ['git commit --allow-empty', 'git commit --allow-empty', 'git commit --allow-empty-message'],
  ['gh pr create --base main', 'gh pr create -B main\ngh pr new --base=main', 'gh pr create -B dev -t main'],
  ['gh api -X DELETE', 'gh api --method DELETE a', 'gh api -f DELETE a'],
  ['terraform apply -auto-approve', 'terraform -chdir=a apply --auto-approve', 'terraform apply'],
  ['kubectl delete -n prod', 'kubectl --namespace=prod delete a', 'kubectl -n dev delete prod'],
  ['kubectl -n prod', 'kubectl logs -f -n prod a', 'kubectl logs -f prod'],
  ['docker compose logs -f web', 'docker compose -f a logs --follow web', 'docker compose logs -f db'],
  ['git status -uall', 'git status -uall\ngit status --untracked-files=all', 'git status -uno'],
  ['docker images --filter', 'docker image ls -f dangling=true', 'docker image ls -a'],
  ['pip show requests', 'pip show -f requests', 'pip show -f flask'],
  ['hatch test a', 'hatch test -p a', 'hatch -p a test'],
  ['sed -i', 'sed --in-place s/a/b/ c\nsed -i.bak s/a/b/ c', 'sed -n p c'],
  [{ run: 'git checkout', with: '--' }, 'git checkout main -- a', 'git checkout main --\ngit checkout a'],
])('the options of %j', check)

test.for([
  [
    'npm publish',
    'npm publish\nnpm publish -- --help\nnpm publish --tag --help',
    'npm publish --help\nnpm -h publish\nsudo npm publish --help',
  ],
  ['npm', 'npm ci --version 1', 'npm --version\nnpm --help'],
  ['sudo', 'sudo ls --help', 'sudo --help'],
  ['ls', 'ls -h', 'ls --help'],
  ['git rm', 'git rm a', 'git rm a --help'],
  ['rm', 'rm a --help', 'rm --help'],
  ['yarn release', 'yarn release --help\nyarn run release -h', 'yarn --help'],
  ['pnpm publish', 'pnpm publish', 'pnpm publish --help'],
  ['release.sh', './release.sh --help\nbash release.sh --help', 'cat release.sh'],
  ['go run', 'go run . --help', 'go run --help'],
  ['deno', 'deno run a.ts --help', 'deno run --help'],
  ['man --help', 'man --help', 'man man'],
  [{ run: 'git push', with: '-h' }, 'git push --help', 'git push'],
])('asking for help is not running %j, unless a script gets the option', check)

test.for([
  [
    { run: 'git push', with: { '*': '^(?:main|master)$' } },
    'git push origin main',
    'git push -o main a mainly',
  ],
  [{ run: 'git push', without: { '*': '^origin$' } }, 'git push\ngit push fork', 'git push origin a'],
  [
    { run: 'rm', with: { '*': '^web/[^/]+$' } },
    'rm ./web/a\ncd web && rm a',
    'rm web/a/b\ncd api && rm web/a',
  ],
])('a pattern for the operands, in %j', check)

test.for([
  ['make test', 'make -n test', false],
  ['make test', 'make -h test', false],
  ['make -n test', 'make --just-print test', true],
  ['pytest', 'pytest --co', false],
  ['pytest', 'pytest -n 4', true],
  ['git push', 'git push -n', false],
  ['git clean -nd', 'git clean -dn', true],
  ['kubectl apply --dry-run=client', 'kubectl apply --dry-run=client -f a', true],
  ['kubectl apply', 'kubectl apply --dry-run=client -f a', false],
  ['just test', 'just test -n 4', true],
  ['just test', 'just -n test', false],
  ['git commit', 'git commit -n', true],
])('a rule that requires %j is met by %j: %s', ([command, line, expected]) => {
  const entries = [{ run: [command.split(' ')] }]
  expect(commandsIn(line).some(counterOf({ entries, names: [command] }))).toBe(expected)
})

test.for([
  ['grep --after-context 3 KEY .env', 'read', true],
  ['grep --label .env KEY a', 'read', false],
  ['rg --ignore-file .env KEY', 'read', false],
  ['fold -w 80 .env', 'read', true],
  ['yq -p props .env', 'read', true],
  ['jq --rawfile a b . .env', 'read', true],
  ...linesOf(`jq -n --rawfile a .env '$a'
    git show HEAD:.env
    git cat-file -p :.env
    git diff --no-index a .env
    git log -p -- .env
    git blame -L 1,2 .env
    git grep KEY -- .env
    grep -r KEY --include=.env
    rg --hidden KEY -g '.env*' .
    find . -name .env -exec cat {} +
    find . -name '.env*' | xargs grep KEY
    for f in a .env; do [ -f "$f" ] && cat "$f"; done
    for f in .e*; do echo "$f"; cat "$f"; done
    for d in . api; do head \${d}/.env; done
    perl -ne print .env
    xargs -a .env
    wsl -e cat .env`).map((line) => [line, 'read', true]),
  ...linesOf(`git diff --stat .env
    git log --oneline -- .env
    git cat-file -e HEAD:.env
    git grep -l KEY .env
    git diff main...HEAD -- a .env
    git log -p -- . ':!.env'
    grep -rl KEY --include=.env
    rg KEY -g '!.env'
    find . -name .env -exec ls -l {} +
    find . -name .env | cat
    find . -name '.env*' ! -name .env | xargs cat
    for f in .env; do echo "$f"; done; cat "$f"
    for f in .*; do [ "$f" = .env ] || cat "$f"; done`).map((line) => [line, 'read', false]),
  ['cp -n a .env', 'modify', false],
  ['cp a .env', 'modify', true],
  ['cp -n a .env.new', 'create', true],
  ['install -m 600 a .env', 'modify', true],
  ['ln -sf a .env', 'modify', true],
  ['ln -s a .env', 'modify', false],
  ['ln -s .env a2', 'modify', false],
  ['sort a | sponge .env', 'modify', true],
  ['uniq a .env', 'modify', true],
  ['wget -qO .env https://example.com', 'modify', true],
  ['touch -c .env.new', 'create', false],
  ['shred -u .env', 'delete', true],
])('%j under protect: %s fires: %s', async ([line, protect, expected]) => {
  expect(await fires({ globs: '.env*', protect: [protect] }, line, { '.env': 'x', a: 'y' })).toBe(expected)
})

test('no spelling is in two groups', () => {
  expect(new Set(SAME_COMMANDS.flat()).size).toBe(SAME_COMMANDS.flat().length)
})

describe.for(Object.entries(GIT).filter(([, row]) => row.takesAbbreviations))('%s', ([name, row]) => {
  test("no option of the real git's is taken for the start of another", () => {
    // `git stash` and `git worktree` list their options by action.
    const action = { 'git stash': ['push'], 'git worktree': ['add'] }[name] ?? []
    const listed = execFileSync('git', [name.slice(4), ...action, '--git-completion-helper-all'], {
      encoding: 'utf8',
    })
    const options = listed.match(/--[\w-]+/g)
    expect(options.filter((option) => nameOfOption(row, option) !== option)).toEqual([])
  })
})
