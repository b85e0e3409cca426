/** Each question is answered by its own passage, and shares no content word with it. */
export const PROBES = [
  {
    question: 'When is the invoice due?',
    english: 'Payment must reach our bank within thirty days.',
    german: 'Die Zahlung muss binnen dreißig Tagen auf unserem Konto eingehen.',
  },
  {
    question: 'Where can I leave my car?',
    english: 'Parking for vehicles is behind the north gate.',
    german: 'Parkplätze für Fahrzeuge liegen hinter dem Nordtor.',
  },
  {
    question: 'Is there anything to eat?',
    english: 'The restaurant serves lunch and snacks.',
    german: 'Die Kantine bietet Mittagessen und belegte Brötchen an.',
  },
  {
    question: 'How many people came?',
    english: 'Attendance reached twelve thousand visitors.',
    german: 'Insgesamt wurden zwölftausend Besucher gezählt.',
  },
  {
    question: 'May I bring my dog?',
    english: 'Pets and other animals are not allowed.',
    german: 'Haustiere sind auf dem Gelände verboten.',
  },
  {
    question: 'Who helps if someone is injured?',
    english: 'A doctor and a nurse give first aid.',
    german: 'Ein Arzt und zwei Sanitäter leisten Erste Hilfe.',
  },
];
