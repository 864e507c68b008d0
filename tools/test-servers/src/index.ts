export { available, findProgram } from './available.ts'
