import { setFlagsFromString } from 'node:v8'
import type { ResourceLimits } from 'node:worker_threads'

/** For threads other than the serving one. V8's own 48 MB for new objects is a third of what each takes. */
export const THREAD_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 12 }

/**
 * Left alone, V8 lets each thread's heap grow to four times what is in use before it collects.
 * This holds for the whole process, and slows the building of an index, so a server calls it once ready.
 */
export function collectGarbageEarly(percent: number): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`)
}

/** While on, V8 compacts often and keeps little room for new objects: a tenth less memory, and slower pages. */
export function favourSize(isOn: boolean): void {
  setFlagsFromString(isOn ? '--optimize-for-size' : '--no-optimize-for-size')
}
