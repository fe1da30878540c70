import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { call } from '../testing/client.ts';
import { host, scratch } from '../testing/host.ts';

async function served() {
  const folder = scratch();
  const page = join(folder, 'web');
  mkdirSync(join(page, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'private.txt'), 'private');
  const files = {
    'index.html': '<title>Page</title>',
    'worker.js': '1',
    'assets/a-123.js': '2',
    'assets/a-123.js.gz': gzipSync('2'),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(page, name), content);
  const { origin } = await host({ page });
  return async (path) => {
    const { headers, ...reply } = await call(origin, 'GET', path);
    return { ...reply, ...headers };
  };
}

test("the page's own paths give its index, which is never cached", async () => {
  const get = await served();
  for (const path of ['/', '/m/0123456789abcdef', '/rules/galaxy?from=a.b']) {
    expect(await get(path), path).toMatchObject({
      status: 200,
      text: '<title>Page</title>',
      'cache-control': 'no-store',
    });
  }
});

test('hashed assets are compressed and kept for good, and other files are checked each time', async () => {
  const get = await served();
  expect(await get('/assets/a-123.js')).toMatchObject({
    text: '2',
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(await get('/worker.js')).toMatchObject({ text: '1', 'cache-control': 'no-cache' });
});

test("a file that is missing, or outside the page's folder, is not found", async () => {
  const get = await served();
  for (const path of ['/assets/old-456.js', '/missing.png', '/..%2fprivate.txt'])
    expect((await get(path)).code, path).toBe('noSuchRoute');
});

test('the content policy allows nothing inline or foreign, and leaves plain HTTP alone', async () => {
  const reply = await (await served())('/');
  expect(reply['content-security-policy']).toContain("default-src 'self'");
  expect(reply['content-security-policy']).not.toMatch(/unsafe|\*|https?:|upgrade/);
  expect(reply).not.toHaveProperty('strict-transport-security');
});

test('a page that was never built says how to build it', async () => {
  const { origin } = await host({ page: join(scratch(), 'nothing') });
  expect((await call(origin, 'GET', '/')).body.error.message).toContain('npm run build');
});
