// Records what a release does, for the tests that hold later commits to it:
//
//   node tests/release/record.js CHECKOUT
//
// CHECKOUT is a built checkout of the release, with its dependencies installed. First add what is new in it to
// `inputs`. A recording holds its own copy of the inputs, so that changing them leaves older ones as they are.
import { existsSync, readFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { importSource } from '../../scripts/import-source.js'
import { inRepo, progress } from '../../scripts/toolchain/shell.js'
import { writeFiles } from '../harness/files.js'
import { COMMANDS, SESSION_COMMANDS } from './inputs/commands.js'
import { BOOT, CONFIGS } from './inputs/configs.js'
import { WATCHES } from './inputs/engine.js'
import { LEFTOVERS } from './inputs/leftovers.js'
import { FIXTURES } from './inputs/projects.js'
import { SESSION } from './inputs/session.js'
import { observeCards, wordCard } from './observe-cards.js'
import { fixtureAfter, observeCommand, projectWithSession } from './observe-cli.js'
import { observeConfig, observeEngine, observeExports } from './observe-library.js'
import { recordSession } from './record-session.js'
import { inRelease } from './recordings.js'

const ENTRY_POINTS = ['dsh-agents-rules', 'dsh-agents-rules/engine'].map((specifier) => ({ specifier }))

function refuse(message) {
  console.error(message)
  process.exit(2)
}

const json = (value) => `${JSON.stringify(value, null, 2)}\n`

const withResults = (cases, observe) =>
  Promise.all(cases.map(async (given) => ({ ...given, result: await observe(given) })))

if (process.argv.length !== 3) refuse('Usage: node tests/release/record.js CHECKOUT')
const checkout = resolve(process.argv[2])
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'))
if (existsSync(inRelease(version, 'cli.json')))
  refuse(`${version} is recorded already. If a test of it fails, change the code and not the recording.`)

const fixtures = { ...FIXTURES }
for (const [name, { fixture, commands }] of Object.entries(LEFTOVERS))
  fixtures[name] = fixtureAfter(checkout, FIXTURES[fixture], commands)

const { log, state } = await recordSession(checkout, SESSION)
// The built page exports nothing, so its reader comes from the checkout's source.
const sourceOf = (path) => relative(inRepo('src'), join(checkout, 'src', path))
const { cardsIn, inEnglish } = await importSource(
  ...['client/read-message.ts', 'messages/index.ts'].map(sourceOf),
)
const englishCardsIn = (text, summary) => cardsIn(text, summary).map((card) => wordCard(card, inEnglish))

writeFiles(inRelease(version), {
  'cli.json': json({
    fixtures,
    commands: await withResults(COMMANDS, (given) =>
      observeCommand(checkout, fixtures[given.fixture], given),
    ),
  }),
  'exports.json': json(
    await withResults(ENTRY_POINTS, ({ specifier }) => observeExports(checkout, specifier)),
  ),
  'engine.json': json(await withResults(WATCHES, (given) => observeEngine(checkout, given))),
  'config.json': json(await withResults(CONFIGS, ({ config }) => observeConfig(checkout, config))),
  'boot.json': json(BOOT),
  'session.json': json(SESSION),
  'session.jsonl': log,
  'state.json': json(state),
  'cards.json': json(observeCards(englishCardsIn, log)),
  'history.json': json(
    await withResults(SESSION_COMMANDS, (given) =>
      observeCommand(checkout, projectWithSession(SESSION.home, log), given),
    ),
  ),
})
progress(`Recorded ${version}.`)
if (!existsSync(inRelease(version, 'consumer.ts')))
  progress(`Now give ${inRelease(version)} a consumer.ts that uses every exported type.`)
