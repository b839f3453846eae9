#version 330 core

// This stands before every shader. Pictures have premultiplied alpha and their top row at 0.

uniform vec3 screen; // Half the view's width and height, and the globe's radius, in pixels.
uniform vec3 space_colour;
uniform sampler2D overlay;

const vec3 kAirColour = vec3(0.42, 0.64, 0.92);

vec2 pictureUv(vec2 clip) {
    return vec2(0.5, -0.5) * clip + 0.5;
}

// How far outside the globe's rim a position is.
float beyondRimPx(vec2 clip) {
    return length(clip * screen.xy) - screen.z;
}

// The air glows brightest towards the upper left, where the relief's light comes from.
vec3 skyAt(vec2 clip) {
    float height = max(beyondRimPx(clip), 0.0) / min(screen.z, 900.0);
    float lit = 0.78 + 0.22 * dot(clip * screen.xy, vec2(-0.7, 0.7)) / length(clip * screen.xy);
    float glow = 0.5 * exp(-height * 55.0) + 0.17 * exp(-height * 9.0);
    return mix(space_colour, kAirColour, glow * lit);
}

vec4 withMarkers(vec3 colour, vec2 clip) {
    vec4 markers = texture(overlay, pictureUv(clip));
    return vec4(colour * (1.0 - markers.a) + markers.rgb, 1.0);
}
