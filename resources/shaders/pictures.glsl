// The map on the ground: a backdrop of six faces, and over it a sharp picture of the part in view.

uniform vec3 picture_eye;
uniform sampler2D faces;
uniform sampler2D picture;

in vec3 point;
in vec3 offset_m;
in vec2 face_uv;
in vec3 in_view;
in vec3 in_picture;

// Shown until the first world is drawn.
const vec3 kBareColour = vec3(0.07, 0.13, 0.21);

// The sharp picture serves wherever it is in frame and not smeared by a glancing view.
vec3 mapColour(float facing) {
    vec4 coarse = texture(faces, face_uv);
    vec2 clip = in_picture.xy / in_picture.z;
    vec4 sharp = texture(picture, pictureUv(clip));
    float faced = dot(point, normalize(picture_eye - point));
    sharp *= step(max(abs(clip.x), abs(clip.y)), 1.0) * smoothstep(0.35, 0.5, faced / max(facing, 0.01));
    return (kBareColour * (1.0 - coarse.a) + coarse.rgb) * (1.0 - sharp.a) + sharp.rgb;
}

// The limb darkens, most at the lower right, and then fades into the glow.
vec3 rounded(vec3 ground, float facing, vec3 ray) {
    float slant = 1.0 - facing;
    vec3 pass = nearestPass(ray);
    float away = dot(point, lower_right);
    ground *= 1.0 - slant * (0.36 + 0.3 * away);
    ground = mix(ground, kGlowColour * (0.9 - 0.25 * away), 0.6 * slant * slant * slant * slant);
    float rim_px = (length(pass) - 1.0) * globeRadiusPx();
    if (rim_px > -2.0) {
        ground = mix(ground, glowAt(ray), smoothstep(-2.0, 0.0, rim_px));
    }
    return ground;
}
