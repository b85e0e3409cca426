import type { ReactNode } from 'react';
import type { Offer } from '../../search/types.ts';
import { formatNumber } from '../parts/wording.ts';
import { runQuery } from './focus.ts';

/** Other searches, one click away. */
export function Offers({ label, offers }: { label: string; offers: (Offer & { count?: number })[] }): ReactNode {
  return (
    offers.length > 0 && (
      <div className="offers" role="group" aria-label={label}>
        <span aria-hidden>{label}</span>
        {offers.map((offer, position) => (
          <button key={position} type="button" className="offer" onClick={() => runQuery(offer.query)}>
            {offer.label} {offer.count !== undefined && <span>{formatNumber(offer.count)}</span>}
          </button>
        ))}
      </div>
    )
  );
}
