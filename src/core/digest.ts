import type * as Crypto from 'node:crypto'
import { onDemand } from './on-demand.ts'

const crypto = onDemand<typeof Crypto>('node:crypto')

/** Tells contents apart, without keeping them. */
export const digestOf = (content: string | Uint8Array): string =>
  crypto().createHash('sha1').update(content).digest('base64')

export const sha256Of = (content: string | Uint8Array): string =>
  crypto().createHash('sha256').update(content).digest('hex')
