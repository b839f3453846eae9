#include "patch.glsl"
#include "air.glsl"

uniform float land_share;

// Each is the first corner in a skin, the width there, and the layer or -1.
in vec4 patch_skin;
in vec4 patch_coarser_skin;
in vec4 patch_state; // The level, whether the skin is its own, and how far that has eased in.

out vec4 skin_uvs;
flat out vec2 skin_layers;
out float skin_morph;
out float height_m;
out vec3 sunlight;
out float daylight;
out vec3 haze;
out vec3 clearness;
out vec2 in_patch;
flat out vec3 level_tint;

// In the upper of a skin's two squares.
vec2 skinUv(vec4 window, vec2 share) {
    return ((window.xy + window.z * share) * 128.0 + 0.5) / vec2(129.0, 258.0);
}

// The air between the eye and the ground, in four stretches whose heights are taken to be linear.
vec2 airTo(vec3 ray, float distance_m) {
    const int kStretches = 4;
    vec2 scale_m = kScaleHeightM * airStretch();
    float rise = -dot(normalize(point), ray);
    float ground_m = max(height_m, 0.0);
    float to_space_m = radius_m * (sqrt(rise * rise + 16.0 * scale_m.x / radius_m) - rise);
    float step_m = min(distance_m, to_space_m) / float(kStretches);
    vec2 air_m = vec2(0.0);
    vec2 last = ground_m / scale_m;
    for (int k = 1; k <= kStretches; ++k) {
        float along_m = step_m * float(k);
        float curve_m = along_m * along_m * (1.0 - rise * rise) / (2.0 * radius_m);
        vec2 next = max(ground_m + along_m * rise + curve_m, 0.0) / scale_m;
        vec2 climb = max(abs(next - last), 1e-2);
        air_m += step_m * exp(-min(last, next)) * (1.0 - exp(-climb)) / climb;
        last = next;
    }
    return air_m / airStretch();
}

vec3 levelTint(float level) {
    return 0.6 + 0.4 * cos(2.4 * level + vec3(0.0, 2.1, 4.2));
}

void main() {
    Placed placed = placeVertex();
    height_m = placed.height_m;
    in_patch = placed.share;
    level_tint = levelTint(patch_state.x);

    vec4 coarser = patch_coarser_skin.w < 0.0 ? patch_skin : patch_coarser_skin;
    skin_uvs = vec4(skinUv(patch_skin, placed.share), skinUv(coarser, placed.share));
    skin_layers = vec2(patch_skin.w, coarser.w);
    skin_morph = mix(1.0, placed.morph, patch_state.y) * patch_state.z;

    vec3 up = normalize(point);
    float distance_m = length(offset_m);
    vec3 ray = offset_m / distance_m;
    sunlight = sunlightAt(up, height_m);
    daylight = daylightAt(up);
    if (isUnderTheSea()) {
        clearness = exp(-vec3(1.6, 1.0, 0.9) * distance_m / (120.0 + 3.0 * range_m));
        haze = seaLight(ray) * (1.0 - clearness);
    } else {
        // Ground that is looked down on gets less haze than it would have, and a map less still.
        float thinning = mix(0.7, 0.2, smoothstep(0.0, 0.35, -dot(up, ray)));
        vec2 air_m = airTo(ray, distance_m) * thinning * mix(0.4, 1.0, land_share);
        clearness = exp(-depthOf(air_m));
        haze = airlight(air_m, ray, normalize(up - ray * min(0.5 * distance_m / radius_m, 0.01)), height_m);
    }
}
