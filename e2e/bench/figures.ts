/** One line of the printed table. Less is better, unless the unit is `recall`. */
export interface Figure {
  work: string;
  ours: number;
  unit?: 'ms' | 'MB' | 'recall';
  peer?: { name: string; value: number };
  /** How many times better than the peer ours should be; with no peer, the worst value allowed. */
  target?: number;
}

export function percentile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]): number => percentile(values, 0.5);

export const counted = (count: number): string => count.toLocaleString('en');

function show(value: number, unit: Figure['unit'] = 'ms'): string {
  if (unit === 'recall') return value.toFixed(3);
  if (unit === 'ms' && value >= 1000) return `${(value / 1000).toFixed(1)} s`;
  return `${value < 10 ? value.toPrecision(2) : counted(Math.round(value))} ${unit}`;
}

function verdict({ ours, unit, peer, target }: Figure): string {
  if (target === undefined) return '';
  const [wanted, met] = peer
    ? [`${target}x`, peer.value / ours >= target]
    : unit === 'recall'
      ? [`at least ${target}`, ours >= target]
      : [`under ${show(target, unit)}`, ours < target];
  return `${wanted}: ${met ? 'met' : '**missed**'}`;
}

export const TABLE_HEAD = '| Work | Standfinder | Peer | Ratio | Target |\n|---|---|---|---|---|';

export function tableRow(figure: Figure): string {
  const { work, ours, unit, peer } = figure;
  const against = peer ? [`${peer.name}: ${show(peer.value, unit)}`, `${(peer.value / ours).toFixed(1)}x`] : ['', ''];
  return `| ${[work, show(ours, unit), ...against, verdict(figure)].join(' | ')} |`;
}
