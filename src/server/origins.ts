import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const originOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const isLoopback = (host: string) => host === 'localhost' || host === '::1' || host.startsWith('127.');

/** Bridges for containers and virtual machines, which a phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet)/;

/** Where this machine reaches a server, and where other devices do. */
export function originsOf(
  host: string,
  port: number,
  interfaces = networkInterfaces(),
): { local: string; shared: string[] } {
  if (host !== '0.0.0.0' && host !== '::') {
    const local = originOf(host, port);
    return { local, shared: isLoopback(host) ? [] : [local] };
  }
  const shared = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => originOf(address, port));
  return { local: originOf('127.0.0.1', port), shared };
}
