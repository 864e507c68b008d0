import * as pgBoss from 'pg-boss'
import { queueChecks } from './queue-checks.ts'

queueChecks(pgBoss)
