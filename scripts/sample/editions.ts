import { EXHIBITORS, YEARS, type Show, type Year } from './exhibitors.ts';

export interface Booking {
  company: string;
  sic: string;
  products: string;
  /** Hall, aisle and number, as 4C12. */
  stand: string;
  /** Square metres; 0 for a company that shares another's stand. */
  size: number;
  fee: number;
  order: string;
}

export interface Edition {
  show: Show;
  year: Year;
  dates: string;
  /** Pounds a square metre. */
  rate: number;
  /** In order of stand, each holder before its sharers. */
  bookings: Booking[];
}

const SHARER_FEE = 450;

const CALENDAR: Omit<Edition, 'bookings'>[] = [
  { show: 'Fabritech', year: 2023, dates: '14 to 16 March 2023', rate: 310 },
  { show: 'Provender', year: 2023, dates: '25 and 26 September 2023', rate: 265 },
  { show: 'Fabritech', year: 2024, dates: '12 to 14 March 2024', rate: 325 },
  { show: 'Provender', year: 2024, dates: '23 and 24 September 2024', rate: 280 },
  { show: 'Fabritech', year: 2025, dates: '11 to 13 March 2025', rate: 345 },
  { show: 'Provender', year: 2025, dates: '22 and 23 September 2025', rate: 295 },
];

export const EDITIONS: Edition[] = CALENDAR.map((edition, position) => ({
  ...edition,
  bookings: bookingsAt(edition, 41_200 + position * 1_300),
}));

function bookingsAt({ show, year, rate }: Omit<Edition, 'bookings'>, firstOrder: number): Booking[] {
  return EXHIBITORS[show]
    .flatMap(([company, sic, products, ...spaces], position) => {
      const [stand, metres] = spaces[YEARS.indexOf(year)].split(':');
      if (!stand) return [];
      const size = metres === 'shared' ? 0 : Number(metres);
      const order = `ORD-${firstOrder + position * 7}`;
      return { company, sic, products, stand, size, fee: size ? size * rate : SHARER_FEE, order };
    })
    .sort((a, b) => a.stand.localeCompare(b.stand, 'en') || b.size - a.size);
}

/** Each year's team wrote stand numbers its own way: 4-C-12, then 4C12, then 4.C12. */
export function spellStand(stand: string, year: Year): string {
  const [hall, aisle, number] = [stand[0], stand[1], stand.slice(2)];
  return { 2023: `${hall}-${aisle}-${number}`, 2024: stand, 2025: `${hall}.${aisle}${number}` }[year];
}

export function hallOf(stand: string): string {
  return stand[0];
}

export function pounds(amount: number): string {
  return `£${amount.toLocaleString('en-GB')}`;
}
