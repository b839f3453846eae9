#include "pictures.glsl"

out vec4 colour;

void main() {
    vec3 ray = normalize(offset_m);
    float facing = clamp(-dot(point, ray), 0.0, 1.0);
    colour = withMarkers(rounded(mapColour(facing), facing, ray), in_view);
}
