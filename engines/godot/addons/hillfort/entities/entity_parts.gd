@tool
extends RefCounted
## Gives the entities of a file their meshes, shapes, areas, lights and cameras.

const Parts := preload("../parts.gd")
const Shapes := preload("shapes.gd")

## Hillfort's lights are in glTF's units, in which a white surface gives back 1/π of what it gets.
const ENERGY_PER_CANDELA := 1 / PI
## A directional light adds to the level's own sun, so the editor tones it down, and so does this.
const ENERGY_PER_LUX := 0.1 / PI
const BRIGHTEST_SUN := 1.5 / PI
const LIGHT_FALLOFF := 2.0

var _assets: HillfortAssets
var _instances: HillfortSection
var _instance_rows: Dictionary
var _placed_shapes: HillfortSection
var _shape_rows: Dictionary
var _shapes: Shapes


func _init(file: HillfortBakedFile, assets: HillfortAssets) -> void:
	_assets = assets
	_instances = file.section("meshInstances")
	_instance_rows = _instances.rows_by("entityRow")
	_placed_shapes = file.section("shapes")
	_shape_rows = _placed_shapes.rows_by("entityRow")
	_shapes = Shapes.new(file, assets.file)


## The class of the node that an entity needs.
func class_of(row: int, components: Dictionary) -> String:
	var solid := _shapes_of(row).filter(func(shape: int) -> bool: return not _is_trigger(shape))
	if solid.is_empty():
		return "Node3D"
	if _of_type(components, "rigidBody"):
		return "RigidBody3D"
	return "AnimatableBody3D" if _placed_shapes.value("moves", solid[0]) else "StaticBody3D"


## [param pose] is where the node will stand in the level. Its scale goes into its parts.
func fill(node: Node3D, row: int, pose: Transform3D) -> void:
	var parts := Parts.new(node)
	var components: Dictionary = node.get_meta("components")
	for at: int in _instance_rows.get(row, []):
		var mesh: int = _instances.value("mesh", at)
		var instance: MeshInstance3D = parts.child("Mesh", MeshInstance3D)
		instance.mesh = _assets.mesh(mesh)
		instance.visibility_range_end = _assets.draw_distance(mesh)
		var placed := _instances.placed_variables(at)
		var scale: Vector3 = node.get_meta("scale") * placed.scale
		instance.transform = pose_on(node, placed).scaled_local(scale)
	_add_shapes(parts, row, pose.inverse(), _of_type(components, "trigger"))
	for id: String in components:
		var component: Dictionary = components[id]
		var part := _part_for(parts, id, component)
		if part:
			part.transform = pose_on(node, component)
	parts.finish()
	if node is RigidBody3D:
		_weigh(node, components[_of_type(components, "rigidBody")[0]])
	elif node is AnimatableBody3D:
		# Otherwise it would stay behind when its parent moves.
		node.sync_to_physics = false


## An entity's scale moves what is on it, and does not shear it.
static func pose_on(node: Node3D, placed: Dictionary) -> Transform3D:
	return Transform3D(Basis(placed.rotation as Quaternion), node.get_meta("scale") * placed.position)


static func _of_type(components: Dictionary, type: String) -> Array:
	return components.keys().filter(func(id: String) -> bool: return components[id].type == type)


func _shapes_of(row: int) -> Array:
	return _shape_rows.get(row, [])


func _is_trigger(shape: int) -> bool:
	return _placed_shapes.value("role", shape) == "trigger"


## The shapes of triggers come in the order of their components' ids.
func _add_shapes(parts: Parts, row: int, to_entity: Transform3D, trigger_ids: Array) -> void:
	for at: int in _shapes_of(row):
		var holder: Node3D
		var collision: CollisionShape3D
		if _is_trigger(at):
			holder = parts.child(trigger_ids.pop_front(), Area3D)
			collision = Parts.new(holder).child("Shape", CollisionShape3D)
		else:
			collision = parts.child("Shape", CollisionShape3D)
			holder = collision
		collision.shape = _shapes.of(at)
		holder.transform = to_entity * _placed_shapes.pose(at)


static func _part_for(parts: Parts, id: String, component: Dictionary) -> Node3D:
	match component.type:
		"light":
			return _light(parts, id, component)
		"playerStart":
			return parts.child(id, Marker3D)
		"camera":
			var camera: Camera3D = parts.child(id, Camera3D)
			camera.keep_aspect = Camera3D.KEEP_WIDTH
			camera.set_perspective(component.fov, component.near, component.far)
			return camera
	return null


static func _light(parts: Parts, id: String, fields: Dictionary) -> Light3D:
	var types := {"point": OmniLight3D, "spot": SpotLight3D, "directional": DirectionalLight3D}
	var light: Light3D = parts.child(id, types[fields.kind])
	light.light_color = Color(fields.color)
	if light is DirectionalLight3D:
		light.light_energy = minf(fields.intensity * ENERGY_PER_LUX, BRIGHTEST_SUN)
		light.sky_mode = DirectionalLight3D.SKY_MODE_LIGHT_ONLY
		return light
	light.light_energy = fields.intensity * ENERGY_PER_CANDELA
	# A range of 0 is no limit, and Godot needs one: where a hundredth of a lux is left.
	var reach: float = fields.range if fields.range > 0 else sqrt(100 * fields.intensity)
	light.set_param(Light3D.PARAM_RANGE, reach)
	light.set_param(Light3D.PARAM_ATTENUATION, LIGHT_FALLOFF)
	if light is SpotLight3D:
		light.spot_angle = fields.outerAngle
	return light


static func _weigh(body: RigidBody3D, fields: Dictionary) -> void:
	body.mass = fields.mass
	body.physics_material_override = PhysicsMaterial.new()
	body.physics_material_override.friction = fields.friction
	body.physics_material_override.bounce = fields.bounce
