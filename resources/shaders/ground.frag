uniform vec3 view_eye;
uniform vec3 picture_eye;
uniform sampler2D face;
uniform sampler2D picture;

in vec3 point;
in vec2 face_uv;
in vec3 in_view;
in vec3 in_picture;
out vec4 colour;

// Shown until the first world is drawn.
const vec3 kBareColour = vec3(0.07, 0.13, 0.21);

// The sharp picture serves wherever it is in frame and not smeared by a glancing view.
vec3 groundColour(float facing) {
    vec4 coarse = texture(face, face_uv);
    vec2 clip = in_picture.xy / in_picture.z;
    vec4 sharp = texture(picture, pictureUv(clip));
    float faced = dot(point, normalize(picture_eye - point));
    sharp *= step(max(abs(clip.x), abs(clip.y)), 1.0) * smoothstep(0.35, 0.5, faced / max(facing, 0.01));
    return (kBareColour * (1.0 - coarse.a) + coarse.rgb) * (1.0 - sharp.a) + sharp.rgb;
}

void main() {
    vec2 clip = in_view.xy / in_view.z;
    float facing = clamp(dot(point, normalize(view_eye - point)), 0.0, 1.0);
    vec3 ground = groundColour(facing);

    // The limb darkens, most at the lower right, and then fades into the air.
    float slant = 1.0 - facing;
    float away = dot(clip * screen.xy, vec2(0.7, -0.7)) / screen.z;
    ground *= 1.0 - slant * (0.36 + 0.3 * away);
    ground = mix(ground, kAirColour * (0.9 - 0.25 * away), 0.6 * slant * slant * slant * slant);

    float rim_px = beyondRimPx(clip);
    if (rim_px > -2.0) {
        ground = mix(ground, skyAt(clip), smoothstep(-2.0, 0.0, rim_px));
    }
    colour = withMarkers(ground, clip);
}
