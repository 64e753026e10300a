import assert from 'node:assert/strict';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { quat, vec3 } from 'gl-matrix';
import { gatherModel } from '../../../../src/core/io/models/companions';
import { polygonNormal, triangulate } from '../../../../src/core/io/models/polygons';
import { assertClose } from '../support';
import { areaOf, areasOf, filesWith, pngOf, read } from './support';

const SQUARE = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n';
const [SOLID, HOLED] = [255, 0].map((alpha) => pngOf([9, 8, 7, 255], [1, 2, 3, alpha]));
const painted = (mtl, files) =>
  read({
    'm.obj': `mtllib m.mtl\n${SQUARE}vt 0 0\nusemtl paint\nf 1/1 2/1 3/1`,
    'm.mtl': `newmtl paint\n${mtl}`,
    ...files,
  });

describe('reading OBJ', () => {
  it('covers any simple polygon exactly, facing its way', () => {
    const radii = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 14 });
    const angles = fc.array(fc.integer({ min: 0, max: 359 }), { minLength: 3, maxLength: 3 });
    const covers = (star, turn) => {
      const points = star.map((radius, at) => {
        const angle = (2 * Math.PI * at) / star.length;
        const point = [radius * Math.cos(angle), radius * Math.sin(angle), 0];
        return vec3.transformQuat([], point, quat.fromEuler([], ...turn));
      });
      const normal = polygonNormal(points);
      const triangles = {
        positions: new Float64Array(points.flat()),
        indices: triangulate(points, normal),
      };
      assertClose([areaOf(triangles)], [vec3.length(normal) / 2]);
      assert.ok(areasOf(triangles).every((area) => vec3.dot(area, normal) > -1e-6));
    };
    fc.assert(fc.property(radii, angles, covers), { seed: 1, numRuns: 300 });
  });

  it('reads the same square however it is written', async () => {
    for (const text of [
      `${SQUARE}f 1 2 \\\n 3 4`,
      `${SQUARE}f -4 -3 -2 -1 # the floor`,
      `f 1 2 3 4\n${SQUARE}`,
      `\ufeff${SQUARE}f\t1//  2//\t3// 4//`.replaceAll('\n', '\r'),
      `${SQUARE}# From C:\\art\\\nvn -nan(ind) 0 0\nf 1//1 2//1 3//1 4//1`,
    ]) {
      const model = await read({ 'm.obj': text });
      assert.deepEqual([areaOf(model), model.warnings], [1, []], text);
      assertClose(model.surfaces[0].normals.slice(0, 3), [0, 0, 1]);
    }
  });

  it('shares normals within a smoothing group only', async () => {
    const roof = async (group) =>
      (await read({ 'm.obj': `${SQUARE}v 0 0 1\ns ${group}\nf 1 2 4\nf 1 4 5` })).surfaces[0];
    assertClose((await roof('1')).normals.slice(0, 3), [Math.SQRT1_2, 0, Math.SQRT1_2]);
    assertClose((await roof('off')).normals.slice(0, 3), [0, 0, 1]);
  });

  it('says what it could not read', async () => {
    await assert.rejects(read({ 'm.obj': 'v 0 0 0\nv 1,5 0 0' }), /2: "1,5 0 0" is not a vertex/);
    await assert.rejects(read({ 'm.obj': Buffer.from(SQUARE, 'utf16le') }), /not UTF-8/);
    const { warnings } = await read({
      'm.obj': `mtllib m.mtl\n${SQUARE}usemtl a\nf 1 2 3\nf 1 2 9\nusemtl b\nf 1 3 4\nsurf 0 1`,
      'm.mtl': 'newmtl a\nKd spectral a.rfl\nmap_Kd t.tga',
      't.tga': 'xx',
    });
    const causes = [/free-form/, /line 8/, /a\.rfl/, /"t\.tga" is not a PNG/, /"b" is in none/];
    assert.equal(warnings.length, causes.length);
    causes.forEach((cause, at) => assert.match(warnings[at], cause));
  });

  it("reads a material's numbers as Blender does", async () => {
    const { material } = await painted('Kd 0.5 0.25 0\nd 0.5\nNs 250\nPm 1\nKe 0 1 0');
    assert.deepEqual(
      [material.getBaseColorFactor(), material.getAlphaMode(), material.getEmissiveFactor()],
      [[0.5, 0.25, 0, 0.5], 'BLEND', [0, 1, 0]],
    );
    assert.deepEqual([material.getRoughnessFactor(), material.getMetallicFactor()], [0.5, 1]);
  });

  it("applies a map's options", async () => {
    const { material, warnings } = await painted(
      'map_Kd -imfchan r -s 2 4 1 -o 0.5 0.25 -clamp on 1 a.png\nmap_Bump -bm 0.5 1 a.png',
      { '1 a.png': SOLID },
    );
    const info = material.getBaseColorTextureInfo();
    const transform = info.getExtension('KHR_texture_transform');
    assert.deepEqual(
      [transform.getScale(), transform.getOffset(), info.getWrapS(), material.getNormalScale()],
      [[2, 4], [0.5, -3.25], 33071, 0.5],
    );
    assert.deepEqual(warnings, []);
  });

  it('cuts holes where the texture is clear, or where an opacity map is black', async () => {
    const modeOf = async (image) =>
      (await painted('map_Kd t.png', { 't.png': image })).material.getAlphaMode();
    assert.deepEqual([await modeOf(SOLID), await modeOf(HOLED)], ['OPAQUE', 'MASK']);
    const { material } = await painted('map_Kd t.png\nmap_d d.png', {
      't.png': SOLID,
      'd.png': pngOf([0, 0, 0, 255], [255, 255, 255, 255]),
    });
    assert.deepEqual(
      [material.getAlphaMode(), ...decode(material.getBaseColorTexture().getImage()).data],
      ['MASK', 9, 8, 7, 0, 1, 2, 3, 255],
    );
  });

  it("finds a texture by the end of an artist's path, and gathers it", async () => {
    for (const [written, path] of [
      ['D:\\Art\\t.png', 't.png'],
      ['/home/a/Maps/t.png', 'Maps/t.png'],
      ['..\\..\\t.png', 'textures/t.png'],
    ]) {
      const { material } = await painted(`map_Kd ${written}`, { [path]: SOLID });
      assert.ok(material.getBaseColorTexture(), written);
      const files = filesWith({ 'm.mtl': `map_Kd ${written}`, [path]: SOLID });
      assert.deepEqual([...(await gatherModel(files, 'm.mtl')).found.keys()], ['m.mtl', path]);
    }
  });
});
