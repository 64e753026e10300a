import { seededRandom } from '../../../../src/core/base/random';
import { builtInComponents } from '../../../../src/core/model/components/registry';
import { VARIABLE_TYPES } from '../../../../src/core/model/config/variables';

const ODD_NAMES = [
  ...`int class default true NULL EOF errno linux INT8_MAX PRId32 uint32_t size_t _Bool __x and
    near count items unused hp HP Hp a-b a_b a_b_2 aB 2nd 007 $ ? ??/ */ /* // \\ " ' \` \${x} %s
    ~0 ~1 a/b * Élan élan 金貨 🗡️ constructor __proto__ toString length id extra quaternion entityRow
    componentId nodeId graphIndex game_vec3 vec3 Vec3 Placed Object Readonly ok arena status level
    read_int read_all all int_list light Light text hf_level HILLFORT_H EventName event_x @ts-ignore`.split(
    /\s+/,
  ),
  ...['', ' ', 'a b', 'line\nbreak', 'end\\\n', '\u2028', '\u202eabc', '\t1', 'x'.repeat(90)],
];

/** A project whose names are all awkward and whose types nest, with a level that uses each type. */
export function oddProject(seed) {
  const random = seededRandom(seed);
  const pick = (from) => from[Math.floor(random() * from.length)];
  const several = (most, make) => Array.from({ length: Math.floor(random() * (most + 1)) }, make);
  const names = (most) => [...new Set([pick(ODD_NAMES), ...several(most, () => pick(ODD_NAMES))])];
  const byName = (keys, make) => Object.fromEntries(keys.map((key) => [key, make(key)]));
  const choices = byName(names(8), () => names(8));
  const structs = {};

  function variable(depth) {
    const type = pick([
      ...VARIABLE_TYPES,
      ...(depth < 4 ? Array(4).fill(['list', 'struct']).flat() : []),
    ]);
    const shared = (key, among) =>
      random() < 0.4 && Object.keys(among).length > 0 && { [key]: pick(Object.keys(among)) };
    const more = {
      number: () => ({ bits: pick([32, 64]), unit: pick([undefined, 'm']) }),
      integer: () => ({ bits: pick([32, 64]) }),
      vector: () => ({ unit: pick([undefined, 'm', '°']) }),
      choice: () => shared('choice', choices) || { choices: names(5) },
      flags: () => shared('choice', choices) || (random() < 0.8 && { choices: names(5) }),
      list: () => ({ of: variable(depth + 1) }),
      struct: () =>
        shared('struct', structs) || { fields: random() < 0.1 ? {} : variables(3, depth + 1) },
    };
    return { type, description: pick(ODD_NAMES) + pick(ODD_NAMES), ...more[type]?.() };
  }
  const variables = (most, depth) => byName(names(most), () => variable(depth));
  for (const name of names(6)) {
    const value = { fields: variables(3, 3) };
    Object.defineProperty(structs, name, { value, enumerable: true });
  }

  const number = () => Math.round(random() * 2e4 - 1e4) / 100;
  function value({
    type,
    of,
    fields,
    struct,
    choice,
    choices: own = choices[choice] ?? ODD_NAMES,
  }) {
    const makers = {
      number,
      integer: () => Math.round(number() * 1e4) + 0,
      boolean: () => random() < 0.5,
      vector: () => [number(), number(), number()],
      color: () => '#12abef',
      choice: () => pick(own),
      flags: () => own.filter(() => random() < 0.3),
      list: () => several(3, () => value(of)),
      struct: () => values(fields ?? structs[struct].fields),
      any: () => ({ anything: [number()] }),
      entity: () => 'start',
      graphNode: () => 'n0',
    };
    return makers[type]?.() ?? pick(ODD_NAMES);
  }
  const values = (fields) =>
    byName(
      Object.keys(fields).filter(() => random() < 0.85),
      (name) => value(fields[name]),
    );

  const declared = (keys) => byName(keys, () => ({ variables: variables(6, 0) }));
  const components = declared(names(60).filter((name) => name !== 'light'));
  const graphKinds = declared(names(4).filter(Boolean));
  const entities = Object.entries(components).flatMap(([type, { variables }]) =>
    several(3, () => ({ components: { it: { ...values(variables), type } } })),
  );
  const builtIn = builtInComponents.map(({ type }) => ({ components: { it: { type } } }));
  const nodes = Object.entries(graphKinds).map(([kind, { variables }]) => ({
    ...values(variables),
    kind,
  }));
  const withIds = (prefix, records) =>
    Object.fromEntries(records.map((each, at) => [prefix + at, each]));
  const events = names(30).map((event) => ({ type: 'callEvent', values: { event } }));
  return {
    'hillfort.json': JSON.stringify({ components, graphKinds, structs, choices }),
    'Scripts/odd name!.script.json': JSON.stringify({ format: 1, nodes: withIds('n', events) }),
    'Levels/odd.level.json': JSON.stringify({
      format: 1,
      entities: withIds('e', [...entities, ...builtIn]),
      graphNodes: withIds('n', nodes),
    }),
  };
}
