import { type Command, has, type Program, valuesOf } from '../command.ts'
import { HARMLESS, searcher, spansOf } from './readers.ts'
import { removals, transfers } from './writers.ts'

const named = ({ rest }: Command): string[] => rest.map(({ value }) => value)

function stashesOf({ rest: [action, name] }: Command): string[] {
  const stash = /^\d+$/.test(name?.value ?? '') ? `stash@{${name?.value}}` : (name?.value ?? 'stash')
  // Its third parent holds the files that were untracked.
  return /^(?:pop|apply)$/.test(action?.value ?? '') ? [stash, `${stash}^3`] : []
}

const MESSAGE = { option: '--message', fromFile: '-F --file', isJoined: true }
const WITH_MESSAGE = { valued: '-m --message -F --file', synonyms: ['-m --message'], message: MESSAGE }
const WITH_BODY = {
  valued: '-R --repo -t --title --subject -b --body -F --body-file',
  synonyms: ['-t --title --subject', '-b --body', '-F --body-file'],
  message: { option: '--body', fromFile: '-F --body-file' },
}

export const GIT: Record<string, Program> = {
  git: { valued: '-C -c --git-dir --work-tree --namespace', isExact: true, folderOptions: '-C' },
  'git status, git rev-parse, git rev-list, git ls-files, git ls-tree, git ls-remote, git cat-file, git blame':
    HARMLESS,
  'git merge-base, git describe, git shortlog, git reflog, git show-ref, git for-each-ref, git check-ignore':
    HARMLESS,
  'git add, git branch, git remote, git fetch, git config, git help': HARMLESS,
  'git tag': { ...HARMLESS, ...WITH_MESSAGE },
  'git diff, git log, git show': {
    valued: '-S -G --grep --author -n',
    isReadOnly: (command) => !has(command, '--output'),
    searchesFor: (command) => spansOf(valuesOf(command, '-S -G --grep')),
  },
  'git grep': { ...searcher(''), effects: undefined },
  'git push': {
    ...HARMLESS,
    valued: '-o --push-option --repo --receive-pack --exec',
    synonyms: ['-f --force', '-d --delete', '-n --dry-run'],
  },
  // Its hooks can change files.
  'git commit': {
    valued: '-m --message -F --file -C -c -t --author --date',
    attached: '-u -S',
    synonyms: ['-n --no-verify', '-a --all', '-m --message'],
    message: { ...MESSAGE, rewordedBy: '--fixup --squash' },
  },
  'git init': { valued: '-b --initial-branch --template' },
  'git clean': { valued: '-e --exclude', synonyms: ['-f --force', '-n --dry-run'] },
  'git rm': {
    effects: (command) =>
      has(command, '--cached -n --dry-run') ? [] : removals(command, has(command, '-r')),
  },
  'git mv': {
    effects: (command) => (has(command, '-n --dry-run') ? [] : transfers('move', command, true)),
  },

  'git merge': { ...WITH_MESSAGE, valued: `${WITH_MESSAGE.valued} -X`, bringsIn: named },
  'git checkout, git reset, git cherry-pick, git bisect': {
    valued: '-b -B -X --orphan',
    bringsIn: named,
  },
  'git switch': { valued: '-c -C --create --force-create --orphan', bringsIn: named },
  'git rebase': {
    valued: '-X -s -x --exec --strategy --onto',
    bringsIn: (command) => [...valuesOf(command, '--onto').map(({ value }) => value), ...named(command)],
  },
  'git restore': {
    valued: '-s --source',
    bringsIn: (command) => valuesOf(command, '-s --source').map(({ value }) => value),
  },
  'git revert': { bringsIn: (command) => named(command).map((commit) => `${commit}^`) },
  'git worktree': {
    valued: '-b -B --reason',
    bringsIn: () => [],
    isReadOnly: ({ rest }) => rest[0]?.value === 'list',
  },
  'git pull': { bringsIn: () => ['FETCH_HEAD'] },
  'git stash': {
    valued: '-m',
    bringsIn: stashesOf,
    isReadOnly: ({ rest }) => /^(?:list|show)$/.test(rest[0]?.value ?? ''),
  },

  'gh, gh pr, gh issue': {
    valued: '-R --repo',
    isReadOnly: ({ operands: [first, second] }) =>
      first?.value === 'api' || /^(?:view|list|diff|checks|status)$/.test(second?.value ?? ''),
  },
  'gh pr edit, gh pr comment, gh pr merge, gh issue edit, gh issue comment': WITH_BODY,
  'gh pr create, gh issue create': {
    ...WITH_BODY,
    findsMessageWith: '-f --fill --fill-first --fill-verbose -T --template -e --editor -w --web --recover -h',
  },
}
