import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { ServerCalls, WorkerCalls } from '../jobs.ts'
import { openWorkerCalls } from './calls.ts'

// The thread that crawls, parses, derives and writes, so that requests never wait for any of it.

// Only events go this way, so it can call before it listens.
const server = createBirpc<ServerCalls>(
  {},
  {
    post: (message) => parentPort?.postMessage(message),
    on: () => undefined,
    eventNames: ['log', 'itemStarted', 'itemEnded', 'checksStore', 'storeFault'],
  },
)
const calls = await openWorkerCalls(workerData.settings, server, workerData.death)

async function stop(): Promise<void> {
  await calls.stop()
  // Lets the replies to the jobs that just ended go out first.
  setImmediate(() => process.exit(0))
}

createBirpc<ServerCalls, WorkerCalls>(
  { ...calls, stop },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on('message', listener),
  },
)
