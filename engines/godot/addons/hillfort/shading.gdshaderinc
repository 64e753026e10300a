// From 0 to 1, and the same for a cell wherever it is asked.
float cell_noise(vec2 cell) {
	uvec2 bits = uvec2(ivec2(cell) + 0x8000) * uvec2(0x9e3779b1u, 0x85ebca6bu);
	uint mixed = (bits.x ^ (bits.y >> 7u) ^ bits.y) * 0xc2b2ae35u;
	return float(mixed >> 8u) / 16777215.0;
}

float smooth_noise(vec2 point) {
	vec2 cell = floor(point);
	vec2 eased = smoothstep(0.0, 1.0, point - cell);
	return mix(
			mix(cell_noise(cell), cell_noise(cell + vec2(1, 0)), eased.x),
			mix(cell_noise(cell + vec2(0, 1)), cell_noise(cell + vec2(1, 1)), eased.x),
			eased.y);
}

vec3 linear_of(vec3 srgb) {
	return pow(srgb, vec3(2.2));
}

// The Compatibility renderer takes an albedo in sRGB, and the others take it linear.
vec3 albedo_of(vec3 linear, bool output_is_srgb) {
	return output_is_srgb ? pow(linear, vec3(1.0 / 2.2)) : linear;
}
