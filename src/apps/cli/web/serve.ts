import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { CONTENT_POLICY } from '../../common/content-policy.ts';
import { causeOf } from '../files.ts';

const HOST = '127.0.0.1';

/** Serves the built app in `folder` to this computer alone. */
export async function serveApp(folder: string, port: number): Promise<{ server: Server; address: string }> {
  // sirv lists the files now and answers only from that list, so no path can lead outside it.
  const send = sirv(folder, {
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      const isNamedByContent = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isNamedByContent ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The app asks for no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') send(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `is already in use. If Hunchbox is running, it is at http://${HOST}:${port}/ . If not, choose`
        : `cannot be used: ${causeOf(error)}. Choose`;
    throw new Error(`Port ${port} ${cause} another port with --port.`);
  }
  return { server, address: `http://${HOST}:${(server.address() as AddressInfo).port}/` };
}
