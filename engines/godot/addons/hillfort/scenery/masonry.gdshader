// Courses of stone, in the colour of each block of a wall.
shader_type spatial;
render_mode diffuse_lambert, specular_disabled;

#include "../shading.gdshaderinc"

const vec2 STONE = vec2(0.9, 0.42);

void fragment() {
	vec2 stone = UV / STONE;
	float pixel = length(fwidth(stone));
	stone.x += floor(stone.y) / 2.0;
	vec2 to_joint = (0.5 - abs(fract(stone) - 0.5)) * STONE / STONE.y;
	float face = mix(0.58, 1.0, smoothstep(0.02, 0.05 + pixel, min(to_joint.x, to_joint.y)));
	float shade = face * mix(0.82, 1.18, cell_noise(floor(stone)));
	// Far away the joints would only shimmer.
	shade = mix(shade, 0.92, smoothstep(0.2, 0.8, pixel));
	ALBEDO = albedo_of(linear_of(COLOR.rgb) * shade, OUTPUT_IS_SRGB);
}
