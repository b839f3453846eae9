// Grit, blades and pebbles that are finer than any skin. They repeat with the waves' 2,048 m tile.

float cornerValue(ivec3 corner, int last) {
    uvec3 terms = uvec3(corner & last) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uint bits = terms.x ^ terms.y ^ terms.z;
    return float(((bits ^ (bits >> 15)) * 0x2c1b3c6du) >> 16) / 32768.0 - 1.0;
}

// Smooth noise from -1 to 1 in w, and its gradient in xyz.
vec4 speckle(vec3 place, int last) {
    ivec3 first = ivec3(floor(place));
    vec3 within = fract(place);
    vec3 upper = within * within * (3.0 - 2.0 * within);
    vec4 sum = vec4(0.0);
    for (int k = 0; k < 8; ++k) {
        ivec3 corner = ivec3(k, k >> 1, k >> 2) & 1;
        vec3 weight = mix(1.0 - upper, upper, vec3(corner));
        sum += cornerValue(first + corner, last) *
               vec4((2.0 * vec3(corner) - 1.0) * weight.yzx * weight.zxy, weight.x * weight.y * weight.z);
    }
    return sum * vec4(6.0 * within * (1.0 - within), 1.0);
}

// Only sizes of a few pixels are added, since the skin has the larger ones.
vec4 grainAt(vec3 place_m, float pixel_m) {
    float octave = max(log2(pixel_m * 1.6), -8.0);
    float finest = floor(octave);
    vec4 grain = vec4(0.0);
    for (int k = 0; k < 4; ++k) {
        float size_m = exp2(finest + float(k));
        float share = finest + float(k) - octave;
        grain += speckle(place_m / size_m, int(2048.0 / size_m) - 1) *
                 smoothstep(-1.0, 0.5, share) * (1.0 - smoothstep(1.0, 3.0, share));
    }
    return grain;
}
