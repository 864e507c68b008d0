// The commands and their help. Each one's code loads only when it runs, so that --help is quick.

import { Command, Option } from 'commander'
import { version } from '../package.json'
import { action, examples, wholeNumber } from './command-parts.ts'
import { addEventCommands } from './events/commands.ts'

/** A mistyped option may carry a secret, and a misplaced URL a password. */
export const withoutSecrets = (text: string): string =>
  text.replace(/('--?[\w-]+)=.*'/s, "$1'").replace(/\/\/.*@/s, '//')

export const program: Command = new Command('openemail-webhooks')
  .description('Send, check, explain and recover webhooks.')
  .option(
    '--scheme <name>',
    'openEmail, nextmail, stripe, github, standardWebhooks, shopify, slack, or a file that describes a house style',
    'openEmail',
  )
  .option('--secret-env <name>', 'the variable that holds the secret', 'OPENEMAIL_WEBHOOK_SECRET')
  .option('--dotenv <file>', 'where to find variables that the environment lacks (default: .env)')
  .option('--json', 'print the result as JSON')
  .version(version)
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(withoutSecrets(text)) })
  .showHelpAfterError('Add --help for the options and examples.')
  .exitOverride()
  .addHelpText(
    'after',
    examples(
      'send http://localhost:3000/webhooks --type email.bounced',
      'check http://localhost:3000/webhooks',
      'history show evt_1 --sqlite webhooks.db --name billing',
      'queue causes --sqlite webhooks.db --name billing',
    ),
  )
  .addHelpText('afterAll', '\nExit codes: 0 good, 1 a finding or a failure, 2 wrong usage.')

program
  .command('send')
  .description('send one signed test event')
  .argument('<url>', 'your receiver')
  .option('--type <type>', 'the event type (default: test.ping)')
  .option('--id <id>', 'the event id (default: a new one)')
  .option('--data <file>', "JSON for the event's data; - reads standard input")
  .addOption(new Option('--body <file>', 'the whole body, sent byte for byte').conflicts('data'))
  .option('--copies <n>', 'send the same delivery n times at once', wholeNumber(1, 1000), 1)
  .addOption(new Option('--curl', 'print the curl line, and send nothing').conflicts('copies'))
  .addHelpText(
    'after',
    examples(
      'send http://localhost:3000/webhooks --type email.bounced --data bounce.json',
      'send http://localhost:3000/webhooks --id evt_1 --copies 20',
      'send http://localhost:3000/stripe --scheme stripe --secret-env STRIPE_SECRET --curl',
    ),
  )
  .action(action(async () => (await import('./send/send.ts')).send))

program
  .command('check')
  .description('audit a receiver of your own with a few harmless events')
  .argument('<url>', 'your receiver, built with these packages or not')
  .option('--type <type>', 'the type of the events', 'test.check')
  .option(
    '--max-body-bytes <n>',
    "the receiver's size limit (default: 5 MiB; 25 MiB for github)",
    wholeNumber(1, 2e8),
  )
  .addHelpText(
    'after',
    examples(
      'check http://localhost:3000/webhooks',
      'check http://localhost:3000/github --scheme github --secret-env GITHUB_SECRET --json',
    ),
  )
  .action(action(async () => (await import('./check/check.ts')).check))

program
  .command('explain')
  .description('say why a captured delivery fails, offline')
  .requiredOption('--body <file>', 'the body as it arrived; - reads standard input')
  .requiredOption('--headers <file>', 'its headers: from curl -v, browser tools, a log, or JSON')
  .option('--at <time>', 'when it arrived, such as 2026-05-01T09:30:00Z or 2h (default: now)')
  .option('--tolerance <seconds>', 'the replay window; 0 turns it off', wholeNumber(0, 1e10), 300)
  .addHelpText(
    'after',
    examples(
      'explain --body body.json --headers headers.txt',
      'explain --body body.json --headers headers.json --at 2026-05-01T09:30:00Z',
    ),
  )
  .action(action(async () => (await import('./explain/explain.ts')).explain))

addEventCommands(program)

program
  .command('reconcile')
  .description('ask OpenEmail to replay each event that it failed to deliver')
  .requiredOption('--webhook <id>', "the webhook's id at OpenEmail")
  .requiredOption('--since <time>', 'such as 2026-05-01T09:30:00Z, 2026-05-01 (UTC) or 6h')
  .option('--until <time>', 'in the same forms (default: now)')
  .option('--dry-run', 'list the events, and replay none')
  .addHelpText('after', '\nReads OPENEMAIL_API_KEY, and OPENEMAIL_BASE_URL if it is set.')
  .addHelpText(
    'after',
    examples(
      'reconcile --webhook wh_1 --since 6h --dry-run',
      'reconcile --webhook wh_1 --since 2026-05-01T09:30:00Z',
    ),
  )
  .action(action(async () => (await import('./reconcile/reconcile.ts')).reconcile))
