"""Panda3D nodes and textures from baked arrays. They need neither lights nor shaders."""

import numpy as np
from panda3d.core import (
    BoundingVolume,
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    SamplerState,
    Texture,
    TextureStage,
)
from PIL import Image

from waymaze.assets.archive import Array, PaintedMesh
from waymaze.assets.shell import quad_triangles

# The light is baked in, so there is nothing to multiply a texture by.
_AS_BAKED = TextureStage("as baked")
_AS_BAKED.set_mode(TextureStage.M_replace)


def painted_node(name: str, mesh: PaintedMesh, groups: Array | None = None) -> NodePath:
    """`groups` labels each triangle. A group that is out of view is not drawn."""
    rows = np.empty(len(mesh.points), dtype=[("point", "f4", 3), ("colour", "u1", 3), ("alpha", "u1")])
    rows["point"], rows["colour"], rows["alpha"] = mesh.points, mesh.colours, 255
    batches = [mesh.triangles] if groups is None else [mesh.triangles[groups == each] for each in np.unique(groups)]
    node = _node(name, GeomVertexFormat.get_v3c4(), rows, batches)
    node.set_attrib(ColorAttrib.make_vertex())
    return node


def textured_node(name: str, quads: Array, texture: Texture) -> NodePath:
    node = _node(name, GeomVertexFormat.get_v3t2(), quads.astype(np.float32), [quad_triangles(len(quads))])
    node.set_texture(_AS_BAKED, texture)
    return node


def _node(name: str, layout: GeomVertexFormat, rows: Array, batches: list[Array]) -> NodePath:
    vertices = GeomVertexData(name, layout, Geom.UH_static)
    vertices.modify_array_handle(0).copy_data_from(rows.tobytes())
    node = GeomNode(name)
    for triangles in batches:
        primitive = GeomTriangles(Geom.UH_static)
        primitive.set_index_type(Geom.NT_uint16)
        primitive.modify_vertices().modify_handle().copy_data_from(triangles.astype(np.uint16).tobytes())
        geom = Geom(vertices)
        geom.add_primitive(primitive)
        geom.set_bounds_type(BoundingVolume.BT_box)
        node.add_geom(geom)
    return NodePath(node)


def texture_of(picture: Image.Image) -> Texture:
    """The picture's top row lies at v = 0."""
    texture = Texture()
    texture.setup_2d_texture(picture.width, picture.height, Texture.T_unsigned_byte, Texture.F_rgb8)
    texture.set_ram_image(picture.tobytes("raw", "BGR"))
    return texture


def sampler_for(in_software: bool, pixels_across: float) -> SamplerState:
    """The best texture filtering that keeps up the frame rate for a view this wide."""
    sampler = SamplerState()
    sampler.set_wrap_u(SamplerState.WM_clamp)
    sampler.set_wrap_v(SamplerState.WM_clamp)
    sampler.set_magfilter(SamplerState.FT_linear)
    if not in_software:
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_linear)
        sampler.set_anisotropic_degree(8)
    elif pixels_across < 1000:
        # Mipmaps blur a floor seen at a slant, and the bias wins some sharpness back.
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
        sampler.set_lod_bias(-0.9)
    else:
        # A view this wide hardly shrinks the textures, and mipmaps would cost a fifth of the frame time.
        sampler.set_minfilter(SamplerState.FT_linear)
    return sampler
