import { GIT } from './git.js';
import { READERS } from './readers.js';
import { WRAPPERS } from './wrappers.js';
import { WRITERS } from './writers.js';
/** Programs of which we know only how they spell their options. */
const OTHERS = {
    'go, java, javac, terraform, tofu, xcodebuild, openssl, gcc, clang': { hasWordOptions: true },
    npm: { valued: '--prefix -w --workspace', folderOptions: '--prefix' },
    pytest: { valued: '-k -m -n -p -c -o -W --tb --maxfail --ignore --timeout' },
    'pkill, killall': { hasWordOptions: true, valued: '-P -u -U -g -G -s -t --signal --parent' },
};
const PROGRAMS = new Map([WRAPPERS, READERS, WRITERS, GIT, OTHERS]
    .flatMap((table) => Object.entries(table))
    .flatMap(([names, program]) => names.split(', ').map((name) => [name, program])));
/** PowerShell's commands have any case, and `python3.12` is `python`. */
export const programNamed = (name) => PROGRAMS.get(name) ??
    PROGRAMS.get(/^\w+-\w+$/.test(name) ? name.toLowerCase() : name.replace(/^python[\d.]+$/, 'python'));
/** Commands that are the same under another spelling. A rule that names one means them all. */
export const SAME_COMMANDS = [
    ['npm test', 'npm run test', 'npm t'],
    ['npm install', 'npm i', 'npm add'],
    ['npm uninstall', 'npm remove', 'npm rm'],
    ['pnpm install', 'pnpm i'],
    ['pip', 'pip3'],
    ['python', 'python3'],
    ['mvn', 'mvnw'],
    ['gradle', 'gradlew'],
];
