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
  {
    question: 'How do I get online?',
    english: 'Wireless internet access is free in every hall.',
    german: 'Drahtloses Netz gibt es in jeder Halle kostenlos.',
  },
  {
    question: 'Where can our team sleep?',
    english: 'Two hotels nearby have rooms and beds at a discount.',
    german: 'Zwei Gasthäuser in der Nähe bieten vergünstigte Übernachtungen.',
  },
  {
    question: 'Will it rain?',
    english: 'The weather forecast is for showers and storms.',
    german: 'Der Wetterbericht kündigt Schauer und Gewitter an.',
  },
  {
    question: 'Are cigarettes permitted?',
    english: 'Smoking is banned indoors.',
    german: 'In den Gebäuden darf nicht geraucht werden.',
  },
];
