@tool
extends RefCounted
## The sky, the fog and the lights of a level's `environment`.

const Parts := preload("../parts.gd")

## Hillfort's lights are in glTF's units, in which a white surface gives back 1/π of what it gets.
const ENERGY := 1 / PI
## The editor's ambient light is dimmer from below, and Godot's is even.
const MEAN_AMBIENT := 0.85
## The Compatibility renderer adds a light that casts shadows in sRGB, which makes it far brighter.
const COMPATIBILITY_SUN := 0.4
const SHADOW_METRES := 250.0
## The fog thickens exponentially in Hillfort, and is all but opaque after this many e-foldings.
const FOG_FOLDINGS := 2.0


static func apply(parent: Node3D, fields: Dictionary) -> void:
	var parts := Parts.new(parent)
	var sun: DirectionalLight3D = parts.child("Sun", DirectionalLight3D)
	_aim(sun, fields, "front")
	sun.shadow_enabled = true
	if ProjectSettings.get_setting("rendering/renderer/rendering_method") == "gl_compatibility":
		sun.light_energy *= COMPATIBILITY_SUN
	sun.directional_shadow_max_distance = SHADOW_METRES
	var back: DirectionalLight3D = parts.child("Back light", DirectionalLight3D)
	_aim(back, fields, "back")
	back.sky_mode = DirectionalLight3D.SKY_MODE_LIGHT_ONLY
	back.light_specular = 0
	parts.child("WorldEnvironment", WorldEnvironment).environment = _environment(fields)


static func _aim(light: Light3D, fields: Dictionary, which: String) -> void:
	light.light_color = Color(fields[which + "Color"])
	light.light_energy = fields[which + "Brightness"] * ENERGY
	light.rotation_degrees.x = -fields[which + "Elevation"]
	light.rotation_degrees.y = 180 - fields[which + "Azimuth"]


static func _environment(fields: Dictionary) -> Environment:
	var sky := ProceduralSkyMaterial.new()
	sky.sky_top_color = Color(fields.skyTop)
	sky.sky_horizon_color = Color(fields.skyHorizon)
	sky.ground_horizon_color = Color(fields.fogColor)
	sky.ground_bottom_color = Color(fields.fogColor)
	var environment := Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = sky
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = Color(fields.ambientColor)
	environment.ambient_light_energy = fields.ambientBrightness * MEAN_AMBIENT * ENERGY
	if fields.fogAttenuation > 0:
		environment.fog_enabled = true
		environment.fog_mode = Environment.FOG_MODE_DEPTH
		environment.fog_light_color = Color(fields.fogColor)
		environment.fog_sky_affect = 0
		environment.fog_depth_begin = fields.fogDistance
		environment.fog_depth_end = fields.fogDistance + FOG_FOLDINGS * 100 / fields.fogAttenuation
	return environment
