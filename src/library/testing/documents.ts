/** Small files of a fictional organiser, each with one word that no other has. */
export const REPORT = `# Fabritech 2024 post-show report

## Rebooking

Quillon Tools signed again for stand 4C12, and rebooking on site reached 61%.

## Venue

Visitors found the lighting in the hall too dim.`;

export const TERMS = `# Terms

## Cancellation

The cancellation fee is half of the stand price, says Harbottle.

## Venue

Visitors found the lighting in the hall too dim.`;

export const LIST = 'Company,Stand,Hall\nOrrery Lamps,4C12,4\nTansy Foods,4C13,4\nPellam Glass,5A01,5\n';
export const NEWER_LIST = LIST.replace('Orrery Lamps', 'Vantry Textiles');

/** A document of so many sections, which become as many passages. */
export const sections = (name: string, count: number): string =>
  Array.from({ length: count }, (_, n) => `## Part ${n}\n\nRule ${n} of ${name} is about rebooking.`).join('\n\n');
