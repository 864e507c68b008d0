// What users write today: express.raw, Stripe's constructEvent, and a write for each request.

import express, { type Express, type Request } from 'express'
import Stripe from 'stripe'
import { HEADER, SECRET } from '../events.ts'

export interface RecipeEvent {
  id: string
  type: string
}

export const constructEvent = (
  body: Buffer | string,
  header: unknown,
  secret: string = SECRET,
): RecipeEvent => Stripe.webhooks.constructEvent(body, header as string, secret)

export function recipe(
  write: (event: RecipeEvent, body: Buffer) => unknown,
  path = '/hook',
  secretOf: (req: Request) => string | undefined = () => SECRET,
): Express {
  return express().post(
    path,
    express.raw({ type: 'application/json', limit: '5mb' }),
    async (req, res) => {
      let event: RecipeEvent
      try {
        event = constructEvent(req.body, req.headers[HEADER], secretOf(req))
      } catch {
        res.status(400).end()
        return
      }
      await write(event, req.body)
      res.status(204).end()
    },
  )
}
