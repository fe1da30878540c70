import { expect, test } from 'vitest';
import { originsOf } from './origins.ts';

const ipv4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const interfaces = { lo: ipv4('127.0.0.1', true), docker0: ipv4('172.17.0.1'), wlan0: ipv4('192.168.1.20') };

test("on every address, the home network's comes first", () => {
  expect(originsOf('0.0.0.0', 80, interfaces)).toEqual({
    local: 'http://127.0.0.1:80',
    shared: ['http://192.168.1.20:80', 'http://172.17.0.1:80'],
  });
});

test('on loopback there is none to share', () => {
  expect(originsOf('::1', 80, interfaces)).toEqual({ local: 'http://[::1]:80', shared: [] });
});
