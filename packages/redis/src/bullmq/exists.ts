import { PREFIX, queueName } from '../keys.ts'

/** Whether a receiver of this name has used this Redis. Unlike opening its queue, it writes nothing. */
export async function queueExists(
  client: { exists(key: string): Promise<number> },
  name: string,
): Promise<boolean> {
  return (await client.exists(`${PREFIX}:${queueName(name)}:meta`)) > 0
}
