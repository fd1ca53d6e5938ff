/** Counted in looks rather than in time, so that a machine that was asleep is not taken for a stall. */
const LOOKS = 30

/** Calls `onStall` once a thread has left a `ping` unanswered for this long. Gives the function that ends the watch. */
export function watchForStall(ping: () => Promise<unknown>, ms: number, onStall: () => void): () => void {
  let unanswered = 0
  const answered = (): void => {
    unanswered = 0
  }
  const timer = setInterval(() => {
    if (unanswered === 0) ping().then(answered, answered)
    if (unanswered++ === LOOKS) onStall()
  }, ms / LOOKS).unref()
  return () => clearInterval(timer)
}
