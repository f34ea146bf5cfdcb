// What the sources lack or disagree about, each with its reason. The reasons are model-labelled.
//
// Where the law names one capital and the government sits elsewhere, as in Benin, Côte d’Ivoire,
// Malaysia and the Netherlands, the sources agree on the law's, and it stands. So it does beside an
// honorary capital (Montenegro's Cetinje), a parliament elsewhere (Chile's Valparaíso), a twin in
// the same municipality (Honduras's Comayagüela) and a move that is only planned (South Sudan's).
// Tanzania's move is over, Sudan's government is back in Khartoum, and Bern is the seat by law.

/**
 * Why a country's card names no capital.
 * @type {Record<string, string>}
 */
export const NO_CAPITAL = {
  AQ: 'It has no government.',
  BI: 'Shared: the law makes Gitega the political capital and Bujumbura the economic one.',
  BO: 'Shared: the law names Sucre, but La Paz, which governs, is as often called the capital.',
  BQ: 'Each of its three islands has its own.',
  BV: 'Nobody lives there.',
  EG: 'Being moved from Cairo to the New Administrative Capital.',
  EH: 'Disputed.',
  GQ: 'Being moved from Malabo to Ciudad de la Paz.',
  HK: 'It is one city.',
  HM: 'Nobody lives there.',
  ID: 'Being moved from Jakarta to Nusantara.',
  IL: 'Disputed.',
  IO: 'The sources name a military base.',
  LK: 'Shared between Sri Jayawardenepura Kotte and Colombo.',
  MO: 'It is one city.',
  MS: 'Being moved: Plymouth was abandoned to a volcano.',
  NR: 'It has none in law. Yaren is the district where parliament sits.',
  PS: 'Disputed.',
  SZ: 'Shared between Mbabane and Lobamba.',
  TF: 'It is governed from Réunion, and the sources name a research station.',
  TK: 'Its three atolls take turns.',
  UM: 'Nobody lives there for good.',
  YE: 'Disputed: the recognised government sits in Aden, and not in Sanaa.',
  ZA: 'Shared between Pretoria, Cape Town and Bloemfontein.',
};

/**
 * The capital to name. `also` holds what a source calls it instead: any other name still fails.
 * @type {Record<string, { name: string, also?: string[], why: string }>}
 */
export const CAPITALS = {
  ENG: { name: 'London', why: 'Only GeoNames lists the parts of the United Kingdom.' },
  FM: { name: 'Palikir', also: ['Palikir - National Government Center'], why: 'One place.' },
  GS: { name: 'King Edward Point', also: ['Grytviken'], why: 'Grytviken, beside it, is deserted.' },
  IS: { name: 'Reykjavík', why: 'The first source drops the accent.' },
  KI: { name: 'South Tarawa', also: ['Tarawa'], why: 'Tarawa is the whole atoll.' },
  KZ: { name: 'Astana', also: ['Nur-Sultan'], why: 'It was Nur-Sultan from 2019 to 2022.' },
  MN: { name: 'Ulaanbaatar', also: ['Ulan Bator'], why: 'Ulan Bator is the older spelling.' },
  MM: { name: 'Naypyidaw', also: ['Nay Pyi Taw'], why: 'Two spellings.' },
  NIR: { name: 'Belfast', why: 'Only GeoNames lists the parts of the United Kingdom.' },
  PA: { name: 'Panama City', also: ['Panamá'], why: 'Panamá is its Spanish name.' },
  PF: { name: 'Papeete', why: 'The usual spelling in English.' },
  SCT: { name: 'Edinburgh', why: 'Only GeoNames lists the parts of the United Kingdom.' },
  SM: { name: 'San Marino', also: ['City of San Marino'], why: 'One place.' },
  US: { name: 'Washington, D.C.', why: 'The first source drops the comma.' },
  WLS: { name: 'Cardiff', why: 'Only GeoNames lists the parts of the United Kingdom.' },
};

/**
 * Pins, as longitude and latitude, where the middle of the main piece of land will not do.
 * They are checked like the rest.
 * @type {Record<string, [number, number]>}
 */
export const PINS = {
  // Natural Earth draws these only as parts of others.
  BQ: [-68.26, 12.16],
  BV: [3.38, -54.42],
  CC: [96.83, -12.18],
  CX: [105.64, -10.49],
  ENG: [-1.4, 52.6],
  GF: [-53.2, 3.9],
  GP: [-61.67, 16.17],
  MQ: [-61.02, 14.65],
  NIR: [-6.7, 54.6],
  RE: [55.53, -21.12],
  SCT: [-4.2, 56.8],
  SJ: [16.5, 78.6],
  TK: [-171.2, -9.36],
  WLS: [-3.7, 52.3],
  YT: [45.14, -12.82],
  // The second outline lacks Majuro. This is Ailinglaplap, in the middle of the Marshall Islands.
  MH: [168.77, 7.3],
  // The second outline lacks Palmyra. This is Wake Island.
  UM: [166.65, 19.28],
  // The middle is in or beside land that is disputed: Guatemala's claim, South Ossetia, Essequibo
  // and Western Sahara.
  BZ: [-88.6, 17.65],
  GE: [42.9, 42.1],
  GY: [-58.1, 5.6],
  MA: [-6.3, 32.2],
  // The middle is so near a border that the pin would seem to be a neighbour's.
  HR: [16.4, 45.75],
  LA: [102.6, 19.8],
  MC: [7.42, 43.74],
  MW: [33.7, -13.4],
  MZ: [38, -14.8],
  NO: [9, 61.2],
  TJ: [69.6, 38.5],
  // The capital's island is a small part of the country.
  DK: [9.3, 56.1],
  GQ: [10.45, 1.6],
  // The point farthest inland is in the far north.
  VN: [108.1, 14.4],
};
