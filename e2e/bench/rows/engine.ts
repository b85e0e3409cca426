import { counted, type Figure } from '../figures.ts';
import type { Rig } from '../rig.ts';

/** Stock Orama takes most of a gigabyte at this size, and a tab could not hold ten times that. */
const LARGEST_FOR_PEERS = 57_600;

export async function* engine(rig: Rig, size: number): AsyncGenerator<Figure> {
  const ours = await rig.engine(await rig.seeded('seedApp', size), 'ours', size);
  const withPeers = size <= LARGEST_FOR_PEERS;
  const orama = withPeers ? await rig.engine('orama', 'orama', size) : undefined;
  const mini = withPeers ? await rig.engine(await rig.seeded('seedMiniSearch', size), 'miniSearch', size) : undefined;
  const against = (name: string, value: number | undefined, target: number): Partial<Figure> =>
    value === undefined ? {} : { peer: { name, value }, target: size === LARGEST_FOR_PEERS ? target : undefined };

  const at = `${counted(size)} passages:`;
  yield { work: `${at} hybrid query in the engine`, ours: ours.hybrid, ...against('Orama', orama?.hybrid, 10) };
  yield { work: `${at} keyword query`, ours: ours.keyword, ...against('MiniSearch', mini?.keyword, 5) };
  yield { work: `${at} reopening the index`, ours: ours.reopen, ...against('MiniSearch', mini?.reopen, 4) };
  yield {
    work: `${at} the index's memory`,
    ours: ours.megabytes,
    unit: 'MB',
    ...against('Orama', orama?.megabytes, 4),
  };
}
