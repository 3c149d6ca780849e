/** How the picture answers what befalls the valley: its sites, waves, raids and the last portal's phases. */
import type { Jolt } from '../../../../kit/jolt.ts';
import type { Traces } from '../../../../kit/three/traces.ts';
import type { Point } from '../../../../sim/maths.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import type { Layout } from '../../protocol-map.ts';
import type { View } from '../../protocol-view.ts';
import type { Event } from '../../protocol.ts';
import { CYAN, FROST, MAGENTA, RAID, STONE } from '../cast/palette.ts';
import { PHASE_LOOKS } from '../looks/phases.ts';
import { BURSTS } from './bursts.ts';
import type { Effects } from './effects.ts';
import type { Sites } from './sites.ts';

export class ValleyReactions {
  constructor(
    private readonly to: Readonly<{ layout: Layout; jolt: Jolt; traces: Traces; sites: Sites }>,
    private readonly effects: Effects,
  ) {}

  answer(event: Event, view: View): void {
    const { sites, traces, jolt, layout } = this.to;
    switch (event.type) {
      case 'raid-announced':
        return traces.ring(layout.sites[event.from], 12, RAID);
      case 'raid-arrived': {
        const mouth = layout.passes[layout.sites[event.target].zone];
        traces.ring(mouth, 9, RAID);
        if (this.effects.isSeen(mouth)) jolt.shake(0.6);
        return this.effects.burst(BURSTS.dust, mouth, 0.6, 2.4);
      }
      case 'raid-ended':
        return this.raidEnded(event);
      case 'phase-began':
        this.spill(layout.sites.p3, event.mana);
        return this.effects.collapse(layout.sites.p3, BURSTS.obsidian, PHASE_LOOKS[event.phase].bright);
      case 'guards-woke':
        return traces.ring(layout.sites[event.site], 9, MAGENTA);
      case 'cleared':
        return this.effects.flourish(layout.sites[event.site], 7);
      case 'built':
        sites.stirs.of[event.site].raised = 0;
        this.effects.burst(BURSTS.dust, layout.sites[event.site], 0.3);
        return this.effects.flourish(layout.sites[event.site], event.building === 'portal' ? 14 : 6);
      case 'building-lost':
        return this.effects.collapse(layout.sites[event.site], BURSTS.rubble, STONE);
      case 'portal-destroyed':
        sites.stirs.of[event.site].fell = 0;
        this.effects.burst(BURSTS.release, layout.sites[event.site]);
        this.effects.burst(BURSTS.sigils, layout.sites[event.site], 4, 1.6);
        jolt.flash(FROST, 0.8);
        return this.effects.collapse(layout.sites[event.site], BURSTS.obsidian, MAGENTA);
      case 'wave-started':
        for (const id of PORTAL_IDS)
          if (view.portals[id].state === 'enemy') traces.ring(layout.sites[id], 12, MAGENTA);
    }
  }

  private spill(at: Point, mana: number): void {
    if (mana === 0) return;
    this.effects.burst(BURSTS.spoils, at, 3);
    this.effects.number(`+${Math.round(mana)}`, at, CYAN, 2);
  }

  private raidEnded({ target, end, mana }: Extract<Event, { type: 'raid-ended' }>): void {
    const { sites, passes } = this.to.layout;
    this.spill(sites[target], mana);
    if (end === 'beaten') this.effects.flourish(sites[target], 9);
    if (end === 'buried') this.effects.collapse(passes[sites[target].zone], BURSTS.rubble, STONE);
  }
}
