import { z } from 'zod';
import { actionSchema as galaxyActions } from '../galaxy/actions.ts';
import { actionSchema as battleActions } from '../warcards/actions.ts';
import { UNIT_KINDS } from './muster.ts';
import { delegateUnderSchema } from './rules.ts';

const units = z.partialRecord(z.enum(UNIT_KINDS), z.int().min(0).max(1000));

type Engagement = Extract<(typeof galaxyActions.options)[number], { _output: { type: 'attack' | 'surge' | 'hold' } }>;

const engagements = z.discriminatedUnion(
  'type',
  galaxyActions.options.filter(({ shape }) => ['attack', 'surge', 'hold'].includes(shape.type.value)) as [
    Engagement,
    ...Engagement[],
  ],
);

/** Galaxy's actions are as they are. War Cards' are wrapped, since the two games share some names. */
export const actionSchema = z.discriminatedUnion('type', [
  ...galaxyActions.options,
  z.strictObject({ type: z.literal('muster'), units }).describe('C2: turn troops into so many units of each kind'),
  z.strictObject({ type: z.literal('field'), action: battleActions }).describe('C1: a War Cards action in the battle'),
  z
    .strictObject({ type: z.literal('delegate'), action: engagements.optional() })
    .describe("C5: leave the rest of this combat to one's general. On the chart, `action` is the one that joins it"),
  z.strictObject({ type: z.literal('takeCommand') }).describe('C5: take this combat back from the general'),
  z
    .strictObject({ type: z.literal('delegateUnder'), troops: delegateUnderSchema })
    .describe(
      'C5: from now on, delegate battles with fewer troops than this on both sides together. Legal at any time',
    ),
  z.strictObject({ type: z.literal('fightAgain') }).describe('C6: after a defeat, go on with the troops that are left'),
]);

export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
