import type { Show, Year } from './exhibitors.ts';

/** What was negotiated with one exhibitor. Everything else is the template, text/contract.md. */
export interface Contract {
  reference: string;
  show: Show;
  year: Year;
  company: string;
  signatory: string;
  /** The share of the fee that is forfeit on early cancellation, in per cent. */
  forfeit: number;
  special: string;
}

type Line = [string, Show, Year, company: string, signatory: string, forfeit: number, special: string];

const LINES: Line[] = [
  [
    'SPN-0031',
    'Fabritech',
    2023,
    'Müller GmbH',
    'Annika Reinholt',
    50,
    'The Organiser will supply a German-speaking interpreter on the stand for all three open days at no charge.',
  ],
  [
    'SPN-0032',
    'Fabritech',
    2023,
    'Halden Laser AS',
    'Eirik Tvedt',
    50,
    'Live cutting is allowed only inside a Class 1 enclosure, which the venue will inspect before the doors open.',
  ],
  [
    'SPN-0038',
    'Provender',
    2023,
    'Château Lumière S.A.',
    'Maëlle Courtois',
    50,
    'The Exhibitor is sole supplier of wine to the opening night reception and will provide 180 bottles for it.',
  ],
  [
    'SPN-0054',
    'Fabritech',
    2024,
    'Acme Ltd',
    'Dorothy Okafor',
    35,
    'As Gold Sponsor the Exhibitor has its logo on every visitor lanyard, and first refusal on any adjoining space that falls vacant.',
  ],
  [
    'SPN-0055',
    'Fabritech',
    2024,
    'Müller GmbH',
    'Annika Reinholt',
    50,
    'The Exhibitor may bring its milling centre in one day ahead of general build-up, and will be invoiced in euros at the rate on the day of signing.',
  ],
  [
    'SPN-0056',
    'Fabritech',
    2024,
    'Zorvex Coatings plc',
    'Tobias Wren',
    50,
    'No direct competitor of the Exhibitor will be placed within fifteen metres of its stand.',
  ],
  [
    'SPN-0057',
    'Fabritech',
    2024,
    'Kestrel Robotics Ltd',
    'Imran Chaudhry',
    50,
    'The Exhibitor receives a twenty-minute speaking slot in the Automation Theatre on the second morning.',
  ],
  [
    'SPN-0063',
    'Provender',
    2024,
    'Hartwell Dairy Ltd',
    'Gwen Hartwell',
    50,
    'Two pallet spaces in the chilled store are included in the fee, with power to the display cabinets through the night.',
  ],
  [
    'SPN-0064',
    'Provender',
    2024,
    'Evergrain Packaging plc',
    'Callum Ashby',
    60,
    'The Exhibitor will provide all tasting cups and plates for the show, and is credited £1,500 against its fee in return.',
  ],
  [
    'SPN-0081',
    'Fabritech',
    2025,
    'Müller GmbH',
    'Jonas Eberlein',
    40,
    'The rate per square metre is frozen for the next two editions, provided that the Exhibitor takes no less space than it has now.',
  ],
  [
    'SPN-0082',
    'Fabritech',
    2025,
    'Kestrel Robotics Ltd',
    'Imran Chaudhry',
    50,
    'The fee may be settled in six equal monthly instalments by direct debit, in place of the schedule in clause 3.1.',
  ],
  [
    'SPN-0090',
    'Provender',
    2025,
    'Juniper & Rye Distillers',
    'Rosalind Achebe',
    50,
    'The Exhibitor will run the bar in the hosted buyer lounge and must have a personal licence holder present while it is open.',
  ],
];

export const CONTRACTS: Contract[] = LINES.map(([reference, show, year, company, signatory, forfeit, special]) => ({
  reference,
  show,
  year,
  company,
  signatory,
  forfeit,
  special,
}));
