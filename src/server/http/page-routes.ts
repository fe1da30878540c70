import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import files from '@fastify/static';
import { Refused } from '../refused.ts';
import type { App } from './route.ts';

/** The page routes these paths itself. One that names a file, or lies under the API, is simply not found. */
const isPagePath = (path: string) => !/^\/(api|assets)(\/|$)|\.\w+$/.test(path);

/** Serves the built page. Files under assets/ carry a hash of their content in their names, and so never change. */
export async function pageRoutes(app: App, root: string): Promise<void> {
  const assets = join(root, 'assets') + sep;
  await app.register(files, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      const rule = /index\.html(\.\w+)?$/.test(path) ? 'no-store' : 'no-cache';
      response.setHeader('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : rule);
      response.setHeader('vary', 'accept-encoding');
    },
  });

  app.setNotFoundHandler(({ method, url }, reply) => {
    if (!['GET', 'HEAD'].includes(method) || !isPagePath(url.split('?')[0]!)) throw Refused.as('noSuchRoute');
    if (!existsSync(join(root, 'index.html'))) throw Refused.as('noPage');
    return reply.code(200).sendFile('index.html');
  });
}
