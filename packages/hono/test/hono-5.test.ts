import { Hono } from 'hono5'
import { bodyLimit } from 'hono5/body-limit'
import { vi } from 'vitest'
import { testOn } from './cases.ts'

// The adapter gets the real Hono 5, as it would in an app that has only that one.
vi.mock('hono/route', () => import('hono5/route'))

testOn(Hono, bodyLimit)
