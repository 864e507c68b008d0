import * as pgBoss from 'pg-boss-oldest'
import { queueChecks } from './queue-checks.ts'

queueChecks(pgBoss)
