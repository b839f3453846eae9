// Places one vertex of one patch. `PatchPlacing::place` takes the same steps, and is tested.

uniform mat4 view_lens; // From an offset to clip space's x, y and w.
uniform mat4 picture_lens;
uniform vec3 picture_eye;
uniform float near_m;
uniform float relief;
uniform sampler2DArray patch_vertices;

in vec3 vertexPosition; // The column and the row. -1 and 33 are the skirt.
in vec4 patch_origin;   // The middle's offset, and its height as drawn.
in vec4 patch_centre;   // The middle on the unit sphere, and the layer of the vertices.
in vec4 patch_morph;    // At the four corners.
in vec4 patch_on_face;  // The first corner in the faces' picture, and the size there.

out vec3 point;
out vec3 offset_m;
out vec2 face_uv;
out vec3 in_view;
out vec3 in_picture;

const int kCells = 32;

struct Placed {
    vec2 share; // Of the way across the patch.
    float morph;
    float height_m; // As drawn.
};

Placed placeVertex() {
    ivec2 cell = clamp(ivec2(vertexPosition.xy), 0, kCells);
    vec2 share = vec2(cell) / float(kCells);
    vec2 on_sides = mix(patch_morph.xy, patch_morph.zw, share.y);
    float morph = mix(on_sides.x, on_sides.y, share.x);
    ivec3 texel = ivec3(cell, patch_centre.w);
    vec4 vertex = mix(texelFetch(patch_vertices, texel + ivec3(0, kCells + 1, 0), 0),
                      texelFetch(patch_vertices, texel, 0), morph);

    point = patch_centre.xyz + vertex.xyz / radius_m;
    offset_m = patch_origin.xyz + vertex.xyz + vertex.xyz * (patch_origin.w / radius_m) +
               point * (relief * vertex.w);
    if (vec2(cell) != vertexPosition.xy) {
        offset_m += (normalize(vertex.xyz) - point) * (0.5 * length(offset_m) / focal_px);
    }

    face_uv = patch_on_face.xy + patch_on_face.zw * share;
    in_view = mat3(view_lens) * offset_m;
    in_picture = mat3(picture_lens) * (point - picture_eye);
    // The far plane is at infinity.
    gl_Position = vec4(in_view.xy, in_view.z - 2.0 * near_m, in_view.z);
    return Placed(share, morph, patch_origin.w + relief * vertex.w);
}
