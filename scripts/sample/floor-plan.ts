import { rgb, type PDFPage } from 'pdf-lib';
import { hallOf, spellStand, type Booking, type Edition } from './editions.ts';
import { BRAND, INK, startPdf, wrap, type Canvas } from './pdf.ts';

const PAGE: [number, number] = [842, 595];
const WALL = { x: 40, y: 50, width: 762, height: 470 };
const STAND = { width: 108, depth: 92 };
const AISLE = 48;

/** One page a hall. Stands with consecutive numbers in an aisle share a wall. */
export async function drawFloorPlan(edition: Edition): Promise<Uint8Array> {
  const canvas = await startPdf();
  const holders = edition.bookings.filter((booking) => booking.size > 0);
  for (const hall of new Set(holders.map((booking) => hallOf(booking.stand)))) {
    const page = canvas.pdf.addPage(PAGE);
    const title = `${edition.show} ${edition.year} floor plan: Hall ${hall}`;
    page.drawText(title, { x: WALL.x, y: 542, size: 20, font: canvas.bold, color: BRAND });
    page.drawRectangle({ ...WALL, borderColor: INK, borderWidth: 2 });
    const inHall = holders.filter((booking) => hallOf(booking.stand) === hall);
    [...new Set(inHall.map((booking) => booking.stand[1]))].forEach((aisle, row) => {
      const y = WALL.y + WALL.height - 28 - STAND.depth - row * (STAND.depth + AISLE);
      inHall
        .filter((booking) => booking.stand[1] === aisle)
        .forEach((booking, column) => drawStand(canvas, page, edition, booking, WALL.x + 56 + column * STAND.width, y));
    });
    page.drawRectangle({ x: 361, y: WALL.y - 4, width: 120, height: 8, color: BRAND });
    page.drawText('Entrance', { x: 400, y: WALL.y - 18, size: 10, font: canvas.regular, color: INK });
  }
  return canvas.pdf.save();
}

function drawStand(canvas: Canvas, page: PDFPage, edition: Edition, booking: Booking, x: number, y: number): void {
  const { width, depth } = STAND;
  page.drawRectangle({ x, y, width, height: depth, color: rgb(0.91, 0.95, 0.97), borderColor: BRAND, borderWidth: 1 });
  const code = spellStand(booking.stand, edition.year);
  page.drawText(code, { x: x + 8, y: y + depth - 20, size: 11, font: canvas.bold, color: BRAND });
  wrap(booking.company, canvas.regular, 9, width - 30).forEach((line, position) => {
    page.drawText(line, { x: x + 8, y: y + depth - 35 - position * 12, size: 9, font: canvas.regular, color: INK });
  });
}
