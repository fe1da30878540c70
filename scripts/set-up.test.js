import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../src/server/testing/host.ts';
import { fingerprint } from './compile.js';
import { unsatisfied } from './install.js';

function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), JSON.stringify(content));
  }
  return root;
}

test('only a package that is missing, or at another version, calls for an installation', () => {
  const version = '1.0.0';
  const packages = {
    '': {},
    right: { version },
    old: { version },
    missing: { version },
    foreign: { version, optional: true },
  };
  const root = write(scratch(), {
    'package-lock.json': { packages },
    'right/package.json': { version },
    'old/package.json': { version: '0.9.0' },
  });
  expect(unsatisfied(root)).toEqual(['old', 'missing']);
});

test("a build goes stale with a source's content, not with its time or with a test", () => {
  const root = write(scratch(), { 'src/a.ts': 1 });
  const built = fingerprint(root);
  utimesSync(join(root, 'src/a.ts'), 0, 0);
  expect(fingerprint(write(root, { 'src/a.test.ts': 1, 'src/testing/b.ts': 1 }))).toBe(built);
  expect(fingerprint(write(root, { 'src/a.ts': 2 }))).not.toBe(built);
});
