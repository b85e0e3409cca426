import { wrap } from 'comlink';
import type { StockApi } from './stock-worker.ts';

const stock = wrap<StockApi>(new Worker(new URL('./stock-worker.ts', import.meta.url), { type: 'module' }));
const [picker, box] = document.querySelectorAll('input');
const [status, results] = document.querySelectorAll<HTMLElement>('p, main');

function element(tag: string, children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

picker.onchange = async () => {
  Object.assign(status.dataset, { phase: 'reading', drops: Number(status.dataset.drops) + 1 });
  const passages = await stock.add([...(picker.files ?? [])], !location.search.includes('no-vectors'));
  Object.assign(status.dataset, { phase: 'ready', passages });
};

box.oninput = async () => {
  const query = box.value;
  const rankings = await stock.find(query);
  if (query !== box.value) return;
  const list = (texts: string[]): HTMLElement =>
    element(
      'ol',
      texts.map((text) => element('li', [text.slice(0, 200)])),
    );
  results.replaceChildren(...rankings.map(list));
  results.dataset.query = query;
};

Object.assign(status.dataset, { passages: await stock.open(), phase: 'ready' });
