import { applyDecision, removeSource } from '../admin/apply-decision.ts'
import { promptBattle } from '../arenas/voting/prompts.ts'
import { castVote, strikeVotes } from '../arenas/voting/votes.ts'
import type { LogFields, LogLevel } from '../base/log.ts'
import type { SyncContext } from '../catalog/context.ts'
import type { Item } from '../catalog/safeguards/guard.ts'
import { checkNow } from '../owners/check-now.ts'
import { inspectRequest } from '../owners/inspect.ts'
import { previewResults } from '../owners/preview-results.ts'
import { register } from '../owners/register.ts'
import { applyDefaults } from '../sources/defaults.ts'
import type { StoreFault } from '../store/store-error.ts'
import type { SerialisedError } from './worker-errors.ts'

/** What a request may ask of the worker. Arguments and results must be plain data. */
export const JOBS = {
  applyDefaults,
  castVote,
  checkNow,
  inspectRequest,
  applyDecision,
  previewResults,
  promptBattle,
  register,
  removeSource,
  strikeVotes,
}

export type JobName = keyof typeof JOBS
export type JobArguments<Name extends JobName> = (typeof JOBS)[Name] extends (
  context: SyncContext,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>

/** What the server can call in the worker thread. */
export interface WorkerCalls {
  run(name: JobName, args: unknown[]): Promise<{ result: unknown } | { error: SerialisedError }>
  schedule(crawls: boolean): void
  /** Answered unless the thread is stuck. */
  ping(): void
  stop(): Promise<void>
}

/** What the worker thread can call in the server. */
export interface ServerCalls {
  log(level: LogLevel, message: string, fields?: LogFields): void
  itemStarted(number: number, item: Item): void
  itemEnded(number: number): void
  /** Checking one large table for damage can take longer than any other step may. */
  checksStore(isChecking: boolean): void
  /** `message` is null once the fault is over. */
  storeFault(fault: StoreFault, message: string | null): void
}
