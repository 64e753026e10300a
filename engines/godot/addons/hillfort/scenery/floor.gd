@tool
extends RefCounted
## The endless floor of a level without terrain.

const Parts := preload("../parts.gd")

const COLOR := Color("#8d9384")
const SIDE := 6000.0


## It lies at height 0, or under the lowest player start if that is lower.
static func apply(body: StaticBody3D, starts: Array[Transform3D]) -> void:
	body.position.y = 0
	for start in starts:
		body.position.y = minf(body.position.y, start.origin.y)
	var plane := PlaneMesh.new()
	plane.size = Vector2(SIDE, SIDE)
	plane.material = StandardMaterial3D.new()
	plane.material.albedo_color = COLOR
	var parts := Parts.new(body)
	parts.child("Mesh", MeshInstance3D).mesh = plane
	parts.child("Shape", CollisionShape3D).shape = WorldBoundaryShape3D.new()
