@tool
extends RefCounted
## Turns a row of `materials`, which follows glTF, into Godot's standard material.

## OpenGL's constants, as the file has them.
const NEAREST := 9728
const CLAMP_TO_EDGE := 33071
## Glass is drawn as a tint, as in the editor.
const GLASS_OPACITY := 0.3


static func build(
	entry: Dictionary, textures: HillfortSection, texture_of: Callable
) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	var color: PackedFloat32Array = entry.color
	var opacity := color[3] * lerpf(1, GLASS_OPACITY, entry.transmission)
	var glow: Vector3 = entry.emissive
	var strength := maxf(1, glow[glow.max_axis_index()])
	var reads_uv2 := func(row: int) -> bool: return row >= 0 and textures.value("uvSet", row) == 1

	material.resource_name = entry.name
	material.albedo_color = Color(color[0], color[1], color[2], opacity).linear_to_srgb()
	material.albedo_texture = texture_of.call(entry.colorTexture)
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material.diffuse_mode = BaseMaterial3D.DIFFUSE_LAMBERT

	material.metallic = entry.metallic
	material.metallic_texture = texture_of.call(entry.metallicRoughnessTexture)
	material.metallic_texture_channel = BaseMaterial3D.TEXTURE_CHANNEL_BLUE
	material.roughness = entry.roughness
	material.roughness_texture = material.metallic_texture
	material.roughness_texture_channel = BaseMaterial3D.TEXTURE_CHANNEL_GREEN

	material.normal_enabled = entry.normalTexture >= 0
	material.normal_texture = texture_of.call(entry.normalTexture)
	material.normal_scale = entry.normalScale
	material.ao_enabled = entry.occlusionTexture >= 0
	material.ao_texture = texture_of.call(entry.occlusionTexture)
	material.ao_on_uv2 = reads_uv2.call(entry.occlusionTexture)

	material.emission_enabled = glow != Vector3.ZERO
	material.emission = (Color(glow.x, glow.y, glow.z) / strength).linear_to_srgb()
	material.emission_energy_multiplier = strength
	material.emission_texture = texture_of.call(entry.emissiveTexture)
	material.emission_on_uv2 = reads_uv2.call(entry.emissiveTexture)
	if material.emission_texture:
		material.emission_operator = BaseMaterial3D.EMISSION_OP_MULTIPLY

	if entry.alphaMode == "MASK":
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR
		material.alpha_scissor_threshold = entry.alphaCutoff
	elif entry.alphaMode == "BLEND" or entry.transmission > 0:
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	if entry.doubleSided:
		material.cull_mode = BaseMaterial3D.CULL_DISABLED
	if entry.unlit:
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	# Godot samples all of a material's textures in one way.
	if entry.colorTexture >= 0:
		var wraps: PackedInt32Array = textures.value("wrap", entry.colorTexture)
		material.texture_repeat = wraps.count(CLAMP_TO_EDGE) < wraps.size()
		if textures.value("filter", entry.colorTexture)[1] == NEAREST:
			material.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS
	return material
