@tool
extends RefCounted
## Graphs as paths, by kind. A curve cannot fork, so each stretch between forks is one.

const Parts := preload("../parts.gd")

const CURVED_KINDS: Array[String] = ["road", "river"]


static func apply(parent: Node3D, file: HillfortBakedFile) -> void:
	var kinds := Parts.new(parent)
	for nodes in file.sections("nodes"):
		var paths := Parts.new(kinds.child(nodes.name, Node3D))
		for stretch in _stretches(nodes.rows, file.section("links", nodes.name)):
			_fill(paths.child(nodes.value("nodeId", stretch[0]), Path3D), nodes, stretch)
		paths.finish()
	kinds.finish()


## Lists of rows that follow each link once. A loop ends with the row that it starts with.
static func _stretches(count: int, links: HillfortSection) -> Array[Array]:
	var leaving := links.rows_by("from")
	var arriving := links.rows_by("to")
	var is_on_the_way := func(row: int) -> bool:
		return leaving.get(row, []).size() == 1 and arriving.get(row, []).size() == 1
	var ends := range(count).filter(func(row: int) -> bool: return not is_on_the_way.call(row))
	var followed: Dictionary[int, bool] = {}
	var stretches: Array[Array] = []
	# Whatever is left after the ends and forks is a loop.
	for start: int in ends + range(count).filter(is_on_the_way):
		if start not in leaving and start not in arriving:
			stretches.append([start])
		for link: int in leaving.get(start, []):
			var stretch := [start]
			while link not in followed:
				followed[link] = true
				stretch.append(links.value("to", link))
				if is_on_the_way.call(stretch[-1]):
					link = leaving[stretch[-1]][0]
			if stretch.size() > 1:
				stretches.append(stretch)
	return stretches


static func _fill(path: Path3D, nodes: HillfortSection, stretch: Array) -> void:
	var curve := Curve3D.new()
	var is_loop: bool = stretch.size() > 2 and stretch[0] == stretch[-1]
	var rows := stretch.slice(0, -1) if is_loop else stretch
	var point := func(at: int) -> Vector3:
		var index := posmod(at, rows.size()) if is_loop else clampi(at, 0, rows.size() - 1)
		return nodes.value("position", rows[index])
	var described: Array[Dictionary] = []
	for at in rows.size():
		# The handles of a Catmull-Rom spline.
		var handle: Vector3 = (point.call(at + 1) - point.call(at - 1)) / 6
		if nodes.name not in CURVED_KINDS:
			handle = Vector3.ZERO
		curve.add_point(point.call(at), -handle, handle)
		described.append(nodes.placed_variables(rows[at]))
	curve.closed = is_loop
	path.curve = curve
	path.set_meta("nodes", described)
