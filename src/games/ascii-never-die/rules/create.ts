import { byId } from '../../../sim/ids.ts';
import { pick, seedRandom } from '../../../sim/random.ts';
import { STAT_IDS } from '../content/figures.ts';
import { rollStats } from '../content/heroes.ts';
import { SLOT_IDS } from '../content/items.ts';
import { CLASS_IDS, RACE_IDS, type Tables } from '../content/tables.ts';
import { HABIT_IDS } from '../protocol-things.ts';
import type { Setup } from '../protocol.ts';
import { bootOf } from './boot.ts';
import { freshDraft } from './draft.ts';
import { freshFighter } from './fighters.ts';
import { issueBasicGear } from './gear.ts';
import { sampleHistory } from './honours.ts';
import { makeItem } from './items.ts';
import { freshDigest, note } from './log.ts';
import { blankSheet } from './sheet.ts';
import { freshAdventures } from './state-adventures.ts';
import { freshArena } from './state-arena.ts';
import { freshRecords } from './state-records.ts';
import { freshStack } from './state-stack.ts';
import { freshTactics } from './state-tactics.ts';
import { freshTown } from './state-town.ts';
import type { Hero, State, World } from './state.ts';
import { learnSkills } from './training.ts';
import { restoreAll } from './vitals.ts';

const BIRTH_STREAM = 1;
const FIRST_WALK_SECONDS = 2;

function bear(setup: Setup, tables: Tables, seed: number): Hero {
  const random = seedRandom(seed, BIRTH_STREAM);
  const hero: Hero = {
    name: setup.name,
    race: setup.race ?? pick(random, RACE_IDS),
    class: setup.class ?? pick(random, CLASS_IDS),
    rolls: { ...(setup.rolls ?? rollStats(random)) },
    level: Math.min(tables.life.startLevel, tables.growth.topLevel),
    stance: setup.stance,
    worn: byId(SLOT_IDS, () => null),
    skills: {},
    rules: [],
    uniques: [],
    choices: {},
    title: null,
    achievements: 0,
    elixirs: [],
  };
  const boot = bootOf(setup, hero.class, tables, random);
  return boot ? { ...hero, boot } : hero;
}

function inherit({ state, setup, tables }: World): void {
  if (!setup.heirloom) return;
  const item = makeItem(
    state.nextId++,
    { ...setup.heirloom, affixes: [...setup.heirloom.affixes] },
    state.hero.level,
  );
  item.inherited = true;
  item.locked = true;
  state.heirloom = tables.bases[item.base].slot;
  state.hero.worn[state.heirloom] = item;
}

/** A time attack is the same for everyone: only race, class, stance and play differ. */
function onEqualTerms(setup: Setup, { timeAttack }: Tables): Setup {
  return { ...setup, heirloom: undefined, rolls: byId(STAT_IDS, () => timeAttack.rolled) };
}

export function create(asked: Setup, tables: Tables, seed: number): State {
  const racing = asked.mode === 'time-attack';
  const setup = racing ? onEqualTerms(asked, tables) : asked;
  const hero = bear(setup, tables, seed);
  const state: State = {
    random: seedRandom(racing ? tables.timeAttack.seed : seed),
    seconds: 0,
    nextId: 1,
    hero,
    body: freshFighter(blankSheet()),
    restored: setup.restored,
    xp: 0,
    gold: 0,
    bag: [],
    heirloom: 'weapon',
    weights: { ...tables.classes[hero.class].weights },
    habits: byId(HABIT_IDS, () => true),
    task: { id: 'seek', seconds: 0, totalSeconds: FIRST_WALK_SECONDS },
    strideCarry: 0,
    fight: null,
    errand: null,
    burdened: false,
    region: 'boot-sector',
    chosenRegion: null,
    frontier: 'boot-sector',
    beaten: [],
    bossRetryAt: 0,
    prologueRead: false,
    safeUntil: 0,
    graves: [],
    death: null,
    ...freshTown(tables),
    ...freshAdventures(),
    stack: freshStack(),
    toppedAt: null,
    ...freshRecords(tables),
    arena: freshArena(tables),
    tactics: freshTactics(),
    draft: setup.mode === 'draft' ? freshDraft(hero, seed, tables) : null,
    choresAt: 0,
    digest: freshDigest(0, hero.level),
    log: [],
    logged: 0,
  };
  const world: World = { state, setup, tables, emit: () => undefined };
  note(world, { type: 'arrive', region: state.region });
  inherit(world);
  issueBasicGear(world);
  learnSkills(world);
  sampleHistory(world);
  restoreAll(state.body);
  return state;
}
