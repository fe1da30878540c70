import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { FastifyRequest } from 'fastify';
import { recordSchema } from '../../core/record.ts';
import { chatFor } from '../matches/chat.ts';
import { History } from '../matches/history.ts';
import { say, submit, votePause } from '../matches/play.ts';
import { viewerOf } from '../matches/room.ts';
import { pageOf } from '../matches/summary.ts';
import { Refused } from '../refused.ts';
import * as replies from './replies.ts';
import { documented, payerOf, type App, type Services } from './route.ts';
import * as schemas from './schemas.ts';
import { throttle } from './throttle.ts';

/** Playing a match, and looking back over it. */
export function playRoutes(app: App, services: Services): void {
  const { cache, botCaller, rates, report } = services;
  const callerOf = (request: FastifyRequest) => ({ token: request.proof, payer: payerOf(services, request) });
  const params = schemas.ofMatch;
  const querystring = schemas.before;
  const onRequest = throttle(app, rates, 'historiesPerMinute');
  const { store } = cache.hosting;
  const historyOf = (id: string, request: FastifyRequest) =>
    cache.match(id).read((held) => new History(store, held, viewerOf(held.head.room, request.proof)));

  const look = { ...documented("The seat's view, or a spectator's", 'viewer', { 200: replies.page }), params };
  app.get('/api/matches/:id', { schema: look }, (request) =>
    cache.match(request.params.id).read((held) => pageOf(held, viewerOf(held.head.room, request.proof))),
  );

  const act = { ...documented('Act', 'seat', { 200: replies.acted }), params, body: schemas.submitAction };
  app.post('/api/matches/:id/actions', { schema: act }, (request) =>
    submit(cache, request.params.id, callerOf(request), request.body),
  );

  const hint = { ...documented('A sound, legal action', 'seat', { 200: replies.hint }), params };
  app.get('/api/matches/:id/hint', { schema: hint }, (request) =>
    botCaller.hint(cache, request.params.id, request.proof, payerOf(services, request)),
  );

  const pause = {
    ...documented('Ask for the clocks to pause, or to run', 'seat', { 200: replies.paused }),
    params,
    body: schemas.votePause,
  };
  app.post('/api/matches/:id/pause', { schema: pause }, (request) =>
    cache.match(request.params.id).change((edit) => votePause(edit, request.proof, request.body.pause)),
  );

  const log = { ...documented('The latest lines of the log', 'viewer', { 200: replies.log }), params, querystring };
  app.get('/api/matches/:id/log', { schema: log }, async (request) => ({
    log: await (await historyOf(request.params.id, request)).before(request.query.before),
  }));

  const since = {
    ...documented('What happened since a version', 'viewer', { 200: replies.catchUp }),
    params: schemas.ofVersion,
  };
  app.get('/api/matches/:id/since/:version', { schema: since, onRequest }, async (request) =>
    (await historyOf(request.params.id, request)).since(request.params.version),
  );

  const record = { ...documented('The record of a finished match', 'anyone', { 200: recordSchema }), params };
  app.get('/api/matches/:id/record', { schema: record, onRequest }, async (request, reply) => {
    const text = Readable.from((await historyOf(request.params.id, request)).record(), { objectMode: false });
    // The reply has begun, so a failure can only cut it off.
    text.on('error', (error) => error instanceof Refused && error.status >= 500 && report(error, request.params.id));
    reply.type('application/json').header('vary', 'accept-encoding');
    if (!/\bgzip\b(?!;q=0(?!\.))/.test(request.headers['accept-encoding'] ?? '')) return text;
    return reply.header('content-encoding', 'gzip').send(pipeline(text, createGzip(), () => {}));
  });

  const talk = { ...documented('Say something', 'seat', { 200: replies.chatLine }), params, body: schemas.sendChat };
  app.post(
    '/api/matches/:id/chat',
    { schema: talk, onRequest: throttle(app, rates, 'chatLinesPerMinute') },
    (request) => say(cache, request.params.id, callerOf(request), request.body),
  );

  const chat = { ...documented('The latest lines of chat', 'viewer', { 200: replies.chat }), params, querystring };
  app.get('/api/matches/:id/chat', { schema: chat }, async (request) => {
    const [{ id }, { before = Infinity }] = [request.params, request.query];
    const room = await cache.match(id).read(({ head }) => head.room);
    const viewer = viewerOf(room, request.proof);
    return { lines: await chatFor(store, { id, room }, viewer, 0, Math.min(before - 1, room.chatLines)) };
  });
}
