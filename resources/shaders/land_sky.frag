#include "air.glsl"

in vec3 in_view;
in vec3 sight;
out vec4 colour;

// Where the patches are outlined, a gap between them shows in this.
const vec3 kGapColour = vec3(1.0, 0.0, 1.0);

// Whether the ray goes well into the planet, so that ground should have hidden it.
bool isGap(vec3 ray) {
    float floor_radii = 1.0 - 0.02 * is_drained;
    return length(nearestPass(ray)) < floor_radii - 0.002 * min(length(view_eye) - 0.99, 1.0);
}

void main() {
    vec3 ray = normalize(sight);
    vec3 light = seaLight(ray);
    if (!isUnderTheSea()) {
        vec3 up = normalize(view_eye);
        float from_sun = length(ray - sun);
        light = skyAlong(ray) + exp(-depthOf(airToSpace(eye_height_m, dot(up, ray)))) *
                                    (30.0 * (1.0 - smoothstep(0.0045, 0.0062, from_sun)) + exp(-from_sun * 90.0));
    }
    vec3 sky = mix(glowAt(ray), max(onScreen(light), space_colour), air_share);
    colour = withMarkers(shows_patches > 0.0 && isGap(ray) ? kGapColour : sky, in_view);
}
