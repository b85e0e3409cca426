import { Download } from 'lucide-react';
import { use, type ReactElement } from 'react';
import type { Answer } from '../../../search/types.ts';
import { Button } from '../../parts/Button.tsx';
import { onDemand } from '../../parts/on-demand.tsx';
import { saveFile } from '../../parts/save-file.ts';
import { count } from '../../parts/wording.ts';
import { ResultsContext } from '../results-context.ts';

const BookingTable = onDemand(async () => (await import('./BookingTable.tsx')).BookingTable);

export function ListAnswer({
  answer: { title, bookings },
}: {
  answer: Extract<Answer, { kind: 'list' }>;
}): ReactElement {
  const { customerView } = use(ResultsContext);

  async function exportList(): Promise<void> {
    const { bookingsCsv } = await import('./bookings-csv.ts');
    saveFile(`${title}.csv`, bookingsCsv(bookings));
  }

  return (
    <>
      <div className="answer-head">
        <h2 className="answer-title">{title}</h2>
        <p>{customerView ? 'The list is hidden in customer view' : count(bookings.length, 'booking')}</p>
        {!customerView && (
          <Button icon={Download} onClick={exportList}>
            Export CSV
          </Button>
        )}
      </div>
      {!customerView && <BookingTable key={title} title={title} bookings={bookings} />}
    </>
  );
}
