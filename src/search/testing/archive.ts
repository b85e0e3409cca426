const contract = (reference: string, company: string, forfeit: number): string => `# Space contract ${reference}

This agreement for Glassworld 2024 is between Northgate Fairs Ltd and ${company}.

## 4. Position

4.1 The Organiser may relocate the Exhibitor to a position of equal area.

## 7. Leaving

7.2 On cancellation the Exhibitor forfeits ${forfeit}% of the fee of £12,500.00.

7.20 Notices go to the registered office.

17.2 English law governs this agreement.`;

/** A small organiser's files, with the near misses that a search must tell apart. */
export const ARCHIVE: Record<string, string> = {
  'Glassworld 2023 exhibitors.csv': `Company,Stand,Size,Fee
Müller GmbH,4-C-12,24,"£7,200"
Acme Ltd,4-C-13,18,"£5,400"
Tern Optics,4-C-21,9,"£2,700"`,
  'Glassworld 2024 exhibitors.csv': `Exhibitor;Stand no.;Area;Fee
ACME Limited;4C12;36;£12,500
Pike Kilns;4C12;;£400
Müller GmbH;4C13;30;£9,900
Müller & Söhne KG;4C12A;9;£2,950
Acme Holdings Ltd;4C120;12;£3,900
Wren Frit;14C12;12;£3,900
Lark Moulds;3E10;12;£3,900`,
  'Acme contract.md': contract('SPN-0054', 'Acme Ltd', 35),
  'Müller contract.md': contract('SPN-0055', 'Müller GmbH', 50),
  'Glassworld 2023 post-show report.md': '# Glassworld 2023 report\n\nAttendance was flat. We expect more in 2024.',
  'Glassworld 2024 post-show report.md':
    '# Glassworld 2024 report\n\nRebooking intent stood at 81% when the doors closed.\n\n## Weather\n\nThe probability of rain kept some visitors away.',
  'Glassworld 2024 floor plan.txt': '4C11\t4C12\t4C13\n\n4D11\t4D12',
};
