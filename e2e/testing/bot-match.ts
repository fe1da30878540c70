import { expect } from './fixtures.ts';

/** A match that bots have played to its end. */
export async function botMatch(request, game, options, levels = ['normal', 'easy']) {
  const seats = levels.map((level) => ({ kind: 'bot', level }));
  const { id } = await (await request.post('/api/matches', { data: { game, seats, options } })).json();
  await expect.poll(async () => (await (await request.get(`/api/matches/${id}/summary`)).json()).over).toBe(true);
  return { id, record: await (await request.get(`/api/matches/${id}/record`)).json() };
}
