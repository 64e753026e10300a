extends SceneTree
## A game that the tests steer. Each line of input is a method and its arguments, as JSON.

var scene: Node3D


func _initialize() -> void:
	# The level's own crates would otherwise have settled somewhere else by the time they are asked.
	node_added.connect(func(node: Node) -> void: node.set("freeze", true))
	while true:
		var request: Variant = JSON.parse_string(OS.read_string_from_stdin(1 << 20))
		if request[0] == "quit":
			return quit()
		await physics_frame
		await process_frame
		print("ANSWER ", JSON.stringify(await callv(request[0], request.slice(1)), "", false, true))


## Gives the milliseconds until physics has run with it.
func open(path: String) -> float:
	if scene:
		scene.free()
	var start := Time.get_ticks_usec()
	scene = load(path).instantiate()
	root.add_child(scene)
	await physics_frame
	await process_frame
	return (Time.get_ticks_usec() - start) / 1000.0


func evaluate(source: String) -> Variant:
	var script := GDScript.new()
	script.source_code = "func run(level):\n  " + source.replace("\n", "\n  ") + "\n"
	script.reload()
	return _plain(script.new().run(scene))


## In the shape that `assertPlaces` takes, of an imported level or a .glb.
func places() -> Dictionary:
	var entities := {}
	var doodads := {}
	for node: Node3D in scene.find_children("*", "Node3D", true, false):
		if node.has_meta("id"):
			var size: Vector3 = Vector3.ONE if node.scene_file_path else node.get_meta("scale")
			entities[node.get_meta("id")] = _plain(node.global_transform.scaled_local(size))
		elif "id" in node.get_meta("extras", {}):
			entities[node.get_meta("extras").id] = _plain(node.global_transform)
		elif node is MultiMeshInstance3D and node.multimesh.mesh.get_surface_count() > 0:
			var rows: PackedFloat32Array = node.multimesh.buffer
			for at in range(0, rows.size(), 12):
				var columns := range(4).map(
					func(i: int) -> Vector3: return Vector3(rows[at + i], rows[at + 4 + i], rows[at + 8 + i])
				)
				var place := Transform3D(columns[0], columns[1], columns[2], columns[3])
				doodads.get_or_add(node.name, []).append(_plain(node.global_transform * place))
		elif node is MeshInstance3D and "/Doodads/" in str(node.get_path()):
			var kind := str(node.get_path()).get_slice("/Doodads/", 1).get_slice("/", 0)
			doodads.get_or_add(kind, []).append(_plain(node.global_transform))
	return {"entities": entities, "doodads": doodads}


## The height of what collides under each [x, z], or null.
func surfaces(spots: Array) -> Array:
	var space := scene.get_world_3d().direct_space_state
	return spots.map(
		func(spot: Array) -> Variant:
			var above := Vector3(spot[0], 200, spot[1])
			var hit := space.intersect_ray(PhysicsRayQueryParameters3D.create(above, above + 400 * Vector3.DOWN))
			return hit.position.y if hit else null
	)


## Where a ball that is let go at a point comes to rest, or null if it has not in ten seconds.
func drop(point: Array, radius: float) -> Variant:
	var ball := RigidBody3D.new()
	ball.add_child(CollisionShape3D.new())
	ball.get_child(0).shape = SphereShape3D.new()
	ball.get_child(0).shape.radius = radius
	ball.lock_rotation = true
	ball.position = Vector3(point[0], point[1], point[2])
	root.add_child(ball)
	ball.freeze = false
	for _tick in 600:
		await physics_frame
	ball.queue_free()
	return _plain(ball.position) if ball.linear_velocity.length() < 0.01 else null


func screenshot(view: Dictionary, path: String) -> Error:
	var camera := Camera3D.new()
	root.add_child(camera)
	root.size = Vector2i(view.width, view.height)
	camera.fov = view.fov
	camera.position = Vector3(view.position[0], view.position[1], view.position[2])
	camera.look_at(Vector3(view.target[0], view.target[1], view.target[2]))
	camera.make_current()
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	camera.queue_free()
	return root.get_texture().get_image().save_png(path)


func _plain(value: Variant) -> Variant:
	if value is Transform3D:
		var basis: Basis = value.basis
		return _plain(basis.x) + [0] + _plain(basis.y) + [0] + _plain(basis.z) + [0] + _plain(value.origin) + [1]
	if value is Vector3:
		return [value.x, value.y, value.z]
	return value.map(_plain) if value is Array else value
