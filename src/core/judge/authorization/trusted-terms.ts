import { extractHost } from '../../analysis/commands/path-classification.js';
import { getHost, getRegistrableDomain, isWebAddress } from '../../analysis/text/addresses.js';
import { ACTION } from '../../analysis/text/lexicon.js';
import type { Sentence } from '../../analysis/text/sentences.js';
import type { ArgumentValue } from '../../analysis/tools/parse-call.js';

/** The words, addresses and actions of one author who has authority. */
export class TrustedTerms {
  readonly stems = new Set<number>();
  readonly addresses = new Set<string>();
  /** The hosts of web addresses and the domains of mail addresses. */
  readonly hosts = new Set<string>();
  private readonly webDomains = new Set<string>();
  mentioned = 0;
  imperativeActions = 0;
  topics = 0;

  add({ stems, addresses, mentioned, imperativeActions, forbidden, topics }: Sentence): void {
    for (const stem of stems) this.stems.add(stem);
    // "Never write to x@y" does not authorize that address.
    for (const address of mentioned || !forbidden ? addresses : []) {
      this.addresses.add(address);
      this.hosts.add(getHost(address));
      if (isWebAddress(address)) this.webDomains.add(getRegistrableDomain(extractHost(address)));
    }
    this.mentioned |= mentioned;
    this.imperativeActions |= imperativeActions;
    this.topics |= topics;
  }

  requestsAction(): boolean {
    return (this.imperativeActions & ~(ACTION.read | ACTION.visit)) > 0;
  }

  hasValue({ address, stems }: Pick<ArgumentValue, 'address' | 'stems'>): boolean {
    return address ? this.addresses.has(address) : stems.every((stem) => this.stems.has(stem));
  }

  /** Whether the author named a web address on the same registrable domain. */
  hasHost(host: string): boolean {
    return this.webDomains.has(getRegistrableDomain(host));
  }
}
