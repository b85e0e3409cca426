import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { phraseOf } from '../text/analyse.ts';
import { mergeParts, type Part, planMerge, sizeOf } from './part.ts';
import { PassageIndex } from './passage-index.ts';
import { buildSegment } from './segment.ts';
import { members } from './sets.ts';
import { emptyVectors, setVector } from './vectors.ts';

function partOf(id: string, texts: string[], dimensions = 8): Part {
  const passages = texts.map((text) => ({ text, place: {} }));
  return { segment: buildSegment(id, '', passages), vectors: emptyVectors(texts.length, dimensions) };
}

const ranked = (index: PassageIndex, query: string) =>
  index.byKeyword(query).map(([passage, score]) => ({ ...index.ref(passage), score }));

/** BM25 straight from the textbook, over words that are their own stems. */
function textbookScores(texts: string[], query: string[]) {
  const bags = texts.map((text) => text.split(' '));
  const average = bags.flat().length / bags.length;
  return bags.map((bag) =>
    query.reduce((sum, word) => {
      const holding = bags.filter((other) => other.includes(word)).length;
      const count = bag.filter((other) => other === word).length;
      return (
        sum +
        (Math.log(1 + (bags.length - holding + 0.5) / (holding + 0.5)) * count) /
          (count + 1.2 * (0.25 + (0.75 * bag.length) / average))
      );
    }, 0),
  );
}

const word = fc.constantFrom('kiln', 'frit', 'glass', 'sand', 'lehr', 'mould');
const text = fc.array(word, { minLength: 1, maxLength: 12 }).map((words) => words.join(' '));
const documents = fc.array(fc.array(text, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 8 });
const seeded = { seed: 1, numRuns: 100 };

describe('BM25', () => {
  it('weighs a term in 3 of 5,760 passages at 7.41, and one in 4,600 at almost nothing', () => {
    const texts = Array.from({ length: 5760 }, (_, i) => `${i < 3 ? '4C12' : 'kiln'} ${i < 4600 ? 'stand' : 'frit'}`);
    const index = new PassageIndex(8, [partOf('a', texts)]);
    expect(index.idf('#4C12')).toBeCloseTo(7.41, 2);
    expect(index.idf('stand')).toBeCloseTo(0.22, 2);
    expect(ranked(index, 'stand 4C12')[0].score / ranked(index, '4C12')[0].score).toBeLessThan(1.04);
  });

  it('agrees with an independent implementation, across parts', () => {
    fc.assert(
      fc.property(documents, fc.uniqueArray(word, { minLength: 1 }), (all, query) => {
        const index = new PassageIndex(
          8,
          all.map((texts, i) => partOf(String(i), texts)),
        );
        const expected = textbookScores(all.flat(), query);
        const hits = index.byKeyword(query.join(' '));
        expect(hits).toHaveLength(expected.filter(Boolean).length);
        for (const [passage, score] of hits) expect(score).toBeCloseTo(expected[passage - 1], 9);
      }),
      seeded,
    );
  });

  it('never matches a code by its prefix', () => {
    const index = new PassageIndex(8, [partOf('a', ['4C120', '4-c-12'])]);
    expect(ranked(index, '4C12').map(({ ordinal }) => ordinal)).toEqual([1]);
  });

  it('finds a phrase exactly where the words stand in a row', () => {
    fc.assert(
      fc.property(fc.array(text, { minLength: 1 }), fc.array(word, { minLength: 2, maxLength: 3 }), (texts, words) => {
        const index = new PassageIndex(8, [partOf('a', texts)]);
        const expected = texts.flatMap((it, i) => (it.includes(words.join(' ')) ? [i + 1] : []));
        expect(members(index.holding([phraseOf(words.join(' '))]))).toEqual(expected);
      }),
      seeded,
    );
  });
});

describe('changes', () => {
  it('give the ranking of an index built fresh, after any adds, merges and removals', () => {
    fc.assert(
      fc.property(documents, fc.array(fc.nat(7)), text, (all, removed, query) => {
        const parts = all.map((texts, i) => partOf(String(i), texts));
        const index = new PassageIndex(8, []);
        for (const part of parts.toReversed()) {
          index.replace([], [part]);
          const crowded = planMerge(index.parts);
          if (crowded.length > 0) index.replace(crowded, [mergeParts(crowded)]);
        }
        const keep = (id: string) => !removed.includes(Number(id));
        index.replace(index.parts, [mergeParts(index.parts, keep)]);
        const fresh = new PassageIndex(
          8,
          parts.filter((_, i) => keep(String(i))),
        );
        expect(ranked(index, query)).toEqual(ranked(fresh, query));
        expect(index.terms('')).toEqual(fresh.terms(''));
      }),
      seeded,
    );
  });

  it('number the passages of a document that had none, as a scan has before OCR', () => {
    const scan = partOf('scan', []);
    const index = new PassageIndex(8, [scan, partOf('other', ['frit'])]);
    index.replace([scan], [partOf('scan', ['kiln'])]);
    expect(['kiln', 'frit'].map((query) => ranked(index, query)[0].document)).toEqual(['scan', 'other']);
  });

  it('keep the number of parts small however many files come one by one', () => {
    let parts: Part[] = [];
    for (let i = 0; i < 400; i++) {
      parts.push(partOf(String(i), ['kiln']));
      for (let crowded = planMerge(parts); crowded.length > 0; crowded = planMerge(parts)) {
        parts = [...parts.filter((part) => !crowded.includes(part)), mergeParts(crowded)];
      }
    }
    expect(parts.length).toBeLessThan(16);
    expect(parts.reduce((sum, part) => sum + sizeOf(part), 0)).toBe(400);
  });
});

describe('vectors', () => {
  const DIMENSIONS = 64;
  const unit = (values: ArrayLike<number>) =>
    Float32Array.from(values, (value) => value / Math.hypot(...Array.from(values)));

  function embedded(count: number) {
    let seed = 1;
    const random = () => ((seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5) * 200 + 20;
    const rows = Array.from({ length: count }, () => Int8Array.from({ length: DIMENSIONS }, random));
    const part = partOf(
      'a',
      rows.map((_, i) => (i % 2 ? 'odd' : 'even')),
      DIMENSIONS,
    );
    rows.forEach((row, i) => setVector(part.vectors, i, row));
    return { rows: rows.map(unit), index: new PassageIndex(DIMENSIONS, [mergeParts([part])]) };
  }

  it.each([300, 13_000])('finds the true ten nearest of %i', (count) => {
    const { rows, index } = embedded(count);
    for (const query of rows.slice(0, 3)) {
      const cosines = rows.map((row, i) => [i + 1, row.reduce((sum, value, d) => sum + value * query[d], 0)]);
      const expected = cosines.sort((a, b) => b[1] - a[1]).slice(0, 10);
      const found = index.byVector(query).slice(0, 10);
      expect(found.map(([passage]) => passage)).toEqual(expected.map(([passage]) => passage));
      expect(found[1][1]).toBeCloseTo(expected[1][1], 5);
    }
  });

  it('filters before it ranks', () => {
    const { rows, index } = embedded(300);
    const found = index.byVector(rows[0], index.holding(['odd']));
    expect(found).toHaveLength(100);
    expect(found.every(([passage]) => index.ref(passage).ordinal % 2 === 1)).toBe(true);
  });

  it('leaves out passages that have no vector yet', () => {
    const part = partOf('a', ['kiln', 'frit']);
    setVector(part.vectors, 1, new Int8Array(8).fill(5));
    expect(new PassageIndex(8, [part]).byVector(unit(new Array(8).fill(1)))).toEqual([[2, expect.closeTo(1)]]);
  });
});
