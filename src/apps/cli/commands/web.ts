import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { checkOption } from '../../../engine/options.ts';
import { count, quoted } from '../../../engine/text.ts';
import { examples, toNumber } from '../flags.ts';
import { print, warn } from '../output.ts';

/** Fixed, because a browser keeps a player's games under the address, port included. */
const DEFAULT_PORT = 4862;

async function openBrowser(address: string): Promise<void> {
  const failed = () => warn('No browser could be opened. Open the address above in one.');
  await (await import('open')).default(address).then((browser) => browser.on('error', failed), failed);
}

async function web(flags: { port: number; open: boolean; export?: string }): Promise<void> {
  // The command is bundled into dist/cli, beside dist/web.
  const app = fileURLToPath(new URL('../web', import.meta.url));
  if (!existsSync(`${app}/index.html`)) throw new Error('The web app has not been built. Run: npm run build');
  if (flags.export !== undefined) {
    const files = (await import('../web/export.ts')).exportApp(app, flags.export);
    return print(`Wrote ${count(files, 'file')} to ${quoted(flags.export, 200)}. Any static host can serve them.`);
  }
  checkOption('--port', { type: 'number', least: 0, most: 65_535 }, flags.port);
  const { address } = await (await import('../web/serve.ts')).serveApp(app, flags.port);
  print(`Hunchbox is at ${address}\nPress Ctrl+C to stop.`);
  if (flags.open) await openBrowser(address);
}

export function addWebCommand(program: Command): void {
  program
    .command('web')
    .description('play in your browser, or export the web app for hosting')
    .option('--port <n>', 'the port on 127.0.0.1; 0 takes any free one', toNumber, DEFAULT_PORT)
    .option('--no-open', 'do not open a browser')
    .addOption(new Option('--export <dir>', 'write the app as static files, and exit').conflicts('port'))
    .addHelpText('after', examples('web', 'web --port 8080 --no-open', 'web --export site'))
    .action(web);
}
