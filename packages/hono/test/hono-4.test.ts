import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { testOn } from './cases.ts'

testOn(Hono, bodyLimit)
