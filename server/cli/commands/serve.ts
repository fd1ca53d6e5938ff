import { once } from 'node:events'
import type { Command } from 'commander'
import { createLog } from '../../base/log.ts'
import type { Settings } from '../../base/settings.ts'
import { examples, interruption, limitHeapGrowth, settingsOf, wantsJson } from '../invocation.ts'
import { counted, print, printJson } from '../output.ts'
import { terminal } from '../terminal.ts'

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the site and the API, and crawl at start and on schedule')
    .option('--port <port>', 'where to listen (default: 3000)')
    .option('--host <host>', 'which address to listen on (default: 127.0.0.1)')
    .option('--no-crawl', 'serve what is stored, and leave crawling to another process')
    .addHelpText('after', examples('serve', 'serve --port 8080 --host 0.0.0.0', 'serve --offline'))
    .action((options: { crawl: boolean }, command: Command) =>
      serveUntilStopped(settingsOf(command), options.crawl, wantsJson(command)),
    )
}

export async function serveUntilStopped(settings: Settings, crawls: boolean, json: boolean): Promise<void> {
  const { startServer } = await import('../../web/serve.ts')
  const { saveMemoryInLargeCrawls } = await import('../watch-memory.ts')
  const server = await startServer(settings, createLog(settings.logFormat, terminal().stderr), crawls)
  limitHeapGrowth()
  const signal = interruption()
  const stopped = once(signal, 'abort')
  if (terminal() === process) void saveMemoryInLargeCrawls(server.services, signal)
  const { boards } = server.services.finder.status()
  if (json) printJson({ url: server.url, boards })
  else print(`Boardfinder is serving ${counted(boards, 'board')} at ${server.url}`)
  await stopped
  await server.close()
}
