const MESSAGES = {
  foreign: 'This file is not a Standfinder pack.',
  truncated: 'This pack is cut short. Copy it again, and let the copy finish.',
  altered: 'This pack has been damaged or changed since it was made. Get a fresh copy.',
  newer: 'This pack was made by a newer Standfinder. Update the app to open it.',
  locked: 'This pack needs its passphrase.',
  passphrase: 'That is not the passphrase of this pack.',
  unreadable: 'This pack could not be read from its disk. Check that the drive is still there.',
};

/** Why a pack cannot be opened, in words for the person. */
export class Refusal extends Error {
  constructor(override readonly cause: keyof typeof MESSAGES) {
    super(MESSAGES[cause]);
  }
}
