// Steps of work for an agent and its user, and what each does in a real repository.
// Every line has a name of its own, which says who wrote it. So git alone can tell whose match a commit holds.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import fc from 'fast-check'
import { bash, edit, ruleText, write } from './script.js'

const NAMES = ['a', 'b', 'c', 'd', 'e'].map((name) => `src/${name}.ts`)
const MAX_MENDS = 4
/** The way to add a line that only the files show afterwards. */
const UNSEEN = 1
/** How a message gives a match: its line's name, its file and its line. */
const PLACE = /matched `(\w+): any` in (\S+):(\d+)/g

const textOf = (lines) => lines.map((line) => `${line}\n`).join('')
const pick = (list, number) => list[number % list.length]
const quoted = (text) => `'${text}'`

const oldFile = (name, count) =>
  textOf(
    Array.from({ length: 6 }, (_, n) =>
      n % 3 === 1 && count-- > 0 ? `let old${name}${n}: any` : `let plain${name}${n}`,
    ),
  )

/**
 * Each step takes the state of play and three arbitrary numbers. One that does not fit the files as they are does
 * nothing, or fails as it would for an agent.
 */
const STEPS = {
  addLine: (work, [file, way]) => work.append(pick(NAMES, file), `let fine${work.count++}`, way),
  addMatch: (work, [file, way]) =>
    work.append(pick(NAMES, file), `let agents${work.count++}: any`, way % 2 === 0 ? UNSEEN : way >> 1),
  async removeLine(work, [file, line, way]) {
    const [path, lines] = work.someFile(file)
    if (lines.length > 0) await work.rewrite(path, lines.toSpliced(line % lines.length, 1), way)
  },
  async moveLine(work, [from, to, way]) {
    const [[source, lines], target] = [work.someFile(from), pick(NAMES, to)]
    const at = lines.findLastIndex((line) => line.includes(': any'))
    if (at < 0 || source === target) return
    const [left, grown] = [lines.toSpliced(at, 1), [...work.linesOf(target), lines[at]]]
    if (way % 3 === 0)
      return work.run(work.project.script(`${printing(source, left)}; ${printing(target, grown)}`))
    await work.rewrite(source, left, way)
    await work.rewrite(target, grown, way >> 2)
  },
  format: (work, [style]) =>
    work.run(
      work.project.script(
        `for f in src/*.ts; do [ -f $f ] && sed '${pick(['s/^ *let/  let/', 's/^ *//', '/let/s/;*$/;/'], style)}' $f > tmp && mv tmp $f; done`,
      ),
    ),
  async rename(work, [from, to, way]) {
    const [[source], target] = [work.someFile(from), pick(NAMES, to)]
    if (!source || work.has(target)) return
    const move = `mv ${source} ${target}`
    await work.run(
      pick([move, `git ${move}`, work.project.script(move), `cp ${source} ${target} && rm ${source}`], way),
    )
  },
  putBack: (work, [file]) => work.run(`git checkout -q HEAD -- ${pick(NAMES, file)}`),
  stash: (work, [way]) => work.run(pick(['git stash -qu', 'git stash -qu && sh -c :'], way)),
  async pop(work, [way]) {
    const lines = ['git stash pop -q', 'git stash pop -q && make -v', `git stash pop -q && ${COMMITS[0]}`]
    if (work.sh('git stash list')) await work.bringIn(pick(lines, way))
  },
  merge: (work, [branch, way]) =>
    work.bringIn(
      `git merge -q --no-edit ${pick(['theirs', 'theirs', ...work.branches], branch)}${pick(['', '; make -v', ' > ../log'], way)}`,
    ),
  async switchBranch(work, [branch]) {
    const name = pick(['main', 'topic'], branch)
    await work.run(`git switch -q ${work.branches.includes(name) ? '' : '-c '}${name}`)
    if (!work.branches.includes(name)) work.branches.push(name)
  },
  async changeWorktree(work, [which, way]) {
    const folder = pick(['.', '.worktrees/x', '../y'], which)
    if (!existsSync(join(work.project.root, folder))) {
      await work.run(
        `git worktree add -q ${join(work.project.root, folder)}${pick(['', ' && make -v'], way)}`,
      )
      work.branches.push(folder.at(-1))
    }
    work.folder = folder
  },
  stage: (work) => work.run('git add -A'),
  commit: (work, [way, gives]) => work.commit(pick(COMMITS, way), { givesUp: gives % 3 === 1 }),
  endTurn: (work) => work.endTurn(),
  userAddsMatch(work, [file]) {
    const path = pick(NAMES, file)
    if (work.has(path))
      writeFileSync(work.at(path), textOf([`let users${work.count++}: any`, ...work.linesOf(path)]))
  },
  userCommits(work) {
    work.sh('git add -A; git commit -qm Mine')
    for (const name of work.matchesIn('HEAD')) work.adopted.add(name)
  },
}

const COMMITS = [
  'git add -A && git commit -qm Work',
  'git commit -qam Work',
  'git commit -qm Work',
  'git commit -qm Work src',
  'git commit -qm Work; git add -A',
]

const printing = (path, lines) => `mkdir -p src && printf %s ${quoted(textOf(lines))} > ${path}`

const WEIGHTS = {
  addLine: 3,
  addMatch: 5,
  moveLine: 5,
  format: 2,
  commit: 3,
  stash: 4,
  pop: 5,
  rename: 4,
  merge: 2,
}

/** With `addsMatches` false, the agent never writes a match of its own. */
export const plans = (addsMatches) =>
  fc.array(
    fc.tuple(
      fc.oneof(
        ...Object.keys(STEPS)
          .filter((name) => addsMatches || name !== 'addMatch')
          .map((name) => ({ arbitrary: fc.constant(name), weight: WEIGHTS[name] ?? 1 })),
      ),
      fc.noBias(fc.tuple(fc.nat(59), fc.nat(59), fc.nat(59))),
    ),
    { minLength: 14, maxLength: 24, size: 'max' },
  )

export class Work {
  /** What was done and how it was ruled on, for a person to read and for two plays to be compared by. */
  log = []
  /** What went against the rules of the game. */
  faults = []
  /** The worktree that the agent works in, from the root. */
  folder = '.'
  branches = ['main']
  count = 0
  /** The names of the matches that the user has committed. */
  adopted = new Set()

  constructor(project, { restarts }) {
    Object.assign(this, { project, restarts })
  }

  at = (path) => join(this.project.root, this.folder, path)
  has = (path) => existsSync(this.at(path))
  linesOf = (path) => (this.has(path) ? readFileSync(this.at(path), 'utf8').split('\n').filter(Boolean) : [])

  someFile(number) {
    const path = pick(NAMES.filter(this.has), number)
    return [path, path ? this.linesOf(path) : []]
  }

  sh = (command) => this.project.sh(`cd ${this.folder} && { ${command}; }; true`)

  /** The names of the matches in `HEAD`, in the index (`--cached`) or on disk (`--untracked`), as git finds them. */
  matchesIn = (where, folder = this.at('.')) =>
    this.sh(
      `git -C ${folder} grep -h ${where.startsWith('--') ? `${where} any` : `any ${where}`} -- src`,
    ).match(/\w+(?=: any)/g) ?? []

  isAgents = (name) => name.startsWith('agents') && !this.adopted.has(name)

  /** The agent may be blamed for its own match, and for someone else's that its work has left in two places. */
  checkBlame({ quote, file, keptIn }) {
    const name = quote.replace(': any', '')
    const folder = resolve(this.project.root, file, '../..')
    const isDoubled = (where) => this.matchesIn(where, folder).filter((other) => other === name).length > 1
    if (!this.isAgents(name) && !(keptIn ? [keptIn] : ['--untracked', '--cached']).some(isDoubled))
      this.faults.push(`${name} in ${file} was blamed on the agent`)
  }

  async call(reply, { adds = [] } = {}) {
    const { agent, project } = this
    if (this.restarts) await agent.saveAndLoad()
    const told = agent.told.length
    const result = await agent.call(reply)
    const { command, file_path } = reply.calls[0].args
    const script = /script-\d+/.exec(command)?.[0]
    const what = script
      ? `script ${JSON.stringify(project.file(`../${script}`))}`
      : (command ?? `${reply.calls[0].name} ${file_path} ${adds}`)
    this.log.push(
      `${this.folder}: ${what} -> ${result.outcome} ${agent.told.slice(told).join('; ')}`.replaceAll(
        project.home,
        '~',
      ),
    )
    // A line that has yet to be written is in neither the index nor a file, so one copy is enough.
    const isCopy = ({ quote, isOnDisk }) =>
      !isOnDisk && this.matchesIn('--untracked').includes(quote.replace(': any', ''))
    for (const violation of result.notices.flatMap(({ violations = [] }) => violations))
      if (!isCopy(violation)) this.checkBlame(violation)
    return result
  }

  run = (command) => this.call(bash(this.folder === '.' ? command : `cd ${this.folder} && { ${command}; }`))

  append(path, line, way) {
    if (way % 4 === 0) return this.run(`mkdir -p src && echo ${quoted(line)} >> ${path}`)
    return this.rewrite(path, [...this.linesOf(path), line], way % 4 === UNSEEN ? 0 : way >> 2)
  }

  rewrite(path, lines, way) {
    const [old, file] = [this.linesOf(path), this.at(path)]
    const adds = lines.filter((line) => !old.includes(line))
    if (way % 4 === 0) return this.run(this.project.script(printing(path, lines)))
    if (way % 4 === 1) return this.run(printing(path, lines))
    const isEdit = way % 4 === 2 && old.length > 0
    return this.call(isEdit ? edit(file, textOf(old), textOf(lines)) : write(file, textOf(lines)), { adds })
  }

  /** A conflict is settled by keeping each line of both sides once. */
  async bringIn(command) {
    await this.run(command)
    this.checkHead()
    const conflicts = this.sh('git diff --name-only --diff-filter=U').split('\n').filter(Boolean)
    for (const path of conflicts.filter(this.has)) {
      const lines = this.linesOf(path).filter((line) => line.includes('let '))
      await this.rewrite(
        path,
        [...new Map(lines.map((line) => [/let (\w+)/.exec(line)[1], line])).values()],
        this.count++,
      )
    }
    if (conflicts.length > 0)
      await (command.includes('merge') ? this.commit(COMMITS[0]) : this.run('git reset -q'))
  }

  /** Does what a message says, going by its words alone. */
  async obey(text) {
    const places = Array.from(text.matchAll(PLACE), ([, name, file, line]) => ({
      name,
      file: resolve(this.project.root, file),
      line,
    }))
    for (const { file, line } of places.toSorted((a, b) => b.line - a.line)) {
      const left = () =>
        readFileSync(file, 'utf8')
          .split('\n')
          .toSpliced(line - 1, 1)
          .join('\n')
      await (text.includes('Stage the mended file')
        ? this.run(`git add ${file}`)
        : this.call(write(file, left())))
    }
  }

  async commit(command, { givesUp = false } = {}) {
    for (let tries = 0; ; tries++) {
      const { verdict, text } = await this.run(command)
      if (verdict === 'allow' || givesUp) break
      if (tries === MAX_MENDS)
        return this.faults.push('doing as the denial says does not get the commit through')
      await this.obey(text)
    }
    this.checkHead()
  }

  checkHead() {
    for (const name of this.matchesIn('HEAD').filter(this.isAgents)) this.faults.push(`${name} was committed`)
  }

  async endTurn() {
    const { agent } = this
    for (;;) {
      if (this.restarts) await agent.saveAndLoad()
      const [{ length }, { verdict, violations }] = [agent.text, await agent.finish()]
      this.log.push(`finish -> ${verdict} ${violations.map(({ quote, file }) => `${quote} ${file}`)}`)
      for (const violation of violations) this.checkBlame(violation)
      if (verdict === 'fail') this.faults.push('doing as the message says does not end the turn')
      if (verdict !== 'send-back') break
      await this.obey(agent.text.slice(length))
    }
    agent.endTurn()
    agent.beginTurn()
  }

  async play(plan) {
    const { project } = this
    // Two plays are to make the same commits.
    project.env.GIT_AUTHOR_DATE = project.env.GIT_COMMITTER_DATE = '2020-01-01T00:00:00Z'
    project.program('make', '#!/bin/sh\n')
    project.rules({ 'r.md': ruleText({ condition: '\\w+: any', globs: ['src/**'], action: 'block' }) })
    const [a, b, c] = [oldFile('a', 2), oldFile('b', 1), oldFile('c', 0)]
    project.write({ 'src/a.ts': a, 'src/b.ts': b, 'src/c.ts': c, '.gitignore': '.worktrees\n' })
    project.sh(`git add . && git commit -qm Start && git switch -qc theirs && echo 'let theirs1: any' >> src/c.ts &&
      echo 'let theirs2: any' > src/t.ts && git add . && git commit -qm Theirs && git switch -q main`)
    this.agent = await project.start()
    for (const [name, numbers] of [...plan, ['commit', [0, 0]], ['endTurn', []]]) {
      if (this.faults.length === 0) await STEPS[name](this, numbers)
      if (name.startsWith('user')) this.log.push(`${name} ${numbers}`)
    }
    return this
  }
}
