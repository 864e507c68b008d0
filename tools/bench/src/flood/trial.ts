import { fork } from 'node:child_process'
import { once, setMaxListeners } from 'node:events'
import { join } from 'node:path'
import { APPS, type App } from './apps.ts'
import { type Deliveries, deliver, flood, keepDelivering } from './traffic.ts'

export interface Trial {
  idleRssMiB: number
  peakRssMiB: number
  /** How often a forged request got each status. */
  forged: Record<string, number>
  small: Deliveries
  large: Deliveries
}

/** Starts one adapter under a 256 MB heap, and floods it. Rejects if the server dies. */
export async function runTrial(name: string, seconds: number): Promise<Trial> {
  const child = fork(join(import.meta.dirname, 'server.ts'), [name], {
    execArgv: ['--max-old-space-size=256', '--import', 'tsx'],
    env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
  })
  const exited = new Promise((resolve) => child.on('exit', resolve))
  const died = exited.then(() => Promise.reject(new Error(`The ${name} server died.`)))
  const message = async (): Promise<number> =>
    (await Promise.race([died, once(child, 'message')]))[0]
  function peakRss(): Promise<number> {
    if (child.connected) child.send('report')
    return message()
  }

  try {
    const port = await message()
    const signal = AbortSignal.timeout(seconds * 1000)
    setMaxListeners(0, signal)
    const target = { port, path: (APPS[name] as App).path, signal }
    await deliver(target, 1024)
    const idleRssMiB = await peakRss()
    const [forged, small, large] = await Promise.all([
      flood(target),
      keepDelivering(target, 1024, 100),
      keepDelivering(target, 1024 * 1024, 1000),
    ])
    return { idleRssMiB, peakRssMiB: await peakRss(), forged, small, large }
  } finally {
    child.kill('SIGKILL')
    await exited
  }
}

/** What went wrong, if anything. A large delivery may get 503, which its sender would retry. */
export function faultsOf({ forged, small, large }: Trial): string[] {
  const faults = {
    'a forged request got no refusal': Object.keys(forged).some(
      (status) => !/^(4..|503)$/.test(status),
    ),
    'the flood never reached the budget': !forged[503],
    'a small delivery was not accepted': small.accepted < small.sent,
    'most large deliveries were not accepted': large.accepted * 2 <= large.sent,
  }
  return Object.entries(faults).flatMap(([fault, happened]) => (happened ? [fault] : []))
}
