/**
 * Commands that are the same under another spelling. A rule that names one means them all, and all have the row of
 * the first. Each text is one group, with commas between its spellings.
 */
const aliases = (program: string, ...groups: string[]): string[] =>
  groups.map((group) => group.replace(/(?<=^|, )/g, `${program} `))

const ofDocker = (program: string): string[] => [
  `${program} compose, ${program}-compose`,
  ...aliases(
    program,
    ...'exec run start stop restart kill logs cp'.split(' ').map((word) => `${word}, container ${word}`),
    ...'push pull tag'.split(' ').map((word) => `${word}, image ${word}`),
    'rm, container rm, container remove',
    'rmi, image rm, image remove',
    'ps, container ls, container list, container ps',
    'images, image ls, image list',
    'build, image build, builder build',
    'volume rm, volume remove',
  ),
]

export const SAME_COMMANDS: string[][] = [
  ...aliases(
    'npm',
    'run, run-script',
    'test, run test, t, tst',
    'start, run start',
    'install, i, add, in',
    'ci, clean-install',
    'uninstall, remove, rm, r, un, unlink',
    'update, up, upgrade',
    'link, ln',
    'ls, list',
    'view, info, show, v',
    'init, create',
    'config, c',
  ),
  'npx, npm exec, npm x',
  ...aliases(
    'pnpm',
    'run, run-script',
    'test, run test, t, tst',
    'install, i',
    'remove, rm, uninstall, un',
    'update, up, upgrade',
    'link, ln',
    'list, ls',
    'config, c',
  ),
  'pnpm dlx, pnpx',
  'yarn, yarnpkg',
  ...aliases('bun', 'install, i', 'add, a', 'remove, rm', 'create, c'),
  'bunx, bun x',
  'python, python3, py',
  'pip, pip3',
  'pytest, py.test',
  'uv tool run, uvx',
  ...aliases('cargo', 'build, b', 'check, c', 'doc, d', 'run, r', 'test, t', 'remove, rm'),
  'make, gmake',
  ...aliases('mise', 'exec, x', 'run, r'),
  'mvn, mvnw',
  'gradle, gradlew',
  'git add, git stage',
  ...['pr', 'issue', 'release', 'repo'].flatMap((noun) => aliases(`gh ${noun}`, 'create, new', 'list, ls')),
  'gh pr checkout, gh pr co, gh co',
  ...ofDocker('docker'),
  ...ofDocker('podman'),
].map((group) => group.split(', '))

/** An entry that is only one of these is about the spelling, as in "use `docker compose`, not `docker-compose`". */
export const MEANT_ALONE =
  'docker-compose, podman-compose, npm exec, npm x, pnpx, yarnpkg, bun x, py, py.test, uv tool run, gmake'.split(
    ', ',
  )
