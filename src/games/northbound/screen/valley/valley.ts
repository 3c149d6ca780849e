/** All that never changes: the ground, the woods, the landmarks and the light of each zone. */
import { fill, ramp, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import { smoothstep } from '../../../../kit/easing.ts';
import { atOnce, type Steps } from '../../../../kit/jobs.ts';
import type { Figures } from '../../../../kit/three/figures.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { MASK, Painting, useAsMask, type Ground } from '../../../../kit/three/ground.ts';
import { mixLight } from '../../../../kit/three/lighting.ts';
import { Lookout } from '../../../../kit/three/lookout.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { byId } from '../../../../sim/ids.ts';
import type { ZoneId } from '../../content/map.ts';
import { ZONE_IDS } from '../../content/tables.ts';
import { zoneAt } from '../../protocol-map.ts';
import type { Framing } from '../field/framing.ts';
import type { Scene } from '../field/pictures.ts';
import { sails, SAILS_HUB } from './landmarks.ts';
import { sceneryOf } from './scenery.ts';
import { BEYOND_METRES, type Growth, type Survey } from './survey.ts';
import { paintTurf } from './turf.ts';

const PIECE_METRES = 48;
/** So many are painted at load, from the south. On a map tuned longer, the rest are painted as they come near. */
const READY_PIECES = 9;
const VERGE_METRES = 6;
const PIXELS_PER_METRE = { fine: 24, coarse: 5, mask: 4 };
/** A tuned map may be far longer than any texture. */
const MOST_PIXELS = 4000;
/** The fog leaves the lie of the land to be guessed at. */
const FOG = '#00b400';
const TREE_LEAN = 0.3;
const LIGHT_BLEND_METRES = 24;
const LANDMARK_METRES = 14;
const MOTES = 26;

export class Valley {
  private readonly woods: Growth[];
  private readonly whole: Bounds;
  private readonly wilds: Ground;
  private readonly trees: FiguresByModel;
  private readonly scenery: FiguresByModel;
  private readonly sights: Record<ZoneId, Build>;
  private readonly sails: Figures;
  private readonly lookout: Lookout;
  private litY = NaN;
  private readonly pieces = new Map<number, Ground>();

  constructor(
    private readonly scene: Scene,
    private readonly survey: Survey,
  ) {
    const { halfWidth, north } = survey.layout;
    const reach = halfWidth + BEYOND_METRES.side;
    this.whole = {
      left: -reach,
      top: north - BEYOND_METRES.end,
      width: reach * 2,
      height: BEYOND_METRES.end * 2 - north,
    };
    this.woods = survey.woods();
    this.sights = byId(ZONE_IDS, (zone) => sceneryOf(survey, zone));
    const lands = Object.values(survey.lands);
    this.trees = new FiguresByModel(
      scene,
      lands.map(({ tree }) => tree),
      TREE_LEAN,
    );
    this.scenery = new FiguresByModel(scene, [
      ...lands.map(({ rock }) => rock),
      ...Object.values(this.sights),
    ]);
    this.sails = scene.figures(sails);
    this.lookout = new Lookout(scene.camera);
    const wilds = this.paintingOf(this.whole, 'coarse');
    this.wilds = scene.ground(wilds);
    scene.prepare(() => wilds.paint((pen) => paintTurf(pen, survey, this.whole, false)));
    for (let index = 0; index > -READY_PIECES && (index + 1) * PIECE_METRES > this.whole.top; index--) {
      const painting = this.addPiece(index);
      scene.prepare(() => painting);
    }
    const mask = this.paintingOf(this.whole, 'mask');
    useAsMask(scene.lighting, mask);
    scene.prepare(() => mask.paint((pen) => this.paintMask(pen)));
    this.light(0);
    scene.lighting.uniforms.inkMetres.value = 0.07;
    scene.lighting.uniforms.sun.value.set(-0.5, 0.78, 0.38).normalize();
  }

  draw(framing: Framing, heroY: number): void {
    if (heroY !== this.litY) this.light(heroY);
    this.drawGround(framing);
    if (this.lookout.hasMoved()) {
      this.drawWoods();
      this.drawSights(framing);
    } else {
      this.trees.repeat();
      this.scenery.repeat();
    }
    const mill = this.survey.landmarks.get('base');
    if (mill !== undefined && framing.shows(mill, LANDMARK_METRES)) this.drawSails(mill);
    this.drawMotes(framing);
  }

  private drawWoods(): void {
    const { halfWidth } = this.survey.layout;
    for (const { x, y, zone, kind, scale, heading } of this.woods) {
      if (!this.lookout.sees(x, 2, y, 3.5)) continue;
      const pose = poseAt(x, y, heading, scale);
      // No two are quite alike, and the deep woods are darker, which keeps the eye on the road.
      const shade = Math.sin(heading * 40) * 0.16 + smoothstep(0, 14, Math.abs(x) - halfWidth) * 0.22;
      pose.wash = shade > 0 ? '#241c54' : '#fff0a0';
      pose.washShare = Math.abs(shade);
      (kind === 'tree' ? this.trees : this.scenery).add(this.survey.lands[zone][kind], pose);
    }
  }

  private drawSights(framing: Framing): void {
    for (const zone of ZONE_IDS) {
      const { south, north } = this.survey.edges[zone];
      if (framing.shows((south + north) / 2, (south - north) / 2 + 2))
        this.scenery.add(this.sights[zone], poseAt(0, 0));
    }
  }

  private paintingOf(area: Bounds, grain: keyof typeof PIXELS_PER_METRE): Painting {
    return new Painting(
      area,
      Math.min(PIXELS_PER_METRE[grain], MOST_PIXELS / Math.max(area.width, area.height)),
    );
  }

  /** Fog everywhere, and whole at the rim of the world. The team's sight cuts holes in it. */
  private *paintMask(pen: Pen): Steps {
    const { left, top, width, height } = this.whole;
    const all = box(left, top, width, height);
    fill(pen, all, FOG);
    const shades = this.woods.map(({ x, y, scale }) =>
      oval(x + scale * 1.3, y - scale, scale * 1.9, scale * 1.5),
    );
    for (const shade of shades) fill(pen, shade, '#d0b400');
    yield;
    const rim = [MASK.fog, `${MASK.fog}00`];
    for (const edge of [left, left + width])
      fill(pen, all, ramp(pen, edge, 0, edge - Math.sign(edge) * 12, 0, rim));
    for (const edge of [top, top + height])
      fill(pen, all, ramp(pen, 0, edge, 0, edge - Math.sign(edge) * 16, rim));
    yield;
  }

  private light(y: number): void {
    const { tables, edges, lands } = this.survey;
    this.litY = y;
    const ahead = zoneAt(tables, y - LIGHT_BLEND_METRES);
    const share = Math.min(1, (edges[ahead].south - y) / LIGHT_BLEND_METRES + 1);
    this.scene.lighting.set(mixLight(lands[zoneAt(tables, y)].light, lands[ahead].light, share));
  }

  private drawGround({ north, south, halfWidth }: Framing): void {
    const reach = this.survey.layout.halfWidth + VERGE_METRES;
    if (halfWidth > reach) this.wilds.show();
    for (let index = Math.floor(north / PIECE_METRES); index * PIECE_METRES < south; index++) {
      if (!this.pieces.has(index)) atOnce(this.addPiece(index));
      this.pieces.get(index)?.show();
    }
  }

  /** Returns the painting of it, which is still to be done. */
  private addPiece(index: number): Steps {
    const reach = this.survey.layout.halfWidth + VERGE_METRES;
    const area = { left: -reach, top: index * PIECE_METRES, width: reach * 2, height: PIECE_METRES };
    const painting = this.paintingOf(area, 'fine');
    this.pieces.set(index, this.scene.ground(painting));
    return painting.paint((pen) => paintTurf(pen, this.survey, area, true));
  }

  private drawSails(y: number): void {
    const pose = poseAt(SAILS_HUB[0], y + SAILS_HUB[2]);
    pose.y = SAILS_HUB[1];
    pose.tilt = -0.45;
    pose.roll = this.scene.lighting.uniforms.seconds.value * 0.6;
    this.sails.add(pose);
  }

  /** Pollen, leaves or snow. Each keeps its place in the world, and wraps round as the camera passes. */
  private drawMotes({ north, south }: Framing): void {
    const { sprites, lighting, quality } = this.scene;
    const seconds = lighting.uniforms.seconds.value;
    const span = 90;
    for (let mote = 0; mote < MOTES * quality.ornament; mote++) {
      const fallen = (seconds * 0.12 + mote * 0.37) % 1;
      const y = north + ((((mote * 34.4 - north) % span) + span) % span);
      const x = ((mote * 9.7) % 26) - 13 + Math.sin(seconds + mote) * 0.8 + fallen * 3;
      if (y > south) continue;
      const { motes } = this.survey.landAt(y);
      sprites.in(motes, Math.sin(fallen * Math.PI)).add('star', x, 7 * (1 - fallen), y, 0.22, seconds + mote);
    }
  }
}
