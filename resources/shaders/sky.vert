in vec3 vertexPosition;
out vec2 clip;

void main() {
    clip = vertexPosition.xy;
    gl_Position = vec4(clip, 0.9999, 1.0);
}
