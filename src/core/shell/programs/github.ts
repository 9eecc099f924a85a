import type { Program } from '../command.ts'

const gh = (flags: string, valued: string, more?: Program): Program => ({
  flags: `-h/--help ${flags}`,
  valued: `-R/--repo ${valued}`,
  ...more,
})

const BODY = '-b/--body -F/--body-file'
const WITH_BODY: Program = { message: { option: '--body', fromFile: '-F --body-file' } }
const CREATING = `${BODY} -t/--title -a/--assignee -l/--label -m/--milestone -p/--project -T/--template --recover`
const NEW_WITH_BODY: Program = {
  ...WITH_BODY,
  findsMessageWith: '-f --fill --fill-first --fill-verbose -T --template -e --editor -w --web --recover -h',
}
const EDITING = `${BODY} -t/--title -m/--milestone ${'assignee label project reviewer'.replace(/\w+/g, '--add-$& --remove-$&')}`

export const GITHUB: Record<string, Program> = {
  'gh, gh pr, gh issue, gh release': gh('', '', {
    isReadOnly: ({ operands }) => /^(?:view|list|ls|diff|checks|status)$/.test(operands[1]?.value ?? ''),
  }),
  'gh api': gh(
    '-i/--include',
    '-X/--method -f/--raw-field -F/--field -H/--header -q/--jq -t/--template -p/--preview --input --hostname --cache',
    { isReadOnly: () => true },
  ),
  'gh pr create': gh(
    '-d/--draft -e/--editor -f/--fill -w/--web',
    `${CREATING} -B/--base -H/--head -r/--reviewer`,
    NEW_WITH_BODY,
  ),
  'gh issue create': gh('-e/--editor -w/--web', CREATING, NEW_WITH_BODY),
  'gh pr edit, gh issue edit': gh('', `${EDITING} -B/--base`, WITH_BODY),
  'gh pr comment, gh issue comment': gh('-e/--editor -w/--web', BODY, WITH_BODY),
  'gh pr review': gh('-a/--approve -c/--comment -r/--request-changes', BODY, WITH_BODY),
  'gh pr merge': gh(
    '-d/--delete-branch -m/--merge -r/--rebase -s/--squash',
    `${BODY} -t/--subject/--title -A/--author-email --match-head-commit`,
    WITH_BODY,
  ),
  'gh pr close, gh issue close': gh('-d/--delete-branch', '-c/--comment -r/--reason'),
  'gh release create': gh(
    '-d/--draft -p/--prerelease',
    '-t/--title -n/--notes -F/--notes-file --notes-start-tag --target --discussion-category',
    { message: { option: '--notes', fromFile: '-F --notes-file' } },
  ),
}
