// Handles each event by writing one row, and tells its parent which port it has.
import { createServer } from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import { standardWebhooks } from '@openemail-webhooks/core/schemes'
import { webhook } from '@openemail-webhooks/node'
import { sqliteStore } from '@openemail-webhooks/sqlite'

const { tls, secret, port, storePath } = JSON.parse(process.env.SETUP)

const listener = webhook({
  scheme: standardWebhooks,
  secret,
  name: 'incoming',
  store: sqliteStore(storePath),
  claimSeconds: 1,
  onOutcome() {},
  on: {
    async '*'({ id }, ctx) {
      await ctx.once('record', (tx) => {
        tx.prepare('insert into effects values (?)').run(id)
      })
      // Widens the gap between the write and the answer, where a kill causes a repeat.
      await sleep(20)
    },
  },
})

const server = createServer(tls, listener)
server.listen(port, '127.0.0.1', () => process.send({ port: server.address().port }))
process.on('disconnect', () => process.exit())
