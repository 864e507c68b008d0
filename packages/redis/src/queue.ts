export { queueExists } from './bullmq/exists.ts'
export { type BullmqQueueOptions, bullmqQueue } from './bullmq/queue.ts'
