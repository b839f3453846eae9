#include "pictures.glsl"
#include "air.glsl"
#include "grain.glsl"

uniform float land_share;
uniform float shading_share;
uniform float shows_grain;
uniform vec3 eye_in_waves;
uniform sampler2DArray skins;

in vec4 skin_uvs;
flat in vec2 skin_layers;
in float skin_morph;
in float height_m;
in vec3 sunlight;
in float daylight;
in vec3 haze;
in vec3 clearness;
in vec2 in_patch;
flat in vec3 level_tint;
out vec4 colour;

const vec3 kSkylight = vec3(0.13, 0.19, 0.29);

// `square` is 0 for the colour and the water, and 1 for the slope.
vec4 skinAt(float square) {
    vec2 down = vec2(0.0, 0.5 * square);
    return mix(texture(skins, vec3(skin_uvs.zw + down, skin_layers.y)),
               texture(skins, vec3(skin_uvs.xy + down, skin_layers.x)), skin_morph);
}

// The slope of trains of waves, each bent by the one before. Every train fits the 2,048 m tile a
// whole number of times, and fades out before it is finer than the pixels.
vec3 waveSlope(float pixel_m) {
    vec3 place = (eye_in_waves + offset_m) * (6.2831853 / 2048.0);
    vec3 waves = vec3(43.0, 17.0, -29.0);
    vec3 slope = vec3(0.0);
    float bend = 0.0;
    for (int k = 0; k < 7; ++k) {
        float phase = dot(place, waves) + 2.2 * bend;
        float seen = smoothstep(3.0, 9.0, 2048.0 / (length(waves) * pixel_m));
        slope += normalize(waves) * (cos(phase) * 0.035 * seen);
        bend = sin(phase) - 0.5 * bend;
        waves = floor(1.6 * waves.yzx + 0.9 * waves.zxy * vec3(1.0, -1.0, 1.0));
    }
    return slope;
}

// The light of water that would be `below` if it reflected nothing.
vec3 withReflections(vec3 below, vec3 up, vec3 ray) {
    float pixel_m = length(offset_m) / (focal_px * sqrt(max(-dot(up, ray), 0.003)));
    vec3 slope = waveSlope(pixel_m);
    vec3 normal = normalize(up - (slope - up * dot(slope, up)));
    float facing = max(-dot(normal, ray), 0.0);
    // Waves too small to see still tilt the water towards the eye, and spread the glint.
    float mirror = 0.02 + 0.6 * pow(1.0 - facing, 6.0);
    vec3 sky = mix(vec3(0.34, 0.46, 0.6), vec3(0.08, 0.17, 0.4), sqrt(facing)) * daylight;
    float roughness = mix(0.003, 0.022, smoothstep(0.05, 6.0, pixel_m));
    vec3 halfway = normalize(sun - ray);
    float aligned = max(dot(halfway, normal), 0.01);
    float glint = exp((1.0 - 1.0 / (aligned * aligned)) / roughness) / (4.0 * roughness * max(facing, 0.25));
    float glancing = 0.02 + 0.98 * pow(1.0 - max(dot(halfway, sun), 0.0), 5.0);
    return mix(below, sky, mirror) + sunlight * (glint * glancing);
}

vec3 landColour(vec4 skin, vec3 normal, vec3 up, vec3 ray) {
    vec3 albedo = skin.rgb * skin.rgb;
    if (is_drained > 0.0 && height_m < 0.0) {
        albedo *= mix(vec3(0.5, 0.75, 0.8), vec3(0.1, 0.22, 0.42), height_m / (height_m - 2500.0));
    }
    float distance_m = length(offset_m);
    if (shows_grain > 0.0) {
        float near = (1.0 - smoothstep(300.0, 2500.0, distance_m)) * (1.0 - skin.a);
        // Sand and snow are smoother than turf and rock.
        float rough = near * mix(1.0, 0.3, smoothstep(0.25, 0.45, albedo.g));
        vec4 grain = rough * grainAt(eye_in_waves + offset_m, distance_m / focal_px);
        albedo *= max(1.0 + 0.42 * grain.w, 0.2);
        normal = normalize(normal - 0.22 * (grain.xyz - normal * dot(grain.xyz, normal)));
    }
    float open = 0.5 + 0.5 * dot(normal, up);
    vec3 light = albedo * (sunlight * max(dot(normal, sun), 0.0) + (kSkylight * daylight + kMoonlight) * open);
    if (skin.a > 0.0) {
        light = mix(light, withReflections(light, up, ray), skin.a);
    }
    return onScreen(light * clearness + haze);
}

vec3 drapedMapColour(vec3 normal, vec3 up, vec3 ray) {
    float facing = clamp(-dot(up, ray), 0.0, 1.0);
    vec3 map = mapColour(facing) * (1.0 + shading_share * (0.5 * dot(normal - up, sun) - 0.1));
    vec3 veil = onScreen(haze / max(1.0 - clearness, 1e-4));
    return mix(rounded(map, facing, ray), mix(veil, map, clearness.g), air_share);
}

void main() {
    vec3 up = normalize(point);
    vec3 ray = normalize(offset_m);
    bool has_skin = skin_layers.x >= 0.0;
    vec3 steep = has_skin ? 4.0 * skinAt(1.0).xyz - 2.0 : vec3(0.0);
    vec3 normal = normalize(up - steep * length(steep));

    float land = has_skin ? land_share : 0.0;
    vec3 ground = vec3(0.0);
    if (land > 0.0) {
        ground += land * landColour(skinAt(0.0), normal, up, ray);
    }
    if (land < 1.0) {
        ground += (1.0 - land) * drapedMapColour(normal, up, ray);
    }
    if (shows_patches > 0.0) {
        vec2 to_edge_px = min(in_patch, 1.0 - in_patch) / max(fwidth(in_patch), 1e-6);
        ground = mix(ground, level_tint, mix(1.0, 0.3, min(min(to_edge_px.x, to_edge_px.y), 1.0)));
    }
    colour = withMarkers(ground, in_view);
}
