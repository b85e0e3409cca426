import { CONTRACTS, type Contract } from './contracts.ts';
import { EDITIONS, hallOf, pounds, spellStand, type Edition } from './editions.ts';
import { drawFloorPlan } from './floor-plan.ts';
import { listAsCsv, listAsXlsx } from './lists.ts';
import { fillTemplate, typeset } from './prose.ts';

/** Offered on the first screen: one for each kind of answer. */
const QUESTIONS = [
  'who was on stand 4C12 in 2024',
  'muller',
  'what did Acme pay in 2024',
  'Acme clause 7.2',
  'renewal likelihood',
  'hall 4 2024',
];

/** Every generated file of public/sample, by its path there. */
export async function buildArchive(): Promise<Map<string, Uint8Array>> {
  const archive = new Map<string, Uint8Array>();
  for (const edition of EDITIONS) {
    for (const [name, bytes] of await filesOf(edition)) archive.set(`${edition.show}/${edition.year}/${name}`, bytes);
  }
  const index = { files: [...archive.keys()].sort(), questions: QUESTIONS };
  return archive.set('index.json', new TextEncoder().encode(`${JSON.stringify(index, null, 2)}\n`));
}

async function filesOf(edition: Edition): Promise<Map<string, Uint8Array>> {
  const { show, year } = edition;
  const prose = (kind: string): Promise<Uint8Array> =>
    typeset(fillTemplate(`${show.toLowerCase()}-${year}-${kind}`, figuresOf(edition)));

  const files = new Map<string, Uint8Array>();
  files.set(`${show} ${year} post-show report.pdf`, await prose('report'));
  files.set(`${show} ${year} floor plan.pdf`, await drawFloorPlan(edition));
  if (year === 2024) files.set(`${show} ${year} exhibitors.xlsx`, listAsXlsx(edition));
  else files.set(`${show} ${year} exhibitors.csv`, listAsCsv(edition));
  if (show === 'Fabritech' && year === 2025) {
    files.set(`${show} ${year} prospectus.pdf`, await prose('prospectus'));
    files.set(`${show} ${year} exhibitor manual.pdf`, await prose('manual'));
  }
  for (const contract of CONTRACTS.filter((each) => each.show === show && each.year === year)) {
    files.set(`Contracts/${contractName(contract)}.pdf`, await typeset(contractText(contract, edition)));
  }
  return files;
}

function figuresOf({ dates, rate, bookings }: Edition): Record<string, string | number> {
  return {
    dates,
    rate: pounds(rate),
    exhibitors: bookings.length,
    area: bookings.reduce((sum, booking) => sum + booking.size, 0),
    revenue: pounds(bookings.reduce((sum, booking) => sum + booking.fee, 0)),
  };
}

/** In ASCII, which every file system and host serves under the same name. */
function contractName({ company, reference }: Contract): string {
  const [firstWord] = company.normalize('NFD').replace(/\p{M}/gu, '').split(' ');
  return `${firstWord} ${reference}`;
}

function contractText(contract: Contract, { bookings, dates, year }: Edition): string {
  const booking = bookings.find((each) => each.company === contract.company);
  if (!booking) throw new Error(`${contract.reference} is with ${contract.company}, which has no stand that year.`);
  const { stand, size, fee, order } = booking;
  return fillTemplate('contract', {
    ...contract,
    dates,
    size,
    order,
    stand: spellStand(stand, year),
    hall: hallOf(stand),
    fee: pounds(fee),
  });
}
