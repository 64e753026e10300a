// Bare grass and rock, under the texture layers.
shader_type spatial;
render_mode diffuse_lambert, specular_disabled;

#include "../shading.gdshaderinc"
#include "samples.gdshaderinc"

const vec3 GRASS = vec3(0.17, 0.3, 0.06);
const vec3 ROCK = vec3(0.24, 0.215, 0.19);

uniform int layer_count;
// A linear colour, and the repeats of the layer's picture in a metre, or 0 without one.
uniform vec4 tints[8];
uniform sampler2DArray weights : filter_linear, repeat_disable;
uniform sampler2DArray pictures : filter_linear_mipmap_anisotropic, repeat_enable;

varying vec2 place;
varying float height;

void vertex() {
	place = place_of(VERTEX, MODEL_MATRIX);
	if (UV.x > 0.5) {
		VERTEX = tile_vertex(VERTEX, round(place), height_of(ivec2(round(place))));
		place = vec2(on_grid(ivec2(round(place))));
	}
	height = VERTEX.y;
	float west = height_at(place - vec2(1, 0)) - height_at(place + vec2(1, 0));
	float north = height_at(place - vec2(0, 1)) - height_at(place + vec2(0, 1));
	NORMAL = normalize(vec3(west, 2.0 * spacing, north));
}

// Projected along all three axes, so that it is not stretched on cliffs.
vec3 picture(int layer, vec3 point, vec3 up) {
	vec3 shares = pow(abs(up), vec3(6.0));
	vec3 at = point * vec3(1, -1, 1) * tints[layer].w;
	vec3 sum = shares.x * texture(pictures, vec3(at.zy, float(layer))).rgb;
	sum += shares.y * texture(pictures, vec3(at.xz, float(layer))).rgb;
	sum += shares.z * texture(pictures, vec3(at.xy, float(layer))).rgb;
	return linear_of(sum / (shares.x + shares.y + shares.z));
}

void fragment() {
	vec2 map = origin + place * spacing;
	vec3 up = normalize(mat3(world_to_terrain) * mat3(INV_VIEW_MATRIX) * NORMAL);
	float fine = smooth_noise(map * 0.7) - 0.5;
	float shade = 0.89 + 0.13 * smooth_noise(map / 23.0) + 0.09 * smooth_noise(map / 7.0) + 0.12 * fine;
	vec3 color = mix(ROCK, GRASS, smoothstep(0.74, 0.82, up.y)) * shade;
	vec2 uv = (place + 0.5) / vec2(textureSize(heights, 0));
	for (int layer = 0; layer < layer_count; layer++) {
		float weight = texture(weights, vec3(uv, float(layer))).r;
		weight += 2.0 * weight * (1.0 - weight) * fine;
		vec3 pattern = tints[layer].w > 0.0 ? picture(layer, vec3(map.x, height, map.y), up) : vec3(shade);
		color = mix(color, tints[layer].rgb * pattern, smoothstep(0.0, 1.0, weight));
	}
	ALBEDO = albedo_of(color, OUTPUT_IS_SRGB);
}
