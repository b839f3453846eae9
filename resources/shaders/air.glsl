// The Earth's air: molecules and haze that thin out exponentially, each scattering sunlight once,
// with an allowance for light that has scattered more often. Light is in units of a white surface
// that faces the sun.

uniform vec3 sun;
uniform float eye_height_m;
uniform float range_m;
uniform float is_drained;
uniform float air_share;
uniform float shows_patches;

const vec3 kRayleighPerM = vec3(5.8e-6, 13.5e-6, 33.1e-6);
const float kMiePerM = 9e-6;
const vec2 kScaleHeightM = vec2(8000.0, 1500.0);
const vec3 kMoonlight = vec3(0.010, 0.016, 0.032);

// From afar the air is drawn deeper and thinner, as the mountains are drawn higher.
float airStretch() {
    return 1.0 + 3.0 * smoothstep(1e5, 5e6, range_m);
}

// The air along a ray out to space, as metres of it at sea level, for molecules and for haze. `rise`
// is the cosine from the zenith. This is a rational fit to the Chapman function.
vec2 airToSpace(float height_m, float rise) {
    vec2 scale_m = kScaleHeightM * airStretch();
    vec2 above = max(height_m, 0.0) / scale_m;
    vec2 radius = radius_m / scale_m + above;
    vec2 level = sqrt(1.571 * radius);
    vec2 column = level / ((level - 1.0) * abs(rise) + 1.0) * exp(-above);
    if (rise < 0.0) {
        float sine = sqrt(1.0 - rise * rise);
        vec2 lowest = above - radius * rise * rise / (1.0 + sine);
        column = 2.0 * level * exp(min(-lowest, 12.0)) - column;
    }
    return column * kScaleHeightM;
}

vec3 depthOf(vec2 air_m) {
    return kRayleighPerM * air_m.x + kMiePerM * air_m.y;
}

vec3 sunlightAt(vec3 up, float height_m) {
    return exp(-depthOf(airToSpace(height_m, dot(up, sun))));
}

// How bright the whole sky is over a place, from 0 at night to 1 by day.
float daylightAt(vec3 up) {
    float rise = dot(up, sun);
    float dawn = smoothstep(-0.18, 0.25, rise);
    return dawn * dawn * (0.7 + 0.3 * rise);
}

// The light that `air_m` adds to a ray, where most of that air lies over `up` at `height_m`.
vec3 airlight(vec2 air_m, vec3 ray, vec3 up, float height_m) {
    float towards = dot(ray, sun);
    float by_molecules = 0.19 * (1.0 + towards * towards);
    float by_haze = 0.1 * pow(1.578 - 1.52 * towards, -1.5) + 0.08;
    vec3 depth = depthOf(air_m) + 1e-9;
    vec3 once = (kRayleighPerM * air_m.x * by_molecules + kMiePerM * air_m.y * by_haze) / depth;
    vec3 light = once * sunlightAt(up, height_m + 0.8 * kScaleHeightM.x * airStretch()) +
                 vec3(0.17, 0.25, 0.36) * daylightAt(up) + 0.5 * kMoonlight;
    return light * (1.0 - exp(-depth));
}

// The sky along a ray from the eye, which is not to meet the ground.
vec3 skyAlong(vec3 ray) {
    vec3 pass = nearestPass(ray);
    vec2 air_m = airToSpace(eye_height_m, dot(normalize(view_eye), ray));
    vec3 lit_over = normalize(pass + ray * min(0.4 * air_m.x / radius_m, 0.02));
    return airlight(air_m, ray, lit_over, max(length(pass) - 1.0, 0.0) * radius_m);
}

bool isUnderTheSea() {
    return is_drained > 0.0 && eye_height_m < 0.0;
}

// The sea's own light round a diver. It is kept far brighter than the real deep.
vec3 seaLight(vec3 ray) {
    vec3 up = normalize(view_eye);
    vec3 water = mix(vec3(0.02, 0.13, 0.18), vec3(0.006, 0.03, 0.075), eye_height_m / (eye_height_m - 300.0));
    return water * exp(1.2 * dot(ray, up)) * (0.15 + daylightAt(up));
}

vec3 onScreen(vec3 light) {
    return pow(1.0 - exp(-2.4 * light), vec3(1.0 / 1.7));
}
