// The commands that work on a store, and their help.

import { Argument, type Command, InvalidArgumentError, Option } from 'commander'
import { action, examples, wholeNumber } from '../command-parts.ts'
import type { Verb } from './changes.ts'
import type { View } from './find.ts'

const OWED = ['waiting', 'running', 'dead']
const ALL = [...OWED, 'handled', 'ignored', 'failed']
const FLAG = /^--(id|type|tenant|state|since|until|cause|text|limit|dry-run|fresh)(=|$)/

/** An unset shell variable leaves an empty value, or with no quotes, the next flag in its place. */
function given(value: string): string {
  if (value !== '' && !FLAG.test(value)) return value
  throw new InvalidArgumentError('Its value is missing. Is a shell variable not set?')
}

const anId = (name: string, description: string): Argument =>
  new Argument(name, description).argParser(given)

const onDatabase = (command: Command): Command =>
  command
    .option('--sqlite <file>', 'a SQLite store', given)
    .option('--postgres <url>', 'a Postgres store', given)
    .option('--redis <url>', 'a Redis store', given)

const onName = (command: Command): Command =>
  onDatabase(command).option(
    '--name <name>',
    "the receiver's name, or sender:NAME for a sender's deliveries",
    given,
  )

const filtered = (command: Command, states: string[]): Command =>
  command
    .addArgument(anId('[id]', 'only this event'))
    .option('--id <id>', 'only this event; repeat it for more', (id, ids: string[] = []) => [
      ...ids,
      given(id),
    ])
    .option('--type <type>', "only this type, or a prefix such as 'email.*'", given)
    .option('--tenant <tenant>', "only this tenant's, or for a sender, this endpoint's", given)
    .addOption(new Option('--state <state>', 'only these').choices(states))
    .option('--since <time>', 'came at or after: 2026-05-01T09:30:00Z, 2026-05-01 or 6h', given)
    .option('--until <time>', 'came before, in the same forms', given)
    .option('--cause <cause>', 'a cause or its handle, from `queue causes`', given)
    .option('--text <text>', 'the body holds this, in any letter case', given)

const limited = (command: Command): Command =>
  command.option('--limit <n>', 'the most to list', wholeNumber(1, 1e6), 50)

const statesOf = (view: View): string[] => (view === 'queue' ? OWED : ALL)
const viewOf = (parent: Command): View => parent.name() as View

function addList(parent: Command, description: string): Command {
  const view = viewOf(parent)
  return limited(filtered(parent.command('list'), statesOf(view)))
    .description(description)
    .action(action(async () => (await import('./list.ts')).list.bind(null, view)))
}

function addShow(parent: Command, description: string): Command {
  return parent
    .command('show')
    .description(description)
    .addArgument(anId('<id>', 'the event id'))
    .option('--tenant <tenant>', 'whose event, where tenants share an id', given)
    .action(action(async () => (await import('./show.ts')).show.bind(null, viewOf(parent))))
}

function addChange(parent: Command, verb: Verb, description: string): Command {
  return filtered(parent.command(verb), statesOf(viewOf(parent)))
    .description(description)
    .option('--dry-run', 'count the events, and change none')
    .action(action(async () => (await import('./change.ts')).change.bind(null, verb)))
}

function addHistory(program: Command): void {
  const history = onName(program.command('history'))
    .description('find any event that came, and replay or erase it')
    .addHelpText(
      'afterAll',
      examples(
        'history list --text ada@example.com --since 2d --sqlite webhooks.db --name billing',
        'history show evt_1 --postgres "$DATABASE_URL" --name billing',
        'history show evt_1 --body --sqlite webhooks.db --name billing > event.json',
        'history replay --since 3h --until 1h --dry-run --redis "$REDIS_URL" --name billing',
        'history erase --tenant acme --sqlite webhooks.db --name billing',
      ),
    )
  addList(history, 'list events, newest first')
  addShow(history, 'show one event with its runs and its body').option(
    '--body',
    'write only the exact bytes, for `send --body -`',
  )
  addChange(history, 'replay', 'have the app run finished events again').option(
    '--fresh',
    'repeat the ctx.once steps too, under a new idempotencyKey',
  )
  addChange(history, 'erase', 'delete the bodies and errors of finished events')
}

function addQueue(program: Command): void {
  const queue = onName(program.command('queue'))
    .description('look at the events that are owed a run, and retry or discard them')
    .addOption(new Option('--schema <name>').hideHelp())
    .addHelpText(
      'afterAll',
      examples(
        'queue stats --postgres "$DATABASE_URL" --name billing',
        'queue causes --sqlite webhooks.db --name billing',
        'queue show evt_1 --sqlite webhooks.db --name billing',
        'queue retry --state dead --type email.bounced --redis "$REDIS_URL" --name billing',
        'queue discard evt_1 --sqlite webhooks.db --name billing',
        'queue list --sqlite webhooks.db --name sender:outgoing --state dead',
      ),
    )
  queue
    .command('stats')
    .description('count the events in each state')
    .action(action(async () => (await import('./stats.ts')).stats))
  addList(queue, 'list events, oldest first, each with its last error')
  addShow(queue, 'show one event with its body')
  limited(filtered(queue.command('causes'), [...OWED, 'failed']))
    .description('group failing and dead events by their error')
    .action(action(async () => (await import('./causes.ts')).causes))
  addChange(queue, 'retry', 'make events due now; dead ones get their attempts back')
  addChange(queue, 'discard', 'delete events for good, or call off their replay')
}

export function addEventCommands(program: Command): void {
  addHistory(program)
  addQueue(program)
  onDatabase(program.command('names'))
    .description('list the receivers and senders that a database holds')
    .addHelpText('after', examples('names --sqlite webhooks.db'))
    .action(action(async () => (await import('../store/names.ts')).listNames))
}
