import { file } from './app.ts';

/** Two editions of a made-up show: small enough to embed in a moment, and wide enough for every kind of answer. */
export const SMALL_ARCHIVE = [
  file(
    'Lumenfair 2024 exhibitors.csv',
    [
      'Company,Stand,Hall,Size (sqm),Fee',
      'Aldgate Optics Ltd,4C12,4,36,"£14,400"',
      'Brightwell Lamps GmbH,4C13,4,18,"£7,250"',
      'Corvid Glass,4D01,4,9,"£3,100"',
      'Dunlin Prisms,4D01,4,9,"£3,150"',
      'Eider Filament,5A02,5,12,"£4,800"',
    ].join('\n'),
  ),
  file(
    'Lumenfair 2023 exhibitors.csv',
    [
      'Company,Stand,Hall,Size (sqm),Fee',
      'Brightwell Lamps GmbH,4-C-12,4,24,"£9,100"',
      'Aldgate Optics Ltd,5B07,5,30,"£11,700"',
    ].join('\n'),
  ),
  file(
    'Aldgate contract 2024.md',
    [
      '# Exhibitor contract SPN-0712',
      'Between the organiser of Lumenfair 2024 and Aldgate Optics Ltd, for a fee of £14,400.',
      '## 7.2 Relocation',
      'The organiser may relocate the exhibitor to a space of equal size on ten days of notice.',
    ].join('\n\n'),
  ),
];

export const BROKEN_FILE = file('torn.pdf', '%PDF-1.7\nThe rest of this file never arrived.');
