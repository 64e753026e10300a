// What the shaders of the ground and the water share.

uniform highp sampler2D heights : filter_nearest, repeat_disable;
uniform mat4 world_to_terrain;
uniform vec2 origin;
uniform float spacing = 1.0;

ivec2 on_grid(ivec2 cell) {
	return clamp(cell, ivec2(0), textureSize(heights, 0) - 1);
}

float height_of(ivec2 cell) {
	return texelFetch(heights, on_grid(cell), 0).r;
}

// Blended here, since not every GPU filters floats.
float height_at(vec2 place) {
	ivec2 cell = ivec2(floor(place));
	vec2 within = fract(place);
	return mix(
			mix(height_of(cell), height_of(cell + ivec2(1, 0)), within.x),
			mix(height_of(cell + ivec2(0, 1)), height_of(cell + ivec2(1, 1)), within.x),
			within.y);
}

// A vertex's column and row.
vec2 place_of(vec3 vertex, mat4 model) {
	return ((world_to_terrain * model * vec4(vertex, 1.0)).xz - origin) / spacing;
}

// A tile at the far edge is larger than what is left of the terrain, so it folds up there.
vec3 tile_vertex(vec3 vertex, vec2 place, float height) {
	vec2 beyond = (place - vec2(on_grid(ivec2(place)))) * spacing;
	return vec3(vertex.x - beyond.x, height, vertex.z - beyond.y);
}
