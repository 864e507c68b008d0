import { redisStore } from '@openemail-webhooks/redis'
import { bullmqQueue } from '@openemail-webhooks/redis/queue'
import { Queue, Worker } from 'bullmq'
import { Redis } from 'ioredis'
import type { MakeApp } from '../server.ts'
import { accepting, handling } from './ours.ts'
import { recipe } from './recipe.ts'

export const accept: MakeApp = (url) =>
  accepting(redisStore(new Redis(url)), bullmqQueue({ connection: { url } }))
export const inline: MakeApp = (url) => handling(redisStore(new Redis(url)))
export const queued: MakeApp = (url) =>
  handling(redisStore(new Redis(url)), bullmqQueue({ connection: { url } }))

export const acceptRecipe: MakeApp = (url) => {
  const queue = new Queue('peer', { connection: { url } })
  return {
    listener: recipe((event) => queue.add(event.type, event, { jobId: event.id })),
    count: () => queue.getWaitingCount(),
  }
}

export const queuedRecipe: MakeApp = async (url) => {
  let handled = 0
  new Worker('peer', async () => void handled++, { connection: { url }, concurrency: 100 })
  return { ...(await acceptRecipe(url)), count: () => handled }
}

export const inlineRecipe: MakeApp = (url) => {
  const redis = new Redis(url)
  let handled = 0
  const listener = recipe(async ({ id }) => {
    if (!(await redis.set(id, 'claimed', 'EX', 30, 'NX'))) return
    handled++
    await redis.set(id, 'done', 'EX', 30 * 86_400)
  })
  return { listener, count: () => handled }
}
