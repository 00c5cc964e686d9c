import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { expectRefusal, hunchbox, PROGRAM, scratchFile, scratchFolder } from './support/cli.ts';

async function serve(): Promise<URL> {
  const server = spawn(process.execPath, [PROGRAM, 'web', '--port', '0', '--no-open']);
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, 'data');
  return new URL(/http:\S+/.exec(String(printed))?.[0] ?? '');
}

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf({ hostname, port }: URL, path: string, options = {}): Promise<number> {
  const [response] = await once(request({ hostname, port, path, ...options }).end(), 'response');
  return response.resume().statusCode;
}

test('serves the app on loopback, compressed and under its content policy', async () => {
  const address = await serve();
  expect(address.hostname).toBe('127.0.0.1');
  const response = await fetch(address);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(response.headers.get('cache-control')).toBe('no-cache');
  expect(await response.text()).toContain('<title>Hunchbox</title>');
});

test("serves only the app's files, and outlives a bad request", async () => {
  const address = await serve();
  for (const path of [
    '/../../package.json',
    '/%2e%2e/cli/hunchbox.js',
    '/..%2fcli/hunchbox.js',
    '/assets/',
    '/%',
    '/%00',
  ])
    expect(await statusOf(address, path), path).toBe(404);
  expect(await statusOf(address, '/', { method: 'POST' })).toBe(405);
  expect(await statusOf(address, '/', { headers: { range: 'bytes=9-1' } })).toBe(200);
});

test('says so when the port is taken, or is no port', async () => {
  const { port } = await serve();
  const second = hunchbox(['web', '--port', port, '--no-open']);
  expect(second).toMatchObject({ status: 1, stdout: '' });
  expect(second.stderr).toMatch(new RegExp(`^hunchbox: Port ${port} is already in use.*--port\\.\\n$`));
  for (const bad of ['http', '70000', '1.5']) expectRefusal(hunchbox(['web', '--port', bad, '--no-open']), /--port/);
});

test('exports files with relative addresses, the policy and the licences', () => {
  const site = join(scratchFolder(), 'new', 'site');
  expect(hunchbox(['web', '--export', site]).status).toBe(0);
  const read = (name: string) => readFileSync(join(site, name), 'utf8');
  expect(read('index.html')).toContain("default-src 'self'");
  expect(read('index.html')).not.toMatch(/(src|href)="(?!\.\/)/);
  expect(read('LICENSES.txt')).toMatch(/nunito.*==== react .*workbox/s);
  expect(read('DATA-LICENSES.txt')).toContain('wordnet');
  expect(read('NOTICE.md')).toContain('DATA-LICENSES.txt');
});

test('a second export replaces its own files and no others', () => {
  const site = scratchFolder();
  writeFileSync(join(site, 'CNAME'), 'mine');
  hunchbox(['web', '--export', site]);
  for (const name of ['assets/photo.png', 'assets/old-release.js']) writeFileSync(join(site, name), '');
  appendFileSync(join(site, 'hunchbox-files.txt'), 'assets/old-release.js\n');
  expect(hunchbox(['web', '--export', site]).status).toBe(0);
  const left = ['CNAME', 'assets/photo.png', 'assets/old-release.js'].filter((name) => existsSync(join(site, name)));
  expect(left).toEqual(['CNAME', 'assets/photo.png']);
});

test("refuses to export over someone else's page, or onto a file", () => {
  const page = scratchFile('index.html', 'mine');
  const site = join(page, '..');
  expectRefusal(hunchbox(['web', '--export', site]), /"index.html" is not from Hunchbox/);
  expectRefusal(hunchbox(['web', '--export', page]), /it is a file/);
  expect([readdirSync(site), readFileSync(page, 'utf8')]).toEqual([['index.html'], 'mine']);
});
