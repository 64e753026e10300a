// Covers every cell with a wet corner, so that the water reaches under the shore.
shader_type spatial;
render_mode cull_disabled, diffuse_lambert;

#include "../shading.gdshaderinc"
#include "samples.gdshaderinc"

const vec3 SHALLOW = vec3(0.07, 0.42, 0.46);
const vec3 DEEP = vec3(0.01, 0.14, 0.3);

uniform highp sampler2D surface : filter_nearest, repeat_disable;

varying vec2 place;
varying float level;

// A dry sample is NaN, which a driver may assume away unless its bits are compared.
bool is_wet(ivec2 cell) {
	return (floatBitsToUint(texelFetch(surface, on_grid(cell), 0).r) & 0x7fffffffu) < 0x7f800000u;
}

// A dry sample takes the level of a wet neighbour.
float level_of(ivec2 cell) {
	for (int step = 0; step < 9; step++) {
		ivec2 near = cell + (ivec2(step, step / 3) + 1) % 3 - 1;
		if (is_wet(near)) {
			return texelFetch(surface, on_grid(near), 0).r;
		}
	}
	return height_of(cell);
}

void vertex() {
	place = place_of(VERTEX, MODEL_MATRIX);
	if (UV.x > 0.5) {
		VERTEX = tile_vertex(VERTEX, round(place), level_of(on_grid(ivec2(round(place)))));
		place = vec2(on_grid(ivec2(round(place))));
	}
	level = VERTEX.y;
	NORMAL = vec3(0, 1, 0);
}

void fragment() {
	ivec2 cell = ivec2(place);
	float offshore = distance(place, clamp(place, vec2(0), vec2(textureSize(heights, 0) - 1)));
	float depth = level - height_at(place) + 0.2 * offshore * spacing;
	bool has_wet_corner = is_wet(cell) || is_wet(cell + ivec2(1, 0)) || is_wet(cell + ivec2(0, 1)) || is_wet(cell + 1);
	if (depth <= 0.0 || !(has_wet_corner || offshore > 0.0)) {
		discard;
	}
	vec2 map = place * spacing;
	vec2 ripple = vec2(smooth_noise(map * 0.9 + 0.3 * TIME), smooth_noise(map.yx * 0.7 - 0.2 * TIME)) - 0.5;
	// Ripples smaller than a pixel would only sparkle.
	ripple *= 1.0 - smoothstep(0.1, 0.6, length(fwidth(map)));
	NORMAL = normalize(NORMAL + mat3(VIEW_MATRIX) * vec3(ripple.x, 0, ripple.y) * 0.1);
	ALBEDO = albedo_of(mix(DEEP, SHALLOW, exp(-depth / 1.5)), OUTPUT_IS_SRGB);
	ALPHA = (1.0 - 0.6 * exp(-depth / 1.1)) * smoothstep(0.0, 0.08, depth);
	ROUGHNESS = 0.15;
}
