/** One test, for any runner: `for (const { name, run } of suite) test(name, run)`. */
export interface Check {
  name: string
  run(): Promise<void>
}

export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms))

/** Waits until the condition holds, and fails if that takes more than `timeoutMs`. */
export async function eventually(
  what: string,
  condition: () => unknown,
  timeoutMs = 40_000,
): Promise<void> {
  const giveUpAt = Date.now() + timeoutMs
  while (!(await condition())) {
    if (Date.now() > giveUpAt) throw new Error(`Timed out waiting until ${what}.`)
    await sleep(10)
  }
}

/** A promise that the test opens when it chooses. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = (): void => {}
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return { opened, open }
}

/** Turns named scenarios into checks. */
export const checksOf = <Scenario>(
  scenarios: Record<string, Scenario>,
  run: (scenario: Scenario) => Promise<void>,
): Check[] =>
  Object.entries(scenarios).map(([name, scenario]) => ({ name, run: () => run(scenario) }))
