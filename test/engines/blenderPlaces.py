"""Imports a.glb into Blender, and writes where things are to places.json, in glTF's axes."""

import json

import bpy
import numpy
from bpy_extras.io_utils import axis_conversion

# The importer of Blender 3.4 uses a name that Debian's numpy has dropped.
numpy.bool = bool
bpy.ops.import_scene.gltf(filepath="a.glb")

TO_GLTF = axis_conversion(from_forward="Y", from_up="Z", to_forward="-Z", to_up="Y").to_4x4()


def place(thing):
    matrix = TO_GLTF @ thing.matrix_world @ TO_GLTF.inverted()
    return [value for column in matrix.col for value in column]


def colliders(entity):
    return [
        {
            "size": [round(side, 3) for side in part.dimensions],
            "opacity": part.active_material.diffuse_color[3],
        }
        for part in entity.children_recursive
        if "colonly" in part.name
    ]


entities = {thing["id"]: thing for thing in bpy.data.objects if "id" in thing}
kinds = bpy.data.objects["Doodads"].children
found = {
    "entities": {key: place(entity) for key, entity in entities.items()},
    "doodads": {kind.name: [place(doodad) for doodad in kind.children] for kind in kinds},
    "colliders": {key: colliders(entity) for key, entity in entities.items()},
}
with open("places.json", "w") as file:
    json.dump(found, file)
