import { expect, test } from 'vitest';
import { combinationOf } from './use-key.ts';

test.each([
  ['Caps Lock', { key: 'Z', ctrlKey: true }, 'Ctrl+z'],
  ['Command and Shift on macOS', { key: 'z', metaKey: true, shiftKey: true }, 'Ctrl+Z'],
  ['a named key', { key: 'Enter', ctrlKey: true }, 'Ctrl+Enter'],
  ['a key alone', { key: 'Escape' }, 'Escape'],
])('a shortcut is read with %s', (_, event, combination) => expect(combinationOf(event)).toBe(combination));
