/** Git LFS stores a pointer in place of a file. The pointer holds the file's size and SHA-256. */
import { sha256Of } from '../digest.ts'

/** The largest pointer that Git LFS's specification allows. */
export const MAX_POINTER_BYTES = 1024
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([\da-f]{64})\nsize (\d+)\n$/

interface Pointer {
  sha256: string
  size: number
}

export function pointerIn(bytes: unknown): Pointer | undefined {
  if (!(bytes instanceof Uint8Array) || bytes.length > MAX_POINTER_BYTES) return undefined
  const [, sha256, size] = POINTER.exec(Buffer.from(bytes).toString()) ?? []
  return sha256 === undefined ? undefined : { sha256, size: Number(size) }
}

export const pointsTo = (pointer: Pointer | undefined, bytes: Uint8Array | undefined): boolean =>
  !!pointer && bytes?.length === pointer.size && sha256Of(bytes) === pointer.sha256

/** Where LFS keeps a file that it has fetched or stored, from the repository's common folder. */
export const placeInStore = ({ sha256 }: Pointer): string =>
  `lfs/objects/${sha256.slice(0, 2)}/${sha256.slice(2, 4)}/${sha256}`
