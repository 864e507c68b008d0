import { report } from './report.ts'
import { DEMOS, startDemo } from './start-demo.ts'

const { passed, text } = await report(DEMOS, startDemo)
console.log(text)
process.exitCode = passed ? 0 : 1
