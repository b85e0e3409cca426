import { Download } from 'lucide-react';
import { use, type ReactElement } from 'react';
import type { Answer, Booking } from '../../../search/types.ts';
import { Button } from '../../parts/Button.tsx';
import { onDemand } from '../../parts/on-demand.tsx';
import { saveFile } from '../../parts/save-file.ts';
import { count, describeEdition, joined } from '../../parts/wording.ts';
import { ResultsContext } from '../results-context.ts';
import { describeHall } from '../stand-words.ts';

const BookingTable = onDemand(async () => (await import('./BookingTable.tsx')).BookingTable);

/** The count, and the edition and hall that all bookings share, as far as the title has not given them. */
function summarise(title: string, bookings: Booking[]): string {
  const shared = (describe: (booking: Booking) => string | undefined): string | undefined => {
    const [only, ...others] = new Set(bookings.map(describe));
    return only && others.length === 0 && !title.replaceAll(',', '').includes(only) ? only : undefined;
  };
  return joined([
    count(bookings.length, 'booking'),
    shared(({ source }) => describeEdition(source)),
    shared(({ hall }) => describeHall(hall)),
  ]);
}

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
        <p>{customerView ? 'The list is hidden in customer view' : summarise(title, bookings)}</p>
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
