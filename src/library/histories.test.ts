import fc from 'fast-check';
import { it } from 'vitest';
import { expectSound } from './testing/comparisons.ts';
import { LIST, NEWER_LIST, REPORT, sections, TERMS } from './testing/documents.ts';
import { Profile } from './testing/profile.ts';

const CONTENTS = {
  md: [REPORT, TERMS, sections('alpha', 18), sections('alpha', 3), sections('beta', 2)],
  csv: [LIST, NEWER_LIST],
};
const PATHS = ['north/a.md', 'north/b.md', 'south/c.md', 'south/d.md', 'east/e.md', 'east/f.csv', 'west/g.csv'];

const path = fc.constantFrom(...PATHS);
const step = fc.record({
  action: fc.constantFrom('add', 'add', 'add', 'remove', 'remove and undo', 'reopen', 'dismiss'),
  paths: fc.uniqueArray(path, { minLength: 1, maxLength: 3 }),
  pick: fc.nat(),
  tab: fc.constantFrom(0, 1),
  settles: fc.boolean(),
});

it('gives the same results as a fresh build after any history of changes in two tabs', { timeout: 120_000 }, () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14, size: 'max' }), async (steps) => {
      const profile = new Profile();
      const tabs = [await profile.open(), await profile.open()];
      /** In the order added, which decides a duplicate's leading path. */
      const model = new Map();

      for (const { action, paths, pick, tab: which, settles } of steps) {
        const tab = tabs[which];
        await tab.workings.store.catchUp();
        const held = paths.filter((name) => model.has(name));
        if (action === 'add') {
          const files = paths.map((name, n) => {
            const choices = CONTENTS[name.split('.')[1]];
            return [name, choices[(pick + n * (pick % 2)) % choices.length]];
          });
          await tab.drop(Object.fromEntries(files));
          for (const [name, content] of files.filter((file) => model.get(file[0]) !== file[1])) {
            model.delete(name);
            model.set(name, content);
          }
        } else if (action === 'reopen') {
          tab.kill();
          tabs[which] = await profile.open();
        } else if (action === 'dismiss') {
          await tab.dismissAll();
        } else if (held.length > 0) {
          await tab.api.remove(held.map((name) => tab.id(name)));
          if (action === 'remove') for (const name of held) model.delete(name);
          else await tab.undo();
        }
        if (settles) await tabs[which].settle();
      }
      await expectSound(profile, Object.fromEntries(model));
    }),
    { seed: 4112, numRuns: 25 },
  ),
);
