import { Command } from 'commander';
import { readJsonFile } from './files.ts';
import { examples, Failure, jsonOption, note, oneLine, orFail, print } from './output.ts';

const MAX_BYTES = 256 * 2 ** 20;

async function run(file: string, flags: { verify?: boolean; json?: boolean }): Promise<void> {
  const [{ readRecord, replay, verify }, { gameNamed }] = await Promise.all([
    import('../core/replay.ts'),
    import('../games/registry.ts'),
  ]);
  const record = await orFail(readRecord(await readJsonFile(file, MAX_BYTES)));
  const game = gameNamed(record.game);
  if (!game)
    throw new Failure(
      `${file} is a record of ${JSON.stringify(record.game.slice(0, 40))}, a game that this release does not have.`,
    );

  const verified = flags.verify ? await orFail(verify(game, record), game.id) : undefined;
  const { outcome } = verified?.match ?? (await orFail(replay(game, record), game.id));
  if (verified?.legalityChecked === false) {
    note(
      `The record is from rules revision ${record.revision}, and these are ${game.revision}: legality was left unchecked.`,
    );
  }

  const winners = outcome?.winners ?? [];
  const actions = record.entries.filter(({ seat }) => seat !== null).length;
  const checks = { verified: verified !== undefined, legalityChecked: verified?.legalityChecked ?? false };
  print(flags, { game: game.id, over: outcome !== null, winners, actions, ...checks }, () => {
    const names = winners.map((seat) => {
      const spec = record.seats[seat];
      const name = spec?.name ?? (spec?.kind === 'bot' ? `${spec.level} bot` : 'a player');
      return `seat ${seat} (${oneLine(name)})`;
    });
    const result = winners.length > 0 ? `won by ${names.join(' and ')}` : 'drawn';
    const lines = [`${game.id}, ${actions} actions: ${outcome ? `${result} in round ${outcome.rounds}` : 'not over'}.`];
    if (verified)
      lines.push(`Verified: the hash chain${verified.legalityChecked ? ', every action' : ''} and every roll.`);
    return lines.join('\n');
  });
}

export const replay = new Command('replay')
  .description("replay a match's record")
  .argument('<file>', 'the record')
  .option('--verify', 'check each action against the rules and each roll against the seed')
  .addOption(jsonOption())
  .addHelpText('after', examples('replay match.json --verify'))
  .action(run);
