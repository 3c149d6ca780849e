/** What is most worth doing now, for a player who has lost the thread. */
import { contentText } from '../../../locales/generated/northbound/content.ts';
import { screenText } from '../../../locales/generated/northbound/screen.ts';
import { CRYSTAL_IDS, PORTAL_IDS, type SiteId } from '../content/map.ts';
import type { View } from '../protocol-view.ts';

type StepId = keyof ReturnType<typeof screenText>['steps'];

function stepOf({ raids, portals, sites }: View): [StepId, SiteId] {
  const [raid] = raids;
  if (raid) return ['raid', raid.target];
  if (sites.core.alarm === 'attacked') return ['defend', 'core'];
  const ruin = PORTAL_IDS.find((id) => id !== 'p3' && portals[id].state === 'ruined');
  if (ruin) return ['rebuild', ruin];
  const crystal = CRYSTAL_IDS.find((id) => id !== 'c0' && sites[id].guards === 0 && !sites[id].building);
  if (crystal) return ['outpost', crystal];
  const enemy = PORTAL_IDS.find((id) => portals[id].state === 'enemy') ?? 'p3';
  return [enemy === 'p3' ? 'win' : 'destroy', enemy];
}

export function nextStep(view: View): string {
  const [step, site] = stepOf(view);
  return screenText().steps[step]({ site: contentText().sites[site] });
}
