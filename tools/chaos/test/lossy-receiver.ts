// The usual mistakes: it answers before it works, and remembers nothing.
import { appendFileSync } from 'node:fs'
import express from 'express'

const { runLog } = JSON.parse(process.argv[2])
let inHand = 0

const server = express()
  .post('/', express.json({ type: () => true }), ({ body: { id } }, res) => {
    res.sendStatus(204)
    inHand++
    appendFileSync(runLog, `start ${id}\n`)
    setTimeout(() => {
      appendFileSync(runLog, `end ${id}\n`)
      inHand--
    }, 2000)
  })
  .get('/stats', (_, res) => res.json({ waiting: 0, running: inHand }))
  .listen(0, '127.0.0.1', () => process.send(server.address().port))
process.on('disconnect', () => process.exit())
