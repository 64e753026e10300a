@tool
extends RefCounted
## What graphs lay on the ground: swamps with their reeds and, on a bare floor, roads and water.

const Parts := preload("../parts.gd")


static func apply(parent: Node3D, assets: HillfortAssets) -> void:
	var parts := Parts.new(parent)
	var instances := assets.file.section("meshInstances")
	var has_terrain := assets.file.section("terrain") != null
	for row: int in instances.rows_by("entityRow").get(-1, []):
		var role: String = instances.value("role", row)
		# Walls, and a terrain's water, have nodes and shaders of their own.
		if role == "wall" or (role == "water" and has_terrain):
			continue
		var instance: MeshInstance3D = parts.child(role.capitalize(), MeshInstance3D)
		instance.mesh = assets.mesh(instances.value("mesh", row))
		instance.transform = instances.transform(row)
	parts.finish()
