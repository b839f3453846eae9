#version 330 core

// This stands before every shader. Directions are fixed to the ground, and offsets are from the
// eye. Pictures have premultiplied alpha and their top row at 0.

uniform vec3 view_eye;    // In planet radii.
uniform vec3 lower_right; // Of the picture, away from the map's light.
uniform float radius_m;
uniform float focal_px;
uniform vec3 space_colour;
uniform sampler2D overlay;

const vec3 kGlowColour = vec3(0.42, 0.64, 0.92);

vec2 pictureUv(vec2 clip) {
    return vec2(0.5, -0.5) * clip + 0.5;
}

// Where a unit ray passes nearest to the planet's centre, in its radii.
vec3 nearestPass(vec3 ray) {
    return view_eye - ray * min(dot(view_eye, ray), 0.0);
}

float globeRadiusPx() {
    return focal_px * inversesqrt(max(dot(view_eye, view_eye) - 1.0, 1e-6));
}

// The map's sky. It glows brightest towards the upper left, where the relief's light comes from.
vec3 glowAt(vec3 ray) {
    vec3 pass = nearestPass(ray);
    float height = max(length(pass) - 1.0, 0.0) * max(globeRadiusPx() / 900.0, 1.0);
    float lit = 0.78 - 0.22 * dot(pass, lower_right) / length(pass);
    float glow = 0.5 * exp(-height * 55.0) + 0.17 * exp(-height * 9.0);
    return mix(space_colour, kGlowColour, glow * lit);
}

// `in_view` is clip space's x, y and w.
vec4 withMarkers(vec3 colour, vec3 in_view) {
    vec4 markers = texture(overlay, pictureUv(in_view.xy / in_view.z));
    return vec4(colour * (1.0 - markers.a) + markers.rgb, 1.0);
}
