import { z } from 'zod';
import type { Summary } from './summary.js';

const searchText = z.string().min(1).max(256).optional();

/** Filters that no index serves, so they scan the items that the other filters select. */
export const searchSchema = z.object({
  search: searchText.describe('Part of the id, in any letter case.'),
  tool_search: searchText.describe(
    "Part of a called tool's name. Letter case, spaces, `_`, `-` and `.` are ignored.",
  ),
});

const normalizeToolName = (name: string) => name.toLowerCase().replace(/[\s_.-]+/g, '');

export function matchesSearch(
  { id, summary }: { id: string; summary?: Summary | undefined },
  { search = '', tool_search }: z.infer<typeof searchSchema>,
): boolean {
  if (!id.toLowerCase().includes(search.toLowerCase())) return false;
  if (tool_search === undefined) return true;
  const toolPart = normalizeToolName(tool_search);
  return summary?.tools.some((tool) => normalizeToolName(tool).includes(toolPart)) ?? false;
}
