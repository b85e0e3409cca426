/** The sample's fictional exhibitors. Any likeness to a real company is chance. */

export const YEARS = [2023, 2024, 2025] as const;
export type Year = (typeof YEARS)[number];
export type Show = 'Fabritech' | 'Provender';

/** A stand with its square metres, a stand that another company holds and this one shares, or a year away. */
type Space = `${string}:${number}` | `${string}:shared` | '';

type Exhibitor = [company: string, sic: string, products: string, y2023: Space, y2024: Space, y2025: Space];

export const EXHIBITORS: Record<Show, Exhibitor[]> = {
  Fabritech: [
    ['Acme Ltd', '28410', 'Press brakes and guillotines', '4C13:36', '4C12:54', '4C11:72'],
    ['Müller GmbH', '28490', 'Five-axis milling centres', '4C12:48', '4C13:48', '4C13:60'],
    ['Kestrel Robotics Ltd', '28990', 'Collaborative robot arms', '3A12:12', '4C11:24', '4C12:48'],
    ['Brindle Workholding', '25730', 'Vices, chucks and fixtures', '3B11:9', '4C12:shared', '3B11:12'],
    ['Acme Holdings Ltd', '64910', 'Equipment leasing', '', '', '3A14:9'],
    ['Müller & Söhne KG', '28150', 'Spindle bearings', '3A11:12', '3A11:12', ''],
    ['Zorvex Coatings plc', '25610', 'Wear-resistant coatings', '4B10:24', '4B10:24', '4B10:30'],
    ['Halden Laser AS', '28410', 'Fibre laser cutters', '4A10:60', '4A10:72', '4A10:72'],
    ['Okuda Precision KK', '28490', 'Sliding-head lathes', '4A11:48', '4A11:48', '4A11:54'],
    ['Tessaro Presse S.p.A.', '28410', 'Hydraulic presses', '4A12:54', '4A12:54', ''],
    ['Northgate Metrology Ltd', '26511', 'Coordinate measuring machines', '4B11:24', '4B11:30', '4B11:30'],
    ['Pennard Hydraulics Ltd', '28120', 'Pumps, valves and cylinders', '4C21:18', '4C22:18', '4C21:24'],
    ['Quillon Abrasives', '23910', 'Grinding wheels', '4C22:12', '3B12:12', '3B12:12'],
    ['Vandermolen Lifting BV', '28220', 'Overhead cranes and hoists', '4B12:30', '4B12:30', '4B12:36'],
    ['Ferrolane Steel Stock', '46720', 'Bar, plate and tube', '4C11:18', '4C14:18', '4C14:18'],
    ['Lumora Vision Systems', '26701', 'Inspection cameras', '', '3A12:9', '4C22:18'],
    ['Cadwell Software Ltd', '62012', 'CAD, CAM and nesting software', '3A10:18', '3A10:18', '3A10:24'],
    ['Airlode Extraction Ltd', '28250', 'Fume and dust extraction', '3B10:15', '3B10:15', '3B10:15'],
    ['Sørlund Welding A/S', '27900', 'Welding power sources', '4B13:24', '4B13:24', '4B13:24'],
    ['Ibarrola Sierras S.L.', '28490', 'Band saws', '3B12:15', '', '4A12:30'],
    ['Stratiform Additive', '28990', 'Metal 3D printers', '', '3A13:12', '3A12:24'],
    ['Greaves & Tull', '20590', 'Cutting fluids and lubricants', '3A13:9', '3B11:9', '3A11:12'],
    ['Wexcombe Machine Sales', '46620', 'Used and rebuilt machine tools', '4C14:30', '', ''],
    ['Midland Toolmakers Guild', '94110', 'Trade association pavilion', '3B14:36', '3B14:36', '3B14:45'],
    ['Orrin Gauges', '25730', 'Thread and plug gauges', '3B14:shared', '3B14:shared', '3B14:shared'],
    ['Dunmow Dies', '25730', 'Progression dies', '3B14:shared', '3B14:shared', '3A13:9'],
    ['Pryce Springs', '25930', 'Compression springs', '', '3B14:shared', '3B14:shared'],
  ],
  Provender: [
    ['Château Lumière S.A.', '11020', 'Loire wines', '1A10:24', '1A10:24', '4A10:36'],
    ['Hartwell Dairy Ltd', '10512', 'Farmhouse cheddar and butter', '1A11:18', '1A11:24', '4C12:30'],
    ['Juniper & Rye Distillers', '11010', 'Small-batch gin', '1A12:12', '1A12:18', '4C13:18'],
    ['Saltmarsh Smokehouse', '10200', 'Smoked trout and eel', '1B10:12', '1B10:12', '4B10:18'],
    ['Caffè Bellandi S.r.l.', '10832', 'Espresso blends', '1B11:18', '1B11:18', '4A11:24'],
    ['Oxbow Bakery', '10710', 'Sourdough and crackers', '1B12:9', '1B12:9', '4B11:12'],
    ['Marisol Olivares S.L.', '10410', 'Extra virgin olive oil', '2A10:12', '2A10:15', '4A12:15'],
    ['Thistledown Preserves', '10390', 'Jams and chutneys', '2A11:9', '2A11:9', '4B12:9'],
    ['Nkemba Cocoa Company', '10821', 'Single-estate chocolate', '', '2A12:9', '4C11:18'],
    ['Fennick Charcuterie', '10130', 'Air-dried ham and salami', '2A12:12', '2B12:12', ''],
    ['Polperro Ices', '10520', 'Ice cream and sorbet', '2B10:12', '2B10:12', '4B13:12'],
    ['Evergrain Packaging plc', '17219', 'Compostable trays and cartons', '2B11:18', '2B11:24', '4A13:30'],
    ['Yarrow Tea Merchants', '10831', 'Loose-leaf tea', '2B12:9', '', '4C10:9'],
    ['Marches Food Collective', '94110', 'Regional producers pavilion', '1B14:30', '1B14:30', '4C14:36'],
    ['Teme Valley Cider', '11030', 'Cider and perry', '1B14:shared', '1B14:shared', '4C14:shared'],
    ['Bryn Mêl Honey', '01490', 'Heather honey', '', '1B14:shared', '4C14:shared'],
  ],
};
